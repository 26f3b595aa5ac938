"""What the sanitizer costs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import numpy as np

import npuemu
from benchmarks.support import MIB, medians, report, server
from npuemu import aclnn, ops


def _two_phases(x: npuemu.Tensor, out: npuemu.Tensor) -> Callable[[], None]:
    workspace = x.device.malloc(aclnn.frac_get_workspace_size(x, out)[0])
    return lambda: aclnn.frac(workspace, *aclnn.frac_get_workspace_size(x, out))


def _loop(device: npuemu.Device, size: int, count: int, *, is_eager: bool) -> Callable[[], None]:
    x = device.tensor(np.full(size // 4, 1.5, np.float32))
    out = ops.frac(x)
    assert out[-1].numpy() == 0.5
    launch = partial(ops.frac, x) if is_eager else _two_phases(x, out)

    def run() -> None:
        for _ in range(count):
            launch()
        device.synchronize()

    return run


def sanitizer_cost() -> None:
    cases = [
        ("small launches", 64, 10_000, False, 2),
        ("small `ops` calls", 64, 10_000, True, 2),
        ("64 MiB launches", 64 * MIB, 10, False, 1.2),
    ]
    with (
        server() as running,
        npuemu.connect(running.address, sanitize=False) as plain,
        npuemu.connect(running.address, sanitize=True) as sanitized,
    ):
        for label, size, count, is_eager, limit in cases:
            devices = {"off": plain, "on": sanitized}
            seconds = medians({name: _loop(d, size, count, is_eager=is_eager) for name, d in devices.items()}, 11)
            ratio = seconds["on"] / seconds["off"]
            report(f"{label} under the sanitizer", f"{ratio:.2f}x", f"at most {limit}x", ratio <= limit)


def sanitizer_growth() -> None:
    """The worst for its records: never a sync, two streams, and a new view for every launch."""
    count = 1_000_000
    with server() as running, npuemu.connect(running.address, sanitize=True) as device:
        lanes = [(device.tensor(np.ones(count, np.float32)), device.malloc(512), device.stream()) for _ in range(2)]

        def launch(positions: range) -> int:
            for position in positions:
                x, workspace, stream = lanes[position % 2]
                aclnn.inplace_frac(workspace, *aclnn.inplace_frac_get_workspace_size(x[position]), stream)
            return running.resident()

        before = launch(range(count // 10))
        grown = (launch(range(count // 10, count)) - before) / MIB
        assert lanes[1][0][-1].numpy() == 0
    report("a million sanitized launches, after the first tenth", f"{grown:+.1f} MiB", "20 MiB", grown <= 20)
