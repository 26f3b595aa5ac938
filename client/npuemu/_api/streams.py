"""Streams and events."""

from __future__ import annotations

from contextvars import ContextVar
from typing import TYPE_CHECKING, Self

from npuemu._api.owned import Owned
from npuemu._session.streams import EventHandle, StreamHandle

if TYPE_CHECKING:
    from npuemu._api.device import Device

# The streams of the enclosing `with` blocks, innermost last.
_entered: ContextVar[tuple[Stream, ...]] = ContextVar("npuemu_streams", default=())


class Stream(Owned):
    """A queue of work that runs in order. Different streams run in any order, unless events link them.

    Make one with `Device.stream`. Inside ``with stream:``, `npuemu.ops` launches on it.
    """

    def __init__(self, device: Device, handle: StreamHandle) -> None:
        self._device = device
        self._handle = handle

    def synchronize(self, timeout: float | None = None) -> None:
        """Waits for the work queued so far.

        Args:
            timeout: Seconds to wait, or None for no limit. 0 polls.

        Raises:
            StreamFaultError: Some of the work faulted, and the rest was dropped. The stream is usable again.
            SyncTimeoutError: The time ran out. The work goes on.
        """
        self._handle.synchronize(timeout)

    async def synchronize_async(self, timeout: float | None = None) -> None:
        """`synchronize`, without blocking the event loop. If it is cancelled, a later sync reports any fault."""
        await self._handle.synchronize_async(timeout)

    def record(self, event: Event | None = None) -> Event:
        """Marks this point in the stream with an event, or with a new one, and returns the event."""
        event = self._device.event() if event is None else Event._checked("record: event", event, self._device)
        self._handle.record(event._handle)
        return event

    def wait(self, event: Event) -> None:
        """Holds later work on this stream until the event's latest record is reached. The host does not wait.

        An event that was never recorded holds nothing. A fault before the record passes to this stream too.
        """
        self._handle.wait(Event._checked("wait: event", event, self._device)._handle)

    def __enter__(self) -> Self:
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _entered.set(_entered.get()[:-1])

    def __repr__(self) -> str:
        return f"<npuemu.Stream {self._handle.number or 'default'}>"


class Event(Owned):
    """A point in a stream, for ordering streams and for timing. Make one with `Device.event`."""

    def __init__(self, device: Device, handle: EventHandle) -> None:
        self._device = device
        self._handle = handle

    def query(self) -> bool:
        """Whether the latest record has been reached. It is True if there was none."""
        return self._handle.query()

    def synchronize(self, timeout: float | None = None) -> None:
        """Waits for the latest record, and raises any fault that came before it. See `Stream.synchronize`."""
        self._handle.synchronize(timeout)

    async def synchronize_async(self, timeout: float | None = None) -> None:
        """`synchronize`, without blocking the event loop."""
        await self._handle.synchronize_async(timeout)

    def elapsed_time(self, end: Event) -> float:
        """Milliseconds from this event to `end`. Both must have been recorded and reached."""
        return self._handle.milliseconds_until(Event._checked("elapsed_time: end", end, self._device)._handle)

    def __repr__(self) -> str:
        return f"<npuemu.Event {self._handle.number}>"


def current_stream(device: Device) -> Stream:
    return next((stream for stream in reversed(_entered.get()) if stream.device is device), device.default_stream)
