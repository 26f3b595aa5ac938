"""Fits the simulator's costs to a live server."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

import numpy as np

import npuemu
from npuemu_common.types import Array
from npuemu_server.ops.framework.descriptions import plan_described

_LARGEST_INPUT_BYTES = 64 << 20
_ROUNDS = 5
_STREAMS = 2


class Profile(NamedTuple):
    launch_cost: float
    seconds_per_byte: float
    seconds_per_operation: float
    # The fit's own, as a share of the measured time.
    worst_error: float


def calibrate(device: npuemu.Device, seconds: float) -> Profile:
    """Times operators that keep the whole server busy, so the profile is that of one slot."""
    largest = max(min(_LARGEST_INPUT_BYTES, device.memory_info().free // 8) // 4096, 4)
    probes = [
        _Probe(device, name, rows, columns, attributes)
        for rows, columns in ((4, 4), (largest // 4, 1024), (largest, 1024))
        for name, attributes in (
            ("frac", {}),
            ("argmax", {"dim": 1, "keepdim": False}),
            ("replication_pad1d", {"padding": (1, 1)}),
        )
    ]
    for _ in range(_ROUNDS):
        for probe in probes:
            probe.measure(seconds / _ROUNDS / len(probes))
    times = np.array([median(probe.samples) for probe in probes])
    return _fit(np.array([probe.amounts for probe in probes]) / times[:, None])


def _fit(scaled: Array) -> Profile:
    """Least squares on relative errors, with no cost below 0: the best of the fits that leave some out."""
    fits = []
    for used in ([0, 1, 2], [0, 1], [0], [1]):
        costs = np.zeros(3)
        norms = np.linalg.norm(scaled[:, used], axis=0)
        costs[used] = np.linalg.lstsq(scaled[:, used] / norms, np.ones(len(scaled)))[0] / norms
        if costs.min() >= 0:
            errors = scaled @ costs - 1
            fits.append((errors @ errors, Profile(costs[0], costs[1], costs[2], abs(errors).max())))
    return min(fits)[1]


class _Probe:
    def __init__(self, device: npuemu.Device, name: str, rows: int, columns: int, attributes: dict[str, Any]) -> None:
        self._device = device
        self._call = name, (rows, columns), tuple(attributes.values())
        first = "input" if name == "frac" else "self"
        plan = plan_described({"operator": name, first: f"float32[{rows}, {columns}]", **attributes})
        self.amounts = 1, sum(step.bytes_moved for step in plan.steps), sum(step.operations for step in plan.steps)
        self.samples: list[float] = []

    def measure(self, seconds: float) -> None:
        launches = itertools.cycle([self._launcher(self._device.stream()) for _ in range(_STREAMS)])

        def seconds_each(count: int) -> float:
            self._device.synchronize()
            began = perf_counter()
            for launch in itertools.islice(launches, count):
                launch()
            self._device.synchronize()
            return (perf_counter() - began) / count

        count = 2 * _STREAMS
        while (each := seconds_each(count)) * count < seconds / 3:
            count *= 3
        self.samples.append(each)

    def _launcher(self, stream: npuemu.Stream) -> Callable[[], None]:
        name, shape, attributes = self._call
        x = self._device.empty(shape, np.float32)
        x.memset(0x3F)
        out = getattr(npuemu.ops, name)(x, *attributes, stream=stream)
        phase_one, phase_two = getattr(npuemu.aclnn, f"{name}_get_workspace_size"), getattr(npuemu.aclnn, name)
        workspace = self._device.malloc(phase_one(x, *attributes, out)[0])
        return lambda: phase_two(workspace, *phase_one(x, *attributes, out), stream)
