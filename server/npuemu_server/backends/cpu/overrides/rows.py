"""Kernels that need their rows' totals: reductions, softmax and the norms. They are traced, so `Any` is a `Traced`."""

from __future__ import annotations

from typing import Any

import numpy as np

from npuemu_common.types import DType
from npuemu_server.backends.cpu.encoding import CompiledCall
from npuemu_server.backends.cpu.expressions import (
    norm_gradient,
    normalised,
    sum_of_products,
    sum_of_squared_distances,
    sum_of_weighted_distances,
)
from npuemu_server.backends.cpu.fusion import ROW, fuse
from npuemu_server.backends.cpu.overrides.registry import fused, override
from npuemu_server.backends.cpu.tracing import FLOAT32, FLOAT64, TracedRow, UntraceableError, evaluate
from npuemu_server.views import View


def _reduce(out: Any, x: Any, dtype: DType, reduction: Any, row: TracedRow) -> None:
    values = x.astype(dtype)
    total = row.reduce(reduction.combine, reduction.before(values) if reduction.before else values)
    out[...] = reduction.after(total) if reduction.after else total


@override
def reduce_last_axes(out: View, x: View, dtype: DType, reduction: Any) -> CompiledCall | None:
    if dtype not in (FLOAT32, FLOAT64):
        return None
    for_each_element = out.restride(x.shape, out.strides + (0,) * (x.rank - out.rank))
    return fuse(_reduce, out.rank, for_each_element, x, dtype, reduction, ROW)


@fused
def softmax_of_rows(out: Any, x: Any, dtype: DType, row: TracedRow) -> None:
    powers = np.exp(x.astype(dtype) - row.max(x))
    out[...] = powers / row.sum(powers).astype(dtype)


@fused
def log_softmax_of_rows(out: Any, x: Any, dtype: DType, row: TracedRow) -> None:
    shifted = x.astype(dtype) - row.max(x)
    out[...] = shifted - np.log(row.sum(np.exp(shifted)).astype(dtype))


@fused
def softmax_gradient_of_rows(out: Any, gradient: Any, result: Any, dtype: DType, row: TracedRow) -> None:
    out[...] = (gradient - evaluate(sum_of_products, gradient, result).astype(dtype)) * result


@fused
def log_softmax_gradient_of_rows(out: Any, gradient: Any, result: Any, dtype: DType, row: TracedRow) -> None:
    out[...] = gradient - np.exp(result.astype(dtype)) * row.sum(gradient).astype(dtype)


def _wide(x: Any) -> Any:
    return x.astype(FLOAT64)


def _scales(weight: Any) -> Any:
    return 1 if weight is None else weight


def _shifts(bias: Any) -> Any:
    return -0.0 if bias is None else bias


def _require_narrow(*views: Any) -> None:
    """These formulas count on float64 having room for any product of their operands."""
    if any(view.dtype == FLOAT64 for view in views):
        raise UntraceableError


def _assign(out: Any, value: Any) -> None:
    if out is not None:
        out[...] = value


@fused
def normalise(
    out: Any,
    means: Any,
    rstds: Any,
    x: Any,
    weight: Any,
    bias: Any,
    row_axes: int,
    row_length: int,
    eps: Any,
    centres: bool,
    row: TracedRow,
) -> None:
    _require_narrow(out, x)
    mean = row.sum(x) / row_length if centres else 0
    rstd = 1 / np.sqrt(evaluate(sum_of_squared_distances, x, mean) / row_length + eps)
    out[...] = evaluate(normalised, x, mean, rstd, _scales(weight), _shifts(bias))
    _assign(means, mean)
    _assign(rstds, rstd)


@fused
def layer_norm_input_gradient(
    out: Any, gradient: Any, x: Any, mean: Any, rstd: Any, weight: Any, row_axes: int, row_length: int, row: TracedRow
) -> None:
    _require_narrow(out)
    terms = gradient, _scales(weight), x, 0 if mean is None else mean
    shift = 0 if mean is None else evaluate(sum_of_products, gradient, _scales(weight)) / row_length
    slope = evaluate(sum_of_weighted_distances, *terms) * rstd * rstd / row_length
    out[...] = evaluate(norm_gradient, *terms, shift, slope, rstd)


@fused
def layer_norm_weight_gradient(
    out: Any, grad_bias: Any, gradient: Any, x: Any, mean: Any, rstd: Any, row: TracedRow
) -> None:
    _require_narrow(x)
    out[...] = evaluate(sum_of_weighted_distances, gradient, rstd, x, 0 if mean is None else mean)
    _assign(grad_bias, row.sum(gradient))


@fused
def normalise_by_batch(
    out: Any,
    save_mean: Any,
    save_invstd: Any,
    running_mean: Any,
    running_var: Any,
    x: Any,
    weight: Any,
    bias: Any,
    momentum: Any,
    eps: Any,
    count: int,
    row: TracedRow,
) -> None:
    _require_narrow(x)
    mean = row.sum(x) / count
    squares = evaluate(sum_of_squared_distances, x, mean)
    invstd = 1 / np.sqrt(squares / count + eps)
    out[...] = evaluate(normalised, x, mean, invstd, _scales(weight), _shifts(bias))
    save_mean[...], save_invstd[...] = mean, invstd
    for running, latest in (running_mean, mean), (running_var, squares / (count - 1)):
        if running is not None:
            running[...] = (1 - momentum) * _wide(running) + momentum * latest


@fused
def normalise_by_running_statistics(
    out: Any, x: Any, mean: Any, variance: Any, weight: Any, bias: Any, eps: Any, row: TracedRow
) -> None:
    _require_narrow(x)
    out[...] = evaluate(normalised, x, mean, 1 / np.sqrt(_wide(variance) + eps), _scales(weight), _shifts(bias))


@fused
def batch_norm_gradients(
    grad_input: Any,
    grad_weight: Any,
    grad_bias: Any,
    gradient: Any,
    x: Any,
    weight: Any,
    mean: Any,
    spread: Any,
    training: bool,
    eps: Any,
    count: int,
    row: TracedRow,
) -> None:
    _require_narrow(x)
    invstd = _wide(spread) if training else 1 / np.sqrt(_wide(spread) + eps)
    total, weighted_total = row.sum(gradient), evaluate(sum_of_weighted_distances, gradient, 1, x, mean) * invstd
    _assign(grad_weight, weighted_total)
    _assign(grad_bias, total)
    if training:
        corrections = total / count, weighted_total * invstd / count
        _assign(grad_input, evaluate(norm_gradient, gradient, 1, x, mean, *corrections, invstd * _scales(weight)))
    else:
        _assign(grad_input, gradient * (invstd * _scales(weight)))
