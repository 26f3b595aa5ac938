"""What phase one leaves for phase two."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from typing import NoReturn

from npuemu._debug.sites import call_site
from npuemu._session.plans import Plan
from npuemu._session.session import Session
from npuemu._session.streams import StreamHandle
from npuemu._session.syncs import ShapeWatch
from npuemu_common.errors import Reason, quoted
from npuemu_common.reports import at, missing_workspace, report
from npuemu_common.signature import check_launch
from npuemu_common.types import TensorSpec


class ExecutorState:
    """A plan with its addresses and values. A launch spends it, unless it is repeatable."""

    is_repeatable = False
    # Under the sanitizer.
    made_at = _ended_at = ""

    def __init__(
        self, session: Session, plan: Plan, addresses: list[int], values: bytes, watches: dict[str, ShapeWatch] | None
    ) -> None:
        self.session = session
        self.signature = plan.signature
        # None once it is spent or destroyed.
        self.plan: Plan | None = plan
        self._addresses = addresses
        self._values = values
        self._watches = watches
        self._lock = threading.Lock()
        if session.is_sanitized and (findings := session.findings):
            self.made_at = call_site()
            if findings.options.leaks:
                session.executors.add(self)

    def launch(self, workspace: int, workspace_size: int, stream: StreamHandle) -> None:
        """The caller sees to launch blocking, once it has let go of what a spent executor held."""
        with self._lock:
            plan = self.plan or self.live_plan()
            if plan.workspace_size and not plan.workspace_is_token:
                check_workspace(self.session, self.signature.name, plan.workspace_size, workspace, workspace_size)
            self.session.launch(plan, self._addresses, self._values, workspace, workspace_size, stream, self._watches)
            if not self.is_repeatable:
                self._end()

    def set_repeatable(self) -> None:
        with self._lock:
            self.live_plan()
            self.is_repeatable = True

    def rebindable_spec(self, argument: str) -> TensorSpec:
        """What a tensor must be like to replace this one."""
        specs = self._rebindable_specs()
        if argument not in specs:
            raise Reason.ARGUMENT_INVALID.error(
                f"{self.signature.name}: no tensor is called {quoted(argument)}; allowed: {', '.join(specs)}"
            )
        return specs[argument]

    def rebind(self, addresses: Mapping[str, int], watches: Mapping[str, ShapeWatch]) -> None:
        with self._lock:
            places = zip(self._rebindable_specs(), self._addresses, strict=True)
            self._addresses = [addresses.get(argument, address) for argument, address in places]
            if self._watches:
                self._watches = {**self._watches, **watches}

    def destroy(self) -> None:
        with self._lock:
            self.live_plan()
            self._end()

    def live_plan(self) -> Plan:
        if self.plan is None:
            refuse_spent(self.session, self.signature.name, self.made_at, self._ended_at)
        return self.plan

    def _rebindable_specs(self) -> dict[str, TensorSpec]:
        specs = self.live_plan().specs
        if not self.is_repeatable:
            raise Reason.EXECUTOR_INVALID.error(
                f"{self.signature.name}: executor is single-use; allowed for rebinding: one that was made repeatable"
            )
        return specs

    def _end(self) -> None:
        self.plan = None
        if self.made_at:
            self._ended_at = call_site()


def check_workspace(session: Session, operator: str, needed: int, address: int, size: int) -> None:
    if (given := size if address else 0) < needed:
        with session.connection.reporting:
            if session.is_sanitized and (findings := session.findings):
                site = call_site()
                findings.add(Reason.WORKSPACE_MISSING, missing_workspace(operator, site, needed, given), operator, site)
            check_launch(operator, needed, address, size)


def refuse_spent(session: Session, operator: str, made_at: str, ended_at: str) -> NoReturn:
    with session.connection.reporting:
        if session.is_sanitized and (findings := session.findings):
            site = call_site()
            message = _misuse_report(operator, site, made_at, ended_at)
            findings.add(Reason.EXECUTOR_MISUSED, message, operator, site, ended_at)
        raise Reason.EXECUTOR_INVALID.error(
            f"{operator}: executor is used up or destroyed; allowed: a new one from phase one, "
            "or one that was made repeatable"
        )


def _misuse_report(operator: str, site: str, made_at: str, ended_at: str) -> str:
    return report(
        "use of an executor that is spent or destroyed",
        f"{operator}'s executor is used{at(site)}",
        f"it was made{at(made_at)}",
        f"it was launched or destroyed{at(ended_at)}",
        "to mend it: a launch uses an executor up, so make a new one, or make it repeatable and destroy it once",
    )
