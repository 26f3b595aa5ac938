"""CommandService: the API that takes batches of commands on one open call."""

from __future__ import annotations

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence
from functools import partial
from time import perf_counter
from typing import Any

import grpc
from google.protobuf import descriptor_pb2, message_factory
from google.protobuf.message import DecodeError, Message

from npuemu.v1 import commands_pb2 as commands
from npuemu_common.errors import Reason
from npuemu_common.protocol import CHUNK_BYTES, queue_cost
from npuemu_server.device.fault import Fault
from npuemu_server.device.session import Session
from npuemu_server.rpc.calls import run_to_its_end, withdraw
from npuemu_server.rpc.debugging import CommandStreamListener
from npuemu_server.rpc.errors import Context, as_acl_error, errors_sent, reporting_errors
from npuemu_server.rpc.handlers import HANDLERS, QUEUEING, launch, stream_of
from npuemu_server.rpc.outcomes import Deferred
from npuemu_server.rpc.services import service_handler
from npuemu_server.rpc.sessions import Sessions

SERVICE = commands.DESCRIPTOR.services_by_name["CommandService"]

_INBOX_BATCHES = 4
# Past either of these, commands wait; and then so does their sender, through gRPC's flow control.
_MAX_UNANSWERED = 4096
_MAX_OUTBOX_BYTES = 4 << 20
# What a reply takes in memory beyond its own bytes.
_REPLY_OVERHEAD_BYTES = 256
_LONGEST_REPEAT = 160
_UNDECODABLE = "its command stream sent something other than a RunRequest"


def _with_encoded_commands() -> Any:
    """RunRequest's twin, which leaves each command as bytes, so that a repeated launch need not be parsed."""
    file = descriptor_pb2.FileDescriptorProto(name="encoded_commands.proto", syntax="proto3")
    file.message_type.add(name="Encoded").field.add(
        name="commands", number=1, label="LABEL_REPEATED", type="TYPE_BYTES"
    )
    return message_factory.GetMessages([file])["Encoded"]


_EncodedCommands = _with_encoded_commands()


def command_service(sessions: Sessions) -> grpc.ServiceRpcHandler:
    attached: set[Session] = set()

    async def run(batches: AsyncIterator[bytes], context: Context) -> None:
        async with reporting_errors(context), sessions.call(context) as call:
            session = call.session
            if session in attached:
                raise Reason.REQUEST_INVALID.error("Run: the session has a command stream already; allowed: one")
            attached.add(session)
            try:
                await _CommandStream(session).serve(batches, context)
            finally:
                attached.remove(session)
                session.close("its command stream ended")

    # Batches are parsed in their tenant's turn, so that it pays for them.
    return service_handler(SERVICE, {"Run": run}, encoded=["RunRequest"])


class _CommandStream:
    """Applies commands in the scheduler's turns, and never waits for one to end before it applies the next."""

    def __init__(self, session: Session) -> None:
        self.scheduling_key = session.scheduling_key
        self._session = session
        self._inbox: deque[bytes] = deque()
        self._inbox_has_room = asyncio.Event()
        self._batch: Sequence[bytes] = ()
        self._position = 0
        self._is_scheduled = False
        self._is_held_up = False
        self._outbox: deque[commands.Reply] = deque()
        self._outbox_bytes = 0
        self._unanswered = 0
        self._is_served = True
        self._has_news = asyncio.Event()
        session.on_close[self._has_news.set] = None
        if session.debugger:
            session.debugger.listen(CommandStreamListener(partial(self._reply, 0), self._has_room_for_replies))

    async def serve(self, batches: AsyncIterator[bytes], context: Context) -> None:
        """Ends with the session, or once the client has stopped sending and has all of its replies."""
        reader = run_to_its_end(self._read(batches))
        reader.add_done_callback(lambda _: self._has_news.set())
        try:
            await run_to_its_end(self._write(reader, context))
        finally:
            withdraw(reader)
            self._session.usage.stop_awaiting_room(self._resume)
            self._is_served = False
            self._inbox_has_room.set()
            self._outbox.clear()
            self._resize_outbox(-self._outbox_bytes)

    def run(self, deadline: float) -> bool:
        session, usage = self._session, self._session.usage
        while not session.ended and self._unanswered < _MAX_UNANSWERED and self._outbox_bytes < _MAX_OUTBOX_BYTES:
            if self._is_held_up:
                break
            if self._position == len(self._batch):
                if not self._inbox:
                    break
                self._open_batch()
                continue
            encoded = self._batch[self._position]
            known = session.repeats.get(encoded) if len(encoded) <= _LONGEST_REPEAT else None
            if known and not usage.is_queue_full:
                self._position += 1
                try:
                    session.repeat(known)
                except Exception as error:
                    self._refuse(0, error, commands.Command.FromString(encoded).launch.stream)
            elif not self._apply_next(encoded):
                break
            if perf_counter() > deadline:
                return True
        self._is_scheduled = False
        self._has_news.set()
        return False

    @property
    def _has_commands(self) -> bool:
        return bool(self._inbox) or self._position < len(self._batch)

    def _has_room_for_replies(self) -> bool:
        return self._outbox_bytes < _MAX_OUTBOX_BYTES

    def _resume(self) -> None:
        if self._has_commands and not self._is_scheduled:
            self._is_scheduled = True
            self._session.scheduler.wake(self)

    async def _read(self, batches: AsyncIterator[bytes]) -> None:
        async for batch in batches:
            if not self._is_served:
                return
            self._session.lease.note_use()
            self._inbox.append(batch)
            self._resume()
            while self._is_served and len(self._inbox) >= _INBOX_BATCHES:
                self._inbox_has_room.clear()
                await self._inbox_has_room.wait()

    async def _write(self, reader: asyncio.Future[None], context: Context) -> None:
        while self._is_served:
            await self._has_news.wait()
            self._has_news.clear()
            while self._outbox:
                await context.write(self._next_response())
                self._resume()
            if self._session.ended:
                raise self._session.ended.error()
            if reader.done() and (reader.exception() or not (self._has_commands or self._unanswered)):
                reader.result()
                return

    def _open_batch(self) -> None:
        self._inbox_has_room.set()
        try:
            self._batch, self._position = _EncodedCommands.FromString(self._inbox.popleft()).commands[:], 0
        except DecodeError:
            self._session.close(_UNDECODABLE)

    def _apply_next(self, encoded: bytes) -> bool:
        """Returns whether the next command may follow."""
        session = self._session
        try:
            command = commands.Command.FromString(encoded)
        except DecodeError:
            session.close(_UNDECODABLE)
            return False
        name = command.WhichOneof("request")
        if name in QUEUEING and session.is_queue_full:
            session.usage.await_room(self._resume)
            return False
        self._position += 1
        if session.debugger:
            session.debugger.findings.begin_command(command.site)
        self._apply(command, name, encoded)
        return True

    def _apply(self, command: commands.Command, name: str | None, encoded: bytes) -> None:
        began = perf_counter() if command.id else 0
        try:
            if name is None:
                raise Reason.NOT_SUPPORTED.error("a command is empty, or newer than this server")
            if name == "launch" and not command.id and len(encoded) <= _LONGEST_REPEAT:
                launch(self._session, command.launch, encoded)
                return
            outcome = HANDLERS[name](self._session, getattr(command, name))
        except Exception as error:
            self._refuse(command.id, error, _named_stream(command, name))
            return
        if isinstance(outcome, Deferred):
            self._unanswered += 1
            self._is_held_up = outcome.holds_up_commands
            outcome.future.add_done_callback(partial(self._settle, command.id, name, outcome))
        elif command.id:
            self._reply(command.id, name, outcome)
        # The client's host waits for every answer but a checkpoint's and a queued copy's.
        if command.id and self._session.tracers and name != "checkpoint" and _named_stream(command, name) is None:
            if isinstance(outcome, Deferred):
                outcome.future.add_done_callback(lambda _: self._note_answer(name, began))
            else:
                self._note_answer(name, began)

    def _note_answer(self, name: str, began: float) -> None:
        for tracer, process in self._session.tracers.items():
            tracer.note_answer(process, perf_counter() - began if name == "plan" else 0)

    def _settle(self, command_id: int, name: str, deferred: Deferred, future: asyncio.Future[Any]) -> None:
        self._unanswered -= 1
        if deferred.holds_up_commands:
            self._is_held_up = False
        self._resume()
        self._has_news.set()
        if error := future.exception():
            self._refuse(command_id, error, None)
        elif command_id:
            self._reply(command_id, name, deferred.respond(future.result()))

    def _reply(self, command_id: int, field: str, response: Message | None) -> None:
        if not self._is_served:
            return
        fields: dict[str, Any] = {} if response is None else {field: response}
        self._outbox.append(commands.Reply(id=command_id, **fields))
        self._resize_outbox(_weight(self._outbox[-1]))
        self._has_news.set()

    def _resize_outbox(self, change: int) -> None:
        """Data that has been read and not sent still counts against the tenant's queue."""
        before, self._outbox_bytes = self._outbox_bytes, self._outbox_bytes + change
        self._session.usage.dequeue(queue_cost(before) - queue_cost(self._outbox_bytes))

    def _refuse(self, command_id: int, raised: BaseException, stream: int | None) -> None:
        error = as_acl_error(raised)
        if command_id:
            errors_sent[self._session.tenant.name, error.reason] += 1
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
            size += _weight(self._outbox[0])
            response.replies.append(self._outbox.popleft())
        self._resize_outbox(-size)
        return response


def _weight(reply: commands.Reply) -> int:
    return reply.ByteSize() + _REPLY_OVERHEAD_BYTES


def _named_stream(command: commands.Command, name: str | None) -> int | None:
    """The stream that a command would have queued work on."""
    if name is None or name not in QUEUEING:
        return None
    request = getattr(command, name)
    return stream_of(request) if request.DESCRIPTOR.fields_by_name["stream"].has_presence else int(request.stream)
