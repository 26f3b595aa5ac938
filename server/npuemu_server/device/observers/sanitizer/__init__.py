"""Finds a session's mistakes of order and lifetime. It judges commands as they come, never by how they ran."""

from __future__ import annotations

import asyncio
from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from npuemu_common.errors import Reason
from npuemu_common.protocol import LOWEST_DEVICE_ADDRESS
from npuemu_common.reports import leak, missing_workspace
from npuemu_server.device.collectives.communicator import CollectiveTask
from npuemu_server.device.fault import Fault
from npuemu_server.device.memory.arena import Allocation
from npuemu_server.device.memory.reservation import Block, Reservation
from npuemu_server.device.observers.findings import Finding, Findings
from npuemu_server.device.observers.sanitizer import reports
from npuemu_server.device.observers.sanitizer.marks import Marks
from npuemu_server.device.observers.sanitizer.rivals import Access
from npuemu_server.device.observers.sanitizer.shadow import Inspection, Shadow
from npuemu_server.device.queues.events import Event, Record, Wait
from npuemu_server.device.queues.order import Point, Timeline, latest_of
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.device.tasks.work import MemoryTask
from npuemu_server.views import Operand

# What is past these is forgotten, which can hide a mistake but never makes a false alarm.
_MAX_FREED_BLOCKS = 4096
_MAX_UNSYNCED_STREAMS = 256
_MAX_REMEMBERED = 65_536
_MAX_LEAKS = 100
# Of one task. Each takes a search through all allocations.
_MAX_STRAYS = 4


class Sanitizer:
    def __init__(self, findings: Findings) -> None:
        self.findings = findings
        self.marks = Marks()
        self._host = Timeline(reports.HOST).now()
        self.shadows: dict[int, Shadow] = {}  # by address
        self._freed_blocks: deque[reports.FreedBlock] = deque(maxlen=_MAX_FREED_BLOCKS)
        # With those of destroyed streams, which a device sync covers too.
        self._unsynced: dict[Timeline, None] = {}
        self._accesses_until_sweep = _MAX_REMEMBERED
        # Those of the sessions whose memory this one may use.
        self.peers: list[Sanitizer] = []
        # What the host has heard through collectives. None until the first is queued.
        self._heard: Mapping[Timeline, int] | None = None

    def new_timeline(self, stream: Stream) -> Timeline:
        return Timeline(str(stream), self.findings.site if stream.number else "")

    def allocated(self, site: str, allocation: Allocation) -> None:
        block = reports.Block(allocation.address, allocation.size, site)
        self.shadows[block.address] = Shadow(block, self.findings)

    def mapped(self, reservation: Reservation, address: int, block: Block) -> None:
        """What a block held at its last place is not kept track of."""
        uninitialized, start = self.shadows[reservation.address].contents.uninitialized, address - reservation.address
        (uninitialized.fill if block.was_mapped else uninitialized.erase)(start, start + block.size)

    def unmapping(self, reservation: Reservation, done: asyncio.Future[None]) -> None:
        """The host waits for the work on that range."""
        points = self.shadows[reservation.address].history.last_accesses()

        def reached(_: object) -> None:
            for point in points:
                self.reach_on_host(point)

        done.add_done_callback(reached)

    def renew_outputs(self, operands: Iterable[Operand], addresses: Iterable[int]) -> None:
        for operand, address in zip(operands, addresses, strict=False):
            if not operand.reads and (shadow := self.shadows.get(address)) is not None:
                shadow.renew(self.findings.site, operand)

    def freeing(self, address: int, *, is_explicit: bool) -> None:
        site, shadow = self.findings.site, self.shadows.pop(address, None)
        if shadow is None:
            freed = self._freed_at(address)
            if is_explicit and freed and freed.block.address == address:
                subjects = "Free", site, freed.site or ""
                self.findings.add(Reason.DOUBLE_FREE, subjects, lambda: reports.double_free(site, freed))
            return
        self._freed_blocks.append(reports.FreedBlock(shadow.block, site if is_explicit else None))
        if is_explicit and (user := shadow.history.first_not_before(self._host)):
            subjects = "Free", site, user.site
            self.findings.add(
                Reason.FREED_IN_USE, (*subjects, user.call), lambda: reports.freed_in_use(site, user, shadow.block)
            )

    def queued(self, stream: Stream, task: Task) -> None:
        timeline = stream.timeline
        assert timeline
        if isinstance(task, MemoryTask):
            timeline.tick += 1
            self._touch(task, timeline.now())
            if isinstance(task, CollectiveTask):
                self._heard = self._heard or {}
                task.point = Point(timeline, timeline.tick, timeline.waited_for, self._heard)
        elif isinstance(task, Record):
            task.point = timeline.now()
            if self._heard is not None:
                task.watch(partial(_note_heard, task.point))
        elif isinstance(task, Wait) and isinstance(task.awaited, Record) and task.awaited.point:
            timeline.wait_for(task.awaited.point)
            if self._heard is not None:
                task.watch(partial(_hear_from, task.awaited.point, timeline))
        if timeline not in self._unsynced:
            self._unsynced[timeline] = None
            if len(self._unsynced) > _MAX_UNSYNCED_STREAMS:
                oldest = next(iter(self._unsynced))
                oldest.synced = oldest.tick
                del self._unsynced[oldest]

    def blocking(self, task: MemoryTask, after_writes_to: Allocation | None) -> None:
        for point in self.last_writes(after_writes_to) if after_writes_to else ():
            point.reach_on_host()
            if self._heard is not None:
                task.watch(partial(self.reach_on_host, point))
        if after_writes_to:
            task.watch(self.marks.tell_of_reached)
        self._touch(task, self._host)

    def reach_on_host(self, point: Point) -> None:
        """The host has waited until the point was passed."""
        point.reach_on_host()
        if heard := point.timeline.heard if point.heard is None else point.heard:
            self._heard = latest_of([self._heard, heard])
            for timeline in heard.keys() & self._unsynced.keys():
                timeline.synced = max(timeline.synced, heard[timeline])
        self.marks.tell_of_reached()

    def last_writes(self, allocation: Allocation) -> list[Point]:
        shadow = self._shadow_of(allocation)
        return [] if shadow is None else shadow.history.last_writes()

    def all_streams(self) -> list[Point]:
        self._unsynced = {timeline: None for timeline in self._unsynced if timeline.tick > timeline.synced}
        return [timeline.now() for timeline in self._unsynced]

    def at_sync(self, points: list[Point], outcome: Callable[[], Fault | None]) -> Callable[[], Fault | None]:
        """Adds to a sync's outcome, which is called only if the host's wait succeeds."""

        def reached() -> Fault | None:
            for point in points:
                self.reach_on_host(point)
            return outcome()

        return reached

    def awaiting(self, call: str, event: Event) -> None:
        if event.latest is None and not event.was_captured:
            site = self.findings.site
            self.findings.add(
                Reason.EVENT_MISUSED, (call, site), lambda: reports.unrecorded_event(call, site, event.site)
            )

    def missing_workspace(self, operator: str, needed: int, given: int) -> None:
        self.findings.add(
            Reason.WORKSPACE_MISSING,
            (operator, self.findings.site),
            lambda: missing_workspace(operator, self.findings.site, needed, given),
        )

    def leaks(self, handles: Iterable[tuple[str, str]]) -> list[Finding]:
        """Takes the noun and site of each handle that is still held. There is one finding for each line of code."""
        counts, sizes = Counter(handles), Counter[tuple[str, str]]()
        for shadow in self.shadows.values():
            counts["allocation", shadow.block.site] += 1
            sizes["allocation", shadow.block.site] += shadow.block.size
        return [
            Finding(Reason.LEAK, leak(noun, site, count, sizes[noun, site]), (noun, site))
            for (noun, site), count in counts.most_common(_MAX_LEAKS)
        ]

    def _touch(self, task: MemoryTask, point: Point) -> None:
        for operand, address in task.strays[:_MAX_STRAYS]:
            self._stray(task.name, operand, address, point)
        if not task.has_work:
            return
        call, site, shadows = task.name, self.findings.site, self.shadows
        inspection = Inspection(task, is_relayed=self._heard is not None)
        for operand, allocation, start in task.uses:
            shadow, place = shadows.get(allocation.address), start - allocation.start
            if shadow is None and (shadow := self._shadow_of(allocation)) is None:  # a graph has kept it
                self._stray(call, operand, allocation.address + place, point)
                continue
            if operand.parts is None:
                shadow.note(Access(call, operand, place, point, site), inspection)
                continue
            for part, offsets in operand.parts:
                for offset in offsets:
                    shadow.note(Access(call, part, place + offset, point, site), inspection)
                self._accesses_until_sweep -= len(offsets)
        self._accesses_until_sweep -= len(task.uses)
        if self._accesses_until_sweep < 0:
            self._sweep()

    def _shadow_of(self, allocation: Allocation) -> Shadow | None:
        owners = (self, *self.peers)
        return next(
            (owner.shadows[allocation.address] for owner in owners if allocation.address in owner.shadows), None
        )

    def _stray(self, call: str, operand: Operand, address: int, point: Point) -> None:
        """Explains an operand that no live allocation holds. The task's own fault covers any other cause."""
        if 0 < address < LOWEST_DEVICE_ADDRESS:
            site = self.findings.site
            self.findings.add(
                Reason.HOST_POINTER, (call, site), lambda: reports.host_pointer(call, operand, address, site)
            )
            return
        freed = self._freed_at(address)
        block = freed.block if freed else _holding((shadow.block for shadow in self.shadows.values()), address)
        if block is None or (not freed and address + operand.extent <= block.address + block.size):
            return  # such as a gap in a reserved range
        access = Access(call, operand, address - block.address, point, self.findings.site)
        if freed:
            subjects = call, self.findings.site, freed.site or ""
            self.findings.add(Reason.USE_AFTER_FREE, subjects, lambda: reports.use_after_free(access, freed))
        else:
            self.findings.add(
                Reason.BUFFER_OVERRUN, (call, self.findings.site), lambda: reports.out_of_bounds(access, block)
            )

    def _freed_at(self, address: int) -> reports.FreedBlock | None:
        return next((freed for freed in reversed(self._freed_blocks) if _holding([freed.block], address)), None)

    def _sweep(self) -> None:
        """Keeps the whole session's records bounded, where each allocation's limits would add up to too much."""
        self._accesses_until_sweep = max(_MAX_REMEMBERED, len(self.shadows))
        room = _MAX_REMEMBERED
        for shadow in reversed(self.shadows.values()):
            shadow.history.forget_synced()
            room -= max(len(shadow) - 1, 0)
            if room < 0:
                shadow.forget()


def _note_heard(point: Point) -> None:
    point.heard = point.timeline.heard


def _hear_from(point: Point, timeline: Timeline) -> None:
    if point.heard:
        timeline.heard = latest_of([timeline.heard, point.heard])


def _holding(blocks: Iterable[reports.Block], address: int) -> reports.Block | None:
    return next((block for block in blocks if block.address <= address < block.address + block.size), None)
