"""A workspace is freed while its launch may still be running."""

import numpy as np

import npuemu
from npuemu import aclnn


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor(np.arange(8, dtype=np.float32))
    size, executor = aclnn.inplace_frac_get_workspace_size(x)
    workspace = dev.malloc(size)
    aclnn.inplace_frac(workspace, size, executor)
    if fixed:
        dev.synchronize()
    if workspace:
        workspace.free()
