"""The largest of each window of an image, and the mask that marks it."""

from math import prod

import numpy as np

from npuemu_server.ops.framework import (
    FLOATS,
    NUMBERS,
    OPERATIONS_PER_ELEMENT,
    OUT_LIKE_SELF,
    TILE,
    Array,
    Kind,
    Planner,
    Row,
    Rows,
    Shape,
    Tile,
    View,
    attribute,
    ceil_div,
    dtypes,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.reduction import Reduction, reduce
from npuemu_server.ops.framework.windows import (
    CEIL_MODE,
    DILATION,
    IMAGES,
    KERNEL_SIZE,
    MOST_TAPS,
    OPERATIONS_PER_TAP,
    PADDING,
    STRIDE,
    WindowAxis,
    images,
    lowest_value,
    pooled_shape,
    taps,
    window_axes,
    windows,
)

_MASK = (
    "With shape `(N, C, window, L)` or `(C, window, L)`, where `L` is at least the number of windows. It is 1 where "
    "that position holds that window's largest, and 0 elsewhere. This layout is npuemu's own."
)
# torch_npu gives a mask's row 32 bytes for every 16 windows, and 32 to spare.
_WINDOWS_PER_BLOCK, _BLOCK_BYTES = 16, 32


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
    out = plan.output("out", pooled_shape(plan, self, axes, rounds_up=bool(ceil_mode)))
    reduce(
        plan,
        Reduction(np.maximum),
        out,
        windows(plan, self, axes, out.shape[-2:], lowest_value(self.dtype)),
        self.dtype,
    )


def _within_first(array: Array, rank: int) -> Array:
    """With the positions within a window as its first two axes, since NumPy is slow along short last ones."""
    return np.moveaxis(array.reshape((1,) * (rank - array.ndim) + array.shape), (-2, -1), (0, 1))


@kernel
def mark_largest(
    out: Array, marks: Array, patches: Array, lengths: Shape, axes: list[WindowAxis], row: Row, tile: Tile
) -> None:
    """Over (...image, window), with rows of the positions within one.

    As in PyTorch, the first of equal values wins, and the last NaN.
    """
    rank, within, area = patches.ndim, (0, 1), axes[0].kernel * axes[1].kernel
    values = np.array(_within_first(patches, rank), working_type(patches.dtype), order="C")
    window_positions = [_within_first(tile.positions(axis), rank) for axis in (rank - 4, rank - 3)]
    down, across = (_within_first(tile.positions(axis), rank) for axis in (rank - 2, rank - 1))
    peak = row.max(values.max(within))
    is_candidate = values == peak
    for axis, length, window, position in zip(axes, lengths, window_positions, (down, across), strict=True):
        is_candidate &= axis.places(window, position, length)[1]
    # The lowest order wins. A NaN's is negative, and what cannot win has `area`.
    order = (down * axes[1].kernel + across).astype(np.min_scalar_type(-area - 1))
    orders = area - is_candidate * (area - order)
    if np.isnan(peak).any():
        orders = np.where(np.isnan(values), ~order, orders)
    winners = row.min(orders.min(within))
    has_won = orders == winners
    _within_first(marks, rank)[...] = has_won & (winners != area)
    # The winner's own bits, since 0 and -0 tie.
    bits = np.bitwise_or.reduce(values.view(f"u{values.itemsize}") * has_won, within)
    np.copyto(out, bits.view(values.dtype), "unsafe", where=has_won.any(within))


@kernel
def spread_to_marked(out: Array, gradient: Array, marks: Array, axes: list[WindowAxis], row: Row, tile: Tile) -> None:
    """Over the images' elements, with rows of the positions within a window, which come last in `marks`."""
    totals = np.zeros(out.shape, working_type(out.dtype))
    for tap in taps(axes, gradient.shape[-2:], tile.ranges[-4:-2], tile.ranges[-2:]):
        is_marked = marks[..., *tap.windows, *tap.position] != 0
        totals[..., *tap.places] += np.where(is_marked, upcast(gradient[..., *tap.windows]), 0)
    out[...] = row.sum(totals)


def _marks_by_window(indices: View, pooled: Shape, axes: list[WindowAxis]) -> View:
    """With the axes (...image, window, position within it)."""
    lead = len(pooled) - 2
    marks = indices.blocked(lead + 1, 0, *pooled[-2:]).blocked(lead, 0, *(axis.kernel for axis in axes))
    return marks.moved([lead, lead + 1], to_front=False)


def _mask_shape(pooled: Shape, axes: list[WindowAxis], given: View | None) -> Shape:
    count = prod(pooled[-2:])
    length = (ceil_div(count, _WINDOWS_PER_BLOCK) + 1) * _BLOCK_BYTES
    if given and given.rank and given.shape[-1] >= count:
        length = given.shape[-1]
    return (*pooled[:-2], prod(axis.kernel for axis in axes), length)


@operator(
    "MaxPool2dWithMask",
    self=images(NUMBERS),
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    ceil_mode=CEIL_MODE,
    out=OUT_LIKE_SELF,
    indices=output(_MASK, dtypes("int8")),
    header="max_pool2d_with_indices",
)
def max_pool2d_with_mask(
    plan: Planner, self: View, kernel_size: Shape, stride: Shape, padding: Shape, dilation: Shape, ceil_mode: bool
) -> None:
    """Takes the largest of each window, and marks it for the gradient. With no stride, windows do not overlap."""
    axes = window_axes(plan, 2, kernel_size, stride or kernel_size, dilation, padding, padding)
    out = plan.output("out", pooled_shape(plan, self, axes, rounds_up=ceil_mode))
    marks = plan.output("indices", _mask_shape(out.shape, axes, plan.given_output("indices")))
    count = prod(out.shape[-2:])
    plan.fill(marks.narrow(marks.rank - 1, count, marks.shape[-1] - count), 0)
    patches = windows(plan, self, axes, out.shape[-2:], lowest_value(self.dtype))
    plan.run(
        mark_largest,
        out.shape,
        out=out,
        marks=_marks_by_window(marks, out.shape, axes),
        patches=patches,
        lengths=self.shape[-2:],
        axes=axes,
        row=Rows(patches.shape[-2:], totals=2, writes_along=True),
        tile=TILE,
    )


@operator(
    "MaxPool2dWithMaskBackward",
    grad_output=tensor("The gradient with respect to MaxPool2dWithMask's result.", FLOATS),
    self=tensor("Its input. Only the shape and type matter.", FLOATS),
    indices=tensor(_MASK, dtypes("int8")),
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    ceil_mode=CEIL_MODE,
    grad_input=output("The gradient with respect to `self`.", like="self"),
    header="max_pool2d_with_indices_backward",
)
def max_pool2d_with_mask_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    indices: View,
    kernel_size: Shape,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    ceil_mode: bool,
) -> None:
    """The gradient of MaxPool2dWithMask, from the mask that it gave."""
    axes = window_axes(plan, 2, kernel_size, stride or kernel_size, dilation, padding, padding)
    pooled = pooled_shape(plan, self, axes, rounds_up=ceil_mode)
    plan.require_like("grad_output", grad_output, pooled, self.dtype)
    plan.require_like("indices", indices, _mask_shape(pooled, axes, indices))
    marks, leading = _marks_by_window(indices, pooled, axes), range(self.rank - 2)
    plan.touches_only(self)
    plan.run(
        spread_to_marked,
        self.shape,
        out=plan.output("grad_input", self.shape),
        gradient=indexed(grad_output, *leading),
        marks=indexed(marks, *leading, None, None, self.rank, self.rank + 1),
        axes=axes,
        row=Rows(marks.shape[-2:], longest=MOST_TAPS),
        tile=TILE,
        operations=OPERATIONS_PER_ELEMENT * (self.size + marks.size) + OPERATIONS_PER_TAP * prod(marks.shape[-2:]),
    )
