"""Keeps a session's lease, and decides when a silent server has been waited for long enough."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable
from time import monotonic
from typing import Any

import grpc

_PINGS_PER_LEASE = 4
# However long the lease is: a router forgets a connection that carries nothing.
_LONGEST_INTERVAL_SECONDS = 15
_TICK_SECONDS = 1
# After a lease of silence, a server that we are cut off from has ended the session. One that is stalled has not, and
# looks the same from here, so it gets this much longer.
_STALL_SECONDS = 60


class Heartbeat:
    def __init__(self, start_ping: Callable[[], Any], lease_seconds: float, is_waiting: Callable[[], bool]) -> None:
        """`is_waiting` says whether anything needs an answer. While nothing does, there is no reason to give up."""
        self._start_ping = start_ping
        self._lease_seconds = lease_seconds
        self._is_waiting = is_waiting
        self._stopped = threading.Event()
        self._silence = 0.0

    def note_answer(self) -> None:
        self._silence = 0.0

    def stop(self) -> None:
        self._stopped.set()

    def run(self, every_second: Callable[[], None], give_up: Callable[[str], None]) -> None:
        ping, next_ping = None, self._next_ping()
        while not self._stopped.is_set():
            before = monotonic()
            if ping is None and before >= next_ping:
                with contextlib.suppress(ValueError):  # the channel has just been closed
                    ping = self._start_ping()
                next_ping = self._next_ping()
            if ping is None:
                self._stopped.wait(min(next_ping - before, _TICK_SECONDS))
            elif self._wait_for(ping):
                ping, next_ping = None, self._next_ping()
            every_second()
            # A longer tick was a pause of this process, which says nothing of the server.
            self._silence = self._silence + min(monotonic() - before, _TICK_SECONDS) if self._is_waiting() else 0.0
            if self._silence >= self._lease_seconds + _STALL_SECONDS:
                give_up(f"has not answered for {self._silence:.0f} s")
                return

    def _next_ping(self) -> float:
        return monotonic() + min(self._lease_seconds / _PINGS_PER_LEASE, _LONGEST_INTERVAL_SECONDS)

    def _wait_for(self, ping: Any) -> bool:
        """Whether it ended within a tick. It has no deadline, so a stalled server's queue gets only one from us."""
        try:
            if ping.exception(_TICK_SECONDS) is None:
                self._lease_seconds = ping.result().lease_seconds
                self.note_answer()
        except grpc.FutureTimeoutError:
            return False
        except grpc.FutureCancelledError:
            pass
        return True
