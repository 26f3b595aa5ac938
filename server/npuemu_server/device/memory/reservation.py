"""A reserved range of addresses, and the blocks that are mapped in it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from npuemu_server.device.memory.arena import Allocation, Owner
from npuemu_server.device.memory.poison import Stretch


@dataclass(eq=False)
class Block:
    """Device memory with no address of its own."""

    # Its share of the device's capacity. The bytes are where the back end keeps them, under `number`.
    share: Allocation
    number: int
    site: str
    is_mapped: bool = False
    # Whether its mapping only awaits queued work and the host.
    is_being_unmapped: bool = False
    was_mapped: bool = False
    is_destroyed: bool = False
    # While it is not mapped, the parts that failed work should have written.
    unwritten: Sequence[Stretch] = ()

    @property
    def size(self) -> int:
        return self.share.size


class Reservation(Allocation):
    """To queued work it is one allocation, of which only the mapped parts may be used."""

    __slots__ = ("_edges", "blocks", "unmapping")

    def __init__(self, owner: Owner, start: int, size: int) -> None:
        super().__init__(owner, start, size)
        self.last_users = {}
        # By address. Those in `unmapping` are invalid already, and wait for queued work.
        self.blocks: dict[int, Block] = {}
        self.unmapping: dict[int, Block] = {}
        # The start and end of each run of mapped addresses, in order.
        self._edges: list[int] = []

    def first_gap(self, address: int, size: int) -> int | None:
        index = bisect_right(self._edges, address)
        if index % 2 == 0:
            return address
        return self._edges[index] if self._edges[index] < address + size else None

    def is_vacant(self, address: int, size: int) -> bool:
        index = bisect_right(self._edges, address)
        if index % 2 or index != bisect_left(self._edges, address + size):
            return False
        return not any(at < address + size and address < at + block.size for at, block in self.unmapping.items())

    def add(self, address: int, block: Block) -> None:
        self.blocks[address] = block
        self._toggle(address, address + block.size)

    def remove(self, address: int) -> Block:
        block = self.unmapping[address] = self.blocks.pop(address)
        self._toggle(address, address + block.size)
        return block

    def _toggle(self, start: int, end: int) -> None:
        """For a stretch that is all mapped, or all vacant."""
        for edge in (start, end):
            index = bisect_left(self._edges, edge)
            if self._edges[index : index + 1] == [edge]:
                del self._edges[index]
            else:
                self._edges.insert(index, edge)
