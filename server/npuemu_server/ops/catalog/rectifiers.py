"""Activation functions that are made of straight pieces, and their relatives."""

import numpy as np

from npuemu_server.ops.catalog.activations import FORWARD_INPUT, GRAD_INPUT, GRAD_OUTPUT, VALUES, apply_gradient
from npuemu_server.ops.catalog.arithmetic import clamp
from npuemu_server.ops.catalog.random import OFFSET, SEED, fill_at_random, numpy_random, random_fractions
from npuemu_server.ops.framework import (
    FLOATS,
    NUMBERS,
    OUT_LIKE_SELF,
    Array,
    Elements,
    Kind,
    Number,
    Planner,
    Reason,
    Scalar,
    Tile,
    View,
    apply,
    attribute,
    coefficient,
    elementwise,
    in_place,
    kernel,
    operator,
    output,
    promote,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.reduction import Reduction, reduce
from npuemu_server.ops.framework.value_ranges import check_signs_are_kept

_LAMBD = coefficient("How far from 0 an element may be, and still become 0.")
_SLOPES = tensor(
    "One slope for all, or one for each position along `self`'s axis 1. Further axes have length 1.", FLOATS
)


@elementwise("Relu", self=NUMBERS, in_place="InplaceRelu", const=["out"])
def relu(self: Elements) -> Elements:
    """Computes `max(x, 0)`."""
    return np.maximum(self, 0)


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


@elementwise("Hardsigmoid", self=(*FLOATS, "int32"), in_place="InplaceHardsigmoid", const=["self_ref"])
def hardsigmoid(self: Elements) -> Elements:
    """Computes `clamp(x / 6 + 1 / 2, 0, 1)`, which for an integer is rounded down."""
    shifted = np.clip(self, -3, 3) + 3
    return shifted // 6 if self.dtype.kind == "i" else shifted / 6


@elementwise("HardsigmoidBackward", grad_output=FLOATS, self=FLOATS)
def hardsigmoid_backward(grad_output: Elements, self: Elements) -> Elements:
    """The gradient of Hardsigmoid. It is 0 at -3 and at 3."""
    return np.where(abs(self) < 3, grad_output / 6, 0)


@elementwise("Hardswish", self=FLOATS, in_place="InplaceHardswish", const=["out", "self_ref"])
def hardswish(self: Elements) -> Elements:
    """Computes `x * hardsigmoid(x)`."""
    return self * hardsigmoid(self)


@elementwise("HardswishBackward", grad_output=FLOATS, self=FLOATS)
def hardswish_backward(grad_output: Elements, self: Elements) -> Elements:
    """The gradient of Hardswish. At -3 and at 3 it takes the inner side's slope, as older releases of PyTorch did."""
    return np.where(self < -3, 0, np.where(self <= 3, grad_output * (self / 3 + 0.5), grad_output))


@elementwise("HardswishBackwardV2", grad_output=FLOATS, self=FLOATS)
def hardswish_backward_v2(grad_output: Elements, self: Elements) -> Elements:
    """The gradient of Hardswish. At -3 and at 3 it takes the outer side's slope, as PyTorch does."""
    return np.where(self <= -3, 0, np.where(self < 3, grad_output * (self / 3 + 0.5), grad_output))


@elementwise("Hardtanh", self=NUMBERS, min_value=coefficient(), max_value=coefficient(), in_place="InplaceHardtanh")
def hardtanh(self: Elements, min_value: Elements, max_value: Elements) -> Elements:
    """Computes `clamp(x, min_value, max_value)`, with the bounds in `self`'s type."""
    return clamp(self, min_value, max_value)


@elementwise(
    "HardtanhBackward",
    grad_output=FLOATS,
    self=FLOATS,
    min_value=coefficient("As for Hardtanh."),
    max_value=coefficient("As for Hardtanh."),
)
def hardtanh_backward(grad_output: Elements, self: Elements, min_value: Elements, max_value: Elements) -> Elements:
    """The gradient of Hardtanh, and so of ReLU6. It is 0 at the bounds."""
    return np.where(np.logical_or(self <= min_value, self >= max_value), 0, grad_output)


@elementwise("Hardshrink", self=FLOATS, lambd=_LAMBD)
def hardshrink(self: Elements, lambd: Elements) -> Elements:
    """Computes `0 if abs(x) <= lambd else x`."""
    return np.where(abs(self) <= lambd, 0, self)


@elementwise("Softshrink", self=FLOATS, lambd=_LAMBD)
def softshrink(self: Elements, lambd: Elements) -> Elements:
    """Moves each element towards 0 by `lambd`, but not past it."""
    return np.where(abs(self) <= lambd, 0, np.where(self > 0, self - lambd, self + lambd))


@elementwise("HardshrinkBackward", grad_output=FLOATS, self=FLOATS, lambd=_LAMBD, result="grad_input")
@elementwise("SoftshrinkBackward", grad_output=FLOATS, self=FLOATS, lambd=_LAMBD, result="grad_input")
def shrink_backward(grad_output: Elements, self: Elements, lambd: Elements) -> Elements:
    """The gradient of Hardshrink and of Softshrink: `0 if abs(x) <= lambd else grad_output`."""
    return np.where(abs(self) <= lambd, 0, grad_output)


@elementwise("LeakyRelu", self=FLOATS, negative_slope=coefficient(), in_place="InplaceLeakyRelu")
def leaky_relu(self: Elements, negative_slope: Elements) -> Elements:
    """Computes `x if x > 0 else negative_slope * x`."""
    return np.where(self > 0, self, negative_slope * self)


def _leaky_gradient(grad_output: Elements, x: Elements, slope: Elements) -> Elements:
    return np.where(x > 0, grad_output, slope * grad_output)


@operator(
    "LeakyReluBackward",
    grad_output=GRAD_OUTPUT,
    self=FORWARD_INPUT,
    negative_slope=coefficient("As for LeakyRelu."),
    self_is_result=attribute(
        "Whether `self` is LeakyRelu's result instead. If so, a slope below 0 is a fault.", Kind.BOOL, default=False
    ),
    out=GRAD_INPUT,
    allows_aliasing=True,
)
def leaky_relu_backward(
    plan: Planner, grad_output: View, self: View, negative_slope: Scalar, self_is_result: bool
) -> None:
    """The gradient of LeakyRelu."""
    if self_is_result:
        check_signs_are_kept(plan, self, "negative_slope", negative_slope)
    apply_gradient(plan, _leaky_gradient, "out", negative_slope, grad_output=grad_output, self=self)


def _slopes(plan: Planner, self: View, weight: View) -> View:
    """In a shape that broadcasts to `self`'s."""
    if weight.size == 1:
        return weight.with_ones(())
    channels = self.shape[1] if self.rank > 1 else 1
    if [length for length in weight.shape if length != 1] != [channels]:
        allowed = f"one slope, or an axis of {channels}" if channels != 1 else "one slope"
        raise plan.refusal(Reason.SHAPE_INVALID, f"weight has shape {weight.shape}", allowed)
    return weight.with_ones((channels, *[1] * (self.rank - 2)))


@operator("Prelu", self=VALUES, weight=_SLOPES, out=OUT_LIKE_SELF)
def prelu(plan: Planner, self: View, weight: View) -> None:
    """Computes `x if x > 0 else weight * x`."""
    slopes = _slopes(plan, self, weight)
    apply(plan, leaky_relu, plan.output("out", self.shape), promote(self, weight), self, slopes)


def _slope_gradient(grad_output: Elements, x: Elements) -> Elements:
    return np.where(x > 0, 0, x * grad_output)


@operator(
    "PreluBackward",
    grad_output=tensor("The gradient with respect to Prelu's result, of `self`'s shape.", FLOATS),
    self=tensor("Prelu's input.", FLOATS),
    weight=_SLOPES,
    grad_input=output("The gradient with respect to `self`.", like="self"),
    grad_weight=output("The gradient with respect to `weight`. Axes of length 1 may differ.", like="weight"),
)
def prelu_backward(plan: Planner, grad_output: View, self: View, weight: View) -> None:
    """The gradients of Prelu."""
    plan.require_like("grad_output", grad_output, self.shape)
    slopes, dtype = _slopes(plan, self, weight), promote(grad_output, self, weight)
    apply(plan, _leaky_gradient, plan.output("grad_input", self.shape), dtype, grad_output, self, slopes)
    terms = plan.scratch(self.shape, working_type(dtype))
    apply(plan, _slope_gradient, terms, dtype, grad_output, self)
    totals = plan.output("grad_weight", weight.shape, ignores_ones=True).with_ones(slopes.shape[:1])
    by_slope = terms.moved([1], to_front=True) if totals.rank else terms.flat()
    reduce(plan, Reduction(np.add), totals, by_slope, dtype)


@kernel
@numpy_random.needed_by
def draw_slopes(out: Array, x: Array, lower: Number, upper: Number, seed: int, offset: int, tile: Tile) -> None:
    slopes = lower + (float(upper) - lower) * random_fractions(seed, offset, tile.first, out.size)
    out[...] = np.where(upcast(x) <= 0, slopes, 1)


def _with_mean_slope(x: Elements, lower: Elements, upper: Elements) -> Elements:
    return leaky_relu(x, (lower + upper) / 2)


@operator(
    "RReluWithNoise",
    self=VALUES,
    noise=in_place("Of `self`'s shape. In training it gets each element's slope; else it is left untouched.", FLOATS),
    lower=coefficient("The lowest slope."),
    upper=coefficient("The highest."),
    training=attribute("Whether to draw the slopes, and not take the middle of their range.", Kind.BOOL),
    seed=SEED,
    offset=OFFSET,
    out=OUT_LIKE_SELF,
    in_place="InplaceRReluWithNoise",
    const=["self_ref", "noise"],
    allows_aliasing=True,
)
def rrelu_with_noise(
    plan: Planner, self: View, noise: View, lower: Scalar, upper: Scalar, training: bool, seed: Scalar, offset: Scalar
) -> None:
    """Multiplies each element that is at most 0 by a slope of its own, drawn evenly from a range."""
    out = plan.output("out", self.shape)
    if not training:
        plan.touches_only(noise)
        apply(plan, _with_mean_slope, out, self.dtype, self, lower, upper)
        return
    plan.require_like("noise", noise, self.shape)
    values, slopes = plan.contiguous(self), plan.scratch(self.shape, working_type(promote(self, noise)))
    fill_at_random(plan, draw_slopes, slopes, values.flat(), lower, upper, seed, offset)
    # By way of the workspace, since `noise` may be the very view of `self`.
    apply(plan, np.multiply, out, self.dtype, values, slopes)
    plan.copy(slopes, plan.overwritten(noise))
