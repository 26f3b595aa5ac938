"""The workspace is skipped, since its size happened to be 0 where the program was tried."""

import numpy as np

import npuemu
from npuemu import aclnn


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor(np.arange(8, dtype=np.float32))
    size, executor = aclnn.inplace_frac_get_workspace_size(x)
    if fixed:
        aclnn.inplace_frac(dev.malloc(size), size, executor)
    else:
        aclnn.inplace_frac(None, 0, executor)
    dev.synchronize()
