"""Large operators through the client and a real server, beside in-process NumPy and PyTorch."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import geometric_mean
from typing import Any, NamedTuple

import numpy as np
import torch

import npuemu
from benchmarks.cases import NUMPY, TORCH, Case, cases
from benchmarks.support import medians, report, server
from npuemu import aclnn, ops
from npuemu_common.types import Array
from npuemu_server.host import usable_cores

TARGETS = {"frac": 0.9, "take": 1.5, "replication_pad1d": 2, "masked_select": 3, "argmax": 3}
FLOOR = 0.8
ROUNDS = 7


class Speedup(NamedTuple):
    operator: str
    label: str
    dtype: str
    ratio: float


class Remote:
    """One case with its tensors resident. Calling it is both phases and a sync."""

    def __init__(self, device: npuemu.Device, case: Case) -> None:
        def place(array: Array) -> npuemu.Tensor:
            return device.tensor(array) if array.flags.c_contiguous else device.tensor(array.T).T

        self._inputs = [place(value) if isinstance(value, np.ndarray) else value for value in case.arguments]
        self.result = getattr(ops, case.operator)(*self._inputs)
        shape = case.arguments[0].size if case.operator == "masked_select" else self.result.shape
        self._room = device.empty(shape, self.result.dtype)
        self._phase_one = getattr(aclnn, f"{case.operator}_get_workspace_size")
        self._phase_two = getattr(aclnn, case.operator)
        self.workspace_size = self._phase_one(*self._inputs, self._room)[0]
        self._workspace = device.malloc(self.workspace_size)

    def __call__(self) -> None:
        self.result = self._room[...]
        self._phase_two(self._workspace, *self._phase_one(*self._inputs, self.result))
        self.result.device.default_stream.synchronize()


def _copier(pool: ThreadPoolExecutor, like: Array) -> Callable[[], object]:
    parts = [np.array_split(np.ones(like.nbytes, np.uint8), usable_cores()) for _ in range(2)]
    return lambda: list(pool.map(np.copyto, *parts))


def large_operators() -> None:
    torch.set_num_threads(usable_cores())
    speedups = []
    with server() as running, npuemu.connect(running.address) as device, ThreadPoolExecutor(usable_cores()) as pool:
        for dtype in ("float32", "float16"):
            speedups += [_race(device, pool, case, dtype) for case in cases(dtype)]
    for operator, target in TARGETS.items():
        mean = geometric_mean(speedup.ratio for speedup in speedups if speedup.operator == operator)
        report(f"{operator}, geometric mean", f"{mean:.2f}x the faster peer", f"{target}x", mean >= target)
    worst = min(speedups, key=lambda speedup: speedup.ratio)
    report(f"the worst case, {' '.join(worst[:3])}", f"{worst.ratio:.2f}x", f"{FLOOR}x", worst.ratio >= FLOOR)


def _race(device: npuemu.Device, pool: ThreadPoolExecutor, case: Case, dtype: str) -> Speedup:
    remote = Remote(device, case)
    numpy_out, torch_out = (np.empty(remote.result.shape, remote.result.dtype) for _ in range(2))
    torch_inputs = [torch.from_numpy(value) if isinstance(value, np.ndarray) else value for value in case.arguments]
    contestants: dict[str, Callable[[], Any]] = {
        "npuemu": remote,
        "NumPy": partial(NUMPY[case.operator], *case.arguments, out=numpy_out),
        "PyTorch": partial(TORCH[case.operator], *torch_inputs, out=torch.from_numpy(torch_out)),
    }
    if case.label in ("contiguous", "wide", "narrow"):
        contestants["copy"] = _copier(pool, numpy_out)
    seconds = medians(contestants, ROUNDS)
    assert np.array_equal(remote.result.numpy(), contestants["NumPy"]())
    assert np.array_equal(remote.result.numpy(), torch_out)
    ratio = min(seconds["NumPy"], seconds["PyTorch"]) / seconds["npuemu"]
    name = f"{case.operator} {case.label} {dtype}"
    print(f"     {name:<38}{ratio:6.2f}x  ", ", ".join(f"{who} {s * 1e3:.1f} ms" for who, s in seconds.items()))
    if "copy" in seconds:
        cost = seconds["npuemu"] / seconds["copy"]
        report(name, f"{cost:.2f}x the time of a copy", "at most 1.3x", cost <= 1.3)
    return Speedup(case.operator, case.label, dtype, ratio)


def ten_times_larger() -> None:
    with server("--memory=6GiB") as running, npuemu.connect(running.address) as device:
        times, workspaces = {}, []
        for small_case, large_case in zip(cases("float32"), cases("float32", 10), strict=True):
            small, large = Remote(device, small_case), Remote(device, large_case)
            seconds = medians({"small": small, "large": large}, 3)
            name = f"{small_case.operator} {small_case.label}"
            times[name] = seconds["large"] / seconds["small"]
            size = small_case.arguments[0].nbytes
            workspaces.append((small.workspace_size / size, large.workspace_size / (10 * size)))
            expected = NUMPY[large_case.operator](*large_case.arguments, out=large.result.numpy().copy())
            assert np.array_equal(large.result.numpy(), expected)
            del small, large, expected
    worst = max(times, key=times.__getitem__)
    report("ten times the elements", f"at most {times[worst]:.1f}x the time ({worst})", "under 15x", times[worst] < 15)
    before, after = np.max(workspaces, axis=0)
    figure = f"at most {after:.2f}x the input, beside {before:.2f}x"
    report("workspace at ten times the elements", figure, "no larger a share", after <= 1.01 * before)
