"""The server's open sessions, by the ids that calls carry."""

from __future__ import annotations

import secrets

from npuemu._errors import Reason
from npuemu._protocol import PROTOCOL_VERSION, SESSION_KEY
from npuemu._version import __version__
from npuemu.v1 import runtime_pb2
from npuemu_server.device.device import Device
from npuemu_server.device.session import Session
from npuemu_server.device.stream import STREAM_CAPACITY
from npuemu_server.rpc.errors import Context


class Sessions:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._server_id = secrets.token_hex(4)
        self._open: dict[str, Session] = {}

    def open(self, request: runtime_pb2.OpenSessionRequest) -> runtime_pb2.OpenSessionResponse:
        if request.protocol_version not in (0, PROTOCOL_VERSION):
            raise Reason.VERSION_MISMATCH.error(
                f"the client speaks protocol {request.protocol_version}, and this server "
                f"(npuemu {__version__}) speaks {PROTOCOL_VERSION}; upgrade the older of the two"
            )
        session_id = f"{self._server_id}.{secrets.token_hex(16)}"
        session = self._open[session_id] = self._device.open_session(tracks_unwritten=request.track_unwritten)
        session.on_close.append(lambda: self._open.pop(session_id))
        return runtime_pb2.OpenSessionResponse(
            session=session_id,
            protocol_version=PROTOCOL_VERSION,
            server_version=__version__,
            stream_capacity=STREAM_CAPACITY,
        )

    def of_call(self, context: Context) -> Session:
        session_id = dict(context.invocation_metadata() or ()).get(SESSION_KEY)
        if not isinstance(session_id, str):
            raise Reason.SESSION_MISSING.error(
                f"the call has no {SESSION_KEY} metadata; allowed: the id that OpenSession gave"
            )
        if session := self._open.get(session_id):
            return session
        if session_id.startswith(f"{self._server_id}."):
            raise Reason.SESSION_LOST.error("session lost: it has ended, or never existed")
        raise Reason.SESSION_LOST.error("session lost: it is another server's, or this one has restarted")

    def close_all(self, why: str) -> None:
        for session in list(self._open.values()):
            session.close(why)
