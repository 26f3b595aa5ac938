"""`npuemu serve`."""

from __future__ import annotations

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from npuemu._errors import quoted
from npuemu._protocol import DEFAULT_ADDRESS, READY_PREFIX
from npuemu_server.cli.errors import CommandError
from npuemu_server.cli.options import memory_size
from npuemu_server.settings import DEFAULT_MEMORY, Settings, default_cache_dir, usable_cores

# A worker that wants the GIL back between tiles waits this long behind a busy event loop.
_SWITCH_SECONDS = 0.0002


def _listen_address(text: str) -> str:
    host, _, port = text.strip().rpartition(":")
    if not (host and port.isascii() and port.isdigit() and len(port) <= 5 and int(port) < 1 << 16):
        raise typer.BadParameter(f"{quoted(text)} is not an address; allowed: HOST:PORT, such as {DEFAULT_ADDRESS}")
    return f"{host}:{port}"


def serve(
    listen: Annotated[
        str,
        typer.Option(
            envvar="NPUEMU_LISTEN",
            parser=_listen_address,
            metavar="HOST:PORT",
            help="Port 0 picks a free one.",
        ),
    ] = DEFAULT_ADDRESS,
    memory: Annotated[
        int,
        typer.Option(envvar="NPUEMU_MEMORY", parser=memory_size, metavar="SIZE", help="The device's memory."),
    ] = DEFAULT_MEMORY,  # type: ignore[assignment]
    workers: Annotated[
        int | None,
        typer.Option(envvar="NPUEMU_WORKERS", min=1, max=1024, help="Kernel threads.", show_default="one a core"),
    ] = None,
    cache_dir: Annotated[
        Path | None,
        typer.Option(envvar="NPUEMU_CACHE_DIR", help="Where compiled kernels are kept.", show_default="your cache"),
    ] = None,
    exit_with_stdin: Annotated[bool, typer.Option(hidden=True)] = False,
) -> None:
    """Serve an emulated device until interrupted."""
    settings = Settings(
        listen=listen,
        memory=memory,
        workers=workers or usable_cores(),
        cache_dir=cache_dir or default_cache_dir(),
    )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    sys.setswitchinterval(_SWITCH_SECONDS)
    asyncio.run(_serve(settings, exit_with_stdin))


async def _serve(settings: Settings, exit_with_stdin: bool) -> None:
    # Imported here, to keep the other commands quick to start.
    from npuemu_server.rpc.server import StartupError, serving

    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        loop.add_signal_handler(number, stop.set)
    if exit_with_stdin:
        _at_end_of_stdin(lambda: os.kill(os.getpid(), signal.SIGTERM))
    try:
        async with serving(settings) as address:
            print(f"{READY_PREFIX}{address}", flush=True)
            await stop.wait()
    except StartupError as error:
        raise CommandError(str(error)) from error


def _at_end_of_stdin(action: Callable[[], None]) -> None:
    def watch() -> None:
        while os.read(sys.stdin.fileno(), 4096):
            pass
        action()

    threading.Thread(target=watch, name="npuemu-stdin", daemon=True).start()
