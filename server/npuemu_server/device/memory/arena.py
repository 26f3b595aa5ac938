"""The device's memory, which its sessions share: who gets a block, when, and wiped of whose data."""

from __future__ import annotations

import asyncio
from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from npuemu_common.errors import AclError, Reason
from npuemu_server.backends import Backend, Duration
from npuemu_server.device.fault import internal_fault
from npuemu_server.device.memory.allocator import Allocator, aligned_size, limit_under, shortage
from npuemu_server.device.memory.last_owners import LastOwnerMap
from npuemu_server.device.queues.jobs import TileJob
from npuemu_server.device.queues.scheduler import Scheduler
from npuemu_server.device.sharing.policy import SchedulingKey
from npuemu_server.device.sharing.tenant import Usage
from npuemu_server.limits import MAX_WAITING_MALLOCS

if TYPE_CHECKING:
    from collections.abc import Callable

    from npuemu_server.device.memory.address_space import AddressSpace
    from npuemu_server.device.memory.poison import Poisoned
    from npuemu_server.device.queues.stream import Stream, Task

Granted = TypeVar("Granted")

# A malloc waits for its own session's pending frees without limit, but another's may never end.
_PATIENCE_SECONDS = 2


class Owner(NamedTuple):
    """Who memory is given to."""

    scheduling_key: SchedulingKey
    usage: Usage


class Allocation:
    __slots__ = ("address", "is_freed", "last_users", "owner", "poisoned", "size", "space", "start", "users", "writers")
    space: AddressSpace

    def __init__(self, owner: Owner, start: int, size: int) -> None:
        self.owner = owner
        self.start = start  # to the back end
        self.size = size  # as requested
        self.address = 0  # in its session
        self.users = 0
        self.is_freed = False
        # Each stream's last queued task that writes here.
        self.writers: dict[Stream, Task] = {}
        # The same for any use. Only a reserved range keeps these.
        self.last_users: dict[Stream, Task] | None = None
        self.poisoned: Poisoned | None = None


@dataclass(eq=False)
class _Request:
    size: int
    owner: Owner
    # Takes the allocation, and gives the future's result.
    adopt: Callable[[Allocation], Any]
    future: asyncio.Future[Any]
    is_patient: bool = True


class Arena:
    def __init__(self, device: int, backend: Backend, scheduler: Scheduler) -> None:
        self.device = device
        self._backend = backend
        self._scheduler = scheduler
        self._allocator = Allocator(backend.size)
        self._last_owners = LastOwnerMap()
        # Bytes that are freed and still in use: in all (under None), and for each usage and each owner.
        self._pending: Counter[Usage | Owner | None] = Counter()
        self._waiting: dict[_Request, None] = {}

    def memory_info(self, usage: Usage) -> tuple[int, int]:
        """Free and total bytes, as far as the quota reaches. Pending frees count as done."""
        within_quota = self._quota_left(usage) + self._pending[usage]
        free = min(self._allocator.free_bytes + self._pending[None], max(within_quota, 0))
        return free, self._limit(usage)

    def room(self, usage: Usage | None) -> tuple[int, int, int]:
        """The bytes free now, those in all, and the largest free block; with a usage, as far as its quota reaches."""
        allocator = self._allocator
        total = self._limit(usage) if usage else allocator.capacity
        left = max(self._quota_left(usage), 0) if usage else total
        return min(allocator.free_bytes, left), total, min(allocator.largest_free_block, left)

    def allocate(self, size: int, owner: Owner, adopt: Callable[[Allocation], Granted]) -> asyncio.Future[Granted]:
        """Cancelling the future withdraws the request, and `adopt` is then never called."""
        owner.usage.take("Malloc", "allocations")
        request = _Request(size, owner, adopt, self._scheduler.loop.create_future())
        self._serve(request)
        if request in self._waiting:
            timer = self._scheduler.loop.call_later(_PATIENCE_SECONDS, self._lose_patience, request)
            owner.usage.waiting_mallocs += 1

            def ended(_: object) -> None:
                timer.cancel()
                owner.usage.waiting_mallocs -= 1
                self._retry(request)  # which forgets it, if it was cancelled

            request.future.add_done_callback(ended)
        return request.future

    def is_awaiting_frees(self, future: asyncio.Future[Any]) -> bool:
        return any(request.future is future for request in self._waiting)

    def free(self, allocation: Allocation) -> None:
        allocation.is_freed = True
        if allocation.users:
            self._count_pending(allocation, +1)
        else:
            self._give_back(allocation)

    def reclaim(self, allocation: Allocation) -> None:
        """Takes back a freed allocation whose last user has ended."""
        self._count_pending(allocation, -1)
        self._give_back(allocation)

    def _limit(self, usage: Usage) -> int:
        return limit_under(usage.quota.memory, self._allocator)

    def _quota_left(self, usage: Usage) -> int:
        return self._limit(usage) - usage.memory[self.device]

    def _count_pending(self, allocation: Allocation, sign: int) -> None:
        for key in (None, allocation.owner.usage, allocation.owner):
            self._pending[key] += sign * aligned_size(allocation.size)
            if not self._pending[key]:
                del self._pending[key]

    def _give_back(self, allocation: Allocation) -> None:
        self._allocator.free(allocation.start - self._backend.origin, allocation.size)
        allocation.owner.usage.memory[self.device] -= aligned_size(allocation.size)
        allocation.owner.usage.give_back("allocations")
        for request in list(self._waiting):
            if request.is_patient or request.owner.usage is allocation.owner.usage:
                self._retry(request)

    def _lose_patience(self, request: _Request) -> None:
        request.is_patient = False
        self._retry(request)

    def _retry(self, request: _Request) -> None:
        if request in self._waiting:
            self._serve(request)

    def _serve(self, request: _Request) -> None:
        """Grants it, refuses it, or leaves it waiting."""
        size, usage = aligned_size(request.size), request.owner.usage
        if not request.future.done():
            start = self._allocator.allocate(size) if size <= self._quota_left(usage) else None
            if start is not None:
                self._waiting.pop(request, None)
                usage.memory[self.device] += size
                self._wipe_and_grant(request, Allocation(request.owner, self._backend.origin + start, request.size))
                return
            may_wait = request in self._waiting or usage.waiting_mallocs < MAX_WAITING_MALLOCS
            is_pending = self._pending[None if request.is_patient else request.owner]
            if may_wait and is_pending and size <= self.memory_info(usage)[0]:
                self._waiting[request] = None
                return
            request.future.set_exception(self._out_of_memory(request))
        self._waiting.pop(request, None)
        usage.give_back("allocations")

    def _wipe_and_grant(self, request: _Request, allocation: Allocation) -> None:
        scheduling_key = request.owner.scheduling_key
        start, end = allocation.start, allocation.start + aligned_size(allocation.size)

        def grant(job: TileJob | None = None) -> None:
            if job and job.crashed and not request.future.done():
                request.future.set_exception(internal_fault().error())
            if request.future.done():
                self._give_back(allocation)
                return
            self._last_owners.claim(start, end, scheduling_key.session)
            request.future.set_result(request.adopt(allocation))

        if foreign := self._last_owners.foreign(start, end, scheduling_key.session):
            wipe = self._backend.prepare_fill(foreign[1] - foreign[0], 0)
            if wipe.duration is not Duration.TINY:
                job = TileJob(scheduling_key, wipe, foreign[:1], (), lambda: grant(job))
                request.future.add_done_callback(lambda _: job.cancel())
                self._scheduler.spread(job)
                return
            wipe.run(foreign[:1], (), 0, 0)
        grant()

    def _out_of_memory(self, request: _Request) -> AclError:
        usage = request.owner.usage
        free, total, largest = self.room(usage)
        reason = shortage(request.size, self._allocator, total, usage.memory[self.device])
        left = max(self._quota_left(usage), 0)
        cause = {
            Reason.MEMORY_QUOTA_EXCEEDED: f"your quota: {left} of its {total} bytes are left",
            Reason.OUT_OF_MEMORY: f"the device's capacity: {free} of {total} bytes are free",
            Reason.MEMORY_FRAGMENTED: f"fragmentation: {free} of {total} bytes are free",
        }[reason]
        return reason.error(
            f"Malloc: {request.size} bytes cannot be had because of {cause}, and the largest free block is {largest}"
        )
