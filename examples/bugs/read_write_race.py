"""One stream overwrites what another may still be reading."""

import numpy as np

import npuemu
from npuemu import ops


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor(np.arange(8, dtype=np.float32))
    first, second = dev.stream(), dev.stream()
    ops.frac(x, stream=first)
    if fixed:
        second.wait(first.record())
    x.memset(0, second)
    dev.synchronize()
