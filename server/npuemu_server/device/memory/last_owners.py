"""Whose data lies where in the arena, so that memory is wiped only when it changes hands."""

from __future__ import annotations

from sortedcontainers import SortedDict


class LastOwnerMap:
    def __init__(self) -> None:
        # Each entry holds from its offset to the next. None is memory that nobody has had.
        self._owners: SortedDict[int, int | None] = SortedDict({0: None})

    def foreign(self, start: int, end: int, owner: int) -> tuple[int, int] | None:
        """The least range within [start, end) that covers all that others have had of it."""
        edges = [start, *self._owners.irange(start, end, inclusive=(False, False)), end]
        others = [i for i, edge in enumerate(edges[:-1]) if self._owner_at(edge) not in (None, owner)]
        return (edges[others[0]], edges[others[-1] + 1]) if others else None

    def claim(self, start: int, end: int, owner: int) -> None:
        following = self._owner_at(end)
        for edge in list(self._owners.irange(start, end)):
            del self._owners[edge]
        if start == 0 or self._owner_at(start) != owner:
            self._owners[start] = owner
        if following != owner:
            self._owners[end] = following

    def _owner_at(self, offset: int) -> int | None:
        return self._owners.peekitem(self._owners.bisect_right(offset) - 1)[1]
