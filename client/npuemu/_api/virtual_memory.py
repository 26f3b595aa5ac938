"""Addresses and memory, taken apart."""

from __future__ import annotations

from typing import TYPE_CHECKING

from npuemu._api.buffer import Buffer
from npuemu._api.owned import Owned
from npuemu_common.values import as_int

if TYPE_CHECKING:
    from npuemu._api.device import Device


class Block(Owned):
    """Device memory with no address, from `Device.block`. It lasts while it is held or mapped."""

    def __init__(self, device: Device, number: int, size: int) -> None:
        self._device = device
        self._number = number
        self._size = size
        self._release = device._session.connection.send_when_collected(self, destroy_block={"block": number})

    @property
    def size(self) -> int:
        """Its length in bytes."""
        return self._size

    def free(self) -> None:
        """Gives it back now or, if it is mapped, when it is unmapped."""
        self._release.command = b""
        self._device._session.connection.call(destroy_block={"block": self._number})

    def __repr__(self) -> str:
        return f"<npuemu.Block of {self._size} bytes>"


class AddressRange(Buffer):
    """Addresses with no memory, from `Device.reserve`. Its tensors may span blocks, and fault where they meet a gap."""

    def map(self, offset: int, block: Block) -> None:
        """Puts a block at this byte, which is a multiple of 2 MiB. A block is in one place at a time."""
        number = Block._checked("map: block", block, self._device)._number
        self._device._session.connection.call(map_block={"address": self._at("map", offset), "block": number})

    def unmap(self, offset: int) -> None:
        """Takes away the block that starts at this byte, once the work queued on the range has ended."""
        self._device._session.connection.call(unmap_block={"address": self._at("unmap", offset)})

    def free(self) -> None:
        """Gives the addresses back now. Nothing may be mapped, though dropping the range allows that."""
        self._device._session.connection.call(release_addresses={"address": self._address})
        self._release.command = b""

    def __repr__(self) -> str:
        return f"<npuemu.AddressRange of {self._size} bytes at {self._address:#x}>"

    def _at(self, call: str, offset: int) -> int:
        return self._address + as_int(f"{call}: offset", offset, 0, self._size - 1)
