"""The random operators' distributions, and what their seeds and offsets promise."""

import itertools
import math

import numpy as np
import pytest
from scipy import stats

import npuemu
from harness.apis import raises
from harness.c_api import CApi
from npuemu import ops

COUNT = 100_000
# The seeds are fixed, so no test fails by chance from one run to the next.
UNLIKELY = 1e-4

DRAWS = {
    "uniform": lambda npu, *key: ops.inplace_uniform(npu.empty(4096, "float32"), 0, 1, *key),
    "normal": lambda npu, *key: ops.inplace_normal(npu.empty(4096, "float32"), 0, 1, *key),
    "random": lambda npu, *key: ops.inplace_random(npu.empty(4096, "int64"), 0, 1000, *key),
    "bernoulli": lambda npu, *key: ops.inplace_bernoulli(npu.empty(4096, "uint8"), 0.5, *key),
    "bernoulli_tensor": lambda npu, *key: ops.inplace_bernoulli_tensor(npu.empty(4096, "uint8"), np.array(0.5), *key),
    "randperm": lambda npu, *key: ops.randperm(4096, *key, device=npu),
    "multinomial": lambda npu, *key: ops.multinomial(np.ones(100), 4096, True, *key, device=npu),
    "multinomial_once_each": lambda npu, *key: ops.multinomial(np.ones(4096), 4096, False, *key, device=npu),
    "dropout": lambda npu, *key: ops.dropout_gen_mask_v2((8, 4096), 0.5, *key, device=npu),
}


def assert_frequencies(outcomes, chances):
    counts, chances = np.bincount(outcomes.ravel(), minlength=len(chances)), np.array(chances)
    assert not counts[chances == 0].any()
    assert stats.chisquare(counts[chances > 0], chances[chances > 0] * outcomes.size).pvalue > UNLIKELY


@pytest.mark.parametrize("draw", DRAWS.values(), ids=DRAWS)
def test_a_seed_and_an_offset_repeat(npu, draw):
    first, _, again = (draw(npu, *key).numpy() for key in [(5, 12), (6, 24), (5, 12)])
    assert np.array_equal(first, again)


@pytest.mark.parametrize("draw", DRAWS.values(), ids=DRAWS)
def test_neighbouring_seeds_and_offsets_are_independent(npu, draw):
    """At every shift: an offset that merely moved along one sequence would repeat most of its numbers."""
    keys = [(0, 0), (0, 1), (0, 4), (0, 10), (0, 12), (1, 0), (10, 0)]
    spectra = [np.fft.rfft(stats.zscore(draw(npu, *key).numpy().astype(float))) for key in keys]
    for first, second in itertools.combinations(spectra, 2):
        correlations = np.fft.irfft(first * second.conj()) / 4096
        assert abs(correlations).max() < 6 / math.sqrt(4096)


def test_the_numbers_follow_positions_and_not_sizes_or_strides(npu):
    """The long one is cut into tiles, and the others are not."""
    long = ops.inplace_uniform(npu.empty(1_000_003, "float32"), 0, 1, 5).numpy()
    short = ops.inplace_uniform(npu.empty(1001, "float32"), 0, 1, 5).numpy()
    transposed = ops.inplace_uniform(npu.empty(1001, "float32").as_strided((7, 143), (1, 7)), 0, 1, 5).numpy()
    assert np.array_equal(long[:1001], short)
    assert np.array_equal(transposed.ravel(), short)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_uniform(npu, dtype):
    values = ops.inplace_uniform(npu.empty(COUNT, dtype), -3, 5, 1).numpy()
    assert stats.kstest(values, stats.uniform(-3, 8).cdf).pvalue > UNLIKELY


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_uniform_never_rounds_to_its_bound(npu, dtype):
    values = ops.inplace_uniform(npu.empty(COUNT, dtype), 0, 1, 1).numpy().astype(float)
    assert 0 <= values.min() < values.max() < 1
    assert values.mean() == pytest.approx(0.5, abs=0.004)


def test_normal(npu):
    values = ops.inplace_normal(npu.empty(COUNT, "float32"), 2, 3, 1).numpy()
    assert stats.kstest(values, stats.norm(2, 3).cdf).pvalue > UNLIKELY
    assert_frequencies(abs(values - 2) > 3 * 3, [0.9973, 0.0027])


def test_complex_normal_has_independent_parts_and_a_variance_of_1(npu):
    values = ops.inplace_normal(npu.empty(COUNT, "complex64"), 0, 1, 1).numpy()
    assert stats.kstest(abs(values) ** 2, stats.expon.cdf).pvalue > UNLIKELY
    assert stats.kstest(np.angle(values), stats.uniform(-math.pi, 2 * math.pi).cdf).pvalue > UNLIKELY


def test_normal_with_a_distribution_for_each_element(npu):
    means, deviations = np.linspace(-50, 50, 1000)[:, None], np.linspace(0.1, 9, 100)
    values = ops.normal_tensor_tensor(means, deviations, 1, device=npu).numpy()
    assert stats.kstest(((values - means) / deviations).ravel(), stats.norm.cdf).pvalue > UNLIKELY


def test_rrelu_draws_its_slopes_evenly(npu):
    noise, out = ops.rrelu_with_noise(np.full(COUNT, -2.0), npu.empty(COUNT, "float64"), 0.1, 0.4, True, 1)
    assert stats.kstest(noise.numpy(), stats.uniform(0.1, 0.3).cdf).pvalue > UNLIKELY
    assert np.array_equal(out.numpy(), -2 * noise.numpy())


def test_whole_numbers(npu):
    assert_frequencies(ops.inplace_random(npu.empty(COUNT, "int32"), -3, 4, 1).numpy() + 3, [1 / 7] * 7)


def test_bernoulli(npu):
    assert_frequencies(ops.inplace_bernoulli(npu.empty(COUNT, "uint8"), 0.3, 1).numpy(), [0.7, 0.3])
    chances = np.array([0, 0.01, 0.6, 1])
    columns = ops.inplace_bernoulli_tensor(npu.empty((COUNT, 4), "uint8"), chances, 1).numpy().T
    assert not columns[0].any()
    assert_frequencies(columns[1], [0.99, 0.01])
    assert_frequencies(columns[2], [0.4, 0.6])
    assert columns[3].all()


def test_every_permutation_is_as_likely(npu):
    orders = list(itertools.permutations(range(3)))
    drawn = [ops.randperm(3, 1, 12 * call, device=npu) for call in range(300)]
    assert_frequencies(np.array([orders.index(tuple(order.numpy())) for order in drawn]), [1 / 6] * 6)


def test_a_permutation_needs_a_type_that_holds_it(api):
    with raises(161002, "DTYPE_UNSUPPORTED", "0 to 128"):
        api.run("Randperm", n=129, seed=1, offset=0, out=api.put(np.zeros(129), "int8"))


def test_multinomial_with_replacement(npu):
    drawn = ops.multinomial(np.float32([0, 1, 2, 0, 7, 0]), COUNT, True, 1, device=npu).numpy()
    assert_frequencies(drawn, [0, 0.1, 0.2, 0, 0.7, 0])


def test_multinomial_without_replacement(npu):
    chances = [0.1, 0, 0.2, 0.7]
    first, second, _, last = ops.multinomial(np.tile(chances, (20_000, 1)), 4, False, 1, device=npu).numpy().T
    pairs = itertools.product(enumerate(chances), repeat=2)
    assert_frequencies(4 * first + second, [0 if i == j else p * q / (1 - p) for (i, p), (j, q) in pairs])
    assert (last == 1).all()


@pytest.mark.parametrize("size", [1e308, 5e-324])
@pytest.mark.parametrize("replacement", [False, True])
def test_multinomial_with_extreme_weights(npu, size, replacement):
    drawn = ops.multinomial(np.full((1000, 4), size), 2, replacement, 1, device=npu).numpy()
    assert_frequencies(drawn[:, 0], [1 / 4] * 4)


def test_dropout_drops_its_share_and_scales_the_rest(npu):
    mask = ops.dropout_gen_mask_v2((COUNT,), 0.2, 1, device=npu)
    values = ops.dropout_do_mask(np.ones(COUNT, np.float32), mask, 0.2).numpy()
    assert set(values) == {0, 1.25}
    assert_frequencies(values != 0, [0.2, 0.8])


def test_a_mask_may_have_blocks_to_spare(npu):
    exact = ops.dropout_gen_mask_v2((200,), 0.5, 1, device=npu).numpy()
    roomy = ops.dropout_gen_mask_v2((200,), 0.5, 1, out=npu.empty(64, "uint8")).numpy()
    assert np.array_equal(roomy[:32], exact)
    with pytest.raises(npuemu.ParameterError, match=r"out has shape \(16,\)"):
        ops.dropout_gen_mask_v2((200,), 0.5, 1, out=npu.empty(16, "uint8"))


def test_an_unsigned_seed_from_c_is_the_signed_one_with_its_bits(npu, npu_address, toolkit, monkeypatch):
    monkeypatch.setenv("NPUEMU_ADDRESS", npu_address)
    with CApi(toolkit) as api:
        target = api.put(np.zeros(9))
        api.run("InplaceUniform", self_ref=target, low=0.0, high=1.0, seed=2**64 - 5, offset=2**63)
        assert np.array_equal(api.get(target), ops.inplace_uniform(npu.empty(9, "float64"), 0, 1, -5, -(2**63)).numpy())
