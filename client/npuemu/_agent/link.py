"""The sockets to the program. The library's agent.c is the other end, and both are laid out as it declares."""

from __future__ import annotations

import socket
import struct
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from npuemu_common.types import Shape

# In place of a device, a stream or a timeout.
NONE = (1 << 64) - 1

_FRAME = struct.Struct("5Q")
_REQUEST = struct.Struct("24s4Q12Q")
_MESSAGE = struct.Struct("6Q")
_READ_BYTES = 1 << 17
_DONE, _READ_HOST, _WRITE_HOST, _SET_SHAPE, _ACKNOWLEDGE, _PROTECT = range(1, 7)


class FrameKind(IntEnum):
    LAUNCHES = 1
    DROP_PLAN = 2
    THREAD = 3
    STACK = 4
    FINDING = 5


class Frame(NamedTuple):
    kind: FrameKind
    device: int
    # A stream's number, a plan's or a stack's.
    subject: int
    # Of launches; or, of a stack, whether it is in a backward pass.
    amount: int
    # For launches, an encoded RunRequest.
    content: bytes


class Request(NamedTuple):
    function: str
    frames_sent: int
    stack: int
    words: Sequence[int]
    payload: bytes


class Rows(NamedTuple):
    """One side of a copy: `height` runs of `width` bytes, which start `pitch` apart."""

    address: int
    pitch: int
    width: int
    height: int

    @property
    def size(self) -> int:
        return self.width * self.height

    @property
    def span(self) -> int:
        return (self.height - 1) * self.pitch + self.width

    def meets(self, other: Rows) -> bool:
        """Whether their spans do, gaps included."""
        return self.address < other.address + other.span and other.address < self.address + self.span


def read_frames(channel: socket.socket, on_thread: Callable[[socket.socket], None]) -> Iterator[Frame]:
    """Each of the program's threads sends its own socket this way, before its first call."""
    unread = bytearray()
    while True:
        data, descriptors, _, _ = socket.recv_fds(channel, _READ_BYTES, 1)
        if not data:
            return
        for descriptor in descriptors:
            on_thread(socket.socket(fileno=descriptor))
        unread += data
        while len(unread) >= _FRAME.size:
            kind, device, subject, amount, size = _FRAME.unpack_from(unread)
            kind = FrameKind(kind)
            if len(unread) < (end := _FRAME.size + size):
                break
            if kind != FrameKind.THREAD:
                yield Frame(kind, device, subject, amount, bytes(unread[_FRAME.size : end]))
            del unread[:end]


class Caller:
    """One of the program's threads. While it waits for an answer, it reads and writes its process's memory for us."""

    def __init__(self, channel: socket.socket) -> None:
        self._channel = channel

    def next_request(self) -> Request:
        name, frames_sent, stack, count, size, *words = _REQUEST.unpack(self._receive(_REQUEST.size))
        payload = bytes(self._receive(size))
        return Request(name.rstrip(b"\0").decode(), frames_sent, stack, words[:count], payload)

    def answer(self, words: Sequence[int]) -> None:
        self._send(_DONE, 0, struct.pack(f"{len(words)}Q", *(word & NONE for word in words)))

    def fail(self, code: int, text: str) -> None:
        self._send(_DONE, code, text.encode(errors="replace"))

    def read_host(self, rows: Rows, offset: int, size: int) -> memoryview:
        self._channel.sendall(_MESSAGE.pack(_READ_HOST, rows.address, size, offset, rows.width, rows.pitch))
        return self._receive(size)

    def write_host(self, rows: Rows, offset: int, data: bytes | memoryview) -> None:
        self._channel.sendall(_MESSAGE.pack(_WRITE_HOST, rows.address, len(data), offset, rows.width, rows.pitch))
        self._channel.sendall(data)

    def set_shape(self, tensor: int, shape: Shape) -> None:
        self._send(_SET_SHAPE, tensor, struct.pack(f"{len(shape)}q", *shape))

    def protect(self, block: int, ranges: Sequence[tuple[int, int]]) -> None:
        """Makes these starts and sizes the only pages of a pinned block that the program cannot touch."""
        self._send(_PROTECT, block, b"".join(struct.pack("2Q", *pages) for pages in ranges))

    def wait_until_done(self) -> None:
        """Returns once it has done all that it was told."""
        self._send(_ACKNOWLEDGE, 0, b"")
        self._receive(1)

    def _send(self, kind: int, subject: int, content: bytes) -> None:
        self._channel.sendall(_MESSAGE.pack(kind, subject, len(content), 0, 0, 0) + content)

    def _receive(self, size: int) -> memoryview:
        whole = rest = memoryview(bytearray(size))
        while rest:
            if not (count := self._channel.recv_into(rest)):
                raise EOFError
            rest = rest[count:]
        return whole
