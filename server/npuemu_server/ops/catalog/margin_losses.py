"""Losses that ask for the right answers to lead the wrong ones by a margin."""

import numpy as np

from npuemu_server.ops.catalog.activations import log_sigmoid, log_sigmoid_gradient
from npuemu_server.ops.framework import (
    BOOL,
    FLOATS,
    INDICES,
    NUMBERS,
    OPERATIONS_PER_ELEMENT,
    TILE,
    Array,
    Elements,
    Planner,
    Reason,
    Report,
    Row,
    Rows,
    Split,
    Tile,
    ValueCheck,
    View,
    accumulator,
    apply,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.losses import (
    GRAD_LOSS,
    LOSS,
    MEAN,
    NONE,
    REDUCTION,
    check_reduction,
    gradient_output,
    plan_loss,
    plan_loss_gradient,
)
from npuemu_server.ops.framework.reduction import average, reduce

_SCORES = tensor("The scores.", FLOATS)
_SIGNS = tensor("1 or -1 for each. It broadcasts with `self`.", FLOATS)
_OPERATIONS_PER_LABEL = 64


@operator("SoftMarginLoss", self=_SCORES, target=_SIGNS, reduction=REDUCTION, out=LOSS)
def soft_margin_loss(plan: Planner, self: View, target: View, reduction: int) -> None:
    """Computes `log1p(exp(-target * self))`. Unlike PyTorch's, it stays finite where the power would overflow."""
    plan_loss(plan, lambda x, y: -log_sigmoid(x * y), reduction, self=self, target=target)


def _soft_margin_slope(x: Elements, y: Elements) -> Elements:
    return log_sigmoid_gradient(-y, x * y)


@operator(
    "SoftMarginLossBackward",
    grad_output=GRAD_LOSS,
    self=_SCORES,
    target=_SIGNS,
    reduction=REDUCTION,
    out=gradient_output(),
)
def soft_margin_loss_backward(plan: Planner, grad_output: View, self: View, target: View, reduction: int) -> None:
    """The gradient of SoftMarginLoss."""
    plan_loss_gradient(plan, _soft_margin_slope, reduction, grad_output, self=self, target=target)


@kernel
def pick_listed_scores(listed: Array, is_listed: Array, x: Array, target: Array, row: Row, tile: Tile) -> Report | None:
    """A place after the end of its row's list gets NaN."""
    labels = np.array(target, np.int64)
    bad = np.flatnonzero((labels < -1) | (labels >= x.shape[1]))
    if bad.size:
        index, place = divmod(int(bad[0]), labels.shape[1])
        return tile.first + index * x.shape[1] + place, int(labels[index, place])
    had_ended = row.carry((len(labels), 1), BOOL)
    has_ended = np.logical_or.accumulate(labels < 0, -1) | had_ended
    had_ended[...] = has_ended[:, -1:]
    rows, places = np.nonzero(~has_ended)
    classes = labels[rows, places]
    listed[...] = np.nan
    listed[rows, places] = x[rows, classes]
    is_listed[rows, classes] = True
    return None


@kernel
def add_up_shortfalls(out: Array, listed: Array, others: Array, row: Row) -> None:
    """NaN, on either side, counts for nothing. Lists are short as a rule, so most places are passed over."""
    places = np.flatnonzero(~np.isnan(listed).all(0))
    totals = np.zeros(out.shape, out.dtype)
    totals[:, places] = np.fmax(1 - listed[:, places, None] + others[:, None], 0).sum(-1, out.dtype)
    out[...] = row.sum(totals)


def _unless_listed(x: Elements, is_listed: Elements) -> Elements:
    return np.where(is_listed, np.nan, x)


@operator(
    "MultilabelMarginLoss",
    self=tensor("The scores, with shape `(N, C)` or `(C,)`.", FLOATS),
    target=tensor("Of the same shape: each row's classes, up to its first -1. Any other value is a fault.", INDICES),
    reduction=REDUCTION,
    out=output("The loss, or each row's.", like="self"),
    is_target=output("1 for each class that its row lists, and else 0. Any of these types will do.", NUMBERS),
)
def multilabel_margin_loss(plan: Planner, self: View, target: View, reduction: int) -> None:
    """For each row, adds up `max(0, 1 - self[j] + self[i]) / C` for each listed class `j` and each other class `i`."""
    check_reduction(plan, reduction)
    plan.require_rank("self", self, 0, 2)
    count, classes = (1, 1, *self.shape)[-2:]
    if not classes:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "at least one class")
    if target.rank or self.size != 1:
        plan.require_like("target", target, self.shape or (1,))
    out = plan.output("out", self.shape[:-1] if reduction == NONE else (), ignores_ones=True)
    given = plan.given_output("is_target")
    is_target = plan.output("is_target", target.shape, None if given else self.dtype, ignores_ones=True)

    shape, dtype = (count, classes), working_type(self.dtype)
    scores, is_listed = self.with_ones(shape), plan.scratch(shape, BOOL)
    listed, others = plan.scratch(shape, dtype), plan.scratch(shape, dtype)
    plan.fill(is_listed, 0)
    plan.run(
        pick_listed_scores,
        (count,),
        listed=listed,
        is_listed=indexed(is_listed, 0),
        x=indexed(scores, 0),
        target=target.with_ones(shape),
        row=Rows((classes,), totals=0, writes_along=True, width=1, longest=1 << 16),
        tile=TILE,
        operations=_OPERATIONS_PER_LABEL * scores.size,
        report=ValueCheck(Reason.INDEX_OUT_OF_RANGE, "target", target.shape, f"-1 to {classes - 1}"),
    )
    plan.copy(is_listed, is_target.with_ones(shape))
    apply(plan, _unless_listed, others, dtype, scores, is_listed)
    totals = plan.scratch(shape, accumulator(dtype))
    plan.run(
        add_up_shortfalls,
        shape,
        out=totals,
        listed=listed,
        others=Split(others, (0, None, 1)),
        row=Rows((classes,)),
        operations=OPERATIONS_PER_ELEMENT * scores.size * classes,
        temporaries=[(0, 1, 2)],
    )
    divisor = classes * count if reduction == MEAN else classes
    reduce(plan, average(divisor), out, totals if out.rank else totals.flat(), totals.dtype)
