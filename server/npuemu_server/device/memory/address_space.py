"""One session's virtual addresses, and the one place where an access is checked against them."""

from __future__ import annotations

import asyncio
import secrets
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial
from time import perf_counter
from typing import Any

from npuemu_common.errors import AclError, Reason
from npuemu_common.protocol import LOWEST_DEVICE_ADDRESS
from npuemu_server.device.memory.allocator import ALIGNMENT, aligned_size
from npuemu_server.device.memory.arena import Allocation, Arena, Granted, Owner
from npuemu_server.device.memory.regrowth import Regrowth
from npuemu_server.device.memory.reservation import Reservation
from npuemu_server.device.sharing.meter import Meter
from npuemu_server.views import Operand, View, round_up

_BASE_CHOICES = 1 << 29
# An overrun lands in this gap, not in the next allocation.
_GAP = 1 << 20
_ONE_BYTE = Operand("address", View.of_bytes(0, 1))


class AddressSpace:
    # Told when a range is freed, and then when no work uses it any more.
    on_reservation_freed: Callable[[Reservation], None]
    on_reservation_unused: Callable[[Reservation], None]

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
        # Those whose memory this session's work may use too.
        self.peers: list[AddressSpace] = []
        self.regrowth = Regrowth(arena)
        self._owner = owner
        self._live: dict[int, Allocation] = {}  # by address
        # Those addresses in order, which appending keeps, since each new one is the highest yet.
        self._addresses: list[int] = []
        self._requests: set[asyncio.Future[Any]] = set()
        # A random base makes another session's address an error here, not an alias.
        self._first_address = self._next_address = LOWEST_DEVICE_ADDRESS + (secrets.randbelow(_BASE_CHOICES) << 32)

    def malloc(self, size: int, on_grant: Callable[[Allocation], None] | None) -> asyncio.Future[int]:
        if size == 0:
            raise Reason.REQUEST_INVALID.error("Malloc: size is 0; allowed: at least 1")
        return self.request(size, partial(self._adopt, on_grant, perf_counter()))

    def request(self, size: int, adopt: Callable[[Allocation], Granted]) -> asyncio.Future[Granted]:
        self.regrowth.settle(size)
        request = self.arena.allocate(size, self._owner, adopt)
        if not request.done():
            self._requests.add(request)
            request.add_done_callback(self._requests.discard)
        return request

    def memory_info(self) -> tuple[int, int]:
        self.regrowth.settle()
        return self.arena.memory_info(self._owner.usage)

    def free(self, address: int) -> None:
        allocation = self._live.pop(address, None)
        if allocation is None:
            raise Reason.ADDRESS_INVALID.error(
                f"Free: address {address:#x} {self._whereabouts(address)}; allowed: the start of a live allocation"
            )
        del self._addresses[bisect_left(self._addresses, address)]
        if not isinstance(allocation, Reservation):
            self.count("Free", address, allocation.size, -1)
        self._free(allocation)

    def reclaim(self, allocation: Allocation) -> None:
        """Takes back a freed allocation whose last user has ended."""
        if isinstance(allocation, Reservation):
            self.on_reservation_unused(allocation)
        else:
            self.arena.reclaim(allocation)

    def resolve(self, call: str, operand: Operand, address: int, reason: Reason) -> tuple[Allocation, int]:
        """The allocation that holds all of a non-empty operand, and where the operand starts."""
        allocation = self._live.get(address) or self.holding(address) or self._peer_holding(address)
        if allocation is None or address + operand.extent > allocation.address + allocation.size:
            raise reason.error(
                f"{call}: {operand.name} spans {operand.extent} bytes from {address:#x}, which "
                f"{self._whereabouts(address)}; allowed: bytes within one live allocation"
            )
        if type(allocation) is Reservation and (gap := allocation.first_gap(address, operand.extent)):
            raise reason.error(
                f"{call}: {operand.name} spans {operand.extent} bytes from {address:#x}, and nothing is mapped at "
                f"{gap:#x}, byte {gap - allocation.address} of its reserved range; allowed: mapped bytes"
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
            self._free(self._live.pop(self._addresses.pop()))
        return bool(self._live)

    def place(self, allocation: Allocation, alignment: int = ALIGNMENT) -> None:
        allocation.space, allocation.address = self, round_up(self._next_address, alignment)
        self._next_address = allocation.address + allocation.size + _GAP
        self._live[allocation.address] = allocation
        self._addresses.append(allocation.address)

    def count(self, call: str, address: int, size: int, sign: int, asked_at: float | None = None) -> None:
        self.held += sign * aligned_size(size)
        if self.on_change:
            self.on_change(call, address, size, self.held, asked_at or perf_counter())

    def holding(self, address: int) -> Allocation | None:
        index = bisect_right(self._addresses, address)
        allocation = self._live[self._addresses[index - 1]] if index else None
        return allocation if allocation and address < allocation.address + allocation.size else None

    def _adopt(self, on_grant: Callable[[Allocation], None] | None, asked_at: float, allocation: Allocation) -> int:
        self.place(allocation)
        self.count("Malloc", allocation.address, allocation.size, +1, asked_at)
        if on_grant:
            on_grant(allocation)
        return allocation.address

    def _free(self, allocation: Allocation) -> None:
        if not isinstance(allocation, Reservation):
            self.regrowth.free(allocation)
            return
        allocation.is_freed = True
        self.on_reservation_freed(allocation)
        if not allocation.users:
            self.reclaim(allocation)

    def _peer_holding(self, address: int) -> Allocation | None:
        return next(filter(None, (peer.holding(address) for peer in self.peers)), None)

    def _whereabouts(self, address: int) -> str:
        if allocation := self.holding(address) or self._peer_holding(address):
            return f"is byte {address - allocation.address} of an allocation of {allocation.size} bytes"
        if self._first_address <= address < self._next_address:
            return "was freed, or is past an allocation's end"
        return "is not an address of this session" if address else "is null"
