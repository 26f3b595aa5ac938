"""Kernels that work element by element."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from npuemu_common.types import Array, DType, Shape
from npuemu_server.backends import Report
from npuemu_server.backends.cpu.arrays.toolkit import kernel, wide

# Beyond this, erfc is below float64's range.
_ERFC_END = 26


@functools.cache
def _scaled_erfc(degree: int) -> Any:
    """NumPy has no error function. `erfc(x) * exp(x ** 2)` is smooth in `1 / (2 + x)`, so a short series fits it."""
    exact = np.vectorize(lambda t: math.erfc(1 / t - 2) * math.exp((1 / t - 2) ** 2))
    return np.polynomial.Chebyshev.interpolate(exact, degree, [1 / (2 + _ERFC_END), 1 / 2])


def _erfc(x: Array) -> Any:
    size = np.abs(x, dtype=np.float64)
    tail = _scaled_erfc(12 if x.itemsize < 8 else 24)(1 / (2 + np.minimum(size, _ERFC_END))) * np.exp(-size * size)
    return np.where(x < 0, 2 - tail, tail)


def _erf(x: Array) -> Any:
    square = np.square(x, dtype=np.float64)
    near_zero = 2 / math.sqrt(math.pi) * (1 - square / 3 + square**2 / 10 - square**3 / 42) * x
    return np.where(square < 1e-3, near_zero, 1 - _erfc(x))


def _power(base: Array, exponent: Array) -> Any:
    if base.dtype.kind != "i":
        return np.power(base, exponent)
    # NumPy refuses negative powers of integers, which are 0 but for those of 1 and -1.
    is_negative = exponent < 0
    return np.power(base, np.where(is_negative, exponent & 1, exponent)) * (~is_negative | (abs(base) == 1))


def _clamp(x: Array, low: Array | None, high: Array | None) -> Any:
    raised = x if low is None else np.maximum(x, low)
    return raised if high is None else np.minimum(raised, high)


def _hardsigmoid(x: Array) -> Any:
    return np.clip(x + 3, 0, 6) / 6


def _whole(function: Callable[[Array], Any]) -> Callable[[Array], Any]:
    return lambda x: function(x) if x.dtype.kind == "f" else x


_COMPARISONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
_LOGIC = {name: getattr(np, name) for name in ("logical_and", "logical_or", "logical_not")}
_NUMPYS_OWN = (
    "abs acos asin atan cos cosh exp expm1 log log10 log1p log2 maximum minimum reciprocal sin sinh sqrt tan tanh where"
)

FORMULAS: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in _NUMPYS_OWN.split()},
    **{name: _whole(getattr(np, name)) for name in ("ceil", "floor", "round", "trunc")},
    **_COMPARISONS,
    **_LOGIC,
    "add": lambda x, y, alpha: x + (y if alpha == 1 else alpha * y),
    "addcdiv": lambda x, y, z, value: x + value * y / z,
    "addcmul": lambda x, y, z, value: x + value * y * z,
    "clamp": _clamp,
    "div": np.divide,
    "elu": lambda x, alpha, scale, input_scale: scale * np.where(x > 0, x, alpha * np.expm1(input_scale * x)),
    "erf": _erf,
    "gelu": lambda x: x * _erfc(x * -math.sqrt(0.5)) / 2,
    "gelu_tanh": lambda x: x / (1 + np.exp(-math.sqrt(8 / math.pi) * (x + 0.044715 * x * x * x))),
    "hardsigmoid": _hardsigmoid,
    "hardswish": lambda x: x * _hardsigmoid(x),
    "leaky_relu": lambda x, slope: np.where(x > 0, x, slope * x),
    "masked_fill": lambda x, mask, value: np.where(mask, value, x),
    "mish": lambda x: x * np.tanh(np.log1p(np.exp(x))),
    "mul": np.multiply,
    "neg": np.negative,
    "pow": _power,
    "relu": lambda x: np.maximum(x, 0),
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "same": lambda x: x,
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "sign": lambda x: (x > 0).astype(np.int8) - (x < 0),
    "silu": lambda x: x / (1 + np.exp(-x)),
    "softplus": lambda x, beta, threshold: np.where(beta * x > threshold, x, np.log1p(np.exp(beta * x)) / beta),
    "sub": lambda x, y, alpha: x - (y if alpha == 1 else alpha * y),
    "sum": lambda *terms: functools.reduce(np.add, terms),
    "swiglu": lambda x, y: x / (1 + np.exp(-x)) * y,
    "threshold": lambda x, threshold, value: np.where(x <= threshold, value, x),
}


@kernel
def pointwise(out: Array, formula: str, dtype: DType, *operands: Any) -> None:
    def converted(operand: Any) -> Any:
        if isinstance(operand, np.ndarray):
            return operand if formula == "same" else wide(operand, dtype)
        # A comparison is exact, even with an integer that the type cannot hold.
        return operand if operand is None or formula in _COMPARISONS else np.array(operand).astype(dtype)

    out[...] = FORMULAS[formula](*map(converted, operands))


@kernel
def arange(out: Array, start: float, step: float, positions: Array) -> None:
    out[...] = start + positions * step


@kernel
def triangle(out: Array, x: Array, diagonal: int, is_upper: bool, rows: Array, columns: Array) -> None:
    out[...] = np.where(
        columns - rows >= diagonal if is_upper else columns - rows <= diagonal, x, np.zeros((), x.dtype)
    )


@kernel
def resample(out: Array, images: Array, size: Shape, image: Array, channel: Array, row: Array, column: Array) -> None:
    out[...] = images[image, channel, row * images.shape[2] // size[0], column * images.shape[3] // size[1]]


def _checked(index: Array, length: int) -> tuple[Array, Report | None]:
    """A copy, since the session can rewrite the index between our check and our use."""
    positions = np.array(index, np.int64)
    bad = np.flatnonzero((positions < 0) | (positions >= length))
    return positions, (int(bad[0]), int(positions.flat[bad[0]])) if bad.size else None


@kernel
def pick(out: Array, index: Array, table: Array) -> Report | None:
    positions, report = _checked(index, len(table))
    if not report:
        out[...] = table[positions]
    return report


@kernel
def place(parts: Array, index: Array, table: Array) -> Report | None:
    positions, report = _checked(index, len(table))
    if not report:
        table[positions] = parts
    return report
