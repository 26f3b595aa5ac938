"""Keeps a graph's temporary that the program has replaced, with more bytes than the graph uses of it.

llama.cpp regrows its scratch tables so at each prompt, and goes on replaying graphs that fill the old ones.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from npuemu_server.device.memory.arena import Allocation, Arena


class Regrowth:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        # How many graphs have each as a temporary.
        self._graphs: Counter[Allocation] = Counter()
        self._bytes_used: dict[Allocation, int] = {}
        self._just_freed: list[Allocation] = []
        self._replaced: set[Allocation] = set()

    def add_graph(self, temporaries: Mapping[Allocation, int]) -> None:
        for allocation, size in temporaries.items():
            self._graphs[allocation] += 1
            self._bytes_used[allocation] = max(size, self._bytes_used.get(allocation, 0))

    def remove_graph(self, temporaries: Iterable[Allocation]) -> None:
        self.settle()
        for allocation in temporaries:
            self._graphs[allocation] -= 1
            if not self._graphs[allocation]:
                del self._graphs[allocation], self._bytes_used[allocation]
                if allocation in self._replaced:
                    self._replaced.remove(allocation)
                    self._arena.free(allocation)

    def free(self, allocation: Allocation) -> None:
        if allocation in self._graphs:
            self._just_freed.append(allocation)
        else:
            self._arena.free(allocation)

    def settle(self, size_asked_for: int = 0) -> None:
        """Call it before anything that depends on what is free, with the size if that is a Malloc."""
        while self._just_freed:
            if size_asked_for > self._bytes_used[allocation := self._just_freed.pop()]:
                self._replaced.add(allocation)
            else:
                self._arena.free(allocation)
