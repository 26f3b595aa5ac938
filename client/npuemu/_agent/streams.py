"""The calls about streams, events and syncs."""

from __future__ import annotations

import contextlib

from npuemu._agent import host_memory, queued_copies
from npuemu._agent.calls import Call, handles
from npuemu._agent.captures import graph_of, noting_violations
from npuemu._agent.devices import device
from npuemu._agent.link import NONE, Rows
from npuemu_common.errors import SessionError, StreamFaultError, SyncTimeoutError


def _seconds(milliseconds: int) -> float | None:
    return None if milliseconds == NONE else milliseconds / 1000


@handles("synchronize_device")
def synchronize_device(_: Call, index: int, milliseconds: int) -> None:
    with noting_violations(device(index).session.connection.captures):
        device(index).session.synchronize(_seconds(milliseconds))


@handles("create_stream")
def create_stream(_: Call, index: int, priority: int) -> list[int]:
    stream = device(index).session.create_stream(priority)
    device(index).streams[stream.number] = stream
    return [stream.number]


@handles("destroy_stream")
def destroy_stream(call: Call, index: int, stream: int) -> None:
    if (graph := graph_of(device(index).streams.get(stream))) and graph.origin == stream:
        graph.forget_capture()
        del device(index).graphs[graph.handle]
    destroyed = device(index).streams.pop(stream)
    with contextlib.suppress(SessionError):
        queued_copies.await_on(destroyed)
    host_memory.end_watches(call.caller, destroyed)


@handles("synchronize_stream")
def synchronize_stream(_: Call, index: int, stream: int, milliseconds: int) -> None:
    with noting_violations([device(index).stream(stream).capture]):
        device(index).stream(stream).synchronize(_seconds(milliseconds))


@handles("query_stream")
def is_stream_idle(_: Call, index: int, stream: int) -> list[bool]:
    try:
        device(index).stream(stream).synchronize(0)
    except StreamFaultError as fault:
        device(index).session.syncs.keep_for_next_sync(stream, fault)
        raise
    except SyncTimeoutError:
        return [False]
    return [True]


@handles("wait_for_room")
def wait_for_room(_: Call, index: int, stream: int) -> list[int]:
    return [device(index).stream(stream).reserve()]


@handles("catch_up")
def catch_up(call: Call, index: int, stream: int, *ranges: int) -> None:
    """Before the library itself copies or sets host memory, at these starts and sizes."""
    if graph := graph_of(device(index).stream(stream)):
        graph.refuse("a copy or memset within the host cannot be part of a graph")
    queued_copies.catch_up(device(index).stream(stream))
    for start, size in zip(ranges[::2], ranges[1::2], strict=True):
        host_memory.end_watches_within(call.caller, Rows(start, size, size, 1))


@handles("create_event")
def create_event(_: Call, index: int) -> list[int]:
    event = device(index).create_event()
    device(index).events[event.number] = event
    return [event.number]


@handles("destroy_event")
def destroy_event(_: Call, index: int, event: int) -> None:
    device(index).events.pop(event, None)


@handles("record_event")
def record_event(_: Call, index: int, stream: int, event: int) -> None:
    device(index).stream(stream).record(device(index).event(event))


@handles("wait_event")
def wait_event(_: Call, stream_device: int, stream: int, event_device: int, event: int) -> None:
    if stream_device == event_device:
        device(stream_device).stream(stream).wait(device(event_device).event(event))
        return
    if graph := graph_of(device(stream_device).stream(stream)):
        graph.refuse("a wait for another device's event cannot be part of a graph")
    # Two sessions share nothing on the server, so the host does the waiting.
    try:
        device(event_device).event(event).synchronize()
    except StreamFaultError as fault:
        device(event_device).session.syncs.keep_for_next_sync(None, fault)
        raise


@handles("reset_event")
def reset_event(_: Call, index: int, event: int) -> None:
    device(index).events[event] = device(index).create_event()


@handles("synchronize_event")
def synchronize_event(_: Call, index: int, event: int) -> None:
    with noting_violations([device(index).event(event).capture]):
        device(index).event(event).synchronize()


@handles("query_event")
def is_event_complete(_: Call, index: int, event: int) -> list[bool]:
    return [device(index).event(event).query()]


@handles("elapsed_time")
def elapsed_nanoseconds(_: Call, index: int, start: int, end: int) -> list[int]:
    return [round(device(index).event(start).milliseconds_until(device(index).event(end)) * 1e6)]
