"""Attention for inference, over padded, packed or paged sequences."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, Input, OpInfo, Sample, Skip, Tolerance, literal, mask, tensor
from harness.pytorch import torch

MASK_TYPES = ["bool", "uint8", "int8"]
EVERY_KEY = 65_535
UNSUPPORTED = [
    *("deq_scale1", "quant_scale1", "deq_scale2", "quant_scale2", "quant_offset2", "antiquant_scale"),
    *("antiquant_offset", "query_padding_size", "kv_padding_size", "key_antiquant_scale"),
    *("key_antiquant_offset", "value_antiquant_scale", "value_antiquant_offset", "key_shared_prefix"),
    "value_shared_prefix",
]
ROPES = ["query_rope", "key_rope", "key_rope_antiquant_scale"]


def attention_call(
    layout, heads, key_heads, length, context, depth=8, shift=None, left_out=None, gives_lse=True, **more
):
    def operand(count, rows):
        lengths = {"B": 2, "N": count, "S": rows, "T": rows, "D": depth, "H": count * depth}
        return tensor(*(lengths[axis] for axis in layout.partition("_")[0]))

    key = operand(key_heads, context)
    named = {
        "num_heads": heads,
        "scale_value": 0.11,
        "input_layout": layout,
        "num_key_value_heads": key_heads,
        "softmax_lse_flag": gives_lse,
    }
    return Sample((operand(heads, length), [key], [key], shift, left_out), named=named | more)


def with_keys(call, key, value):
    query, _, _, *others = call.inputs
    return replace(call, inputs=(query, [key], [value], *others))


def paged_call(layout, length, cache, rows, key_lengths, **more):
    table = Input(np.shape(rows), ["int32", "int64"], lambda *_: rows, may_repeat=False)
    named = {"block_table": table, "block_size": cache.shape[-2], "actual_seq_lengths_kv": key_lengths}
    return with_keys(attention_call(layout, 4, 2, length, 0, **named | more), cache, cache)


def in_float32(call):
    return replace(call, types=["float32"])


def masked_call(length, context, left_out, heads=2, **more):
    """By default it has as many heads as batches, so that a mask's shape alone cannot tell them apart."""
    return in_float32(attention_call("BNSD", heads, 1, length, context, left_out=left_out, **more))


def padded_with_nan(rows, columns):
    def pad(values, _):
        values[..., rows:, :] = values[..., columns:] = math.nan
        return values

    return pad


def left_out_scores(given, queries, keys, sparse_mode=0, pre_tokens=EVERY_KEY, next_tokens=EVERY_KEY, **_):
    if given is None:
        return torch.tensor(False)
    everything, last = torch.ones(queries, keys, dtype=torch.bool), keys - queries
    return {
        0: lambda: given[..., :queries, :keys].bool() | ~everything.tril(next_tokens).triu(-pre_tokens),
        1: lambda: given[..., :queries, :keys].bool(),
        2: lambda: ~everything.tril(),
        3: lambda: ~everything.tril(last),
        4: lambda: ~everything.tril(last + next_tokens).triu(last - pre_tokens),
    }[sparse_mode]()


def mostly_empty_cache(values, _):
    return np.where(np.arange(values.shape[-1]) > 40, -math.inf, values)


class Attention:
    """One sequence's parts, with the heads first and in at least float32."""

    def __init__(self, query, key, value, shift, left_out, *, scale_value, **window):
        wide = torch.promote_types(query.dtype, torch.float32)
        self.q, k, v = (x.to(wide) for x in (query, key, value))
        self.k, self.v = (x.repeat_interleave(len(query) // len(x), 0) for x in (k, v))
        self.scale, self.products = scale_value, self.q @ self.k.mT
        _, queries, keys = self.products.shape
        self.shift = torch.zeros(()) if shift is None else shift[..., :queries, :keys].to(wide)
        self.is_left_out = left_out_scores(left_out, queries, keys, **window)
        self.scores = (self.products * scale_value + self.shift).masked_fill(self.is_left_out, -math.inf)
        # A row whose scores are all left out is documented to give zeros.
        self.weights = self.scores.softmax(-1).masked_fill(self.scores.isneginf().all(-1, True), 0)

    def results(self):
        return self.weights @ self.v, self.scores.logsumexp(-1, True)

    def term_sizes(self):
        """exp magnifies the rounding of a score."""
        terms = (1 + self.q.abs() @ self.k.abs().mT * abs(self.scale) + self.shift.abs()).nan_to_num(0, 0)
        typical = (self.weights * terms).sum(-1, True)
        return (self.weights * (terms + typical)) @ self.v.abs(), typical

    def has_infinite_score(self):
        rows = (self.products.isposinf() | self.scores.isposinf()).any(-1, True)
        return rows, rows

    def leaves_out_what_is_not_finite(self):
        is_unused = (self.is_left_out | self.shift.isneginf()).expand_as(self.scores)
        rows = (is_unused & ~self.products.isfinite()).any(-1, True)
        return rows | (is_unused.float() @ (~self.v.isfinite()).float() > 0), rows


def as_bnsd(x, layout, heads):
    if "T" in layout:
        return x.transpose(0, 1)[None]
    x = x.unflatten(2, (heads, -1)) if layout == "BSH" else x
    return x if layout == "BNSD" else x.transpose(1, 2)


def in_layout(x, layout):
    if "T" in layout:
        return x[0] if layout == "NTD" else x[0].transpose(0, 1)
    return x if layout == "BNSD" else x.transpose(1, 2).flatten(2 if layout == "BSH" else 3)


def places(lengths, batch, *, is_packed):
    """For each sequence, its index in the axes BNSD."""
    if is_packed:
        return [(0, slice(None), slice(start, end)) for start, end in pairwise([0, *lengths])]
    lengths = lengths or [None]
    return [(i, slice(None), slice(lengths[i % len(lengths)])) for i in range(batch)]


def of_sequence(x, number):
    return x if x is None or x.ndim < 4 else x[number % len(x)]


def of_attention(method, idle=(0, 0), dtype=None):
    """`idle` has the two results for a query that is in no sequence."""

    def apply(query, key, value, shift, left_out, *, input_layout, num_heads, num_key_value_heads, **more):
        layout, _, out_layout = input_layout.partition("_")
        q, table, is_packed = as_bnsd(query, layout, num_heads), more.get("block_table"), layout == "TND"
        key_layout = layout if table is None else "BSH" if key[0].ndim == 3 else "BNSD"
        k, v = (as_bnsd(x[0], key_layout, num_key_value_heads) for x in (key, value))
        if table is not None:
            k, v = (x[table.clamp(0, len(x) - 1)].transpose(1, 2).flatten(2, 3) for x in (k, v))
        if q.shape[2] == 1:
            more |= {"sparse_mode": 1, "actual_seq_lengths": None}
            left_out = left_out[:, None] if left_out is not None and left_out.ndim == 2 else left_out
        if left_out is not None and left_out.ndim == 3:
            left_out = left_out[:, None]
        query_places = places(more.get("actual_seq_lengths"), len(q), is_packed=is_packed)
        key_places = places(more.get("actual_seq_lengths_kv"), len(k), is_packed=is_packed and table is None)

        # The default type is float32, but for the reference's run in float64.
        out = torch.full((*q.shape[:3], v.shape[3]), idle[0], dtype=dtype or query.dtype)
        lse = torch.full((*q.shape[:3], 1), idle[1], dtype=dtype or torch.get_default_dtype())
        for number, (own, theirs) in enumerate(zip(query_places, key_places, strict=True)):
            masks = of_sequence(shift, number), of_sequence(left_out, number)
            out[own], lse[own] = method(Attention(q[own], k[theirs], v[theirs], *masks, **more))
        lse = in_layout(lse, "TND") if is_packed else lse
        return in_layout(out, out_layout or layout), lse if more["softmax_lse_flag"] else None

    return apply


def refused(reason, words="", shape=(1, 1, 2, 4), **named):
    x = tensor(*shape)
    return Error(Sample((x, [x], [x]), named=named), reason, words)


FIRST_CALL = attention_call("BNSD", 3, 3, 5, 11, shift=tensor(1, 3, 5, 11), left_out=mask(5, 11, types=MASK_TYPES))
CACHE = tensor(6, 3, 16)
# What follows a sequence's last block is never looked at.
TABLE = [[4, 1, 5], [2, -1, 99]]
PAGED_DECODING = paged_call("BSH", 1, CACHE, TABLE, (8, 3))
# Modes 2 to 4 read no mask, so a small one stands in for the usual 2048 x 2048.
CAUSAL = {"left_out": mask(2, 2), "sparse_mode": 3}


def with_lengths(layout, length, context, queries, keys, **more):
    named = {"actual_seq_lengths": queries, "actual_seq_lengths_kv": keys}
    return in_float32(attention_call(layout, 4, 2, length, context, **named | more))


FOR_BOTH = {
    "reference": of_attention(Attention.results, idle=(0, -math.inf)),
    "tolerance": Tolerance(ulps=4, scale=of_attention(Attention.term_sizes)),
    "skips": [
        ZERO_SUM,
        Skip(
            "softmax has no value there, and scaling before or after the product decides whether it overflows",
            where=of_attention(Attention.has_infinite_score, dtype=bool),
        ),
        Skip(
            "what is left out may be passed over, or multiplied by 0",
            where=of_attention(Attention.leaves_out_what_is_not_finite, dtype=bool),
        ),
    ],
    "mixes_types": True,
    "refuses_rank_0": "SHAPE_INVALID",
    # The heads that are given no longer fit.
    "refuses_empty": {1: "SHAPE_INVALID"},
}

CASES = [
    OpInfo(
        "FusedInferAttentionScoreV2",
        types=FLOATS,
        samples=[
            FIRST_CALL,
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
            PAGED_DECODING,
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
            refused("NOT_SUPPORTED", actual_shared_prefix_len=(2,)),
            *(refused("ARGUMENT_MISSING", "atten_mask is missing", sparse_mode=mode) for mode in (1, 2, 3, 4)),
            refused("ARGUMENT_INVALID", "sparse_mode is 5", sparse_mode=5),
            Error(masked_call(5, 11, mask(5, 10)), "SHAPE_INVALID", "atten_mask has shape"),
            Error(masked_call(5, 11, None, shift=tensor(4, 11)), "SHAPE_INVALID", "pse_shift has shape"),
        ],
        **FOR_BOTH,
    ),
    OpInfo(
        "FusedInferAttentionScoreV3",
        types=FLOATS,
        samples=[
            FIRST_CALL,
            PAGED_DECODING,
            in_float32(paged_call("TND", 6, tensor(6, 2, 3, 8), TABLE, (7, 2), actual_seq_lengths=(4, 5), **CAUSAL)),
            in_float32(paged_call("BNSD", 2, CACHE, [[3, 3], [0, 5]], (4,), left_out=mask(2, 1, 2, 6))),
            with_lengths("BSND", 5, 9, (5, 1), (6, 9, 99), **CAUSAL),
            with_lengths("BNSD_BSND", 5, 9, (3,), (0, 7), shift=tensor(2, 4, 5, 9), left_out=mask(2, 5, 9)),
            with_lengths("BSH", 1, 9, (0, 7), (4,), left_out=mask(2, 9)),
            with_lengths("TND_NTD", 9, 12, (1, 1, 6, 9), (3, 5, 12, 12), left_out=mask(5, 7), next_tokens=1),
            with_keys(with_lengths("TND", 7, 9, (3, 7), (4, 9), **CAUSAL), tensor(9, 2, 8), tensor(9, 2, 3)),
        ],
        large_samples=[
            with_lengths("TND", 300, 420, (40, 300), (120, 420), **CAUSAL),
            in_float32(paged_call("BSH", 1, tensor(5, 2000, 32), [[4, 0, 3], [1, 2, 9]], (5001, 2001), depth=16)),
        ],
        edges=[
            {
                "query": tensor(batch, 1, 4 * depth),
                "key": [tensor(2, block_size, 4 * depth)],
                "value": [tensor(2, block_size, 4 * depth)],
                "actual_seq_lengths_kv": (blocks * block_size,),
                "block_table": tensor(batch, blocks, dtype="int32"),
                "num_heads": 4,
                "input_layout": "BSH",
                "block_size": block_size,
            }
            for batch, blocks, block_size, depth in [(1, 1 << 22, 1, 1), (1 << 20, 2, 1, 1), (1, 2, 1 << 15, 64)]
        ],
        errors=[
            *(refused("NOT_SUPPORTED", name, **{name: tensor(1)}) for name in (*UNSUPPORTED, *ROPES)),
            refused("ARGUMENT_INVALID", "input_layout is 'SBH'", input_layout="SBH"),
            refused("ARGUMENT_MISSING", "num_heads is missing", shape=(1, 2, 4), input_layout="BSH"),
            refused("ARGUMENT_MISSING", "actual_seq_lengths is missing", shape=(1, 2, 4), input_layout="TND"),
            refused("ARGUMENT_INVALID", "actual_seq_lengths[0] is 3; allowed: 0 to 2", actual_seq_lengths=(3,)),
            refused("ARGUMENT_INVALID", "has 2 entries", shape=(3, 1, 2, 4), actual_seq_lengths_kv=(1, 1)),
            Error(with_lengths("TND", 7, 9, (3, 2), (4, 9)), "ARGUMENT_INVALID", "actual_seq_lengths[1] is 2"),
            Error(with_lengths("TND", 7, 9, (3, 7), (9,)), "ARGUMENT_INVALID", "actual_seq_lengths_kv has 1 entries"),
            Error(paged_call("BSH", 1, CACHE, TABLE, (8, 4)), "INDEX_OUT_OF_RANGE", "block_table[1, 1] is -1"),
            Error(paged_call("BSH", 1, CACHE, [[0], [6]], (1,)), "INDEX_OUT_OF_RANGE", "[1, 0] is 6; allowed: 0 to 5"),
            Error(paged_call("BSH", 1, CACHE, TABLE, (10, 1)), "ARGUMENT_INVALID", "actual_seq_lengths_kv[0] is 10"),
            Error(paged_call("BSH", 1, CACHE, TABLE, None), "ARGUMENT_MISSING", "actual_seq_lengths_kv is missing"),
            Error(paged_call("BSH", 1, CACHE, TABLE, (1,), block_size=4), "SHAPE_INVALID", "block_size is 4"),
            Error(paged_call("BSH", 1, CACHE, TABLE[:1], (1,)), "SHAPE_INVALID", "block_table has shape (1, 3)"),
        ],
        **FOR_BOTH,
    ),
]
