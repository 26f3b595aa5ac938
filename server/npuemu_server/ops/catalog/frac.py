from npuemu_server.ops.framework.declaration import dtypes, in_place, operator, output, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.steps import View

TYPES = dtypes("float16 float32 uint8 int8 int16 int32 int64")


@operator(
    "Frac",
    tensor("input", "The values.", TYPES),
    output("out", "The fractional parts, in `input`'s shape.", like="input"),
    allows_aliasing=True,
    has_types_of_header=True,
)
def frac(plan: Planner, input: View) -> None:
    """Takes the fractional part of each element: `x - trunc(x)`.

    Infinities and NaN give NaN, whole numbers give +0.0, and integers give 0.
    """
    plan.elementwise("frac", input, plan.output("out", input.shape))


@operator(
    "InplaceFrac", in_place("input_ref", "The values, which the results replace.", TYPES), has_types_of_header=True
)
def inplace_frac(plan: Planner, input_ref: View) -> None:
    """Replaces each element with its fractional part, as Frac computes it."""
    plan.elementwise("frac", input_ref, input_ref)
