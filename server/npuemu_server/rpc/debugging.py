"""The messages of the debugger, and of faults on demand."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Collection, Sequence

from google.protobuf.message import Message

from npuemu.v1 import commands_pb2, runtime_pb2
from npuemu_common.chips import chip_called
from npuemu_common.errors import AclError, Reason, quoted
from npuemu_common.types import DTYPE_CODES, WIRE_SHIFT
from npuemu_server.device.injection import FaultPlan
from npuemu_server.device.observers.contents import Contents
from npuemu_server.device.observers.debugger import Checks
from npuemu_server.device.observers.dumps import DumpPlan
from npuemu_server.device.observers.findings import Finding
from npuemu_server.device.observers.inspected_launch import InspectedLaunch
from npuemu_server.device.queues.events import Timeout
from npuemu_server.device.session import Session
from npuemu_server.device.syncs import wait_for
from npuemu_server.limits import check_length
from npuemu_server.ops import operator_called

_MAX_DELAY_SECONDS = 3600
# How long closing waits for work whose result decides a finding.
_LAST_FINDINGS = Timeout(3000, Reason.STREAM_TIMEOUT)


def finding_message(finding: Finding) -> runtime_pb2.Finding:
    reason, message, subjects = finding
    return runtime_pb2.Finding(
        code=reason.code, reason=reason.name, message=message, is_warning=finding.is_warning, subjects=subjects
    )


class CommandStreamListener:
    def __init__(self, send: Callable[[str, Message], None], has_room: Callable[[], bool]) -> None:
        self._send = send
        self._has_room = has_room

    @property
    def has_room(self) -> bool:
        return self._has_room()

    def tell_of_finding(self, finding: Finding) -> None:
        self._send("finding", finding_message(finding))

    def tell_of_call(self, line: str) -> None:
        self._send("logged_call", commands_pb2.LoggedCall(line=line))

    def tell_of_marks(self, numbers: Sequence[int]) -> None:
        self._send("marks_reached", commands_pb2.MarksReached(numbers=numbers))

    def tell_of_tensor(self, task: InspectedLaunch, contents: Contents, *, is_output: bool) -> None:
        tensor = commands_pb2.DumpedTensor(
            operator=task.name,
            site=task.site,
            argument=contents.name,
            is_output=is_output,
            dtype=DTYPE_CODES[contents.view.dtype.name] + WIRE_SHIFT,  # type: ignore[arg-type]
            shape=contents.view.shape,
        )
        self._send("dump_piece", commands_pb2.DumpPiece(launch=task.number, tensor=tensor))

    def tell_of_data(self, launch: int, data: bytes) -> None:
        self._send("dump_piece", commands_pb2.DumpPiece(launch=launch, data=data))

    def tell_of_full_dump(self, launch: int) -> None:
        self._send("dump_piece", commands_pb2.DumpPiece(launch=launch, is_past_limit=True))


async def last_findings(session: Session) -> list[runtime_pb2.Finding]:
    """For a session that is about to close: those not yet reported, and its leaks."""
    if not session.debugger:
        return []
    findings = session.debugger.findings
    findings.listener = None
    await await_verdicts(session)
    return [finding_message(finding) for finding in findings.take_all() + leaks_of(session)]


async def await_verdicts(session: Session, *, is_patient: bool = False) -> None:
    if session.debugger:
        findings = session.debugger.findings
        latest = {task.stream: task for task in findings.undecided}
        # Only a collective can wait for long on something other than our own work.
        timeout = None if is_patient and not session.fellows else _LAST_FINDINGS
        with contextlib.suppress(AclError):
            await wait_for(session, latest.values(), timeout=timeout)
        session.debugger.overflows.report_all()
        findings.allow_repeats()


def leaks_of(session: Session) -> list[Finding]:
    if not session.sanitizer:
        return []
    held = [("stream", stream.timeline.site) for stream in session.streams.named if stream.timeline]
    held += [("event", event.site) for event in session.events]
    held += [("executor", executor.site) for executor in session.executors]
    held += [("graph", graph.site) for graph in session.graphs]
    held += [("communicator", member.site) for member in session.communicators]
    held += [("block", block.site) for block in session.virtual_memory.blocks]
    return session.sanitizer.leaks(held)


def checks_of(request: runtime_pb2.OpenSessionRequest) -> Checks:
    dump = None
    if request.HasField("dump"):
        chosen = _operators_called("dump", request.dump.operators)
        dump = DumpPlan(frozenset(chosen.values()), request.dump.limit)
    return Checks(
        sanitize=request.sanitize,
        chip=request.chip and chip_called("OpenSession: chip", request.chip),
        check_numerics=request.check_numerics,
        log_calls=request.log_calls,
        dump=dump,
    )


def _operators_called(subject: str, given: Collection[str]) -> dict[str, str]:
    """Their C names, by the names that came."""
    check_length(f"OpenSession: {subject}", len(given))
    names = {}
    for name in given:
        if not (operator := operator_called(name)):
            raise Reason.REQUEST_INVALID.error(
                f"OpenSession: {subject} has {quoted(name)}; allowed: an operator that `npuemu ops` lists"
            )
        names[name] = operator.name
    return names


def fault_plan(faults: runtime_pb2.Faults) -> FaultPlan:
    names = _operators_called("fault_operators", faults.fault_operators)
    check_length("OpenSession: slow_streams", len(faults.slow_streams))
    for seconds in faults.slow_streams.values():
        if not 0 <= seconds <= _MAX_DELAY_SECONDS:
            raise Reason.REQUEST_INVALID.error(
                f"OpenSession: slow_streams has a delay of {seconds}; allowed: 0 to {_MAX_DELAY_SECONDS} seconds"
            )
    return FaultPlan(
        seed=faults.seed,
        fail_allocation=faults.fail_allocation,
        fault_operators={names[name]: launch for name, launch in faults.fault_operators.items()},
        lose_device=faults.lose_device,
        slow_streams=dict(faults.slow_streams),
        shuffle=faults.shuffle,
    )
