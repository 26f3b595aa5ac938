"""The arena's host memory, which the system hands out zeroed, when it is first touched.

A write of scattered elements can make it clear gigabytes in one tile. So such pages are touched ahead, a few a tile.
"""

from __future__ import annotations

import contextlib
import ctypes
import mmap
from collections.abc import Iterable, Sequence

import numpy as np

from npuemu_common.types import Array, DType, Number, Shape
from npuemu_server.backends import Duration, Runner
from npuemu_server.steps import ResultLength, ValueCheck
from npuemu_server.views import View, ceil_div, round_up

_PAGE_BYTES = 2 << 20
_PAGES_IN_A_TILE = 8
# Linux's, from 5.14 on. It writes nothing, so another stream may be using the page. Other systems refuse it.
_MADV_POPULATE_WRITE = 23

# mmap's own madvise keeps the GIL.
_madvise = ctypes.CDLL(None).madvise
_madvise.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int

# All of the process's addresses but the first page's, since NumPy takes a null buffer for none.
_ALL_MEMORY = memoryview((ctypes.c_char * (1 << 60)).from_address(mmap.PAGESIZE))


def array_at(start: int, shape: Shape, dtype: DType, strides: Shape | None = None) -> Array:
    return np.ndarray(shape, dtype, _ALL_MEMORY, 0 if 0 in shape else start - mmap.PAGESIZE, strides)


class Pages:
    def __init__(self, size: int) -> None:
        memory = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE | mmap.MAP_ANON)
        if huge_pages := getattr(mmap, "MADV_HUGEPAGE", None):
            with contextlib.suppress(OSError):
                memory.madvise(huge_pages)
        self._bytes = np.frombuffer(memory, np.uint8)
        self.origin: int = self._bytes.ctypes.data
        self._is_touched = np.zeros(ceil_div(size, _PAGE_BYTES), bool)

    def prepare_touch(self, written: Iterable[tuple[View, int]]) -> Runner | None:
        is_new = np.zeros_like(self._is_touched)
        for view, address in written:
            if not 0 <= (start := address - self.origin) < self._bytes.size:
                continue
            whole = _pages_between(start, start + view.extent)
            if not self._is_touched[whole].all():
                for pages in _pages_of(view, start):
                    is_new[pages] = True
        new = np.flatnonzero(is_new & ~self._is_touched)
        return _Touch(self, new) if len(new) > _PAGES_IN_A_TILE else None

    def touch(self, page: int) -> None:
        memory = self._bytes[page * _PAGE_BYTES :][:_PAGE_BYTES]
        _madvise(memory.ctypes.data, memory.size, _MADV_POPULATE_WRITE)
        self._is_touched[page] = True

    def discard(self, address: int, size: int) -> None:
        """Gives the system back the whole pages within these bytes."""
        first, end = round_up(address, mmap.PAGESIZE), (address + size) // mmap.PAGESIZE * mmap.PAGESIZE
        _madvise(first, end - first, mmap.MADV_DONTNEED)
        self._is_touched[_pages_between(first - self.origin, end - self.origin)] = False


class _Touch:
    name = "touch_pages"
    report: ValueCheck | ResultLength | None = None
    duration = Duration.LONG
    in_order = False
    turns = 1

    def __init__(self, pages: Pages, numbers: Array) -> None:
        self.tiles = ceil_div(len(numbers), _PAGES_IN_A_TILE)
        self._pages = pages
        self._numbers = numbers

    def loading(self) -> None:
        return None

    def bind(self, starts: Sequence[int], values: Sequence[Number]) -> None:
        return None

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> None:
        for page in self._numbers[tile * _PAGES_IN_A_TILE :][:_PAGES_IN_A_TILE].tolist():
            self._pages.touch(page)


def _pages_between(begin: int, end: int) -> slice:
    return slice(begin // _PAGE_BYTES, ceil_div(end, _PAGE_BYTES))


def _pages_of(view: View, start: int) -> list[slice]:
    """Leaves out the pages that its strides step over."""
    run_starts, run_bytes = [start], view.dtype.itemsize
    for length, stride in zip(view.shape, view.byte_strides, strict=True):
        if stride > _PAGE_BYTES and len(run_starts) * length * _PAGE_BYTES < view.extent:
            run_starts = [first + stride * index for first in run_starts for index in range(length)]
        else:
            run_bytes += stride * (length - 1)
    return [_pages_between(first, first + run_bytes) for first in run_starts]
