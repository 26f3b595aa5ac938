"""Kernels that map each element of one strided view to another."""

from collections.abc import Callable
from typing import Any

import numpy as np

from npuemu_server.backends.cpu.kernels.output import LINE_BYTES, output_tools
from npuemu_server.backends.cpu.kernels.primitives import (
    RAW,
    Body,
    Call,
    ElementType,
    Pointer,
    advance,
    as_number,
    attribute,
    ceil_div,
    data,
    kernel,
    length,
    native,
    rank,
    reinterpret,
    stack,
    stride,
)
from npuemu_server.backends.cpu.kernels.vectors import (
    GROUP,
    HAS_AVX2,
    fence,
    narrow_to_half,
    transpose,
    widen_half,
)

SOURCE, RESULT = 0, 1
_RUN_BYTES = 1024
_TURNED_BYTES = 384 << 10


def elementwise(function: Callable[[Any], Any], element: ElementType) -> Body:
    """A unit is a block of the views' last two axes; the attributes are its rows and columns."""
    is_large, put = output_tools(element)
    run_length = _RUN_BYTES // np.dtype(element).itemsize
    # A line of padding keeps the rows of a turned block out of each other's cache sets.
    padding = LINE_BYTES // np.dtype(element).itemsize
    turned_size = _TURNED_BYTES // np.dtype(element).itemsize

    @native
    def map_run(result: Pointer, source: Pointer, count: int, streams: bool) -> None:
        # Through the stack, LLVM can see that nothing overlaps, so it vectorises work in place too.
        results = stack(element, run_length)
        while count:
            size = min(count, run_length - as_number(result) % LINE_BYTES * run_length // _RUN_BYTES)
            for i in range(size):
                results[i] = function(source[i])
            put(result, results, size, streams)
            source, result, count = advance(source, size), advance(result, size), count - size

    @native
    def turn(turned: Pointer, pitch: int, source: Pointer, step: int, rows: int, columns: int) -> None:
        """Copies a block whose columns are contiguous, so that its rows are."""
        whole_rows, whole_columns = rows - rows % GROUP, columns - columns % GROUP
        for column in range(0, whole_columns, GROUP):
            for row in range(0, whole_rows, GROUP):
                transpose(advance(turned, row * pitch + column), pitch, advance(source, column * step + row), step)
        for column in range(columns):
            for row in range(whole_rows if column < whole_columns else 0, rows):
                turned[row * pitch + column] = source[column * step + row]

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        row_axis, column_axis = rank(call, RESULT) - 2, rank(call, RESULT) - 1
        all_rows, all_columns = length(call, RESULT, row_axis), length(call, RESULT, column_axis)
        block_rows, block_columns = attribute(call, 0), attribute(call, 1)
        result_pitch, result_step = stride(call, RESULT, row_axis), stride(call, RESULT, column_axis)
        streams, turned = is_large(call, RESULT), stack(element, turned_size)
        for unit in range(begin, end):
            rest, column_block = divmod(unit, ceil_div(all_columns, block_columns))
            rest, row_block = divmod(rest, ceil_div(all_rows, block_rows))
            first_row, first_column = row_block * block_rows, column_block * block_columns
            rows, columns = min(block_rows, all_rows - first_row), min(block_columns, all_columns - first_column)
            pitch, step = stride(call, SOURCE, row_axis), stride(call, SOURCE, column_axis)
            source = advance(data(call, SOURCE, element), first_row * pitch + first_column * step)
            result = advance(data(call, RESULT, element), first_row * result_pitch + first_column * result_step)
            for axis in range(row_axis - 1, -1, -1):
                rest, index = divmod(rest, length(call, RESULT, axis))
                source = advance(source, index * stride(call, SOURCE, axis))
                result = advance(result, index * stride(call, RESULT, axis))
            if pitch == 1 and step > 1 and columns >= GROUP and rows * (columns + padding) <= turned_size:
                turn(turned, columns + padding, source, step, rows, columns)
                source, pitch, step = turned, columns + padding, 1
            for row in range(rows):
                source_row, result_row = advance(source, row * pitch), advance(result, row * result_pitch)
                if step == 1 and result_step == 1:
                    map_run(result_row, source_row, columns, streams)
                else:
                    for i in range(columns):
                        result_row[i * result_step] = function(source_row[i * step])
        fence()
        return False

    return body


@native
def _same(value: Any) -> Any:
    return value


@kernel(RAW, 0)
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
    return narrow_to_half(_frac_float32(widen_half(bits)))


@native
def _frac_float16_in_software(bits: Any) -> Any:
    """For a processor that cannot convert float16. Only normal values need converting."""
    sign, magnitude = np.int32(bits & 0x8000), np.int32(bits & 0x7FFF)
    rebias = (127 - 15) << 10
    widened = reinterpret(np.int32((magnitude + rebias) << 13), np.float32)
    narrowed = np.int32((reinterpret(_frac_float32(widened), np.int32) >> 13) - rebias)
    fraction = magnitude if magnitude < 0x3C00 else narrowed
    finite = np.int32(sign | fraction) if fraction > 0 else np.int32(0)
    return np.uint16(0x7E00 if magnitude >= 0x7C00 else finite)


@kernel("float16 float32 uint8 int8 int16 int32 int64", 0)
def frac(element: ElementType, _: ElementType) -> Body:
    if element is np.float16:
        return elementwise(_frac_float16 if HAS_AVX2 else _frac_float16_in_software, np.uint16)
    return elementwise(_frac_float32 if element is np.float32 else _zero, element)
