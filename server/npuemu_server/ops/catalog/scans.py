"""Running totals, products and extremes along an axis."""

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    DIM,
    INT64,
    NUMBERS,
    OPERATIONS_PER_ELEMENT,
    OUT_LIKE_SELF,
    REALS,
    TILE,
    Array,
    DType,
    Kind,
    Number,
    Planner,
    Reason,
    Row,
    Rows,
    Tile,
    View,
    accumulator,
    attribute,
    dtypes,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.reduction import RESULT_TYPE, along_axis, require_positions_fit, result_type

_TERMS = tensor("The values.", REALS + COMPLEX)
_TOTALS = output("The results.", NUMBERS + COMPLEX)
_CANDIDATES = tensor("The values.", REALS)
_POSITIONS = output("Where along `dim` each came from.", dtypes("int64 int32"))


@kernel
def running_totals(out: Array, x: Array, combine: np.ufunc, dtype: DType, row: Row, tile: Tile) -> None:
    terms = np.array(upcast(x, dtype), accumulator(dtype))
    before = row.carry((*terms.shape[:-1], 1), terms.dtype)
    terms[..., :1] = combine(before if tile.ranges[-1].start else combine.identity, terms[..., :1])
    totals = combine.accumulate(terms, -1, terms.dtype)
    before[...] = totals[..., -1:]
    out[...] = totals


def _accumulate(plan: Planner, combine: np.ufunc, self: View, dim: int, dtype: DType | None) -> None:
    dtype = result_type(plan, self, dtype, NUMBERS + COMPLEX)
    out, source = along_axis(plan, dim, plan.output("out", self.shape, dtype, exactly=True), self)
    rows = Rows(out.shape[-1:], totals=0, width=1)
    plan.run(running_totals, out.shape[:-1], out, source, combine, working_type(dtype), rows, TILE)


@operator("Cumsum", self=_TERMS, dim=DIM, dtype=RESULT_TYPE, out=_TOTALS, allows_aliasing=True)
def cumsum(plan: Planner, self: View, dim: int, dtype: DType | None) -> None:
    """Gives the running total along an axis."""
    _accumulate(plan, np.add, self, dim, dtype)


@operator(
    "Cumprod", input=_TERMS, dim=attribute(DIM.doc, Kind.SCALAR), dtype=RESULT_TYPE, out=_TOTALS, allows_aliasing=True
)
def cumprod(plan: Planner, input: View, dim: Number, dtype: DType | None) -> None:
    """Gives the running product along an axis."""
    if not isinstance(dim, int):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"dim is {dim}", "an integer")
    _accumulate(plan, np.multiply, input, dim, dtype)


@kernel
def running_extremes(values: Array, positions: Array, x: Array, choose: np.ufunc, row: Row, tile: Tile) -> None:
    shape, start = (*x.shape[:-1], 1), tile.ranges[-1].start
    best, its_position = row.carry(shape, working_type(x.dtype)), row.carry(shape, INT64)
    # In front goes the best so far or, at first, an element that is about to tie with itself.
    keys = np.concatenate([best if start else x[..., :1], x], -1, dtype=best.dtype)
    takes_over = (keys == choose.accumulate(keys, -1)) | np.isnan(keys)
    places = np.maximum.accumulate(takes_over * np.arange(keys.shape[-1]), -1)[..., 1:]
    found, found_at = np.take_along_axis(keys, places, -1), np.where(places, places + (start - 1), its_position)
    values[...], positions[...] = found, found_at
    best[...], its_position[...] = found[..., -1:], found_at[..., -1:]


def _running_extreme(plan: Planner, choose: np.ufunc, self: View, dim: int) -> None:
    outputs = plan.output("values_out", self.shape), plan.output("indices_out", self.shape)
    values, positions, source = along_axis(plan, dim, *outputs, self)
    require_positions_fit(plan, "indices_out", positions, source.shape[-1])
    rows, operations = Rows(source.shape[-1:], totals=0, width=2), 4 * OPERATIONS_PER_ELEMENT * self.size
    plan.run(running_extremes, source.shape[:-1], values, positions, source, choose, rows, TILE, operations=operations)


@operator("Cummax", self=_CANDIDATES, dim=DIM, values_out=OUT_LIKE_SELF, indices_out=_POSITIONS)
def cummax(plan: Planner, self: View, dim: int) -> None:
    """Gives the largest element so far along an axis. The latest of a tie wins, or else the latest NaN."""
    _running_extreme(plan, np.maximum, self, dim)


@operator("Cummin", self=_CANDIDATES, dim=DIM, values_out=OUT_LIKE_SELF, indices_out=_POSITIONS)
def cummin(plan: Planner, self: View, dim: int) -> None:
    """Gives the smallest element so far along an axis. The latest of a tie wins, or else the latest NaN."""
    _running_extreme(plan, np.minimum, self, dim)
