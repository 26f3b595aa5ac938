"""What has been found wrong with a session's program, on its way to the client."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from npuemu_common.errors import Reason
from npuemu_server.device.fault import Fault
from npuemu_server.device.queues.stream import Task

_MAX_FINDINGS = 1000
_MAX_SITE_LENGTH = 300


class Finding(NamedTuple):
    reason: Reason
    message: str
    # The calls and sites that it names, for suppressions to match.
    subjects: tuple[str, ...]

    @property
    def is_warning(self) -> bool:
        return self.reason in (Reason.FREED_IN_USE, Reason.HARDWARE_LIMIT, Reason.TOO_MANY_FINDINGS)


# With no subjects, nothing suppresses it.
_OVERFLOW = Finding(Reason.TOO_MANY_FINDINGS, f"over {_MAX_FINDINGS} findings came with no sync, so some are lost", ())


class Findings:
    def __init__(self) -> None:
        # A command stream takes each as it comes. Otherwise they wait here.
        self.listener: Callable[[Finding], None] | None = None
        # Work whose end may bring more.
        self.undecided: dict[Task, None] = {}
        self._waiting: list[Finding] = []
        self._recent: set[tuple[Reason, tuple[str, ...]]] = set()
        # Where in the program the current command was made.
        self.site = ""

    def begin_command(self, site: str) -> None:
        self.site = site[-_MAX_SITE_LENGTH:]

    def add(self, reason: Reason, subjects: tuple[str, ...], describe: Callable[[], str]) -> None:
        """A loop that repeats its mistake is told once for each time that the host waits."""
        count = max(len(self._recent), len(self._waiting))
        if (reason, subjects) in self._recent or count > _MAX_FINDINGS:
            return
        self._recent.add((reason, subjects))
        finding = Finding(reason, describe(), subjects) if count < _MAX_FINDINGS else _OVERFLOW
        (self.listener or self._waiting.append)(finding)

    def await_verdict(self, task: Task) -> None:
        self.undecided[task] = None
        task.watch(lambda: self.undecided.pop(task, None))

    def allow_repeats(self) -> None:
        self._recent.clear()

    def take_error(self, fault: Fault | None) -> Fault | None:
        """What a sync fails with: the oldest finding that is no mere warning, with any fault that it displaces."""
        finding = next((finding for finding in self._waiting if not finding.is_warning), None)
        if finding is None:
            return fault
        self._waiting.remove(finding)
        return Fault(finding.reason, finding.message + (f"\n  the work faulted: {fault.message}" if fault else ""))

    def take_all(self) -> list[Finding]:
        waiting, self._waiting = self._waiting, []
        return waiting
