"""The host copies a result out before the work that makes it has been waited for."""

import numpy as np

import npuemu
from npuemu import ops


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor(np.arange(8, dtype=np.float32))
    y = ops.frac(x)
    if fixed:
        dev.synchronize()
    y.copy_to(np.empty(8, np.float32))  # like aclrtMemcpy, it waits for nothing
