"""One session's virtual addresses, and the one place where an access is checked against them."""

from __future__ import annotations

import asyncio
import secrets
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial
from time import perf_counter

from npuemu_common.errors import AclError, Reason
from npuemu_common.protocol import LOWEST_DEVICE_ADDRESS
from npuemu_server.device.memory.allocator import aligned_size
from npuemu_server.device.memory.arena import Allocation, Arena, Owner
from npuemu_server.device.sharing.meter import Meter
from npuemu_server.views import Operand, View

_BASE_CHOICES = 1 << 29
# An overrun lands in this gap, not in the next allocation.
_GAP = 1 << 20
_ONE_BYTE = Operand("address", View.of_bytes(0, 1))


class AddressSpace:
    def __init__(self, arena: Arena, owner: Owner, meter: Meter, *, tracks_unwritten: bool) -> None:
        self.arena = arena
        self.tracks_unwritten = tracks_unwritten
        # Whether any bytes were ever marked as unwritten.
        self.has_poison = False
        self.meter = meter
        self.held = 0  # bytes
        # Told of each Malloc and Free: its name, address and size, the bytes then held, and when it was asked for.
        self.on_change: Callable[[str, int, int, int, float], None] | None = None
        self.scheduling_key = owner.scheduling_key
        self._owner = owner
        self._live: dict[int, Allocation] = {}  # by address
        # Those addresses in order, which appending keeps, since each new one is the highest yet.
        self._addresses: list[int] = []
        self._requests: set[asyncio.Future[int]] = set()
        # A random base makes another session's address an error here, not an alias.
        self._first_address = self._next_address = LOWEST_DEVICE_ADDRESS + (secrets.randbelow(_BASE_CHOICES) << 32)

    def malloc(self, size: int, on_grant: Callable[[Allocation], None] | None) -> asyncio.Future[int]:
        if size == 0:
            raise Reason.REQUEST_INVALID.error("Malloc: size is 0; allowed: at least 1")
        request = self.arena.allocate(size, self._owner, partial(self._adopt, on_grant, perf_counter()))
        if not request.done():
            self._requests.add(request)
            request.add_done_callback(self._requests.discard)
        return request

    def memory_info(self) -> tuple[int, int]:
        return self.arena.memory_info(self._owner.usage)

    def free(self, address: int) -> None:
        allocation = self._live.pop(address, None)
        if allocation is None:
            raise Reason.ADDRESS_INVALID.error(
                f"Free: address {address:#x} {self._whereabouts(address)}; allowed: the start of a live allocation"
            )
        del self._addresses[bisect_left(self._addresses, address)]
        self._count("Free", allocation, -1, perf_counter())
        self.arena.free(allocation)

    def resolve(self, call: str, operand: Operand, address: int, reason: Reason) -> tuple[Allocation, int]:
        """The allocation that holds all of a non-empty operand, and where the operand starts in the arena."""
        allocation = self._live.get(address) or self._holding(address)
        if allocation is None or address + operand.extent > allocation.address + allocation.size:
            raise reason.error(
                f"{call}: {operand.name} spans {operand.extent} bytes from {address:#x}, which "
                f"{self._whereabouts(address)}; allowed: bytes within one live allocation"
            )
        return allocation, allocation.start + address - allocation.address

    def allocation_at(self, call: str, address: int) -> Allocation:
        return self.resolve(call, _ONE_BYTE, address, Reason.ADDRESS_INVALID)[0]

    def withdraw_requests(self, error: AclError) -> None:
        for request in self._requests:
            if not request.done():
                request.set_exception(error)

    def run(self, deadline: float) -> bool:
        """Frees everything, in turns, since a closed session may leave a great many allocations."""
        while self._live and perf_counter() < deadline:
            self.arena.free(self._live.pop(self._addresses.pop()))
        return bool(self._live)

    def _adopt(self, on_grant: Callable[[Allocation], None] | None, asked_at: float, allocation: Allocation) -> int:
        allocation.address = self._next_address
        self._next_address += aligned_size(allocation.size) + _GAP
        self._live[allocation.address] = allocation
        self._addresses.append(allocation.address)
        self._count("Malloc", allocation, +1, asked_at)
        if on_grant:
            on_grant(allocation)
        return allocation.address

    def _count(self, call: str, allocation: Allocation, sign: int, asked_at: float) -> None:
        self.held += sign * aligned_size(allocation.size)
        if self.on_change:
            self.on_change(call, allocation.address, allocation.size, self.held, asked_at)

    def _holding(self, address: int) -> Allocation | None:
        index = bisect_right(self._addresses, address)
        allocation = self._live[self._addresses[index - 1]] if index else None
        return allocation if allocation and address < allocation.address + allocation.size else None

    def _whereabouts(self, address: int) -> str:
        if allocation := self._holding(address):
            return f"is byte {address - allocation.address} of an allocation of {allocation.size} bytes"
        if self._first_address <= address < self._next_address:
            return "was freed, or is past an allocation's end"
        return "is not an address of this session" if address else "is null"
