"""Sliding windows, as a view. Pooling, Im2col and convolution share it."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import Array, DType, Shape
from npuemu_server.ops.framework.declaration import Declared, Types, attribute, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import FLOATS, is_inexact
from npuemu_server.views import View, ceil_div


def spatial_sizes(doc: str) -> Declared:
    return attribute(f"{doc} One for each spatial axis, or one for all.", Kind.INT_ARRAY)


def images(types: Types) -> Declared:
    return tensor("With shape `(N, C, H, W)` or `(C, H, W)`.", types)


def volumes(types: Types) -> Declared:
    return tensor("With shape `(N, C, D, H, W)` or `(C, D, H, W)`.", types)


IMAGES = images(FLOATS)
KERNEL_SIZE = spatial_sizes("A window's lengths.")
STRIDE = spatial_sizes("The steps between windows.")
PADDING = spatial_sizes("On both sides.")
DILATION = spatial_sizes("The steps within a window.")
CEIL_MODE = attribute("Whether a last, partial window counts.", Kind.BOOL, default=False)

# For a kernel that loops over `taps`: the most in a piece, and what it costs to start on one.
MOST_TAPS = 64
OPERATIONS_PER_TAP = 10_000


class WindowAxis(NamedTuple):
    kernel: int
    stride: int
    dilation: int
    # The padding.
    before: int
    after: int

    @property
    def reach(self) -> int:
        return (self.kernel - 1) * self.dilation + 1

    def places(self, window: Array, position: Array, length: int) -> tuple[Array, Array]:
        """Where these positions of these windows lie in the image, and whether they are inside it."""
        places = window * self.stride + (position * self.dilation - self.before)
        return places, (places >= 0) & (places < length)


def for_each_axis(plan: Planner, name: str, values: Shape, count: int, lowest: int) -> Shape:
    if len(values) not in (1, count) or min(values) < lowest or max(values) >= 1 << 31:
        how_many = f"1 or {count} values" if count > 1 else "one value"
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name} is {values[:9]}", f"{how_many}, from {lowest} to 2^31 - 1")
    return values * (count // len(values))


def window_axes(
    plan: Planner, count: int, kernel: Shape, stride: Shape, dilation: Shape, before: Shape, after: Shape
) -> list[WindowAxis]:
    return list(
        map(
            WindowAxis,
            for_each_axis(plan, "kernel_size", kernel, count, 1),
            for_each_axis(plan, "stride", stride, count, 1),
            for_each_axis(plan, "dilation", dilation, count, 1),
            for_each_axis(plan, "padding", before, count, 0),
            for_each_axis(plan, "padding", after, count, 0),
        )
    )


def require_area(plan: Planner, source: View, count: int) -> None:
    if 0 in source.shape[-count:]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {source.shape}", "no spatial length of 0")


def window_counts(plan: Planner, source: View, axes: list[WindowAxis], *, rounds_up: bool = False) -> Shape:
    require_area(plan, source, len(axes))
    counts = []
    for length, axis in zip(source.shape[-len(axes) :], axes, strict=True):
        whole_steps, rest = divmod(axis.before + length + axis.after - axis.reach, axis.stride)
        count = whole_steps + 1
        # A last, partial window must start within the input or the padding before it.
        if rounds_up and rest and count * axis.stride < axis.before + length:
            count += 1
        if count < 1:
            allowed = f"room for a window of {axis.reach}"
            raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {source.shape}", allowed)
        counts.append(count)
    return tuple(counts)


def pooled_shape(plan: Planner, self: View, axes: list[WindowAxis], *, rounds_up: bool) -> Shape:
    """Checks a pooling's input and padding, and gives its result's shape."""
    plan.require_rank("self", self, len(axes) + 1, len(axes) + 2)
    if any(2 * max(axis.before, axis.after) > axis.reach for axis in axes):
        raise plan.refusal(Reason.ARGUMENT_INVALID, "the padding is over half of a window", "at most half")
    return self.shape[: -len(axes)] + window_counts(plan, self, axes, rounds_up=rounds_up)


def lowest_value(dtype: DType) -> float:
    """The padding that is never larger than an element."""
    return -np.inf if is_inexact(dtype) else int(np.iinfo(dtype).min)


def windows(plan: Planner, source: View, axes: list[WindowAxis], counts: Shape, padding: float) -> View:
    """With the source's leading axes, then the windows' positions, then the positions within a window."""
    lead = source.rank - len(axes)
    needed = tuple((count - 1) * axis.stride + axis.reach for count, axis in zip(counts, axes, strict=True))
    if any(axis.before or n > length for axis, n, length in zip(axes, needed, source.shape[lead:], strict=True)):
        room = plan.scratch(source.shape[:lead] + needed, source.dtype)
        plan.pad(source, room, [axis.before for axis in axes], padding)
        source = room
    # A stride that is never taken may be too large for an array to hold.
    steps = list(zip(source.strides[lead:], axes, counts, strict=True))
    between = tuple(step * axis.stride if count > 1 else 0 for step, axis, count in steps)
    within = tuple(step * axis.dilation if axis.kernel > 1 else 0 for step, axis, _ in steps)
    return source.restride(
        source.shape[:lead] + counts + tuple(axis.kernel for axis in axes), source.strides[:lead] + between + within
    )


# Integers or slices. NumPy's stubs cannot follow either once they are unpacked into an index.
_Subscript: TypeAlias = tuple[Any, ...]


class Tap(NamedTuple):
    """One position within a window, along each spatial axis."""

    # From the first of those that were asked for.
    position: _Subscript
    # The windows in which it is not padding, and where it then lies in the image.
    windows: _Subscript
    places: _Subscript


def taps(axes: list[WindowAxis], counts: Shape, wanted: Iterable[range], positions: Iterable[range]) -> Iterator[Tap]:
    """Those at these `positions` that meet the `wanted` part of an image. Their places count from that part's start."""
    for choice in itertools.product(*map(_taps_along, axes, counts, wanted, positions)):
        yield Tap(*zip(*choice, strict=True))


def _taps_along(axis: WindowAxis, count: int, wanted: range, positions: range) -> Iterator[tuple[int, slice, slice]]:
    for position in positions:
        offset = position * axis.dilation - axis.before - wanted.start
        first = max(ceil_div(-offset, axis.stride), 0)
        stop = min(ceil_div(len(wanted) - offset, axis.stride), count)
        if first < stop:
            places = slice(first * axis.stride + offset, (stop - 1) * axis.stride + offset + 1, axis.stride)
            yield position - positions.start, slice(first, stop), places
