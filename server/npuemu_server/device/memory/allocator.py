"""A best-fit, coalescing allocator. It sees only sizes and offsets."""

from __future__ import annotations

from sortedcontainers import SortedList

from npuemu_common.errors import Reason
from npuemu_server.views import round_up

ALIGNMENT = 512


def aligned_size(requested: int) -> int:
    return round_up(requested, ALIGNMENT)


class Allocator:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity - capacity % ALIGNMENT
        self.free_bytes = 0
        self._holes: SortedList[tuple[int, int]] = SortedList()  # (size, start)
        self._hole_ends: dict[int, int] = {}  # by start
        self._hole_starts: dict[int, int] = {}  # by end
        self._add_hole(0, self.capacity)

    @property
    def largest_free_block(self) -> int:
        return self._holes[-1][0] if self._holes else 0

    def allocate(self, requested: int) -> int | None:
        """The start of a block cut from the smallest hole that fits (the lowest of equals), or None."""
        size = aligned_size(requested)
        index = self._holes.bisect_left((size, 0))
        if index == len(self._holes):
            return None
        hole_size, start = self._holes[index]
        self._remove_hole(start, start + hole_size)
        self._add_hole(start + size, start + hole_size)
        return start

    def free(self, start: int, requested: int) -> None:
        end = start + aligned_size(requested)
        if (earlier := self._hole_starts.get(start)) is not None:
            self._remove_hole(earlier, start)
            start = earlier
        if (later := self._hole_ends.get(end)) is not None:
            self._remove_hole(end, later)
            end = later
        self._add_hole(start, end)

    def _add_hole(self, start: int, end: int) -> None:
        if start < end:
            self._holes.add((end - start, start))
            self._hole_ends[start], self._hole_starts[end] = end, start
            self.free_bytes += end - start

    def _remove_hole(self, start: int, end: int) -> None:
        self._holes.remove((end - start, start))
        del self._hole_ends[start], self._hole_starts[end]
        self.free_bytes -= end - start


def limit_under(quota: int | None, allocator: Allocator) -> int:
    return allocator.capacity if quota is None else min(quota - quota % ALIGNMENT, allocator.capacity)


def shortage(requested: int, allocator: Allocator, limit: int, held: int) -> Reason:
    """Why a tenant that holds so much of its limit could not have a block."""
    size = aligned_size(requested)
    if size > limit - held and limit < allocator.capacity:
        return Reason.MEMORY_QUOTA_EXCEEDED
    return Reason.OUT_OF_MEMORY if size > min(allocator.free_bytes, limit - held) else Reason.MEMORY_FRAGMENTED
