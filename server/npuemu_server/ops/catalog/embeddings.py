"""Tables with a row for each token or class: lookups, their gradient, and one-hot rows."""

from math import prod

import numpy as np

from npuemu_server.ops.catalog.creation import lone_element
from npuemu_server.ops.catalog.indexing import gather_parts, move_parts, pick_along, scatter_parts
from npuemu_server.ops.catalog.sorting import run_sort
from npuemu_server.ops.framework import (
    ANY,
    FLOATS,
    INDICES,
    INT64,
    OPERATIONS_PER_ELEMENT,
    TILE,
    Array,
    Elements,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Scalar,
    Split,
    Tile,
    View,
    apply,
    attribute,
    in_place,
    indexed,
    kernel,
    operator,
    output,
    scalar,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.positions import confined, resolved
from npuemu_server.ops.framework.reduction import norm_of_order, reduce

# So that a tile has enough columns to use the cache lines that it reads.
_MOST_LOOKUPS = 4096


@operator(
    "Embedding",
    weight=tensor("The table, with a row for each index.", ANY),
    indices=tensor("Rows, from 0. Any other is a fault.", INDICES),
    out=output("A row for each of `indices`.", like="weight"),
    const=["out"],
)
def embedding(plan: Planner, weight: View, indices: View) -> None:
    """Looks rows up in a table."""
    plan.require_rank("weight", weight, 2, 2)
    pick_along(plan, weight, 0, "indices", indices)


@kernel
def add_up_rows(
    table: Array, grad: Array, order: Array, sorted_rows: Array, padding: int, by_frequency: bool, row: Row, tile: Tile
) -> None:
    """Over columns, with the lookups in order of their rows. It writes only the rows that were looked up."""
    piece = tile.ranges[1]
    rows = confined(sorted_rows[piece.start : piece.stop], len(table))
    starts = np.flatnonzero(np.diff(rows, prepend=-1))
    used, totals = rows[starts], np.add.reduceat(grad[confined(order, len(grad))].astype(np.float64), starts)
    unfinished = row.carry(totals.shape[1:], totals.dtype)
    if piece.start and sorted_rows[piece.start - 1] == used[0]:
        totals[0] += unfinished
    unfinished[...] = totals[-1]
    if by_frequency:
        totals /= (sorted_rows.searchsorted(used, "right") - sorted_rows.searchsorted(used))[:, None]
    table[used[used != padding]] = totals[used != padding]


@operator(
    "EmbeddingDenseBackward",
    grad=tensor("The gradient of Embedding's result, with a row for each of `indices`.", FLOATS),
    indices=tensor("The rows that were looked up, from 0. Any other is a fault.", INDICES),
    num_weights=attribute("How many rows the table has.", Kind.INT, c_type="uint64_t"),
    padding_idx=attribute("A row whose gradient stays 0, or -1 for none.", Kind.INT, default=-1, c_type="uint64_t"),
    scale_grad_by_freq=attribute("Whether each row is divided by its number of lookups.", Kind.BOOL, default=False),
    out=output("The table's gradient, in `grad`'s type or a wider one.", FLOATS),
    const=["out"],
)
def embedding_dense_backward(
    plan: Planner, grad: View, indices: View, num_weights: int, padding_idx: int, scale_grad_by_freq: bool
) -> None:
    """The gradient of Embedding's table. Each row is the sum over its lookups, which is made in float64."""
    if not grad.rank or prod(grad.shape[:-1]) != indices.size:
        allowed = f"a row for each of the {indices.size} indices"
        raise plan.refusal(Reason.SHAPE_INVALID, f"grad has shape {grad.shape}", allowed)
    width = grad.shape[-1]
    out = plan.widened_output("out", (plan.at_least("num_weights", num_weights, 0), width), grad.dtype)
    plan.fill(out, 0)
    if not indices.size:
        return
    positions = resolved(plan, "indices", indices, num_weights).flat()
    order, sorted_rows = plan.scratch(positions.shape, INT64), plan.scratch(positions.shape, INT64)
    run_sort(plan, positions, order, sorted_rows)
    plan.run(
        add_up_rows,
        (width,),
        table=indexed(out, 1),
        grad=indexed(plan.contiguous(grad).reshape(indices.size, width), 1),
        order=Split(order, (None, 0)),
        sorted_rows=indexed(sorted_rows),
        padding=padding_idx,
        by_frequency=scale_grad_by_freq,
        row=Rows(order.shape, totals=0, width=1, longest=_MOST_LOOKUPS),
        tile=TILE,
        bytes_moved=2 * grad.nbytes,
        operations=4 * OPERATIONS_PER_ELEMENT * grad.size,
        temporaries=[(0, 1), (0, 1)],
    )


def _within_norm(x: Elements, norm: Elements, max_norm: Elements) -> Elements:
    return np.where(norm > max_norm, x * (max_norm / (norm + 1e-7)), x)


@operator(
    "EmbeddingRenorm",
    self_ref=in_place("The table.", FLOATS),
    indices=tensor("Rows. A negative one counts from the end, and one that is out of range is a fault.", INDICES),
    max_norm=scalar("The largest norm that a row may keep.", Kind.FLOAT),
    norm_type=attribute("The norm's order.", Kind.FLOAT, default=2.0),
)
def embedding_renorm(plan: Planner, self_ref: View, indices: View, max_norm: Scalar, norm_type: float) -> None:
    """Scales each row that `indices` names by `max_norm / (norm + 1e-7)`, if its norm is above `max_norm`.

    A row is scaled once, however often it is named.
    """
    plan.require_rank("self_ref", self_ref, 2, 2)
    positions = resolved(plan, "indices", indices, self_ref.shape[0], may_be_negative=True).flat()
    rows = plan.scratch((indices.size, self_ref.shape[1]), self_ref.dtype)
    if not rows.size:
        return
    norms = plan.scratch(positions.shape, working_type(rows.dtype))
    move_parts(plan, gather_parts, self_ref, 0, "indices", positions, rows)
    reduce(plan, norm_of_order(norm_type), norms, rows, rows.dtype)
    apply(plan, _within_norm, rows, rows.dtype, rows, norms.expand(1, 1), max_norm)
    move_parts(plan, scatter_parts, self_ref, 0, "indices", positions, rows)


@kernel
def mark_classes(out: Array, classes: Array, on: Array, off: Array, axis: int, tile: Tile) -> None:
    out[...] = np.where(classes == tile.positions(axis), on, off)


@operator(
    "OneHot",
    self=tensor("Classes, from 0. Any other is a fault.", INDICES),
    num_classes=attribute("The new axis's length.", Kind.INT, c_type="int"),
    on_value=tensor("One element, for each class's own place.", ANY),
    off_value=tensor("One element of the same type, for every other place.", ANY),
    axis=attribute("The new axis. A negative one counts from the end of the result's.", Kind.INT, default=-1),
    out=output("With `self`'s axes and the new one.", like="on_value"),
)
def one_hot(plan: Planner, self: View, num_classes: int, on_value: View, off_value: View, axis: int) -> None:
    """Turns each class into a row that marks it."""
    axis = plan.axis("axis", axis, self.rank + 1)
    on, off = lone_element(plan, "on_value", on_value), lone_element(plan, "off_value", off_value)
    plan.require_like("off_value", off, (), on.dtype)
    out = plan.output("out", (*self.shape[:axis], plan.at_least("num_classes", num_classes, 0), *self.shape[axis:]))
    classes = resolved(plan, "self", self, num_classes).expand(axis, num_classes)
    plan.run(mark_classes, out.shape, out.raw(), classes, indexed(on.raw()), indexed(off.raw()), axis, TILE)
