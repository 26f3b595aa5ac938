"""Convolution, and the shuffle of channels between its groups."""

from math import prod

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    CUBE_MATH_TYPE,
    FLOATS,
    LONGEST_INNER_AXIS,
    MULTIPLIES_PER_OPERATION,
    NUMBERS,
    OUT_LIKE_SELF,
    TILE,
    Array,
    DType,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Shape,
    Split,
    Tile,
    View,
    attribute,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    promote,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.windows import (
    DILATION,
    MOST_TAPS,
    OPERATIONS_PER_TAP,
    PADDING,
    STRIDE,
    WindowAxis,
    for_each_axis,
    require_area,
    spatial_sizes,
    taps,
    window_axes,
    window_counts,
    windows,
)

SIGNALS = "With shape `(N, C)` and one to three spatial axes."
FILTERS = "With shape `(outputs, C / groups, ...)`, or if transposed `(C, outputs / groups, ...)`."
SEQUENCES = tensor("With shape `(T, N, C)`.", FLOATS)
SEQUENCE_FILTERS = tensor("With shape `(window, C, outputs)`.", FLOATS)
SEQUENCE_PADDING = attribute("The padding at each end of time.", Kind.INT, default=0)
OUTPUT_PADDING = spatial_sizes("If transposed, added to the result's end.")
_BIAS = "One for each output channel."
_FLOAT_RESULTS = output("The results. Another float type will do.", FLOATS)
# BLAS has no integer products.
_OPERATIONS_PER_INTEGER_MULTIPLY = 8


def _operations(multiplies: int, dtype: DType) -> int:
    if is_inexact(dtype):
        return multiplies // MULTIPLIES_PER_OPERATION
    return multiplies * _OPERATIONS_PER_INTEGER_MULTIPLY


def _store_with_bias(out: Array, totals: Array, bias: Array | None) -> None:
    out[...] = totals if bias is None else totals + upcast(bias, None if is_inexact(bias.dtype) else totals.dtype)


@kernel
def convolve(out: Array, patches: Array, filters: Array, bias: Array | None, dtype: DType, row: Row) -> None:
    """Over (image, group, ...positions, output channel), with rows of (input channel, ...position in the filter)."""
    matrices = np.ascontiguousarray(filters, dtype).reshape(*filters.shape[:2], prod(filters.shape[2:]))
    rows = np.ascontiguousarray(patches, dtype).reshape(*out.shape[:2], prod(out.shape[2:-1]), matrices.shape[2])
    _store_with_bias(out, row.sum(rows @ matrices.swapaxes(1, 2)).reshape(out.shape), bias)


@kernel
def convolve_transposed(
    out: Array, x: Array, filters: Array, bias: Array | None, axes: list[WindowAxis], dtype: DType, row: Row, tile: Tile
) -> None:
    """Over (image, group, output channel, ...positions), with rows of (...position in the filter, input channel).

    It adds each input's share to the outputs. Spreading the input out with zeros would make NaN of an infinity.
    """
    totals = np.zeros(out.shape, dtype)
    for tap in taps(axes, x.shape[3:], tile.ranges[3 : out.ndim], tile.ranges[out.ndim : -1]):
        inputs = np.ascontiguousarray(x[..., *tap.windows], dtype)
        columns = inputs.reshape(*inputs.shape[:3], prod(inputs.shape[3:]))
        shares = np.ascontiguousarray(filters[..., *tap.position], dtype) @ columns
        totals[..., *tap.places] += shares.reshape(out.shape[:3] + inputs.shape[3:])
    _store_with_bias(out, row.sum(totals), bias)


def _transposed_lengths(plan: Planner, self: View, axes: list[WindowAxis], output_padding: Shape) -> Shape:
    extra = for_each_axis(plan, "output_padding", output_padding, len(axes), 0)
    require_area(plan, self, len(axes))
    lengths = tuple(
        (length - 1) * axis.stride + axis.reach - 2 * axis.before + more
        for length, axis, more in zip(self.shape[2:], axes, extra, strict=True)
    )
    if min(lengths) < 1:
        came = f"padding is {tuple(axis.before for axis in axes)}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, "less than would leave the result empty")
    return lengths


def convolution_geometry(
    plan: Planner,
    self: View,
    weight: View,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    transposed: bool,
    output_padding: Shape,
    groups: int,
) -> tuple[list[WindowAxis], Shape]:
    """Checks a convolution's arguments, and gives its windows' axes and its result's shape."""
    plan.require_rank("self", self, 3, 5)
    plan.require_rank("weight", weight, self.rank, self.rank)
    channels = self.shape[1]
    axes = window_axes(plan, self.rank - 2, weight.shape[2:], stride, dilation, padding, padding)
    expected_channels = weight.shape[0] if transposed else weight.shape[1] * groups
    if weight.shape[0] % plan.at_least("groups", groups, 1) or expected_channels != channels:
        allowed = f"one for {channels} channels in {groups} groups"
        raise plan.refusal(Reason.SHAPE_INVALID, f"weight has shape {weight.shape}", allowed)
    outputs = weight.shape[1] * groups if transposed else weight.shape[0]
    lengths = _transposed_lengths(plan, self, axes, output_padding) if transposed else window_counts(plan, self, axes)
    return axes, (self.shape[0], outputs, *lengths)


def in_groups(view: View, axis: int, groups: int) -> View:
    """Splits an axis of channels in two: the group, and the channel within it."""
    return view.blocked(axis, 0, groups, view.shape[axis] // groups)


def _channels_last(view: View, groups: int) -> View:
    """From (image, channel, ...) to (image, group, ..., channel within it)."""
    return in_groups(view, 1, groups).moved([2], to_front=False)


def run_convolution(
    plan: Planner,
    out: View,
    x: View,
    weight: View,
    bias: View | None,
    axes: list[WindowAxis],
    groups: int,
    dtype: DType,
) -> None:
    """`bias` has been broadcast to `out`."""
    count, outputs = len(axes), out.shape[1] // groups
    patches = in_groups(windows(plan, x, axes, out.shape[2:], 0), 1, groups)
    patches = patches.moved([2, *range(3 + count, 3 + 2 * count)], to_front=False)
    out = _channels_last(out, groups)
    plan.run(
        convolve,
        out.shape,
        out=out,
        patches=Split(patches, (*range(2 + count), None, *range(2 + count, patches.rank))),
        filters=Split(in_groups(weight, 0, groups), (None, 0, *(None,) * count, 1, *range(2, 3 + count))),
        bias=bias and _channels_last(bias, groups),
        dtype=working_type(dtype),
        row=Rows(weight.shape[1:], longest=LONGEST_INNER_AXIS),
        element_bytes=working_type(dtype).itemsize,
        operations=(out.size + patches.size) * 4 + _operations(patches.size * outputs, dtype),
    )


def run_transposed_convolution(
    plan: Planner,
    out: View,
    x: View,
    weight: View,
    bias: View | None,
    axes: list[WindowAxis],
    groups: int,
    dtype: DType,
) -> None:
    count, area = len(axes), prod(weight.shape[2:])
    products = x.size * weight.shape[1] * area
    out, x, nowhere = in_groups(out, 1, groups), in_groups(x, 1, groups), (None,) * count
    channels = x.shape[2]
    plan.run(
        convolve_transposed,
        out.shape,
        out=out,
        x=indexed(x, 0, 1, None, *nowhere, *nowhere, 2),
        filters=Split(
            in_groups(weight, 0, groups).moved([0, 2], to_front=True), (None, 0, 1, *nowhere, *range(3, 3 + count), 2)
        ),
        bias=bias and in_groups(bias, 1, groups),
        axes=axes,
        dtype=working_type(dtype),
        row=Rows((*weight.shape[2:], channels), longest=min(MOST_TAPS * channels, LONGEST_INNER_AXIS)),
        tile=TILE,
        operations=_operations(products, dtype) + (x.size + out.size + OPERATIONS_PER_TAP) * area,
        temporaries=[(0, 1, *range(3, out.rank), out.rank + count), range(out.rank), range(out.rank)],
        element_bytes=working_type(dtype).itemsize,
    )


@operator(
    "Convolution",
    self=tensor(SIGNALS, NUMBERS),
    weight=tensor(FILTERS, NUMBERS),
    bias=tensor(_BIAS, NUMBERS, optional=True),
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    transposed=attribute("Whether to compute the gradient with respect to a convolution's input.", Kind.BOOL),
    output_padding=OUTPUT_PADDING,
    groups=attribute("How many separate sets the channels form.", Kind.INT, default=1),
    out=output("The results. A type of the same category or a higher one will do.", NUMBERS),
    cube_math_type=CUBE_MATH_TYPE,
)
def convolution(
    plan: Planner,
    self: View,
    weight: View,
    bias: View | None,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    transposed: bool,
    output_padding: Shape,
    groups: int,
) -> None:
    """Convolves, as PyTorch's convolution does. Integers wrap around."""
    axes, shape = convolution_geometry(
        plan, self, weight, stride, padding, dilation, transposed, output_padding, groups
    )
    plan.require_like("bias", bias, shape[1:2])
    dtype = promote(self, weight)
    if bias and not is_inexact(dtype):
        dtype = promote(self, weight, bias)
    out = plan.output("out", shape, dtype)
    bias = bias and bias.with_ones(bias.shape + (1,) * len(axes)).broadcast_to(shape)
    run = run_transposed_convolution if transposed else run_convolution
    run(plan, out, self, weight, bias, axes, groups, dtype)


@operator(
    "ConvDepthwise2d",
    self=tensor("With shape `(N, C, H, W)`.", FLOATS),
    weight=tensor("With shape `(outputs, 1, ...)`, where `outputs` is a multiple of `C`.", FLOATS),
    kernel_size=spatial_sizes("The last two lengths of `weight`."),
    bias=tensor(_BIAS, FLOATS, optional=True),
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    out=_FLOAT_RESULTS,
    cube_math_type=CUBE_MATH_TYPE,
    header="convolution",
)
def conv_depthwise2d(
    plan: Planner,
    self: View,
    weight: View,
    kernel_size: Shape,
    bias: View | None,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
) -> None:
    """Convolves each channel with filters of its own."""
    plan.require_rank("self", self, 4, 4)
    plan.require_like("weight", weight, (*weight.shape[:1], 1, *for_each_axis(plan, "kernel_size", kernel_size, 2, 1)))
    if not self.shape[1]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "at least one channel")
    convolution(plan, self, weight, bias, stride, padding, dilation, False, (0,), self.shape[1])


def time_last(sequences: View) -> View:
    return sequences.permute([1, 2, 0])


def sequence_geometry(plan: Planner, self: View, weight: View, bias: View, pad: int) -> tuple[list[WindowAxis], Shape]:
    """`convolution_geometry`, where time comes first."""
    plan.require_rank("self", self, 3, 3)
    plan.require_rank("weight", weight, 3, 3)
    window, _, outputs = weight.shape
    plan.require_like("weight", weight, (max(window, 1), self.shape[2], outputs))
    plan.require_like("bias", bias, (outputs,))
    padding = for_each_axis(plan, "pad", (pad,), 1, 0)
    axes = window_axes(plan, 1, (window,), (1,), (1,), padding, padding)
    return axes, (*window_counts(plan, time_last(self), axes), self.shape[1], outputs)


@operator(
    "ConvTbc",
    self=SEQUENCES,
    weight=SEQUENCE_FILTERS,
    bias=tensor(_BIAS, FLOATS),
    pad=SEQUENCE_PADDING,
    out=_FLOAT_RESULTS,
    cube_math_type=CUBE_MATH_TYPE,
    header="convolution",
)
def conv_tbc(plan: Planner, self: View, weight: View, bias: View, pad: int) -> None:
    """Convolves along time, in a tensor whose axes are time, batch and channel."""
    axes, shape = sequence_geometry(plan, self, weight, bias, pad)
    dtype = promote(self, weight)
    out, shifts = time_last(plan.output("out", shape, dtype)), time_last(bias.broadcast_to(shape))
    run_convolution(plan, out, time_last(self), weight.permute([2, 1, 0]), shifts, axes, 1, dtype)


@operator(
    "ChannelShuffle",
    self=tensor("With shape `(N, C, ...)`.", ANY),
    groups=attribute("It divides `C`.", Kind.INT),
    out=OUT_LIKE_SELF,
)
def channel_shuffle(plan: Planner, self: View, groups: int) -> None:
    """Interleaves groups of channels: first the first channel of each group, then the second, and so on."""
    plan.require_rank("self", self, 3, 8)
    channels = self.shape[1]
    if channels % plan.at_least("groups", groups, 1):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"groups is {groups}", f"a divisor of {channels}")
    out = plan.output("out", self.shape)
    if out.size:
        plan.copy(in_groups(self, 1, groups).moved([0, 2], to_front=True), in_groups(out, 1, channels // groups))
