"""Exact tests of whether strided views share a byte, with bounded work."""

from __future__ import annotations

from enum import Enum, auto
from types import SimpleNamespace

import numpy as np

from npuemu_common.types import Array
from npuemu_server.views import View

# The problem is NP-complete. Ordinary views need only a short search, of some microseconds. For each length of
# search: how many of those it may take.
_SEARCH_COSTS = {100: 1, 10_000: 160}


class Overlap(Enum):
    NO = auto()
    YES = auto()
    UNDECIDED = auto()


class OverlapTests:
    """The tests that one request may make. Once its budget is spent, what needs a search is undecided."""

    __slots__ = ("_budget",)

    def __init__(self, budget: float) -> None:
        """The budget counts short searches."""
        self._budget = budget

    def can_afford(self, cost: float) -> bool:
        """Takes it from the budget, if there is enough."""
        if cost > self._budget:
            return False
        self._budget -= cost
        return True

    def overlap(self, first: View, first_start: int, second: View, second_start: int) -> Overlap:
        """Compares two views that begin at these byte positions, and whose ranges meet."""
        if self._budget < 1:
            return Overlap.UNDECIDED
        return self._solve(_outline(first, first_start), _outline(second, second_start))

    def self_overlap(self, view: View) -> Overlap:
        if view.size == 0 or _is_nested(view):
            return Overlap.NO
        # Two equal addresses first differ on some axis; shifting both puts one of them at index 0 there.
        outline = _outline(view, 0)
        answers = set()
        for axis in range(view.rank):
            rest = outline[(0,) * axis]
            answers.add(self._solve(rest[:1], rest[1:]))
        return next(answer for answer in (Overlap.YES, Overlap.UNDECIDED, Overlap.NO) if answer in answers)

    def _solve(self, first: Array, second: Array) -> Overlap:
        for max_work, cost in _SEARCH_COSTS.items():
            if not self.can_afford(cost):
                break
            try:
                shared = np.shares_memory(first, second, max_work=max_work)  # type: ignore[arg-type]
            except (np.exceptions.TooHardError, OverflowError):
                continue
            return Overlap.YES if shared else Overlap.NO
        return Overlap.UNDECIDED


def same_elements(first: View, second: View) -> bool:
    """Whether two views that begin at one byte put every index in the same place."""
    if first.shape != second.shape or first.dtype.itemsize != second.dtype.itemsize:
        return False
    if first.strides == second.strides:
        return True
    return all(length == 1 or a == b for length, a, b in zip(first.shape, first.strides, second.strides, strict=True))


def _is_nested(view: View) -> bool:
    reach = 0
    for stride, length in sorted(zip(view.strides, view.shape, strict=True)):
        if length > 1 and stride <= reach:
            return False
        reach += (length - 1) * stride
    return True


def _outline(view: View, start: int) -> Array:
    """An array with the view's geometry and no memory behind it. It must never be read."""
    item_size = view.dtype.itemsize
    interface = {
        "version": 3,
        "data": (start + 1, True),  # NumPy refuses a null pointer
        "typestr": f"|V{item_size}",
        "shape": view.shape,
        "strides": tuple([stride * item_size for stride in view.strides]),
    }
    return np.asarray(SimpleNamespace(__array_interface__=interface))
