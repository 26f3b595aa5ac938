"""Streams: first-in, first-out queues of tasks."""

from __future__ import annotations

import logging
from collections import deque
from collections.abc import Callable
from math import inf
from time import perf_counter
from typing import TYPE_CHECKING

from npuemu_common.errors import Reason
from npuemu_server.device.fault import Fault, internal_fault
from npuemu_server.device.queues.scheduler import Scheduler
from npuemu_server.device.sharing.policy import SchedulingKey
from npuemu_server.device.sharing.tenant import Usage

if TYPE_CHECKING:
    from npuemu_server.device.queues.order import Timeline

_log = logging.getLogger(__name__)

MAX_STREAM_CAPACITY = 8192


class Task:
    """One entry of a stream."""

    # How much of the stream's capacity it takes. Towards the tenant's quota, every task counts at least 1.
    cost = 1
    # What else it counts towards that quota.
    surcharge = 0
    is_done = False
    # Once it is queued.
    stream: Stream
    _watchers: dict[Callable[[], object], None] | None = None

    def enqueued(self, stream: Stream) -> None:
        pass

    def advance(self, stream: Stream) -> bool:
        """Called at the head of the stream. Returns True when done; if not, it must see to `stream.wake`."""
        return True

    def interrupt(self) -> None:
        """Asks a task that waits on something outside its session's streams to stop waiting."""

    def retire(self, stream: Stream) -> None:
        self.is_done = True
        if watchers := self._watchers:
            self._watchers = None
            for watcher in watchers:
                watcher()

    def watch(self, watcher: Callable[[], object]) -> None:
        """Has `watcher` called when this task is done, before the next one starts."""
        if self._watchers is None:
            self._watchers = {}
        self._watchers[watcher] = None

    def unwatch(self, watcher: Callable[[], None]) -> None:
        if self._watchers:
            self._watchers.pop(watcher, None)


class Stream:
    # In the order that its session made them, from 0 for the default one.
    number = 0
    timeline: Timeline | None = None  # under the sanitizer

    def __init__(
        self,
        scheduler: Scheduler,
        scheduling_key: SchedulingKey,
        usage: Usage,
        capacity: int,
        on_drained: Callable[[], None],
    ) -> None:
        self.scheduler = scheduler
        self.scheduling_key = scheduling_key
        self._usage = usage
        self._capacity = capacity
        self._on_drained = on_drained
        # While this is set, kernels and copies are dropped.
        self.fault: Fault | None = None
        self._tasks: deque[Task] = deque()
        self._depth = 0
        self._is_parked = False
        self.is_aborted = False

    def __str__(self) -> str:
        return f"stream {self.number}" if self.number else "the default stream"

    @property
    def last_task(self) -> Task | None:
        return self._tasks[-1] if self._tasks else None

    @property
    def parked_task(self) -> Task | None:
        return self._tasks[0] if self._is_parked else None

    @property
    def length(self) -> int:
        return len(self._tasks)

    @property
    def load(self) -> int:
        return max(self._depth, len(self._tasks))

    @property
    def is_ready(self) -> bool:
        """Whether new work would run at once."""
        return not (self._tasks or self.fault)

    def check_room(self, task: Task) -> None:
        if self._depth + task.cost > self._capacity:
            raise Reason.STREAM_FULL.error(
                f"the stream is at its capacity of {self._capacity}; synchronise it, then try again"
            )

    def submit(self, task: Task, *, at_once: bool = False) -> None:
        """If it is the only task, `at_once` starts it in the caller's turn."""
        if self._depth + task.cost > self._capacity:  # spares the usual case a call
            self.check_room(task)
        self._append(task)
        if len(self._tasks) == 1 and (not at_once or self.run(0)):
            self.scheduler.wake(self)

    def run_now(self, *tasks: Task) -> None:
        """Starts a new stream's only tasks without waiting for a turn, so that brief ones are done at once."""
        for task in tasks:
            self._append(task)
        self.run(inf)

    def fail_in_order(self, fault: Fault) -> None:
        """Faults the stream after the work that it now holds, even if it is full."""
        if not isinstance(self.last_task, _Fail):
            self.submit(_Fail(fault))

    def take_fault(self) -> Fault | None:
        fault = self.fault
        if not self.is_aborted:
            self.fault = None
        return fault

    def acknowledge(self, fault: Fault) -> None:
        """The program has heard of this fault some other way, so work that it queues from now on runs."""
        if self.fault is not fault:
            return
        if not self._tasks:
            self.take_fault()
        elif not isinstance(self.last_task, _Recover):
            self.submit(_Recover(fault))

    def abort(self, fault: Fault) -> None:
        """Drops everything, for good."""
        self.fault, self.is_aborted = fault, True
        if self._tasks:
            self._tasks[0].interrupt()

    def wake(self) -> None:
        if self._is_parked:
            self._is_parked = False
            self.scheduler.wake(self)

    def run(self, deadline: float) -> bool:
        tasks = self._tasks
        while True:
            task = tasks[0]
            try:
                if not task.advance(self):
                    self._is_parked = True
                    return False
            except Exception:
                _log.exception("a queued task failed")
                self.fault = self.fault or internal_fault()
            tasks.popleft()
            self._depth -= task.cost
            self._usage.dequeue((task.cost or 1) + task.surcharge)
            # Read first: a watcher that submits to an empty stream also asks for its next turn.
            is_drained = not tasks
            task.retire(self)
            if is_drained:
                self._on_drained()
                return False
            if perf_counter() > deadline:
                return True

    def _append(self, task: Task) -> None:
        self._tasks.append(task)
        self._depth += task.cost
        self._usage.queued += (task.cost or 1) + task.surcharge
        task.stream = self
        task.enqueued(self)


class _Fail(Task):
    cost = 0

    def __init__(self, fault: Fault) -> None:
        self._fault = fault

    def advance(self, stream: Stream) -> bool:
        stream.fault = stream.fault or self._fault
        return True


class _Recover(Task):
    cost = 0

    def __init__(self, fault: Fault) -> None:
        self._fault = fault

    def advance(self, stream: Stream) -> bool:
        if stream.fault is self._fault:
            stream.take_fault()
        return True
