"""Tenants, and the count of what they hold against their quotas."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from npuemu_common.errors import Reason
from npuemu_server.device.sharing.caches import Caches
from npuemu_server.device.sharing.policy import Account
from npuemu_server.settings import Quota, TenantConfig

_REASONS = {
    "streams": Reason.STREAM_QUOTA_EXCEEDED,
    "events": Reason.EVENT_QUOTA_EXCEEDED,
    **dict.fromkeys(("allocations", "blocks", "reserved_ranges", "reserved_bytes"), Reason.MEMORY_QUOTA_EXCEEDED),
}


class Tenant:
    def __init__(self, name: str, config: TenantConfig, *, is_anonymous: bool = False) -> None:
        """The server cannot tell an anonymous tenant's clients apart, so each session gets the quota to itself."""
        self.name = name
        self.config = config
        self.account = Account(config.weight, config.priority)
        self.usage = Usage(self)
        self.caches = Caches()
        self._is_anonymous = is_anonymous

    def usage_for_session(self) -> Usage:
        return Usage(self) if self._is_anonymous else self.usage

    def change_config(self, config: TenantConfig) -> None:
        """What is held beyond a lowered quota stays held."""
        self.config = config
        self.account.weight, self.account.priority = config.weight, config.priority
        self.usage.dequeue(0)


class Usage:
    def __init__(self, tenant: Tenant) -> None:
        self._tenant = tenant
        self._counts: Counter[str] = Counter()
        # By device. Freed memory counts until queued work lets go of it.
        self.memory: Counter[int] = Counter()
        self.queued = 0
        self.awaited_streams = 0
        self.waiting_mallocs = 0
        self._awaiting_room: dict[Callable[[], object], None] = {}

    @property
    def quota(self) -> Quota:
        return self._tenant.config.quota

    def take(self, call: str, kind: str, count: int = 1) -> None:
        """`kind` is a field of Quota."""
        limit = getattr(self.quota, kind)
        if self._counts[kind] + count > limit:
            amount = f"{limit} bytes of {kind}" if kind == "plan_memory" else f"{limit} {kind}"
            raise _REASONS.get(kind, Reason.QUOTA_EXCEEDED).error(
                f"{call}: your quota of {amount} is used up; give some back, or ask for more"
            )
        self._counts[kind] += count

    @contextmanager
    def taking(self, call: str, kind: str, count: int = 1) -> Iterator[None]:
        """Gives it back if the block fails."""
        self.take(call, kind, count)
        try:
            yield
        except BaseException:
            self.give_back(kind, count)
            raise

    def used(self, kind: str, device: int | None = None) -> int:
        """What counts against a field of Quota. Memory alone is by device."""
        if kind == "memory":
            assert device is not None
            return self.memory[device]
        return self.queued if kind == "queued_commands" else self._counts[kind]

    def give_back(self, kind: str, count: int = 1) -> None:
        self._counts[kind] -= count

    @property
    def is_queue_full(self) -> bool:
        return self.queued >= self._tenant.config.quota.queued_commands

    def dequeue(self, cost: int) -> None:
        self.queued -= cost
        if self._awaiting_room and not self.is_queue_full:
            self.wake_waiters()

    def wake_waiters(self) -> None:
        waiters, self._awaiting_room = self._awaiting_room, {}
        for waiter in waiters:
            waiter()

    def await_room(self, waiter: Callable[[], object]) -> None:
        """Calls `waiter` once, when there may be room again."""
        self._awaiting_room[waiter] = None

    def stop_awaiting_room(self, waiter: Callable[[], object]) -> None:
        self._awaiting_room.pop(waiter, None)

    async def room(self) -> None:
        has_room = asyncio.Event()
        self.await_room(has_room.set)
        try:
            await has_room.wait()
        finally:
            self.stop_awaiting_room(has_room.set)
