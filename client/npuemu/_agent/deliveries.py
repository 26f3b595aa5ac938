"""What has come from the server for the program's memory: copies' data, and shapes that the data decided.

Only the program's own threads can store these, so each does so before a call of its own returns.
"""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable

from npuemu._agent.link import Caller, Rows
from npuemu._session.syncs import ShapeWatch
from npuemu_common.types import Shape

_arrived: deque[Callable[[Caller], None]] = deque()
_delivering = threading.Lock()
# By a tensor's handle, for its latest launch.
_awaited_shapes: dict[int, _AwaitedShape] = {}
_awaiting = threading.Lock()


def add_data(rows: Rows, offset: int, data: bytes | memoryview) -> None:
    _arrived.append(lambda caller: caller.write_host(rows, offset, data))


def add(errand: Callable[[Caller], None]) -> None:
    _arrived.append(errand)


def deliver(caller: Caller) -> None:
    with _delivering:  # or one thread's sync could return while another still stores its data
        if _arrived:
            while _arrived:
                _arrived.popleft()(caller)
            caller.wait_until_done()


def discard() -> None:
    _arrived.clear()


def watch_shape(tensor: int) -> ShapeWatch:
    awaited = _AwaitedShape(tensor)
    with _awaiting:
        _awaited_shapes[tensor] = awaited
    return awaited.watch


class _AwaitedShape:
    def __init__(self, tensor: int) -> None:
        self._tensor = tensor
        self.watch = ShapeWatch(self._receive)

    def _receive(self, shape: Shape) -> None:
        with _awaiting:
            if _awaited_shapes.get(self._tensor) is self:
                del _awaited_shapes[self._tensor]
                _arrived.append(lambda caller: caller.set_shape(self._tensor, shape))
