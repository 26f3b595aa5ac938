"""Happens-before among a session's streams and its host, as vector clocks."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(slots=True)
class Point:
    """A place in a stream, with all that comes before it."""

    timeline: Timeline
    tick: int
    waited_for: Mapping[Timeline, int]

    def reach_on_host(self) -> None:
        for timeline, tick in (*self.waited_for.items(), (self.timeline, self.tick)):
            timeline.synced = max(timeline.synced, tick)


class Timeline:
    """One stream's clock."""

    __slots__ = ("name", "site", "synced", "tick", "waited_for")

    def __init__(self, name: str, site: str = "") -> None:
        self.name = name
        self.site = site
        self.tick = 0
        # How far the host has waited for it. That precedes whatever is queued from now on, on any stream.
        self.synced = 0
        # Never changed in place, since points share it.
        self.waited_for: Mapping[Timeline, int] = {}

    def now(self) -> Point:
        return Point(self, self.tick, self.waited_for)

    def wait_for(self, point: Point) -> None:
        merged = dict(self.waited_for)
        for timeline, tick in (*point.waited_for.items(), (point.timeline, point.tick)):
            merged[timeline] = max(merged.get(timeline, 0), tick)
        self.waited_for = {timeline: tick for timeline, tick in merged.items() if tick > timeline.synced}
