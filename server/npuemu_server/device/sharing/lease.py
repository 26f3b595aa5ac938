"""The clock that ends a session whose client has gone silent, or has long done nothing."""

from __future__ import annotations

import asyncio
import functools
from collections.abc import Callable

from npuemu_server.device.sharing.tenant import Tenant

_TICK_SECONDS = 0.1


class _ServingClock:
    """Counts only the time in which the loop ran, since a server that is stalled cannot hear its clients."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._counted = 0.0
        self._ticked_at = loop.time()
        self._tick()

    def now(self) -> float:
        return self._counted + min(self._loop.time() - self._ticked_at, 2 * _TICK_SECONDS)

    def _tick(self) -> None:
        self._counted, self._ticked_at = self.now(), self._loop.time()
        self._loop.call_later(_TICK_SECONDS, self._tick)


_clock_of = functools.lru_cache(maxsize=1)(_ServingClock)


class Lease:
    def __init__(self, tenant: Tenant, is_busy: Callable[[], bool], expire: Callable[[str], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self._clock = _clock_of(self._loop)
        self._tenant = tenant
        self._is_busy = is_busy
        self._expire = expire
        # What the client was last told. A new config waits for it to ask, since it paces its pings by this.
        self.seconds = tenant.config.lease_seconds
        self._heard = self._used = self._clock.now()
        self._timer = self._loop.call_soon(self._check)

    def note_use(self) -> None:
        self._heard = self._used = self._clock.now()

    def note_work_done(self) -> None:
        self._used = self._clock.now()

    def note_ping(self) -> None:
        self._heard = self._clock.now()
        self.seconds = self._tenant.config.lease_seconds
        self.reconsider()

    def reconsider(self) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_soon(self._check)

    def stop(self) -> None:
        self._timer.cancel()

    def _check(self) -> None:
        now, idle_limit = self._clock.now(), self._tenant.config.idle_seconds
        if idle_limit and self._is_busy():
            self._used = now
        if now >= self._heard + self.seconds:
            self._expire(f"its lease ran out, with nothing heard for {self.seconds:g} s")
        elif idle_limit and now >= self._used + idle_limit:
            self._expire(f"it was idle for its limit of {idle_limit:g} s")
        else:
            idle_deadline = self._used + idle_limit if idle_limit else float("inf")
            self._timer = self._loop.call_later(min(self._heard + self.seconds, idle_deadline) - now, self._check)
