"""Rotary embedding, and attention."""

from typing import NamedTuple

import numpy as np

from npuemu_common.errors import quoted
from npuemu_server.ops.framework import (
    ANY,
    FLOATS,
    MULTIPLIES_PER_OPERATION,
    OPERATIONS_PER_ELEMENT,
    OUT_LIKE_SELF,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Scalar,
    Shape,
    Split,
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

_LAYOUTS = {"BNSD": [0, 1, 2, 3], "BSND": [0, 2, 1, 3]}
_NO_WINDOW = 65_535
_NO_LIMIT = 1 << 62
_COMPRESSED_MASK = 2048, 2048
_NO_TENSOR = unsupported(Kind.TENSOR, ANY)
_NO_LENGTHS = unsupported(Kind.INT_ARRAY)

# A kernel's temporaries: it holds up to three arrays of scores at once.
SCORES = [range(5)] * 3
MOST_KEYS = 1 << 16


@kernel
def rotate_pairs(out: Array, x: Array, cos: Array, sin: Array) -> None:
    """The last axis of each holds a pair."""
    values, sines = upcast(x), upcast(sin)
    result = values * upcast(cos)
    result[..., 0] -= values[..., 1] * sines[..., 0]
    result[..., 1] += values[..., 0] * sines[..., 1]
    out[...] = result


@operator(
    "RotaryPositionEmbedding",
    self=tensor("The values, whose last axis is even.", FLOATS),
    cos=tensor("It broadcasts to `self`.", FLOATS),
    sin=tensor("It broadcasts to `self`.", FLOATS),
    mode=attribute("0 pairs the last axis's two halves, and 1 pairs neighbours.", Kind.INT, default=0),
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
)
def rotary_position_embedding(plan: Planner, self: View, cos: View, sin: View, mode: int) -> None:
    """Computes `x * cos + turned * sin`, where each pair `(a, b)` of `x` is turned into `(-b, a)`."""
    if not self.rank or self.shape[-1] % 2:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "an even last length")
    plan.require_one_of("mode", mode, 0, 1)
    cos, sin = plan.require_broadcast("cos", cos, self.shape), plan.require_broadcast("sin", sin, self.shape)
    last, half = self.rank - 1, self.shape[-1] // 2

    def in_pairs(view: View) -> View:
        return view.blocked(last, 0, half, 2) if mode else view.blocked(last, 0, 2, half).moved([last], to_front=False)

    plan.run(rotate_pairs, (*self.shape[:-1], half), *map(in_pairs, (plan.output("out", self.shape), self, cos, sin)))


class Window(NamedTuple):
    """A query sees the keys whose position less its own is within these."""

    lowest: int
    highest: int

    def hides(self, queries: range, keys: range) -> Array:
        """For each pair of these positions."""
        own, others = np.arange(queries.start, queries.stop)[:, None], np.arange(keys.start, keys.stop)
        return (others < own + self.lowest) | (others > own + self.highest)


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
    scores = queries @ for_blas(key[:, :, None]).swapaxes(-1, -2) * scale
    if shift is not None:
        scores = np.add(scores, shift, order="C")
    if mask is not None:
        np.copyto(scores, -np.inf, where=mask != 0)
    if window:
        np.copyto(scores, -np.inf, where=window.hides(tile.ranges[3], tile.ranges[4][: scores.shape[-1]]))
    peak = np.maximum(row.max(scores.max(-1, keepdims=True)), np.finfo(scores.dtype).min)
    weights = np.exp(scores - peak)
    total, mixture = row.combine(np.add, weights.sum(-1, keepdims=True), weights @ for_blas(value[:, :, None]))
    out[...] = mixture / np.maximum(total, 1)  # less only if every score was left out
    if sums is not None:
        sums[...] = peak + np.log(total)


def for_all_keys(view: View) -> Split:
    """For what has a row for each query."""
    return Split(view, (0, 1, 2, 3))


def _for_each_score(plan: Planner, name: str, view: View, scores: Shape) -> View:
    """Its last two axes may be padded beyond the scores'."""
    used = view
    for axis in range(max(view.rank - 2, 0), view.rank):
        used = used.narrow(axis, 0, min(view.shape[axis], scores[axis - view.rank]))
    if used.shape != view.shape:
        plan.touches_only(view, used)
    return plan.require_broadcast(name, used, scores)


def _mask(plan: Planner, mask: View, scores: Shape) -> View:
    batch, _, queries, _ = scores
    if mask.rank == 2 and queries == 1 and mask.shape[0] == batch:
        mask = mask.expand(1, 1)
    if mask.rank == 3 and mask.shape[0] == batch:
        mask = mask.expand(1, 1)
    return _for_each_score(plan, "atten_mask", mask, scores)


def window_of(sparse_mode: int, pre_tokens: int, next_tokens: int, queries: int, keys: int) -> Window | None:
    before, after = (
        _NO_LIMIT if count >= _NO_WINDOW else max(count, -_NO_LIMIT) for count in (pre_tokens, next_tokens)
    )
    match sparse_mode:
        case 0 if queries > 1 and min(before, after) < _NO_LIMIT:
            return Window(-before, after)
        case 2:
            return Window(-_NO_LIMIT, 0)
        case 3:
            return Window(-_NO_LIMIT, keys - queries)
        case 4:
            return Window(keys - queries - before, keys - queries + after)
    return None


@operator(
    "FusedInferAttentionScoreV2",
    query=tensor("Four axes, as `input_layout` orders them.", FLOATS),
    key=tensor_list("One tensor, in the same layout.", FLOATS),
    value=tensor_list("One tensor, of `key`'s shape.", FLOATS),
    pse_shift=tensor(
        "Added to the scaled scores. It broadcasts to `(B, N, S, S of key)`, and its last two axes may be longer.",
        FLOATS,
        optional=True,
    ),
    atten_mask=tensor(
        "True where a score is left out. Its shape is as for `pse_shift`, or `(B, S, S of key)`, or for one query "
        "`(B, S of key)`.",
        dtypes("bool uint8 int8"),
        optional=True,
    ),
    actual_seq_lengths=_NO_LENGTHS,
    actual_seq_lengths_kv=_NO_LENGTHS,
    deq_scale1=_NO_TENSOR,
    quant_scale1=_NO_TENSOR,
    deq_scale2=_NO_TENSOR,
    quant_scale2=_NO_TENSOR,
    quant_offset2=_NO_TENSOR,
    antiquant_scale=_NO_TENSOR,
    antiquant_offset=_NO_TENSOR,
    block_table=_NO_TENSOR,
    query_padding_size=_NO_TENSOR,
    kv_padding_size=_NO_TENSOR,
    key_antiquant_scale=_NO_TENSOR,
    key_antiquant_offset=_NO_TENSOR,
    value_antiquant_scale=_NO_TENSOR,
    value_antiquant_offset=_NO_TENSOR,
    key_shared_prefix=_NO_TENSOR,
    value_shared_prefix=_NO_TENSOR,
    actual_shared_prefix_len=_NO_LENGTHS,
    num_heads=attribute("The query's `N`. If it is left out, any.", Kind.INT, optional=True),
    scale_value=scalar("Scales the scores.", Kind.FLOAT, default=1.0),
    pre_tokens=attribute("How many keys before its own a query sees. From 65,535, all.", Kind.INT, default=_NO_WINDOW),
    next_tokens=attribute("Likewise, after its own.", Kind.INT, default=_NO_WINDOW),
    input_layout=attribute("BNSD or BSND: batch, heads, sequence and depth.", Kind.STRING, default="BNSD"),
    num_key_value_heads=attribute("The key's `N`, which divides the query's. 0 is the same.", Kind.INT, default=0),
    sparse_mode=attribute(
        "0 takes the mask and, for several queries, the window; 1 the mask alone. The rest need a mask and read none: "
        "2 is causal from the first key, 3 causal from the last, and 4 the window from the last.",
        Kind.INT,
        default=0,
    ),
    inner_precise=ignored("it works in at least float32.", Kind.INT, default=0),
    block_size=unsupported(Kind.INT),
    antiquant_mode=unsupported(Kind.INT),
    softmax_lse_flag=attribute("Whether to write `softmax_lse`, which is otherwise ignored.", Kind.BOOL, default=False),
    key_antiquant_mode=unsupported(Kind.INT),
    value_antiquant_mode=unsupported(Kind.INT),
    out=output("In `query`'s shape.", like="query"),
    softmax_lse=output("The log of each row's sum, with shape `(B, N, S, 1)`.", dtypes("float32"), optional=True),
)
def fused_infer_attention_score_v2(
    plan: Planner,
    query: View,
    key: list[View],
    value: list[View],
    pse_shift: View | None,
    atten_mask: View | None,
    num_heads: int | None,
    scale_value: Scalar,
    pre_tokens: int,
    next_tokens: int,
    input_layout: str,
    num_key_value_heads: int,
    sparse_mode: int,
    softmax_lse_flag: bool,
) -> None:
    """Computes `softmax(scale_value * query @ key.T + pse_shift) @ value` for each head.

    A row whose scores are all left out gives zeros. With no mask there is no window either, as the interface has it.
    """
    if len(key) > 1 or len(value) > 1:
        raise plan.refusal(Reason.NOT_SUPPORTED, "a second key or value is given, and is not supported", "one of each")
    order = _LAYOUTS.get(input_layout)
    if order is None:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"input_layout is {quoted(input_layout)}", "BNSD or BSND")
    plan.require_rank("query", query, 4, 4)
    plan.require_rank("key[0]", key[0], 4, 4)
    plan.require_like("value[0]", value[0], key[0].shape)
    batch, heads, queries, depth = query.permute(order).shape
    key_batch, key_heads, keys, key_depth = key[0].permute(order).shape
    expected = heads if num_heads is None else num_heads, num_key_value_heads or heads
    has_heads = (heads, key_heads) == expected and key_heads and heads % key_heads == 0
    if not (has_heads and keys and (key_batch, key_depth) == (batch, depth)):
        came = f"query has shape {query.shape} and key has shape {key[0].shape}"
        allowed = f"{expected} heads, of which the second divides the first, some keys, and the same B and D"
        raise plan.refusal(Reason.SHAPE_INVALID, came, allowed)

    plan.require_one_of("sparse_mode", sparse_mode, 0, 1, 2, 3, 4)
    if sparse_mode and not atten_mask and queries > 1:
        raise plan.refusal(Reason.ARGUMENT_MISSING, "atten_mask is missing", f"one, for sparse_mode {sparse_mode}")
    if queries == 1 and not (atten_mask and atten_mask.shape[-2:] == _COMPRESSED_MASK):
        sparse_mode = 0  # one query takes its mask as it is, whatever the mode
    window = window_of(sparse_mode, pre_tokens, next_tokens, queries, keys) if atten_mask else None
    if atten_mask and sparse_mode > 1:
        plan.touches_only(atten_mask)
        atten_mask = None

    if softmax_lse_flag and not plan.wants("softmax_lse"):
        raise plan.refusal(Reason.ARGUMENT_MISSING, "softmax_lse is missing", "a tensor, since softmax_lse_flag is set")
    if not softmax_lse_flag:
        plan.leave_out("softmax_lse")

    def grouped(view: View) -> View:
        return view.blocked(1, 0, key_heads, heads // key_heads)

    scores = batch, heads, queries, keys
    plan.run(
        attend,
        (batch, key_heads, heads // key_heads, queries),
        out=for_all_keys(grouped(plan.output("out", query.shape).permute(order))),
        sums=for_all_keys(grouped(plan.output("softmax_lse", (*scores[:3], 1)))) if softmax_lse_flag else None,
        query=for_all_keys(grouped(query.permute(order))),
        key=Split(key[0].permute(order), (0, 1, None, None, 2)),
        value=Split(value[0].permute(order), (0, 1, None, None, 2)),
        shift=pse_shift and grouped(_for_each_score(plan, "pse_shift", pse_shift, scores)),
        mask=atten_mask and grouped(_mask(plan, atten_mask, scores)),
        window=window,
        scale=scale_value,
        row=Rows((keys,), totals=2, width=2 + depth, longest=MOST_KEYS),
        tile=TILE,
        operations=batch * heads * queries * keys * (2 * depth // MULTIPLIES_PER_OPERATION + 2 * OPERATIONS_PER_ELEMENT)
        + OPERATIONS_PER_ELEMENT * key[0].size,
        temporaries=SCORES,
        element_bytes=max(working_type(view.dtype).itemsize for view in (query, *key, *value, pse_shift or query)),
    )
