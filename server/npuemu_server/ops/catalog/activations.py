"""Smooth activation functions."""

import math
from collections.abc import Callable

import numpy as np

from npuemu_server.libraries import erfc, special
from npuemu_server.ops.framework import (
    COMPLEX,
    FLOATS,
    OUT_LIKE_SELF,
    REALS,
    Elements,
    Gives,
    Kind,
    Planner,
    Reason,
    Scalar,
    View,
    apply,
    attribute,
    coefficient,
    elementwise,
    operator,
    output,
    promote,
    tensor,
)
from npuemu_server.ops.framework.value_ranges import check_signs_are_kept

VALUES = tensor("The values.", FLOATS)
APPROXIMATE = attribute("0 for the exact GELU, or 1 for its form with tanh.", Kind.INT, default=0)
GRAD_OUTPUT = tensor("The gradient with respect to the forward operator's result.", FLOATS)
FORWARD_INPUT = tensor("The forward operator's input. It broadcasts with `grad_output`.", FLOATS)
GRAD_INPUT = output("The gradient with respect to the input. Another float type will do.", FLOATS)

_GELU_SLOPE, _GELU_CUBIC = math.sqrt(8 / math.pi), 0.044715


def apply_gradient(
    plan: Planner, formula: Callable[..., Elements], result: str, *scalars: Scalar, **tensors: View
) -> None:
    """As `elementwise` would, for an operator with a parameter that is no operand. The formula's tensors come first."""
    dtype = promote(*tensors.values())
    out = plan.output(result, plan.broadcast(**tensors), dtype)
    apply(plan, formula, out, dtype, *tensors.values(), *scalars)


@elementwise("Sigmoid", self=REALS + COMPLEX, gives=Gives.FLOAT, in_place="InplaceSigmoid")
def sigmoid(self: Elements) -> Elements:
    """Computes `1 / (1 + exp(-x))` of each element."""
    return 1 / (1 + np.exp(-self))


@elementwise("SigmoidBackward", grad_output=FLOATS + COMPLEX, output=FLOATS + COMPLEX, result="grad_input")
def sigmoid_backward(grad_output: Elements, output: Elements) -> Elements:
    """The gradient of Sigmoid, from its result."""
    if output.dtype.kind == "c":
        return grad_output * np.conj((1 - output) * output)
    return grad_output * (1 - output) * output


@elementwise("TanhBackward", grad_output=FLOATS + COMPLEX, output=FLOATS + COMPLEX, result="grad_input")
def tanh_backward(grad_output: Elements, output: Elements) -> Elements:
    """The gradient of Tanh, from its result."""
    slope = 1 - output * output
    return grad_output * (np.conj(slope) if slope.dtype.kind == "c" else slope)


@elementwise("Silu", self=FLOATS + COMPLEX)
def silu(self: Elements) -> Elements:
    """Computes `x * sigmoid(x)`."""
    return self / (1 + np.exp(-self))


@elementwise("SiluBackward", grad_output=FLOATS, self=FLOATS, result="grad_input")
def silu_backward(grad_output: Elements, self: Elements) -> Elements:
    """The gradient of Silu."""
    gate = sigmoid(self)
    return grad_output * gate * (1 + self * (1 - gate))


@elementwise("LogSigmoid", self=FLOATS, header="logsigmoid")
def log_sigmoid(self: Elements) -> Elements:
    """Computes `log(sigmoid(x))`, in a way that never overflows."""
    return np.where(self > 0, 0, self) - np.log1p(np.exp(-abs(self)))


@operator(
    "LogSigmoidForward",
    self=VALUES,
    out=OUT_LIKE_SELF,
    buffer=output("Left untouched, whatever its shape: the gradient needs nothing saved.", FLOATS, optional=True),
    header="logsigmoid",
    allows_aliasing=True,
)
def log_sigmoid_forward(plan: Planner, self: View) -> None:
    """LogSigmoid, in the form that autograd calls."""
    apply(plan, log_sigmoid, plan.output("out", self.shape), self.dtype, self)
    plan.leave_out("buffer")


def log_sigmoid_gradient(grad_output: Elements, x: Elements) -> Elements:
    small = np.exp(-abs(x))
    return grad_output * (np.where(x < 0, 1, small) / (1 + small))


@operator(
    "LogSigmoidBackward",
    grad_output=GRAD_OUTPUT,
    self=FORWARD_INPUT,
    buffer=tensor("Never read.", FLOATS, optional=True),
    grad_input=GRAD_INPUT,
    header="logsigmoid_backward",
    allows_aliasing=True,
)
def log_sigmoid_backward(plan: Planner, grad_output: View, self: View, buffer: View | None) -> None:
    """The gradient of LogSigmoid."""
    if buffer:
        plan.touches_only(buffer)
    apply_gradient(plan, log_sigmoid_gradient, "grad_input", grad_output=grad_output, self=self)


@elementwise(
    "Elu", self=FLOATS, alpha=coefficient(), scale=coefficient(), input_scale=coefficient(), in_place="InplaceElu"
)
def elu(self: Elements, alpha: Elements, scale: Elements, input_scale: Elements) -> Elements:
    """Computes `scale * (x if x > 0 else alpha * expm1(input_scale * x))`."""
    return scale * np.where(self > 0, self, alpha * np.expm1(input_scale * self))


@elementwise("Celu", self=FLOATS, alpha=coefficient(), in_place="InplaceCelu")
def celu(self: Elements, alpha: Elements) -> Elements:
    """Computes `alpha * expm1(x / alpha) if x < 0 else x`. Its gradient is Elu's."""
    return np.where(self < 0, alpha * np.expm1(self / alpha), self)


@operator(
    "EluBackward",
    grad_output=GRAD_OUTPUT,
    alpha=coefficient("As for Elu."),
    scale=coefficient("As for Elu."),
    input_scale=coefficient("As for Elu."),
    is_result=attribute("Whether `self_or_result` is Elu's result. If so, a negative `alpha` is a fault.", Kind.BOOL),
    self_or_result=tensor("Elu's input or its result. It broadcasts with `grad_output`.", FLOATS),
    grad_input=GRAD_INPUT,
    allows_aliasing=True,
)
def elu_backward(
    plan: Planner,
    grad_output: View,
    alpha: Scalar,
    scale: Scalar,
    input_scale: Scalar,
    is_result: bool,
    self_or_result: View,
) -> None:
    """The gradient of Elu, and so of Celu and SELU."""

    def formula(gradient: Elements, x: Elements, alpha: Elements, scale: Elements, input_scale: Elements) -> Elements:
        below_zero = x + alpha * scale if is_result else alpha * scale * np.exp(x * input_scale)
        return np.where(x <= 0, gradient * input_scale * below_zero, gradient * scale)

    if is_result:
        check_signs_are_kept(plan, self_or_result, "alpha", alpha)
    scalars = alpha, scale, input_scale
    apply_gradient(plan, formula, "grad_input", *scalars, grad_output=grad_output, self_or_result=self_or_result)


@elementwise("Mish", self=FLOATS, in_place="InplaceMish")
def mish(self: Elements) -> Elements:
    """Computes `x * tanh(log1p(exp(x)))`."""
    return self * np.tanh(np.log1p(np.exp(self)))


@elementwise("MishBackward", grad_output=FLOATS, self=FLOATS, result="grad_input")
def mish_backward(grad_output: Elements, self: Elements) -> Elements:
    """The gradient of Mish."""
    gate = np.tanh(np.log1p(np.exp(self)))
    return grad_output * (gate + self * sigmoid(self) * (1 - gate * gate))


@elementwise("Softplus", self=FLOATS, beta=coefficient(), threshold=coefficient())
def softplus(self: Elements, beta: Elements, threshold: Elements) -> Elements:
    """Computes `x if beta * x > threshold else log1p(exp(beta * x)) / beta`."""
    return np.where(beta * self > threshold, self, np.log1p(np.exp(beta * self)) / beta)


@elementwise(
    "SoftplusBackward",
    grad_output=FLOATS,
    self=FLOATS,
    beta=coefficient("As for Softplus."),
    threshold=coefficient("As for Softplus."),
    result="grad_input",
)
def softplus_backward(grad_output: Elements, self: Elements, beta: Elements, threshold: Elements) -> Elements:
    """The gradient of Softplus."""
    power = np.exp(beta * self)
    return np.where(beta * self > threshold, grad_output, grad_output * power / (power + 1))


@elementwise("Gelu", self=FLOATS)
@special.needed_by
def gelu(self: Elements) -> Elements:
    """Computes `x * (1 + erf(x / sqrt(2))) / 2`."""
    return self * (erfc(self * -math.sqrt(0.5)) / 2)


@elementwise("GeluBackward", grad_output=FLOATS, self=FLOATS, result="grad_input", const=["grad_input"])
@special.needed_by
def gelu_backward(grad_output: Elements, self: Elements) -> Elements:
    """The gradient of Gelu, which is the exact form."""
    share_below = erfc(self * -math.sqrt(0.5)) / 2
    density = np.exp(self * self / -2) / math.sqrt(2 * math.pi)
    return grad_output * (share_below + self * density)


def _gelu_with_tanh(x: Elements) -> Elements:
    return x / (1 + np.exp(-_GELU_SLOPE * (x + _GELU_CUBIC * x * x * x)))


def _gelu_with_tanh_backward(grad_output: Elements, x: Elements) -> Elements:
    gate = sigmoid(_GELU_SLOPE * (x + _GELU_CUBIC * x * x * x))
    return grad_output * (gate + x * gate * (1 - gate) * (_GELU_SLOPE * (1 + 3 * _GELU_CUBIC * (x * x))))


def chosen_gelu(plan: Planner, approximate: int) -> Callable[[Elements], Elements]:
    plan.require_one_of("approximate", approximate, 0, 1)
    return _gelu_with_tanh if approximate else gelu


@operator("GeluV2", self=VALUES, approximate=APPROXIMATE, out=OUT_LIKE_SELF, allows_aliasing=True)
def gelu_v2(plan: Planner, self: View, approximate: int) -> None:
    """Computes GELU, exactly or with tanh."""
    apply(plan, chosen_gelu(plan, approximate), plan.output("out", self.shape), self.dtype, self)


@operator(
    "GeluBackwardV2",
    grad_output=GRAD_OUTPUT,
    self=FORWARD_INPUT,
    approximate=attribute('"none" for the exact GELU, or "tanh".', Kind.STRING, default="none", c_type="char *"),
    grad_input=GRAD_INPUT,
    allows_aliasing=True,
)
def gelu_backward_v2(plan: Planner, grad_output: View, self: View, approximate: str) -> None:
    """The gradient of GeluV2."""
    if approximate not in ("none", "tanh"):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"approximate is {approximate[:20]!r}", "'none' or 'tanh'")
    formula = gelu_backward if approximate == "none" else _gelu_with_tanh_backward
    apply_gradient(plan, formula, "grad_input", grad_output=grad_output, self=self)
