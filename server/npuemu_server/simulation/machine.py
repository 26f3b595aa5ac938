"""The clock, and the device's slots and memory."""

from __future__ import annotations

import heapq
import itertools
from array import array
from collections import Counter, deque
from collections.abc import Callable
from typing import TypeAlias

from npuemu_common.errors import Reason
from npuemu_server.device.memory.allocator import Allocator, aligned_size, limit_under, shortage
from npuemu_server.device.sharing.policy import POLICIES, Account, Policy, SchedulingKey
from npuemu_server.settings import PolicyName
from npuemu_server.simulation.scenario import DeviceTable

Action: TypeAlias = Callable[[], object]
# A block's start and its requested size.
Block: TypeAlias = tuple[int, int]


class Tenant:
    """One tenant's standing with the device, and its tallies."""

    def __init__(self, account: Account, memory_limit: int) -> None:
        self.scheduling_key = SchedulingKey(account, 0)
        self.weight = account.weight
        self.memory_limit = memory_limit
        self.memory = self.peak_memory = 0
        self.shortages: Counter[Reason] = Counter()
        self.launches = 0
        self.waits = array("d")  # one for each finished job
        self.busy_seconds = 0.0
        # The time that its weight would have got it, had the device been shared perfectly whenever it had work.
        self.entitled_seconds = 0.0
        # And what it could have used, with a slot for each stream that had work.
        self.wanted_seconds = 0.0
        self.ready_streams = 0


class Stream:
    """Work that runs in order."""

    __slots__ = ("is_active", "left", "on_done", "queue", "tenant")

    def __init__(self, tenant: Tenant) -> None:
        self.tenant = tenant
        # Seconds of work, or None to park the stream; and what to do when the stream gets past that.
        self.queue: deque[tuple[float | None, Action]] = deque()
        self.is_active = False
        self.left = 0.0
        self.on_done: Action = _nothing


def _nothing() -> None:
    pass


class Machine:
    def __init__(self, device: DeviceTable, policy: PolicyName) -> None:
        self.device = device
        self.now = 0.0
        self.allocator = Allocator(device.memory)
        self._agenda: list[tuple[float, int, Action]] = []
        self._ties = itertools.count()
        self._ready: Policy[Stream] = POLICIES[policy]()
        self._idle_slots, self._slots, self._time_slice = device.slots, device.slots, device.time_slice
        # Of the tenants that have work: their weights, their streams, and the time due to each unit of weight.
        self._weights = 0.0
        self._ready_streams = 0
        self._due = self._due_as_of = 0.0

    def at(self, time: float, action: Action) -> None:
        heapq.heappush(self._agenda, (time, next(self._ties), action))

    def run_until(self, end: float) -> None:
        agenda = self._agenda
        while agenda and agenda[0][0] <= end:
            self.now, _, action = heapq.heappop(agenda)
            action()
            if agenda and agenda[0][0] == self.now:
                continue  # the policy chooses among all that is ready at this instant
            while self._idle_slots and self._ready:
                self._start_turn(self._ready.pop())

    def add_tenant(self, account: Account, quota: int | None) -> Tenant:
        return Tenant(account, limit_under(quota, self.allocator))

    def entitlement(self, tenant: Tenant) -> float:
        self._update_due()
        due = tenant.entitled_seconds + (tenant.weight * self._due if tenant.ready_streams else 0)
        return min(due, tenant.wanted_seconds + tenant.ready_streams * self.now)

    def allocate(self, tenant: Tenant, size: int, *, may_wait: bool = False) -> Block | None:
        held = tenant.memory + aligned_size(size)
        start = self.allocator.allocate(size) if held <= tenant.memory_limit else None
        if start is None:
            tenant.shortages[shortage(size, self.allocator, tenant.memory_limit, tenant.memory)] += not may_wait
            return None
        tenant.memory, tenant.peak_memory = held, max(held, tenant.peak_memory)
        return start, size

    def free(self, tenant: Tenant, blocks: list[Block]) -> None:
        for start, size in blocks:
            self.allocator.free(start, size)
            tenant.memory -= aligned_size(size)

    def submit(self, stream: Stream, seconds: float | None, on_done: Action) -> None:
        """With no seconds, `on_done` is called when the stream gets there, and the stream waits for `resume`."""
        stream.queue.append((seconds, on_done))
        if not stream.is_active:
            self.resume(stream)

    def resume(self, stream: Stream) -> None:
        stream.is_active = bool(stream.queue)
        if stream.queue:
            seconds, stream.on_done = stream.queue.popleft()
            if seconds is None:
                self.at(self.now, stream.on_done)
                return
            stream.left = seconds
            self._count_ready(stream.tenant, +1)
            self._ready.push(stream.tenant.scheduling_key, stream)

    def _start_turn(self, stream: Stream) -> None:
        self._idle_slots -= 1
        seconds = min(stream.left, self._time_slice)
        self.at(self.now + seconds, lambda: self._end_turn(stream, seconds))

    def _end_turn(self, stream: Stream, seconds: float) -> None:
        tenant = stream.tenant
        self._idle_slots += 1
        self._ready.charge(tenant.scheduling_key.account, seconds)
        tenant.busy_seconds += seconds
        stream.left -= seconds
        if stream.left > 0:
            self._ready.resume(tenant.scheduling_key, stream)
            return
        self._count_ready(tenant, -1)
        stream.on_done()
        self.resume(stream)

    def _count_ready(self, tenant: Tenant, change: int) -> None:
        self._update_due()
        self._ready_streams += change
        tenant.ready_streams += change
        tenant.wanted_seconds -= change * self.now
        if tenant.ready_streams == (change > 0):
            self._weights += change * tenant.weight
            tenant.entitled_seconds -= change * tenant.weight * self._due

    def _update_due(self) -> None:
        if self._ready_streams and self.now > self._due_as_of:
            self._due += (self.now - self._due_as_of) * min(self._slots, self._ready_streams) / self._weights
        self._due_as_of = self.now
