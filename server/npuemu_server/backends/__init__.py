"""What the device asks of a back end: an arena of bytes, and a way to run steps on it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol

from npuemu_common.collectives import Reduction
from npuemu_common.types import Array, DType, Number
from npuemu_server.steps import Report, ResultLength, Step, ValueCheck
from npuemu_server.views import View


class Duration(Enum):
    # Handing it to another thread would cost more than running it.
    TINY = auto()
    # So would this, but it is long enough to keep another session waiting.
    SHORT = auto()
    # Milliseconds, in tiles that are each about as short. Handing all of them over would still cost a good part.
    MEDIUM = auto()
    LONG = auto()


class Runner(Protocol):
    """A step made ready to run. Its tiles never depend on the load, so neither do the bits of its result."""

    name: str
    report: ValueCheck | ResultLength | None
    # Only a medium or long one has several tiles or turns. Tiles may run at once, unless they are `in_order`.
    duration: Duration
    tiles: int
    in_order: bool
    # The calls of `run` that each tile takes, one after another. Any worker may make the next.
    turns: int

    def loading(self) -> Future[Any] | None:
        """What to wait for before the first `run`, if anything."""

    def run(self, starts: Sequence[int], values: Sequence[Number], tile: int, turn: int) -> Report | None:
        """`starts` gives each slot's place in the server's memory."""

    def bind(self, starts: Sequence[int], values: Sequence[Number]) -> Callable[[], object] | None:
        """A call that does all of it, if it is one tile, is loaded, and can neither report nor raise."""


class Move(NamedTuple):
    """Part of a collective: `length` elements from each source, reduced in that order, go to each destination."""

    dtype: DType
    length: int
    sources: Sequence[int]
    destinations: Sequence[int]
    reduction: Reduction | None


class Paging(Protocol):
    """Ranges of starts beyond the arena, and numbered blocks of zeros to map there. Any of these may raise OSError."""

    def reserve(self, size: int) -> int: ...

    def create(self, size: int) -> int: ...

    def map(self, start: int, size: int, block: int) -> None: ...

    # The rest may be slow, and may be called on any thread.

    def unmap(self, start: int, size: int) -> None: ...

    def release(self, start: int, size: int) -> None:
        """With whatever is mapped there."""

    def destroy(self, block: int, size: int) -> None: ...

    def vacate(self, start: int, size: int) -> None:
        """This part of the arena stands for a block, and so needs no bytes of its own."""


class Backend(Protocol):
    """One device's. A start means the same to all of a server's back ends, so each can reach the others' memory."""

    # The start of its arena, and how many bytes that has.
    origin: int
    size: int
    paging: Paging | None

    def prepare(self, step: Step) -> Runner: ...

    def prepare_fill(self, size: int, byte: int) -> Runner:
        """Sets the bytes in slot 0."""

    def prepare_copy(self, size: int) -> Runner:
        """Copies the bytes in slot 0 to slot 1."""

    def prepare_exchange(self, moves: Sequence[Move]) -> Runner:
        """It has no slots. Even a tiny one may have any number of tiles."""

    def prepare_touch(self, written: Iterable[tuple[View, int]]) -> Runner | None:
        """What to run before these views are written at these starts, if their memory is slow to touch at first."""

    def read(self, view: View, start: int, first: int, count: int) -> list[memoryview]:
        """`count` of a view's elements from the `first` on, in row-major order. Copy the parts at once."""

    def write(self, view: View, start: int, first: int, elements: Array) -> None:
        """The reverse of `read`."""
