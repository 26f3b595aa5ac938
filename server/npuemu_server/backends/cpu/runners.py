"""Runs machine code over a row of units: compiled kernels, and the C library's memset and memmove."""

from __future__ import annotations

import ctypes
import functools
import struct
from array import array
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from npuemu_common.types import Number
from npuemu_server.backends import Duration
from npuemu_server.backends.cpu.encoding import FIRST_ADDRESS, CompiledCall, encode
from npuemu_server.backends.cpu.library import KernelLibrary
from npuemu_server.backends.cpu.tiling import native_duration_of, units_in_a_tile
from npuemu_server.steps import Report, ResultLength, Step, ValueCheck
from npuemu_server.views import ceil_div


class _RowOfUnits:
    report: ValueCheck | ResultLength | None = None
    in_order = False
    turns = 1

    def __init__(self, name: str, units: int, cost: int) -> None:
        self.name = name
        self.duration = native_duration_of(cost)
        self._units = units
        self._tile_units = units_in_a_tile(units, cost)
        self.tiles = max(ceil_div(units, self._tile_units), 1)

    def loading(self) -> Future[None] | None:
        return None

    def bind(self, starts: Sequence[int], values: Sequence[Number]) -> Callable[[], object] | None:
        return None

    def _range(self, tile: int, turns: int = 1) -> tuple[int, int]:
        begin = tile * self._tile_units
        return begin, min(begin + self._tile_units, self._units * turns)


class CompiledRunner(_RowOfUnits):
    def __init__(self, step: Step, call: CompiledCall, library: KernelLibrary) -> None:
        super().__init__(call.kernel[0], call.units, call.cost or step.bytes_moved + step.operations)
        self.report, self.in_order = step.report, step.in_order
        if call.turns > 1:
            self.duration, self.turns, self.tiles, self._tile_units = Duration.LONG, call.turns, call.units, 1
        self._call: CompiledCall | None = call
        self._code = [library.kernel(variant) for variant in (call.kernel, *call.routines)]
        self._places = [(view.slot, view.byte_offset) for view in call.views]
        self._values = [value.index for value in call.values]
        self._pack_frame = _frame_packer(len(self._places), len(self._values))
        self._link()

    def loading(self) -> Future[None] | None:
        return self._link() if self._call else None

    def _link(self) -> Future[None] | None:
        assert self._call
        if loading := next(filter(None, [code.loading() for code in self._code]), None):
            return loading
        kernel, *routines = self._code
        self._words = encode(self._call, [routine.address for routine in routines])
        # Taking the GIL back can cost far more than a tiny step.
        self._function = kernel.holding_gil if self.duration is Duration.TINY else kernel.releasing_gil
        self._call = None
        return None

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> Report | None:
        frame = array("q", self._frame(starts, values))
        begin, end = (
            self._range(tile * self.turns + turn, self.turns) if self.tiles * self.turns > 1 else (0, self._units)
        )
        if self._function(frame.buffer_info()[0], self._words, begin, end):
            return frame[0], frame[1]
        return None

    def bind(self, starts: Sequence[int], values: Sequence[Number]) -> Callable[[], object] | None:
        if self._call or self.report or self.tiles * self.turns > 1:
            return None
        return functools.partial(self._function, self._frame(starts, values), self._words, 0, self._units)

    def _frame(self, starts: Sequence[int], values: Sequence[Number]) -> bytes:
        addresses = [starts[slot] + shift for slot, shift in self._places]
        return self._pack_frame(*addresses, *[values[index] for index in self._values])


@functools.cache
def _frame_packer(addresses: int, values: int) -> Callable[..., bytes]:
    return struct.Struct(f"{8 * FIRST_ADDRESS}x{addresses}q{values}d").pack


class FillBytes(_RowOfUnits):
    def __init__(self, size: int, byte: int) -> None:
        super().__init__("memset", size, cost=size)
        self._byte = byte

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> None:
        begin, end = self._range(tile)
        ctypes.memset(starts[0] + begin, self._byte, end - begin)


class CopyBytes(_RowOfUnits):
    def __init__(self, size: int) -> None:
        super().__init__("memmove", size, cost=2 * size)

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> None:
        begin, end = self._range(tile)
        ctypes.memmove(starts[1] + begin, starts[0] + begin, end - begin)
