"""Exact tests of whether strided views share a byte, with bounded work."""

from __future__ import annotations

from enum import Enum, auto
from types import SimpleNamespace

import numpy as np

from npuemu_common.types import Array
from npuemu_server.views import View

# The problem is NP-complete; this much of NumPy's search takes under a millisecond.
_MAX_WORK = 10_000


class Overlap(Enum):
    NO = auto()
    YES = auto()
    UNDECIDED = auto()


def overlap(first: View, first_start: int, second: View, second_start: int) -> Overlap:
    """Compares two views that begin at these byte positions."""
    if max(first_start, second_start) >= min(first_start + first.extent, second_start + second.extent):
        return Overlap.NO
    return _solve(_outline(first, first_start), _outline(second, second_start))


def self_overlap(view: View) -> Overlap:
    if view.size == 0 or _is_nested(view):
        return Overlap.NO
    # Two equal addresses first differ on some axis; shifting both puts one of them at index 0 there.
    outline = _outline(view, 0)
    answers = set()
    for axis in range(view.rank):
        rest = outline[(0,) * axis]
        answers.add(_solve(rest[:1], rest[1:]))
    return next(answer for answer in (Overlap.YES, Overlap.UNDECIDED, Overlap.NO) if answer in answers)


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
        "strides": tuple(stride * item_size for stride in view.strides),
    }
    return np.asarray(SimpleNamespace(__array_interface__=interface))


def _solve(first: Array, second: Array) -> Overlap:
    try:
        shared = np.shares_memory(first, second, max_work=_MAX_WORK)  # type: ignore[arg-type]
    except (np.exceptions.TooHardError, OverflowError):
        return Overlap.UNDECIDED
    return Overlap.YES if shared else Overlap.NO
