"""Losses that compare probabilities, element by element."""

from typing import Any

import numpy as np

from npuemu_server.ops.catalog.activations import log_sigmoid, sigmoid
from npuemu_server.ops.framework import FLOATS, Elements, Kind, Planner, View, attribute, operator, tensor
from npuemu_server.ops.framework.losses import (
    GRAD_LOSS,
    LOSS,
    REDUCTION,
    gradient_output,
    plan_loss,
    plan_loss_gradient,
)
from npuemu_server.ops.framework.value_ranges import check_probabilities

_WEIGHT = tensor("A factor for each loss. It broadcasts with `self`.", FLOATS, optional=True)
_OF_PROBABILITIES: dict[str, Any] = {
    "self": tensor("The predicted probabilities.", FLOATS),
    "target": tensor("The true ones. It broadcasts with `self`.", FLOATS),
    "weight": _WEIGHT,
    "reduction": REDUCTION,
}
_OF_LOGITS: dict[str, Any] = {
    "self": tensor("The logits.", FLOATS),
    "target": tensor("The true probabilities. It broadcasts with `self`.", FLOATS),
    "weight": _WEIGHT,
    "pos_weight": tensor("A factor for each loss's term in `target`. It broadcasts too.", FLOATS, optional=True),
    "reduction": REDUCTION,
}
_OF_DISTRIBUTIONS: dict[str, Any] = {
    "self": tensor("The predicted log-probabilities.", FLOATS),
    "target": tensor("The true probabilities. It broadcasts with `self`.", FLOATS),
    "reduction": REDUCTION,
    "log_target": attribute("Whether `target` holds their logarithms instead.", Kind.BOOL, default=False),
}
# PyTorch's bounds, which keep a wrong certainty's loss and gradient finite. It rounds the second to float32.
_LOWEST_LOG, _LOWEST_VARIANCE = -100, float(np.float32(1e-12))


def _weighted(values: Elements, weight: Elements) -> Elements:
    return values if weight is None else values * weight


def _cross_entropy(x: Elements, y: Elements, weight: Elements) -> Elements:
    return _weighted((y - 1) * np.maximum(np.log1p(-x), _LOWEST_LOG) - y * np.maximum(np.log(x), _LOWEST_LOG), weight)


@operator("BinaryCrossEntropy", **_OF_PROBABILITIES, out=LOSS)
def binary_cross_entropy(plan: Planner, self: View, target: View, weight: View | None, reduction: int) -> None:
    """Computes `-target * log(self) - (1 - target) * log(1 - self)`, with each logarithm at least -100.

    A probability outside 0 to 1 is a fault.
    """
    check_probabilities(plan, "self", self)
    check_probabilities(plan, "target", target)
    plan_loss(plan, _cross_entropy, reduction, self=self, target=target, weight=weight)


def _cross_entropy_slope(x: Elements, y: Elements, weight: Elements) -> Elements:
    return _weighted((x - y) / np.maximum((1 - x) * x, _LOWEST_VARIANCE), weight)


@operator("BinaryCrossEntropyBackward", grad_output=GRAD_LOSS, **_OF_PROBABILITIES, out=gradient_output())
def binary_cross_entropy_backward(
    plan: Planner, grad_output: View, self: View, target: View, weight: View | None, reduction: int
) -> None:
    """The gradient of BinaryCrossEntropy. Its divisor, `self * (1 - self)`, is at least 1e-12."""
    plan_loss_gradient(plan, _cross_entropy_slope, reduction, grad_output, self=self, target=target, weight=weight)


def _logistic(x: Elements, y: Elements, weight: Elements, pos_weight: Elements) -> Elements:
    logs = log_sigmoid(x) if pos_weight is None else log_sigmoid(x) * ((pos_weight - 1) * y + 1)
    return _weighted((1 - y) * x - logs, weight)


@operator("BinaryCrossEntropyWithLogits", **_OF_LOGITS, out=LOSS)
def binary_cross_entropy_with_logits(
    plan: Planner, self: View, target: View, weight: View | None, pos_weight: View | None, reduction: int
) -> None:
    """BinaryCrossEntropy of `sigmoid(self)`, with no bound on the logarithms and no check of `target`."""
    plan_loss(plan, _logistic, reduction, self=self, target=target, weight=weight, pos_weight=pos_weight)


def _logistic_slope(x: Elements, y: Elements, weight: Elements, pos_weight: Elements) -> Elements:
    if pos_weight is None:
        return _weighted(sigmoid(x) - y, weight)
    positive = pos_weight * y
    return _weighted((positive + 1 - y) * sigmoid(x) - positive, weight)


@operator("BinaryCrossEntropyWithLogitsBackward", grad_output=GRAD_LOSS, **_OF_LOGITS, out=gradient_output())
def binary_cross_entropy_with_logits_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    target: View,
    weight: View | None,
    pos_weight: View | None,
    reduction: int,
) -> None:
    """The gradient of BinaryCrossEntropyWithLogits."""
    plan_loss_gradient(
        plan, _logistic_slope, reduction, grad_output, self=self, target=target, weight=weight, pos_weight=pos_weight
    )


def _divergence(x: Elements, y: Elements) -> Elements:
    return np.where(y == 0, 0, y * np.log(y)) - y * x


def _divergence_of_logs(x: Elements, y: Elements) -> Elements:
    return np.exp(y) * (y - x)


@operator("KlDiv", **_OF_DISTRIBUTIONS, out=LOSS)
def kl_div(plan: Planner, self: View, target: View, reduction: int, log_target: bool) -> None:
    """Computes `target * (log(target) - self)`, where `0 * log(0)` is 0."""
    plan_loss(plan, _divergence_of_logs if log_target else _divergence, reduction, self=self, target=target)


def _divergence_slope(x: Elements, y: Elements) -> Elements:
    return -y


def _divergence_of_logs_slope(x: Elements, y: Elements) -> Elements:
    return -np.exp(y)


@operator("KlDivBackward", grad_output=GRAD_LOSS, **_OF_DISTRIBUTIONS, out=gradient_output())
def kl_div_backward(
    plan: Planner, grad_output: View, self: View, target: View, reduction: int, log_target: bool
) -> None:
    """The gradient of KlDiv with respect to `self`."""
    slope = _divergence_of_logs_slope if log_target else _divergence_slope
    plan_loss_gradient(plan, slope, reduction, grad_output, self=self, target=target)


def _target_slope(x: Elements, y: Elements) -> Elements:
    return np.log(y) + y / y - x


def _log_target_slope(x: Elements, y: Elements) -> Elements:
    power = np.exp(y)
    return power * (y - x) + power


@operator("KlDivTargetBackward", grad_output=GRAD_LOSS, **_OF_DISTRIBUTIONS, out=gradient_output("target"))
def kl_div_target_backward(
    plan: Planner, grad_output: View, self: View, target: View, reduction: int, log_target: bool
) -> None:
    """The gradient of KlDiv with respect to `target`. At a probability of 0 it is NaN, as in PyTorch."""
    slope = _log_target_slope if log_target else _target_slope
    plan_loss_gradient(plan, slope, reduction, grad_output, of="target", self=self, target=target)
