"""Tasks that touch memory: they keep it alive, and are dropped on a faulted stream."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from time import perf_counter
from typing import TypeAlias

from npuemu_common.errors import AclError, Reason
from npuemu_server.backends import Report, Runner
from npuemu_server.device.fault import Fault, internal_fault
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Allocation
from npuemu_server.device.memory.poison import Poisoned
from npuemu_server.device.queues.scheduler import Job
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.ops.framework.planner import Plan
from npuemu_server.steps import WORKSPACE_SLOT, Operand, ResultLength, View

# An operand, its allocation, and where it starts in the arena.
Use: TypeAlias = tuple[Operand, Allocation, int]


# Those operands that use memory; every one's start; those that no live allocation holds, with their addresses; and
# what is wrong with the first of those.
Binding: TypeAlias = tuple[list[Use], list[int], list[tuple[Operand, int]], Fault | None]


def bind(call: str, space: AddressSpace, placed: Iterable[tuple[Operand, int]], reason: Reason) -> Binding:
    uses, starts, strays, fault = [], [], [], None
    for operand, address in placed:
        start = 0
        if operand.extent:
            try:
                allocation, start = space.resolve(call, operand, address, reason)
                uses.append((operand, allocation, start))
            except AclError as error:
                strays.append((operand, address))
                fault = fault or Fault.of(error)
        starts.append(start)
    return uses, starts, strays, fault


class MemoryTask(Task):
    has_work = True
    # Set for a launch.
    plan: Plan | None = None
    bytes_moved = 0
    direction = "within"
    began_at = 0.0

    def __init__(self, name: str, space: AddressSpace, binding: Binding) -> None:
        self.name = name
        self._space = space
        self._queued_at = perf_counter()
        # The fault is known now, and raised when the task's turn comes.
        self.uses, self._starts, self.strays, self.fault = binding

    def execute(self, stream: Stream) -> bool:
        """`advance`, for a task that was not dropped."""
        raise NotImplementedError

    def enqueued(self, stream: Stream) -> None:
        for operand, allocation, _ in self.uses:
            allocation.users += 1
            if operand.writes:
                allocation.writers[stream] = self

    def advance(self, stream: Stream) -> bool:
        if not self.began_at:
            self.began_at = perf_counter()
            stream.fault = stream.fault or self.fault or self._poisoned_input()
            if stream.fault:
                return True
        return self.execute(stream)

    def retire(self, stream: Stream) -> None:
        for operand, allocation, start in self.uses:
            if operand.writes:
                if allocation.writers.get(stream) is self:
                    del allocation.writers[stream]
                if not stream.fault:
                    if allocation.poisoned and not operand.keeps_the_rest:
                        allocation.poisoned.rewrite(self.written_part(operand), start)
                elif self._space.tracks_unwritten and operand.view.slot != WORKSPACE_SLOT:
                    allocation.poisoned = allocation.poisoned or Poisoned()
                    allocation.poisoned.mark(operand.view, start, stream.fault)
            allocation.users -= 1
            if allocation.is_freed and not allocation.users:
                self._space.arena.reclaim(allocation)
        meter = self._space.meter
        if self.plan:
            meter.add_launch(self.name, self.began_at - self._queued_at, perf_counter() - self.began_at)
        if not stream.fault:
            meter.totals.bytes_moved[self.direction] += self.bytes_moved
        super().retire(stream)

    def written_part(self, operand: Operand) -> View:
        return operand.view

    def fault_for_reading(self, operand: Operand, cause: Fault) -> Fault:
        origin = cause.origin or cause
        message = f"{self.name}: {operand.name} was never written, because of an earlier fault ({origin.message})"
        return Fault(Reason.INPUT_UNWRITTEN, message, origin)

    def _poisoned_input(self) -> Fault | None:
        for operand, allocation, start in self.uses:
            marks = allocation.poisoned
            if marks and operand.reads and (cause := marks.fault_within(operand.view, start)):
                return self.fault_for_reading(operand, cause)
        return None


class KernelTask(MemoryTask):
    """Runs runners one after another: brief ones here on the loop, others on the workers."""

    # Told each output's name and length, where the data decides that.
    on_length: Callable[[str, int], None] | None = None
    _finished = 0
    _job: Job | None = None
    _lengths: tuple[tuple[str, int], ...] = ()

    def __init__(self, name: str, space: AddressSpace, binding: Binding, runners: Sequence[Runner]) -> None:
        super().__init__(name, space, binding)
        self._runners = runners

    def execute(self, stream: Stream) -> bool:
        if job := self._job:
            self._job = None
            if job.crashed:
                stream.fault = stream.fault or internal_fault()
            self._finish_step(stream, job.report)
        while self._finished < len(self._runners) and not stream.fault:
            if not self._start_step(stream, self._runners[self._finished]):
                return False
        if self.on_length and not stream.fault:
            for argument, length in self._lengths:
                self.on_length(argument, length)
        return True

    def written_part(self, operand: Operand) -> View:
        length = dict(self._lengths).get(operand.name)
        return operand.view if length is None else operand.view.restride((length,), operand.view.strides)

    def interrupt(self) -> None:
        if self._job:
            self._job.cancel()

    def _start_step(self, stream: Stream, runner: Runner) -> bool:
        """Returns whether the step has also ended."""
        if loading := runner.loading():
            loop = stream.scheduler.loop
            loading.add_done_callback(
                lambda done: loop.is_closed() or loop.call_soon_threadsafe(self._loaded, stream, done.exception())
            )
            return False
        if runner.is_brief or (runner.is_short and not stream.scheduler.is_shared):
            self._finish_step(stream, runner.run(self._starts, None))
            return True
        self._job = Job(stream.scheduling_key, runner, self._starts, stream.wake)
        stream.scheduler.spread(self._job)
        return False

    def _loaded(self, stream: Stream, error: BaseException | None) -> None:
        if error and not stream.fault:
            message = f"{self.name}: the server could not compile a kernel; its log has the details"
            stream.fault = Fault(Reason.INTERNAL, message)
        stream.wake()

    def _finish_step(self, stream: Stream, report: Report | None) -> None:
        step = self._runners[self._finished].step
        self._finished += 1
        if report is None or step.report is None:
            return
        if isinstance(step.report, ResultLength):
            self._lengths += ((step.report.argument, report[1]),)
        else:
            stream.fault = stream.fault or Fault(step.report.reason, f"{self.name}: {step.report.describe(*report)}")
