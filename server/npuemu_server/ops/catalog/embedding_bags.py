"""Lookups in a table that are reduced in groups, called bags."""

import numpy as np

from npuemu_server.ops.framework import (
    FLOATS,
    INT64,
    TILE,
    Array,
    Kernel,
    Kind,
    Planner,
    Reason,
    Report,
    Split,
    Tile,
    ValueCheck,
    View,
    apply,
    attribute,
    dtypes,
    ignored,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.positions import confined, resolved, segments_of
from npuemu_server.ops.framework.updates import OPERATIONS_PER_INDEX, combine_at

_INTEGERS = dtypes("int64 int32 int16 int8 uint8")
_COUNTS = dtypes("int64 int32")
_SUM, _MEAN, _MAX = range(3)


@kernel
def check_offsets(out: Array, offsets: Array, lookups: int, has_end: bool, tile: Tile) -> Report | None:
    (part,) = tile.ranges
    out[...] = own = np.array(offsets[part.start : part.stop], np.int64)
    before = np.append(int(offsets[part.start - 1]) if part.start else 0, own[:-1])
    is_bad = (own < before) | (own > lookups)
    is_bad[0] |= part.start == 0 and own[0] != 0
    is_bad[-1] |= has_end and part.stop == len(offsets) and own[-1] != lookups
    first = int(is_bad.argmax())
    return (part.start + first, int(own[first])) if is_bad[first] else None


def _bags_of(plan: Planner, offsets: View, lookups: int, *, has_end: bool) -> View:
    """Adds a step that checks the offsets, and gives each lookup's bag."""
    starts = plan.scratch(offsets.shape, INT64)
    allowed = f"offsets that start at 0, never fall, and {'end at' if has_end else 'stay within'} {lookups}"
    plan.run(
        check_offsets,
        offsets.shape,
        starts,
        indexed(offsets),
        lookups,
        has_end,
        TILE,
        operations=OPERATIONS_PER_INDEX * offsets.size,
        report=ValueCheck(Reason.INDEX_OUT_OF_RANGE, "offsets", offsets.shape, allowed),
    )
    return segments_of(plan, starts.narrow(0, 1, max(offsets.size - has_end - 1, 0)), lookups)


@kernel
def count_in_bags(sizes: Array, rows: Array, bags: Array, padding: int) -> None:
    np.add.at(sizes, confined(bags[rows != padding], len(sizes)), 1)


@kernel
def add_to_bags(totals: Array, weights: Array | None, table: Array, rows: Array, bags: Array, padding: int) -> None:
    kept = rows != padding
    values = upcast(table[confined(rows[kept], len(table))])
    if weights is not None:
        values = values * upcast(weights[kept])[:, None]
    combine_at(np.add, totals, [confined(bags[kept], len(totals))], values)


@kernel
def keep_bag_maxima(maxima: Array, winners: Array, table: Array, rows: Array, bags: Array, padding: int) -> None:
    """`winners` is -1 for a bag that has had no row yet. A later row wins only if it is greater."""
    kept = rows != padding
    rows, bags = confined(rows[kept], len(table)), confined(bags[kept], len(maxima))
    if not len(rows):
        return
    values, starts = upcast(table[rows]), np.flatnonzero(np.diff(bags, prepend=-1))
    used = bags[starts]
    is_new = winners[used] < 0
    best = np.where(is_new, values[starts], upcast(maxima[used]))
    best_rows = np.where(is_new, rows[starts, None], winners[used])
    greatest = np.fmax.reduceat(values, starts)
    is_greatest = values == np.repeat(greatest, np.diff(starts, append=len(rows)), 0)
    firsts = np.minimum.reduceat(np.where(is_greatest, np.arange(len(rows))[:, None], len(rows) - 1), starts)
    wins = greatest > best
    maxima[used] = np.where(wins, np.take_along_axis(values, firsts, 0), best)
    winners[used] = np.where(wins, rows[firsts], best_rows)


@operator(
    "EmbeddingBag",
    weight=tensor("The table, with a row for each index.", FLOATS),
    indices=tensor("One axis of rows, from 0. Any other is a fault.", _INTEGERS),
    offsets=tensor("Where each bag starts in `indices`. They start at 0 and never fall, or it is a fault.", _INTEGERS),
    scale_grad_by_freq=ignored("it is for the gradient.", Kind.BOOL, default=False),
    mode=attribute("0 for each bag's sum, 1 for its mean, and 2 for its maximum.", Kind.INT, default=0),
    sparse=ignored("it is for the gradient.", Kind.BOOL, default=False),
    per_sample_weights=tensor("A factor for each of `indices`. Only a sum takes them.", FLOATS, optional=True),
    include_last_offset=attribute("Whether `offsets` goes on to the length of `indices`.", Kind.BOOL, default=False),
    padding_idx=attribute("A row that is passed over, or -1 for none.", Kind.INT, default=-1),
    output=output("A row for each bag.", like="weight"),
    offset2bag=output("The bag of each of `indices`. For a sum it may be empty instead.", _COUNTS),
    bag_size=output("How many rows each bag has.", _COUNTS),
    max_indices=output("For a maximum, the row that each result came from. Otherwise the same as `bag_size`.", _COUNTS),
)
def embedding_bag(
    plan: Planner,
    weight: View,
    indices: View,
    offsets: View,
    mode: int,
    per_sample_weights: View | None,
    include_last_offset: bool,
    padding_idx: int,
) -> None:
    """Looks rows up in a table, and reduces each bag of them. An empty bag gives zeros.

    In a maximum, a later row wins only if it is greater. So NaN counts only in a bag's first row.
    """
    plan.require_rank("weight", weight, 2, 2)
    plan.require_rank("indices", indices, 1, 1)
    plan.require_rank("offsets", offsets, 1, 1)
    plan.require_one_of("mode", mode, _SUM, _MEAN, _MAX)
    plan.require_like("per_sample_weights", per_sample_weights, indices.shape, weight.dtype)
    if per_sample_weights and mode != _SUM:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"mode is {mode} while per_sample_weights is given", "0")
    if include_last_offset and not offsets.size:
        raise plan.refusal(Reason.SHAPE_INVALID, "offsets is empty while include_last_offset is set", "a last offset")
    count, width = offsets.size - include_last_offset, weight.shape[1]
    out, sizes = plan.output("output", (count, width)), plan.scratch((count,), INT64)
    plan.reads_in_part(weight)
    rows = resolved(plan, "indices", indices, weight.shape[0])
    bags = _bags_of(plan, offsets, indices.size, has_end=include_last_offset)
    given = plan.given_output("offset2bag")
    if mode == _SUM and given and not given.size:
        plan.output("offset2bag", (0,))
    else:
        plan.copy(bags, plan.output("offset2bag", bags.shape))
    bag_size = plan.output("bag_size", sizes.shape)
    max_indices = plan.output("max_indices", out.shape if mode == _MAX else sizes.shape)
    if not count:
        return

    def over_lookups(kernel: Kernel, results: View, other: Split | None) -> None:
        plan.fill(results, 0)
        plan.run(
            kernel,
            (rows.size, width),
            indexed(results, None, 1),
            other,
            indexed(weight, None, 1),
            Split(rows, (0,)),
            Split(bags, (0,)),
            padding_idx,
            operations=2 * OPERATIONS_PER_INDEX * rows.size * width,
            temporaries=[(0, 1)] * 4,
            in_order=True,
        )

    plan.fill(sizes, 0)
    operations = OPERATIONS_PER_INDEX * rows.size
    plan.run(count_in_bags, rows.shape, indexed(sizes), rows, bags, padding_idx, operations=operations, in_order=True)
    plan.copy(sizes, bag_size)
    if mode == _MAX:
        winners = plan.scratch(out.shape, INT64)
        plan.fill(winners, -1)
        over_lookups(keep_bag_maxima, out, indexed(winners, None, 1))
        apply(plan, lambda row: np.maximum(row, 0), max_indices, INT64, winners)
        return
    totals = plan.scratch(out.shape, working_type(out.dtype))
    over_lookups(add_to_bags, totals, Split(per_sample_weights, (0,)) if per_sample_weights else None)
    if mode == _MEAN:
        apply(plan, lambda total, size: total / np.maximum(size, 1), out, out.dtype, totals, sizes.expand(1, 1))
    else:
        plan.copy(totals, out)
    plan.copy(sizes, max_indices)
