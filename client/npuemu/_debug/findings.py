"""The sanitizer's findings in the client, where each is suppressed, logged, or raised at the next wait."""

from __future__ import annotations

import contextlib
import logging
import os
import warnings
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from npuemu._debug.options import Sanitizer
from npuemu._debug.sites import user_stack_level
from npuemu._debug.suppressions import Suppressions
from npuemu._debug.symbols import with_source_lines
from npuemu_common.errors import AclError, Reason, SanitizerError
from npuemu_common.protocol import FINDINGS_VARIABLE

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
    """

    code: int
    reason: str
    message: str
    is_warning: bool = False

    def __str__(self) -> str:
        return str(SanitizerError(self.code, self.reason, self.message))


class Findings:
    """One session's. Each is kept until it is raised or logged."""

    def __init__(self, options: Sanitizer, suppressions: Suppressions) -> None:
        self.options = options
        self._suppressions = suppressions
        self.distinct: dict[tuple[str, ...], Finding] = {}
        self._unraised: deque[Finding] = deque()

    def receive(self, sent: runtime_pb2.Finding) -> None:
        self._add(Finding(sent.code, sent.reason, sent.message, sent.is_warning), sent.subjects)

    def add(self, reason: Reason, message: str, *subjects: str) -> None:
        self._add(Finding(reason.code, reason.name, message), subjects)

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
            _log.warning("npuemu: %s", finding)

    def log_unheard(self, error: AclError) -> None:
        """For what a last sync raised, which no call is left to give."""
        _log.warning("npuemu: %s", error)
        if not isinstance(error, SanitizerError):
            _tally(Finding(error.code, error.reason, error.message))

    def _add(self, finding: Finding, subjects: Sequence[str]) -> None:
        finding = replace(finding, message=with_source_lines(finding.message))
        subjects = [with_source_lines(subject) for subject in subjects]
        if self._suppressions.covers(finding.reason, subjects):
            return
        key = finding.reason, *subjects
        is_new = key not in self.distinct and len(self.distinct) < _MAX_KEPT
        if is_new:
            self.distinct[key] = finding
            _tally(finding)
        if (is_new or not self.options.report_only) and len(self._unraised) < _MAX_KEPT:
            self._unraised.append(finding)
        if self.options.report_only:
            self.log_unraised()


def _tally(finding: Finding) -> None:
    if path := os.environ.get(FINDINGS_VARIABLE):
        with contextlib.suppress(OSError), Path(path).open("a") as file:
            file.write("warning\n" if finding.is_warning else "error\n")


def _take_all(queue: deque[Item]) -> list[Item]:
    taken = []
    with contextlib.suppress(IndexError):  # other threads take from it too
        while True:
            taken.append(queue.popleft())
    return taken
