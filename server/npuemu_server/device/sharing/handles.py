"""The numbers by which a client names its session's objects."""

from __future__ import annotations

import itertools
import secrets
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from npuemu_common.errors import Reason
from npuemu_server.device.sharing.tenant import Usage

Held = TypeVar("Held")


class Handles(Generic[Held]):
    """Each counts against the quota named by its noun's plural, and any plan in it against `plan_memory`."""

    def __init__(
        self,
        noun: str,
        usage: Usage,
        reason: Reason = Reason.HANDLE_INVALID,
        plan_bytes: Callable[[Held], int] = lambda _: 0,
    ) -> None:
        self._plan_bytes = plan_bytes
        self._noun = noun
        self._usage = usage
        self._reason = reason
        self._held: dict[int, Held] = {}
        # A random start makes a handle of another session, or of another kind, an error and not an alias.
        self._numbers = itertools.count(secrets.randbits(48) + 1)

    def __contains__(self, handle: int) -> bool:
        return handle in self._held

    def __len__(self) -> int:
        return len(self._held)

    def __iter__(self) -> Iterator[Held]:
        return iter(self._held.values())

    def add(self, call: str, held: Held) -> int:
        with self._usage.taking(call, f"{self._noun}s"):
            if size := self._plan_bytes(held):
                self._usage.take(call, "plan_memory", size)
        handle = next(self._numbers)
        self._held[handle] = held
        return handle

    def get(self, call: str, handle: int) -> Held:
        try:
            return self._held[handle]
        except KeyError:
            raise self._reason.error(
                f"{call}: {self._noun} {handle} is used up, destroyed or unknown; allowed: a live one of this session"
            ) from None

    def remove(self, call: str, handle: int) -> Held:
        held = self.get(call, handle)
        del self._held[handle]
        self._usage.give_back(f"{self._noun}s")
        self._usage.give_back("plan_memory", self._plan_bytes(held))
        return held

    def clear(self) -> None:
        self._usage.give_back("plan_memory", sum(map(self._plan_bytes, self)))
        self._usage.give_back(f"{self._noun}s", len(self._held))
        self._held.clear()
