"""The elements of a running launch's tensors."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from npuemu_common.types import Array
from npuemu_server.backends import Backend
from npuemu_server.device.tasks.launch import LaunchTask
from npuemu_server.views import WORKSPACE_SLOT, View

_CHUNK_BYTES = 256 << 10


@dataclass(frozen=True)
class Contents:
    name: str
    view: View
    start: int
    backend: Backend

    def __str__(self) -> str:
        return f"{self.view.dtype}{list(self.view.shape)}"

    def chunks(self) -> Iterator[tuple[int, Array]]:
        """In row-major order, each with its position. They may be the device's own memory."""
        size, step = self.view.size, _CHUNK_BYTES // self.view.dtype.itemsize
        for first in range(0, size, step):
            yield first, self._read(first, min(step, size - first))

    def element(self, position: int) -> Any:
        return self._read(position, 1)[0]

    def without_repeats(self) -> Contents:
        """Each element once, in the order that is quickest to read."""
        view = self.view.without_repeats()
        return replace(self, view=view.permute(view.memory_order))

    def _read(self, first: int, count: int) -> Array:
        parts = self.backend.read(self.view, self.start, first, count)
        return np.frombuffer(parts[0] if len(parts) == 1 else b"".join(parts), self.view.dtype)


def contents_of(task: LaunchTask, *, written: bool) -> list[Contents]:
    """Its outputs once it has run, or its inputs. A tensor that it writes only in part is both."""
    return [
        Contents(
            operand.name, task.written_part(operand) if written else operand.view, start, task.launch.prepared.backend
        )
        for operand, _, start in task.uses
        if operand.view.slot != WORKSPACE_SLOT
        and (operand.writes if written else operand.reads or operand.keeps_the_rest)
    ]
