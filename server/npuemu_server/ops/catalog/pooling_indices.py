"""Max pooling that says where each largest element was, and what puts values back there."""

from collections.abc import Sequence
from math import prod

import numpy as np

from npuemu_server.ops.catalog.average_pooling import GRAD_INPUT, GRAD_OUTPUT, UNPOOLED
from npuemu_server.ops.framework import (
    INDICES,
    INT64,
    NUMBERS,
    OUT_LIKE_SELF,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Report,
    Row,
    Shape,
    Tile,
    View,
    ignored,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.gathered_windows import GatheredAxis, gathered, run_over_windows
from npuemu_server.ops.framework.positions import checked_copy, confined, range_check
from npuemu_server.ops.framework.windows import (
    CEIL_MODE,
    DILATION,
    KERNEL_SIZE,
    PADDING,
    STRIDE,
    for_each_axis,
    images,
    lowest_value,
    pooled_shape,
    spatial_sizes,
    volumes,
    window_axes,
)

WINNERS = output("Each result's place in its own channel, counting in row-major order. By default, int64.", INDICES)
SAVED_WINNERS = tensor(
    "As the pooling gave them. -1 is passed over, and any other outside the channel is a fault.", INDICES
)
_PLACES = tensor("Each value's place in its own channel of `out`, in row-major order. Any other is a fault.", INDICES)
_OUTPUT_SIZE = spatial_sizes("The result's spatial lengths.")
_NO_ORDER = (1 << 63) - 1
# NumPy works out each element's address by itself.
_OPERATIONS_PER_INDEX = 64


@kernel
def locate_largest(out: Array, indices: Array, x: Array, axes: Sequence[GatheredAxis], row: Row, tile: Tile) -> None:
    """As in PyTorch, the first of equal values wins, and the last NaN."""
    values, places, is_inside, within = gathered(x, axes, tile)
    lead, lowest = x.ndim - len(axes), lowest_value(x.dtype)
    lengths = x.shape[lead:]
    values = np.where(is_inside, upcast(values, working_type(x.dtype)), lowest)
    peak = row.max(values.max(within, keepdims=True))
    # The lowest order wins. A NaN's is negative.
    order = sum(along * prod(lengths[axis + 1 :]) for axis, along in enumerate(places))
    orders = np.where(values == peak, np.where(is_inside, order, _NO_ORDER), _NO_ORDER)
    if np.isnan(peak).any():
        orders = np.where(np.isnan(values), -1 - order, orders)
    winners = row.min(orders.min(within))
    is_found = winners != _NO_ORDER
    winners = confined(np.where(winners < 0, -1 - winners, winners), prod(lengths))
    indices[...] = np.where(is_found, winners, -1)
    # The winner's own bits, since 0 and -0 tie.
    channels = np.indices(out.shape[:lead] + (1,) * len(axes), sparse=True)[:lead]
    out[...] = np.where(is_found, x[(*channels, *np.unravel_index(winners, lengths))], np.array(lowest, x.dtype))


def pool_with_indices(plan: Planner, self: View, axes: Sequence[GatheredAxis], shape: Shape) -> None:
    out, indices = plan.output("out", shape), plan.output("indices", shape, INT64)
    if (area := prod(self.shape[-len(axes) :])) - 1 > np.iinfo(indices.dtype).max:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"indices has type {indices.dtype}", f"int64, for {area} places")
    run_over_windows(plan, locate_largest, out, self, axes, totals=2, indices=indices)


@kernel
def place_in_channels(
    out: Array, indices: Array, values: Array, count: int, area: int, adds: bool, tile: Tile
) -> Report | None:
    """All are flat. Each channel has `count` of the values, and `area` places in `out`."""
    places, report = checked_copy(indices, -1 if adds else 0, area, tile)
    if report:
        return report
    targets = tile.positions(0) // count * area + places
    if adds:
        is_placed = places >= 0
        np.add.at(out, targets[is_placed], upcast(values, out.dtype)[is_placed])
    else:
        out[targets] = values
    return None


def _place(plan: Planner, out: View, indices: View, values: View, count: int, *, adds: bool) -> None:
    """`out` is row-major, and `count` is the number of spatial axes."""
    area = prod(out.shape[-count:])
    plan.fill(out, 0)
    plan.run(
        place_in_channels,
        (indices.size,),
        out=indexed(out.flat()),
        indices=plan.contiguous(indices).flat(),
        values=plan.contiguous(values).flat(),
        count=prod(indices.shape[-count:]),
        area=area,
        adds=adds,
        tile=TILE,
        operations=_OPERATIONS_PER_INDEX * indices.size,
        in_order=True,
        report=range_check("indices", indices, -1 if adds else 0, area),
    )


def spread_to_winners(plan: Planner, grad_output: View, self: View, indices: View, pooled: Shape, count: int) -> None:
    """The gradient of `pool_with_indices`, whose result had the shape `pooled`."""
    plan.require_like("grad_output", grad_output, pooled, self.dtype)
    plan.require_like("indices", indices, pooled)
    plan.touches_only(self)
    out, dtype = plan.output("grad_input", self.shape), working_type(self.dtype)
    totals = out if out.is_row_major and out.dtype == dtype else plan.scratch(out.shape, dtype)
    _place(plan, totals, indices, grad_output, count, adds=True)
    if totals is not out:
        plan.copy(totals, out)


@operator(
    "MaxPool2dWithIndices",
    self=images(NUMBERS),
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    ceil_mode=CEIL_MODE,
    out=OUT_LIKE_SELF,
    indices=WINNERS,
)
def max_pool2d_with_indices(
    plan: Planner, self: View, kernel_size: Shape, stride: Shape, padding: Shape, dilation: Shape, ceil_mode: bool
) -> None:
    """Takes the largest of each window, and says where it was. With no stride, windows do not overlap.

    The first of equal values wins, and the last NaN. A window that has only padding gives the lowest value, at -1.
    """
    axes = window_axes(plan, 2, kernel_size, stride or kernel_size, dilation, padding, padding)
    pool_with_indices(plan, self, axes, pooled_shape(plan, self, axes, rounds_up=ceil_mode))


@operator(
    "MaxPool2dWithIndicesBackward",
    grad_output=GRAD_OUTPUT,
    self=UNPOOLED,
    indices=SAVED_WINNERS,
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    ceil_mode=CEIL_MODE,
    grad_input=GRAD_INPUT,
)
def max_pool2d_with_indices_backward(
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
    """The gradient of MaxPool2dWithIndices, from the indices that it gave."""
    axes = window_axes(plan, 2, kernel_size, stride or kernel_size, dilation, padding, padding)
    spread_to_winners(plan, grad_output, self, indices, pooled_shape(plan, self, axes, rounds_up=ceil_mode), 2)


@operator(
    "MaxPool3dWithArgmax",
    self=volumes(NUMBERS),
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    ceil_mode=CEIL_MODE,
    out=OUT_LIKE_SELF,
    indices=WINNERS,
)
def max_pool3d_with_argmax(
    plan: Planner, self: View, kernel_size: Shape, stride: Shape, padding: Shape, dilation: Shape, ceil_mode: bool
) -> None:
    """Takes the largest of each window of a volume, and says where it was. With no stride, windows do not overlap.

    The first of equal values wins, and the last NaN. A window that has only padding gives the lowest value, at -1.
    """
    axes = window_axes(plan, 3, kernel_size, stride or kernel_size, dilation, padding, padding)
    pool_with_indices(plan, self, axes, pooled_shape(plan, self, axes, rounds_up=ceil_mode))


@operator(
    "MaxPool3dWithArgmaxBackward",
    grad_output=GRAD_OUTPUT,
    self=UNPOOLED,
    indices=SAVED_WINNERS,
    kernel_size=KERNEL_SIZE,
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    ceil_mode=CEIL_MODE,
    grad_input=GRAD_INPUT,
)
def max_pool3d_with_argmax_backward(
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
    """The gradient of MaxPool3dWithArgmax, from the indices that it gave."""
    axes = window_axes(plan, 3, kernel_size, stride or kernel_size, dilation, padding, padding)
    spread_to_winners(plan, grad_output, self, indices, pooled_shape(plan, self, axes, rounds_up=ceil_mode), 3)


def _unpool(plan: Planner, self: View, indices: View, output_size: Shape, count: int) -> None:
    plan.require_rank("self", self, count + 1, count + 2)
    plan.require_like("indices", indices, self.shape)
    out = plan.output("out", self.shape[:-count] + for_each_axis(plan, "output_size", output_size, count, 0))
    with plan.contiguous_result(out) as result:
        _place(plan, result.raw(), indices, self.raw(), count, adds=False)


@operator("MaxUnpool2d", self=images(NUMBERS), indices=_PLACES, output_size=_OUTPUT_SIZE, out=OUT_LIKE_SELF)
def max_unpool2d(plan: Planner, self: View, indices: View, output_size: Shape) -> None:
    """Puts each value at its index in an image of zeros. Where several meet, the last wins."""
    _unpool(plan, self, indices, output_size, 2)


@operator(
    "MaxUnpool3d",
    self=volumes(NUMBERS),
    indices=_PLACES,
    output_size=_OUTPUT_SIZE,
    stride=ignored("`output_size` says all.", Kind.INT_ARRAY, optional=True),
    padding=ignored("likewise.", Kind.INT_ARRAY, optional=True),
    out=OUT_LIKE_SELF,
)
def max_unpool3d(plan: Planner, self: View, indices: View, output_size: Shape) -> None:
    """Puts each value at its index in a volume of zeros. Where several meet, the last wins."""
    _unpool(plan, self, indices, output_size, 3)
