"""Devices, and the two ways to open one."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from contextlib import AbstractContextManager
from math import prod
from typing import Any, NamedTuple, Self

from numpy.typing import DTypeLike

from npuemu._api.buffer import Buffer
from npuemu._api.host import host_array
from npuemu._api.streams import Event, Stream
from npuemu._api.tensor import Tensor
from npuemu._debug.findings import Finding
from npuemu._debug.options import Faults, Sanitizer, find_debugging
from npuemu._debug.sites import to_thread
from npuemu._session.session import CONNECT_SECONDS, Session
from npuemu._session.trace import tracing
from npuemu._session.transfers import Progress
from npuemu._transport.channel import Endpoint, find_endpoint
from npuemu._transport.local import LocalServer
from npuemu_common.layout import row_major_spec
from npuemu_common.types import File, TensorSpec, dtype_code, dtype_of
from npuemu_common.values import as_float, as_int, as_ints

_FOR_EVER_SECONDS = 365 * 24 * 3600


class MemoryInfo(NamedTuple):
    """A device's memory, in bytes."""

    free: int
    total: int


class Device:
    """A session on an emulated NPU, from `connect` or `local`. Any number of threads may share it.

    Close it, or use it in a ``with`` block, to give back all that it holds.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._default_stream = Stream(self, session.default_stream)

    @property
    def address(self) -> str:
        """The server's ``host:port``."""
        return self._session.connection.endpoint.address

    @property
    def token(self) -> str | None:
        """The token that this session was opened with. After `local`, it lets other clients in."""
        return self._session.connection.endpoint.token

    @property
    def device_count(self) -> int:
        """How many devices the server has."""
        return self._session.connection.device_count

    @property
    def default_stream(self) -> Stream:
        """The stream that launches use when given none. It is not ordered with any other."""
        return self._default_stream

    @property
    def findings(self) -> list[Finding]:
        """The sanitizer's findings so far, raised or not. A mistake that the same lines repeat is listed once."""
        findings = self._session.findings
        return list(findings.distinct.values()) if findings else []

    def tensor(self, data: Any, dtype: DTypeLike | None = None, *, progress: Progress | None = None) -> Tensor:
        """Copies host data into a new contiguous tensor, ready for any stream.

        Args:
            data: Anything that NumPy or DLPack can read, in any layout and byte order.
            dtype: A type to convert to. By default, the data's own.
            progress: Called during the transfer with the bytes moved and the bytes in all.
        """
        array = host_array("tensor: data", data, dtype)
        tensor = self.empty(array.shape, array.dtype)
        tensor._upload(array, None, progress, is_new=True)
        return tensor

    async def tensor_async(self, data: Any, dtype: DTypeLike | None = None) -> Tensor:
        """`tensor`, without blocking the event loop."""
        return await to_thread(self.tensor, data, dtype)

    def empty(self, shape: int | Sequence[int], dtype: DTypeLike) -> Tensor:
        """A new contiguous tensor, with undefined contents."""
        lengths = as_ints("empty: shape", shape, 0)
        return self._empty(row_major_spec(dtype_code(dtype), lengths))

    def malloc(self, size: int) -> Buffer | None:
        """Allocates `size` bytes, as for a workspace. It gives None for 0.

        Raises:
            OutOfMemoryError: No free block is that large, even once pending frees are done.
        """
        return self._allocate(as_int("malloc: size", size, 0))

    def memory_info(self) -> MemoryInfo:
        """The free and the total bytes of the device, as far as the tenant's quota reaches."""
        return MemoryInfo(*self._session.memory_info())

    def stream(self, priority: int = 0) -> Stream:
        """A new stream. Dropping it destroys it, after its work has run.

        Args:
            priority: Among this session's streams that have work ready, the lowest goes first. It buys nothing
                against other sessions.
        """
        level = as_int("stream: priority", priority, -(1 << 31), (1 << 31) - 1)
        return Stream(self, self._session.create_stream(level))

    def event(self) -> Event:
        """A new event, not yet recorded."""
        return Event(self, self._session.create_event())

    def synchronize(self, timeout: float | None = None) -> None:
        """Waits for the work queued so far on all of this session's streams. See `Stream.synchronize`."""
        self._session.synchronize(timeout)

    async def synchronize_async(self, timeout: float | None = None) -> None:
        """`synchronize`, without blocking the event loop."""
        await self._session.syncs.wait_async(timeout)

    def trace(self, path: File, *, capacity: int = 100_000) -> AbstractContextManager[None]:
        """``with dev.trace("t.json"):`` records this session's work, as a timeline that Perfetto opens.

        Leaving the block waits for the work queued in it, unless an exception ends it, and writes the file.

        Args:
            path: The file. One that exists is replaced only once the new one is whole.
            capacity: How many of the latest events to keep.
        """
        return tracing(self._session.connection, path, as_int("trace: capacity", capacity, 1, (1 << 32) - 1))

    def close(self) -> None:
        """Ends the session: queued work is dropped and memory is freed. A private server stops too.

        Raises:
            SanitizerError: There were findings that no call had yet raised.
        """
        self._session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if error is None:
            self.close()
        else:
            self._session.close_after_error()

    def __repr__(self) -> str:
        return f"<npuemu.Device at {self.address!r}>"

    def _empty(self, spec: TensorSpec, stream: Stream | None = None) -> Tensor:
        buffer = self._allocate(prod(spec.shape) * dtype_of(spec.dtype).itemsize, stream)
        return Tensor(self, buffer, buffer._address if buffer else 0, 0, spec)

    def _allocate(self, size: int, stream: Stream | None = None) -> Buffer | None:
        """With a stream, the memory may still be in use by that stream's earlier work."""
        session = self._session
        if not size:
            session.connection.check()
            return None
        free_list = session.pool.free_list(stream._handle.number, size) if stream and session.is_pooling else None
        if free_list and (address := session.pool.take(free_list)):
            return Buffer(self, address, size, free_list)
        return session.malloc(size, lambda address: Buffer(self, address, size, free_list))


def connect(
    address: str | None = None,
    *,
    device: int = 0,
    token: str | None = None,
    tls: bool | None = None,
    ca: File | None = None,
    cert: File | None = None,
    key: File | None = None,
    timeout: float = CONNECT_SECONDS,
    sanitize: bool | Sanitizer | None = None,
    launch_blocking: bool | None = None,
    faults: Faults | None = None,
) -> Device:
    """Opens a session on a running server.

    Args:
        address: ``host:port``. By default ``$NPUEMU_ADDRESS``, or else ``127.0.0.1:50051``.
        device: Which of the server's devices, from 0.
        token: A bearer token. By default ``$NPUEMU_TOKEN``.
        tls: Whether to use TLS. By default, yes if there is a `ca` or a `cert`, or if ``$NPUEMU_TLS`` is 1.
        ca: The PEM file of the CA that signed the server's certificate. By default ``$NPUEMU_CA``, or else
            the public CAs.
        cert: The PEM file of this client's certificate, for mutual TLS. By default ``$NPUEMU_CERT``.
        key: The PEM file of that certificate's key. By default ``$NPUEMU_KEY``.
        timeout: Seconds to wait for the server to answer.
        sanitize: Look for races and other mistakes of order and lifetime. By default ``$NPUEMU_SANITIZE``.
        launch_blocking: Wait for each piece of queued work, so that its fault or finding is raised by its own call.
            By default ``$NPUEMU_LAUNCH_BLOCKING``.
        faults: Trouble to ask for.

    Raises:
        SessionError: The server cannot be reached, or refuses the session.
    """
    endpoint = find_endpoint(address, token, tls, ca, cert, key)
    index = as_int("connect: device", device, 0, (1 << 31) - 1)
    seconds = min(as_float("connect: timeout", timeout), _FOR_EVER_SECONDS)
    debugging = find_debugging(sanitize, launch_blocking, faults)
    return Device(Session(endpoint, index, debugging, seconds))


def local(
    *,
    memory: int | str = "1GiB",
    sanitize: bool | Sanitizer | None = None,
    launch_blocking: bool | None = None,
    faults: Faults | None = None,
    **settings: object,
) -> Device:
    """Starts a private server on loopback and opens a session on it. Closing the device stops the server.

    The server lets in only those who have its random token, `Device.token`.

    Args:
        memory: The device's size, in bytes or as text such as ``"512MiB"``.
        sanitize: As for `connect`, like `launch_blocking` and `faults`.
        **settings: Any other option of ``npuemu serve``, such as ``workers=2``.
    """
    debugging = find_debugging(sanitize, launch_blocking, faults)
    token = str(settings.pop("token", None) or secrets.token_urlsafe())
    server = LocalServer(token, {"memory": memory, **settings})
    try:
        return Device(Session(Endpoint(server.address, token), 0, debugging, on_end=server.stop))
    except BaseException:
        server.stop()
        raise
