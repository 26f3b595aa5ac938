"""Routines for float32 matrices on the stack: filling them from tensors, multiplying them, and storing them.

Such a matrix has room for whole vectors and one more in each row, and for its rows up to a multiple of ROW_MULTIPLE.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils

from npuemu_server.backends.cpu.encoding import LONGEST_SIDE
from npuemu_server.backends.cpu.kernels.functions import across_lanes, add
from npuemu_server.backends.cpu.kernels.lanes import (
    call_llvm,
    load,
    load_some,
    multiply_add,
    repeated,
    splat,
    store,
    vector_at,
)
from npuemu_server.backends.cpu.kernels.lines import FLOATS, format_of, line_reader, line_writer
from npuemu_server.backends.cpu.kernels.primitives import (
    ElementType,
    Pointer,
    advance,
    intrinsic,
    native,
    pointer_to,
    routine,
    stack,
)
from npuemu_server.backends.cpu.kernels.runs import POSITIONS, RUNS, STEP, run_at
from npuemu_server.backends.cpu.kernels.vectors import GROUP, HAS_AVX2, prefetch, transpose
from npuemu_server.backends.cpu.target import LANES, Target

# A patch of the product whose sums just fill the processor's registers.
_PATCH_ROWS = 6 if HAS_AVX2 else 3
_PATCH_VECTORS = 4 if Target.of_host().has_avx512 else 1
ROW_MULTIPLE = 24

_TURNED_PITCH = LONGEST_SIDE + LANES
_TURNED_ELEMENTS = LANES * _TURNED_PITCH
_LINES_AHEAD = 8
_CACHE_LINE_BYTES = 64

_sum_of_lanes = across_lanes(add)


@native
def pitch_for(columns: int) -> int:
    """An odd number of cache lines, so that a column's elements do not compete for a few of the cache's sets."""
    return ((columns + 2 * LANES - 1) // LANES | 1) * LANES


@native
def _cycles_to_read(runs: Pointer) -> float:
    """For an element, roughly."""
    cycles: float = (0.1 if 0 <= runs[STEP] <= 2 else 1.5) + 8 * runs[RUNS] / runs[POSITIONS]
    return cycles


@routine(f"{FLOATS} bool")
def pack(element: ElementType) -> Callable[..., None]:
    stored, read = format_of(element).stored, line_reader(element)
    in_a_cache_line = _CACHE_LINE_BYTES // np.dtype(stored).itemsize

    @native
    def read_runs(to: Pointer, source: Pointer, runs: Pointer, ahead: int) -> None:
        store(to, runs[POSITIONS] & -LANES, splat(0, np.float32))
        for number in range(runs[RUNS]):
            offset, count = run_at(runs, number)
            if runs[STEP] == 1:
                for i in range(0, count, in_a_cache_line):
                    prefetch(advance(source, offset + ahead + i))
            read(to, advance(source, offset), count, runs[STEP])
            to = advance(to, count)

    def run(matrix: int, pitch: int, memory: int, row_runs: int, column_runs: int) -> None:
        to, source = pointer_to(matrix, np.float32), pointer_to(memory, stored)
        rows, columns = pointer_to(row_runs, np.int64), pointer_to(column_runs, np.int64)
        # Where the columns are the quicker to read, a few at a time go through `turned`.
        turns, turned = _cycles_to_read(rows) + 0.4 < _cycles_to_read(columns), stack(np.float32, _TURNED_ELEMENTS)
        outer, inner = (columns, rows) if turns else (rows, columns)
        line = 0
        for number in range(outer[RUNS]):
            offset, count = run_at(outer, number)
            for i in range(count):
                place = advance(turned, line % LANES * _TURNED_PITCH) if turns else advance(to, line * pitch)
                read_runs(place, advance(source, offset + i * outer[STEP]), inner, _LINES_AHEAD * outer[STEP])
                line += 1
                if turns and (line % LANES == 0 or line == outer[POSITIONS]):
                    _turn(advance(to, (line - 1) & -LANES), pitch, turned, (line - 1) % LANES + 1, inner[POSITIONS])

    return run


@native
def _turn(to: Pointer, pitch: int, turned: Pointer, columns: int, rows: int) -> None:
    for column in range(columns, LANES):
        for row in range(0, rows, LANES):
            store(turned, column * _TURNED_PITCH + row, splat(0, np.float32))
    whole = rows - rows % GROUP
    for row in range(whole, rows):
        for column in range(LANES):
            to[row * pitch + column] = turned[column * _TURNED_PITCH + row]
    for row in range(0, whole, GROUP):
        for column in range(0, LANES, GROUP):
            transpose(
                advance(to, row * pitch + column), pitch, advance(turned, column * _TURNED_PITCH + row), _TURNED_PITCH
            )


@routine(FLOATS)
def unpack(element: ElementType) -> Callable[..., None]:
    stored, write = format_of(element).stored, line_writer(element)

    def run(matrix: int, pitch: int, memory: int, row_runs: int, column_runs: int) -> None:
        line, to = pointer_to(matrix, np.float32), pointer_to(memory, stored)
        rows, columns = pointer_to(row_runs, np.int64), pointer_to(column_runs, np.int64)
        for row_number in range(rows[RUNS]):
            row_offset, row_count = run_at(rows, row_number)
            for row in range(row_count):
                source = line
                for number in range(columns[RUNS]):
                    offset, count = run_at(columns, number)
                    write(advance(to, row_offset + row * rows[STEP] + offset), source, count, columns[STEP])
                    source = advance(source, count)
                line = advance(line, pitch)

    return run


@intrinsic
def _multiply_patch(_: Any, vectors: Any, out: Any, left: Any, right: Any, sizes: Any) -> Any:
    """For _PATCH_ROWS rows and a constant number of vectors."""
    word, kind = ir.IntType(64), ir.VectorType(ir.FloatType(), LANES)
    rows, columns = range(_PATCH_ROWS), range(0, vectors.literal_value * LANES, LANES)

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        _, to, a, b, packed = arguments
        out_pitch, left_pitch, left_step, right_pitch, inner, accumulates = cgutils.unpack_tuple(builder, packed)

        def place(matrix: Any, row: Any, pitch: Any, column: int) -> Any:
            return vector_at(builder, matrix, builder.add(builder.mul(row, pitch), word(column)), kind)

        sums = {(i, j): cgutils.alloca_once_value(builder, ir.Constant(kind, None)) for i in rows for j in columns}
        with cgutils.for_range(builder, inner) as loop:
            lines = {j: builder.load(place(b, loop.index, right_pitch, j), align=4) for j in columns}
            column = builder.gep(a, [builder.mul(loop.index, left_step)])
            for i in rows:
                factor = repeated(builder, builder.load(builder.gep(column, [builder.mul(word(i), left_pitch)])))
                for j in columns:
                    total = call_llvm(builder, f"fmuladd.v{LANES}f32", kind, factor, lines[j], builder.load(sums[i, j]))
                    builder.store(total, sums[i, j])
        with builder.if_then(builder.icmp_signed("!=", accumulates, word(0))):
            for (i, j), total in sums.items():
                earlier = builder.load(place(to, word(i), out_pitch, j), align=4)
                builder.store(builder.fadd(earlier, builder.load(total)), total)
        for (i, j), total in sums.items():
            builder.store(builder.load(total), place(to, word(i), out_pitch, j), align=4)
        return context.get_dummy_value()

    return numba.void(vectors, out, left, right, numba.types.UniTuple(numba.int64, 6)), emit


@routine()
def multiply() -> Callable[..., None]:
    """Each element's products are added in order, so its bits do not depend on where it lies in the matrix."""

    def run(
        out: int,
        out_pitch: int,
        left: int,
        left_pitch: int,
        left_step: int,
        right: int,
        right_pitch: int,
        rows: int,
        columns: int,
        inner: int,
        accumulates: int,
    ) -> None:
        sizes = out_pitch, left_pitch, left_step, right_pitch, inner, accumulates
        for column in range(0, columns, _PATCH_VECTORS * LANES):
            vectors, b = (columns - column + LANES - 1) // LANES, advance(pointer_to(right, np.float32), column)
            for row in range(0, rows, _PATCH_ROWS):
                to = advance(pointer_to(out, np.float32), row * out_pitch + column)
                a = advance(pointer_to(left, np.float32), row * left_pitch)
                if vectors >= _PATCH_VECTORS:
                    _multiply_patch(_PATCH_VECTORS, to, a, b, sizes)
                elif vectors == 3:
                    _multiply_patch(3, to, a, b, sizes)
                elif vectors == 2:
                    _multiply_patch(2, to, a, b, sizes)
                else:
                    _multiply_patch(1, to, a, b, sizes)

    return run


@routine(FLOATS)
def dot_columns(element: ElementType) -> Callable[..., None]:
    """Adds to a product of a few rows and a matrix in memory, whose columns are contiguous: most of a token's work."""
    stored, _, widen, _ = format_of(element)
    ahead = 2048 // np.dtype(stored).itemsize

    @native
    def dot(row: Pointer, column: Pointer, inner: Pointer) -> Any:
        even = odd = splat(0, np.float32)
        for number in range(inner[RUNS]):
            offset, count = run_at(inner, number)
            run, whole = advance(column, offset), count & -(2 * LANES)
            for i in range(0, whole, 2 * LANES):
                prefetch(advance(run, i + ahead))
                prefetch(advance(run, i + ahead + LANES))
                even = multiply_add(load(row, i), widen(load(run, i)), even)
                odd = multiply_add(load(row, i + LANES), widen(load(run, i + LANES)), odd)
            for i in range(whole, count, LANES):
                even, odd = odd, multiply_add(load_some(row, i, count - i), widen(load_some(run, i, count - i)), even)
            row = advance(row, count)
        return _sum_of_lanes(even + odd)

    def run(out: int, out_pitch: int, left: int, pitch: int, rows: int, memory: int, inner: int, columns: int) -> None:
        to, runs = pointer_to(out, np.float32), pointer_to(columns, np.int64)
        for number in range(runs[RUNS]):
            offset, count = run_at(runs, number)
            for i in range(count):
                column = advance(pointer_to(memory, stored), offset + i * runs[STEP])
                for row in range(rows):
                    factors = advance(pointer_to(left, np.float32), row * pitch)
                    to[row * out_pitch] += dot(factors, column, pointer_to(inner, np.int64))
                to = advance(to, 1)

    return run


@routine(FLOATS)
def weigh_rows(element: ElementType) -> Callable[..., None]:
    """The same where that matrix has a few rows, which are contiguous, as in a depthwise convolution."""
    stored, _, widen, _ = format_of(element)

    @native
    def weighted_sum(factors: Pointer, source: Pointer, inner: Pointer, count: int) -> Any:
        total = splat(0, np.float32)
        for number in range(inner[RUNS]):
            offset, terms = run_at(inner, number)
            for term in range(terms):
                place = offset + term * inner[STEP]
                line = load(source, place) if count == LANES else load_some(source, place, count)
                total = multiply_add(widen(line), factors[term], total)
            factors = advance(factors, terms)
        return total

    def run(out: int, out_pitch: int, left: int, pitch: int, rows: int, memory: int, inner: int, columns: int) -> None:
        runs = pointer_to(columns, np.int64)
        for row in range(rows):
            to = advance(pointer_to(out, np.float32), row * out_pitch)
            factors = advance(pointer_to(left, np.float32), row * pitch)
            for number in range(runs[RUNS]):
                offset, count = run_at(runs, number)
                for i in range(0, count, LANES):
                    source = advance(pointer_to(memory, stored), offset + i)
                    # All the terms come at once, so there is nothing to add to.
                    store(to, i, weighted_sum(factors, source, pointer_to(inner, np.int64), min(count - i, LANES)))
                to = advance(to, count)

    return run


@native
def clear(matrix: Pointer, pitch: int, first_row: int, end_row: int) -> None:
    for i in range(first_row * pitch, end_row * pitch, LANES):
        store(matrix, i, splat(0, np.float32))


@native
def clear_spare_rows(matrix: Pointer, pitch: int, rows: int) -> None:
    """`multiply` works on them too, and what the stack held there may be subnormal, which is slow."""
    clear(matrix, pitch, rows, rows + -rows % _PATCH_ROWS)
