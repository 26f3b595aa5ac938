"""Upload and download, beside Arrow Flight."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from typing import Any

import numpy as np
import psutil
import pyarrow
from pyarrow import flight

import npuemu
from benchmarks.support import MIB, Server, helper, medians, report, server
from npuemu_common.types import Array

# Flight does about as well at any size from 256 KiB to 4 MiB, and worse above.
FLIGHT_BATCH_BYTES = MIB


def _flight_server(pipe: Connection) -> None:
    class Keeper(flight.FlightServerBase):  # type: ignore[misc]
        def do_put(self, context: Any, descriptor: Any, reader: Any, writer: Any) -> None:
            self.table = None
            self.table = reader.read_all()

        def do_get(self, context: Any, ticket: Any) -> Any:
            return flight.RecordBatchStream(self.table)

    keeper = Keeper("grpc://127.0.0.1:0")
    pipe.send(keeper.port)
    keeper.serve()


def _values(size: int) -> Array:
    return np.arange(size // 8, dtype=np.int64)


def _extra_mib(processes: Sequence[psutil.Process], action: Callable[[], object]) -> list[float]:
    """How far each one's resident memory rises during the action."""
    samples, done = [[process.memory_info().rss for process in processes]], threading.Event()

    def watch() -> None:
        while not done.wait(0.002):
            samples.append([process.memory_info().rss for process in processes])

    watcher = threading.Thread(target=watch)
    watcher.start()
    action()
    done.set()
    watcher.join()
    return list((np.max(samples, axis=0) - samples[0]) / MIB)


def _race(device: npuemu.Device, peer: Any, size: int, rounds: int) -> None:
    values = _values(size)
    table = pyarrow.table({"values": values})
    kept: dict[str, Any] = {}

    def put() -> None:
        writer, _ = peer.do_put(flight.FlightDescriptor.for_path("x"), table.schema)
        with writer:
            writer.write_table(table, max_chunksize=FLIGHT_BATCH_BYTES // values.itemsize)

    def upload() -> None:
        kept.clear()
        kept["tensor"] = device.tensor(values)

    def get() -> Any:
        return peer.do_get(flight.Ticket(b"x")).read_all()

    seconds = medians({"put": put, "upload": upload, "get": get, "download": lambda: kept["tensor"].numpy()}, rounds)
    assert np.array_equal(kept["tensor"].numpy(), values)
    assert get().equals(table)
    for ours, theirs in (("upload", "put"), ("download", "get")):
        ratio = seconds[theirs] / seconds[ours]
        figure = f"{ratio:.2f}x Arrow Flight ({size / seconds[ours] / 1e9:.2f} GB/s)"
        report(f"{ours} {size // MIB} MiB", figure, "0.9x", ratio >= 0.9)


def _scaling(running: Server, device: npuemu.Device) -> None:
    values = _values(4096 * MIB)
    tensor, tenth = device.empty(values.shape, values.dtype), slice(values.size // 10)
    tensor.memset(0)  # so that the device's own pages do not count as extra

    def round_trip(part: slice) -> None:
        tensor[part].copy_from(values[part])
        values[part] = 0
        tensor[part].copy_to(values[part])

    ours, theirs = _extra_mib([psutil.Process(), running.process], lambda: round_trip(slice(None)))
    figure = f"{ours:.0f} MiB in the client and {theirs:.0f} MiB in the server"
    report("extra memory, 4 GiB up and down", figure, "64 MiB each", max(ours, theirs) <= 64)
    seconds = medians({"tenth": lambda: round_trip(tenth), "whole": lambda: round_trip(slice(None))}, 1)
    assert np.array_equal(values[::4099], np.arange(0, values.size, 4099))
    ratio = seconds["whole"] / seconds["tenth"]
    report("4 GiB beside a tenth of that", f"{ratio:.1f}x the time", "linear: under 15x", ratio < 15)


def transfers() -> None:
    with (
        server() as running,
        npuemu.connect(running.address) as device,
        helper(_flight_server) as pipe,
        flight.connect(f"grpc://127.0.0.1:{pipe.recv()}") as peer,
    ):
        _race(device, peer, 64 * MIB, 11)
        _race(device, peer, 1024 * MIB, 3)


def huge_transfers() -> None:
    with server() as running, npuemu.connect(running.address) as device:
        _scaling(running, device)
