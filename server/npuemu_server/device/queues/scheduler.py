"""Hands out short turns: on the event loop for tiny steps, and on a pool of workers for tiles."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from time import perf_counter
from typing import Generic, Protocol, TypeVar

from npuemu_server.device.queues.jobs import FunctionJob, Job, TileJob
from npuemu_server.device.sharing.policy import POLICIES, Policy, SchedulingKey
from npuemu_server.settings import PolicyName

Result = TypeVar("Result")

# Between loop turns the network is served, so these are what a small request may wait behind.
_LOOP_TURN_SECONDS = 0.0002
WORKER_TURN_SECONDS = 0.004
# The server counts as shared for this long after two sessions have taken turns.
_SHARED_SECONDS = 5


class Runnable(Protocol):
    scheduling_key: SchedulingKey

    def run(self, deadline: float) -> bool:
        """Works until about the deadline, by `perf_counter`. Returns whether it wants another turn."""


@dataclass
class _Call(Generic[Result]):
    scheduling_key: SchedulingKey
    function: Callable[[], Result]
    future: asyncio.Future[Result]

    def run(self, deadline: float) -> bool:
        if not self.future.cancelled():
            try:
                self.future.set_result(self.function())
            except Exception as error:
                self.future.set_exception(error)
        return False


class Scheduler:
    def __init__(self, workers: int, policy: PolicyName) -> None:
        self.loop = asyncio.get_running_loop()
        self._runnables: Policy[Runnable] = POLICIES[policy]()
        self._is_turning = False
        self._last_session = 0
        self._shared_until = 0.0
        self._jobs: Policy[Job] = POLICIES[policy]()
        self._unfinished_jobs = 0
        self._idle_workers = workers
        self._is_closed = False
        self._pool = ThreadPoolExecutor(workers, "npuemu-worker")

    @property
    def is_shared(self) -> bool:
        return perf_counter() < self._shared_until

    def wake(self, runnable: Runnable) -> None:
        """Queues it for a turn on the loop. It must not be queued already."""
        self._runnables.push(runnable.scheduling_key, runnable)
        if not self._is_turning:
            self._is_turning = True
            self.loop.call_soon(self._turn)

    def spread(self, job: Job) -> None:
        self._unfinished_jobs += 1
        job.is_queued = True
        self._jobs.push(job.scheduling_key, job)
        self._employ_workers()

    def work_on(self, job: TileJob) -> bool:
        """Like `spread`, but while the workers are idle, the loop takes one's place for a turn.

        Returns whether the job ended in that time, in which case its `on_done` is not called.
        """
        if self._unfinished_jobs or self._is_closed:
            self.spread(job)
            return False
        deadline = perf_counter() + WORKER_TURN_SECONDS
        helpers = 0 if job.takes_one_worker else min(self._idle_workers, job.tiles) - 1
        helping = [self._pool.submit(self._help, job, deadline) for _ in range(helpers)]
        job.work(deadline, yields=False)
        if job.await_tiles_in_hand(deadline):
            return True
        # From here on it is like any other job, with workers whose turns have begun.
        job.workers = helpers + 1
        self._idle_workers -= job.workers
        self._unfinished_jobs += 1
        for future in helping:
            future.add_done_callback(lambda _: self.loop.call_soon_threadsafe(self._release_worker, job))
        self.loop.call_soon(self._release_worker, job)
        return False

    def call(
        self, scheduling_key: SchedulingKey, function: Callable[[], Result], surcharge: float
    ) -> asyncio.Future[Result]:
        """Calls the function in a turn of its own, and charges that many more seconds for work outside it."""
        call = _Call(scheduling_key, function, self.loop.create_future())
        self.wake(call)
        self._runnables.charge(scheduling_key.account, surcharge)
        return call.future

    def call_on_worker(self, scheduling_key: SchedulingKey, function: Callable[[], Result]) -> asyncio.Future[Result]:
        """For what takes too long for the loop, and touches nothing of the device's."""
        job = FunctionJob(scheduling_key, function)
        self.spread(job)
        return job.future

    def close(self) -> None:
        self._is_closed = True
        self._pool.shutdown()

    def _turn(self) -> None:
        now = perf_counter()
        deadline = now + _LOOP_TURN_SECONDS
        try:
            while self._runnables and now < deadline:
                runnable = self._runnables.pop()
                wants_more = runnable.run(deadline)
                began, now = now, perf_counter()
                self._runnables.charge(runnable.scheduling_key.account, now - began)
                if meter := runnable.scheduling_key.meter:
                    meter.add_busy(now - began)
                if runnable.scheduling_key.session != self._last_session:
                    self._shared_until = now + _SHARED_SECONDS if self._last_session else 0
                    self._last_session = runnable.scheduling_key.session
                if wants_more:
                    self._runnables.push(runnable.scheduling_key, runnable)
        finally:
            self._is_turning = bool(self._runnables)
            if self._is_turning:
                self.loop.call_soon(self._turn)

    def _employ_workers(self) -> None:
        while self._idle_workers and self._jobs and not self._is_closed:
            job = self._jobs.pop()
            job.is_queued = False
            if job.is_open:
                self._idle_workers -= 1
                job.workers += 1
                if not job.takes_one_worker:
                    self._requeue(job)
                self._pool.submit(self._work, job)

    def _requeue(self, job: Job) -> None:
        job.is_queued = True
        self._jobs.resume(job.scheduling_key, job)

    def _work(self, job: Job) -> None:
        while True:
            began = perf_counter()
            # The system would let a worker keep its core for milliseconds while another session's request waits.
            job.work(began + WORKER_TURN_SECONDS, yields=began < self._shared_until)
            if meter := job.scheduling_key.meter:
                meter.add_busy(perf_counter() - began)
            # With no other job to choose, asking the loop would only idle this core. Such time is free.
            if not job.is_open or self._unfinished_jobs > 1:
                break
        self.loop.call_soon_threadsafe(self._worked, job, perf_counter() - began)

    def _help(self, job: Job, deadline: float) -> None:
        began = perf_counter()
        job.work(deadline, yields=False)
        if meter := job.scheduling_key.meter:
            meter.add_busy(perf_counter() - began)

    def _worked(self, job: Job, seconds: float) -> None:
        self._jobs.charge(job.scheduling_key.account, seconds)
        self._release_worker(job)

    def _release_worker(self, job: Job) -> None:
        self._idle_workers += 1
        job.workers -= 1
        if not job.is_open and not job.workers:
            self._unfinished_jobs -= 1
            job.on_done()
            # After the turn that this has asked for, so that the stream's next job is there to be chosen.
            self.loop.call_soon(self._employ_workers)
            return
        if job.is_open and not job.is_queued:
            self._requeue(job)
        self._employ_workers()
