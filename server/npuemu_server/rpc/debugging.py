"""The messages of the sanitizer, and of faults on demand."""

from __future__ import annotations

import contextlib

from npuemu.v1 import runtime_pb2
from npuemu_common.errors import AclError, Reason, quoted
from npuemu_server.device.injection import FaultPlan
from npuemu_server.device.observers.sanitizer.findings import Finding
from npuemu_server.device.queues.events import Timeout
from npuemu_server.device.session import Session
from npuemu_server.device.syncs import wait_for
from npuemu_server.limits import check_length
from npuemu_server.ops import folded, operators

_MAX_DELAY_SECONDS = 3600
# How long closing waits for work whose result decides a finding.
_LAST_FINDINGS = Timeout(3000, Reason.STREAM_TIMEOUT)


def finding_message(finding: Finding) -> runtime_pb2.Finding:
    reason, message, subjects = finding
    return runtime_pb2.Finding(
        code=reason.code, reason=reason.name, message=message, is_warning=finding.is_warning, subjects=subjects
    )


async def last_findings(session: Session) -> list[runtime_pb2.Finding]:
    """For a session that is about to close: those not yet reported, and its leaks."""
    if not session.sanitizer:
        return []
    findings = session.sanitizer.findings
    findings.listener = None
    with contextlib.suppress(AclError):
        await wait_for(session, findings.undecided, timeout=_LAST_FINDINGS)
    held = [("stream", stream.timeline.site) for stream in session.streams.named if stream.timeline]
    held += [("event", event.site) for event in session.events]
    held += [("executor", executor.site) for executor in session.executors]
    held += [("graph", graph.site) for graph in session.graphs]
    held += [("communicator", member.site) for member in session.communicators]
    held += [("block", block.site) for block in session.virtual_memory.blocks]
    return [finding_message(finding) for finding in findings.take_all() + session.sanitizer.leaks(held)]


def fault_plan(faults: runtime_pb2.Faults) -> FaultPlan:
    check_length("OpenSession: fault_operators", len(faults.fault_operators))
    check_length("OpenSession: slow_streams", len(faults.slow_streams))
    names = {folded(name): name for name in operators()}
    for name in faults.fault_operators:
        if folded(name) not in names:
            raise Reason.REQUEST_INVALID.error(
                f"OpenSession: fault_operators has {quoted(name)}; allowed: an operator that `npuemu ops` lists"
            )
    for seconds in faults.slow_streams.values():
        if not 0 <= seconds <= _MAX_DELAY_SECONDS:
            raise Reason.REQUEST_INVALID.error(
                f"OpenSession: slow_streams has a delay of {seconds}; allowed: 0 to {_MAX_DELAY_SECONDS} seconds"
            )
    return FaultPlan(
        seed=faults.seed,
        fail_allocation=faults.fail_allocation,
        fault_operators={names[folded(name)]: launch for name, launch in faults.fault_operators.items()},
        lose_device=faults.lose_device,
        slow_streams=dict(faults.slow_streams),
        shuffle=faults.shuffle,
    )
