"""A bound that all of a tenant's caches share, so that many sessions take no more memory than one."""

from __future__ import annotations

from typing import Any

MOST_ENTRIES = 8192


class Caches:
    def __init__(self) -> None:
        self._filled: dict[int, dict[Any, Any]] = {}
        self._entries = 0

    def add(self, cache: dict[Any, Any], key: Any, value: Any) -> None:
        """The key must be new. When there is no room, all start afresh, so that an idle one holds none for ever."""
        if self._entries >= MOST_ENTRIES:
            for full in list(self._filled.values()):
                self.clear(full)
        cache[key] = value
        self._filled[id(cache)] = cache
        self._entries += 1

    def clear(self, cache: dict[Any, Any]) -> None:
        self._entries -= len(cache)
        self._filled.pop(id(cache), None)
        cache.clear()
