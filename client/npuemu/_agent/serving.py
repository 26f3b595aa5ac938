"""The agent's threads: one relays launches, and one for each of the program's threads answers its calls."""

from __future__ import annotations

import contextlib
import logging
import os
import socket
import struct
import threading
from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from npuemu._agent import (
    collectives,
    configuration,
    debugging,
    deliveries,
    graphs,
    memory,
    operators,
    program,
    streams,
    virtual_memory,
)
from npuemu._agent.calls import HANDLERS, Call
from npuemu._agent.devices import Device, devices
from npuemu._agent.link import Caller, Frame, FrameKind, Request, read_frames
from npuemu._agent.symbols import read_stack
from npuemu._debug import records, stacks
from npuemu._debug.sites import given_site
from npuemu._session.trace import save_program_traces
from npuemu_common.errors import AclError, Reason, SessionError

# Importing these fills the table of calls.
__all__ = ["collectives", "configuration", "graphs", "main", "memory", "operators", "streams", "virtual_memory"]

_log = logging.getLogger("npuemu")

_FRAME_SOCKET = 3
_CREDENTIALS = struct.Struct("3i")


def main() -> NoReturn:
    """Serves the program until it ends, however that is. The server then sees the sessions' connections close."""
    channel = socket.socket(fileno=_FRAME_SOCKET)
    channel.set_inheritable(False)
    credentials = channel.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size)
    program.use_process(_CREDENTIALS.unpack(credentials)[0])
    records.hold_exec_up()
    given_site.set("")
    _Server(channel).relay()


class _Server:
    def __init__(self, channel: socket.socket) -> None:
        self._channel = channel
        self._frames_relayed = 0
        self._progress = threading.Condition()

    def relay(self) -> NoReturn:
        try:
            for frame in read_frames(self._channel, self._start_serving):
                _relay(frame)
                with self._progress:
                    self._frames_relayed += 1
                    self._progress.notify_all()
        except ConnectionError:
            pass  # the program has ended
        except Exception:
            _log.exception("npuemu: the agent failed unexpectedly")
        try:
            for opened in list(devices.values()):
                opened.session.connection.collect_findings()
            save_program_traces()
        finally:
            os._exit(0)  # so that no call waits for ever

    def _start_serving(self, channel: socket.socket) -> None:
        threading.Thread(target=self._serve, args=[channel], name="npuemu-calls").start()

    def _serve(self, channel: socket.socket) -> None:
        caller = Caller(channel)
        with channel, contextlib.suppress(EOFError, ConnectionError):
            while True:
                request = caller.next_request()
                with self._progress:
                    while self._frames_relayed < request.frames_sent:
                        self._progress.wait()
                outcome = _handle(caller, request)
                deliveries.deliver(caller)
                if isinstance(outcome, AclError):
                    caller.fail(outcome.code, str(outcome))
                else:
                    caller.answer(outcome)


def _relay(frame: Frame) -> None:
    device = devices.get(frame.device)
    if frame.kind == FrameKind.LAUNCHES and device:
        _send_launches(device, frame)
    elif frame.kind == FrameKind.DROP_PLAN and device:
        device.plans.pop(frame.subject, None)
    elif frame.kind == FrameKind.STACK:
        stacks.remember(frame.subject, partial(read_stack, frame.content, is_backward=bool(frame.amount)))
    elif frame.kind == FrameKind.FINDING:
        debugging.receive_finding(frame.content)


def _send_launches(device: Device, frame: Frame) -> None:
    with contextlib.suppress(SessionError):  # the program's next call to us says so
        if stream := device.streams.get(frame.subject):
            stream.send_reserved(frame.content, frame.amount)
        else:
            device.session.connection.send(frame.content)  # the server refuses it, and a sync says so


def _handle(caller: Caller, request: Request) -> Sequence[int] | AclError:
    given_site.set(stacks.site_of(request.stack))
    try:
        return HANDLERS[request.function](Call(caller, request.payload), *request.words) or ()
    except AclError as error:
        return AclError(error.code, error.reason, error.message)  # with no traceback to keep frames alive
    except (EOFError, ConnectionError):
        raise  # the program has ended
    except Exception as error:
        _log.exception("npuemu: %s failed unexpectedly", request.function)
        return Reason.INTERNAL.error(f"npuemu failed unexpectedly, with {type(error).__name__}")
