"""The length of a selection is asked for before the work that decides it has been waited for."""

import numpy as np

import npuemu
from npuemu import aclnn


def program(dev: npuemu.Device, fixed: bool) -> None:
    x, mask, out = dev.tensor([1, 2, 3], np.float32), dev.tensor([True, False, True]), dev.empty(3, np.float32)
    size, executor = aclnn.masked_select_get_workspace_size(x, mask, out)
    aclnn.masked_select(dev.malloc(size), size, executor)
    if fixed:
        dev.synchronize()
    assert len(out) <= 3
    dev.synchronize()
