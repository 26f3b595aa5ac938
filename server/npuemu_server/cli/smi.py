"""`npuemu smi`."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import grpc
import typer

from npuemu._transport.channel import find_endpoint, open_channel, server_error, unreachable
from npuemu.v1 import monitor_pb2, monitor_pb2_grpc
from npuemu_common.errors import printable
from npuemu_server.cli.display import plain_console, size_text, table
from npuemu_server.cli.options import Address

if TYPE_CHECKING:
    from rich.console import RenderableType

_TIMEOUT_SECONDS = 10


def smi(
    address: Address = None,
    watch: Annotated[bool, typer.Option("--watch", help="Keep it up to date, until Ctrl-C.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, one line for each sample.")] = False,
    interval: Annotated[float, typer.Option(min=0.05, max=3600, metavar="SECONDS", help="Rates are over this.")] = 0.5,
    end: Annotated[
        int | None, typer.Option(min=1, max=1 << 63, metavar="SESSION", help="As an admin, end this session.")
    ] = None,
) -> None:
    """Show what each device and session is doing."""
    endpoint = find_endpoint(address, None, None, None, None, None)
    with open_channel(endpoint) as channel:
        stub: Any = monitor_pb2_grpc.MonitorServiceStub(channel)  # type: ignore[no-untyped-call]

        def call(method: Any, request: Any) -> Any:
            try:
                return method(request, metadata=endpoint.metadata, timeout=_TIMEOUT_SECONDS)
            except grpc.RpcError as failure:
                raise server_error(failure) or unreachable(endpoint, failure) from None

        def samples() -> Iterator[dict[str, Any]]:
            status = call(stub.GetStatus, monitor_pb2.GetStatusRequest())
            while True:
                time.sleep(interval)
                before, status = status, call(stub.GetStatus, monitor_pb2.GetStatusRequest())
                yield _sample(before, status)
                if not watch:
                    return

        if end is not None:
            call(stub.EndSession, monitor_pb2.EndSessionRequest(number=end))
            print(f"ended session {end}")
        elif as_json:
            for sample in samples():
                print(json.dumps(sample), flush=True)
        else:
            _show(samples(), redraws=watch)


def _sample(before: monitor_pb2.GetStatusResponse, after: monitor_pb2.GetStatusResponse) -> dict[str, Any]:
    seconds = after.seconds - before.seconds

    def activity(now: monitor_pb2.Activity, then: monitor_pb2.Activity | None) -> dict[str, Any]:
        then = then or monitor_pb2.Activity()
        return {
            "memory_used": now.memory_used,
            "busy_share": min(max(now.busy_seconds - then.busy_seconds, 0) / seconds / after.workers, 1),
            "queued_commands": now.queued_commands,
            "launches": now.launches,
            "launches_per_second": max(now.launches - then.launches, 0) / seconds,
        }

    devices_then = {device.index: device.activity for device in before.devices}
    sessions_then = {session.number: session.activity for session in before.sessions}
    devices = [
        {
            "device": device.index,
            "memory_total": device.memory_total,
            "memory_free": device.memory_free,
            "largest_free_block": device.largest_free_block,
            "fragmentation": 1 - device.largest_free_block / device.memory_free if device.memory_free else 0,
            **activity(device.activity, devices_then.get(device.index)),
        }
        for device in after.devices
    ]
    sessions = [
        {
            "session": s.number,
            "tenant": s.tenant,
            "device": s.device,
            "client": s.client,
            "program": s.program,
            "pid": s.pid or None,
            "peer": s.peer,
            "age_seconds": s.age_seconds if s.HasField("age_seconds") else None,
            **activity(s.activity, sessions_then.get(s.number)),
        }
        for s in after.sessions
    ]
    return {"devices": devices, "sessions": sessions}


def _show(samples: Iterator[dict[str, Any]], *, redraws: bool) -> None:
    from rich.live import Live

    console = plain_console()
    if redraws and console.is_terminal:
        with Live(console=console, auto_refresh=False) as live:
            for sample in samples:
                live.update(_tables(sample), refresh=True)
    else:
        for sample in samples:
            console.print(_tables(sample))


def _tables(sample: dict[str, Any]) -> RenderableType:
    from rich.console import Group

    def load(row: dict[str, Any]) -> list[str]:
        return [f"{row['busy_share']:.0%}", f"{row['queued_commands']:,}", f"{row['launches_per_second']:,.0f}"]

    devices = table("Device", "Used", "Free", "Total", "Fragmented", "Busy", "Queued", "Launches/s")
    for row in sample["devices"]:
        sizes = [size_text(row[f"memory_{part}"]) for part in ("used", "free", "total")]
        devices.add_row(str(row["device"]), *sizes, f"{row['fragmentation']:.0%}", *load(row))
    sessions = table("Tenant", "Session", "Device", "Used", "Busy", "Queued", "Launches/s")
    origins = table("Session", "Age", "Program", "PID", "Client", "Peer")
    for row in sample["sessions"]:
        names = printable(row["tenant"]), str(row["session"]), str(row["device"])
        sessions.add_row(*names, size_text(row["memory_used"]), *load(row))
        texts = (printable(str(row[name] or "-")) for name in ("program", "pid", "client", "peer"))
        origins.add_row(str(row["session"]), _age_text(row["age_seconds"]), *texts)
    return Group(devices, "", *((sessions, "", origins) if sample["sessions"] else ("No sessions.",)))


def _age_text(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}"
