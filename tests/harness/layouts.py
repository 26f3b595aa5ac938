"""Ways to lay an array out in a buffer whose every other byte is poison."""

import numpy as np

from harness.apis import Descriptor

GUARD = 256
POISON = 0xA5


def _strides(shape, order, step=1):
    strides, stride = [0] * len(shape), step
    for axis in reversed(order):
        strides[axis] = stride
        stride = stride * max(shape[axis], 1) + (step - 1)
    return tuple(strides)


def _axes(shape):
    return list(range(len(shape)))


LAYOUTS = {
    "contiguous": lambda shape: _strides(shape, _axes(shape)),
    "transposed": lambda shape: _strides(shape, _axes(shape)[::-1]),
    "gapped": lambda shape: _strides(shape, _axes(shape), 2),
    "rolled and gapped": lambda shape: _strides(shape, _axes(shape)[1:] + _axes(shape)[:1], 3),
    "expanded": lambda shape: (0, *_strides(shape[1:], _axes(shape[1:])))[: len(shape)],
}


class Placed:
    """An array on the device, at an interior address and an offset, with a mirror of its buffer on the host."""

    def __init__(self, api, shape, dtype, layout, values=None):
        dtype, strides, offset = np.dtype(dtype), LAYOUTS[layout](shape), 3
        span = 0 if 0 in shape else 1 + sum((n - 1) * s for n, s in zip(shape, strides, strict=True))
        start = GUARD + offset * dtype.itemsize
        self.mirror = np.full(start + span * dtype.itemsize + GUARD, POISON, np.uint8)
        self.view = np.ndarray(shape, dtype, self.mirror, start, [s * dtype.itemsize for s in strides])
        if values is not None:
            self.view[...] = values
        self._api = api
        self._address = api.malloc(self.mirror.size)
        api.write(self._address, self.mirror.tobytes())
        self.descriptor = Descriptor(self._address + GUARD, dtype, shape, strides, offset)

    def fetch(self):
        """The whole buffer as the device has it, and the array within that."""
        buffer = np.frombuffer(self._api.read(self._address, self.mirror.size), np.uint8).copy()
        start = self.view.ctypes.data - self.mirror.ctypes.data if self.view.size else 0
        return buffer, np.ndarray(self.view.shape, self.view.dtype, buffer, start, self.view.strides)

    def release(self):
        self._api.free(self._address)
