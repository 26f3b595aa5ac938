"""The search for an earlier access that shares a byte with a new one."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from operator import itemgetter
from typing import TypeAlias

from npuemu_server.device.queues.order import Point
from npuemu_server.overlap import Overlap, OverlapTests
from npuemu_server.views import Operand

# What a look at one access costs, beside an exact test.
_GLANCE = 1 / 32


@dataclass(slots=True)
class Access:
    call: str
    operand: Operand
    # In its allocation.
    start: int
    point: Point
    site: str


# A start, an end, and whose they are.
_Range: TypeAlias = tuple[int, int, Access]


def first_rival(access: Access, others: Iterable[Access], tests: OverlapTests) -> Access | None:
    """Looks at each in turn."""
    start, end = access.start, access.start + access.operand.extent
    for other in others:
        if not tests.can_afford(_GLANCE):
            break
        if other.start < end and start < other.start + other.operand.extent and _meet(access, other, tests):
            return other
    return None


class RivalIndex:
    """For a task of many accesses, each of which would otherwise look at all of the others."""

    def __init__(self, others: Iterable[Access], tests: OverlapTests) -> None:
        by_pitch: defaultdict[int, list[Access]] = defaultdict(list)
        for other in others:
            if not tests.can_afford(2 * _GLANCE):
                break
            by_pitch[other.operand.pitch if _columns(other) else 0].append(other)
        self._ranges = {pitch: _Ranges(map(_bytes, group)) for pitch, group in by_pitch.items()}
        self._columns = {pitch: _Ranges(filter(None, map(_columns, group))) for pitch, group in by_pitch.items()}

    def first_rival(self, access: Access, tests: OverlapTests) -> Access | None:
        columns = _columns(access)
        for pitch, ranges in self._ranges.items():
            if columns and pitch == access.operand.pitch:
                near = self._columns[pitch].near(*columns[:2])
            else:
                near = ranges.near(*_bytes(access)[:2])
            if (rival := first_rival(access, near, tests)) or not tests.can_afford(_GLANCE):
                return rival
        return None


class _Ranges:
    def __init__(self, ranges: Iterable[_Range]) -> None:
        self._ranges = sorted(ranges, key=itemgetter(0))
        self._starts = [start for start, _, _ in self._ranges]
        self._reaches = list(accumulate((end for _, end, _ in self._ranges), max))

    def near(self, start: int, end: int) -> Iterator[Access]:
        """Among them are all that meet this range."""
        index = bisect_left(self._starts, end) - 1
        while index >= 0 and self._reaches[index] > start:
            yield self._ranges[index][2]
            index -= 1


def _bytes(access: Access) -> _Range:
    return access.start, access.start + access.operand.extent, access


def _columns(access: Access) -> _Range | None:
    """If it is some columns of a matrix, all of which span the whole: its range within one row."""
    operand = access.operand
    if operand.footprint == operand.extent or not operand.pitch:
        return None
    start = access.start % operand.pitch
    end = start + operand.row_extent
    return (start, end, access) if end <= operand.pitch else None


def _meet(first: Access, second: Access, tests: OverlapTests) -> bool:
    ours, theirs = (_columns(first), _columns(second)) if first.operand.pitch == second.operand.pitch else (None, None)
    if ours and theirs and (ours[1] <= theirs[0] or theirs[1] <= ours[0]):
        return False
    return tests.overlap(first.operand.view, first.start, second.operand.view, second.start) is Overlap.YES
