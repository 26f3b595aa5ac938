"""The interpreter's instructions. Each gets its own words, and the machine.

An operand's word is its register's offset, plus 1 if that holds one vector that stands for all.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from npuemu_server.backends.cpu.encoding import FIRST_ADDRESS
from npuemu_server.backends.cpu.kernels import functions, lanes
from npuemu_server.backends.cpu.kernels.interpreter import (
    AHEAD,
    FRAME,
    LENGTH,
    LINE_STRIDE,
    LINES,
    PITCH,
    PLACE_WORDS,
    PLACES,
    REGISTERS,
    START,
    STEP,
)
from npuemu_server.backends.cpu.kernels.lanes import (
    Vector,
    convert,
    first_lane,
    lane_numbers,
    load,
    splat,
    store,
    stream,
    where,
)
from npuemu_server.backends.cpu.kernels.lines import FLOATS, format_of, line_reader, line_writer
from npuemu_server.backends.cpu.kernels.primitives import (
    ElementType,
    Pointer,
    advance,
    as_number,
    native,
    pointer_to,
    routine,
)
from npuemu_server.backends.cpu.kernels.vectors import prefetch
from npuemu_server.backends.cpu.target import LANES

Instruction: TypeAlias = Callable[[int, int], None]

_BOTH = "float32 float64"
_RESULT, _FIRST, _SECOND, _THIRD = 1, 2, 3, 4


@native
def _word(address: int, index: int) -> int:
    word: int = pointer_to(address, np.int64)[index]
    return word


@native
def _register(words: int, machine: int, index: int, element: ElementType) -> Pointer:
    return pointer_to(_word(machine, REGISTERS) + (_word(words, index) & -2), element)


@native
def _operand(words: int, machine: int, index: int, element: ElementType) -> tuple[Pointer, int]:
    """With a mask for an index into it."""
    return _register(words, machine, index, element), (_word(words, index) & 1) - 1


@native
def _count(machine: int) -> int:
    return _word(machine, LINES) * _word(machine, PITCH)


def _of_one(function: Callable[[Vector], Vector], element: ElementType, result: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        out, (x, mask) = _register(words, machine, _RESULT, result), _operand(words, machine, _FIRST, element)
        for i in range(0, _count(machine), LANES):
            store(out, i, function(load(x, i & mask)))

    return run


def _of_two(function: Callable[[Vector, Vector], Vector], element: ElementType, result: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        out = _register(words, machine, _RESULT, result)
        (x, x_mask), (y, y_mask) = _operand(words, machine, _FIRST, element), _operand(words, machine, _SECOND, element)
        for i in range(0, _count(machine), LANES):
            store(out, i, function(load(x, i & x_mask), load(y, i & y_mask)))

    return run


def _define(loop: Callable[..., Instruction], types: str, result: ElementType = None, /, **named: Any) -> None:
    for name, function in named.items():
        routine(types, name=name)(lambda element, function=function: loop(function, element, result or element))


def _comparison(holds: Callable[[Vector, Vector], Vector]) -> Callable[[Vector, Vector], Vector]:
    test = native(holds)
    return native(lambda x, y: where(test(x, y), splat(1, np.float32), 0))


def _rounding(name: str) -> Callable[[Vector], Vector]:
    _, _, widen, narrow = format_of(name)
    return native(lambda x: widen(narrow(x)))


_define(_of_one, _BOTH, same=native(lambda x: x), negative=lanes.negated, absolute=lanes.magnitude, sqrt=lanes.sqrt)
_define(_of_one, "float32", **{name: lanes.of_one(name) for name in ("floor", "ceil", "trunc", "rint")})
_define(
    _of_one,
    "float32",
    **{name: getattr(functions, name) for name in ("exp", "expm1", "log", "log1p", "tanh", "sin", "cos", "erf", "erfc")},
    round_to_float16=_rounding("float16"),
    round_to_bfloat16=_rounding("bfloat16"),
)
_define(_of_one, "float32", np.float64, convert=native(lambda x: convert(x, np.float64)))
_define(_of_one, "float64", np.float32, convert=native(lambda x: convert(x, np.float32)))
_define(
    _of_two,
    _BOTH,
    add=functions.add,
    subtract=native(lambda x, y: x - y),
    multiply=native(lambda x, y: x * y),
    divide=native(lambda x, y: x / y),
    maximum=functions.maximum,
    minimum=functions.minimum,
    power=functions.power,
)
_define(_of_two, "float32", power_by_scalar=functions.power_by_scalar)
_define(
    _of_two,
    _BOTH,
    np.float32,
    less=_comparison(lambda x, y: x < y),
    less_equal=_comparison(lambda x, y: x <= y),
    equal=_comparison(lambda x, y: x == y),
    not_equal=_comparison(lambda x, y: x != y),
)


@routine(_BOTH, name="where")
def choose(element: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        out, (flags, mask) = _register(words, machine, _RESULT, element), _operand(words, machine, _FIRST, np.float32)
        (x, x_mask), (y, y_mask) = _operand(words, machine, _SECOND, element), _operand(words, machine, _THIRD, element)
        for i in range(0, _count(machine), LANES):
            store(out, i, where(load(flags, i & mask) != 0, load(x, i & x_mask), load(y, i & y_mask)))

    return run


@routine(_BOTH)
def constant(element: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        store(_register(words, machine, _RESULT, element), 0, splat(pointer_to(words, np.float64)[_FIRST], element))

    return run


@routine(_BOTH)
def value(element: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        number = pointer_to(_word(machine, FRAME), np.float64)[_word(words, _FIRST)]
        store(_register(words, machine, _RESULT, element), 0, splat(number, element))

    return run


@native
def _place_of(machine: int, view: int) -> Pointer:
    return advance(pointer_to(machine, np.int64), PLACES + view * PLACE_WORDS)


@native
def _memory_of(machine: int, view: int, element: ElementType) -> Pointer:
    base = pointer_to(_word(_word(machine, FRAME), FIRST_ADDRESS + view), element)
    return advance(base, _place_of(machine, view)[START])


@routine(f"{FLOATS} float64 bool int32 int64")
def load_block(element: ElementType) -> Instruction:
    (stored, working, widen, _), read = format_of(element), line_reader(element)

    def run(words: int, machine: int) -> None:
        out, view = _register(words, machine, _RESULT, working), _word(words, _FIRST)
        place, source, count = _place_of(machine, view), _memory_of(machine, view, stored), _word(machine, LENGTH)
        step, ahead = place[STEP], place[AHEAD]
        whole = count & -LANES if step == 1 else 0
        for _ in range(_word(machine, LINES)):
            for i in range(0, whole, LANES):
                prefetch(advance(source, i + ahead))
                store(out, i, widen(load(source, i)))
            if whole < count:
                read(advance(out, whole), advance(source, whole), count - whole, step)
            out, source = advance(out, _word(machine, PITCH)), advance(source, place[LINE_STRIDE])

    return run


@routine("float32")
def positions(element: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        out, place = _register(words, machine, _RESULT, element), _place_of(machine, _word(words, _FIRST))
        pitch, steps = _word(machine, PITCH), convert(lane_numbers(), element) * place[STEP]
        for line in range(_word(machine, LINES)):
            for i in range(0, pitch, LANES):
                store(out, line * pitch + i, steps + (place[START] + line * place[LINE_STRIDE] + i * place[STEP]))

    return run


@routine(f"{FLOATS} float64 bool")
def store_block(element: ElementType) -> Instruction:
    (stored, working, _, narrow), write = format_of(element), line_writer(element)
    cache_line = 64

    def run(words: int, machine: int) -> None:
        source, view = _register(words, machine, _FIRST, working), _word(words, _SECOND)
        place, out, count = _place_of(machine, view), _memory_of(machine, view, stored), _word(machine, LENGTH)
        may_stream = _word(words, _THIRD) and place[STEP] == 1 and count % cache_line == 0
        for _ in range(_word(machine, LINES)):
            if may_stream and as_number(out) % cache_line == 0:
                for i in range(0, count, LANES):
                    stream(out, i, narrow(load(source, i)))
            else:
                write(out, source, count, place[STEP])
            out, source = advance(out, place[LINE_STRIDE]), advance(source, _word(machine, PITCH))

    return run


@routine(_BOTH)
def spread_one(element: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        number = first_lane(load(_register(words, machine, _FIRST, element), 0))
        store(_register(words, machine, _RESULT, element), 0, splat(number, element))

    return run


@routine(_BOTH)
def spread_along(element: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        out, rows = _register(words, machine, _RESULT, element), _register(words, machine, _FIRST, element)
        pitch = _word(machine, PITCH)
        for line in range(_word(machine, LINES)):
            repeated = splat(rows[line], element)
            for i in range(line * pitch, (line + 1) * pitch, LANES):
                store(out, i, repeated)

    return run


@routine(_BOTH)
def spread_across(element: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        out, rows = _register(words, machine, _RESULT, element), _register(words, machine, _FIRST, element)
        pitch = _word(machine, PITCH)
        for line in range(_word(machine, LINES)):
            for i in range(0, pitch, LANES):
                store(out, line * pitch + i, load(rows, i))

    return run


def _totals(name: str, combine: Callable[[Vector, Vector], Vector], identity: float) -> None:
    """Defines the two instructions that take a block into its rows' totals."""
    of_lanes = functions.across_lanes(combine)

    def reader(element: ElementType) -> tuple[ElementType, Callable[[Pointer, int], Vector]]:
        if name == "add" and element is np.float32:
            return np.float64, native(lambda block, i: convert(load(block, i), np.float64))
        return element, load

    @routine(_BOTH, name=f"{name}_rows_along")
    def along(element: ElementType) -> Instruction:
        total_type, read = reader(element)

        def run(words: int, machine: int) -> None:
            totals, block = _register(words, machine, _RESULT, total_type), _register(words, machine, _FIRST, element)
            count = _word(machine, LENGTH)
            whole = count & -LANES
            for line in range(_word(machine, LINES)):
                total = where(lane_numbers() == 0, splat(totals[line], total_type), identity)
                for i in range(0, whole, LANES):
                    total = combine(total, read(block, i))
                if whole < count:
                    total = combine(total, where(lane_numbers() < count - whole, read(block, whole), identity))
                totals[line], block = of_lanes(total), advance(block, _word(machine, PITCH))

        return run

    @routine(_BOTH, name=f"{name}_rows_across")
    def across(element: ElementType) -> Instruction:
        total_type, read = reader(element)

        def run(words: int, machine: int) -> None:
            totals, block = _register(words, machine, _RESULT, total_type), _register(words, machine, _FIRST, element)
            pitch = _word(machine, PITCH)
            for i in range(0, pitch, LANES):
                total = load(totals, i)
                for line in range(_word(machine, LINES)):
                    total = combine(total, read(block, line * pitch + i))
                store(totals, i, total)

        return run


_totals("add", functions.add, 0.0)
_totals("maximum", functions.maximum, -np.inf)
_totals("minimum", functions.minimum, np.inf)
