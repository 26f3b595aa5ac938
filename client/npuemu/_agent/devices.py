"""The program's sessions, one for each device, from opening to aclFinalize or exit."""

from __future__ import annotations

import contextlib
import os
import struct
import threading
from collections import deque
from dataclasses import replace
from typing import TypeVar

from npuemu._agent import program, queued_copies
from npuemu._agent.calls import Call, handles
from npuemu._agent.captures import Graph
from npuemu._agent.pytorch import in_pytorchs_terms
from npuemu._debug.findings import Findings
from npuemu._debug.options import Debugging, Sanitizer, find_debugging
from npuemu._debug.records import record_refusal
from npuemu._debug.stacks import site_of, sites_in
from npuemu._debug.suppressions import Suppressions
from npuemu._session.communicators import CommunicatorHandle
from npuemu._session.plans import Plan
from npuemu._session.session import Session
from npuemu._session.streams import EventHandle, StreamHandle
from npuemu._session.visible_devices import VisibleDevices
from npuemu._transport.channel import find_endpoint
from npuemu._transport.identity import identity_of
from npuemu._transport.promise import Promise
from npuemu_common.errors import AclError, Reason

Held = TypeVar("Held")

_EVENTS_IN_AN_ORDER = 32
_HEEDED = "NPUEMU_", "HCCL_", "ASCEND_RT_", "PYTORCH_NO_NPU_"
_SANITIZED, _BLOCKING, _PLANS_HOLD_VALUES, _WANTS_SITES, _PYTORCH = 1, 2, 4, 8, 16


class Device:
    """A session, and what the program holds in it, by the numbers that the library knows."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.streams = {0: session.default_stream}
        self.events: dict[int, EventHandle] = {}
        self.plans: dict[int, Plan] = {}
        # By the library's handles.
        self.graphs: dict[int, Graph] = {}
        self.communicators: dict[int, CommunicatorHandle] = {}
        # The devices whose memory this one may use.
        self.peers: set[int] = set()
        self.serves_pytorch = program.is_pytorch()
        # torch_npu makes an event for each attention. The sanitizer must know where each was made.
        self._orders_events_ahead = self.serves_pytorch and not session.connection.findings
        self._ordered_events: deque[Promise[EventHandle]] = deque()

    def stream(self, number: int) -> StreamHandle:
        return _held(self.streams, number, "stream")

    def event(self, number: int) -> EventHandle:
        return _held(self.events, number, "event")

    def graph(self, handle: int) -> Graph:
        return _held(self.graphs, handle, "graph")

    def communicator(self, handle: int) -> CommunicatorHandle:
        return _held(self.communicators, handle, "communicator")

    def create_event(self) -> EventHandle:
        if self._orders_events_ahead:
            if len(self._ordered_events) < _EVENTS_IN_AN_ORDER:
                self._ordered_events += [self.session.order_event() for _ in range(_EVENTS_IN_AN_ORDER)]
            with contextlib.suppress(AclError):  # there may be room for it by now
                return self._ordered_events.popleft().result()
        return self.session.create_event()


def _held(table: dict[int, Held], number: int, noun: str) -> Held:
    if (found := table.get(number)) is None:
        raise Reason.HANDLE_INVALID.error(f"another thread has destroyed the {noun}")
    return found


devices: dict[int, Device] = {}
_opening = threading.Lock()
_findings_after_sessions = Findings(Sanitizer(report_only=True), Suppressions(None))


def device(index: int) -> Device:
    if (found := devices.get(index)) is None:
        raise Reason.SESSION_CLOSED.error("another thread has called aclFinalize")
    return found


def adopt_settings(settings: bytes) -> None:
    """Takes on the program's working folder and variables, as they are now."""
    folder, *variables = os.fsdecode(settings).removesuffix("\0").split("\0")
    with contextlib.suppress(OSError):  # the folder has been deleted
        os.chdir(folder)
    given = dict(variable.partition("=")[::2] for variable in variables)
    os.environ.update(given)
    for name in [name for name in os.environ if name.startswith(_HEEDED) and name not in given]:
        os.environ.pop(name, None)


def catch_up_with_accessors(index: int) -> None:
    """Their commands travel apart from this device's, and must get to its memory before that goes."""
    for other in list(devices.values()):
        if index in other.peers:
            other.session.connection.catch_up()


def host_findings() -> Findings:
    """Where what is found on the host goes: to any open session's next wait, or with none to the log."""
    for opened in list(devices.values()):
        if opened.session.findings:
            return opened.session.findings
    return _findings_after_sessions


def report_of_host(reason: Reason, message: str, *calls: str) -> None:
    host_findings().add(reason, message, *calls, *sites_in(message))


def _debugging() -> Debugging:
    debugging, is_pytorch = find_debugging(), program.is_pytorch()
    # PyTorch keeps its streams, events and blocks to the end.
    reporting = replace(debugging.reporting, leaks="sanitize" in debugging.checks and not is_pytorch)
    return debugging._replace(reporting=reporting, relaxed_types=debugging.relaxed_types or is_pytorch)


def _open(index: int) -> Device:
    global _findings_after_sessions
    identity, debugging = identity_of("c", program.command_line(), program.process_id()), _debugging()
    opened = Device(Session(find_endpoint(), index, debugging, VisibleDevices.from_environment(), identity=identity))
    _findings_after_sessions = Findings(replace(debugging.reporting, report_only=True), debugging.suppressions)
    if opened.serves_pytorch and opened.session.findings:
        opened.session.findings.reword = in_pytorchs_terms
    return opened


@handles("open")
def open_device(call: Call, index: int) -> tuple[int, int]:
    with _opening:
        if index not in devices:
            adopt_settings(call.payload)
            try:
                devices[index] = _open(index)
            except AclError as error:
                # torch.npu.is_available() hides it, and a script then runs on the CPU or skips its tests.
                if not devices and error.reason != Reason.DEVICE_INVALID.name and program.is_pytorch():
                    record_refusal(str(error))
                raise
            record_refusal("")
        session = devices[index].session
    connection = session.connection
    flags = (
        _SANITIZED * session.is_sanitized
        | _WANTS_SITES * (session.findings is not None)
        | _PYTORCH * devices[index].serves_pytorch
        | _BLOCKING * session.is_blocking
        | _PLANS_HOLD_VALUES * (not connection.takes_launch_values)
    )
    return session.device_count, flags


@handles("can_access_peer")
def can_access_peer(_: Call, index: int, peer: int) -> list[bool]:
    return [index != peer and device(index).session.can_access(device(peer).session)]


@handles("enable_peer_access")
def enable_peer_access(_: Call, index: int, peer: int) -> None:
    if peer != index and peer not in device(index).peers:
        device(index).session.enable_peer_access(device(peer).session)
        device(index).peers.add(peer)


@handles("finalise")
def finalise(call: Call) -> None:
    """The payload has the device and the call site of each executor that the program never ended."""
    leaked = list(struct.iter_unpack("2Q", call.payload))
    # Last in, first out: what the program still holds must be there when the sanitizer looks for leaks.
    with _opening, contextlib.ExitStack() as stack:
        stack.callback(devices.clear)
        for index, opened in devices.items():
            stack.callback(opened.session.close, [site_of(site) for owner, site in leaked if owner == index])
        for opened in devices.values():
            stack.callback(opened.session.synchronize)
        queued_copies.forget_all()
