"""Softmax, and the loss that is made of it."""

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
