"""Normalisation layers that treat each sample by itself."""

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

SELF = tensor("The values.", FLOATS)
GAMMA = tensor("The scales, whose shape is that of the last axes to normalise over.", FLOATS)
WEIGHT = tensor("The scales.", FLOATS, optional=True)
_BIAS = tensor("The shifts.", FLOATS, optional=True)
NORMALIZED_SHAPE = attribute("The lengths of the last axes, to normalise over.", Kind.INT_ARRAY)
_EPS = scalar("Added to the variance.", Kind.FLOAT, default=1e-5)
MEAN = "Each part's mean. Axes of length 1 may be added or left out."
RSTD = "One over each part's deviation. Axes of length 1 may be added or left out."
BATCH = attribute("The length of `self`'s first axis.", Kind.INT)
CHANNELS = attribute("The length of its second, and of the scales and shifts.", Kind.INT)
AREA = attribute("The product of its other lengths.", Kind.INT)
GROUPS = attribute("It divides `channels`.", Kind.INT)


def as_rows(values: Array, row_axes: int) -> Array:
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
    rows = as_rows(values, row_axes)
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


def batch_shape(plan: Planner, self: View, name: str, shape: Shape) -> Shape:
    if not shape or self.shape[-len(shape) :] != shape or 0 in shape:
        allowed = f"the last of self's lengths {self.shape}, none 0"
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} is {shape[:9]}", allowed)
    return self.shape[: -len(shape)]


@operator(
    "LayerNorm",
    self=SELF,
    normalized_shape=NORMALIZED_SHAPE,
    weight=WEIGHT,
    bias=_BIAS,
    eps=_EPS,
    out=OUT_LIKE_SELF,
    mean=output(MEAN, FLOATS, optional=True),
    rstd=output(RSTD, FLOATS, optional=True),
    allows_aliasing=True,
)
def layer_norm(
    plan: Planner, self: View, normalized_shape: Shape, weight: View | None, bias: View | None, eps: Scalar
) -> None:
    """Gives the last axes a mean of 0 and a variance of 1, then scales and shifts them."""
    batch = batch_shape(plan, self, "normalized_shape", normalized_shape)
    plan.require_like("weight", weight, normalized_shape)
    plan.require_like("bias", bias, normalized_shape)
    out = plan.output("out", self.shape)
    statistics = _statistic(plan, "mean", self, batch), _statistic(plan, "rstd", self, batch)
    weight, bias = (view and view.broadcast_to(self.shape) for view in (weight, bias))
    _normalise(plan, batch, out, statistics, self, weight, bias, eps, centres=True)


@operator(
    "FastLayerNorm",
    self=SELF,
    normalized_shape=NORMALIZED_SHAPE,
    weight=WEIGHT,
    bias=_BIAS,
    eps=_EPS,
    out=OUT_LIKE_SELF,
    mean=output(MEAN, FLOATS, optional=True),
    rstd=output(RSTD, FLOATS, optional=True),
    allows_aliasing=True,
)
def fast_layer_norm(
    plan: Planner, self: View, normalized_shape: Shape, weight: View | None, bias: View | None, eps: Scalar
) -> None:
    """The same as LayerNorm, and no faster here."""
    layer_norm(plan, self, normalized_shape, weight, bias, eps)


def _rms_norm(plan: Planner, source: View, gamma: View, batch: Shape, eps: Scalar) -> None:
    out, rstd = plan.output("out", source.shape), _statistic(plan, "rstd", source, batch)
    _normalise(plan, batch, out, (None, rstd), source, gamma.broadcast_to(source.shape), None, eps, centres=False)


@operator(
    "RmsNorm", self=SELF, gamma=GAMMA, eps=_EPS, out=OUT_LIKE_SELF, rstd=output(RSTD, FLOATS), allows_aliasing=True
)
def rms_norm(plan: Planner, self: View, gamma: View, eps: Scalar) -> None:
    """Computes `x * gamma / sqrt(mean(x ** 2) + eps)` over the last axes."""
    _rms_norm(plan, self, gamma, batch_shape(plan, self, "gamma's shape", gamma.shape), eps)


@operator(
    "AddRmsNorm",
    self=SELF,
    other=tensor("Of the same shape and type.", FLOATS),
    gamma=GAMMA,
    eps=_EPS,
    out=OUT_LIKE_SELF,
    rstd=output(RSTD, FLOATS),
    total=output("`self + other`.", like="self"),
    allows_aliasing=True,
)
def add_rms_norm(plan: Planner, self: View, other: View, gamma: View, eps: Scalar) -> None:
    """Adds two tensors, and applies RmsNorm to their sum."""
    plan.require_like("other", other, self.shape, self.dtype)
    batch = batch_shape(plan, self, "gamma's shape", gamma.shape)
    total = plan.output("total", self.shape)
    if gamma.size == total.size:
        gamma = plan.staged(gamma)  # `total` may be the very same view
    apply(plan, np.add, total, self.dtype, self, other)
    _rms_norm(plan, total, gamma, batch, eps)


def check_groups(plan: Planner, self: View, batch: int, channels: int, area: int, groups: int) -> None:
    plan.require_rank("self", self, 2, 8)
    given, actual = (batch, channels, area), (*self.shape[:2], prod(self.shape[2:]))
    if given != actual or not channels * area:
        came = f"batch, channels and area are {given}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, f"self's {actual}, the last two not 0")
    if channels % plan.at_least("groups", groups, 1):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"groups is {groups}", f"a divisor of {channels}")


def grouped(view: View, groups: int) -> View:
    """With the axes (sample, group, channel within it, ...)."""
    return view.blocked(1, 0, groups, view.shape[1] // groups)


def by_channel(vector: View, source: View) -> View:
    """Repeated for each of the source's elements."""
    return vector.with_ones(vector.shape + (1,) * (source.rank - 2)).broadcast_to(source.shape)


@operator(
    "GroupNorm",
    self=SELF,
    weight=WEIGHT,
    bias=_BIAS,
    batch=BATCH,
    channels=CHANNELS,
    area=AREA,
    groups=GROUPS,
    eps=_EPS,
    out=OUT_LIKE_SELF,
    mean=output(MEAN, FLOATS),
    rstd=output(RSTD, FLOATS),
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
    check_groups(plan, self, batch, channels, area, groups)
    plan.require_like("weight", weight, (channels,))
    plan.require_like("bias", bias, (channels,))
    out = grouped(plan.output("out", self.shape), groups)
    mean, rstd = (_statistic(plan, name, self, (batch, groups), keeps_rank=False) for name in ("mean", "rstd"))
    weight, bias = (view and grouped(by_channel(view, self), groups) for view in (weight, bias))
    _normalise(plan, (batch, groups), out, (mean, rstd), grouped(self, groups), weight, bias, eps, centres=True)
