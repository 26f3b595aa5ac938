"""Matrix products and convolutions."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any

from npuemu_common.types import DType, Shape
from npuemu_server.backends.cpu.axes import Axis, axes_of, even_part, merged, over, size_of
from npuemu_server.backends.cpu.encoding import LONGEST_SIDE, MOST_TILE_ROWS, PLANE_ROOM, CompiledCall, Variant, typed
from npuemu_server.backends.cpu.overrides.registry import over_step_axes, override
from npuemu_server.backends.cpu.target import LANES
from npuemu_server.backends.cpu.tracing import FLOAT32, HALVES
from npuemu_server.rows import Pieces
from npuemu_server.steps import Tile, Value
from npuemu_server.views import View, ceil_div, round_up

OUT, LEFT, RIGHT, ADDEND = range(4)

# Up to this many rows, reading the other matrix where it is beats packing it.
_FEW_ROWS = 4
_FEW_TERMS = 64
_LONG_RUN = 4
# A few milliseconds' worth. A smaller tile would spend much more of its time on packing.
_TILE_MULTIPLIES = 1 << 28
_FEWEST_TILES = 4
_WORTH_SHARING = 1 << 22
_MULTIPLIES_PER_COST = 4
_ROW_MULTIPLE, _COLUMN_MULTIPLE = 6, 64
_LONGEST_TURN = 1 << 14
# In the cost of elements packed and added, for `spread`'s work on a tap.
_TAP_MULTIPLIES = 32
_MOST_PLANE_TAPS = 1024


def packer(view: View, routine: str = "pack") -> Variant:
    return routine, view.dtype.name


def are_narrow_floats(*views: View | None) -> bool:
    return all(view.size and (view.dtype == FLOAT32 or view.dtype.name in HALVES) for view in views if view)


def _tile_shape(batch: int, rows: int, columns: int, inner: int) -> tuple[int, int]:
    """As large and as square as leaves each tile short, and enough of them for a few workers."""
    longest = [MOST_TILE_ROWS, LONGEST_SIDE]
    while True:
        height, width = even_part(rows, longest[0], _ROW_MULTIPLE), even_part(columns, longest[1], _COLUMN_MULTIPLE)
        work, tiles = (
            max(height, _ROW_MULTIPLE) * width * inner,
            batch * ceil_div(rows, height) * ceil_div(columns, width),
        )
        is_uneven = tiles < _FEWEST_TILES or (tiles < 2 * _FEWEST_TILES and tiles % 2)
        if work <= _TILE_MULTIPLIES and not (is_uneven and work > _WORTH_SHARING):
            return height, width
        if width > _COLUMN_MULTIPLE and width >= height:
            longest[1] = (width - 1) // _COLUMN_MULTIPLE * _COLUMN_MULTIPLE
        elif height > _ROW_MULTIPLE:
            longest[0] = (height - 1) // _ROW_MULTIPLE * _ROW_MULTIPLE
        else:
            return height, width


def _item_sizes(out: View, left: View, right: View, addend: View | None) -> list[int]:
    return [view.dtype.itemsize if view else 0 for view in (out, left, right, addend)]


def _cost(views: Sequence[View], multiplies: int) -> int:
    return sum(min(view.nbytes, abs(view.extent)) for view in views) + multiplies // _MULTIPLIES_PER_COST


def _contract(
    out: View, left: View, right: View, addend: View | None, pieces: Pieces, values: Sequence[Value] = ()
) -> CompiledCall | None:
    """The views have the step's axes. Each of the result's is the rows' or the columns', if only one factor has it."""
    if not are_narrow_floats(out, left, right, addend):
        return None
    views, count = [out, left, right, addend or out], ADDEND + 1
    axes, rank = axes_of(views), out.rank - len(pieces.rows.shape)
    batch = merged((axis for axis in axes[:rank] if axis.strides[LEFT] and axis.strides[RIGHT]), count, OUT)
    rows = merged((axis for axis in axes[:rank] if axis.strides[LEFT] and not axis.strides[RIGHT]), count, OUT)
    columns = merged((axis for axis in axes[:rank] if not axis.strides[LEFT]), count, OUT)
    inner = merged(axes[rank:], count)
    if _is_better_transposed(rows, columns):
        return _contract(out, right, left, addend, pieces, values) if _has_sides(axes[:rank]) else None
    turns = ceil_div(size_of(inner), _LONGEST_TURN)
    if turns > 1 and not pieces.room:
        return None
    shape = size_of(batch), size_of(rows), size_of(columns)
    height, width = _tile_shape(*shape, ceil_div(size_of(inner), turns))
    method = _method(shape[1], columns, inner)
    first_axes = len(batch), len(batch) + len(rows), len(batch) + len(rows) + len(columns)
    of_right = packer(right, method)
    return CompiledCall(
        ("contract",),
        [*over(views, batch + rows + columns + inner), pieces.room or out],
        units=shape[0] * ceil_div(shape[1], height) * ceil_div(shape[2], width),
        attributes=(
            *_item_sizes(out, left, right, addend),
            height,
            width,
            *first_axes,
            turns,
            method != "pack",
            bool(values),
        ),
        routines=[("multiply",), packer(out, "unpack"), packer(left), of_right, packer(addend or left)],
        values=values,
        turns=turns,
        cost=_cost(views[:ADDEND], prod(shape) * size_of(inner)),
    )


def _method(rows: int, columns: list[Axis], inner: list[Axis]) -> str:
    """The routine for the right factor. Only a few rows are better off if it stays where it is."""
    if (
        rows <= _FEW_ROWS
        and size_of(inner) <= _FEW_TERMS
        and columns[-1].strides[RIGHT] == 1
        and columns[-1].length > _FEW_ROWS
    ):
        return "weigh_rows"
    is_one_run = len(inner) == 1 or inner[-1].length >= _LONG_RUN
    return "dot_columns" if rows <= _FEW_ROWS and is_one_run and inner[-1].strides[RIGHT] == 1 else "pack"


def _is_better_transposed(rows: list[Axis], columns: list[Axis]) -> bool:
    """A few make the best rows, and otherwise the columns should run along the result's memory."""
    if min(size_of(rows), size_of(columns)) <= _FEW_ROWS:
        return size_of(columns) < size_of(rows)
    return rows[-1].strides[OUT] < columns[-1].strides[OUT]


def _has_sides(axes: Sequence[Axis]) -> bool:
    """An axis along which both factors repeat is among the columns either way round, which might never settle."""
    return all(axis.length == 1 or axis.strides[LEFT] or axis.strides[RIGHT] for axis in axes)


@over_step_axes
def multiply_matrices(out: View, left: View, right: View, dtype: DType, row: Pieces) -> CompiledCall | None:
    return _contract(out, left, right, None, row)


@over_step_axes
def add_product(
    out: View, addend: View, left: View, right: View, beta: Value, alpha: Value, dtype: DType, row: Pieces
) -> CompiledCall | None:
    return _contract(out, left, right, addend, row, (beta, alpha))


@over_step_axes
def convolve(
    out: View, patches: View, filters: View, bias: View | None, dtype: DType, row: Pieces
) -> CompiledCall | None:
    return _contract(out, filters, patches, bias, row) if dtype == FLOAT32 else None


@over_step_axes
def correlate_responses(out: View, responses: View, patches: View, dtype: DType, row: Pieces) -> CompiledCall | None:
    return _contract(out, responses, patches, None, row) if dtype == FLOAT32 else None


def _placed(view: View, places: Sequence[int | None], rank: int) -> View:
    """With its axes at these places among others of length 1. None drops an axis of length 1."""
    shape, strides = [1] * rank, [0] * rank
    for place, length, stride in zip(places, view.shape, view.strides, strict=True):
        if place is not None:
            shape[place], strides[place] = length, stride
    return view.restride(tuple(shape), tuple(strides))


def _window_words(axes: list[Any], count: int) -> list[int]:
    return [1, 1, 0] * (count - len(axes)) + [n for axis in axes for n in (axis.stride, axis.dilation, axis.before)]


def _spread(out: View, left: View, right: View, bias: View | None, axes: list[Any]) -> CompiledCall | None:
    """`axes` are the windows'."""
    groups, channels, positions = out.shape[0], out.shape[1], prod(out.shape[2:])
    inner = prod(left.shape[7:]) * (left.shape[2] + _TAP_MULTIPLIES)
    if inner > 4 * _LONGEST_TURN:
        return None
    used = ceil_div(inner, min(prod(axis.stride for axis in axes), _FEWEST_TILES))
    height, width = _tile_shape(groups, channels, positions, used)
    return CompiledCall(
        ("spread",),
        [out, left, right, bias or out],
        units=groups * ceil_div(channels, height) * ceil_div(positions, width),
        attributes=(*_item_sizes(out, left, right, bias), height, width, *_window_words(axes, 3)),
        routines=[("multiply",), packer(out, "unpack"), packer(left), packer(right), packer(bias or right)],
        cost=_cost([out, left, right], groups * max(channels, _ROW_MULTIPLE) * positions * used),
    )


def _spread_over_planes(
    kernel: str, out: View, shares: View, factors: View, bias: View | None, axes: list[Any]
) -> CompiledCall | None:
    phases, taps, (height, width) = axes[-1].stride, prod(factors.shape[4:]), out.shape[2:]
    columns = even_part(width, LONGEST_SIDE)
    pitch = round_up(ceil_div(columns, phases), LANES) + LANES
    if phases * pitch > PLANE_ROOM or taps > _MOST_PLANE_TAPS:
        return None
    rows = even_part(height, PLANE_ROOM // (phases * pitch))
    return CompiledCall(
        (kernel, out.dtype.name),
        [out, shares, factors, bias or out],
        units=prod(out.shape[:2]) * ceil_div(height, rows) * ceil_div(width, columns),
        attributes=(rows, columns, pitch, bias is not None, *_window_words(axes, 2)),
        cost=_cost([out], _TAP_MULTIPLIES * taps * prod(shares.shape[:3]) * round_up(shares.shape[3], LANES)),
    )


def _last_places(end: int, count: int) -> Shape:
    return tuple(range(end - count, end))


@override
def convolve_transposed(
    out: View, x: View, filters: View, bias: View | None, axes: list[Any], dtype: DType, row: Pieces, tile: Tile
) -> CompiledCall | None:
    if dtype != FLOAT32 or not are_narrow_floats(out, x, filters, bias):
        return None
    has_one_type = all(view.dtype == out.dtype for view in (x, filters, bias) if view)
    if filters.shape[1:3] == (1, 1) and len(axes) <= 2 and has_one_type:
        planes, taps = (0, 1, None, *_last_places(4, len(axes))), _last_places(6, len(axes))
        views = _placed(out, planes, 4), _placed(x, planes, 4), _placed(filters, (1, None, None, *taps), 6)
        if call := _spread_over_planes("spread_weighted", *views, bias and _placed(bias, planes, 4), axes):
            return call
    # Group, channel, inner, image, three axes of positions, and three of taps.
    positions, taps = _last_places(7, len(axes)), _last_places(10, len(axes))
    like_out = 3, 0, 1, *positions
    left, right = _placed(filters, (0, 1, 2, *taps), 10), _placed(x, (3, 0, 2, *positions), 10)
    return _spread(_placed(out, like_out, 10), left, right, bias and _placed(bias, like_out, 10), axes)


@override
def spread_to_marked(
    out: View, gradient: View, marks: View, axes: list[Any], row: Pieces, tile: Tile
) -> CompiledCall | None:
    if not are_narrow_floats(out, gradient) or out.dtype != gradient.dtype:
        return None
    planes = _last_places(4, out.rank)
    views = _placed(out, planes, 4), _placed(gradient, planes, 4), _placed(marks, (*planes, 4, 5), 6)
    return _spread_over_planes("spread_marked", *views, None, axes)


@over_step_axes
def mark_largest(
    out: View, marks: View, patches: View, lengths: Shape, axes: list[Any], row: Pieces, tile: Tile
) -> CompiledCall | None:
    if not are_narrow_floats(out, patches) or prod(row.rows.shape) > _LONGEST_TURN:
        return None
    bounds = [
        n for a, length in zip(axes, lengths, strict=True) for n in (a.stride, a.dilation, a.before, a.before + length)
    ]
    units = prod(out.shape[:-3]) * ceil_div(out.shape[-3], LONGEST_SIDE)
    return typed("mark_largest", (out, marks, patches), units, *bounds)
