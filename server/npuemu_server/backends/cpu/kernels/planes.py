"""Spreads windows' shares over planes that do not mix: the gradients of max pooling and of a depthwise convolution.

Each view starts with two axes that count planes. The shares then have the windows' two, and the factors also the taps'.
"""

import numpy as np

from npuemu_server.backends.cpu.encoding import LONGEST_SIDE, PLANE_ROOM
from npuemu_server.backends.cpu.kernels.lanes import (
    Vector,
    convert,
    interleaved,
    lane_numbers,
    load,
    load_some,
    splat,
    store,
    where,
)
from npuemu_server.backends.cpu.kernels.lines import FLOATS, format_of, line_writer
from npuemu_server.backends.cpu.kernels.primitives import (
    Body,
    Call,
    ElementType,
    Pointer,
    advance,
    attribute,
    ceil_div,
    data,
    kernel,
    length,
    native,
    offset_of,
    stack,
    stride,
)
from npuemu_server.backends.cpu.kernels.vectors import prefetch
from npuemu_server.backends.cpu.target import LANES

OUT, SHARES, FACTORS, BIAS = range(4)
DOWN, ACROSS = 2, 3
# The attributes. Each axis's stride, dilation and padding follow.
_BAND_ROWS, _BAND_COLUMNS, _PITCH, _HAS_BIAS, _WINDOWS = range(5)


@native
def _step(call: Call, axis: int) -> int:
    return attribute(call, _WINDOWS + 3 * (axis - DOWN))


@native
def _windows_meeting(call: Call, axis: int, tap: int, first: int, count: int) -> tuple[int, int, int]:
    """The first window whose tap is among some positions, how many there are, and where that first tap is."""
    words, step = _WINDOWS + 3 * (axis - DOWN), _step(call, axis)
    shift = tap * attribute(call, words + 1) - attribute(call, words + 2) - first
    window = max(ceil_div(-shift, step), 0)
    return window, min(ceil_div(count - shift, step), length(call, SHARES, axis)) - window, window * step + shift


@native
def _gather(line: Pointer, count: int, step: int, room: Pointer) -> Vector:
    if step == 1:
        return load_some(line, 0, count)
    for i in range(count):
        room[i] = line[i * step]
    return load(room, 0)


def _spreading(element: ElementType, *, has_marks: bool) -> Body:
    """A unit is a band of a plane. Each of its rows is kept as a line for each remainder of a column by the stride."""
    (stored, _, widen, _), write = format_of(element), line_writer(element)
    factor_type = np.uint8 if has_marks else stored

    @native
    def marked(shares: Vector, marks: Pointer, count: int, step: int) -> Vector:
        return where(convert(_gather(marks, count, step, stack(np.uint8, LANES)), np.int32) != 0, shares, 0)

    @native
    def weighted(shares: Vector, weight: Pointer, count: int, step: int) -> Vector:
        return shares * widen(splat(weight[0], stored))

    terms_of = marked if has_marks else weighted

    @native
    def add_tap(call: Call, band: Pointer, shares: Pointer, factors: Pointer, rows: int, columns: int) -> None:
        room, pitch = stack(stored, LANES), _step(call, DOWN) * _step(call, ACROSS) * attribute(call, _PITCH)
        share_pitch, share_step = stride(call, SHARES, DOWN), stride(call, SHARES, ACROSS)
        factor_pitch, factor_step = stride(call, FACTORS, DOWN), stride(call, FACTORS, ACROSS)
        next_plane = stride(call, FACTORS, 1)
        for i in range(0, columns, LANES):
            count = min(columns - i, LANES)
            for row in range(rows):
                own = widen(_gather(advance(shares, row * share_pitch + i * share_step), count, share_step, room))
                factor = advance(factors, row * factor_pitch + i * factor_step)
                prefetch(advance(factor, next_plane))
                terms = terms_of(own, factor, count, factor_step)
                store(band, row * pitch + i, load(band, row * pitch + i) + where(lane_numbers() < count, terms, 0))

    @native
    def write_row(to: Pointer, step: int, lines: Pointer, pitch: int, phases: int, columns: int) -> None:
        if phases == 2:
            row = stack(np.float32, LONGEST_SIDE)
            for i in range(0, columns, LANES):
                store(row, i, interleaved(load(lines, i // 2), load(lines, pitch + i // 2)))
            lines, phases = row, 1
        for phase in range(min(phases, columns)):
            count = columns if phases == 1 else ceil_div(columns - phase, phases)
            write(advance(to, phase * step), advance(lines, phase * pitch), count, phases * step)

    @native
    def add_taps(call: Call, band: Pointer, plane: int, top: int, rows: int, left: int, columns: int) -> None:
        shares = advance(data(call, SHARES, stored), offset_of(call, SHARES, 0, DOWN, plane))
        factors = advance(data(call, FACTORS, factor_type), offset_of(call, FACTORS, 0, DOWN, plane))
        for tap_column in range(length(call, FACTORS, ACROSS + 2)):
            across, count, column = _windows_meeting(call, ACROSS, tap_column, left, columns)
            place, phase = divmod(column, _step(call, ACROSS))
            for tap_row in range(length(call, FACTORS, DOWN + 2) if count > 0 else 0):
                down, met, row = _windows_meeting(call, DOWN, tap_row, top, rows)
                to = advance(band, (row * _step(call, ACROSS) + phase) * attribute(call, _PITCH) + place)
                share = down * stride(call, SHARES, DOWN) + across * stride(call, SHARES, ACROSS)
                factor = down * stride(call, FACTORS, DOWN) + across * stride(call, FACTORS, ACROSS)
                factor += tap_row * stride(call, FACTORS, DOWN + 2) + tap_column * stride(call, FACTORS, ACROSS + 2)
                add_tap(call, to, advance(shares, share), advance(factors, factor), met, count)

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        band, pitch, phases = stack(np.float32, PLANE_ROOM), attribute(call, _PITCH), _step(call, ACROSS)
        height, most_rows = length(call, OUT, DOWN), attribute(call, _BAND_ROWS)
        width, most_columns = length(call, OUT, ACROSS), attribute(call, _BAND_COLUMNS)
        for unit in range(begin, end):
            rest, left = divmod(unit, ceil_div(width, most_columns))
            plane, top = divmod(rest, ceil_div(height, most_rows))
            top, left = top * most_rows, left * most_columns
            rows, columns = min(height - top, most_rows), min(width - left, most_columns)
            start = splat(0, np.float32)
            if attribute(call, _HAS_BIAS):
                start = start + widen(splat(data(call, BIAS, stored)[offset_of(call, BIAS, 0, DOWN, plane)], stored))
            for i in range(0, rows * phases * pitch, LANES):
                store(band, i, start)
            add_taps(call, band, plane, top, rows, left, columns)
            out, step = data(call, OUT, stored), stride(call, OUT, ACROSS)
            out = advance(out, offset_of(call, OUT, 0, DOWN, plane) + left * step)
            for row in range(rows):
                to = advance(out, (top + row) * stride(call, OUT, DOWN))
                write_row(to, step, advance(band, row * phases * pitch), pitch, phases, columns)
        return False

    return body


@kernel(FLOATS)
def spread_weighted(element: ElementType) -> Body:
    return _spreading(element, has_marks=False)


@kernel(FLOATS)
def spread_marked(element: ElementType) -> Body:
    return _spreading(element, has_marks=True)
