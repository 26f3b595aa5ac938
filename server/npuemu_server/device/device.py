"""One emulated device."""

from __future__ import annotations

import itertools
from collections import defaultdict

from npuemu_server.backends import Backend
from npuemu_server.device.injection import FaultPlan, Injector
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.memory.arena import Arena, Owner
from npuemu_server.device.observers.debugger import Checks, Debugger
from npuemu_server.device.queues.scheduler import Scheduler
from npuemu_server.device.session import Session
from npuemu_server.device.sharing.meter import Meter, Totals
from npuemu_server.device.sharing.policy import SchedulingKey
from npuemu_server.device.sharing.tenant import Tenant

_session_serials = itertools.count(1)


class Device:
    """A server's devices each have their own memory, and share its scheduler."""

    def __init__(self, index: int, backend: Backend, scheduler: Scheduler) -> None:
        self.index = index
        self.sessions: dict[int, Session] = {}  # by number
        self.totals: defaultdict[str, Totals] = defaultdict(Totals)  # by tenant
        self._backend = backend
        self._scheduler = scheduler
        self.arena = Arena(index, backend, scheduler)

    def open_session(
        self,
        tenant: Tenant,
        *,
        tracks_unwritten: bool,
        checks: Checks,
        faults: FaultPlan | None,
        relaxed_types: bool = False,
    ) -> Session:
        tenant.usage.take("OpenSession", "sessions")
        number, meter = next(_session_serials), Meter(self.totals[tenant.name])
        owner = Owner(SchedulingKey(tenant.account, number, meter=meter), tenant.usage_for_session())
        space = AddressSpace(self.arena, owner, meter, tracks_unwritten=tracks_unwritten)
        debugger, injector = Debugger(checks) if checks.has_any else None, Injector(faults) if faults else None
        session = Session(
            tenant, owner, space, self._backend, self._scheduler, debugger, injector, relaxed_types=relaxed_types
        )
        session.on_close[lambda: tenant.usage.give_back("sessions")] = None
        session.on_close[lambda: self.sessions.pop(number)] = None
        self.sessions[number] = session
        return session
