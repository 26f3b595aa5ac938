"""Rotary embedding, and attention."""

import math
from dataclasses import replace

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Sample, Skip, Tolerance, literal, mask, tensor
from harness.pytorch import torch

MASK_TYPES = ["bool", "uint8", "int8"]
EVERY_KEY = 65_535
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


def attention_call(
    layout, heads, key_heads, length, context, depth=8, shift=None, left_out=None, gives_lse=True, **more
):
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
    return Sample((operand(heads, length), [key], [key], shift, left_out), named=named | more)


def masked_call(length, context, left_out, heads=2, **more):
    """By default it has as many heads as batches, so that a mask's shape alone cannot tell them apart."""
    call = attention_call("BNSD", heads, 1, length, context, left_out=left_out, **more)
    return replace(call, types=["float32"])


def padded_with_nan(rows, columns):
    def pad(values, _):
        values[..., rows:, :] = values[..., columns:] = math.nan
        return values

    return pad


def left_out_scores(given, shape, sparse_mode=0, pre_tokens=EVERY_KEY, next_tokens=EVERY_KEY, **_):
    if given is None:
        return torch.tensor(False)
    batch, _, queries, keys = shape
    everything = torch.ones(queries, keys, dtype=torch.bool)
    if queries > 1 and sparse_mode > 1:
        own = 0 if sparse_mode == 2 else keys - queries
        if sparse_mode == 4:
            return ~everything.tril(own + next_tokens).triu(own - pre_tokens)
        return ~everything.tril(own)
    if given.ndim == 2 and queries == 1:
        given = given[:, None]
    if given.ndim == 3 and len(given) == batch:
        given = given[:, None]
    is_masked = given[..., :queries, :keys].bool()
    if queries > 1 and sparse_mode == 0:
        return is_masked | ~everything.tril(next_tokens).triu(-pre_tokens)
    return is_masked


def mostly_empty_cache(values, _):
    return np.where(np.arange(values.shape[-1]) > 40, -math.inf, values)


class Attention:
    """Its parts, with the heads first and in at least float32."""

    def __init__(self, query, key, value, shift, left_out, *, scale_value, input_layout, softmax_lse_flag, **more):
        self._dtype, self._layout, self._gives_lse = query.dtype, input_layout, softmax_lse_flag
        wide = torch.promote_types(query.dtype, torch.float32)
        self.q, k, v = (self._swapped(x).to(wide) for x in (query, key[0], value[0]))
        self.k, self.v = (x.repeat_interleave(self.q.shape[1] // x.shape[1], 1) for x in (k, v))
        self.scale, self.products = scale_value, self.q @ self.k.mT
        self.shift = torch.zeros(()) if shift is None else shift[..., : self.q.shape[2], : self.k.shape[2]].to(wide)
        self.is_left_out = left_out_scores(left_out, self.products.shape, **more)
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


def refused(reason, words="", **named):
    x = tensor(1, 1, 2, 4)
    return Error(Sample((x, [x], [x]), named=named), reason, words)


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
            # A mask for each batch.
            masked_call(1, 11, mask(2, 11)),
            masked_call(1, 11, mask(2, 1, 11)),
            masked_call(5, 11, mask(2, 5, 11)),
            masked_call(5, 11, mask(2, 5, 11), heads=3),
            # Padding.
            masked_call(5, 11, mask(2, 1, 8, 16), shift=tensor(1, 2, 7, 13, then=padded_with_nan(5, 11))),
            masked_call(1, 11, mask(2, 16), shift=tensor(2, 2, 1, 16, then=padded_with_nan(1, 11))),
            # Windows, which need a mask and several queries.
            masked_call(7, 11, mask(7, 11, share=0.2), pre_tokens=2, next_tokens=1),
            masked_call(7, 11, mask(7, 11, share=0.2), next_tokens=-2),
            masked_call(7, 11, mask(7, 11, share=0.2), pre_tokens=-1),
            masked_call(7, 11, None, pre_tokens=2, next_tokens=1),
            *(masked_call(1, 11, mask(2, 11), sparse_mode=mode, pre_tokens=2, next_tokens=1) for mode in (0, 2)),
            *(masked_call(7, 11, mask(7, 11), sparse_mode=mode, pre_tokens=2, next_tokens=1) for mode in (1, 2, 3, 4)),
            masked_call(7, 4, mask(7, 4), sparse_mode=3),
        ],
        large_samples=[
            attention_call("BSND", 6, 2, 70, 50, shift=tensor(1, 6, 70, 50, then=mostly_empty_cache)),
            attention_call("BNSD", 4, 2, 130, 200, depth=32, left_out=mask(130, 200)),
            # Its queries are cut into tiles, and each must know where it is.
            masked_call(300, 400, mask(1, 1), heads=1, sparse_mode=4, pre_tokens=90, next_tokens=7),
            # Its scores fill the compiled kernel's room, and the last key is packed by itself.
            attention_call("BNSD", 1, 1, 12, 10_753, shift=tensor(1, 1, 12, 10_753), left_out=mask(12, 10_753)),
        ],
        errors=[
            *(refused("NOT_SUPPORTED", **{name: tensor(1)}) for name in UNSUPPORTED),
            refused("NOT_SUPPORTED", actual_seq_lengths=(2,)),
            *(refused("ARGUMENT_MISSING", "atten_mask is missing", sparse_mode=mode) for mode in (1, 2, 3, 4)),
            refused("ARGUMENT_INVALID", "sparse_mode is 5", sparse_mode=5),
            Error(masked_call(5, 11, mask(5, 10)), "SHAPE_INVALID", "atten_mask has shape"),
            Error(masked_call(5, 11, None, shift=tensor(4, 11)), "SHAPE_INVALID", "pse_shift has shape"),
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
