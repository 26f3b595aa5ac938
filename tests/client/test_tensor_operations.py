"""Each operation on tensors beside NumPy's own, in values, types and errors."""

import operator
import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from ml_dtypes import bfloat16

import npuemu
from harness.holding import held
from npuemu import ops

REAL = "bool", "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64", "float16", "float32", "float64"
TYPES = st.sampled_from([*REAL, "complex64"])
NUMBERS = st.sampled_from([True, 0, 2, -3, 300, 2**40, 0.5, -2.5, 1j])
NAMES = "add sub mul truediv floordiv mod pow and_ or_ xor"
ARITHMETIC = [getattr(operator, name) for name in NAMES.split()]
IN_PLACE = [getattr(operator, f"i{name.rstrip('_')}") for name in NAMES.split()]
COMPARISONS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]
ERRORS = IndexError, OverflowError, TypeError, ValueError


@pytest.fixture(scope="module")
def device(npu_connect):
    with npu_connect(sanitize=True) as opened:
        yield opened


@st.composite
def values(draw, shapes, types=TYPES, lowest=-4):
    whole = draw(arrays.arrays(np.int64, draw(shapes), elements=st.integers(lowest, 5)))
    dtype = np.dtype(draw(types))
    return np.asarray(abs(whole) if dtype.kind == "u" else whole / 2 if dtype.kind in "fc" else whole).astype(dtype)


SMALL = arrays.array_shapes(min_dims=0, max_dims=2, min_side=0, max_side=3)


def outcome(function, *arguments):
    with warnings.catch_warnings(action="ignore"):
        try:
            return np.asarray(function(*arguments))
        except ERRORS as error:
            return next(kind for kind in ERRORS if isinstance(error, kind))


def assert_alike(device, function, *arguments, backwards=False):
    def placed(x):
        if not isinstance(x, np.ndarray):
            return x
        return device.tensor(x[::-1])[::-1] if backwards and x.ndim else device.tensor(x)

    tensors = list(map(placed, arguments))
    expected = outcome(function, *(x.copy() if isinstance(x, np.ndarray) else x for x in arguments))
    found = outcome(function, *tensors)
    if isinstance(expected, type) or isinstance(found, type):
        assert isinstance(found, type) and isinstance(expected, type), (found, expected)  # noqa: PT018
        # With two things wrong, either may be named.
        assert found is expected or ValueError in (found, expected)
        return
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape)
    if expected.dtype.kind in "fc":
        np.testing.assert_allclose(found, expected, rtol=8 * np.finfo(expected.dtype).eps, atol=1e-6)
    else:
        np.testing.assert_array_equal(found, expected)


def differs_by_design(function, a, b):
    """The manual lists these."""
    name, kinds = function.__name__.removeprefix("i"), [np.asarray(x).dtype.kind for x in (a, b)]
    if name in ("lt", "le", "gt", "ge"):
        return "c" in kinds
    are_integers = set(kinds) <= set("biu")
    has_uint64 = any(getattr(x, "dtype", None) == np.uint64 for x in (a, b))
    if name == "pow":
        return has_uint64 or "c" in kinds or (are_integers and np.any(np.asarray(b) < 0))
    if name == "truediv":
        return "c" in kinds and not np.all(b)
    return name in ("floordiv", "mod") and are_integers and (has_uint64 or not np.all(b))


@settings(max_examples=600)
@given(
    st.sampled_from(ARITHMETIC + COMPARISONS + IN_PLACE),
    values(SMALL),
    values(SMALL) | NUMBERS,
    st.booleans(),
    st.booleans(),
)
def test_binary_operators(device, function, a, b, swaps, backwards):
    a, b = (b, a) if swaps and function not in IN_PLACE else (a, b)
    if not differs_by_design(function, a, b):
        assert_alike(device, function, a, b, backwards=backwards)


@given(st.sampled_from([operator.neg, abs, operator.invert]), values(SMALL), st.booleans())
def test_unary_operators(device, function, a, backwards):
    if function is not abs or a.dtype != np.uint64:
        assert_alike(device, function, a, backwards=backwards)


@given(values(shapes := arrays.array_shapes(min_dims=0, max_dims=3, max_side=2)), values(shapes))
def test_matrix_products(device, a, b):
    assert_alike(device, operator.matmul, a, b)


@settings(max_examples=500)
@given(
    st.sampled_from(["sum", "mean", "any", "all", "max", "min", "argmax", "argmin"]),
    values(arrays.array_shapes(min_dims=1, max_dims=3, min_side=0, max_side=3)),
    st.none() | st.integers(-3, 2) | st.sampled_from([(), (0, -1), (2, 0)]),
    st.booleans(),
    st.booleans(),
)
def test_reductions(device, name, a, axis, keepdims, backwards):
    needs_order = name.endswith(("max", "min"))
    if not (needs_order and a.dtype.kind == "c"):
        assert_alike(device, lambda x: getattr(x, name)(axis, keepdims=keepdims), a, backwards=backwards)


@pytest.mark.parametrize("name", ["sum", "mean", "max", "min", "argmax", "argmin"])
@pytest.mark.parametrize(
    "a", [np.uint64([3, 2**63 + 2048, 1]), np.float32([1, np.nan, 9, np.nan]), np.array(2)], ids=str
)
def test_reductions_of_the_top_bit_of_nan_and_of_rank_0(device, name, a):
    assert_alike(device, lambda x: getattr(x, name)(), a)


def test_numpys_functions_give_numpys_results_and_a_number_can_be_formatted(device):
    x = device.tensor([[1.25, 2], [4, 3]])
    found = np.sum(x), np.mean(x), np.max(x), np.argmax(x), np.all(x)
    assert [(isinstance(value, np.generic), value) for value in found] == [
        (True, n) for n in (10.25, 2.5625, 4, 2, True)
    ]
    assert np.transpose(x).tolist() == [[1.25, 4], [2, 3]]
    assert (f"{x[0, 0]:.3f}", round(x[0, 0]), round(x[0, 0], 1), f"{x}") == ("1.250", 1, 1.2, repr(x))
    assert x.sum().max(-1).item() == 10.25
    with pytest.raises(TypeError, match="sum has no keyword 'dim'; ours is axis="):
        x.sum(dim=0)
    x.copy()[0] = x.flatten()[0] = 0
    assert x.T.flatten().tolist() == [1.25, 4, 2, 3]


@given(values(SMALL, lowest=0), TYPES, st.booleans())
def test_conversions(device, a, dtype, backwards):
    assert_alike(device, lambda x: x.astype(dtype), a, backwards=backwards)
    assert_alike(device, lambda x: x.item(), a)
    x = device.tensor(a)
    assert x.tolist() == a.tolist()
    assert x.permute(*range(a.ndim)[::-1]).contiguous().reshape(-1).tolist() == a.T.ravel().tolist()
    if not a.ndim:
        for convert in (bool, int, float, complex):
            assert outcome(convert, x) == outcome(convert, a)


SHAPE = 3, 2, 4
INDEX = st.one_of(
    st.sampled_from([None, ..., True, False, 1.5, [], [1, 0]]),
    st.integers(-2, 1),
    st.slices(4),
    arrays.arrays(st.sampled_from(["int64", "int8"]), SMALL, elements=st.integers(-2, 1)),
    arrays.arrays(bool, st.sampled_from([(3,), (2,), (4,), (3, 2), (2, 4)])),
)


@settings(max_examples=400)
@given(values(st.just(SHAPE)), st.lists(INDEX, max_size=4), st.booleans(), st.booleans())
def test_indexing(device, a, key, is_on_device, backwards):
    if is_on_device:
        assert_alike(device, lambda x, *key: x[key], a, *key, backwards=backwards)
    else:
        assert_alike(device, lambda x: x[tuple(key)], a, backwards=backwards)


@settings(max_examples=400)
@given(values(st.just(SHAPE), st.sampled_from(REAL)), st.lists(INDEX, max_size=3), st.data(), st.booleans())
def test_assignment(device, a, key, data, backwards):
    def assigned(x, value, *key):
        x[key] = value
        return x

    chosen = outcome(lambda: np.arange(a.size).reshape(SHAPE)[tuple(key)])
    if isinstance(chosen, type):
        value = 1
    elif len(np.unique(chosen)) < chosen.size:  # which of two values wins is left open
        value = data.draw(NUMBERS)
    else:
        value = data.draw(
            NUMBERS | values(st.sampled_from([chosen.shape, chosen.shape[1:], (5,)]), st.sampled_from(REAL), 0)
        )
    assert_alike(device, assigned, a, value, *key, backwards=backwards)


def test_an_assignment_may_overlap_its_source_and_an_index_is_checked(device):
    x = device.arange(5)
    x[1:] = x[:-1]
    x[x] = 9
    view = x[3:]
    view += 1
    assert x.tolist() == [9, 9, 9, 10, 4]
    with pytest.raises(IndexError, match="index 5"):
        x[[0, 5]]
    with pytest.raises(npuemu.StreamFaultError, match="is 5"):
        x[device.tensor([5])].numpy()


BOUNDS = st.sampled_from([-3, 0, 7, 0.25, -0.1, 2.5])


@given(SMALL, st.sampled_from([True, 3, 2.5]), TYPES | st.none(), st.lists(BOUNDS.filter(bool), min_size=1, max_size=3))
def test_creation(device, shape, value, dtype, bounds):
    named = {"dtype": dtype} if dtype else {}
    for name, arguments, keywords in (
        ("zeros", [shape], named),
        ("ones", [shape], named),
        ("full", [shape, value], named),
        ("arange", bounds, {}),
    ):
        found, expected = (
            getattr(device, name)(*arguments, **keywords).numpy(),
            getattr(np, name)(*arguments, **keywords),
        )
        np.testing.assert_allclose(found, expected, atol=1e-12, strict=True)


def test_python_numbers_keep_bfloat16(device):
    x = device.tensor([1, 2], bfloat16)
    x += 1
    assert [y.dtype.name for y in (x * 0.5, 1 / x, x + x, x > 1, x + x.astype("float16"))] == [
        *["bfloat16"] * 3,
        "bool",
        "float32",
    ]
    assert (x * 0.5).tolist() == [1, 1.5]


def test_tensors_compare_by_value_and_hash_by_identity(device):
    x, y = device.tensor([0]), device.tensor([0])
    assert (bool(x != y), bool(x == y), bool(x), x == None, len({x, y, x})) == (False, True, False, False, 2)  # noqa: E711


@pytest.mark.parametrize("name", ["bool", "uint16", "int64", "float16", "bfloat16", "complex64"])
def test_pytorchs_types_and_dlpack(device, name):
    torch = pytest.importorskip("torch")
    dtype = getattr(torch, name)
    x = device.ones((2, 3), dtype).T
    assert {x.dtype.name, ops.cast(x, dtype).dtype.name, device.tensor([1], dtype).dtype.name} == {name}
    exported = torch.from_dlpack(x)
    assert (exported.dtype, exported.tolist()) == (dtype, x.tolist())


def test_dlpack_gives_a_copy(device):
    x = device.arange(3)
    assert np.from_dlpack(x).tolist() == [0, 1, 2]
    with pytest.raises(BufferError):
        np.from_dlpack(x, copy=False)


@pytest.mark.parametrize("shape", [(), (0, 2), (2, 3), (2000,), (40, 3, 50)])
def test_repr_shows_what_numpy_would(device, shape):
    a = np.random.default_rng(0).integers(0, 999, shape)
    x, a = (device.tensor(a)[::-1].T, a[::-1].T) if shape else (device.tensor(a), a)
    shown = np.array2string(a, separator=", ", prefix="npuemu.Tensor(")
    assert repr(x) == f"npuemu.Tensor({shown}, shape={a.shape}, dtype=int64)"


def test_repr_reads_only_what_it_shows_and_never_hangs_or_raises(npu_connect):
    with npu_connect(sanitize=True) as device:
        x = device.tensor([1.5])
        assert "1.5, ..., 1.5" in repr(x.as_strided((1 << 40,), (0,)))
        with held(device.default_stream):
            assert "still queued" in repr(y := -x)
        assert "[-1.5]" in repr(y)
        assert "<unreadable: INDEX_OUT_OF_RANGE>" in repr(x[device.tensor([3])])
        repr(device.empty(1, "int8"))  # which is no read of the program's
    assert "<unreadable: SESSION_CLOSED>" in repr(x)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: ops.where, "ours is ops.s_where"),
        (lambda: ops.concatenate, "ours is ops.cat"),
        (lambda: ops.zeros, "ours is Device.zeros"),
        (lambda: ops.sofmax, "ours is ops.softmax"),
        (lambda: ops.softmax([1.0], axis=0), "no keyword 'axis'; ours is dim="),
        (lambda: ops.reduce_sum([1.0], keepdims=True), "ours is keepdim="),
        (lambda: ops.sum(np.ones(2), axis=0), "use ops.reduce_sum"),
        (lambda: ops.gelu([1.0], approximate="tanh"), "it takes self, out"),
    ],
)
def test_another_librarys_name_gets_ours(mistake, words):
    with pytest.raises((AttributeError, TypeError), match=words):
        mistake()
