"""Runs the programs that `fusion` assembles. Each instruction is a routine that works on a whole block.

A block is some lines of equal length. In a register they are a pitch apart, which is a whole number of vectors.
"""

import numpy as np

from npuemu_server.backends.cpu.encoding import (
    BY_BLOCK,
    FIRST_SECTION,
    INSTRUCTION_WORDS,
    MOST_VIEWS,
    ONCE,
    ONE_BLOCK,
    REGISTER_BYTES,
    SPREAD,
)
from npuemu_server.backends.cpu.kernels.primitives import (
    Body,
    Call,
    Pointer,
    advance,
    as_number,
    attribute,
    attributes,
    ceil_div,
    invoke,
    kernel,
    length,
    native,
    offset_of,
    rank,
    routine_at,
    size_of,
    stack,
    stride,
)
from npuemu_server.backends.cpu.kernels.vectors import fence
from npuemu_server.backends.cpu.target import LANES, UNIFORM_LANES

# The words of the machine, which an instruction gets. PLACES is followed by PLACE_WORDS for each view.
LINES, LENGTH, PITCH, REGISTERS, FRAME, PLACES = range(6)
# In elements: where the block starts, its two strides, and how far on the next block probably is.
START, LINE_STRIDE, STEP, AHEAD, PLACE_WORDS = range(5)
_MACHINE_WORDS = PLACES + MOST_VIEWS * PLACE_WORDS


@native
def _execute(call: Call, machine: Pointer, section: Pointer, lines: int, line_length: int, pitch: int) -> None:
    machine[LINES], machine[LENGTH], machine[PITCH] = lines, line_length, pitch
    for number in range(section[1]):
        instruction = advance(section, 2 + number * INSTRUCTION_WORDS)
        invoke(routine_at(call, instruction[0]), instruction, machine)


@native
def _place(machine: Pointer, view: int, start: int, line_stride: int, step: int, ahead: int) -> None:
    place = advance(machine, PLACES + view * PLACE_WORDS)
    place[START], place[LINE_STRIDE], place[STEP], place[AHEAD] = start, line_stride, step, ahead


@native
def _whole_vectors(count: int) -> int:
    return (count + LANES - 1) & -LANES


@kernel()
def interpret() -> Body:
    """All views have the same axes: the domain's, and then the rows'. A unit is some neighbouring rows.

    A block is a stretch of those rows along their last axis. Its lines run along the rows, or else across them.
    """

    @native
    def run_blocks(call: Call, machine: Pointer, section: Pointer, starts: Pointer, rows: int) -> None:
        views, domain_rank, most_rows = attribute(call, 0), attribute(call, 1), attribute(call, 2)
        stretch, is_across, last = attribute(call, 3), attribute(call, 4), rank(call, 0) - 1
        row_length, stretches = length(call, 0, last), size_of(call, 0, domain_rank, last)
        for outer in range(stretches):
            for number in range(ceil_div(row_length, stretch)):
                first = number * stretch
                for view in range(views):
                    between, along = stride(call, view, domain_rank - 1), stride(call, view, last)
                    start = starts[view] + offset_of(call, view, domain_rank, last, outer) + first * along
                    ahead = stretch * along
                    if stretch >= row_length:
                        ahead = stride(call, view, last - 1) if stretches > 1 else most_rows * between
                    if is_across:
                        _place(machine, view, start, along, between, ahead)
                    else:
                        _place(machine, view, start, between, along, ahead)
                count = min(stretch, row_length - first)
                if is_across:
                    _execute(call, machine, section, count, rows, _whole_vectors(rows))
                else:
                    _execute(call, machine, section, rows, count, _whole_vectors(count))

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        views, inner_axis, most_rows = attribute(call, 0), attribute(call, 1) - 1, attribute(call, 2)
        stretch, is_across = attribute(call, 3), attribute(call, 4)
        machine, starts = stack(np.int64, _MACHINE_WORDS), stack(np.int64, MOST_VIEWS)
        machine[REGISTERS], machine[FRAME] = as_number(stack(np.uint8, REGISTER_BYTES)), as_number(call.frame)
        inner_length = length(call, 0, inner_axis)
        for unit in range(begin, end):
            outer, first = divmod(unit, ceil_div(inner_length, most_rows))
            rows = min(most_rows, inner_length - first * most_rows)
            for view in range(views):
                between = stride(call, view, inner_axis)
                starts[view] = offset_of(call, view, 0, inner_axis, outer) + first * most_rows * between
            section = advance(attributes(call), FIRST_SECTION)
            while section[1]:
                if section[0] == BY_BLOCK:
                    run_blocks(call, machine, section, starts, rows)
                elif section[0] == ONE_BLOCK:
                    if unit == begin:
                        run_blocks(call, machine, section, starts, most_rows)
                elif section[0] == SPREAD:
                    lines, count = (stretch, rows) if is_across else (rows, stretch)
                    _execute(call, machine, section, lines, count, _whole_vectors(count))
                elif section[0] != ONCE or unit == begin:
                    for view in range(views):
                        between = stride(call, view, inner_axis)
                        _place(machine, view, starts[view], 0, between, most_rows * between)
                    count = UNIFORM_LANES if section[0] == ONCE else rows
                    _execute(call, machine, section, 1, count, _whole_vectors(count))
                section = advance(section, 2 + section[1] * INSTRUCTION_WORDS)
        fence()
        return False

    return body
