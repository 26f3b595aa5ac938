"""Tensors, scalars, arrays and lists, which describe an operator's arguments and need no device."""

from __future__ import annotations

import copy
import ctypes
import functools
import math
import struct
from collections.abc import Sequence
from typing import Any

import numpy as np

from npuemu._capi.calls import exports, host_pointer, result
from npuemu._capi.handles import Handles
from npuemu._session.syncs import ShapeWatch
from npuemu_common.errors import Reason
from npuemu_common.layout import element_address, row_major_strides
from npuemu_common.types import DTYPE_CODES, DTYPE_NAMES, Shape, TensorSpec, dtype_of

# Far past what any call takes. It only keeps a garbage count from being read.
_MAX_COUNT = 1 << 16
_INT4 = 29

# Slicing this is several times as quick as `string_at`.
_host_memory: Any = (ctypes.c_char * (1 << 62)).from_address(0)
_process = ctypes.CDLL(None)
# C++ callers use delete[], so this is operator new[] wherever the program has one.
_allocate = getattr(_process, "_Znam", _process.malloc)
_allocate.restype, _allocate.argtypes = ctypes.c_void_p, [ctypes.c_size_t]


class Descriptor:
    """An aclTensor."""

    __slots__ = ("__weakref__", "_watch", "address", "offset", "spec", "storage_shape")

    def __init__(
        self,
        shape: int,
        rank: int,
        dtype: int,
        strides: int,
        offset: int,
        label: int,
        storage: int,
        storage_rank: int,
        address: int,
    ) -> None:
        self.spec = _spec(
            dtype, _bytes("shape", shape, rank), _bytes("strides", strides, rank) if strides else None, label
        )
        self.storage_shape = _bytes("storageShape", storage, storage_rank) if storage else b""
        self.offset = offset
        self.address = address
        self._watch: ShapeWatch | None = None

    @property
    def first_address(self) -> int:
        return element_address(self.address, self.offset, self.spec)

    def checked(self, name: str) -> Descriptor:
        """As an operator takes it."""
        if self.spec.dtype in DTYPE_NAMES:
            return self
        if self.spec.dtype == _INT4:
            return self._as_packed_bytes(name)
        raise Reason.DTYPE_UNSUPPORTED.error(f"{name} has type {self.spec.dtype}; allowed: one that the device has")

    def watch_shape(self) -> ShapeWatch:
        self._watch = self._watch or ShapeWatch(self._take_shape)
        return self._watch

    def _take_shape(self, shape: Shape) -> None:
        self.spec = self.spec._replace(shape=shape)

    def _as_packed_bytes(self, name: str) -> Descriptor:
        """The device has no 4-bit type. Its one user takes bytes that each hold two, along the first axis."""
        _, shape, strides, label = self.spec
        if len(shape) != 2 or strides[0] != 1 or (shape[0] | strides[1] | self.offset) % 2:
            raise Reason.STRIDES_INVALID.error(
                f"{name} is ACL_INT4 with shape {shape} and strides {strides}; "
                "allowed: a matrix whose columns are contiguous, whole bytes"
            )
        packed = copy.copy(self)
        packed.spec = TensorSpec(DTYPE_CODES["uint8"], (shape[0] // 2, shape[1]), (1, strides[1] // 2), label)
        packed.offset = self.offset // 2
        return packed


def _bytes(name: str, pointer: int, count: int, item_size: int = 8) -> bytes:
    if count > _MAX_COUNT:
        raise Reason.LIMIT_EXCEEDED.error(f"{name} has {count} entries; allowed: at most {_MAX_COUNT}")
    return _host_memory[host_pointer(name, pointer) : pointer + count * item_size] if count else b""


def _numbers(raw: bytes, letter: str = "q") -> tuple[Any, ...]:
    return struct.unpack(f"{len(raw) // struct.calcsize(letter)}{letter}", raw)


@functools.lru_cache(4096)
def _spec(dtype: int, shape: bytes, strides: bytes | None, label: int) -> TensorSpec:
    lengths = _numbers(shape)
    return TensorSpec(dtype, lengths, row_major_strides(lengths) if strides is None else _numbers(strides), label)


tensors: Handles[Descriptor] = Handles("tensor")
scalars: Handles[Any] = Handles("scalar")
int_arrays: Handles[Sequence[int]] = Handles("int array")
float_arrays: Handles[Sequence[float]] = Handles("float array")
bool_arrays: Handles[Sequence[bool]] = Handles("bool array")
tensor_lists: Handles[Sequence[int]] = Handles("tensor list")
scalar_lists: Handles[Sequence[int]] = Handles("scalar list")


def _export_sequence(
    name: str, table: Handles[Sequence[Any]], letter: str, members: Handles[Any] | None = None
) -> None:
    @exports(f"aclCreate{name}", gives_status=False)
    def create(pointer: int, count: int) -> int:
        values = _numbers(_bytes("values", pointer, count, struct.calcsize(letter)), letter)
        if members:
            for index, handle in enumerate(values):
                members.get(handle, f"members[{index}]")
        return table.add(values)

    @exports(f"aclDestroy{name}")
    def destroy(handle: int) -> None:
        values = table.remove(handle)
        if members:
            for member in values:
                members.held.pop(member, None)

    @exports(f"aclGet{name}Size")
    def size(handle: int, count: int) -> None:
        result("count", count).value = len(table.get(handle))


_export_sequence("IntArray", int_arrays, "q")
_export_sequence("FloatArray", float_arrays, "f")
_export_sequence("BoolArray", bool_arrays, "?")
_export_sequence("TensorList", tensor_lists, "Q", tensors)
_export_sequence("ScalarList", scalar_lists, "Q", scalars)


@exports("aclCreateTensor", gives_status=False)
def create_tensor(*description: int) -> int:
    return tensors.add(Descriptor(*description))


@exports("aclInitTensor")
def init_tensor(handle: int, *description: int) -> None:
    tensors.get(handle)
    tensors.held[handle] = Descriptor(*description)


@exports("aclDestroyTensor")
def destroy_tensor(handle: int) -> None:
    tensors.remove(handle)


@exports("aclCreateScalar", gives_status=False)
def create_scalar(pointer: int, code: int) -> int:
    if code not in DTYPE_NAMES:
        raise Reason.DTYPE_UNSUPPORTED.error(f"type is {code}; allowed: one that the device has")
    dtype = dtype_of(code)
    return scalars.add(np.frombuffer(_bytes("value", pointer, 1, dtype.itemsize), dtype)[0].item())


@exports("aclDestroyScalar")
def destroy_scalar(handle: int) -> None:
    scalars.remove(handle)


def _hand_over(values: Shape, array: int, count: int) -> None:
    places = result("the array's place", array), result("rank", count)
    block = _allocate(8 * max(len(values), 1))
    (ctypes.c_int64 * len(values)).from_address(block)[:] = list(values)
    places[0].value, places[1].value = block, len(values)


@exports("aclGetViewShape")
def view_shape(handle: int, array: int, count: int) -> None:
    _hand_over(tensors.get(handle).spec.shape, array, count)


@exports("aclGetViewStrides")
def view_strides(handle: int, array: int, count: int) -> None:
    _hand_over(tensors.get(handle).spec.strides, array, count)


@exports("aclGetStorageShape")
def storage_shape(handle: int, array: int, count: int) -> None:
    _hand_over(_numbers(tensors.get(handle).storage_shape), array, count)


@exports("aclGetViewOffset")
def view_offset(handle: int, offset: int) -> None:
    result("offset", offset, ctypes.c_int64).value = tensors.get(handle).offset


@exports("aclGetFormat")
def get_format(handle: int, label: int) -> None:
    result("format", label, ctypes.c_int).value = tensors.get(handle).spec.format


@exports("aclGetDataType")
def get_dtype(handle: int, code: int) -> None:
    result("type", code, ctypes.c_int).value = tensors.get(handle).spec.dtype


@exports("aclGetRawTensorAddr")
def get_address(handle: int, address: int) -> None:
    result("address", address).value = tensors.get(handle).address


@exports("aclSetRawTensorAddr")
def set_address(handle: int, address: int) -> None:
    tensors.get(handle).address = address


@exports("aclnnCalculateMatmulWeightSizeV2")
def weight_size(shape: int, _dtype: int, count: int) -> None:
    """The elements that a weight needs after TransMatmulWeight, which here pads nothing."""
    result("count", count).value = math.prod(int_arrays.get(shape, "shape"))
