"""The calls that capture, replay and destroy graphs."""

from __future__ import annotations

from functools import partial

from npuemu._agent import deliveries, queued_copies
from npuemu._agent.calls import Call, handles
from npuemu._agent.captures import Graph, Mode, graph_of
from npuemu._agent.devices import device
from npuemu._agent.link import Caller, Rows
from npuemu._session.transfers import queue_download, queue_upload
from npuemu_common.errors import AclError, Reason

_NOT_CAPTURING, _ACTIVE, _INVALIDATED = range(3)


@handles("begin_capture")
def begin_capture(call: Call, index: int, stream: int, handle: int, mode: int) -> None:
    opened = device(index)
    opened.graphs[handle] = Graph(opened.session, opened.stream(stream), handle, Mode(mode), call.caller)


@handles("capture_info")
def capture_info(_: Call, index: int, stream: int) -> tuple[int, int, bool]:
    """Its status, its graph, and whether it began that capture."""
    if graph := graph_of(device(index).stream(stream)):
        return _INVALIDATED if graph.violation else _ACTIVE, graph.handle, graph.origin == stream
    return _NOT_CAPTURING, 0, False


@handles("end_capture")
def end_capture(_: Call, index: int, handle: int) -> None:
    graph = device(index).graph(handle)
    try:
        graph.end_capture()
        if graph.violation:
            graph.destroy()
            raise Reason.NOT_CAPTURABLE.error(f"an earlier call spoiled the capture: {graph.violation}")
    except AclError:
        del device(index).graphs[handle]
        raise


@handles("replay")
def replay(call: Call, index: int, stream: int, handle: int) -> None:
    opened = device(index)
    graph, target = opened.graph(handle), opened.stream(stream)
    graph.check_whole()
    if outer := graph_of(target):
        outer.refuse("a graph cannot be part of another")
    if graph.lost_memory:
        raise Reason.GRAPH_MEMORY_FREED.error(f"{graph.lost_memory}; keep a graph's memory while it is used")
    for host, staging in graph.uploads:
        queued_copies.await_into(host.address, host.span)
        deliveries.deliver(call.caller)
        queue_upload(target, staging.address, staging.size, partial(_read, call.caller, host))
    graph.replay(target)
    for host, staging in graph.downloads:
        queue_download(target, staging.address, staging.size, partial(deliveries.add_data, host))
        queued_copies.note(host.address, host.span, target)


def _read(caller: Caller, host: Rows, start: int, stop: int) -> list[memoryview]:
    return [caller.read_host(host, start, stop - start)]


@handles("destroy_graph")
def destroy_graph(_: Call, index: int, handle: int) -> None:
    device(index).graph(handle).destroy()
    del device(index).graphs[handle]


@handles("free_workspace")
def free_workspace(_: Call, index: int, stream: int, address: int) -> None:
    """For one that the library allocated itself, for a launch on this stream."""
    if graph := graph_of(device(index).stream(stream)):
        graph.adopt(address)
    else:
        device(index).session.connection.send_if_open(release={"address": address})
