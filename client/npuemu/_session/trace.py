"""Recording a session's timeline to a file."""

from __future__ import annotations

import atexit
import contextlib
import logging
import os
import secrets
import timeit
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter_ns, time_ns
from typing import Any

import grpc

from npuemu._transport.connection import Connection, Started
from npuemu.v1 import monitor_pb2, monitor_pb2_grpc
from npuemu_common.errors import AclError, Reason, SessionError, quoted
from npuemu_common.protocol import TRACES_VARIABLE
from npuemu_common.types import File
from npuemu_common.values import invalid

_log = logging.getLogger("npuemu")

_PINGS = 9
# Each keeps its session, since one that is collected cannot wait for its trace.
_unsaved: dict[ProgramTrace, object] = {}


@contextlib.contextmanager
def tracing(connection: Connection, path: File, capacity: int, program_trace: ProgramTrace) -> Iterator[None]:
    with program_trace.paused(), _tracing(connection, path, capacity):
        yield


@contextlib.contextmanager
def _tracing(connection: Connection, path: File, capacity: int) -> Iterator[None]:
    if not isinstance(path, str | os.PathLike):
        raise invalid("trace: path", path, "a file's path")
    # The draft is made first, so that a bad path is found before the work, and an old file outlasts a failure.
    target = Path(path).resolve()
    draft = target.parent / f".npuemu-{secrets.token_hex(4)}"
    with _file_errors(path):
        if target.exists() and not target.is_file():
            raise OSError(0, "it is not a plain file")
        draft.touch()

    def save(*, waits: bool) -> None:
        with _file_errors(path):
            connection.run_side_rpc(partial(_stop, connection, draft, waits), reports=False)
            draft.replace(target)

    try:
        _start(connection, capacity)
        try:
            yield
        except BaseException:
            with contextlib.suppress(AclError):  # the program's own error matters more
                save(waits=False)
            raise
        save(waits=True)
    finally:
        draft.unlink(missing_ok=True)


class ProgramTrace:
    """The trace of a whole session, if `npuemu exec --trace` has asked for one."""

    def __init__(self, connection: Connection, device: int, keeps_alive: object) -> None:
        self._connection = connection
        self._device = device
        self._capacity, _, self._folder = os.environ.get(TRACES_VARIABLE, "").partition(":")
        if self._folder:
            _start(connection, int(self._capacity))
            _unsaved[self] = keeps_alive

    def save(self) -> None:
        if _unsaved.pop(self, None):
            draft = Path(self._folder, f"{self._device:04}-{time_ns()}-{os.getpid()}.draft")
            try:
                self._connection.catch_up()
                _stop(self._connection, draft, False, lambda _: None)  # it may be too late to start a thread
                draft.replace(draft.with_suffix(".json"))
            except (OSError, AclError, grpc.RpcError) as error:
                _log.warning("npuemu: a session's trace is lost: %s", error)

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        """For a trace of the program's own, since a session has one at a time."""
        keeps_alive = _unsaved.get(self)
        self.save()
        try:
            yield
        finally:
            if keeps_alive:
                with contextlib.suppress(SessionError):
                    _start(self._connection, int(self._capacity))
                    _unsaved[self] = keeps_alive


def save_program_traces() -> None:
    for trace in list(_unsaved):
        trace.save()


def _start(connection: Connection, capacity: int) -> None:
    connection.catch_up()
    pings = sorted(timeit.repeat(connection.catch_up, timer=perf_counter_ns, repeat=_PINGS, number=1))
    request = monitor_pb2.StartTraceRequest(capacity=capacity, round_trip_nanoseconds=int(pings[_PINGS // 2]))
    connection.run_side_rpc(
        lambda _: _monitor(connection).StartTrace(request, metadata=connection.metadata), reports=False
    )


def _stop(connection: Connection, draft: Path, waits: bool, started: Started) -> None:
    call = _monitor(connection).StopTrace(monitor_pb2.StopTraceRequest(waits=waits), metadata=connection.metadata)
    started(call)
    with draft.open("wb") as file:
        file.writelines(piece.data for piece in call)


def _monitor(connection: Connection) -> Any:
    return monitor_pb2_grpc.MonitorServiceStub(connection.channel)  # type: ignore[no-untyped-call]


@contextlib.contextmanager
def _file_errors(path: File) -> Iterator[None]:
    try:
        yield
    except AclError:
        raise  # some are OSErrors too
    except OSError as error:
        raise Reason.ARGUMENT_INVALID.error(f"trace: cannot write {quoted(str(path), 300)}: {error.strerror}") from None


atexit.register(save_program_traces)
os.register_at_fork(after_in_child=_unsaved.clear)
