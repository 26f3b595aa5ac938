"""Gathers commands into batches."""

from __future__ import annotations

import contextlib
import queue
from collections import deque
from collections.abc import Iterator

from npuemu._protocol import CHUNK_BYTES

_FULL_COMMANDS = 256
_IDLE_SECONDS = 0.001


class Outbox:
    """Holds each command as an encoded RunRequest; joined end to end, those are one RunRequest with them all.

    It takes no lock, so a finalizer may add to it at any moment, on any thread.
    """

    def __init__(self) -> None:
        self._commands: deque[bytes] = deque()
        self._alarms: queue.SimpleQueue[bool] = queue.SimpleQueue()  # each says whether to hurry
        self._is_alerted = False
        self._is_closed = False

    def put(self, command: bytes, *, urgent: bool = False) -> None:
        self._commands.append(command)
        urgent = urgent or len(self._commands) == _FULL_COMMANDS
        if urgent or not self._is_alerted:
            self._is_alerted = True
            self._alarms.put(urgent)

    def close(self) -> None:
        self._is_closed = True
        self._alarms.put(True)

    def batches(self) -> Iterator[bytes]:
        while not self._is_closed:
            if not self._alarms.get():
                with contextlib.suppress(queue.Empty):
                    self._alarms.get(timeout=_IDLE_SECONDS)
            self._is_alerted = False
            while self._commands:
                yield self._next_batch()

    def _next_batch(self) -> bytes:
        batch: list[bytes] = []
        size = 0
        while self._commands and size < CHUNK_BYTES:
            batch.append(self._commands.popleft())
            size += len(batch[-1])
        return b"".join(batch)
