"""The back end that keeps the arena in host memory and runs compiled kernels on host threads."""

from __future__ import annotations

import contextlib
import mmap

import numpy as np

from npuemu_common.layout import pack, unpack
from npuemu_common.types import Array
from npuemu_server.backends import Runner
from npuemu_server.backends.cpu.arrays import ArrayRunner
from npuemu_server.backends.cpu.library import KernelLibrary
from npuemu_server.backends.cpu.runners import BYTE_RUNNERS, CompiledRunner
from npuemu_server.steps import Step, View


class CpuBackend:
    def __init__(self, size: int, library: KernelLibrary) -> None:
        self.size = size
        self._library = library
        # The system hands out these pages zeroed, and only when they are first touched.
        pages = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE | mmap.MAP_ANON)
        if huge_pages := getattr(mmap, "MADV_HUGEPAGE", None):
            with contextlib.suppress(OSError):
                pages.madvise(huge_pages)
        self._arena = np.frombuffer(pages, np.uint8)
        self._base = self._arena.ctypes.data

    def prepare(self, step: Step) -> Runner:
        if step.call:
            return ArrayRunner(step, step.call, self._arena)
        if step.kernel in BYTE_RUNNERS:
            return BYTE_RUNNERS[step.kernel](step, self._base)
        types = tuple(view.dtype.name for view in step.views)
        return CompiledRunner(step, self._base, self._library.kernel(step.kernel, types))

    def read(self, view: View, start: int, first: int, count: int) -> list[memoryview]:
        return pack(self._array(view, start), first, first + count, view.dtype)

    def write(self, view: View, start: int, first: int, elements: Array) -> None:
        unpack(self._array(view, start), first, elements)

    def _array(self, view: View, start: int) -> Array:
        byte_strides = tuple(stride * view.dtype.itemsize for stride in view.strides)
        return np.ndarray(view.shape, view.dtype, self._arena, start, byte_strides)
