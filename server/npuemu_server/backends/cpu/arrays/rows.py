"""Kernels that work along their last axes."""

from __future__ import annotations

from math import prod
from typing import Any

import numpy as np

from npuemu_common.types import Array, DType
from npuemu_server.backends.cpu.arrays.toolkit import kernel, wide


def _accumulator(dtype: DType) -> type:
    """NumPy adds pairwise only along a contiguous axis. One by one, a long float32 sum drifts by a hundredth."""
    return np.float64 if dtype.kind == "f" else dtype.type


@kernel
def reduce(out: Array, x: Array, kind: str, dtype: DType, power: float, scale: float, root: float) -> None:
    values = wide(x, dtype)
    if kind.startswith("abs "):
        values = np.abs(values) if power == 1 else np.abs(values) ** power if power else (values != 0).astype(dtype)
    function = getattr(np, kind.removeprefix("abs "))
    result = function.reduce(
        values, tuple(range(out.ndim, x.ndim)), _accumulator(dtype) if function is np.add else dtype.type
    )
    result = result if scale == 1 else result * scale
    out[...] = result if root in (0, 1) else result ** (1 / root)


def _from_the_peak(x: Array) -> Any:
    values = wide(x)
    return values - np.maximum.reduce(values, -1, keepdims=True, initial=-np.inf)


def _log_softmax(x: Array) -> Any:
    shifted = _from_the_peak(x)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))


@kernel
def softmax(out: Array, x: Array) -> None:
    powers = np.exp(_from_the_peak(x))
    out[...] = powers / powers.sum(-1, keepdims=True)


@kernel
def log_softmax(out: Array, x: Array) -> None:
    out[...] = _log_softmax(x)


@kernel
def cross_entropy(loss: Array, gradient: Array, logits: Array, labels: Array) -> None:
    logs, wanted = _log_softmax(logits), wide(labels)
    loss[...], gradient[...] = -(wanted * logs).sum(-1), np.exp(logs) - wanted


@kernel
def cumsum(out: Array, x: Array, dtype: DType) -> None:
    out[...] = np.cumsum(wide(x, dtype), -1, _accumulator(dtype))


@kernel
def sort(order: Array, x: Array, descending: bool) -> None:
    order[...] = _order(x, descending)


@kernel
def sort_values(order: Array, x: Array, values: Array, descending: bool) -> None:
    positions = _order(x, descending)
    order[...], values[...] = positions, np.take_along_axis(x, positions, -1)


def _order(x: Array, descending: bool) -> Array:
    # A copy, since NumPy's sorts trust that their input keeps still.
    keys = np.array(x if x.dtype.kind in "biu" else wide(x))
    if descending:
        return keys.shape[-1] - 1 - np.argsort(keys[..., ::-1], stable=True)[..., ::-1]  # type: ignore[no-any-return]
    return np.argsort(keys, stable=True)


@kernel
def normalise(
    out: Array,
    means: Array | None,
    rstds: Array | None,
    x: Array,
    weight: Array | None,
    bias: Array | None,
    batch_rank: int,
    eps: float,
    centres: bool,
) -> None:
    values, axes, count = wide(x), tuple(range(batch_rank, x.ndim)), prod(x.shape[batch_rank:])
    if centres:
        mean = np.add.reduce(values, axes, keepdims=True) / count
        values = values - mean
    rstd = (np.add.reduce(values * values, axes, keepdims=True) / count + eps) ** -0.5
    values = values * rstd if weight is None else values * rstd * wide(weight)
    out[...] = values if bias is None else values + wide(bias)
    if means is not None:
        means[...] = mean.reshape(means.shape)
    if rstds is not None:
        rstds[...] = rstd.reshape(rstds.shape)


@kernel
def rotate(out: Array, x: Array, cos: Array, sin: Array, pairs_neighbours: bool) -> None:
    values, sines, half = wide(x), wide(sin), x.shape[-1] // 2
    first, second = (np.s_[..., ::2], np.s_[..., 1::2]) if pairs_neighbours else (np.s_[..., :half], np.s_[..., half:])
    result = values * wide(cos)
    result[first] -= values[second] * sines[first]
    result[second] += values[first] * sines[second]
    out[...] = result
