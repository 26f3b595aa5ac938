"""MaskedSelect's output is read beyond the elements that it selected."""

import numpy as np

import npuemu
from npuemu import ops


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor(np.arange(8, dtype=np.float32))
    room = dev.empty(8, np.float32)
    selected = ops.masked_select(x, np.arange(8) < 3, out=room[:])
    ops.argmax(selected if fixed else room, 0)
    dev.synchronize()
