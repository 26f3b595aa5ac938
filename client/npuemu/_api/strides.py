"""Reading and writing any view with operators, which refuse negative strides and overlaps."""

from __future__ import annotations

from typing import TYPE_CHECKING

import npuemu
from npuemu_common.types import Array

if TYPE_CHECKING:
    from npuemu._api.tensor import Tensor


def readable(tensor: Tensor) -> Tensor:
    """Itself, or a copy if it runs backwards along any axis."""
    axes = _reversed_axes(tensor)
    return npuemu.ops.flip(_flipped(tensor, axes), axes) if axes else tensor


def assign(target: Tensor, values: Tensor | Array) -> None:
    """The values broadcast, and are cast."""
    if isinstance(values, type(target)):
        values = values.astype(values.dtype) if values.buffer is target.buffer else readable(values)
    if axes := _reversed_axes(target):
        whole = target.device._temporary(target.shape, target.dtype)
        npuemu.ops.inplace_copy(whole, values)
        target, values = _flipped(target, axes), npuemu.ops.flip(whole, axes)
    npuemu.ops.inplace_copy(target, values)


def _reversed_axes(tensor: Tensor) -> list[int]:
    return [axis for axis, stride in enumerate(tensor.strides) if stride < 0]


def _flipped(tensor: Tensor, axes: list[int]) -> Tensor:
    return tensor[tuple(slice(None, None, -1 if axis in axes else 1) for axis in range(tensor.ndim))]
