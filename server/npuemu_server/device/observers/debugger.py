"""All that a session has asked for in order to find its program's bugs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from npuemu_common.chips import DEFAULT_CHIP
from npuemu_common.errors import printable
from npuemu_common.reports import at
from npuemu_server.device.collectives.communicator import CollectiveTask
from npuemu_server.device.fault import Fault
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Allocation
from npuemu_server.device.observers.dumps import Dump, DumpPlan, LaunchDump, Receiver
from npuemu_server.device.observers.findings import Finding, Findings
from npuemu_server.device.observers.hardware_limits import HardwareLimits
from npuemu_server.device.observers.inspected_launch import InspectedLaunch, Inspector
from npuemu_server.device.observers.numerics import NumericsCheck
from npuemu_server.device.observers.overflows import Overflows
from npuemu_server.device.observers.sanitizer import Sanitizer
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.device.tasks.launch import BoundLaunch, LaunchTask
from npuemu_server.device.tasks.work import MemoryTask
from npuemu_server.ops.framework.descriptions import describe

_SHOWN_MEMBERS = 8
_LONGEST_ARGUMENT = 300


@dataclass(frozen=True, kw_only=True)
class Checks:
    sanitize: bool = False
    # Empty unless it was chosen.
    chip: str = ""
    check_numerics: bool = False
    log_calls: bool = False
    dump: DumpPlan | None = None

    @property
    def has_any(self) -> bool:
        return bool(self.sanitize or self.chip or self.check_numerics or self.log_calls or self.dump)


class Listener(Receiver, Protocol):
    """The session's command stream."""

    def tell_of_finding(self, finding: Finding) -> None: ...

    def tell_of_call(self, line: str) -> None: ...

    def tell_of_marks(self, numbers: Sequence[int]) -> None: ...


class Debugger:
    def __init__(self, checks: Checks) -> None:
        self._checks = checks
        self.findings = Findings()
        self.overflows = Overflows(self.findings)
        self.sanitizer = Sanitizer(self.findings) if checks.sanitize else None
        warns = checks.sanitize or checks.chip
        self._limits = HardwareLimits(checks.chip or DEFAULT_CHIP, self.findings) if warns else None
        self._dump = Dump(checks.dump) if checks.dump else None
        self._listener: Listener | None = None
        self._launches = 0

    def listen(self, listener: Listener) -> None:
        self._listener = listener
        self.findings.listener = listener.tell_of_finding
        if self.sanitizer:
            self.sanitizer.marks.listener = listener.tell_of_marks

    def new_launch(self, launch: BoundLaunch, space: AddressSpace) -> LaunchTask:
        is_inspected = self._checks.check_numerics or self._dump
        return InspectedLaunch(launch, space) if is_inspected else LaunchTask(launch, space)

    def queued(self, stream: Stream, task: Task) -> None:
        if isinstance(task, MemoryTask):
            self._note(task, str(stream))
        if self.sanitizer:
            self.sanitizer.queued(stream, task)

    def blocking(self, task: MemoryTask, after_writes_to: Allocation | None) -> None:
        self.findings.allow_repeats()
        self._note(task, "the host")
        if after_writes_to:
            task.watch(self.overflows.report_after_wait)
        if self.sanitizer:
            self.sanitizer.blocking(task, after_writes_to)

    def end_sync(self, outcome: Callable[[], Fault | None]) -> Fault | None:
        self.overflows.report_after_wait()
        self.findings.allow_repeats()
        return self.findings.take_error(outcome())

    def _note(self, task: MemoryTask, place: str) -> None:
        task.site = self.findings.site
        self._launches += isinstance(task, LaunchTask)
        if self._limits:
            self._limits.check(task)
        if isinstance(task, InspectedLaunch):
            task.number = self._launches
            task.inspectors = self._inspectors_for(task)
            self.findings.await_verdict(task)
        elif self._checks.check_numerics:
            task.watch(partial(self.overflows.follow, task))
        if self._checks.log_calls and self._listener:
            self._listener.tell_of_call(f"{self._describe(task)} on {place}{at(task.site)}")

    def _inspectors_for(self, task: InspectedLaunch) -> list[Inspector]:
        inspectors: list[Inspector] = []
        if self._dump and self._listener and self._dump.takes(task, self._listener):
            inspectors.append(LaunchDump(task, self._listener))
        if self._checks.check_numerics:
            inspectors.append(NumericsCheck(task, self.overflows))
        return inspectors

    def _describe(self, task: MemoryTask) -> str:
        if isinstance(task, CollectiveTask):
            return ", ".join(str(placed.call) for placed in task.calls[:_SHOWN_MEMBERS])
        if not isinstance(task, LaunchTask):
            return f"{task.name}({task.uses[0].operand.view.nbytes if task.uses else 0} bytes)"
        prepared, _, values = task.launch
        call = describe(prepared.plan, values)
        del call["operator"]
        for name, view in prepared.plan.outputs.items() if prepared.plan.outputs_inferred else ():
            call[name] = f"{view.dtype}{list(view.shape)}"
        arguments = ", ".join(f"{name}={_shown(value)}" for name, value in call.items())
        return f"#{self._launches} {task.name}({arguments})"


def _shown(argument: Any) -> str:
    if not isinstance(argument, list):
        return printable(str(argument)[:_LONGEST_ARGUMENT])
    rest = [f"and {len(argument) - _SHOWN_MEMBERS} more"] * (len(argument) > _SHOWN_MEMBERS)
    return f"[{', '.join([*map(_shown, argument[:_SHOWN_MEMBERS]), *rest])}]"
