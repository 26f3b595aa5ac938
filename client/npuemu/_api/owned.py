"""What every object that lives in a session has in common."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn, Self

from npuemu_common.errors import Reason
from npuemu_common.values import invalid

if TYPE_CHECKING:
    from npuemu._api.device import Device


class Owned:
    _device: Device

    @property
    def device(self) -> Device:
        """The device that this belongs to."""
        return self._device

    def __reduce__(self) -> NoReturn:
        # A copy would free the original's memory or handle when it was dropped.
        raise TypeError(f"an npuemu.{type(self).__name__} lives in its session, and cannot be copied or pickled")

    @classmethod
    def _checked(cls, subject: str, value: object, device: Device | None) -> Self:
        if not isinstance(value, cls):
            raise invalid(subject, value, f"an npuemu.{cls.__name__}")
        if device is not None and value._device is not device:
            raise Reason.ARGUMENT_INVALID.error(
                f"{subject} belongs to another Device; allowed: arguments from one connect() or local()"
            )
        return value
