"""What an optimizer's launches cost: a scalar that changes at each step, and long lists in one allocation."""

from __future__ import annotations

import asyncio
import itertools
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

import npuemu
from benchmarks.support import MIB, medians, report, server
from npuemu import ops
from npuemu_common.layout import row_major_spec
from npuemu_common.types import DTYPE_CODES
from npuemu_server.backends.cpu import CpuBackend
from npuemu_server.backends.cpu.library import KernelLibrary
from npuemu_server.device.device import Device
from npuemu_server.device.observers.debugger import Checks
from npuemu_server.device.queues.scheduler import Scheduler
from npuemu_server.device.sharing.tenant import Tenant
from npuemu_server.device.tasks.launch import PreparedPlan
from npuemu_server.ops import operators
from npuemu_server.ops.framework.planner import make_plan
from npuemu_server.settings import TenantConfig

LAUNCHES = 5000
LIST_LENGTH = 512
TENSOR_BYTES = 512
BINDINGS = 50
ROUNDS = 15


def changing_scalars() -> None:
    with server() as running, npuemu.connect(running.address) as device:
        x = device.tensor(np.ones(16, np.float32))

        def multiply_by(next_scalar: Callable[[], float]) -> None:
            for _ in range(LAUNCHES):
                out = ops.muls(x, scalar := next_scalar())
            assert (out.numpy() == scalar).all()

        constant, changing = itertools.repeat(0.5).__next__, itertools.count(0.5).__next__
        seconds = medians({"constant": lambda: multiply_by(constant), "new": lambda: multiply_by(changing)}, ROUNDS)
    ratio = seconds["new"] / seconds["constant"]
    figure = f"{ratio:.2f}x a constant one ({seconds['new'] / LAUNCHES * 1e6:.0f} us a call)"
    report("a scalar that changes at each call", figure, "at most 1.2x", ratio <= 1.2)


def long_lists() -> None:
    """In the server's own objects, since through a client the kernels' time would hide the binding's."""
    with tempfile.TemporaryDirectory() as folder:
        seconds = asyncio.run(_time_bindings(Path(folder)))
    ratio = seconds["together"] / seconds["apart"]
    figure = f"{ratio:.2f}x separate ones ({seconds['together'] / BINDINGS * 1e6:.0f} us)"
    report(f"binding two lists of {LIST_LENGTH} tensors in one allocation", figure, "at most 3x", ratio <= 3)


async def _time_bindings(cache: Path) -> dict[str, float]:
    device = Device(0, CpuBackend(16 * MIB, KernelLibrary(cache, None), None), Scheduler(1, "fair"))
    session = device.open_session(Tenant("", TenantConfig()), tracks_unwritten=False, checks=Checks(), faults=None)
    specs = [row_major_spec(DTYPE_CODES["float32"], (TENSOR_BYTES // 4,))] * LIST_LENGTH
    arguments = {"x": specs, "scalars": (2.0,) * LIST_LENGTH, "out": specs}
    plan = make_plan(operators()["ForeachDivScalarList"], arguments)
    prepared = PreparedPlan(plan, session.backend, map(session.backend.prepare, plan.steps), is_sanitized=False)
    apart = [await session.malloc(TENSOR_BYTES) for _ in range(2 * LIST_LENGTH)]
    block = await session.malloc(2 * LIST_LENGTH * TENSOR_BYTES)
    together = (block + TENSOR_BYTES * np.random.default_rng(0).permutation(2 * LIST_LENGTH)).tolist()

    def bind(addresses: list[int]) -> None:
        for _ in range(BINDINGS):
            assert prepared.bind(session.space, addresses, prepared.plan.values, 0).binding.fault is None

    return medians({"apart": lambda: bind(apart), "together": lambda: bind(together)}, ROUNDS)
