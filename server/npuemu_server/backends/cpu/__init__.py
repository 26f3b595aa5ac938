"""The back end that keeps the arena in host memory and runs kernels on host threads."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Mapping, Sequence

from npuemu_common.layout import pack, unpack
from npuemu_common.types import Array
from npuemu_server.backends import Move, Paging, Runner
from npuemu_server.backends.cpu.exchange import Exchange
from npuemu_server.backends.cpu.library import KernelLibrary
from npuemu_server.backends.cpu.overrides import overrides_for
from npuemu_server.backends.cpu.pages import Pages, array_at
from npuemu_server.backends.cpu.paging import HostPaging
from npuemu_server.backends.cpu.portable import PortableRunner
from npuemu_server.backends.cpu.runners import CompiledRunner, CopyBytes, FillBytes
from npuemu_server.steps import Kernel, Step, Value
from npuemu_server.views import View


class CpuBackend:
    """Its starts are the host's own addresses."""

    def __init__(self, size: int, library: KernelLibrary, kernels: Mapping[str, Kernel] | None) -> None:
        """`kernels` are those that compiled ones may override. With None, every step runs its portable body."""
        self._overrides = {} if kernels is None else overrides_for(kernels)
        self.size = size
        self._library = library
        self._pages = Pages(size)
        self.origin = self._pages.origin
        self.paging: Paging | None = HostPaging(self._pages) if sys.platform == "linux" else None

    def prepare(self, step: Step) -> Runner:
        override = self._overrides.get(step.kernel)
        is_real = not any(type(x) is Value and x.kind is complex for x in step.arguments)
        # A scalar that the request left out is a plain number, which a compiled call has no place for.
        if override and is_real and (call := override(step)) and all(type(x) is Value for x in call.values):
            return CompiledRunner(step, call, self._library)
        return PortableRunner(step)

    def prepare_fill(self, size: int, byte: int) -> Runner:
        return FillBytes(size, byte)

    def prepare_copy(self, size: int) -> Runner:
        return CopyBytes(size)

    def prepare_exchange(self, moves: Sequence[Move]) -> Runner:
        return Exchange(moves)

    def prepare_touch(self, written: Iterable[tuple[View, int]]) -> Runner | None:
        return self._pages.prepare_touch(written)

    def read(self, view: View, start: int, first: int, count: int) -> list[memoryview]:
        return pack(self._array(view, start), first, first + count, view.dtype)

    def write(self, view: View, start: int, first: int, elements: Array) -> None:
        unpack(self._array(view, start), first, elements)

    def _array(self, view: View, start: int) -> Array:
        return array_at(start, view.shape, view.dtype, view.byte_strides)
