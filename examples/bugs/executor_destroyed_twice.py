"""An executor is destroyed after its launch has already used it up."""

import numpy as np

import npuemu
from npuemu import aclnn


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor(np.arange(8, dtype=np.float32))
    size, executor = aclnn.inplace_frac_get_workspace_size(x)
    if fixed:
        executor.set_repeatable()
    aclnn.inplace_frac(dev.malloc(size), size, executor)
    executor.destroy()
