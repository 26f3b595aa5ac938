"""The handlers of GraphService, and of the commands that have its methods' names."""

from __future__ import annotations

from npuemu.v1 import graphs_pb2 as graphs
from npuemu_server.device import replays
from npuemu_server.device.session import Session
from npuemu_server.rpc.handlers import handles
from npuemu_server.rpc.outcomes import Outcome, in_turns

SERVICE = graphs.DESCRIPTOR.services_by_name["GraphService"]


@handles
def begin_capture(session: Session, request: graphs.BeginCaptureRequest) -> None:
    replays.begin_capture(session, request.stream, is_relaxed=request.relaxed)


@handles
def end_capture(session: Session, request: graphs.EndCaptureRequest) -> Outcome:
    return graphs.EndCaptureResponse(graph=replays.end_capture(session, request.stream))


@handles
def replay(session: Session, request: graphs.ReplayRequest) -> Outcome:
    return in_turns(session, replays.replay(session, request.graph, request.stream))


@handles
def destroy_graph(session: Session, request: graphs.DestroyGraphRequest) -> None:
    replays.destroy(session, request.graph)
