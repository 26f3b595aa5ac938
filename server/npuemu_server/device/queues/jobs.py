"""What the workers run."""

from __future__ import annotations

import asyncio
import ctypes
import logging
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from time import perf_counter
from typing import Generic, TypeVar

from npuemu_common.types import Number
from npuemu_server.backends import Runner
from npuemu_server.device.sharing.policy import SchedulingKey
from npuemu_server.steps import Report

_log = logging.getLogger(__name__)

Result = TypeVar("Result")

# Before Python 3.12.7, os.sched_yield keeps the GIL.
_yield_core = ctypes.CDLL(None).sched_yield


class Job:
    # The scheduler's own notes.
    workers = 0
    is_queued = False
    takes_one_worker = True

    def __init__(self, scheduling_key: SchedulingKey, on_done: Callable[[], None]) -> None:
        self.scheduling_key = scheduling_key
        self.on_done = on_done

    @property
    def is_open(self) -> bool:
        """Whether another worker's turn could be of use."""
        raise NotImplementedError

    def work(self, deadline: float, *, yields: bool) -> None:
        """Runs on a worker's thread, until about the deadline."""
        raise NotImplementedError


class TileJob(Job):
    """One runner's tiles, which any number of workers claim in order."""

    def __init__(
        self,
        scheduling_key: SchedulingKey,
        runner: Runner,
        starts: Sequence[int],
        values: Sequence[Number],
        on_done: Callable[[], None],
    ) -> None:
        super().__init__(scheduling_key, on_done)
        self.crashed = False
        self.takes_one_worker = runner.in_order or runner.tiles == 1
        self.tiles = runner.tiles
        self._runner = runner
        self._starts = starts
        self._values = values
        self._unclaimed = iter(range(runner.tiles))
        self._is_exhausted = self._is_cancelled = False
        # Tiles that take several turns, each with its next.
        self._begun: deque[tuple[int, int]] = deque()
        self._reports: list[Report] = []
        self._at_work: list[None] = []

    @property
    def is_open(self) -> bool:
        return not self._is_exhausted or bool(self._begun)

    @property
    def is_cancelled(self) -> bool:
        return self._is_cancelled

    @property
    def report(self) -> Report | None:
        """Every tile before a reporting one was already claimed, so this is the same on every run."""
        return min(self._reports, default=None)

    def cancel(self) -> None:
        """Starts no more turns. `on_done` is still called, once those in hand have ended."""
        self._is_cancelled = True

    def work(self, deadline: float, *, yields: bool) -> None:
        self._at_work.append(None)  # before any claim, so that no tile is in hand unseen
        try:
            self._work(deadline, yields=yields)
        finally:
            self._at_work.pop()

    def await_tiles_in_hand(self, deadline: float) -> bool:
        """Returns whether all is done. Sleeping until then would take longer than the tiles do."""
        while self._at_work and not self.is_open and perf_counter() < deadline:
            _yield_core()
        return not (self.is_open or self._at_work)

    def _work(self, deadline: float, *, yields: bool) -> None:
        while claim := self._claim():
            tile, turn = claim
            try:
                report = self._runner.run(self._starts, self._values, tile, turn)
            except Exception:
                _log.exception("kernel %s failed", self._runner.name)
                self.crashed = self._is_cancelled = True
                continue
            if report:
                self._reports.append(report)
                self._unclaimed = iter(())
            elif turn + 1 < self._runner.turns:
                self._begun.append((tile, turn + 1))
            if yields:
                _yield_core()
            if perf_counter() > deadline:
                return
        self._is_exhausted = True

    def _claim(self) -> tuple[int, int] | None:
        if self._is_cancelled:
            self._begun.clear()
            return None
        try:
            return self._begun.pop()
        except IndexError:
            tile = next(self._unclaimed, None)
            return None if tile is None else (tile, 0)


class FunctionJob(Job, Generic[Result]):
    """One call. If its future is cancelled in time, it is never made."""

    def __init__(self, scheduling_key: SchedulingKey, function: Callable[[], Result]) -> None:
        super().__init__(scheduling_key, lambda: None)
        self._function: Callable[[], Result] | None = function
        self._outcome: Future[Result] = Future()
        self.future = asyncio.wrap_future(self._outcome)

    @property
    def is_open(self) -> bool:
        return self._function is not None

    def work(self, deadline: float, *, yields: bool) -> None:
        function, self._function = self._function, None
        if function and self._outcome.set_running_or_notify_cancel():
            try:
                self._outcome.set_result(function())
            except Exception as error:
                self._outcome.set_exception(error)
