"""Carries out a collective: copies and reductions between the ranks' memory."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from npuemu_common.collectives import Reduction
from npuemu_common.types import Array, Number
from npuemu_server.backends import Duration, Move
from npuemu_server.backends.cpu.pages import array_at
from npuemu_server.backends.cpu.tiling import duration_of
from npuemu_server.steps import ResultLength, ValueCheck
from npuemu_server.views import ceil_div

_FUNCTIONS = {
    Reduction.SUM: np.add,
    Reduction.PRODUCT: np.multiply,
    Reduction.MAX: np.maximum,
    Reduction.MIN: np.minimum,
}
# What a tile reads and writes in all. Its running total then stays in the cache.
_TILE_BYTES = 4 << 20
_CONVERSION_COST = 8
_MOVE_COST = 32 << 10


class Exchange:
    name = "exchange"
    report: ValueCheck | ResultLength | None = None
    in_order = False
    turns = 1

    def __init__(self, moves: Sequence[Move]) -> None:
        self._moves = [move for move in moves if move.length and move.destinations]
        self._tile_ends = list(accumulate(ceil_div(move.length, _in_a_tile(move)) for move in self._moves))
        self.tiles = self._tile_ends[-1] if self._moves else 0
        cost = sum(_MOVE_COST + move.length * _element_cost(move) for move in self._moves)
        self.duration = Duration.TINY if duration_of(cost) is Duration.TINY else Duration.LONG

    def loading(self) -> None:
        return None

    def bind(self, starts: Sequence[int], values: Sequence[Number]) -> None:
        return None

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> None:
        index = bisect_right(self._tile_ends, tile)
        move = self._moves[index]
        first = (tile - (self._tile_ends[index - 1] if index else 0)) * _in_a_tile(move)
        shape = (min(_in_a_tile(move), move.length - first),)

        def parts(places: Sequence[int]) -> list[Array]:
            return [array_at(start + first * move.dtype.itemsize, shape, move.dtype) for start in places]

        result = _reduced(parts(move.sources), move.reduction)
        for destination in parts(move.destinations):
            destination[...] = result


def _reduced(sources: Sequence[Array], reduction: Reduction | None) -> Array:
    first, *rest = sources
    if not rest:
        return first
    assert reduction
    with np.errstate(all="ignore"):
        total = first.astype(np.float32 if _is_half(first.dtype.name) else first.dtype)
        for source in rest:
            _FUNCTIONS[reduction](total, source.astype(total.dtype, copy=False), out=total)
        return total.astype(first.dtype, copy=False)


def _is_half(name: str) -> bool:
    return name in ("float16", "bfloat16")


def _element_cost(move: Move) -> int:
    is_converted = len(move.sources) > 1 and move.dtype.itemsize == 2
    return move.dtype.itemsize * (
        len(move.sources) * (_CONVERSION_COST if is_converted else 1) + len(move.destinations)
    )


def _in_a_tile(move: Move) -> int:
    return _TILE_BYTES // _element_cost(move)
