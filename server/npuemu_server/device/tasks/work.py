"""Tasks that touch memory: they keep it alive, and are dropped on a faulted stream."""

from __future__ import annotations

import copy
import logging
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from time import perf_counter
from typing import Any, Self

from npuemu_common.errors import Reason
from npuemu_common.types import Number
from npuemu_server.backends import Backend, Duration, Runner
from npuemu_server.device.fault import Fault, internal_fault
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.poison import Poisoned
from npuemu_server.device.queues.jobs import TileJob
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.device.tasks.binding import Binding, Use
from npuemu_server.limits import MAX_OVERLAP_TESTS
from npuemu_server.overlap import OverlapTests
from npuemu_server.steps import Report, ResultLength
from npuemu_server.views import WORKSPACE_SLOT, Operand, View

_log = logging.getLogger(__name__)

# Looking an enum's member up is slow, in the code that every launch runs.
_TINY, _SHORT, _MEDIUM = Duration.TINY, Duration.SHORT, Duration.MEDIUM
# A launch of many steps gives the loop back after so long.
_TURN_SECONDS = 0.002
_WIDE_BYTES = 16 << 20


def writes_widely(operands: Iterable[Operand]) -> bool:
    return sum(operand.extent for operand in operands if operand.writes) > _WIDE_BYTES


def hold(uses: Iterable[Use], task: Task, stream: Stream) -> None:
    for operand, allocation, _ in uses:
        allocation.users += 1
        if operand.writes:
            allocation.writers[stream] = task
        if allocation.last_users is not None:
            allocation.last_users[stream] = task


def let_go(uses: Iterable[Use], task: Task, stream: Stream) -> None:
    for operand, allocation, _ in uses:
        if operand.writes and allocation.writers.get(stream) is task:
            del allocation.writers[stream]
        if allocation.last_users and allocation.last_users.get(stream) is task:
            del allocation.last_users[stream]
        allocation.users -= 1
        if allocation.is_freed and not allocation.users:
            allocation.space.reclaim(allocation)


class MemoryTask(Task):
    """Work on bound memory. It holds its allocations from when it is queued until it ends."""

    has_work = True
    is_capturable = True
    direction = "within"
    began_at = 0.0
    # Where the program made it, if the session is being debugged.
    site = ""
    # Set where it writes widely: the back end that touches the memory first.
    _toucher: Backend | None = None
    _touching: TileJob | None = None

    def __init__(self, name: str, space: AddressSpace, binding: Binding, bytes_moved: int) -> None:
        self.name = name
        self.bytes_moved = bytes_moved
        self._space = space
        self.queued_at = perf_counter()
        self.uses, self._starts, self.strays, self.fault = binding

    def execute(self, stream: Stream) -> bool:
        """`advance`, for a task that was not dropped."""
        raise NotImplementedError

    def again(self) -> Self:
        """A new task like this one, which a graph keeps and never queues."""
        task = copy.copy(self)
        task.queued_at = perf_counter()
        return task

    def keeps_to(self, space: AddressSpace) -> bool:
        """A peer's memory can be freed, or left unwritten, without this session's hearing of it."""
        return not space.peers or all(use.allocation.space is space for use in self.uses)

    def enqueued(self, stream: Stream) -> None:
        hold(self.uses, self, stream)

    def advance(self, stream: Stream) -> bool:
        if not self.began_at:
            self.began_at = perf_counter()
            if self.fault and not stream.fault:
                stream.fault = self.fault.made_at(self.site)
            stream.fault = stream.fault or self._poisoned_input()
            if stream.fault:
                return True
            if self._toucher and self._begin_touching(stream, self._toucher):
                return False
        elif self._touching:
            self._touching = None
            if stream.fault:
                return True
        return self.execute(stream)

    def interrupt(self) -> None:
        if self._touching:
            self._touching.cancel()

    def _begin_touching(self, stream: Stream, backend: Backend) -> bool:
        if runner := backend.prepare_touch((operand.view, start) for operand, _, start in self.uses if operand.writes):
            self._touching = TileJob(stream.scheduling_key, runner, (), (), stream.wake)
            stream.scheduler.spread(self._touching)
        return runner is not None

    def retire(self, stream: Stream) -> None:
        self.note_outcome(stream)
        let_go(self.uses, self, stream)
        Task.retire(self, stream)

    def note_outcome(self, stream: Stream) -> None:
        for operand, allocation, start in self.uses:
            if operand.writes:
                if not stream.fault:
                    if allocation.poisoned and not operand.keeps_the_rest:
                        allocation.poisoned.rewrite(self.written_part(operand), start)
                elif self._space.tracks_unwritten and operand.view.slot != WORKSPACE_SLOT:
                    allocation.space.has_poison = True
                    allocation.poisoned = allocation.poisoned or Poisoned()
                    allocation.poisoned.mark(operand.view, start, stream.fault)
        if not stream.fault:
            self._space.meter.totals.bytes_moved[self.direction] += self.bytes_moved

    def written_part(self, operand: Operand) -> View:
        return operand.view

    def fault_for_reading(self, operand: Operand, cause: Fault) -> Fault:
        origin = cause.origin or cause
        message = f"{self.name}: {operand.name} was never written, because of an earlier fault ({origin.message})"
        return Fault(Reason.INPUT_UNWRITTEN, message, origin)

    def _poisoned_input(self) -> Fault | None:
        tests = None
        for operand, allocation, start in self.uses:
            if allocation.poisoned and operand.reads:
                tests = tests or OverlapTests(MAX_OVERLAP_TESTS // 2)
                if cause := allocation.poisoned.fault_within(operand.view, start, tests):
                    return self.fault_for_reading(operand, cause)
        return None


class KernelTask(MemoryTask):
    """Runs steps one after another: tiny ones here on the loop, long ones on the workers."""

    _finished = 0
    _job: TileJob | None = None
    # Set while it waits for a kernel or a library to load.
    _loading_stream: Stream | None = None

    def __init__(
        self,
        name: str,
        space: AddressSpace,
        binding: Binding,
        runners: Sequence[Runner],
        values: Sequence[Number],
        bytes_moved: int,
    ) -> None:
        MemoryTask.__init__(self, name, space, binding, bytes_moved)
        self._runners = runners
        self._values = values

    def execute(self, stream: Stream) -> bool:
        if self._job:
            self._end_job(stream, self._job)
        runners = self._runners
        pause_at = perf_counter() + _TURN_SECONDS if len(runners) > 1 else None
        while self._finished < len(runners) and not stream.fault:
            runner = runners[self._finished]
            if loading := runner.loading():
                self._wait_for(stream, loading)
                return False
            if runner.duration is _TINY or (runner.duration is _SHORT and not stream.scheduler.is_shared):
                if report := runner.run(self._starts, self._values, 0, 0):
                    self._interpret(stream, report)
                self._finished += 1
            elif not self._do_job(stream, runner):
                return False
            if pause_at and self._finished < len(runners) and perf_counter() > pause_at:
                stream.scheduler.loop.call_soon(stream.wake)
                return False
        return True

    def _do_job(self, stream: Stream, runner: Runner) -> bool:
        """Returns whether it is done already."""
        job = self._job = TileJob(stream.scheduling_key, runner, self._starts, self._values, stream.wake)
        if runner.duration is not _MEDIUM or stream.scheduler.is_shared:
            stream.scheduler.spread(job)
        elif stream.scheduler.work_on(job):
            self._end_job(stream, job)
        return self._job is None

    def _end_job(self, stream: Stream, job: TileJob) -> None:
        self._job = None
        if job.crashed:
            stream.fault = stream.fault or internal_fault()
        if report := job.report:
            self._interpret(stream, report)
        self._finished += 1

    def interrupt(self) -> None:
        super().interrupt()
        if self._job:
            self._job.cancel()
        self._stop_waiting(None)

    def _wait_for(self, stream: Stream, loading: Future[Any]) -> None:
        self._loading_stream, loop = stream, stream.scheduler.loop
        loading.add_done_callback(
            lambda done: loop.is_closed() or loop.call_soon_threadsafe(self._stop_waiting, done.exception())
        )

    def _stop_waiting(self, error: BaseException | None) -> None:
        stream, self._loading_stream = self._loading_stream, None
        if stream is None:
            return
        if error and not stream.fault:
            _log.error("cannot get %s ready: %r", self.name, error)
            message = f"{self.name}: the server could not compile a kernel or load its library; its log has the details"
            stream.fault = Fault(Reason.INTERNAL, message)
        stream.wake()

    def _interpret(self, stream: Stream, report: Report) -> None:
        meaning = self._runners[self._finished].report
        if isinstance(meaning, ResultLength):
            self._note_length(meaning, int(report[1]))
        elif meaning:
            fault = Fault(meaning.reason, f"{self.name}: {meaning.describe(*report)}")
            stream.fault = stream.fault or fault.made_at(self.site)

    def _note_length(self, report: ResultLength, length: int) -> None:
        raise NotImplementedError
