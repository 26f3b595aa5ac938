"""The calls that allocate, copy and set memory."""

from __future__ import annotations

import contextlib
import ctypes
import mmap
from types import SimpleNamespace

import numpy as np

from npuemu._api.device import Device
from npuemu._api.tensor import Tensor
from npuemu._capi import queued_copies
from npuemu._capi.calls import NullPointerError, exports, host_pointer, is_on_device, result
from npuemu._capi.devices import current_context, device_holding, first_addresses, require_one_device
from npuemu._capi.streams import stream_of
from npuemu_common.errors import Reason, SessionError
from npuemu_common.layout import row_major_spec
from npuemu_common.types import DTYPE_CODES, Array

_KINDS = "HOST_TO_HOST", "HOST_TO_DEVICE", "DEVICE_TO_HOST", "DEVICE_TO_DEVICE"
_MAX_SIZE = 1 << 48

_host_blocks: dict[int, mmap.mmap] = {}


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
        queued_copies.await_into(address, len(block))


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
        queued_copies.await_into(source, size)
    if is_on_device(destination):
        target = _device_bytes(destination, size)
        origin = _device_bytes(source, size) if is_on_device(source) else _host_bytes(source, size)
        require_one_device(target, origin, stream)
        target.copy_from(origin, stream)
    elif is_on_device(source):
        require_one_device(origin := _device_bytes(source, size), stream)
        origin.copy_to(_host_bytes(destination, size), stream)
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
        require_one_device(target := _device_bytes(address, size), stream)
        target.memset(value & 0xFF, stream)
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


def _device_bytes(address: int, size: int) -> Tensor:
    device: Device = device_holding(address)
    return Tensor(device, None, address, 0, row_major_spec(DTYPE_CODES["uint8"], (size,)))


def _host_bytes(address: int, size: int) -> Array:
    interface = {"version": 3, "data": (address, False), "typestr": "|u1", "shape": (size,)}
    return np.asarray(SimpleNamespace(__array_interface__=interface))
