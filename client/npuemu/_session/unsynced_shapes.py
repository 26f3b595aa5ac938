"""Under the sanitizer: finds a shape that the data decides being read before its launch is waited for."""

from __future__ import annotations

from npuemu._debug.sites import call_site
from npuemu._session.streams import StreamHandle
from npuemu_common.errors import Reason
from npuemu_common.reports import at, report


class UnsyncedShape:
    """Make it once the launch is queued."""

    def __init__(self, operator: str, stream: StreamHandle) -> None:
        self._operator = operator
        self._site = call_site()
        self._findings = stream.connection.findings
        self._is_waited_for = False
        if not stream.mark(self._note_wait):
            self._note_wait()

    def note_read(self) -> None:
        if self._findings and not self._is_waited_for:
            site = call_site()
            message = report(
                "a shape that the data decides was read before the host had waited for it",
                f"it is read{at(site)}",
                f"{self._operator} decides it{at(self._site)}",
                "to mend it: synchronise that stream first",
            )
            self._findings.add(Reason.SHAPE_READ_EARLY, message, self._operator, site, self._site)

    def _note_wait(self) -> None:
        self._is_waited_for = True
