"""A session's trace, which follows its fellow ranks too."""

from __future__ import annotations

from npuemu_common.errors import Reason
from npuemu_server.device.observers.tracer import Tracer
from npuemu_server.device.session import Session

_being_recorded: dict[Session, Trace] = {}


class Trace:
    def __init__(self, session: Session, capacity: int, round_trip_seconds: float) -> None:
        if session in _being_recorded:
            raise Reason.REQUEST_INVALID.error(
                "StartTrace: the session is being traced already; allowed: one at a time"
            )
        if capacity > (quota := session.usage.quota.trace_events):
            raise Reason.QUOTA_EXCEEDED.error(
                f"StartTrace: capacity is {capacity}; allowed: your quota of {quota} trace_events"
            )
        session.usage.take("StartTrace", "trace_events", capacity)
        self.tracer = Tracer(capacity, round_trip_seconds)
        self._session = session
        self._followed: list[Session] = []
        _being_recorded[session] = self
        session.on_close[self._abandon] = None
        self._follow(session)
        self.follow_fellows()

    def follow_fellows(self) -> None:
        for sessions in self._session.fellows.values():
            for rank, fellow in enumerate(sessions):
                if self.tracer not in fellow.tracers:
                    self._follow(fellow)
                self.tracer.names.setdefault(fellow.tracers[self.tracer], f"rank {rank} (device {fellow.device})")

    def stop(self) -> None:
        """It counts against the quota until it is forgotten."""
        del _being_recorded[self._session]
        self._session.on_close.pop(self._abandon, None)
        while self._followed:
            del self._followed.pop().tracers[self.tracer]

    def forget(self) -> None:
        self._session.usage.give_back("trace_events", self.tracer.capacity)

    def _abandon(self) -> None:
        self.stop()
        self.forget()

    def _follow(self, session: Session) -> None:
        session.tracers[self.tracer] = self.tracer.add_process(session.space.held)
        self._followed.append(session)


def stop_trace(session: Session) -> Trace:
    if not (trace := _being_recorded.get(session)):
        raise Reason.REQUEST_INVALID.error("StopTrace: the session is not being traced; allowed: after StartTrace")
    trace.stop()
    return trace


def note_new_fellows(session: Session) -> None:
    if trace := _being_recorded.get(session):
        trace.follow_fellows()
