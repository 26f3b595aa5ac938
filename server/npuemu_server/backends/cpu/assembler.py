"""From what a traced function assigned, to a program for the interpreter.

Each total of a row takes a pass over that row's blocks, and the results are stored in the last. A pass works its
elements out again from memory, unless a row is one block, whose registers then last.
"""

from __future__ import annotations

import struct
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from npuemu_server.backends.cpu.encoding import (
    BY_BLOCK,
    BY_ROW,
    INSTRUCTION_WORDS,
    ONCE,
    ONE_BLOCK,
    REGISTER_BYTES,
    SPREAD,
    Variant,
)
from npuemu_server.backends.cpu.target import LANES, UNIFORM_LANES
from npuemu_server.backends.cpu.tracing import HALVES, Level, Traced, UntraceableError

# A cache line between registers keeps them out of each other's cache sets, and is room for a vector too many.
_GAP_BYTES = 128


class Blocks(NamedTuple):
    """What a program must know of its geometry."""

    # The most rows in a unit, and elements in a block.
    rows: int
    elements: int
    is_across: bool
    holds_whole_rows: bool


class Place(NamedTuple):
    """The `detail` of a load: which view, and the name of its type."""

    view: int
    dtype: str
    # Whether its results go past the cache.
    streams: bool = False
    # Whether a line's elements are neighbours in memory.
    is_dense: bool = False
    # Whether every row has the same elements, as with a layer's weights.
    is_shared_by_rows: bool = False


class Program(NamedTuple):
    sections: Sequence[int]
    routines: Sequence[Variant]


@dataclass(eq=False)
class _Register:
    size: int
    # Whether it is one vector that stands for all.
    is_uniform: bool = False
    # Whether every block of a pass needs it as the last one left it.
    is_pinned: bool = False
    offset: int | None = None


class _Instruction(NamedTuple):
    routine: Variant
    result: _Register | None
    operands: Sequence[_Register | int]


def assemble(outputs: Sequence[Traced], blocks: Blocks) -> Program:
    sections = _Scheduler(blocks).schedule(outputs)
    _allocate([instruction for _, section in sections for instruction in section])
    routines: dict[Variant, int] = {}
    words: list[int] = []
    for kind, section in sections:
        words += kind, len(section)
        for routine, result, operands in section:
            own = [routines.setdefault(routine, len(routines)), *map(_word, (result or 0, *operands))]
            words += own + [0] * (INSTRUCTION_WORDS - len(own))
    return Program((*words, 0, 0), tuple(routines))


def _word(operand: _Register | int) -> int:
    return operand if isinstance(operand, int) else (operand.offset or 0) | operand.is_uniform


class _Scheduler:
    def __init__(self, blocks: Blocks) -> None:
        self._blocks = blocks
        self._open: dict[int, list[_Instruction]] = defaultdict(list)
        self._known: dict[Traced, _Register] = {}
        self._spread: dict[Traced, _Register] = {}
        self._was_read: set[Traced] = set()

    def schedule(self, outputs: Sequence[Traced]) -> list[tuple[int, list[_Instruction]]]:
        stores = [(out, out.assigned.astype(out.held_as)) for out in outputs if out.assigned is not None]
        totals = {node: None for _, value in stores for node in _ancestors(value, set()) if node.identity is not None}
        last, passes = max(value.stage for _, value in stores), []
        for stage in range(last + 1):
            for total in totals:
                if total.stage == stage + 1:
                    self._add_up(total)
            if stage == last:
                self._store(stores, Level.ELEMENT)
            passes += [(kind, self._open.pop(kind, [])) for kind in (BY_ROW, SPREAD, BY_BLOCK)]
            if not self._blocks.holds_whole_rows:
                self._known = {node: held for node, held in self._known.items() if node.level < Level.ELEMENT}
        self._store(stores, Level.ROW)
        sections = [(ONCE, self._open[ONCE]), (ONE_BLOCK, self._open[ONE_BLOCK]), *passes, (BY_ROW, self._open[BY_ROW])]
        return [(kind, section) for kind, section in sections if section]

    def _add_up(self, total: Traced) -> None:
        assert total.identity is not None
        self._known[total] = held = self._in_full(total.identity, Level.ROW)
        held.is_pinned = True
        direction = "across" if self._blocks.is_across else "along"
        source, place = total.operands[0], total.operands[0].detail
        is_in_memory = isinstance(place, Place) and place.is_dense and place.dtype in ("float32", *HALVES)
        if total.operation == "add" and is_in_memory and source not in self._known:
            self._was_read.add(source)
            self._open[BY_BLOCK].append(_Instruction((f"add_memory_{direction}", place.dtype), held, [place.view]))
            return
        operands = [self._at(operand, Level.ELEMENT) for operand in total.operands]
        self._open[BY_BLOCK].append(_Instruction((f"{total.operation}_{direction}", *total.detail), held, operands))

    def _store(self, stores: Sequence[tuple[Traced, Traced]], level: Level) -> None:
        """All are worked out before any is stored, since an output may be an input."""
        ready = [(out, self._in_full(value, level)) for out, value in stores if max(out.level, Level.ROW) == level]
        for out, held in ready:
            place: Place = out.detail
            streams = place.streams and out not in self._was_read
            store = _Instruction(("store_block", place.dtype), None, [held, place.view, streams])
            self._open[_section_of(level)].append(store)

    def _in_full(self, node: Traced, level: Level) -> _Register:
        held = self._at(node, level)
        return self._emit(("same", node.held_as.name), node, level, [held]) if held.is_uniform else held

    def _at(self, node: Traced, level: Level) -> _Register:
        """Its register, for an instruction of this level."""
        held = self._work_out(node)
        if not (node.level == Level.ROW and level == Level.ELEMENT):
            return held
        if node not in self._spread:
            is_uniform = self._blocks.rows == 1 and not self._blocks.is_across
            name = "spread_one" if is_uniform else "spread_across" if self._blocks.is_across else "spread_along"
            size = (UNIFORM_LANES if is_uniform else self._blocks.elements) * node.held_as.itemsize
            self._spread[node] = _Register(size, is_uniform, is_pinned=True)
            self._open[SPREAD].append(_Instruction((name, node.held_as.name), self._spread[node], [held]))
        return self._spread[node]

    def _work_out(self, node: Traced) -> _Register:
        if node.operation == "same":
            return self._work_out(node.operands[0])
        if node not in self._known:
            operands: list[_Register | int] = [self._at(operand, node.level) for operand in node.operands]
            routine: Variant = node.operation, (node.operands[-1] if operands else node).held_as.name
            if node.operation == "constant":
                operands = [*struct.unpack("q", struct.pack("d", node.detail))]
            elif node.operation == "value":
                operands = [node.detail]
            elif isinstance(node.detail, Place):
                routine, operands = (node.operation, node.detail.dtype), [node.detail.view]
                self._was_read.add(node)
            elif node.detail is not None:
                routine = node.operation, *node.detail
            self._known[node] = self._emit(routine, node, node.level, operands)
        return self._known[node]

    def _emit(self, routine: Variant, node: Traced, level: Level, operands: Sequence[_Register | int]) -> _Register:
        count = {
            Level.CALL: UNIFORM_LANES,
            Level.ROW: max(self._blocks.rows, LANES),
            Level.ELEMENT: self._blocks.elements,
        }[level]
        is_uniform = level == Level.CALL
        is_kept = routine[0] == "load_block" and level == Level.ELEMENT and self._is_in_every_block(node.detail)
        result = _Register(count * node.held_as.itemsize, is_uniform, is_pinned=is_uniform or is_kept)
        self._open[ONE_BLOCK if is_kept else _section_of(level)].append(_Instruction(routine, result, operands))
        return result

    def _is_in_every_block(self, place: Place) -> bool:
        return place.is_shared_by_rows and self._blocks.holds_whole_rows and not self._blocks.is_across


def _section_of(level: Level) -> int:
    return {Level.CALL: ONCE, Level.ROW: BY_ROW, Level.ELEMENT: BY_BLOCK}[level]


def _ancestors(node: Traced, seen: set[Traced]) -> Iterator[Traced]:
    if node not in seen:
        seen.add(node)
        for operand in node.operands:
            yield from _ancestors(operand, seen)
        yield node


def _allocate(instructions: Sequence[_Instruction]) -> None:
    """A result takes the latest register of its size to fall free, so that few are in use and they stay cached."""
    last_uses = {x: number for number, (_, _, operands) in enumerate(instructions) for x in operands}
    free: dict[int, list[int]] = defaultdict(list)
    end = 0
    for number, (_, result, operands) in enumerate(instructions):
        for held in dict.fromkeys(operands):
            if isinstance(held, _Register) and not held.is_pinned and last_uses[held] == number:
                free[held.size].append(held.offset or 0)
        if result and result.offset is None:
            if free[result.size] and not result.is_pinned:
                result.offset = free[result.size].pop()
            else:
                result.offset, end = end, end + result.size + _GAP_BYTES
    if end > REGISTER_BYTES:
        raise UntraceableError
