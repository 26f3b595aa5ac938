"""Copies between device memory and a host array. Small ones ride the command stream; large ones have their own RPC."""

from __future__ import annotations

from collections.abc import Callable, Iterator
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
    """For memory that `is_new`, a small copy cannot fail, so its reply is not waited for."""
    size, dtype = array.nbytes, place.dtype
    if not size:
        return
    region, array = _region(place, array, stream)
    if size <= CHUNK_BYTES:
        write = {**region, "data": b"".join(pack(array, 0, array.size, dtype))}
        if stream:
            stream.enqueue(queue_cost(size), write=write)
        elif is_new:
            connection.send(connection.encode(write=write))
        else:
            connection.call(write=write)
        if progress:
            progress(size, size)
        return
    _upload_in_chunks(connection, UploadRequest(size=size, **region), array, dtype, progress, stream)


def _upload_in_chunks(
    connection: Connection,
    header: UploadRequest,
    array: Array,
    dtype: DType,
    progress: Progress | None,
    stream: StreamHandle | None,
) -> None:
    # gRPC runs `chunks` on a thread of its own, and would only log what it raises.
    raised: list[Exception] = []

    def chunks() -> Iterator[bytes]:
        yield header.SerializeToString()
        step = CHUNK_BYTES // array.itemsize
        try:
            for first in range(0, array.size, step):
                last = min(first + step, array.size)
                yield encode_chunk(UploadRequest(offset=first * array.itemsize), pack(array, first, last, dtype))
                if progress:
                    progress(last * array.itemsize, header.size)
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
    size, dtype = array.nbytes, place.dtype
    region, array = _region(place, array, stream)
    request = {**region, "size": size, "after_writes": after_writes}

    def store(offset: int, data: bytes | memoryview) -> None:
        unpack(array, offset // array.itemsize, np.frombuffer(data, dtype))

    def store_reply(reply: Reply) -> None:
        store(0, reply.read.data)

    if size <= CHUNK_BYTES:
        if stream and isinstance(reporting := connection.reporting, Reporting):
            store(0, b"\xff" * size)
            stream.enqueue_for_reply(
                queue_cost(size), lambda reply: reporting.deliver_at_next_wait(lambda: store_reply(reply)), read=request
            )
        elif stream:
            stream.enqueue_for_reply(queue_cost(size), store_reply, read=request)
        else:
            store_reply(connection.call(read=request))
        if progress:
            progress(size, size)
        return

    metadata = connection.call_metadata()

    def rpc(started: Started) -> None:
        call = connection.download(DownloadRequest(**request).SerializeToString(), metadata=metadata)
        started(call)
        for encoded in call:
            chunk, data = decode_chunk(DownloadResponse, encoded)
            store(chunk.offset, data)
            if progress:
                progress(chunk.offset + len(data), size)

    _run_side_rpc(connection, stream, rpc)


def _run_side_rpc(connection: Connection, stream: StreamHandle | None, rpc: Callable[[Started], None]) -> None:
    if stream:
        # Chunks that waited their turn in a proxy would block the whole connection, keepalives too.
        stream.catch_up()
        # Stands in for the copy, so that the stream's next sync is not answered in the client.
        stream.send(connection.encode(ping={}))
    keep_buffers_warm()
    connection.run_side_rpc(rpc)


def _region(place: Region, array: Array, stream: StreamHandle | None) -> tuple[dict[str, Any], Array]:
    """The device's side of the copy, and the array turned to match it.

    Both are walked in the device's memory order, so that a transposed or reversed tensor is one run of bytes.
    """
    item_size, address = place.dtype.itemsize, place.address
    for axis, stride in enumerate(place.strides):
        if stride < 0 and array.size:
            address += (array.shape[axis] - 1) * stride * item_size
            array = np.flip(array, axis)
    order = sorted(range(array.ndim), key=lambda axis: -abs(place.strides[axis]))
    shape, strides = tuple(array.shape[axis] for axis in order), tuple(abs(place.strides[axis]) for axis in order)
    region: dict[str, Any] = {"address": max(address, 0), "stream": stream.number if stream else None}
    if not is_row_major(shape, strides):
        region["layout"] = {"item_size": item_size, "shape": shape, "strides": strides}
    return region, array.transpose(order)
