"""Operators whose result's shape the data decides. Each counts its flags by blocks, adds the counts up, and moves."""

from math import prod

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    BOOL,
    COMPLEX,
    INT64,
    OPERATIONS_PER_ELEMENT,
    REALS,
    TILE,
    Array,
    Planner,
    Reason,
    Report,
    ResultLength,
    Shape,
    Tile,
    ValueCheck,
    View,
    apply,
    ceil_div,
    dtypes,
    indexed,
    kernel,
    operator,
    output,
    tensor,
)

_BLOCK = 16_384


def _within(tile: Tile, block: int) -> slice:
    return slice(tile.ranges[0].start * block, tile.ranges[0].stop * block)


@kernel
def count_flags(counts: Array, flags: Array, block: int, tile: Tile) -> Report | None:
    """Reports the first uint8 flag above 1."""
    part = np.array(flags[_within(tile, block)].view(np.uint8))
    if flags.dtype == np.uint8 and (bad := np.flatnonzero(part > 1)).size:
        return tile.first * block + int(bad[0]), int(part[bad[0]])
    counts[...] = [np.count_nonzero(part[first : first + block]) for first in range(0, len(part), block)]
    return None


@kernel
def add_up_counts(counts: Array) -> None:
    counts[...] = np.cumsum(counts)


def _block_ends(plan: Planner, flags: View, check: ValueCheck | None = None) -> View:
    """For each block of flags, how many are set up to its end."""
    ends = plan.scratch((ceil_div(flags.size, _BLOCK),), INT64)
    moved = flags.nbytes + ends.nbytes
    plan.run(count_flags, ends.shape, ends, indexed(flags), _BLOCK, TILE, bytes_moved=moved, operations=0, report=check)
    if ends.size > 1:
        plan.run(add_up_counts, (), indexed(ends), bytes_moved=ends.nbytes, operations=0)
    return ends


def _place(out: Array, chosen: Array, ends: Array, tile: Tile) -> Report | None:
    """Puts a tile's results after those of the blocks before it. The last tile reports how many there are in all."""
    blocks = tile.ranges[0]
    # The session can rewrite the workspace, so no count is trusted.
    start = min(max(int(ends[blocks.start - 1]), 0), len(out)) if blocks.start else 0
    stop = min(start + len(chosen), len(out))
    out[start:stop] = chosen[: stop - start]
    return (0, stop) if blocks.stop == len(ends) else None


@kernel
def compact_values(out: Array, values: Array, flags: Array, ends: Array, block: int, tile: Tile) -> Report | None:
    part = _within(tile, block)
    return _place(out, values[part][flags[part] != 0], ends, tile)


@operator(
    "MaskedSelect",
    self=tensor("The values.", dtypes("float16 float32 float64 int8 int16 int32 int64 uint8 bool"), relaxed=ANY),
    mask=tensor("Which values to keep. It broadcasts with `self`.", dtypes("bool uint8")),
    out=output("One axis, with room for every broadcast element.", like="self", sized_by_data=True),
    has_types_of_header=True,
)
def masked_select(plan: Planner, self: View, mask: View) -> None:
    """Keeps the elements where a mask is true, in row-major order.

    After a sync, `out`'s shape reads `[count]`; the memory past that is untouched.
    Any non-zero bool byte is true. A uint8 mask value above 1 is a fault.
    """
    shape = plan.broadcast(self=self, mask=mask)
    out = plan.output("out", (prod(shape),))
    plan.reads_in_part(self)
    values = plan.contiguous(self.broadcast_to(shape)).flat()
    flags = plan.contiguous(mask.broadcast_to(shape)).flat()
    check = ValueCheck(Reason.MASK_VALUE_INVALID, "mask", mask.shape, "0 or 1", broadcast_shape=shape)
    ends = _block_ends(plan, flags, check)
    plan.run(
        compact_values,
        ends.shape,
        out=indexed(out.raw()),
        values=indexed(values.raw()),
        flags=indexed(flags.raw()),
        ends=indexed(ends),
        block=_BLOCK,
        tile=TILE,
        bytes_moved=2 * values.nbytes + flags.nbytes,
        operations=flags.size,
        report=ResultLength(out),
    )


@kernel
def list_positions(out: Array, flags: Array, ends: Array, shape: Shape, block: int, tile: Tile) -> Report | None:
    rest = np.flatnonzero(flags[_within(tile, block)] != 0) + tile.first * block
    positions = np.empty((len(rest), len(shape)), np.int64)
    for axis in reversed(range(len(shape))):
        rest, positions[:, axis] = np.divmod(rest, shape[axis])
    return _place(out, positions, ends, tile)


@operator(
    "Nonzero",
    self=tensor("The values.", REALS + COMPLEX),
    out=output("With shape `(elements, rank)`, which has room for all of them.", dtypes("int64"), sized_by_data=True),
)
def nonzero(plan: Planner, self: View) -> None:
    """Lists the positions of the elements that are not zero, one a row, in row-major order. NaN is not zero.

    After a sync, `out`'s shape reads `[count, rank]`; the memory past that is untouched.
    """
    out = plan.output("out", (self.size, self.rank))
    flags = plan.scratch(self.shape, BOOL)
    apply(plan, lambda x: x != 0, flags, self.dtype, self)
    ends = _block_ends(plan, flags.flat())
    plan.run(
        list_positions,
        ends.shape,
        out=indexed(out),
        flags=indexed(flags.flat().raw()),
        ends=indexed(ends),
        shape=self.shape,
        block=_BLOCK,
        tile=TILE,
        bytes_moved=flags.nbytes + self.size * self.rank * INT64.itemsize,
        operations=OPERATIONS_PER_ELEMENT * self.size * self.rank,
        report=ResultLength(out),
    )
