"""Beyond the samples: precision, sizes that change how work is cut, and what `ops` lets a caller leave out."""

import itertools
import math
import re
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.driver.checking import check
from harness.driver.layouts import CONTIGUOUS, Layout, contiguous, transposed
from harness.driver.maker import Maker
from harness.dtypes import REALS
from harness.opinfo import literal, mask, tensor
from harness.processes import run_python, server
from harness.pytorch import to_numpy, to_torch
from harness.values import bits, random
from npuemu import ops


def noise(*shape):
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


@pytest.mark.parametrize("dtype", ["uint8", "float16", "float32", "int64", "complex128"])
def test_results_large_enough_to_bypass_the_cache_at_every_item_size(any_processor, dtype):
    rows = (9 << 20) // 1001 // np.dtype(dtype).itemsize
    x, input_transposed = tensor(rows, 1001), Layout(transposed, contiguous, contiguous)
    for operator, sample, layout in [
        ("ReplicationPad1d", (x, (3, -1)), input_transposed),
        ("ReplicationPad1d", (tensor(rows * 143, 7), (-2, 3)), CONTIGUOUS),
        ("MaskedSelect", (x, mask(rows, 1001, share=0.7)), CONTIGUOUS),
        ("Frac", (x,), input_transposed),
        ("InplaceFrac", (x,), CONTIGUOUS),
    ]:
        maker = Maker(operator)
        if dtype in maker.info.types:
            check(any_processor, [maker.call(sample, dtype, bits, layout=layout, api="python")])


def test_frac_of_every_float16(any_processor):
    sample = (literal(np.arange(1 << 16, dtype=np.uint16).view(np.float16)),)
    check(any_processor, [Maker("Frac").call(sample, "float16", layout=CONTIGUOUS, api="python")])


@pytest.mark.parametrize("first", REALS)
def test_every_pair_of_types_is_promoted_as_in_pytorch(npu, first):
    rng = np.random.default_rng(0)

    def whole_numbers(shape, dtype):
        return np.asarray(random(rng, shape, dtype).astype(float).round().astype(dtype))

    x = whole_numbers((3,), first)
    for other in [*(whole_numbers(shape, dtype) for dtype in REALS for shape in [(3,), ()]), True, 2, 1.5]:
        if isinstance(other, np.ndarray):
            ours, theirs = ops.mul(x, other, device=npu), to_torch(x) * to_torch(other)
        else:
            ours, theirs = ops.muls(x, other, device=npu), to_torch(x) * other
        np.testing.assert_array_equal(ours.numpy(), to_numpy(theirs), strict=True)


def test_the_network_example():
    pytest.importorskip("torch")
    result = run_python((Path(__file__).parents[2] / "examples/network.py").read_text())
    assert (result.returncode, result.stderr) == (0, "")


def test_half_precision_accumulates_in_float32(npu):
    ones = np.ones(5000, np.float16)
    assert ops.reduce_sum(ones, (), False, np.float16, device=npu).numpy() == 5000
    assert ops.matmul(ones, ones, device=npu).numpy() == 5000


def test_a_total_may_go_to_any_tensor_of_one_element(npu):
    out = npu.empty((1,), np.float32)
    ops.reduce_sum(np.float32([[1, 2], [3, 4]]), (), False, np.float32, out=out)
    assert out.numpy().tolist() == [10]
    with raises(161002, "SHAPE_INVALID", "out has shape (2,)"):
        ops.reduce_sum(np.float32([[1, 2], [3, 4]]), (), False, np.float32, out=npu.empty((2,), np.float32))


def test_a_bad_index_is_a_fault_that_names_it(npu):
    index = np.zeros((400, 3), np.int32)
    index[300, 1:] = -1
    with raises(507035, "INDEX_OUT_OF_RANGE", "index[300, 1] is -1; allowed: 0 to 4"):
        ops.gather_v2(np.ones((5, 999), np.float32), 0, index, device=npu).numpy()


def test_every_float16_weight_is_read_exactly_on_any_processor(any_processor):
    weights = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
    rows = np.stack([weights, np.zeros_like(weights)], 1)
    product = ops.mm(np.float32([[2, 1]]), any_processor.device.tensor(rows).T).numpy()
    with np.errstate(invalid="ignore"):
        np.testing.assert_array_equal(product[0], weights.astype(np.float32) * 2)


def test_long_float32_sums_do_not_drift(npu):
    tenths = npu.tensor(np.full((250_000, 4), 0.1, np.float32))
    np.testing.assert_allclose(ops.reduce_sum(tenths, 0).numpy(), 25_000, 1e-6)
    np.testing.assert_allclose(ops.cumsum(tenths, 0)[-1].numpy(), 25_000, 1e-6)


def test_tensors_are_compared_in_their_promoted_type(npu):
    assert ops.eq_tensor(np.float16([0.1]), np.float32(0.1), device=npu).numpy()
    assert ops.eq_tensor(npu.tensor([256], "bfloat16"), np.int32([257])).numpy()


@pytest.mark.parametrize(("dtype", "other", "expected"), [("uint64", -1, True), ("int8", 300, False)])
def test_a_view_is_compared_with_an_integer_outside_its_type(npu, dtype, other, expected):
    """This kills a server that has a NumPy before 2.2.2."""
    view = npu.tensor(np.zeros((3, 4), dtype))[:, :2]
    assert ops.ge_scalar(view, other).numpy().tolist() == [[expected] * 2] * 3


def test_complex_numbers_keep_a_wider_floats_precision(npu):
    assert ops.cat([np.complex64([1j]), npu.tensor(np.float64([0.1]))], 0).numpy().tolist() == [1j, 0.1]


def test_complex_numbers_may_replace_their_own_real_parts_and_no_others(any_processor):
    """torch_npu takes a conjugate in this way."""
    values = (noise(700, 401) + 1j * noise(401)).astype(np.complex64)
    numbers, imag = any_processor.put(values), any_processor.put(-values.imag)
    real_parts = replace(numbers, dtype=imag.dtype, strides=(802, 2))
    any_processor.run("Complex", real=real_parts, imag=imag, out=numbers)
    np.testing.assert_array_equal(any_processor.get(numbers), values.conj())
    with raises(507035, "ARGUMENTS_OVERLAP", "out overlaps real"):
        any_processor.run("Complex", real=replace(real_parts, strides=numbers.strides), imag=imag, out=numbers)


@pytest.mark.parametrize(
    "call", [lambda x: ops.add(x, x, 1j), lambda x: ops.remainder_tensor_scalar(x, 1j), lambda x: ops.clamp_min(x, 1j)]
)
def test_a_complex_scalar_is_refused_where_the_formula_is_real(npu, call):
    with raises(161002, "ARGUMENT_INVALID", "is complex"):
        call(npu.tensor(noise(3)))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda x: ops.clamp(x, 0, 128), "max_value is 128"),
        (lambda x: ops.inplace_fill_scalar(x, np.inf), "value is inf"),
        (lambda x: ops.constant_pad_nd(x, (1, 1), np.nan), "value is nan"),
        (lambda x: ops.inplace_index_fill_tensor(x, 0, [0], -129), "value is -129"),
    ],
)
def test_a_scalar_that_would_wrap_around_is_refused(npu, call, words):
    with raises(161002, "ARGUMENT_INVALID", words, "-128 to 127, for int8"):
        call(npu.tensor(np.int8([1, 2])))


def test_a_product_may_have_a_long_inner_axis(npu):
    left, column = noise(2, 70_000), noise(70_000, 1)
    right = npu.tensor(column).as_strided((70_000, 256), (1, 0))
    np.testing.assert_allclose(ops.mm(left, right).numpy(), (left.astype(float) @ column).repeat(256, 1), 1e-3)


def test_a_convolution_may_have_many_deep_filters(npu):
    x, scales = noise(1, 6000, 3), noise(1000)
    weight = npu.tensor(scales).as_strided((1000, 6000, 3), (1, 0, 0))
    result = ops.convolution(x, weight, scales, 1, 0, 1, False, 0).numpy()
    np.testing.assert_allclose(result.ravel(), scales * (x.sum(dtype=float) + 1), 1e-3)


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_attention_over_a_long_context_takes_little_host_memory():
    query, key = noise(1, 64, 32, 1), noise(1, 1, 16_384, 1)
    with server() as running, npuemu.connect(running.address) as device:
        status = Path(f"/proc/{running.pid}/status")
        before = int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1])
        out, sums = ops.fused_infer_attention_score_v2(query, [key], [key], num_key_value_heads=1, device=device)
        weights = np.exp(query[0, -1].astype(float) @ key[0, 0].T)
        np.testing.assert_allclose(out.numpy()[0, -1], weights @ key[0, 0] / weights.sum(1, keepdims=True), 0, 1e-4)
        assert int(re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]) - before < 100 << 10  # all scores: 128 MiB
    assert sums is None


def test_a_total_may_replace_gamma(npu):
    x, gamma = np.float32([3, 4]), npu.tensor(np.float32([1, 2]))
    out, _, total = ops.add_rms_norm(x, x, gamma, 0, total=gamma)
    np.testing.assert_allclose(out.numpy(), x * [1, 2] / np.sqrt(12.5), 1e-6)
    assert total.numpy().tolist() == [6, 8]


def test_ops_makes_the_outputs_that_are_not_given(npu):
    given = npu.empty(3, np.int32)
    values, indices = ops.sort(np.int32([5, 9, 1]), values=given)
    assert values is given
    assert (given.numpy().tolist(), indices.numpy().tolist()) == ([1, 5, 9], [2, 0, 1])
    np.testing.assert_array_equal(ops.reduce_sum(given).numpy(), np.int64(15), strict=True)


def test_ops_makes_the_required_output_where_only_an_optional_one_is_given(npu):
    given = npu.empty((2, 1), np.float32)
    out, mean, rstd = ops.layer_norm(np.float32([[1, 3], [8, 4]]), [2], eps=0, mean=given)
    assert mean is given
    assert rstd is None
    assert (out.numpy().tolist(), mean.numpy().tolist()) == ([[-1, 1], [1, -1]], [[2], [6]])


def test_arange_takes_an_out_that_was_sized_in_float32_or_in_float64(npu):
    differing = 0
    for end, step in itertools.product(np.float32(np.arange(1, 51) / 10), np.float32([0.1, 0.2, 0.3, 0.05, 0.01])):
        counts = {math.ceil(end / step), math.ceil(float(end) / float(step))}
        differing += len(counts) > 1
        for count in counts:
            out = ops.arange(0.0, float(end), float(step), out=npu.empty(count, np.float32))
            np.testing.assert_array_equal(out.numpy(), np.float32([i * float(step) for i in range(count)]))
    assert differing


@pytest.mark.parametrize("count", [2, 5])
def test_arange_refuses_an_out_of_any_other_size(npu, count):
    with raises(161002, "SHAPE_INVALID", f"out has shape ({count},)"):
        ops.arange(0, float(np.float32(0.35)), float(np.float32(0.1)), out=npu.empty(count, np.float32))


def test_a_list_of_outputs_must_match_its_inputs(npu):
    short, long = npu.tensor(np.float32([1])), npu.tensor(np.float32([2, 3]))
    with raises(161002, "ARGUMENT_INVALID", "out has 1 tensors"):
        ops.foreach_div_scalar_list([short, long], [2, 2], out=[short])
    with raises(161002, "SHAPE_INVALID", "out[0] has shape (2,)"):
        ops.foreach_add_list_v2([short, long], [short, long], out=[long, short])


def test_a_member_of_a_list_may_replace_only_the_input_at_its_own_place(npu):
    first, second = npu.tensor(np.float32([2])), npu.tensor(np.float32([12]))
    ops.foreach_div_scalar_list([first, second], [2, 4], out=[first, second])
    assert (first.numpy(), second.numpy()) == (1, 3)
    ops.foreach_div_scalar_list([first, second], [2, 4], out=[second, first])
    with raises(507035, "ARGUMENTS_OVERLAP", "out["):
        npu.synchronize()


def mean_of_seen_positions(device, queries, keys, **arguments):
    """Every score is the same, and each value is its own position."""
    query, key = np.zeros((1, 1, queries, 1), np.float32), np.arange(keys, dtype=np.float32).reshape(1, 1, keys, 1)
    out, _ = ops.fused_infer_attention_score_v2(query, [key], [key], **arguments, device=device)
    return out.numpy().ravel().tolist()


def test_batches_that_share_their_query_and_key_keep_their_own_masks(npu):
    query = npu.tensor(np.float32([0])).as_strided((2, 1, 1, 1), (0, 1, 1, 1))
    key = npu.tensor(np.float32([3, 5])).as_strided((2, 1, 2, 1), (0, 2, 1, 1))
    out, _ = ops.fused_infer_attention_score_v2(query, [key], [key], atten_mask=np.eye(2, dtype=bool))
    assert out.numpy().ravel().tolist() == [5, 3]


@pytest.mark.parametrize(("name", "dtype", "left_out"), [("pse_shift", "float32", -np.inf), ("atten_mask", "bool", 1)])
def test_the_padding_of_a_shift_or_mask_may_be_unwritten_and_the_rest_may_not(npu_connect, name, dtype, left_out):
    with npu_connect(sanitize=True) as device:
        padded = device.empty((1, 1, 4, 8), dtype)
        padded[0, 0, 0, :3].copy_from(np.array([0, 0, left_out], dtype))
        padded[0, 0, 1, :3].copy_from(np.array([left_out, 0, 0], dtype))
        assert mean_of_seen_positions(device, 2, 3, **{name: padded}) == [0.5, 1.5]
        with pytest.raises(npuemu.SanitizerError, match="UNWRITTEN_READ"):
            mean_of_seen_positions(device, 2, 4, **{name: padded})


@pytest.mark.parametrize(
    ("sparse_mode", "queries", "expected"),
    [(2, 2, [0, 0.5]), (3, 2, [1.5, 2]), (4, 2, [2.5, 3.5]), (2, 1, [0]), (3, 1, [2]), (4, 1, [3.5])],
)
def test_a_compressed_mask_is_never_read(npu_connect, sparse_mode, queries, expected):
    with npu_connect(sanitize=True) as device:
        window = {"sparse_mode": sparse_mode, "pre_tokens": 1, "next_tokens": 0}
        unwritten = device.empty((2048, 2048), bool)
        assert mean_of_seen_positions(device, queries, 5, atten_mask=unwritten, **window) == expected


@pytest.mark.parametrize(
    ("call", "reason", "words"),
    [
        (lambda x: ops.rms_norm(x, x, 10**400), "ARGUMENT_INVALID", "eps is too large"),
        (lambda x: ops.gather_v2(x, 0, np.zeros((1,) * 8, int)), "SHAPE_INVALID", "rank 0 to 8"),
        (lambda x: ops.convolution(x, x, None, 1, 2, 1, True, 0), "ARGUMENT_INVALID", "padding is (2,)"),
        (
            lambda x: ops.fused_infer_attention_score_v2(x, [x], [x], input_layout="\ud800"),
            "ARGUMENT_INVALID",
            "layout",
        ),
    ],
)
def test_a_refusal_names_what_the_caller_gave(npu, call, reason, words):
    with raises(161002, reason, words):
        call(npu.tensor(noise(1, 1, 2)))
