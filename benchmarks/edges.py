"""How long requests at the edges of the limits hold a server: `make bench-edges`, or with some operators' names."""

from __future__ import annotations

import signal
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import perf_counter, sleep, thread_time
from typing import Any

import npuemu
from benchmarks.support import MIB, hardware, launcher, report, timed
from harness.apis import memory_held
from harness.driver.maker import NAMES
from harness.edges import edges, running
from harness.turns import sampled_turns

ROOM = 768 * MIB
LOOP, WORKER, NEIGHBOUR = "the loop is held", "a worker is held", "a neighbour's small launch takes"
CLOSING, STOPPING = "closing a session ends its work in", "stopping the server takes"
TARGET_SECONDS = {LOOP: 0.05, WORKER: 0.2, NEIGHBOUR: 0.25, CLOSING: 1, STOPPING: 1}
# By measure: its seconds, for each edge.
Figures = dict[str, list[tuple[float, str]]]


class ProbedServer:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin
        assert process.stdout
        self.process, self._questions, self._answers = process, process.stdin, process.stdout
        self.address = self._answers.readline().split()[-1]

    def longest_holds(self) -> list[float]:
        print(file=self._questions, flush=True)
        return [float(word) for word in self._answers.readline().split()]


@contextmanager
def probed_server() -> Iterator[ProbedServer]:
    flags = ["--listen=127.0.0.1:0", "--log-level=error", f"--memory={ROOM + MIB}"]
    command = [sys.executable, "-m", "benchmarks.probe", "serve", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield ProbedServer(process)
        finally:
            process.kill()


def beside_a_neighbour(cases: Sequence[Any], figures: Figures, *, sanitize: bool) -> None:
    with probed_server() as server, npuemu.connect(server.address) as neighbour:
        launch = launcher(neighbour, 64)
        held = memory_held(server.address)
        for edge in cases:
            server.longest_holds()
            with running(server.address, edge, sanitize=sanitize):
                launch()
                waited = timed(neighbour.synchronize)
                closed_at = perf_counter()
            # Work holds its memory until it has ended.
            while memory_held(server.address) > held:
                sleep(0.002)
            closing = perf_counter() - closed_at
            for measure, seconds in zip(TARGET_SECONDS, (*server.longest_holds(), waited, closing), strict=False):
                figures[measure].append((seconds, str(edge)))


def stopping(edge: Any, figures: Figures, *, sanitize: bool) -> None:
    with probed_server() as server, running(server.address, edge, sanitize=sanitize):
        server.process.send_signal(signal.SIGINT)
        figures[STOPPING].append((timed(server.process.wait), str(edge)))


def later_turns(cases: Sequence[Any], figures: Figures) -> None:
    """A launch that is cut short never gets to these. They run here, with the portable kernels."""
    for edge in cases:
        for runner, turn in sampled_turns(edge):
            turn()  # for its pages, which a server has touched by now
            began = thread_time()
            turn()
            figures[WORKER].append((thread_time() - began, f"{runner.name} in {edge}"))


def show(title: str, figures: Figures) -> None:
    print(title)
    for measure, samples in figures.items():
        seconds, where = max(samples)
        target = TARGET_SECONDS[measure]
        report(measure, f"{seconds * 1000:.0f} ms at most, by {where}", f"{target * 1000:.0f} ms", seconds <= target)
        for seconds, where in sorted(samples, reverse=True)[1:20]:
            if seconds > target:
                print(f"     also {seconds * 1000:.0f} ms, by {where}")


def main() -> None:
    cases = [edge for name in sys.argv[1:] or NAMES for edge in edges(name, ROOM)]
    print(f"{hardware()}; {len(cases)} requests")
    for sanitize in False, True:
        figures: Figures = defaultdict(list)
        beside_a_neighbour(cases, figures, sanitize=sanitize)
        slowest_to_close = {where for _, where in sorted(figures[CLOSING])[-5:]}
        for edge in (edge for edge in cases if str(edge) in slowest_to_close):
            stopping(edge, figures, sanitize=sanitize)
        show(f"The sanitizer {'on' if sanitize else 'off'}", figures)
    figures = defaultdict(list)
    later_turns(cases, figures)
    show("Each step's first and last turns", figures)


if __name__ == "__main__":
    main()
