"""The back end that keeps the arena in host memory and runs kernels on host threads."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import numpy as np

from npuemu_common.layout import pack, unpack
from npuemu_common.types import Array
from npuemu_server.backends import Runner
from npuemu_server.backends.cpu.library import KernelLibrary
from npuemu_server.backends.cpu.overrides import overrides_for
from npuemu_server.backends.cpu.pages import Pages
from npuemu_server.backends.cpu.portable import PortableRunner
from npuemu_server.backends.cpu.runners import CompiledRunner, CopyBytes, FillBytes
from npuemu_server.steps import Kernel, Step, Value
from npuemu_server.views import View


class CpuBackend:
    def __init__(self, size: int, library: KernelLibrary, kernels: Mapping[str, Kernel] | None) -> None:
        """`kernels` are those that compiled ones may override. With None, every step runs its portable body."""
        self._overrides = {} if kernels is None else overrides_for(kernels)
        self.size = size
        self._library = library
        self._pages = Pages(size)
        self._arena = self._pages.bytes
        self._base = self._arena.ctypes.data

    def prepare(self, step: Step) -> Runner:
        override = self._overrides.get(step.kernel)
        is_real = not any(type(x) is Value and x.kind is complex for x in step.arguments)
        if override and is_real and (call := override(step)):
            return CompiledRunner(step, call, self._base, self._library)
        return PortableRunner(step, self._arena)

    def prepare_fill(self, size: int, byte: int) -> Runner:
        return FillBytes(self._base, size, byte)

    def prepare_copy(self, size: int) -> Runner:
        return CopyBytes(self._base, size)

    def prepare_touch(self, written: Iterable[tuple[View, int]]) -> Runner | None:
        return self._pages.prepare_touch(written)

    def read(self, view: View, start: int, first: int, count: int) -> list[memoryview]:
        return pack(self._array(view, start), first, first + count, view.dtype)

    def write(self, view: View, start: int, first: int, elements: Array) -> None:
        unpack(self._array(view, start), first, elements)

    def _array(self, view: View, start: int) -> Array:
        return np.ndarray(view.shape, view.dtype, self._arena, start, view.byte_strides)
