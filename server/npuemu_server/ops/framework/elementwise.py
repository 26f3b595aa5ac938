"""The shared plan of everything that maps one element to one element."""

from __future__ import annotations

from math import prod
from typing import NamedTuple

from npuemu_server.steps import Step, View, ceil_div

_BLOCK_ELEMENTS = 16_384
_TRANSPOSED_BLOCK_BYTES = 128 << 10
_TRANSPOSED_ROW_BYTES = 512


class _Axis(NamedTuple):
    length: int
    source_stride: int
    result_stride: int


def elementwise_step(kernel: str, source: View, result: View) -> Step:
    """A step over the fewest axes, in the order that suits memory. A unit is a block of the last two."""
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
    return Step(
        kernel,
        (source.restride(shape, source_strides), result.restride(shape, result_strides)),
        units=prod(shape[:-2]) * ceil_div(shape[-2], rows) * ceil_div(shape[-1], columns),
        bytes_moved=source.nbytes + result.nbytes,
        operations=result.size,
        attributes=(rows, columns),
    )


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
