"""Places in streams, of which the client wants to hear once its host has waited for them."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence

from npuemu_server.device.queues.order import Timeline

# On one stream, and of streams. Past them the oldest counts as reached, which can hide a mistake but not make one up.
_MAX_MARKS = 1024
_MAX_STREAMS = 256


class Marks:
    def __init__(self) -> None:
        self.listener: Callable[[Sequence[int]], None] = lambda _: None
        # Each one's tick and number.
        self._waiting: dict[Timeline, deque[tuple[int, int]]] = {}

    def add(self, timeline: Timeline, number: int) -> None:
        marks = self._waiting.setdefault(timeline, deque())
        marks.append((timeline.tick, number))
        if len(marks) > _MAX_MARKS:
            self.listener([marks.popleft()[1]])
        if len(self._waiting) > _MAX_STREAMS:
            self.listener([number for _, number in self._waiting.pop(next(iter(self._waiting)))])
        self.tell_of_reached()

    def tell_of_reached(self) -> None:
        reached = []
        for timeline, marks in list(self._waiting.items()):
            while marks and marks[0][0] <= timeline.synced:
                reached.append(marks.popleft()[1])
            if not marks:
                del self._waiting[timeline]
        if reached:
            self.listener(reached)
