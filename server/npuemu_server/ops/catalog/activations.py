"""Activation functions."""

import math
from collections.abc import Callable

import numpy as np

from npuemu_server.libraries import erfc, special
from npuemu_server.ops.catalog.arithmetic import clamp
from npuemu_server.ops.framework import (
    FLOATS,
    NUMBERS,
    OUT_LIKE_SELF,
    REALS,
    Elements,
    Gives,
    Kind,
    Planner,
    Reason,
    View,
    apply,
    attribute,
    coefficient,
    elementwise,
    operator,
    output,
    tensor,
)

_VALUES = tensor("The values.", FLOATS)
_APPROXIMATE = attribute("0 for the exact GELU, or 1 for its form with tanh.", Kind.INT, default=0)
_HALVED = attribute("The axis to cut in two.", Kind.INT, default=-1)


@elementwise("Relu", self=NUMBERS, in_place="InplaceRelu", const=["out"])
def relu(self: Elements) -> Elements:
    """Computes `max(x, 0)`."""
    return np.maximum(self, 0)


@elementwise("Sigmoid", self=REALS, gives=Gives.FLOAT, in_place="InplaceSigmoid")
def sigmoid(self: Elements) -> Elements:
    """Computes `1 / (1 + exp(-x))` of each element."""
    return 1 / (1 + np.exp(-self))


@elementwise("Silu", self=FLOATS)
def silu(self: Elements) -> Elements:
    """Computes `x * sigmoid(x)`."""
    return self / (1 + np.exp(-self))


@elementwise("SiluBackward", grad_output=FLOATS, self=FLOATS, result="grad_input")
def silu_backward(grad_output: Elements, self: Elements) -> Elements:
    """The gradient of Silu."""
    gate = sigmoid(self)
    return grad_output * gate * (1 + self * (1 - gate))


@elementwise("TanhBackward", grad_output=FLOATS, output=FLOATS, result="grad_input")
def tanh_backward(grad_output: Elements, output: Elements) -> Elements:
    """The gradient of Tanh, from its result."""
    return grad_output * (1 - output * output)


@elementwise(
    "Threshold",
    self=NUMBERS,
    threshold=coefficient("The highest that is replaced."),
    value=coefficient("What replaces it."),
    in_place="InplaceThreshold",
)
def threshold(self: Elements, threshold: Elements, value: Elements) -> Elements:
    """Replaces each element that is at most `threshold` with `value`."""
    return np.where(self <= threshold, value, self)


@elementwise(
    "ThresholdBackward", grad_output=NUMBERS, self=NUMBERS, threshold=coefficient("The highest that was replaced.")
)
def threshold_backward(grad_output: Elements, self: Elements, threshold: Elements) -> Elements:
    """The gradient of Threshold and, with a `threshold` of 0, of Relu."""
    return np.where(self <= threshold, 0, grad_output)


@elementwise(
    "Elu", self=FLOATS, alpha=coefficient(), scale=coefficient(), input_scale=coefficient(), in_place="InplaceElu"
)
def elu(self: Elements, alpha: Elements, scale: Elements, input_scale: Elements) -> Elements:
    """Computes `scale * (x if x > 0 else alpha * expm1(input_scale * x))`."""
    return scale * np.where(self > 0, self, alpha * np.expm1(input_scale * self))


@elementwise("Hardsigmoid", self=(*FLOATS, "int32"), in_place="InplaceHardsigmoid", const=["self_ref"])
def hardsigmoid(self: Elements) -> Elements:
    """Computes `clamp(x / 6 + 1 / 2, 0, 1)`, which for an integer is rounded down."""
    shifted = np.clip(self, -3, 3) + 3
    return shifted // 6 if self.dtype.kind == "i" else shifted / 6


@elementwise("Hardswish", self=FLOATS, in_place="InplaceHardswish", const=["out", "self_ref"])
def hardswish(self: Elements) -> Elements:
    """Computes `x * hardsigmoid(x)`."""
    return self * hardsigmoid(self)


@elementwise("Hardtanh", self=NUMBERS, min_value=coefficient(), max_value=coefficient(), in_place="InplaceHardtanh")
def hardtanh(self: Elements, min_value: Elements, max_value: Elements) -> Elements:
    """Computes `clamp(x, min_value, max_value)`, with the bounds in `self`'s type."""
    return clamp(self, min_value, max_value)


@elementwise("LeakyRelu", self=FLOATS, negative_slope=coefficient(), in_place="InplaceLeakyRelu")
def leaky_relu(self: Elements, negative_slope: Elements) -> Elements:
    """Computes `x if x > 0 else negative_slope * x`."""
    return np.where(self > 0, self, negative_slope * self)


@elementwise("Mish", self=FLOATS, in_place="InplaceMish")
def mish(self: Elements) -> Elements:
    """Computes `x * tanh(log1p(exp(x)))`."""
    return self * np.tanh(np.log1p(np.exp(self)))


@elementwise("Softplus", self=FLOATS, beta=coefficient(), threshold=coefficient())
def softplus(self: Elements, beta: Elements, threshold: Elements) -> Elements:
    """Computes `x if beta * x > threshold else log1p(exp(beta * x)) / beta`."""
    return np.where(beta * self > threshold, self, np.log1p(np.exp(beta * self)) / beta)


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
    return x / (1 + np.exp(-math.sqrt(8 / math.pi) * (x + 0.044715 * x * x * x)))


def _chosen_gelu(plan: Planner, approximate: int) -> Callable[[Elements], Elements]:
    plan.require_one_of("approximate", approximate, 0, 1)
    return _gelu_with_tanh if approximate else gelu


@operator("GeluV2", self=_VALUES, approximate=_APPROXIMATE, out=OUT_LIKE_SELF, allows_aliasing=True)
def gelu_v2(plan: Planner, self: View, approximate: int) -> None:
    """Computes GELU, exactly or with tanh."""
    apply(plan, _chosen_gelu(plan, approximate), plan.output("out", self.shape), self.dtype, self)


def _halves(plan: Planner, self: View, dim: int) -> tuple[View, View]:
    axis = plan.axis("dim", dim, self.rank)
    half, is_odd = divmod(self.shape[axis], 2)
    if is_odd:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "an even length along dim")
    return self.narrow(axis, 0, half), self.narrow(axis, half, half)


@operator("SwiGlu", self=_VALUES, dim=_HALVED, out=OUT_LIKE_SELF)
def swi_glu(plan: Planner, self: View, dim: int) -> None:
    """Cuts an axis in two, and computes `silu(first) * second`."""
    first, second = _halves(plan, self, dim)
    apply(plan, lambda gate, other: silu(gate) * other, plan.output("out", first.shape), self.dtype, first, second)


@operator(
    "GeGluV3",
    self=_VALUES,
    dim=_HALVED,
    approximate=_APPROXIMATE,
    activate_left=attribute("Whether GELU takes the first half, and not the second.", Kind.BOOL, default=False),
    out=OUT_LIKE_SELF,
    out_gelu=output("The GELU by itself.", like="self"),
    header="geglu",
)
def geglu_v3(plan: Planner, self: View, dim: int, approximate: int, activate_left: bool) -> None:
    """Cuts an axis in two, and multiplies one half by the other's GELU."""
    first, second = _halves(plan, self, dim)
    gate, other = (first, second) if activate_left else (second, first)
    activated = plan.output("out_gelu", gate.shape)
    apply(plan, _chosen_gelu(plan, approximate), activated, self.dtype, gate)
    apply(plan, np.multiply, plan.output("out", gate.shape), self.dtype, activated, other)
