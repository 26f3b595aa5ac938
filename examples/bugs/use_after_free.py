"""A tensor outlives its memory."""

import numpy as np

import npuemu
from npuemu import ops


def program(dev: npuemu.Device, fixed: bool) -> None:
    buffer = dev.malloc(32)
    assert buffer
    x = buffer.tensor(8, np.float32)
    x.memset(0)
    if not fixed:
        buffer.free()
    ops.frac(x)
    dev.synchronize()
