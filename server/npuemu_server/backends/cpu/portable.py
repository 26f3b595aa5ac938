"""Runs a kernel's own NumPy body on arrays over the arena. What NumPy allocates is bounded by a tile, or by one row."""

from __future__ import annotations

import contextvars
from collections.abc import Sequence
from concurrent.futures import Future
from math import prod
from typing import Any

import numpy as np

from npuemu_common.types import Array, Number
from npuemu_server.backends import Duration
from npuemu_server.backends.cpu.tiling import duration_of, tile_shape
from npuemu_server.libraries import libraries_of
from npuemu_server.steps import TILE, Report, Split, Step, Tile, Value
from npuemu_server.views import ceil_div

# Overflow and NaN are results, not warnings. NumPy keeps that setting in a context, which is quicker to enter than
# `np.errstate` is.
_QUIET = contextvars.Context()
_QUIET.run(np.seterr, all="ignore")


class PortableRunner:
    def __init__(self, step: Step, arena: Array) -> None:
        self.name = step.kernel.name
        self.report = step.report
        self.in_order = step.in_order
        self._arena = arena
        self._body = step.kernel.body
        self._libraries = libraries_of([step.kernel.body, *step.arguments])
        self._domain = step.domain
        self._tile_shape = tile_shape(step)
        self._counts = [
            ceil_div(length, size) if size else 1 for length, size in zip(step.domain, self._tile_shape, strict=True)
        ]
        self.tiles = prod(self._counts)
        self.duration = duration_of(step.bytes_moved + step.operations)
        assert self.tiles == 1 or self.duration is Duration.LONG

        places = list(enumerate(step.arguments))
        self._splits = [(place, x) for place, x in places if isinstance(x, Split)]
        self._layouts = [
            (place, view.shape, view.dtype, view.slot, view.byte_offset, view.byte_strides)
            for place, view in ((place, split.view) for place, split in self._splits)
        ]
        self._values = [(place, x.index) for place, x in places if isinstance(x, Value)]
        self._tile_places = [place for place, x in places if x is TILE]
        whole = Tile(step.domain, tuple(map(range, step.domain)))
        self._arguments = [whole if x is TILE else x for x in step.arguments]

    def loading(self) -> Future[Any] | None:
        for library in self._libraries:
            if loading := library.loading():
                return loading
        return None

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int) -> Report | None:
        arguments, arena = self._arguments.copy(), self._arena
        for place, shape, dtype, slot, offset, strides in self._layouts:
            arguments[place] = np.ndarray(shape, dtype, arena, 0 if 0 in shape else starts[slot] + offset, strides)
        for place, index in self._values:
            arguments[place] = values[index]
        if self.tiles > 1:
            self._narrow(arguments, self._tile(tile))
        return _QUIET.copy().run(self._body, *arguments)

    def _tile(self, number: int) -> Tile:
        ranges = []
        for axis in reversed(range(len(self._domain))):
            number, index = divmod(number, self._counts[axis])
            size = self._tile_shape[axis]
            ranges.append(range(index * size, min((index + 1) * size, self._domain[axis])))
        return Tile(self._domain, tuple(reversed(ranges)))

    def _narrow(self, arguments: list[Any], tile: Tile) -> None:
        for place, split in self._splits:
            key = [slice(None)] * split.view.rank
            for axis, part in zip(split.axes, tile.ranges, strict=False):
                if axis is not None:
                    key[axis] = slice(part.start, part.stop)
            arguments[place] = arguments[place][*key, ...]
        for place in self._tile_places:
            arguments[place] = tile
