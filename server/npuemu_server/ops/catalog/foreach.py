"""Norms, copies, fills and sigmoids of each tensor in a list. The other foreach operators are with their topics."""

import math
from typing import cast

from npuemu_common.signature import Role
from npuemu_server.ops.catalog.activations import sigmoid
from npuemu_server.ops.framework import (
    ANY,
    COMPLEX,
    FLOATS,
    REALS,
    Gives,
    Kind,
    Number,
    Planner,
    Reason,
    Shape,
    View,
    attribute,
    foreach,
    operator,
    tensor_list,
)
from npuemu_server.ops.framework.declaration import output_list
from npuemu_server.ops.framework.reduction import norm_of_order, reduce

foreach("ForeachSigmoid", x=REALS + COMPLEX, gives=Gives.FLOAT)(sigmoid)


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


@operator(
    "ForeachCopy",
    src=tensor_list("At least one.", ANY),
    dst=tensor_list("One for each of `src`, in its shape. The copies replace them.", ANY, role=Role.IN_PLACE),
    allows_aliasing=True,
)
def foreach_copy(plan: Planner, src: list[View], dst: list[View]) -> None:
    """Copies each member of a list, and converts it as Cast does."""
    if len(dst) != len(src):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"dst has {len(dst)} members", f"{len(src)}, as src has")
    for index, (source, target) in enumerate(zip(src, dst, strict=True)):
        plan.require_like(f"dst[{index}]", target, source.shape)
        if source.dtype.kind == "c" and target.dtype.kind != "c":
            came = f"src[{index}] has type {source.dtype}"
            raise plan.refusal(Reason.DTYPE_UNSUPPORTED, came, f"a real one, for {target.dtype}")
        plan.copy(source, plan.overwritten(target))


@operator("ForeachZeroInplace", x_ref=tensor_list("At least one.", ANY, role=Role.IN_PLACE))
def foreach_zero_inplace(plan: Planner, x_ref: list[View]) -> None:
    """Sets every element of each member of a list to 0."""
    for member in x_ref:
        plan.fill(plan.overwritten(member), 0)
