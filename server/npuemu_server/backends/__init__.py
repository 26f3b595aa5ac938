"""What the device asks of a back end: an arena of bytes, and a way to run steps on it."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future
from typing import Protocol, TypeAlias

from npuemu_common.types import Array
from npuemu_server.steps import Step, View

# A position and a value; the step's `report` says what they mean.
Report: TypeAlias = tuple[int, int]


class Runner(Protocol):
    """A step made ready to run, cut into tiles that may run in any order, or at once."""

    step: Step
    tiles: int
    # So short that handing it to another thread would cost more than running it.
    is_brief: bool
    # Short enough that this holds too, though it would keep another session waiting.
    is_short: bool

    def loading(self) -> Future[None] | None:
        """What to wait for before the first `run`, if anything."""

    def run(self, starts: Sequence[int], tile: int | None) -> Report | None:
        """Runs one tile, or with None all. `starts` gives each slot's place in the arena."""


class Backend(Protocol):
    """Besides its operators' kernels, each has `fill_bytes` and `copy_bytes`."""

    size: int

    def prepare(self, step: Step) -> Runner: ...

    def read(self, view: View, start: int, first: int, count: int) -> list[memoryview]:
        """`count` of a view's elements from the `first` on, in row-major order. Copy the parts at once."""

    def write(self, view: View, start: int, first: int, elements: Array) -> None:
        """The reverse of `read`."""
