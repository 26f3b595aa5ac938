"""A session: one client's memory, handles and streams on a device."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Generator, Hashable, Sequence
from functools import partial
from operator import attrgetter
from time import perf_counter

from npuemu_common.errors import Reason
from npuemu_common.signature import check_launch, check_operator
from npuemu_common.types import Number, Shape
from npuemu_server.backends import Backend, Runner
from npuemu_server.device.fault import Fault
from npuemu_server.device.injection import Injector
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Allocation, Owner
from npuemu_server.device.observers.sanitizer import Sanitizer
from npuemu_server.device.observers.tracer import Tracer
from npuemu_server.device.queues.events import Event, Record, Wait, when_done
from npuemu_server.device.queues.scheduler import Scheduler
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.device.sharing.handles import Handles
from npuemu_server.device.sharing.lease import Lease
from npuemu_server.device.sharing.tenant import Tenant
from npuemu_server.device.stream_set import StreamSet
from npuemu_server.device.tasks.launch import Executor, LaunchTask, PreparedPlan, Repeat
from npuemu_server.device.tasks.work import MemoryTask
from npuemu_server.limits import MAX_UNCOLLECTED_SHAPES
from npuemu_server.ops.framework.plan import Plan

CLOSED_BY_CLIENT = "it was closed"

# An ordinary session's memory is all back by the time that its closing is answered.
_FIRST_FREEING_SECONDS = 0.005
_STEPS_IN_A_TURN = 256


class Session:
    """What one client holds on a device. Each request of either API ends in a call of this."""

    def __init__(
        self,
        tenant: Tenant,
        owner: Owner,
        space: AddressSpace,
        backend: Backend,
        scheduler: Scheduler,
        sanitizer: Sanitizer | None,
        injector: Injector | None,
        *,
        relaxed_types: bool,
    ) -> None:
        self.relaxed_types = relaxed_types
        self.sanitizer = sanitizer
        self._injector = injector
        self.tracer: Tracer | None = None
        self.tenant = tenant
        self.scheduling_key, self.usage = owner
        self.space = space
        self.backend = backend
        self.scheduler = scheduler
        self.plans: Handles[PreparedPlan] = Handles("plan", self.usage, plan_bytes=attrgetter("host_bytes"))
        self.executors: Handles[Executor] = Handles(
            "executor", self.usage, Reason.EXECUTOR_INVALID, attrgetter("prepared.host_bytes")
        )
        self.events: Handles[Event] = Handles("event", self.usage)
        self.lease = Lease(tenant, lambda: self.streams.is_busy, self.close)
        # Why the session ended, once it has.
        self.ended: Fault | None = None
        self.on_close: dict[Callable[[], object], None] = {}
        self.streams: StreamSet = StreamSet(owner, scheduler, sanitizer, self.lease.note_work_done)
        # Launches by the bytes that asked for them. They go when anything that they name does.
        self.repeats: dict[Hashable, Repeat] = {}
        self._shapes: dict[tuple[int, str], Shape] = {}

    def close(self, why: str) -> None:
        if self.ended:
            return
        self.ended = Fault(Reason.SESSION_LOST, f"session lost: {why}")
        self.streams.abort(self.ended)
        self.lease.stop()
        self.forget_repeats()
        if self.tracer:
            self.forget_trace(self.stop_trace())
        for handles in (self.plans, self.executors, self.events):
            handles.clear()
        self.space.withdraw_requests(self.ended.error())
        if self.space.run(perf_counter() + _FIRST_FREEING_SECONDS):
            self.scheduler.wake(self.space)
        while self.on_close:
            self.on_close.popitem()[0]()

    @property
    def site(self) -> str:
        return self.sanitizer.site if self.sanitizer else ""

    def start_trace(self, capacity: int) -> None:
        if self.tracer:
            raise Reason.REQUEST_INVALID.error(
                "StartTrace: the session is being traced already; allowed: one at a time"
            )
        if capacity > (quota := self.usage.quota.trace_events):
            raise Reason.QUOTA_EXCEEDED.error(
                f"StartTrace: capacity is {capacity}; allowed: your quota of {quota} trace_events"
            )
        self.usage.take("StartTrace", "trace_events", capacity)
        self.tracer = Tracer(capacity, self.space.held)
        self.space.on_change = self.tracer.memory_changed

    def stop_trace(self) -> Tracer:
        """It counts against the quota until `forget_trace`."""
        if not (tracer := self.tracer):
            raise Reason.REQUEST_INVALID.error("StopTrace: the session is not being traced; allowed: after StartTrace")
        self.tracer = self.space.on_change = None
        return tracer

    def forget_trace(self, tracer: Tracer) -> None:
        self.usage.give_back("trace_events", tracer.capacity)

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
        self.forget_repeats()

    def forget_repeats(self) -> None:
        self.tenant.caches.clear(self.repeats)

    def remember(self, key: Hashable, known: Repeat) -> None:
        if not self.ended:
            self.tenant.caches.add(self.repeats, key, known)

    def repeat(self, known: Repeat) -> None:
        if self.tracer or not known.run_if_brief():
            self._submit(known.stream, LaunchTask(known.launch, self.space), at_once=True)

    def prepare(self, plan: Plan) -> Generator[None, None, PreparedPlan]:
        """It may run on any thread, and yields wherever others may have a turn."""
        runners: list[Runner] = []
        for first in range(0, len(plan.steps), _STEPS_IN_A_TURN):
            runners += map(self.backend.prepare, plan.steps[first : first + _STEPS_IN_A_TURN])
            yield
        return PreparedPlan(plan, self.backend, runners, is_sanitized=self.sanitizer is not None)

    def launch(
        self,
        prepared: PreparedPlan,
        addresses: Sequence[int],
        values: Sequence[Number],
        workspace: int,
        size: int,
        stream: int,
        tag: int,
        keys: Sequence[Hashable] = (),
    ) -> None:
        """It may be kept among the `repeats`, under these new keys."""
        if prepared.workspace_size and not prepared.workspace_is_token:
            check_launch(prepared.name, prepared.workspace_size, workspace, size)
        elif self.sanitizer and (given := size if workspace else 0) < prepared.workspace_size:
            self.sanitizer.missing_workspace(prepared.name, prepared.workspace_size, given)
            workspace = 0
        target = self.streams.get(prepared.name, stream)
        task = LaunchTask(prepared.bind(self.space, addresses, values, workspace), self.space)
        if tag and prepared.reports_shapes:
            if len(self._shapes) >= MAX_UNCOLLECTED_SHAPES:
                raise Reason.TOO_MANY_OUTSTANDING.error(
                    f"{prepared.name}: {len(self._shapes)} shapes await a sync; synchronise, then try again"
                )
            task.on_shape = partial(self._note_shape, tag)
        if self._injector:
            if self._injector.loses_device():
                self.close("the device was lost on demand")
                assert self.ended
                raise self.ended.error()
            task.fault = self._injector.fault_for(prepared.name) or task.fault
        self._submit(target, task, at_once=True)
        is_plain = not (task.on_shape or task.fault or prepared.queue_surcharge or self.sanitizer or self._injector)
        if keys and is_plain:
            known = Repeat(task.launch, target, self.space)
            for key in keys:
                self.remember(key, known)

    def execute(self, operator: str, handle: int, workspace: int, size: int, stream: int) -> None:
        """A refused launch leaves the executor as it was."""
        if not handle:
            raise Reason.ARGUMENT_MISSING.error(f"{operator}: executor is missing, and is required")
        executor = self.executors.get(operator, handle)
        check_operator(operator, executor.prepared.name)
        self.launch(
            executor.prepared, executor.addresses, executor.prepared.plan.values, workspace, size, stream, handle
        )
        if not executor.is_repeatable:
            self.executors.remove(operator, handle)

    def take_shapes(self) -> dict[tuple[int, str], Shape]:
        """Shapes that the data has decided since the last call, by launch tag and argument."""
        shapes, self._shapes = self._shapes, {}
        return shapes

    def enqueue(self, call: str, task: Task, stream: int) -> Stream:
        target = self.streams.get(call, stream)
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
        stream = self.streams.create_for(task)
        done = when_done([task], lambda: self.streams.acknowledge(stream.fault))
        if self.tracer:
            self.tracer.queued(stream, task, is_blocking=True, waits=after_writes_to is not None)
        stream.run_now(*map(Wait, after_writes_to.writers.values() if after_writes_to else ()), task)
        return done

    def record_event(self, event: int, stream: int) -> None:
        recorded, record = self.events.get("RecordEvent", event), Record()
        self.enqueue("RecordEvent", record, stream)
        recorded.latest = record

    def wait_event(self, event: int, stream: int) -> None:
        target = self.streams.get("WaitEvent", stream)
        if record := self.awaited_record("WaitEvent", event):
            self._submit(target, Wait(record))

    def awaited_record(self, call: str, handle: int) -> Record | None:
        event = self.events.get(call, handle)
        if self.sanitizer:
            self.sanitizer.awaiting(call, event)
        return event.latest

    def expect_wait(self) -> None:
        """The host is about to wait for queued work, so none may be held back."""
        if self._injector:
            self._injector.release()

    def _submit(self, stream: Stream, task: Task, *, at_once: bool = False) -> None:
        if self._injector:
            self._injector.precede(stream, task)
        # These must see a task before it starts.
        stream.submit(task, at_once=at_once and not (self._injector or self.sanitizer or self.tracer))
        if self.sanitizer:
            self.sanitizer.queued(stream, task)
        if self.tracer:
            self.tracer.queued(stream, task)

    def _note_shape(self, tag: int, argument: str, shape: Shape) -> None:
        self._shapes[tag, argument] = shape
