"""Gathers commands into batches."""

from __future__ import annotations

import contextlib
import queue
import weakref
from collections.abc import Iterator

from npuemu._protocol import CHUNK_BYTES

_FULL_COMMANDS = 256
_IDLE_SECONDS = 0.001


class Farewell(weakref.ref[object]):
    """A command to send when an object is collected. Emptying it calls that off."""

    __slots__ = ("command",)
    command: bytes


class Outbox:
    """Holds each command as an encoded RunRequest; joined end to end, those are one RunRequest with them all."""

    def __init__(self) -> None:
        self._commands: queue.SimpleQueue[bytes | Farewell] = queue.SimpleQueue()
        self._hurry: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._farewells: dict[int, Farewell] = {}
        self._is_closed = False

    def put(self, command: bytes, *, urgent: bool = False) -> None:
        hurries = urgent or self._commands.qsize() == _FULL_COMMANDS
        self._commands.put(command)
        if hurries:
            self._hurry.put(None)

    def put_when_collected(self, owner: object, command: bytes) -> Farewell:
        # The callback is C code that takes no lock, so it is safe at any moment and cannot swallow a Ctrl-C.
        farewell = Farewell(owner, self._commands.put)
        farewell.command = command
        self._farewells[id(farewell)] = farewell
        return farewell

    def close(self) -> None:
        self._is_closed = True
        self.put(b"", urgent=True)

    def batches(self) -> Iterator[bytes]:
        while not self._is_closed:
            first = self._commands.get()
            with contextlib.suppress(queue.Empty):
                self._hurry.get(timeout=_IDLE_SECONDS)
            while not self._hurry.empty():
                self._hurry.get()
            yield self._batch_from(first)
            while not self._commands.empty():
                yield self._batch_from(self._commands.get())

    def _batch_from(self, entry: bytes | Farewell) -> bytes:
        batch = bytearray()
        while True:
            batch += entry if isinstance(entry, bytes) else self._farewells.pop(id(entry)).command
            if len(batch) >= CHUNK_BYTES or self._commands.empty():
                return bytes(batch)
            entry = self._commands.get()
