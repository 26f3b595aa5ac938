"""Kernels that move, pick or select elements."""

from __future__ import annotations

from math import prod
from typing import Any

import numpy as np

from npuemu_server.backends.cpu.axes import Axis, axes_of, merged, over
from npuemu_server.backends.cpu.encoding import CompiledCall, typed
from npuemu_server.backends.cpu.fusion import fuse
from npuemu_server.backends.cpu.overrides.elements import assign
from npuemu_server.backends.cpu.overrides.registry import override
from npuemu_server.rows import Pieces
from npuemu_server.steps import Tile
from npuemu_server.views import BYTE, View, ceil_div

_BLOCK_ELEMENTS = 16_384
_TRANSPOSED_BLOCK_BYTES = 128 << 10
_TRANSPOSED_ROW_BYTES = 512
_ARGMAX_COLUMNS = 1024
_INDEX_COST = 256
# A unit is never cut, so more would hold its worker too long. All lookups may be of one row.
_LONGEST_MOVED_ROW = 4 << 20
_MOST_ADDED_UP = 1 << 25


@override
def copy_elements(out: View, source: View) -> CompiledCall | None:
    if out.dtype == source.dtype:
        return _in_blocks("copy", source, out) if min(source.strides, default=0) >= 0 else None
    is_rounded_twice = (source.dtype.itemsize > 4 and out.dtype.itemsize < 4) or source.dtype == np.int64
    return None if is_rounded_twice else fuse(assign, None, out, source)


def _fraction(out: Any, x: Any) -> None:
    out[...] = x - np.trunc(x)


@override
def fractional_part(out: View, x: View) -> CompiledCall | None:
    if x.dtype.name == "bfloat16":
        return fuse(_fraction, None, out, x)
    return _in_blocks("frac", x, out)


@override
def take_elements(out: View, index: View, source: View, tile: Tile) -> CompiledCall:
    return typed("gather", (source, index, out), index.size)


def _move_rows(parts: View, index: View, table: View, *, to_table: bool) -> CompiledCall | None:
    rows = [
        view.restride(view.shape[first:], view.strides[first:]) for view, first in ((parts, index.rank), (table, 1))
    ]
    size = rows[0].nbytes
    if not (0 < size <= _LONGEST_MOVED_ROW and index.size and rows[0].is_row_major and rows[1].is_row_major):
        return None
    starts = View(parts.slot, BYTE, index.shape, parts.byte_strides[: index.rank], parts.byte_offset)
    whole = View(table.slot, BYTE, (table.shape[0], size), (table.byte_strides[0], 1), table.byte_offset)
    return typed("move_rows", (starts, index, whole), index.size, to_table)._replace(
        cost=2 * parts.nbytes + _INDEX_COST * index.size
    )


@override
def gather_parts(parts: View, index: View, table: View, tile: Tile) -> CompiledCall | None:
    return _move_rows(parts, index, table, to_table=False)


@override
def scatter_parts(parts: View, index: View, table: View, tile: Tile) -> CompiledCall | None:
    return _move_rows(parts, index, table, to_table=True)


@override
def add_up_rows(
    table: View, grad: View, order: View, sorted_rows: View, padding: int, by_frequency: bool, row: Pieces, tile: Tile
) -> CompiledCall | None:
    has_types = table.dtype == grad.dtype != np.float64
    if not (has_types and table.size and table.strides[1] == 1 and grad.size <= _MOST_ADDED_UP):
        return None
    call = typed(
        "add_up_rows", (table, grad, order, sorted_rows), order.size, min(padding, table.shape[0]), by_frequency
    )
    return call._replace(cost=3 * grad.nbytes + _INDEX_COST * order.size)


@override
def repeat_edges(out: View, rows: View, left: int, tile: Tile) -> CompiledCall:
    return typed("pad_edges", (rows, out), out.size, left)


@override
def count_flags(counts: View, flags: View, block: int, tile: Tile) -> CompiledCall:
    return typed("count_flags", (flags, counts), counts.size, block)


@override
def add_up_counts(counts: View) -> CompiledCall:
    return typed("scan", (counts,), 1)


@override
def compact_values(out: View, values: View, flags: View, ends: View, block: int, tile: Tile) -> CompiledCall | None:
    if values.dtype.itemsize > 8:
        return None
    return typed("compact", (values, flags, ends, out), ends.size, block)


@override
def argmax_of_runs(winners: View, x: View, run_length: int, tile: Tile) -> CompiledCall | None:
    if x.dtype not in (np.float16, np.float32):
        return None
    outer, runs, inner = winners.shape
    columns = min(inner, _ARGMAX_COLUMNS)
    return typed("argmax", (x, winners), outer * runs * ceil_div(inner, columns), run_length, columns)


@override
def argmax_of_winners(out: View, winners: View, run_length: int) -> CompiledCall:
    return typed("argmax_merge", (winners, out), out.size, run_length)


def _in_blocks(kernel: str, source: View, result: View) -> CompiledCall:
    """Over the fewest axes, in the order that suits memory. A unit is a block of the last two."""
    axes = merged(axes_of([source, result]), 2, leader=1)
    axes = [Axis(1, (0, 0))] * (2 - len(axes)) + axes
    moving = [axis for axis in axes if axis.strides[0]]
    fastest = min(moving, key=lambda axis: axis.strides[0], default=axes[-1])
    if fastest.strides[0] < axes[-1].strides[0]:
        # The two run along different axes; blocks keep both within the cache.
        axes.remove(fastest)
        axes.insert(-1, fastest)
        columns = min(axes[-1].length, _TRANSPOSED_ROW_BYTES // result.dtype.itemsize)
        rows = min(_TRANSPOSED_BLOCK_BYTES // (columns * result.dtype.itemsize), 1024)
    else:
        columns = min(axes[-1].length, _BLOCK_ELEMENTS)
        rows = _BLOCK_ELEMENTS // columns
    views = over([source, result], axes)
    shape = views[0].shape
    units = prod(shape[:-2]) * ceil_div(shape[-2], rows) * ceil_div(shape[-1], columns)
    return typed(kernel, views, units, rows, columns)
