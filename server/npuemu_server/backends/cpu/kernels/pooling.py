"""The largest of each window, and a mark for where it is. The other pooling operators are reductions."""

import math

import numpy as np

from npuemu_server.backends.cpu.encoding import LONGEST_SIDE
from npuemu_server.backends.cpu.kernels.lanes import convert, lane_numbers, load, splat, store, where
from npuemu_server.backends.cpu.kernels.lines import FLOATS, format_of, line_reader, line_writer
from npuemu_server.backends.cpu.kernels.primitives import (
    Body,
    Call,
    ElementType,
    advance,
    attribute,
    ceil_div,
    data,
    kernel,
    length,
    native,
    offset_of,
    rank,
    stack,
    stride,
)
from npuemu_server.backends.cpu.target import LANES

OUT, MARKS, PATCHES = range(3)
_ROOM = LONGEST_SIDE + LANES
_NONE = -1


@native
def _windows_inside(call: Call, axis: int, tap: int) -> tuple[int, int]:
    """The range of those in which a tap is not padding. The attributes are each axis's stride, dilation and bounds."""
    step, shift = attribute(call, 4 * axis), tap * attribute(call, 4 * axis + 1)
    return ceil_div(attribute(call, 4 * axis + 2) - shift, step), ceil_div(attribute(call, 4 * axis + 3) - shift, step)


@kernel(FLOATS, "int8", 0)
def mark_largest(element: ElementType, *_: ElementType) -> Body:
    """The views' last axes are the windows' two and then the taps' two. A unit is a stretch of a row of windows.

    As in PyTorch, the first of equal values wins, and the last NaN.
    """
    stored, read, write, mark = format_of(element).stored, line_reader(element), line_writer(element), line_writer(bool)

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        values, largest, winners = stack(np.float32, _ROOM), stack(np.float32, _ROOM), stack(np.int32, _ROOM)
        across, end_axis = rank(call, OUT) - 3, rank(call, OUT)
        width, tap_rows, tap_columns = (
            length(call, OUT, across),
            length(call, OUT, across + 1),
            length(call, OUT, across + 2),
        )
        for unit in range(begin, end):
            row, stretch = divmod(unit, ceil_div(width, LONGEST_SIDE))
            first = stretch * LONGEST_SIDE
            count, down = min(width - first, LONGEST_SIDE), row % length(call, OUT, across - 1)
            for i in range(0, count, LANES):
                store(largest, i, splat(-math.inf, np.float32))
                store(winners, i, splat(_NONE, np.int32))
            patches = advance(data(call, PATCHES, stored), offset_of(call, PATCHES, 0, across + 1, row * width + first))
            for tap_row in range(tap_rows):
                top, bottom = _windows_inside(call, 0, tap_row)
                for tap_column in range(tap_columns if top <= down < bottom else 0):
                    left, right = _windows_inside(call, 1, tap_column)
                    left, right = min(max(left - first, 0), count), max(min(right - first, count), 0)
                    offset = tap_row * stride(call, PATCHES, across + 1) + tap_column * stride(
                        call, PATCHES, across + 2
                    )
                    read(values, advance(patches, offset), count, stride(call, PATCHES, across))
                    for i in range(0, count, LANES):
                        value, is_inside = load(values, i), (lane_numbers() >= left - i) & (lane_numbers() < right - i)
                        wins = (value > load(largest, i)) | (value != value) | (is_inside & (load(winners, i) == _NONE))
                        store(largest, i, where(wins, value, load(largest, i)))
                        store(winners, i, where(wins, tap_row * tap_columns + tap_column, load(winners, i)))
            out = advance(data(call, OUT, stored), offset_of(call, OUT, 0, across + 1, row * width + first))
            write(out, largest, count, stride(call, OUT, across))
            marks = advance(data(call, MARKS, np.uint8), offset_of(call, MARKS, 0, across + 1, row * width + first))
            for tap in range(tap_rows * tap_columns):
                for i in range(0, count, LANES):
                    store(values, i, convert(load(winners, i) == tap, np.float32))
                own = advance(marks, offset_of(call, MARKS, across + 1, end_axis, tap))
                mark(own, values, count, stride(call, MARKS, across))
        return False

    return body
