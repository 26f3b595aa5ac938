"""The fused operators that serving and training frameworks call directly, beside plain PyTorch on the CPU."""

import math
from itertools import accumulate

import pytest
import torch
from support import error, run
from torch.nn.functional import silu

import torch_npu

# The reference works in float64, from the same rounded inputs.
TOLERANCES = {torch.float32: 1e-5, torch.float16: 2e-3, torch.bfloat16: 1.5e-2}
HEADS, KEY_HEADS, DEPTH, SCALE = 4, 2, 16, 0.3
every_type = pytest.mark.parametrize("dtype", TOLERANCES, ids=str)


@pytest.fixture(autouse=True)
def seed():
    torch.manual_seed(0)


@pytest.fixture(scope="module")
def compressed_mask():
    """What the causal and band modes take, whatever the lengths."""
    return torch.ones(2048, 2048, dtype=torch.bool).triu(1).npu()


def assert_close(found, expected, dtype):
    for number, (ours, theirs) in enumerate(zip(found, expected, strict=True)):
        assert error(ours, theirs) < TOLERANCES[dtype], number


def compare(fused, plain, inputs, dtype, constants=()):
    """Their results, and the first one's gradients for every input but the constants."""
    inputs = [x.to(dtype) for x in inputs]
    ours = [x.npu().requires_grad_(i not in constants) for i, x in enumerate(inputs)]
    theirs = [x.double().requires_grad_(i not in constants) for i, x in enumerate(inputs)]
    found, expected = fused(*ours), plain(*theirs)
    assert found[0].dtype == dtype
    assert_close(found, expected, dtype)
    gradient = torch.randn(found[0].shape).to(dtype)
    found[0].backward(gradient.npu())
    expected[0].backward(gradient.double())
    assert_close(*([x.grad for x in side if x.requires_grad] for side in (ours, theirs)), dtype)


@every_type
@pytest.mark.parametrize("dim", [-1, 1])
def test_swiglu(dtype, dim):
    def plain(x):
        gate, other = x.chunk(2, dim)
        return [silu(gate) * other]

    compare(lambda x: [torch_npu.npu_swiglu(x, dim)], plain, [torch.randn(3, 6, 10)], dtype)


def turned(x, mode):
    if mode == "interleave":
        return torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
    first, second = x.chunk(2, -1)
    return torch.cat([-second, first], -1)


@every_type
@pytest.mark.parametrize("mode", ["half", "interleave"])
@pytest.mark.parametrize(
    ("angles", "constants"),
    [((1, 5, 1, 64), ()), ((2, 5, 3, 64), ()), ((1, 1, 3, 64), (1, 2)), ((1, 5, 1, 64), (1,)), ((1, 5, 1, 64), (2,))],
)
def test_rotary_mul(dtype, mode, angles, constants):
    compare(
        lambda x, cos, sin: [torch_npu.npu_rotary_mul(x, cos, sin, mode)],
        lambda x, cos, sin: [x * cos + turned(x, mode) * sin],
        [torch.randn(2, 5, 3, 64), torch.randn(angles), torch.randn(angles)],
        dtype,
        constants,
    )


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16], ids=str)
def test_rotary_mul_with_angles_in_float32(dtype):
    compare(
        lambda x, cos, sin: [torch_npu.npu_rotary_mul(x, cos.float(), sin.float())],
        lambda x, cos, sin: [x * cos + turned(x, "half") * sin],
        [torch.randn(2, 5, 3, 64), torch.randn(1, 5, 1, 64), torch.randn(1, 5, 1, 64)],
        dtype,
    )


@every_type
def test_rotary_mul_by_a_matrix(dtype):
    inputs = [torch.randn(shape).to(dtype) for shape in [(2, 3, 5, 8), (1, 1, 5, 8), (1, 1, 5, 8), (8, 8)]]
    x, cos, sin, matrix = (each.double() for each in inputs)
    found = torch_npu.npu_rotary_mul(*(each.npu() for each in inputs[:3]), rotate=inputs[3].npu())
    assert_close([found], [x * cos + x @ matrix * sin], dtype)


def rms_norm(x, gamma):
    rstd = (x.square().mean(tuple(range(-gamma.ndim, 0)), keepdim=True) + 0.01).rsqrt()
    return x * rstd * gamma, rstd


@every_type
@pytest.mark.parametrize("shape", [(12,), (5, 12)])
def test_rms_norm(dtype, shape):
    inputs = [torch.randn(3, 5, 12), torch.randn(shape)]
    compare(lambda x, gamma: torch_npu.npu_rms_norm(x, gamma, 0.01), rms_norm, inputs, dtype)


@every_type
def test_add_rms_norm(dtype):
    inputs = [torch.randn(shape).to(dtype) for shape in [(3, 5, 12), (3, 5, 12), (12,)]]
    x, residual, gamma = (each.double() for each in inputs)
    found = torch_npu.npu_add_rms_norm(*(each.npu() for each in inputs), 0.01)
    assert_close(found, [*rms_norm(x + residual, gamma), x + residual], dtype)


def hidden_by_mode(queries, keys, mode, before=None, after=None):
    """By each key's distance from a query's own position, which is counted from the end in modes 3 and 4."""
    distance = torch.arange(keys) - torch.arange(queries)[:, None] - (keys - queries if mode > 2 else 0)
    return distance > 0 if mode in (2, 3) else (distance > after) | (distance < -before)


def attention(query, key, value, hidden=None, bias=0, factors=1):
    """With the heads before the positions. It gives the result, and each row's largest score and sum of powers."""
    key, value = (x.repeat_interleave(HEADS // KEY_HEADS, -3) for x in (key, value))
    scores = query @ key.mT * SCALE + bias
    if hidden is not None:
        scores = scores.masked_fill(hidden, -math.inf)
    peak = scores.amax(-1, keepdim=True)
    return scores.softmax(-1) * factors @ value, peak, (scores - peak).exp().sum(-1, keepdim=True)


def operands(queries, keys, batch=2):
    return [torch.randn(batch, *shape, DEPTH) for shape in [(HEADS, queries), (KEY_HEADS, keys), (KEY_HEADS, keys)]]


def in_layout(x, layout):
    """From BNSD."""
    x = torch.einsum(f"BNSD->{layout.replace('H', 'ND')}", x)
    return x.flatten(2) if "H" in layout else x.contiguous()


def eight_times(statistic):
    return statistic.expand(*statistic.shape[:-1], 8)


def compare_fusion_attention(dtype, layout="BNSD", hidden=None, pse=(), **settings):
    def fused(query, key, value, pse=None):
        inputs = (in_layout(x, layout) for x in (query, key, value))
        return torch_npu.npu_fusion_attention(*inputs, HEADS, layout, pse=pse, scale=SCALE, **settings)[:3]

    def plain(query, key, value, pse=0):
        out, peak, total = attention(query, key, value, hidden, bias=pse * SCALE)
        return in_layout(out, layout), eight_times(peak), eight_times(total)

    compare(fused, plain, [*operands(5, 9), *pse], dtype)


@every_type
@pytest.mark.parametrize("layout", ["BSH", "SBH", "BSND", "BNSD"])
def test_fusion_attention_in_each_layout(dtype, layout):
    compare_fusion_attention(dtype, layout)


def random_mask(*shape):
    """It leaves each query its own key."""
    return (torch.rand(shape) < 0.4) & ~torch.eye(*shape[-2:], dtype=torch.bool)


@every_type
@pytest.mark.parametrize("shape", [(5, 9), (2, 1, 5, 9), (2, HEADS, 5, 9)])
def test_fusion_attention_with_a_mask(dtype, shape):
    hidden = random_mask(*shape)
    compare_fusion_attention(dtype, hidden=hidden, atten_mask=hidden.npu(), sparse_mode=1)


@every_type
@pytest.mark.parametrize("mode", [0, 2, 3, 4])
def test_fusion_attention_in_each_sparse_mode(dtype, mode, compressed_mask):
    hidden = hidden_by_mode(5, 9, mode, before=2, after=1)
    mask = compressed_mask if mode else hidden.npu()
    compare_fusion_attention(dtype, "BSND", hidden, atten_mask=mask, sparse_mode=mode, pre_tockens=2, next_tockens=1)


@every_type
@pytest.mark.parametrize("shape", [(2, HEADS, 5, 9), (2, HEADS, 1, 9), (1, HEADS, 5, 9)])
def test_fusion_attention_adds_pse_before_it_scales(dtype, shape):
    compare_fusion_attention(dtype, "SBH", pse=[torch.randn(shape)])


def packed(lengths, heads):
    return torch.randn(sum(lengths), heads, DEPTH)


def unpacked(x, lengths):
    return [part.transpose(0, 1) for part in x.split(lengths)]


@every_type
@pytest.mark.parametrize("mode", [None, 1, 2, 3, 4])
def test_fusion_attention_over_packed_sequences(dtype, mode, compressed_mask):
    lengths, key_lengths, whole_mask = [3, 1, 6], [7, 4, 6], random_mask(6, 7)
    settings = {"actual_seq_qlen": list(accumulate(lengths)), "actual_seq_kvlen": list(accumulate(key_lengths))}
    if mode:
        mask = whole_mask.npu() if mode == 1 else compressed_mask
        settings |= {"atten_mask": mask, "sparse_mode": mode, "pre_tockens": 2, "next_tockens": 1}

    def one_sequence(query, key, value):
        queries, keys = query.shape[1], key.shape[1]
        hidden = mode and (whole_mask[:queries, :keys] if mode == 1 else hidden_by_mode(queries, keys, mode, 2, 1))
        out, *statistics = attention(query, key, value, hidden)
        # A sequence's statistics keep their heads first, whatever the shape of the whole says.
        return out.transpose(0, 1), *(eight_times(x).reshape(queries, HEADS, 8) for x in statistics)

    def plain(query, key, value):
        results = map(one_sequence, unpacked(query, lengths), unpacked(key, key_lengths), unpacked(value, key_lengths))
        return [torch.cat(parts) for parts in zip(*results, strict=True)]

    compare(
        lambda *inputs: torch_npu.npu_fusion_attention(*inputs, HEADS, "TND", scale=SCALE, **settings)[:3],
        plain,
        [packed(lengths, HEADS), packed(key_lengths, KEY_HEADS), packed(key_lengths, KEY_HEADS)],
        dtype,
    )


@every_type
@pytest.mark.parametrize("layout", ["BSND", "TND"])
def test_fusion_attention_drops_the_same_weights_in_both_passes(dtype, layout):
    queries, keys, keep_prob = 12, DEPTH, 0.75
    lengths = {"actual_seq_qlen": [queries, 2 * queries], "actual_seq_kvlen": [keys, 2 * keys]}

    def fused(*inputs):
        torch.npu.manual_seed(1)
        inputs = [x.transpose(1, 2).flatten(0, 1 if layout == "TND" else 0) for x in inputs]
        settings = lengths if layout == "TND" else {}
        out = torch_npu.npu_fusion_attention(*inputs, HEADS, layout, scale=SCALE, keep_prob=keep_prob, **settings)[0]
        return [out.reshape(2, queries, HEADS, DEPTH).transpose(1, 2)]

    # With the identity for values, the result is the weights themselves.
    query, key, _ = (torch.zeros_like(x).npu() for x in operands(queries, keys))
    is_kept = fused(query, key, torch.eye(keys).repeat(2, KEY_HEADS, 1, 1).npu())[0].cpu() != 0
    assert is_kept.float().mean() == pytest.approx(keep_prob, abs=0.05)
    assert not is_kept[0].equal(is_kept[1])
    factors = is_kept.double() / keep_prob
    compare(fused, lambda *inputs: attention(*inputs, factors=factors)[:1], operands(queries, keys), dtype)


def infer(query, key, value, layout, **settings):
    settings |= {"num_heads": HEADS, "num_key_value_heads": KEY_HEADS, "scale": SCALE, "input_layout": layout}
    return torch_npu.npu_fused_infer_attention_score(query.npu(), key.npu(), value.npu(), **settings)


def inferred(*inputs, **masks):
    out, peak, total = attention(*(x.double() for x in inputs), **masks)
    return out, peak + total.log()


@every_type
@pytest.mark.parametrize("layout", ["BSH", "BSND", "BNSD", "BNSD_BSND"])
@pytest.mark.parametrize("queries", [5, 1], ids=["prefill", "decode"])
def test_inference_with_a_mask_and_a_shift(dtype, layout, queries):
    inputs = [x.to(dtype) for x in operands(queries, 9)]
    hidden, shift = random_mask(2, 1, queries, 9), torch.randn(1, HEADS, queries, 9).to(dtype)
    laid_out = [in_layout(x, layout.split("_")[0]) for x in inputs]
    found, _ = infer(*laid_out, layout, atten_mask=hidden.npu(), pse_shift=shift.npu())
    expected, _ = inferred(*inputs, hidden=hidden, bias=shift)
    assert_close([found], [in_layout(expected, layout.split("_")[-1])], dtype)


def paged(inputs, key_lengths, *, heads_first):
    """Caches of shuffled blocks of 16, with NaN wherever nothing is stored, and their table."""
    counts = [math.ceil(length / 16) for length in key_lengths]
    rows = torch.randperm(sum(counts) + 2)[2:].split(counts)
    caches = torch.full((2, sum(counts) + 2, 16, KEY_HEADS, DEPTH), math.nan, dtype=inputs[0].dtype)
    for cache, x in zip(caches, inputs, strict=True):
        for sequence, row, length in zip(x, rows, key_lengths, strict=True):
            positions = torch.arange(length)
            cache[row[positions // 16], positions % 16] = sequence[:, :length].transpose(0, 1)
    table = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-1).int()
    return *(caches.transpose(2, 3).contiguous() if heads_first else caches.flatten(3)), table


@every_type
@pytest.mark.parametrize(
    ("layout", "cache"),
    [
        *((layout, cache) for layout in ["BSH", "BSND", "BNSD", "TND"] for cache in [None, "BSH"]),
        *((layout, "BNSD") for layout in ["BNSD", "TND"]),
    ],
)
@pytest.mark.parametrize("lengths", [[6, 1, 4], [1, 1, 1]], ids=["prefill", "decode"])
def test_causal_inference_with_actual_lengths(dtype, layout, cache, lengths, compressed_mask):
    key_lengths, is_packed = [37, 16, 4], layout == "TND"
    query, key, value = (x.to(dtype) for x in operands(max(lengths), max(key_lengths), batch=3))

    def laid_out(x, lengths):
        if not is_packed:
            return in_layout(x, layout)
        return torch.cat([sequence[:, :length].transpose(0, 1) for sequence, length in zip(x, lengths, strict=True)])

    expected = [torch.zeros(query.shape), torch.full((*query.shape[:3], 1), -math.inf)]
    for i, (queries, keys) in enumerate(zip(lengths, key_lengths, strict=True)):
        inputs = query[i, :, :queries], key[i, :, :keys], value[i, :, :keys]
        for whole, part in zip(expected, inferred(*inputs, hidden=hidden_by_mode(queries, keys, 3)), strict=True):
            whole[i, :, :queries] = part

    settings = {"atten_mask": compressed_mask, "sparse_mode": 3, "softmax_lse_flag": True, "block_size": 16}
    settings["actual_seq_lengths"] = list(accumulate(lengths)) if is_packed else lengths
    settings["actual_seq_lengths_kv"] = list(accumulate(key_lengths)) if is_packed and not cache else key_lengths
    if cache:
        key, value, table = paged([key, value], key_lengths, heads_first=cache == "BNSD")
        settings["block_table"] = table.npu()
    else:
        key, value = laid_out(key, key_lengths), laid_out(value, key_lengths)
    out, lse = infer(laid_out(query, lengths), key, value, layout, **settings)
    assert_close([out], [laid_out(expected[0], lengths)], dtype)
    torch.testing.assert_close(lse.cpu(), laid_out(expected[1], lengths) if is_packed else expected[1])


def test_a_bad_block_number_is_a_fault_that_names_it():
    source = """
        query, cache = torch.ones(2, 1, 16).half().npu(), torch.ones(3, 16, 16).half().npu()
        table = torch.tensor([[0, 7], [1, 3]], dtype=torch.int32).npu()
        try:
            torch_npu.npu_fused_infer_attention_score(
                query, cache, cache, block_table=table, block_size=16, actual_seq_lengths_kv=[16, 17]
            )
            torch.npu.synchronize()
        except RuntimeError as error:
            print(error)
    """
    assert "block_table[1, 1] is 3; allowed: 0 to 2" in run(source)
