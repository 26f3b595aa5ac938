"""The command stream, which carries nearly all of a session's calls."""

from __future__ import annotations

import _thread
import atexit
import contextlib
import itertools
import os
import threading
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import grpc

from npuemu._debug import records
from npuemu._debug.notices import Notices
from npuemu._debug.options import Debugging
from npuemu._debug.sites import call_site
from npuemu._debug.stacks import for_other_processes, with_stacks
from npuemu._transport import forking
from npuemu._transport.channel import Endpoint, open_channel, server_error, unreachable
from npuemu._transport.heartbeat import Heartbeat
from npuemu._transport.identity import Identity
from npuemu._transport.outbox import Outbox, ReleaseOnCollect
from npuemu._transport.promise import Promise
from npuemu._transport.reporting import Reporting
from npuemu.v1 import runtime_pb2, runtime_pb2_grpc
from npuemu.v1.commands_pb2 import Reply, RunRequest, RunResponse
from npuemu_common.errors import AclError, Reason, SessionError, error_from_wire, quoted
from npuemu_common.protocol import PROTOCOL_VERSION, SESSION_KEY, SITE_KEY

Result = TypeVar("Result")
# Takes a call that has begun, to cancel it if its caller gives up.
Started: TypeAlias = Callable[[grpc.RpcContext], None]

_CLOSE_SECONDS = 5
_CLOSED = Reason.SESSION_CLOSED, "the device is closed"

_open: set[Connection] = set()


def _encode(**command: Any) -> bytes:
    request = RunRequest()
    request.commands.add(**command)
    return request.SerializeToString()


class Connection:
    """Opens a session, sends its commands, matches replies to them, keeps its lease, and ends it."""

    def __init__(
        self,
        endpoint: Endpoint,
        device: int,
        timeout: float,
        debugging: Debugging,
        on_end: Callable[[], None],
        identity: Identity,
    ) -> None:
        if _inherited and not forking.has_fork_handlers():  # gRPC would wait for ever on threads that are not here
            raise Reason.SESSION_FORKED.error(
                "connect: this process was forked while a device was open; start children with 'spawn', "
                "or fork before connecting, or set GRPC_ENABLE_FORK_SUPPORT=1"
            )
        self.endpoint = endpoint
        self.notices = Notices(debugging, device) if debugging.checks else None
        self.findings = self.notices.findings if self.notices else None
        self.is_sanitized = "sanitize" in debugging.checks
        self._inspects_data = not debugging.checks.keys().isdisjoint({"check_numerics", "dump"})
        self.reporting = Reporting(self.findings) if self.findings else contextlib.nullcontext()
        self.channel = open_channel(endpoint)
        self.runtime: Any = runtime_pb2_grpc.RuntimeServiceStub(self.channel)  # type: ignore[no-untyped-call]
        request = runtime_pb2.OpenSessionRequest(
            protocol_version=PROTOCOL_VERSION,
            track_unwritten=True,
            device=device,
            faults=debugging.faults,
            relaxed_types=debugging.relaxed_types,
            client=identity.client,
            program=identity.program,
            pid=identity.pid,
            **debugging.checks,
        )
        try:
            opened: runtime_pb2.OpenSessionResponse = self.runtime.OpenSession(
                request, timeout=timeout, metadata=endpoint.opening_metadata
            )
        except grpc.RpcError as failure:
            self._close_channel()
            raise server_error(failure) or unreachable(endpoint, failure) from None
        self.metadata = ((SESSION_KEY, opened.session), *endpoint.metadata)
        self.has_debugger = opened.has_debugger
        self.session_id = opened.session
        self.server_id = opened.session.rpartition(".")[0]
        self.device_count = opened.device_count
        self.memory_granularity = opened.memory_granularity
        self.has_peer_access = opened.has_peer_access
        # The graphs that are being captured.
        self.captures: set[object] = set()
        self.takes_launch_values = opened.takes_launch_values
        self.stream_capacity = opened.stream_capacity
        self._on_end = on_end
        self._outbox = Outbox()
        self._ids = itertools.count(1)
        self._awaited: dict[int, tuple[Promise[Any], Callable[[Reply], Any]]] = {}
        # The reason and message that every call raises from now on.
        self._ended: tuple[Reason, str] | None = None
        self._is_abandoned = False
        # These two take and give encoded messages.
        self.upload: Any = self.channel.stream_unary("/npuemu.v1.RuntimeService/Upload")
        self.download: Any = self.channel.unary_stream("/npuemu.v1.RuntimeService/Download")
        run: Any = self.channel.stream_stream("/npuemu.v1.CommandService/Run", None, RunResponse.FromString)
        self._call = run(self._outbox.batches(), metadata=self.metadata)
        self._reader = threading.Thread(target=self._read, name="npuemu-replies", daemon=True)
        self._side_rpcs: set[Promise[None]] = set()
        self._heartbeat = Heartbeat(
            self._start_ping, opened.lease_seconds, lambda: bool(self._awaited or self._side_rpcs)
        )
        _open.add(self)
        self._reader.start()
        if not self.has_debugger and (unheeded := debugging.checks.keys() - {"sanitize"}):
            self.close()
            raise Reason.VERSION_MISMATCH.error(f"the server is too old for {min(unheeded)}; upgrade it")

    def start_heartbeat(self, every_second: Callable[[], None]) -> None:
        arguments = every_second, self._give_up
        threading.Thread(target=self._heartbeat.run, args=arguments, name="npuemu-lease", daemon=True).start()

    def check(self) -> None:
        if self._ended:
            raise self._ended[0].error(self._ended[1])

    def encode(self, **command: Any) -> bytes:
        return _encode(site=call_site(), **command) if self.findings else _encode(**command)

    def encode_for_ranks(self, **command: Any) -> bytes:
        """For a command that other processes' errors may name."""
        return _encode(site=for_other_processes(call_site()) if self.findings else "", **command)

    def call_metadata(self) -> tuple[tuple[str, str | bytes], ...]:
        """For a call of its own that the user's program makes."""
        return (*self.metadata, (SITE_KEY, call_site().encode())) if self.findings else self.metadata

    def send(self, command: bytes) -> None:
        """Queues an encoded command that wants no reply."""
        self.check()
        self._outbox.put(command)

    def send_if_open(self, **command: Any) -> None:
        if not self._ended:
            self._outbox.put(_encode(**command))

    def send_when_collected(self, owner: object, **command: Any) -> ReleaseOnCollect:
        return self._outbox.put_when_collected(owner, _encode(**command))

    def submit(
        self,
        convert: Callable[[Reply], Result],
        watch: Callable[[Promise[Result]], None] | None = None,
        /,
        **command: Any,
    ) -> Promise[Result]:
        """Sends a command now.

        `convert` runs on the reader's thread, in the order of the replies. So an object that it makes is
        finalized even if the caller was interrupted and never takes it. `watch` sees the promise before the
        command leaves.
        """
        self.check()
        command_id = next(self._ids)
        encoded = self.encode(id=command_id, **command)
        promise: Promise[Result] = Promise()
        if watch:
            watch(promise)
        self._awaited[command_id] = promise, convert
        self._outbox.put(encoded, urgent=True)
        if self._ended:
            self._fail_awaited()
        return promise

    def call(self, **command: Any) -> Reply:
        with self.reporting:
            return self.submit(lambda reply: reply, **command).result()

    def catch_up(self) -> None:
        """Returns once the server has taken all that was sent."""
        self.submit(lambda _: None, ping={}).result()

    def run_side_rpc(self, rpc: Callable[[Started], None], *, reports: bool = True) -> None:
        """Runs a call of its own, ordered after all that was sent.

        It gets a thread, since a Ctrl-C within gRPC can leave a lock held that the whole channel needs.
        """
        reporting = self.reporting if reports else contextlib.nullcontext()
        with reporting:
            self.catch_up()
        done: Promise[None] = Promise()
        given_up: Promise[None] = Promise()

        def guarded() -> None:
            self._side_rpcs.add(done)
            try:
                return rpc(lambda call: given_up.when_done(call.cancel))
            except grpc.RpcError as failure:
                error, code = server_error(failure), failure.code()
                failure.__traceback__ = None  # it is also the call, which its traceback holds
            except ValueError:
                self.check()  # gRPC's answer to a channel that another thread has just closed
                raise
            finally:
                self._side_rpcs.discard(done)
            self.check()
            raise error or self._turned_away(code)

        try:
            _thread.start_new_thread(done.set_from, (guarded,))  # Thread.start waits on just such a lock
            with reporting:
                try:
                    done.result()
                finally:
                    if self.findings and done.is_done:
                        self._await_answer(_CLOSE_SECONDS, ping={})
        finally:
            given_up.set_from(lambda: None)

    def collect_findings(self, *, warns_of_leaks: bool = False) -> None:
        """Waits for the findings in all that was sent. Only numerics and dumps need that work to have run."""
        if not self.findings:
            return
        request = {"lists_leaks": warns_of_leaks, "is_patient": self._inspects_data}
        command = {"collect_findings": request} if self.has_debugger else {"ping": {}}
        for found in self._await_answer(
            -1 if self._inspects_data else _CLOSE_SECONDS, **command
        ).collect_findings.leaks:
            self.findings.add_leak_at_exit(found.message, found.subjects, is_finalised=False)

    def end_test(self) -> None:
        """The next test is told of a mistake even if this one made it too."""
        if self.findings:
            self.collect_findings()
            self.findings.allow_repeats()

    def close(self, *, finds_leaks: bool = False) -> None:
        """Ends the session, and returns once the server has let go of it."""
        if self in _open:
            _open.discard(self)
            self.collect_findings()
            self._ended = self._ended or _CLOSED
            # In a call of its own, since the command stream may be held up by a full queue.
            with contextlib.suppress(grpc.RpcError, ValueError):
                closed = self.runtime.CloseSession(
                    runtime_pb2.CloseSessionRequest(), metadata=self.metadata, timeout=_CLOSE_SECONDS
                )
                if self.findings:
                    self.findings.receive_last(closed.findings, with_leaks=finds_leaks)
            self._call.cancel()
            self._reader.join()

    def abandon(self) -> None:
        """Ends the session without waiting, as a finalizer must."""
        if not self._ended:
            self._ended, self._is_abandoned = _CLOSED, True
            self._outbox.put(_encode(close_session={}), urgent=True)

    def leave_to_parent(self) -> None:
        """A forked child has its parent's sockets but not its threads, and must leave both alone."""
        self._ended = (
            Reason.SESSION_FORKED,
            "this device belongs to the parent process; start children with 'spawn', and connect in each",
        )

    def _close_channel(self) -> None:
        self.channel.close()
        forking.note_channel_closed()

    def _await_answer(self, seconds: float, /, **command: Any) -> Reply:
        """An empty one stands for any that does not come in time."""
        with contextlib.suppress(SessionError):
            if (promise := self.submit(lambda reply: reply, **command)).wait(seconds):
                return promise.result()
        return Reply()

    def _start_ping(self) -> Any:
        """In a call of its own, since the command stream may be held up by a full queue."""
        return self.runtime.Ping.future(runtime_pb2.PingRequest(), metadata=self.metadata)

    def _give_up(self, why: str) -> None:
        message = f"session lost: the server at {quoted(self.endpoint.address)} {why}"
        self._ended = self._ended or (Reason.SESSION_LOST, message)
        self._call.cancel()

    def _turned_away(self, code: grpc.StatusCode) -> AclError:
        """For a call that gRPC or a proxy failed. If the session is lost too, this raises that."""
        self.catch_up()
        return Reason.TOO_MANY_OUTSTANDING.error(
            f"a transfer was dropped ({code.name}), as when the server or its proxy has too many calls waiting; "
            "the session goes on, so try again"
        )

    def _read(self) -> None:
        message = f"session lost: the connection to {quoted(self.endpoint.address)} has broken"
        try:
            for response in self._call:
                self._heartbeat.note_answer()
                for reply in response.replies:
                    self._deliver(reply)
        except grpc.RpcError as failure:
            if error := server_error(failure):
                message = error.message
        finally:
            self._ended = self._ended or (Reason.SESSION_LOST, message)
            self._heartbeat.stop()
            self._fail_awaited()
            self._outbox.close()
            self._close_channel()
            self._on_end()
            if self.findings and self._is_abandoned:
                self.findings.log_unraised()
            _open.discard(self)

    def _deliver(self, reply: Reply) -> None:
        if self.notices and not reply.id:
            self.notices.receive(reply)
        if self._ended or not (awaited := self._awaited.pop(reply.id, None)):
            return
        promise, convert = awaited
        if reply.HasField("error"):
            promise.fail(error_from_wire(reply.error.code, reply.error.reason, with_stacks(reply.error.message)))
        else:
            promise.set_from(lambda: convert(reply))

    def _fail_awaited(self) -> None:
        assert self._ended
        with contextlib.suppress(KeyError):
            while True:
                _, (promise, _) = self._awaited.popitem()
                promise.fail(self._ended[0].error(self._ended[1]))


def _close_all() -> None:
    for connection in list(_open):
        connection.close()
        if connection.findings:
            connection.findings.log_unraised()
    records.fail_python_at_exit()


def end_test() -> None:
    """For the plugin that `npuemu exec` gives pytest."""
    for connection in list(_open):
        connection.end_test()


_inherited: list[Connection] = []


def _before_fork() -> None:
    if not _open:
        forking.let_grpc_wind_down()


def _detach_all() -> None:
    for connection in _open:
        connection.leave_to_parent()
    _inherited.extend(_open)
    _open.clear()


atexit.register(_close_all)
os.register_at_fork(before=_before_fork, after_in_child=_detach_all)
