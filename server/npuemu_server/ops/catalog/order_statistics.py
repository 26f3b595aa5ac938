"""Medians, and other elements of a given rank in sorted order."""

import math
from collections.abc import Callable

import numpy as np

from npuemu_server.ops.catalog.sorting import run_sort
from npuemu_server.ops.framework import (
    DIM,
    INT64,
    NUMBERS,
    OPERATIONS_PER_ELEMENT,
    OUT_LIKE_SELF,
    Array,
    Elements,
    Kind,
    Planner,
    Reason,
    View,
    attribute,
    dtypes,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
)
from npuemu_server.ops.framework.positions import confined
from npuemu_server.ops.framework.reduction import (
    KEEP_DIM,
    ReducedAxes,
    Reduction,
    reduce,
    reduced_axis,
    reduced_output,
    require_elements,
)

_SELF = tensor("The values.", NUMBERS)
_POSITIONS = output("Where along `dim` each came from.", dtypes("int64"))

# From a row's length, and how many NaNs end it once it is sorted, to the wanted element's place there.
_Rank = Callable[[int, Elements], Elements]


def _middle_or_first_nan(length: int, nans: Elements) -> Elements:
    return np.where(nans > 0, length - nans, (length - 1) // 2)


def _middle_of_numbers(length: int, nans: Elements) -> Elements:
    return np.maximum(length - nans - 1, 0) // 2


@kernel
def read_off_rank(
    values: Array, positions: Array | None, order: Array, x: Array, nans: Array | None, rank: _Rank
) -> None:
    length = x.shape[-1]
    ranks = rank(length, np.zeros(values.shape, np.int64) if nans is None else np.array(nans))
    places = confined(np.take_along_axis(order, confined(ranks, length)[..., None], -1), length)
    values[...] = np.take_along_axis(x, places, -1)[..., 0]
    if positions is not None:
        positions[...] = places[..., 0]


def _select(plan: Planner, rank: _Rank, rows: View, values: View, positions: View | None, *, counts_nans: bool) -> None:
    order, nans = plan.scratch(rows.shape, INT64), None
    run_sort(plan, rows, order)
    if counts_nans and is_inexact(rows.dtype):
        nans = plan.scratch(values.shape, INT64)
        reduce(plan, Reduction(np.add, before=np.isnan), nans, rows, rows.dtype)
    whole = [indexed(view, *range(values.rank)) for view in (order, rows)]
    operations = 8 * OPERATIONS_PER_ELEMENT * values.size
    plan.run(read_off_rank, values.shape, values, positions, *whole, nans, rank, operations=operations)


def _select_along(plan: Planner, rank: _Rank, axes: ReducedAxes, *, counts_nans: bool = True) -> None:
    values, positions = reduced_output(plan, "values_out", axes), reduced_output(plan, "indices_out", axes)
    _select(plan, rank, axes.source, values, positions, counts_nans=counts_nans)


def _checked_axis(plan: Planner, self: View, dim: int, keepdim: bool) -> ReducedAxes:
    axes = reduced_axis(plan, self, dim, keepdim)
    require_elements(plan, self, axes, "dim")
    return axes


def _select_from_all(plan: Planner, rank: _Rank, self: View, name: str) -> None:
    out = plan.output(name, (), ignores_ones=True)
    if self.size:
        _select(plan, rank, plan.contiguous(self).flat(), out, None, counts_nans=True)
    else:
        plan.fill(out, math.nan if is_inexact(self.dtype) else 0)


@operator(
    "Kthvalue",
    self=_SELF,
    k=attribute("The rank, from 1 for the smallest.", Kind.INT),
    dim=attribute(DIM.doc, Kind.INT, default=-1),
    keepdim=KEEP_DIM,
    values_out=OUT_LIKE_SELF,
    indices_out=_POSITIONS,
)
def kthvalue(plan: Planner, self: View, k: int, dim: int, keepdim: bool) -> None:
    """Takes the element that Sort would put `k`th along an axis. So ties keep their order, and NaN is the largest."""
    axes = _checked_axis(plan, self, dim, keepdim)
    if not 1 <= k <= axes.row[0]:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"k is {k}", f"1 to {axes.row[0]}, for self's shape {self.shape}")
    _select_along(plan, lambda _, nans: np.full_like(nans, k - 1), axes, counts_nans=False)


@operator("Median", self=_SELF, values_out=OUT_LIKE_SELF)
def median(plan: Planner, self: View) -> None:
    """Takes the middle element of all, or the lower of the two, or any NaN. With none it is NaN, or 0 for integers."""
    _select_from_all(plan, _middle_or_first_nan, self, "values_out")


@operator("NanMedian", self=_SELF, out=OUT_LIKE_SELF, header="median")
def nan_median(plan: Planner, self: View) -> None:
    """Takes the Median of the elements that are not NaN."""
    _select_from_all(plan, _middle_of_numbers, self, "out")


@operator(
    "MedianDim",
    self=_SELF,
    dim=DIM,
    keep_dim=KEEP_DIM,
    values_out=OUT_LIKE_SELF,
    indices_out=_POSITIONS,
    header="median",
)
def median_dim(plan: Planner, self: View, dim: int, keep_dim: bool) -> None:
    """Takes the middle element along an axis, or the lower of the two, or the first NaN. Ties keep their order."""
    _select_along(plan, _middle_or_first_nan, _checked_axis(plan, self, dim, keep_dim))


@operator(
    "NanMedianDim",
    self=_SELF,
    dim=DIM,
    keep_dim=KEEP_DIM,
    values_out=OUT_LIKE_SELF,
    indices_out=_POSITIONS,
    header="median",
)
def nan_median_dim(plan: Planner, self: View, dim: int, keep_dim: bool) -> None:
    """Takes the MedianDim of the elements that are not NaN. With none, it takes the first NaN."""
    _select_along(plan, _middle_of_numbers, _checked_axis(plan, self, dim, keep_dim))
