"""Cat is given uint64, which npuemu takes, and users say that hardware does not."""

import numpy as np

import npuemu
from npuemu import ops


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor([1, 2], np.int64 if fixed else np.uint64)
    ops.cat([x, x], 0).numpy()
