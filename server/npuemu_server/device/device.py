"""One emulated device."""

from __future__ import annotations

import itertools

from npuemu_server.backends import Backend
from npuemu_server.device.address_space import AddressSpace
from npuemu_server.device.arena import Arena
from npuemu_server.device.policy import Account, Seat
from npuemu_server.device.scheduler import Scheduler
from npuemu_server.device.session import Session


class Device:
    def __init__(self, backend: Backend, scheduler: Scheduler) -> None:
        self._backend = backend
        self._scheduler = scheduler
        self._arena = Arena(backend, scheduler)
        self._serials = itertools.count(1)

    def open_session(self, *, tracks_unwritten: bool) -> Session:
        seat = Seat(Account(), next(self._serials))
        space = AddressSpace(self._arena, seat, tracks_unwritten=tracks_unwritten)
        return Session(self._backend, self._scheduler, space, seat)
