"""The gradient of SwiGLU."""

from npuemu_server.ops.catalog.activations import silu, silu_backward
from npuemu_server.ops.framework import (
    FLOATS,
    Elements,
    Kind,
    Planner,
    Reason,
    View,
    apply,
    attribute,
    operator,
    output,
    tensor,
)


def _for_the_gate(gradient: Elements, gate: Elements, other: Elements) -> Elements:
    return silu_backward(gradient * other, gate)


def _for_the_other_half(gradient: Elements, gate: Elements) -> Elements:
    return gradient * silu(gate)


@operator(
    "SwiGluGrad",
    grad_output=tensor("The gradient with respect to SwiGlu's `out`, of `self`'s type.", FLOATS),
    self=tensor("SwiGlu's input.", FLOATS),
    dim=attribute("The axis that was cut in two.", Kind.INT, default=-1),
    out=output("The gradient with respect to `self`.", like="self"),
)
def swi_glu_grad(plan: Planner, grad_output: View, self: View, dim: int) -> None:
    """The gradient of SwiGlu."""
    axis = plan.axis("dim", dim, self.rank)
    half, is_odd = divmod(self.shape[axis], 2)
    if is_odd:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "an even length along dim")
    gate, other = self.narrow(axis, 0, half), self.narrow(axis, half, half)
    plan.require_like("grad_output", grad_output, gate.shape, self.dtype)
    out = plan.output("out", self.shape)
    apply(plan, _for_the_gate, out.narrow(axis, 0, half), self.dtype, grad_output, gate, other)
    apply(plan, _for_the_other_half, out.narrow(axis, half, half), self.dtype, grad_output, gate)
