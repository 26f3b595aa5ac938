"""Puts a device and its services on a socket."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from npuemu._errors import quoted
from npuemu._protocol import KEEPALIVE_MS
from npuemu.v1 import operators_pb2
from npuemu_server.backends.cpu import CpuBackend
from npuemu_server.backends.cpu.library import KernelLibrary
from npuemu_server.device.device import Device
from npuemu_server.device.scheduler import Scheduler
from npuemu_server.ops import operators
from npuemu_server.rpc.command_service import command_service
from npuemu_server.rpc.operator_services import operator_service
from npuemu_server.rpc.runtime_service import runtime_service
from npuemu_server.rpc.sessions import Sessions
from npuemu_server.settings import Settings

_OPTIONS = (
    # Otherwise a second server on the port silently takes a share of the calls.
    ("grpc.so_reuseport", 0),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", KEEPALIVE_MS // 2),
)
_STOP_SECONDS = 1


class StartupError(Exception):
    pass


@asynccontextmanager
async def serving(settings: Settings) -> AsyncIterator[str]:
    """Serves while the body runs, and gives it the address, with the port that was bound."""
    scheduler = Scheduler(settings.workers)
    try:
        backend = CpuBackend(settings.memory, KernelLibrary(settings.cache_dir))
    except (OSError, OverflowError) as error:
        raise StartupError(f"cannot reserve {settings.memory} bytes of device memory: {error}") from error
    sessions = Sessions(Device(backend, scheduler))
    services = [runtime_service(sessions), command_service(sessions)] + [
        operator_service(sessions, operator, operators_pb2.DESCRIPTOR.services_by_name[f"{name}Service"])
        for name, operator in operators().items()
    ]
    server = grpc.aio.server(handlers=services, options=_OPTIONS)
    names = [service.service_name() for service in services]
    health_service = health.aio.HealthServicer()
    for name in names:
        await health_service.set(name, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(health_service, server)
    reflection.enable_server_reflection([*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    try:
        port = server.add_insecure_port(settings.listen)
    except RuntimeError as error:
        raise StartupError(
            f"cannot listen on {quoted(settings.listen)}: it is in use, or not an address of this machine"
        ) from error
    await server.start()
    try:
        yield f"{settings.listen.rpartition(':')[0]}:{port}"
    finally:
        await health_service.enter_graceful_shutdown()
        sessions.close_all("the server is shutting down")
        await server.stop(_STOP_SECONDS)
        scheduler.close()
