"""Softmax, its gradients, and the loss that is made of it."""

from typing import Any

import numpy as np

from npuemu_server.ops.framework import (
    DIM,
    FLOATS,
    Array,
    DType,
    Elements,
    Kernel,
    Planner,
    Row,
    Rows,
    View,
    accumulator,
    kernel,
    operator,
    output,
    promote,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.reduction import along_axis

_SELF = tensor("The values.", FLOATS)
_OUT = output("The results, in `self`'s type or a wider one.", FLOATS)


def _from_the_peak(x: Array, dtype: DType, row: Row) -> Elements:
    """Row-major, since NumPy adds pairwise only along a contiguous axis."""
    values = upcast(x, dtype)
    return np.subtract(values, row.max(np.maximum.reduce(values, -1, keepdims=True, initial=-np.inf)), order="C")


def _log_softmax(x: Array, dtype: DType, row: Row) -> Elements:
    shifted = _from_the_peak(x, dtype, row)
    return shifted - np.log(row.sum(np.exp(shifted).sum(-1, keepdims=True)))


@kernel
def softmax_of_rows(out: Array, x: Array, dtype: DType, row: Row) -> None:
    powers = np.exp(_from_the_peak(x, dtype, row))
    out[...] = powers / row.sum(powers.sum(-1, keepdims=True))


@kernel
def log_softmax_of_rows(out: Array, x: Array, dtype: DType, row: Row) -> None:
    out[...] = _log_softmax(x, dtype, row)


def _over_rows(plan: Planner, function: Kernel, self: View, dim: int) -> None:
    out, x = along_axis(plan, dim, plan.widened_output("out", self.shape, self.dtype), self)
    rows = Rows(out.shape[-1:], totals=2, writes_along=True)
    plan.run(function, out.shape[:-1], out, x, working_type(out.dtype), rows)


@operator("Softmax", self=_SELF, dim=DIM, out=_OUT, allows_aliasing=True)
def softmax(plan: Planner, self: View, dim: int) -> None:
    """Computes `exp(x) / sum(exp(x))` along an axis."""
    _over_rows(plan, softmax_of_rows, self, dim)


@operator("LogSoftmax", self=_SELF, dim=DIM, out=_OUT, allows_aliasing=True, header="logsoftmax")
def log_softmax(plan: Planner, self: View, dim: int) -> None:
    """Computes `x - log(sum(exp(x)))` along an axis."""
    _over_rows(plan, log_softmax_of_rows, self, dim)


@kernel
def softmax_gradient_of_rows(out: Array, gradient: Array, result: Array, dtype: DType, row: Row) -> None:
    gradients, shares = upcast(gradient, dtype), upcast(result, dtype)
    mean = row.sum(np.multiply(gradients, shares, order="C").sum(-1, keepdims=True))
    out[...] = (gradients - mean) * shares


@kernel
def log_softmax_gradient_of_rows(out: Array, gradient: Array, result: Array, dtype: DType, row: Row) -> None:
    gradients = np.ascontiguousarray(gradient, dtype)
    total = row.sum(gradients.sum(-1, keepdims=True))
    out[...] = gradients - np.exp(upcast(result, dtype)) * total


def _gradient_over_rows(plan: Planner, function: Kernel, grad_output: View, result: View, dim: int) -> None:
    plan.require_like("output", result, grad_output.shape)
    dtype = promote(grad_output, result)
    out, gradients, results = along_axis(plan, dim, plan.output("out", result.shape, dtype), grad_output, result)
    plan.run(
        function, out.shape[:-1], out, gradients, results, working_type(dtype), Rows(out.shape[-1:], writes_along=True)
    )


_GRADIENT_PARAMETERS: dict[str, Any] = {
    "grad_output": tensor("The gradient with respect to `output`.", FLOATS),
    "output": tensor("The forward operator's result, of the same shape.", FLOATS),
    "dim": DIM,
    "out": output("The gradient with respect to its input. Another float type will do.", FLOATS),
}


@operator("SoftmaxBackward", **_GRADIENT_PARAMETERS, allows_aliasing=True)
def softmax_backward(plan: Planner, grad_output: View, output: View, dim: int) -> None:
    """The gradient of Softmax."""
    _gradient_over_rows(plan, softmax_gradient_of_rows, grad_output, output, dim)


@operator("LogSoftmaxBackward", **_GRADIENT_PARAMETERS, allows_aliasing=True, header="logsoftmax_backward")
def log_softmax_backward(plan: Planner, grad_output: View, output: View, dim: int) -> None:
    """The gradient of LogSoftmax."""
    _gradient_over_rows(plan, log_softmax_gradient_of_rows, grad_output, output, dim)


@kernel
def cross_entropy_of_rows(loss: Array, gradient: Array, logits: Array, labels: Array, dtype: DType, row: Row) -> None:
    logs, wanted = _log_softmax(logits, dtype, row), upcast(labels)
    loss[...] = -row.sum((wanted * logs).sum(-1, accumulator(dtype)))
    gradient[...] = np.exp(logs) - wanted


@operator(
    "SoftmaxCrossEntropyWithLogits",
    features=tensor("The logits, with shape `(N, C)`.", FLOATS),
    labels=tensor("The probabilities, of the same shape and type.", FLOATS),
    loss=output("One for each row.", like="features"),
    backprop=output("`softmax(features) - labels`.", like="features"),
)
def softmax_cross_entropy_with_logits(plan: Planner, features: View, labels: View) -> None:
    """Computes `-sum(labels * log_softmax(features))` for each row, and its gradient."""
    plan.require_rank("features", features, 2, 2)
    plan.require_like("labels", labels, features.shape, features.dtype)
    loss, backprop = plan.output("loss", features.shape[:1]), plan.output("backprop", features.shape)
    rows = Rows(features.shape[1:], totals=3, writes_along=True)
    plan.run(cross_entropy_of_rows, loss.shape, loss, backprop, features, labels, working_type(features.dtype), rows)
