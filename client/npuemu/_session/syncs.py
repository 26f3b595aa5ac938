"""Waiting for the device, and what a sync brings back: faults, and shapes that the data decided."""

from __future__ import annotations

import copy
import itertools
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from npuemu._transport.connection import Connection
from npuemu._transport.promise import Promise
from npuemu_common.errors import AclError, SyncTimeoutError
from npuemu_common.types import Shape
from npuemu_common.values import as_timeout_ms

if TYPE_CHECKING:
    from npuemu.v1.runtime_pb2 import SynchronizeResponse


def _request(timeout: float | None, target: dict[str, int]) -> dict[str, Any]:
    return {"synchronize": {"timeout_ms": as_timeout_ms(timeout), **target}}


class ShapeWatch:
    """Tells an output's owner the shape that the data decides. The owner keeps it, and it keeps nothing alive."""

    def __init__(self, receive: Callable[[Shape], None]) -> None:
        self._receive = weakref.WeakMethod(receive)
        # The latest launch's, from then until a sync has told its shape.
        self.tag = 0
        # Under the sanitizer, what to tell when the program reads the shape.
        self.on_read: Callable[[], None] | None = None

    def settle(self, tag: int, shape: Shape) -> None:
        # With a later launch on its way, this shape is already out of date.
        if tag == self.tag and (receive := self._receive()):
            receive(shape)
            self.tag = 0


class Syncs:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._tags = itertools.count(1)
        self._awaiting_shape: weakref.WeakValueDictionary[tuple[int, str], ShapeWatch] = weakref.WeakValueDictionary()
        # By stream, the first error that came while nobody listened: a dropped copy's, or an interrupted sync's.
        self._unheard: dict[int | None, AclError] = {}

    def wait(self, timeout: float | None, **target: int) -> None:
        with self._connection.reporting, self._sync(_request(timeout, target), target) as done:
            done.result()

    async def wait_async(self, timeout: float | None, **target: int) -> None:
        with self._connection.reporting, self._sync(_request(timeout, target), target) as done:
            await done.result_async()

    def checkpoint(self, stream: int, *, takes_fault: bool) -> None:
        """Waits for the stream, in a way that the sanitizer does not count as order."""
        request = {"checkpoint": {"stream": stream, "takes_fault": takes_fault}}
        with self._connection.reporting, self._sync(request, {"stream": stream} if takes_fault else None) as done:
            done.result()

    def expect_shapes(self, watches: Mapping[str, ShapeWatch]) -> int:
        """The tag for a launch whose data decides these outputs' shapes."""
        tag = next(self._tags)
        for argument, watch in watches.items():
            watch.tag = tag
            self._awaiting_shape[tag, argument] = watch
        return tag

    def settle_shapes(self, response: SynchronizeResponse) -> None:
        for result in response.shapes:
            if watch := self._awaiting_shape.pop((result.executor, result.argument), None):
                watch.settle(result.executor, tuple(result.shape))

    def keep_for_next_sync(self, stream: int | None, error: AclError) -> None:
        self._unheard.setdefault(stream, copy.copy(error))

    def error_keeper(self, stream: int | None) -> Callable[[Promise[None]], None]:
        """For a reply that nobody waits for: its error goes to the next sync of the stream, or of the device."""

        def keep(promise: Promise[None]) -> None:
            error = promise.error
            if isinstance(error, AclError) and not isinstance(error, SyncTimeoutError):
                self.keep_for_next_sync(stream, error)

        return lambda promise: promise.when_done(lambda: keep(promise))

    @contextmanager
    def _sync(self, command: dict[str, Any], target: dict[str, int] | None) -> Iterator[Promise[None]]:
        (name,) = command
        done = self._connection.submit(lambda reply: self.settle_shapes(getattr(reply, name)), **command)
        try:
            yield done
        except AclError as error:
            for stream in self._covered(target):
                if (unheard := self._unheard.get(stream)) and unheard.message in error.message:
                    self._unheard.pop(stream, None)
            raise
        except BaseException:
            self.error_keeper((target or {}).get("stream"))(done)
            raise
        for stream in self._covered(target):
            if stream in self._unheard:
                raise self._unheard.pop(stream)

    def _covered(self, target: dict[str, int] | None) -> list[int | None]:
        if target is None:
            return []
        if not self._unheard or not target:
            return list(self._unheard)
        return [None, target["stream"]] if "stream" in target else []
