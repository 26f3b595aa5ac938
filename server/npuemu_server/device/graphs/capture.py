"""A session's captures, which keep what their streams are given instead of queueing it."""

from __future__ import annotations

from typing import NamedTuple, NoReturn

from npuemu_common.errors import AclError, Reason
from npuemu_common.reports import at
from npuemu_server.device.collectives.communicator import CollectiveTask
from npuemu_server.device.fault import Fault
from npuemu_server.device.graphs.graph import Await, Entry, Node, Signal, Work
from npuemu_server.device.memory.arena import Allocation
from npuemu_server.device.queues.events import Event, Record
from npuemu_server.device.queues.order import Point, Timeline
from npuemu_server.device.queues.stream import Stream
from npuemu_server.device.sharing.tenant import Usage
from npuemu_server.device.tasks.launch import LaunchTask, PreparedPlan
from npuemu_server.device.tasks.work import MemoryTask

_NODES_IN_A_WORK = 256
# About what the server keeps for each.
_ENTRY_BYTES, _USE_BYTES, _BYTES_PER_COST = 1024, 256, 4096


class _Lane(NamedTuple):
    number: int
    clock: Timeline


class Capture:
    def __init__(self, origin: Stream, usage: Usage, site: str, *, is_relaxed: bool) -> None:
        self.origin = origin
        self.site = site
        self.is_relaxed = is_relaxed
        self.lanes = {origin: _Lane(0, Timeline(str(origin)))}
        self.entries: list[Entry] = []
        self.signals: dict[Event, tuple[Signal, Point]] = {}
        # The first call that it could not take.
        self.failure: Fault | None = None
        # What it has taken of the plan_memory quota.
        self.host_bytes = 0
        self.temporaries: dict[Allocation, int] = {}
        # For each allocation, whether its first use is as a launch's output.
        self._starts_as_output: dict[Allocation, bool] = {}
        self._usage = usage
        self._plans: set[PreparedPlan] = set()

    def refuse(self, problem: str) -> NoReturn:
        """The call fails, and so will the end of the capture."""
        self._spoil(Reason.NOT_CAPTURABLE.error(f"{problem}; {self.origin} is being captured{self._since}"))

    def add(self, stream: Stream, task: MemoryTask, site: str) -> None:
        if not task.is_capturable:
            self.refuse(f"{task.name}: a copy that the host waits for cannot be part of a graph")
        if isinstance(task, LaunchTask) and task.launch.prepared.reports_shapes:
            self.refuse(f"{task.name}: a result whose shape the data decides cannot be part of a graph")
        size = _USE_BYTES * len(task.uses) + _BYTES_PER_COST * (task.cost - 1)
        if isinstance(task, LaunchTask) and task.launch.prepared not in self._plans:
            self._plans.add(task.launch.prepared)
            size += task.launch.prepared.host_bytes
        self._take(task.name, size)
        self.failure = self.failure or task.fault
        self._note_temporaries(task)
        number, clock = self.lanes[stream]
        clock.tick += 1
        can_be_fused, last = not isinstance(task, CollectiveTask), self.entries[-1] if self.entries else None
        continues = isinstance(last, Work) and last.lane == number and last.can_be_fused and can_be_fused
        if not (isinstance(last, Work) and continues and len(last.nodes) < _NODES_IN_A_WORK):
            self.entries.append(last := Work(number, can_be_fused))
        last.add(Node(task, site))

    def record(self, stream: Stream, event: Event) -> None:
        self._take("RecordEvent", 0)
        number, clock = self.lanes[stream]
        self.entries.append(signal := Signal(number))
        self.signals[event] = signal, clock.now()

    def wait_within(self, stream: Stream, event: Event) -> None:
        self._take("WaitEvent", 0)
        if stream not in self.lanes:
            self.lanes[stream] = _Lane(len(self.lanes), Timeline(str(stream)))
            self.lanes[stream].clock.tick = 1  # so that it must be waited for, even with no work
        signal, point = self.signals[event]
        signal.is_awaited = True
        self.lanes[stream].clock.wait_for(point)
        self.entries.append(Await(self.lanes[stream].number, signal))

    def wait_outside(self, stream: Stream, record: Record) -> None:
        self._take("WaitEvent", 0)
        self.entries.append(Await(self.lanes[stream].number, record))

    def check_whole(self) -> None:
        if self.failure:
            raise self.failure.reason.error(f"EndCapture: an earlier call spoiled the capture: {self.failure.message}")
        awaited = self.lanes[self.origin].clock.waited_for
        for stream, (number, clock) in self.lanes.items():
            if number and awaited.get(clock, 0) < clock.tick:
                raise Reason.STREAM_NOT_JOINED.error(
                    f"EndCapture: {stream} was brought into the capture{self._since}, and is not joined back; "
                    f"record an event on it after its last work, and make {self.origin} wait for that"
                )

    @property
    def _since(self) -> str:
        return f" (begun{at(self.site)})" if self.site else ""

    def _note_temporaries(self, task: MemoryTask) -> None:
        is_launch = isinstance(task, LaunchTask)
        for operand, allocation, start in task.uses:
            if self._starts_as_output.setdefault(allocation, is_launch and not operand.reads):
                end = start - allocation.start + operand.extent
                self.temporaries[allocation] = max(end, self.temporaries.get(allocation, 0))

    def _take(self, call: str, size: int) -> None:
        try:
            self._usage.take(call, "plan_memory", _ENTRY_BYTES + size)
        except AclError as error:
            self._spoil(error)
        self.host_bytes += _ENTRY_BYTES + size

    def _spoil(self, error: AclError) -> NoReturn:
        self.failure = self.failure or Fault.of(error)
        raise error


class Captures:
    def __init__(self, usage: Usage) -> None:
        self._usage = usage
        self.by_stream: dict[Stream, Capture] = {}
        self._by_event: dict[Event, Capture] = {}

    def begin(self, stream: Stream, site: str, *, is_relaxed: bool) -> None:
        if stream in self.by_stream:
            raise Reason.NOT_CAPTURABLE.error(
                f"BeginCapture: {stream} is being captured already; allowed: one at a time"
            )
        self.by_stream[stream] = Capture(stream, self._usage, site, is_relaxed=is_relaxed)

    def end(self, stream: Stream) -> Capture:
        capture = self.by_stream.get(stream)
        if not capture or capture.origin is not stream:
            problem = f"only joined the capture of {capture.origin}" if capture else "is not being captured"
            raise Reason.NOT_CAPTURING.error(f"EndCapture: {stream} {problem}; allowed: the one that BeginCapture had")
        for lane in capture.lanes:
            del self.by_stream[lane]
        for event in capture.signals:
            del self._by_event[event]
        self._usage.give_back("plan_memory", capture.host_bytes)
        return capture

    def abandon_all(self) -> None:
        for origin in {capture.origin for capture in self.by_stream.values()}:
            self.end(origin)

    def note_destroyed(self, stream: Stream) -> None:
        if (capture := self.by_stream.get(stream)) and capture.origin is stream:
            self.end(stream)

    def record(self, stream: Stream, event: Event) -> bool:
        """Returns whether a capture took it, as does `wait`."""
        if earlier := self._by_event.pop(event, None):
            del earlier.signals[event]
        if capture := self.by_stream.get(stream):
            capture.record(stream, event)
            self._by_event[event] = capture
            event.latest, event.was_captured = None, True
        return capture is not None

    def wait(self, stream: Stream, event: Event) -> bool:
        capture, own = self._by_event.get(event), self.by_stream.get(stream)
        if capture and own and capture is not own:
            own.refuse("WaitEvent: the event belongs to another capture")
        if capture:
            capture.wait_within(stream, event)
            self.by_stream[stream] = capture
        elif own and event.latest:
            own.wait_outside(stream, event.latest)
        return bool(capture or own)

    def check_stream(self, call: str, stream: Stream) -> None:
        if capture := self.by_stream.get(stream):
            capture.refuse(f"{call}: the host cannot wait for {stream} during a capture, as its work is not run")

    def check_event(self, call: str, event: Event) -> None:
        if capture := self._by_event.get(event):
            capture.refuse(f"{call}: the host cannot wait for an event that was recorded during the capture")

    def check_device(self, call: str) -> None:
        for capture in self.by_stream.values():
            capture.refuse(f"{call}: the host cannot wait for the whole device during a capture")

    def check_blocking(self, call: str) -> None:
        for capture in self.by_stream.values():
            if not capture.is_relaxed:
                capture.refuse(f"{call}: a blocking copy or memset is not allowed during a capture")
