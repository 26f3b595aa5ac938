"""Events, and the other ways to wait for tasks."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from time import perf_counter
from typing import TYPE_CHECKING, NamedTuple

from npuemu_common.errors import Reason
from npuemu_server.device.fault import Fault
from npuemu_server.device.queues.stream import Stream, Task

if TYPE_CHECKING:
    from npuemu_server.device.queues.order import Point


class Record(Task):
    time = 0.0
    fault: Fault | None = None
    point: Point | None = None  # under the sanitizer

    def advance(self, stream: Stream) -> bool:
        self.time, self.fault = perf_counter(), stream.fault
        return True


@dataclass(eq=False)
class Event:
    site: str
    latest: Record | None = None
    # Whether a graph has ever taken one of its records, which nothing outside that graph can see.
    was_captured: bool = False

    def completed_record(self, role: str) -> Record:
        if self.latest is None:
            raise Reason.EVENT_NOT_RECORDED.error(f"the {role} event was never recorded; record it on a stream")
        if not self.latest.is_done:
            raise Reason.EVENT_NOT_COMPLETE.error(f"the {role} event is not yet reached; synchronise it first")
        return self.latest


class Wait(Task):
    """Parks its stream until another task is done. A record's fault travels with it."""

    def __init__(self, awaited: Task) -> None:
        self.awaited = awaited

    def advance(self, stream: Stream) -> bool:
        if not self.awaited.is_done:
            self.awaited.watch(stream.wake)
            return False
        if isinstance(self.awaited, Record):
            stream.fault = stream.fault or self.awaited.fault
        return True


class Timeout(NamedTuple):
    milliseconds: int
    reason: Reason


def when_done(
    tasks: Iterable[Task | None], outcome: Callable[[], Fault | None], timeout: Timeout | None = None
) -> asyncio.Future[None]:
    """Settles with `outcome()` the moment that all are done.

    After a timeout or a cancellation `outcome` is never called, so a fault that it would take stays to be reported.
    """
    loop = asyncio.get_running_loop()
    future: asyncio.Future[None] = loop.create_future()
    pending = [task for task in tasks if task and not task.is_done]
    remaining = len(pending)

    def settle(fault: Fault | None) -> None:
        if fault:
            future.set_exception(fault.error())
        else:
            future.set_result(None)

    def count_down() -> None:
        nonlocal remaining
        remaining -= 1
        if not remaining and not future.done():
            settle(outcome())

    def expire(timeout: Timeout) -> None:
        if not future.done():
            settle(Fault(timeout.reason, f"the work was not done within {timeout.milliseconds} ms, and goes on"))

    def forget(_: object) -> None:
        if timer:
            timer.cancel()
        for task in pending:
            task.unwatch(count_down)

    if not pending:
        settle(outcome())
        return future
    for task in pending:
        task.watch(count_down)
    timer = loop.call_later(timeout.milliseconds / 1000, expire, timeout) if timeout else None
    future.add_done_callback(forget)
    return future
