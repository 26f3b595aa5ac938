"""Losses whose targets are classes. A target that is no class is a fault."""

from typing import Any

import numpy as np

from npuemu_server.ops.framework import (
    FLOATS,
    INDICES,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Report,
    Shape,
    Split,
    Tile,
    ValueCheck,
    View,
    accumulator,
    apply,
    attribute,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.losses import MEAN, NONE, check_reduction
from npuemu_server.ops.framework.reduction import Reduction, reduce

_TARGETS: dict[str, Any] = {
    "target": tensor("Each position's class, from 0, or `ignore_index`. Any other is a fault.", (*INDICES, "uint8")),
    "weight": tensor("One for each class. By default, ones.", FLOATS, optional=True),
    "reduction": attribute("0 keeps each position's loss, 1 takes their weighted mean, and 2 their sum.", Kind.INT),
    "ignore_index": attribute("A target whose positions do not count.", Kind.INT),
}
_LOSS = output("The loss, or each position's.", like="self")
_TOTAL_WEIGHT = output("The sum of the weights that count; 0 where a batch's losses are kept.", like="self")
_BACKWARD_PARAMETERS: dict[str, Any] = {
    "grad_output": tensor("The gradient with respect to the loss.", FLOATS),
    "self": tensor("The log-probabilities. Only their shape and type matter.", FLOATS),
    **_TARGETS,
    "total_weight": tensor("As the forward operator gave it. Only the mean reads it.", FLOATS),
    "out": output("The gradient with respect to `self`.", like="self"),
}
_OPERATIONS_PER_PICK = 32


def _counted(
    target: Array, classes: int, ignore_index: int, tile: Tile
) -> tuple[tuple[Array, ...], Array, Report | None]:
    """The positions that count and their classes. Those are a copy, since the session can rewrite the target."""
    targets = np.array(target, np.int64)
    counts = targets != ignore_index
    bad = np.flatnonzero(counts & ((targets < 0) | (targets >= classes)))
    report = (tile.first + int(bad[0]), int(targets.flat[bad[0]])) if bad.size else None
    return np.nonzero(counts), targets[counts], report


@kernel
def pick_losses(
    losses: Array, weights: Array, x: Array, target: Array, weight: Array | None, ignore_index: int, tile: Tile
) -> Report | None:
    positions, chosen, report = _counted(target, x.shape[-1], ignore_index, tile)
    if not report:
        factors = 1 if weight is None else upcast(weight[chosen], losses.dtype)
        losses[...] = weights[...] = 0
        losses[positions] = -upcast(x[*positions, chosen], losses.dtype) * factors
        weights[positions] = factors
    return report


@kernel
def place_loss_gradients(
    out: Array,
    gradient: Array,
    target: Array,
    weight: Array | None,
    divisor: Array | None,
    ignore_index: int,
    tile: Tile,
) -> Report | None:
    positions, chosen, report = _counted(target, out.shape[-1], ignore_index, tile)
    if not report:
        values = -gradient[positions].astype(np.float64)
        if divisor is not None:
            values /= upcast(divisor[positions])
        if weight is not None:
            values *= upcast(weight[chosen])
        out[*positions, chosen] = values
    return report


def _classes_last(view: View) -> View:
    return view.moved([1], to_front=False) if view.rank > 1 else view


def _by_position(view: View) -> Split:
    """With classes last, for a kernel that picks one at each position."""
    rows = view if view.rank > 1 else view.expand(0, 1)
    return indexed(rows, *range(rows.rank - 1))


def _checked_targets(plan: Planner, scores: View, target: View, weight: View | None, reduction: int) -> View:
    """One for each position."""
    check_reduction(plan, reduction)
    plan.require_like("weight", weight, scores.shape[-1:])
    return _with_shape(plan, "target", target, scores.shape[:-1]).at_least_1d()


def _with_shape(plan: Planner, name: str, view: View, shape: Shape) -> View:
    """A lone number may come with one axis."""
    if not shape and view.shape == (1,):
        return view.with_ones(())
    plan.require_like(name, view, shape)
    return view


def _class_check(scores: View, target: View, ignore_index: int) -> ValueCheck:
    allowed = f"a class in [0, {scores.shape[-1]}), or {ignore_index}"
    return ValueCheck(Reason.INDEX_OUT_OF_RANGE, "target", target.shape, allowed)


def _plan_loss(plan: Planner, self: View, target: View, weight: View | None, reduction: int, ignore_index: int) -> None:
    scores = _classes_last(self)
    targets = _checked_targets(plan, scores, target, weight, reduction)
    out = plan.output("out", scores.shape[:-1] if reduction == NONE else (), ignores_ones=True)
    total_weight = plan.output("total_weight", (), ignores_ones=True)
    dtype = accumulator(working_type(self.dtype))
    losses, weights = plan.scratch(targets.shape, dtype), plan.scratch(targets.shape, dtype)
    plan.reads_in_part(self)
    plan.run(
        pick_losses,
        targets.shape,
        losses=losses,
        weights=weights,
        x=_by_position(scores),
        target=targets,
        weight=weight and indexed(weight),
        ignore_index=ignore_index,
        tile=TILE,
        operations=_OPERATIONS_PER_PICK * targets.rank * targets.size,
        report=_class_check(scores, target, ignore_index),
    )
    if out.rank:
        plan.copy(losses, out)
        plan.fill(total_weight, 0)
        return
    loss_sum, weight_sum = plan.scratch((), dtype), plan.scratch((), dtype)
    reduce(plan, Reduction(np.add), loss_sum, losses.flat(), dtype)
    reduce(plan, Reduction(np.add), weight_sum, weights.flat(), dtype)
    plan.copy(weight_sum, total_weight)
    if reduction == MEAN:
        apply(plan, np.divide, out, dtype, loss_sum, weight_sum)
    else:
        plan.copy(loss_sum, out)


def _plan_gradient(
    plan: Planner,
    grad_output: View,
    self: View,
    target: View,
    weight: View | None,
    reduction: int,
    ignore_index: int,
    total_weight: View,
) -> None:
    scores = _classes_last(self)
    targets = _checked_targets(plan, scores, target, weight, reduction)
    gradient = _with_shape(plan, "grad_output", grad_output, scores.shape[:-1] if reduction == NONE else ())
    divisor = _with_shape(plan, "total_weight", total_weight, ())
    plan.touches_only(self)
    if reduction != MEAN:
        plan.touches_only(total_weight)
    out = plan.output("out", self.shape)
    plan.fill(out, 0)
    plan.run(
        place_loss_gradients,
        targets.shape,
        out=_by_position(_classes_last(out)),
        gradient=gradient.broadcast_to(targets.shape),
        target=targets,
        weight=weight and indexed(weight),
        divisor=divisor.broadcast_to(targets.shape) if reduction == MEAN else None,
        ignore_index=ignore_index,
        tile=TILE,
        operations=_OPERATIONS_PER_PICK * targets.rank * targets.size,
        report=_class_check(scores, target, ignore_index),
    )


@operator(
    "NLLLoss",
    self=tensor("Log-probabilities, with shape `(N, C)` or `(C,)`.", FLOATS),
    **_TARGETS,
    out=_LOSS,
    total_weight=_TOTAL_WEIGHT,
)
def nll_loss(plan: Planner, self: View, target: View, weight: View | None, reduction: int, ignore_index: int) -> None:
    """Computes `-weight[target] * self[target]` for each row. The mean of no rows is NaN."""
    plan.require_rank("self", self, 1, 2)
    _plan_loss(plan, self, target, weight, reduction, ignore_index)


@operator("NLLLossBackward", **_BACKWARD_PARAMETERS)
def nll_loss_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    target: View,
    weight: View | None,
    reduction: int,
    ignore_index: int,
    total_weight: View,
) -> None:
    """The gradient of NLLLoss."""
    plan.require_rank("self", self, 1, 2)
    _plan_gradient(plan, grad_output, self, target, weight, reduction, ignore_index, total_weight)


@operator(
    "NLLLoss2d",
    self=tensor("Log-probabilities, with shape `(N, C, H, W)`.", FLOATS),
    **_TARGETS,
    out=_LOSS,
    total_weight=_TOTAL_WEIGHT,
)
def nll_loss2d(plan: Planner, self: View, target: View, weight: View | None, reduction: int, ignore_index: int) -> None:
    """NLLLoss for each pixel, with a `target` of shape `(N, H, W)`."""
    plan.require_rank("self", self, 4, 4)
    _plan_loss(plan, self, target, weight, reduction, ignore_index)


@operator("NLLLoss2dBackward", **_BACKWARD_PARAMETERS)
def nll_loss2d_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    target: View,
    weight: View | None,
    reduction: int,
    ignore_index: int,
    total_weight: View,
) -> None:
    """The gradient of NLLLoss2d."""
    plan.require_rank("self", self, 4, 4)
    _plan_gradient(plan, grad_output, self, target, weight, reduction, ignore_index, total_weight)
