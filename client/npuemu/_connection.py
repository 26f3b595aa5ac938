"""A session, and the command stream that carries nearly all of its calls."""

from __future__ import annotations

import atexit
import contextlib
import itertools
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import Any, TypeVar

import grpc

from npuemu._channel import open_channel, server_error, unreachable
from npuemu._errors import Reason, error_from_wire, quoted
from npuemu._outbox import Outbox
from npuemu._protocol import PROTOCOL_VERSION, SESSION_KEY
from npuemu.v1 import runtime_pb2, runtime_pb2_grpc
from npuemu.v1.commands_pb2 import Reply, RunRequest, RunResponse

Result = TypeVar("Result")

_CLOSE_SECONDS = 5

_open: set[Connection] = set()


def encode(**command: Any) -> bytes:
    request = RunRequest()
    request.commands.add(**command)
    return request.SerializeToString()


class Connection:
    def __init__(self, address: str, timeout: float, on_end: Callable[[], None]) -> None:
        self.address = address
        self._channel = open_channel(address)
        self.runtime: Any = runtime_pb2_grpc.RuntimeServiceStub(self._channel)  # type: ignore[no-untyped-call]
        request = runtime_pb2.OpenSessionRequest(protocol_version=PROTOCOL_VERSION, track_unwritten=True)
        try:
            opened: runtime_pb2.OpenSessionResponse = self.runtime.OpenSession(request, timeout=timeout)
        except grpc.RpcError as failure:
            self._channel.close()
            raise server_error(failure) or unreachable(address, failure) from None
        self.metadata = ((SESSION_KEY, opened.session),)
        self.stream_capacity = opened.stream_capacity
        self._on_end = on_end
        self._outbox = Outbox()
        self._ids = itertools.count(1)
        self._awaited: dict[int, tuple[Future[Any], Callable[[Reply], Any]]] = {}
        # The reason and message that every call raises from now on.
        self._ended: tuple[Reason, str] | None = None
        run: Any = self._channel.stream_stream("/npuemu.v1.CommandService/Run", None, RunResponse.FromString)
        self._call = run(self._outbox.batches(), metadata=self.metadata)
        self._reader = threading.Thread(target=self._read, name="npuemu-replies", daemon=True)
        _open.add(self)
        self._reader.start()

    def check(self) -> None:
        if self._ended:
            raise self._ended[0].error(self._ended[1])

    def send(self, command: bytes) -> None:
        """Queues an encoded command that wants no reply."""
        self.check()
        self._outbox.put(command)

    def send_from_finalizer(self, **command: Any) -> None:
        if not self._ended:
            self._outbox.put(encode(**command))

    def submit(self, convert: Callable[[Reply], Result], **command: Any) -> Future[Result]:
        """Sends a command now.

        `convert` runs on the reader's thread, in the order of the replies. So an object that it makes is
        finalized even if the caller was interrupted and never takes it.
        """
        self.check()
        command_id = next(self._ids)
        encoded = encode(id=command_id, **command)
        future: Future[Result] = Future()
        future.set_running_or_notify_cancel()
        self._awaited[command_id] = future, convert
        self._outbox.put(encoded, urgent=True)
        if self._ended:
            self._fail_awaited()
        return future

    def call(self, **command: Any) -> Reply:
        return self.submit(lambda reply: reply, **command).result()

    @contextlib.contextmanager
    def own_rpc(self) -> Iterator[None]:
        """Surrounds a call that travels beside the command stream, and orders it after all that was sent."""
        self.call(ping={})
        try:
            yield
        except grpc.RpcError as failure:
            self.check()
            raise server_error(failure) or Reason.SESSION_LOST.error(self._lost_message()) from None
        except ValueError:
            self.check()  # gRPC's answer to a channel that another thread has just closed
            raise

    def close(self) -> None:
        """Ends the session, and returns once the server has let go of it."""
        if self in _open:
            self.abandon()
            self._reader.join(_CLOSE_SECONDS)
            self._call.cancel()
            self._reader.join()

    def abandon(self) -> None:
        """Ends the session without waiting, as a finalizer must."""
        if not self._ended:
            self._ended = Reason.SESSION_CLOSED, "the device is closed"
            self._outbox.put(encode(close_session={}), urgent=True)

    def _lost_message(self) -> str:
        return f"session lost: the connection to {quoted(self.address)} has broken"

    def _read(self) -> None:
        message = self._lost_message()
        try:
            for response in self._call:
                for reply in response.replies:
                    self._deliver(reply)
        except grpc.RpcError as failure:
            if error := server_error(failure):
                message = error.message
        finally:
            self._ended = self._ended or (Reason.SESSION_LOST, message)
            self._fail_awaited()
            self._outbox.close()
            self._channel.close()
            self._on_end()
            _open.discard(self)

    def _deliver(self, reply: Reply) -> None:
        if self._ended or not (awaited := self._awaited.pop(reply.id, None)):
            return
        future, convert = awaited
        if reply.HasField("error"):
            future.set_exception(error_from_wire(reply.error.code, reply.error.reason, reply.error.message))
            return
        try:
            future.set_result(convert(reply))
        except Exception as error:
            future.set_exception(error)

    def _fail_awaited(self) -> None:
        assert self._ended
        with contextlib.suppress(KeyError):
            while True:
                _, (future, _) = self._awaited.popitem()
                future.set_exception(self._ended[0].error(self._ended[1]))


def _close_all() -> None:
    for connection in list(_open):
        connection.close()


_inherited: list[Connection] = []


def _disown_all() -> None:
    """A forked child has its parent's sockets but not its threads, and must leave both alone."""
    for connection in _open:
        connection._ended = (
            Reason.SESSION_FORKED,
            "this device belongs to the parent process; start children with 'spawn', and connect in each",
        )
    _inherited.extend(_open)
    _open.clear()


atexit.register(_close_all)
os.register_at_fork(after_in_child=_disown_all)
