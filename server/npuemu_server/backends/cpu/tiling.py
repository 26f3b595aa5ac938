"""How a step is cut into tiles. Costs count bytes moved plus operations."""

from __future__ import annotations

from math import prod
from typing import NamedTuple

from npuemu_common.types import Shape
from npuemu_server.backends import Duration
from npuemu_server.steps import Split, Step
from npuemu_server.views import ceil_div

# A core does a tiny step in tens of microseconds, and a whole tile in several hundred.
_TINY_COST = 1 << 19
_SHORT_COST = 1 << 22
_TILE_COST = 1 << 23
_FEWEST_TILES = 8

# What NumPy spends on getting an element ready for a kernel, which may mean converting it.
_ELEMENT_COST = 8
# A tile's parts and temporaries are kept to about this many elements, where any cut makes them smaller.
_TILE_ELEMENTS = 1 << 23
# An axis is cut for time while this much of the cost would shrink with it, and for memory while this much would.
_WORTH_CUTTING_FOR_TIME, _WORTH_CUTTING_FOR_MEMORY = 0.8, 0.3


def duration_of(cost: int) -> Duration:
    return Duration.TINY if cost <= _TINY_COST else Duration.SHORT if cost <= _SHORT_COST else Duration.LONG


def units_in_a_tile(units: int, cost: int) -> int:
    """For work that is a row of equal units."""
    tiles = max(ceil_div(cost, _TILE_COST), _FEWEST_TILES) if cost > _SHORT_COST else 1
    return max(ceil_div(units, tiles), 1)


class _Load(NamedTuple):
    """A part of a tile's cost or memory: so much for each position along some axes of the domain."""

    amount: float
    axes: frozenset[int]

    def of(self, tile: list[int]) -> float:
        return self.amount * prod(tile[axis] for axis in self.axes)


def tile_shape(step: Step) -> Shape:
    """Halves the domain until a tile is small enough, always along the axis that spares most.

    Axes that every operand shares go first, from the outermost. A product's rows and columns then take turns, so
    that neither operand is read more often than it must be.
    """
    tile = list(step.domain)
    if step.bytes_moved + step.operations <= _SHORT_COST or 0 in tile:
        return step.domain
    every_axis = frozenset(range(len(tile)))
    parts = [_part(split) for split in step.arguments if isinstance(split, Split) and not split.is_indexed]
    memory = [_Load(step.temporaries, every_axis), *parts]
    time = [_Load(max(step.operations, step.bytes_moved) / prod(tile), every_axis)]
    time += [_Load(_ELEMENT_COST * part.amount, part.axes) for part in parts]
    budget = min(_TILE_COST, sum(load.of(tile) for load in time) / _FEWEST_TILES)
    while True:
        axis = _axis_to_cut(tile, time, budget, _WORTH_CUTTING_FOR_TIME)
        if axis is None:
            axis = _axis_to_cut(tile, memory, _TILE_ELEMENTS, _WORTH_CUTTING_FOR_MEMORY)
        if axis is None:
            return tuple(tile)
        tile[axis] = ceil_div(tile[axis], 2)


def _part(split: Split) -> _Load:
    row = prod(length for axis, length in enumerate(split.view.shape) if axis not in split.axes)
    return _Load(row, frozenset(axis for axis, own in enumerate(split.axes) if own is not None))


def _axis_to_cut(tile: list[int], loads: list[_Load], budget: float, worthwhile: float) -> int | None:
    sizes = [load.of(tile) for load in loads]
    total = sum(sizes)
    # For each axis that can be cut, what would not shrink with it.
    fixed = {
        axis: sum(size for size, load in zip(sizes, loads, strict=True) if axis not in load.axes)
        for axis, length in enumerate(tile)
        if length > 1
    }
    if total <= budget or not fixed:
        return None
    best = min(fixed, key=fixed.__getitem__)
    return best if 1 - fixed[best] / total >= worthwhile else None
