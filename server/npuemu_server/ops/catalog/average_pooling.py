"""The mean of each window."""

from math import prod

import numpy as np

from npuemu_server.ops.catalog.folding import fold
from npuemu_server.ops.framework import (
    CUBE_MATH_TYPE,
    FLOATS,
    OUT_LIKE_SELF,
    DType,
    Elements,
    Kind,
    Planner,
    Shape,
    View,
    accumulator,
    apply,
    attribute,
    dtypes,
    is_inexact,
    operator,
    output,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.reduction import Reduction, average, reduce
from npuemu_server.ops.framework.windows import (
    CEIL_MODE,
    KERNEL_SIZE,
    PADDING,
    STRIDE,
    images,
    pooled_shape,
    volumes,
    window_axes,
    windows,
)

_TYPES = FLOATS + dtypes("int64")
_COUNT_INCLUDE_PAD = attribute("Whether padding counts towards the divisor.", Kind.BOOL, default=True)
_DIVISOR_OVERRIDE = attribute("The divisor, unless it is 0.", Kind.INT, default=0)
GRAD_OUTPUT = tensor("The gradient with respect to the pooled tensor.", FLOATS)
UNPOOLED = tensor("What was pooled. Only its shape and type matter.", FLOATS)
GRAD_INPUT = output("The gradient with respect to `self`.", like="self")


def _quotient_towards_zero(total: Elements, divisor: Elements) -> Elements:
    return (total - np.fmod(total, divisor)) // divisor


class _Averaging:
    """One call's windows and divisors, for the forward or the backward pass."""

    def __init__(
        self,
        plan: Planner,
        count: int,
        source: View,
        kernel_size: Shape,
        stride: Shape,
        padding: Shape,
        ceil_mode: bool,
        count_include_pad: bool,
        divisor_override: int,
    ) -> None:
        self._plan, self._source, self._counts_padding = plan, source, count_include_pad
        self._axes = window_axes(plan, count, kernel_size, stride or kernel_size, (1,), padding, padding)
        self._shape = pooled_shape(plan, source, self._axes, rounds_up=ceil_mode)
        self._counts = self._shape[-count:]
        may_differ = ceil_mode or (any(padding) and not count_include_pad)
        # 0 where the windows at the edges may have divisors of their own.
        self._divisor = divisor_override or (0 if may_differ else prod(axis.kernel for axis in self._axes))

    def forward(self) -> None:
        plan, dtype = self._plan, self._source.dtype
        out, values = plan.output("out", self._shape), windows(plan, self._source, self._axes, self._counts, 0)
        if self._divisor and is_inexact(dtype):
            reduce(plan, average(self._divisor), out, values, dtype)
            return
        sums = plan.scratch(out.shape, accumulator(working_type(dtype)))
        reduce(plan, Reduction(np.add), sums, values, dtype)
        divide = np.divide if is_inexact(dtype) else _quotient_towards_zero
        apply(plan, divide, out, sums.dtype, sums, self._divisors(sums.dtype))

    def backward(self, grad_output: View) -> None:
        plan, dtype = self._plan, working_type(self._source.dtype)
        plan.require_like("grad_output", grad_output, self._shape, self._source.dtype)
        plan.touches_only(self._source)
        shares = plan.scratch(self._shape, dtype)
        apply(plan, np.divide, shares, dtype, grad_output, self._divisors(dtype))
        for axis in self._axes:
            shares = shares.expand(shares.rank, axis.kernel)
        fold(plan, plan.output("grad_input", self._source.shape), shares, self._axes)

    def _divisors(self, dtype: DType) -> View:
        """Where they differ, they are the sums of the same windows over ones."""
        plan, axes = self._plan, self._axes
        number = plan.scratch((), dtype)
        plan.fill(number, self._divisor or 1)
        if self._divisor:
            return number
        lengths = self._source.shape[-len(axes) :]
        if self._counts_padding:
            lengths = tuple(length + 2 * axis.before for length, axis in zip(lengths, axes, strict=True))
            axes = [axis._replace(before=0) for axis in axes]
        divisors, ones = plan.scratch(self._counts, dtype), number.broadcast_to(lengths)
        reduce(plan, Reduction(np.add), divisors, windows(plan, ones, axes, self._counts, 0), dtype)
        return divisors


@operator(
    "AvgPool2d",
    self=images(_TYPES),
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    ceil_mode=CEIL_MODE,
    count_include_pad=_COUNT_INCLUDE_PAD,
    divisor_override=_DIVISOR_OVERRIDE,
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
    """Averages each window. With no stride, they do not overlap. Integers are rounded towards 0."""
    _Averaging(plan, 2, self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override).forward()


@operator(
    "AvgPool2dBackward",
    grad_output=GRAD_OUTPUT,
    self=UNPOOLED,
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    ceil_mode=CEIL_MODE,
    count_include_pad=_COUNT_INCLUDE_PAD,
    divisor_override=_DIVISOR_OVERRIDE,
    cube_math_type=CUBE_MATH_TYPE,
    grad_input=GRAD_INPUT,
    header="avgpool2d_backward",
)
def avg_pool2d_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    kernel_size: Shape,
    stride: Shape,
    padding: Shape,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int,
) -> None:
    """The gradient of AvgPool2d."""
    averaging = _Averaging(plan, 2, self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)
    averaging.backward(grad_output)


@operator(
    "AvgPool3d",
    self=volumes(_TYPES),
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    ceil_mode=CEIL_MODE,
    count_include_pad=_COUNT_INCLUDE_PAD,
    divisor_override=_DIVISOR_OVERRIDE,
    out=OUT_LIKE_SELF,
    header="avgpool3d",
)
def avg_pool3d(
    plan: Planner,
    self: View,
    kernel_size: Shape,
    stride: Shape,
    padding: Shape,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int,
) -> None:
    """Averages each window of a volume. With no stride, they do not overlap. Integers are rounded towards 0."""
    _Averaging(plan, 3, self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override).forward()


@operator(
    "AvgPool3dBackward",
    grad_output=GRAD_OUTPUT,
    self=UNPOOLED,
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    ceil_mode=CEIL_MODE,
    count_include_pad=_COUNT_INCLUDE_PAD,
    divisor_override=_DIVISOR_OVERRIDE,
    grad_input=GRAD_INPUT,
    header="avgpool3d_backward",
)
def avg_pool3d_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    kernel_size: Shape,
    stride: Shape,
    padding: Shape,
    ceil_mode: bool,
    count_include_pad: bool,
    divisor_override: int,
) -> None:
    """The gradient of AvgPool3d."""
    averaging = _Averaging(plan, 3, self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)
    averaging.backward(grad_output)
