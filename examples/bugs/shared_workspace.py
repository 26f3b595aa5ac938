"""Two streams use one workspace at once."""

import numpy as np

import npuemu
from npuemu import aclnn


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor(np.arange(8, dtype=np.float32))
    streams, workspace = [dev.stream(), dev.stream()], None
    for stream in streams:
        size, executor = aclnn.frac_get_workspace_size(x, dev.empty(8, np.float32))
        if fixed or workspace is None:
            workspace = dev.malloc(size)
        aclnn.frac(workspace, size, executor, stream)
    dev.synchronize()
