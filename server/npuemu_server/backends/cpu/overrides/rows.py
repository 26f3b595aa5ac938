"""Kernels that need their rows' totals: reductions, softmax and the norms. They are traced, so `Any` is a `Traced`."""

from __future__ import annotations

from typing import Any

import numpy as np

from npuemu_common.types import DType
from npuemu_server.backends.cpu.encoding import CompiledCall
from npuemu_server.backends.cpu.fusion import ROW, fuse
from npuemu_server.backends.cpu.overrides.registry import fused, override
from npuemu_server.backends.cpu.tracing import FLOAT32, FLOAT64, TracedRow, UntraceableError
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
    out[...] = (gradient - row.sum(gradient * result).astype(dtype)) * result


@fused
def log_softmax_gradient_of_rows(out: Any, gradient: Any, result: Any, dtype: DType, row: TracedRow) -> None:
    out[...] = gradient - np.exp(result.astype(dtype)) * row.sum(gradient).astype(dtype)


def _wide(x: Any) -> Any:
    return x.astype(FLOAT64)


def _scaled_and_shifted(values: Any, weight: Any, bias: Any) -> Any:
    scaled = values if weight is None else values * weight
    return scaled if bias is None else scaled + bias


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
    if x.dtype == FLOAT64:
        raise UntraceableError  # its mean needs a second pass
    mean = row.sum(x) / row_length
    values = x - mean if centres else _wide(x)
    rstd = 1 / np.sqrt(row.sum(values * values) / row_length + eps)
    out[...] = _scaled_and_shifted(values * rstd, weight, bias)
    _assign(means, mean)
    _assign(rstds, rstd)


@fused
def layer_norm_input_gradient(
    out: Any, gradient: Any, x: Any, mean: Any, rstd: Any, weight: Any, row_axes: int, row_length: int, row: TracedRow
) -> None:
    gradients, values = _scaled_and_shifted(_wide(gradient), weight, None), (_wide(x) - mean) * rstd
    weighted_mean = row.sum(gradients * values) / row_length
    out[...] = (gradients - row.sum(gradients) / row_length - values * weighted_mean) * rstd


@fused
def layer_norm_weight_gradient(out: Any, gradient: Any, x: Any, mean: Any, rstd: Any, row: TracedRow) -> None:
    out[...] = row.sum((_wide(x) - mean) * rstd * gradient)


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
    mean = row.sum(x) / count
    centred = x - mean
    squares = row.sum(centred * centred)
    invstd = 1 / np.sqrt(squares / count + eps)
    out[...] = _scaled_and_shifted(centred, _scaled_and_shifted(invstd, weight, None), bias)
    save_mean[...], save_invstd[...] = mean, invstd
    for running, latest in (running_mean, mean), (running_var, squares / (count - 1)):
        if running is not None:
            running[...] = (1 - momentum) * _wide(running) + momentum * latest


@fused
def normalise_by_running_statistics(
    out: Any, x: Any, mean: Any, variance: Any, weight: Any, bias: Any, eps: Any, row: TracedRow
) -> None:
    scale = _scaled_and_shifted(1 / np.sqrt(_wide(variance) + eps), weight, None)
    out[...] = _scaled_and_shifted(x - _wide(mean), scale, bias)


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
    invstd = _wide(spread) if training else 1 / np.sqrt(_wide(spread) + eps)
    centred, total = x - _wide(mean), row.sum(gradient)
    weighted_total = row.sum(gradient * centred) * invstd
    _assign(grad_weight, weighted_total)
    _assign(grad_bias, total)
    if training:
        gradient = gradient - total / count - centred * (weighted_total * invstd / count)
    _assign(grad_input, gradient * _scaled_and_shifted(invstd, weight, None))
