"""Sampling images and volumes at the points of a grid."""

import itertools
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import reduce
from math import prod
from typing import Any, NamedTuple

import numpy as np

from npuemu_common.layout import row_major_strides
from npuemu_server.ops.framework import (
    FLOATS,
    TILE,
    Array,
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
    kernel,
    operator,
    output,
    tensor,
    upcast,
)
from npuemu_server.ops.framework.interpolation import cubic
from npuemu_server.ops.framework.output_masks import OUTPUT_MASK, masked_gradient, masked_outputs

# For each element that is picked and weighted, and for finding where each of a point's taps lies.
_OPERATIONS_PER_TAP = 64
_OPERATIONS_PER_PLACE = 256
_ELEMENT_BYTES = 128
# Few enough to leave a tile some points.
_MOST_CHANNELS = 1 << 12
_FAR = 1e30


class _Mode(IntEnum):
    LINEAR = 0
    NEAREST = 1
    CUBIC = 2


class _Padding(IntEnum):
    ZEROS = 0
    BORDER = 1
    REFLECTION = 2


_TAPS_PER_AXIS = {_Mode.LINEAR: 2, _Mode.NEAREST: 1, _Mode.CUBIC: 4}


class _Tap(NamedTuple):
    """One of the elements around each point, along one axis."""

    places: Array
    is_inside: Array
    weights: Array
    # The weights' derivatives by the grid's coordinate.
    slopes: Array


class _Sampler(NamedTuple):
    mode: _Mode
    padding: _Padding
    aligns_corners: bool
    # The input's spatial lengths.
    lengths: Shape

    def operations(self, results: Shape) -> int:
        taps: int = _TAPS_PER_AXIS[self.mode] ** len(self.lengths)
        return taps * prod(results[:-1]) * (_OPERATIONS_PER_PLACE + _OPERATIONS_PER_TAP * results[-1])

    def corners(self, grid: Array) -> Iterator[tuple[_Tap, ...]]:
        """Each has a tap for each spatial axis. The grid gives the last axis's coordinate first."""
        coordinates = np.moveaxis(grid.astype(np.float64), -1, 0)[::-1]
        if len(coordinates) == 3:
            # In a volume, PyTorch takes a point that is not finite as merely far away.
            coordinates = np.nan_to_num(coordinates, nan=_FAR, posinf=_FAR, neginf=-_FAR)
        return itertools.product(*map(self._taps, coordinates, self.lengths))

    def _taps(self, coordinates: Array, length: int) -> Iterator[_Tap]:
        scale = (length - 1 if self.aligns_corners else length) / 2
        x = (coordinates + 1) * scale - (0 if self.aligns_corners else 0.5)
        if self.mode is _Mode.CUBIC:
            # Here each tap is brought inside by itself.
            second = np.floor(x)
            for offset in range(-1, 3):
                distances = x - second - offset
                places, _ = self._padded(second + offset, length)
                yield _tap(places, length, cubic(distances), scale * _cubic_slope(distances))
            return
        x, direction = self._padded(x, length)
        if self.mode is _Mode.NEAREST:
            yield _tap(np.rint(x), length, np.ones_like(x), np.zeros_like(x))
        else:
            first = np.floor(x)
            yield _tap(first, length, 1 - (x - first), -scale * direction)
            yield _tap(first + 1, length, x - first, scale * direction)

    def _padded(self, x: Array, length: int) -> tuple[Array, Array]:
        """Brings positions inside, and says which way each then moves as it grows."""
        direction = np.ones_like(x)
        if self.padding is _Padding.ZEROS:
            return x, direction
        if self.padding is _Padding.REFLECTION and length > 1:
            low, span = (0.0, length - 1) if self.aligns_corners else (-0.5, length)
            phase = np.abs(x - low) % (2 * span)
            direction = np.where((x < low) == (phase > span), 1.0, -1.0)
            x = np.minimum(phase, 2 * span - phase) + low
        return np.minimum(np.fmax(x, 0), length - 1), np.where((x > 0) & (x < length - 1), direction, 0)


def _tap(places: Array, length: int, weights: Array, slopes: Array) -> _Tap:
    is_inside = (places >= 0) & (places < length)
    return _Tap(np.where(is_inside, places, 0).astype(np.int64), is_inside, weights, slopes)


def _cubic_slope(distances: Array) -> Array:
    x = np.abs(distances)
    slopes: Array = np.sign(distances) * np.where(x <= 1, (3.75 * x - 4.5) * x, (7.5 - 2.25 * x) * x - 6)
    return slopes


def _is_inside(corner: Sequence[_Tap]) -> Array:
    return reduce(np.logical_and, (tap.is_inside for tap in corner))


def _weights(corner: Sequence[_Tap]) -> Array:
    return reduce(np.multiply, (tap.weights for tap in corner))


def _values(images: Array, corner: Sequence[_Tap]) -> Array:
    """With a row of channels for each point, and zeros for one that is outside."""
    batch = np.arange(len(images)).reshape(-1, *[1] * len(corner))
    return np.where(_is_inside(corner)[..., None], upcast(images[batch, *(tap.places for tap in corner)]), 0)


@kernel
def sample_at_points(out: Array, images: Array, grid: Array, sampler: _Sampler) -> None:
    terms = (_values(images, corner) * _weights(corner)[..., None] for corner in sampler.corners(grid))
    out[...] = reduce(np.add, terms)


@kernel
def spread_from_points(sums: Array, gradient: Array, grid: Array, sampler: _Sampler, tile: Tile) -> None:
    """NumPy adds at flat positions far faster than at several axes'."""
    strides, gradient = row_major_strides(sums.shape), upcast(gradient)
    starts, channels = tile.positions(0)[..., 0] * strides[0], tile.positions(gradient.ndim - 1)
    for corner in sampler.corners(grid):
        inside = _is_inside(corner)
        places = starts + sum(tap.places * stride for tap, stride in zip(corner, strides[1:-1], strict=True))
        terms = gradient[inside] * _weights(corner)[inside, None]
        np.add.at(sums.reshape(-1), (places[inside, None] + channels).ravel(), terms.ravel())


@kernel
def differentiate_at_points(
    out: Array, gradient: Array, images: Array, grid: Array, sampler: _Sampler, row: Row
) -> None:
    totals, gradient = np.zeros(out.shape), gradient.astype(np.float64)
    for corner in sampler.corners(grid):
        products = (gradient * _values(images, corner)).sum(-1)
        if len(corner) == 3:
            products[~_is_inside(corner)] = 0  # in a volume, not even a NaN in the gradient counts there
        for axis, tap in enumerate(corner):
            totals[..., -1 - axis] += products * tap.slopes * _weights(corner[:axis] + corner[axis + 1 :])
    out[...] = row.sum(totals)


def _parameters(lengths: str, coordinates: str, modes: str) -> dict[str, Any]:
    grid = (
        f"With shape `(N, {lengths.lower()}, {len(lengths.split())})`: each point's {coordinates}, from -1 to 1 across "
        "the input."
    )
    return {
        "input": tensor(f"With shape `(N, C, {lengths})`.", FLOATS),
        "grid": tensor(grid, FLOATS),
        "interpolation_mode": attribute(modes, Kind.INT, default=0),
        "padding_mode": attribute(
            "What lies outside: 0 is zeros, 1 the border, and 2 a reflection.", Kind.INT, default=0
        ),
        "align_corners": attribute(
            "Whether -1 and 1 are the centres of the corner elements, rather than their outer edges.",
            Kind.BOOL,
            default=False,
        ),
    }


_OF_IMAGES = _parameters("H, W", "x and y", "0 is linear, 1 nearest, with ties to even, and 2 cubic.")
_OF_VOLUMES = _parameters("D, H, W", "x, y and z", "0 is linear, and 1 nearest, with ties to even.")
_GRAD_OUTPUT = tensor("The gradient of the results.", FLOATS)
_GRADIENTS: dict[str, Any] = {
    "output_mask": OUTPUT_MASK,
    "input_grad": masked_gradient("`input`"),
    "grid_grad": masked_gradient("`grid`"),
}


def _sampler(
    plan: Planner, count: int, source: View, grid: View, mode: int, padding: int, aligns_corners: bool
) -> _Sampler:
    plan.require_rank("input", source, count + 2, count + 2)
    plan.require_rank("grid", grid, count + 2, count + 2)
    plan.require_like("grid", grid, (source.shape[0], *grid.shape[1:-1], count))
    if 0 in source.shape[2:]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"input has shape {source.shape}", "no spatial length of 0")
    plan.require_one_of("interpolation_mode", mode, *range(3 if count == 2 else 2))
    plan.require_one_of("padding_mode", padding, *range(3))
    plan.reads_in_part(source)
    return _Sampler(_Mode(mode), _Padding(padding), aligns_corners, source.shape[2:])


def _channels_last(view: View) -> View:
    return view.moved([1], to_front=False)


def _by_batch_and_channel(source: View) -> Split:
    return indexed(_channels_last(source), 0, *[None] * (source.rank - 2), source.rank - 1)


def _by_point(view: View) -> Split:
    return Split(view, tuple(range(view.rank - 1)))


def _sample(plan: Planner, sampler: _Sampler, source: View, grid: View) -> None:
    out = _channels_last(plan.output("out", source.shape[:2] + grid.shape[1:-1]))
    plan.run(
        sample_at_points,
        out.shape,
        out=out,
        images=_by_batch_and_channel(source),
        grid=_by_point(grid),
        sampler=sampler,
        operations=sampler.operations(out.shape),
        element_bytes=_ELEMENT_BYTES,
    )


def _differentiate(
    plan: Planner, sampler: _Sampler, grad_output: View, source: View, grid: View, mask: Sequence[bool]
) -> None:
    plan.require_like("grad_output", grad_output, source.shape[:2] + grid.shape[1:-1])
    input_grad, grid_grad = masked_outputs(
        plan, mask, input_grad=(source.shape, source.dtype), grid_grad=(grid.shape, grid.dtype)
    )
    gradient = _channels_last(grad_output)
    estimates: dict[str, Any] = {"operations": sampler.operations(gradient.shape), "element_bytes": _ELEMENT_BYTES}
    if input_grad:
        sums = plan.scratch(_channels_last(source).shape, np.dtype(np.float64))
        plan.fill(sums, 0)
        arguments = indexed(sums), gradient, _by_point(grid), sampler, TILE
        plan.run(spread_from_points, gradient.shape, *arguments, in_order=True, **estimates)
        plan.copy(sums, _channels_last(input_grad))
    if grid_grad and sampler.mode is _Mode.NEAREST:
        plan.fill(grid_grad, 0)
    elif grid_grad:
        plan.run(
            differentiate_at_points,
            grid.shape[:-1],
            out=_by_point(grid_grad),
            gradient=gradient,
            images=_by_batch_and_channel(source),
            grid=_by_point(grid),
            sampler=sampler,
            row=Rows(gradient.shape[-1:], width=grid.shape[-1], longest=_MOST_CHANNELS),
            **estimates,
        )


@operator("GridSampler2D", **_OF_IMAGES, out=output("With shape `(N, C, h, w)`.", like="input"))
def grid_sampler2d(
    plan: Planner, input: View, grid: View, interpolation_mode: int, padding_mode: int, align_corners: bool
) -> None:
    """Interpolates images at the points of a grid.

    A point that is not finite gives NaN with cubic interpolation, or with linear interpolation and zeros outside.
    """
    _sample(plan, _sampler(plan, 2, input, grid, interpolation_mode, padding_mode, align_corners), input, grid)


@operator("GridSampler3D", **_OF_VOLUMES, out=output("With shape `(N, C, d, h, w)`.", like="input"))
def grid_sampler3d(
    plan: Planner, input: View, grid: View, interpolation_mode: int, padding_mode: int, align_corners: bool
) -> None:
    """Interpolates volumes at the points of a grid. A point that is not finite counts as far outside."""
    _sample(plan, _sampler(plan, 3, input, grid, interpolation_mode, padding_mode, align_corners), input, grid)


@operator("GridSampler2DBackward", grad_output=_GRAD_OUTPUT, **_OF_IMAGES, **_GRADIENTS)
def grid_sampler2d_backward(
    plan: Planner,
    grad_output: View,
    input: View,
    grid: View,
    interpolation_mode: int,
    padding_mode: int,
    align_corners: bool,
    output_mask: Sequence[bool],
) -> None:
    """The gradients of GridSampler2D."""
    sampler = _sampler(plan, 2, input, grid, interpolation_mode, padding_mode, align_corners)
    _differentiate(plan, sampler, grad_output, input, grid, output_mask)


@operator("GridSampler3DBackward", grad_output=_GRAD_OUTPUT, **_OF_VOLUMES, **_GRADIENTS)
def grid_sampler3d_backward(
    plan: Planner,
    grad_output: View,
    input: View,
    grid: View,
    interpolation_mode: int,
    padding_mode: int,
    align_corners: bool,
    output_mask: Sequence[bool],
) -> None:
    """The gradients of GridSampler3D."""
    sampler = _sampler(plan, 3, input, grid, interpolation_mode, padding_mode, align_corners)
    _differentiate(plan, sampler, grad_output, input, grid, output_mask)


@kernel
def transform_points(out: Array, theta: Array, aligns_corners: bool, tile: Tile) -> None:
    count = out.ndim - 2
    columns = np.moveaxis(theta.astype(np.float64), -1, 0).reshape(count + 1, len(theta), *[1] * count, -1)
    points = columns[count]
    for axis, length in enumerate(tile.domain[1:-1], 1):
        coordinates = (2 * tile.positions(axis) + 1 - length) / max(length - 1 if aligns_corners else length, 1)
        points = points + coordinates * columns[count - axis]
    out[...] = points


@operator(
    "AffineGrid",
    theta=tensor("A matrix for each image, with shape `(N, 2, 3)`, or for each volume, with `(N, 3, 4)`.", FLOATS),
    size=attribute("The shape that sampling is to give: `(N, C, H, W)` or `(N, C, D, H, W)`.", Kind.INT_ARRAY),
    align_corners=_OF_IMAGES["align_corners"],
    out=output("With shape `(N, H, W, 2)` or `(N, D, H, W, 3)`.", like="theta"),
)
def affine_grid(plan: Planner, theta: View, size: Shape, align_corners: bool) -> None:
    """Makes a grid for sampling, by transforming evenly spaced points. An axis of length 1 has its point at 0."""
    if len(size) not in (4, 5) or min(size) < 0:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"size is {size[:9]}", "4 or 5 lengths")
    count = len(size) - 2
    plan.require_like("theta", theta, (size[0], count, count + 1))
    out = plan.output("out", (size[0], *size[2:], count))
    matrices = Split(theta, (0, *[None] * count, 1))
    plan.run(
        transform_points, out.shape, out, matrices, align_corners, TILE, operations=32 * out.size, element_bytes=40
    )
