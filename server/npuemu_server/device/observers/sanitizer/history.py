"""The accesses to one allocation that a later one could still race with."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import chain
from typing import TypeAlias

from npuemu_server.device.observers.sanitizer.rivals import Access
from npuemu_server.device.queues.order import Point, Timeline

# Past this many different views on one stream with no sync, the oldest is forgotten.
_MAX_VIEWS = 1024

# Each stream's latest access to each view, oldest first. What races with an earlier one races with that too.
_Latest: TypeAlias = dict[Timeline, dict[tuple[int, Hashable], Access]]


class History:
    __slots__ = ("_reads", "_writes")

    def __init__(self) -> None:
        self._reads: _Latest = {}
        self._writes: _Latest = {}

    def __len__(self) -> int:
        return sum(len(views) for latest in (self._reads, self._writes) for views in latest.values())

    def add(self, access: Access) -> None:
        latest, timeline = self._writes if access.operand.writes else self._reads, access.point.timeline
        views, key = latest.get(timeline), (access.start, access.operand.footprint)
        if views is None:
            views = latest[timeline] = {}
        elif not views.pop(key, None) and len(views) >= _MAX_VIEWS:
            del views[next(iter(views))]
        views[key] = access

    def unordered(self, point: Point, *, with_reads: bool) -> Iterator[Access] | None:
        """The accesses of other streams that nothing puts before this point. None is the quick way to say none."""
        writes, reads, timeline = self._writes, self._reads, point.timeline
        if with_reads and len(reads) > (timeline in reads):
            return chain(_not_before(writes, point), _not_before(reads, point))
        return _not_before(writes, point) if len(writes) > (timeline in writes) else None

    def first_not_before(self, point: Point) -> Access | None:
        return next(_not_before(self._writes, point), None) or next(_not_before(self._reads, point), None)

    def last_writes(self) -> list[Point]:
        return [next(reversed(views.values())).point for views in self._writes.values()]

    def last_accesses(self) -> list[Point]:
        return self.last_writes() + [next(reversed(views.values())).point for views in self._reads.values()]

    def keep_only_last_writes(self) -> None:
        """Those are what a wait for its writers orders, so without them there would be false alarms."""
        self._reads = {}
        self._writes = {timeline: dict([views.popitem()]) for timeline, views in self._writes.items()}

    def forget_synced(self) -> None:
        for latest in (self._reads, self._writes):
            for timeline, views in list(latest.items()):
                latest[timeline] = {key: access for key, access in views.items() if access.point.tick > timeline.synced}
                if not latest[timeline]:
                    del latest[timeline]


def _not_before(latest: _Latest, point: Point) -> Iterator[Access]:
    for timeline, views in list(latest.items()):
        if timeline is point.timeline:
            continue
        if next(reversed(views.values())).point.tick <= timeline.synced:
            del latest[timeline]
            continue
        known = max(timeline.synced, point.waited_for.get(timeline, 0))
        for access in reversed(views.values()):
            if access.point.tick <= known:
                break
            yield access
