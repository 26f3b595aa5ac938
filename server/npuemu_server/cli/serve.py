"""`npuemu serve`."""

from __future__ import annotations

import asyncio
import gc
import os
import re
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from npuemu_common.errors import quoted
from npuemu_common.protocol import DEFAULT_ADDRESS, READY_PREFIX, is_token
from npuemu_common.types import DTYPE_CODES, dtype_of
from npuemu_server.cli.logs import LogFormat, LogLevel, logging_to_stderr
from npuemu_server.cli.options import memory_size
from npuemu_server.host import memory_limit, usable_cores
from npuemu_server.settings import (
    DEFAULT_LEASE_SECONDS,
    MAX_SECONDS,
    MIN_LEASE_SECONDS,
    PolicyName,
    Quota,
    Settings,
    SettingsError,
    TenantConfig,
    Tls,
    default_cache_dir,
    default_plan_memory,
    default_workers,
    device_memory,
)

# A worker that wants the GIL back between tiles waits this long behind a busy event loop.
_SWITCH_SECONDS = 0.0002


def _listen_address(text: str) -> str:
    host, _, port = text.strip().rpartition(":")
    if not (host and port.isascii() and port.isdigit() and len(port) <= 5 and int(port) < 1 << 16):
        raise typer.BadParameter(f"{quoted(text)} is not an address; allowed: HOST:PORT, such as {DEFAULT_ADDRESS}")
    return f"{host}:{port}"


def _replica_name(text: str) -> str:
    if not re.fullmatch(r"[\w-]{1,63}", text, re.ASCII):
        raise typer.BadParameter(f"{quoted(text)} is not a name; allowed: up to 63 letters, digits, - and _")
    return text


def _option(name: str, text: str, **details: Any) -> Any:
    return typer.Option(f"--{name}", envvar=f"NPUEMU_{name.upper().replace('-', '_')}", help=text, **details)


def _address(name: str, text: str) -> Any:
    return _option(name, text, parser=_listen_address, metavar="HOST:PORT")


def _seconds(name: str, text: str, lowest: float = 0) -> Any:
    return _option(name, text, min=lowest, max=MAX_SECONDS, metavar="SECONDS")


def serve(
    listen: Annotated[str, _address("listen", "Port 0 picks a free one.")] = DEFAULT_ADDRESS,
    health_listen: Annotated[str | None, _address("health-listen", "Also serve health here, with no TLS.")] = None,
    agent_listen: Annotated[str | None, _address("agent-listen", "Answer HAProxy's agent checks here.")] = None,
    metrics_listen: Annotated[str | None, _address("metrics-listen", "Serve Prometheus metrics here.")] = None,
    replica: Annotated[
        str | None,
        _option("replica", "Start session ids with this, for a proxy.", parser=_replica_name, metavar="NAME"),
    ] = None,
    devices: Annotated[int, _option("devices", "How many devices.", min=1, max=64)] = 1,
    memory: Annotated[
        int | None,
        _option(
            "memory",
            "Each device's memory.",
            parser=memory_size,
            metavar="SIZE",
            show_default="4GiB, or what a container's limit allows",
        ),
    ] = None,
    workers: Annotated[
        int | None, _option("workers", "Kernel threads.", min=1, max=1024, show_default="one a core")
    ] = None,
    policy: Annotated[PolicyName, _option("policy", "How tenants take turns.")] = "fair",
    cache_dir: Annotated[
        Path | None, _option("cache-dir", "Where compiled kernels are kept.", show_default="your cache")
    ] = None,
    precompiled: Annotated[Path | None, _option("precompiled", "Use the kernels from `npuemu precompile`.")] = None,
    compiled_kernels: Annotated[
        bool,
        typer.Option(
            envvar="NPUEMU_COMPILED_KERNELS", help="Without them, NumPy runs every step, and nothing compiles."
        ),
    ] = True,
    lease_seconds: Annotated[
        float, _seconds("lease-seconds", "End a session that is not heard from for this long.", MIN_LEASE_SECONDS)
    ] = DEFAULT_LEASE_SECONDS,
    idle_seconds: Annotated[float, _seconds("idle-seconds", "End a session unused for this long; 0 is never.")] = 0,
    notice_seconds: Annotated[
        float, _seconds("notice-seconds", "How long to go on opening sessions after SIGTERM, until a proxy notices.")
    ] = 0,
    grace_seconds: Annotated[float, _seconds("grace-seconds", "How long sessions may go on after that.")] = 20,
    tenants: Annotated[Path | None, _option("tenants", "A TOML file of tenants, with tokens and quotas.")] = None,
    token: Annotated[str | None, _option("token", "One token for everyone, where there is no tenants file.")] = None,
    tls_cert: Annotated[Path | None, _option("tls-cert", "Serve TLS with this PEM certificate chain.")] = None,
    tls_key: Annotated[Path | None, _option("tls-key", "The certificate's PEM key.")] = None,
    tls_client_ca: Annotated[Path | None, _option("tls-client-ca", "Require client certificates from this CA.")] = None,
    insecure: Annotated[bool, _option("insecure", "Allow listening beyond loopback with no authentication.")] = False,
    log_format: Annotated[LogFormat, _option("log-format", "How to write the log, on standard error.")] = "text",
    log_level: Annotated[LogLevel, _option("log-level", "The least that is logged.", case_sensitive=False)] = "info",
    announce_compiling: Annotated[bool, typer.Option(hidden=True)] = False,
    exit_with_stdin: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Serve emulated devices. SIGHUP reloads tenants and certificates, SIGTERM drains, and SIGINT stops."""
    with logging_to_stderr(log_format, log_level):
        if bool(tls_cert) != bool(tls_key) or (tls_client_ca and not tls_cert):
            raise SettingsError("TLS needs both --tls-cert and --tls-key")
        if token is not None and not is_token(token := token.strip()):
            raise SettingsError("--token must be printable ASCII with no spaces")
        limit = memory_limit()
        workers = workers or default_workers(usable_cores(), limit)
        quota = Quota(plan_memory=default_plan_memory(limit))
        settings = Settings(
            listen=listen,
            health_listen=health_listen,
            agent_listen=agent_listen,
            metrics_listen=metrics_listen,
            policy=policy,
            replica=replica,
            devices=devices,
            memory=device_memory(memory, devices, workers, limit),
            workers=workers,
            cache_dir=cache_dir or default_cache_dir(),
            precompiled=precompiled,
            compiled_kernels=compiled_kernels,
            announces_compiling=announce_compiling,
            config=TenantConfig(lease_seconds=lease_seconds, idle_seconds=idle_seconds, quota=quota),
            tenants_file=tenants,
            token=token,
            tls=Tls(certificate=tls_cert, key=tls_key, client_ca=tls_client_ca) if tls_cert and tls_key else None,
            insecure=insecure,
        )
        sys.setswitchinterval(_SWITCH_SECONDS)
        asyncio.run(_serve(settings, notice_seconds, grace_seconds, exit_with_stdin))


async def _serve(settings: Settings, notice_seconds: float, grace_seconds: float, exit_with_stdin: bool) -> None:
    # Imported here, to keep the other commands quick to start.
    from npuemu_server.rpc.server import Server

    server = Server(settings)
    loop = asyncio.get_running_loop()
    signals: asyncio.Queue[int] = asyncio.Queue()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, signals.put_nowait, number)
    loop.add_signal_handler(signal.SIGHUP, server.reload)
    if exit_with_stdin:
        _at_end_of_stdin(lambda: os.kill(os.getpid(), signal.SIGINT))
    else:
        # Some releases hold the GIL for a second as they load. Only a private server has no neighbour to stall.
        dtype_of(DTYPE_CODES["bfloat16"])
    try:
        address = await server.start()
        gc.freeze()  # a full collection stalls every tenant, so spare it all that was imported
        gc.enable()
        print(f"{READY_PREFIX}{address}", flush=True)
        if await signals.get() == signal.SIGTERM:
            endings = [loop.create_task(server.drain(notice_seconds)), loop.create_task(signals.get())]
            await asyncio.wait(endings, timeout=notice_seconds + grace_seconds, return_when=asyncio.FIRST_COMPLETED)
            for ending in endings:
                ending.cancel()
    finally:
        if not await server.stop():
            os._exit(0)  # an orderly exit would wait for gRPC too


def _at_end_of_stdin(action: Callable[[], None]) -> None:
    def watch() -> None:
        while os.read(sys.stdin.fileno(), 4096):
            pass
        action()

    threading.Thread(target=watch, name="npuemu-stdin", daemon=True).start()
