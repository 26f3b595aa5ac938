"""A session's streams and events. Each is destroyed on the server when it is collected here."""

from __future__ import annotations

import threading
import weakref
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from npuemu._session.syncs import Syncs
from npuemu._transport.connection import Connection
from npuemu._transport.promise import Promise
from npuemu.v1.commands_pb2 import LaunchRequest, Reply

if TYPE_CHECKING:
    from npuemu._session.graphs import GraphHandle

_CHECKPOINTS_PER_CAPACITY = 4
_RESERVATIONS_PER_CAPACITY = 4


class StreamHandle:
    """Sends a stream's commands, never more than the server has room for, and waits for them."""

    # While it is being captured.
    capture: GraphHandle | None = None

    def __init__(self, connection: Connection, syncs: Syncs, number: int, *, is_blocking: bool) -> None:
        self.connection = connection
        self.number = number
        self.launch_field = LaunchRequest(stream=number).SerializeToString()
        self._syncs = syncs
        self._is_blocking = is_blocking
        # Senders hold the first while they wait for room, and the second while they count and send.
        self._turn = threading.Lock()
        self._lock = threading.Lock()
        # Running totals of the capacity that commands have taken.
        self.queued = 0
        self.sent = 0
        self.synchronized = 0
        self._checkpointed = 0
        self._returned = 0
        self._reserved = 0
        self._checkpoints: deque[Promise[int]] = deque()
        if number:
            connection.send_when_collected(self, destroy_stream={"stream": number})

    def synchronize(self, timeout: float | None = None) -> None:
        self.connection.check()
        sent = self.sent
        if self.queued != self.synchronized or self.connection.findings:
            self._syncs.wait(timeout, stream=self.number)
            self.synchronized = sent

    async def synchronize_async(self, timeout: float | None) -> None:
        await self._syncs.wait_async(timeout, stream=self.number)

    def catch_up(self) -> None:
        """Waits for what was sent. It takes no fault, and to the sanitizer it orders nothing."""
        self._syncs.checkpoint(self.number, takes_fault=False)

    def block_if_asked(self) -> None:
        """For launch blocking. Unlike a sync, it hides no race from the sanitizer."""
        if self._is_blocking:
            self._syncs.checkpoint(self.number, takes_fault=True)

    def expect_work(self) -> None:
        """Stands in for what the server hears of some other way, so that the next sync is not answered here."""
        self.send(self.connection.encode(ping={}))

    def mark(self, on_reached: Callable[[], object]) -> bool:
        """Under the sanitizer: has it called once the host has waited for all that was sent. False if it cannot."""
        connection = self.connection
        if not (connection.notices and connection.is_sanitized and connection.has_debugger) or self.capture:
            return False
        connection.send_if_open(mark={"stream": self.number, "number": connection.notices.new_mark(on_reached)})
        return True

    def record(self, event: EventHandle) -> None:
        event.note_record(self)
        self.enqueue(record_event={"event": event.number, "stream": self.number})

    def wait(self, event: EventHandle) -> None:
        if event.capture:
            event.capture.note_joined(self)
        self.enqueue(wait_event={"event": event.number, "stream": self.number})

    def enqueue(self, cost: int = 1, /, **command: Any) -> None:
        self.send(self.connection.encode(**command), cost)
        self.block_if_asked()

    def enqueue_for_reply(self, cost: int, convert: Callable[[Reply], None], /, **command: Any) -> None:
        """Nobody waits for the reply, so a sync of this stream raises any error in it."""
        self.connection.check()
        with self._turn:
            self._wait_for_room(cost)
            with self._lock:
                self.queued += cost
                self.connection.submit(convert, self._syncs.error_keeper(self.number), **command)
                self._note_sent()
        self.block_if_asked()

    def enqueue_and_hear(self, **command: Any) -> None:
        """Returns once the server has queued it, or raises its refusal."""
        self.connection.check()
        with self._turn:
            self._wait_for_room(1)
            with self._lock:
                self.queued += 1
                queued = self.connection.submit(lambda _: None, **command)
                self._note_sent()
        queued.result()

    def send(self, command: bytes, cost: int = 1) -> None:
        self.connection.check()  # before the lock, which a forked child may have inherited held
        with self._turn:
            self._wait_for_room(cost)
            self.send_reserved(command, cost)

    def reserve(self) -> int:
        """Waits for room, and says how much `send_reserved` may take before the next such call."""
        with self._turn:
            self._reserved = max(self.connection.stream_capacity // _RESERVATIONS_PER_CAPACITY, 1)
            self._wait_for_room(0)
        return self._reserved

    def send_reserved(self, command: bytes, cost: int) -> None:
        """It never waits for room."""
        with self._lock:
            self.queued += cost
            self.connection.send(command)
            self._note_sent()

    def _wait_for_room(self, cost: int) -> None:
        while self._checkpoints and (
            self._checkpoints[0].is_done
            or self.queued + self._reserved + cost - self._returned > self.connection.stream_capacity
        ):
            self._returned = self._checkpoints[0].result()
            self._checkpoints.popleft()

    def _note_sent(self) -> None:
        self.sent = queued = self.queued
        if queued - self._checkpointed < self.connection.stream_capacity // _CHECKPOINTS_PER_CAPACITY:
            return
        syncs = self._syncs

        def returned(reply: Reply) -> int:
            syncs.settle_shapes(reply.checkpoint)
            return queued

        self._checkpoints.append(self.connection.submit(returned, checkpoint={"stream": self.number}))
        self._checkpointed = queued


class EventHandle:
    # Whose capture took its latest record. It must not keep that graph alive.
    _capture: weakref.ref[GraphHandle] | None = None

    def __init__(self, connection: Connection, syncs: Syncs, number: int) -> None:
        self.connection = connection
        self.number = number
        self._syncs = syncs
        connection.send_when_collected(self, destroy_event={"event": number})

    @property
    def capture(self) -> GraphHandle | None:
        return self._capture() if self._capture else None

    def note_record(self, stream: StreamHandle) -> None:
        self._capture = weakref.ref(stream.capture) if stream.capture else None

    def query(self) -> bool:
        return self.connection.call(query_event={"event": self.number}).query_event.complete

    def synchronize(self, timeout: float | None = None) -> None:
        self._syncs.wait(timeout, event=self.number)

    async def synchronize_async(self, timeout: float | None) -> None:
        await self._syncs.wait_async(timeout, event=self.number)

    def milliseconds_until(self, end: EventHandle) -> float:
        request = {"start": self.number, "end": end.number}
        return self.connection.call(get_elapsed_time=request).get_elapsed_time.milliseconds
