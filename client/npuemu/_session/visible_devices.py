"""ASCEND_RT_VISIBLE_DEVICES, which says which of the server's devices a program sees, and in what order."""

from __future__ import annotations

import itertools
import os
import re

from npuemu_common.errors import Reason, quoted

VARIABLE = "ASCEND_RT_VISIBLE_DEVICES"


class VisibleDevices:
    def __init__(self, text: str | None) -> None:
        self._text = text
        words = [word.strip() for word in (text or "").split(",") if word.strip()]
        is_plain = all(re.fullmatch(r"[0-9]{1,9}", word) for word in words)
        self._numbers = [int(word) for word in words] if is_plain else []
        if not is_plain or len(set(self._numbers)) < len(words):
            raise Reason.DEVICE_INVALID.error(f"{self}; allowed: different devices' numbers, such as 0,2")

    @classmethod
    def from_environment(cls) -> VisibleDevices:
        return cls(os.environ.get(VARIABLE))

    def __str__(self) -> str:
        return f"{VARIABLE} is {quoted(self._text)}"

    @property
    def is_chosen(self) -> bool:
        return self._text is not None

    def on_server(self, index: int) -> int:
        if not self.is_chosen:
            return index
        if index >= len(self._numbers):
            raise Reason.DEVICE_INVALID.error(f"there is no device {index}, since {self}")
        return self._numbers[index]

    def count(self, servers_count: int) -> int:
        """The list ends at the first that the server lacks."""
        present = itertools.takewhile(lambda number: number < servers_count, self._numbers)
        return len(list(present)) if self.is_chosen else servers_count
