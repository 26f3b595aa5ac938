"""Counting elements into bins."""

import math

import numpy as np

from npuemu_server.ops.framework import (
    FLOAT32,
    INT64,
    NUMBERS,
    REALS,
    TILE,
    Array,
    Kind,
    Number,
    Planner,
    Reason,
    Report,
    Tile,
    ValueCheck,
    View,
    accumulator,
    attribute,
    dtypes,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.positions import checked_copy, confined, range_check
from npuemu_server.ops.framework.reduction import (
    Reduction,
    reduce,
)

_FLOAT64 = np.dtype(np.float64)
_OPERATIONS_PER_COUNT = 48


@kernel
def tally_positions(totals: Array, index: Array, weights: Array | None, tile: Tile) -> Report | None:
    positions, report = checked_copy(index, 0, len(totals), tile)
    if not report:
        np.add.at(totals, positions, 1 if weights is None else weights.astype(totals.dtype))
    return report


@operator(
    "Bincount",
    self=tensor("The bin of each element, along one axis.", dtypes("int8 int16 int32 int64 uint8")),
    weights=tensor("What each element adds to its bin, in place of 1.", REALS, optional=True),
    minlength=attribute("The fewest bins.", Kind.INT, default=0),
    out=output(
        "The bins, along one axis: at least `minlength`, and only so many if it is left out. It is then int64 without "
        "weights, float32 with float32 ones, and otherwise float64.",
        dtypes("int64 int32 float32 float64"),
    ),
)
def bincount(plan: Planner, self: View, weights: View | None, minlength: int) -> None:
    """Counts how often each number from 0 up occurs.

    The caller makes `out` longer than the largest element. An element that has no bin is a fault.
    """
    plan.require_rank("self", self, 1, 1)
    plan.require_like("weights", weights, self.shape)
    given = plan.given_output("out")
    bins = max(plan.at_least("minlength", minlength, 0), given.size if given else 0)
    dtype = INT64 if weights is None else FLOAT32 if weights.dtype == FLOAT32 else _FLOAT64
    out, totals = plan.output("out", (bins,), dtype), plan.scratch((bins,), accumulator(dtype))
    plan.fill(totals, 0)
    check = range_check("self", self, 0, bins)
    plan.run(
        tally_positions,
        self.shape,
        indexed(totals),
        self,
        weights,
        TILE,
        operations=_OPERATIONS_PER_COUNT * self.size,
        in_order=True,
        report=check,
    )
    plan.copy(totals, out)


@kernel
def settle_range(bounds: Array) -> Report | None:
    """Widens a range of one value, and reports an end that is not finite."""
    ends = np.array(bounds)
    bounds[...] = ends + np.array([-1, 1]) if ends[0] == ends[1] else ends
    return next(((0, float(end)) for end in ends if not np.isfinite(end)), None)


@kernel
def tally_bins(totals: Array, x: Array, bounds: Array) -> None:
    """It works in the bounds' type, in PyTorch's order, so that what lies at a bin's edge falls on the same side."""
    low, high = np.array(bounds)
    values = np.array(x, bounds.dtype)
    places = (values[(low <= values) & (values <= high)] - low) * len(totals) / (high - low)
    np.add.at(totals, confined(places.astype(np.int64), len(totals)), 1)


@operator(
    "Histc",
    self=tensor("The values.", NUMBERS),
    bins=attribute("How many bins.", Kind.INT, default=100),
    min=attribute("Where the first bin starts.", Kind.SCALAR, default=0),
    max=attribute("Where the last bin ends. It holds this value too.", Kind.SCALAR, default=0),
    out=output("The counts. If it is left out, of `self`'s type.", NUMBERS),
)
def histc(plan: Planner, self: View, bins: int, min: Number, max: Number) -> None:
    """Counts the elements in bins of equal width. NaN, and what is outside the range, is not counted.

    If `min` equals `max`, the range is that of the elements, and it is a fault if that is not finite.
    A range of one value is widened by 1 each way.
    """
    if not -math.inf < min <= max < math.inf:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"min is {min} and max is {max}", "finite bounds, in order")
    out = plan.output("out", (plan.at_least("bins", bins, 1),), None if plan.given_output("out") else self.dtype)
    bounds = plan.scratch((2,), working_type(self.dtype) if is_inexact(self.dtype) else _FLOAT64)
    for place, (choose, given) in enumerate([(np.minimum, min), (np.maximum, max)]):
        bound = bounds.narrow(0, place, 1).with_ones(())
        if min == max and self.size:
            reduce(plan, Reduction(choose), bound, self, self.dtype)
        else:
            plan.fill(bound, given)
    plan.run(
        settle_range, (), bounds, report=ValueCheck(Reason.VALUE_INVALID, "an end of the range", (), "finite ones")
    )
    totals, operations = plan.scratch((bins,), INT64), _OPERATIONS_PER_COUNT * self.size
    plan.fill(totals, 0)
    plan.run(tally_bins, self.shape, indexed(totals), self, indexed(bounds), operations=operations, in_order=True)
    plan.copy(totals, out)
