"""Servers, helper processes and the table of results."""

from __future__ import annotations

import multiprocessing
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple

import psutil

from npuemu_server.settings import usable_cores

MIB = 1 << 20


class Server(NamedTuple):
    address: str
    process: psutil.Process


@contextmanager
def server(*flags: str) -> Iterator[Server]:
    command = [sys.executable, "-m", "npuemu_server", "serve", "--listen=127.0.0.1:0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield Server(process.stdout.readline().split()[-1], psutil.Process(process.pid))
        finally:
            process.kill()


@contextmanager
def helper(function: Callable[..., None], *arguments: Any) -> Iterator[Connection]:
    """Runs `function(pipe, *arguments)` in a new process, and gives the other end of its pipe."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=function, args=(theirs, *arguments))
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        process.kill()
        process.join()


def timed(action: Callable[[], object]) -> float:
    began = perf_counter()
    action()
    return perf_counter() - began


def hardware() -> str:
    name = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        name = next(line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return f"{name}, {usable_cores()} cores, {platform.system()}, Python {platform.python_version()}"


def report(what: str, figure: str, target: str, is_met: bool) -> None:
    print(f"{'ok  ' if is_met else 'MISS'} {what}: {figure} (target: {target})", flush=True)
