"""Streams and events."""

from __future__ import annotations

import threading
from collections import deque
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, Self

from npuemu._api.owned import Owned
from npuemu._transport.promise import Promise

if TYPE_CHECKING:
    from collections.abc import Callable

    from npuemu._api.device import Device
    from npuemu.v1.commands_pb2 import Reply

# The streams of the enclosing `with` blocks, innermost last.
_entered: ContextVar[tuple[Stream, ...]] = ContextVar("npuemu_streams", default=())

_CHECKPOINTS_PER_CAPACITY = 4


class Stream(Owned):
    """A queue of work that runs in order. Different streams run in any order, unless events link them.

    Make one with `Device.stream`. Inside ``with stream:``, `npuemu.ops` launches on it.
    """

    def __init__(self, device: Device, handle: int) -> None:
        self._device = device
        self._connection = device._connection
        self._handle = handle
        self._lock = threading.Lock()
        # Running totals of the capacity that commands have taken.
        self._queued = 0
        self._sent = 0
        self._checkpointed = 0
        self._returned = 0
        self._synchronized = 0
        self._checkpoints: deque[Promise[int]] = deque()
        if handle:
            self._connection.send_when_collected(self, destroy_stream={"stream": handle})

    def synchronize(self, timeout: float | None = None) -> None:
        """Waits for the work queued so far.

        Args:
            timeout: Seconds to wait, or None for no limit. 0 polls.

        Raises:
            StreamFaultError: Some of the work faulted, and the rest was dropped. The stream is usable again.
            SyncTimeoutError: The time ran out. The work goes on.
        """
        self._connection.check()
        sent = self._sent
        if self._queued != self._synchronized or self._connection.findings:
            self._device._syncs.wait(timeout, stream=self._handle)
            self._synchronized = sent

    async def synchronize_async(self, timeout: float | None = None) -> None:
        """`synchronize`, without blocking the event loop. If it is cancelled, a later sync reports any fault."""
        await self._device._syncs.wait_async(timeout, stream=self._handle)

    def record(self, event: Event | None = None) -> Event:
        """Marks this point in the stream with an event, or with a new one, and returns the event."""
        event = self._device.event() if event is None else Event._checked("record: event", event, self._device)
        self._enqueue(self._connection.encode(record_event={"event": event._handle, "stream": self._handle}))
        return event

    def wait(self, event: Event) -> None:
        """Holds later work on this stream until the event's latest record is reached. The host does not wait.

        An event that was never recorded holds nothing. A fault before the record passes to this stream too.
        """
        Event._checked("wait: event", event, self._device)
        self._enqueue(self._connection.encode(wait_event={"event": event._handle, "stream": self._handle}))

    def __enter__(self) -> Self:
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _entered.set(_entered.get()[:-1])

    def __repr__(self) -> str:
        return f"<npuemu.Stream {self._handle or 'default'}>"

    def _enqueue(self, command: bytes, cost: int = 1) -> None:
        self._send(command, cost)
        if self._device._is_blocking:
            self._block()

    def _block(self) -> None:
        """Unlike a sync, it hides no race from the sanitizer."""
        self._device._syncs.checkpoint(self._handle, takes_fault=True)

    def _send(self, command: bytes, cost: int = 1) -> None:
        self._connection.check()  # before the lock, which a forked child may have inherited held
        with self._lock:
            self._take_room(cost)
            self._connection.send(command)
            self._note_sent()

    def _enqueue_for_reply(self, cost: int, convert: Callable[[Reply], None], **command: Any) -> None:
        """Nobody waits for the reply, so a sync of this stream raises any error in it."""
        self._connection.check()
        with self._lock:
            self._take_room(cost)
            self._connection.submit(convert, self._device._syncs.error_keeper(self._handle), **command)
            self._note_sent()
        if self._device._is_blocking:
            self._block()

    def _take_room(self, cost: int) -> None:
        while self._checkpoints and (
            self._checkpoints[0].is_done or self._queued + cost - self._returned > self._connection.stream_capacity
        ):
            self._returned = self._checkpoints[0].result()
            self._checkpoints.popleft()
        self._queued += cost

    def _note_sent(self) -> None:
        self._sent = queued = self._queued
        if queued - self._checkpointed < self._connection.stream_capacity // _CHECKPOINTS_PER_CAPACITY:
            return
        syncs = self._device._syncs

        def returned(reply: Reply) -> int:
            syncs.settle_shapes(reply.checkpoint)
            return queued

        self._checkpoints.append(self._connection.submit(returned, checkpoint={"stream": self._handle}))
        self._checkpointed = queued


class Event(Owned):
    """A point in a stream, for ordering streams and for timing. Make one with `Device.event`."""

    def __init__(self, device: Device, handle: int) -> None:
        self._device = device
        self._handle = handle
        device._connection.send_when_collected(self, destroy_event={"event": handle})

    def query(self) -> bool:
        """Whether the latest record has been reached. It is True if there was none."""
        return self._device._connection.call(query_event={"event": self._handle}).query_event.complete

    def synchronize(self, timeout: float | None = None) -> None:
        """Waits for the latest record, and raises any fault that came before it. See `Stream.synchronize`."""
        self._device._syncs.wait(timeout, event=self._handle)

    async def synchronize_async(self, timeout: float | None = None) -> None:
        """`synchronize`, without blocking the event loop."""
        await self._device._syncs.wait_async(timeout, event=self._handle)

    def elapsed_time(self, end: Event) -> float:
        """Milliseconds from this event to `end`. Both must have been recorded and reached."""
        request = {
            "start": self._handle,
            "end": Event._checked("elapsed_time: end", end, self._device)._handle,
        }
        return self._device._connection.call(get_elapsed_time=request).get_elapsed_time.milliseconds

    def __repr__(self) -> str:
        return f"<npuemu.Event {self._handle}>"


def current_stream(device: Device) -> Stream:
    return next((stream for stream in reversed(_entered.get()) if stream.device is device), device.default_stream)
