"""A launch whose tensors are looked at before and after it runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import Protocol

from npuemu_server.device.queues.stream import Stream
from npuemu_server.device.tasks.launch import LaunchTask

_TURN_SECONDS = 0.001


class Inspector(Protocol):
    """Each yields wherever others may have a turn, or else the seconds that it must wait."""

    def before(self) -> Iterator[float | None]: ...

    def after(self) -> Iterator[float | None]: ...


class InspectedLaunch(LaunchTask):
    # From 1, in the order that its session queued them.
    number = 0
    inspectors: Sequence[Inspector] = ()
    _stages: Iterator[bool] | None = None

    def execute(self, stream: Stream) -> bool:
        self._stages = self._stages or self._run(stream)
        return next(self._stages, True)

    def retire(self, stream: Stream) -> None:
        self.inspectors, self._stages = (), None  # both hold it in turn
        super().retire(stream)

    def _run(self, stream: Stream) -> Iterator[bool]:
        for inspector in self.inspectors:
            yield from _in_turns(stream, inspector.before())
        while not LaunchTask.execute(self, stream):
            yield False
        for inspector in self.inspectors:
            yield from _in_turns(stream, inspector.after())


def _in_turns(stream: Stream, work: Iterator[float | None]) -> Iterator[bool]:
    pause_at = perf_counter() + _TURN_SECONDS
    while not stream.fault and (seconds := next(work, -1)) != -1:
        if seconds or perf_counter() > pause_at:
            stream.scheduler.loop.call_later(seconds or 0, stream.wake)
            yield False
            pause_at = perf_counter() + _TURN_SECONDS
