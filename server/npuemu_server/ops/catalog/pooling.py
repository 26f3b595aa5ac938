"""The largest, or the mean, of each window."""

from math import prod

import numpy as np

from npuemu_server.ops.framework import (
    CUBE_MATH_TYPE,
    OUT_LIKE_SELF,
    Kind,
    Planner,
    Reason,
    Shape,
    View,
    accumulator,
    apply,
    attribute,
    operator,
    working_type,
)
from npuemu_server.ops.framework.reduction import Reduction, average, reduce
from npuemu_server.ops.framework.windows import (
    DILATION,
    IMAGES,
    KERNEL_SIZE,
    PADDING,
    STRIDE,
    WindowAxis,
    window_axes,
    window_counts,
    windows,
)


def _pooled(plan: Planner, self: View, axes: list[WindowAxis], *, rounds_up: bool) -> View:
    plan.require_rank("self", self, 3, 4)
    if any(2 * max(axis.before, axis.after) > axis.reach for axis in axes):
        raise plan.refusal(Reason.ARGUMENT_INVALID, "the padding is over half of a window", "at most half")
    return plan.output("out", self.shape[:-2] + window_counts(plan, self, axes, rounds_up=rounds_up))


@operator(
    "MaxPool",
    self=IMAGES,
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    auto_pad=attribute("Only 0.", Kind.INT, is_used=False, is_supported=False),
    pads=attribute("None, one for all sides, one for each axis, or top, left, bottom and right.", Kind.INT_ARRAY),
    dilation=DILATION,
    ceil_mode=attribute("Whether a last, partial window counts.", Kind.INT, default=0),
    out=OUT_LIKE_SELF,
)
def max_pool(
    plan: Planner, self: View, kernel_size: Shape, stride: Shape, pads: Shape, dilation: Shape, ceil_mode: int
) -> None:
    """Takes the largest of each window. With no stride or dilation, they are 1."""
    before, after = (pads[:2], pads[2:]) if len(pads) == 4 else (pads or (0,), pads or (0,))
    axes = window_axes(plan, 2, kernel_size, stride or (1,), dilation or (1,), before, after)
    out = _pooled(plan, self, axes, rounds_up=bool(ceil_mode))
    reduce(plan, Reduction(np.maximum), out, windows(plan, self, axes, out.shape[-2:], -np.inf), self.dtype)


@operator(
    "AvgPool2d",
    self=IMAGES,
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    ceil_mode=attribute("Whether a last, partial window counts.", Kind.BOOL, default=False),
    count_include_pad=attribute("Whether padding counts towards the divisor.", Kind.BOOL, default=True),
    divisor_override=attribute("The divisor, unless it is 0.", Kind.INT, default=0),
    cube_math_type=CUBE_MATH_TYPE,
    out=OUT_LIKE_SELF,
    header="avgpool2d",
)
def avg_pool2d(
    plan: Planner,
    self: View,
    kernel_size: Shape,
    stride: Shape,
    padding: Shape,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int,
) -> None:
    """Averages each window. With no stride, they do not overlap."""
    axes = window_axes(plan, 2, kernel_size, stride or kernel_size, (1,), padding, padding)
    out = _pooled(plan, self, axes, rounds_up=ceil_mode)
    counts, area = out.shape[-2:], prod(axis.kernel for axis in axes)
    values = windows(plan, self, axes, counts, 0)
    if divisor_override or not (ceil_mode or (any(padding) and not count_include_pad)):
        reduce(plan, average(divisor_override or area), out, values, self.dtype)
        return
    # The divisors differ at the edges, and are the sums of the same windows over ones.
    lengths = self.shape[-2:]
    if count_include_pad:
        lengths = tuple(length + 2 * axis.before for length, axis in zip(lengths, axes, strict=True))
        axes = [axis._replace(before=0) for axis in axes]
    dtype = accumulator(working_type(self.dtype))
    one, sums, divisors = plan.scratch((), dtype), plan.scratch(out.shape, dtype), plan.scratch(counts, dtype)
    plan.fill(one, 1)
    reduce(plan, Reduction(np.add), divisors, windows(plan, one.broadcast_to(lengths), axes, counts, 0), dtype)
    reduce(plan, Reduction(np.add), sums, values, self.dtype)
    apply(plan, np.divide, out, dtype, sums, divisors)
