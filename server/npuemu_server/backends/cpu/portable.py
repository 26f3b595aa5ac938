"""Runs a kernel's own NumPy body on arrays over the arena. What NumPy allocates is bounded by a tile."""

from __future__ import annotations

import contextvars
from collections.abc import Sequence
from concurrent.futures import Future
from math import prod
from typing import Any

import numpy as np

from npuemu_common.types import Number, Shape
from npuemu_server.backends import Duration
from npuemu_server.backends.cpu.pages import array_at
from npuemu_server.backends.cpu.pieces import PieceOfRow, TotalNotKnownError
from npuemu_server.backends.cpu.tiling import duration_of, tile_shape
from npuemu_server.libraries import libraries_of
from npuemu_server.rows import Row, Rows
from npuemu_server.steps import TILE, Report, Split, Step, Tile, Value
from npuemu_server.views import ceil_div

# Overflow and NaN are results, not warnings. NumPy keeps that setting in a context, which is quicker to enter than
# `np.errstate` is.
_QUIET = contextvars.Context()
_QUIET.run(np.seterr, all="ignore")
_WHOLE_ROW = Row()


class PortableRunner:
    def __init__(self, step: Step) -> None:
        self.name = step.kernel.name
        self.report = step.report
        self.in_order = step.in_order
        self._body = step.kernel.body
        self._libraries = libraries_of([step.kernel.body, *step.arguments])
        self._domain = step.domain
        self._tile_shape = tile_shape(step)
        self._pieces = pieces = step.pieces
        self.tiles = prod(map(_count, step.domain, self._tile_shape))
        self.turns = pieces.count * pieces.rows.passes if pieces and pieces.room else 1
        self._is_cut = self.tiles * self.turns > 1
        self.duration = Duration.LONG if self._is_cut else duration_of(step.bytes_moved + step.operations)

        places = list(enumerate(step.arguments))
        self._splits = [(place, x) for place, x in places if isinstance(x, Split)]
        self._layouts = [
            (place, view.shape, view.dtype, view.slot, view.byte_offset, view.byte_strides)
            for place, view in ((place, split.view) for place, split in self._splits)
        ]
        self._values = [(place, x.index) for place, x in places if isinstance(x, Value)]
        self._tile_places = [place for place, x in places if x is TILE]
        lengths = step.domain + pieces.rows.shape if pieces else step.domain
        whole = Tile(lengths, tuple(map(range, lengths))) if self._tile_places else None
        self._arguments = [whole if x is TILE else _WHOLE_ROW if type(x) is Rows else x for x in step.arguments]

    def loading(self) -> Future[Any] | None:
        for library in self._libraries:
            if loading := library.loading():
                return loading
        return None

    def bind(self, starts: Sequence[int], values: Sequence[Number]) -> None:
        return None

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> Report | None:
        arguments = self._arguments.copy()
        for place, shape, dtype, slot, offset, strides in self._layouts:
            arguments[place] = array_at(starts[slot] + offset, shape, dtype, strides)
        for place, index in self._values:
            arguments[place] = values[index]
        if self._is_cut:
            self._narrow(arguments, starts, tile, turn)
        try:
            return _QUIET.copy().run(self._body, *arguments)
        except TotalNotKnownError:
            return None

    def _narrow(self, arguments: list[Any], starts: Sequence[int], number: int, turn: int) -> None:
        tile = _numbered(self._domain, self._tile_shape, number)
        if pieces := self._pieces:
            pass_number, piece = divmod(turn, pieces.count)
            if room := pieces.room:
                totals = array_at(starts[room.slot] + room.byte_offset, room.shape, room.dtype)
                row = PieceOfRow(pieces, totals, tile, pass_number, piece)
                arguments[:] = [row if x is _WHOLE_ROW else x for x in arguments]
            along = _numbered(pieces.rows.shape, pieces.shape, piece)
            tile = Tile(tile.domain + along.domain, tile.ranges + along.ranges)
        for place, split in self._splits:
            key = [slice(None)] * split.view.rank
            for axis, part in zip(split.axes, tile.ranges, strict=False):
                if axis is not None:
                    key[axis] = slice(part.start, part.stop)
            arguments[place] = arguments[place][*key, ...]
        for place in self._tile_places:
            arguments[place] = tile


def _count(length: int, size: int) -> int:
    return ceil_div(length, size) if size else 1


def _numbered(domain: Shape, shape: Shape, number: int) -> Tile:
    """One of the tiles of this shape, counting in row-major order."""
    ranges = []
    for length, size in zip(reversed(domain), reversed(shape), strict=True):
        number, index = divmod(number, _count(length, size))
        ranges.append(range(index * size, min((index + 1) * size, length)))
    return Tile(domain, tuple(reversed(ranges)))
