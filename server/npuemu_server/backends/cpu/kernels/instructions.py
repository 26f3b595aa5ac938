"""The interpreter's instructions. Each gets its own words, and the machine.

An operand's word is its register's offset, plus 1 if that holds one vector that stands for all.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from npuemu_server.backends.cpu.encoding import FIRST_ADDRESS
from npuemu_server.backends.cpu.expressions import EXPRESSIONS, Expression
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
    load_some,
    loader,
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
from npuemu_server.backends.cpu.target import LANES, UNIFORM_LANES, Target

Instruction: TypeAlias = Callable[[int, int], None]

_BOTH = "float32 float64"
_FUNCTIONS = "exp", "expm1", "log", "log1p", "tanh", "sin", "cos", "erf", "erfc"
_RESULT, _FIRST, _SECOND, _THIRD = 1, 2, 3, 4
# Two of the processor's vectors at a time keep it busy through a polynomial's long chain.
_WIDE = UNIFORM_LANES if Target.of_host().has_avx512 else LANES


@native
def _word(address: int, index: int) -> int:
    word: int = pointer_to(address, np.int64)[index]
    return word


@native
def _register(words: int, machine: int, index: int, element: ElementType) -> Pointer:
    return pointer_to(_word(machine, REGISTERS) + (_word(words, index) & -2), element)


@functools.cache
def _operands(types: tuple[ElementType, ...], working: ElementType, lanes: int) -> tuple[Any, Any]:
    """`find(words, machine)` gives the registers, and `read(registers, index)` a vector of each, as `working`."""
    if not types:
        return native(lambda words, machine: ()), native(lambda registers, index: ())
    find_earlier, read_earlier = _operands(types[:-1], working, lanes)
    place, element, load_lanes = len(types) - 1, types[-1], loader(lanes)
    wanted = working or element

    def find(words: int, machine: int) -> Any:
        register = _register(words, machine, _FIRST + place, element)
        return find_earlier(words, machine), register, (_word(words, _FIRST + place) & 1) - 1

    def read(registers: Any, index: int) -> Any:
        earlier, register, mask = registers
        return read_earlier(earlier, index) + (convert(load_lanes(register, index & mask), wanted),)  # noqa: RUF005

    return native(find), native(read)


def _mapping(
    function: Callable[..., Vector], types: tuple[ElementType, ...], result: ElementType, working: ElementType = None
) -> Instruction:
    (find, read), (_, read_wide) = _operands(types, working, LANES), _operands(types, working, _WIDE)

    def run(words: int, machine: int) -> None:
        out, registers = _register(words, machine, _RESULT, result), find(words, machine)
        count = _word(machine, LINES) * _word(machine, PITCH)
        for i in range(0, count & -_WIDE, _WIDE):
            store(out, i, convert(function(*read_wide(registers, i)), result))
        if count % _WIDE:
            store(out, count - LANES, convert(function(*read(registers, count - LANES)), result))

    return run


def _define(types: str, operands: int, result: ElementType = None, /, **named: Callable[..., Vector]) -> None:
    for name, function in named.items():
        routine(types, name=name)(
            lambda element, function=function: _mapping(function, (element,) * operands, result or element)
        )


def _rounding(name: str) -> Callable[[Vector], Vector]:
    _, _, widen, narrow = format_of(name)
    return native(lambda x: widen(narrow(x)))


_same, _chosen = native(lambda x: x), native(lambda flags, x, y: where(flags != 0, x, y))
_define(_BOTH, 1, same=_same, negative=lanes.negated, absolute=lanes.magnitude, sqrt=lanes.sqrt)
_define("float32", 1, **{name: lanes.of_one(name) for name in ("floor", "ceil", "trunc", "rint")})
_define("float32", 1, **{name: getattr(functions, name) for name in _FUNCTIONS})
_define("float32", 1, round_to_float16=_rounding("float16"), round_to_bfloat16=_rounding("bfloat16"))
_define("float32", 1, np.float64, convert=_same)
_define("float64", 1, np.float32, convert=_same)
_define(_BOTH, 2, add=functions.add, subtract=native(lambda x, y: x - y))
_define(_BOTH, 2, multiply=native(lambda x, y: x * y), divide=native(lambda x, y: x / y))
_define(_BOTH, 2, maximum=functions.maximum, minimum=functions.minimum, power=functions.power)
_define("float32", 2, power_by_scalar=functions.power_by_scalar)
_define(_BOTH, 2, np.float32, less=native(lambda x, y: x < y), less_equal=native(lambda x, y: x <= y))
_define(_BOTH, 2, np.float32, equal=native(lambda x, y: x == y), not_equal=native(lambda x, y: x != y))
routine(_BOTH, name="where")(lambda element: _mapping(_chosen, (np.float32, element, element), element))


@native
def _make_uniform(words: int, machine: int, number: float, element: ElementType) -> None:
    for i in range(0, UNIFORM_LANES, LANES):
        store(_register(words, machine, _RESULT, element), i, splat(number, element))


@routine(_BOTH)
def constant(element: ElementType) -> Instruction:
    return lambda words, machine: _make_uniform(words, machine, pointer_to(words, np.float64)[_FIRST], element)


@routine(_BOTH)
def value(element: ElementType) -> Instruction:
    def run(words: int, machine: int) -> None:
        _make_uniform(words, machine, pointer_to(_word(machine, FRAME), np.float64)[_word(words, _FIRST)], element)

    return run


@routine(_BOTH)
def spread_one(element: ElementType) -> Instruction:
    return lambda words, machine: _make_uniform(words, machine, _register(words, machine, _FIRST, element)[0], element)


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


class _Total(NamedTuple):
    """What takes a block into its rows' totals: `combine`, over a function of some operands."""

    combine: Callable[[Vector, Vector], Vector]
    identity: float
    element: ElementType
    function: Callable[..., Vector]
    types: tuple[ElementType, ...]

    def along(self) -> Instruction:
        combine, identity, element, function, types = self
        (find, read), of_lanes = _operands(types, element, LANES), functions.across_lanes(combine)

        def run(words: int, machine: int) -> None:
            totals, registers = _register(words, machine, _RESULT, element), find(words, machine)
            count, pitch = _word(machine, LENGTH), _word(machine, PITCH)
            for line in range(_word(machine, LINES)):
                total = other = splat(identity, element)
                first, paired = line * pitch, count & -2 * LANES
                for i in range(first, first + paired, 2 * LANES):
                    total = combine(total, function(*read(registers, i)))
                    other = combine(other, function(*read(registers, i + LANES)))
                for i in range(paired, count, LANES):
                    terms = function(*read(registers, first + i))
                    total = combine(total, where(lane_numbers() < count - i, terms, identity))
                whole = splat(of_lanes(combine(total, other)), element)
                totals[line] = first_lane(combine(splat(totals[line], element), whole))

        return run

    def across(self) -> Instruction:
        combine, _, element, function, types = self
        find, read = _operands(types, element, LANES)

        def run(words: int, machine: int) -> None:
            totals, registers = _register(words, machine, _RESULT, element), find(words, machine)
            pitch = _word(machine, PITCH)
            for line in range(_word(machine, LINES)):
                for i in range(0, pitch, LANES):
                    store(totals, i, combine(load(totals, i), function(*read(registers, line * pitch + i))))

        return run


@routine(FLOATS)
def add_memory_along(element: ElementType) -> Instruction:
    """A plain sum is so little work that the copy into a register is a good part of it."""
    (stored, _, widen, _), of_lanes = format_of(element), functions.across_lanes(functions.add)

    def run(words: int, machine: int) -> None:
        totals, view = _register(words, machine, _RESULT, np.float64), _word(words, _FIRST)
        place, source, count = _place_of(machine, view), _memory_of(machine, view, stored), _word(machine, LENGTH)
        paired, ahead = count & -2 * LANES, place[AHEAD]
        for line in range(_word(machine, LINES)):
            total = other = splat(0, np.float64)
            for i in range(0, paired, 2 * LANES):
                prefetch(advance(source, i + ahead))
                prefetch(advance(source, i + ahead + LANES))
                total = total + convert(widen(load(source, i)), np.float64)
                other = other + convert(widen(load(source, i + LANES)), np.float64)
            for i in range(paired, count, LANES):
                total = total + convert(widen(load_some(source, i, count - i)), np.float64)
            totals[line] += of_lanes(total + other)
            source = advance(source, place[LINE_STRIDE])

    return run


@routine(FLOATS)
def add_memory_across(element: ElementType) -> Instruction:
    stored, _, widen, _ = format_of(element)

    def run(words: int, machine: int) -> None:
        totals, view = _register(words, machine, _RESULT, np.float64), _word(words, _FIRST)
        place, source, count = _place_of(machine, view), _memory_of(machine, view, stored), _word(machine, LENGTH)
        whole, ahead = count & -LANES, place[AHEAD]
        for _ in range(_word(machine, LINES)):
            for i in range(0, whole, LANES):
                prefetch(advance(source, i + ahead))
                store(totals, i, load(totals, i) + convert(widen(load(source, i)), np.float64))
            if whole < count:
                rest = convert(widen(load_some(source, whole, count - whole)), np.float64)
                store(totals, whole, load(totals, whole) + rest)
            source = advance(source, place[LINE_STRIDE])

    return run


def _define_total(name: str, types: Sequence[str], total_for: Callable[..., _Total]) -> None:
    routine(*types, name=f"{name}_along")(lambda *elements: total_for(*elements).along())
    routine(*types, name=f"{name}_across")(lambda *elements: total_for(*elements).across())


def _define_expression(name: str, expression: Expression) -> None:
    function, types = native(expression.function), tuple(np.dtype(letter).type for letter in expression.operands)
    if expression.result == "sum":
        _define_total(name, (), lambda: _Total(functions.add, 0.0, np.float64, function, types))
    else:
        working = np.float64 if np.float64 in types else np.float32
        routine(name=name)(lambda: _mapping(function, types, np.dtype(expression.result).type, working))


_define_total("add", [_BOTH], lambda element: _Total(functions.add, 0.0, np.float64, _same, (element,)))
_define_total("maximum", [_BOTH], lambda element: _Total(functions.maximum, -np.inf, element, _same, (element,)))
_define_total("minimum", [_BOTH], lambda element: _Total(functions.minimum, np.inf, element, _same, (element,)))
for _name, _expression in EXPRESSIONS.items():
    _define_expression(_name, _expression)
