"""Attention with dropout, and its gradients."""

import math
from dataclasses import replace

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, Input, OpInfo, Sample, Skip, Tolerance, mask, tensor
from harness.pytorch import torch

EVERY_KEY = 2**31 - 1
MASK_TYPES = ["bool", "uint8"]
# Modes 2 to 4 read no mask, so a small one stands in for the usual 2048 x 2048.
UNREAD = mask(2, 2)


def hidden_scores(given, queries, keys, sparse_mode=0, pre_tokens=EVERY_KEY, next_tokens=EVERY_KEY):
    if given is None:
        return torch.tensor(False)
    everything, last = torch.ones(queries, keys, dtype=torch.bool), keys - queries
    return {
        0: lambda: given.bool() | ~everything.tril(next_tokens).triu(-pre_tokens),
        1: given.bool,
        2: lambda: ~everything.tril(),
        3: lambda: ~everything.tril(last),
        4: lambda: ~everything.tril(last + next_tokens).triu(last - pre_tokens),
    }[sparse_mode]()


class Attention:
    """Its parts, with the heads first and in at least float32."""

    def __init__(
        self,
        query,
        key,
        value,
        pse,
        bits,
        hidden,
        *,
        head_num,
        input_layout,
        scale,
        keep_prob=1.0,
        first_bit=0,
        **window,
    ):
        self.dtype, self.layout, self.scale = query.dtype, input_layout, scale
        self.depth = query.shape[-1] // head_num
        wide = torch.promote_types(query.dtype, torch.float32)
        self.leaves = [x.to(wide).requires_grad_() for x in (query, key, value, pse) if x is not None]
        self.shift = torch.zeros(()) if pse is None else self.leaves[3]
        self.key_heads = key.shape[-1] // self.depth if key.ndim == 3 else None
        self.q = self.heads_first(self.leaves[0], head_num)
        self.k, self.v = (self.repeated(self.heads_first(x, self.key_heads)) for x in self.leaves[1:3])
        is_hidden = hidden_scores(hidden, self.q.shape[2], self.k.shape[2], **window)
        self.scores = ((self.q @ self.k.mT + self.shift) * scale).masked_fill(is_hidden, -math.inf)
        # A row whose scores are all hidden is documented to give zeros.
        is_blank = self.scores.isneginf().all(-1, True)
        self.weights = self.scores.masked_fill(is_blank, 0).softmax(-1).masked_fill(is_blank, 0)
        self.factors = torch.tensor(1)
        if keep_prob < 1:
            places = first_bit + torch.arange(self.scores.numel()).reshape(self.scores.shape)
            self.factors = (bits[places // 8] >> places % 8 & 1).to(self.q.dtype) / (keep_prob or math.inf)
        self.out = self.in_layout(self.weights * self.factors @ self.v)

    def heads_first(self, x, heads):
        if x.ndim == 3:
            x = x.unflatten(2, (heads, -1))
        return torch.einsum(f"{self.layout.replace('H', 'ND')}->BNSD", x)

    def in_layout(self, x):
        x = torch.einsum(f"BNSD->{self.layout.replace('H', 'ND')}", x)
        return x.flatten(2) if "H" in self.layout else x

    def repeated(self, x):
        return x.repeat_interleave(self.q.shape[1] // x.shape[1], 1)

    def results(self):
        peak = self.scores.amax(-1, True)
        total = (self.scores - peak.masked_fill(peak.isneginf(), 0)).exp().sum(-1, True)
        # The default type is float32, but for the reference's run in float64.
        peak, total = (x.to(torch.get_default_dtype()).repeat(1, 1, 1, 8) for x in (peak, total))
        return peak.detach(), total.detach(), None, self.out.detach().to(self.dtype)

    def gradients(self, gradient):
        results = torch.autograd.grad(self.out, self.leaves, gradient.to(self.out.dtype))
        return (*(result.to(self.dtype) for result in results), None)[:4]

    def magnification(self):
        """exp magnifies the rounding of a score."""
        terms = self.q.abs() @ self.k.abs().mT + self.shift.abs()
        return 1 + (terms * abs(self.scale)).nan_to_num(0, 0).amax(-1, True).detach()

    def weight_sizes(self):
        """Rounding may lift a score that is huge to its row's peak. A weight may also underflow in float32."""
        magnification = self.magnification()
        lifted = self.scores.detach().log_softmax(-1) + magnification * 2**-20
        is_blank = self.scores.isneginf().all(-1, True)
        return lifted.clamp(max=0).exp().masked_fill(is_blank, 0) * magnification + 1e-37

    def result_sizes(self):
        with torch.no_grad():  # not as a decorator: this file is imported without PyTorch too
            repeated = self.magnification().repeat(1, 1, 1, 8)
            out = self.in_layout(self.weight_sizes() * self.factors @ self.v.abs())
            return repeated, repeated * self.results()[1], None, out

    def gradient_sizes(self, gradient):
        q, k, v = (x.detach().abs() for x in (self.q, self.k, self.v))
        gradient, weights = self.heads_first(gradient.to(q.dtype), q.shape[1]).abs(), self.weight_sizes()
        slopes = gradient @ v.mT * self.factors
        slopes = (slopes + (slopes * self.weights.detach()).sum(-1, True)) * weights * abs(self.scale) + 1e-37
        sizes = slopes @ k, slopes.mT @ q, (weights * self.factors).mT @ gradient
        # This only adds up the heads of a group, and restores the layout.
        sizes = torch.autograd.grad((self.q, self.k, self.v), self.leaves[:3], sizes, retain_graph=True)
        return *sizes, slopes.sum_to_size(self.shift.shape) if self.shift.requires_grad else None


def forward(method):
    return lambda q, k, v, pse, bits, padding, hidden, **settings: method(
        Attention(q, k, v, pse, bits, hidden, **settings)
    )


def backward(method):
    def apply(q, k, v, gradient, pse, bits, padding, hidden, *saved, **settings):
        return method(Attention(q, k, v, pse, bits, hidden, **settings), gradient)

    return apply


def has_terms_out_of_range(attention, gradient):
    """But where the reference has a NaN, so must the operator."""
    pairs = zip(attention.gradient_sizes(gradient), attention.gradients(gradient), strict=True)
    largest = torch.finfo(torch.float32).max
    return tuple(None if size is None else ~(size < largest) & ~result.isnan() for size, result in pairs)


def call(layout="BNSD", heads=4, key_heads=2, queries=5, keys=7, depth=6, value_depth=6, hidden=None, **settings):
    def operand(count, length, depth):
        lengths = {"B": 3, "N": count, "S": length, "D": depth, "H": count * depth}
        return tensor(*(lengths[axis] for axis in layout))

    bits = None
    if "keep_prob" in settings:
        length = math.ceil(3 * heads * queries * keys / 128) * 16
        bits = Input((length,), ["uint8"], lambda rng, shape: rng.integers(0, 256, shape))
    operands = operand(heads, queries, depth), operand(key_heads, keys, depth), operand(key_heads, keys, value_depth)
    named = {"head_num": heads, "input_layout": layout, "scale": 0.11} | settings
    return Sample((*operands, None, bits, None, hidden), named=named)


def in_float32(sample):
    return replace(sample, types=["float32"])


def with_inputs(sample, **changes):
    names = "query", "key", "value", "pse", "drop_mask", "padding_mask", "atten_mask"
    return replace(sample, inputs=tuple((dict(zip(names, sample.inputs, strict=True)) | changes).values()))


def with_gradient(sample):
    query, key, value, *masks = sample.inputs
    depth = value.shape[-1] * query.shape[-1] // key.shape[-1]
    out, statistic = tensor(*query.shape[:-1], depth), tensor(1, 8, dtype="float32")
    return replace(sample, inputs=(query, key, value, out, *masks, statistic, statistic, tensor(0), out))


CALLS = [
    call(),
    call("BSND", value_depth=4, hidden=mask(3, 1, 5, 7, types=MASK_TYPES), keep_prob=0.25),
    in_float32(call("BSH", key_heads=1, value_depth=2, hidden=UNREAD, sparse_mode=2, next_tokens=0)),
    in_float32(call("SBH", key_heads=4, queries=9, hidden=UNREAD, sparse_mode=3)),
    in_float32(call(hidden=UNREAD, sparse_mode=4, pre_tokens=2, next_tokens=1)),
    in_float32(call(hidden=mask(5, 7, share=0.2, types=["uint8"]), pre_tokens=2, next_tokens=1)),
    in_float32(call(hidden=mask(3, 1, 1, 7), sparse_mode=1, next_tokens=0, keep_prob=0.0)),
    with_inputs(call("BSH", hidden=UNREAD, sparse_mode=3), pse=tensor(1, 4, 5, 7)),
    in_float32(with_inputs(call(keep_prob=0.5), pse=tensor(3, 4, 1, 7))),
    # With no mask, the mode has no effect.
    in_float32(call(sparse_mode=2)),
]
LARGE_CALLS = [
    call(heads=2, key_heads=1, queries=70, keys=81, depth=16, value_depth=16, hidden=mask(3, 1, 70, 81)),
    in_float32(call(heads=1, key_heads=1, queries=301, keys=333, hidden=UNREAD, sparse_mode=2, keep_prob=0.5)),
    # Several tiles add to each element of the gradient for `pse`.
    in_float32(with_inputs(call(heads=2, key_heads=1, queries=150, keys=233), pse=tensor(1, 2, 1, 233))),
]
MISTAKES = [
    (with_inputs(call(), pse=tensor(3, 4, 4, 7)), "SHAPE_INVALID", "pse has shape (3, 4, 4, 7)"),
    (with_inputs(call(), padding_mask=tensor(5, 7)), "NOT_SUPPORTED", "padding_mask"),
    (call(prefix=(1, 2, 3)), "NOT_SUPPORTED", "prefix"),
    (call(input_layout="TND"), "ARGUMENT_INVALID", "input_layout"),
    (call(key_heads=3), "SHAPE_INVALID", "4 query heads"),
    (call(head_num=2), "SHAPE_INVALID", "2 query heads"),
    (with_inputs(call(), value=tensor(3, 2, 8, 6)), "SHAPE_INVALID", "lengths that agree"),
    (with_inputs(call(), key=tensor(3, 2, 7, 6, dtype="float16")), "DTYPE_UNSUPPORTED", "key has type float16"),
    (call(hidden=mask(7, 5)), "SHAPE_INVALID", "atten_mask has shape (7, 5)"),
    (call(hidden=UNREAD, sparse_mode=5), "ARGUMENT_INVALID", "sparse_mode is 5"),
    (call(keep_prob=1.5), "ARGUMENT_INVALID", "keep_prob is 1.5"),
    (with_inputs(call(keep_prob=0.5), drop_mask=None), "ARGUMENT_MISSING", "drop_mask is missing"),
    (with_inputs(call(keep_prob=0.5), drop_mask=tensor(52, dtype="uint8")), "SHAPE_INVALID", "at least 53"),
]

CASES = [
    OpInfo(
        "FlashAttentionScore",
        types=FLOATS,
        samples=CALLS,
        large_samples=LARGE_CALLS,
        errors=[Error(*mistake) for mistake in MISTAKES],
        reference=forward(Attention.results),
        tolerance=Tolerance(ulps=16, scale=forward(Attention.result_sizes)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
    OpInfo(
        "FlashAttentionScoreGrad",
        types=FLOATS,
        samples=[with_gradient(sample) for sample in CALLS],
        large_samples=[with_gradient(sample) for sample in LARGE_CALLS],
        errors=[Error(with_gradient(sample), reason, words) for sample, reason, words in MISTAKES],
        reference=backward(Attention.gradients),
        tolerance=Tolerance(ulps=16, scale=backward(Attention.gradient_sizes)),
        skips=[
            ZERO_SUM,
            Skip("a NaN or an overflow may be multiplied by a weight of 0", where=backward(has_terms_out_of_range)),
        ],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
]
