"""Where a compiled kernel stands in for a portable one.

Each function here has the name and parameters of the kernel that it overrides, and gets views where that gets
arrays. It gives the call to make, or None to leave the step to the portable body.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from math import prod
from typing import NamedTuple, TypeVar

import numpy as np

from npuemu_common.types import DType
from npuemu_server.rows import Rows
from npuemu_server.steps import Kernel, Split, Step, Tile
from npuemu_server.views import View, ceil_div

_BLOCK_ELEMENTS = 16_384
_TRANSPOSED_BLOCK_BYTES = 128 << 10
_TRANSPOSED_ROW_BYTES = 512
_ARGMAX_COLUMNS = 1024
# Up to this many rows, reading float16 weights where they are beats converting them for BLAS.
_FEW_ROWS = 8
# The compiled product never cuts its inner axis.
_LONGEST_DOT = 1 << 20


class CompiledCall(NamedTuple):
    # A function in `kernels`, which only the compiler's process imports.
    kernel: str
    views: tuple[View, ...]
    # Pieces of work that may run in any order.
    units: int
    attributes: tuple[int, ...] = ()


Override = TypeVar("Override", bound=Callable[..., CompiledCall | None])
_OVERRIDES: dict[str, Callable[..., CompiledCall | None]] = {}


def _override(function: Override) -> Override:
    _OVERRIDES[function.__name__] = function
    return function


def overrides_for(kernels: Mapping[str, Kernel]) -> dict[Kernel, Callable[..., CompiledCall | None]]:
    """Joins each to its kernel, and fails if there is none that takes the same parameters."""
    for name, function in _OVERRIDES.items():
        parameters = list(inspect.signature(function).parameters)
        if name not in kernels or list(kernels[name].signature.parameters) != parameters:
            raise LookupError(f"there is no kernel {name}({', '.join(parameters)}) to override")
    return {kernels[name]: function for name, function in _OVERRIDES.items()}


def views_of(step: Step) -> list[object]:
    return [argument.view if isinstance(argument, Split) else argument for argument in step.arguments]


@_override
def copy_elements(out: View, source: View) -> CompiledCall | None:
    if out.dtype != source.dtype or min(source.strides, default=0) < 0:
        return None
    return _in_blocks("copy", source, out)


@_override
def fractional_part(out: View, x: View) -> CompiledCall | None:
    return None if x.dtype.name == "bfloat16" else _in_blocks("frac", x, out)


@_override
def take_elements(out: View, index: View, source: View, tile: Tile) -> CompiledCall:
    return CompiledCall("gather", (source, index, out), index.size)


@_override
def repeat_edges(out: View, rows: View, left: int, tile: Tile) -> CompiledCall:
    return CompiledCall("pad_edges", (rows, out), out.size, (left,))


@_override
def count_flags(counts: View, flags: View, block: int, tile: Tile) -> CompiledCall:
    return CompiledCall("count_flags", (flags, counts), counts.size, (block,))


@_override
def add_up_counts(counts: View) -> CompiledCall:
    return CompiledCall("scan", (counts,), 1)


@_override
def compact_values(out: View, values: View, flags: View, ends: View, block: int, tile: Tile) -> CompiledCall | None:
    if values.dtype.itemsize > 8:
        return None
    return CompiledCall("compact", (values, flags, ends, out), ends.size, (block,))


@_override
def argmax_of_runs(winners: View, x: View, run_length: int, tile: Tile) -> CompiledCall | None:
    if x.dtype not in (np.float16, np.float32):
        return None
    outer, runs, inner = winners.shape
    columns = min(inner, _ARGMAX_COLUMNS)
    return CompiledCall("argmax", (x, winners), outer * runs * ceil_div(inner, columns), (run_length, columns))


@_override
def argmax_of_winners(out: View, winners: View, run_length: int) -> CompiledCall:
    return CompiledCall("argmax_merge", (winners, out), out.size, (run_length,))


@_override
def multiply_matrices(out: View, left: View, right: View, dtype: DType, row: Rows) -> CompiledCall | None:
    has_types = left.dtype == out.dtype == np.float32 and right.dtype == np.float16
    has_shape = out.rank == 2 and out.shape[0] <= _FEW_ROWS and left.shape[1] <= _LONGEST_DOT
    if has_types and has_shape and left.strides[1] == right.strides[0] == 1:
        return CompiledCall("dot_rows", (left, right, out), out.shape[1])
    return None


class _Axis(NamedTuple):
    length: int
    source_stride: int
    result_stride: int


def _in_blocks(kernel: str, source: View, result: View) -> CompiledCall:
    """Over the fewest axes, in the order that suits memory. A unit is a block of the last two."""
    axes = _merged_axes(source, result)
    moving = [axis for axis in axes if axis.source_stride]
    fastest = min(moving, key=lambda axis: axis.source_stride, default=axes[-1])
    if fastest.source_stride < axes[-1].source_stride:
        # The two run along different axes; blocks keep both within the cache.
        axes.remove(fastest)
        axes.insert(-1, fastest)
        columns = min(axes[-1].length, _TRANSPOSED_ROW_BYTES // result.dtype.itemsize)
        rows = min(_TRANSPOSED_BLOCK_BYTES // (columns * result.dtype.itemsize), 1024)
    else:
        columns = min(axes[-1].length, _BLOCK_ELEMENTS)
        rows = _BLOCK_ELEMENTS // columns
    shape, source_strides, result_strides = zip(*axes, strict=True)
    views = source.restride(shape, source_strides), result.restride(shape, result_strides)
    units = prod(shape[:-2]) * ceil_div(shape[-2], rows) * ceil_div(shape[-1], columns)
    return CompiledCall(kernel, views, units, (rows, columns))


def _merged_axes(source: View, result: View) -> list[_Axis]:
    """At least two axes, in the result's memory order, with neighbours joined where both views allow."""
    axes: list[_Axis] = []
    for index in result.memory_order:
        axis = _Axis(result.shape[index], source.strides[index], result.strides[index])
        if axis.length == 1:
            continue
        if axes and axes[-1][1:] == (axis.source_stride * axis.length, axis.result_stride * axis.length):
            axis = axis._replace(length=axis.length * axes.pop().length)
        axes.append(axis)
    return [_Axis(1, 0, 0)] * (2 - len(axes)) + axes
