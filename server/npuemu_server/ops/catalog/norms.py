"""Normalisation layers that treat each sample by itself."""

from collections.abc import Sequence
from math import prod

import numpy as np

from npuemu_server.ops.framework import (
    FLOATS,
    OUT_LIKE_SELF,
    Array,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Scalar,
    Shape,
    Split,
    View,
    apply,
    attribute,
    kernel,
    operator,
    output,
    scalar,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.output_masks import OUTPUT_MASK, masked_gradient, masked_outputs
from npuemu_server.ops.framework.reduction import Reduction, reduce

_SELF = tensor("The values.", FLOATS)
_GAMMA = tensor("The scales, whose shape is that of the last axes to normalise over.", FLOATS)
_WEIGHT = tensor("The scales.", FLOATS, optional=True)
_BIAS = tensor("The shifts.", FLOATS, optional=True)
_NORMALIZED_SHAPE = attribute("The lengths of the last axes, to normalise over.", Kind.INT_ARRAY)
_EPS = scalar("Added to the variance.", Kind.FLOAT, default=1e-5)
_MEAN = "Each part's mean. Axes of length 1 may be added or left out."
_RSTD = "One over each part's deviation. Axes of length 1 may be added or left out."
# So that a tile has enough columns to use the cache lines that it reads.
_LONGEST_COLUMN = 4096


def _as_rows(values: Array, row_axes: int) -> Array:
    return values.reshape(-1, prod(values.shape[-row_axes:]))


@kernel
def normalise(
    out: Array,
    means: Array | None,
    rstds: Array | None,
    x: Array,
    weight: Array | None,
    bias: Array | None,
    row_axes: int,
    row_length: int,
    eps: float,
    centres: bool,
    row: Row,
) -> None:
    """In float64, and in rows that are contiguous whatever the layout, so that neither costs accuracy."""
    values = np.array(x, np.float64, order="C")
    rows = _as_rows(values, row_axes)
    if centres:
        mean = row.sum(rows.sum(-1, keepdims=True)) / row_length
        rows -= mean
        if x.dtype == np.float64:
            # The mean was rounded, and what is left of it would be scaled up with the rest.
            rows -= row.sum(rows.sum(-1, keepdims=True)) / row_length
    rstd = 1 / np.sqrt(row.sum(np.vecdot(rows, rows)) / row_length + eps)
    rows *= rstd[:, None]
    if weight is not None:
        values *= upcast(weight)
    if bias is not None:
        values += upcast(bias)
    out[...] = values
    if means is not None:
        means[...] = mean.reshape(means.shape)
    if rstds is not None:
        rstds[...] = rstd.reshape(rstds.shape)


def _normalise(
    plan: Planner,
    batch: Shape,
    out: View,
    statistics: tuple[View | None, View | None],
    x: View,
    weight: View | None,
    bias: View | None,
    eps: Scalar,
    *,
    centres: bool,
) -> None:
    """`statistics` are where each row's mean and rstd go."""
    shape = x.shape[len(batch) :]
    totals = 1 if not centres else 3 if x.dtype == np.float64 else 2
    rows = Rows(shape, totals, writes_along=True)
    plan.run(normalise, batch, out, *statistics, x, weight, bias, len(shape), prod(shape), eps, centres, rows)


def _statistic(plan: Planner, name: str, source: View, batch: Shape, *, keeps_rank: bool = True) -> View | None:
    if not plan.wants(name):
        return None
    shape = batch + (1,) * (source.rank - len(batch)) if keeps_rank else batch
    return plan.output(name, shape, working_type(source.dtype), ignores_ones=True).with_ones(batch)


def _leading(plan: Planner, self: View, name: str, shape: Shape) -> Shape:
    if not shape or self.shape[-len(shape) :] != shape or 0 in shape:
        allowed = f"the last of self's lengths {self.shape}, none 0"
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} is {shape[:9]}", allowed)
    return self.shape[: -len(shape)]


@operator(
    "LayerNorm",
    self=_SELF,
    normalized_shape=_NORMALIZED_SHAPE,
    weight=_WEIGHT,
    bias=_BIAS,
    eps=_EPS,
    out=OUT_LIKE_SELF,
    mean=output(_MEAN, FLOATS, optional=True),
    rstd=output(_RSTD, FLOATS, optional=True),
    allows_aliasing=True,
)
def layer_norm(
    plan: Planner, self: View, normalized_shape: Shape, weight: View | None, bias: View | None, eps: Scalar
) -> None:
    """Gives the last axes a mean of 0 and a variance of 1, then scales and shifts them."""
    batch = _leading(plan, self, "normalized_shape", normalized_shape)
    plan.require_like("weight", weight, normalized_shape)
    plan.require_like("bias", bias, normalized_shape)
    out = plan.output("out", self.shape)
    statistics = _statistic(plan, "mean", self, batch), _statistic(plan, "rstd", self, batch)
    weight, bias = (view and view.broadcast_to(self.shape) for view in (weight, bias))
    _normalise(plan, batch, out, statistics, self, weight, bias, eps, centres=True)


def _standardised(x: Array, mean: Array, rstd: Array) -> Array:
    values = np.array(x, np.float64, order="C")
    values -= upcast(mean, values.dtype)
    values *= upcast(rstd, values.dtype)
    return values


@kernel
def layer_norm_input_gradient(
    out: Array,
    gradient: Array,
    x: Array,
    mean: Array,
    rstd: Array,
    weight: Array | None,
    row_axes: int,
    row_length: int,
    row: Row,
) -> None:
    gradients = np.array(gradient, np.float64, order="C")
    if weight is not None:
        gradients *= upcast(weight, gradients.dtype)
    rows, values = _as_rows(gradients, row_axes), _as_rows(_standardised(x, mean, rstd), row_axes)
    weighted_total, total = row.combine(np.add, np.vecdot(rows, values)[:, None], rows.sum(-1, keepdims=True))
    values *= weighted_total / row_length
    rows -= total / row_length
    rows -= values
    gradients *= upcast(rstd, gradients.dtype)
    out[...] = gradients


@kernel
def layer_norm_weight_gradient(
    out: Array, grad_bias: Array | None, gradient: Array, x: Array, mean: Array, rstd: Array, row: Row
) -> None:
    """Over the normalised axes, which come last in the others. Its rows run through the batch."""
    terms = _standardised(x, mean, rstd)
    terms *= upcast(gradient)
    batch = tuple(range(x.ndim - out.ndim))
    out[...], total = row.combine(np.add, terms.sum(batch), upcast(gradient).sum(batch, np.float64))
    if grad_bias is not None:
        grad_bias[...] = total


def _saved_statistic(plan: Planner, name: str, view: View, source: View, batch: Shape) -> View:
    """Repeated for each of the source's elements."""
    shape = batch + (1,) * (source.rank - len(batch))
    if [n for n in view.shape if n != 1] != [n for n in batch if n != 1]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", str(shape))
    return view.with_ones(shape).broadcast_to(source.shape)


@operator(
    "LayerNormBackward",
    grad_output=tensor("The gradient with respect to LayerNorm's result.", FLOATS),
    self=_SELF,
    normalized_shape=_NORMALIZED_SHAPE,
    mean=tensor(_MEAN, FLOATS),
    rstd=tensor(_RSTD, FLOATS),
    weight=_WEIGHT,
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
    batch = _leading(plan, self, "normalized_shape", normalized_shape)
    plan.require_like("grad_output", grad_output, self.shape)
    plan.require_like("weight", weight, normalized_shape)
    plan.require_like("bias", bias, normalized_shape)
    mean, rstd = _saved_statistic(plan, "mean", mean, self, batch), _saved_statistic(plan, "rstd", rstd, self, batch)
    grad_input, grad_weight, grad_bias = masked_outputs(
        plan,
        output_mask,
        grad_input=(self.shape, self.dtype),
        grad_weight=(normalized_shape, (weight or self).dtype),
        grad_bias=(normalized_shape, (bias or self).dtype),
    )
    inputs, normalised_axes = (grad_output, self, mean, rstd), tuple(range(len(batch), self.rank))
    if grad_input:
        scales = weight and weight.broadcast_to(self.shape)
        rows = Rows(normalized_shape, writes_along=True, width=2)
        lengths = len(normalized_shape), prod(normalized_shape)
        plan.run(layer_norm_input_gradient, batch, grad_input, *inputs, scales, *lengths, rows)
    if grad_weight:
        columns = (Split(view, (*normalised_axes, *range(len(batch)))) for view in inputs)
        rows = Rows(batch, width=2, longest=_LONGEST_COLUMN)
        plan.run(layer_norm_weight_gradient, normalized_shape, grad_weight, grad_bias, *columns, rows)
    elif grad_bias:
        reduce(plan, Reduction(np.add), grad_bias, grad_output.moved(normalised_axes, to_front=True), grad_output.dtype)


def _rms_norm(plan: Planner, source: View, gamma: View, batch: Shape, eps: Scalar) -> None:
    out, rstd = plan.output("out", source.shape), _statistic(plan, "rstd", source, batch)
    _normalise(plan, batch, out, (None, rstd), source, gamma.broadcast_to(source.shape), None, eps, centres=False)


@operator(
    "RmsNorm", self=_SELF, gamma=_GAMMA, eps=_EPS, out=OUT_LIKE_SELF, rstd=output(_RSTD, FLOATS), allows_aliasing=True
)
def rms_norm(plan: Planner, self: View, gamma: View, eps: Scalar) -> None:
    """Computes `x * gamma / sqrt(mean(x ** 2) + eps)` over the last axes."""
    _rms_norm(plan, self, gamma, _leading(plan, self, "gamma's shape", gamma.shape), eps)


@operator(
    "AddRmsNorm",
    self=_SELF,
    other=tensor("Of the same shape and type.", FLOATS),
    gamma=_GAMMA,
    eps=_EPS,
    out=OUT_LIKE_SELF,
    rstd=output(_RSTD, FLOATS),
    total=output("`self + other`.", like="self"),
    allows_aliasing=True,
)
def add_rms_norm(plan: Planner, self: View, other: View, gamma: View, eps: Scalar) -> None:
    """Adds two tensors, and applies RmsNorm to their sum."""
    plan.require_like("other", other, self.shape, self.dtype)
    batch = _leading(plan, self, "gamma's shape", gamma.shape)
    total = plan.output("total", self.shape)
    if gamma.size == total.size:
        gamma = plan.staged(gamma)  # `total` may be the very same view
    apply(plan, np.add, total, self.dtype, self, other)
    _rms_norm(plan, total, gamma, batch, eps)


@operator(
    "GroupNorm",
    self=_SELF,
    weight=_WEIGHT,
    bias=_BIAS,
    batch=attribute("The length of `self`'s first axis.", Kind.INT),
    channels=attribute("The length of its second, and of `weight` and `bias`.", Kind.INT),
    area=attribute("The product of its other lengths.", Kind.INT),
    groups=attribute("It divides `channels`.", Kind.INT),
    eps=_EPS,
    out=OUT_LIKE_SELF,
    mean=output(_MEAN, FLOATS),
    rstd=output(_RSTD, FLOATS),
    allows_aliasing=True,
)
def group_norm(
    plan: Planner,
    self: View,
    weight: View | None,
    bias: View | None,
    batch: int,
    channels: int,
    area: int,
    groups: int,
    eps: Scalar,
) -> None:
    """Gives each group of channels a mean of 0 and a variance of 1, then scales and shifts each channel."""
    plan.require_rank("self", self, 2, 8)
    given, actual = (batch, channels, area), (*self.shape[:2], prod(self.shape[2:]))
    if given != actual or not channels * area:
        came = f"batch, channels and area are {given}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, f"self's {actual}, the last two not 0")
    if channels % plan.at_least("groups", groups, 1):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"groups is {groups}", f"a divisor of {channels}")
    plan.require_like("weight", weight, (channels,))
    plan.require_like("bias", bias, (channels,))

    def grouped(view: View) -> View:
        return view.blocked(1, 0, groups, channels // groups)

    def by_channel(view: View) -> View:
        return grouped(view.with_ones((channels,) + (1,) * (self.rank - 2)).broadcast_to(self.shape))

    out = grouped(plan.output("out", self.shape))
    mean, rstd = (_statistic(plan, name, self, (batch, groups), keeps_rank=False) for name in ("mean", "rstd"))
    weight, bias = (view and by_channel(view) for view in (weight, bias))
    _normalise(plan, (batch, groups), out, (mean, rstd), grouped(self), weight, bias, eps, centres=True)
