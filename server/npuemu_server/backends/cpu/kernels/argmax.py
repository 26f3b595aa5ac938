"""ArgMax compares integer keys made from the floats' bits, which settles NaN and -0.0 with no branch."""

from typing import Any

import numpy as np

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
    stack,
)

ROW_BLOCK = 512
MAX_COLUMNS = 1024


@kernel("float16 float32", "int32 int64")
def argmax(element: ElementType, position_type: ElementType) -> Body:
    """Over (outer, axis, inner), a unit is one run of the axis for one block of columns.

    Where the axis has several runs, each winner's key goes above its position, for `argmax_merge`.
    """
    bits: ElementType = np.int16 if element is np.float16 else np.int32
    infinity = np.array(np.inf, element).view(bits)[()]
    highest, lowest = bits(np.iinfo(bits).max), bits(np.iinfo(bits).min)

    @native
    def key(value: Any) -> Any:
        magnitude = bits(value & highest)
        signed = bits(-magnitude) if value < 0 else magnitude
        # LLVM would move a choice out of the callers' maxima, and then fail to vectorise them.
        all_ones_if_nan = bits(bits(infinity - magnitude) >> 31)
        return max(signed, bits(all_ones_if_nan ^ lowest))

    @native
    def along_row(row: Pointer, count: int) -> tuple[Any, int]:
        # Finding only the best block first leaves a loop that vectorises.
        best, best_start = lowest, 0
        for start in range(0, count, ROW_BLOCK):
            block, block_best = advance(row, start), lowest
            for i in range(min(ROW_BLOCK, count - start)):
                block_best = max(block_best, key(block[i]))
            if block_best > best:
                best, best_start = block_best, start
        # The first match is the one with most elements after it.
        block, size, most_after = advance(row, best_start), min(ROW_BLOCK, count - best_start), bits(0)
        for i in range(size):
            most_after = max(most_after, bits(size - 1 - i) if key(block[i]) == best else bits(0))
        return best, best_start + size - 1 - most_after

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        size, inner, runs = length(call, 0, 1), length(call, 0, 2), length(call, 1, 1)
        run_length, block_columns = attribute(call, 0), min(attribute(call, 1), MAX_COLUMNS)
        key_weight = 1 << 32 if runs > 1 else 0
        keys, positions = stack(bits, MAX_COLUMNS), stack(np.int32, MAX_COLUMNS)
        if inner == 1 and runs == 1:
            for row in range(begin, end):
                data(call, 1, position_type)[row] = along_row(advance(data(call, 0, bits), row * size), size)[1]
            return False
        for unit in range(begin, end):
            outer_run, column_block = divmod(unit, ceil_div(inner, block_columns))
            outer, run = divmod(outer_run, runs)
            first_column = column_block * block_columns
            source = advance(data(call, 0, bits), (outer * size + run * run_length) * inner + first_column)
            result = advance(data(call, 1, position_type), outer_run * inner + first_column)
            count, columns = (
                min(run_length, size - run * run_length),
                min(block_columns, inner - first_column),
            )
            if inner == 1:
                keys[0], positions[0] = along_row(source, count)
            else:
                for column in range(columns):
                    keys[column], positions[column] = lowest, 0
                for position in range(count):
                    line_start = advance(source, position * inner)
                    for column in range(columns):
                        candidate, best = key(line_start[column]), keys[column]
                        # As a maximum, since a conditional store is slow.
                        positions[column] = max(positions[column], np.int32(position if candidate > best else 0))
                        keys[column] = max(candidate, best)
            for column in range(columns):
                result[column] = keys[column] * key_weight + positions[column]
        return False

    return body


@kernel("int64", "int32 int64")
def argmax_merge(_: ElementType, position_type: ElementType) -> Body:
    """A unit is one element of the result."""

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        runs, inner, result = length(call, 0, 1), length(call, 0, 2), data(call, 1, position_type)
        for unit in range(begin, end):
            outer, column = divmod(unit, inner)
            winners = advance(data(call, 0, np.int64), outer * runs * inner + column)
            best, best_run = winners[0], 0
            for run in range(1, runs):
                if winners[run * inner] >> 32 > best >> 32:
                    best, best_run = winners[run * inner], run
            result[unit] = best_run * attribute(call, 0) + (best & 0xFFFFFFFF)
        return False

    return body
