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


def _from_the_peak(x: Array, dtype: DType) -> Elements:
    """Row-major, since NumPy adds pairwise only along a contiguous axis."""
    values = upcast(x, dtype)
    return np.subtract(values, np.maximum.reduce(values, -1, keepdims=True, initial=-np.inf), order="C")


def _log_softmax(x: Array, dtype: DType) -> Elements:
    shifted = _from_the_peak(x, dtype)
    return shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))


@kernel
def softmax_of_rows(out: Array, x: Array, dtype: DType) -> None:
    powers = np.exp(_from_the_peak(x, dtype))
    out[...] = powers / powers.sum(-1, keepdims=True)


@kernel
def log_softmax_of_rows(out: Array, x: Array, dtype: DType) -> None:
    out[...] = _log_softmax(x, dtype)


def _over_rows(plan: Planner, function: Kernel, self: View, dim: int) -> None:
    out, rows = along_axis(plan, dim, plan.widened_output("out", self.shape, self.dtype), self)
    plan.run(function, out.shape[:-1], out, rows, working_type(out.dtype))


@operator("Softmax", self=_SELF, dim=DIM, out=_OUT, allows_aliasing=True)
def softmax(plan: Planner, self: View, dim: int) -> None:
    """Computes `exp(x) / sum(exp(x))` along an axis."""
    _over_rows(plan, softmax_of_rows, self, dim)


@operator("LogSoftmax", self=_SELF, dim=DIM, out=_OUT, allows_aliasing=True, header="logsoftmax")
def log_softmax(plan: Planner, self: View, dim: int) -> None:
    """Computes `x - log(sum(exp(x)))` along an axis."""
    _over_rows(plan, log_softmax_of_rows, self, dim)


@kernel
def softmax_gradient_of_rows(out: Array, gradient: Array, result: Array, dtype: DType) -> None:
    gradients, shares = upcast(gradient, dtype), upcast(result, dtype)
    mean = np.multiply(gradients, shares, order="C").sum(-1, keepdims=True)
    out[...] = (gradients - mean) * shares


@kernel
def log_softmax_gradient_of_rows(out: Array, gradient: Array, result: Array, dtype: DType) -> None:
    gradients = np.ascontiguousarray(gradient, dtype)
    out[...] = gradients - np.exp(upcast(result, dtype)) * gradients.sum(-1, keepdims=True)


def _gradient_over_rows(plan: Planner, function: Kernel, grad_output: View, result: View, dim: int) -> None:
    plan.require_like("output", result, grad_output.shape)
    dtype = promote(grad_output, result)
    out, gradients, results = along_axis(plan, dim, plan.output("out", result.shape, dtype), grad_output, result)
    plan.run(function, out.shape[:-1], out, gradients, results, working_type(dtype))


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
def cross_entropy_of_rows(loss: Array, gradient: Array, logits: Array, labels: Array, dtype: DType) -> None:
    logs, wanted = _log_softmax(logits, dtype), upcast(labels)
    loss[...] = -(wanted * logs).sum(-1, accumulator(dtype))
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
    plan.run(cross_entropy_of_rows, loss.shape, loss, backprop, features, labels, working_type(features.dtype))
