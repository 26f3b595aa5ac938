"""Keys and values that lie in blocks of a cache, in the order that a table gives for each sequence."""

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.types import Array, Shape
from npuemu_server.ops.framework.attention_layout import Heads, Segment, Sequences
from npuemu_server.ops.framework.planner import Planner, indexed
from npuemu_server.ops.framework.positions import checked_copy, confined, range_check
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.steps import TILE, Report, Split, Tile
from npuemu_server.views import View, ceil_div


@kernel
def check_block_numbers(table: Array, counts: Shape, blocks: int, tile: Tile) -> Report | None:
    """`counts` has how many blocks each sequence uses, or one count for them all. The rest of a row may be anything."""
    is_used = tile.positions(1) < np.take(counts, tile.positions(0), mode="clip")
    return checked_copy(np.where(is_used, table, 0), 0, blocks, tile)[1]


@kernel
def gather_blocks(out: Array, table: Array, cache: Array) -> None:
    out[...] = cache[confined(table, len(cache))]


class PagedCache:
    """It lines up one segment's blocks at a time, in the same part of the workspace."""

    def __init__(self, plan: Planner, heads: Heads, sequences: Sequences, table: View, keys: list[range]) -> None:
        count, _, _, longest = sequences.scores
        if table.shape[0] != count:
            allowed = f"a row for each of {count} sequences"
            raise plan.refusal(Reason.SHAPE_INVALID, f"block_table has shape {table.shape}", allowed)
        self._plan, self._heads, self._block_size = plan, heads, heads.keys
        most_blocks = ceil_div(longest, self._block_size)
        self._table = table.narrow(1, 0, most_blocks)
        plan.reads_in_part(table)
        blocks, counts = heads.key.shape[0], tuple(ceil_div(len(each), self._block_size) for each in keys)
        check = range_check("block_table", self._table, 0, blocks)
        plan.run(check_block_numbers, self._table.shape, self._table, counts, blocks, TILE, report=check)
        together = max((len(segment.sequences) for segment in sequences.segments), default=0)
        self._key, self._value = (
            plan.scratch((together, *cache.shape[1:3], most_blocks * self._block_size, cache.shape[4]), cache.dtype)
            for cache in (heads.key, heads.value)
        )

    def gathered(self, segment: Segment) -> tuple[View, View]:
        """Adds the steps that bring a segment's keys and values, and gives those."""
        count = ceil_div(len(segment.keys), self._block_size)
        table = Split(segment.of_batch(self._table).narrow(1, 0, count), (0, 1))
        for room, cache in (self._key, self._heads.key), (self._value, self._heads.value):
            blocks = room.blocked(3, 0, count, self._block_size).moved([0, 3], to_front=True).raw()
            source = indexed(cache.raw(), None, None, *range(1, cache.rank))
            self._plan.run(
                gather_blocks,
                blocks.shape,
                blocks,
                table,
                source,
                bytes_moved=4 * blocks.nbytes,
                operations=blocks.size,
            )
        return self._key.narrow(3, 0, len(segment.keys)), self._value.narrow(3, 0, len(segment.keys))
