"""Looks over one tenant's parked collectives, for cycles of waits and for ranks that are late."""

from __future__ import annotations

import graphlib
import itertools
import logging
from collections.abc import Callable, Iterator
from functools import partial
from time import perf_counter
from typing import NamedTuple, TypeAlias

from npuemu_common.errors import Reason
from npuemu_common.reports import at, report
from npuemu_server.device.collectives.communicator import CollectiveTask, Communicator, Meeting, Member
from npuemu_server.device.queues.events import Wait
from npuemu_server.device.queues.host import HostWaits
from npuemu_server.device.queues.stream import Stream

_log = logging.getLogger(__name__)

_INTERVAL_SECONDS = 0.05
# However many are parked, it takes about this share of the loop at most.
_SHARE_OF_THE_LOOP = 0.02
_WARNING_SECONDS = 60

_Waiter: TypeAlias = Stream | HostWaits


class _Edge(NamedTuple):
    awaited: _Waiter
    describe: Callable[[], str]
    communicator: Communicator | None = None


class Watchdog:
    def __init__(self) -> None:
        # With whether the log has told of it.
        self._parked: dict[CollectiveTask, bool] = {}
        self._is_scheduled = False

    def watch(self, task: CollectiveTask) -> None:
        self._parked[task] = False
        task.watch(lambda: self._parked.pop(task))
        self._schedule(_INTERVAL_SECONDS)

    def _schedule(self, seconds: float) -> None:
        if self._parked and not self._is_scheduled:
            self._is_scheduled = True
            next(iter(self._parked)).stream.scheduler.loop.call_later(seconds, self._inspect)

    def _inspect(self) -> None:
        began = perf_counter()
        self._break_a_cycle()
        for task in list(self._parked):
            self._check_time(task, began - task.arrived_at)
        self._is_scheduled = False
        self._schedule(max(_INTERVAL_SECONDS, (perf_counter() - began) / _SHARE_OF_THE_LOOP))

    def _check_time(self, task: CollectiveTask, waited: float) -> None:
        meeting = next((meeting for meeting in task.meetings if not meeting.has_started), None)
        if meeting and waited > task.member.patience.wait:
            meeting.time_out(task.member.patience.wait)
        elif meeting and waited > _WARNING_SECONDS and not self._parked[task]:
            self._parked.update((entry.task, True) for entry in meeting.entries if entry and entry.task in self._parked)
            _log.warning("%s has waited %d s for %s, at %s", task.name, waited, meeting.late_ranks(), meeting)

    def _break_a_cycle(self) -> None:
        edges: dict[_Waiter, dict[_Waiter, _Edge]] = {}
        unvisited: list[_Waiter] = [task.stream for task in self._parked]
        host_edges: dict[HostWaits, list[_Edge]] = {}
        while unvisited:
            if (waiter := unvisited.pop()) not in edges:
                found = host_edges[waiter] if isinstance(waiter, HostWaits) else _edges_of(waiter, host_edges)
                edges[waiter] = {edge.awaited: edge for edge in found}
                unvisited += edges[waiter]
        try:
            graphlib.TopologicalSorter(edges).prepare()
        except graphlib.CycleError as error:
            cycle = [edges[waiter][awaited] for waiter, awaited in itertools.pairwise(reversed(error.args[1]))]
            first = next(index for index, edge in enumerate(cycle) if edge.communicator)
            lines = [edge.describe() for edge in cycle[first:] + cycle[:first]]
            for edge in cycle:
                if edge.communicator:
                    edge.communicator.fail(Reason.RANKS_DEADLOCKED, report("the ranks wait for each other", *lines))


def _edges_of(stream: Stream, host_edges: dict[HostWaits, list[_Edge]]) -> Iterator[_Edge]:
    task = stream.parked_task
    if isinstance(task, Wait) and not task.awaited.is_done:
        other = task.awaited.stream
        yield _Edge(other, lambda: f"there, {stream} waits for an event of {other}")
    if not isinstance(task, CollectiveTask):
        return
    for placed, meeting in zip(task.calls, task.meetings, strict=True):
        for member, entry in () if meeting.has_started else zip(meeting.members, meeting.entries, strict=True):
            waiting = partial(_describe, task, placed.call, meeting, member)
            if entry is None:
                if member.host not in host_edges:
                    host_edges[member.host] = _edges_of_host(member)
                yield _Edge(member.host, partial(waiting, None), meeting.communicator)
            elif not entry.task.arrived_at:
                yield _Edge(entry.task.stream, partial(waiting, entry.task.stream), meeting.communicator)


def _edges_of_host(member: Member) -> list[_Edge]:
    streams = [task.stream for task in member.host.blocked_on(member.patience.deadlock)]
    return [_Edge(stream, partial("there, the host waits for {}".format, stream)) for stream in streams]


def _describe(task: CollectiveTask, call: object, meeting: Meeting, other: Member, queued_on: Stream | None) -> str:
    why = f"whose call is queued on {queued_on}" if queued_on else "which has not made its call"
    where = f"{call}{at(task.site)}, which is {meeting}"
    return f"on {task.member}, {task.stream} is in {where}, and waits for rank {other.rank}, {why}"
