"""A session's graphs, from the end of their capture."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from npuemu_server.device.graphs.graph import Await, FusedTask, Graph, Signal, Work, check_memory
from npuemu_server.device.queues.events import Record, Wait
from npuemu_server.device.queues.stream import Stream, Task
from npuemu_server.device.session import Session


def begin_capture(session: Session, stream: int, *, is_relaxed: bool) -> None:
    session.captures.begin(session.streams.get("BeginCapture", stream), session.site, is_relaxed=is_relaxed)
    session.forget_repeats()


def end_capture(session: Session, stream: int) -> int:
    capture = session.captures.end(session.streams.get("EndCapture", stream))
    capture.check_whole()
    with contextlib.ExitStack() as undo:
        lanes = []
        for captured in list(capture.lanes)[1:]:
            lanes.append(lane := session.streams.create_unnamed("EndCapture", captured.scheduling_key.priority))
            undo.callback(session.streams.destroy_unnamed, lane)
        graph = Graph(capture.entries, lanes, capture.temporaries, capture.host_bytes, capture.site)
        handle = session.graphs.add("EndCapture", graph)
        undo.pop_all()
    session.space.regrowth.add_graph(graph.temporaries)
    return handle


def destroy(session: Session, handle: int) -> None:
    session.dismantle(session.graphs.remove("DestroyGraph", handle))


def replay(session: Session, handle: int, stream: int) -> Iterator[None]:
    """Queues the graph's tasks. It yields wherever others may have a turn, so it checks everything again after."""

    def look_up() -> tuple[Graph, Stream]:
        if session.ended:
            raise session.ended.error()
        session.space.regrowth.settle()
        target = session.streams.get("Replay", stream)
        if capture := session.captures.by_stream.get(target):
            capture.refuse("Replay: a graph cannot be part of another")
        return session.graphs.get("Replay", handle), target

    graph, origin = look_up()
    for entry in graph.entries:
        if isinstance(entry, Work):
            entry.check_memory()
            yield
    look_up()
    lanes, cost = [origin, *graph.lanes], 1
    try:
        for lane, task in _tasks(session, graph):
            # Towards its stream's capacity it is one command, and towards the tenant's quota all that it is.
            task.cost, task.surcharge, cost = cost, task.surcharge + task.cost - 1, 0
            session.submit(lanes[lane], task)
            yield
            look_up()
    finally:
        if handle in session.graphs:
            for own in graph.lanes:
                own.submit(_ClearFault())


def _tasks(session: Session, graph: Graph) -> Iterator[tuple[int, Task]]:
    records: dict[Signal | Record, Record] = {}
    for entry in graph.entries:
        if isinstance(entry, Signal):
            if entry.is_awaited:
                records[entry] = Record()
                yield entry.lane, records[entry]
        elif isinstance(entry, Await):
            awaited = entry.awaited if isinstance(entry.awaited, Record) else records[entry.awaited]
            # An earlier record's fault must not come back at each replay, once a sync has reported it.
            if not (entry.awaited is awaited and awaited.fault and awaited.fault is not awaited.stream.fault):
                yield entry.lane, Wait(awaited)
        elif entry.can_be_fused and not session.is_observed:
            entry.check_memory()
            yield entry.lane, FusedTask(entry, session.space)
        else:
            for node in entry.nodes:
                check_memory(node)
                if session.debugger:
                    session.debugger.findings.begin_command(node.site)
                yield entry.lane, node.task.again()


class _ClearFault(Task):
    """By now a lane's fault has passed to the stream that replays, and the next replay must not inherit it."""

    cost = 0

    def advance(self, stream: Stream) -> bool:
        stream.take_fault()
        return True
