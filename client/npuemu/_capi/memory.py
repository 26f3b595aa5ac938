"""The calls that allocate, copy and set memory."""

from __future__ import annotations

import contextlib
import ctypes
import mmap
from types import SimpleNamespace

import numpy as np

from npuemu._capi import queued_copies
from npuemu._capi.calls import NullPointerError, exports, host_pointer, is_on_device, result
from npuemu._capi.devices import current_context, first_addresses, require_one_device, session_holding
from npuemu._capi.streams import stream_of
from npuemu._session.transfers import Region, download, upload
from npuemu_common.errors import Reason, SessionError
from npuemu_common.types import Array

_KINDS = "HOST_TO_HOST", "HOST_TO_DEVICE", "DEVICE_TO_HOST", "DEVICE_TO_DEVICE"
_MAX_SIZE = 1 << 48

_host_blocks: dict[int, mmap.mmap] = {}


@exports("aclrtMalloc", "aclrtMallocAlign32")
def malloc(pointer: int, size: int, _policy: int) -> None:
    place, session = result("address", pointer), current_context().session
    with session.connection.reporting:
        address = session.malloc(size, int)
    first_addresses[session] = min(first_addresses.get(session, address), address)
    place.value = address


@exports("aclrtFree")
def free(address: int) -> None:
    if not address:
        raise NullPointerError("address")
    session_holding(address).free(address)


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
        queued_copies.await_into(address, len(block))


@exports("aclrtGetMemInfo")
def memory_info(_kind: int, free: int, total: int) -> None:
    places = result("freeBytes", free), result("totalBytes", total)
    places[0].value, places[1].value = current_context().session.memory_info()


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
        queued_copies.await_into(source, size)
    if is_on_device(destination) and is_on_device(source):
        require_one_device(session := session_holding(destination), session_holding(source), stream)
        session.copy(destination, source, size, stream)
    elif is_on_device(destination):
        require_one_device(session := session_holding(destination), stream)
        upload(session.connection, _device_bytes(destination), _host_bytes(source, size), stream, None)
    elif is_on_device(source):
        require_one_device(session := session_holding(source), stream)
        download(session.connection, _device_bytes(source), _host_bytes(destination, size), stream, None)
        if stream:
            queued_copies.note(destination, size, stream)
    else:
        queued_copies.catch_up(stream)
        ctypes.memmove(destination, source, size)


@exports("aclrtMemset", "aclrtMemsetAsync")
def memset(address: int, room: int, value: int, size: int, handle: int | None = None) -> None:
    stream = None if handle is None else stream_of(handle)
    if not _has_work(size, room, address=address):
        return
    if is_on_device(address):
        require_one_device(session := session_holding(address), stream)
        session.memset(address, size, value & 0xFF, stream)
    else:
        queued_copies.catch_up(stream)
        ctypes.memset(address, value & 0xFF, size)


def _has_work(size: int, room: int, **addresses: int) -> bool:
    if size > min(room, _MAX_SIZE):
        raise Reason.REQUEST_INVALID.error(f"size is {size}; allowed: at most the destination's {min(room, _MAX_SIZE)}")
    for name, address in addresses.items():
        if size and not address:
            raise NullPointerError(name)
    return size > 0


def _device_bytes(address: int) -> Region:
    return Region(address, np.dtype(np.uint8), (1,))


def _host_bytes(address: int, size: int) -> Array:
    interface = {"version": 3, "data": (address, False), "typestr": "|u1", "shape": (size,)}
    return np.asarray(SimpleNamespace(__array_interface__=interface))
