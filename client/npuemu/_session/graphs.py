"""A graph, from the start of its capture. Dropping the handle destroys it."""

from __future__ import annotations

from npuemu._session.streams import StreamHandle
from npuemu._transport.outbox import ReleaseOnCollect
from npuemu.v1.commands_pb2 import Reply
from npuemu_common.errors import Reason


class GraphHandle:
    """The server does the capturing. Streams and events point here meanwhile, so that it need not be asked which."""

    # From the end of a capture that succeeded, until it is destroyed.
    _number = 0
    _destruction: ReleaseOnCollect
    has_collectives = False

    def __init__(self, origin: StreamHandle, *, is_relaxed: bool) -> None:
        self.origin = origin.number
        self.connection = origin.connection
        self.connection.call(begin_capture={"stream": origin.number, "relaxed": is_relaxed})
        self.connection.captures.add(self)
        self._streams = {origin}
        origin.capture = self
        origin.expect_work()

    @property
    def is_capturing(self) -> bool:
        return self in self.connection.captures

    def note_joined(self, stream: StreamHandle) -> None:
        if self.is_capturing and not stream.capture:
            self._streams.add(stream)
            stream.capture = self

    def end_capture(self) -> None:
        def adopt(reply: Reply) -> None:
            self._number = reply.end_capture.graph
            self._destruction = self.connection.send_when_collected(self, destroy_graph={"graph": self._number})

        self.forget_capture()
        with self.connection.reporting:
            self.connection.submit(adopt, end_capture={"stream": self.origin}).result()

    def forget_capture(self) -> None:
        self.connection.captures.discard(self)
        while self._streams:
            self._streams.pop().capture = None

    def check_whole(self) -> None:
        if not self._number:
            state = "is still being captured" if self.is_capturing else "is destroyed, or its capture failed"
            raise Reason.HANDLE_INVALID.error(f"the graph {state}; allowed: a whole one")

    def replay(self, stream: StreamHandle) -> None:
        """It waits to hear that the work is queued. A refusal that came later would leave old results looking new."""
        self.check_whole()
        stream.enqueue_and_hear(replay={"graph": self._number, "stream": stream.number})
        if not self.has_collectives:
            stream.block_if_asked()

    def destroy(self) -> None:
        self.check_whole()
        number, self._number, self._destruction.command = self._number, 0, b""
        self.connection.send_if_open(destroy_graph={"graph": number})
