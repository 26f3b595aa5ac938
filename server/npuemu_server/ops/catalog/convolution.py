"""Convolution, and the columns that it multiplies."""

import itertools
from math import prod

import numpy as np

from npuemu_server.ops.framework import (
    CUBE_MATH_TYPE,
    FLOATS,
    MULTIPLIES_PER_OPERATION,
    TILE,
    Array,
    DType,
    Kind,
    Planner,
    Reason,
    Shape,
    Split,
    Tile,
    View,
    attribute,
    ceil_div,
    indexed,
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
    IMAGES,
    KERNEL_SIZE,
    PADDING,
    STRIDE,
    WindowAxis,
    for_each_axis,
    require_area,
    spatial_sizes,
    window_axes,
    window_counts,
    windows,
)

# For a transposed convolution's estimate: what it costs to start on one position of the filters.
_OPERATIONS_PER_TAP = 10_000


@operator(
    "Im2col",
    self=IMAGES,
    kernel_size=KERNEL_SIZE,
    dilation=DILATION,
    padding=PADDING,
    stride=STRIDE,
    out=output("With shape `(N, C * window, windows)`.", like="self"),
    const=["out"],
)
def im2col(plan: Planner, self: View, kernel_size: Shape, dilation: Shape, padding: Shape, stride: Shape) -> None:
    """Lays each window out as a column."""
    plan.require_rank("self", self, 3, 4)
    axes = window_axes(plan, 2, kernel_size, stride, dilation, padding, padding)
    counts = window_counts(plan, self, axes)
    lead, channels = self.rank - 2, self.shape[-3]
    height, width = (axis.kernel for axis in axes)
    out = plan.output("out", (*self.shape[:-3], channels * height * width, prod(counts)))
    out = out.blocked(lead, 0, *counts).blocked(lead - 1, 0, channels, height * width).blocked(lead, 0, height, width)
    plan.copy(windows(plan, self, axes, counts, 0).moved([lead, lead + 1], to_front=False), out)


def _store_with_bias(out: Array, totals: Array, bias: Array | None) -> None:
    out[...] = totals if bias is None else totals + upcast(bias)


@kernel
def convolve(out: Array, patches: Array, filters: Array, bias: Array | None, dtype: DType) -> None:
    """Over (image, group, ...positions, output channel)."""
    matrices = np.ascontiguousarray(filters, dtype).reshape(*filters.shape[:2], prod(filters.shape[2:]))
    rows = np.ascontiguousarray(patches, dtype).reshape(*out.shape[:2], prod(out.shape[2:-1]), matrices.shape[2])
    _store_with_bias(out, (rows @ matrices.swapaxes(1, 2)).reshape(out.shape), bias)


def _taps(axis: WindowAxis, length: int, wanted: range) -> list[tuple[int, slice, slice]]:
    """Each position in the filter that reaches the `wanted` outputs, with its inputs and its place among those."""
    taps = []
    for tap in range(axis.kernel):
        offset = tap * axis.dilation - axis.before - wanted.start
        first = max(ceil_div(-offset, axis.stride), 0)
        stop = min(ceil_div(len(wanted) - offset, axis.stride), length)
        if first < stop:
            places = slice(first * axis.stride + offset, (stop - 1) * axis.stride + offset + 1, axis.stride)
            taps.append((tap, slice(first, stop), places))
    return taps


@kernel
def convolve_transposed(
    out: Array, x: Array, filters: Array, bias: Array | None, axes: list[WindowAxis], dtype: DType, tile: Tile
) -> None:
    """It adds each input's share to the outputs. Spreading the input out with zeros would make NaN of an infinity."""
    totals, everything = np.zeros(out.shape, dtype), slice(None)
    for choice in itertools.product(*map(_taps, axes, x.shape[2:-1], tile.ranges[2:-1])):
        tap, sources, places = zip(*choice, strict=True)
        inputs = np.ascontiguousarray(x[everything, everything, *sources], dtype)
        rows = inputs.reshape(*inputs.shape[:2], prod(inputs.shape[2:-1]), inputs.shape[-1])
        shares = rows @ np.ascontiguousarray(filters[everything, *tap], dtype)
        totals[everything, everything, *places] += shares.reshape(*inputs.shape[:-1], out.shape[-1])
    _store_with_bias(out, totals, bias)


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


@operator(
    "Convolution",
    self=tensor("With shape `(N, C)` and one to three spatial axes.", FLOATS),
    weight=tensor("With shape `(outputs, C / groups, ...)`, or if transposed `(C, outputs / groups, ...)`.", FLOATS),
    bias=tensor("One for each output channel.", FLOATS, optional=True),
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    transposed=attribute("Whether to compute the gradient with respect to a convolution's input.", Kind.BOOL),
    output_padding=spatial_sizes("If transposed, added to the result's end."),
    groups=attribute("How many separate sets the channels form.", Kind.INT, default=1),
    out=output("The results. Another float type will do.", FLOATS),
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
    """Convolves, as PyTorch's convolution does."""
    plan.require_rank("self", self, 3, 5)
    plan.require_rank("weight", weight, self.rank, self.rank)
    count, channels = self.rank - 2, self.shape[1]
    axes = window_axes(plan, count, weight.shape[2:], stride, dilation, padding, padding)
    expected_channels = weight.shape[0] if transposed else weight.shape[1] * groups
    if weight.shape[0] % plan.at_least("groups", groups, 1) or expected_channels != channels:
        allowed = f"one for {channels} channels in {groups} groups"
        raise plan.refusal(Reason.SHAPE_INVALID, f"weight has shape {weight.shape}", allowed)
    filters = weight.blocked(0, 0, groups, weight.shape[0] // groups)
    outputs = filters.shape[2 if transposed else 1]
    lengths = _transposed_lengths(plan, self, axes, output_padding) if transposed else window_counts(plan, self, axes)
    plan.require_like("bias", bias, (groups * outputs,))
    dtype = promote(self, weight)

    def by_group(view: View) -> View:
        """From (image, channel, ...) to (image, group, ..., channel within it)."""
        return view.blocked(1, 0, groups, view.shape[1] // groups).moved([2], to_front=False)

    whole_out = plan.output("out", (self.shape[0], groups * outputs, *lengths), dtype)
    out = by_group(whole_out)
    bias = bias and by_group(bias.with_ones((groups * outputs,) + (1,) * count).broadcast_to(whole_out.shape))
    anywhere = (None,) * count
    if transposed:
        taps = prod(weight.shape[2:])
        products = self.size * outputs * taps
        plan.run(
            convolve_transposed,
            out.shape,
            out=out,
            x=indexed(by_group(self), 0, 1),
            filters=Split(filters.moved([1, 2], to_front=False), (None, 0, *anywhere, count + 2)),
            bias=bias,
            axes=axes,
            dtype=working_type(dtype),
            tile=TILE,
            operations=products // MULTIPLIES_PER_OPERATION + (self.size + out.size + _OPERATIONS_PER_TAP) * taps,
        )
        return
    patches = windows(plan, self, axes, lengths, 0).blocked(1, 0, groups, channels // groups)
    patches = patches.moved([2, *range(3 + count, 3 + 2 * count)], to_front=False)
    plan.run(
        convolve,
        out.shape,
        out=out,
        patches=Split(patches, (*range(2 + count), None)),
        filters=Split(filters, (None, 0, *anywhere, 1)),
        bias=bias,
        dtype=working_type(dtype),
        operations=(out.size + patches.size) * 4 + patches.size * outputs // MULTIPLIES_PER_OPERATION,
    )
