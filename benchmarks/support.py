"""Servers, helper processes and the table of results."""

from __future__ import annotations

import multiprocessing
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from typing import Any, NamedTuple

import numpy as np
import psutil

import npuemu
from npuemu import aclnn
from npuemu_server.host import usable_cores

MIB = 1 << 20
_SHORT_SECONDS = 0.1
_SETTLING_SECONDS = 0.02


class Server(NamedTuple):
    address: str
    process: psutil.Process

    def resident(self) -> int:
        """Without mapped files, whose pages the system may drop at any time, which would hide as much growth."""
        info = self.process.memory_info()
        return int(info.rss - getattr(info, "shared", 0))


@contextmanager
def server(*flags: str) -> Iterator[Server]:
    command = [sys.executable, "-m", "npuemu_server", "serve", "--listen=127.0.0.1:0", "--log-level=warning", *flags]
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


def medians(contestants: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Each one's median seconds, taken in turns.

    A short action is timed on its second run in a row. The first takes the cost of what came before: cold
    caches, sleeping cores, and PyTorch's threads, which spin for a while after their work.
    """
    is_short = {name: timed(action) < _SHORT_SECONDS for name, action in contestants.items()}
    samples: dict[str, list[float]] = {name: [] for name in contestants}
    for _ in range(rounds):
        for name, action in contestants.items():
            sleep(_SETTLING_SECONDS)
            if is_short[name]:
                action()
            samples[name].append(timed(action))
    return {name: median(seconds) for name, seconds in samples.items()}


def launcher(device: npuemu.Device, size: int, stream: npuemu.Stream | None = None) -> Callable[[], None]:
    """Each call of the result is both phases of a Frac over `size` bytes. Its first result has been checked."""
    x, out = device.empty(size // 4, np.float32), device.empty(size // 4, np.float32)
    x.memset(0x3F)

    def launch() -> None:
        aclnn.frac(None, *aclnn.frac_get_workspace_size(x, out), stream)

    launch()
    assert out[-1].numpy() == x[-1].numpy() != 0
    return launch


def hardware() -> str:
    name = platform.processor() or platform.machine()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        name = next(line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return f"{name}, {usable_cores()} cores, {platform.system()}, Python {platform.python_version()}"


def report(what: str, figure: str, target: str, is_met: bool) -> None:
    print(f"{'ok  ' if is_met else 'MISS'} {what}: {figure} (target: {target})", flush=True)
