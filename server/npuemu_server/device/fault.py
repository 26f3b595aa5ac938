"""Why queued work failed."""

from __future__ import annotations

from dataclasses import dataclass, replace

from npuemu_common.errors import AclError, Reason
from npuemu_common.reports import at


@dataclass(frozen=True, eq=False)
class Fault:
    """Plain data, since a stored exception would keep every frame that it was ever raised through."""

    reason: Reason
    message: str
    # The first fault, where this one only follows from it.
    origin: Fault | None = None

    @classmethod
    def of(cls, error: AclError) -> Fault:
        return cls(Reason[error.reason], error.message)

    def made_at(self, site: str) -> Fault:
        """With where the program made the call, if that is known."""
        return replace(self, message=f"{self.message}; it was called{at(site)}") if site else self

    def error(self) -> AclError:
        return self.reason.error(self.message)


def internal_fault() -> Fault:
    return Fault(Reason.INTERNAL, "the server failed while running queued work; its log has the details")
