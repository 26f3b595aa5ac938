"""A communicator: its ranks, and the meetings in which their calls are matched and carried out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import NamedTuple

from npuemu_common.errors import Reason
from npuemu_common.reports import at, report
from npuemu_server.backends import Backend, Duration
from npuemu_server.device.collectives.calls import Call, Placed, difference, moves
from npuemu_server.device.fault import Fault, internal_fault
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.queues.host import HostWaits
from npuemu_server.device.queues.jobs import TileJob
from npuemu_server.device.queues.order import Point, meet
from npuemu_server.device.queues.stream import Stream
from npuemu_server.device.tasks.binding import bind
from npuemu_server.device.tasks.work import MemoryTask
from npuemu_server.views import Operand

_OPERANDS_PER_QUEUED_COMMAND = 8


class Patience(NamedTuple):
    """In seconds, any of which may be infinite."""

    join: float
    wait: float
    deadlock: float


@dataclass(eq=False)
class Member:
    """A session, as one rank."""

    rank: int
    device: int
    host: HostWaits
    patience: Patience
    site: str
    # Once all have joined.
    communicator: Communicator = field(init=False)
    # Why it will make no more calls.
    departure: str = ""
    # How many calls it has queued, by its seat and by their sender and receiver, which for a collective are None.
    counts: Counter[tuple[int, tuple[int, int] | None]] = field(default_factory=Counter)

    def __str__(self) -> str:
        return f"rank {self.rank} (device {self.device})"


def ranks_named(ranks: Iterable[int]) -> str:
    *others, last = map(str, ranks)
    return f"ranks {', '.join(others)} and {last}" if others else f"rank {last}"


class Communicator:
    def __init__(self, members: Sequence[Member], number: int, on_wait: Callable[[CollectiveTask], None]) -> None:
        self.members = members
        # For messages: the count of those that its first rank's session has joined.
        self.number = number
        self.on_wait = on_wait
        # What has broken it, for good.
        self.fault: Fault | None = None
        self.meetings: dict[Hashable, Meeting] = {}  # until they start
        for member in members:
            member.communicator = self

    def post(self, member: Member, entry: Entry) -> Meeting:
        call, route, members = entry.placed.call, None, self.members
        seat = member.rank
        if call.peer is not None:
            route = (member.rank, call.peer) if call.sends else (call.peer, member.rank)
            members, seat = [self.members[rank] for rank in route], 0 if call.sends else 1
        member.counts[seat, route] += 1
        key = route, member.counts[seat, route]
        if (meeting := self.meetings.get(key)) is None:
            meeting = self.meetings[key] = Meeting(self, key, members)
        meeting.seat(seat, entry)
        return meeting

    def leave(self, member: Member, why: str) -> None:
        member.departure = member.departure or why
        for meeting in list(self.meetings.values()):
            if not self.fault:
                meeting.check_attendance()

    def fail(self, reason: Reason, message: str) -> None:
        self.fault = self.fault or Fault(reason, message)
        meetings, self.meetings = self.meetings, {}
        for meeting in meetings.values():
            meeting.end(self.fault)


class Entry(NamedTuple):
    task: CollectiveTask
    placed: Placed


class Meeting:
    """One collective, or one send and its receive. It starts when each rank's stream has reached its call."""

    def __init__(self, communicator: Communicator, key: tuple[tuple[int, int] | None, int], members: Sequence[Member]):
        self.communicator = communicator
        self.members = members
        self.entries: list[Entry | None] = [None] * len(members)
        self.has_started = False
        self._key = key
        self._absent = len(members)
        self._job: TileJob | None = None

    def __str__(self) -> str:
        route, number = self._key
        what = f"message {number} from rank {route[0]} to rank {route[1]}" if route else f"collective {number}"
        return f"{what} of communicator {self.communicator.number}"

    def seat(self, seat: int, entry: Entry) -> None:
        self.entries[seat] = entry
        if fault := self.communicator.fault:
            self.communicator.fail(fault.reason, fault.message)
            return
        for other_seat, other in enumerate(self.entries):
            if other and (noun := difference(entry.placed.call, seat, other.placed.call, other_seat)):
                self._fail(Reason.RANKS_DISAGREE, f"the ranks disagree in {noun}")
                return
        self.check_attendance()

    def check_attendance(self) -> None:
        for member, entry in zip(self.members, self.entries, strict=True):
            if entry is None and member.departure:
                self._fail(Reason.RANK_FAILED, f"{member} {member.departure}")
                return

    def time_out(self, seconds: float) -> None:
        self._fail(Reason.RANK_MISSING, f"{self.late_ranks()} did not arrive within {seconds:g} s")

    def late_ranks(self) -> str:
        pairs = zip(self.members, self.entries, strict=True)
        return ranks_named(member.rank for member, entry in pairs if not (entry and entry.task.arrived_at))

    def arrive(self, stream: Stream, backend: Backend) -> None:
        self._absent -= 1
        if self._absent or self.has_started:
            return
        self.has_started = True
        del self.communicator.meetings[self._key]
        runner = backend.prepare_exchange(moves([entry.placed for entry in self.entries if entry]))
        if runner.duration is Duration.TINY:
            for tile in range(runner.tiles):
                runner.run((), (), tile, 0)
            self.end(None)
        else:
            self._job = TileJob(stream.scheduling_key, runner, (), (), self._end_job)
            stream.scheduler.spread(self._job)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def end(self, fault: Fault | None) -> None:
        self.has_started = True
        tasks = [entry.task for entry in self.entries if entry]
        if not fault:
            meet([task.point for task in tasks if task.point])
        for task in tasks:
            task.end_meeting(fault)

    def _end_job(self) -> None:
        job, self._job = self._job, None
        assert job
        if job.crashed:
            self.communicator.fail(Reason.INTERNAL, internal_fault().message)
        self.end(self.communicator.fault if job.is_cancelled else None)

    def _fail(self, reason: Reason, problem: str) -> None:
        doings: defaultdict[str, list[int]] = defaultdict(list)
        for member, entry in zip(self.members, self.entries, strict=True):
            doing = f"called {entry.placed.call}{at(entry.task.site)}" if entry else "had not called it"
            if entry and reason is Reason.RANK_MISSING and not entry.task.arrived_at:
                doing += ", behind work that has not ended"
            doings[doing].append(member.rank)
        lines = (f"{ranks_named(ranks)} {doing}" for doing, ranks in doings.items())
        self.communicator.fail(reason, report(f"{problem}, at {self}", *lines))


class CollectiveTask(MemoryTask):
    """One rank's calls. It parks its stream, and so holds its memory, until their meetings have ended."""

    arrived_at = 0.0
    point: Point | None = None  # under the sanitizer
    meetings: Sequence[Meeting] = ()
    _unended = 0
    _failure: Fault | None = None

    def __init__(self, member: Member, calls: Sequence[Call], space: AddressSpace, backend: Backend, site: str) -> None:
        name = calls[0].name if len(calls) == 1 else "BatchSendRecv"
        placed_operands: list[tuple[Operand, int]] = []
        for call in calls:
            placed_operands += call.placed_operands(member.rank, len(placed_operands))
        binding = bind(name, space, placed_operands, Reason.ACCESS_OUT_OF_BOUNDS, calls[0].may_be_in_place)
        super().__init__(name, space, binding, sum(operand.extent for operand, _ in placed_operands))
        self.member = member
        self.site = site
        self.surcharge = len(placed_operands) // _OPERANDS_PER_QUEUED_COMMAND
        self._backend = backend
        starts = iter(binding.starts)
        self.calls = [
            Placed(call, [next(starts) for _ in call.sends], [next(starts) for _ in call.receives]) for call in calls
        ]

    def enqueued(self, stream: Stream) -> None:
        super().enqueued(stream)
        communicator = self.member.communicator
        if self.member.departure:  # a graph has outlived it
            message = f"{self.name}: this rank has destroyed the communicator; allowed: a live one"
            self.fault = Fault(Reason.HANDLE_INVALID, message)
            return
        self._unended = len(self.calls)
        self.meetings = [communicator.post(self.member, Entry(self, placed)) for placed in self.calls]

    def execute(self, stream: Stream) -> bool:
        if not self.arrived_at:
            self.arrived_at = perf_counter()
            for meeting in self.meetings:
                meeting.arrive(stream, self._backend)
            if self._unended:
                self.member.communicator.on_wait(self)
        if self._unended:
            return False
        stream.fault = stream.fault or self._failure
        return True

    def end_meeting(self, fault: Fault | None) -> None:
        self._unended -= 1
        self._failure = self._failure or fault
        if not self._unended and self.arrived_at and not self.is_done:
            self.stream.wake()

    def interrupt(self) -> None:
        self._fail_the_others(self.stream)
        for meeting in self.meetings:
            meeting.cancel()

    def retire(self, stream: Stream) -> None:
        self._fail_the_others(stream)
        self.meetings = ()
        self._space.meter.add_launch(self.name, self.began_at - self.queued_at, perf_counter() - self.began_at)
        super().retire(stream)

    def _fail_the_others(self, stream: Stream) -> None:
        if self._unended:
            fault = stream.fault or internal_fault()
            cause = fault.message.removeprefix("session lost: ")
            problem = f"has ended ({cause})" if stream.is_aborted else f"has faulted: {cause}"
            self.member.communicator.fail(Reason.RANK_FAILED, f"{self.name}: {self.member} {problem}")
