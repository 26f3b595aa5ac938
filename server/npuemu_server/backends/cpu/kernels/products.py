"""Sums of products over any strided axes: matrix products, and convolutions, whose windows are a view.

The views are the result, the two factors and an addend. The routines are `multiply` and then one for each view.
"""

import numpy as np

from npuemu_server.backends.cpu.encoding import LONGEST_SIDE, MOST_TILE_ROWS
from npuemu_server.backends.cpu.kernels.lanes import interleaved, lane_numbers, load, multiply_add, splat, store, where
from npuemu_server.backends.cpu.kernels.matrices import ROW_MULTIPLE, clear, clear_spare_rows, pitch_for
from npuemu_server.backends.cpu.kernels.primitives import (
    Body,
    Call,
    Pointer,
    address,
    advance,
    attribute,
    ceil_div,
    data,
    invoke,
    kernel,
    launch_value,
    length,
    native,
    offset_of,
    rank,
    routine_at,
    size_of,
    stack,
    stride,
)
from npuemu_server.backends.cpu.kernels.runs import (
    POSITIONS,
    RUNS,
    RUNS_WORDS,
    STEP,
    add_run,
    begin_runs,
    find_runs,
    run_at,
)
from npuemu_server.backends.cpu.target import LANES

OUT, LEFT, RIGHT, ADDEND, ROOM = range(5)
# Both kernels' first attributes. The first four are each view's bytes for an element, or 0 for no addend.
TILE_ROWS, TILE_COLUMNS = 4, 5

# So much of the inner axis, and of the columns, is packed at once.
_INNER, _PANEL = 256, 256
_LONG_INNER = 8192
_SLIVER = 16
_TILE_ELEMENTS = (MOST_TILE_ROWS + ROW_MULTIPLE) * (LONGEST_SIDE + 3 * LANES)
_LEFT_ELEMENTS = (MOST_TILE_ROWS + ROW_MULTIPLE) * (_INNER + 3 * LANES)
_RIGHT_ELEMENTS = (_INNER + ROW_MULTIPLE) * (LONGEST_SIDE + 3 * LANES)


@native
def _start(call: Call, view: int, offset: int) -> int:
    return address(call, view) + offset * attribute(call, view)


@native
def _move(call: Call, view: int, matrix: Pointer, pitch: int, offset: int, rows: Pointer, columns: Pointer) -> None:
    """Packs it or, if it is the result, unpacks it."""
    invoke(routine_at(call, 1 + view), matrix, pitch, _start(call, view, offset), rows, columns)


@native
def _finish(
    call: Call,
    tile: Pointer,
    spare: Pointer,
    axes: tuple[int, int, int, int],
    place: tuple[int, int, int],
    shape: tuple[int, int],
    factors: tuple[float, float],
) -> None:
    """Stores `alpha * tile + beta * addend`. `axes` bound the rows' and the columns'; the batch's come before."""
    (batch, first_row, first_column), (rows, columns), (beta, alpha) = place, shape, factors
    pitch, adds = pitch_for(columns), attribute(call, ADDEND) and beta != 0
    lines, out_runs, added_runs = stack(np.int64, RUNS_WORDS), stack(np.int64, RUNS_WORDS), stack(np.int64, RUNS_WORDS)
    find_runs(out_runs, call, OUT, axes[2], axes[3], first_column, columns)
    find_runs(added_runs, call, ADDEND, axes[2], axes[3], first_column, columns)
    for row in range(0, rows, _SLIVER):
        sliver, count = advance(tile, row * pitch), min(rows - row, _SLIVER)
        if adds:
            find_runs(lines, call, ADDEND, axes[0], axes[1], first_row + row, count)
            _move(call, ADDEND, spare, pitch, offset_of(call, ADDEND, 0, axes[0], batch), lines, added_runs)
        for line in range(count if adds or alpha != 1 else 0):
            for i in range(line * pitch, line * pitch + columns, LANES):
                scaled = load(sliver, i) * alpha
                store(sliver, i, multiply_add(load(spare, i), beta, scaled) if adds else scaled)
        find_runs(lines, call, OUT, axes[0], axes[1], first_row + row, count)
        _move(call, OUT, sliver, pitch, offset_of(call, OUT, 0, axes[0], batch), lines, out_runs)


@native
def _carry(room: Pointer, room_pitch: int, tile: Pointer, rows: int, columns: int, is_first: bool) -> None:
    """Adds a turn's sums to the earlier ones', which are float64 in the workspace, and leaves the totals in both."""
    for row in range(rows):
        totals, line = advance(room, row * room_pitch), advance(tile, row * pitch_for(columns))
        for i in range(columns):
            totals[i] = line[i] if is_first else totals[i] + line[i]
            line[i] = totals[i]


@kernel()
def contract() -> Body:
    """The views' axes are the batch's, the rows', the columns' and the inner ones. A unit is a tile's turn."""

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        tile_rows, tile_columns = attribute(call, TILE_ROWS), attribute(call, TILE_COLUMNS)
        row_axis, column_axis, inner_axis = attribute(call, 6), attribute(call, 7), attribute(call, 8)
        turns, reads_in_place, is_scaled, end_axis = (
            attribute(call, 9),
            attribute(call, 10),
            attribute(call, 11),
            rank(call, OUT),
        )
        all_rows, all_columns = size_of(call, OUT, row_axis, column_axis), size_of(call, OUT, column_axis, inner_axis)
        all_inner = size_of(call, OUT, inner_axis, end_axis)
        factors = (launch_value(call, ROOM + 1, 0), launch_value(call, ROOM + 1, 1)) if is_scaled else (1.0, 1.0)
        # As much as the runs have room for.
        longest = min(_LONG_INNER, (LONGEST_SIDE - 2) * length(call, OUT, end_axis - 1)) if reads_in_place else _INNER
        tile = stack(np.float32, _TILE_ELEMENTS)
        left, right = stack(np.float32, _LEFT_ELEMENTS), stack(np.float32, _RIGHT_ELEMENTS)
        row_runs, inner_runs, runs = (
            stack(np.int64, RUNS_WORDS),
            stack(np.int64, RUNS_WORDS),
            stack(np.int64, RUNS_WORDS),
        )
        for unit in range(begin, end):
            rest, turn = divmod(unit, turns)
            rest, row_tile = divmod(rest, ceil_div(all_rows, tile_rows))
            batch, column_tile = divmod(rest, ceil_div(all_columns, tile_columns))
            first_row, first_column = row_tile * tile_rows, column_tile * tile_columns
            rows, columns = min(tile_rows, all_rows - first_row), min(tile_columns, all_columns - first_column)
            pitch = pitch_for(columns)
            left_start, right_start = (
                offset_of(call, LEFT, 0, row_axis, batch),
                offset_of(call, RIGHT, 0, row_axis, batch),
            )
            find_runs(row_runs, call, LEFT, row_axis, column_axis, first_row, rows)
            first, stop = all_inner // turns * turn, all_inner if turn == turns - 1 else all_inner // turns * (turn + 1)
            done = first
            if reads_in_place:
                clear(tile, pitch, 0, rows)
            while done < stop:
                inner = ceil_div(stop - done, ceil_div(stop - done, longest))
                left_pitch, adds = pitch_for(inner), done > first
                find_runs(inner_runs, call, LEFT, inner_axis, end_axis, done, inner)
                _move(call, LEFT, left, left_pitch, left_start, row_runs, inner_runs)
                find_runs(inner_runs, call, RIGHT, inner_axis, end_axis, done, inner)
                if reads_in_place:
                    find_runs(runs, call, RIGHT, column_axis, inner_axis, first_column, columns)
                    memory = _start(call, RIGHT, right_start)
                    invoke(routine_at(call, 1 + RIGHT), tile, pitch, left, left_pitch, rows, memory, inner_runs, runs)
                else:
                    clear_spare_rows(left, left_pitch, rows)
                    for column in range(0, columns, _PANEL):
                        some = min(columns - column, _PANEL)
                        find_runs(runs, call, RIGHT, column_axis, inner_axis, first_column + column, some)
                        _move(call, RIGHT, right, pitch_for(some), right_start, inner_runs, runs)
                        panel, multiply = advance(tile, column), routine_at(call, 0)
                        invoke(
                            multiply, panel, pitch, left, left_pitch, 1, right, pitch_for(some), rows, some, inner, adds
                        )
                done += inner
            if turns > 1:
                room = advance(
                    data(call, ROOM, np.float64), (batch * all_rows + first_row) * all_columns + first_column
                )
                _carry(room, all_columns, tile, rows, columns, turn == 0)
            if turn == turns - 1:
                axes = row_axis, column_axis, column_axis, inner_axis
                _finish(call, tile, right, axes, (batch, first_row, first_column), (rows, columns), factors)
        return False

    return body


# The axes of `spread`'s views. The right one has windows where the result has positions.
GROUP, CHANNEL, INNER, IMAGE, DEPTH, HEIGHT, WIDTH, FIRST_TAP = range(8)
_END_AXIS = FIRST_TAP + 3
# From this attribute on come each axis's stride, dilation and padding.
_WINDOWS = 6


@native
def _window_along(call: Call, axis: int, position: int, tap: int) -> tuple[int, int]:
    """The first window whose tap lies at or after a position, and how far after. That window may not exist."""
    first = _WINDOWS + 3 * (axis - DEPTH)
    step, dilation, before = attribute(call, first), attribute(call, first + 1), attribute(call, first + 2)
    distance = position + before - tap * dilation
    window = max(distance if step == 1 else ceil_div(distance, step), 0)
    return window, window * step - distance


@native
def _find_windows(
    windows: Pointer, places: Pointer, call: Call, taps: tuple[int, int, int], first: int, count: int
) -> None:
    """The windows in which this tap meets some positions of the result, and those positions, from the first."""
    width, step = length(call, OUT, WIDTH), attribute(call, _WINDOWS + 3 * (WIDTH - DEPTH))
    begin_runs(windows, stride(call, RIGHT, WIDTH))
    begin_runs(places, step)
    rest, x = divmod(first, width)
    rest, y = divmod(rest, length(call, OUT, HEIGHT))
    image, z = divmod(rest, length(call, OUT, DEPTH))
    done = 0
    while done < count:
        some = min(count - done, width - x)
        (deep, deep_gap), (down, down_gap) = (
            _window_along(call, DEPTH, z, taps[0]),
            _window_along(call, HEIGHT, y, taps[1]),
        )
        if deep_gap == down_gap == 0 and deep < length(call, RIGHT, DEPTH) and down < length(call, RIGHT, HEIGHT):
            across, gap = _window_along(call, WIDTH, x, taps[2])
            met = min(some - gap if step == 1 else ceil_div(some - gap, step), length(call, RIGHT, WIDTH) - across)
            if met > 0:
                offset = image * stride(call, RIGHT, IMAGE) + deep * stride(call, RIGHT, DEPTH)
                add_run(windows, offset + down * stride(call, RIGHT, HEIGHT) + across * windows[STEP], met)
                add_run(places, done + gap, met)
        done, x, y = done + some, 0, y + 1
        if y == length(call, OUT, HEIGHT):
            y, z = 0, z + 1
            if z == length(call, OUT, DEPTH):
                z, image = 0, image + 1


@native
def _add_at(tile: Pointer, pitch: int, shares: Pointer, rows: int, places: Pointer) -> None:
    step, shares_pitch, nothing = places[STEP], pitch_for(places[POSITIONS]), splat(-0.0, np.float32)
    for number in range(places[RUNS]):
        first, count = run_at(places, number)
        reach = (count - 1) * step + 1
        for row in range(rows):
            to, source = advance(tile, row * pitch + first), advance(shares, row * shares_pitch)
            for i in range(0, reach if step <= 2 else 0, LANES):
                terms = load(source, i) if step == 1 else interleaved(load(source, i // 2), nothing)
                store(to, i, load(to, i) + where(lane_numbers() < reach - i, terms, nothing))
            for i in range(count if step > 2 else 0):
                to[i * step] += source[i]
        shares = advance(shares, count)


@kernel()
def spread() -> Body:
    """Adds each window's share to the positions that it covers, tap by tap. A unit is a tile of the result.

    A share is a product of the filters, on the left, and the right view.
    """

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        tile_rows, tile_columns = attribute(call, TILE_ROWS), attribute(call, TILE_COLUMNS)
        all_rows, all_columns = length(call, OUT, CHANNEL), size_of(call, OUT, IMAGE, FIRST_TAP)
        tile, shares = stack(np.float32, _TILE_ELEMENTS), stack(np.float32, _TILE_ELEMENTS)
        left, right = stack(np.float32, _LEFT_ELEMENTS), stack(np.float32, _RIGHT_ELEMENTS)
        windows, places = stack(np.int64, RUNS_WORDS), stack(np.int64, RUNS_WORDS)
        row_runs, inner_runs = stack(np.int64, RUNS_WORDS), stack(np.int64, RUNS_WORDS)
        for unit in range(begin, end):
            rest, row_tile = divmod(unit, ceil_div(all_rows, tile_rows))
            group, column_tile = divmod(rest, ceil_div(all_columns, tile_columns))
            first_row, first_column = row_tile * tile_rows, column_tile * tile_columns
            rows, columns = min(tile_rows, all_rows - first_row), min(tile_columns, all_columns - first_column)
            pitch = pitch_for(columns)
            clear(tile, pitch, 0, rows)
            for tap in range(size_of(call, LEFT, FIRST_TAP, _END_AXIS)):
                rest, across = divmod(tap, length(call, LEFT, FIRST_TAP + 2))
                deep, down = divmod(rest, length(call, LEFT, FIRST_TAP + 1))
                _find_windows(windows, places, call, (deep, down, across), first_column, columns)
                met, met_pitch = windows[POSITIONS], pitch_for(windows[POSITIONS])
                if not met:
                    continue
                left_start = group * stride(call, LEFT, GROUP) + offset_of(call, LEFT, FIRST_TAP, _END_AXIS, tap)
                right_start = group * stride(call, RIGHT, GROUP)
                find_runs(row_runs, call, LEFT, CHANNEL, INNER, first_row, rows)
                for done in range(0, length(call, LEFT, INNER), _INNER):
                    inner = min(length(call, LEFT, INNER) - done, _INNER)
                    find_runs(inner_runs, call, LEFT, INNER, IMAGE, done, inner)
                    _move(call, LEFT, left, pitch_for(inner), left_start, row_runs, inner_runs)
                    clear_spare_rows(left, pitch_for(inner), rows)
                    find_runs(inner_runs, call, RIGHT, INNER, IMAGE, done, inner)
                    _move(call, RIGHT, right, met_pitch, right_start, inner_runs, windows)
                    multiply = routine_at(call, 0)
                    invoke(
                        multiply, shares, met_pitch, left, pitch_for(inner), 1, right, met_pitch, rows, met, inner, done
                    )
                _add_at(tile, pitch, shares, rows, places)
            axes = CHANNEL, INNER, IMAGE, FIRST_TAP
            _finish(call, tile, right, axes, (group, first_row, first_column), (rows, columns), (1.0, 1.0))
        return False

    return body
