"""Recording a session's timeline to a file."""

from __future__ import annotations

import contextlib
import os
import secrets
from collections.abc import Iterator
from pathlib import Path

from npuemu._transport.connection import Connection, Started
from npuemu.v1 import monitor_pb2, monitor_pb2_grpc
from npuemu_common.errors import AclError, Reason, quoted
from npuemu_common.types import File
from npuemu_common.values import invalid


@contextlib.contextmanager
def tracing(connection: Connection, path: File, capacity: int) -> Iterator[None]:
    if not isinstance(path, str | os.PathLike):
        raise invalid("trace: path", path, "a file's path")
    # The draft is made first, so that a bad path is found before the work, and an old file outlasts a failure.
    target = Path(path).resolve()
    draft = target.parent / f".npuemu-{secrets.token_hex(4)}"
    with _file_errors(path):
        if target.exists() and not target.is_file():
            raise OSError(0, "it is not a plain file")
        draft.touch()
    monitor = monitor_pb2_grpc.MonitorServiceStub(connection.channel)  # type: ignore[no-untyped-call]

    def start(_: Started) -> None:
        monitor.StartTrace(monitor_pb2.StartTraceRequest(capacity=capacity), metadata=connection.metadata)

    def save(*, waits: bool) -> None:
        def stop(started: Started) -> None:
            started(call := monitor.StopTrace(monitor_pb2.StopTraceRequest(waits=waits), metadata=connection.metadata))
            with _file_errors(path), draft.open("wb") as file:
                file.writelines(piece.data for piece in call)

        connection.run_side_rpc(stop, reports=False)
        with _file_errors(path):
            draft.replace(target)

    try:
        connection.run_side_rpc(start, reports=False)
        try:
            yield
        except BaseException:
            with contextlib.suppress(AclError):  # the program's own error matters more
                save(waits=False)
            raise
        save(waits=True)
    finally:
        draft.unlink(missing_ok=True)


@contextlib.contextmanager
def _file_errors(path: File) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Reason.ARGUMENT_INVALID.error(f"trace: cannot write {quoted(str(path), 300)}: {error.strerror}") from None
