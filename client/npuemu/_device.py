"""Devices, and the two ways to open one."""

from __future__ import annotations

import os
import weakref
from collections.abc import Sequence
from concurrent.futures import Future
from math import prod
from typing import Any, NamedTuple, Self

from numpy.typing import DTypeLike

from npuemu._buffer import Buffer
from npuemu._connection import Connection
from npuemu._errors import Reason
from npuemu._host import host_array
from npuemu._layout import row_major_strides
from npuemu._local import LocalServer
from npuemu._plans import plan_cache
from npuemu._protocol import DEFAULT_ADDRESS
from npuemu._shapes import AwaitedShapes
from npuemu._streams import Event, Stream
from npuemu._tensor import Tensor
from npuemu._transfers import Progress, upload
from npuemu._types import Format, TensorSpec, dtype_code, dtype_of
from npuemu._values import as_int, as_ints, as_timeout_ms, invalid

_CONNECT_SECONDS = 10.0


class MemoryInfo(NamedTuple):
    """A device's memory, in bytes."""

    free: int
    total: int


class Device:
    """A session on an emulated NPU, from `connect` or `local`. Any number of threads may share it.

    Close it, or use it in a ``with`` block, to give back all that it holds.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._plan = plan_cache(connection)
        self._shapes = AwaitedShapes()
        self._default_stream = Stream(self, 0)
        weakref.finalize(self, connection.abandon).atexit = False

    @property
    def address(self) -> str:
        """The server's ``host:port``."""
        return self._connection.address

    @property
    def default_stream(self) -> Stream:
        """The stream that launches use when given none. It is not ordered with any other."""
        return self._default_stream

    def tensor(self, data: Any, dtype: DTypeLike | None = None, *, progress: Progress | None = None) -> Tensor:
        """Copies host data into a new contiguous tensor, ready for any stream.

        Args:
            data: Anything that NumPy or DLPack can read, in any layout and byte order.
            dtype: A type to convert to. By default, the data's own.
            progress: Called during the transfer with the bytes moved and the bytes in all.
        """
        array = host_array("tensor: data", data, dtype)
        tensor = self.empty(array.shape, array.dtype)
        upload(tensor, array, None, progress, is_new=True)
        return tensor

    def empty(self, shape: int | Sequence[int], dtype: DTypeLike) -> Tensor:
        """A new contiguous tensor, with undefined contents."""
        lengths = as_ints("empty: shape", shape, 0)
        return self._empty(TensorSpec(dtype_code(dtype), lengths, row_major_strides(lengths), Format.ND))

    def malloc(self, size: int) -> Buffer | None:
        """Allocates `size` bytes, as for a workspace. It gives None for 0.

        Raises:
            OutOfMemoryError: No free block is that large, even once pending frees are done.
        """
        size = as_int("malloc: size", size, 0)
        if not size:
            self._connection.check()
            return None
        return self._connection.submit(
            lambda reply: Buffer(self, reply.malloc.address, size), malloc={"size": size}
        ).result()

    def memory_info(self) -> MemoryInfo:
        """The free and the total bytes of the device."""
        info = self._connection.call(get_memory_info={}).get_memory_info
        return MemoryInfo(info.free, info.total)

    def stream(self) -> Stream:
        """A new stream. Dropping it destroys it, after its work has run."""
        return self._connection.submit(
            lambda reply: Stream(self, reply.create_stream.stream), create_stream={}
        ).result()

    def event(self) -> Event:
        """A new event, not yet recorded."""
        return self._connection.submit(lambda reply: Event(self, reply.create_event.event), create_event={}).result()

    def synchronize(self, timeout: float | None = None) -> None:
        """Waits for the work queued so far on all of this session's streams. See `Stream.synchronize`."""
        self._synchronize(timeout).result()

    def close(self) -> None:
        """Ends the session: queued work is dropped and memory is freed. A private server stops too."""
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<npuemu.Device at {self.address!r}>"

    def _empty(self, spec: TensorSpec) -> Tensor:
        buffer = self.malloc(prod(spec.shape) * dtype_of(spec.dtype).itemsize)
        return Tensor(self, buffer, buffer.address if buffer else 0, 0, spec)

    def _synchronize(self, timeout: float | None, **target: int) -> Future[None]:
        return self._connection.submit(
            self._shapes.settle, synchronize={"timeout_ms": as_timeout_ms(timeout), **target}
        )


def connect(address: str | None = None, *, timeout: float = _CONNECT_SECONDS) -> Device:
    """Opens a session on a running server.

    Args:
        address: ``host:port``. By default ``$NPUEMU_ADDRESS``, or else ``127.0.0.1:50051``.
        timeout: Seconds to wait for the server to answer.

    Raises:
        SessionError: The server cannot be reached, or refuses the session.
    """
    if address is None:
        address = os.environ.get("NPUEMU_ADDRESS") or DEFAULT_ADDRESS
    if not isinstance(address, str) or not address.strip() or not address.isprintable():
        raise invalid("connect: address", address, "'host:port'")
    return Device(Connection(address.strip(), timeout, lambda: None))


def local(*, memory: int | str = "1GiB", sanitize: bool = False, **settings: object) -> Device:
    """Starts a private server on loopback and opens a session on it. Closing the device stops the server.

    Args:
        memory: The device's size, in bytes or as text such as ``"512MiB"``.
        sanitize: Must be False: this release has no sanitizer.
        **settings: Any other option of ``npuemu serve``, such as ``workers=2``.
    """
    if sanitize:
        raise Reason.NOT_SUPPORTED.error("local: sanitize is True; allowed: False, as this release has no sanitizer")
    server = LocalServer({"memory": memory, **settings})
    try:
        return Device(Connection(server.address, _CONNECT_SECONDS, server.stop))
    except BaseException:
        server.stop()
        raise
