"""Work as plain data: what operators plan and back ends run."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.layout import row_major_strides
from npuemu_common.types import Array, Number, Shape
from npuemu_server.rows import Pieces
from npuemu_server.views import View

# A position and a value; the step's `report` says what they mean.
Report: TypeAlias = tuple[int, Number]


class Kernel:
    """A function of NumPy arrays, which any back end can run, or override with code of its own.

    It must read all of its inputs before it writes, since an output may be one of them.
    """

    def __init__(self, body: Callable[..., Report | None]) -> None:
        self.name = body.__name__
        self.body = body

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.body)


@dataclass(frozen=True, slots=True)
class Value:
    """A number that only a launch will give: the one at `index` among its values. The kernel gets the number."""

    index: int
    name: str
    kind: type[bool] | type[int] | type[float] | type[complex]


@dataclass(frozen=True, slots=True)
class Split:
    """A view, with its own axis for each of a step's. The kernel gets an array of its tile's part."""

    view: View
    # For the domain's, and then the rows'. None, or left out at the end, where every tile needs all of it.
    axes: tuple[int | None, ...]
    # Whether the kernel reaches into it for only what it needs, so that its size says nothing of the cost.
    is_indexed: bool = False

    @property
    def load(self) -> Load:
        uncut = prod(length for axis, length in enumerate(self.view.shape) if axis not in self.axes)
        return Load(uncut, tuple(axis for axis, own in enumerate(self.axes) if own is not None))


class Load(NamedTuple):
    """A part of a tile's cost or memory: so much for each position along some of a step's axes."""

    amount: float
    axes: Collection[int]

    def of(self, tile: Sequence[int]) -> float:
        return self.amount * prod(tile[axis] for axis in self.axes)


class Tile(NamedTuple):
    """The part of a step's domain and rows that one call of its kernel covers. Pass `TILE` to get it."""

    domain: Shape
    ranges: tuple[range, ...]

    @property
    def first(self) -> int:
        """Its first position, counting through the domain in row-major order."""
        return sum(part.start * prod(self.domain[axis + 1 :]) for axis, part in enumerate(self.ranges))

    def leading(self, axes: int) -> Tile:
        return Tile(self.domain[:axes], self.ranges[:axes])

    def positions(self, axis: int) -> Array:
        """Along one axis, in a shape that broadcasts with the tile's."""
        part = self.ranges[axis]
        return np.arange(part.start, part.stop).reshape(-1, *[1] * (len(self.ranges) - axis - 1))


TILE = Tile((), ())


@dataclass(frozen=True, slots=True)
class ValueCheck:
    """What it means when a kernel reports a position and a value: a fault in this argument."""

    reason: Reason
    argument: str
    shape: Shape
    allowed: str
    # What the kernel's positions count through, where that is not the argument's own shape.
    broadcast_shape: Shape | None = None

    def describe(self, position: int, value: Number) -> str:
        indices = []
        walked = self.broadcast_shape or self.shape
        for own_length, length in zip(reversed(self.shape), reversed(walked), strict=False):
            position, index = divmod(position, length)
            indices.append(index % own_length)
        subscript = str(indices[::-1]) if indices else ""
        return f"{self.argument}{subscript} is {value}; allowed: {self.allowed}"


@dataclass(frozen=True, slots=True)
class ResultLength:
    """What it means when a kernel reports a value: the length of this output along an axis."""

    output: View
    axis: int = 0

    def result(self, length: int) -> View:
        """Along any axis but the first, the output is row-major, and so is the result, which is packed at its start."""
        result = self.output.narrow(self.axis, 0, length)
        return result.restride(result.shape, row_major_strides(result.shape)) if self.axis else result


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """One kernel over whole operands. The positions in its domain may be worked on in any order, or at once."""

    kernel: Kernel
    domain: Shape
    # In the kernel's order: each is a Split, a Value, TILE, Rows, or a constant that it gets as it is.
    arguments: tuple[Any, ...]
    bytes_moved: int
    # An estimate, in additions of two elements.
    operations: int
    # For each array that the kernel makes and that is like none of its operands: the step's axes that it has.
    temporaries: Sequence[Collection[int]] = ()
    # The host memory that it takes for each element of those and of its operands.
    element_bytes: int
    pieces: Pieces | None = None
    # Whether tiles may write the same element, so that they must run one at a time for the last to win.
    in_order: bool = False
    report: ValueCheck | ResultLength | None = None
