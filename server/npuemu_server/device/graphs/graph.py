"""What a capture leaves: work and waits, in the order that they came, each on a lane that stands for its stream."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import TypeAlias

from npuemu_common.errors import Reason
from npuemu_common.reports import at
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Allocation
from npuemu_server.device.memory.reservation import Reservation
from npuemu_server.device.queues.events import Record
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.device.tasks.binding import Use
from npuemu_server.device.tasks.launch import LaunchTask
from npuemu_server.device.tasks.work import MemoryTask, hold, let_go

_TURN_SECONDS, _SHARED_TURN_SECONDS = 0.002, 0.0002


@dataclass(slots=True, eq=False)
class Node:
    task: MemoryTask
    site: str
    # Machine code that does all of it. None until its first run, which loads that.
    calls: list[Callable[[], object]] | None = None
    is_tiny: bool = False


@dataclass(eq=False)
class Work:
    """Neighbouring nodes of one lane."""

    lane: int
    # Whether one task can stand for them all.
    can_be_fused: bool
    nodes: list[Node] = field(default_factory=list)
    # One for each allocation, and one that writes if any does; in a reserved range, one for each stretch.
    uses: dict[Hashable, Use] = field(default_factory=dict)

    def add(self, node: Node) -> None:
        self.nodes.append(node)
        for use in node.task.uses:
            operand, allocation, start = use
            key = (allocation, start, operand.extent) if isinstance(allocation, Reservation) else allocation
            if operand.writes or key not in self.uses:
                self.uses[key] = use

    def check_memory(self) -> None:
        if _first_lost(self.uses.values()):
            for node in self.nodes:
                check_memory(node)


@dataclass(eq=False)
class Signal:
    """An event's record."""

    lane: int
    is_awaited: bool = False


@dataclass(eq=False)
class Await:
    lane: int
    # Or a record from before the capture.
    awaited: Signal | Record


Entry: TypeAlias = Work | Signal | Await


@dataclass(eq=False)
class Graph:
    entries: Sequence[Entry]
    # Streams of its own, for all lanes but the first. That one's work goes to the stream that replays it.
    lanes: Sequence[Stream]
    # The allocations that it first uses as a launch's output, with how many of their bytes it reaches.
    temporaries: Mapping[Allocation, int]
    host_bytes: int
    site: str


def check_memory(node: Node) -> None:
    if use := _first_lost(node.task.uses):
        operand, allocation, start = use
        raise Reason.GRAPH_MEMORY_FREED.error(
            f"Replay: the graph's {node.task.name}{at(node.site)} has its {operand.name} at "
            f"{allocation.address + start - allocation.start:#x}, which has been "
            f"{'freed' if allocation.is_freed else 'unmapped'} since; keep a graph's memory while it is used"
        )


def _first_lost(uses: Iterable[Use]) -> Use | None:
    for use in uses:
        operand, allocation, start = use
        if allocation.is_freed or (
            type(allocation) is Reservation
            and allocation.first_gap(allocation.address + start - allocation.start, operand.extent)
        ):
            return use
    return None


class FusedTask(Task):
    """Runs a Work's nodes in turn. A brief one is just a call, and any other gets a task that no stream sees."""

    _done = 0
    _current: MemoryTask | None = None

    def __init__(self, work: Work, space: AddressSpace) -> None:
        self._work = work
        self._space = space
        self.surcharge = len(work.nodes) - 1

    def enqueued(self, stream: Stream) -> None:
        hold(self._work.uses.values(), self, stream)

    def advance(self, stream: Stream) -> bool:
        is_shared, nodes = stream.scheduler.is_shared, self._work.nodes
        pause_at = perf_counter() + (_SHARED_TURN_SECONDS if is_shared else _TURN_SECONDS)
        while self._done < len(nodes):
            if perf_counter() > pause_at:
                stream.scheduler.loop.call_soon(stream.wake)
                return False
            may_call = not (self._current or stream.fault or self._space.has_poison)
            if may_call and nodes[self._done].calls and self._call_directly(pause_at, is_shared=is_shared):
                continue
            if not self._advance_as_a_task(nodes[self._done], stream):
                return False
            self._done += 1
        return True

    def interrupt(self) -> None:
        if self._current:
            self._current.interrupt()

    def retire(self, stream: Stream) -> None:
        let_go(self._work.uses.values(), self, stream)
        super().retire(stream)

    def _call_directly(self, pause_at: float, *, is_shared: bool) -> bool:
        """Runs the brief nodes that come next. Returns whether there were any."""
        began, ran = perf_counter(), []
        for node in self._work.nodes[self._done :]:
            if not node.calls or (is_shared and not node.is_tiny):
                break
            for call in node.calls:
                call()
            ran.append(node.task)
            if perf_counter() > pause_at:
                break
        if ran:
            self._done += len(ran)
            self._space.meter.add_launches([task.name for task in ran], perf_counter() - began)
            self._space.meter.totals.bytes_moved["within"] += sum(task.bytes_moved for task in ran)
        return bool(ran)

    def _advance_as_a_task(self, node: Node, stream: Stream) -> bool:
        task = self._current = self._current or node.task.again()
        if not task.advance(stream):
            return False
        task.note_outcome(stream)
        self._current = None
        if node.calls is None and not stream.fault and isinstance(task, LaunchTask):
            node.calls = task.launch.direct_calls() if task.keeps_to(self._space) else []
            node.is_tiny = task.launch.prepared.is_tiny
        return True
