"""Pooling to a given size. Window `i` of `n` runs from `floor(i * length / n)` up to `ceil((i + 1) * length / n)`."""

from math import gcd, prod
from typing import NamedTuple

import numpy as np

from npuemu_server.ops.catalog.average_pooling import GRAD_INPUT, GRAD_OUTPUT, UNPOOLED
from npuemu_server.ops.catalog.pooling_indices import SAVED_WINNERS, WINNERS, pool_with_indices, spread_to_winners
from npuemu_server.ops.framework import (
    FLOATS,
    OUT_LIKE_SELF,
    Array,
    Planner,
    Reason,
    Row,
    Shape,
    Tile,
    View,
    apply,
    ceil_div,
    kernel,
    operator,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.gathered_windows import gathered, run_over_windows
from npuemu_server.ops.framework.reduction import average, reduce
from npuemu_server.ops.framework.windows import for_each_axis, images, require_area, spatial_sizes, volumes

_OUTPUT_SIZE = spatial_sizes("How many windows there are. It may be 0, or more than there are elements.")
# So that a product of two lengths fits in 64 bits.
_LONGEST_AXIS = (1 << 31) - 1


class _AdaptiveAxis(NamedTuple):
    length: int
    windows: int

    @property
    def kernel(self) -> int:
        return ceil_div(self.length + self.windows - gcd(self.length, self.windows), max(self.windows, 1))

    @property
    def reversed(self) -> "_AdaptiveAxis":
        """An element's window in this one is the windows that hold the element."""
        return _AdaptiveAxis(self.windows, self.length)

    def start(self, window: Array) -> Array:
        return np.asarray(window * self.length // self.windows)

    def size(self, window: Array) -> Array:
        return np.asarray(((window + 1) * self.length + self.windows - 1) // self.windows - self.start(window))

    def places(self, window: Array, position: Array, length: int) -> tuple[Array, Array]:
        return self.start(window) + position, position < self.size(window)


def _adaptive_axes(plan: Planner, self: View, counts: Shape) -> list[_AdaptiveAxis]:
    plan.require_rank("self", self, len(counts) + 1, len(counts) + 2)
    require_area(plan, self, len(counts))
    lengths = self.shape[-len(counts) :]
    if max(*lengths, *counts) > _LONGEST_AXIS:
        raise plan.refusal(Reason.LIMIT_EXCEEDED, f"it pools {lengths} to {counts}", "lengths of at most 2^31 - 1")
    return list(map(_AdaptiveAxis, lengths, counts))


def _forward_geometry(plan: Planner, self: View, output_size: Shape, count: int) -> tuple[list[_AdaptiveAxis], Shape]:
    counts = for_each_axis(plan, "output_size", output_size, count, 0)
    return _adaptive_axes(plan, self, counts), self.shape[:-count] + counts


def _backward_geometry(plan: Planner, grad_output: View, self: View, count: int) -> tuple[list[_AdaptiveAxis], Shape]:
    plan.require_rank("grad_output", grad_output, count + 1, count + 2)
    counts = grad_output.shape[-count:]
    return _adaptive_axes(plan, self, counts), self.shape[:-count] + counts


def _equal_windows(view: View, axes: list[_AdaptiveAxis]) -> View | None:
    """If they divide the image evenly: with its leading axes, the windows, and the positions within one."""
    if any(not axis.windows or axis.length % axis.windows for axis in axes):
        return None
    for number, axis in enumerate(axes, view.rank - len(axes)):
        view = view.blocked(number, 0, axis.windows, axis.kernel).moved([number + 1], to_front=False)
    return view


@kernel
def average_uneven_windows(out: Array, x: Array, axes: list[_AdaptiveAxis], row: Row, tile: Tile) -> None:
    values, _, is_inside, within = gathered(x, axes, tile)
    totals = row.sum(np.where(is_inside, upcast(values), 0).sum(within, np.float64))
    results = tile.leading(out.ndim)
    sizes = (axis.size(results.positions(number)) for number, axis in enumerate(axes, out.ndim - len(axes)))
    out[...] = totals / prod(sizes)


@kernel
def share_out_uneven_windows(out: Array, x: Array, axes: list[_AdaptiveAxis], row: Row, tile: Tile) -> None:
    """`axes` are reversed, and `x` has a gradient for each of the windows that were averaged."""
    values, windows, is_inside, within = gathered(x, axes, tile)
    sizes = prod(axis.reversed.size(window) for axis, window in zip(axes, windows, strict=True))
    out[...] = row.sum(np.where(is_inside, upcast(values) / sizes, 0).sum(within))


def _average(plan: Planner, self: View, output_size: Shape, count: int) -> None:
    axes, shape = _forward_geometry(plan, self, output_size, count)
    out = plan.output("out", shape)
    if values := _equal_windows(self, axes):
        reduce(plan, average(prod(axis.kernel for axis in axes)), out, values, self.dtype)
    else:
        run_over_windows(plan, average_uneven_windows, out, self, axes)


def _average_backward(plan: Planner, grad_output: View, self: View, count: int) -> None:
    axes, shape = _backward_geometry(plan, grad_output, self, count)
    plan.require_like("grad_output", grad_output, shape, self.dtype)
    plan.touches_only(self)
    out = plan.output("grad_input", self.shape)
    if not grad_output.size:
        plan.fill(out, 0)
    elif shares := _equal_windows(out, axes):
        size = plan.scratch((), working_type(self.dtype))
        plan.fill(size, prod(axis.kernel for axis in axes))
        apply(plan, np.divide, shares, self.dtype, grad_output.with_ones(shape + (1,) * count), size)
    else:
        run_over_windows(plan, share_out_uneven_windows, out, grad_output, [axis.reversed for axis in axes])


def _max_backward(plan: Planner, grad_output: View, self: View, indices: View, count: int) -> None:
    _, shape = _backward_geometry(plan, grad_output, self, count)
    spread_to_winners(plan, grad_output, self, indices, shape, count)


@operator("AdaptiveAvgPool2d", self=images(FLOATS), output_size=_OUTPUT_SIZE, out=OUT_LIKE_SELF)
def adaptive_avg_pool2d(plan: Planner, self: View, output_size: Shape) -> None:
    """Divides an image into so many windows, which may overlap, and averages each."""
    _average(plan, self, output_size, 2)


@operator("AdaptiveAvgPool2dBackward", grad_output=GRAD_OUTPUT, self=UNPOOLED, grad_input=GRAD_INPUT)
def adaptive_avg_pool2d_backward(plan: Planner, grad_output: View, self: View) -> None:
    """The gradient of AdaptiveAvgPool2d."""
    _average_backward(plan, grad_output, self, 2)


@operator("AdaptiveAvgPool3d", self=volumes(FLOATS), output_size=_OUTPUT_SIZE, out=OUT_LIKE_SELF)
def adaptive_avg_pool3d(plan: Planner, self: View, output_size: Shape) -> None:
    """Divides a volume into so many windows, which may overlap, and averages each."""
    _average(plan, self, output_size, 3)


@operator("AdaptiveAvgPool3dBackward", grad_output=GRAD_OUTPUT, self=UNPOOLED, grad_input=GRAD_INPUT)
def adaptive_avg_pool3d_backward(plan: Planner, grad_output: View, self: View) -> None:
    """The gradient of AdaptiveAvgPool3d."""
    _average_backward(plan, grad_output, self, 3)


@operator("AdaptiveMaxPool2d", self=images(FLOATS), output_size=_OUTPUT_SIZE, out=OUT_LIKE_SELF, indices=WINNERS)
def adaptive_max_pool2d(plan: Planner, self: View, output_size: Shape) -> None:
    """Divides an image into so many windows, takes the largest of each, and says where it was.

    The first of equal values wins, and the last NaN.
    """
    pool_with_indices(plan, self, *_forward_geometry(plan, self, output_size, 2))


@operator(
    "AdaptiveMaxPool2dBackward", grad_output=GRAD_OUTPUT, self=UNPOOLED, indices=SAVED_WINNERS, grad_input=GRAD_INPUT
)
def adaptive_max_pool2d_backward(plan: Planner, grad_output: View, self: View, indices: View) -> None:
    """The gradient of AdaptiveMaxPool2d, from the indices that it gave."""
    _max_backward(plan, grad_output, self, indices, 2)


@operator("AdaptiveMaxPool3d", self=volumes(FLOATS), output_size=_OUTPUT_SIZE, out=OUT_LIKE_SELF, indices=WINNERS)
def adaptive_max_pool3d(plan: Planner, self: View, output_size: Shape) -> None:
    """Divides a volume into so many windows, takes the largest of each, and says where it was.

    The first of equal values wins, and the last NaN.
    """
    pool_with_indices(plan, self, *_forward_geometry(plan, self, output_size, 3))


@operator(
    "AdaptiveMaxPool3dBackward", grad_output=GRAD_OUTPUT, self=UNPOOLED, indices=SAVED_WINNERS, grad_input=GRAD_INPUT
)
def adaptive_max_pool3d_backward(plan: Planner, grad_output: View, self: View, indices: View) -> None:
    """The gradient of AdaptiveMaxPool3d, from the indices that it gave."""
    _max_backward(plan, grad_output, self, indices, 3)
