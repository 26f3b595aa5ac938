"""How a step is cut into tiles. Costs count bytes moved plus operations."""

from __future__ import annotations

from npuemu_common.types import Shape
from npuemu_server.backends import Duration
from npuemu_server.steps import Load, Split, Step
from npuemu_server.views import ceil_div

# A core does a tiny step in tens of microseconds, and a whole tile in several hundred.
_TINY_COST = 1 << 19
_SHORT_COST = 1 << 22
_TILE_COST = 1 << 23
_MEDIUM_COST = 1 << 28
_FEWEST_TILES = 8

# What NumPy spends on getting an element ready for a kernel, which may mean converting it.
_ELEMENT_COST = 8
# A tile's parts and temporaries are kept to about this much, where any cut makes them smaller.
_TILE_BYTES = 16 << 20
# An axis is cut for time while this much of the cost would shrink with it, and for memory while this much would.
_WORTH_CUTTING_FOR_TIME, _WORTH_CUTTING_FOR_MEMORY = 0.8, 0.3


def duration_of(cost: int) -> Duration:
    return Duration.TINY if cost <= _TINY_COST else Duration.SHORT if cost <= _SHORT_COST else Duration.LONG


def native_duration_of(cost: int) -> Duration:
    """For machine code, whose costs are known well enough to let the event loop take tiles."""
    return Duration.MEDIUM if _SHORT_COST < cost <= _MEDIUM_COST else duration_of(cost)


def units_in_a_tile(units: int, cost: int) -> int:
    """For work that is a row of equal units."""
    tiles = max(ceil_div(cost, _TILE_COST), _FEWEST_TILES) if cost > _SHORT_COST else 1
    return max(ceil_div(units, tiles), 1)


def tile_shape(step: Step) -> Shape:
    """Halves the domain until a tile is small enough, always along the axis that spares most.

    Axes that every operand shares go first, from the outermost. A product's rows and columns then take turns, so
    that neither operand is read more often than it must be.
    """
    cost, rank = step.bytes_moved + step.operations, len(step.domain)
    if cost <= _TINY_COST or 0 in step.domain:
        return step.domain
    rows, piece = (step.pieces.rows.shape, step.pieces.shape) if step.pieces else ((), ())
    tile = [*step.domain, *piece]
    parts = [split.load for split in step.arguments if isinstance(split, Split) and not split.is_indexed]
    memory = [*parts, *(Load(1, axes) for axes in step.temporaries)]
    spread = range(rank if 0 in rows else len(tile))
    time = [Load(max(step.operations, step.bytes_moved) / Load(1, spread).of(step.domain + rows), spread)]
    time += [Load(_ELEMENT_COST * part.amount, part.axes) for part in parts]
    budget = min(_TILE_COST, sum(load.of(step.domain + rows) for load in time) / _FEWEST_TILES)
    while True:
        axis = _axis_to_cut(tile, rank, time, budget, _WORTH_CUTTING_FOR_TIME) if cost > _SHORT_COST else None
        if axis is None:
            axis = _axis_to_cut(tile, rank, memory, _TILE_BYTES / step.element_bytes, _WORTH_CUTTING_FOR_MEMORY)
        if axis is None:
            return tuple(tile[:rank])
        tile[axis] = ceil_div(tile[axis], 2)


def _axis_to_cut(tile: list[int], rank: int, loads: list[Load], budget: float, worthwhile: float) -> int | None:
    sizes = [load.of(tile) for load in loads]
    total = sum(sizes)
    if total <= budget:
        return None
    # For each axis that can be cut, what would not shrink with it.
    fixed = {
        axis: sum(size for size, load in zip(sizes, loads, strict=True) if axis not in load.axes)
        for axis in range(rank)
        if tile[axis] > 1
    }
    best = min(fixed, key=fixed.__getitem__, default=None)
    return best if best is not None and 1 - fixed[best] / total >= worthwhile else None
