"""The ways in which a session's host waits for its queued work."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from npuemu_common.errors import Reason
from npuemu_server.device.fault import Fault
from npuemu_server.device.queues.events import Record, Timeout, when_done
from npuemu_server.device.queues.order import Point
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.limits import MAX_AWAITED_STREAMS

if TYPE_CHECKING:
    from npuemu_server.device.session import Session


def synchronize_stream(session: Session, handle: int, timeout_ms: int | None) -> asyncio.Future[None]:
    stream = session.streams.get("Synchronize", handle)
    session.captures.check_stream("Synchronize", stream)

    def outcome() -> Fault | None:
        return stream.take_fault() or session.streams.take_stray_fault()

    points = [stream.timeline.now()] if stream.timeline else []
    return _sync(session, [stream.last_task], outcome, points, timeout_ms, stream)


def synchronize_device(session: Session, timeout_ms: int | None) -> asyncio.Future[None]:
    session.captures.check_device("Synchronize")
    points = session.sanitizer.all_streams() if session.sanitizer else []
    return _sync(session, session.streams.last_tasks, session.streams.take_all_faults, points, timeout_ms)


def synchronize_event(session: Session, handle: int, timeout_ms: int | None) -> asyncio.Future[None]:
    session.captures.check_event("Synchronize", session.events.get("Synchronize", handle))
    record = session.awaited_record("Synchronize", handle)

    def outcome() -> Fault | None:
        return session.streams.acknowledge(record.fault if record else None)

    return _sync(session, [record], outcome, [record.point] if record and record.point else [], timeout_ms, record)


def synchronize_writers(session: Session, address: int, timeout_ms: int | None) -> asyncio.Future[None]:
    allocation = session.space.allocation_at("Synchronize", address)
    points = session.sanitizer.last_writes(allocation) if session.sanitizer else []
    return _sync(session, allocation.writers.values(), lambda: None, points, timeout_ms)


def query_event(session: Session, handle: int) -> bool:
    session.expect_wait()
    event = session.events.get("QueryEvent", handle)
    session.captures.check_event("QueryEvent", event)
    record = event.latest
    if session.sanitizer and record and record.is_done and record.point:
        session.sanitizer.reach_on_host(record.point)
    return record is None or record.is_done


def checkpoint(session: Session, handle: int, *, takes_fault: bool) -> asyncio.Future[None]:
    stream = session.streams.get("Checkpoint", handle)
    if takes_fault and session.debugger:
        session.debugger.findings.allow_repeats()
    done = wait_for(session, [stream.last_task], stream.take_fault if takes_fault else lambda: None)
    if takes_fault and (debugger := session.debugger):
        done.add_done_callback(lambda _: debugger.overflows.report_after_wait())
    if takes_fault and stream.last_task:  # any other may be one that the host does not wait for
        session.host.add(done, [stream.last_task])
    return done


def wait_for(
    session: Session,
    tasks: Iterable[Task | None],
    outcome: Callable[[], Fault | None] = lambda: None,
    timeout: Timeout | None = None,
) -> asyncio.Future[None]:
    """To the sanitizer, this orders nothing."""
    session.expect_wait()
    usage, awaited = session.usage, [task for task in tasks if task]
    # Only a wait on several streams can cost more than a call does.
    weight = len(awaited) if len(awaited) > 1 else 0
    if weight and usage.awaited_streams >= MAX_AWAITED_STREAMS:
        raise Reason.TOO_MANY_OUTSTANDING.error(
            f"Synchronize: your syncs wait on {usage.awaited_streams} streams in all; allowed: no more"
        )

    def uncount(_: object) -> None:
        usage.awaited_streams -= weight

    done = when_done(awaited, lambda: session.ended or outcome(), timeout)
    if weight:
        usage.awaited_streams += weight
        done.add_done_callback(uncount)
    return done


def _sync(
    session: Session,
    tasks: Iterable[Task | None],
    outcome: Callable[[], Fault | None],
    points: list[Point],
    timeout_ms: int | None,
    target: Stream | Record | None = None,
) -> asyncio.Future[None]:
    """`points` are what the sanitizer learns that the host has waited for."""
    if session.sanitizer:
        outcome = session.sanitizer.at_sync(points, outcome)
    if session.debugger:
        outcome = partial(session.debugger.end_sync, outcome)
    reason = Reason.EVENT_TIMEOUT if isinstance(target, Record) else Reason.STREAM_TIMEOUT
    awaited = [task for task in tasks if task]
    done = wait_for(session, awaited, outcome, None if timeout_ms is None else Timeout(timeout_ms, reason))
    if timeout_ms is None:
        session.host.add(done, awaited)
    for tracer, process in session.tracers.items():
        done.add_done_callback(partial(tracer.host_resumes, tracer.host_waits(process, target)))
    return done
