"""Findings in the client, where each is suppressed, logged, or raised at the next wait."""

from __future__ import annotations

import contextlib
import logging
import warnings
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from npuemu._debug import records
from npuemu._debug.options import Sanitizer
from npuemu._debug.sites import user_stack_level
from npuemu._debug.stacks import Frame, stacks_in, with_lines, with_stacks
from npuemu._debug.suppressions import Suppressions
from npuemu_common.errors import AclError, Reason, SanitizerError

if TYPE_CHECKING:
    from npuemu.v1 import runtime_pb2

_log = logging.getLogger("npuemu.sanitizer")

Item = TypeVar("Item")

_MAX_KEPT = 1000
_MAX_IN_ONE_ERROR = 5


class SanitizerWarning(RuntimeWarning):
    """A finding that need not be a bug."""


@dataclass(frozen=True)
class Finding:
    """One mistake that the sanitizer found.

    Attributes:
        code: The ACL status code.
        reason: A stable name for its kind, such as ``"DATA_RACE"``.
        message: The report.
        is_warning: Whether it is only warned of, and never raised.
        stacks: For each call that the report names, the frames that it shows, from the user's own line.
    """

    code: int
    reason: str
    message: str
    is_warning: bool = False
    stacks: tuple[tuple[Frame, ...], ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        return str(SanitizerError(self.code, self.reason, self.message))


class Findings:
    """One session's. Each is kept until it is raised or logged."""

    def __init__(self, options: Sanitizer, suppressions: Suppressions) -> None:
        self.options = options
        self._suppressions = suppressions
        self.distinct: dict[tuple[str, ...], Finding] = {}
        self._unraised: deque[Finding] = deque()
        # Those that the current test has had, or the whole program. Warnings must not crowd errors out.
        self._told: dict[bool, set[tuple[str, ...]]] = {False: set(), True: set()}
        # Takes a finding's reason and message. With None, it is dropped.
        self.reword: Callable[[str, str], str | None] = lambda _, message: message

    def receive(self, sent: runtime_pb2.Finding) -> None:
        self._add(Finding(sent.code, sent.reason, sent.message, sent.is_warning), sent.subjects)

    def add(self, reason: Reason, message: str, *subjects: str) -> None:
        self._add(Finding(reason.code, reason.name, message), subjects)

    def add_leak_at_exit(self, message: str, subjects: Sequence[str], *, is_finalised: bool) -> None:
        """A program that never calls aclFinalize may mean to leave everything to the system."""
        note = "\n  it ended without aclFinalize" * (not is_finalised)
        self._add(Finding(Reason.LEAK.code, Reason.LEAK.name, message + note, not is_finalised), subjects)

    def allow_repeats(self) -> None:
        self._told = {False: set(), True: set()}

    def receive_last(self, sent: Sequence[runtime_pb2.Finding], *, with_leaks: bool) -> None:
        for finding in sent:
            if with_leaks or finding.reason != Reason.LEAK.name:
                self.receive(finding)

    def raise_any(self, cause: BaseException | None = None) -> None:
        taken = _take_all(self._unraised)
        errors = [finding for finding in taken if not finding.is_warning]
        try:
            for finding in taken:
                if finding.is_warning:
                    warnings.warn(str(finding), SanitizerWarning, user_stack_level())
        except SanitizerWarning:  # a filter has made it an error, which must not displace the others
            if not errors:
                raise
        if errors:
            first, *others = errors[:_MAX_IN_ONE_ERROR]
            rest = [f"and {len(errors) - _MAX_IN_ONE_ERROR} more"] if len(errors) > _MAX_IN_ONE_ERROR else []
            raise SanitizerError(
                first.code, first.reason, "\n".join([first.message, *map(str, others), *rest])
            ) from cause

    def log_unraised(self) -> None:
        """For when there is no call left to raise them from."""
        for finding in _take_all(self._unraised):
            _log.warning("npuemu: %s%s", "warning: " * finding.is_warning, finding)

    def log_unheard(self, error: AclError) -> None:
        """For what a last sync raised, which no call is left to give."""
        _log.warning("npuemu: %s", error)
        if not isinstance(error, SanitizerError):
            records.record(_plain(Finding(error.code, error.reason, error.message), []), fails_process=True)

    def _add(self, finding: Finding, subjects: Sequence[str]) -> None:
        message = self.reword(finding.reason, finding.message)
        if message is None or self._suppressions.covers(finding.reason, subjects):
            return
        # A layer that overflows does so wherever a model uses it.
        key = finding.reason, *map(with_lines if finding.reason == Reason.NOT_FINITE.name else with_stacks, subjects)
        told = self._told[finding.is_warning]
        is_new = key not in told and len(told) < _MAX_KEPT
        if not is_new and self.options.report_only:
            return
        lines = message.split("\n")
        located = [
            (with_lines(line).strip(), stack.shown) for line in lines for stack in stacks_in(line) if stack.shown
        ]
        finding = Finding(
            finding.code,
            finding.reason,
            with_stacks(message),
            finding.is_warning and not self.options.strict,
            tuple(frames for _, frames in located),
        )
        if is_new:
            told.add(key)
            if len(self.distinct) < _MAX_KEPT:
                self.distinct.setdefault(key, finding)
            records.record(_plain(finding, located), fails_process=self.options.report_only and not finding.is_warning)
        if len(self._unraised) < _MAX_KEPT:
            self._unraised.append(finding)
        if self.options.report_only:
            self.log_unraised()


def _plain(finding: Finding, located: Sequence[tuple[str, Sequence[Frame]]]) -> dict[str, Any]:
    calls = [{"what": words, "stack": [frame._asdict() for frame in frames]} for words, frames in located]
    return {
        "reason": finding.reason,
        "code": finding.code,
        "severity": "warning" if finding.is_warning else "error",
        "message": str(finding),
        "file": located[0][1][0].file if located else None,
        "line": located[0][1][0].line if located else None,
        "calls": calls,
    }


def _take_all(queue: deque[Item]) -> list[Item]:
    taken = []
    with contextlib.suppress(IndexError):  # other threads take from it too
        while True:
            taken.append(queue.popleft())
    return taken
