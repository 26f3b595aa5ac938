"""The handlers of CollectiveService, and of the commands that have its methods' names."""

from __future__ import annotations

import math
import re
import secrets

from npuemu.v1 import collectives_pb2 as collectives
from npuemu_common.collectives import MAX_MESSAGES, MAX_RANKS, Collective, Reduction
from npuemu_common.errors import Reason, quoted
from npuemu_common.types import DTYPE_CODES, DTYPE_NAMES, WIRE_SHIFT, DType, dtype_of
from npuemu_server.device import ranks
from npuemu_server.device.collectives.calls import Request, Segment, collective_call, message_call
from npuemu_server.device.collectives.communicator import Patience
from npuemu_server.device.session import Session
from npuemu_server.limits import check_length
from npuemu_server.rpc.handlers import handles
from npuemu_server.rpc.outcomes import Deferred, Outcome

SERVICE = collectives.DESCRIPTOR.services_by_name["CollectiveService"]

_USUAL_PATIENCE = Patience(join=120, wait=1800, deadlock=5)
_ROOT_INFO = re.compile(r"(.{1,200})\.root-[0-9a-f]{32}")
_KINDS = {kind.value: kind for kind in Collective}
_REDUCTIONS = {reduction.value: reduction for reduction in Reduction}


@handles
def get_root_info(session: Session, _: collectives.GetRootInfoRequest) -> Outcome:
    return collectives.GetRootInfoResponse(root_info=f"{session.directory.server_id}.root-{secrets.token_hex(16)}")


@handles
def join_communicator(session: Session, request: collectives.JoinCommunicatorRequest) -> Outcome:
    match, here = _ROOT_INFO.fullmatch(request.root_info), session.directory.server_id
    if not match:
        raise Reason.ARGUMENT_INVALID.error("JoinCommunicator: root_info is malformed; allowed: one from GetRootInfo")
    if match[1] != here:
        raise Reason.RANKS_APART.error(
            f"JoinCommunicator: the root info is from server {quoted(match[1])}, and rank {request.rank} is on "
            f"{quoted(here)}; all ranks must use one, so start them under one `npuemu exec`, or behind a proxy "
            "give them the same NPUEMU_JOB"
        )
    patience = Patience(*(_seconds(request, name) for name in Patience._fields))
    joined = ranks.join(session, request.root_info, request.rank, request.size, patience)
    return Deferred(joined, lambda handle: collectives.JoinCommunicatorResponse(communicator=handle))


@handles
def check_communicator(session: Session, request: collectives.CheckCommunicatorRequest) -> None:
    if fault := ranks.member_of(session, "CheckCommunicator", request.communicator).communicator.fault:
        raise fault.error()


@handles
def leave_communicator(session: Session, request: collectives.LeaveCommunicatorRequest) -> None:
    ranks.leave(session, request.communicator)


@handles
def collective(session: Session, request: collectives.CollectiveRequest) -> None:
    if (kind := _KINDS.get(request.kind)) is None:
        raise Reason.ARGUMENT_INVALID.error(f"Collective: kind is {request.kind}; allowed: a CollectiveKind")
    member = ranks.member_of(session, kind.title, request.communicator)
    check_length(f"{kind.title}: a list of parts", max(len(request.send_parts), len(request.receive_parts)), MAX_RANKS)
    asked = Request(
        kind,
        request.send,
        request.receive,
        request.count,
        dtype_of(DTYPE_CODES["uint8"]) if kind is Collective.BARRIER else _dtype(kind.title, request.dtype),
        _REDUCTIONS.get(request.reduction),
        request.root,
        [(part.offset, part.count) for part in request.send_parts],
        [(part.offset, part.count) for part in request.receive_parts],
    )
    ranks.enqueue(
        session, member, [collective_call(asked, member.rank, len(member.communicator.members))], request.stream
    )


@handles
def send_receive(session: Session, request: collectives.SendReceiveRequest) -> None:
    member = ranks.member_of(session, "SendReceive", request.communicator)
    check_length("SendReceive: messages", len(request.messages), MAX_MESSAGES)
    calls = [
        message_call(
            is_send=message.is_send,
            peer=message.peer,
            segment=Segment(message.address, message.count),
            dtype=_dtype("SendReceive", message.dtype),
            size=len(member.communicator.members),
        )
        for message in request.messages
    ]
    if not calls:
        raise Reason.ARGUMENT_MISSING.error("SendReceive: there are no messages; allowed: at least one")
    ranks.enqueue(session, member, calls, request.stream)


def _dtype(call: str, number: int) -> DType:
    if number - WIRE_SHIFT not in DTYPE_NAMES:
        raise Reason.DTYPE_UNSUPPORTED.error(f"{call}: dtype is {number}; allowed: a DataType")
    return dtype_of(number - WIRE_SHIFT)


def _seconds(request: collectives.JoinCommunicatorRequest, name: str) -> float:
    field = f"{name}_seconds"
    seconds: float = getattr(request, field) if request.HasField(field) else getattr(_USUAL_PATIENCE, name)
    if not seconds >= 0:
        raise Reason.ARGUMENT_INVALID.error(f"JoinCommunicator: {field} is {seconds}; allowed: 0 or more")
    return seconds or math.inf
