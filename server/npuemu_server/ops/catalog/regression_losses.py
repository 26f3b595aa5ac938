"""Losses that measure how far each prediction is from its target."""

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    FLOAT32,
    FLOATS,
    NUMBERS,
    Elements,
    Kind,
    Planner,
    Scalar,
    View,
    is_inexact,
    operator,
    output,
    promote,
    scalar,
    tensor,
)
from npuemu_server.ops.framework.losses import (
    GRAD_LOSS,
    LOSS,
    MEAN,
    REDUCTION,
    gradient_output,
    plan_loss,
    plan_loss_gradient,
)

_SELF = tensor("The predictions.", FLOATS)
_TARGET = tensor("What they should be. It broadcasts with `self`.", FLOATS)
_BETA = scalar("The distance at which the square gives way to a line.", Kind.FLOAT, c_type="float", default=1.0)


@operator("MseLoss", self=_SELF, target=_TARGET, reduction=REDUCTION, out=LOSS)
def mse_loss(plan: Planner, self: View, target: View, reduction: int) -> None:
    """Computes `(self - target) ** 2`."""
    plan_loss(plan, lambda x, y: np.square(x - y), reduction, self=self, target=target)


def _mse_slope(x: Elements, y: Elements) -> Elements:
    return 2 * (x - y)


@operator(
    "MseLossBackward", grad_output=GRAD_LOSS, self=_SELF, target=_TARGET, reduction=REDUCTION, out=gradient_output()
)
def mse_loss_backward(plan: Planner, grad_output: View, self: View, target: View, reduction: int) -> None:
    """The gradient of MseLoss."""
    plan_loss_gradient(plan, _mse_slope, reduction, grad_output, self=self, target=target)


@operator(
    "L1Loss",
    self=tensor(_SELF.doc, NUMBERS + COMPLEX),
    target=tensor(_TARGET.doc, NUMBERS + COMPLEX),
    reduction=REDUCTION,
    out=output("The loss, or each element's. A type of the same category or a higher one will do.", NUMBERS + COMPLEX),
)
def l1_loss(plan: Planner, self: View, target: View, reduction: int) -> None:
    """Computes `abs(self - target)`. For integers, the mean is float32 and the sum is int64."""
    dtype = promote(self, target)
    if dtype.kind == "c":
        dtype = np.finfo(dtype).dtype
    elif reduction and not is_inexact(dtype):
        dtype = FLOAT32 if reduction == MEAN else np.dtype(np.int64)
    plan_loss(plan, lambda x, y: abs(x - y), reduction, result_type=dtype, self=self, target=target)


def _l1_slope(x: Elements, y: Elements) -> Elements:
    return np.where(x > y, 1, np.where(x < y, -1, 0)).astype(x.dtype)


@operator(
    "L1LossBackward",
    grad_output=GRAD_LOSS,
    self=_SELF,
    target=_TARGET,
    reduction=REDUCTION,
    grad_input=gradient_output(),
)
def l1_loss_backward(plan: Planner, grad_output: View, self: View, target: View, reduction: int) -> None:
    """The gradient of L1Loss. It is 0 where the two are equal, or either is NaN."""
    plan_loss_gradient(plan, _l1_slope, reduction, grad_output, result="grad_input", self=self, target=target)


def _smooth_l1(x: Elements, y: Elements, beta: Elements) -> Elements:
    distance = abs(x - y)
    return np.where(distance < beta, 0.5 * distance * distance / beta, distance - 0.5 * beta)


@operator("SmoothL1Loss", self=_SELF, target=_TARGET, reduction=REDUCTION, beta=_BETA, out=LOSS)
def smooth_l1_loss(plan: Planner, self: View, target: View, reduction: int, beta: Scalar) -> None:
    """Computes `d ** 2 / (2 * beta) if d < beta else d - beta / 2`, where `d` is `abs(self - target)`."""
    plan_loss(plan, _smooth_l1, reduction, beta, self=self, target=target)


def _smooth_l1_slope(x: Elements, y: Elements, beta: Elements) -> Elements:
    difference = x - y
    return np.where(np.logical_or(abs(difference) >= beta, beta == 0), _l1_slope(x, y), difference / beta)


@operator(
    "SmoothL1LossBackward",
    grad_output=GRAD_LOSS,
    self=_SELF,
    target=_TARGET,
    reduction=REDUCTION,
    beta=_BETA,
    grad_input=gradient_output(),
)
def smooth_l1_loss_backward(
    plan: Planner, grad_output: View, self: View, target: View, reduction: int, beta: Scalar
) -> None:
    """The gradient of SmoothL1Loss. With a `beta` of 0, it is L1Loss's."""
    plan_loss_gradient(
        plan, _smooth_l1_slope, reduction, grad_output, beta, result="grad_input", self=self, target=target
    )
