"""What each request does to its session. Both APIs look their requests up in this one table."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from google.protobuf.message import Message

from npuemu.v1 import commands_pb2 as commands
from npuemu.v1 import runtime_pb2 as runtime
from npuemu_common.errors import Reason
from npuemu_server.device import peers, syncs
from npuemu_server.device.queues.events import Event, when_done
from npuemu_server.device.session import CLOSED_BY_CLIENT, Session
from npuemu_server.device.tasks import copies
from npuemu_server.device.tasks.launch import PreparedPlan
from npuemu_server.device.tasks.work import MemoryTask
from npuemu_server.rpc.arguments import output_messages, planner_from_command
from npuemu_server.rpc.calls import run_to_its_end
from npuemu_server.rpc.debugging import await_verdicts, finding_message, leaks_of
from npuemu_server.rpc.outcomes import Deferred, Outcome, Stages, plan_then

Handler = TypeVar("Handler", bound=Callable[[Session, Any], Outcome])

HANDLERS: dict[str, Callable[[Session, Any], Outcome]] = {}
# These add to a stream, so they wait while their tenant's queue is full.
QUEUEING = frozenset(
    {"launch", "write", "read", "copy", "memset", "record_event", "wait_event", "collective", "send_receive", "replay"}
)


def handles(handler: Handler) -> Handler:
    """Registers it for the RPC, and the field of Command, that have its name."""
    HANDLERS[handler.__name__] = handler
    return handler


def stream_of(request: Any) -> int | None:
    """The stream of a request that is blocking unless it names one."""
    return request.stream if request.HasField("stream") else None


def region_of(request: Any, size: int) -> copies.Region:
    if not request.HasField("layout"):
        return copies.Region(request.address, size)
    layout = request.layout
    return copies.Region(
        request.address, size, copies.Layout(layout.item_size, tuple(layout.shape), tuple(layout.strides))
    )


def start_host_copy(session: Session, task: copies.HostCopy, request: Any) -> asyncio.Future[None]:
    """For a copy whose call waits for it, queued or not."""
    handle = stream_of(request)
    if handle is None:
        return session.run_blocking(task, task.allocation if not task.to_device and request.after_writes else None)
    stream = session.enqueue(task.name, task, handle)
    session.expect_wait()
    return when_done([task], lambda: stream.fault)


def _run_or_enqueue(session: Session, call: str, task: MemoryTask, request: Any) -> Outcome:
    stream = stream_of(request)
    if stream is None:
        return Deferred(session.run_blocking(task))
    session.enqueue(call, task, stream)
    return None


@handles
def close_session(session: Session, _: runtime.CloseSessionRequest) -> None:
    session.close(CLOSED_BY_CLIENT)


@handles
def ping(session: Session, _: runtime.PingRequest) -> Outcome:
    session.lease.note_ping()
    return runtime.PingResponse(lease_seconds=session.lease.seconds)


@handles
def malloc(session: Session, request: runtime.MallocRequest) -> Outcome:
    return Deferred(session.malloc(request.size), lambda address: runtime.MallocResponse(address=address))


@handles
def free(session: Session, request: runtime.FreeRequest) -> None:
    session.free(request.address, is_explicit=True)


@handles
def release(session: Session, request: commands.ReleaseRequest) -> None:
    session.free(request.address, is_explicit=False)


@handles
def get_memory_info(session: Session, _: runtime.GetMemoryInfoRequest) -> Outcome:
    free, total = session.space.memory_info()
    return runtime.GetMemoryInfoResponse(free=free, total=total)


@handles
def enable_peer_access(session: Session, request: runtime.EnablePeerAccessRequest) -> None:
    peers.enable_peer_access(session, request.peer_session)


@handles
def write(session: Session, request: runtime.WriteRequest) -> Outcome:
    data = request.data
    task = copies.Write(session.space, session.backend, region_of(request, len(data)), data)
    return _run_or_enqueue(session, "Write", task, request)


@handles
def read(session: Session, request: runtime.ReadRequest) -> Outcome:
    task = copies.Read(session.space, session.backend, region_of(request, request.size))
    done = session.run_unobserved(task, task.allocation) if request.peeks else start_host_copy(session, task, request)
    return Deferred(done, lambda _: runtime.ReadResponse(data=task.data))


@handles
def copy(session: Session, request: runtime.CopyRequest) -> Outcome:
    task = copies.copy_task(session.space, session.backend, request.destination, request.source, request.size)
    return _run_or_enqueue(session, "Copy", task, request)


@handles
def memset(session: Session, request: runtime.MemsetRequest) -> Outcome:
    task = copies.memset_task(session.space, session.backend, request.address, request.size, request.value)
    return _run_or_enqueue(session, "Memset", task, request)


@handles
def create_stream(session: Session, request: runtime.CreateStreamRequest) -> Outcome:
    return runtime.CreateStreamResponse(stream=session.streams.create(request.priority))


@handles
def destroy_stream(session: Session, request: runtime.DestroyStreamRequest) -> None:
    session.destroy_stream(request.stream)


@handles
def create_event(session: Session, _: runtime.CreateEventRequest) -> Outcome:
    return runtime.CreateEventResponse(event=session.events.add("CreateEvent", Event(session.site)))


@handles
def destroy_event(session: Session, request: runtime.DestroyEventRequest) -> None:
    session.events.remove("DestroyEvent", request.event)


@handles
def record_event(session: Session, request: runtime.RecordEventRequest) -> None:
    session.record_event(request.event, request.stream)


@handles
def wait_event(session: Session, request: runtime.WaitEventRequest) -> None:
    session.wait_event(request.event, request.stream)


@handles
def query_event(session: Session, request: runtime.QueryEventRequest) -> Outcome:
    return runtime.QueryEventResponse(complete=syncs.query_event(session, request.event))


@handles
def get_elapsed_time(session: Session, request: runtime.GetElapsedTimeRequest) -> Outcome:
    start = session.events.get("GetElapsedTime", request.start).completed_record("start")
    end = session.events.get("GetElapsedTime", request.end).completed_record("end")
    return runtime.GetElapsedTimeResponse(milliseconds=(end.time - start.time) * 1000)


@handles
def synchronize(session: Session, request: runtime.SynchronizeRequest) -> Outcome:
    timeout_ms = request.timeout_ms if request.HasField("timeout_ms") else None
    match request.WhichOneof("target"):
        case "stream":
            done = syncs.synchronize_stream(session, request.stream, timeout_ms)
        case "event":
            done = syncs.synchronize_event(session, request.event, timeout_ms)
        case "address":
            done = syncs.synchronize_writers(session, request.address, timeout_ms)
        case _:
            done = syncs.synchronize_device(session, timeout_ms)
    return _with_shapes(session, done)


def _with_shapes(session: Session, done: asyncio.Future[None]) -> Deferred:
    def respond(_: None) -> Message:
        response = runtime.SynchronizeResponse()
        for (tag, argument), shape in session.take_shapes().items():
            response.shapes.add(executor=tag, argument=argument, shape=shape)
        if session.debugger:
            response.findings.extend(map(finding_message, session.debugger.findings.take_all()))
        return response

    return Deferred(done, respond)


@handles
def checkpoint(session: Session, request: commands.CheckpointRequest) -> Outcome:
    return _with_shapes(session, syncs.checkpoint(session, request.stream, takes_fault=request.takes_fault))


@handles
def mark(session: Session, request: commands.MarkRequest) -> None:
    timeline = session.streams.get("Mark", request.stream).timeline
    if not session.sanitizer or not timeline:
        raise Reason.REQUEST_INVALID.error("Mark: the session has no sanitizer; allowed: one that has")
    session.sanitizer.marks.add(timeline, request.number)


@handles
def collect_findings(session: Session, request: commands.CollectFindingsRequest) -> Outcome:
    def respond(_: None) -> Message:
        leaks = leaks_of(session) if request.lists_leaks else []
        return commands.CollectFindingsResponse(leaks=map(finding_message, leaks))

    return Deferred(run_to_its_end(await_verdicts(session, is_patient=request.is_patient)), respond)


@handles
def set_executor_repeatable(session: Session, request: runtime.SetExecutorRepeatableRequest) -> None:
    session.executors.get("SetExecutorRepeatable", request.executor).is_repeatable = True


@handles
def rebind_executor(session: Session, request: runtime.RebindExecutorRequest) -> None:
    session.executors.get("RebindExecutor", request.executor).rebind(request.argument, request.address)


@handles
def destroy_executor(session: Session, request: runtime.DestroyExecutorRequest) -> None:
    session.executors.remove("DestroyExecutor", request.executor)


@handles
def plan(session: Session, request: commands.PlanRequest) -> Outcome:
    def prepare() -> Stages[tuple[PreparedPlan, commands.PlanResponse]]:
        planner = planner_from_command(request, relaxed_types=session.relaxed_types)
        yield planner.has_long_arrays
        plan = planner.make_plan()
        yield False
        prepared = yield from session.prepare(plan)
        return prepared, commands.PlanResponse(
            workspace_size=prepared.workspace_size,
            workspace_is_token=prepared.workspace_is_token,
            outputs=output_messages(plan),
            bounds=[limit.bounds._asdict() for limit in plan.limits],
        )

    def keep(planned: tuple[PreparedPlan, commands.PlanResponse]) -> Message:
        prepared, response = planned
        response.plan = session.plans.add(prepared.name, prepared)
        return response

    return plan_then(session, request, prepare(), keep)


@handles
def drop_plan(session: Session, request: commands.DropPlanRequest) -> None:
    session.plans.remove("DropPlan", request.plan)
    session.forget_repeats()


@handles
def launch(session: Session, request: commands.LaunchRequest, encoded: bytes | None = None) -> None:
    """With `encoded`, its command's bytes, it may become a repeat."""
    keys: list[Hashable] = [encoded] if encoded else []
    if encoded and (given := request.values) and encoded.endswith(given):
        # A tuple, so that no command's bytes can equal it.
        but_for_values = (encoded[: -len(given)],)
        if like := session.repeats.get(but_for_values):
            known = like.with_values(like.launch.prepared.read_values(given))
            session.repeat(known)
            # Values that are new each time would only crowd other repeats out.
            if given == like.latest_values:
                session.remember(encoded, known)
            like.latest_values = given
            return
        keys.append(but_for_values)
    prepared = session.plans.get("Launch", request.plan)
    if session.sanitizer and request.has_new_outputs:
        session.sanitizer.renew_outputs(prepared.plan.operands, request.addresses)
    addresses = request.addresses[:]  # far quicker than iterating over the field
    values = prepared.read_values(request.values)
    session.launch(
        prepared, addresses, values, request.workspace, request.workspace_size, request.stream, request.tag, keys
    )
