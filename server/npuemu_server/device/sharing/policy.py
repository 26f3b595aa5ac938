"""Who runs next. The policy sees only accounts, priorities and the time that it is told was used."""

from __future__ import annotations

import heapq
import itertools
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar
from weakref import WeakKeyDictionary

from npuemu_server.device.sharing.meter import Meter
from npuemu_server.settings import PolicyName

Item = TypeVar("Item")

# An account that pauses between two pieces of work keeps this much of the turn that it was owed, in seconds.
_IDLE_CREDIT = 0.01


@dataclass(eq=False)
class Account:
    weight: float = 1
    # Under the priority policy, the lowest goes first.
    priority: int = 0


class SchedulingKey(NamedTuple):
    """Where a piece of work stands in the queue."""

    account: Account
    session: int
    # The lowest goes first, within its session.
    priority: int = 0
    meter: Meter | None = None


class Policy(Protocol[Item]):
    def __bool__(self) -> bool: ...

    def push(self, scheduling_key: SchedulingKey, item: Item) -> None: ...

    def resume(self, scheduling_key: SchedulingKey, item: Item) -> None:
        """Queues work that has had a turn and is not done."""

    def pop(self) -> Item: ...

    def charge(self, account: Account, seconds: float) -> None: ...


class _Line(Generic[Item]):
    """One account's work: its sessions take turns, and each offers its most urgent."""

    def __init__(self) -> None:
        self.used = 0.0  # seconds, over the account's weight
        self.sessions: dict[int, dict[int, deque[Item]]] = {}

    def push(self, scheduling_key: SchedulingKey, item: Item) -> None:
        self.sessions.setdefault(scheduling_key.session, {}).setdefault(scheduling_key.priority, deque()).append(item)

    def pop(self) -> Item:
        session = next(iter(self.sessions))
        levels = self.sessions.pop(session)
        priority = min(levels)
        item = levels[priority].popleft()
        if not levels[priority]:
            del levels[priority]
        if levels:
            self.sessions[session] = levels
        return item


class FairQueue(Generic[Item]):
    """Start-time fair queueing: the account that has used least for its weight goes next."""

    def __init__(self) -> None:
        self._lines: WeakKeyDictionary[Account, _Line[Item]] = WeakKeyDictionary()
        self._waiting: list[tuple[float, int, _Line[Item]]] = []
        self._arrivals = itertools.count()
        self._virtual_time = 0.0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def push(self, scheduling_key: SchedulingKey, item: Item) -> None:
        line = self._lines.get(scheduling_key.account)
        if line is None:
            line = self._lines[scheduling_key.account] = _Line()
        if not line.sessions:
            line.used = max(line.used, self._virtual_time - _IDLE_CREDIT / scheduling_key.account.weight)
            heapq.heappush(self._waiting, (line.used, next(self._arrivals), line))
        line.push(scheduling_key, item)

    resume = push

    def pop(self) -> Item:
        while True:
            used, _, line = heapq.heappop(self._waiting)
            if used == line.used:
                break
            # It was charged while it waited.
            heapq.heappush(self._waiting, (line.used, next(self._arrivals), line))
        self._virtual_time = max(self._virtual_time, used)
        item = line.pop()
        if line.sessions:
            heapq.heappush(self._waiting, (used, next(self._arrivals), line))
        return item

    def charge(self, account: Account, seconds: float) -> None:
        self._lines[account].used += seconds / account.weight


class FifoQueue(Generic[Item]):
    """Work runs to its end, in the order that it became ready."""

    def __init__(self) -> None:
        self._items: deque[Item] = deque()

    def __bool__(self) -> bool:
        return bool(self._items)

    def push(self, scheduling_key: SchedulingKey, item: Item) -> None:
        self._items.append(item)

    def resume(self, scheduling_key: SchedulingKey, item: Item) -> None:
        self._items.appendleft(item)

    def pop(self) -> Item:
        return self._items.popleft()

    def charge(self, account: Account, seconds: float) -> None:
        pass


class PriorityQueue(Generic[Item]):
    """The most urgent accounts that have work take every turn, and share those fairly."""

    def __init__(self) -> None:
        self._levels: defaultdict[int, FairQueue[Item]] = defaultdict(FairQueue)
        self._occupied: set[int] = set()
        # An account's priority can change between its turn and the charge for it.
        self._last_level: WeakKeyDictionary[Account, FairQueue[Item]] = WeakKeyDictionary()

    def __bool__(self) -> bool:
        return bool(self._occupied)

    def push(self, scheduling_key: SchedulingKey, item: Item) -> None:
        level = self._last_level[scheduling_key.account] = self._levels[scheduling_key.account.priority]
        level.push(scheduling_key, item)
        self._occupied.add(scheduling_key.account.priority)

    resume = push

    def pop(self) -> Item:
        priority = min(self._occupied)
        item = self._levels[priority].pop()
        if not self._levels[priority]:
            self._occupied.remove(priority)
        return item

    def charge(self, account: Account, seconds: float) -> None:
        self._last_level[account].charge(account, seconds)


POLICIES: dict[PolicyName, Callable[[], Policy[Any]]] = {
    "fifo": FifoQueue,
    "fair": FairQueue,
    "priority": PriorityQueue,
}
