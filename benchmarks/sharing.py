"""How well a server holds up when many share it: `make bench-sharing`, or with the names of some parts."""

from __future__ import annotations

import itertools
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from time import monotonic, sleep
from typing import Any

import grpc
import numpy as np
from grpc_health.v1 import health_pb2, health_pb2_grpc

import npuemu
from benchmarks.support import MIB, Server, hardware, helper, launcher, report, server, timed
from npuemu import ops

WEIGHTS = {"a": 1, "b": 2, "c": 4}
MEASURED_SECONDS = 6


@contextmanager
def tenant_server(*flags: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tenants.toml")
        path.write_text("".join(f'[tenants.{name}]\ntokens = "{name}"\nweight = {w}\n' for name, w in WEIGHTS.items()))
        with server(f"--tenants={path}", *flags) as running:
            yield running


def small_operator_seconds(device: npuemu.Device, keep_going: Callable[[], bool]) -> list[float]:
    launch = launcher(device, 64)

    def once() -> None:
        launch()
        device.default_stream.synchronize()

    samples = []
    while keep_going():
        samples.append(timed(once))
    return samples


def for_seconds(seconds: float) -> Callable[[], bool]:
    end = monotonic() + seconds
    return lambda: monotonic() < end


def blocked_clients() -> None:
    count = 200
    with tenant_server() as running, ThreadPoolExecutor(count) as pool, ExitStack() as stack:
        health: Any = health_pb2_grpc.HealthStub(stack.enter_context(grpc.insecure_channel(running.address)))

        def medians() -> tuple[float, float]:
            checks = [timed(lambda: health.Check(health_pb2.HealthCheckRequest(), timeout=5)) for _ in range(200)]
            with npuemu.connect(running.address, token="b") as newcomer:
                return median(checks), median(small_operator_seconds(newcomer, for_seconds(1)))

        with npuemu.connect(running.address, token="b") as first:
            launcher(first, 64)  # in case its kernel is not yet compiled
        before = medians()
        devices = [stack.enter_context(npuemu.connect(running.address, token="a")) for _ in range(count)]
        launches = [launcher(device, 8 * MIB) for device in devices]
        # Real work, and far more of it than there is time for.
        for launch in launches * 500:
            launch()
        syncs = [pool.submit(device.synchronize) for device in devices]
        sleep(1)
        during = medians()
        blocked = sum(not sync.done() for sync in syncs)
    figure = f"health checks take {during[0] / before[0]:.1f}x their idle time, and a new client's small operator "
    figure += f"{during[1] / before[1]:.1f}x"
    report(f"{blocked} clients blocked in a sync", figure, f"{count}, and both answered", blocked == count)


def _backlog(pipe: Connection, address: str, token: str, size: int, batch: int) -> None:
    """Keeps two streams full, and sends the times at which it saw each batch complete."""
    device = npuemu.connect(address, token=token)

    def feed(stream: npuemu.Stream, launch: Callable[[], None]) -> list[float]:
        ends, queued = [], deque[npuemu.Event]()
        while not pipe.poll():
            for _ in range(batch):
                launch()
            queued.append(stream.record(spare.pop()))
            if len(queued) > 6:
                queued[0].synchronize()
                spare.append(queued.popleft())
                ends.append(monotonic())
        return ends

    streams, spare = [device.stream(), device.stream()], [device.event() for _ in range(16)]
    launches = [launcher(device, size, stream) for stream in streams]
    pipe.send("ready")
    with ThreadPoolExecutor() as pool:
        pipe.send(list(itertools.chain(*pool.map(feed, streams, launches))))


def batches_completed(running: Server, sizes: Sequence[int], batch: int) -> list[int]:
    """For each of the three tenants, backlogged with operators of its own size."""
    with ExitStack() as stack:
        tenants = zip(WEIGHTS, sizes, strict=True)
        pipes = [stack.enter_context(helper(_backlog, running.address, name, size, batch)) for name, size in tenants]
        for pipe in pipes:
            pipe.recv()
        start = monotonic() + 1
        sleep(1 + MEASURED_SECONDS)
        for pipe in pipes:
            pipe.send("stop")
        return [sum(start <= end < start + MEASURED_SECONDS for end in pipe.recv()) for pipe in pipes]


def weighted_shares() -> None:
    for label, size, batch in [("16 MiB", 16 * MIB, 2), ("128 KiB", MIB // 8, 400)]:
        with tenant_server() as running:
            done = batches_completed(running, [size] * 3, batch)
        shares = np.divide(done, sum(done))
        error = abs(shares / np.divide(list(WEIGHTS.values()), sum(WEIGHTS.values())) - 1).max()
        figure = f"{' : '.join(f'{share * 7:.2f}' for share in shares)}, at worst {error:.1%} off"
        report(f"weights 1:2:4 with {label} operators", figure, "within 10%", error <= 0.1)


def _without_pause(pipe: Connection, address: str, size: int) -> None:
    launch = launcher(npuemu.connect(address, token="c"), size)
    pipe.send("ready")
    while True:
        launch()


def _first_compilations(pipe: Connection, address: str) -> None:
    device = npuemu.connect(address, token="c")
    pipe.send("ready")
    for dtype in ("int8", "float16", "float32", "float64"):
        x = device.tensor(np.ones((4, 4), dtype)).T
        ops.take(x, [0]), ops.masked_select(x, [True]), ops.replication_pad1d(x, (1, 1))
        with suppress(npuemu.ParameterError):
            ops.argmax(x, 0)
        device.synchronize()
    pipe.send("done")


def latency_beside_neighbours() -> None:
    with (
        tempfile.TemporaryDirectory() as empty_cache,
        tenant_server(f"--cache-dir={empty_cache}") as running,
        npuemu.connect(running.address, token="a") as device,
    ):
        idle = median(small_operator_seconds(device, for_seconds(MEASURED_SECONDS)))
        neighbours = {
            "256 MiB operators": helper(_without_pause, running.address, 256 * MIB),
            "a flood of small launches": helper(_without_pause, running.address, 64),
            "first-time compilation": helper(_first_compilations, running.address),
        }
        for label, neighbour in neighbours.items():
            with neighbour as pipe:
                pipe.recv()
                in_time = for_seconds(MEASURED_SECONDS if "compilation" not in label else 120)
                samples = small_operator_seconds(device, lambda: in_time() and not pipe.poll())  # noqa: B023
            ratio = float(np.percentile(samples, 99)) / idle
            figure = f"{ratio:.1f}x the idle median of {idle * 1e6:.0f} us, over {len(samples)} calls"
            report(f"a small operator's p99 beside {label}", figure, "at most 15x", ratio <= 15)


def growth() -> None:
    def churn(sessions: int) -> None:
        for _ in range(sessions):
            with npuemu.connect(running.address, token="a") as device:
                stream = device.stream()
                launch = launcher(device, 64, stream)
                for _ in range(99):
                    launch()
                stream.record().synchronize()

    with tenant_server() as running:
        churn(500)
        memory, threads = running.resident(), running.process.num_threads()
        churn(10_000)
        grown = (running.resident() - memory) / MIB
        at_the_end, in_time = running.process.num_threads() - threads, for_seconds(60)
        # gRPC's own pool grows for a burst, and shrinks after a rest.
        while (new_threads := running.process.num_threads() - threads) > 0 and in_time():
            sleep(1)
    figure = f"{grown:+.1f} MiB, and {new_threads:+} threads after a rest ({at_the_end:+} at once)"
    report("10,000 sessions and a million launches", figure, "20 MiB, no threads", grown <= 20 and new_threads <= 0)


if __name__ == "__main__":
    print(hardware())
    for part in (blocked_clients, weighted_shares, latency_beside_neighbours, growth):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            part()
