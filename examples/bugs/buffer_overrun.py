"""A descriptor is larger than its buffer."""

import numpy as np

import npuemu


def program(dev: npuemu.Device, fixed: bool) -> None:
    buffer = dev.malloc(8 * 4 if fixed else 8)
    assert buffer
    buffer.tensor(8, np.float32).memset(0, dev.default_stream)
    dev.synchronize()
