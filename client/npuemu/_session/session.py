"""A session on a device, in addresses and handles."""

from __future__ import annotations

import gc
import weakref
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from npuemu._debug.options import Debugging
from npuemu._debug.sites import call_site
from npuemu._session.plans import Plan, PlanCache
from npuemu._session.pool import Pool
from npuemu._session.streams import EventHandle, StreamHandle
from npuemu._session.syncs import ShapeWatch, Syncs
from npuemu._session.trace import ProgramTrace
from npuemu._session.unsynced_shapes import UnsyncedShape
from npuemu._session.visible_devices import VisibleDevices
from npuemu._transport.channel import Endpoint
from npuemu._transport.connection import Connection
from npuemu._transport.identity import Identity, own_identity
from npuemu._transport.outbox import ReleaseOnCollect
from npuemu._transport.promise import Promise
from npuemu.v1.commands_pb2 import LaunchRequest, Reply
from npuemu_common.errors import OutOfMemoryError, ParameterError, Reason
from npuemu_common.reports import leak

if TYPE_CHECKING:
    from npuemu._session.executors import ExecutorState

Result = TypeVar("Result")

CONNECT_SECONDS = 10.0


class Session:
    """What both the Python objects and the C calls are made of. Any number of threads may share it.

    Collecting it ends the session without waiting.
    """

    def __init__(
        self,
        endpoint: Endpoint,
        device: int,
        debugging: Debugging,
        visible: VisibleDevices,
        timeout: float = CONNECT_SECONDS,
        on_end: Callable[[], None] = lambda: None,
        identity: Identity | None = None,
    ) -> None:
        on_server = visible.on_server(device)
        try:
            connection = Connection(endpoint, on_server, timeout, debugging, on_end, identity or own_identity())
        except ParameterError as error:
            if error.reason == Reason.DEVICE_INVALID.name and visible.is_chosen:
                raise Reason.DEVICE_INVALID.error(f"{error.message}, and {visible}") from None
            raise
        self.device_count = visible.count(connection.device_count)
        self.connection = connection
        self.findings = connection.findings
        self.is_sanitized = connection.is_sanitized
        self.is_blocking = debugging.launch_blocking
        # Which requests a pool spares the server depends on timing, and the count of them must not.
        self.is_pooling = not (debugging.faults and debugging.faults["fail_allocation"])
        self.plans = PlanCache(connection)
        self.pool = Pool(connection)
        self.syncs = Syncs(connection)
        self.default_stream = self._stream(0)
        # Kept only to find leaks: the server does not know of this client's executors.
        self.executors: weakref.WeakSet[ExecutorState] = weakref.WeakSet()
        connection.start_heartbeat(every_second=self.pool.release_stale)
        weakref.finalize(self, connection.abandon).atexit = False
        self.program_trace = ProgramTrace(connection, on_server, keeps_alive=self)

    def malloc(self, size: int, adopt: Callable[[int], Result]) -> Result:
        """`adopt` gets the address even if the caller is interrupted, so that what it makes can give it back."""
        return self.ask_for_memory(lambda reply: adopt(reply.malloc.address), malloc={"size": size})

    def ask_for_memory(self, convert: Callable[[Reply], Result], /, **command: Any) -> Result:
        try:
            return self.connection.submit(convert, **command).result()
        except OutOfMemoryError:
            if not self.pool.release_idle():
                raise
        return self.connection.submit(convert, **command).result()

    def can_access(self, peer: Session) -> bool:
        return self.connection.has_peer_access and self.connection.server_id == peer.connection.server_id

    def enable_peer_access(self, peer: Session) -> None:
        self.connection.call(enable_peer_access={"peer_session": peer.connection.session_id})

    def free(self, address: int) -> None:
        self.connection.call(free={"address": address})

    def release_when_collected(self, owner: object, address: int) -> ReleaseOnCollect:
        return self.connection.send_when_collected(owner, release={"address": address})

    def memory_info(self) -> tuple[int, int]:
        """The free and the total bytes."""
        self.pool.release_idle()
        info = self.connection.call(get_memory_info={}).get_memory_info
        return info.free, info.total

    def copy(self, destination: int, source: int, size: int, stream: StreamHandle | None) -> None:
        self._run(stream, "copy", {"destination": destination, "source": source, "size": size})

    def memset(self, address: int, size: int, byte: int, stream: StreamHandle | None) -> None:
        self._run(stream, "memset", {"address": address, "size": size, "value": byte})

    def create_stream(self, priority: int = 0) -> StreamHandle:
        def adopt(reply: Reply) -> StreamHandle:
            return self._stream(reply.create_stream.stream)

        return self.connection.submit(adopt, create_stream={"priority": priority}).result()

    def create_event(self) -> EventHandle:
        return self.order_event().result()

    def order_event(self) -> Promise[EventHandle]:
        def adopt(reply: Reply) -> EventHandle:
            return EventHandle(self.connection, self.syncs, reply.create_event.event)

        return self.connection.submit(adopt, create_event={})

    def launch(
        self,
        plan: Plan,
        addresses: list[int],
        values: bytes,
        workspace: int,
        workspace_size: int,
        stream: StreamHandle,
        watches: Mapping[str, ShapeWatch] | None,
        has_new_outputs: bool = False,
    ) -> None:
        """`watches` are for the outputs whose shapes the data decides. The caller sees to launch blocking."""
        other_fields = stream.launch_field
        if workspace_size or watches or (has_new_outputs and self.is_sanitized):
            other_fields += LaunchRequest(
                workspace=workspace if workspace_size else 0,
                workspace_size=workspace_size,
                tag=self.syncs.expect_shapes(watches) if watches else 0,
                has_new_outputs=has_new_outputs,
            ).SerializeToString()
        stream.send(plan.encode_launch(addresses, values, other_fields, call_site() if self.findings else ""))
        if watches and self.is_sanitized:
            for watch in watches.values():
                watch.on_read = UnsyncedShape(plan.signature.name, stream).note_read

    def synchronize(self, timeout: float | None = None) -> None:
        self.syncs.wait(timeout)

    def close(self, native_executors: Iterable[str] = ()) -> None:
        """Raises the findings that no call has yet. It is told where a C program's live executors were made."""
        self.program_trace.save()
        findings = self.findings if self.findings and self.findings.options.leaks else None
        if findings:
            gc.collect()
            self.pool.release_idle()
        with self.connection.reporting:
            self.connection.close(finds_leaks=findings is not None)
            sites = Counter(executor.made_at for executor in self.executors if executor.plan)
            sites.update(native_executors if findings else ())
            self.executors.clear()
            for site, count in sites.items():
                assert findings
                findings.add(Reason.LEAK, leak("executor", site, count), "executor", site)

    def close_after_error(self) -> None:
        """Logs those findings, since raising them would hide the program's own error."""
        self.program_trace.save()
        self.connection.close()
        self.executors.clear()
        if self.findings:
            self.findings.log_unraised()

    def _stream(self, number: int) -> StreamHandle:
        return StreamHandle(self.connection, self.syncs, number, is_blocking=self.is_blocking)

    def _run(self, stream: StreamHandle | None, command: str, request: dict[str, int]) -> None:
        """With no stream, it is done on return."""
        if stream:
            stream.enqueue(**{command: {**request, "stream": stream.number}})
        else:
            self.connection.call(**{command: request})
