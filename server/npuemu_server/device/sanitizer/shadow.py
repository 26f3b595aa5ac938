"""What the sanitizer knows of one allocation."""

from __future__ import annotations

from collections import deque
from typing import NamedTuple

from npuemu._errors import Reason
from npuemu_server.device.sanitizer import reports
from npuemu_server.device.sanitizer.blanks import Blanks
from npuemu_server.device.sanitizer.findings import Findings
from npuemu_server.device.sanitizer.history import Access, History
from npuemu_server.device.work import MemoryTask
from npuemu_server.steps import WORKSPACE_SLOT, Operand

_MAX_BACKLOG = 1024


class _Deferred(NamedTuple):
    access: Access
    # Where only running it tells how much it writes.
    task: MemoryTask | None


class Shadow:
    """Writes count in the order that they were queued, whenever they run, so that no finding depends on timing."""

    __slots__ = ("_backlog", "_blanks", "_findings", "_last_cause", "block", "history")

    def __init__(self, block: reports.Block, findings: Findings) -> None:
        self._findings = findings
        self.history = History()
        self.block = block
        self._blanks = Blanks(block.size)
        # A write whose length is not yet known, and all that came after it.
        self._backlog: deque[_Deferred] | None = None
        # The latest access that left blanks, and its length unless it was a workspace.
        self._last_cause: tuple[Access, int | None] | None = None

    def __len__(self) -> int:
        return len(self.history) + len(self._blanks) + len(self._backlog or ())

    def renew(self, site: str, output: Operand) -> None:
        """A client's pool has handed it out again, for an output that is about to be written."""
        if site != self.block.site:
            self.block = self.block._replace(site=site)
        if output.in_part or output.footprint != self.block.size:
            self._blanks, self._backlog, self._last_cause = Blanks(self.block.size), None, None

    def forget(self) -> None:
        self.history, self._backlog = History(), None
        self._blanks = Blanks(self.block.size)
        self._blanks.fill(0, self.block.size)

    def note(self, access: Access, task: MemoryTask) -> None:
        operand = access.operand
        if rival := self.history.rival(access):
            subjects = rival.call, rival.site, access.call, access.site
            self._findings.add(Reason.DATA_RACE, subjects, lambda: reports.race(rival, access, self.block))
        if access.point.tick:  # the host's own accesses are over before it does anything else
            self.history.add(access)
        is_open_ended = operand.in_part and operand.writes
        if is_open_ended and not self._backlog and self._blanks.edges:
            self._backlog = deque()
        elif not self._backlog:
            if self._blanks.edges or operand.view.slot == WORKSPACE_SLOT:
                self._apply(access, None)
            return
        if is_open_ended:
            task.watch(self._catch_up)
        self._backlog.append(_Deferred(access, task if is_open_ended else None))
        if len(self._backlog) > _MAX_BACKLOG:
            self._apply(self._backlog.popleft().access, None)
            self._catch_up()

    def _catch_up(self) -> None:
        while self._backlog and ((task := self._backlog[0].task) is None or task.is_done):
            self._apply(*self._backlog.popleft())

    def _apply(self, access: Access, task: MemoryTask | None) -> None:
        operand, start, blanks = access.operand, access.start, self._blanks
        if operand.view.slot == WORKSPACE_SLOT:
            blanks.erase(start, start + operand.extent)
            self._last_cause = access, None
            return
        if operand.reads and not operand.in_part:
            self._report_blank(access, blanks.first_within(operand.view, start))
        elif operand.reads and blanks.is_all_blank(operand.view, start):
            self._report_blank(access, start)
        if task:
            written = task.written_part(operand)
            blanks.write(written, start)
            self._last_cause = access, written.size
        elif operand.writes and operand.footprint == operand.extent:
            blanks.fill(start, start + operand.extent)
        elif operand.writes:
            blanks.write(operand.view, start)

    def _report_blank(self, access: Access, position: int | None) -> None:
        if position is not None:
            self._findings.add(
                Reason.UNWRITTEN_READ,
                (access.call, access.site),
                lambda: reports.unwritten_read(access, position, self.block, self._cause_at(position)),
            )

    def _cause_at(self, position: int) -> str:
        if self._last_cause:
            access, length = self._last_cause
            if access.start <= position < access.start + access.operand.extent:
                return reports.used_as_workspace(access) if length is None else reports.short_result(access, length)
        return ""
