"""Rotary embedding, and attention."""

import math

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Sample, Skip, Tolerance, literal, mask, tensor
from harness.pytorch import torch

MASK_TYPES = ["bool", "uint8", "int8"]
UNSUPPORTED = [
    *("deq_scale1", "quant_scale1", "deq_scale2", "quant_scale2", "quant_offset2", "antiquant_scale"),
    *("antiquant_offset", "block_table", "query_padding_size", "kv_padding_size", "key_antiquant_scale"),
    *("key_antiquant_offset", "value_antiquant_scale", "value_antiquant_offset", "key_shared_prefix"),
    "value_shared_prefix",
]


def turned(x, mode):
    if mode:
        return torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
    first, second = x.tensor_split(2, -1)
    return torch.cat([-second, first], -1)


def rotate(x, cos, sin, mode=0):
    return (x * cos + turned(x, mode) * sin).to(x.dtype)


def attention_call(layout, heads, key_heads, length, context, depth=8, shift=None, left_out=None, gives_lse=True):
    def operand(count, rows):
        return tensor(2, count, rows, depth) if layout == "BNSD" else tensor(2, rows, count, depth)

    key = operand(key_heads, context)
    named = {
        "num_heads": heads,
        "scale_value": 0.11,
        "input_layout": layout,
        "num_key_value_heads": key_heads,
        "softmax_lse_flag": gives_lse,
    }
    return Sample((operand(heads, length), [key], [key], shift, left_out), named=named)


def mostly_empty_cache(values, _):
    return np.where(np.arange(values.shape[-1]) > 40, -math.inf, values)


class Attention:
    """Its parts, with the heads first and in at least float32."""

    def __init__(self, query, key, value, shift, left_out, *, scale_value, input_layout, softmax_lse_flag, **_):
        self._dtype, self._layout, self._gives_lse = query.dtype, input_layout, softmax_lse_flag
        wide = torch.promote_types(query.dtype, torch.float32)
        self.q, k, v = (self._swapped(x).to(wide) for x in (query, key[0], value[0]))
        self.k, self.v = (x.repeat_interleave(self.q.shape[1] // x.shape[1], 1) for x in (k, v))
        self.scale, self.products = scale_value, self.q @ self.k.mT
        self.shift = torch.zeros(()) if shift is None else shift.to(wide)
        self.is_left_out = torch.tensor(False) if left_out is None else left_out.bool()
        self.scores = (self.products * scale_value + self.shift).masked_fill(self.is_left_out, -math.inf)
        # A row whose scores are all left out is documented to give zeros.
        self.weights = self.scores.softmax(-1).masked_fill(self.scores.isneginf().all(-1, True), 0)

    def results(self):
        # The default type is float32, but for the reference's run in float64.
        lse = self.scores.logsumexp(-1, True).to(torch.get_default_dtype())
        return self._outputs((self.weights @ self.v).to(self._dtype), lse)

    def term_sizes(self):
        """exp magnifies the rounding of a score."""
        terms = (1 + self.q.abs() @ self.k.abs().mT * abs(self.scale) + self.shift.abs()).nan_to_num(0, 0)
        typical = (self.weights * terms).sum(-1, True)
        return self._outputs((self.weights * (terms + typical)) @ self.v.abs(), typical)

    def has_infinite_score(self):
        rows = (self.products.isposinf() | self.scores.isposinf()).any(-1, True)
        return self._outputs(rows, rows)

    def leaves_out_what_is_not_finite(self):
        is_unused = (self.is_left_out | self.shift.isneginf()).expand_as(self.scores)
        rows = (is_unused & ~self.products.isfinite()).any(-1, True)
        return self._outputs(rows | (is_unused.float() @ (~self.v.isfinite()).float() > 0), rows)

    def _outputs(self, out, lse):
        return self._swapped(out), lse if self._gives_lse else None

    def _swapped(self, x):
        return x if self._layout == "BNSD" else x.transpose(1, 2)


def of_attention(method):
    return lambda *inputs, **named: method(Attention(*inputs, **named))


def unsupported(**named):
    x = tensor(1, 1, 2, 4)
    return Error(Sample((x, [x], [x]), named=named), "NOT_SUPPORTED")


CASES = [
    OpInfo(
        "RotaryPositionEmbedding",
        types=FLOATS,
        samples=[(tensor(5, 3, 64), tensor(5, 1, 64), tensor(5, 1, 64), 1), (tensor(2, 3, 6), tensor(6), tensor(3, 6))],
        large_samples=[
            (tensor(601, 3, 64), tensor(601, 1, 64), tensor(601, 1, 64), 1),
            (tensor(601, 8, 128), tensor(601, 1, 128), tensor(601, 1, 128), 0),
        ],
        errors=[
            Error((tensor(3), tensor(3), tensor(3)), "SHAPE_INVALID", "even"),
            Error((tensor(4), tensor(4), tensor(4), 2), "ARGUMENT_INVALID", "mode is 2"),
        ],
        reference=rotate,
        tolerance=Tolerance(ulps=2, scale=lambda x, cos, *_: x * cos),
        mixes_types=True,
        allows_aliasing=True,
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "FusedInferAttentionScoreV2",
        types=FLOATS,
        samples=[
            attention_call("BNSD", 3, 3, 5, 11, shift=tensor(1, 3, 5, 11), left_out=mask(5, 11, types=MASK_TYPES)),
            attention_call("BSND", 6, 2, 35, 50, shift=tensor(1, 6, 35, 50, then=mostly_empty_cache)),
            attention_call("BNSD", 4, 1, 1, 20, gives_lse=False),
            attention_call("BNSD", 1, 1, 2, 3, left_out=literal([[1, 1, 1], [0, 1, 0]], "bool")),
        ],
        large_samples=[
            attention_call("BSND", 6, 2, 70, 50, shift=tensor(1, 6, 70, 50, then=mostly_empty_cache)),
            attention_call("BNSD", 4, 2, 130, 200, depth=32, left_out=mask(130, 200)),
        ],
        errors=[
            *(unsupported(**{name: tensor(1)}) for name in UNSUPPORTED),
            unsupported(actual_seq_lengths=(2,)),
            unsupported(pre_tokens=5),
            unsupported(sparse_mode=1),
        ],
        reference=of_attention(Attention.results),
        tolerance=Tolerance(ulps=4, scale=of_attention(Attention.term_sizes)),
        skips=[
            ZERO_SUM,
            Skip(
                "softmax has no value there, and scaling before or after the product decides whether it overflows",
                where=of_attention(Attention.has_infinite_score),
            ),
            Skip(
                "what is left out may be passed over, or multiplied by 0",
                where=of_attention(Attention.leaves_out_what_is_not_finite),
            ),
        ],
        mixes_types=True,
        refuses_rank_0="SHAPE_INVALID",
        # The heads that are given no longer fit.
        refuses_empty={1: "SHAPE_INVALID"},
    ),
]
