"""The bytes of one allocation that hold nothing that the program put there."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from typing import TypeAlias

import numpy as np

from npuemu_common.types import Array
from npuemu_server.overlap import Overlap, OverlapTests, same_elements
from npuemu_server.views import RAW_TYPES, View

_MAX_RANGES = 256
_MAX_SCATTERED = 64
_MAX_PAINTED_BYTES = 1 << 20
# Painting so many takes as long as an exact test.
_BYTES_PER_TEST = 16 << 10

_Placed: TypeAlias = tuple[View, int]


class Uninitialized:
    """It is exact within its limits. Past them it takes bytes as written, so it never raises a false alarm."""

    __slots__ = ("_scattered", "edges")

    def __init__(self, size: int) -> None:
        # The start and end of each uninitialized range, in order.
        self.edges = [0, size]
        # Writes with gaps, which are exceptions to those ranges.
        self._scattered: list[_Placed] = []

    def __len__(self) -> int:
        return len(self.edges) // 2 + len(self._scattered)

    def erase(self, start: int, end: int) -> None:
        if len(self.edges) != 2 or start < self.edges[0] or self.edges[1] < end:
            self._set(start, end, is_uninitialized=True)
        if self._scattered:
            self._scattered = [(view, at) for view, at in self._scattered if at < start or end < at + view.extent]

    def write(self, view: View, start: int, tests: OverlapTests) -> None:
        if view.is_dense or not tests.can_afford(1):
            self.fill(start, start + view.extent)
        elif not self._is_scattered(view, start):
            self._scattered.append((view, start))
            if len(self._scattered) > _MAX_SCATTERED:
                view, start = self._scattered.pop(0)
                self.fill(start, start + view.extent)

    def fill(self, start: int, end: int) -> None:
        self._set(start, end, is_uninitialized=False)

    def is_written(self, start: int, end: int) -> bool:
        """The quick answer, for a range in which no byte is uninitialized. False means only that one may be."""
        first = bisect_right(self.edges, start)
        return first % 2 == 0 and first == bisect_left(self.edges, end)

    def first_within(self, view: View, start: int, tests: OverlapTests) -> int | None:
        """A place where the view has an uninitialized byte, or the start of an uninitialized range that it touches."""
        end = start + view.extent
        ranges = self._ranges(start, end)
        if ranges and not view.is_dense:
            ranges = [
                (low, high) for low, high in ranges if tests.overlap(view, start, _bytes(low, high), low) is Overlap.YES
            ]
        if not ranges or not tests.can_afford(1 + len(self._scattered) / 8) or self._is_scattered(view, start):
            return None
        scattered = self._scattered_within(view, start, tests)
        if not scattered:
            return ranges[0][0]
        placed = [(view.without_repeats(), start), *scattered]
        base, top = min(at for _, at in placed), max(at + part.extent for part, at in placed)
        painted = max(top - base, sum(part.nbytes for part, _ in placed) // 4)
        if painted > _MAX_PAINTED_BYTES or not tests.can_afford(len(placed) + 4 * painted / _BYTES_PER_TEST):
            uncovered = sum(high - low for low, high in ranges) - sum(part.nbytes for part, _ in scattered)
            return ranges[0][0] if view.is_dense and uncovered > 0 else None
        uninitialized, wanted = np.zeros(top - base, bool), np.zeros(top - base, bool)
        for low, high in ranges:
            uninitialized[low - base : high - base] = True
        for part, at in scattered:
            _paint(uninitialized, part, at - base, 0)
        _paint(wanted, placed[0][0], start - base, 1)
        first = int((uninitialized & wanted).argmax())
        return base + first if uninitialized[first] and wanted[first] else None

    def is_all_uninitialized(self, view: View, start: int, tests: OverlapTests) -> bool:
        end = start + view.extent
        return self._ranges(start, end) == [(start, end)] and not self._scattered_within(view, start, tests)

    def _ranges(self, start: int, end: int) -> list[tuple[int, int]]:
        first, last = bisect_right(self.edges, start), bisect_left(self.edges, end)
        edges = [start] * (first % 2) + self.edges[first:last] + [end] * (last % 2)
        return list(zip(edges[::2], edges[1::2], strict=True))

    def _set(self, start: int, end: int, *, is_uninitialized: bool) -> None:
        if start < end:
            first, last = bisect_left(self.edges, start), bisect_right(self.edges, end)
            self.edges[first:last] = [start] * (first % 2 != is_uninitialized) + [end] * (last % 2 != is_uninitialized)
            del self.edges[: -2 * _MAX_RANGES]

    def _is_scattered(self, view: View, start: int) -> bool:
        return any(at == start and same_elements(part, view) for part, at in self._scattered)

    def _scattered_within(self, view: View, start: int, tests: OverlapTests) -> list[_Placed]:
        end = start + view.extent
        near = [(part, at) for part, at in self._scattered if at < end and start < at + part.extent]
        return [(part, at) for part, at in near if tests.overlap(part, at, view, start) is not Overlap.NO]


def _bytes(start: int, end: int) -> View:
    return View.of_bytes(0, end - start)


def _paint(canvas: Array, view: View, start: int, byte: int) -> None:
    size = view.dtype.itemsize
    element = np.full(size, byte, np.uint8).view(RAW_TYPES[size])
    np.ndarray(view.shape, element.dtype, canvas, start, [stride * size for stride in view.strides])[...] = element[0]
