"""Reductions of each tensor in a list. A foreach operator that works element by element is beside its formula."""

import math
from typing import cast

from npuemu_server.ops.framework import (
    FLOATS,
    Kind,
    Number,
    Planner,
    Reason,
    Shape,
    View,
    attribute,
    operator,
    tensor_list,
)
from npuemu_server.ops.framework.declaration import output_list
from npuemu_server.ops.framework.reduction import norm_of_order, reduce


def _totals(plan: Planner, members: list[View]) -> list[View]:
    """A view of rank 0 for each member. The caller's may have axes of length 1."""
    given = cast(list[View] | None, plan.given_output("out"))
    shapes: list[Shape] = [()] * len(members)
    if given and len(given) == len(members):
        shapes = [out.shape if out.size == 1 else () for out in given]
    return [out.with_ones(()) for out in plan.output_list("out", shapes, [member.dtype for member in members])]


@operator(
    "ForeachNorm",
    x=tensor_list("At least one.", FLOATS),
    ord=attribute("The order. 0 counts what is not zero, and infinity takes the largest.", Kind.SCALAR, default=2),
    out=output_list("One element for each member, by default in its type.", FLOATS),
)
def foreach_norm(plan: Planner, x: list[View], ord: Number) -> None:
    """Computes `sum(abs(x) ** ord) ** (1 / ord)` over all of each member of a list."""
    reduction = norm_of_order(ord)
    for index, (member, out) in enumerate(zip(x, _totals(plan, x), strict=True)):
        if math.isinf(ord) and not member.size:
            came = f"x[{index}] has shape {member.shape}"
            raise plan.refusal(Reason.SHAPE_INVALID, came, "at least one element, for an infinite ord")
        reduce(plan, reduction, out, member, member.dtype)
