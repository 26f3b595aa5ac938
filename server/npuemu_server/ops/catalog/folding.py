"""Windows laid out side by side, and added back into an image."""

from math import prod

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    DIM,
    FLOATS,
    OPERATIONS_PER_ELEMENT,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Shape,
    Tile,
    View,
    attribute,
    dtypes,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.windows import (
    DILATION,
    KERNEL_SIZE,
    MOST_TAPS,
    OPERATIONS_PER_TAP,
    PADDING,
    STRIDE,
    WindowAxis,
    for_each_axis,
    images,
    spatial_sizes,
    taps,
    window_axes,
    window_counts,
    windows,
)

_TYPES = FLOATS + COMPLEX + dtypes("bool")
_COLUMNS = "With shape `(N, C * window, windows)` or `(C * window, windows)`."


@kernel
def add_up_windows(out: Array, shares: Array, axes: list[WindowAxis], row: Row, tile: Tile) -> None:
    """Over the images' elements, with rows of the positions within a window, which come last in `shares`."""
    count, totals = len(axes), np.zeros(out.shape, working_type(out.dtype))
    for tap in taps(axes, shares.shape[-2 * count : -count], tile.ranges[-2 * count : -count], tile.ranges[-count:]):
        totals[..., *tap.places] += upcast(shares[..., *tap.windows, *tap.position], totals.dtype)
    out[...] = row.sum(totals)


def fold(plan: Planner, out: View, shares: View, axes: list[WindowAxis]) -> None:
    """Adds each element of each window to its place in `out`. `shares` has the axes that `windows` gives."""
    count, lead = len(axes), out.rank - len(axes)
    order, axes = list(range(shares.rank)), list(axes)
    for number, axis in enumerate(axes):
        between, within = lead + number, out.rank + number
        # The kernel loops over the positions in a window. If there are fewer windows, the two can change places.
        if shares.shape[between] < axis.kernel:
            axes[number] = axis._replace(kernel=shares.shape[between], stride=axis.dilation, dilation=axis.stride)
            order[between], order[within] = within, between
    shares = shares.permute(order)
    window = shares.shape[out.rank :]
    plan.run(
        add_up_windows,
        out.shape,
        out=out,
        shares=indexed(shares, *range(lead), *(None,) * count, *range(out.rank, shares.rank)),
        axes=axes,
        row=Rows(window, longest=MOST_TAPS),
        tile=TILE,
        operations=2 * OPERATIONS_PER_ELEMENT * (out.size + shares.size) + OPERATIONS_PER_TAP * prod(window),
    )


def _columns_shape(shape: Shape, axes: list[WindowAxis], counts: Shape) -> Shape:
    return (*shape[:-3], shape[-3] * prod(axis.kernel for axis in axes), prod(counts))


def _as_windows(columns: View, axes: list[WindowAxis], counts: Shape) -> View:
    lead, (height, width) = columns.rank - 1, (axis.kernel for axis in axes)
    channels = columns.shape[-2] // (height * width)
    split = columns.blocked(lead, 0, *counts).blocked(lead - 1, 0, channels, height * width)
    return split.blocked(lead, 0, height, width).moved([lead, lead + 1], to_front=False)


@operator(
    "Im2col",
    self=images(_TYPES),
    kernel_size=KERNEL_SIZE,
    dilation=DILATION,
    padding=PADDING,
    stride=STRIDE,
    out=output(_COLUMNS, like="self"),
    const=["out"],
)
def im2col(plan: Planner, self: View, kernel_size: Shape, dilation: Shape, padding: Shape, stride: Shape) -> None:
    """Lays each window out as a column."""
    plan.require_rank("self", self, 3, 4)
    axes = window_axes(plan, 2, kernel_size, stride, dilation, padding, padding)
    counts = window_counts(plan, self, axes)
    out = plan.output("out", _columns_shape(self.shape, axes, counts))
    plan.copy(windows(plan, self, axes, counts, 0), _as_windows(out, axes, counts))


@operator(
    "Im2colBackward",
    grad_output=tensor(_COLUMNS, _TYPES),
    input_size=spatial_sizes("The images' height and width."),
    kernel_size=KERNEL_SIZE,
    dilation=DILATION,
    padding=PADDING,
    stride=STRIDE,
    out=output("With shape `(N, C, H, W)` or `(C, H, W)`.", like="grad_output"),
)
def im2col_backward(
    plan: Planner,
    grad_output: View,
    input_size: Shape,
    kernel_size: Shape,
    dilation: Shape,
    padding: Shape,
    stride: Shape,
) -> None:
    """Adds each column back to its window. That is the gradient of Im2col, and PyTorch's `fold`.

    A sum of bools is true if any of them is.
    """
    plan.require_rank("grad_output", grad_output, 2, 3)
    axes = window_axes(plan, 2, kernel_size, stride, dilation, padding, padding)
    lengths = for_each_axis(plan, "input_size", input_size, 2, 1)
    if any(axis.before + length + axis.after < axis.reach for axis, length in zip(axes, lengths, strict=True)):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"input_size is {input_size}", "room for a window")
    channels = grad_output.shape[-2] // prod(axis.kernel for axis in axes)
    out = plan.output("out", (*grad_output.shape[:-2], channels, *lengths))
    counts = window_counts(plan, out, axes)
    plan.require_like("grad_output", grad_output, _columns_shape(out.shape, axes, counts))
    if any(padding):
        plan.reads_in_part(grad_output)
    fold(plan, out, _as_windows(grad_output, axes, counts), axes)


@operator(
    "UnfoldGrad",
    grad_output=tensor(
        "With the windows along `dim`, and their elements along a further, last axis.", FLOATS + COMPLEX
    ),
    input_sizes=attribute("The shape of what was unfolded.", Kind.INT_ARRAY),
    dim=DIM,
    size=attribute("A window's length.", Kind.INT),
    step=attribute("The step between windows.", Kind.INT),
    out=output("With the shape `input_sizes`.", like="grad_output"),
)
def unfold_grad(plan: Planner, grad_output: View, input_sizes: Shape, dim: int, size: int, step: int) -> None:
    """The gradient of PyTorch's `Tensor.unfold`: adds each window back to its place along an axis."""
    if len(input_sizes) > 7 or min(input_sizes, default=0) < 0:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"input_sizes is {input_sizes[:9]}", "up to 7 lengths of 0 or more")
    out = plan.output("out", input_sizes).at_least_1d()
    axis = plan.axis("dim", dim, out.rank)
    if not 0 <= size <= out.shape[axis]:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"size is {size}", f"0 to {out.shape[axis]}")
    count = (out.shape[axis] - size) // plan.at_least("step", step, 1) + 1
    shape = (*out.shape[:axis], count, *out.shape[axis + 1 :], size)
    plan.require_like("grad_output", grad_output, shape if input_sizes else (size,))
    if not size:
        plan.fill(out, 0)
        return
    shares = grad_output.with_ones(shape).moved([axis, out.rank], to_front=False)
    fold(plan, out.moved([axis], to_front=False), shares, [WindowAxis(size, step, 1, 0, 0)])
