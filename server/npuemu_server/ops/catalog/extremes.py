"""The largest and smallest elements along axes, and where they are."""

import builtins
import math
from collections.abc import Callable

import numpy as np

from npuemu_server.ops.catalog.sorting import order_keys
from npuemu_server.ops.framework import (
    DIM,
    INT64,
    NUMBERS,
    OUT_LIKE_SELF,
    REALS,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Shape,
    Tile,
    View,
    attribute,
    ceil_div,
    dtypes,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.reduction import (
    DIMS,
    KEEP_DIM,
    KEEP_DIMS,
    ReducedAxes,
    Reduction,
    reduce,
    reduced_axes,
    reduced_axis,
    reduced_output,
    require_elements,
    require_positions_fit,
)

_SELF = tensor("The values.", REALS)
_SMALLEST, _LARGEST = output("The smallest values.", like="self"), output("The largest values.", like="self")
_POSITIONS = output("The positions along `dim`.", dtypes("int64 int32"))

# ArgMax cuts a long axis into runs of about this many elements, and of at least this many positions.
_RUN_ELEMENTS = 1 << 19
_SHORTEST_RUN = 512


def _extreme(plan: Planner, choose: np.ufunc, self: View, axes: ReducedAxes, name: str = "out") -> None:
    out = reduced_output(plan, name, axes)
    require_elements(plan, self, axes)
    reduce(plan, Reduction(choose), out, axes.source, self.dtype)


@operator("Amax", self=_SELF, dims=DIMS, keepdim=KEEP_DIMS, out=OUT_LIKE_SELF)
def amax(plan: Planner, self: View, dims: Shape, keepdim: bool) -> None:
    """Takes the largest along axes, or any NaN."""
    _extreme(plan, np.maximum, self, reduced_axes(plan, self, dims, keepdim))


@operator("Amin", self=_SELF, dims=DIMS, keepdim=KEEP_DIMS, out=OUT_LIKE_SELF)
def amin(plan: Planner, self: View, dims: Shape, keepdim: bool) -> None:
    """Takes the smallest along axes, or any NaN."""
    _extreme(plan, np.minimum, self, reduced_axes(plan, self, dims, keepdim))


@operator("Max", self=_SELF, out=OUT_LIKE_SELF)
def max(plan: Planner, self: View) -> None:
    """Takes the largest element of all, or any NaN. There must be at least one."""
    _extreme(plan, np.maximum, self, reduced_axes(plan, self, (), keepdim=False))


@operator("Min", self=_SELF, out=OUT_LIKE_SELF)
def min(plan: Planner, self: View) -> None:
    """Takes the smallest element of all, or any NaN. There must be at least one."""
    _extreme(plan, np.minimum, self, reduced_axes(plan, self, (), keepdim=False))


def _both_extremes(plan: Planner, self: View, axes: ReducedAxes) -> None:
    _extreme(plan, np.minimum, self, axes, "min_out")
    _extreme(plan, np.maximum, self, axes, "max_out")


@operator("Aminmax", self=_SELF, dim=DIMS, keep_dim=KEEP_DIMS, min_out=_SMALLEST, max_out=_LARGEST)
def aminmax(plan: Planner, self: View, dim: Shape, keep_dim: bool) -> None:
    """Gives both Amin and Amax along axes."""
    _both_extremes(plan, self, reduced_axes(plan, self, dim, keep_dim, name="dim"))


@operator("AminmaxAll", self=_SELF, min_out=_SMALLEST, max_out=_LARGEST)
def aminmax_all(plan: Planner, self: View) -> None:
    """Gives both Min and Max."""
    _both_extremes(plan, self, reduced_axes(plan, self, (), keepdim=False))


@operator("AminmaxDim", self=_SELF, dim=DIM, keep_dim=KEEP_DIM, min_out=_SMALLEST, max_out=_LARGEST)
def aminmax_dim(plan: Planner, self: View, dim: int, keep_dim: bool) -> None:
    """Gives both Amin and Amax along one axis."""
    _both_extremes(plan, self, reduced_axis(plan, self, dim, keep_dim))


@kernel
def extremes_of_rows(
    values: Array | None, positions: Array, x: Array, find: Callable[..., Array], row: Row, tile: Tile
) -> None:
    """`find` is NumPy's argmax or argmin, which take the first of a tie, and the first NaN above all."""
    keys, start = upcast(x, working_type(x.dtype)), tile.ranges[-1].start
    places = find(keys, -1, keepdims=True)
    found = np.take_along_axis(keys, places, -1)
    best, its_position = row.carry(found.shape, found.dtype), row.carry(found.shape, INT64)
    is_better = find(np.concatenate([best, found], -1), -1, keepdims=True) == 1 if start else True
    np.copyto(best, found, where=is_better)
    np.copyto(its_position, start + places, where=is_better)
    positions[...] = its_position[..., 0]
    if values is not None:
        values[...] = best[..., 0]


def _find_extremes(
    plan: Planner, find: Callable[..., Array], axes: ReducedAxes, values: View | None, positions: View
) -> None:
    plan.run(extremes_of_rows, axes.kept, values, positions, axes.source, find, Rows(axes.row, totals=0, width=2), TILE)


def _extreme_and_position(plan: Planner, find: Callable[..., Array], self: View, dim: int, keepdim: bool) -> None:
    axes = reduced_axis(plan, self, dim, keepdim)
    require_elements(plan, self, axes, "dim")
    values, positions = reduced_output(plan, "out", axes), reduced_output(plan, "indices", axes)
    require_positions_fit(plan, "indices", positions, *axes.row)
    _find_extremes(plan, find, axes, values, positions)


@operator("MaxDim", self=_SELF, dim=DIM, keepdim=KEEP_DIM, out=_LARGEST, indices=_POSITIONS)
def max_dim(plan: Planner, self: View, dim: int, keepdim: bool) -> None:
    """Takes the largest element along an axis, with its position. The first of a tie wins, or else the first NaN."""
    _extreme_and_position(plan, np.argmax, self, dim, keepdim)


@operator("MinDim", self=_SELF, dim=DIM, keepdim=KEEP_DIM, out=_SMALLEST, indices=_POSITIONS)
def min_dim(plan: Planner, self: View, dim: int, keepdim: bool) -> None:
    """Takes the smallest element along an axis, with its position. The first of a tie wins, or else the first NaN."""
    _extreme_and_position(plan, np.argmin, self, dim, keepdim)


@operator("ArgMin", self=tensor("The values.", NUMBERS), dim=DIM, keepdim=KEEP_DIM, out=_POSITIONS)
def argmin(plan: Planner, self: View, dim: int, keepdim: bool) -> None:
    """Finds the position of the smallest element along an axis, as MinDim does."""
    axes = reduced_axis(plan, self, dim, keepdim)
    require_elements(plan, self, axes, "dim")
    out = reduced_output(plan, "out", axes)
    require_positions_fit(plan, "out", out, *axes.row)
    _find_extremes(plan, np.argmin, axes, None, out)


@kernel
def argmax_of_runs(winners: Array, x: Array, run_length: int, tile: Tile) -> None:
    """Over (outer, run, inner). Where there are several runs, each winner's key goes above its position."""
    for place, run in enumerate(tile.ranges[1]):
        keys = order_keys(x[:, run * run_length : (run + 1) * run_length])
        positions = keys.argmax(1)
        winners[:, place] = positions if tile.domain[1] == 1 else (keys.max(1).astype(np.int64) << 32) + positions


@kernel
def argmax_of_winners(out: Array, winners: Array, run_length: int) -> None:
    """Over (outer, 1, inner)."""
    packed = np.array(winners)
    best = (packed >> 32).argmax(1, keepdims=True)
    out[...] = best * run_length + (np.take_along_axis(packed, best, 1) & 0xFFFFFFFF)


@operator(
    "ArgMax",
    self=tensor("The values.", dtypes("float16 float32"), relaxed=dtypes("bfloat16 int8 int16 int32 int64 uint8")),
    dim=attribute("The axis to reduce. A negative one counts from the end.", Kind.INT),
    keepdim=KEEP_DIM,
    out=_POSITIONS,
    has_types_of_header=True,
)
def argmax(plan: Planner, self: View, dim: int, keepdim: bool) -> None:
    """Finds the position of the largest element along an axis.

    The first maximum wins, the first NaN beats everything, and -0.0 ties with 0.0.
    Rank 0 takes `dim` 0 or -1 and gives 0. The reduced axis must not be empty, though others may be.
    An int32 `out` allows an axis of at most 2^31 elements.
    """
    source = self.at_least_1d()
    if not -source.rank <= dim < source.rank:
        allowed = f"{-source.rank} to {source.rank - 1} for self's shape {self.shape}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"dim is {dim}", allowed)
    axis = dim % source.rank
    length = source.shape[axis]
    if length == 0:
        came = f"self has shape {self.shape}, which is empty along dim {dim}"
        raise plan.refusal(Reason.SHAPE_INVALID, came, "at least one element along dim")
    kept, others = (*source.shape[:axis], 1, *source.shape[axis + 1 :]), source.shape[:axis] + source.shape[axis + 1 :]
    out = plan.output("out", kept if keepdim and self.rank else others).with_ones(kept)
    require_positions_fit(plan, "out", out, length)
    if out.size == 0:
        return
    if not is_inexact(self.dtype):
        # An int64 key would leave no room for its position in a run's winner.
        _find_extremes(plan, np.argmax, reduced_axis(plan, source, axis, keepdim), None, out.with_ones(others))
        return
    if source.is_dense:
        # Reducing in memory order spares a transposed input its copy.
        order = source.memory_order
        source, out, axis = source.permute(order), out.permute(order), order.index(axis)
    source = plan.contiguous(source)
    outer, inner = math.prod(source.shape[:axis]), math.prod(source.shape[axis + 1 :])
    with plan.contiguous_result(out) as result:
        _argmax_of_middle_axis(plan, source.reshape(outer, length, inner), result.reshape(outer, 1, inner))


def _argmax_of_middle_axis(plan: Planner, source: View, out: View) -> None:
    outer, length, inner = source.shape
    run_length = builtins.max(_RUN_ELEMENTS // inner, _SHORTEST_RUN)
    runs = ceil_div(length, run_length)
    winners = out if runs == 1 else plan.scratch((outer, runs, inner), INT64)
    plan.run(
        argmax_of_runs,
        winners.shape,
        winners=winners,
        x=indexed(source, 0, None, 2),
        run_length=run_length,
        tile=TILE,
        bytes_moved=source.nbytes + winners.nbytes,
        operations=source.size,
    )
    if runs > 1:
        moved = winners.nbytes + out.nbytes
        every_run = indexed(winners, 0, None, 2)
        plan.run(argmax_of_winners, out.shape, out, every_run, run_length, bytes_moved=moved, operations=0)
