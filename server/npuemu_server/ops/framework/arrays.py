"""Steps that a back end runs with its array library, a slab of the leading axes at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from typing import Any

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.types import DType
from npuemu_server.limits import MAX_ROW_ELEMENTS
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import Scalar, working_type
from npuemu_server.steps import ArrayCall, Step, ValueCheck, View

# About what an array library spends on an element, in the units of a compiled kernel's operations.
_ELEMENT_COST = 8
# BLAS does about this many multiplications in the time of one such operation.
BLAS_SPEED = 4
# What a plan aims to give a kernel at once, where it has the choice.
BLOCK_ELEMENTS = 1 << 22


def apply(
    plan: Planner,
    kernel: str,
    batch_rank: int,
    *arguments: Any,
    whole: View | None = None,
    operations: int | None = None,
    coordinates: tuple[int, ...] = (),
    report: ValueCheck | None = None,
) -> None:
    """The first argument is a result. All views share their first `batch_rank` axes, but for a `whole` one.

    The kernel gets an array for each view and the other arguments as they are, then the positions along each axis in
    `coordinates`.
    """
    views = [argument for argument in arguments if isinstance(argument, View)]
    cut = [view for view in views if view is not whole]
    if not cut[0].size:
        return
    row = max(prod(view.shape[batch_rank:]) for view in cut)
    if row > MAX_ROW_ELEMENTS:
        came = f"each part that must be worked on at once has {row} elements"
        raise plan.refusal(Reason.LIMIT_EXCEEDED, came, f"at most {MAX_ROW_ELEMENTS}")
    batch = cut[0].shape[:batch_rank]
    places = tuple(index for index, argument in enumerate(arguments) if isinstance(argument, View))
    call = ArrayCall(batch, arguments, places, tuple(view is not whole for view in views), coordinates)
    cost = _ELEMENT_COST * max(view.size for view in cut) if operations is None else operations
    moved = sum(min(view.nbytes, view.extent) for view in cut)
    plan.add(Step(kernel, tuple(views), prod(batch), moved, cost, report=report, call=call))


def pointwise(
    plan: Planner, formula: str, out: View, dtype: DType, *operands: View | Scalar | None, widens: bool = True
) -> None:
    """Each element of `out`, from those of the broadcast operands, worked out as `dtype` or its working type."""
    order = out.memory_order
    spread = [x.broadcast_to(out.shape).permute(order) if isinstance(x, View) else x for x in operands]
    apply(plan, "pointwise", out.rank, out.permute(order), formula, working_type(dtype) if widens else dtype, *spread)


def assign(plan: Planner, out: View, source: View) -> None:
    """Copies, with broadcasting and conversion."""
    if source.dtype == out.dtype and min(source.strides, default=0) >= 0:
        plan.copy(source.broadcast_to(out.shape), out)
    else:
        pointwise(plan, "same", out, source.dtype, source)


def fill(plan: Planner, out: View, value: Scalar) -> None:
    pointwise(plan, "same", out, np.asarray(value).dtype, value)


def padded(plan: Planner, out: View, source: View, before: Sequence[int], value: Scalar) -> None:
    """Fills `out` with the source, placed so far along each of its last axes. A negative distance crops."""
    inner = out
    for axis, shift in enumerate(before, out.rank - len(before)):
        start = min(max(shift, 0), out.shape[axis])
        length = max(min(source.shape[axis] + shift, out.shape[axis]) - start, 0)
        fill(plan, inner.narrow(axis, 0, start), value)
        fill(plan, inner.narrow(axis, start + length, out.shape[axis] - start - length), value)
        inner, source = inner.narrow(axis, start, length), source.narrow(axis, start - shift if length else 0, length)
    assign(plan, inner, source)


def block_size(wanted: int, elements_each: int) -> int:
    """How many rows to take at once: as many as are wanted, unless they are long."""
    return max(min(wanted, BLOCK_ELEMENTS // max(elements_each, 1)), 1)


def blocks(length: int, size: int) -> Iterator[tuple[int, int, int]]:
    """Cuts a length into equal blocks and a remainder: the start, count and size for `View.blocked`."""
    count, rest = divmod(length, size)
    if count:
        yield 0, count, size
    if rest:
        yield count * size, 1, rest
