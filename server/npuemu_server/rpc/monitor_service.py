"""MonitorService: a server's status, and a session's traces."""

from __future__ import annotations

import itertools
import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from time import monotonic
from typing import Any

import grpc

from npuemu.v1 import monitor_pb2 as monitor
from npuemu_common.errors import Reason
from npuemu_server.device.device import Device
from npuemu_server.device.observers.tracer import Tracer
from npuemu_server.device.session import Session
from npuemu_server.device.sharing.tenant import Tenant
from npuemu_server.device.syncs import wait_for
from npuemu_server.device.traces import Trace, stop_trace
from npuemu_server.rpc.access import Access
from npuemu_server.rpc.calls import run_to_its_end
from npuemu_server.rpc.errors import Context, reporting_errors
from npuemu_server.rpc.outcomes import Deferred
from npuemu_server.rpc.services import service_handler, session_method
from npuemu_server.rpc.sessions import Origin, Sessions

SERVICE = monitor.DESCRIPTOR.services_by_name["MonitorService"]

_DEFAULT_TRACE_EVENTS = 100_000
_EVENTS_IN_A_TURN = 100


def monitor_service(sessions: Sessions, access: Access, workers: int) -> grpc.ServiceRpcHandler:
    async def get_status(_: monitor.GetStatusRequest, context: Context) -> monitor.GetStatusResponse:
        async with reporting_errors(context):
            tenant, _credential = access.authenticate(context)
            status = monitor.GetStatusResponse(seconds=monotonic(), workers=workers)
            for device in sessions.devices:
                _add_device(status, device, tenant, sessions.origins)
            return status

    async def end_session(request: monitor.EndSessionRequest, context: Context) -> monitor.EndSessionResponse:
        async with reporting_errors(context):
            if not access.authenticate(context)[0].config.admin:
                raise Reason.PERMISSION_DENIED.error("EndSession needs a tenant with admin = true in the tenants file")
            for device in sessions.devices:
                if session := device.sessions.get(request.number):
                    session.close("an admin ended it")
                    return monitor.EndSessionResponse()
            raise Reason.HANDLE_INVALID.error(f"EndSession: there is no session {request.number}; allowed: an open one")

    methods: dict[str, Callable[..., Any]] = {
        "GetStatus": get_status,
        "EndSession": end_session,
        "StartTrace": session_method(sessions, SERVICE.methods_by_name["StartTrace"], _start_trace),
        "StopTrace": partial(_stop_trace, sessions),
    }
    return service_handler(SERVICE, methods)


def _add_device(
    status: monitor.GetStatusResponse, device: Device, viewer: Tenant, origins: Mapping[Session, Origin]
) -> None:
    is_admin = viewer.config.admin
    free, total, largest = device.arena.room(None if is_admin else viewer.usage)
    row = status.devices.add(index=device.index, memory_total=total, memory_free=free, largest_free_block=largest)
    for name, totals in device.totals.items():
        if is_admin or name == viewer.name:
            row.activity.launches += sum(totals.launches.values())
            row.activity.busy_seconds += totals.busy_seconds
    for number, session in device.sessions.items():
        if is_admin or session.tenant is viewer:
            activity = monitor.Activity(
                memory_used=session.space.held,
                queued_commands=session.streams.queued_commands,
                launches=session.space.meter.launches,
                busy_seconds=session.space.meter.busy_seconds,
            )
            origin = origins[session]
            status.sessions.add(
                number=number,
                tenant=session.tenant.name,
                device=device.index,
                activity=activity,
                client=origin.client,
                program=origin.program,
                pid=origin.pid,
                peer=origin.peer,
                age_seconds=status.seconds - origin.opened_at,
            )
            row.activity.memory_used += activity.memory_used
            row.activity.queued_commands += activity.queued_commands


def _start_trace(session: Session, request: monitor.StartTraceRequest) -> None:
    Trace(session, request.capacity or _DEFAULT_TRACE_EVENTS, request.round_trip_nanoseconds / 1e9)


async def _stop_trace(sessions: Sessions, request: monitor.StopTraceRequest, context: Context) -> None:
    async with reporting_errors(context), sessions.call(context) as call:
        session = call.session
        trace = await call.in_turn(partial(stop_trace, session))
        call.cleanups.append(trace.forget)
        if request.waits:
            await (await call.in_turn(lambda: Deferred(wait_for(session, session.streams.last_tasks)))).future
        pieces = _pieces(trace.tracer)
        while piece := await call.in_turn(lambda: next(pieces, "")):
            await run_to_its_end(context.write(monitor.StopTraceResponse(data=piece.encode())))


def _pieces(tracer: Tracer) -> Iterator[str]:
    events = map(json.dumps, tracer.events())
    yield f'{{"npuemu": {json.dumps(tracer.summary())}, "displayTimeUnit": "ms", "traceEvents": [\n{next(events)}'
    while lines := list(itertools.islice(events, _EVENTS_IN_A_TURN)):
        yield "".join(f",\n{line}" for line in lines)
    yield "\n]}\n"
