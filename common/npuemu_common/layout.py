"""Arithmetic on shapes and strides. Strides count elements."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod
from operator import mul

import numpy as np

from npuemu_common.types import Array, DType, Format, Shape, TensorSpec, dtype_of


def row_major_strides(shape: Shape) -> Shape:
    strides = []
    step = 1
    for length in reversed(shape):
        strides.append(step)
        step *= max(length, 1)
    return tuple(reversed(strides))


def row_major_spec(dtype: int, shape: Shape) -> TensorSpec:
    return TensorSpec(dtype, shape, row_major_strides(shape), Format.ND)


def element_address(base: int, offset: int, spec: TensorSpec) -> int:
    """One that the wire cannot carry is as invalid as null, and comes back as that."""
    address = base + offset * dtype_of(spec.dtype).itemsize if offset else base
    return address if 0 <= address < 1 << 64 else 0


def is_row_major(shape: Shape, strides: Shape) -> bool:
    expected = row_major_strides(shape)
    if strides == expected or 0 in shape:
        return True
    return all(n == 1 or a == b for n, a, b in zip(shape, strides, expected, strict=True))


def span(shape: Shape, strides: Shape) -> int:
    """The elements from a view's first to its last, gaps included."""
    if 0 in shape:
        return 0
    return 1 + sum(map(mul, shape, strides)) - sum(strides)


def _slabs(array: Array, start: int, stop: int) -> Iterator[Array]:
    """Views that together hold ``array.flat[start:stop]``, in order.

    NumPy copies these many times faster than it walks a flat iterator.
    """
    if start >= stop:
        return
    if stop - start == array.size:
        yield array
        return
    row_size = prod(array.shape[1:])
    first, skipped = divmod(start, row_size)
    last, kept = divmod(stop, row_size)
    if first == last:
        yield from _slabs(array[first], skipped, kept)
        return
    if skipped:
        yield from _slabs(array[first], skipped, row_size)
        first += 1
    if first < last:
        yield array[first:last]
    if kept:
        yield from _slabs(array[last], 0, kept)


def pack(array: Array, start: int, stop: int, dtype: DType) -> list[memoryview]:
    """The bytes of ``array.flat[start:stop]`` in `dtype`'s byte order, in parts that may share its memory."""
    return [np.ascontiguousarray(slab, dtype).reshape(-1).view(np.uint8).data for slab in _slabs(array, start, stop)]


def unpack(array: Array, start: int, elements: Array) -> None:
    """Does ``array.flat[start : start + len(elements)] = elements``."""
    done = 0
    for slab in _slabs(array, start, start + elements.size):
        slab[...] = elements[done : done + slab.size].reshape(slab.shape)
        done += slab.size
