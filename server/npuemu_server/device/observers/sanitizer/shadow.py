"""What the sanitizer knows of one allocation."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from npuemu_common.errors import Reason
from npuemu_server.device.observers.findings import Findings
from npuemu_server.device.observers.sanitizer import reports
from npuemu_server.device.observers.sanitizer.history import History
from npuemu_server.device.observers.sanitizer.rivals import Access, RivalIndex, first_rival
from npuemu_server.device.observers.sanitizer.uninitialized import Uninitialized
from npuemu_server.device.tasks.work import MemoryTask
from npuemu_server.overlap import OverlapTests
from npuemu_server.views import WORKSPACE_SLOT, Operand

_MAX_BACKLOG = 1024
# For one task. What is past it is taken to be right, so that the loop is never held for long.
_MAX_OVERLAP_TESTS = 768
_FEW_ACCESSES = 3


class Inspection(OverlapTests):
    """What the checks of one task's accesses share."""

    __slots__ = ("_indexes", "_is_relayed", "_searches", "task")

    def __init__(self, task: MemoryTask, *, is_relayed: bool) -> None:
        """If `is_relayed`, other ranks may yet order what seems to race."""
        OverlapTests.__init__(self, _MAX_OVERLAP_TESTS)
        self._is_relayed = is_relayed and not task.fault
        self.task = task
        self._searches = 0
        self._indexes: dict[tuple[History, bool], RivalIndex] = {}

    def rival(self, access: Access, history: History, unordered: Iterator[Access]) -> Access | None:
        self._searches += 1
        if self._searches <= _FEW_ACCESSES:
            return first_rival(access, unordered, self)
        key = history, access.operand.writes
        if key not in self._indexes:
            self._indexes[key] = RivalIndex(unordered, self)
        return self._indexes[key].first_rival(access, self)

    def report_race(self, first: Access, second: Access, block: reports.Block, findings: Findings) -> None:
        def report() -> None:
            subjects = first.call, first.site, second.call, second.site
            findings.add(Reason.DATA_RACE, subjects, lambda: reports.race(first, second, block))

        def report_unless_heard() -> None:
            earlier, is_hosts = first.point.timeline, not second.point.tick
            known = earlier.synced if is_hosts else second.point.timeline.heard.get(earlier, 0)
            if known < first.point.tick and not self.task.stream.fault:
                report()

        if self._is_relayed:
            self.task.watch(report_unless_heard)
            findings.await_verdict(self.task)
        else:
            report()


class Shadow:
    __slots__ = ("contents", "findings", "history")

    def __init__(self, block: reports.Block, findings: Findings) -> None:
        self.findings = findings
        self.history = History()
        self.contents = _Contents(block, findings)

    def __len__(self) -> int:
        return len(self.history) + len(self.contents)

    @property
    def block(self) -> reports.Block:
        return self.contents.block

    def renew(self, site: str, output: Operand) -> None:
        """A client's pool has handed it out again, for an output that is about to be written."""
        block = self.block
        if site != block.site or output.in_part or output.footprint != block.size:
            self.contents = _Contents(block._replace(site=site), self.findings)

    def forget(self) -> None:
        self.history.keep_only_last_writes()
        self.contents = _Contents(self.block, self.findings)
        self.contents.uninitialized.fill(0, self.block.size)

    def note(self, access: Access, inspection: Inspection) -> None:
        unordered = self.history.unordered(access.point, with_reads=access.operand.writes)
        if unordered and (rival := inspection.rival(access, self.history, unordered)):
            inspection.report_race(rival, access, self.block, self.findings)
        if access.point.tick:  # the host's own accesses are over before it does anything else
            self.history.add(access)
        self.contents.note(access, inspection)


class _Contents:
    """Writes count in the order that they were queued, whenever they run, so that no finding depends on timing."""

    __slots__ = ("_backlog", "_findings", "_is_overrun", "_last_cause", "block", "uninitialized")

    def __init__(self, block: reports.Block, findings: Findings) -> None:
        self.block = block
        self.uninitialized = Uninitialized(block.size)
        self._findings = findings
        # A write whose length only its task will tell, and all that came after it.
        self._backlog: deque[tuple[Access, MemoryTask | None]] | None = None
        self._is_overrun = False
        # The latest access that left bytes uninitialized, and its length unless it was a workspace.
        self._last_cause: tuple[Access, int | None] | None = None

    def __len__(self) -> int:
        return len(self.uninitialized) + len(self._backlog or ())

    def note(self, access: Access, inspection: Inspection) -> None:
        operand, task = access.operand, inspection.task
        is_open_ended = operand.in_part and operand.writes
        if is_open_ended and not self._backlog and self.uninitialized.edges:
            self._backlog = deque()
        elif not self._backlog:
            if self.uninitialized.edges or operand.view.slot == WORKSPACE_SLOT:
                self._apply(access, None, inspection)
            return
        self._is_overrun = self._is_overrun or len(self._backlog) >= _MAX_BACKLOG
        if self._is_overrun:
            return
        self._backlog.append((access, task if is_open_ended else None))
        if is_open_ended:
            task.watch(self._catch_up)
            self._findings.await_verdict(task)

    def _catch_up(self) -> None:
        tests = OverlapTests(_MAX_OVERLAP_TESTS)
        while self._backlog and ((task := self._backlog[0][1]) is None or task.is_done):
            self._apply(*self._backlog.popleft(), tests)
        if self._is_overrun and not self._backlog:
            self._is_overrun = False
            self.uninitialized.fill(0, self.block.size)  # for all that we know, what was not kept wrote it

    def _apply(self, access: Access, task: MemoryTask | None, tests: OverlapTests) -> None:
        operand, start, uninitialized = access.operand, access.start, self.uninitialized
        if operand.view.slot == WORKSPACE_SLOT:
            uninitialized.erase(start, start + operand.extent)
            self._last_cause = access, None
            return
        if not task and uninitialized.is_written(start, start + operand.extent):
            return
        if operand.reads and not operand.in_part:
            self._report_uninitialized(access, uninitialized.first_within(operand.view, start, tests))
        elif operand.reads and uninitialized.is_all_uninitialized(operand.view, start, tests):
            self._report_uninitialized(access, start)
        if task:
            written = task.written_part(operand)
            uninitialized.write(written, start, tests)
            self._last_cause = access, written.size
        elif operand.writes and operand.footprint == operand.extent:
            uninitialized.fill(start, start + operand.extent)
        elif operand.writes:
            uninitialized.write(operand.view, start, tests)

    def _report_uninitialized(self, access: Access, position: int | None) -> None:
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
