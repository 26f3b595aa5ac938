"""The calls that allocate, copy and set memory."""

from __future__ import annotations

import contextlib
import threading
from typing import Any

from npuemu._agent import deliveries, host_memory, queued_copies
from npuemu._agent.calls import Call, handles
from npuemu._agent.captures import check_blocking, graph_of
from npuemu._agent.devices import catch_up_with_accessors, device, devices
from npuemu._agent.host_memory import Pinned
from npuemu._agent.link import NONE, Caller, Rows
from npuemu._session.session import Session
from npuemu._session.streams import StreamHandle
from npuemu._session.transfers import download_bytes, download_in_chunks, upload_bytes
from npuemu_common.errors import Reason, SessionError
from npuemu_common.protocol import CHUNK_BYTES


@handles("malloc")
def malloc(_: Call, index: int, size: int) -> list[int]:
    session = device(index).session
    with session.connection.reporting:
        return [session.malloc(size, int)]


@handles("free")
def free(_: Call, index: int, address: int) -> None:
    catch_up_with_accessors(index)
    device(index).session.free(address)


@handles("memory_info")
def memory_info(_: Call, index: int) -> tuple[int, int]:
    return device(index).session.memory_info()


@handles("free_host")
def free_host(call: Call, address: int, size: int) -> None:
    if block := Pinned.of(call.payload):
        deliveries.deliver(call.caller)
        host_memory.note_freed(block)
    for graph in [graph for opened in list(devices.values()) for graph in list(opened.graphs.values())]:
        graph.note_host_freed(Rows(address, size, size, 1))
    with contextlib.suppress(SessionError):
        queued_copies.await_into(address, size)


@handles("memset")
def memset(call: Call, index: int, address: int, size: int, byte: int, *words: int) -> None:
    stream_device, stream, capture_mode = words
    if stream_device == NONE:
        check_blocking(call.caller, capture_mode, device(index).session, "memset")
    device(index).session.memset(address, size, byte, _stream(stream_device, stream))


@handles("copy")
def copy(call: Call, *words: int) -> None:
    to_device, to_address, to_pitch, from_device, from_address, from_pitch, width, height, *rest = words
    stream_device, stream_number, capture_mode = rest
    to, source = Rows(to_address, to_pitch, width, height), Rows(from_address, from_pitch, width, height)
    stream, ends = _stream(stream_device, stream_number), {to_device, from_device} - {NONE}
    if not stream:
        for index in ends:
            check_blocking(call.caller, capture_mode, device(index).session, "copy")
    # The device that can reach both ends by itself, if any.
    copier = next(
        (index for index in ([stream_device] if stream else ends) if ends <= {index, *device(index).peers}), None
    )
    if graph := graph_of(stream):
        assert stream
        if copier is None:
            graph.refuse("a copy of another device's memory cannot be part of a graph without peer access")
        add = graph.add_upload if from_device == NONE else graph.add_download if to_device == NONE else graph.add_copy
        add(to, source, stream)
        return
    if copier is not None and NONE not in (to_device, from_device) and to.span == source.span == to.size:
        device(copier).session.copy(to.address, source.address, to.size, stream)
        return
    block, is_upload = Pinned.of(call.payload), from_device == NONE
    host = source if is_upload else to
    if block:
        host_memory.check_copy(call.caller, block, host, stream, is_upload=is_upload)
    if stream and stream_device not in ends:
        queued_copies.catch_up(stream)
        stream = None
    if is_upload:
        _upload(call.caller, device(to_device).session, to, source, stream)
    elif to_device == NONE:
        _download(call.caller, device(from_device).session, to, source, stream)
    else:
        _copy_through_agent(device(to_device).session, to, device(from_device).session, source, stream)
    if block and stream:
        host_memory.watch(call.caller, block, host, stream, is_upload=is_upload)


def _stream(index: int, number: int) -> StreamHandle | None:
    return None if index == NONE else device(index).stream(number)


def _place(rows: Rows) -> dict[str, Any]:
    if rows.span == rows.size:
        return {"address": rows.address}
    layout = {"item_size": 1, "shape": (rows.height, rows.width), "strides": (rows.pitch, 1)}
    return {"address": rows.address, "layout": layout}


def _upload(caller: Caller, session: Session, to: Rows, source: Rows, stream: StreamHandle | None) -> None:
    if stream:
        queued_copies.await_into(source.address, source.span)
        deliveries.deliver(caller)

    # gRPC reads on a thread of its own, which may still be asking when the server refuses the copy.
    reading, has_ended = threading.Lock(), False

    def read(start: int, stop: int) -> list[memoryview]:
        with reading:
            if has_ended:
                raise Reason.TRANSFER_INTERRUPTED.error("the copy has ended")
            return [caller.read_host(source, start, stop - start)]

    try:
        upload_bytes(session.connection, _place(to), to.size, read, stream)
    finally:
        with reading:
            has_ended = True


def _download(caller: Caller, session: Session, to: Rows, source: Rows, stream: StreamHandle | None) -> None:
    is_delayed = stream and session.is_sanitized

    def store(offset: int, data: bytes | memoryview) -> None:
        deliveries.add_data(to, offset, data)
        if to.size > CHUNK_BYTES and not is_delayed:  # then the caller is waiting, and the chunks need not pile up
            deliveries.deliver(caller)

    download_bytes(session.connection, _place(source), to.size, store, stream)
    if stream:
        queued_copies.note(to.address, to.span, stream)


def _copy_through_agent(
    to_session: Session, to: Rows, from_session: Session, source: Rows, stream: StreamHandle | None
) -> None:
    """For what the server cannot do by itself: a copy between two sessions, or one of rows with gaps."""

    def stream_in(session: Session) -> StreamHandle | None:
        return stream if stream and stream.connection is session.connection else None

    staged = bytearray()  # it grows as data comes, since the server has yet to check the size

    def store(offset: int, data: bytes | memoryview) -> None:
        staged[offset:] = data

    def read(start: int, stop: int) -> list[memoryview]:
        return [memoryview(staged)[start:stop]]

    download_in_chunks(from_session.connection, {**_place(source), "size": to.size}, store, stream_in(from_session))
    upload_bytes(to_session.connection, _place(to), to.size, read, stream_in(to_session))
