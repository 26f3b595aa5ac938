"""Where one tenant's sessions gather to make communicators."""

from __future__ import annotations

import asyncio
import math
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from npuemu_common.errors import Reason
from npuemu_server.device.collectives.communicator import Communicator, Member, ranks_named
from npuemu_server.device.collectives.watchdog import Watchdog
from npuemu_server.device.fault import Fault

Joiner = TypeVar("Joiner")

_REMEMBERED_FAILURES = 256


class _Arrival(NamedTuple, Generic[Joiner]):
    member: Member
    joiner: Joiner
    size: int
    number: int
    settle: Callable[[list[Joiner] | Fault], None]
    timer: asyncio.TimerHandle | None


class Rendezvous(Generic[Joiner]):
    def __init__(self) -> None:
        self._watchdog = Watchdog()
        # By root info, and then by rank.
        self._gathering: dict[str, dict[int, _Arrival[Joiner]]] = {}
        # So that a rank which comes late need not wait out its own time.
        self._failures: dict[str, Fault] = {}

    def join(
        self,
        root_info: str,
        member: Member,
        joiner: Joiner,
        size: int,
        number: int,
        settle: Callable[[list[Joiner] | Fault], None],
    ) -> None:
        """`settle` gets each rank's joiner, or the fault. Rank 0's `number` becomes the communicator's."""
        arrivals = self._gathering.setdefault(root_info, {})
        if problem := _conflict(arrivals, member, size):
            self._fail(root_info, Reason.RANKS_DISAGREE, problem)
        if fault := self._failures.get(root_info):
            self._gathering.pop(root_info, None)
            settle(fault)
            return
        seconds, loop = member.patience.join, asyncio.get_running_loop()
        timer = loop.call_later(seconds, self._time_out, root_info, seconds) if math.isfinite(seconds) else None
        arrivals[member.rank] = _Arrival(member, joiner, size, number, settle, timer)
        if len(arrivals) == size:
            ranked = [arrivals[rank] for rank in range(size)]
            Communicator([arrival.member for arrival in ranked], ranked[0].number, self._watchdog.watch)
            self._end(root_info, [arrival.joiner for arrival in ranked])

    def withdraw(self, root_info: str, member: Member, why: str) -> None:
        arrival = self._gathering.get(root_info, {}).get(member.rank)
        if arrival and arrival.member is member:
            self._fail(root_info, Reason.RANK_FAILED, f"{member} {why} before all had joined")

    def _time_out(self, root_info: str, seconds: float) -> None:
        arrivals = self._gathering[root_info]
        size = next(iter(arrivals.values())).size
        missing = ranks_named(rank for rank in range(size) if rank not in arrivals)
        advice = "all must use one server and one tenant, and behind a proxy share an NPUEMU_JOB"
        self._fail(root_info, Reason.RANK_MISSING, f"{missing} of {size} did not join within {seconds:g} s; {advice}")

    def _fail(self, root_info: str, reason: Reason, problem: str) -> None:
        fault = self._failures[root_info] = Fault(reason, f"JoinCommunicator: {problem}")
        if len(self._failures) > _REMEMBERED_FAILURES:
            del self._failures[next(iter(self._failures))]
        self._end(root_info, fault)

    def _end(self, root_info: str, outcome: list[Joiner] | Fault) -> None:
        for arrival in self._gathering.pop(root_info).values():
            if arrival.timer:
                arrival.timer.cancel()
            arrival.settle(outcome)


def _conflict(arrivals: dict[int, _Arrival[Joiner]], member: Member, size: int) -> str | None:
    if rival := arrivals.get(member.rank):
        return f"two sessions, on devices {rival.member.device} and {member.device}, both joined as rank {member.rank}"
    other = next(iter(arrivals.values()), None)
    if other and other.size != size:
        return f"the ranks disagree in size: {other.member} gave {other.size}, and {member} gave {size}"
    return None
