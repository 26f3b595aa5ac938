"""The `Row` of a kernel that has only a piece of its rows. All that lasts between calls is in the workspace."""

from __future__ import annotations

from math import prod

import numpy as np

from npuemu_common.types import Array, DType, Shape
from npuemu_server.rows import Pieces, Row
from npuemu_server.steps import Tile
from npuemu_server.views import round_up

_ALIGNMENT = 8


class TotalNotKnownError(Exception):
    """Ends a kernel's call at a total that later pieces must still add to."""


class PieceOfRow(Row):
    def __init__(self, pieces: Pieces, room: Array, tile: Tile, pass_number: int, piece: int) -> None:
        """`tile` is in the step's domain alone, and `room` is the whole step's."""
        self.is_last_piece = piece == pieces.count - 1
        self._is_first_piece = piece == 0
        self._may_finish = self.is_last_piece and pass_number == pieces.rows.passes - 1
        self._known_totals = pass_number
        first = _positions_before(tile)
        self._room = room[first : first + prod(map(len, tile.ranges))].reshape(-1)

    def combine(self, how: np.ufunc, *partials: Array) -> tuple[Array, ...]:
        # Sums are kept wide, so that many pieces cost no accuracy.
        totals = [
            self._take(x.shape, np.promote_types(x.dtype, np.float64) if x.dtype.kind in "fc" else x.dtype)
            for x in partials
        ]
        if self._known_totals:
            self._known_totals -= 1
        else:
            for total, partial in zip(totals, partials, strict=True):
                total[...] = partial if self._is_first_piece else how(total, partial)
            if not self._may_finish:
                raise TotalNotKnownError
        return tuple(total.astype(x.dtype) for total, x in zip(totals, partials, strict=True))

    def carry(self, shape: Shape, dtype: DType) -> Array:
        carried = self._take(shape, dtype)
        if self._is_first_piece:
            carried[...] = 0
        return carried

    def _take(self, shape: Shape, dtype: DType) -> Array:
        taken: Array = np.ndarray(shape, dtype, self._room)
        self._room = self._room[round_up(taken.nbytes, _ALIGNMENT) :]
        return taken


def _positions_before(tile: Tile) -> int:
    """How many the earlier tiles have in all, so that each gets one unbroken stretch of the room."""
    lengths = [len(part) for part in tile.ranges]
    return sum(
        prod(lengths[:axis]) * part.start * prod(tile.domain[axis + 1 :]) for axis, part in enumerate(tile.ranges)
    )
