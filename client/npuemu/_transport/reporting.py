"""What a sanitized session saves up for the host's next wait."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable

from npuemu._debug.findings import Findings
from npuemu_common.errors import AclError


class Reporting:
    """Use it in a `with` around a wait for the server. What has been found by the end of that is then raised."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._arrived_copies: deque[Callable[[], None]] = deque()
        self._delivering = threading.Lock()

    def deliver_at_next_wait(self, store: Callable[[], None]) -> None:
        """The data of a queued copy reaches its array only when the host waits, as on a slow device."""
        self._arrived_copies.append(store)

    def __enter__(self) -> None:
        pass

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        with self._delivering:  # or one thread's wait could return while another still stores its data
            while self._arrived_copies:
                self._arrived_copies.popleft()()
        if error is None or isinstance(error, AclError):
            self._findings.raise_any(error)
