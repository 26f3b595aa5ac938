"""Keeps the memory of dropped outputs and workspaces, so that `ops` in a loop needs no round trip."""

from __future__ import annotations

import contextlib
import weakref
from collections import deque

from npuemu._connection import Connection

# A request that finds nothing to reuse empties the pool if more than both of these lie idle.
_SPARE_BYTES = 64 << 20
_SPARE_REQUESTS = 8


class Shelf:
    """The idle blocks of one size on one stream. It lasts as long as any block, idle or lent, belongs to it."""

    def __init__(self, stream: int, size: int) -> None:
        self.stream = stream
        self.size = size
        self.idle: deque[Loan] = deque()


class Loan(weakref.ref[object]):
    """A block, lent to one Buffer. When that is collected, this goes back on its shelf."""

    __slots__ = ("address", "is_stale", "shelf")
    address: int
    shelf: Shelf
    is_stale: bool


class Pool:
    """A block is reused only on the stream that did all of its work, so stream order makes that safe.

    It is reused only at its exact size, so the server's bounds checks stay exact.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._shelves: weakref.WeakValueDictionary[tuple[int, int], Shelf] = weakref.WeakValueDictionary()
        # By address. A weak reference calls back only while something holds it.
        self._loans: dict[int, Loan] = {}
        connection.every_second = self._release_stale

    def shelf(self, stream: int, size: int) -> Shelf:
        return self._shelves.get((stream, size)) or self._shelves.setdefault((stream, size), Shelf(stream, size))

    def take(self, shelf: Shelf) -> int | None:
        """An idle block's address, if there is one."""
        try:
            return shelf.idle.pop().address
        except IndexError:
            idle_bytes = sum(other.size * len(other.idle) for other in self._all_shelves())
            if idle_bytes > max(_SPARE_BYTES, _SPARE_REQUESTS * shelf.size):
                self.release_idle()
            return None

    def lend(self, shelf: Shelf, address: int, borrower: object) -> None:
        loan = Loan(borrower, shelf.idle.append)
        loan.address, loan.shelf, loan.is_stale = address, shelf, False
        self._loans[address] = loan

    def disown(self, address: int) -> bool:
        """Forgets a lent block. Returns False if another thread has just done so."""
        return self._loans.pop(address, None) is not None

    def release_idle(self) -> bool:
        """Returns whether there was anything to release."""
        return sum(self._release(shelf, len(shelf.idle)) for shelf in self._all_shelves()) > 0

    def _release_stale(self) -> None:
        """Releases what has been idle since the last call. Blocks are taken from the other end."""
        for shelf in self._all_shelves():
            self._release(shelf, sum(loan.is_stale for loan in shelf.idle.copy()))
            for loan in shelf.idle.copy():
                loan.is_stale = True

    def _release(self, shelf: Shelf, count: int) -> int:
        with contextlib.suppress(IndexError):  # another thread took the rest
            for _ in range(count):
                address = shelf.idle.popleft().address
                del self._loans[address]
                self._connection.send_if_open(release={"address": address})
        return count

    def _all_shelves(self) -> list[Shelf]:
        return [shelf for reference in self._shelves.valuerefs() if (shelf := reference())]
