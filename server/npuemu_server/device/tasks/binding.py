"""From operands and their addresses to places in memory, and whether those may be used together."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from npuemu_common.errors import AclError, Reason
from npuemu_server.device.fault import Fault
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Allocation
from npuemu_server.limits import MAX_OVERLAP_TESTS
from npuemu_server.overlap import Overlap, OverlapTests, same_elements
from npuemu_server.views import WORKSPACE_SLOT, Operand, View

_FEW_OPERANDS = 8


class Use(NamedTuple):
    operand: Operand
    allocation: Allocation
    # To the back end.
    start: int


# A start, an end, and whose they are.
_Range: TypeAlias = tuple[int, int, Use]
_start_of = itemgetter(0)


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
new_record = tuple.__new__


def bind(
    call: str,
    space: AddressSpace,
    placed: Iterable[tuple[Operand, int]],
    reason: Reason,
    allows_aliasing: bool | tuple[str, ...] = False,
) -> Binding:
    uses: list[Use] = []
    starts, strays = [], []
    fault = misaligned = None
    # Whether each allocation is written. Only one that is, and that is used again, can hold an overlap.
    is_written: dict[Allocation, bool] = {}
    may_overlap = False
    for operand, address in placed:
        start = 0
        if operand.extent:
            try:
                allocation, start = space.resolve(call, operand, address, reason)
            except AclError as error:
                strays.append((operand, address))
                fault = fault or Fault.of(error)
            else:
                uses.append(new_record(Use, (operand, allocation, start)))
                if allocation not in is_written:
                    is_written[allocation] = operand.writes
                elif operand.writes or is_written[allocation]:
                    may_overlap = True
                if start % operand.alignment and not misaligned:
                    problem = f"{operand.name} is at {address:#x}; allowed: a multiple of {operand.alignment}"
                    misaligned = Fault(Reason.ADDRESS_MISALIGNED, f"{call}: {problem}")
        starts.append(start)
    fault = fault or misaligned
    if may_overlap and not fault:
        fault = _overlap_fault(call, uses, allows_aliasing)
    return new_record(Binding, (uses, starts, strays, fault))


def _overlap_fault(call: str, uses: Sequence[Use], allows_aliasing: bool | tuple[str, ...]) -> Fault | None:
    """What is written must share no byte with anything else, though it may be exactly an input if that is allowed."""
    tests = OverlapTests(MAX_OVERLAP_TESTS)
    for written, other in _meeting_pairs(uses) if len(uses) <= _FEW_OPERANDS else _meeting_pairs_by_sweep(uses):
        is_allowed = other.operand.name in allows_aliasing if isinstance(allows_aliasing, tuple) else allows_aliasing
        may_alias = is_allowed and _may_alias(written.operand, other.operand)
        if may_alias and written.start == other.start and _replaces(written.operand.view, other.operand.view):
            continue
        answer = tests.overlap(written.operand.view, written.start, other.operand.view, other.start)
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


def _replaces(written: View, other: View) -> bool:
    """Whether they have the same elements, or the other has the real parts of them, as in torch_npu's `conj`."""
    if written.dtype.kind == "c" and written.dtype.itemsize == 2 * other.dtype.itemsize:
        written = View(written.slot, other.dtype, written.shape, tuple(2 * stride for stride in written.strides))
    return same_elements(written, other)


def _meeting_pairs(uses: Sequence[Use]) -> Iterator[tuple[Use, Use]]:
    """Each pair whose ranges meet, and of which the first is written. For a few, trying them all is quickest."""
    for written in uses:
        operand, _, start = written
        if operand.writes:
            end = start + operand.extent
            for other in uses:
                if other.start < end and start < other.start + other.operand.extent and other is not written:
                    yield written, other


def _meeting_pairs_by_sweep(uses: Sequence[Use]) -> Iterator[tuple[Use, Use]]:
    """The same for many, by sorting their ranges and sweeping along them."""
    ranges = sorted([(use.start, use.start + use.operand.extent, use) for use in uses], key=_start_of)
    for chain in _chains(ranges):
        open_writes: list[_Range] = []
        open_reads: list[_Range] = []
        for entry in _folded(chain):
            start, _, use = entry
            writes = use.operand.writes
            open_writes = [other for other in open_writes if other[1] > start]
            for _, _, written in open_writes:
                yield (use, written) if writes and _is_named_first(use, written) else (written, use)
            if writes:
                open_reads = [other for other in open_reads if other[1] > start]
                for _, _, read in open_reads:
                    yield use, read
            (open_writes if writes else open_reads).append(entry)


def _is_named_first(use: Use, written: Use) -> bool:
    """Of two that are written, the earlier argument, so that a message never depends on addresses."""
    slot, other_slot = use.operand.view.slot, written.operand.view.slot
    return slot != WORKSPACE_SLOT and (slot < other_slot or other_slot == WORKSPACE_SLOT)


def _chains(ranges: list[_Range]) -> Iterator[list[_Range]]:
    """Groups of two or more, in which each begins before an earlier one ends."""
    first = reach = 0
    for index, (start, end, _) in enumerate(ranges):
        if start >= reach:
            if index - first > 1:
                yield ranges[first:index]
            first = index
        if end > reach:
            reach = end
    if len(ranges) - first > 1:
        yield ranges[first:]


def _folded(chain: list[_Range]) -> list[_Range]:
    """The columns of one matrix all span it, and would all be compared. So each gets its range in the first row."""
    base, _, first = chain[0]
    pitch = first.operand.pitch
    if len(chain) <= _FEW_OPERANDS or not pitch or any(use.operand.pitch != pitch for _, _, use in chain):
        return chain
    starts = [(base + (start - base) % pitch, use) for start, _, use in chain]
    folded = sorted([(start, start + use.operand.row_extent, use) for start, use in starts], key=_start_of)
    return folded if all(end <= base + pitch for _, end, _ in folded) else chain
