"""Running totals of what sessions do."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence

BUCKET_SECONDS = (1e-5, 1e-4, 1e-3, 0.01, 0.1, 1.0, 10.0)


class Histogram:
    __slots__ = ("counts", "total")

    def __init__(self) -> None:
        # For each of BUCKET_SECONDS, and for what is beyond them.
        self.counts = [0] * (len(BUCKET_SECONDS) + 1)
        self.total = 0.0


class Totals:
    """One tenant's on one device. They outlast its sessions."""

    def __init__(self) -> None:
        self.launches: defaultdict[str, int] = defaultdict(int)  # by operator
        self.bytes_moved: defaultdict[str, int] = defaultdict(int)  # by direction
        self.busy_seconds = 0.0
        self.queue_seconds = Histogram()
        self.run_seconds = Histogram()


class Meter:
    """One session's."""

    __slots__ = ("busy_seconds", "launches", "totals")

    def __init__(self, totals: Totals) -> None:
        self.totals = totals
        self.launches = 0
        self.busy_seconds = 0.0

    def add_busy(self, seconds: float) -> None:
        self.busy_seconds += seconds
        self.totals.busy_seconds += seconds

    def add_launch(self, operator: str, queued: float, ran: float) -> None:
        totals = self.totals
        self.launches += 1
        totals.launches[operator] += 1
        totals.queue_seconds.counts[bisect_left(BUCKET_SECONDS, queued)] += 1
        totals.queue_seconds.total += queued
        totals.run_seconds.counts[bisect_left(BUCKET_SECONDS, ran)] += 1
        totals.run_seconds.total += ran

    def add_launches(self, operators: Sequence[str], ran: float) -> None:
        """Of some that waited for nothing, and took so long together."""
        totals = self.totals
        self.launches += len(operators)
        for operator, count in Counter(operators).items():
            totals.launches[operator] += count
        totals.queue_seconds.counts[0] += len(operators)
        totals.run_seconds.counts[bisect_left(BUCKET_SECONDS, ran / len(operators))] += len(operators)
        totals.run_seconds.total += ran
