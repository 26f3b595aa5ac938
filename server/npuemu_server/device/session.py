"""A session: one client's memory, handles and streams on a device."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from time import perf_counter

from npuemu._errors import AclError, Reason
from npuemu._signature import check_launch, check_operator
from npuemu_server.backends import Backend
from npuemu_server.device.address_space import AddressSpace
from npuemu_server.device.arena import Allocation, Holder
from npuemu_server.device.events import Event, Record, Timeout, Wait, when_done
from npuemu_server.device.fault import Fault
from npuemu_server.device.handles import Handles
from npuemu_server.device.injection import Injector
from npuemu_server.device.launch import Executor, Program
from npuemu_server.device.lease import Lease
from npuemu_server.device.sanitizer import Sanitizer
from npuemu_server.device.sanitizer.findings import Finding
from npuemu_server.device.sanitizer.order import Point
from npuemu_server.device.scheduler import Scheduler
from npuemu_server.device.stream import MAX_STREAM_CAPACITY, Stream, Task
from npuemu_server.device.tenant import Tenant
from npuemu_server.device.tracer import Tracer
from npuemu_server.device.work import MemoryTask
from npuemu_server.limits import MAX_AWAITED_STREAMS, MAX_UNCOLLECTED_SHAPES
from npuemu_server.ops.planner import Plan

CLOSED_BY_CLIENT = "it was closed"

# An ordinary session's memory is all back by the time that its closing is answered.
_FIRST_FREEING_SECONDS = 0.005
# How long closing waits for work whose result decides a finding.
_LAST_FINDINGS_MS = 3000


class Session:
    def __init__(
        self,
        tenant: Tenant,
        holder: Holder,
        space: AddressSpace,
        backend: Backend,
        scheduler: Scheduler,
        sanitizer: Sanitizer | None,
        injector: Injector | None,
    ) -> None:
        self.sanitizer = sanitizer
        self._injector = injector
        self._tracer: Tracer | None = None
        self.tenant = tenant
        self.seat, self.ledger = holder
        self.space = space
        self.backend = backend
        self.scheduler = scheduler
        self.stream_capacity = min(self.ledger.quota.queued_commands, MAX_STREAM_CAPACITY)
        self.programs: Handles[Program] = Handles("plan", self.ledger)
        self.executors: Handles[Executor] = Handles("executor", self.ledger, Reason.EXECUTOR_INVALID)
        self.events: Handles[Event] = Handles("event", self.ledger)
        self.lease = Lease(tenant, self._is_busy, self.close)
        # Why the session ended, once it has.
        self.ended: Fault | None = None
        self.on_close: dict[Callable[[], object], None] = {}
        self._named_streams: Handles[Stream] = Handles("stream", self.ledger)
        self._stream_numbers = itertools.count()
        self._default_stream = self._numbered(self._new_stream())
        # With destroyed ones that still have work. A dict, to report faults in a fixed order.
        self._streams = {self._default_stream: None}
        self._blocking_streams: set[Stream] = set()
        # A fault that no live stream holds.
        self._stray_fault: Fault | None = None
        self._lengths: dict[tuple[int, str], int] = {}

    def close(self, why: str) -> None:
        if self.ended:
            return
        self.ended = Fault(Reason.SESSION_LOST, f"session lost: {why}")
        for stream in (*self._streams, *self._blocking_streams):
            stream.abort(self.ended)
        self.lease.stop()
        if self._tracer:
            self.forget_trace(self.stop_trace())
        for handles in (self.programs, self.executors, self.events, self._named_streams):
            handles.clear()
        self.space.withdraw_requests(self.ended.error())
        if self.space.run(perf_counter() + _FIRST_FREEING_SECONDS):
            self.scheduler.wake(self.space)
        while self.on_close:
            self.on_close.popitem()[0]()

    @property
    def site(self) -> str:
        return self.sanitizer.site if self.sanitizer else ""

    @property
    def queued_commands(self) -> int:
        return sum(stream.length for stream in self._streams)

    def start_trace(self, capacity: int) -> None:
        if self._tracer:
            raise Reason.REQUEST_INVALID.error(
                "StartTrace: the session is being traced already; allowed: one at a time"
            )
        if capacity > (quota := self.ledger.quota.trace_events):
            raise Reason.QUOTA_EXCEEDED.error(
                f"StartTrace: capacity is {capacity}; allowed: your quota of {quota} trace_events"
            )
        self.ledger.take("StartTrace", "trace_events", capacity)
        self._tracer = Tracer(capacity, self.space.held)
        self.space.on_change = self._tracer.memory_changed

    def stop_trace(self) -> Tracer:
        """It counts against the quota until `forget_trace`."""
        if not (tracer := self._tracer):
            raise Reason.REQUEST_INVALID.error("StopTrace: the session is not being traced; allowed: after StartTrace")
        self._tracer = self.space.on_change = None
        return tracer

    def forget_trace(self, tracer: Tracer) -> None:
        self.ledger.give_back("trace_events", tracer.capacity)

    def when_idle(self) -> asyncio.Future[None]:
        return self._wait([stream.last_task for stream in self._streams], lambda: None, None, None)

    async def last_findings(self) -> list[Finding]:
        if not self.sanitizer:
            return []
        findings = self.sanitizer.findings
        findings.listener = None
        with contextlib.suppress(AclError):
            await self._wait(findings.undecided, lambda: None, None, _LAST_FINDINGS_MS)
        held = [("stream", stream.timeline.site) for stream in self._named_streams if stream.timeline]
        held += [("event", event.site) for event in self.events]
        held += [("executor", executor.site) for executor in self.executors]
        return findings.take_all() + self.sanitizer.leaks(held)

    def malloc(self, size: int) -> asyncio.Future[int]:
        if self._injector:
            self._injector.count_allocation(size)
        request = self.space.malloc(size, partial(self.sanitizer.allocated, self.site) if self.sanitizer else None)
        if self._injector and self.space.arena.is_awaiting_frees(request):
            self.expect_wait()
        return request

    def free(self, address: int, *, is_explicit: bool) -> None:
        if self.sanitizer:
            self.sanitizer.freeing(address, is_explicit=is_explicit)
        self.space.free(address)

    def prepare(self, plan: Plan) -> Program:
        return Program(plan, self.backend, is_sanitized=self.sanitizer is not None)

    def stream(self, call: str, handle: int) -> Stream:
        return self._named_streams.get(call, handle) if handle else self._default_stream

    def create_stream(self, priority: int) -> int:
        stream = self._new_stream(priority)
        handle = self._named_streams.add("CreateStream", stream)
        self._streams[self._numbered(stream)] = None
        return handle

    def destroy_stream(self, handle: int) -> None:
        if not handle:
            raise Reason.HANDLE_INVALID.error("DestroyStream: stream is the default one; allowed: any other")
        stream = self._named_streams.remove("DestroyStream", handle)
        self.ledger.give_back("streams", -1)  # it counts until its work is done
        if stream.timeline:
            stream.timeline.waited_for = {}  # or each would keep alive all that went before it
        self._forget_when_drained(stream)

    def launch(
        self, program: Program, addresses: Sequence[int], workspace: int, size: int, stream: int, tag: int
    ) -> None:
        if program.workspace_size and not program.workspace_is_token:
            check_launch(program.name, program.workspace_size, workspace, size)
        elif self.sanitizer and (given := size if workspace else 0) < program.workspace_size:
            self.sanitizer.missing_workspace(program.name, program.workspace_size, given)
            workspace = 0
        target = self.stream(program.name, stream)
        task = program.bind(self.space, addresses, workspace)
        if tag and program.reports_lengths:
            if len(self._lengths) >= MAX_UNCOLLECTED_SHAPES:
                raise Reason.TOO_MANY_OUTSTANDING.error(
                    f"{program.name}: {len(self._lengths)} shapes await a sync; synchronise, then try again"
                )
            task.on_length = partial(self._note_length, tag)
        if self._injector:
            if self._injector.loses_device():
                self.close("the device was lost on demand")
                assert self.ended
                raise self.ended.error()
            task.fault = self._injector.fault_for(program.name) or task.fault
        self._submit(target, task)

    def execute(self, operator: str, handle: int, workspace: int, size: int, stream: int) -> None:
        """A refused launch leaves the executor as it was."""
        if not handle:
            raise Reason.ARGUMENT_MISSING.error(f"{operator}: executor is missing, and is required")
        executor = self.executors.get(operator, handle)
        check_operator(operator, executor.program.name)
        self.launch(executor.program, executor.addresses, workspace, size, stream, handle)
        if not executor.is_repeatable:
            self.executors.remove(operator, handle)

    def take_lengths(self) -> dict[tuple[int, str], int]:
        """Lengths that the data has decided since the last call, by launch tag and argument."""
        lengths, self._lengths = self._lengths, {}
        return lengths

    def enqueue(self, call: str, task: Task, stream: int) -> Stream:
        target = self.stream(call, stream)
        self._submit(target, task)
        return target

    def run_blocking(self, task: MemoryTask, after_writes_to: Allocation | None = None) -> asyncio.Future[None]:
        """Runs a task on a stream of its own."""
        if self.sanitizer:
            self.sanitizer.blocking(task, after_writes_to)
        if after_writes_to:
            self.expect_wait()
        if task.fault:
            raise task.fault.error()
        stream = self._new_stream()
        self._blocking_streams.add(stream)
        task.watch(lambda: self._blocking_streams.discard(stream))
        done = when_done([task], lambda: self._acknowledge(stream.fault))
        if self._tracer:
            self._tracer.queued(stream, task, is_blocking=True, waits=after_writes_to is not None)
        stream.run_now(*map(Wait, after_writes_to.writers.values() if after_writes_to else ()), task)
        return done

    def record_event(self, event: int, stream: int) -> None:
        recorded, record = self.events.get("RecordEvent", event), Record()
        self.enqueue("RecordEvent", record, stream)
        recorded.latest = record

    def wait_event(self, event: int, stream: int) -> None:
        target = self.stream("WaitEvent", stream)
        if record := self._awaited_record("WaitEvent", event):
            self._submit(target, Wait(record))

    def query_event(self, event: int) -> bool:
        self.expect_wait()
        record = self.events.get("QueryEvent", event).latest
        if record and record.is_done and record.point:
            record.point.reach_on_host()
        return record is None or record.is_done

    def expect_wait(self) -> None:
        """The host is about to wait for queued work, so none may be held back."""
        if self._injector:
            self._injector.release()

    def defer(self, fault: Fault, stream: int | None) -> None:
        """Keeps the refusal of a command that wants no reply, for a later sync."""
        if stream is not None and (not stream or stream in self._named_streams):
            self.stream("", stream).fail_in_order(fault)
        else:
            self._stray_fault = self._stray_fault or fault

    def checkpoint(self, handle: int, *, takes_fault: bool) -> asyncio.Future[None]:
        stream = self.stream("Checkpoint", handle)
        if takes_fault and self.sanitizer:
            self.sanitizer.findings.allow_repeats()
        return self._wait([stream.last_task], stream.take_fault if takes_fault else lambda: None, None, None)

    def synchronize_stream(self, handle: int, timeout_ms: int | None) -> asyncio.Future[None]:
        stream = self.stream("Synchronize", handle)
        points = [stream.timeline.now()] if stream.timeline else []
        return self._wait(
            [stream.last_task], lambda: stream.take_fault() or self._take_stray(), points, timeout_ms, stream
        )

    def synchronize_device(self, timeout_ms: int | None) -> asyncio.Future[None]:
        points = self.sanitizer.all_streams() if self.sanitizer else []
        return self._wait([stream.last_task for stream in self._streams], self._take_all_faults, points, timeout_ms)

    def synchronize_event(self, handle: int, timeout_ms: int | None) -> asyncio.Future[None]:
        record = self._awaited_record("Synchronize", handle)
        return self._wait(
            [record],
            lambda: self._acknowledge(record.fault if record else None),
            [record.point] if record and record.point else [],
            timeout_ms,
            record,
        )

    def synchronize_writers(self, address: int, timeout_ms: int | None) -> asyncio.Future[None]:
        allocation = self.space.allocation_at("Synchronize", address)
        points = self.sanitizer.last_writes(allocation) if self.sanitizer else []
        return self._wait(allocation.writers.values(), lambda: None, points, timeout_ms)

    def _submit(self, stream: Stream, task: Task) -> None:
        if self._injector:
            self._injector.precede(stream, task)
        stream.submit(task)
        if self.sanitizer:
            self.sanitizer.queued(stream, task)
        if self._tracer:
            self._tracer.queued(stream, task)

    def _awaited_record(self, call: str, handle: int) -> Record | None:
        event = self.events.get(call, handle)
        if self.sanitizer:
            self.sanitizer.awaiting(call, event)
        return event.latest

    def _wait(
        self,
        tasks: Iterable[Task | None],
        outcome: Callable[[], Fault | None],
        points: list[Point] | None,
        timeout_ms: int | None,
        target: Stream | Record | None = None,
    ) -> asyncio.Future[None]:
        """`points` are what the sanitizer learns that the host has waited for, or None if this is no sync."""
        self.expect_wait()
        if self.sanitizer and points is not None:
            outcome = self.sanitizer.at_sync(points, outcome)
        reason = Reason.EVENT_TIMEOUT if isinstance(target, Record) else Reason.STREAM_TIMEOUT
        timeout = None if timeout_ms is None else Timeout(timeout_ms, reason)
        awaited = [task for task in tasks if task]
        # Only a wait on several streams can cost more than a call does.
        weight = len(awaited) if len(awaited) > 1 else 0
        if weight and self.ledger.awaited_streams >= MAX_AWAITED_STREAMS:
            raise Reason.TOO_MANY_OUTSTANDING.error(
                f"Synchronize: your syncs wait on {self.ledger.awaited_streams} streams in all; allowed: no more"
            )
        done = when_done(awaited, lambda: self.ended or outcome(), timeout)
        if self._tracer and points is not None:
            done.add_done_callback(partial(self._tracer.host_resumes, self._tracer.host_waits(target)))
        if weight:
            self._count_awaited(weight)
            done.add_done_callback(lambda _: self._count_awaited(-weight))
        return done

    def _count_awaited(self, streams: int) -> None:
        self.ledger.awaited_streams += streams

    def _new_stream(self, priority: int = 0) -> Stream:
        seat = self.seat._replace(priority=priority)
        return Stream(self.scheduler, seat, self.ledger, self.stream_capacity, self.lease.note_work_done)

    def _numbered(self, stream: Stream) -> Stream:
        stream.number = next(self._stream_numbers)
        stream.timeline = self.sanitizer.new_timeline(stream.number) if self.sanitizer else None
        return stream

    def _is_busy(self) -> bool:
        return bool(self._blocking_streams) or any(stream.last_task for stream in self._streams)

    def _note_length(self, tag: int, argument: str, length: int) -> None:
        self._lengths[tag, argument] = length

    def _forget_when_drained(self, stream: Stream) -> None:
        if last := stream.last_task:
            last.watch(partial(self._forget_when_drained, stream))
        else:
            del self._streams[stream]
            self.ledger.give_back("streams")
            self._stray_fault = self._stray_fault or stream.fault

    def _acknowledge(self, fault: Fault | None) -> Fault | None:
        if fault:
            for stream in self._streams:
                stream.acknowledge(fault)
            if self._stray_fault is fault:
                self._stray_fault = None
        return fault

    def _take_stray(self) -> Fault | None:
        fault, self._stray_fault = self._stray_fault, None
        return fault

    def _take_all_faults(self) -> Fault | None:
        taken = [*(stream.take_fault() for stream in self._streams), self._take_stray()]
        faults = list(dict.fromkeys(fault for fault in taken if fault))
        if len(faults) < 2:
            return faults[0] if faults else None
        others = f" ({len(faults) - 1} more on other streams, first: {faults[1].message})"
        return Fault(faults[0].reason, faults[0].message + others)
