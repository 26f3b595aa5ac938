"""Runs machine code over a row of units: compiled kernels, and the C library's memset and memmove."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Sequence
from concurrent.futures import Future

from npuemu_common.types import Number
from npuemu_server.backends import Duration
from npuemu_server.backends.cpu.library import KernelLibrary
from npuemu_server.backends.cpu.overrides import CompiledCall
from npuemu_server.backends.cpu.tiling import duration_of, units_in_a_tile
from npuemu_server.steps import Report, ResultLength, Step, ValueCheck
from npuemu_server.views import ceil_div


class _RowOfUnits:
    report: ValueCheck | ResultLength | None = None
    in_order = False
    turns = 1

    def __init__(self, name: str, units: int, cost: int) -> None:
        self.name = name
        self.duration = duration_of(cost)
        self._units = units
        self._tile_units = units_in_a_tile(units, cost)
        self.tiles = max(ceil_div(units, self._tile_units), 1)

    def loading(self) -> Future[None] | None:
        return None

    def _range(self, tile: int) -> tuple[int, int]:
        begin = tile * self._tile_units
        return begin, min(begin + self._tile_units, self._units)


class CompiledRunner(_RowOfUnits):
    def __init__(self, step: Step, call: CompiledCall, base: int, library: KernelLibrary) -> None:
        super().__init__(call.kernel, call.units, step.bytes_moved + step.operations)
        self.report, self.in_order = step.report, step.in_order
        self._kernel = library.kernel(call.kernel, tuple(view.dtype.name for view in call.views))
        self._words = _encode(call)
        self._places = [(view.slot, base + view.byte_offset) for view in call.views]
        # Taking the GIL back can cost far more than a tiny step.
        self._keeps_gil = self.duration is Duration.TINY

    def loading(self) -> Future[None] | None:
        return self._kernel.loading()

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> Report | None:
        frame = array("q", [0, 0, *[starts[slot] + shift for slot, shift in self._places]])
        function = self._kernel.holding_gil if self._keeps_gil else self._kernel.releasing_gil
        begin, end = self._range(tile) if self.tiles > 1 else (0, self._units)
        if function(frame.buffer_info()[0], self._words, begin, end):
            return frame[0], frame[1]
        return None


class FillBytes(_RowOfUnits):
    def __init__(self, base: int, size: int, byte: int) -> None:
        super().__init__("memset", size, cost=size)
        self._base = base
        self._byte = byte

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> None:
        begin, end = self._range(tile)
        ctypes.memset(self._base + starts[0] + begin, self._byte, end - begin)


class CopyBytes(_RowOfUnits):
    def __init__(self, base: int, size: int) -> None:
        super().__init__("memmove", size, cost=2 * size)
        self._base = base

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> None:
        begin, end = self._range(tile)
        ctypes.memmove(self._base + starts[1] + begin, self._base + starts[0] + begin, end - begin)


def _encode(call: CompiledCall) -> bytes:
    """The words that `kernels.primitives` reads: a table of where each record starts, then the records."""
    records = [call.attributes, *((view.rank, *view.shape, *view.strides) for view in call.views)]
    words = array("q", [0] * len(records))
    for index, record in enumerate(records):
        words[index] = len(words)
        words.extend(record)
    return words.tobytes()
