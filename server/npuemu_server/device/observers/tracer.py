"""Records what a session and its fellow ranks do, and writes that in the Trace Event Format, which Perfetto opens."""

from __future__ import annotations

import itertools
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from time import perf_counter
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

from npuemu_common.types import Number
from npuemu_server.device.collectives.communicator import CollectiveTask
from npuemu_server.device.queues.events import Record, Wait
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.device.tasks.launch import LaunchTask
from npuemu_server.device.tasks.work import MemoryTask
from npuemu_server.ops.framework.descriptions import describe
from npuemu_server.ops.framework.plan import Plan

TRACE_FORMAT = 1
# Each stream's track is its number plus this, and the host's come before them.
FIRST_STREAM_TRACK = 64
_HOST_TRACK = 1
# The traced session's. Each other rank's is a later one.
OWN_PROCESS = 1

Json: TypeAlias = dict[str, Any]


@dataclass(slots=True, eq=False)
class _Span:
    process: int
    category: str
    name: str
    track: int
    details: Json
    plan: Plan | None = None
    values: Sequence[Number] = ()
    record: _Span | None = None
    overhead: float = 0
    queued: float = field(default_factory=perf_counter)
    began: float | None = None
    ended: float | None = None


class Tracer:
    def __init__(self, capacity: int, round_trip_seconds: float) -> None:
        self.capacity = capacity
        self._round_trip_seconds = round_trip_seconds
        # What the traced host has waited for npuemu itself, since its last span.
        self._overhead = 0.0
        self._start = perf_counter()
        # By process: its name, and the bytes that it held at first.
        self.names: dict[int, str] = {}
        self._memory: dict[int, int] = {}
        self._spans: deque[_Span] = deque(maxlen=capacity)
        self._count = 0
        self._records: WeakKeyDictionary[Task, _Span] = WeakKeyDictionary()

    def add_process(self, memory: int) -> int:
        process = OWN_PROCESS + len(self._memory)
        self._memory[process] = memory
        return process

    def queued(
        self, process: int, stream: Stream, task: Task, *, is_blocking: bool = False, waits: bool = False
    ) -> None:
        track = _HOST_TRACK if is_blocking else FIRST_STREAM_TRACK + stream.number
        if isinstance(task, LaunchTask):
            prepared, _, values = task.launch
            span = _Span(process, "launch", task.name, track, {"bytes": task.bytes_moved}, prepared.plan, values)
        elif isinstance(task, CollectiveTask):
            calls = [f"{placed.call}, {meeting}" for placed, meeting in zip(task.calls, task.meetings, strict=False)]
            span = _Span(process, "collective", task.name, track, {"bytes": task.bytes_moved, "calls": calls[:8]})
        elif isinstance(task, MemoryTask):
            span = _Span(process, "copy", task.name, track, {"bytes": task.bytes_moved})
            span.details |= {"after_writes": True} if waits else {}
        elif isinstance(task, Record):
            span = self._records[task] = _Span(process, "record", "RecordEvent", track, {"record": self._count})
        else:
            record = self._records.get(task.awaited) if isinstance(task, Wait) else None
            span = _Span(process, "wait", "WaitEvent", track, dict(record.details if record else {}), record=record)
        self._add(span)
        task.watch(partial(self._ended, span, stream, task))

    def memory_changed(self, process: int, name: str, address: int, size: int, held: int, asked_at: float) -> None:
        span = _Span(process, "memory", name, _HOST_TRACK, {"address": hex(address), "bytes": size, "held": held})
        span.began, span.ended, span.queued = asked_at, span.queued, asked_at
        self._add(span)

    def host_waits(self, process: int, target: Stream | Record | None) -> _Span:
        """Give the result to `host_resumes`. With no target, it waits for every stream."""
        details: Json = {"stream": target.number} if isinstance(target, Stream) else {}
        if isinstance(target, Record):
            details = dict(self._records[target].details) if target in self._records else {"record": None}
        self._add(span := _Span(process, "sync", "Synchronize", _HOST_TRACK, details))
        return span

    def host_resumes(self, span: _Span, *_: object) -> None:
        span.began, span.ended = span.queued, perf_counter()

    def note_answer(self, process: int, planning_seconds: float) -> None:
        """One that the host has been waiting for. Its round trip delays the host's next command."""
        if process == OWN_PROCESS:
            self._overhead += self._round_trip_seconds + planning_seconds

    def summary(self) -> Json:
        measured = {"round_trip": round(self._round_trip_seconds * 1e6, 3)} if self._round_trip_seconds else {}
        return {"format": TRACE_FORMAT, "dropped": self._count - len(self._spans), **measured}

    def events(self) -> Iterator[Json]:
        """In the order that their commands came. Work that has not ended is left out."""
        tracks: dict[int, dict[int, float]] = {process: {} for process in self._memory}
        flows = itertools.count(1)
        for process, memory in self._memory.items():
            yield {
                "ph": "M",
                "name": "process_name",
                "pid": process,
                "args": {"name": self.names.get(process, "npuemu")},
            }
            if self._count == len(self._spans):
                yield self._counter(process, self._start, memory)
        for span in self._spans:
            if span.ended is None:
                continue
            free_from = tracks[span.process]
            if span.track == _HOST_TRACK:
                # What the host's threads do at once needs a track each.
                lanes = range(_HOST_TRACK, FIRST_STREAM_TRACK)
                span.track = next((n for n in lanes if free_from.get(n, 0) <= (span.began or span.queued)), _HOST_TRACK)
            if span.track not in free_from:
                yield {
                    "ph": "M",
                    "name": "thread_name",
                    "pid": span.process,
                    "tid": span.track,
                    "args": {"name": _label(span)},
                }
            # A wait starts when its stream comes to it.
            began = max(span.began or span.queued, free_from.get(span.track, 0))
            ended = max(span.ended, began + 2e-9)
            span.began, free_from[span.track] = began, ended + 2e-9
            details = span.details | {"queued_at": self._microseconds(span.queued)}
            if span.overhead:
                details["round_trips"] = round(span.overhead * 1e6, 3)
            if span.plan:
                details["call"] = describe(span.plan, span.values)
            place = self._place(span)
            duration = round(self._microseconds(ended) - place["ts"], 3)
            yield {"ph": "X", "cat": span.category, "name": span.name, **place, "dur": duration, "args": details}
            if span.category == "memory":
                yield self._counter(span.process, span.ended, span.details["held"])
            if span.record and span.record.track in free_from and span.record.began:
                arrow = {"cat": "event", "name": "event", "id": next(flows)}
                yield {"ph": "s", **arrow, **self._place(span.record)}
                yield {"ph": "f", "bp": "e", **arrow, **place, "ts": self._microseconds(ended - 1e-9)}

    def _add(self, span: _Span) -> None:
        if self._overhead and span.process == OWN_PROCESS:
            span.overhead, self._overhead = self._overhead, 0
        self._spans.append(span)
        self._count += 1

    def _ended(self, span: _Span, stream: Stream, task: Task) -> None:
        span.ended = perf_counter()
        if isinstance(task, MemoryTask):
            span.began = task.began_at
            if stream.fault:
                span.details["fault"] = stream.fault.reason.name
        elif isinstance(task, Record):
            span.began = task.time

    def _place(self, span: _Span) -> Json:
        return {"pid": span.process, "tid": span.track, "ts": self._microseconds(span.began or span.queued)}

    def _counter(self, process: int, time: float, held: int) -> Json:
        return {"ph": "C", "name": "memory", "pid": process, "ts": self._microseconds(time), "args": {"bytes": held}}

    def _microseconds(self, time: float) -> float:
        return round((time - self._start) * 1e6, 3)


def _label(span: _Span) -> str:
    number = span.track - FIRST_STREAM_TRACK
    return "host" if number < 0 else f"stream {number}" if number else "default stream"
