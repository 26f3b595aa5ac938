"""Tasks that move or set bytes: within the device, and to and from the host."""

from __future__ import annotations

import asyncio
from typing import NamedTuple

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.protocol import CHUNK_BYTES, queue_cost
from npuemu_common.types import Shape
from npuemu_server.backends import Backend
from npuemu_server.device.fault import Fault
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Allocation
from npuemu_server.device.queues.stream import Stream
from npuemu_server.device.tasks.binding import bind
from npuemu_server.device.tasks.work import KernelTask, MemoryTask, writes_widely
from npuemu_server.limits import MAX_RANK, check_length, checked_strides
from npuemu_server.views import RAW_TYPES, Operand, View


class Layout(NamedTuple):
    item_size: int
    shape: Shape
    strides: Shape


class Region(NamedTuple):
    """The device's side of a host copy: `size` bytes in a row, or spread over a layout."""

    address: int
    size: int
    layout: Layout | None = None

    def view(self, call: str) -> View:
        if self.layout is None:
            return View.of_bytes(0, self.size)
        item_size, shape, strides = self.layout
        if item_size not in RAW_TYPES:
            raise Reason.REQUEST_INVALID.error(f"{call}: item_size is {item_size}; allowed: 1, 2, 4, 8 or 16")
        check_length(f"{call}: the layout's shape", max(len(shape), len(strides)), MAX_RANK)
        view = View(0, RAW_TYPES[item_size], shape, checked_strides(f"{call}: the layout", shape, strides))
        if view.nbytes != self.size:
            raise Reason.REQUEST_INVALID.error(f"{call}: size is {self.size}; allowed: the layout's {view.nbytes}")
        return view


def _bytes(name: str, slot: int, size: int, *, writes: bool) -> Operand:
    return Operand(name, View.of_bytes(slot, size), reads=not writes, writes=writes)


def memset_task(space: AddressSpace, backend: Backend, address: int, size: int, value: int) -> KernelTask:
    if value > 255:
        raise Reason.REQUEST_INVALID.error(f"Memset: value is {value}; allowed: 0 to 255")
    binding = bind("Memset", space, [(_bytes("destination", 0, size, writes=True), address)], Reason.ADDRESS_INVALID)
    return KernelTask("Memset", space, binding, [backend.prepare_fill(size, value)], (), size)


def copy_task(space: AddressSpace, backend: Backend, destination: int, source: int, size: int) -> KernelTask:
    placed = (
        (_bytes("source", 0, size, writes=False), source),
        (_bytes("destination", 1, size, writes=True), destination),
    )
    binding = bind("Copy", space, placed, Reason.ADDRESS_INVALID)
    task = KernelTask("Copy", space, binding, [backend.prepare_copy(size)], (), 2 * size)
    if (distance := abs(destination - source)) < size and not task.strays:
        problem = f"destination and source are {distance} bytes apart, so {size} bytes overlap"
        task.fault = Fault(Reason.REQUEST_INVALID, f"Copy: {problem}; allowed: separate ranges")
    return task


class HostCopy(MemoryTask):
    """A copy between the host and one region."""

    to_device: bool

    def __init__(self, call: str, space: AddressSpace, backend: Backend, region: Region) -> None:
        self.size = region.size
        self.direction = "to_device" if self.to_device else "to_host"
        self._view = region.view(call)
        self._backend = backend
        name = "destination" if self.to_device else "source"
        operand = Operand(name, self._view, reads=not self.to_device, writes=self.to_device)
        operand.alignment = 1  # only a kernel needs more
        binding = bind(call, space, [(operand, region.address)], Reason.ADDRESS_INVALID)
        super().__init__(call, space, binding, region.size)
        if writes_widely([operand]) and operand.extent > region.size:
            self._toucher = backend
        (self._start,) = self._starts
        self.allocation: Allocation | None = self.uses[0].allocation if self.uses else None

    def fault_for_reading(self, operand: Operand, cause: Fault) -> Fault:
        return cause

    def _get(self, offset: int, size: int) -> list[memoryview]:
        item_size = self._view.dtype.itemsize
        return self._backend.read(self._view, self._start, offset // item_size, size // item_size) if size else []

    def _put(self, offset: int, data: bytes | memoryview) -> None:
        if data:
            elements = np.frombuffer(data, self._view.dtype)
            self._backend.write(self._view, self._start, offset // elements.itemsize, elements)

    def _small_cost(self, other_call: str) -> int:
        if self.size > CHUNK_BYTES:
            raise Reason.LIMIT_EXCEEDED.error(
                f"{self.name}: size is {self.size}; allowed: at most {CHUNK_BYTES}, and {other_call} takes any size"
            )
        return queue_cost(self.size)


class Write(HostCopy):
    to_device = True

    def __init__(self, space: AddressSpace, backend: Backend, region: Region, data: bytes) -> None:
        super().__init__("Write", space, backend, region)
        self.cost = self._small_cost("Upload")
        self._data = data

    def execute(self, stream: Stream) -> bool:
        self._put(0, self._data)
        return True


class Read(HostCopy):
    to_device = is_capturable = False
    data = b""

    def __init__(self, space: AddressSpace, backend: Backend, region: Region) -> None:
        super().__init__("Read", space, backend, region)
        self.cost = self._small_cost("Download")

    def execute(self, stream: Stream) -> bool:
        self.data = b"".join(self._get(0, self.size))
        return True


class Transfer(HostCopy):
    """Holds its stream while a call of its own moves the chunks."""

    cost = 0
    is_capturable = False

    def __init__(self, call: str, space: AddressSpace, backend: Backend, region: Region) -> None:
        super().__init__(call, space, backend, region)
        self.moved = 0
        self._turn = asyncio.Event()
        self._stream: Stream | None = None
        self._is_ended = False
        self._failure: Fault | None = None

    async def wait_for_turn(self) -> None:
        await self._turn.wait()
        self._check()

    def end(self) -> None:
        """Lets the stream go on. It must be called however the transfer went."""
        self._is_ended = True
        if self._stream and not self.is_done:
            self._stream.wake()

    def interrupt(self) -> None:
        super().interrupt()
        self.end()

    def execute(self, stream: Stream) -> bool:
        self._stream = stream
        self._turn.set()
        if self._is_ended and self.to_device and self.moved < self.size:
            message = f"{self.name}: the call ended after {self.moved} of {self.size} bytes"
            stream.fault = stream.fault or Fault(Reason.TRANSFER_INTERRUPTED, message)
        return self._is_ended

    def retire(self, stream: Stream) -> None:
        self._failure = stream.fault
        self._turn.set()
        super().retire(stream)

    def _check(self) -> None:
        """Once retired, it no longer holds its memory, which may already be another session's."""
        if self._failure:
            raise self._failure.error()


class Upload(Transfer):
    to_device = True

    def put(self, offset: int, data: memoryview) -> None:
        self._check()
        item_size = self._view.dtype.itemsize
        if data and (offset != self.moved or offset + len(data) > self.size or len(data) % item_size):
            raise Reason.REQUEST_INVALID.error(
                f"Upload: a chunk has {len(data)} bytes at offset {offset}; allowed: at most "
                f"{self.size - self.moved} bytes, in whole elements, at offset {self.moved}"
            )
        self._put(offset, data)
        self.moved += len(data)


class Download(Transfer):
    to_device = False

    def next_chunk(self) -> list[memoryview]:
        """Its parts may be the device's own memory, so they must be copied within this turn."""
        self._check()
        offset, self.moved = self.moved, min(self.moved + CHUNK_BYTES, self.size)
        return self._get(offset, self.moved - offset)
