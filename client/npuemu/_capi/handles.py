"""The opaque pointers that a C program holds. None is ever reused, so a stale one is an error and not a crash."""

from __future__ import annotations

import itertools
from typing import Generic, TypeVar

from npuemu._capi.calls import NullPointerError
from npuemu_common.errors import Reason

Held = TypeVar("Held")

# Above any host pointer, and below any device address.
_numbers = itertools.count(1 << 61, 16)


class Handles(Generic[Held]):
    def __init__(self, noun: str, reason: Reason = Reason.ARGUMENT_INVALID) -> None:
        self.noun = noun
        self.held: dict[int, Held] = {}
        self._reason = reason

    def add(self, held: Held) -> int:
        self.held[handle := next(_numbers)] = held
        return handle

    def get(self, handle: int, name: str = "") -> Held:
        try:
            return self.held[handle]
        except KeyError:
            raise self._refusal(handle, name) from None

    def remove(self, handle: int) -> Held:
        try:
            return self.held.pop(handle)
        except KeyError:
            raise self._refusal(handle, "") from None

    def _refusal(self, handle: int, name: str) -> Exception:
        if not handle:
            return NullPointerError(name or self.noun)
        return self._reason.error(
            f"{name or self.noun} is {handle:#x}, which is used up, destroyed or no {self.noun}; allowed: a live one"
        )
