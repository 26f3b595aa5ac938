"""The operators that models spend their time in, through the client and a real server, beside in-process PyTorch."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Callable
from statistics import geometric_mean
from typing import Any, NamedTuple

import numpy as np
import torch

import npuemu
from benchmarks.layer_cases import Layer, layers
from benchmarks.support import medians, report, server
from npuemu import ops
from npuemu_server.host import usable_cores

DTYPES = "float32", "float16", "bfloat16"
ROUNDS = 3
# A program queues many launches for each sync.
QUEUED = 10
_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4
_MULTIPLYING = "Products", "Convolution", "Attention"


class Timing(NamedTuple):
    family: str
    name: str
    dtype: str
    # Seconds for a call: ours among others, ours with a sync of its own, and PyTorch's.
    queued: float
    alone: float
    theirs: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.queued


def keep_freed_memory() -> None:
    """Has glibc reuse what PyTorch frees, so that its results cost no page faults."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(_M_MMAP_MAX, 0)
    mallopt(_M_TRIM_THRESHOLD, -1)


def _typed(layer: Layer, dtype: str) -> list[Any]:
    """Copies of its inputs."""
    count = len(layer.inputs) - layer.stay_float32
    return [
        x.to(getattr(torch, dtype), copy=True) if x.is_floating_point() and place < count else x.clone()
        for place, x in enumerate(layer.inputs)
    ]


def _place(device: npuemu.Device, x: Any) -> npuemu.Tensor:
    if not x.is_contiguous():
        return _place(device, x.T).T
    return ops.cast(device.tensor(x.float().numpy()), str(x.dtype).removeprefix("torch."))


def _our_call(device: npuemu.Device, layer: Layer, dtype: str) -> Callable[[], Any]:
    inputs = [_place(device, x) for x in _typed(layer, dtype)]
    inputs += layer.our_saved(*inputs)
    return lambda: layer.ours(*inputs)


def _their_call(layer: Layer, inputs: list[Any]) -> Callable[[], Any]:
    inputs += layer.their_saved(*inputs)
    return lambda: layer.theirs(*inputs)


def _check(layer: Layer, dtype: str, results: Any) -> None:
    """Against PyTorch in float32, from the same rounded inputs."""
    expected = _their_call(layer, [x.float() if x.is_floating_point() else x for x in _typed(layer, dtype)])()
    pairs = zip(*(side if isinstance(side, tuple) else (side,) for side in (results, expected)), strict=False)
    for ours, theirs in pairs:
        if theirs.is_floating_point():
            found, wanted = ours.numpy().astype(np.float32).ravel(), theirs.float().numpy().ravel()
            tolerance = max(4 * torch.finfo(getattr(torch, dtype)).eps, 4 * torch.finfo(theirs.dtype).eps, 1e-4)
            assert np.abs(found - wanted).max() <= tolerance * np.abs(wanted).max(), f"{layer.name} is wrong in {dtype}"


def _peer_types(layer: Layer, dtype: str) -> set[str]:
    """The faster counts. Without instructions for them, half-precision products would take minutes."""
    has_instructions = {
        "float16": torch.ops.mkldnn._is_mkldnn_fp16_supported,  # noqa: SLF001
        "bfloat16": torch.ops.mkldnn._is_mkldnn_bf16_supported,  # noqa: SLF001
    }
    is_hopeless = layer.family in _MULTIPLYING and dtype != "float32" and not has_instructions[dtype]()
    return {"float32"} if is_hopeless else {"float32", dtype}


def _repeated(call: Callable[[], object], count: int, then: Callable[[], object] = lambda: None) -> Callable[[], None]:
    def repeat() -> None:
        for _ in range(count):
            call()
        then()

    return repeat


def _race(device: npuemu.Device, layer: Layer, dtype: str) -> Timing:
    ours = _our_call(device, layer, dtype)
    _check(layer, dtype, ours())
    peers = {name: _repeated(_their_call(layer, _typed(layer, name)), QUEUED) for name in _peer_types(layer, dtype)}
    queued, alone = _repeated(ours, QUEUED, device.synchronize), _repeated(ours, 1, device.synchronize)
    seconds = medians({"queued": queued, "alone": alone, **peers}, ROUNDS)
    theirs = min(seconds[name] for name in peers) / QUEUED
    return Timing(layer.family, layer.name, dtype, seconds["queued"] / QUEUED, seconds["alone"], theirs)


def model_operators() -> list[Timing]:
    """BENCH_LAYERS may give the starts of some names or families, and BENCH_DTYPES some types, between commas."""
    keep_freed_memory()
    torch.set_num_threads(usable_cores())
    wanted = tuple(os.environ.get("BENCH_LAYERS", "").split(","))
    timings = []
    with server() as running, npuemu.connect(running.address) as device:
        for layer in layers():
            if layer.name.startswith(wanted) or layer.family.startswith(wanted):
                row = [
                    _race(device, layer, name) for name in os.environ.get("BENCH_DTYPES", ",".join(DTYPES)).split(",")
                ]
                cells = (f"{t.dtype} {t.ratio:4.2f}x ({t.queued * 1e3:5.1f} / {t.theirs * 1e3:5.1f} ms)" for t in row)
                print(f"     {layer.name:<30}", "  ".join(cells), flush=True)
                timings += row
    mean, worst = geometric_mean(t.ratio for t in timings), min(timings, key=lambda timing: timing.ratio)
    alone = geometric_mean(t.theirs / t.alone for t in timings)
    report("geometric mean", f"{mean:.2f}x PyTorch; {alone:.2f}x with a sync after each", "0.7x", mean >= 0.7)
    report(f"the worst case, {worst.name} in {worst.dtype}", f"{worst.ratio:.2f}x", "0.3x", worst.ratio >= 0.3)
    return timings


def model_operators_ten_times_larger() -> None:
    growth = {}
    with server("--memory=8GiB") as running, npuemu.connect(running.address) as device:
        for pair in zip(layers(), layers(10), strict=True):
            small, large = (_our_call(device, layer, "float32") for layer in pair)
            _check(pair[1], "float32", large())
            calls = {
                "small": _repeated(small, 10, device.synchronize),
                "large": _repeated(large, 1, device.synchronize),
            }
            seconds = medians(calls, 3)
            growth[pair[0].name] = 10 * seconds["large"] / seconds["small"]
    worst, typical = max(growth, key=growth.__getitem__), geometric_mean(growth.values())
    figure = f"{typical:.1f}x the time, and at most {growth[worst]:.1f}x ({worst})"
    report("models' operators at ten times the elements", figure, "under 15x", growth[worst] < 15)
