"""Batch normalisation in steps, between which the devices that share a batch exchange their statistics."""

from math import prod

import numpy as np

from npuemu_server.ops.catalog.batch_norm import (
    CHANNEL_SCALES,
    CHANNEL_SHIFTS,
    EPS,
    MOMENTUM,
    SAMPLES,
    channel_rows,
    channels_first,
    check_channels,
    move_towards,
)
from npuemu_server.ops.catalog.norms import by_channel
from npuemu_server.ops.framework import (
    FLOATS,
    INDICES,
    OUT_LIKE_SELF,
    Array,
    Elements,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Scalar,
    View,
    apply,
    attribute,
    ignored,
    in_place,
    kernel,
    operator,
    output,
    promote,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.output_masks import wanted_output
from npuemu_server.ops.framework.reduction import Reduction, reduce

_GRAD_OUTPUT = tensor("The gradient with respect to BatchNormElemt's result.", FLOATS)
_MEAN = "Each channel's mean."
_INVSTD = "One over each channel's deviation."
_SUM_DY = "Each channel's sum of `grad_output`."
_SUM_DY_XMU = "Each channel's sum of `grad_output * (self - mean)`."
_COUNTS = "How many values a channel has on each device."
# For the inputs that a C header does not declare const.
_NOT_CONST = "aclTensor*"
_FLOAT64 = np.dtype(np.float64)


def _statistic(plan: Planner, name: str, self: View) -> View:
    return plan.output(name, self.shape[1:2], working_type(self.dtype))


def _inverse_deviation(variance: Array, eps: float) -> Array:
    """As on PyTorch's devices, it is 0 where it would be infinite."""
    return np.where((variance == 0) & (eps == 0), 0, 1 / np.sqrt(variance + eps))


@kernel
def measure_channels(means: Array, invstds: Array, x: Array, eps: float, count: int, row: Row) -> None:
    rows = channel_rows(x)
    mean = row.sum(rows.sum(1)) / count
    rows -= mean[:, None]
    means[...], invstds[...] = mean, _inverse_deviation(row.sum(np.vecdot(rows, rows)) / count, eps)


@operator("BatchNormStats", self=SAMPLES, eps=EPS, mean=output(_MEAN, FLOATS), invstd=output(_INVSTD, FLOATS))
def batch_norm_stats(plan: Planner, self: View, eps: Scalar) -> None:
    """Gives each channel's mean, and `1 / sqrt(variance + eps)`. That is 0 if the variance and `eps` are both 0."""
    check_channels(plan, self)
    x = channels_first(self)
    if 0 in x.shape[1:]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "some values in each channel")
    results = _statistic(plan, "mean", self), _statistic(plan, "invstd", self)
    plan.run(measure_channels, x.shape[:1], *results, x, eps, prod(x.shape[1:]), Rows(x.shape[1:], totals=2))


@kernel
def merge_statistics(
    mean_all: Array,
    invstd_all: Array,
    running_mean: Array | None,
    running_var: Array | None,
    means: Array,
    invstds: Array,
    counts: Array,
    momentum: float,
    eps: float,
    row: Row,
) -> None:
    """Over the channels, with rows of the devices."""
    weights, parts = channel_rows(counts), channel_rows(means)

    def weighted_sum(values: Array) -> Array:
        return np.asarray(np.where(weights == 0, 0, weights * values).sum(1, keepdims=True))

    count, total = row.combine(np.add, weights.sum(1, keepdims=True), weighted_sum(parts))
    mean = total / count
    squares = row.sum(weighted_sum(1 / channel_rows(invstds) ** 2 - eps + (parts - mean) ** 2))
    mean_all[...], invstd_all[...] = mean[:, 0], 1 / np.sqrt(squares / count + eps)[:, 0]
    move_towards(running_mean, mean, momentum)
    move_towards(running_var, squares / (count - 1), momentum)


@operator(
    "BatchNormGatherStatsWithCounts",
    self=tensor("With shape `(N, C, ...)`. Only its shape and type matter.", FLOATS),
    mean=tensor("With shape `(devices, C)`: the means that BatchNormStats gave on each.", FLOATS),
    invstd=tensor("Likewise, its other results.", FLOATS),
    running_mean=in_place("It is updated, if it is given.", FLOATS, optional=True),
    running_var=in_place("Likewise, with the unbiased variance.", FLOATS, optional=True),
    momentum=MOMENTUM,
    eps=EPS,
    counts=tensor(f"{_COUNTS} One that has none is left out.", FLOATS + INDICES),
    mean_all=output(_MEAN, FLOATS),
    invstd_all=output(_INVSTD, FLOATS),
)
def batch_norm_gather_stats_with_counts(
    plan: Planner,
    self: View,
    mean: View,
    invstd: View,
    running_mean: View | None,
    running_var: View | None,
    momentum: Scalar,
    eps: Scalar,
    counts: View,
) -> None:
    """Merges several devices' statistics into those of the whole batch."""
    check_channels(plan, self, running_mean=running_mean, running_var=running_var)
    plan.require_rank("counts", counts, 1, 1)
    shape = (counts.size, self.shape[1])
    plan.require_like("mean", mean, shape)
    plan.require_like("invstd", invstd, shape)
    plan.touches_only(self)
    results = _statistic(plan, "mean_all", self), _statistic(plan, "invstd_all", self), running_mean, running_var
    parts = channels_first(mean), channels_first(invstd), counts.expand(0, shape[1])
    plan.run(merge_statistics, shape[1:], *results, *parts, momentum, eps, Rows(shape[:1], totals=2, width=3))


def _normalised(x: Elements, mean: Elements, invstd: Elements, weight: Elements, bias: Elements) -> Elements:
    scaled = (x - mean) * invstd if weight is None else (x - mean) * invstd * weight
    return scaled if bias is None else scaled + bias


@operator(
    "BatchNormElemt",
    self=SAMPLES,
    weight=CHANNEL_SCALES,
    bias=CHANNEL_SHIFTS,
    mean=tensor(_MEAN, FLOATS, c_type=_NOT_CONST),
    invstd=tensor(_INVSTD, FLOATS, c_type=_NOT_CONST),
    eps=ignored("`invstd` already has it.", Kind.FLOAT, default=0.0),
    out=OUT_LIKE_SELF,
)
def batch_norm_elemt(
    plan: Planner, self: View, weight: View | None, bias: View | None, mean: View, invstd: View
) -> None:
    """Computes `(x - mean) * invstd * weight + bias` in each channel."""
    check_channels(plan, self, weight=weight, bias=bias, mean=mean, invstd=invstd)
    vectors = [view and by_channel(view, self) for view in (mean, invstd, weight, bias)]
    apply(plan, _normalised, plan.output("out", self.shape), promote(self, *filter(None, vectors)), self, *vectors)


@kernel
def sum_channel_gradients(
    sum_dy: Array | None,
    sum_dy_xmu: Array | None,
    grad_weight: Array | None,
    grad_bias: Array | None,
    gradient: Array,
    x: Array,
    mean: Array,
    invstd: Array,
    row: Row,
) -> None:
    gradients, centred = channel_rows(gradient), channel_rows(x) - channel_rows(mean)
    total, products = row.combine(np.add, gradients.sum(1), np.vecdot(gradients, centred))
    weighted_total = products * channel_rows(invstd)[:, 0]
    for out, result in (sum_dy, total), (sum_dy_xmu, products), (grad_weight, weighted_total), (grad_bias, total):
        if out is not None:
            out[...] = result


@operator(
    "BatchNormReduceBackward",
    grad_output=_GRAD_OUTPUT,
    self=SAMPLES,
    mean=tensor(_MEAN, FLOATS),
    invstd=tensor(_INVSTD, FLOATS),
    weight=tensor("Each channel's scale. Only its shape and type matter.", FLOATS, optional=True),
    input_g=attribute("Whether to compute `sum_dy` and `sum_dy_xmu`.", Kind.BOOL),
    weight_g=attribute("Whether to compute `grad_weight`.", Kind.BOOL),
    bias_g=attribute("Whether to compute `grad_bias`.", Kind.BOOL),
    sum_dy=output(_SUM_DY, FLOATS, optional=True),
    sum_dy_xmu=output(_SUM_DY_XMU, FLOATS, optional=True),
    grad_weight=output("The gradient with respect to the scales.", FLOATS, optional=True),
    grad_bias=output("The gradient with respect to the shifts.", FLOATS, optional=True),
    header="batch_norm_backward_reduce",
)
def batch_norm_reduce_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    mean: View,
    invstd: View,
    weight: View | None,
    input_g: bool,
    weight_g: bool,
    bias_g: bool,
) -> None:
    """One device's part of the sums that the gradients of batch normalisation need."""
    check_channels(plan, self, mean=mean, invstd=invstd, weight=weight)
    plan.require_like("grad_output", grad_output, self.shape)
    if weight:
        plan.touches_only(weight)
    channels, x, dtype = self.shape[1:2], channels_first(self), (weight or mean).dtype
    results = [
        wanted_output(plan, "sum_dy", channels, mean.dtype, is_wanted=input_g),
        wanted_output(plan, "sum_dy_xmu", channels, mean.dtype, is_wanted=input_g),
        wanted_output(plan, "grad_weight", channels, dtype, is_wanted=weight_g),
        wanted_output(plan, "grad_bias", channels, dtype, is_wanted=bias_g),
    ]
    inputs = channels_first(grad_output), x, mean, invstd
    plan.run(sum_channel_gradients, channels, *results, *inputs, Rows(x.shape[1:], width=2))


def _input_gradient(
    gradient: Elements,
    x: Elements,
    count: Elements,
    mean: Elements,
    invstd: Elements,
    weight: Elements,
    sum_dy: Elements,
    sum_dy_xmu: Elements,
) -> Elements:
    slope, scale = invstd * invstd * sum_dy_xmu / count, invstd if weight is None else invstd * weight
    return (gradient - sum_dy / count - (x - mean) * slope) * scale


@operator(
    "BatchNormElemtBackward",
    grad_output=_GRAD_OUTPUT,
    self=SAMPLES,
    mean=tensor(_MEAN, FLOATS),
    invstd=tensor(_INVSTD, FLOATS),
    weight=CHANNEL_SCALES,
    sum_dy=tensor(_SUM_DY, FLOATS),
    sum_dy_xmu=tensor(_SUM_DY_XMU, FLOATS),
    counter=tensor(f"{_COUNTS} Only their total matters.", FLOATS + INDICES, c_type=_NOT_CONST),
    grad_input=output("The gradient with respect to `self`.", like="self"),
)
def batch_norm_elemt_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    mean: View,
    invstd: View,
    weight: View | None,
    sum_dy: View,
    sum_dy_xmu: View,
    counter: View,
) -> None:
    """The gradient with respect to batch normalisation's input, from sums over all of the devices."""
    vectors = {"mean": mean, "invstd": invstd, "weight": weight, "sum_dy": sum_dy, "sum_dy_xmu": sum_dy_xmu}
    check_channels(plan, self, **vectors)
    plan.require_like("grad_output", grad_output, self.shape)
    spread = [view and by_channel(view, self) for view in vectors.values()]
    dtype = working_type(promote(grad_output, self, *filter(None, spread)))
    count = plan.scratch((), dtype)
    reduce(plan, Reduction(np.add), count, counter, _FLOAT64)
    apply(plan, _input_gradient, plan.output("grad_input", self.shape), dtype, grad_output, self, count, *spread)
