"""Strided views of memory that has no address yet, and the operands that launches place."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np

from npuemu_common.layout import is_row_major, row_major_strides, span
from npuemu_common.types import DType, Shape

# The workspace follows a launch's tensors, so this indexes it from the end.
WORKSPACE_SLOT = -1

BYTE = np.dtype(np.uint8)
RAW_TYPES: dict[int, DType] = {
    size: np.dtype(name) for size, name in {1: "u1", 2: "u2", 4: "u4", 8: "u8", 16: "c16"}.items()
}


@dataclass(frozen=True, slots=True)
class View:
    """Elements at strides from an address that only a launch will give: the one in its `slot`."""

    slot: int
    dtype: DType
    shape: Shape
    strides: Shape
    byte_offset: int = 0

    @classmethod
    def of_bytes(cls, slot: int, size: int) -> View:
        return cls(slot, BYTE, (size,), (1,))

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    @property
    def extent(self) -> int:
        """The bytes from the first element to the end of the last."""
        return span(self.shape, self.strides) * self.dtype.itemsize

    @property
    def byte_strides(self) -> Shape:
        return tuple(stride * self.dtype.itemsize for stride in self.strides)

    @property
    def is_row_major(self) -> bool:
        return is_row_major(self.shape, self.strides)

    @property
    def memory_order(self) -> list[int]:
        """The axes, from the widest stride to the narrowest."""
        return sorted(range(self.rank), key=lambda axis: -self.strides[axis])

    @property
    def is_dense(self) -> bool:
        """Whether it holds every byte of its extent, once."""
        return self.is_row_major or self.permute(self.memory_order).is_row_major

    def restride(self, shape: Shape, strides: Shape) -> View:
        return View(self.slot, self.dtype, shape, strides, self.byte_offset)

    def reshape(self, *shape: int) -> View:
        assert self.is_row_major
        assert prod(shape) == self.size
        return self.restride(shape, row_major_strides(shape))

    def flat(self) -> View:
        return self.reshape(self.size)

    def at_least_1d(self) -> View:
        return self if self.rank else self.reshape(1)

    def permute(self, axes: list[int]) -> View:
        if axes == list(range(self.rank)):
            return self
        return self.restride(tuple(self.shape[a] for a in axes), tuple(self.strides[a] for a in axes))

    def broadcast_to(self, shape: Shape) -> View:
        if shape == self.shape and 1 not in shape:
            return self
        kept = tuple(0 if n == 1 else stride for n, stride in zip(self.shape, self.strides, strict=True))
        return self.restride(shape, (0,) * (len(shape) - self.rank) + kept)

    def without_repeats(self) -> View:
        lengths = (n if stride else min(n, 1) for n, stride in zip(self.shape, self.strides, strict=True))
        return self.restride(tuple(lengths), self.strides)

    def moved(self, axes: Sequence[int], *, to_front: bool) -> View:
        others = [axis for axis in range(self.rank) if axis not in axes]
        return self.permute([*axes, *others] if to_front else [*others, *axes])

    def narrow(self, axis: int, start: int, length: int, step: int = 1) -> View:
        return self._with_axes(axis, 1, start, (length,), (self.strides[axis] * step,))

    def flip(self, axis: int) -> View:
        return self.narrow(axis, max(self.shape[axis] - 1, 0), self.shape[axis], -1)

    def blocked(self, axis: int, start: int, count: int, size: int) -> View:
        """Splits a stretch of an axis into two axes: `count` blocks, and the `size` positions in each."""
        return self._with_axes(axis, 1, start, (count, size), (self.strides[axis] * size, self.strides[axis]))

    def expand(self, axis: int, length: int) -> View:
        """With a new axis, along which it repeats."""
        return self._with_axes(axis, 0, 0, (length,), (0,))

    def with_ones(self, shape: Shape) -> View:
        """In a shape that differs from its own only by axes of length 1."""
        strides = (stride for length, stride in zip(self.shape, self.strides, strict=True) if length != 1)
        return self.restride(shape, tuple(0 if length == 1 else next(strides) for length in shape))

    def _with_axes(self, axis: int, replaced: int, start: int, lengths: Shape, strides: Shape) -> View:
        offset = self.byte_offset + (start * self.strides[axis] * self.dtype.itemsize if start else 0)
        shape = self.shape[:axis] + lengths + self.shape[axis + replaced :]
        return View(
            self.slot, self.dtype, shape, self.strides[:axis] + strides + self.strides[axis + replaced :], offset
        )

    def raw(self) -> View:
        """The same elements as mere bits, so that one kernel moves every type of their size."""
        return replace(self, dtype=RAW_TYPES[self.dtype.itemsize])


class Operand:
    """Memory that a piece of queued work touches, with what every launch checks worked out once."""

    # Whether the data decides which of its elements are touched.
    in_part = False
    # Where the plan knows that only these are touched.
    parts: Sequence[Part] | None = None
    # Whether a write leaves some of its elements as they were.
    keeps_the_rest = False
    # Its place in its list, if it is in one.
    member: int | None = None

    def __init__(self, name: str, view: View, *, reads: bool = False, writes: bool = False) -> None:
        self.name = name
        self.view = view
        self.reads = reads
        self.writes = writes
        self.extent = view.extent
        self.alignment = view.dtype.itemsize

    def part(self, view: View, offsets: Sequence[int]) -> Part:
        return Part(Operand(self.name, view, reads=self.reads, writes=self.writes), offsets)

    @cached_property
    def footprint(self) -> Hashable:
        """Equal for operands that cover the same bytes from their start. With no gaps, it is the extent."""
        view = self.view
        return self.extent if view.is_dense else (view.dtype.itemsize, view.shape, view.strides)

    @cached_property
    def pitch(self) -> int:
        """Its widest stride, in bytes. Its rows are what lies between two steps of that."""
        view = self.view
        return max((step for step, length in zip(view.byte_strides, view.shape, strict=True) if length > 1), default=0)

    @cached_property
    def row_extent(self) -> int:
        view = self.view
        rows = next(n for step, n in zip(view.byte_strides, view.shape, strict=True) if n > 1 and step == self.pitch)
        return self.extent - (rows - 1) * self.pitch


class Part(NamedTuple):
    """A part of an operand, which recurs at each of these offsets in bytes."""

    operand: Operand
    offsets: Sequence[int]


def ceil_div(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def round_up(value: int, multiple: int) -> int:
    return ceil_div(value, multiple) * multiple
