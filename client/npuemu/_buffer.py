"""Allocations of device memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from numpy.typing import DTypeLike

from npuemu._layout import row_major_strides
from npuemu._owned import Owned
from npuemu._tensor import Tensor
from npuemu._types import Format, TensorSpec, dtype_code
from npuemu._values import as_int, as_ints

if TYPE_CHECKING:
    from npuemu._device import Device


class Buffer(Owned):
    """Bytes of device memory, from `Device.malloc`.

    They go back to the device when the buffer and its tensors are all dropped, after any work queued on them.
    """

    def __init__(self, device: Device, address: int, size: int) -> None:
        self._device = device
        self._address = address
        self._size = size
        self._release = device._connection.send_when_collected(self, release={"address": address})

    @property
    def address(self) -> int:
        """Where it starts, in this session's addresses. Add to it to point inside."""
        return self._address

    @property
    def size(self) -> int:
        """Its length in bytes."""
        return self._size

    def tensor(self, shape: int | Sequence[int], dtype: DTypeLike, *, byte_offset: int = 0) -> Tensor:
        """A row-major view. As on hardware, one that does not fit is found out only when it is used."""
        lengths = as_ints("shape", shape, 0)
        spec = TensorSpec(dtype_code(dtype), lengths, row_major_strides(lengths), Format.ND)
        return Tensor(self._device, self, self._address + as_int("byte_offset", byte_offset), 0, spec)

    def free(self) -> None:
        """Frees it now. Work already queued still runs; any later use of it or its tensors is an error."""
        self._release.command = b""
        self._device._connection.call(free={"address": self._address})

    def __repr__(self) -> str:
        return f"<npuemu.Buffer of {self._size} bytes at {self._address:#x}>"
