"""The server's open sessions, by the ids that calls carry."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from npuemu._version import __version__
from npuemu.v1 import runtime_pb2
from npuemu_common.errors import Reason, printable
from npuemu_common.protocol import PROTOCOL_VERSION, SESSION_KEY, SITE_KEY
from npuemu_server.device.device import Device
from npuemu_server.device.memory.virtual_memory import GRANULARITY
from npuemu_server.device.session import CLOSED_BY_CLIENT, Session
from npuemu_server.device.sharing.tenant import Tenant
from npuemu_server.limits import MAX_OPEN_CALLS
from npuemu_server.rpc.access import Access, Credential
from npuemu_server.rpc.calls import Call
from npuemu_server.rpc.debugging import checks_of, fault_plan
from npuemu_server.rpc.errors import Context
from npuemu_server.rpc.peers import peer_of

_log = logging.getLogger(__name__)

_REMEMBERED_ENDINGS = 1024
_KEPT_CHARACTERS = 80
# How long a call may go on after its session, to send what it has. Only a stalled peer needs it all.
_LAST_WORDS_SECONDS = 0.5


def _note(level: int, session: Session, what: str) -> None:
    """Names the session by its number, since its id is a secret."""
    facts = {"session": session.scheduling_key.session, "tenant": session.tenant.name}
    _log.log(level, "session %d of %r %s", *facts.values(), what, extra=facts)


class Origin(NamedTuple):
    """Who opened a session, and when. The first three are only the client's word."""

    client: str
    program: str
    pid: int
    peer: str
    opened_at: float


def _origin(request: runtime_pb2.OpenSessionRequest, context: Context) -> Origin:
    def kept(text: str) -> str:
        return printable(text[:_KEPT_CHARACTERS])[:_KEPT_CHARACTERS]

    client = request.client or str(dict(context.invocation_metadata() or ()).get("user-agent", "")).partition(" ")[0]
    return Origin(kept(client), kept(request.program), request.pid, str(peer_of(context)), monotonic())


@dataclass
class _Open:
    session: Session
    credential: Credential
    calls: int = 0


class Sessions:
    def __init__(self, devices: Sequence[Device], access: Access, replica: str | None) -> None:
        self.devices = devices
        self._access = access
        # A proxy routes by the name, and the rest tells this run of the replica from its last.
        self.server_id = ".".join(filter(None, (replica, secrets.token_hex(4))))
        self.origins: dict[Session, Origin] = {}
        self._open: dict[str, _Open] = {}
        self._endings: dict[str, tuple[Tenant, str]] = {}
        self._is_draining = False
        self._none_open = asyncio.Event()

    def open(self, request: runtime_pb2.OpenSessionRequest, context: Context) -> runtime_pb2.OpenSessionResponse:
        tenant, credential = self._access.authenticate(context)
        if self._is_draining:
            raise Reason.SERVER_DRAINING.error("the server is shutting down, and opens no new sessions")
        if request.protocol_version not in (0, PROTOCOL_VERSION):
            raise Reason.VERSION_MISMATCH.error(
                f"the client speaks protocol {request.protocol_version}, and this server "
                f"(npuemu {__version__}) speaks {PROTOCOL_VERSION}; upgrade the older of the two"
            )
        if request.device >= len(self.devices):
            raise Reason.DEVICE_INVALID.error(
                f"OpenSession: device is {request.device}; allowed: 0 to {len(self.devices) - 1}, "
                "unless `npuemu exec` or `npuemu serve` is given more with --devices"
            )
        origin = _origin(request, context)
        session = self.devices[request.device].open_session(
            tenant,
            tracks_unwritten=request.track_unwritten,
            checks=checks_of(request),
            faults=fault_plan(request.faults) if request.HasField("faults") else None,
            relaxed_types=request.relaxed_types,
        )
        session_id = f"{self.server_id}.{secrets.token_hex(16)}"
        self._open[session_id] = _Open(session, credential)
        self.origins[session], session.directory = origin, self
        session.on_close[lambda: self._forget(session_id)] = None
        _note(logging.DEBUG, session, "opened")
        return runtime_pb2.OpenSessionResponse(
            session=session_id,
            protocol_version=PROTOCOL_VERSION,
            server_version=__version__,
            stream_capacity=session.streams.capacity,
            lease_seconds=session.lease.seconds,
            device_count=len(self.devices),
            tenant=tenant.name,
            admin=tenant.config.admin,
            takes_launch_values=True,
            memory_granularity=GRANULARITY if session.backend.paging else 0,
            has_peer_access=True,
            has_debugger=True,
        )

    def count(self) -> int:
        return len(self._open)

    def find(self, tenant: Tenant, session_id: str) -> Session | None:
        entry = self._open.get(session_id)
        return entry.session if entry and entry.session.tenant is tenant else None

    def of_call(self, context: Context) -> Session:
        """For a call that is answered at once."""
        return self._find(context).session

    @asynccontextmanager
    async def call(self, context: Context) -> AsyncIterator[Call]:
        """Surrounds a call that may wait. It counts against its session's limit, and cannot long outlive it."""
        entry = self._find(context)
        session, call = entry.session, Call(entry.session)
        if session.debugger and isinstance(site := dict(context.invocation_metadata() or ()).get(SITE_KEY), bytes):
            call.site = site.decode(errors="replace")
        if entry.calls >= MAX_OPEN_CALLS:
            raise Reason.TOO_MANY_OUTSTANDING.error(f"the session has {entry.calls} calls open; allowed: no more")

        def cut_short() -> None:
            limit.reschedule(asyncio.get_running_loop().time() + _LAST_WORDS_SECONDS)

        entry.calls += 1
        session.on_close[cut_short] = None
        try:
            async with asyncio.timeout(None) as limit:
                yield call
        except TimeoutError:
            if session.ended:
                raise session.ended.error() from None
            raise
        finally:
            entry.calls -= 1
            session.on_close.pop(cut_short, None)
            for cleanup in call.cleanups:
                cleanup()
            if not session.ended:
                session.lease.note_use()

    def apply_new_access(self) -> None:
        for entry in list(self._open.values()):
            if self._access.tenant_of(entry.credential) is entry.session.tenant:
                entry.session.lease.reconsider()
            else:
                entry.session.close("its token or certificate is no longer accepted for its tenant")

    async def drain(self) -> None:
        """Opens no more sessions, and returns when the last has ended."""
        self._is_draining = True
        while self._open:
            self._none_open.clear()
            await self._none_open.wait()

    def close_all(self, why: str) -> None:
        self._is_draining = True
        for entry in list(self._open.values()):
            entry.session.close(why)

    def _find(self, context: Context) -> _Open:
        session_id = dict(context.invocation_metadata() or ()).get(SESSION_KEY)
        if isinstance(session_id, str) and not session_id.startswith(f"{self.server_id}."):
            # Before authentication: a restarted server may have new tokens too, and this is the truer cause.
            raise Reason.SESSION_LOST.error("session lost: it is another server's, or this one has restarted")
        tenant, _ = self._access.authenticate(context)
        if not isinstance(session_id, str):
            raise Reason.SESSION_MISSING.error(
                f"the call has no {SESSION_KEY} metadata; allowed: the id that OpenSession gave"
            )
        # Another tenant's session gets the same answer as one that never was.
        entry = self._open.get(session_id)
        if entry and entry.session.tenant is tenant:
            return entry
        owner, ending = self._endings.get(session_id, (None, ""))
        raise Reason.SESSION_LOST.error(ending if owner is tenant else "session lost: it has ended, or never existed")

    def _forget(self, session_id: str) -> None:
        session = self._open.pop(session_id).session
        del self.origins[session]
        assert session.ended
        why = session.ended.message.removeprefix("session lost: ")
        _note(logging.DEBUG if why == CLOSED_BY_CLIENT else logging.INFO, session, f"ended: {why}")
        self._endings[session_id] = session.tenant, session.ended.message
        if len(self._endings) > _REMEMBERED_ENDINGS:
            del self._endings[next(iter(self._endings))]
        if not self._open:
            self._none_open.set()
