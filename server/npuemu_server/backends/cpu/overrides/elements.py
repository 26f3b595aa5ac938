"""Formulas, and the other kernels that work element by element."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from npuemu_common.types import DType
from npuemu_server.backends.cpu.encoding import CompiledCall
from npuemu_server.backends.cpu.expressions import descended, mixed_with_square, moved
from npuemu_server.backends.cpu.fusion import fuse
from npuemu_server.backends.cpu.overrides.registry import fused, override
from npuemu_server.backends.cpu.tracing import FLOAT32, HALVES, UntraceableError, evaluate
from npuemu_server.steps import Value
from npuemu_server.views import View


def _in_type(x: Any, dtype: DType) -> Any:
    if x is None or (x.operation == "load_block" and x.detail.dtype == dtype.name):
        return x
    return x.astype(dtype)


@fused
def apply_formula(out: Any, formula: Callable[..., Any], dtype: DType, *operands: Any) -> None:
    if dtype != FLOAT32 and not (dtype.name in HALVES and out.detail.dtype == "bool"):
        raise UntraceableError
    if any(isinstance(x, int | float) for x in operands):
        raise UntraceableError
    out[...] = formula(*(_in_type(x, dtype) for x in operands))


def assign(out: Any, source: Any) -> None:
    out[...] = source


@override
def fill_elements(out: View, value: Value | float) -> CompiledCall | None:
    # Half precision would be rounded twice.
    is_exact = out.dtype == FLOAT32 or (not isinstance(value, Value) and value in (0, np.inf, -np.inf))
    return fuse(assign, None, out, value) if is_exact else None


@fused
def step_with_adam_w(
    weights: Any,
    means: Any,
    squares: Any,
    highest_squares: Any,
    grad: Any,
    steps_taken: Any,
    dtype: DType,
    maximize: bool,
    lr: Any,
    beta1: Any,
    beta2: Any,
    weight_decay: Any,
    eps: Any,
) -> None:
    step = steps_taken.astype(np.float64) + 1
    step_size, inverse_correction = (lr / (1 - beta1**step)).astype(dtype), (1 / np.sqrt(1 - beta2**step)).astype(dtype)
    slope, share = -grad if maximize else grad, (1 - beta1).astype(dtype)
    is_near = abs(share) < 0.5
    mean = evaluate(moved, np.where(is_near, means, slope), np.where(is_near, share, share - 1), slope, means)
    square = evaluate(mixed_with_square, beta2, squares, 1 - beta2, slope)
    means[...], squares[...] = mean, square
    if highest_squares is not None:
        square = highest_squares[...] = np.maximum(highest_squares, square)
    weights[...] = evaluate(
        descended, weights, 1 - lr * weight_decay, step_size, mean, np.sqrt(square), inverse_correction, eps
    )


def _rotate(out_a: Any, out_b: Any, a: Any, b: Any, cos_a: Any, cos_b: Any, sin_a: Any, sin_b: Any) -> None:
    out_a[...], out_b[...] = a * cos_a - b * sin_a, b * cos_b + a * sin_b


@override
def rotate_pairs(out: View, x: View, cos: View, sin: View) -> CompiledCall | None:
    return fuse(_rotate, None, *(view.narrow(view.rank - 1, i, 1) for view in (out, x, cos, sin) for i in (0, 1)))
