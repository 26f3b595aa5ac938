"""Only half of an input is ever filled."""

import numpy as np

import npuemu
from npuemu import ops


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.empty(8, np.float32)
    x[:4].memset(0)
    ops.frac(x[:4] if fixed else x)
    dev.synchronize()
