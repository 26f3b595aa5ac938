"""Gathers commands into batches."""

from __future__ import annotations

import contextlib
import queue
import threading
import weakref
from collections.abc import Iterator
from time import monotonic

from npuemu_common.protocol import CHUNK_BYTES

_FULL_COMMANDS = 256
# A batch costs both sides as much as several launches, so the wait for more grows while commands keep coming.
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.001, 0.008


class ReleaseOnCollect(weakref.ref[object]):
    """A command to send when an object is collected. Emptying it calls that off."""

    __slots__ = ("command",)
    command: bytes


class Outbox:
    """Holds each command as an encoded RunRequest; joined end to end, those are one RunRequest with them all."""

    def __init__(self) -> None:
        self._commands: queue.SimpleQueue[bytes | ReleaseOnCollect] = queue.SimpleQueue()
        # Released to send at once. A SimpleQueue's timed get can wait for ever, if its time runs out as it starts.
        self._hurry = threading.Lock()
        self._hurry.acquire()
        self._releases: dict[int, ReleaseOnCollect] = {}
        self._is_closed = False

    def put(self, command: bytes, *, urgent: bool = False) -> None:
        hurries = urgent or self._commands.qsize() == _FULL_COMMANDS
        self._commands.put(command)
        if hurries:
            with contextlib.suppress(RuntimeError):  # it is released already
                self._hurry.release()

    def put_when_collected(self, owner: object, command: bytes) -> ReleaseOnCollect:
        # The callback is C code that takes no lock, so it is safe at any moment and cannot swallow a Ctrl-C.
        release = ReleaseOnCollect(owner, self._commands.put)
        release.command = command
        self._releases[id(release)] = release
        return release

    def close(self) -> None:
        self._is_closed = True
        self.put(b"", urgent=True)

    def batches(self) -> Iterator[bytes]:
        wait = _FIRST_WAIT_SECONDS
        while not self._is_closed:
            sent_at, first = monotonic(), self._commands.get()
            if monotonic() - sent_at > _FIRST_WAIT_SECONDS:
                wait = _FIRST_WAIT_SECONDS
            is_hurried = self._hurry.acquire(timeout=wait)
            wait = _FIRST_WAIT_SECONDS if is_hurried else min(2 * wait, _LONGEST_WAIT_SECONDS)
            yield (batch := self._batch_from(first))
            while len(batch) >= CHUNK_BYTES and not self._commands.empty():
                yield (batch := self._batch_from(self._commands.get()))

    def _batch_from(self, entry: bytes | ReleaseOnCollect) -> bytes:
        batch = bytearray()
        while True:
            batch += entry if isinstance(entry, bytes) else self._releases.pop(id(entry)).command
            if len(batch) >= CHUNK_BYTES or self._commands.empty():
                return bytes(batch)
            entry = self._commands.get()
