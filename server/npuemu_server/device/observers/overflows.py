"""Follows each new infinity until the host waits, since one that only saturates a function has done no harm.

GPT-2's GELU cubes in float16, and overflows, and the tanh that follows is right all the same.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from npuemu_common.errors import Reason
from npuemu_server.device.observers.findings import Findings
from npuemu_server.device.queues.stream import Stream
from npuemu_server.device.tasks.launch import LaunchTask
from npuemu_server.device.tasks.work import MemoryTask
from npuemu_server.views import WORKSPACE_SLOT

_SATURATING = "Tanh", "Sigmoid", "Erf", "Hardsigmoid"
_MAX_PENDING = 64
_MAX_PLACES = 64


@dataclass(eq=False)
class _Pending:
    subjects: tuple[str, str]
    message: str
    stream: Stream
    # Each start and end that holds the infinity, and whether anything has read it there.
    places: dict[tuple[int, int], bool] = field(default_factory=dict)
    is_harmful: bool = False


class Overflows:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._pending: list[_Pending] = []
        self.has_reported = False

    def add(self, task: LaunchTask, message: str, *, is_nan: bool) -> None:
        places = dict.fromkeys(_places(task, written=True), False)
        self._pending.append(_Pending((task.name, task.site), message, task.stream, places, is_nan))
        self.has_reported |= is_nan
        if len(self._pending) > _MAX_PENDING:
            self._settle(self._pending[0])

    def follow(self, task: MemoryTask, *, passes_on_infinity: bool = False) -> None:
        """For each launch, copy and collective that has run."""
        if not self._pending:
            return
        read, written = _places(task, written=False), _places(task, written=True)
        is_harmless = passes_on_infinity or task.name.removeprefix("Inplace") in _SATURATING
        for pending in (pending for pending in self._pending if not pending.is_harmful):
            used = _meeting(pending, read)
            pending.places |= dict.fromkeys(used, True)
            for place in _meeting(pending, written):
                if pending.places[place]:
                    del pending.places[place]  # it is something else by now
                else:
                    pending.is_harmful = True
            if used and passes_on_infinity:
                pending.places |= dict.fromkeys(written, False)
            pending.is_harmful |= bool(used and not is_harmless) or len(pending.places) > _MAX_PLACES
            self.has_reported |= pending.is_harmful

    def report_after_wait(self) -> None:
        for pending in [each for each in self._pending if each.is_harmful or not each.stream.last_task]:
            self._settle(pending)

    def report_all(self) -> None:
        while self._pending:
            self._settle(self._pending[0])
        self.has_reported = False

    def _settle(self, pending: _Pending) -> None:
        self._pending.remove(pending)
        if pending.is_harmful or not all(pending.places.values()):
            self.has_reported = True
            self._findings.add(Reason.NOT_FINITE, pending.subjects, lambda: pending.message)


def _places(task: MemoryTask, *, written: bool) -> list[tuple[int, int]]:
    return [
        (start, start + operand.extent)
        for operand, _, start in task.uses
        if (operand.writes if written else operand.reads) and operand.view.slot != WORKSPACE_SLOT
    ]


def _meeting(pending: _Pending, others: list[tuple[int, int]]) -> list[tuple[int, int]]:
    return [(start, end) for start, end in pending.places if any(low < end and start < high for low, high in others)]
