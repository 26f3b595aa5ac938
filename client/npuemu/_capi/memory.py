"""The calls that allocate, copy and set memory."""

from __future__ import annotations

import contextlib
import ctypes
import mmap
import threading
from collections import deque
from types import SimpleNamespace

import numpy as np

from npuemu._capi.calls import NullPointerError, exports, host_pointer, is_on_device, result
from npuemu._capi.devices import current_context, device_holding, first_addresses
from npuemu._capi.streams import stream_of
from npuemu._device import Device
from npuemu._errors import Reason, SessionError
from npuemu._layout import row_major_spec
from npuemu._streams import Stream
from npuemu._tensor import Tensor
from npuemu._types import DTYPE_CODES, Array

_KINDS = "HOST_TO_HOST", "HOST_TO_DEVICE", "DEVICE_TO_HOST", "DEVICE_TO_DEVICE"
_MAX_SIZE = 1 << 48
_MAX_QUEUED_COPIES = 256

_host_blocks: dict[int, mmap.mmap] = {}
# The host ranges that queued copies may have yet to fill, each with its stream's count of commands by then.
_queued_copies: deque[tuple[int, int, Stream, int]] = deque()
_queued_copies_lock = threading.Lock()


@exports("aclrtMalloc", "aclrtMallocAlign32")
def malloc(pointer: int, size: int, _policy: int) -> None:
    place, device = result("address", pointer), current_context().device
    address = device._connection.call(malloc={"size": size}).malloc.address
    first_addresses[device] = min(first_addresses.get(device, address), address)
    place.value = address


@exports("aclrtFree")
def free(address: int) -> None:
    if not address:
        raise NullPointerError("address")
    device_holding(address)._connection.call(free={"address": address})


@exports("aclrtMallocHost")
def malloc_host(pointer: int, size: int) -> None:
    place = result("address", pointer)
    if not size:
        raise Reason.REQUEST_INVALID.error("size is 0; allowed: at least 1")
    try:
        block = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE | mmap.MAP_ANON)
    except (OSError, OverflowError):
        raise Reason.OUT_OF_MEMORY.error(f"the host cannot give {size} bytes") from None
    place.value = ctypes.addressof(ctypes.c_char.from_buffer(block))
    _host_blocks[place.value] = block


@exports("aclrtFreeHost")
def free_host(address: int) -> None:
    block = _host_blocks.pop(host_pointer("address", address), None)
    if block is None:
        raise Reason.ADDRESS_INVALID.error(f"address is {address:#x}; allowed: a live one from aclrtMallocHost")
    with block, contextlib.suppress(SessionError):
        _await_copies_into(address, len(block))


@exports("aclrtGetMemInfo")
def memory_info(_kind: int, free: int, total: int) -> None:
    places = result("freeBytes", free), result("totalBytes", total)
    places[0].value, places[1].value = current_context().device.memory_info()


@exports("aclrtMemcpy", "aclrtMemcpyAsync")
def copy(destination: int, room: int, source: int, size: int, kind: int, handle: int | None = None) -> None:
    stream = None if handle is None else stream_of(handle)
    if not _has_work(size, room, to=destination, source=source):
        return
    actual = 2 * is_on_device(source) + is_on_device(destination)
    if kind != actual:
        came = f"ACL_MEMCPY_{_KINDS[kind]}" if 0 <= kind < len(_KINDS) else kind
        raise Reason.REQUEST_INVALID.error(f"kind is {came}; allowed for these addresses: ACL_MEMCPY_{_KINDS[actual]}")
    if stream and not is_on_device(source):
        _await_copies_into(source, size)
    if is_on_device(destination):
        target = _device_bytes(destination, size)
        origin = _device_bytes(source, size) if is_on_device(source) else _host_bytes(source, size)
        if isinstance(origin, Tensor) and origin.device is not target.device:
            raise Reason.NOT_SUPPORTED.error("the addresses are on two devices; allowed: a copy through the host")
        target.copy_from(origin, stream)
    elif is_on_device(source):
        _device_bytes(source, size).copy_to(_host_bytes(destination, size), stream)
        if stream:
            _note_queued_copy(destination, size, stream)
    else:
        _catch_up(stream)
        ctypes.memmove(destination, source, size)


@exports("aclrtMemset", "aclrtMemsetAsync")
def memset(address: int, room: int, value: int, size: int, handle: int | None = None) -> None:
    stream = None if handle is None else stream_of(handle)
    if not _has_work(size, room, address=address):
        return
    if is_on_device(address):
        _device_bytes(address, size).memset(value & 0xFF, stream)
    else:
        _catch_up(stream)
        ctypes.memset(address, value & 0xFF, size)


def forget_queued_copies() -> None:
    with _queued_copies_lock:
        _queued_copies.clear()


def _has_work(size: int, room: int, **addresses: int) -> bool:
    if size > min(room, _MAX_SIZE):
        raise Reason.REQUEST_INVALID.error(f"size is {size}; allowed: at most the destination's {min(room, _MAX_SIZE)}")
    for name, address in addresses.items():
        if size and not address:
            raise NullPointerError(name)
    return size > 0


def _device_bytes(address: int, size: int) -> Tensor:
    device: Device = device_holding(address)
    return Tensor(device, None, address, 0, row_major_spec(DTYPE_CODES["uint8"], (size,)))


def _host_bytes(address: int, size: int) -> Array:
    interface = {"version": 3, "data": (address, False), "typestr": "|u1", "shape": (size,)}
    return np.asarray(SimpleNamespace(__array_interface__=interface))


def _note_queued_copy(address: int, size: int, stream: Stream) -> None:
    with _queued_copies_lock:
        _queued_copies.append((address, address + size, stream, stream._sent))
        while _queued_copies and _queued_copies[0][2]._synchronized >= _queued_copies[0][3]:
            _queued_copies.popleft()
        oldest = _queued_copies[0][2] if len(_queued_copies) > _MAX_QUEUED_COPIES else None
    _catch_up(oldest)


def _await_copies_into(address: int, size: int) -> None:
    """We read a host source when its copy is queued, so a copy that is to fill it must have ended by then."""
    with _queued_copies_lock:
        streams = {
            s
            for low, high, s, sent in _queued_copies
            if low < address + size and address < high and s._synchronized < sent
        }
    for stream in streams:
        _catch_up(stream)


def _catch_up(stream: Stream | None) -> None:
    if stream:
        sent = stream._sent
        stream.device._syncs.checkpoint(stream._handle, takes_fault=False)
        with _queued_copies_lock:
            kept = [entry for entry in _queued_copies if entry[2] is not stream or entry[3] > sent]
            _queued_copies.clear()
            _queued_copies.extend(kept)
