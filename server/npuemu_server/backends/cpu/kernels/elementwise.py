"""Kernels that map each element of one strided view to another."""

from collections.abc import Callable
from typing import Any

import numpy as np

from npuemu_server.backends.cpu.kernels.toolkit import (
    Body,
    Call,
    ElementType,
    Pointer,
    address,
    advance,
    attribute,
    ceil_div,
    data,
    kernel,
    length,
    native,
    rank,
    reinterpret,
    stride,
)

SOURCE, RESULT = 0, 1


def elementwise(function: Callable[[Any], Any], element: ElementType) -> Body:
    """A unit is a block of the views' last two axes; the attributes are its rows and columns."""

    @native
    def map_run(source: Pointer, result: Pointer, count: int) -> None:
        for i in range(count):
            result[i] = function(source[i])

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        row_axis, column_axis = rank(call, RESULT) - 2, rank(call, RESULT) - 1
        rows, columns = length(call, RESULT, row_axis), length(call, RESULT, column_axis)
        block_rows, block_columns = attribute(call, 0), attribute(call, 1)
        source_pitch, source_step = stride(call, SOURCE, row_axis), stride(call, SOURCE, column_axis)
        result_pitch, result_step = stride(call, RESULT, row_axis), stride(call, RESULT, column_axis)
        in_place = address(call, SOURCE) == address(call, RESULT)
        for unit in range(begin, end):
            rest, column_block = divmod(unit, ceil_div(columns, block_columns))
            rest, row_block = divmod(rest, ceil_div(rows, block_rows))
            first_row, first_column = row_block * block_rows, column_block * block_columns
            source = advance(data(call, SOURCE, element), first_column * source_step)
            result = advance(data(call, RESULT, element), first_column * result_step)
            for axis in range(row_axis - 1, -1, -1):
                rest, index = divmod(rest, length(call, RESULT, axis))
                source = advance(source, index * stride(call, SOURCE, axis))
                result = advance(result, index * stride(call, RESULT, axis))
            count = min(block_columns, columns - first_column)
            for row in range(first_row, min(first_row + block_rows, rows)):
                source_row = advance(source, row * source_pitch)
                result_row = advance(result, row * result_pitch)
                if source_step != 1 or result_step != 1:
                    for i in range(count):
                        result_row[i * result_step] = function(source_row[i * source_step])
                elif in_place:
                    # LLVM vectorises only if it can see that the two are one, or that they are apart.
                    map_run(result_row, result_row, count)
                else:
                    map_run(source_row, result_row, count)
        return False

    return body


@native
def _same(value: Any) -> Any:
    return value


@kernel
def copy(element: ElementType, _: ElementType) -> Body:
    return elementwise(_same, element)


@native
def _zero(_: Any) -> int:
    return 0


@native
def _frac_float32(value: Any) -> Any:
    return value - np.trunc(value)


@native
def _frac_float16(bits: Any) -> Any:
    """On the bits, since not every processor converts float16. Only normal values need converting."""
    sign, magnitude = np.int32(bits & 0x8000), np.int32(bits & 0x7FFF)
    rebias = (127 - 15) << 10
    widened = reinterpret(np.int32((magnitude + rebias) << 13), np.float32)
    narrowed = np.int32((reinterpret(_frac_float32(widened), np.int32) >> 13) - rebias)
    fraction = magnitude if magnitude < 0x3C00 else narrowed
    finite = np.int32(sign | fraction) if fraction > 0 else np.int32(0)
    return np.uint16(0x7E00 if magnitude >= 0x7C00 else finite)


@kernel
def frac(element: ElementType, _: ElementType) -> Body:
    if element is np.float16:
        return elementwise(_frac_float16, np.uint16)
    return elementwise(_frac_float32 if element is np.float32 else _zero, element)
