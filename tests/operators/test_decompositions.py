"""Decompositions, multiplied out again: of awkward matrices, and of those that are worked on in blocks."""

import numpy as np
import pytest

from harness.apis import raises
from npuemu import ops

# One for a single call of LAPACK, and others for blocks: several, partial ones, and narrow ones of long columns.
SHAPES = [(2, 7, 5), (140, 201), (4500, 60)]


def noise(shape, dtype="float64"):
    real, imaginary = np.random.default_rng(shape).standard_normal((2, *shape))
    return (real + 1j * imaginary if np.dtype(dtype).kind == "c" else real).astype(dtype)


def adjoint(matrices):
    return matrices.mT.conj()


def assert_near(found, expected, dtype, size=1):
    tolerance = 1e-6 if np.finfo(dtype).dtype == np.float32 else 1e-12
    np.testing.assert_allclose(found, np.broadcast_to(expected, found.shape), rtol=0, atol=tolerance * size)


def in_double(tensor):
    return tensor.numpy().astype(np.promote_types(tensor.dtype, np.float64))


def check_svd(npu, matrices, full_matrices=False):
    s, u, v = map(in_double, ops.svd(matrices, full_matrices, device=npu))
    dtype, count = matrices.dtype, s.shape[-1]
    expected = np.linalg.svdvals(matrices.astype(u.dtype))
    assert_near(s, expected, dtype, expected.max())
    assert_near(u[..., :count] * s[..., None, :] @ adjoint(v[..., :count]), matrices, dtype, expected.max())
    for vectors, length in zip((u, v), matrices.shape[-2:], strict=True):
        assert_near(adjoint(vectors) @ vectors, np.eye(length if full_matrices else count), dtype)


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
@pytest.mark.parametrize("shape", SHAPES)
def test_singular_vectors_give_the_matrix_back(npu, shape, dtype):
    check_svd(npu, noise(shape, dtype))


@pytest.mark.parametrize("shape", [(2, 3, 6), (2, 300, 4), (1, 300)])
def test_full_singular_vectors_are_a_basis(npu, shape):
    check_svd(npu, noise(shape, "complex64"), full_matrices=True)


SPECTRA = {
    "zero": np.zeros(200),
    "low rank": np.r_[5, 3, 1, np.zeros(197)],
    "projection": np.repeat([1, 0], 100),
    "clusters": np.repeat([1, 0.5], 100) + 1e-8 * np.arange(200),
    "graded": np.logspace(0, -20, 200),
}


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("spectrum", SPECTRA)
def test_awkward_singular_values(npu, spectrum, dtype):
    left, right = np.linalg.qr(noise((2, 200, 200))).Q
    check_svd(npu, (left * SPECTRA[spectrum] @ right).astype(dtype))


@pytest.mark.parametrize("size", [1e-300, 1e300])
def test_singular_values_whose_squares_are_out_of_range(npu, size):
    check_svd(npu, noise((140, 140)) * size)


def test_an_empty_matrix_has_the_identity_for_its_full_basis(npu):
    empty = np.zeros((3, 0), np.float32)
    assert_near(ops.svd(empty, device=npu)[1].numpy(), np.eye(3), "float32")


@pytest.mark.parametrize("shape", [*SHAPES, (3, 90_000)])
def test_q_and_r_give_a_matrix_of_low_rank_back(npu, shape):
    matrices = noise(shape, "complex64")
    matrices[..., 1], matrices[..., 3] = 0, matrices[..., 2]
    q, r = map(in_double, ops.linalg_qr(matrices, device=npu))
    assert_near(q @ r, matrices, "complex64", 10)
    assert_near(adjoint(q) @ q, np.eye(q.shape[-1]), "complex64")
    assert not np.tril(r, -1).any()


def results_of(function, matrices, device):
    results = function(matrices, device=device)
    return [result.numpy() for result in (results if isinstance(results, tuple) else [results])]


@pytest.mark.parametrize("function", [ops.svd, ops.linalg_qr, ops.linalg_cholesky, ops.inverse, ops.slogdet])
@pytest.mark.parametrize("length", [4, 140])
def test_a_matrix_that_is_not_finite_gives_nan_and_spoils_no_other(npu, function, length):
    sound = np.stack([noise((length, length), "float32") + length * np.eye(length, dtype=np.float32)] * 3)
    spoiled = sound.copy()
    spoiled[0, -1, -2], spoiled[2, 1, 0] = np.nan, np.inf
    for found, expected in zip(results_of(function, spoiled, npu), results_of(function, sound, npu), strict=True):
        assert np.isnan(found[0]).any()
        assert np.isnan(found[2]).any()
        np.testing.assert_allclose(found[1], expected[1], atol=1e-6)


@pytest.mark.parametrize("length", [4, 140])
def test_a_singular_matrix(npu, length):
    matrices = np.stack([4 * np.eye(length)] * 2)
    matrices[0, 1, 1] = 0
    factors, inverses = (function(matrices, device=npu).numpy() for function in (ops.linalg_cholesky, ops.inverse))
    assert np.isnan(factors[0, -1, -1])
    assert np.isnan(inverses[0]).any()
    np.testing.assert_array_equal([factors[1], inverses[1]], [2 * np.eye(length), np.eye(length) / 4])
    signs, logarithms = results_of(ops.slogdet, matrices, npu)
    assert signs.tolist() == [0, 1]
    np.testing.assert_allclose(logarithms, [-np.inf, length * np.log(4)])


@pytest.mark.parametrize("function", [ops.svd, ops.linalg_qr])
def test_columns_that_are_too_long_are_refused(npu, function):
    with raises(161002, "LIMIT_EXCEEDED", "self has shape (262145, 2)", "262144"):
        function(npu.empty((262_145, 2), "float32"))
