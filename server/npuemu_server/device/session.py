"""A session: one client's memory, handles and streams on a device."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Generator, Hashable, Sequence
from functools import partial
from operator import attrgetter
from time import perf_counter
from typing import Protocol

from npuemu_common.errors import Reason
from npuemu_common.signature import check_launch, check_operator
from npuemu_common.types import Number, Shape
from npuemu_server.backends import Backend, Runner
from npuemu_server.device.collectives.communicator import Member
from npuemu_server.device.fault import Fault
from npuemu_server.device.graphs.capture import Captures
from npuemu_server.device.graphs.graph import Graph
from npuemu_server.device.injection import Injector
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Allocation, Owner
from npuemu_server.device.memory.reservation import Reservation
from npuemu_server.device.memory.virtual_memory import VirtualMemory
from npuemu_server.device.observers.debugger import Debugger
from npuemu_server.device.observers.tracer import Tracer
from npuemu_server.device.queues.events import Event, Record, Wait, when_done
from npuemu_server.device.queues.host import HostWaits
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
# What a rank may queue while its tenant's queue is full, since that may be full of work which waits for it.
_RANK_ALLOWANCE = 64


class Directory(Protocol):
    """The server's sessions."""

    server_id: str

    def find(self, tenant: Tenant, session_id: str) -> Session | None: ...


class Session:
    """What one client holds on a device. Each request of either API ends in a call of this."""

    directory: Directory

    def __init__(
        self,
        tenant: Tenant,
        owner: Owner,
        space: AddressSpace,
        backend: Backend,
        scheduler: Scheduler,
        debugger: Debugger | None,
        injector: Injector | None,
        *,
        relaxed_types: bool,
    ) -> None:
        self.relaxed_types = relaxed_types
        self.debugger = debugger
        self.sanitizer = debugger.sanitizer if debugger else None
        self._injector = injector
        # Those that record it, each with the process that it is there: its own, and its fellow ranks'.
        self.tracers: dict[Tracer, int] = {}
        self.device = space.arena.device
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
        self.graphs: Handles[Graph] = Handles("graph", self.usage, plan_bytes=attrgetter("host_bytes"))
        self.captures = Captures(self.usage)
        self.communicators: Handles[Member] = Handles("communicator", self.usage)
        # For each communicator that is whole, its ranks' sessions.
        self.fellows: dict[Member, Sequence[Session]] = {}
        self.joins = 0
        self.host = HostWaits(space.meter)
        self.virtual_memory = VirtualMemory(space, owner, backend.paging, scheduler)
        self.lease = Lease(tenant, lambda: self.streams.is_busy, self.close)
        # Why the session ended, once it has.
        self.ended: Fault | None = None
        self.on_close: dict[Callable[[], object], None] = {}
        self.streams: StreamSet = StreamSet(owner, scheduler, self.sanitizer, self._note_drained)
        # Launches by the bytes that asked for them. They go when anything that they name does.
        self.repeats: dict[Hashable, Repeat] = {}
        space.on_change = self._note_memory
        self._shapes: dict[tuple[int, str], Shape] = {}

    def close(self, why: str) -> None:
        if self.ended:
            return
        self.ended = Fault(Reason.SESSION_LOST, f"session lost: {why}")
        self.streams.abort(self.ended)
        self.lease.stop()
        self.forget_repeats()
        while self.fellows:
            member, _ = self.fellows.popitem()
            member.communicator.leave(member, self.departure)
        self.captures.abandon_all()
        for graph in self.graphs:
            self.dismantle(graph)
        for handles in (self.plans, self.executors, self.events, self.graphs, self.communicators):
            handles.clear()
        self.virtual_memory.close()
        self.space.withdraw_requests(self.ended.error())
        if self.space.run(perf_counter() + _FIRST_FREEING_SECONDS):
            self.scheduler.wake(self.space)
        while self.on_close:
            self.on_close.popitem()[0]()

    @property
    def site(self) -> str:
        return self.debugger.findings.site if self.debugger else ""

    @property
    def departure(self) -> str:
        assert self.ended
        return f"has ended ({self.ended.message.removeprefix('session lost: ')})"

    @property
    def is_observed(self) -> bool:
        """Whether something must see each task before it starts."""
        return bool(self._injector or self.debugger or self.tracers)

    @property
    def is_queue_full(self) -> bool:
        return self.usage.is_queue_full and not (self.fellows and self.streams.load < _RANK_ALLOWANCE)

    def count_allocation(self, size: int) -> None:
        if self._injector:
            self._injector.count_allocation(size)

    def malloc(self, size: int) -> asyncio.Future[int]:
        self.count_allocation(size)
        request = self.space.malloc(size, partial(self.sanitizer.allocated, self.site) if self.sanitizer else None)
        if self._injector and self.space.arena.is_awaiting_frees(request):
            self.expect_wait()
        return request

    def free(self, address: int, *, is_explicit: bool) -> None:
        if is_explicit and isinstance(self.space.holding(address), Reservation):
            raise Reason.ADDRESS_INVALID.error(f"Free: {address:#x} is in a reserved range; allowed: one from Malloc")
        if self.sanitizer:
            self.sanitizer.freeing(address, is_explicit=is_explicit)
        self.space.free(address)
        self.forget_repeats()

    def dismantle(self, graph: Graph) -> None:
        self.space.regrowth.remove_graph(graph.temporaries)
        for lane in graph.lanes:
            self.streams.destroy_unnamed(lane)

    def forget_repeats(self) -> None:
        self.tenant.caches.clear(self.repeats)

    def remember(self, key: Hashable, known: Repeat) -> None:
        if not self.ended:
            self.tenant.caches.add(self.repeats, key, known)

    def repeat(self, known: Repeat) -> None:
        if self.tracers or not known.run_if_brief():
            self.submit(known.stream, LaunchTask(known.launch, self.space), at_once=True)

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
        bound = prepared.bind(self.space, addresses, values, workspace)
        task = self.debugger.new_launch(bound, self.space) if self.debugger else LaunchTask(bound, self.space)
        if tag and prepared.reports_shapes:
            if len(self._shapes) >= MAX_UNCOLLECTED_SHAPES:
                raise Reason.TOO_MANY_OUTSTANDING.error(
                    f"{prepared.name}: {len(self._shapes)} shapes await a sync; synchronise, then try again"
                )
            task.on_shape = partial(self._note_shape, tag)
        self.submit(target, task, at_once=True)
        is_plain = not (task.on_shape or task.fault or prepared.queue_surcharge or self.debugger or self._injector)
        if keys and is_plain and not self.captures.by_stream and task.keeps_to(self.space):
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
        self.submit(target, task)
        return target

    def run_blocking(self, task: MemoryTask, after_writes_to: Allocation | None = None) -> asyncio.Future[None]:
        """Runs a task on a stream of its own."""
        self.captures.check_blocking(task.name)
        if self.debugger:
            self.debugger.blocking(task, after_writes_to)
        return self.run_unobserved(task, after_writes_to)

    def run_unobserved(self, task: MemoryTask, after_writes_to: Allocation | None) -> asyncio.Future[None]:
        """The same, where it is no part of the program: neither the debugger nor a capture hears of it."""
        if after_writes_to:
            self.expect_wait()
        if task.fault:
            raise task.fault.error()
        stream = self.streams.create_for(task)
        done = when_done([task], lambda: self.streams.acknowledge(stream.fault))
        for tracer, process in self.tracers.items():
            tracer.queued(process, stream, task, is_blocking=True, waits=after_writes_to is not None)
        writers = list(after_writes_to.writers.values()) if after_writes_to else []
        stream.run_now(*map(Wait, writers), task)
        if writers:
            self.host.add(done, writers)
        return done

    def record_event(self, event: int, stream: int) -> None:
        recorded, target = self.events.get("RecordEvent", event), self.streams.get("RecordEvent", stream)
        if not self.captures.record(target, recorded):
            self.submit(target, record := Record())
            recorded.latest = record

    def wait_event(self, event: int, stream: int) -> None:
        target = self.streams.get("WaitEvent", stream)
        if self.captures.wait(target, self.events.get("WaitEvent", event)):
            return
        if record := self.awaited_record("WaitEvent", event):
            self.submit(target, Wait(record))

    def destroy_stream(self, handle: int) -> None:
        stream = self.streams.get("DestroyStream", handle)
        self.streams.destroy(handle)
        self.captures.note_destroyed(stream)
        self.forget_repeats()

    def defer(self, fault: Fault, stream: int | None) -> None:
        """Keeps the refusal of a command that wants no reply, for a later sync or the end of its capture."""
        is_live = stream is not None and (not stream or stream in self.streams.named)
        if is_live and (capture := self.captures.by_stream.get(self.streams.get("", stream or 0))):
            capture.failure = capture.failure or fault
        else:
            self.streams.defer(fault, stream)

    def awaited_record(self, call: str, handle: int) -> Record | None:
        event = self.events.get(call, handle)
        if self.sanitizer:
            self.sanitizer.awaiting(call, event)
        return event.latest

    def expect_wait(self) -> None:
        """The host is about to wait for queued work, so none may be held back."""
        if self._injector:
            self._injector.release()

    def submit(self, stream: Stream, task: Task, *, at_once: bool = False) -> None:
        if capture := self.captures.by_stream.get(stream):
            assert isinstance(task, MemoryTask)
            capture.add(stream, task, self.site)
            return
        if not self.is_observed:
            stream.submit(task, at_once=at_once)
            return
        if self._injector:
            self._inject(self._injector, stream, task)
        stream.submit(task)
        if self.debugger:
            self.debugger.queued(stream, task)
        for tracer, process in self.tracers.items():
            tracer.queued(process, stream, task)

    def _inject(self, injector: Injector, stream: Stream, task: Task) -> None:
        if isinstance(task, LaunchTask):
            if injector.loses_device():
                self.close("the device was lost on demand")
                assert self.ended
                raise self.ended.error()
            task.fault = injector.fault_for(task.name) or task.fault
        injector.precede(stream, task)

    def _note_drained(self) -> None:
        self.lease.note_work_done()
        if self.fellows:
            self.usage.wake_waiters()

    def _note_memory(self, call: str, address: int, size: int, held: int, asked_at: float) -> None:
        for tracer, process in self.tracers.items():
            tracer.memory_changed(process, call, address, size, held, asked_at)

    def _note_shape(self, tag: int, argument: str, shape: Shape) -> None:
        self._shapes[tag, argument] = shape
