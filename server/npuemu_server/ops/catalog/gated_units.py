"""Gated units, which cut an axis in two and multiply one half by a function of the other."""

import numpy as np

from npuemu_server.ops.catalog.activations import APPROXIMATE, VALUES, chosen_gelu, sigmoid, silu
from npuemu_server.ops.framework import (
    FLOATS,
    OUT_LIKE_SELF,
    Elements,
    Kind,
    Planner,
    Reason,
    View,
    apply,
    attribute,
    operator,
    output,
    promote,
    tensor,
)

_HALVED = attribute("The axis to cut in two.", Kind.INT, default=-1)


def _halves(plan: Planner, self: View, dim: int) -> tuple[View, View]:
    axis = plan.axis("dim", dim, self.rank)
    half, is_odd = divmod(self.shape[axis], 2)
    if is_odd:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "an even length along dim")
    return self.narrow(axis, 0, half), self.narrow(axis, half, half)


def _gated(value: Elements, gate: Elements) -> Elements:
    return value * sigmoid(gate)


@operator("Glu", self=VALUES, dim=_HALVED, out=OUT_LIKE_SELF, const=["out"])
def glu(plan: Planner, self: View, dim: int) -> None:
    """Cuts an axis in two, and computes `first * sigmoid(second)`."""
    first, second = _halves(plan, self, dim)
    apply(plan, _gated, plan.output("out", first.shape), self.dtype, first, second)


def _gate_gradient(grad_output: Elements, value: Elements, gate: Elements) -> Elements:
    share = sigmoid(gate)
    return (1 - share) * share * value * grad_output


@operator(
    "GluBackward",
    grad_output=tensor("The gradient with respect to Glu's result.", FLOATS),
    self=tensor("Glu's input.", FLOATS),
    dim=_HALVED,
    out=output("The gradient with respect to `self`.", like="self"),
    const=["out"],
)
def glu_backward(plan: Planner, grad_output: View, self: View, dim: int) -> None:
    """The gradient of Glu."""
    first, second = _halves(plan, self, dim)
    plan.require_like("grad_output", grad_output, first.shape)
    grad_first, grad_second = _halves(plan, plan.output("out", self.shape), dim)
    dtype = promote(grad_output, self)
    apply(plan, _gated, grad_first, dtype, grad_output, second)
    apply(plan, _gate_gradient, grad_second, dtype, grad_output, first, second)


@operator("SwiGlu", self=VALUES, dim=_HALVED, out=OUT_LIKE_SELF)
def swi_glu(plan: Planner, self: View, dim: int) -> None:
    """Cuts an axis in two, and computes `silu(first) * second`."""
    first, second = _halves(plan, self, dim)
    apply(plan, lambda gate, other: silu(gate) * other, plan.output("out", first.shape), self.dtype, first, second)


@operator(
    "GeGluV3",
    self=VALUES,
    dim=_HALVED,
    approximate=APPROXIMATE,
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
    apply(plan, chosen_gelu(plan, approximate), activated, self.dtype, gate)
    apply(plan, np.multiply, plan.output("out", gate.shape), self.dtype, activated, other)
