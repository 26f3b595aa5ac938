"""Graphs: work that is captured once and replayed."""

from __future__ import annotations

import contextlib
import weakref
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from npuemu._api import eager
from npuemu._api.buffer import Buffer
from npuemu._api.owned import Owned
from npuemu._api.streams import Stream, current_stream
from npuemu._api.tensor import Tensor
from npuemu._session.graphs import GraphHandle
from npuemu._session.streams import StreamHandle
from npuemu._session.transfers import queue_download, queue_upload, reader_of, storer_of
from npuemu_common.errors import AclError, Reason
from npuemu_common.types import Array

if TYPE_CHECKING:
    from npuemu._api.device import Device


class Graph(Owned):
    """Captured work, from `Device.capture`. It keeps alive all the memory that it uses."""

    def __init__(self, device: Device, handle: GraphHandle) -> None:
        self._device = device
        self._handle = handle
        self._buffers: set[Buffer] = set()
        # By stream and size: its own temporaries that the capture has finished with.
        self._idle: defaultdict[tuple[int, int], deque[_Loan]] = defaultdict(deque)
        self._loans: dict[_Loan, Buffer] = {}
        # Copies to and from the host pass through tensors of its own, which each replay fills first or reads last.
        self._uploads: list[tuple[Tensor, Array]] = []
        self._downloads: list[tuple[Tensor, Array]] = []
        # Where one replay fills an array that the next reads: the stream of the latest.
        self._filling: StreamHandle | None = None

    def replay(self, stream: Stream | None = None) -> None:
        """Queues the work on a stream, by default the current one, with the tensors and numbers that were captured.

        Raises:
            CaptureError: Some of its memory has been freed. Nothing is run.
        """
        device = self._device
        stream = current_stream(device) if stream is None else Stream._checked("replay: stream", stream, device)
        self._handle.check_whole()
        handle = stream._handle
        if handle.capture is None:  # or the replay is refused
            self._queue_uploads(handle)
        self._handle.replay(handle)
        for staging, filled in self._downloads:
            queue_download(handle, staging._address, staging.nbytes, storer_of(filled, staging.dtype))
            if any(np.may_share_memory(filled, source) for _, source in self._uploads):
                self._filling = handle

    def destroy(self) -> None:
        """Lets go of its memory. Replays already queued still run. Dropping it does the same."""
        self._handle.destroy()
        self._buffers, self._uploads, self._downloads = set(), [], []
        self._filling = None

    def __repr__(self) -> str:
        return f"<npuemu.Graph captured on {self._handle.origin or 'the default stream'}>"

    def _queue_uploads(self, stream: StreamHandle) -> None:
        if self._filling:
            self._filling.catch_up()
        for staging, source in self._uploads:
            queue_upload(stream, staging._address, staging.nbytes, reader_of(source, staging.dtype))

    def _keep(self, buffers: Iterable[Buffer | None]) -> None:
        for buffer in filter(None, buffers):
            if not (isinstance(buffer, _Temporary) and buffer._owner in self._buffers):
                buffer._note_use(None)  # any stream may replay it
                self._buffers.add(buffer)

    def _allocate(self, size: int, stream: int) -> Buffer:
        idle = self._idle[stream, size]
        while idle:
            owner = self._loans.pop(loan := idle.pop())
            if loan.is_reusable:
                break
        else:
            owner = self._device._session.malloc(size, lambda address: Buffer(self._device, address, size))
            self._buffers.add(owner)
        temporary = _Temporary(owner, stream, idle)
        self._loans[temporary._loan] = owner
        return temporary

    def _capture_upload(self, tensor: Tensor, array: Array, stream: Stream) -> None:
        if any(np.may_share_memory(array, filled) for _, filled in self._downloads):
            raise Reason.NOT_CAPTURABLE.error(
                "copy_from: an earlier copy in the graph fills this array; copy from its tensor instead"
            )
        staging = self._device.empty(tensor.shape, tensor.dtype)
        _copy(tensor, staging, stream)
        self._uploads.append((staging, array))

    def _capture_download(self, tensor: Tensor, destination: Array, stream: Stream) -> None:
        staging = self._device.empty(tensor.shape, tensor.dtype)
        _copy(staging, tensor, stream)
        self._downloads.append((staging, destination))


def _copy(destination: Tensor, source: Tensor, stream: Stream) -> None:
    if destination.is_contiguous and source.is_contiguous:
        destination.copy_from(source, stream)
    else:
        from npuemu._operators import INPLACE_COPY  # the module is long, and seldom needed

        eager.run(INPLACE_COPY, None, stream, destination, source)


class _Loan(weakref.ref[Buffer]):
    """When the temporary is collected, this goes on its idle list."""

    is_reusable = True


class _Temporary(Buffer):
    """An output or workspace that `ops` made during a capture. Only that capture may use its memory again."""

    def __init__(self, owner: Buffer, stream: int, idle: deque[Any]) -> None:
        self._device, self._address, self._size = owner._device, owner._address, owner._size
        self._owner = owner
        self._pool_stream = stream
        self._loan = _Loan(self, idle.append)

    def free(self) -> None:
        self._note_use(None)
        self._owner.free()

    def _note_use(self, stream: int | None) -> None:
        if stream != self._pool_stream:
            self._loan.is_reusable = False


@contextlib.contextmanager
def capturing(device: Device, stream: Stream, *, is_relaxed: bool) -> Iterator[Graph]:
    graph = Graph(device, GraphHandle(stream._handle, is_relaxed=is_relaxed))
    device._capturing[graph._handle] = graph
    try:
        with stream:
            yield graph
    except BaseException:
        with contextlib.suppress(AclError):  # the program's own error matters more
            graph._handle.end_capture()
            graph.destroy()
        raise
    else:
        graph._handle.end_capture()
    finally:
        del device._capturing[graph._handle]
        graph._idle.clear()
        graph._loans.clear()
