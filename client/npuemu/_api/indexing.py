"""NumPy's basic indexing, on a shape and strides alone."""

from __future__ import annotations

import operator
from types import EllipsisType
from typing import SupportsIndex, TypeAlias

from npuemu_common.types import Shape

Index: TypeAlias = SupportsIndex | slice | EllipsisType | None


class _NoIndexError(IndexError, TypeError):
    """NumPy raises the first, and lists the second."""


def apply_index(shape: Shape, strides: Shape, key: Index | tuple[Index, ...]) -> tuple[Shape, Shape, int]:
    """The view's shape and strides, and how many elements further on it starts."""
    items = list(key) if isinstance(key, tuple) else [key]
    ellipses = [i for i, item in enumerate(items) if item is ...]
    unindexed = len(shape) - sum(item is not None and item is not ... for item in items)
    if unindexed < 0 or len(ellipses) > 1:
        raise IndexError(f"too many indices for a tensor of shape {shape}")
    gap = ellipses[0] if ellipses else len(items)
    items[gap : gap + 1] = [slice(None)] * unindexed

    axes = iter(zip(shape, strides, strict=True))
    kept: list[tuple[int, int]] = []
    shift = 0
    for item in items:
        if item is None:
            kept.append((1, 0))
            continue
        length, stride = next(axes)
        if isinstance(item, slice):
            chosen = range(length)[item]
            kept.append((len(chosen), stride * chosen.step if len(chosen) > 1 else abs(stride)))
            shift += chosen.start * stride if chosen else 0
        elif isinstance(item, SupportsIndex) and not isinstance(item, bool) and not getattr(item, "ndim", 0):
            index = operator.index(item)
            if not -length <= index < length:
                raise IndexError(f"index {index} is out of range for an axis of length {length}")
            shift += index % length * stride
        else:
            raise _NoIndexError(
                f"an index is a {type(item).__name__}; allowed: integers, slices, None, ..., integer arrays or masks"
            )
    return tuple(length for length, _ in kept), tuple(stride for _, stride in kept), shift
