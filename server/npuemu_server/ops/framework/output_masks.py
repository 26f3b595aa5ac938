"""For backward operators whose caller chooses which gradients to compute."""

from collections.abc import Sequence

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import DType, Shape
from npuemu_server.ops.framework.declaration import Declared, attribute, output
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import FLOATS
from npuemu_server.views import View

OUTPUT_MASK = attribute(
    "For each output, whether to compute it. One that is not computed may be left out or have any shape.",
    Kind.BOOL_ARRAY,
)


def masked_gradient(subject: str) -> Declared:
    return output(f"The gradient with respect to {subject}. Another float type will do.", FLOATS, optional=True)


def wanted_output(plan: Planner, name: str, shape: Shape, dtype: DType, *, is_wanted: bool) -> View | None:
    """An optional output that other arguments call for, or else leave untouched. Ask for these in their order."""
    if not is_wanted:
        plan.leave_out(name)
        return None
    if not plan.wants(name):
        raise plan.refusal(Reason.ARGUMENT_MISSING, f"{name} is missing", "a tensor, since the call computes it")
    return plan.output(name, shape, dtype)


def masked_outputs(plan: Planner, mask: Sequence[bool], **outputs: tuple[Shape, DType]) -> list[View | None]:
    """Takes each output's shape and type, in the mask's order."""
    if len(mask) != len(outputs):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"output_mask has {len(mask)} flags", str(len(outputs)))
    return [
        wanted_output(plan, name, shape, dtype, is_wanted=flag)
        for flag, (name, (shape, dtype)) in zip(mask, outputs.items(), strict=True)
    ]
