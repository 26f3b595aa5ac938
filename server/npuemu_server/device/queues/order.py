"""Happens-before among a session's streams and its host, as vector clocks.

Order that passes through other ranks is known only once their calls have met. It is kept apart, as what is `heard`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

_MAX_HEARD = 1024


@dataclass(slots=True)
class Point:
    """A place in a stream, with all that comes before it."""

    timeline: Timeline
    tick: int
    waited_for: Mapping[Timeline, int]
    # Of a record, what its stream had heard by then. Of a collective, what its host had.
    heard: Mapping[Timeline, int] | None = None

    def reach_on_host(self) -> None:
        for timeline, tick in (*self.waited_for.items(), (self.timeline, self.tick)):
            timeline.synced = max(timeline.synced, tick)


class Timeline:
    """One stream's clock."""

    __slots__ = ("heard", "name", "site", "synced", "tick", "waited_for")

    def __init__(self, name: str, site: str = "") -> None:
        self.name = name
        self.site = site
        self.tick = 0
        # How far the host has waited for it. That precedes whatever is queued from now on, on any stream.
        self.synced = 0
        # Never changed in place, since points share it.
        self.waited_for: Mapping[Timeline, int] = {}
        # Nor is this. It is as of the work that has run, not of what is queued.
        self.heard: Mapping[Timeline, int] = {}

    def now(self) -> Point:
        return Point(self, self.tick, self.waited_for)

    def wait_for(self, point: Point) -> None:
        merged = dict(self.waited_for)
        for timeline, tick in (*point.waited_for.items(), (point.timeline, point.tick)):
            merged[timeline] = max(merged.get(timeline, 0), tick)
        self.waited_for = {timeline: tick for timeline, tick in merged.items() if tick > timeline.synced}


def latest_of(clocks: Iterable[Mapping[Timeline, int] | None]) -> Mapping[Timeline, int]:
    merged: dict[Timeline, int] = {}
    for clock in filter(None, clocks):
        for timeline, tick in clock.items():
            merged[timeline] = max(merged.get(timeline, 0), tick)
    if len(merged) > _MAX_HEARD:
        return {timeline: tick for timeline, tick in merged.items() if tick > timeline.synced}
    return merged


def meet(points: Sequence[Point]) -> None:
    """Each of these streams hears of all that came before any of the points."""
    heard = latest_of(
        clock for p in points for clock in (p.waited_for, {p.timeline: p.tick}, p.heard, p.timeline.heard)
    )
    for point in points:
        point.timeline.heard = heard
