"""Attention with dropout, and its gradients.

The kernels' arrays have the axes (batch, key head, head within its group, position, depth), or for scores the query's
position and then the key's. Keys and values have one head in each group.
"""

from math import prod
from typing import Any, NamedTuple

import numpy as np

from npuemu_common.errors import quoted
from npuemu_server.ops.catalog.attention import MOST_KEYS, SCORES, Window, for_all_keys, window_of
from npuemu_server.ops.framework import (
    ANY,
    FLOATS,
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
    Split,
    Tile,
    View,
    attribute,
    ceil_div,
    dtypes,
    for_blas,
    ignored,
    kernel,
    operator,
    output,
    scalar,
    tensor,
    unsupported,
    working_type,
)

# For each layout, its axes in the order of batch, heads, sequence and depth. H counts as two axes: heads and depth.
_LAYOUTS = {"BNSD": [0, 1, 2, 3], "BSND": [0, 2, 1, 3], "BSH": [0, 2, 1, 3], "SBH": [1, 2, 0, 3]}
_EVERY_KEY = (1 << 31) - 1
# The interface has each row's statistics this many times over.
_REPEATS = 8


class _Rules(NamedTuple):
    """What a plan settles for all of its kernels."""

    window: Window | None
    # What dropout multiplies the weights that it keeps by.
    boost: float


def _product(left: Array, right: Array) -> Array:
    """Even where both repeat, each repeat gets elements of its own, to be changed in place."""
    product: Array = np.broadcast_to(for_blas(left), left.shape) @ for_blas(right)
    return product


def _over_queries(weights: Array, vectors: Array) -> Array:
    """For each key, the weighted sum of a vector for each query of its whole group."""
    left, right = (x.reshape(*x.shape[:2], 1, x.shape[2] * x.shape[3], x.shape[4]) for x in (weights, vectors))
    return _product(left.mT, right)


def _scores(
    query: Array, key: Array, hidden: Array | None, window: Window | None, scale: float, rows: range, columns: range
) -> Array:
    scores = _product(query, key.mT)
    scores *= scale
    if hidden is not None:
        np.copyto(scores, -np.inf, where=hidden != 0)
    if window:
        np.copyto(scores, -np.inf, where=window.hides(rows, columns))
    return scores


def _to_powers(scores: Array, peak: Array) -> Array:
    """In place. A row that is all hidden gives zeros."""
    scores -= np.maximum(peak, np.finfo(scores.dtype).min)
    np.exp(scores, out=scores)
    return scores


def _divisor(total: Array) -> Array:
    """A total is less than 1 only if its row is all hidden."""
    return np.maximum(total, 1)


def _drop(values: Array, kept: Array | None, boost: float) -> Array:
    """In place."""
    if kept is not None:
        values *= kept
        values *= boost
    return values


@kernel
def unpack_bits(bits: Array, packed: Array) -> None:
    bits[...] = np.unpackbits(packed, bitorder="little").reshape(bits.shape)


@kernel
def attend_with_dropout(
    out: Array,
    peaks: Array,
    totals: Array,
    query: Array,
    key: Array,
    value: Array,
    hidden: Array | None,
    kept: Array | None,
    rules: _Rules,
    scale: float,
    row: Row,
    tile: Tile,
) -> None:
    """Over (batch, key head, head within its group, query), with rows of keys."""
    scores = _scores(query, key, hidden, rules.window, scale, *tile.ranges[3:])
    peak = row.max(scores.max(-1, keepdims=True))
    powers = _to_powers(scores, peak)
    total = powers.sum(-1, keepdims=True)
    if kept is not None:
        powers *= kept
    total, mixture = row.combine(np.add, total, _product(powers, value))
    out[...] = mixture * (rules.boost / _divisor(total))
    peaks[...], totals[...] = peak, total


@kernel
def query_gradients(
    grad_query: Array,
    statistics: Array,
    gradient: Array,
    query: Array,
    key: Array,
    value: Array,
    hidden: Array | None,
    kept: Array | None,
    rules: _Rules,
    scale: float,
    row: Row,
    tile: Tile,
) -> None:
    """Over the same axes. It leaves what `key_gradients` needs of each row."""
    scores = _scores(query, key, hidden, rules.window, scale, *tile.ranges[3:])
    peak = row.max(scores.max(-1, keepdims=True))
    weights = _to_powers(scores, peak)
    total = row.sum(weights.sum(-1, keepdims=True))
    weights /= _divisor(total)
    slopes = _drop(_product(gradient, value.mT), kept, rules.boost)
    mean_slope = row.sum(np.vecdot(weights, slopes)[..., None])
    slopes -= mean_slope
    slopes *= weights
    grad_query[...] = row.sum(_product(slopes, key)) * scale
    statistics[...] = np.concatenate([peak, total, mean_slope], -1)


@kernel
def key_gradients(
    grad_key: Array,
    grad_value: Array,
    statistics: Array,
    gradient: Array,
    query: Array,
    key: Array,
    value: Array,
    hidden: Array | None,
    kept: Array | None,
    rules: _Rules,
    scale: float,
    row: Row,
    tile: Tile,
) -> None:
    """Over (batch, key head, key), with rows of (head within its group, query).

    It makes the weights again, so that no two tiles add to the same element.
    """
    peak, total, mean_slope = np.split(statistics, 3, -1)
    scores = _scores(query, key, hidden, rules.window, scale, tile.ranges[4], tile.ranges[2])
    # A product of another shape may round a score to above its row's peak.
    weights = _to_powers(np.minimum(scores, peak, out=scores), peak)
    weights /= _divisor(total)
    slopes = _drop(_product(gradient, value.mT), kept, rules.boost)
    slopes -= mean_slope
    slopes *= weights
    for_keys, for_values = row.combine(
        np.add, _over_queries(slopes, query), _over_queries(_drop(weights, kept, rules.boost), gradient)
    )
    grad_key[...], grad_value[...] = for_keys * scale, for_values


class _Heads:
    """A call's query, key and value, checked, and how its layout maps to the kernels' axes."""

    def __init__(self, plan: Planner, query: View, key: View, value: View, head_num: int | None, layout: str) -> None:
        if layout not in _LAYOUTS:
            reason = Reason.NOT_SUPPORTED if layout == "TND" else Reason.ARGUMENT_INVALID
            raise plan.refusal(reason, f"input_layout is {quoted(layout)}", ", ".join(_LAYOUTS))
        for name, view in ("query", query), ("key", key), ("value", value):
            plan.require_rank(name, view, len(layout), len(layout))
            plan.require_like(name, view, view.shape, query.dtype)
        self._order = _LAYOUTS[layout]
        if head_num is None and query.rank == 3:
            raise plan.refusal(Reason.ARGUMENT_MISSING, "head_num is missing", f"a number, for {layout}")
        heads = query.shape[self._order[1]] if head_num is None else plan.at_least("head_num", head_num, 1)
        came = f"query, key and value have the shapes {query.shape}, {key.shape} and {value.shape}"
        allowed = f"{heads} query heads, a divisor of that for key and value, some keys, and lengths that agree"
        misfit = plan.refusal(Reason.SHAPE_INVALID, came, allowed)

        if query.rank == 4:
            key_heads = key.shape[self._order[1]]
        else:
            key_heads = key.shape[2] * heads // query.shape[2] if query.shape[2] else 0
        if not heads or not key_heads or heads % key_heads:
            raise misfit
        if query.rank == 3 and (query.shape[2] % heads or key.shape[2] % key_heads or value.shape[2] % key_heads):
            raise misfit
        self._heads, self._key_heads = heads, key_heads
        batch, query_heads, queries, depth = self._heads_first(query, heads).shape
        key_shape, value_shape = (self._heads_first(view, key_heads).shape for view in (key, value))
        keys, value_depth = value_shape[2:]
        if not keys or query_heads != heads or key_shape != (batch, key_heads, keys, depth):
            raise misfit
        if value_shape[:2] != key_shape[:2]:
            raise misfit

        self.scores: Shape = batch, heads, queries, keys
        self.out_shape = (*query.shape[:-1], value_depth if query.rank == 4 else heads * value_depth)
        self.query, self.key, self.value = self.like_query(query), self.like_key(key), self.like_key(value)

    def grouped(self, view: View) -> View:
        """From (batch, head, ...)."""
        return view.blocked(1, 0, self._key_heads, view.shape[1] // self._key_heads)

    def like_query(self, view: View) -> View:
        return self.grouped(self._heads_first(view, self._heads))

    def like_key(self, view: View) -> View:
        return self.grouped(self._heads_first(view, self._key_heads))

    def estimates(self, products: int) -> dict[str, Any]:
        """For a step that makes so many matrix products."""
        multiplies = products * max(self.key.shape[-1], self.value.shape[-1])
        for_each_score = multiplies // MULTIPLIES_PER_OPERATION + 2 * OPERATIONS_PER_ELEMENT
        return {
            "operations": prod(self.scores) * for_each_score + self.key.size + self.value.size,
            "temporaries": SCORES,
            "element_bytes": working_type(self.query.dtype).itemsize,
        }

    def _heads_first(self, view: View, heads: int) -> View:
        return (view if view.rank == 4 else view.blocked(2, 0, heads, view.shape[2] // heads)).permute(self._order)


def _hidden_scores(
    plan: Planner, heads: _Heads, mask: View | None, sparse_mode: int, pre_tokens: int, next_tokens: int
) -> tuple[View | None, Window | None]:
    plan.require_one_of("sparse_mode", sparse_mode, 0, 1, 2, 3, 4)
    if not mask:
        if sparse_mode:
            raise plan.refusal(Reason.ARGUMENT_MISSING, "atten_mask is missing", f"one, for sparse_mode {sparse_mode}")
        return None, None
    window = window_of(sparse_mode, pre_tokens, next_tokens, *heads.scores[2:])
    if sparse_mode > 1:
        plan.touches_only(mask)
        return None, window
    return heads.grouped(plan.require_broadcast("atten_mask", mask, heads.scores)), window


def _kept_weights(plan: Planner, heads: _Heads, mask: View | None, keep_prob: float) -> tuple[View | None, float]:
    """A byte for each weight, so that tiles can cut it anywhere, and what the kept ones are multiplied by."""
    if not 0 <= keep_prob <= 1:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"keep_prob is {keep_prob}", "0 to 1")
    if keep_prob == 1:
        if mask:
            plan.touches_only(mask)
        return None, 1
    if not mask:
        raise plan.refusal(Reason.ARGUMENT_MISSING, "drop_mask is missing", "one, since keep_prob is below 1")
    count = prod(heads.scores)
    length = ceil_div(count, 8)
    if mask.rank != 1 or mask.size < length:
        raise plan.refusal(Reason.SHAPE_INVALID, f"drop_mask has shape {mask.shape}", f"one axis of at least {length}")
    packed, bits = mask.narrow(0, 0, length), plan.scratch((length, 8), mask.dtype)
    plan.touches_only(mask, packed)
    plan.run(unpack_bits, packed.shape, bits, packed)
    return heads.grouped(bits.flat().narrow(0, 0, count).reshape(*heads.scores)), 1 / keep_prob if keep_prob else 0


def _for_all_queries(view: View) -> Split:
    return Split(view, (0, 1, None, None, 3))


def _leave_empty(plan: Planner, name: str) -> None:
    view = plan.given_output(name)
    if view and view.size:
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", "an empty tensor, or none")
    plan.leave_out(name)


_OPERANDS: dict[str, Any] = {
    "query": tensor("With the axes that `input_layout` names.", FLOATS),
    "key": tensor("Of the same type and layout. Its number of heads divides the query's.", FLOATS),
    "value": tensor("Like `key`, though its depth may differ.", FLOATS),
}
_MASKS: dict[str, Any] = {
    "pse": unsupported(Kind.TENSOR, ANY),
    "drop_mask": tensor(
        "A bit for each weight of `(B, N, S, S of key)` in row-major order, the lowest bit first, and 1 to keep it. "
        "It may be longer. It is needed, and read, only if `keep_prob` is below 1.",
        dtypes("uint8"),
        optional=True,
    ),
    "padding_mask": unsupported(Kind.TENSOR, ANY),
    "atten_mask": tensor(
        "True where a score is hidden. It broadcasts to `(B, N, S, S of key)`.", dtypes("bool uint8"), optional=True
    ),
}
_SETTINGS: dict[str, Any] = {
    "prefix": unsupported(Kind.INT_ARRAY),
    "scale": scalar("Scales the scores.", Kind.FLOAT, default=1.0),
    "keep_prob": attribute("The chance that a weight was kept. Those are divided by it.", Kind.FLOAT, default=1.0),
    "pre_tokens": attribute(
        "How many keys before its own a query sees. From 65,535, all.", Kind.INT, default=_EVERY_KEY
    ),
    "next_tokens": attribute("Likewise, after its own.", Kind.INT, default=_EVERY_KEY),
    "head_num": attribute("The query's `N`. It may be left out where that is an axis.", Kind.INT, optional=True),
    "input_layout": attribute(
        "BNSD, BSND, BSH or SBH: batch, heads, sequence and depth, where H is the heads and their depth in one axis.",
        Kind.STRING,
        default="BNSD",
    ),
    "inner_precise": ignored("it works in at least float32.", Kind.INT, default=0),
    "sparse_mode": attribute(
        "0 takes the mask, if any, and with it the window; 1 the mask alone. The rest need a mask and read none: "
        "2 is causal from the first key, 3 causal from the last, and 4 the window from the last.",
        Kind.INT,
        default=0,
    ),
}
_NEVER_WRITTEN = output("Never written: leave it out, or let it be empty.", FLOATS, optional=True)


@operator(
    "FlashAttentionScore",
    **_OPERANDS,
    **_MASKS,
    **_SETTINGS,
    softmax_max=output("Each row's largest score, 8 times over, with shape `(B, N, S, 8)`.", dtypes("float32")),
    softmax_sum=output("Likewise, each row's sum of `exp(score - largest)`.", dtypes("float32")),
    softmax_out=_NEVER_WRITTEN,
    out=output("In `query`'s shape, but with `value`'s depth.", like="query"),
)
def flash_attention_score(
    plan: Planner,
    query: View,
    key: View,
    value: View,
    drop_mask: View | None,
    atten_mask: View | None,
    scale: Scalar,
    keep_prob: float,
    pre_tokens: int,
    next_tokens: int,
    head_num: int | None,
    input_layout: str,
    sparse_mode: int,
) -> None:
    """Computes `dropout(softmax(scale * query @ key.T)) @ value` for each head.

    A row whose scores are all hidden gives zeros.
    """
    heads = _Heads(plan, query, key, value, head_num, input_layout)
    hidden, window = _hidden_scores(plan, heads, atten_mask, sparse_mode, pre_tokens, next_tokens)
    kept, boost = _kept_weights(plan, heads, drop_mask, keep_prob)
    peaks, totals = (plan.output(name, (*heads.scores[:3], _REPEATS)) for name in ("softmax_max", "softmax_sum"))
    _leave_empty(plan, "softmax_out")
    plan.run(
        attend_with_dropout,
        heads.query.shape[:4],
        out=for_all_keys(heads.like_query(plan.output("out", heads.out_shape))),
        peaks=for_all_keys(heads.grouped(peaks)),
        totals=for_all_keys(heads.grouped(totals)),
        query=for_all_keys(heads.query),
        key=_for_all_queries(heads.key),
        value=_for_all_queries(heads.value),
        hidden=hidden,
        kept=kept,
        rules=_Rules(window, boost),
        scale=scale,
        row=Rows(heads.scores[3:], totals=2, width=2 + heads.value.shape[-1], longest=MOST_KEYS),
        tile=TILE,
        **heads.estimates(products=2),
    )


@operator(
    "FlashAttentionScoreGrad",
    **_OPERANDS,
    grad_output=tensor("The gradient with respect to FlashAttentionScore's `out`, of the same type.", FLOATS),
    **_MASKS,
    softmax_max=ignored("it is computed again.", Kind.TENSOR, types=dtypes("float32"), optional=True),
    softmax_sum=ignored("it is computed again.", Kind.TENSOR, types=dtypes("float32"), optional=True),
    softmax_in=ignored("it is computed again.", Kind.TENSOR, types=FLOATS, optional=True),
    attention_in=ignored("the gradients follow from the inputs.", Kind.TENSOR, types=FLOATS, optional=True),
    **_SETTINGS,
    grad_query=output("The gradient with respect to `query`.", like="query"),
    grad_key=output("The gradient with respect to `key`.", like="key"),
    grad_value=output("The gradient with respect to `value`.", like="value"),
    grad_pse=_NEVER_WRITTEN,
)
def flash_attention_score_grad(
    plan: Planner,
    query: View,
    key: View,
    value: View,
    grad_output: View,
    drop_mask: View | None,
    atten_mask: View | None,
    scale: Scalar,
    keep_prob: float,
    pre_tokens: int,
    next_tokens: int,
    head_num: int | None,
    input_layout: str,
    sparse_mode: int,
) -> None:
    """The gradients of FlashAttentionScore, given the same masks and settings."""
    heads = _Heads(plan, query, key, value, head_num, input_layout)
    plan.require_like("grad_output", grad_output, heads.out_shape, query.dtype)
    hidden, window = _hidden_scores(plan, heads, atten_mask, sparse_mode, pre_tokens, next_tokens)
    kept, boost = _kept_weights(plan, heads, drop_mask, keep_prob)
    grad_query = heads.like_query(plan.output("grad_query", query.shape))
    grad_key = heads.like_key(plan.output("grad_key", key.shape))
    grad_value = heads.like_key(plan.output("grad_value", value.shape))
    _leave_empty(plan, "grad_pse")

    gradient, rules = heads.like_query(grad_output), _Rules(window, boost)
    batch, key_heads, group, queries = heads.query.shape[:4]
    keys, depth = heads.key.shape[3:]
    statistics = plan.scratch((batch, key_heads, group, queries, 3), working_type(query.dtype))
    plan.run(
        query_gradients,
        (batch, key_heads, group, queries),
        grad_query=for_all_keys(grad_query),
        statistics=for_all_keys(statistics),
        gradient=for_all_keys(gradient),
        query=for_all_keys(heads.query),
        key=_for_all_queries(heads.key),
        value=_for_all_queries(heads.value),
        hidden=hidden,
        kept=kept,
        rules=rules,
        scale=scale,
        row=Rows((keys,), totals=4, width=3 + depth, longest=MOST_KEYS),
        tile=TILE,
        **heads.estimates(products=3),
    )
    by_query, by_row, by_column = (0, 1, None, 2, 3), (0, 1, 3), (0, 1, 4, 2, 3)
    plan.run(
        key_gradients,
        (batch, key_heads, keys),
        grad_key=Split(grad_key, by_row),
        grad_value=Split(grad_value, by_row),
        statistics=Split(statistics, by_query),
        gradient=Split(gradient, by_query),
        query=Split(heads.query, by_query),
        key=Split(heads.key, by_row),
        value=Split(heads.value, by_row),
        hidden=hidden and Split(hidden, by_column),
        kept=kept and Split(kept, by_column),
        rules=rules,
        scale=scale,
        row=Rows((group, queries), width=depth + heads.value.shape[-1], longest=MOST_KEYS),
        tile=TILE,
        **heads.estimates(products=4),
    )
