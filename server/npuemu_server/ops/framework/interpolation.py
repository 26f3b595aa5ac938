"""The one plan of every resize, and of its gradient. Each works along one spatial axis at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import Array, Shape
from npuemu_server.ops.framework.arrays import upcast
from npuemu_server.ops.framework.declaration import Declared, attribute
from npuemu_server.ops.framework.planner import Planner, indexed
from npuemu_server.ops.framework.promotion import working_type
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.ops.framework.windows import for_each_axis
from npuemu_server.rows import Row, Rows
from npuemu_server.steps import TILE, Split, Tile
from npuemu_server.views import View

ALIGN_CORNERS = attribute(
    "Whether the centres of the corner elements line up, rather than their outer edges.", Kind.BOOL, default=False
)

# For each element that is picked, weighted and added. Where there are few planes, finding it takes as much again.
_OPERATIONS_PER_TAP = 64
_OPERATIONS_PER_WEIGHT = 192
_BYTES_PER_TAP = 96
_MOST_TAPS = 1 << 14
# Past any axis's end, and yet finite in float32 when a position multiplies it.
_LONGEST_STEP = 2.0**48


def scale_factors(*names: str, c_type: str | None = None) -> dict[str, Any]:
    doc = "The factor along its axis. Unless it is above 0, the ratio of the lengths is taken."
    declared: Declared = attribute(doc, Kind.FLOAT, default=0.0, c_type=c_type)
    return dict.fromkeys(names, declared)


class Axis(NamedTuple):
    """One spatial axis, with its lengths before and after resizing."""

    before: int
    after: int
    # How far apart neighbouring results lie in the source.
    step: float
    aligns_corners: bool

    def centres(self, positions: Array) -> Array:
        """Where results lie in the source."""
        return self.step * positions if self.aligns_corners else self.step * (positions + 0.5) - 0.5


class Taps(NamedTuple):
    """Source elements and their weights, with a row for each tap and a column for each result."""

    places: Array
    weights: Array
    # Where results differ in how many they have. One that is not used does not pass on even a NaN.
    are_used: Array | None = None


# From an axis and results' positions to the source element of each.
Choice: TypeAlias = Callable[[Axis, Array], Array]


class Filter(NamedTuple):
    # From an axis, a column of taps' numbers and a row of results' positions.
    taps: Callable[[Axis, Array, Array], Taps]
    width: int
    # Whether it widens as the source shrinks. Each result's weights are then divided by their sum.
    antialiases: bool = False

    def count(self, axis: Axis) -> int:
        return min(2 * ceil(_radius(axis, self.width)) + 1, axis.before) if self.antialiases else self.width


def _floor_within(axis: Axis, coordinates: Array) -> Array:
    return np.minimum(np.floor(coordinates), axis.before - 1.0, dtype=np.float64).astype(np.int64)


def nearest(axis: Axis, positions: Array) -> Array:
    """In float32, as PyTorch has it: rounding decides which element is taken."""
    if axis.after in (axis.before, 2 * axis.before):
        return positions // (axis.after // axis.before)
    return _floor_within(axis, positions.astype(np.float32) * np.float32(axis.step))


def nearest_exact(axis: Axis, positions: Array) -> Array:
    return _floor_within(axis, ((positions + 0.5) * float(np.float32(axis.step))).astype(np.float32))


def cubic(distances: Array, slope: float = -0.75) -> Array:
    """Keys's cubic convolution kernel, with this slope at a distance of 1."""
    x = np.abs(distances)
    near, far = ((slope + 2) * x - (slope + 3)) * x * x + 1, (((x - 5) * x + 8) * x - 4) * slope
    return np.where(x <= 1, near, np.where(x >= 2, 0, far))


def _linear_taps(axis: Axis, numbers: Array, positions: Array) -> Taps:
    is_resized = axis.before != axis.after
    centres = np.maximum(axis.centres(positions), 0) if is_resized else positions
    first = _floor_within(axis, centres)
    share = np.minimum(centres - first, 1.0)
    return Taps(np.minimum(first + numbers * is_resized, axis.before - 1), np.where(numbers, share, 1 - share))


def _cubic_taps(axis: Axis, numbers: Array, positions: Array) -> Taps:
    centres = axis.centres(positions)
    second = _floor_within(axis, centres)
    share = np.minimum(centres - second, 1)
    return Taps(np.clip(second + numbers - 1, 0, axis.before - 1), cubic(numbers - 1 - share))


def _radius(axis: Axis, width: int) -> float:
    return width / 2 * max(axis.step, 1)


def _antialiasing(width: int, weigh: Callable[[Array], Array]) -> Filter:
    def taps(axis: Axis, numbers: Array, positions: Array) -> Taps:
        centres, radius = axis.step * (positions + 0.5), _radius(axis, width)
        first, stop = (np.clip(centres + side + 0.5, 0, axis.before).astype(np.int64) for side in (-radius, radius))
        places = first + numbers
        weights = np.where(places < stop, weigh((places - centres + 0.5) / max(axis.step, 1)), 0)
        return Taps(np.minimum(places, axis.before - 1), weights, places < stop)

    return Filter(taps, width, antialiases=True)


def _picking(choose: Choice) -> Filter:
    return Filter(lambda axis, _, positions: Taps(choose(axis, positions)[None], np.ones((1, len(positions)))), 1)


NEAREST, NEAREST_EXACT = _picking(nearest), _picking(nearest_exact)
LINEAR, CUBIC = Filter(_linear_taps, 2), Filter(_cubic_taps, 4)
ANTIALIASED_LINEAR = _antialiasing(2, lambda distances: np.maximum(1 - np.abs(distances), 0))
ANTIALIASED_CUBIC = _antialiasing(4, lambda distances: cubic(distances, -0.5))


def _taps_of(tile: Tile, how: Filter, axis: Axis, totals: Array | None = None) -> Taps:
    """For a tile whose last two axes are the results' positions and the taps."""
    positions, numbers = (np.arange(part.start, part.stop) for part in tile.ranges[-2:])
    taps = how.taps(axis, numbers[:, None], positions)
    return taps if totals is None else taps._replace(weights=taps.weights / np.where(totals, totals, 1))


@kernel
def resample_nearest(out: Array, images: Array, choose: Choice, axes: Sequence[Axis], tile: Tile) -> None:
    places: list[Any] = [choose(axis, tile.positions(number)) for number, axis in enumerate(axes, 2)]
    out[...] = images[:, :, *places]


@kernel
def sum_tap_weights(out: Array, how: Filter, axis: Axis, tile: Tile, row: Row) -> None:
    out[...] = row.sum(_taps_of(tile, how, axis).weights.sum(0))


@kernel
def gather_taps(out: Array, lines: Array, totals: Array | None, how: Filter, axis: Axis, tile: Tile, row: Row) -> None:
    places, weights, are_used = _taps_of(tile, how, axis, totals)
    terms = upcast(lines[..., places]) * weights
    out[...] = row.sum((terms if are_used is None else np.where(are_used, terms, 0)).sum(-2))


@kernel
def spread_taps(sums: Array, lines: Array, totals: Array | None, how: Filter, axis: Axis, tile: Tile, row: Row) -> None:
    """Adds each element of the lines to those that it was made from. Sorting the taps brings each sum's together."""
    places, weights, are_used = _taps_of(tile, how, axis, totals)
    order = np.argsort(places, axis=None, kind="stable")
    if are_used is not None:
        order = order[are_used.ravel()[order]]
    if order.size:
        targets = places.ravel()[order]
        starts = np.flatnonzero(np.diff(targets, prepend=-1))
        terms = upcast(lines[..., order % lines.shape[-1]]) * weights.ravel()[order]
        sums[..., targets[starts]] += np.add.reduceat(terms, starts, -1)


def _axes(before: Shape, after: Shape, scales: Sequence[float], aligns_corners: bool) -> list[Axis]:
    def step(before: int, after: int, scale: float) -> float:
        if aligns_corners:
            return (before - 1) / (after - 1) if after > 1 else 0
        return min(1 / scale, _LONGEST_STEP) if scale > 0 else before / after

    return [Axis(n, m, step(n, m, scale), aligns_corners) for n, m, scale in zip(before, after, scales, strict=True)]


def _resized(
    plan: Planner, source: View, size: Shape, scales: Sequence[float], aligns_corners: bool, name: str
) -> tuple[View, list[Axis]]:
    count = len(scales)
    plan.require_rank(name, source, count + 2, count + 2)
    if 0 in source.shape[2:]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {source.shape}", "no spatial length of 0")
    size = for_each_axis(plan, "output_size", size, count, 1)
    plan.reads_in_part(source)
    return plan.output("out", source.shape[:2] + size), _axes(source.shape[2:], size, scales, aligns_corners)


def pick(plan: Planner, choose: Choice, source: View, size: Shape, *scales: float) -> None:
    """Resizes `self` into `out`, with each result a copy of one element."""
    out, axes = _resized(plan, source, size, scales, False, "self")
    plan.run(resample_nearest, out.shape, out.raw(), indexed(source.raw(), 0, 1), choose, axes, TILE, element_bytes=48)


def interpolate(
    plan: Planner, how: Filter, source: View, size: Shape, *scales: float, align_corners: bool, name: str = "self"
) -> None:
    """Resizes the source into `out`."""
    out, axes = _resized(plan, source, size, scales, align_corners, name)
    # As in PyTorch, antialiasing leaves alone an axis whose length stays.
    passes = [(number, axis) for number, axis in _passes(axes) if axis.before != axis.after or not how.antialiases]
    for turn, (number, axis) in enumerate(passes, 1):
        shape = (*source.shape[:number], axis.after, *source.shape[number + 1 :])
        result = out if turn == len(passes) else plan.scratch(shape, working_type(out.dtype))
        _run_pass(plan, how, axis, number, source, result, is_backward=False)
        source = result
    if source is not out:
        plan.copy(source, out)


def spread_gradient(
    plan: Planner,
    how: Filter,
    gradient: View,
    output_size: Shape,
    input_size: Shape,
    *scales: float,
    align_corners: bool = False,
) -> None:
    """From `grad_output`, the gradient of a resize's results, to `grad_input`, that of its source."""
    count = len(scales)
    if len(input_size) != count + 2 or min(input_size) < 0 or 0 in input_size[2:]:
        allowed = f"{count + 2} lengths, of which only the first two may be 0"
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"input_size is {input_size[:9]}", allowed)
    output_size = for_each_axis(plan, "output_size", output_size, count, 1)
    plan.require_like("grad_output", gradient, input_size[:2] + output_size)
    out = plan.output("grad_input", input_size)
    dtype = working_type(out.dtype)
    passes = _passes(_axes(input_size[2:], output_size, scales, align_corners))
    for turn, (number, axis) in enumerate(reversed(passes), 1):
        shape = (*gradient.shape[:number], axis.before, *gradient.shape[number + 1 :])
        sums = out if turn == len(passes) and out.dtype == dtype else plan.scratch(shape, dtype)
        plan.fill(sums, 0)
        _run_pass(plan, how, axis, number, sums, gradient, is_backward=True)
        gradient = sums
    if gradient is not out:
        plan.copy(gradient, out)


def _passes(axes: Sequence[Axis]) -> list[tuple[int, Axis]]:
    """Axes with their numbers. Those that shrink most go first, which keeps what lies between passes small."""
    return sorted(enumerate(axes, 2), key=lambda numbered: (numbered[1].after / numbered[1].before, -numbered[0]))


def _run_pass(
    plan: Planner, how: Filter, axis: Axis, number: int, before: View, after: View, *, is_backward: bool
) -> None:
    before, after = (view.moved([number], to_front=False) for view in (before, after))
    others, count = range(after.rank - 1), how.count(axis)
    totals = None
    if how.antialiases:
        sums = plan.scratch((axis.after,), np.dtype(np.float64))
        plan.run(
            sum_tap_weights,
            sums.shape,
            *(sums, how, axis, TILE, Rows((count,), longest=_MOST_TAPS)),
            operations=_OPERATIONS_PER_WEIGHT * count * axis.after,
            temporaries=[(0, 1)],
            element_bytes=_BYTES_PER_TAP,
        )
        totals = Split(sums, (*(None for _ in others), 0))
    whole_lines = indexed(before, *others)
    plan.run(
        spread_taps if is_backward else gather_taps,
        after.shape,
        *((whole_lines, after) if is_backward else (after, whole_lines)),
        *(totals, how, axis, TILE, Rows((count,), totals=0 if is_backward else 1, longest=_MOST_TAPS)),
        operations=count * (_OPERATIONS_PER_TAP * after.size + _OPERATIONS_PER_WEIGHT * axis.after),
        temporaries=[range(after.rank + 1)],
        element_bytes=_BYTES_PER_TAP,
        in_order=is_backward,
    )
