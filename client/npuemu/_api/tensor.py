"""Tensors: typed, strided views of device memory."""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import DTypeLike

import npuemu
from npuemu._api import advanced_indexing, dlpack
from npuemu._api.arithmetic import Arithmetic
from npuemu._api.host import host_array
from npuemu._api.indexing import apply_index
from npuemu._api.owned import Owned
from npuemu._api.reductions import Reductions
from npuemu._api.streams import Stream
from npuemu._api.strides import readable
from npuemu._debug.sites import to_thread
from npuemu._session.previews import preview
from npuemu._session.streams import StreamHandle
from npuemu._session.syncs import ShapeWatch
from npuemu._session.transfers import Progress, Region, download, upload
from npuemu_common.errors import AclError, Reason
from npuemu_common.layout import element_address, is_row_major, row_major_strides
from npuemu_common.types import Array, DType, Format, Shape, TensorSpec, dtype_code, dtype_of
from npuemu_common.values import as_int, as_ints, invalid

if TYPE_CHECKING:
    from npuemu._api.buffer import Buffer
    from npuemu._api.device import Device


_REPR_SECONDS = 1


class Tensor(Owned, Arithmetic, Reductions):
    """A view of device memory, from `Device.tensor`, `Device.empty` or an operator.

    Slicing, transposing and `as_strided` give views of the same memory, which lasts while any of them does.
    Python's operators and indexing work as in NumPy, on the current stream. A tensor is hashed by its identity.
    """

    # Once it has been the output of an operator whose data decides its shape.
    _shape_watch: ShapeWatch | None = None

    def __init__(self, device: Device, buffer: Buffer | None, base: int, offset: int, spec: TensorSpec) -> None:
        self._device = device
        self._buffer = buffer
        self._base = base
        self._offset = offset
        self._spec = spec
        self._address = element_address(base, offset, spec)

    @property
    def shape(self) -> Shape:
        """The length of each axis. Where the data decides that, as in MaskedSelect, it is final after a sync."""
        if (watch := self._shape_watch) and watch.on_read:
            watch.on_read()
        return self._spec.shape

    @property
    def dtype(self) -> DType:
        """The element type, as a NumPy dtype."""
        return dtype_of(self._spec.dtype)

    @property
    def strides(self) -> Shape:
        """The step along each axis in elements, as in aclnn and PyTorch; NumPy counts bytes."""
        return self._spec.strides

    @property
    def offset(self) -> int:
        """The elements from the start of its storage to its first element."""
        return self._offset

    @property
    def format(self) -> Format:
        """The format label: ND, unless `with_format` gave another."""
        return Format(self._spec.format)

    @property
    def address(self) -> int:
        """The device address of its first element."""
        self._note_use(None)  # any stream may now use it, so the pool must not reuse it
        return self._address

    @property
    def buffer(self) -> Buffer | None:
        """The allocation that it views. A tensor that was made empty has none."""
        return self._buffer

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return len(self._spec.shape)

    @property
    def size(self) -> int:
        """The number of elements."""
        return prod(self.shape)

    @property
    def nbytes(self) -> int:
        """The bytes in its elements, without any gaps between them."""
        return self.size * self.dtype.itemsize

    @property
    def is_contiguous(self) -> bool:
        """Whether its elements lie in row-major order with no gaps."""
        return is_row_major(self.shape, self.strides)

    @property
    def T(self) -> Tensor:  # noqa: N802
        """A view with the axes reversed."""
        return self.transpose()

    def as_strided(self, shape: Sequence[int], strides: Sequence[int], offset: int | None = None) -> Tensor:
        """Any view of the same storage. As on hardware, one that does not fit is found out when it is used.

        Args:
            shape: The length of each axis.
            strides: The step along each axis, in elements.
            offset: Elements from the start of the storage. By default, this tensor's own.
        """
        lengths, steps = as_ints("as_strided: shape", shape, 0), as_ints("as_strided: strides", strides)
        if len(lengths) != len(steps):
            raise Reason.STRIDES_INVALID.error(
                f"as_strided: strides is {steps}; allowed: one stride for each axis of {lengths}"
            )
        return self._view(lengths, steps, self._offset if offset is None else as_int("as_strided: offset", offset))

    def transpose(self, *axes: int | Sequence[int] | None) -> Tensor:
        """A view with its axes in this order, or reversed if none is given, as in NumPy."""
        listed = axes[0] if len(axes) == 1 else axes
        given = () if listed is None else as_ints("transpose: axes", listed)
        order = [axis + self.ndim if axis < 0 else axis for axis in given] or range(self.ndim)[::-1]
        if sorted(order) != list(range(self.ndim)):
            raise invalid("transpose: axes", given, f"each of the {self.ndim} axes once")
        return self._view(tuple(self.shape[a] for a in order), tuple(self.strides[a] for a in order), self._offset)

    def permute(self, *axes: int | Sequence[int]) -> Tensor:
        """`transpose`, by PyTorch's name."""
        return self.transpose(*axes)

    def astype(self, dtype: DTypeLike) -> Tensor:
        """A contiguous copy, in this type."""
        return npuemu.ops.cast(readable(self), dtype)

    def contiguous(self) -> Tensor:
        """Itself if it is contiguous, and otherwise a copy that is."""
        return self if self.is_contiguous else self.copy()

    def copy(self) -> Tensor:
        """A contiguous copy."""
        return self.astype(self.dtype)

    def flatten(self) -> Tensor:
        """A copy with one axis."""
        return self.copy().reshape(self.size)

    def item(self) -> Any:
        """Waits for its only element, and gives that as a Python number."""
        if self._spec.shape.count(1) != self.ndim and not self._shape_watch:
            raise ValueError(f"a tensor of shape {self._spec.shape} is not one number")
        return self.numpy().item()

    def tolist(self) -> Any:
        """Waits for its elements, and gives them as nested lists of Python numbers."""
        return self.numpy().tolist()

    def reshape(self, *shape: int | Sequence[int]) -> Tensor:
        """A view of a contiguous tensor in another shape. One length may be -1."""
        lengths = as_ints("reshape: shape", shape[0] if len(shape) == 1 else shape, -1)
        self._require_contiguous("reshape")
        resolved = lengths
        if lengths.count(-1) == 1 and 0 not in lengths:
            resolved = tuple(self.size // -prod(lengths) if length < 0 else length for length in lengths)
        if -1 in resolved or prod(resolved) != self.size:
            raise invalid("reshape: shape", lengths, f"a shape of {self.size} elements")
        return self._view(resolved, row_major_strides(resolved), self._offset)

    def with_format(self, label: Format) -> Tensor:
        """The same view under another format label. No data moves."""
        if label not in list(Format):
            raise invalid("with_format: label", label, "an npuemu.Format")
        return Tensor(self._device, self._buffer, self._base, self._offset, self._spec._replace(format=int(label)))

    def numpy(self, *, progress: Progress | None = None) -> Array:
        """Waits for the work that writes this tensor, and returns a copy on the host.

        Args:
            progress: Called during the transfer with the bytes moved and the bytes in all.

        Raises:
            StreamFaultError: That work faulted or was dropped. It is raised until the tensor is rewritten.
        """
        if (watch := self._shape_watch) and watch.tag and self._buffer:
            self._device._session.syncs.wait(None, address=self._buffer._address)
            if watch.tag and 0 in self._spec.shape:
                # Its launch was dropped, and an earlier one left it empty: only its memory knows why.
                self._view((1,), (1,), self._offset).numpy()
        array = np.empty(self._spec.shape, self.dtype)
        download(self._device._session.connection, self._region, array, None, progress, after_writes=True)
        return array

    async def numpy_async(self) -> Array:
        """`numpy`, without blocking the event loop."""
        if self._buffer:
            # The wait may be long, so it takes no thread; only the copy does.
            await self._device._session.syncs.wait_async(None, address=self._buffer._address)
        return await to_thread(self.numpy)

    def copy_from(self, source: Any, stream: Stream | None = None) -> None:
        """Overwrites this tensor with a host array, or with another tensor, of the same shape and type.

        With a stream, the copy is queued there, and a host array may be changed as soon as this returns. With
        none, it is done on return and, like ``aclrtMemcpy``, does not wait for queued work. Copies from one
        tensor to another need both to be contiguous. In a graph, each replay reads a host array again.
        """
        handle = self._checked_stream("copy_from", stream)
        if not isinstance(source, Tensor):
            array = host_array("copy_from: source", source, None if hasattr(source, "dtype") else self.dtype)
            self._require_match("copy_from: source", array)
            if stream and (graph := self._device._graph_on(stream)):
                graph._capture_upload(self, array, stream)
            else:
                self._upload(array, handle, None)
            return
        is_peers = source._device is not self._device and source._device in self._device._peers
        self._require_match(
            "copy_from: source", source if is_peers else Tensor._checked("copy_from: source", source, self._device)
        )
        source._require_contiguous("copy_from")
        self._require_contiguous("copy_from")
        if is_peers:
            self._copy_from_peer(source, stream)
            return
        source._checked_stream("copy_from", stream)
        self._device._session.copy(self._address, source._address, self.nbytes, handle)

    async def copy_from_async(self, source: Any, stream: Stream | None = None) -> None:
        """`copy_from`, without blocking the event loop."""
        await to_thread(self.copy_from, source, stream)

    def copy_to(self, destination: Array, stream: Stream | None = None) -> None:
        """Fills a NumPy array of the same shape and type.

        With a stream, the copy is queued there, and the array is ready after that stream's next sync. With none,
        it is done on return and, like ``aclrtMemcpy``, does not wait for queued work: `numpy` does.
        """
        handle = self._checked_stream("copy_to", stream)
        if not isinstance(destination, np.ndarray) or not destination.flags.writeable:
            raise invalid("copy_to: destination", destination, "a NumPy array that is writable")
        self._require_match("copy_to: destination", destination)
        if stream and (graph := self._device._graph_on(stream)):
            graph._capture_download(self, np.asarray(destination), stream)
        else:
            download(self._device._session.connection, self._region, np.asarray(destination), handle, None)

    async def copy_to_async(self, destination: Array, stream: Stream | None = None) -> None:
        """`copy_to`, without blocking the event loop."""
        await to_thread(self.copy_to, destination, stream)

    def memset(self, byte: int, stream: Stream | None = None) -> None:
        """Sets every byte of a contiguous tensor, in a stream or at once."""
        handle = self._checked_stream("memset", stream)
        self._require_contiguous("memset")
        self._device._session.memset(self._address, self.nbytes, as_int("memset: byte", byte, 0, 255), handle)

    def __getitem__(self, key: Any) -> Tensor:
        if advanced_indexing.is_advanced(key):
            return advanced_indexing.get_item(self, key)
        shape, strides, shift = apply_index(self.shape, self.strides, key)
        return self._view(shape, strides, self._offset + shift)

    def __setitem__(self, key: Any, value: Any) -> None:
        advanced_indexing.set_item(self, key, value)

    def __len__(self) -> int:
        if not self.shape:
            raise TypeError("a tensor of rank 0 has no length")
        return self.shape[0]

    def __bool__(self) -> bool:
        return bool(self.numpy())

    def __int__(self) -> int:
        return int(self.item())

    def __float__(self) -> float:
        return float(self.item())

    def __complex__(self) -> complex:
        return complex(self.item())

    def __round__(self, digits: int | None = None) -> Any:
        return round(self.item(), digits)

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec) if spec else str(self)

    def __contains__(self, value: object) -> bool:
        return value in self.numpy()

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> Array:
        if copy is False:
            raise ValueError("a tensor is on the device, so it cannot become an array without a copy")
        return np.asarray(self.numpy(), dtype)

    def __dlpack__(self, *, copy: bool | None = None, **options: Any) -> Any:
        if copy is False:
            raise BufferError("a tensor is on the device, so it cannot be exported without a copy")
        return dlpack.export(self.numpy(), **options)

    def __dlpack_device__(self) -> tuple[int, int]:
        return dlpack.ON_THE_HOST

    def __repr__(self) -> str:
        start, (_, shape, strides, _) = "npuemu.Tensor(", self._spec
        try:
            if self._shape_watch and self._shape_watch.tag:
                values = "<its shape awaits a sync>"
            else:
                connection = self._device._session.connection
                values = preview(connection, self._address, self.dtype, shape, strides, start, _REPR_SECONDS)
        except AclError as error:
            values = f"<unreadable: {error.reason}>"
        return f"{start}{values}, shape={shape}, dtype={self.dtype})"

    def _view(self, shape: Shape, strides: Shape, offset: int) -> Tensor:
        spec = TensorSpec(self._spec.dtype, shape, strides, self._spec.format)
        return Tensor(self._device, self._buffer, self._base, offset, spec)

    @property
    def _region(self) -> Region:
        return Region(self._address, self.dtype, self.strides)

    def _upload(
        self, array: Array, stream: StreamHandle | None, progress: Progress | None, *, is_new: bool = False
    ) -> None:
        upload(self._device._session.connection, self._region, array, stream, progress, is_new=is_new)

    def _copy_from_peer(self, source: Tensor, stream: Stream | None) -> None:
        """The two sessions' commands travel apart, so each waits for the other's to arrive."""
        session = self._device._session
        source._note_use(None)
        if stream and (graph := self._device._graph_on(stream)):
            graph._keep([source._buffer])
        source._device._session.connection.catch_up()
        session.copy(self._address, source._address, self.nbytes, stream._handle if stream else None)
        session.connection.catch_up()

    def _watch_shape(self) -> ShapeWatch:
        self._shape_watch = self._shape_watch or ShapeWatch(self._take_shape)
        return self._shape_watch

    def _take_shape(self, shape: Shape) -> None:
        # A result that is cut short along a later axis is packed.
        strides = self._spec.strides if shape[1:] == self._spec.shape[1:] else row_major_strides(shape)
        self._spec = self._spec._replace(shape=shape, strides=strides)

    def _checked_stream(self, call: str, stream: Stream | None) -> StreamHandle | None:
        if stream is None:
            return None
        handle = Stream._checked(f"{call}: stream", stream, self._device)._handle
        self._note_use(handle.number)
        if graph := self._device._graph_on(stream):
            graph._keep([self._buffer])
        return handle

    def _note_use(self, stream: int | None) -> None:
        if self._buffer:
            self._buffer._note_use(stream)

    def _require_contiguous(self, call: str) -> None:
        if not self.is_contiguous:
            raise Reason.STRIDES_INVALID.error(
                f"{call}: a tensor has strides {self.strides} for shape {self.shape}; allowed: a contiguous one, "
                "as .contiguous() gives"
            )

    def _require_match(self, subject: str, other: Tensor | Array) -> None:
        if dtype_code(other.dtype) != self._spec.dtype:
            raise Reason.DTYPE_UNSUPPORTED.error(f"{subject} has type {other.dtype}; allowed: {self.dtype}")
        if other.shape != self.shape:
            raise Reason.SHAPE_INVALID.error(f"{subject} has shape {other.shape}; allowed: {self.shape}")
