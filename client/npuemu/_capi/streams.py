"""The calls about streams and events."""

from __future__ import annotations

import contextlib
import ctypes

from npuemu._capi import queued_copies
from npuemu._capi.calls import exports, result
from npuemu._capi.devices import current_context, require_one_device, session_of
from npuemu._capi.handles import Handles
from npuemu._session.streams import EventHandle, StreamHandle
from npuemu_common.errors import Reason, SessionError, StreamFaultError, SyncTimeoutError

_STOP_ON_FAILURE = 1

streams: Handles[StreamHandle] = Handles("stream", Reason.HANDLE_INVALID)
events: Handles[EventHandle] = Handles("event", Reason.HANDLE_INVALID)


def stream_of(handle: int) -> StreamHandle:
    return streams.get(handle) if handle else current_context().stream


def seconds(milliseconds: int) -> float | None:
    if milliseconds < -1:
        raise Reason.REQUEST_INVALID.error(f"the timeout is {milliseconds}; allowed: milliseconds, or -1 for none")
    return None if milliseconds == -1 else milliseconds / 1000


@exports("aclrtCreateStream", "aclrtCreateStreamWithConfig")
def create_stream(handle: int, priority: int = 0, _flags: int = 0) -> None:
    place = result("stream", handle)
    if priority >= 1 << 31:
        raise Reason.REQUEST_INVALID.error(f"priority is {priority}; allowed: below 2^31")
    place.value = streams.add(current_context().session.create_stream(priority))


@exports("aclrtDestroyStream", "aclrtDestroyStreamForce")
def destroy_stream(handle: int) -> None:
    with contextlib.suppress(SessionError):
        queued_copies.await_on(streams.remove(handle))


@exports("aclrtSynchronizeStream", "aclrtSynchronizeStreamWithTimeout")
def synchronize_stream(handle: int, milliseconds: int = -1) -> None:
    stream_of(handle).synchronize(seconds(milliseconds))


@exports("aclrtStreamQuery")
def query_stream(handle: int, status: int) -> None:
    place = result("status", status, ctypes.c_int)
    stream, place.value = stream_of(handle), 0
    try:
        stream.synchronize(0)
    except StreamFaultError as fault:
        session_of(stream).syncs.keep_for_next_sync(stream.number, fault)
        raise
    except SyncTimeoutError:
        place.value = 1


@exports("aclrtStreamWaitEvent")
def wait_event(stream: int, event: int) -> None:
    require_one_device(stream_of(stream), events.get(event))
    stream_of(stream).wait(events.get(event))


@exports("aclrtSetStreamFailureMode")
def set_failure_mode(handle: int, mode: int) -> None:
    stream_of(handle)
    if mode != _STOP_ON_FAILURE:
        raise Reason.NOT_SUPPORTED.error(f"mode is {mode}; allowed: ACL_STOP_ON_FAILURE, as every stream here does")


@exports("aclrtCreateEvent", "aclrtCreateEventWithFlag", "aclrtCreateEventExWithFlag")
def create_event(handle: int, _flags: int = 0) -> None:
    place = result("event", handle)
    place.value = events.add(current_context().session.create_event())


@exports("aclrtDestroyEvent")
def destroy_event(handle: int) -> None:
    events.remove(handle)


@exports("aclrtRecordEvent")
def record_event(event: int, stream: int) -> None:
    require_one_device(stream_of(stream), events.get(event))
    stream_of(stream).record(events.get(event))


@exports("aclrtResetEvent")
def reset_event(event: int, stream: int) -> None:
    stream_of(stream)
    events.held[event] = session_of(events.get(event)).create_event()


@exports("aclrtSynchronizeEvent")
def synchronize_event(handle: int) -> None:
    events.get(handle).synchronize()


@exports("aclrtQueryEvent", "aclrtQueryEventWaitStatus")
def is_event_pending(handle: int, status: int) -> None:
    result("status", status, ctypes.c_int).value = not events.get(handle).query()


@exports("aclrtQueryEventStatus")
def is_event_complete(handle: int, status: int) -> None:
    result("status", status, ctypes.c_int).value = events.get(handle).query()


@exports("aclrtEventElapsedTime")
def elapsed_time(milliseconds: int, start: int, end: int) -> None:
    place = result("milliseconds", milliseconds, ctypes.c_float)
    first, last = events.get(start, "start"), events.get(end, "end")
    if first.connection is not last.connection:
        raise Reason.ARGUMENT_INVALID.error("start and end are on two devices; allowed: events of one")
    place.value = first.milliseconds_until(last)
