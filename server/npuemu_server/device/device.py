"""One emulated device."""

from __future__ import annotations

import itertools

from npuemu_server.backends import Backend
from npuemu_server.device.address_space import AddressSpace
from npuemu_server.device.arena import Arena, Holder
from npuemu_server.device.injection import FaultPlan, Injector
from npuemu_server.device.policy import Seat
from npuemu_server.device.sanitizer import Sanitizer
from npuemu_server.device.scheduler import Scheduler
from npuemu_server.device.session import Session
from npuemu_server.device.tenant import Tenant

_session_serials = itertools.count(1)


class Device:
    """A server's devices each have their own memory, and share its scheduler."""

    def __init__(self, index: int, backend: Backend, scheduler: Scheduler) -> None:
        self._backend = backend
        self._scheduler = scheduler
        self._arena = Arena(index, backend, scheduler)

    def open_session(
        self, tenant: Tenant, *, tracks_unwritten: bool, sanitize: bool, faults: FaultPlan | None
    ) -> Session:
        tenant.ledger.take("OpenSession", "sessions")
        holder = Holder(Seat(tenant.account, next(_session_serials)), tenant.ledger_for_session())
        space = AddressSpace(self._arena, holder, tracks_unwritten=tracks_unwritten)
        sanitizer, injector = Sanitizer() if sanitize else None, Injector(faults) if faults else None
        session = Session(tenant, holder, space, self._backend, self._scheduler, sanitizer, injector)
        session.on_close[lambda: tenant.ledger.give_back("sessions")] = None
        return session
