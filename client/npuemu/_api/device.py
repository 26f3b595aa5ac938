"""Devices, and the two ways to open one."""

from __future__ import annotations

import secrets
import weakref
from collections.abc import Sequence
from contextlib import AbstractContextManager
from math import ceil, prod
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import DTypeLike

import npuemu
from npuemu._api.buffer import Buffer
from npuemu._api.communicator import Communicator
from npuemu._api.graphs import Graph, capturing
from npuemu._api.host import host_array
from npuemu._api.streams import Event, Stream, current_stream
from npuemu._api.strides import assign
from npuemu._api.tensor import Tensor
from npuemu._api.virtual_memory import AddressRange, Block
from npuemu._debug.findings import Finding
from npuemu._debug.options import Dump, Faults, Sanitizer, find_debugging
from npuemu._debug.sites import to_thread
from npuemu._session import communicators as ranks
from npuemu._session.graphs import GraphHandle
from npuemu._session.session import CONNECT_SECONDS, Session
from npuemu._session.trace import tracing
from npuemu._session.transfers import Progress
from npuemu._session.visible_devices import VisibleDevices
from npuemu._transport.channel import Endpoint, find_endpoint
from npuemu._transport.local import LocalServer
from npuemu_common.layout import row_major_spec
from npuemu_common.types import DType, File, Shape, TensorSpec, dtype_code, dtype_of
from npuemu_common.values import as_bool, as_float, as_int, as_ints, as_tuple, invalid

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
        self._capturing: dict[GraphHandle, Graph] = {}
        self._peers: weakref.WeakSet[Device] = weakref.WeakSet()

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
        """How many devices the server has, of those that ``$ASCEND_RT_VISIBLE_DEVICES`` names."""
        return self._session.device_count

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

    def zeros(self, shape: int | Sequence[int], dtype: DTypeLike = np.float64) -> Tensor:
        """A new tensor of zeros. Like `ones`, `full` and `arange`, it is filled on the current stream."""
        return self.full(shape, 0, dtype)

    def ones(self, shape: int | Sequence[int], dtype: DTypeLike = np.float64) -> Tensor:
        """A new tensor of ones."""
        return self.full(shape, 1, dtype)

    def full(self, shape: int | Sequence[int], fill_value: Any, dtype: DTypeLike | None = None) -> Tensor:
        """A new tensor of one value, whose own type is the default."""
        value = host_array("full: fill_value", fill_value, dtype)
        assign(tensor := self._temporary(as_ints("full: shape", shape, 0), value.dtype), value)
        return tensor

    def arange(
        self, start: float, stop: float | None = None, step: float = 1, dtype: DTypeLike | None = None
    ) -> Tensor:
        """The numbers from `start` in steps, short of `stop`; or from 0, short of the only number given."""
        start, stop = (0, start) if stop is None else (start, stop)
        natural = np.result_type(np.int64, *(host_array("arange: a bound", bound) for bound in (start, stop, step)))
        if not step:
            raise invalid("arange: step", step, "a number other than 0")
        counts = self._temporary((max(ceil((stop - start) / step), 0),), np.dtype(np.int64))
        numbers: Tensor = npuemu.ops.arange(0, counts.size, 1, out=counts) * natural.type(step) + natural.type(start)
        return numbers if dtype is None else numbers.astype(dtype)

    def malloc(self, size: int) -> Buffer | None:
        """Allocates `size` bytes, as for a workspace. It gives None for 0.

        Raises:
            OutOfMemoryError: No free block is that large, even once pending frees are done.
        """
        return self._allocate(as_int("malloc: size", size, 0))

    def reserve(self, size: int) -> AddressRange:
        """Reserves addresses, in which to map blocks. The size is rounded up to a multiple of 2 MiB."""
        size = self._in_granules("reserve", size)
        return self._session.ask_for_memory(
            lambda reply: AddressRange(self, reply.reserve_addresses.address, size), reserve_addresses={"size": size}
        )

    def block(self, size: int) -> Block:
        """Allocates memory to map into a reserved range. The size is rounded up to a multiple of 2 MiB."""
        size = self._in_granules("block", size)
        return self._session.ask_for_memory(
            lambda reply: Block(self, reply.create_block.block, size), create_block={"size": size}
        )

    def enable_peer_access(self, peer: Device) -> None:
        """Lets `Tensor.copy_from` here take the tensors of another session, of the same server and tenant."""
        if not isinstance(peer, Device):
            raise invalid("enable_peer_access: peer", peer, "an npuemu.Device")
        self._session.enable_peer_access(peer._session)
        self._peers.add(peer)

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

    def capture(self, stream: Stream | None = None, *, relaxed: bool = False) -> AbstractContextManager[Graph]:
        """``with dev.capture() as graph:`` keeps the work queued in the block for `Graph.replay`, and runs none of it.

        A stream that waits for an event recorded here joins the capture, and must be waited for before its end.

        Args:
            stream: The stream to capture, which is current in the block. By default, the current one.
            relaxed: Allow blocking copies meanwhile, as other threads may need. They are not captured.

        Raises:
            CaptureError: The block waited for captured work or made a blocking copy, or a stream was not joined.
        """
        stream = current_stream(self) if stream is None else Stream._checked("capture: stream", stream, self)
        return capturing(self, stream, is_relaxed=as_bool("capture: relaxed", relaxed))

    def root_info(self) -> str:
        """A secret for one new communicator. One rank gets it, and passes it to the rest."""
        return ranks.root_info(self._session.connection)

    def communicator(self, root_info: str, rank: int, size: int, *, timeout: float | None = None) -> Communicator:
        """Joins a communicator, and waits for all of its ranks to. They share a server and a tenant.

        Args:
            root_info: What `root_info` gave one of them.
            rank: This one's number, from 0.
            size: How many there are.
            timeout: Seconds to wait for another rank, here and in each collective; 0 is for ever. By default
                ``$HCCL_CONNECT_TIMEOUT`` or 120 here, and ``$HCCL_EXEC_TIMEOUT`` or 1800 there.
        """
        if not isinstance(root_info, str) or not root_info.isascii():
            raise invalid("communicator: root_info", root_info, "the text from root_info()")
        seconds = None if timeout is None else as_float("communicator: timeout", timeout)
        return Communicator(self, ranks.join(self._session.connection, root_info, rank, size, seconds).result())

    def synchronize(self, timeout: float | None = None) -> None:
        """Waits for the work queued so far on all of this session's streams. See `Stream.synchronize`."""
        self._session.synchronize(timeout)

    async def synchronize_async(self, timeout: float | None = None) -> None:
        """`synchronize`, without blocking the event loop."""
        await self._session.syncs.wait_async(timeout)

    def trace(self, path: File, *, capacity: int = 100_000) -> AbstractContextManager[None]:
        """``with dev.trace("t.json"):`` records this session's work, as a timeline that Perfetto opens.

        The other ranks of its communicators are shown beside it.

        Leaving the block waits for the work queued in it, unless an exception ends it, and writes the file.

        Args:
            path: The file. One that exists is replaced only once the new one is whole.
            capacity: How many of the latest events to keep.
        """
        events = as_int("trace: capacity", capacity, 1, (1 << 32) - 1)
        return tracing(self._session.connection, path, events, self._session.program_trace)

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

    def _temporary(self, shape: Shape, dtype: DType) -> Tensor:
        """As an operator's output would be, for work on the current stream."""
        return self._empty(row_major_spec(dtype_code(dtype), shape), current_stream(self))

    def _empty(self, spec: TensorSpec, stream: Stream | None = None) -> Tensor:
        buffer = self._allocate(prod(spec.shape) * dtype_of(spec.dtype).itemsize, stream)
        return Tensor(self, buffer, buffer._address if buffer else 0, 0, spec)

    def _allocate(self, size: int, stream: Stream | None = None) -> Buffer | None:
        """With a stream, the memory may still be in use by that stream's earlier work."""
        session = self._session
        if not size:
            session.connection.check()
            return None
        if stream and (graph := self._graph_on(stream)):
            return graph._allocate(size, stream._handle.number)
        free_list = session.pool.free_list(stream._handle.number, size) if stream and session.is_pooling else None
        if free_list and (address := session.pool.take(free_list)):
            return Buffer(self, address, size, free_list)
        return session.malloc(size, lambda address: Buffer(self, address, size, free_list))

    def _graph_on(self, stream: Stream) -> Graph | None:
        """The one that is capturing it."""
        return self._capturing.get(capture) if (capture := stream._handle.capture) else None

    def _in_granules(self, call: str, size: int) -> int:
        granule = self._session.connection.memory_granularity or 1
        return -(-as_int(f"{call}: size", size, 1) // granule) * granule


def communicators(devices: Sequence[Device], *, timeout: float | None = None) -> list[Communicator]:
    """Joins these sessions as the ranks of one communicator. One thread can then queue each rank's calls in turn."""
    members = as_tuple("communicators: devices", devices)
    if not members or not all(isinstance(device, Device) for device in members):
        raise invalid("communicators: devices", members, "one or more of npuemu.Device")
    ranks.check_together([device._session.connection for device in members])
    root, seconds = members[0].root_info(), None if timeout is None else as_float("communicators: timeout", timeout)
    joining = [
        ranks.join(device._session.connection, root, rank, len(members), seconds) for rank, device in enumerate(members)
    ]
    return [Communicator(device, promise.result()) for device, promise in zip(members, joining, strict=True)]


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
    chip: str | None = None,
    check_numerics: bool | None = None,
    log_calls: bool | None = None,
    dump: Dump | File | None = None,
) -> Device:
    """Opens a session on a running server.

    Args:
        address: ``host:port``. By default ``$NPUEMU_ADDRESS``, or else ``127.0.0.1:50051``.
        device: Which of the server's devices, from 0; or which of those in ``$ASCEND_RT_VISIBLE_DEVICES``.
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
        faults: Trouble to ask for. By default ``$NPUEMU_FAULTS``.
        chip: Warn of calls that users say this chip refuses, such as ``"Ascend310P3"``. By default ``$NPUEMU_CHIP``.
        check_numerics: Find the first operator that turns finite inputs into NaN or infinity. By default
            ``$NPUEMU_CHECK_NUMERICS``.
        log_calls: Print each launch and copy, with its shapes and line. By default ``$NPUEMU_LOG_CALLS``.
        dump: A folder to save operators' inputs and outputs in, or a `Dump`. By default ``$NPUEMU_DUMP``.

    Raises:
        SessionError: The server cannot be reached, or refuses the session.
    """
    endpoint = find_endpoint(address, token, tls, ca, cert, key)
    index = as_int("connect: device", device, 0, (1 << 31) - 1)
    seconds = min(as_float("connect: timeout", timeout), _FOR_EVER_SECONDS)
    debugging = find_debugging(sanitize, launch_blocking, faults, chip, check_numerics, log_calls, dump)
    return Device(Session(endpoint, index, debugging, VisibleDevices.from_environment(), seconds))


def local(
    *,
    memory: int | str = "1GiB",
    sanitize: bool | Sanitizer | None = None,
    launch_blocking: bool | None = None,
    faults: Faults | None = None,
    chip: str | None = None,
    check_numerics: bool | None = None,
    log_calls: bool | None = None,
    dump: Dump | File | None = None,
    **settings: object,
) -> Device:
    """Starts a private server on loopback and opens a session on it. Closing the device stops the server.

    The server lets in only those who have its random token, `Device.token`.

    Args:
        memory: The device's size, in bytes or as text such as ``"512MiB"``.
        sanitize: As for `connect`, like the arguments after it.
        **settings: Any other option of ``npuemu serve``, such as ``workers=2``.
    """
    debugging = find_debugging(sanitize, launch_blocking, faults, chip, check_numerics, log_calls, dump)
    token = str(settings.pop("token", None) or secrets.token_urlsafe())
    server = LocalServer(token, {"memory": memory, **settings})
    try:
        return Device(Session(Endpoint(server.address, token), 0, debugging, VisibleDevices(None), on_end=server.stop))
    except BaseException:
        server.stop()
        raise
