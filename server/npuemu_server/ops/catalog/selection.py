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

FLAGS_IN_A_BLOCK = 16_384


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


def block_ends(plan: Planner, flags: View, check: ValueCheck | None = None) -> View:
    """For each block of flags, how many are set up to its end."""
    ends = plan.scratch((ceil_div(flags.size, FLAGS_IN_A_BLOCK),), INT64)
    moved = flags.nbytes + ends.nbytes
    plan.run(
        count_flags,
        ends.shape,
        ends,
        indexed(flags),
        FLAGS_IN_A_BLOCK,
        TILE,
        bytes_moved=moved,
        operations=0,
        report=check,
    )
    if ends.size > 1:
        plan.run(add_up_counts, (), indexed(ends), bytes_moved=ends.nbytes, operations=0)
    return ends


def flags_before(ends: Array, block: int, most: int) -> int:
    """How many are set before a block. The session can rewrite the workspace, so no count is trusted."""
    return min(max(int(ends[block - 1]), 0), most) if block else 0


def shortened(out: Array, axis: int, ends: Array) -> Array:
    """The part of an output that has a place along `axis` for each flag that is set, as ResultLength lays it out."""
    count = flags_before(ends, len(ends), out.shape[axis])
    shape = (*out.shape[:axis], count, *out.shape[axis + 1 :])
    return out.reshape(-1)[: prod(shape)].reshape(shape) if axis else out[:count]


def _place(out: Array, chosen: Array, ends: Array, tile: Tile) -> Report | None:
    """Puts a tile's results after those of the blocks before it. The last tile reports how many there are in all."""
    blocks = tile.ranges[0]
    start = flags_before(ends, blocks.start, len(out))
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
    ends = block_ends(plan, flags, check)
    plan.run(
        compact_values,
        ends.shape,
        out=indexed(out.raw()),
        values=indexed(values.raw()),
        flags=indexed(flags.raw()),
        ends=indexed(ends),
        block=FLAGS_IN_A_BLOCK,
        tile=TILE,
        bytes_moved=2 * values.nbytes + flags.nbytes,
        operations=flags.size,
        report=ResultLength(out),
    )


@kernel
def list_positions(
    out: Array, flags: Array, ends: Array, shape: Shape, axis: int, block: int, tile: Tile
) -> Report | None:
    """The positions follow one another along `axis` of `out`."""
    rest = np.flatnonzero(flags[_within(tile, block)] != 0) + tile.first * block
    positions = np.empty((len(rest), len(shape)), np.int64)
    for place in reversed(range(len(shape))):
        rest, positions[:, place] = np.divmod(rest, shape[place])
    return _place(shortened(out, axis, ends).T if axis else out, positions, ends, tile)


def list_flags(plan: Planner, flags: View, out: View, report: ResultLength | None = None) -> View:
    """Fills a matrix with the positions of row-major flags, one a row unless `report` differs. Gives `block_ends`."""
    ends = block_ends(plan, flags.flat())
    plan.run(
        list_positions,
        ends.shape,
        out=indexed(out),
        flags=indexed(flags.flat().raw()),
        ends=indexed(ends),
        shape=flags.shape,
        axis=report.axis if report else 0,
        block=FLAGS_IN_A_BLOCK,
        tile=TILE,
        bytes_moved=flags.nbytes + flags.size * flags.rank * INT64.itemsize,
        operations=OPERATIONS_PER_ELEMENT * flags.size * flags.rank,
        report=report,
    )
    return ends


def _list_nonzero(plan: Planner, self: View, report: ResultLength) -> None:
    flags = plan.scratch(self.shape, BOOL)
    apply(plan, lambda x: x != 0, flags, self.dtype, self)
    list_flags(plan, flags, report.output, report)


@operator(
    "Nonzero",
    self=tensor("The values.", REALS + COMPLEX),
    out=output("With shape `(elements, rank)`, which has room for all of them.", dtypes("int64"), sized_by_data=True),
)
def nonzero(plan: Planner, self: View) -> None:
    """Lists the positions of the elements that are not zero, one a row, in row-major order. NaN is not zero.

    After a sync, `out`'s shape reads `[count, rank]`; the memory past that is untouched.
    """
    _list_nonzero(plan, self, ResultLength(plan.output("out", (self.size, self.rank))))


@operator(
    "NonzeroV2",
    self=tensor("The values.", REALS + COMPLEX),
    out=output("Row-major, with shape `(rank, elements)`.", dtypes("int64"), sized_by_data=True),
)
def nonzero_v2(plan: Planner, self: View) -> None:
    """Lists what Nonzero does, with one position a column.

    After a sync, `out`'s shape reads `[rank, count]`. The result is packed at its start, and the rest is untouched.
    """
    _list_nonzero(plan, self, ResultLength(plan.output("out", (self.rank, self.size), sized_along=1), axis=1))
