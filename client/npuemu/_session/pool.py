"""Keeps the memory of dropped outputs and workspaces, so that `ops` in a loop needs no round trip."""

from __future__ import annotations

import contextlib
import weakref
from collections import deque

from npuemu._transport.connection import Connection

# A request that finds nothing to reuse empties the pool if more than both of these lie idle.
_SPARE_BYTES = 64 << 20
_SPARE_REQUESTS = 8


class FreeList:
    """The idle blocks of one size on one stream. It lasts as long as any block, idle or lent, belongs to it."""

    def __init__(self, stream: int, size: int) -> None:
        self.stream = stream
        self.size = size
        self.idle: deque[PooledBlock] = deque()


class PooledBlock(weakref.ref[object]):
    """A block, lent to one Buffer. When that is collected, this goes back on its free list."""

    __slots__ = ("address", "free_list", "is_stale")
    address: int
    free_list: FreeList
    is_stale: bool


class Pool:
    """A block is reused only on the stream that did all of its work, so stream order makes that safe.

    It is reused only at its exact size, so the server's bounds checks stay exact.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._free_lists: weakref.WeakValueDictionary[tuple[int, int], FreeList] = weakref.WeakValueDictionary()
        # By address. A weak reference calls back only while something holds it.
        self._blocks: dict[int, PooledBlock] = {}

    def free_list(self, stream: int, size: int) -> FreeList:
        return self._free_lists.get((stream, size)) or self._free_lists.setdefault(
            (stream, size), FreeList(stream, size)
        )

    def take(self, free_list: FreeList) -> int | None:
        """An idle block's address, if there is one."""
        try:
            return free_list.idle.pop().address
        except IndexError:
            idle_bytes = sum(other.size * len(other.idle) for other in self._all_free_lists())
            if idle_bytes > max(_SPARE_BYTES, _SPARE_REQUESTS * free_list.size):
                self.release_idle()
            return None

    def lend(self, free_list: FreeList, address: int, borrower: object) -> None:
        block = PooledBlock(borrower, free_list.idle.append)
        block.address, block.free_list, block.is_stale = address, free_list, False
        self._blocks[address] = block

    def detach(self, address: int) -> bool:
        """Forgets a lent block. Returns False if another thread has just done so."""
        return self._blocks.pop(address, None) is not None

    def release_idle(self) -> bool:
        """Returns whether there was anything to release."""
        return sum(self._release(free_list, len(free_list.idle)) for free_list in self._all_free_lists()) > 0

    def release_stale(self) -> None:
        """Releases what has been idle since the last call. Blocks are taken from the other end."""
        for free_list in self._all_free_lists():
            self._release(free_list, sum(block.is_stale for block in free_list.idle.copy()))
            for block in free_list.idle.copy():
                block.is_stale = True

    def _release(self, free_list: FreeList, count: int) -> int:
        with contextlib.suppress(IndexError):  # another thread took the rest
            for _ in range(count):
                address = free_list.idle.popleft().address
                del self._blocks[address]
                self._connection.send_if_open(release={"address": address})
        return count

    def _all_free_lists(self) -> list[FreeList]:
        return [free_list for reference in self._free_lists.valuerefs() if (free_list := reference())]
