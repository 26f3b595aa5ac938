"""Steps that NumPy runs, which need no compiling. What it allocates is bounded by a tile, or by one row."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future
from math import prod

import numpy as np

from npuemu_common.types import Array
from npuemu_server.backends import Report
from npuemu_server.backends.cpu.arrays import formulas, linear, rows
from npuemu_server.backends.cpu.arrays.toolkit import KERNELS
from npuemu_server.backends.cpu.runners import tiling
from npuemu_server.steps import ArrayCall, Step, ceil_div

__all__ = ["ArrayRunner", "formulas", "linear", "rows"]


class ArrayRunner:
    """A tile is one position on each leading axis, a range of the next, and all of the rest."""

    def __init__(self, step: Step, call: ArrayCall, arena: Array) -> None:
        self.step = step
        self._call = call
        self._arena = arena
        self._kernel = KERNELS[step.kernel]
        self._layouts = [
            (v.shape, v.dtype, v.slot, v.byte_offset, [s * v.dtype.itemsize for s in v.strides]) for v in step.views
        ]
        self.is_brief, self.is_short, units = tiling(step)
        self.tiles, self._axis, self._run = 1, 0, 0
        if units < step.units:
            batch = call.batch
            self._axis = next(axis for axis in range(len(batch)) if prod(batch[axis + 1 :]) <= units)
            self._run = units // prod(batch[self._axis + 1 :])
            self.tiles = prod(batch[: self._axis]) * ceil_div(batch[self._axis], self._run)

    def loading(self) -> Future[None] | None:
        return None

    def run(self, starts: Sequence[int], tile: int | None) -> Report | None:
        call = self._call
        arguments, slab = list(call.arguments), () if tile is None or self.tiles == 1 else self._slab(tile)
        for place, is_cut, (shape, dtype, slot, offset, strides) in zip(
            call.places, call.is_cut, self._layouts, strict=True
        ):
            array: Array = np.ndarray(shape, dtype, self._arena, 0 if 0 in shape else starts[slot] + offset, strides)
            arguments[place] = array[slab] if slab and is_cut else array
        for axis in call.coordinates:
            span = range(call.batch[axis])[slab[axis] if axis < len(slab) else slice(None)]
            arguments.append(np.arange(span.start, span.stop).reshape(-1, *[1] * (len(call.batch) - axis - 1)))
        report = self._kernel(*arguments)
        if report is None:
            return None
        first = sum(part.start * prod(call.batch[axis + 1 :]) for axis, part in enumerate(slab))
        return first + report[0], report[1]

    def _slab(self, tile: int) -> tuple[slice, ...]:
        rest, run = divmod(tile, ceil_div(self._call.batch[self._axis], self._run))
        parts = [slice(run * self._run, (run + 1) * self._run)]
        for length in reversed(self._call.batch[: self._axis]):
            rest, index = divmod(rest, length)
            parts.append(slice(index, index + 1))
        return tuple(reversed(parts))
