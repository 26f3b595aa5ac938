"""From operands and their addresses to places in the arena, and whether those may be used together."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from npuemu_common.errors import AclError, Reason
from npuemu_server.device.fault import Fault
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Allocation
from npuemu_server.overlap import Overlap, overlap, same_elements
from npuemu_server.views import WORKSPACE_SLOT, Operand

# Each takes microseconds, on the loop that all sessions share.
_MAX_EXACT_TESTS = 2048


class Use(NamedTuple):
    operand: Operand
    allocation: Allocation
    # In the arena.
    start: int


class Binding(NamedTuple):
    # Of the operands that have any bytes.
    uses: Sequence[Use]
    # Of every operand, by slot.
    starts: Sequence[int]
    # The operands that no live allocation holds, with their addresses.
    strays: Sequence[tuple[Operand, int]]
    # It is known now, and raised when the work's turn comes.
    fault: Fault | None


# A named tuple's own constructor costs twice as much, and every launch makes several.
_new = tuple.__new__


def bind(call: str, space: AddressSpace, placed: Iterable[tuple[Operand, int]], reason: Reason) -> Binding:
    uses, starts, strays = [], [], []
    fault = misaligned = None
    for operand, address in placed:
        start = 0
        if operand.extent:
            try:
                allocation, start = space.resolve(call, operand, address, reason)
            except AclError as error:
                strays.append((operand, address))
                fault = fault or Fault.of(error)
            else:
                uses.append(_new(Use, (operand, allocation, start)))
                if start % operand.alignment and not misaligned:
                    problem = f"{operand.name} is at {address:#x}; allowed: a multiple of {operand.alignment}"
                    misaligned = Fault(Reason.ADDRESS_MISALIGNED, f"{call}: {problem}")
        starts.append(start)
    return _new(Binding, (uses, starts, strays, fault or misaligned))


def overlap_fault(call: str, uses: Sequence[Use], *, allows_aliasing: bool) -> Fault | None:
    """What is written must share no byte with anything else, though it may be exactly an input if that is allowed."""
    exact_tests = 0
    for written, other in _suspects(uses):
        may_alias = allows_aliasing and _may_alias(written.operand, other.operand)
        if may_alias and written.start == other.start and same_elements(written.operand.view, other.operand.view):
            continue
        exact_tests += 1
        answer = Overlap.UNDECIDED
        if exact_tests <= _MAX_EXACT_TESTS:
            answer = overlap(written.operand.view, written.start, other.operand.view, other.start)
        if answer is Overlap.NO:
            continue
        reason, problem = Reason.ARGUMENTS_OVERLAP, "overlaps"
        if answer is Overlap.UNDECIDED:
            reason, problem = Reason.OVERLAP_UNDECIDED, "is too tangled to prove apart from"
        allowed = "memory apart from it" + (", or exactly the same view" if may_alias else "")
        return Fault(reason, f"{call}: {written.operand.name} {problem} {other.operand.name}; allowed: {allowed}")
    return None


def _may_alias(written: Operand, other: Operand) -> bool:
    """The members of lists are worked on in turn, so each may replace only its own inputs."""
    return other.reads and written.view.slot != WORKSPACE_SLOT and written.member in (None, other.member)


def _suspects(uses: Sequence[Use]) -> Iterator[tuple[Use, Use]]:
    """Each pair whose ranges meet, and of which the first is written."""
    for group in _chains(uses):
        open_writes: list[tuple[int, Use]] = []
        open_reads: list[tuple[int, Use]] = []
        for start, end, use in _folded(group):
            if open_writes:
                open_writes = [entry for entry in open_writes if entry[0] > start]
                for _, written in open_writes:
                    yield (use, written) if _is_named_first(use, written) else (written, use)
            if use.operand.writes:
                open_reads = [entry for entry in open_reads if entry[0] > start]
                for _, read in open_reads:
                    yield use, read
            (open_writes if use.operand.writes else open_reads).append((end, use))


def _is_named_first(use: Use, written: Use) -> bool:
    """Of two that are written, the earlier argument, so that a message never depends on addresses."""
    slot, other_slot = use.operand.view.slot, written.operand.view.slot
    return use.operand.writes and slot != WORKSPACE_SLOT and (slot < other_slot or other_slot == WORKSPACE_SLOT)


def _chains(uses: Sequence[Use]) -> Iterator[list[Use]]:
    """Groups of two or more, in the order of their starts, in which each begins before an earlier one ends."""
    group: list[Use] = []
    end = 0
    for use in sorted(uses, key=lambda use: use.start):
        if use.start >= end:
            if len(group) > 1:
                yield group
            group = []
        group.append(use)
        end = max(end, use.start + use.operand.extent)
    if len(group) > 1:
        yield group


def _folded(group: list[Use]) -> list[tuple[int, int, Use]]:
    """A range for each, in order. The columns of one matrix all span it, so those get their range within a row."""
    base, pitch = group[0].start, group[0].operand.pitch
    if pitch and all(use.operand.pitch == pitch for use in group):
        starts = [(use.start - base) % pitch for use in group]
        ranges = [(start, start + use.operand.row_extent, use) for start, use in zip(starts, group, strict=True)]
        if all(end <= pitch for _, end, _ in ranges):
            return sorted(ranges, key=lambda entry: entry[0])
    return [(use.start, use.start + use.operand.extent, use) for use in group]
