"""Resizing signals, images and volumes."""

from functools import partial

import numpy as np

from harness.dtypes import FLOATS, REALS
from harness.opinfo import BITS, ZERO_SUM, Error, OpInfo, Sample, Tolerance, tensor
from harness.pytorch import torch

# The lengths before and after, and the scales. Each operator takes as many of the last as it has axes.
RESIZES = [
    ((6, 8, 3), (4, 13, 5), (0.7, 1.7, 1.9)),
    ((2, 3, 5), (4, 6, 10), (0, 0, 0)),
    ((5, 9, 14), (1, 2, 3), (-1, -1, -1)),
    ((2, 7, 1), (3, 7, 6), (0, 0, 0)),
]
# PyTorch floors a position in float32, even for float64. With these ratios, none is near enough to be rounded up.
LARGE_RESIZES = {
    1: [((2, 3, 5000), (17_000,)), ((2, 3, 100_000), (9000,))],
    2: [((2, 3, 50, 51), (200, 102)), ((2, 3, 300, 304), (150, 101))],
    3: [((1, 2, 20, 21, 11), (33, 40, 40)), ((2, 2, 60, 50, 45), (21, 70, 20))],
}


def moderate(*shape):
    """Any values but those so large that it would matter in which order they are multiplied."""
    return tensor(*shape, then=lambda x, _: np.where(np.isinf(x), x, np.clip(x, -1e30, 1e30)))


def briefly(first, *others):
    """Samples of which only the first takes every type, since the rest differ in what no type affects."""
    return [first, *(Sample(inputs, types=["float32"]) for inputs in others)]


def resize(name, x, size, *settings):
    """Through one of PyTorch's own operators, which take no empty batch, and None for a scale that is left out."""
    settings = [value if isinstance(value, bool) or value > 0 else None for value in settings]
    planes = x.flatten(0, 1)[:, None]
    return getattr(torch.ops.aten, name)(planes, size, *settings).reshape(*x.shape[:2], *size)


def picked(name, x, size, *scales):
    """PyTorch takes few types, so it resizes an image of positions."""
    positions = torch.arange(x.shape[2:].numel(), dtype=torch.float32).reshape(1, 1, *x.shape[2:])
    return x.flatten(2)[..., resize(name, positions, size, *scales)[0, 0].long()]


def picked_in_integers(x, size):
    for axis, length in enumerate(size, 2):
        x = x.index_select(axis, torch.arange(length) * x.shape[axis] // length)
    return x


def interpolated(name, x, *arguments):
    return resize(name, x.double(), *arguments).to(x.dtype)


def largest_finite(x):
    """Of each plane. A weight's error counts against every element that it may meet."""
    sizes = x.abs().nan_to_num(0, 0).flatten(2).amax(2)
    return sizes.reshape(*sizes.shape, *[1] * (x.ndim - 2))


def resizes(count, *, aligns):
    """Shapes, sizes, and then the arguments that follow the sizes."""
    for number, (before, after, scales) in enumerate(RESIZES):
        for flags in [(False,), (True,)][: 1 + number % 2] if aligns else [()]:
            yield (1 if number else 4, 2, *before[-count:]), after[-count:], (*flags, *scales[-count:])


def resizing(name, count, *, aligns=False, has_scales=True, values=tensor, **fields):
    return OpInfo(
        name,
        samples=briefly(
            *((values(*shape), size, *rest * has_scales) for shape, size, rest in resizes(count, aligns=aligns))
        ),
        large_samples=[(tensor(*shape), size, *[False] * aligns) for shape, size in LARGE_RESIZES[count]],
        errors=[Error((tensor(1, 1, *[2] * count), (0,) * count), "ARGUMENT_INVALID", "output_size is (0,")],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys(range(2, 2 + count), "SHAPE_INVALID"),
        **fields,
    )


def picking(name, count, torch_name):
    return resizing(name, count, types=REALS, reference=partial(picked, torch_name), tolerance=BITS)


def interpolating(name, count, torch_name):
    return resizing(
        name,
        count,
        aligns=True,
        values=moderate,
        types=FLOATS,
        reference=partial(interpolated, torch_name),
        # A position in float64 is out by its own size times epsilon, and so is its weight.
        tolerance=Tolerance(
            ulps=4, float64_ulps=16, scale=lambda x, *_: largest_finite(x), float64_scale=position_error
        ),
        skips=[ZERO_SUM],
    )


def position_error(x, *_):
    return largest_finite(x) * max(x.shape[2:]) / 4


CASES = [
    resizing("UpsampleNearest1d", 1, has_scales=False, types=REALS, reference=picked_in_integers, tolerance=BITS),
    resizing("UpsampleNearest2d", 2, has_scales=False, types=REALS, reference=picked_in_integers, tolerance=BITS),
    picking("UpsampleNearest1dV2", 1, "upsample_nearest1d"),
    picking("UpsampleNearest2dV2", 2, "upsample_nearest2d"),
    picking("UpsampleNearest3d", 3, "upsample_nearest3d"),
    picking("UpsampleNearestExact1d", 1, "_upsample_nearest_exact1d"),
    picking("UpsampleNearestExact2d", 2, "_upsample_nearest_exact2d"),
    picking("UpsampleNearestExact3d", 3, "_upsample_nearest_exact3d"),
    interpolating("UpsampleLinear1d", 1, "upsample_linear1d"),
    interpolating("UpsampleBilinear2d", 2, "upsample_bilinear2d"),
    interpolating("UpsampleTrilinear3d", 3, "upsample_trilinear3d"),
    interpolating("UpsampleBicubic2d", 2, "upsample_bicubic2d"),
    interpolating("UpsampleBilinear2dAA", 2, "_upsample_bilinear2d_aa"),
    interpolating("UpsampleBicubic2dAA", 2, "_upsample_bicubic2d_aa"),
]
