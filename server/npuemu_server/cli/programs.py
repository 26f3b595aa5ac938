"""Running another program in our place: with the toolkit, our signals and its own way of ending."""

from __future__ import annotations

import contextlib
import os
import resource
import signal
import subprocess
from pathlib import Path
from typing import NoReturn

import typer

from npuemu_common.errors import quoted
from npuemu_server.cli.errors import say
from npuemu_server.settings import SettingsError

_PASSED_ON = signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGUSR1, signal.SIGUSR2
_FROM_THE_KEYBOARD = signal.SIGINT, signal.SIGQUIT


def environment_with_toolkit() -> dict[str, str]:
    from npuemu_server.toolkit import cached_toolkit, with_toolkit

    try:
        return with_toolkit(os.environ, cached_toolkit())
    except (SettingsError, OSError) as error:
        # A program that uses only the Python client has no need of it.
        say(f"C programs and torch_npu will not run: {error}")
        return dict(os.environ)


def run(command: list[str], environment: dict[str, str]) -> int:
    # The program may be running before Popen returns. An ignored signal stays so, for it to inherit.
    early: list[int] = []
    for number in _PASSED_ON:
        if signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, lambda caught, _: early.append(caught))
    try:
        # It keeps what we were given, such as make's job server. Python's own files are not inherited.
        program = subprocess.Popen(command, env=environment, close_fds=False)
    except OSError as error:
        say(f"cannot run {quoted(command[0], 300)}: {error.strerror}")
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


def die_of(number: int) -> NoReturn:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # the program's core is the one that matters
    with contextlib.suppress(OSError):
        signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)
    raise typer.Exit(128 + number)
