"""Puts a device and its services on a socket."""

from __future__ import annotations

import asyncio
import logging
from functools import partial

import grpc
from grpc_health.v1 import health, health_pb2

from npuemu._transport.channel import is_loopback
from npuemu._version import __version__
from npuemu.v1 import runtime_pb2
from npuemu_common.errors import printable, quoted
from npuemu_server.backends.cpu import CpuBackend
from npuemu_server.backends.cpu.library import KernelLibrary
from npuemu_server.device.device import Device
from npuemu_server.device.queues.scheduler import Scheduler
from npuemu_server.ops import kernels
from npuemu_server.rpc import collective_service, graph_service, virtual_memory_service
from npuemu_server.rpc.access import Access
from npuemu_server.rpc.agent import start_agent
from npuemu_server.rpc.command_service import command_service
from npuemu_server.rpc.monitor_service import monitor_service
from npuemu_server.rpc.operator_services import OperatorServices
from npuemu_server.rpc.runtime_service import ping, runtime_service
from npuemu_server.rpc.services import method_handler, service_of_handlers
from npuemu_server.rpc.sessions import Sessions
from npuemu_server.rpc.standard_services import HEALTH, health_service, reflection_service
from npuemu_server.rpc.tls import Certificates
from npuemu_server.rpc.transport import allow_many_connections, grpc_server
from npuemu_server.settings import Settings, SettingsError

_log = logging.getLogger(__name__)

_STOP_SECONDS = 1
# The one health service that still serves while the server drains.
_LIVENESS = "liveness"
_PING = runtime_pb2.DESCRIPTOR.services_by_name["RuntimeService"].methods_by_name["Ping"]
_HEALTH_CHECK = HEALTH.methods_by_name["Check"]


def check_exposure(settings: Settings) -> None:
    if is_loopback(settings.listen):
        return
    has_tokens = bool(settings.tenants_file or settings.token)
    if not (has_tokens or (settings.tls and settings.tls.client_ca) or settings.insecure):
        raise SettingsError(
            f"{quoted(settings.listen)} is beyond loopback, and nothing says who may connect; "
            "give --tenants, --token or --tls-client-ca, or let anyone in with --insecure"
        )
    if has_tokens and not settings.tls:
        _log.warning("tokens and data will cross the network unencrypted; --tls-cert and --tls-key prevent that")


def _bind(server: grpc.aio.Server, listen: str, certificates: Certificates | None) -> str:
    try:
        port = (
            server.add_secure_port(listen, certificates.credentials)
            if certificates
            else server.add_insecure_port(listen)
        )
    except RuntimeError as error:
        raise SettingsError.cannot_listen(listen) from error
    return f"{listen.rpartition(':')[0]}:{port}"


class Server:
    def __init__(self, settings: Settings) -> None:
        check_exposure(settings)
        self._settings = settings
        self._access = Access(settings)
        self._certificates = Certificates(settings.tls) if settings.tls else None
        self._scheduler = Scheduler(settings.workers, settings.policy)
        self._library = KernelLibrary(settings.cache_dir, settings.precompiled, announces=settings.announces_compiling)
        self._sessions = Sessions(self._make_devices(), self._access, settings.replica)
        self._is_ready = True
        self._agent: asyncio.Server | None = None
        self._probes: grpc.aio.Server | None = None
        self._health = health.aio.HealthServicer()
        services = [
            runtime_service(self._sessions),
            command_service(self._sessions),
            monitor_service(self._sessions, self._access, settings.workers),
            *(
                service_of_handlers(self._sessions, module.SERVICE)
                for module in (collective_service, graph_service, virtual_memory_service)
            ),
        ]
        operator_services = OperatorServices(self._sessions)
        self._names = [service.service_name() for service in services] + operator_services.names
        services += [health_service(self._health), reflection_service(self._names)]
        self._grpc = grpc_server([operator_services, *services])
        # gRPC keeps a queue for each registered method, so a backlog of other calls costs no lease and fails no probe.
        for method, function in ((_PING, partial(ping, self._sessions)), (_HEALTH_CHECK, self._health.Check)):
            self._grpc.add_registered_method_handlers(
                method.containing_service.full_name, {method.name: method_handler(method, function)}
            )

    async def start(self) -> str:
        """Returns the address, with the port that was bound."""
        settings = self._settings
        allow_many_connections()
        address = _bind(self._grpc, settings.listen, self._certificates)
        for name in (*self._names, _LIVENESS):
            await self._health.set(name, health_pb2.HealthCheckResponse.SERVING)
        if settings.health_listen:
            self._probes = grpc_server([health_service(self._health)])
            _bind(self._probes, settings.health_listen, None)
            await self._probes.start()
        await self._grpc.start()
        if settings.agent_listen:
            self._agent = await start_agent(settings.agent_listen, lambda: self._is_ready, self._sessions.count)
        if settings.metrics_listen:
            from npuemu_server.rpc.metrics import start_metrics

            start_metrics(settings.metrics_listen, self._sessions.devices, self._access)
        facts = {name: getattr(settings, name) for name in ("replica", "devices", "memory", "workers")}
        facts |= {"address": address, "version": __version__, "cpu": self._library.target.cpu}
        _log.info("serving %(devices)d x %(memory)d bytes with %(workers)d workers for %(cpu)s", facts, extra=facts)
        return address

    def reload(self) -> None:
        """Reads the tenants and the certificates again. Where one has a mistake, the old stays."""
        mistakes = {}
        for noun, part in (("tenants", self._access), ("certificates", self._certificates)):
            try:
                if part:
                    part.reload()
            except SettingsError as error:
                mistakes[noun] = printable(str(error))
        self._sessions.apply_new_access()
        for noun, mistake in mistakes.items():
            _log.error("kept the old %s: %s", noun, mistake)
        if not mistakes:
            _log.info("reloaded")

    async def drain(self, notice_seconds: float) -> None:
        """Stops being ready, stops opening sessions after the notice, and returns when none is left."""
        _log.info("draining")
        self._is_ready = False
        for name in ("", *self._names):
            await self._health.set(name, health_pb2.HealthCheckResponse.NOT_SERVING)
        if notice_seconds:
            await asyncio.sleep(notice_seconds)
        await self._sessions.drain()

    async def stop(self) -> bool:
        """Returns whether gRPC has ended too. It never does while it writes to a peer that has stopped reading."""
        self._sessions.close_all("the server is shutting down")
        stopping = asyncio.ensure_future(self._grpc.stop(_STOP_SECONDS))
        if self._agent:
            self._agent.close()
        if self._probes:
            await self._probes.stop(None)
        # The calls that it cancels end later than it does, and would each log a traceback if the loop ended first.
        others = (task for task in asyncio.all_tasks() if task is not asyncio.current_task())
        _, unfinished = await asyncio.wait({stopping, *others}, timeout=1.5 * _STOP_SECONDS)
        self._scheduler.close()
        self._access.refusals.end_period()
        _log.info("stopped")
        return not unfinished

    def _make_devices(self) -> list[Device]:
        count, size = self._settings.devices, self._settings.memory
        overridable = kernels() if self._settings.compiled_kernels else None
        try:
            return [
                Device(index, CpuBackend(size, self._library, overridable), self._scheduler) for index in range(count)
            ]
        except (OSError, OverflowError) as error:
            raise SettingsError(f"cannot reserve {count * size} bytes of device memory: {error}") from error
