"""`npuemu exec`."""

from __future__ import annotations

import contextlib
import os
import resource
import secrets
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from npuemu._transport.local import LocalServer
from npuemu_common.errors import printable, quoted
from npuemu_common.protocol import FINDINGS_VARIABLE
from npuemu_server.cli.options import PrivateMemory, ServerAddress
from npuemu_server.host import usable_memory
from npuemu_server.settings import SettingsError

_PASSED_ON = signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGUSR1, signal.SIGUSR2
_FROM_THE_KEYBOARD = signal.SIGINT, signal.SIGQUIT
_FINDINGS_STATUS = 66


def execute(
    command: Annotated[list[str], typer.Argument(metavar="-- PROGRAM [ARGUMENTS]")],
    sanitize: Annotated[bool, typer.Option("--sanitize", help="Report findings as it runs, and then fail.")] = False,
    address: ServerAddress = None,
    memory: PrivateMemory = None,
    devices: Annotated[int, typer.Option(min=1, max=64, help="The private server's devices.")] = 1,
) -> None:
    """Run a program against a server, and end as it does."""
    environment = _environment_with_toolkit()
    with contextlib.ExitStack() as stack:
        if not address:
            token = secrets.token_urlsafe()
            size = memory or usable_memory() // 2 // devices
            server = LocalServer(token, {"memory": size, "devices": devices, "announce_compiling": True})
            stack.callback(server.stop)
            address = server.address
            environment |= {"NPUEMU_TOKEN": token} | dict.fromkeys(
                ("NPUEMU_TLS", "NPUEMU_CA", "NPUEMU_CERT", "NPUEMU_KEY"), ""
            )
        environment["NPUEMU_ADDRESS"] = address
        tally = Path(stack.enter_context(tempfile.NamedTemporaryFile(prefix="npuemu-")).name)
        if sanitize:
            environment |= {"NPUEMU_SANITIZE": "report", FINDINGS_VARIABLE: str(tally)}
        status = _run(command, environment)
        counts = Counter(tally.read_text().split())
    if sanitize:
        print(f"npuemu: the sanitizer's errors: {counts['error']}; warnings: {counts['warning']}", file=sys.stderr)
    if status < 0:
        _die_of(-status)
    raise typer.Exit(status or (_FINDINGS_STATUS if counts["error"] else 0))


def _environment_with_toolkit() -> dict[str, str]:
    from npuemu_server.toolkit import cached_toolkit, with_toolkit

    try:
        return with_toolkit(os.environ, cached_toolkit())
    except (SettingsError, OSError) as error:
        # A program that uses only the Python client has no need of it.
        print(f"npuemu: C programs and torch_npu will not run: {printable(str(error))}", file=sys.stderr)
        return dict(os.environ)


def _run(command: list[str], environment: dict[str, str]) -> int:
    # The program may be running before Popen returns. An ignored signal stays so, for it to inherit.
    early: list[int] = []
    for number in _PASSED_ON:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda caught, _: early.append(caught))
    try:
        # It keeps what we were given, such as make's job server. Python's own files are not inherited.
        program = subprocess.Popen(command, env=environment, close_fds=False)
    except OSError as error:
        print(f"npuemu: cannot run {quoted(command[0], 300)}: {printable(str(error.strerror))}", file=sys.stderr)
        raise typer.Exit(127 if isinstance(error, FileNotFoundError) else 126) from None

    def pass_on(number: int, _: object) -> None:
        if number not in _FROM_THE_KEYBOARD or not _is_in_the_foreground():  # or the terminal has sent it one too
            program.send_signal(number)

    for number in _PASSED_ON:
        signal.signal(number, pass_on)
    for caught in early:
        program.send_signal(caught)
    return program.wait()


def _is_in_the_foreground() -> bool:
    with contextlib.suppress(OSError), Path("/dev/tty").open("rb", buffering=0) as terminal:
        return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False


def _die_of(number: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # the program's core is the one that matters
    with contextlib.suppress(OSError):
        signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)
    raise typer.Exit(128 + number)
