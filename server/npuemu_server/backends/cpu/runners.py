"""Steps bound to the code that runs them, and cut into tiles."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from npuemu_server.backends import Report, Runner
from npuemu_server.backends.cpu.library import Kernel
from npuemu_server.steps import Step, ceil_div

# Costs count bytes moved plus operations. A core does a brief step in tens of microseconds, and a whole tile
# in several hundred.
_BRIEF_COST = 1 << 19
_SHORT_COST = 1 << 22
_TILE_COST = 1 << 23
_SPREAD_TILES = 8


def tiling(step: Step) -> tuple[bool, bool, int]:
    """Whether it is brief, whether it is short, and how many of its units make a tile."""
    cost = step.bytes_moved + step.operations
    wanted = max(ceil_div(cost, _TILE_COST), min(ceil_div(cost, _BRIEF_COST), _SPREAD_TILES), 1)
    return cost <= _BRIEF_COST, cost <= _SHORT_COST, max(ceil_div(step.units, wanted), 1)


class _Tiled:
    def __init__(self, step: Step, base: int) -> None:
        self.step = step
        self._base = base
        self.is_brief, self.is_short, self._tile_units = tiling(step)
        self.tiles = max(ceil_div(step.units, self._tile_units), 1)

    def loading(self) -> Future[None] | None:
        return None

    def _units(self, tile: int | None) -> tuple[int, int]:
        if tile is None:
            return 0, self.step.units
        begin = tile * self._tile_units
        return begin, min(begin + self._tile_units, self.step.units)


class CompiledRunner(_Tiled):
    def __init__(self, step: Step, base: int, kernel: Kernel) -> None:
        super().__init__(step, base)
        self._kernel = kernel
        self._words = _encode(step)
        self._places = [(view.slot, base + view.byte_offset) for view in step.views]

    def loading(self) -> Future[None] | None:
        return self._kernel.loading()

    def run(self, starts: Sequence[int], tile: int | None) -> Report | None:
        frame = array("q", [0, 0, *[starts[slot] + shift for slot, shift in self._places]])
        # Taking the GIL back can cost far more than a brief step, so those keep it.
        function = self._kernel.holding_gil if self.is_brief else self._kernel.releasing_gil
        if function(frame.buffer_info()[0], self._words, *self._units(tile)):
            return frame[0], frame[1]
        return None


class _FillBytes(_Tiled):
    def run(self, starts: Sequence[int], tile: int | None) -> None:
        begin, end = self._units(tile)
        ctypes.memset(self._base + starts[0] + begin, self.step.attributes[0], end - begin)


class _CopyBytes(_Tiled):
    def run(self, starts: Sequence[int], tile: int | None) -> None:
        begin, end = self._units(tile)
        ctypes.memmove(self._base + starts[1] + begin, self._base + starts[0] + begin, end - begin)


BYTE_RUNNERS: dict[str, Callable[[Step, int], Runner]] = {
    "fill_bytes": _FillBytes,
    "copy_bytes": _CopyBytes,
}


def _encode(step: Step) -> bytes:
    """The words that `kernels.toolkit` reads: a table of where each record starts, then the records."""
    records = [step.attributes, *((view.rank, *view.shape, *view.strides) for view in step.views)]
    words = array("q", [0] * len(records))
    for index, record in enumerate(records):
        words[index] = len(words)
        words.extend(record)
    return words.tobytes()
