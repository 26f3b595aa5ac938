"""CommandService: the door that takes batches of commands on one open call."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator
from functools import partial
from time import perf_counter
from typing import Any

import grpc
from google.protobuf.message import Message

from npuemu._errors import Reason
from npuemu._protocol import CHUNK_BYTES
from npuemu.v1 import commands_pb2 as commands
from npuemu_server.device.fault import Fault
from npuemu_server.device.session import Session
from npuemu_server.rpc.errors import Context, as_acl_error, reporting_errors
from npuemu_server.rpc.handlers import HANDLERS, Deferred, stream_of
from npuemu_server.rpc.services import service_handler
from npuemu_server.rpc.sessions import Sessions

SERVICE = commands.DESCRIPTOR.services_by_name["CommandService"]

_INBOX_BATCHES = 4
# Ahead of all of its session's streams, so that an urgent launch is seen at once.
_DISPATCH_PRIORITY = -(1 << 32)


def command_service(sessions: Sessions) -> grpc.ServiceRpcHandler:
    attached: set[Session] = set()

    async def run(batches: AsyncIterator[commands.RunRequest], context: Context) -> None:
        async with reporting_errors(context):
            session = sessions.of_call(context)
            if session in attached:
                raise Reason.REQUEST_INVALID.error("Run: the session has a command stream already; allowed: one")
            attached.add(session)
            try:
                await _CommandStream(session).serve(batches, context)
            finally:
                attached.remove(session)
                session.close("its command stream ended")

    return service_handler(SERVICE, {"Run": run})


class _CommandStream:
    """Applies commands in the scheduler's turns, and never waits for one to end before it applies the next."""

    def __init__(self, session: Session) -> None:
        self.seat = session.seat._replace(priority=_DISPATCH_PRIORITY)
        self._session = session
        self._inbox: deque[Iterator[commands.Command]] = deque()
        self._inbox_has_room = asyncio.Event()
        self._outbox: deque[commands.Reply] = deque()
        self._unanswered = 0
        self._has_news = asyncio.Event()
        session.on_close.append(self._has_news.set)

    async def serve(self, batches: AsyncIterator[commands.RunRequest], context: Context) -> None:
        """Ends with the session, or once the client has stopped sending and has all of its replies."""
        reader = asyncio.create_task(self._read(batches))
        reader.add_done_callback(lambda _: self._has_news.set())
        try:
            while True:
                await self._has_news.wait()
                self._has_news.clear()
                while self._outbox:
                    await context.write(self._next_response())
                if self._session.ended:
                    raise self._session.ended.error()
                if reader.done() and (reader.exception() or not (self._inbox or self._unanswered)):
                    return reader.result()
        finally:
            reader.cancel()

    def run(self, deadline: float) -> bool:
        session = self._session
        while self._inbox:
            for command in self._inbox[0]:
                if session.ended:
                    break
                self._apply(command)
                if perf_counter() > deadline:
                    return True
            self._inbox.popleft()
            self._inbox_has_room.set()
        self._has_news.set()
        return False

    async def _read(self, batches: AsyncIterator[commands.RunRequest]) -> None:
        async for batch in batches:
            self._inbox.append(iter(batch.commands))
            if len(self._inbox) == 1:
                self._session.scheduler.wake(self)
            while len(self._inbox) >= _INBOX_BATCHES:
                self._inbox_has_room.clear()
                await self._inbox_has_room.wait()

    def _apply(self, command: commands.Command) -> None:
        name = command.WhichOneof("request")
        try:
            if name is None:
                raise Reason.NOT_SUPPORTED.error("a command is empty, or newer than this server")
            outcome = HANDLERS[name](self._session, getattr(command, name))
        except Exception as error:
            self._refuse(command.id, error, _named_stream(command))
            return
        if isinstance(outcome, Deferred):
            self._unanswered += 1
            outcome.future.add_done_callback(partial(self._settle, command.id, name, outcome))
        elif command.id:
            self._reply(command.id, name, outcome)

    def _settle(self, command_id: int, name: str, deferred: Deferred, future: asyncio.Future[Any]) -> None:
        self._unanswered -= 1
        self._has_news.set()
        if error := future.exception():
            self._refuse(command_id, error, None)
        elif command_id:
            self._reply(command_id, name, deferred.respond(future.result()))

    def _reply(self, command_id: int, field: str, response: Message | None) -> None:
        fields: dict[str, Any] = {} if response is None else {field: response}
        self._outbox.append(commands.Reply(id=command_id, **fields))
        self._has_news.set()

    def _refuse(self, command_id: int, raised: BaseException, stream: int | None) -> None:
        error = as_acl_error(raised)
        if command_id:
            self._reply(
                command_id,
                "error",
                commands.Error(code=error.code, reason=error.reason, message=error.message),
            )
        else:
            self._session.defer(Fault.of(error), stream)

    def _next_response(self) -> commands.RunResponse:
        response, size = commands.RunResponse(), 0
        while self._outbox and size < CHUNK_BYTES:
            size += self._outbox[0].ByteSize()
            response.replies.append(self._outbox.popleft())
        return response


def _named_stream(command: commands.Command) -> int | None:
    """The stream that a command would have queued work on."""
    name = command.WhichOneof("request")
    if name in ("launch", "record_event", "wait_event"):
        return int(getattr(command, name).stream)
    return stream_of(getattr(command, name)) if name in ("write", "read", "copy", "memset") else None
