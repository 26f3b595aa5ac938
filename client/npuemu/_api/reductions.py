"""Methods such as `sum` on tensors. NumPy decides each result's type, and our operators compute it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import prod
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

import npuemu
from npuemu._api.hints import no_such_keyword
from npuemu._api.strides import readable

if TYPE_CHECKING:
    from npuemu._api.tensor import Tensor

Axes = tuple[int, ...]
_SIGN_BIT = -(1 << 63)


def _sum(tensor: Tensor, axes: Axes) -> Tensor:
    if tensor.dtype.kind == "u":  # int64 gives the same bits
        return npuemu.ops.reduce_sum(tensor.astype(np.int64), axes).astype(np.uint64)
    return npuemu.ops.reduce_sum(tensor, axes)


def _mean(tensor: Tensor, axes: Axes) -> Tensor:
    return npuemu.ops.mean(tensor.astype(np.float64) if tensor.dtype.kind in "biu" else tensor, axes)


def _any(tensor: Tensor, axes: Axes) -> Tensor:
    return npuemu.ops.any(tensor.astype(bool), axes)


def _all(tensor: Tensor, axes: Axes) -> Tensor:
    return npuemu.ops.all(tensor.astype(bool), axes)


def _signed(tensor: Tensor) -> Tensor:
    """Numbers in the same order, of a type that every operator takes."""
    return tensor.astype(np.int64) ^ _SIGN_BIT if tensor.dtype.kind in "bu" else tensor


def _extreme(operator: str) -> Callable[[Tensor, Axes], Tensor]:
    def reduce(tensor: Tensor, axes: Axes) -> Tensor:
        found: Tensor = getattr(npuemu.ops, operator)(_signed(tensor), axes)
        return found if found.dtype == tensor.dtype else (found ^ _SIGN_BIT).astype(tensor.dtype)

    return reduce


def _position(operator: str) -> Callable[[Tensor, Axes], Tensor]:
    def reduce(tensor: Tensor, axes: Axes) -> Tensor:
        kept = [axis for axis in range(tensor.ndim) if axis not in axes]
        counts = [prod(tensor.shape[axis] for axis in group) for group in (kept, axes)]
        rows = _signed(tensor).transpose([*kept, *axes]).contiguous().reshape(counts)
        positions: Tensor = getattr(npuemu.ops, operator)(rows, 1)[1]
        return positions

    return reduce


def _axes(name: str, tensor: Tensor, axis: int | Sequence[int] | None) -> Axes:
    if name.startswith("arg") and isinstance(axis, Sequence):
        raise TypeError(f"{name} takes one axis, or None for all")
    if axis is None or (not tensor.ndim and axis in (0, -1)):
        axes = tuple(range(tensor.ndim))
    else:
        axes = normalize_axis_tuple(axis, tensor.ndim)
    if name.endswith(("max", "min")) and any(tensor.shape[each] == 0 for each in axes):
        raise ValueError(f"{name} needs at least one element, and the tensor's shape is {tensor.shape}")
    return axes


def _method(name: str, reduce: Callable[[Tensor, Axes], Tensor]) -> Callable[..., Any]:
    def method(self: Tensor, axis: int | Sequence[int] | None = None, *, keepdims: bool = False, **rest: Any) -> Any:
        if "out" in rest and not isinstance(
            rest["out"], type(self)
        ):  # from np.sum(x) or the like, which gives an array
            return getattr(self.numpy(), name)(axis, keepdims=keepdims, **rest)
        if rest:
            raise TypeError(no_such_keyword(f"Tensor.{name}", next(iter(rest)), ("axis", "keepdims")))
        axes = _axes(name, self, axis)
        # To an operator, no axes means all of them.
        result = reduce(readable(self), axes) if axes else reduce(self.contiguous().reshape(1, self.size), (0,))
        lengths = [1 if n in axes else length for n, length in enumerate(self.shape) if keepdims or n not in axes]
        return result.reshape(lengths)

    method.__name__, method.__qualname__ = name, f"Tensor.{name}"
    method.__doc__ = f"As `numpy.ndarray.{name}`, with `axis` and `keepdims`. It gives a tensor."
    return method


class Reductions:
    sum, mean = _method("sum", _sum), _method("mean", _mean)
    any, all = _method("any", _any), _method("all", _all)
    max, min = _method("max", _extreme("amax")), _method("min", _extreme("amin"))
    argmax, argmin = _method("argmax", _position("max_dim")), _method("argmin", _position("min_dim"))
