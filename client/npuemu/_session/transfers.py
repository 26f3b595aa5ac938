"""Copies between device memory and the host. Small ones ride the command stream; large ones have their own RPC."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from npuemu._session.streams import StreamHandle
from npuemu._transport.chunks import decode_chunk, encode_chunk, keep_buffers_warm
from npuemu._transport.connection import Connection, Started
from npuemu._transport.reporting import Reporting
from npuemu.v1.commands_pb2 import Reply
from npuemu.v1.runtime_pb2 import DownloadRequest, DownloadResponse, UploadRequest
from npuemu_common.layout import is_row_major, pack, unpack
from npuemu_common.protocol import CHUNK_BYTES, queue_cost
from npuemu_common.types import Array, DType, Shape

# Called with the bytes moved so far, and the bytes in all.
Progress: TypeAlias = Callable[[int, int], object]
# The host's side of an upload: gives the bytes from a start to a stop, in parts.
Read: TypeAlias = Callable[[int, int], Sequence[memoryview]]
# The host's side of a download: takes an offset, and the bytes from there.
Store: TypeAlias = Callable[[int, bytes | memoryview], None]

# Under the sanitizer, what a queued download's destination holds until the host waits. It is NaN, or -1.
_POISON = b"\xff"


class Region(NamedTuple):
    """The device's side of a copy. It has the host array's shape."""

    # Of its first element.
    address: int
    dtype: DType
    strides: Shape


def upload(
    connection: Connection,
    place: Region,
    array: Array,
    stream: StreamHandle | None,
    progress: Progress | None,
    *,
    is_new: bool = False,
) -> None:
    if not array.nbytes:
        return
    fields, array = _in_memory_order(place, array)
    upload_bytes(connection, fields, array.nbytes, reader_of(array, place.dtype), stream, progress, is_new=is_new)


def reader_of(array: Array, dtype: DType) -> Read:
    return lambda start, stop: pack(array, start // array.itemsize, stop // array.itemsize, dtype)


def storer_of(array: Array, dtype: DType) -> Store:
    return lambda offset, data: unpack(array, offset // array.itemsize, np.frombuffer(data, dtype))


def queue_upload(stream: StreamHandle, address: int, size: int, read: Read) -> None:
    """As small copies, so that the host waits only if they fill the stream. So does `queue_download`."""

    def read_from(first: int, start: int, stop: int) -> Sequence[memoryview]:
        return read(first + start, first + stop)

    for first in range(0, size, CHUNK_BYTES):
        part = min(CHUNK_BYTES, size - first)
        upload_bytes(stream.connection, {"address": address + first}, part, partial(read_from, first), stream)


def queue_download(stream: StreamHandle, address: int, size: int, store: Store) -> None:
    def store_from(first: int, offset: int, data: bytes | memoryview) -> None:
        store(first + offset, data)

    for first in range(0, size, CHUNK_BYTES):
        part = min(CHUNK_BYTES, size - first)
        download_bytes(stream.connection, {"address": address + first}, part, partial(store_from, first), stream)


def upload_bytes(
    connection: Connection,
    place: dict[str, Any],
    size: int,
    read: Read,
    stream: StreamHandle | None,
    progress: Progress | None = None,
    *,
    is_new: bool = False,
) -> None:
    """For memory that `is_new`, a small copy cannot fail, so its reply is not waited for."""
    if size > CHUNK_BYTES:
        _upload_in_chunks(connection, UploadRequest(size=size, stream=_number(stream), **place), read, progress, stream)
        return
    write = {**place, "stream": _number(stream), "data": b"".join(read(0, size))}
    if stream:
        stream.enqueue(queue_cost(size), write=write)
    elif is_new and not connection.captures:
        connection.send(connection.encode(write=write))
    else:
        connection.call(write=write)
    if progress:
        progress(size, size)


def _upload_in_chunks(
    connection: Connection, header: UploadRequest, read: Read, progress: Progress | None, stream: StreamHandle | None
) -> None:
    # gRPC runs `chunks` on a thread of its own, and would only log what it raises.
    raised: list[Exception] = []

    def chunks() -> Iterator[bytes]:
        yield header.SerializeToString()
        try:
            for start in range(0, header.size, CHUNK_BYTES):
                stop = min(start + CHUNK_BYTES, header.size)
                yield encode_chunk(UploadRequest(offset=start), read(start, stop))
                if progress:
                    progress(stop, header.size)
        except Exception as error:
            raised.append(error)

    metadata = connection.call_metadata()

    def rpc(started: Started) -> None:
        call = connection.upload.future(chunks(), metadata=metadata)
        started(call)
        call.result()

    try:
        _run_side_rpc(connection, stream, rpc)
    finally:
        if raised:
            raise raised.pop() from None


def download(
    connection: Connection,
    place: Region,
    array: Array,
    stream: StreamHandle | None,
    progress: Progress | None,
    *,
    after_writes: bool = False,
) -> None:
    fields, array = _in_memory_order(place, array)
    store = storer_of(array, place.dtype)
    download_bytes(connection, {**fields, "after_writes": after_writes}, array.nbytes, store, stream, progress)


def download_bytes(
    connection: Connection,
    place: dict[str, Any],
    size: int,
    store: Store,
    stream: StreamHandle | None,
    progress: Progress | None = None,
) -> None:
    """A small copy on a stream is stored later, from another thread."""
    reporting = connection.reporting
    delays = reporting if stream and connection.is_sanitized and isinstance(reporting, Reporting) else None
    if size > CHUNK_BYTES:
        fields = {**place, "size": size}
        if not delays:
            download_in_chunks(connection, fields, store, stream, progress)
            return
        chunks: list[tuple[int, bytes | memoryview]] = []
        download_in_chunks(connection, fields, lambda *chunk: chunks.append(chunk), stream, progress)
        for offset, data in chunks:
            store(offset, _POISON * len(data))
            delays.deliver_at_next_wait(partial(store, offset, data))
        return
    request = {**place, "size": size, "stream": _number(stream)}

    def store_reply(reply: Reply) -> None:
        store(0, reply.read.data)

    if stream and delays:
        store(0, _POISON * size)
        stream.enqueue_for_reply(
            queue_cost(size), lambda reply: delays.deliver_at_next_wait(lambda: store_reply(reply)), read=request
        )
    elif stream:
        stream.enqueue_for_reply(queue_cost(size), store_reply, read=request)
    else:
        store_reply(connection.call(read=request))
    if progress:
        progress(size, size)


def download_in_chunks(
    connection: Connection,
    fields: dict[str, Any],
    store: Store,
    stream: StreamHandle | None,
    progress: Progress | None = None,
) -> None:
    """It is done on return, even on a stream."""
    request, metadata = DownloadRequest(stream=_number(stream), **fields), connection.call_metadata()

    def rpc(started: Started) -> None:
        call = connection.download(request.SerializeToString(), metadata=metadata)
        started(call)
        for encoded in call:
            chunk, data = decode_chunk(DownloadResponse, encoded)
            store(chunk.offset, data)
            if progress:
                progress(chunk.offset + len(data), request.size)

    _run_side_rpc(connection, stream, rpc)


def _number(stream: StreamHandle | None) -> int | None:
    return stream.number if stream else None


def _run_side_rpc(connection: Connection, stream: StreamHandle | None, rpc: Callable[[Started], None]) -> None:
    if stream:
        # Chunks that waited their turn in a proxy would block the whole connection, keepalives too.
        stream.catch_up()
        stream.expect_work()
    keep_buffers_warm()
    connection.run_side_rpc(rpc)


def _in_memory_order(place: Region, array: Array) -> tuple[dict[str, Any], Array]:
    """The device's side of the copy, as the wire has it, and the array turned to match it.

    Both are walked in the device's memory order, so that a transposed or reversed tensor is one run of bytes.
    """
    item_size, address = place.dtype.itemsize, place.address
    for axis, stride in enumerate(place.strides):
        if stride < 0 and array.size:
            address += (array.shape[axis] - 1) * stride * item_size
            array = np.flip(array, axis)
    order = sorted(range(array.ndim), key=lambda axis: -abs(place.strides[axis]))
    shape, strides = tuple(array.shape[axis] for axis in order), tuple(abs(place.strides[axis]) for axis in order)
    fields: dict[str, Any] = {"address": max(address, 0)}
    if not is_row_major(shape, strides):
        fields["layout"] = {"item_size": item_size, "shape": shape, "strides": strides}
    return fields, array.transpose(order)
