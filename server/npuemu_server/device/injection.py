"""Faults that a session asks for, to test how its program copes."""

from __future__ import annotations

import asyncio
import random
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from npuemu_common.errors import Reason
from npuemu_server.device.collectives.communicator import CollectiveTask
from npuemu_server.device.fault import Fault
from npuemu_server.device.queues.events import Wait
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.device.tasks.work import MemoryTask

# Shuffled work is held until the host waits for it, or for this long after the last of it came.
_HOLD_SECONDS = 1


@dataclass(frozen=True, kw_only=True)
class FaultPlan:
    """Counts start at 1, and 0 is never."""

    seed: int
    fail_allocation: int
    # For an operator's name, the launch of it that faults.
    fault_operators: Mapping[str, int]
    lose_device: int
    # For a stream's number, the seconds before each of its kernels and copies.
    slow_streams: Mapping[int, float]
    shuffle: bool


class _Gate(Task):
    """Parks its stream until it is opened."""

    cost = 0
    _stream: Stream | None = None
    _is_open = False

    def open(self) -> None:
        self._is_open = True
        if self._stream and not self.is_done:
            self._stream.wake()

    def advance(self, stream: Stream) -> bool:
        self._stream = stream
        return self._is_open or stream.is_aborted

    def interrupt(self) -> None:
        self.open()


class _Delay(_Gate):
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._timer: asyncio.TimerHandle | None = None

    def advance(self, stream: Stream) -> bool:
        self._timer = self._timer or stream.scheduler.loop.call_later(self._seconds, self.open)
        return super().advance(stream)

    def retire(self, stream: Stream) -> None:
        if self._timer:
            self._timer.cancel()
        super().retire(stream)


class Injector:
    def __init__(self, plan: FaultPlan) -> None:
        self._plan = plan
        self._random = random.Random(plan.seed)
        self._allocations = 0
        self._launches = 0
        self._launches_left = dict(plan.fault_operators)
        self._held: dict[Stream, deque[tuple[_Gate, Task]]] = {}
        self._collectives: set[Task] = set()
        self._last_released: Task | None = None
        self._timer: asyncio.TimerHandle | None = None

    def count_allocation(self, size: int) -> None:
        self._allocations += 1
        if self._allocations == self._plan.fail_allocation:
            raise Reason.OUT_OF_MEMORY.error(
                f"Malloc: {size} bytes are refused on demand, as this is allocation {self._allocations}"
            )

    def loses_device(self) -> bool:
        """Counts a launch."""
        self._launches += 1
        return self._launches == self._plan.lose_device

    def fault_for(self, operator: str) -> Fault | None:
        if operator in self._launches_left:
            self._launches_left[operator] -= 1
            if not self._launches_left[operator]:
                number = self._plan.fault_operators[operator]
                return Fault(Reason.FAULT_INJECTED, f"{operator}: its launch {number} faults on demand")
        return None

    def precede(self, stream: Stream, task: Task) -> None:
        """Queues what must come before the task, which the caller then queues itself."""
        stream.check_room(task)
        if self._plan.shuffle:
            stream.submit(gate := _Gate())
            self._held.setdefault(stream, deque()).append((gate, task))
            if self._timer:
                self._timer.cancel()
            self._timer = stream.scheduler.loop.call_later(_HOLD_SECONDS, self.release)
        if isinstance(task, MemoryTask) and (seconds := self._plan.slow_streams.get(stream.number)):
            stream.submit(_Delay(seconds))

    def release(self) -> None:
        """Runs the held work one piece at a time, in a random one of the orders that streams and events allow."""
        unplaced = {task for queue in self._held.values() for _, task in queue}
        ready, self._held = list(self._held.values()), {}
        blocked: dict[Task, list[deque[tuple[_Gate, Task]]]] = {}
        is_in_step = not self._collectives
        while ready:
            queue = ready.pop(self._random.randrange(len(ready)))
            gate, task = queue[0]
            if isinstance(task, Wait) and task.awaited in unplaced:
                blocked.setdefault(task.awaited, []).append(queue)
                continue
            queue.popleft()
            unplaced.remove(task)
            ready += [queue] * bool(queue) + blocked.pop(task, [])
            if self._last_released and not self._last_released.is_done:
                self._last_released.watch(gate.open)
            else:
                gate.open()
            # A collective may need later work of another stream's, so what follows one is not run piece by piece.
            if isinstance(task, CollectiveTask):
                is_in_step = False
                self._collectives.add(task)
                task.watch(partial(self._collectives.discard, task))
            if is_in_step:
                self._last_released = task
