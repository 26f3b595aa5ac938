"""Operators that repeat a whole tensor, or each of its elements."""

import numpy as np

from npuemu_server.ops.catalog.indexing import gather_parts, move_parts
from npuemu_server.ops.framework import (
    ANY,
    COMPLEX,
    DIM,
    FLOATS,
    INDICES,
    INT64,
    OUT_LIKE_SELF,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Report,
    Row,
    Rows,
    Shape,
    ValueCheck,
    View,
    attribute,
    dtypes,
    kernel,
    operator,
    output,
    tensor,
)
from npuemu_server.ops.framework.positions import resolve_positions, segments_of
from npuemu_server.ops.framework.updates import constant, put_parts, updating

_SELF = tensor("The values.", ANY)
_REPEATS = tensor(
    "How often: one count for each element, or one for all. A negative count is a fault, as is a sum that is not the "
    "repeated length.",
    INDICES,
    max_rank=1,
)
_OUTPUT_SIZE = attribute("The result's length.", Kind.INT)
_MAX_REPEATS = 8
# So that a piece's sum stays within int64.
_MOST_COUNTS = 1 << 14


@operator(
    "Repeat",
    self=_SELF,
    repeats=attribute("How often along each axis. More than the rank add axes in front.", Kind.INT_ARRAY),
    out=OUT_LIKE_SELF,
)
def repeat(plan: Planner, self: View, repeats: Shape) -> None:
    """Tiles a tensor."""
    if not self.rank <= len(repeats) <= _MAX_REPEATS or min(repeats, default=0) < 0:
        allowed = f"{self.rank} to {_MAX_REPEATS} counts of 0 or more"
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"repeats is {repeats[:9]}", allowed)
    source = self.broadcast_to((1,) * (len(repeats) - self.rank) + self.shape)
    out = plan.output("out", tuple(count * length for count, length in zip(repeats, source.shape, strict=True)))
    for axis in reversed(range(source.rank)):
        out = out.blocked(axis, 0, repeats[axis], source.shape[axis])
        source = source.expand(axis, repeats[axis])
    plan.copy(source, out)


def _repeat_evenly(plan: Planner, source: View, repeats: int, axis: int, output_size: int) -> None:
    length = source.shape[axis]
    if output_size != length * plan.at_least("repeats", repeats, 0):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"output_size is {output_size}", str(length * repeats))
    out = plan.output("out", _with_length(source, axis, output_size))
    plan.copy(source.expand(axis + 1, repeats), out.blocked(axis, 0, length, repeats))


def _with_length(view: View, axis: int, length: int) -> Shape:
    return (*view.shape[:axis], length, *view.shape[axis + 1 :])


@operator(
    "RepeatInterleaveIntWithDim",
    self=_SELF,
    repeats=attribute("How often.", Kind.INT),
    dim=DIM,
    output_size=attribute("The result's length along `dim`.", Kind.INT),
    out=OUT_LIKE_SELF,
    header="repeat_interleave",
)
def repeat_interleave_int_with_dim(plan: Planner, self: View, repeats: int, dim: int, output_size: int) -> None:
    """Repeats each element along an axis."""
    _repeat_evenly(plan, self, repeats, plan.axis("dim", dim, self.rank), output_size)


@operator(
    "RepeatInterleaveInt",
    self=_SELF,
    repeats=attribute("How often.", Kind.INT),
    output_size=_OUTPUT_SIZE,
    out=OUT_LIKE_SELF,
    header="repeat_interleave",
)
def repeat_interleave_int(plan: Planner, self: View, repeats: int, output_size: int) -> None:
    """Repeats each element of the flattened tensor."""
    _repeat_evenly(plan, plan.contiguous(self).flat(), repeats, 0, output_size)


@kernel
def add_up_repeats(ends: Array, counts: Array, total: int, row: Row) -> Report | None:
    so_far = row.carry((), INT64)
    ends[...] = sums = so_far + np.cumsum(counts)
    so_far[...] = sums[-1]
    return (0, int(sums[-1])) if row.is_last_piece and sums[-1] != total else None


def _origins(plan: Planner, repeats: View, length: int, total: int) -> View:
    """Adds the steps that check the counts, and gives for each of the `total` repeats which element it is of."""
    if repeats.size not in (1, length):
        raise plan.refusal(Reason.SHAPE_INVALID, f"repeats has shape {repeats.shape}", f"({length},), or one count")
    if total and not length:
        raise plan.refusal(Reason.SHAPE_INVALID, f"there is nothing to repeat, but {total} repeats", "no repeats")
    ends = plan.scratch((length,), INT64)
    if not length:
        return ends
    counts = plan.scratch(repeats.shape, INT64)
    check = ValueCheck(Reason.VALUE_INVALID, "repeats", repeats.shape, f"0 to the repeated length, {total}")
    plan.run(resolve_positions, repeats.shape, counts, repeats, 0, total + 1, TILE, report=check)
    check = ValueCheck(Reason.VALUE_INVALID, "the sum of repeats", (), f"the repeated length, {total}")
    rows = Rows(ends.shape, totals=0, width=1, longest=_MOST_COUNTS)
    plan.run(add_up_repeats, (), ends, counts.broadcast_to(ends.shape), total, rows, report=check)
    return segments_of(plan, ends.narrow(0, 0, length - 1), total)


def _repeat_by_counts(plan: Planner, source: View, repeats: View, axis: int, output_size: int) -> None:
    out = plan.output("out", _with_length(source, axis, plan.at_least("output_size", output_size, 0)))
    origins = _origins(plan, repeats, source.shape[axis], output_size)
    move_parts(plan, gather_parts, source, axis, "repeats", origins, out)


@operator("RepeatInterleave", self=_SELF, repeats=_REPEATS, output_size=_OUTPUT_SIZE, out=OUT_LIKE_SELF)
def repeat_interleave(plan: Planner, self: View, repeats: View, output_size: int) -> None:
    """Repeats each element of the flattened tensor by a count of its own."""
    _repeat_by_counts(plan, plan.contiguous(self).flat(), repeats, 0, output_size)


@operator(
    "RepeatInterleaveWithDim",
    self=_SELF,
    repeats=_REPEATS,
    dim=DIM,
    output_size=attribute("The result's length along `dim`.", Kind.INT),
    out=OUT_LIKE_SELF,
    header="repeat_interleave",
)
def repeat_interleave_with_dim(plan: Planner, self: View, repeats: View, dim: int, output_size: int) -> None:
    """Repeats each element along an axis by a count of its own."""
    _repeat_by_counts(plan, self, repeats, plan.axis("dim", dim, self.rank), output_size)


@operator(
    "RepeatInterleaveTensor",
    repeats=_REPEATS,
    output_size=_OUTPUT_SIZE,
    out=output("The positions.", dtypes("int64 int32")),
    header="repeat_interleave",
)
def repeat_interleave_tensor(plan: Planner, repeats: View, output_size: int) -> None:
    """Lists each position of `repeats` as often as its count says."""
    out = plan.output("out", (plan.at_least("output_size", output_size, 0),))
    plan.copy(_origins(plan, repeats, repeats.size, output_size), out)


@operator(
    "RepeatInterleaveGrad",
    grad=tensor("The gradient of the result.", FLOATS + COMPLEX),
    repeats=_REPEATS,
    dim=DIM,
    out=output(
        "The gradient of the values. Where one count is for all, its shape says how many they are.", like="grad"
    ),
)
def repeat_interleave_grad(plan: Planner, grad: View, repeats: View, dim: int) -> None:
    """The gradient of RepeatInterleaveWithDim: the sum over each element's repeats."""
    axis, given = plan.axis("dim", dim, grad.rank), plan.given_output("out")
    length = given.shape[axis] if given and given.rank == grad.rank and repeats.size == 1 else repeats.size
    out = plan.output("out", _with_length(grad, axis, length))
    origins = _origins(plan, repeats, length, grad.shape[axis])
    with updating(plan, constant(plan, 0, out.dtype), out, np.add) as totals:
        put_parts(plan, totals.moved([axis], to_front=True), [origins], grad.moved([axis], to_front=True), np.add)
