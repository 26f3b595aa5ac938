"""Two streams write parts of one buffer that share an element."""

import numpy as np

import npuemu


def program(dev: npuemu.Device, fixed: bool) -> None:
    x = dev.tensor(np.arange(8, dtype=np.float32))
    first, second = dev.stream(), dev.stream()
    x[:4].memset(0, first)
    x[4 if fixed else 3 :].memset(0, second)
    dev.synchronize()
