"""Normalisation of each channel across a batch. The kernels work in float64, on a row for each channel."""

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
    View,
    attribute,
    in_place,
    kernel,
    operator,
    output,
    scalar,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.output_masks import OUTPUT_MASK, masked_gradient, masked_outputs, wanted_output

SAMPLES = tensor("With shape `(N, C, ...)`.", FLOATS)
CHANNEL_SCALES = tensor("Each channel's scale.", FLOATS, optional=True)
CHANNEL_SHIFTS = tensor("Each channel's shift.", FLOATS, optional=True)
_TRAINING = attribute("Whether to normalise by the batch's own statistics, and not the running ones.", Kind.BOOL)
MOMENTUM = scalar("The batch's share in the new running statistics.", Kind.FLOAT, default=0.1)
EPS = scalar("Added to the variance.", Kind.FLOAT, default=1e-5)


def channel_rows(values: Array) -> Array:
    return np.array(values, np.float64, order="C").reshape(len(values), prod(values.shape[1:]))


def _scale_and_shift(out: Array, centred: Array, invstd: Array, weight: Array | None, bias: Array | None) -> None:
    centred *= invstd if weight is None else invstd * channel_rows(weight)
    if bias is not None:
        centred += channel_rows(bias)
    out[...] = centred.reshape(out.shape)


def move_towards(running: Array | None, latest: Array, momentum: float) -> None:
    if running is not None:
        running[...] = ((1 - momentum) * channel_rows(running) + momentum * latest)[:, 0]


@kernel
def normalise_by_batch(
    out: Array,
    save_mean: Array,
    save_invstd: Array,
    running_mean: Array | None,
    running_var: Array | None,
    x: Array,
    weight: Array | None,
    bias: Array | None,
    momentum: float,
    eps: float,
    count: int,
    row: Row,
) -> None:
    rows = channel_rows(x)
    mean = row.sum(rows.sum(1, keepdims=True)) / count
    rows -= mean
    squares = row.sum(np.vecdot(rows, rows)[:, None])
    invstd = 1 / np.sqrt(squares / count + eps)
    _scale_and_shift(out, rows, invstd, weight, bias)
    if row.is_last_piece:
        save_mean[...], save_invstd[...] = mean[:, 0], invstd[:, 0]
        move_towards(running_mean, mean, momentum)
        move_towards(running_var, squares / (count - 1), momentum)


@kernel
def normalise_by_running_statistics(
    out: Array, x: Array, mean: Array, variance: Array, weight: Array | None, bias: Array | None, eps: float, row: Row
) -> None:
    rows = channel_rows(x)
    rows -= channel_rows(mean)
    _scale_and_shift(out, rows, 1 / np.sqrt(channel_rows(variance) + eps), weight, bias)


def channels_first(view: View) -> View:
    return view.moved([1], to_front=True)


def check_channels(plan: Planner, self: View, **vectors: View | None) -> None:
    plan.require_rank("self", self, 2, 8)
    for name, vector in vectors.items():
        plan.require_like(name, vector, self.shape[1:2])


def _require_statistics(plan: Planner, training: bool, **statistics: View | None) -> None:
    for name, view in statistics.items():
        if view is None:
            allowed = f"a tensor, since training is {'set' if training else 'not set'}"
            raise plan.refusal(Reason.ARGUMENT_MISSING, f"{name} is missing", allowed)


@operator(
    "BatchNorm",
    self=SAMPLES,
    weight=CHANNEL_SCALES,
    bias=CHANNEL_SHIFTS,
    running_mean=in_place("Training updates it, if it is given. Otherwise it is needed.", FLOATS, optional=True),
    running_var=in_place("Likewise. Training updates it with the unbiased variance.", FLOATS, optional=True),
    training=_TRAINING,
    momentum=MOMENTUM,
    eps=EPS,
    out=OUT_LIKE_SELF,
    save_mean=output("Each channel's mean. Only training writes it, or needs it.", FLOATS, optional=True),
    save_invstd=output("Likewise, one over each channel's deviation.", FLOATS, optional=True),
)
def batch_norm(
    plan: Planner,
    self: View,
    weight: View | None,
    bias: View | None,
    running_mean: View | None,
    running_var: View | None,
    training: bool,
    momentum: Scalar,
    eps: Scalar,
) -> None:
    """Gives each channel a mean of 0 and a variance of 1, then scales and shifts it."""
    check_channels(plan, self, weight=weight, bias=bias, running_mean=running_mean, running_var=running_var)
    channels, x = self.shape[1:2], channels_first(self)
    if training and 0 in x.shape[1:]:
        raise plan.refusal(
            Reason.SHAPE_INVALID, f"self has shape {self.shape}", "some values in each channel, to train"
        )
    out = channels_first(plan.output("out", self.shape))
    saved = [
        wanted_output(plan, name, channels, working_type(self.dtype), is_wanted=training)
        for name in ("save_mean", "save_invstd")
    ]
    if training:
        rows, count = Rows(x.shape[1:], totals=2, writes_along=True), prod(x.shape[1:])
        results = out, *saved, running_mean, running_var
        plan.run(normalise_by_batch, channels, *results, x, weight, bias, momentum, eps, count, rows)
    else:
        _require_statistics(plan, training, running_mean=running_mean, running_var=running_var)
        rows = Rows(x.shape[1:], totals=0)
        plan.run(normalise_by_running_statistics, channels, out, x, running_mean, running_var, weight, bias, eps, rows)


@kernel
def batch_norm_gradients(
    grad_input: Array | None,
    grad_weight: Array | None,
    grad_bias: Array | None,
    gradient: Array,
    x: Array,
    weight: Array | None,
    mean: Array,
    spread: Array,
    training: bool,
    eps: float,
    count: int,
    row: Row,
) -> None:
    """`spread` is one over the deviation in training, and otherwise the variance."""
    invstd = channel_rows(spread) if training else 1 / np.sqrt(channel_rows(spread) + eps)
    gradients, centred = channel_rows(gradient), channel_rows(x)
    centred -= channel_rows(mean)
    total, products = row.combine(np.add, gradients.sum(1, keepdims=True), np.vecdot(gradients, centred)[:, None])
    weighted_total = products * invstd
    if grad_weight is not None:
        grad_weight[...] = weighted_total[:, 0]
    if grad_bias is not None:
        grad_bias[...] = total[:, 0]
    if grad_input is None:
        return
    if training:
        # Each value also moved the batch's mean and variance.
        centred *= weighted_total * invstd / count
        gradients -= total / count
        gradients -= centred
    _scale_and_shift(grad_input, gradients, invstd, weight, None)


@operator(
    "BatchNormBackward",
    grad_output=tensor("The gradient with respect to BatchNorm's result.", FLOATS),
    self=SAMPLES,
    weight=CHANNEL_SCALES,
    running_mean=tensor("Needed unless training, and otherwise ignored.", FLOATS, optional=True),
    running_var=tensor("Likewise.", FLOATS, optional=True),
    save_mean=tensor("As BatchNorm gave it. Needed in training, and otherwise ignored.", FLOATS, optional=True),
    save_invstd=tensor("Likewise.", FLOATS, optional=True),
    training=_TRAINING,
    eps=EPS,
    output_mask=OUTPUT_MASK,
    grad_input=masked_gradient("`self`"),
    grad_weight=masked_gradient("the scales"),
    grad_bias=masked_gradient("the shifts"),
)
def batch_norm_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    weight: View | None,
    running_mean: View | None,
    running_var: View | None,
    save_mean: View | None,
    save_invstd: View | None,
    training: bool,
    eps: Scalar,
    output_mask: Sequence[bool],
) -> None:
    """The gradients of BatchNorm."""
    saved = {"save_mean": save_mean, "save_invstd": save_invstd}
    running = {"running_mean": running_mean, "running_var": running_var}
    used, unused = (saved, running) if training else (running, saved)
    check_channels(plan, self, weight=weight, **used)
    _require_statistics(plan, training, **used)
    plan.require_like("grad_output", grad_output, self.shape)
    for view in filter(None, unused.values()):
        plan.touches_only(view)
    channels, dtype = self.shape[1:2], (weight or self).dtype
    grad_input, grad_weight, grad_bias = masked_outputs(
        plan,
        output_mask,
        grad_input=(self.shape, self.dtype),
        grad_weight=(channels, dtype),
        grad_bias=(channels, dtype),
    )
    mean, spread = used.values()
    x = channels_first(self)
    plan.run(
        batch_norm_gradients,
        channels,
        grad_input=grad_input and channels_first(grad_input),
        grad_weight=grad_weight,
        grad_bias=grad_bias,
        gradient=channels_first(grad_output),
        x=x,
        weight=weight,
        mean=mean,
        spread=spread,
        training=training,
        eps=eps,
        count=prod(x.shape[1:]),
        row=Rows(x.shape[1:], writes_along=grad_input is not None, width=2),
    )
