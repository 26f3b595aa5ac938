"""What a session's host is waiting for, as far as the server can tell."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from time import perf_counter

from npuemu_server.device.queues.stream import Task
from npuemu_server.device.sharing.meter import Meter


class HostWaits:
    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._waits: dict[asyncio.Future[None], Sequence[Task]] = {}
        self._launches_seen = 0
        self._quiet_since = 0.0

    def add(self, done: asyncio.Future[None], tasks: Sequence[Task]) -> None:
        """For a wait with no timeout."""
        if not done.done():
            self._waits[done] = tasks
            self._quiet_since = perf_counter()
            done.add_done_callback(self._waits.pop)

    def blocked_on(self, seconds: float) -> list[Task]:
        """What it has waited for so long, with no sign of another thread that could act for it."""
        if self._launches_seen != self._meter.launches:
            self._launches_seen, self._quiet_since = self._meter.launches, perf_counter()
        if len(self._waits) != 1 or perf_counter() - self._quiet_since < seconds:
            return []
        (tasks,) = self._waits.values()
        return [task for task in tasks if not task.is_done]
