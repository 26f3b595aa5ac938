"""Attention for inference, over padded, packed or paged sequences."""

from dataclasses import replace
from math import prod
from typing import Any

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    FLOAT32,
    FLOATS,
    INDICES,
    MULTIPLIES_PER_OPERATION,
    OPERATIONS_PER_ELEMENT,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Scalar,
    Shape,
    Tile,
    View,
    attribute,
    dtypes,
    for_blas,
    ignored,
    kernel,
    operator,
    output,
    scalar,
    tensor,
    tensor_list,
    unbroadcast,
    unsupported,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.attention_layout import (
    EVERY_KEY,
    MOST_KEYS,
    NO_WINDOW,
    SCORES,
    Heads,
    Sequences,
    Sparsity,
    Window,
    for_all_keys,
    for_all_queries,
    for_each_score,
    head_count,
    packed_ranges,
    padded_ranges,
    require_layout,
)
from npuemu_server.ops.framework.output_masks import wanted_output
from npuemu_server.ops.framework.paged_cache import PagedCache
from npuemu_server.ops.framework.registry import OPERATORS, named, register

# After an underscore comes the result's.
_LAYOUTS = "BNSD", "BSND", "BSH", "TND", "BNSD_BSND", "TND_NTD"
_COMPRESSED_MASK = 2048, 2048
_NO_TENSOR = unsupported(Kind.TENSOR, ANY)


@kernel
def attend(
    out: Array,
    sums: Array | None,
    query: Array,
    key: Array,
    value: Array,
    shift: Array | None,
    mask: Array | None,
    window: Window | None,
    scale: float,
    row: Row,
    tile: Tile,
) -> None:
    """Over (batch, key head, head within its group, query), with rows of keys."""
    if shift is not None:
        # A cache is mostly empty and shifted to minus infinity, and converting that part would be most of the work.
        shift = upcast(unbroadcast(shift, -1))
        is_used = (shift != -np.inf).any(tuple(range(shift.ndim - 1)))
        used = len(is_used) - int(is_used[::-1].argmax())
        key, value, shift = key[..., :used, :], value[..., :used, :], shift[..., :used]
        mask = None if mask is None else mask[..., :used]
    # Even where both query and key repeat, each repeat needs scores of its own for the mask.
    queries = np.broadcast_to(for_blas(query), query.shape)
    scores = queries @ for_blas(key).swapaxes(-1, -2) * scale
    if shift is not None:
        scores = np.add(scores, shift, order="C")
    if mask is not None:
        np.copyto(scores, -np.inf, where=mask != 0)
    if window:
        np.copyto(scores, -np.inf, where=window.hides(tile.ranges[3], tile.ranges[4][: scores.shape[-1]]))
    peak = np.maximum(row.max(scores.max(-1, keepdims=True)), np.finfo(scores.dtype).min)
    weights = np.exp(scores - peak)
    total, mixture = row.combine(np.add, weights.sum(-1, keepdims=True), weights @ for_blas(value))
    out[...] = mixture / np.maximum(total, 1)  # less only if every score was left out
    if sums is not None:
        sums[...] = peak + np.log(total)


def _cache_layout(plan: Planner, key: View, block_table: View, block_size: int) -> str:
    plan.require_rank("block_table", block_table, 2, 2)
    plan.require_rank("key", key, 3, 4)
    plan.at_least("block_size", block_size, 1)
    if key.shape[-2] != block_size or not key.shape[0]:
        allowed = f"some blocks, as (blocks, {block_size}, H) or (blocks, N, {block_size}, D)"
        raise plan.refusal(Reason.SHAPE_INVALID, f"key has shape {key.shape} and block_size is {block_size}", allowed)
    return "BSH" if key.rank == 3 else "BNSD"


def _positions(
    plan: Planner, heads: Heads, lengths: Shape | None, key_lengths: Shape | None, block_table: View | None
) -> tuple[list[range], list[range]]:
    """Where each sequence has its queries, and its keys."""
    if heads.is_packed:
        queries = packed_ranges(plan, "actual_seq_lengths", lengths, heads.queries)
    else:
        lengths = lengths if heads.queries > 1 else None
        queries = padded_ranges(plan, "actual_seq_lengths", lengths, heads.queries, heads.batch)
    name, count = "actual_seq_lengths_kv", len(queries) if heads.is_packed else heads.batch
    if block_table:
        if not key_lengths:
            raise plan.refusal(Reason.ARGUMENT_MISSING, f"{name} is missing", "lengths, since block_table is given")
        return queries, padded_ranges(plan, name, key_lengths, block_table.shape[1] * heads.keys, count)
    if heads.is_packed:
        return queries, packed_ranges(plan, name, key_lengths, heads.keys, count)
    return queries, padded_ranges(plan, name, key_lengths, heads.keys, count)


def _hidden_scores(
    plan: Planner, heads: Heads, scores: Shape, mask: View | None, sparsity: Sparsity
) -> tuple[View | None, Sparsity]:
    plan.require_one_of("sparse_mode", sparsity.mode, 0, 1, 2, 3, 4)
    batch, queries = scores[0], scores[2] if heads.is_packed else heads.queries
    if not mask:
        if sparsity.mode and queries > 1:
            raise plan.refusal(
                Reason.ARGUMENT_MISSING, "atten_mask is missing", f"one, for sparse_mode {sparsity.mode}"
            )
        return None, EVERY_KEY
    if sparsity.mode > 1 and (queries != 1 or mask.shape[-2:] == _COMPRESSED_MASK):
        plan.touches_only(mask)
        return None, sparsity
    if queries == 1:
        sparsity = EVERY_KEY  # one query takes its mask as it is, whatever the mode
        if mask.rank == 2 and mask.shape[0] == batch:
            mask = mask.expand(1, 1)
    if mask.rank == 3 and mask.shape[0] == batch:
        mask = mask.expand(1, 1)
    return heads.grouped(for_each_score(plan, "atten_mask", mask, scores)), sparsity


_TENSORS: dict[str, Any] = {
    "query": tensor("With the axes that `input_layout` names.", FLOATS),
    "key": tensor_list(
        "One tensor, in the same layout. With `block_table` it is a cache: `(blocks, block_size, H)` or "
        "`(blocks, N, block_size, D)`.",
        FLOATS,
    ),
    "value": tensor_list("One tensor, like `key`, though its depth may differ.", FLOATS),
    "pse_shift": tensor(
        "Added to the scaled scores. It broadcasts to `(B, N, S, S of key)`, and its last two axes may be longer.",
        FLOATS,
        optional=True,
    ),
    "atten_mask": tensor(
        "True where a score is left out. Its shape is as for `pse_shift`, or `(B, S, S of key)`, or for one query "
        "`(B, S of key)`.",
        dtypes("bool uint8 int8"),
        optional=True,
    ),
    "actual_seq_lengths": attribute(
        "How many queries each sequence has, or one number for all; it has no effect where `S` is 1. For TND it is "
        "needed, and holds the running totals.",
        Kind.INT_ARRAY,
        optional=True,
    ),
    "actual_seq_lengths_kv": attribute(
        "Likewise, for keys, whatever `S`. With `block_table` it is needed, and never holds running totals.",
        Kind.INT_ARRAY,
        optional=True,
    ),
    "deq_scale1": _NO_TENSOR,
    "quant_scale1": _NO_TENSOR,
    "deq_scale2": _NO_TENSOR,
    "quant_scale2": _NO_TENSOR,
    "quant_offset2": _NO_TENSOR,
    "antiquant_scale": _NO_TENSOR,
    "antiquant_offset": _NO_TENSOR,
    "block_table": tensor(
        "A row for each sequence, of its blocks' numbers in order. One that is used and out of range is a fault.",
        INDICES,
        optional=True,
    ),
    "query_padding_size": _NO_TENSOR,
    "kv_padding_size": _NO_TENSOR,
    "key_antiquant_scale": _NO_TENSOR,
    "key_antiquant_offset": _NO_TENSOR,
    "value_antiquant_scale": _NO_TENSOR,
    "value_antiquant_offset": _NO_TENSOR,
    "key_shared_prefix": _NO_TENSOR,
    "value_shared_prefix": _NO_TENSOR,
    "actual_shared_prefix_len": unsupported(Kind.INT_ARRAY),
}
_SETTINGS_AND_OUTPUTS: dict[str, Any] = {
    "num_heads": attribute("The query's `N`. It may be left out where that is an axis.", Kind.INT, optional=True),
    "scale_value": scalar("Scales the scores.", Kind.FLOAT, default=1.0),
    "pre_tokens": attribute(
        "How many keys before its own a query sees. From 65,535, all.", Kind.INT, default=NO_WINDOW
    ),
    "next_tokens": attribute("Likewise, after its own.", Kind.INT, default=NO_WINDOW),
    "input_layout": attribute(
        "BNSD, BSND, BSH or TND: batch, heads, sequence and depth, where H is the heads and their depth in one axis, "
        "and T all sequences end to end. BNSD_BSND and TND_NTD give `out` the second layout.",
        Kind.STRING,
        default="BNSD",
    ),
    "num_key_value_heads": attribute("The key's `N`, which divides the query's. 0 is the same.", Kind.INT, default=0),
    "sparse_mode": attribute(
        "0 takes the mask and, for several queries, the window; 1 the mask alone. The rest need a mask and read none: "
        "2 is causal from the first key, 3 causal from the last, and 4 the window from the last.",
        Kind.INT,
        default=0,
    ),
    "inner_precise": ignored("it works in at least float32.", Kind.INT, default=0),
    "block_size": attribute("The keys in a block. It counts only with `block_table`.", Kind.INT, default=0),
    "antiquant_mode": unsupported(Kind.INT),
    "softmax_lse_flag": attribute(
        "Whether to write `softmax_lse`, which is otherwise ignored.", Kind.BOOL, default=False
    ),
    "key_antiquant_mode": unsupported(Kind.INT),
    "value_antiquant_mode": unsupported(Kind.INT),
    "out": output("In `query`'s shape, but with `value`'s depth.", like="query"),
    "softmax_lse": output(
        "The log of each row's sum, with shape `(B, N, S, 1)` or `(T, N, 1)`.", dtypes("float32"), optional=True
    ),
}


@operator("FusedInferAttentionScoreV2", **_TENSORS, **_SETTINGS_AND_OUTPUTS)
def fused_infer_attention_score_v2(
    plan: Planner,
    query: View,
    key: list[View],
    value: list[View],
    pse_shift: View | None,
    atten_mask: View | None,
    actual_seq_lengths: Shape | None,
    actual_seq_lengths_kv: Shape | None,
    block_table: View | None,
    num_heads: int | None,
    scale_value: Scalar,
    pre_tokens: int,
    next_tokens: int,
    input_layout: str,
    num_key_value_heads: int,
    sparse_mode: int,
    block_size: int,
    softmax_lse_flag: bool,
) -> None:
    """Computes `softmax(scale_value * query @ key.T + pse_shift) @ value` for each head.

    A row whose scores are all left out gives zeros, and minus infinity in `softmax_lse`. So does one that is beyond its
    sequence's length. With no mask there is no window either, as the interface has it.
    """
    if len(key) > 1 or len(value) > 1:
        raise plan.refusal(Reason.NOT_SUPPORTED, "a second key or value is given, and is not supported", "one of each")
    require_layout(plan, input_layout, _LAYOUTS)
    layout, _, out_layout = input_layout.partition("_")
    count = head_count(plan, "num_heads", num_heads, query, layout)
    cache_layout = _cache_layout(plan, key[0], block_table, block_size) if block_table else None
    heads = Heads(plan, query, key[0], value[0], layout, count, num_key_value_heads or count, cache_layout)
    query_positions, key_positions = _positions(plan, heads, actual_seq_lengths, actual_seq_lengths_kv, block_table)
    sequences = Sequences(heads, query_positions, key_positions)
    shift = pse_shift and heads.grouped(for_each_score(plan, "pse_shift", pse_shift, sequences.scores))
    sparsity = Sparsity(sparse_mode, pre_tokens, next_tokens)
    mask, sparsity = _hidden_scores(plan, heads, sequences.scores, atten_mask, sparsity)

    out = heads.like_query(plan.output("out", heads.result_shape(out_layout)), out_layout)
    sums_layout = "TND" if heads.is_packed else "BNSD"
    sums = wanted_output(plan, "softmax_lse", heads.result_shape(sums_layout, 1), FLOAT32, is_wanted=softmax_lse_flag)
    sums = sums and heads.like_query(sums, sums_layout)
    if sequences.has_idle_queries:
        plan.reads_in_part(query)
        plan.fill(out, 0)
        if sums:
            plan.fill(sums, -np.inf)
    if block_table or sequences.has_idle_keys:
        plan.reads_in_part(key[0])
        plan.reads_in_part(value[0])

    cache = block_table and PagedCache(plan, heads, sequences, block_table, key_positions)
    for segment in sequences.segments:
        queries = segment.of_queries(heads.query)
        keys, values = cache.gathered(segment) if cache else map(segment.of_keys, (heads.key, heads.value))
        work_for_a_score = (keys.shape[4] + values.shape[4]) // MULTIPLIES_PER_OPERATION + 2 * OPERATIONS_PER_ELEMENT
        plan.run(
            attend,
            queries.shape[:4],
            out=for_all_keys(segment.of_queries(out)),
            sums=sums and for_all_keys(segment.of_queries(sums)),
            query=for_all_keys(queries),
            key=for_all_queries(keys),
            value=for_all_queries(values),
            shift=shift and segment.of_scores(shift),
            mask=mask and segment.of_scores(mask),
            window=sparsity.window(segment),
            scale=scale_value,
            row=Rows((len(segment.keys),), totals=2, width=2 + heads.value_depth, longest=MOST_KEYS),
            tile=TILE,
            operations=prod(queries.shape[:4]) * len(segment.keys) * work_for_a_score
            + OPERATIONS_PER_ELEMENT * keys.size,
            temporaries=SCORES,
            element_bytes=max(working_type(view.dtype).itemsize for view in (query, keys, values, shift or query)),
        )


# It has the same plan, since none of its further inputs is used.
_MORE_TENSORS = dict.fromkeys(["query_rope", "key_rope", "key_rope_antiquant_scale"], _NO_TENSOR)
register(
    replace(
        OPERATORS["FusedInferAttentionScoreV2"],
        name="FusedInferAttentionScoreV3",
        python_name="fused_infer_attention_score_v3",
        header="fused_infer_attention_score_v3",
        doc="FusedInferAttentionScoreV2, with the parameters that torch_npu passes.",
        parameters=named(_TENSORS | _MORE_TENSORS | _SETTINGS_AND_OUTPUTS),
    ),
    in_place=None,
    const=(),
)
