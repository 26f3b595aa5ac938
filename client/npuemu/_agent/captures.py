"""A C program's graphs, with what the server cannot know of them: their threads, and their copies of host memory."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple, NoReturn

from npuemu._agent.link import Caller, Rows
from npuemu._session.graphs import GraphHandle
from npuemu._session.session import Session
from npuemu._session.streams import StreamHandle
from npuemu_common.errors import CaptureError, Reason


class Mode(IntEnum):
    """Whose blocking copies a capture forbids; or, of a thread, whose captures it heeds."""

    GLOBAL = 0
    THREAD_LOCAL = 1
    RELAXED = 2


class StagedCopy(NamedTuple):
    host: Rows
    # The graph's own memory, which each replay fills first or reads last.
    staging: Rows


class Graph(GraphHandle):
    # Why its capture will fail, and why its replays will.
    violation = lost_memory = ""

    def __init__(self, session: Session, origin: StreamHandle, handle: int, mode: Mode, caller: Caller) -> None:
        super().__init__(origin, is_relaxed=True)
        self.handle = handle
        self.uploads: list[StagedCopy] = []
        self.downloads: list[StagedCopy] = []
        self._session = session
        self._mode = mode
        self._caller = caller

    def refuse(self, problem: str) -> NoReturn:
        self.violation = self.violation or problem
        raise Reason.NOT_CAPTURABLE.error(problem)

    def forbids_blocking(self, caller: Caller, its_mode: int) -> bool:
        if Mode.RELAXED in (self._mode, its_mode):
            return False
        return caller is self._caller or self._mode == its_mode == Mode.GLOBAL

    def adopt(self, address: int) -> int:
        """That allocation is given back with the graph."""
        self._session.release_when_collected(self, address)
        return address

    def add_upload(self, to: Rows, source: Rows, stream: StreamHandle) -> None:
        if any(source.meets(copy.host) for copy in self.downloads):
            self.refuse("an earlier copy in the graph fills this copy's source; copy within the device instead")
        self.uploads.append(StagedCopy(source, staging := self._stage(to)))
        self.add_copy(to, staging, stream)

    def add_download(self, to: Rows, source: Rows, stream: StreamHandle) -> None:
        self.downloads.append(StagedCopy(to, staging := self._stage(source)))
        self.add_copy(staging, source, stream)

    def add_copy(self, to: Rows, source: Rows, stream: StreamHandle) -> None:
        is_flat = to.span == source.span == to.size
        for row in range(1 if is_flat else to.height):
            places = to.address + row * to.pitch, source.address + row * source.pitch
            self._session.copy(*places, to.size if is_flat else to.width, stream)

    def note_host_freed(self, freed: Rows) -> None:
        if any(freed.meets(copy.host) for copy in self.uploads + self.downloads):
            self.lost_memory = f"the graph copies host memory at {freed.address:#x}, which has been freed"

    def _stage(self, like: Rows) -> Rows:
        return like._replace(address=self._session.malloc(like.size, self.adopt), pitch=like.width)


def graph_of(stream: StreamHandle | None) -> Graph | None:
    """The one that is capturing it."""
    return stream.capture if stream and isinstance(stream.capture, Graph) else None


def check_blocking(caller: Caller, its_mode: int, session: Session, what: str) -> None:
    for graph in list(session.connection.captures):
        if isinstance(graph, Graph) and graph.forbids_blocking(caller, its_mode):
            graph.refuse(f"a blocking {what} is not allowed while a stream is being captured; queue it on that stream")


@contextlib.contextmanager
def noting_violations(captures: Iterable[object]) -> Iterator[None]:
    """Around a wait that the server may refuse, which spoils these."""
    try:
        yield
    except CaptureError as error:
        for graph in list(captures):
            if isinstance(graph, Graph):
                graph.violation = graph.violation or error.message
        raise
