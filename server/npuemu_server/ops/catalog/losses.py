"""The negative log-likelihood of target classes. A target that is no class is a fault."""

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
from npuemu_server.ops.framework.reduction import Reduction, reduce

_NONE, _MEAN, _SUM = range(3)
_SELF = tensor("Log-probabilities, with shape `(N, C)` or `(C,)`.", FLOATS)
_TARGET = tensor("Each row's class, from 0, or `ignore_index`. Any other is a fault.", (*INDICES, "uint8"))
_WEIGHT = tensor("One for each class. By default, ones.", FLOATS, optional=True)
_REDUCTION = attribute("0 keeps each row's loss, 1 takes their weighted mean, and 2 their sum.", Kind.INT)
_IGNORE_INDEX = attribute("A target whose rows do not count.", Kind.INT)


def _counted(target: Array, classes: int, ignore_index: int, tile: Tile) -> tuple[Array, Array, Report | None]:
    """The rows that count and their classes. Those are a copy, since the session can rewrite the target."""
    targets = np.array(target, np.int64)
    rows = np.flatnonzero(targets != ignore_index)
    chosen = targets[rows]
    bad = np.flatnonzero((chosen < 0) | (chosen >= classes))
    return rows, chosen, (tile.first + int(rows[bad[0]]), int(chosen[bad[0]])) if bad.size else None


@kernel
def pick_losses(
    losses: Array, weights: Array, x: Array, target: Array, weight: Array | None, ignore_index: int, tile: Tile
) -> Report | None:
    rows, chosen, report = _counted(target, x.shape[1], ignore_index, tile)
    if not report:
        factors = 1 if weight is None else upcast(weight[chosen], losses.dtype)
        losses[...] = weights[...] = 0
        losses[rows] = -upcast(x[rows, chosen], losses.dtype) * factors
        weights[rows] = factors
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
    rows, chosen, report = _counted(target, out.shape[1], ignore_index, tile)
    if not report:
        values = -gradient[rows].astype(np.float64)
        if divisor is not None:
            values /= upcast(divisor[rows])
        if weight is not None:
            values *= upcast(weight[chosen])
        out[rows, chosen] = values
    return report


def _as_rows(view: View) -> View:
    return view if view.rank == 2 else view.expand(0, 1)


def _checked_targets(plan: Planner, self: View, target: View, weight: View | None, reduction: int) -> View:
    """One for each row."""
    plan.require_rank("self", self, 1, 2)
    plan.require_one_of("reduction", reduction, _NONE, _MEAN, _SUM)
    plan.require_like("weight", weight, self.shape[-1:])
    return _with_shape(plan, "target", target, self.shape[:-1]).at_least_1d()


def _with_shape(plan: Planner, name: str, view: View, shape: Shape) -> View:
    """A lone number may come with one axis."""
    if not shape and view.shape == (1,):
        return view.with_ones(())
    plan.require_like(name, view, shape)
    return view


def _class_check(self: View, target: View, ignore_index: int) -> ValueCheck:
    allowed = f"a class in [0, {self.shape[-1]}), or {ignore_index}"
    return ValueCheck(Reason.INDEX_OUT_OF_RANGE, "target", target.shape, allowed)


@operator(
    "NLLLoss",
    self=_SELF,
    target=_TARGET,
    weight=_WEIGHT,
    reduction=_REDUCTION,
    ignore_index=_IGNORE_INDEX,
    out=output("The loss, or each row's.", like="self"),
    total_weight=output("The sum of the weights of the rows that count; 0 where `N` losses are kept.", like="self"),
)
def nll_loss(plan: Planner, self: View, target: View, weight: View | None, reduction: int, ignore_index: int) -> None:
    """Computes `-weight[target] * self[target]` for each row. The mean of no rows is NaN."""
    targets = _checked_targets(plan, self, target, weight, reduction)
    out = plan.output("out", self.shape[:-1] if reduction == _NONE else (), ignores_ones=True)
    total_weight = plan.output("total_weight", (), ignores_ones=True)
    dtype = accumulator(working_type(self.dtype))
    losses, weights = plan.scratch(targets.shape, dtype), plan.scratch(targets.shape, dtype)
    plan.reads_in_part(self)
    plan.run(
        pick_losses,
        targets.shape,
        losses=losses,
        weights=weights,
        x=indexed(_as_rows(self), 0),
        target=targets,
        weight=weight and indexed(weight),
        ignore_index=ignore_index,
        tile=TILE,
        report=_class_check(self, target, ignore_index),
    )
    if out.rank:
        plan.copy(losses, out)
        plan.fill(total_weight, 0)
        return
    loss_sum, weight_sum = plan.scratch((), dtype), plan.scratch((), dtype)
    reduce(plan, Reduction(np.add), loss_sum, losses, dtype)
    reduce(plan, Reduction(np.add), weight_sum, weights, dtype)
    plan.copy(weight_sum, total_weight)
    if reduction == _MEAN:
        apply(plan, np.divide, out, dtype, loss_sum, weight_sum)
    else:
        plan.copy(loss_sum, out)


@operator(
    "NLLLossBackward",
    grad_output=tensor("The gradient with respect to NLLLoss's result.", FLOATS),
    self=tensor("Its log-probabilities. Only their shape and type matter.", FLOATS),
    target=_TARGET,
    weight=_WEIGHT,
    reduction=_REDUCTION,
    ignore_index=_IGNORE_INDEX,
    total_weight=tensor("As NLLLoss gave it. Only the mean reads it.", FLOATS),
    out=output("The gradient with respect to `self`.", like="self"),
)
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
    targets = _checked_targets(plan, self, target, weight, reduction)
    gradient = _with_shape(plan, "grad_output", grad_output, self.shape[:-1] if reduction == _NONE else ())
    divisor = _with_shape(plan, "total_weight", total_weight, ())
    plan.touches_only(self)
    if reduction != _MEAN:
        plan.touches_only(total_weight)
    out = plan.output("out", self.shape)
    plan.fill(out, 0)
    plan.run(
        place_loss_gradients,
        targets.shape,
        out=indexed(_as_rows(out), 0),
        gradient=gradient.broadcast_to(targets.shape),
        target=targets,
        weight=weight and indexed(weight),
        divisor=divisor.broadcast_to(targets.shape) if reduction == _MEAN else None,
        ignore_index=ignore_index,
        tile=TILE,
        report=_class_check(self, target, ignore_index),
    )
