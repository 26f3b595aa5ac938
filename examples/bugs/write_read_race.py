"""One stream reads what another may still be writing."""

import numpy as np

import npuemu
from npuemu import ops


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor(np.arange(8, dtype=np.float32))
    first, second = dev.stream(), dev.stream()
    y = ops.frac(x, stream=first)
    if fixed:
        second.wait(first.record())
    ops.argmax(y, 0, stream=second)
    dev.synchronize()
