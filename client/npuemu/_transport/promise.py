"""A result that another thread will give."""

from __future__ import annotations

import asyncio
import contextlib
import copy
import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from npuemu_common.errors import AclError

Result = TypeVar("Result")


class Promise(Generic[Result]):
    """Unlike a concurrent.futures.Future, it has no lock that Ctrl-C could leave held against the giver."""

    _value: Result
    error: Exception | None = None
    is_done = False

    def __init__(self) -> None:
        self._pending = threading.Lock()
        self._pending.acquire()
        self._callbacks: deque[Callable[[], object]] = deque()

    def set_from(self, function: Callable[[], Result]) -> None:
        """Settles it with whatever the function returns or raises."""
        try:
            self._value = function()
        except Exception as error:
            self.fail(error)
        else:
            self._settle()

    def fail(self, error: Exception) -> None:
        self.error = error
        self._settle()

    def when_done(self, callback: Callable[[], object]) -> None:
        self._callbacks.append(callback)
        if self.is_done:
            self._call_back()

    def wait(self, seconds: float) -> bool:
        """Whether it is done within that time. -1 is for ever."""
        done = threading.Lock()
        done.acquire()
        self.when_done(done.release)
        return done.acquire(timeout=seconds)

    def result(self) -> Result:
        if not self.is_done:
            with self._pending:
                pass
        if self.error is None:
            return self._value
        # An error that both we and its own traceback held would keep the caller's tensors until a collection.
        if isinstance(self.error, AclError):
            raise copy.copy(self.error)
        try:
            raise self.error
        finally:
            self.error = None

    async def result_async(self) -> Result:
        loop, settled = asyncio.get_running_loop(), asyncio.Event()

        def wake() -> None:
            with contextlib.suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(settled.set)

        self.when_done(wake)
        await settled.wait()
        return self.result()

    def _settle(self) -> None:
        self.is_done = True
        self._pending.release()
        self._call_back()

    def _call_back(self) -> None:
        while self._callbacks:
            with contextlib.suppress(IndexError):  # another thread took the last
                self._callbacks.popleft()()
