"""One session's reserved ranges and blocks."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial

from npuemu_common.errors import Reason
from npuemu_server.backends import Paging
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Owner
from npuemu_server.device.memory.poison import Poisoned
from npuemu_server.device.memory.reservation import Block, Reservation
from npuemu_server.device.queues.events import when_done
from npuemu_server.device.queues.scheduler import Scheduler
from npuemu_server.device.sharing.handles import Handles
from npuemu_server.views import round_up

GRANULARITY = 2 << 20

# For all sessions together. The host allows a process about 65,000 mappings and 128 TiB of addresses, and the
# server's own allocations must not run short.
_HOST_LIMITS = {"ranges and mappings": 16_384, "bytes of addresses": 32 << 40}
_host_use: Counter[str] = Counter()


def _take_from_host(call: str, addresses: int) -> None:
    wanted = {"ranges and mappings": 1, "bytes of addresses": addresses}
    for noun, limit in _HOST_LIMITS.items():
        if _host_use[noun] + wanted[noun] > limit:
            raise Reason.OUT_OF_MEMORY.error(f"{call}: the server has room for no more than {limit} {noun}")
    _host_use.update(wanted)


def _give_back_to_host(addresses: int) -> None:
    _host_use.subtract({"ranges and mappings": 1, "bytes of addresses": addresses})


class VirtualMemory:
    """What may take the host long is done on a worker, and the state here changes before and after that."""

    def __init__(self, space: AddressSpace, owner: Owner, paging: Paging | None, scheduler: Scheduler) -> None:
        self._space = space
        self._owner = owner
        self._scheduler = scheduler
        self._backend_paging = paging
        self._is_closed = False
        self.blocks: Handles[Block] = Handles("block", owner.usage)
        space.on_reservation_freed, space.on_reservation_unused = self._note_freed, self._tear_down

    @property
    def _paging(self) -> Paging:
        if self._backend_paging is None:
            raise Reason.NOT_SUPPORTED.error("virtual memory needs a server on Linux")
        return self._backend_paging

    def reserve(self, requested: int) -> Reservation:
        call, usage, paging = "ReserveAddresses", self._owner.usage, self._paging
        size = _rounded(call, requested)
        with usage.taking(call, "reserved_ranges"), usage.taking(call, "reserved_bytes", size):
            _take_from_host(call, size)
            try:
                reservation = Reservation(self._owner, paging.reserve(size), size)
            except OSError as error:
                _give_back_to_host(size)
                raise Reason.OUT_OF_MEMORY.error(f"{call}: the host refuses {size} bytes: {error.strerror}") from None
        self._space.place(reservation, GRANULARITY)
        return reservation

    def check_releasable(self, address: int) -> None:
        reservation = self._reservation_at("ReleaseAddresses", address)
        if address != reservation.address or reservation.blocks:
            problem = "still has mappings" if address == reservation.address else "is inside a range"
            raise Reason.ADDRESS_INVALID.error(
                f"ReleaseAddresses: {address:#x} {problem}; allowed: the start of a range with nothing mapped"
            )

    async def create(self, requested: int, site: str) -> int:
        """It must not be cancelled, as a worker may be at the memory."""
        paging = self._paging
        self._check_open()
        share = await self._space.request(_rounded("CreateBlock", requested), lambda share: share)
        try:
            await self._on_a_worker(partial(paging.vacate, share.start, share.size))
            self._check_open()
            handle = self.blocks.add("CreateBlock", Block(share, paging.create(share.size), site))
        except BaseException:
            self._space.arena.free(share)
            raise
        self._space.count("Malloc", handle, share.size, +1)
        return handle

    def destroy(self, handle: int) -> asyncio.Future[None] | None:
        block = self.blocks.remove("DestroyBlock", handle)
        self._space.count("Free", handle, block.size, -1)
        return self._destroy(block)

    def map(self, address: int, handle: int) -> tuple[Reservation, Block]:
        block, reservation = self.blocks.get("MapBlock", handle), self._reservation_at("MapBlock", address)
        offset = address - reservation.address
        if block.is_mapped:
            raise Reason.REQUEST_INVALID.error("MapBlock: the block is mapped already; allowed: one place at a time")
        if offset % GRANULARITY or offset + block.size > reservation.size:
            raise Reason.ADDRESS_INVALID.error(
                f"MapBlock: {block.size} bytes would start at byte {offset} of a range of {reservation.size}; "
                f"allowed: a multiple of {GRANULARITY} that leaves room for them"
            )
        if not reservation.is_vacant(address, block.size):
            raise Reason.ADDRESS_INVALID.error(
                f"MapBlock: some of the {block.size} bytes from {address:#x} are mapped already; allowed: a gap"
            )
        _take_from_host("MapBlock", 0)
        start = reservation.start + offset
        try:
            self._paging.map(start, block.size, block.number)
        except OSError as error:
            _give_back_to_host(0)
            raise Reason.OUT_OF_MEMORY.error(f"MapBlock: the host refuses: {error.strerror}") from None
        block.is_mapped = True
        reservation.add(address, block)
        if block.unwritten:
            reservation.poisoned = reservation.poisoned or Poisoned()
            reservation.poisoned.put_back(block.unwritten, start)
        return reservation, block

    def unmap(self, address: int) -> tuple[Reservation, asyncio.Future[None]]:
        """It ends once the range's `last_users` have."""
        reservation = self._reservation_at("UnmapBlock", address)
        if address not in reservation.blocks:
            raise Reason.ADDRESS_INVALID.error(
                f"UnmapBlock: no mapping starts at {address:#x}; allowed: an address that MapBlock was given"
            )
        block = reservation.remove(address)
        block.is_being_unmapped = True
        self._free_if_unused(block)
        reservation.users += 1
        assert reservation.last_users is not None
        unused = when_done(reservation.last_users.values(), lambda: None)
        return reservation, asyncio.ensure_future(self._finish_unmapping(reservation, address, block, unused))

    def close(self) -> None:
        self._is_closed = True
        for block in self.blocks:
            self._destroy(block)
        self.blocks.clear()

    def _destroy(self, block: Block) -> asyncio.Future[None] | None:
        block.is_destroyed = True
        self._owner.usage.give_back("blocks", -1)  # it counts until it is unmapped too
        return self._free_if_unused(block)

    def _note_freed(self, reservation: Reservation) -> None:
        for block in reservation.blocks.values():
            block.is_being_unmapped = True
            self._free_if_unused(block)

    async def _finish_unmapping(
        self, reservation: Reservation, address: int, block: Block, unused: asyncio.Future[None]
    ) -> None:
        await unused
        start = reservation.start + address - reservation.address
        block.unwritten = reservation.poisoned.take_out(start, start + block.size) if reservation.poisoned else ()
        await self._on_a_worker(partial(self._paging.unmap, start, block.size))
        del reservation.unmapping[address]
        reservation.users -= 1
        if reservation.is_freed and not reservation.users:
            self._tear_down(reservation)
        if freeing := self._note_unmapped(block):
            await freeing

    def _tear_down(self, reservation: Reservation) -> None:
        self._owner.usage.give_back("reserved_ranges")
        self._owner.usage.give_back("reserved_bytes", reservation.size)

        def released(_: object) -> None:
            _give_back_to_host(reservation.size)
            while reservation.blocks:
                self._note_unmapped(reservation.blocks.popitem()[1])

        self._on_a_worker(partial(self._paging.release, reservation.start, reservation.size)).add_done_callback(
            released
        )

    def _note_unmapped(self, block: Block) -> asyncio.Future[None] | None:
        _give_back_to_host(0)
        block.is_mapped, block.is_being_unmapped, block.was_mapped = False, False, True
        return self._free_if_unused(block)

    def _free_if_unused(self, block: Block) -> asyncio.Future[None] | None:
        if not block.is_destroyed or (block.is_mapped and not block.is_being_unmapped):
            return None
        arena = self._space.arena
        if not block.share.is_freed:
            # Like freed memory that queued work still holds, it is what a Malloc may wait for.
            block.share.users = 1
            arena.free(block.share)
            self._owner.usage.give_back("blocks")
        if block.is_mapped:
            return None
        destroyed = self._on_a_worker(partial(self._paging.destroy, block.number, block.size))
        destroyed.add_done_callback(lambda _: arena.reclaim(block.share))
        return destroyed

    def _check_open(self) -> None:
        if self._is_closed:
            raise Reason.SESSION_LOST.error("session lost: it ended during the call")

    def _reservation_at(self, call: str, address: int) -> Reservation:
        found = self._space.holding(address)
        if not isinstance(found, Reservation):
            raise Reason.ADDRESS_INVALID.error(f"{call}: {address:#x} is in no reserved range; allowed: one that is")
        return found

    def _on_a_worker(self, function: Callable[[], None]) -> asyncio.Future[None]:
        return self._scheduler.call_on_worker(self._owner.scheduling_key, function)


def _rounded(call: str, size: int) -> int:
    if not size:
        raise Reason.REQUEST_INVALID.error(f"{call}: size is 0; allowed: at least 1")
    return round_up(size, GRANULARITY)
