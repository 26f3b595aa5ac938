"""Allocations of device memory."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from numpy.typing import DTypeLike

from npuemu._api.owned import Owned
from npuemu._api.tensor import Tensor
from npuemu_common.layout import row_major_spec
from npuemu_common.types import dtype_code
from npuemu_common.values import as_int, as_ints

if TYPE_CHECKING:
    from npuemu._api.device import Device
    from npuemu._session.pool import FreeList


class Buffer(Owned):
    """Bytes of device memory, from `Device.malloc`.

    They go back to the device when the buffer and its tensors are all dropped, after any work queued on them.
    """

    # While it belongs to the pool: the only stream that has used it.
    _pool_stream: int | None = None

    def __init__(self, device: Device, address: int, size: int, free_list: FreeList | None = None) -> None:
        self._device = device
        self._address = address
        self._size = size
        if free_list:
            self._pool_stream = free_list.stream
            device._session.pool.lend(free_list, address, self)
        else:
            self._release_when_collected()

    @property
    def address(self) -> int:
        """Where it starts, in this session's addresses. Add to it to point inside."""
        self._note_use(None)  # any stream may now use it, so the pool must not reuse it
        return self._address

    @property
    def size(self) -> int:
        """Its length in bytes."""
        return self._size

    def tensor(self, shape: int | Sequence[int], dtype: DTypeLike, *, byte_offset: int = 0) -> Tensor:
        """A row-major view. As on hardware, one that does not fit is found out only when it is used."""
        lengths = as_ints("shape", shape, 0)
        spec = row_major_spec(dtype_code(dtype), lengths)
        return Tensor(self._device, self, self._address + as_int("byte_offset", byte_offset), 0, spec)

    def free(self) -> None:
        """Frees it now. Work already queued still runs; any later use of it or its tensors is an error."""
        self._note_use(None)
        self._release.command = b""
        self._device._session.free(self._address)

    def __repr__(self) -> str:
        return f"<npuemu.Buffer of {self._size} bytes at {self._address:#x}>"

    def _note_use(self, stream: int | None) -> None:
        """Takes it out of the pool unless this is its own stream."""
        if self._pool_stream not in (None, stream) and self._device._session.pool.detach(self._address):
            self._release_when_collected()
            self._pool_stream = None

    def _release_when_collected(self) -> None:
        self._release = self._device._session.release_when_collected(self, self._address)
