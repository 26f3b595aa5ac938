"""The plans of every loss that is worked out element by element, and of their gradients."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from math import prod
from typing import Any

import numpy as np

from npuemu_common.signature import Kind
from npuemu_common.types import DType, Shape
from npuemu_server.ops.framework.declaration import Declared, attribute, output, tensor
from npuemu_server.ops.framework.formulas import Elements, Formula, apply
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import FLOATS, Scalar, promote, working_type
from npuemu_server.ops.framework.reduction import Reduction, average, reduce
from npuemu_server.views import View

NONE, MEAN, SUM = range(3)

REDUCTION = attribute("0 keeps each loss, 1 takes their mean, which for none is NaN, and 2 their sum.", Kind.INT)
LOSS = output("The loss, or each element's. Another float type will do.", FLOATS)
GRAD_LOSS = tensor("The gradient with respect to the loss. It broadcasts to the elements.", FLOATS)


def gradient_output(name: str = "self") -> Declared:
    doc = f"The gradient with respect to `{name}`, in its shape or the broadcast one. Another float type will do."
    return output(doc, FLOATS)


def check_reduction(plan: Planner, reduction: int) -> None:
    plan.require_one_of("reduction", reduction, NONE, MEAN, SUM)


def _shape_and_type(plan: Planner, tensors: Mapping[str, View | None]) -> tuple[Shape, DType]:
    given = {name: view for name, view in tensors.items() if view}
    return plan.broadcast(**given), promote(*given.values())


def plan_loss(
    plan: Planner,
    formula: Formula,
    reduction: int,
    *scalars: Scalar,
    result: str = "out",
    result_type: DType | None = None,
    **tensors: View | None,
) -> None:
    """The formula takes the tensors, which broadcast, and then the scalars."""
    check_reduction(plan, reduction)
    shape, dtype = _shape_and_type(plan, tensors)
    result_type = dtype if result_type is None else result_type
    out = plan.output(result, shape if reduction == NONE else (), result_type, ignores_ones=reduction != NONE)
    losses = out if reduction == NONE else plan.scratch(shape, working_type(result_type))
    apply(plan, formula, losses, dtype, *tensors.values(), *scalars)
    if reduction != NONE:
        reduce(plan, average(losses.size) if reduction == MEAN else Reduction(np.add), out, losses.flat(), result_type)


@cache
def _gradient_formula(slope: Formula) -> Formula:
    """One for each slope, so that all plans share its compiled code."""

    def formula(gradient: Elements, count: Elements, *operands: Any) -> Elements:
        of_the_sum = slope(*operands) * gradient
        return of_the_sum if count is None else of_the_sum / count

    return formula


def plan_loss_gradient(
    plan: Planner,
    slope: Formula,
    reduction: int,
    grad_output: View,
    *scalars: Scalar,
    result: str = "out",
    of: str = "self",
    **tensors: View | None,
) -> None:
    """`slope` takes what the loss's formula does, and gives its derivative with respect to the tensor `of`.

    It must be a module's own function, since it is remembered for ever.
    """
    check_reduction(plan, reduction)
    shape, dtype = _shape_and_type(plan, tensors)
    gradient = grad_output.with_ones(()) if grad_output.size == 1 else grad_output
    gradient = plan.require_broadcast("grad_output", gradient, shape)
    count = plan.scratch((), working_type(dtype)) if reduction == MEAN else None
    if count:
        plan.fill(count, float(prod(shape)))
    given, varied = plan.given_output(result), tensors[of]
    assert varied
    out = plan.output(result, shape if given and given.shape == shape else varied.shape, dtype)
    terms = out if out.shape == shape else plan.scratch(shape, working_type(dtype))
    apply(plan, _gradient_formula(slope), terms, dtype, gradient, count, *tensors.values(), *scalars)
    if terms is not out:
        kept = [axis for axis in range(-out.rank, 0) if out.shape[axis] != 1]
        totals = out.with_ones(tuple(shape[axis] for axis in kept))
        reduce(plan, Reduction(np.add), totals, terms.moved([axis % terms.rank for axis in kept], to_front=True), dtype)
