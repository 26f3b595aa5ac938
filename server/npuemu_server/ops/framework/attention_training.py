"""The one plan of attention with dropout, and of its gradients, for padded and for packed sequences."""

from collections.abc import Callable, Iterator
from math import prod
from typing import Any, NamedTuple

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.types import Shape
from npuemu_server.ops.framework.attention_kernels import (
    Rules,
    add_shift_gradients,
    attend_with_dropout,
    key_gradients,
    query_gradients,
    unpack_bits,
)
from npuemu_server.ops.framework.attention_layout import (
    EVERY_KEY,
    MOST_KEYS,
    SCORES,
    Heads,
    Segment,
    Sequences,
    Sparsity,
    for_all_keys,
    for_all_queries,
    for_each_score,
)
from npuemu_server.ops.framework.planner import MULTIPLIES_PER_OPERATION, OPERATIONS_PER_ELEMENT, Planner
from npuemu_server.ops.framework.promotion import Scalar, working_type
from npuemu_server.rows import Rows
from npuemu_server.steps import TILE, Split
from npuemu_server.views import View, ceil_div


class Dropout(NamedTuple):
    mask: View | None
    keep_prob: float


class _Operands(NamedTuple):
    """What every kernel takes of one segment."""

    query: View
    key: View
    value: View
    shift: View | None
    hidden: View | None
    kept: View | None
    rules: Rules
    scale: Scalar

    def by_query(self) -> dict[str, Any]:
        """For a step whose axes are the scores'."""
        key, value = for_all_queries(self.key), for_all_queries(self.value)
        return self._asdict() | {"query": for_all_keys(self.query), "key": key, "value": value, "tile": TILE}

    def by_key(self) -> dict[str, Any]:
        """For a step over (batch, key head, key), with rows of (head within its group, query)."""
        scores = {"shift": self.shift, "hidden": self.hidden, "kept": self.kept}
        vectors = {"query": _along_rows(self.query), "key": _along_keys(self.key), "value": _along_keys(self.value)}
        turned = {name: Split(view, (0, 1, 4, 2, 3)) for name, view in scores.items() if view}
        return self._asdict() | vectors | turned | {"tile": TILE}

    def estimates(self, products: int) -> dict[str, Any]:
        """For a step that makes so many matrix products."""
        multiplies = products * max(self.key.shape[-1], self.value.shape[-1])
        for_a_score = multiplies // MULTIPLIES_PER_OPERATION + 2 * OPERATIONS_PER_ELEMENT
        return {
            "operations": prod(self.query.shape[:4]) * self.key.shape[3] * for_a_score
            + self.key.size
            + self.value.size,
            "temporaries": SCORES,
            "element_bytes": working_type(self.query.dtype).itemsize,
        }


def _along_keys(view: View) -> Split:
    return Split(view, (0, 1, 3))


def _along_rows(view: View) -> Split:
    return Split(view, (0, 1, None, 2, 3))


class TrainingAttention:
    """A call's checked inputs. It adds the steps of either pass, a segment at a time."""

    def __init__(
        self,
        plan: Planner,
        heads: Heads,
        sequences: Sequences,
        pse: View | None,
        mask: View | None,
        sparsity: Sparsity,
        dropout: Dropout,
        scale: Scalar,
    ) -> None:
        self._plan, self._heads, self._sequences, self._scale = plan, heads, sequences, scale
        for name, view in ("key", heads.key), ("value", heads.value), ("pse", pse):
            if view:
                plan.require_like(name, view, view.shape, heads.query.dtype)
        self._shift = pse and heads.grouped(plan.require_broadcast("pse", pse, sequences.scores))
        plan.require_one_of("sparse_mode", sparsity.mode, 0, 1, 2, 3, 4)
        self._sparsity = sparsity if mask else EVERY_KEY
        self._hidden = mask and self._hidden_scores(mask)
        self._kept = self._kept_weights(dropout)
        self._boost = 1 / dropout.keep_prob if dropout.keep_prob else 0
        if sequences.has_idle_queries:
            plan.reads_in_part(heads.query)
        if sequences.has_idle_keys:
            plan.reads_in_part(heads.key)
            plan.reads_in_part(heads.value)

    def forward(self, peaks: View, totals: View, statistics_of: Callable[[Segment, View], View]) -> None:
        """`statistics_of` gives a segment's part of the peaks or the totals, as (batch, head, query, repeat)."""
        plan, heads = self._plan, self._heads
        _leave_empty(plan, "softmax_out")
        out = heads.like_query(plan.output("out", heads.result_shape()))
        if self._sequences.has_idle_queries:
            for view, value in (out, 0), (peaks, -np.inf), (totals, 0):
                plan.fill(view, value)
        for segment, operands in self._segments():
            plan.run(
                attend_with_dropout,
                operands.query.shape[:4],
                out=for_all_keys(segment.of_queries(out)),
                peaks=for_all_keys(heads.grouped(statistics_of(segment, peaks))),
                totals=for_all_keys(heads.grouped(statistics_of(segment, totals))),
                row=Rows((len(segment.keys),), totals=2, width=2 + heads.value_depth, longest=MOST_KEYS),
                **operands.by_query(),
                **operands.estimates(products=2),
            )

    def backward(self, grad_output: View, query: View, key: View, value: View, pse: View | None) -> None:
        """The tensors are as the caller gave them."""
        plan, heads = self._plan, self._heads
        plan.require_like("grad_output", grad_output, heads.result_shape(), query.dtype)
        grad_query = heads.like_query(plan.output("grad_query", query.shape))
        grad_key = heads.like_key(plan.output("grad_key", key.shape))
        grad_value = heads.like_key(plan.output("grad_value", value.shape))
        grad_pse = _grad_pse(plan, pse)
        if self._sequences.has_idle_queries:
            plan.reads_in_part(grad_output)
            plan.fill(grad_query, 0)
        if self._sequences.has_idle_keys:
            plan.fill(grad_key, 0)
            plan.fill(grad_value, 0)

        dtype, depth = working_type(query.dtype), heads.key.shape[4]
        all_statistics = plan.scratch((*heads.query.shape[:4], 3), dtype)
        shift_totals = grad_pse and plan.scratch(grad_pse.shape, dtype)
        if shift_totals:
            plan.fill(shift_totals, 0)
        for segment, operands in self._segments():
            gradient, statistics = map(segment.of_queries, (heads.like_query(grad_output), all_statistics))
            (batch, key_heads, group, queries), keys = gradient.shape[:4], len(segment.keys)
            plan.run(
                query_gradients,
                (batch, key_heads, group, queries),
                grad_query=for_all_keys(segment.of_queries(grad_query)),
                statistics=for_all_keys(statistics),
                gradient=for_all_keys(gradient),
                row=Rows((keys,), totals=4, width=3 + depth, longest=MOST_KEYS),
                **operands.by_query(),
                **operands.estimates(products=3),
            )
            plan.run(
                key_gradients,
                (batch, key_heads, keys),
                grad_key=_along_keys(segment.of_keys(grad_key)),
                grad_value=_along_keys(segment.of_keys(grad_value)),
                statistics=_along_rows(statistics),
                gradient=_along_rows(gradient),
                row=Rows((group, queries), width=depth + heads.value_depth, longest=MOST_KEYS),
                **operands.by_key(),
                **operands.estimates(products=4),
            )
            if shift_totals:
                plan.run(
                    add_shift_gradients,
                    (batch, key_heads, group, queries, keys),
                    grad_shift=segment.of_scores(heads.grouped(shift_totals.broadcast_to(self._sequences.scores))),
                    statistics=for_all_keys(statistics),
                    gradient=for_all_keys(gradient),
                    in_order=True,
                    **operands.by_query(),
                    **operands.estimates(products=2),
                )
        if grad_pse and shift_totals:
            plan.copy(shift_totals, grad_pse)

    def _segments(self) -> Iterator[tuple[Segment, _Operands]]:
        heads, earlier_scores = self._heads, 0
        for segment in self._sequences.segments:
            scores = self._scores_of(segment)
            kept = self._kept and heads.grouped(self._kept.narrow(0, earlier_scores, prod(scores)).reshape(*scores))
            earlier_scores += prod(scores)
            operands = _Operands(
                query=segment.of_queries(heads.query),
                key=segment.of_keys(heads.key),
                value=segment.of_keys(heads.value),
                shift=self._shift and segment.of_scores(self._shift),
                hidden=self._hidden and segment.of_scores(self._hidden),
                kept=kept,
                rules=Rules(self._sparsity.window(segment), self._boost),
                scale=self._scale,
            )
            yield segment, operands

    def _scores_of(self, segment: Segment) -> Shape:
        return len(segment.sequences), self._heads.count, len(segment.queries), len(segment.keys)

    def _hidden_scores(self, mask: View) -> View | None:
        plan, heads, scores = self._plan, self._heads, self._sequences.scores
        if self._sparsity.mode > 1:
            plan.touches_only(mask)
            return None
        if heads.is_packed:
            return heads.grouped(for_each_score(plan, "atten_mask", mask, scores))
        return heads.grouped(plan.require_broadcast("atten_mask", mask, scores))

    def _kept_weights(self, dropout: Dropout) -> View | None:
        """A byte for each weight, so that tiles can cut it anywhere."""
        plan, (mask, keep_prob) = self._plan, dropout
        if not 0 <= keep_prob <= 1:
            raise plan.refusal(Reason.ARGUMENT_INVALID, f"keep_prob is {keep_prob}", "0 to 1")
        if keep_prob == 1:
            if mask:
                plan.touches_only(mask)
            return None
        if not mask:
            raise plan.refusal(Reason.ARGUMENT_MISSING, "drop_mask is missing", "one, since keep_prob is below 1")
        length = ceil_div(sum(prod(self._scores_of(segment)) for segment in self._sequences.segments), 8)
        if mask.rank != 1 or mask.size < length:
            raise plan.refusal(
                Reason.SHAPE_INVALID, f"drop_mask has shape {mask.shape}", f"one axis of at least {length}"
            )
        packed, bits = mask.narrow(0, 0, length), plan.scratch((length, 8), mask.dtype)
        plan.touches_only(mask, packed)
        plan.run(unpack_bits, packed.shape, bits, packed)
        return bits.flat()


def _leave_empty(plan: Planner, name: str) -> None:
    view = plan.given_output(name)
    if view and view.size:
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", "an empty tensor, or none")
    plan.leave_out(name)


def _grad_pse(plan: Planner, pse: View | None) -> View | None:
    given = plan.given_output("grad_pse")
    if pse and plan.wants("grad_pse") and (not given or given.size):
        return plan.output("grad_pse", pse.shape, pse.dtype, exactly=True)
    _leave_empty(plan, "grad_pse")
    return None
