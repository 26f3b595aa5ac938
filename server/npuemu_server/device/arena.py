"""The device's memory, which its sessions share: who gets a block, when, and wiped of whose data."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass
from typing import TYPE_CHECKING

from npuemu._errors import AclError, Reason
from npuemu_server.backends import Backend
from npuemu_server.device.allocator import Allocator, block_size
from npuemu_server.device.fault import internal_fault
from npuemu_server.device.policy import Seat
from npuemu_server.device.residue import Residue
from npuemu_server.device.scheduler import Job, Scheduler
from npuemu_server.steps import Step, View

if TYPE_CHECKING:
    from collections.abc import Callable

    from npuemu_server.device.stream import Stream, Task
    from npuemu_server.device.unwritten import Unwritten


class Allocation:
    __slots__ = ("address", "is_freed", "size", "start", "unwritten", "users", "writers")

    def __init__(self, start: int, size: int) -> None:
        self.start = start  # in the arena
        self.size = size  # as requested
        self.address = 0  # in its session
        self.users = 0
        self.is_freed = False
        # Each stream's last queued task that writes here.
        self.writers: dict[Stream, Task] = {}
        self.unwritten: Unwritten | None = None


@dataclass(eq=False)
class _Request:
    size: int
    seat: Seat
    # Takes the allocation, and gives its address.
    adopt: Callable[[Allocation], int]
    future: asyncio.Future[int]
    # It waits for the frees that were pending when it came, and no later ones.
    last_free: int


def fill_step(size: int, value: int) -> Step:
    return Step("fill_bytes", (View.of_bytes(0, size),), units=size, bytes_moved=size, attributes=(value,))


class Arena:
    def __init__(self, backend: Backend, scheduler: Scheduler) -> None:
        self._backend = backend
        self._scheduler = scheduler
        self._allocator = Allocator(backend.size)
        self._residue = Residue()
        self._frees = 0
        self._pending_frees: dict[Allocation, int] = {}  # numbered, oldest first
        self._pending_bytes = 0
        self._waiting: list[_Request] = []

    @property
    def total(self) -> int:
        return self._allocator.capacity

    @property
    def available(self) -> int:
        return self._allocator.free_bytes + self._pending_bytes

    def allocate(self, size: int, seat: Seat, adopt: Callable[[Allocation], int]) -> asyncio.Future[int]:
        """Cancelling the future withdraws the request, and `adopt` is then never called."""
        request = _Request(size, seat, adopt, self._scheduler.loop.create_future(), self._frees)
        if not self._serve(request):
            self._waiting.append(request)
        return request.future

    def free(self, allocation: Allocation) -> None:
        allocation.is_freed = True
        self._frees += 1
        self._pending_frees[allocation] = self._frees
        self._pending_bytes += block_size(allocation.size)
        if not allocation.users:
            self.reclaim(allocation)

    def reclaim(self, allocation: Allocation) -> None:
        """Takes back a freed allocation whose last user has ended."""
        del self._pending_frees[allocation]
        self._pending_bytes -= block_size(allocation.size)
        self._give_back(allocation)

    def _give_back(self, allocation: Allocation) -> None:
        self._allocator.free(allocation.start, allocation.size)
        waiting, self._waiting = self._waiting, []
        self._waiting += [request for request in waiting if not self._serve(request)]

    def _serve(self, request: _Request) -> bool:
        """Returns False if it has to wait."""
        if request.future.done():
            return True
        start = self._allocator.allocate(request.size)
        if start is not None:
            self._wipe_and_grant(request, Allocation(start, request.size))
            return True
        oldest_pending = next(iter(self._pending_frees.values()), None)
        if oldest_pending and oldest_pending <= request.last_free and request.size <= self.available:
            return False
        request.future.set_exception(self._out_of_memory(request.size))
        return True

    def _wipe_and_grant(self, request: _Request, allocation: Allocation) -> None:
        start, end = allocation.start, allocation.start + block_size(allocation.size)

        def grant(job: Job | None = None) -> None:
            if job and job.crashed and not request.future.done():
                request.future.set_exception(internal_fault().error())
            if request.future.done():
                self._give_back(allocation)
                return
            self._residue.claim(start, end, request.seat.session)
            request.future.set_result(request.adopt(allocation))

        if foreign := self._residue.foreign(start, end, request.seat.session):
            wipe = self._backend.prepare(fill_step(foreign[1] - foreign[0], 0))
            if not wipe.is_brief:
                job = Job(request.seat, wipe, foreign[:1], lambda: grant(job))
                self._scheduler.spread(job)
                return
            wipe.run(foreign[:1], 0)
        grant()

    def _out_of_memory(self, size: int) -> AclError:
        return Reason.OUT_OF_MEMORY.error(
            f"Malloc: no block of {size} bytes is free; the device has {self._allocator.free_bytes} of "
            f"{self.total} bytes free, and its largest free block is {self._allocator.largest_free_block}"
        )
