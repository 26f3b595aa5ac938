"""The gradients of the normalisation layers that treat each sample by itself."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from npuemu_server.ops.catalog.norms import (
    AREA,
    BATCH,
    CHANNELS,
    GAMMA,
    GROUPS,
    MEAN,
    NORMALIZED_SHAPE,
    RSTD,
    SELF,
    WEIGHT,
    as_rows,
    batch_shape,
    by_channel,
    check_groups,
    grouped,
)
from npuemu_server.ops.framework import (
    FLOATS,
    Array,
    Planner,
    Reason,
    Row,
    Rows,
    Shape,
    Split,
    View,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.output_masks import OUTPUT_MASK, masked_gradient, masked_outputs
from npuemu_server.ops.framework.reduction import Reduction, reduce

# So that a tile has enough columns to use the cache lines that it reads.
_LONGEST_COLUMN = 4096


def _standardised(x: Array, mean: Array | None, rstd: Array) -> Array:
    values = np.array(x, np.float64, order="C")
    if mean is not None:
        values -= upcast(mean, values.dtype)
    values *= upcast(rstd, values.dtype)
    return values


@kernel
def layer_norm_input_gradient(
    out: Array,
    gradient: Array,
    x: Array,
    mean: Array | None,
    rstd: Array,
    weight: Array | None,
    row_axes: int,
    row_length: int,
    row: Row,
) -> None:
    """With no mean, it is for a norm that does not centre its rows."""
    gradients = np.array(gradient, np.float64, order="C")
    if weight is not None:
        gradients *= upcast(weight, gradients.dtype)
    rows, values = as_rows(gradients, row_axes), as_rows(_standardised(x, mean, rstd), row_axes)
    weighted_total, total = row.combine(np.add, np.vecdot(rows, values)[:, None], rows.sum(-1, keepdims=True))
    values *= weighted_total / row_length
    if mean is not None:
        rows -= total / row_length
    rows -= values
    gradients *= upcast(rstd, gradients.dtype)
    out[...] = gradients


@kernel
def layer_norm_weight_gradient(
    out: Array, grad_bias: Array | None, gradient: Array, x: Array, mean: Array | None, rstd: Array, row: Row
) -> None:
    """Over the scales' axes, which come last in the others. Its rows run through all that share a scale."""
    terms = _standardised(x, mean, rstd)
    terms *= upcast(gradient)
    batch = tuple(range(x.ndim - out.ndim))
    out[...], total = row.combine(np.add, terms.sum(batch), upcast(gradient).sum(batch, np.float64))
    if grad_bias is not None:
        grad_bias[...] = total


class _Terms(NamedTuple):
    """What every gradient is made of. They have one shape."""

    gradient: View
    x: View
    mean: View | None
    rstd: View


def _saved_statistic(plan: Planner, name: str, view: View, source: View, batch: Shape) -> View:
    """Repeated for each of the source's elements."""
    shape = batch + (1,) * (source.rank - len(batch))
    if [n for n in view.shape if n != 1] != [n for n in batch if n != 1]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", str(shape))
    return view.with_ones(shape).broadcast_to(source.shape)


def _terms(plan: Planner, gradient: View, x: View, mean: View | None, rstd: View, batch: Shape) -> _Terms:
    mean = mean and _saved_statistic(plan, "mean", mean, x, batch)
    return _Terms(gradient, x, mean, _saved_statistic(plan, "rstd", rstd, x, batch))


def _input_gradient(plan: Planner, out: View, terms: _Terms, weight: View | None, batch: Shape) -> None:
    shape, scales = out.shape[len(batch) :], weight and weight.broadcast_to(out.shape)
    rows = Rows(shape, writes_along=True, width=2)
    plan.run(layer_norm_input_gradient, batch, out, *terms, scales, len(shape), prod(shape), rows)


def _parameter_gradients(
    plan: Planner, grad_weight: View | None, grad_bias: View | None, terms: _Terms, axes: Sequence[int]
) -> None:
    """`axes` are those that the scales and shifts have."""
    if grad_weight:
        summed = terms.x.rank - len(axes)
        order = (*range(summed, terms.x.rank), *range(summed))
        columns = (view and Split(view.moved(axes, to_front=False), order) for view in terms)
        rows = Rows(terms.x.moved(axes, to_front=False).shape[:summed], width=2, longest=_LONGEST_COLUMN)
        plan.run(layer_norm_weight_gradient, grad_weight.shape, grad_weight, grad_bias, *columns, rows)
    elif grad_bias:
        reduce(plan, Reduction(np.add), grad_bias, terms.gradient.moved(axes, to_front=True), terms.gradient.dtype)


@operator(
    "LayerNormBackward",
    grad_output=tensor("The gradient with respect to LayerNorm's result.", FLOATS),
    self=SELF,
    normalized_shape=NORMALIZED_SHAPE,
    mean=tensor(MEAN, FLOATS),
    rstd=tensor(RSTD, FLOATS),
    weight=WEIGHT,
    bias=tensor("The shifts. Only their type matters.", FLOATS, optional=True),
    output_mask=OUTPUT_MASK,
    grad_input=masked_gradient("`self`"),
    grad_weight=masked_gradient("the scales"),
    grad_bias=masked_gradient("the shifts"),
)
def layer_norm_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    normalized_shape: Shape,
    mean: View,
    rstd: View,
    weight: View | None,
    bias: View | None,
    output_mask: Sequence[bool],
) -> None:
    """The gradients of LayerNorm, from the mean and the rstd that it gave."""
    batch = batch_shape(plan, self, "normalized_shape", normalized_shape)
    plan.require_like("grad_output", grad_output, self.shape)
    plan.require_like("weight", weight, normalized_shape)
    plan.require_like("bias", bias, normalized_shape)
    terms = _terms(plan, grad_output, self, mean, rstd, batch)
    grad_input, grad_weight, grad_bias = masked_outputs(
        plan,
        output_mask,
        grad_input=(self.shape, self.dtype),
        grad_weight=(normalized_shape, (weight or self).dtype),
        grad_bias=(normalized_shape, (bias or self).dtype),
    )
    if grad_input:
        _input_gradient(plan, grad_input, terms, weight, batch)
    _parameter_gradients(plan, grad_weight, grad_bias, terms, range(len(batch), self.rank))


@operator(
    "RmsNormGrad",
    grad_output=tensor("The gradient with respect to RmsNorm's result.", FLOATS),
    self=SELF,
    rstd=tensor(RSTD, FLOATS),
    gamma=GAMMA,
    grad_input=output("The gradient with respect to `self`.", like="self"),
    grad_gamma=output("The gradient with respect to `gamma`, by default in at least float32.", FLOATS),
)
def rms_norm_grad(plan: Planner, grad_output: View, self: View, rstd: View, gamma: View) -> None:
    """The gradients of RmsNorm, from the rstd that it gave."""
    batch = batch_shape(plan, self, "gamma's shape", gamma.shape)
    plan.require_like("grad_output", grad_output, self.shape)
    terms = _terms(plan, grad_output, self, None, rstd, batch)
    _input_gradient(plan, plan.output("grad_input", self.shape), terms, gamma, batch)
    grad_gamma = plan.output("grad_gamma", gamma.shape, working_type(gamma.dtype))
    _parameter_gradients(plan, grad_gamma, None, terms, range(len(batch), self.rank))


@operator(
    "GroupNormBackward",
    grad_output=tensor("The gradient with respect to GroupNorm's result.", FLOATS),
    self=SELF,
    mean=tensor(MEAN, FLOATS),
    rstd=tensor(RSTD, FLOATS),
    weight=WEIGHT,
    batch=BATCH,
    channels=CHANNELS,
    area=AREA,
    groups=GROUPS,
    output_mask=OUTPUT_MASK,
    grad_input=masked_gradient("`self`"),
    grad_weight=masked_gradient("the scales"),
    grad_bias=masked_gradient("the shifts"),
)
def group_norm_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    mean: View,
    rstd: View,
    weight: View | None,
    batch: int,
    channels: int,
    area: int,
    groups: int,
    output_mask: Sequence[bool],
) -> None:
    """The gradients of GroupNorm, from the mean and the rstd that it gave."""
    check_groups(plan, self, batch, channels, area, groups)
    plan.require_like("grad_output", grad_output, self.shape)
    plan.require_like("weight", weight, (channels,))
    terms = _terms(plan, grouped(grad_output, groups), grouped(self, groups), mean, rstd, (batch, groups))
    like_weight = (channels,), (weight or self).dtype
    grad_input, grad_weight, grad_bias = masked_outputs(
        plan, output_mask, grad_input=(self.shape, self.dtype), grad_weight=like_weight, grad_bias=like_weight
    )
    if grad_input:
        scales = weight and grouped(by_channel(weight, self), groups)
        _input_gradient(plan, grouped(grad_input, groups), terms, scales, (batch, groups))
    grad_weight, grad_bias = (
        view and view.blocked(0, 0, groups, channels // groups) for view in (grad_weight, grad_bias)
    )
    _parameter_gradients(plan, grad_weight, grad_bias, terms, (1, 2))
