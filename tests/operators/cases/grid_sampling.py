"""Sampling images and volumes at the points of a grid."""

import itertools
from math import inf, nan

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Skip, Tolerance, literal, tensor
from harness.pytorch import torch
from operators.cases.resampling import briefly, moderate

LARGE = {
    2: [((2, 3, 50, 51), (130, 129)), ((2, 70, 30, 31), (60, 61))],
    3: [((2, 3, 10, 11, 12), (25, 26, 27)), ((1, 70, 9, 10, 11), (19, 20, 21))],
}
LINEAR, NEAREST, CUBIC = range(3)
ZEROS, BORDER, REFLECTION = range(3)


def points(*shape):
    """Finite, and out to where a reflection is reflected again."""
    return tensor(*shape, then=lambda values, _: np.clip(np.nan_to_num(values), -4, 4) ** 3 / 16)


def sampled(x, grid, mode=LINEAR, padding=ZEROS, aligns=False):
    return torch.grid_sampler(x.double(), grid.double(), mode, padding, aligns).to(x.dtype)


def gradients(gradient, x, grid, mode, padding, aligns, mask):
    leaves = [t.detach().double().requires_grad_() for t in (x, grid)]
    results = torch.autograd.grad(sampled(*leaves, mode, padding, aligns), leaves, gradient.double())
    return tuple(result.to(x.dtype) if is_wanted else None for result, is_wanted in zip(results, mask, strict=True))


def largest(x):
    return torch.cat([x.abs().nan_to_num(0, 0).flatten(), x.new_zeros(1)]).max()


def term_sizes(gradient, x, grid, mode, padding, aligns, mask):
    """The terms are all added up in float64, where a position is out by its own size times epsilon."""
    spread = gradients(torch.ones_like(gradient), x, grid, LINEAR, padding, aligns, (True, False))[0]
    size = largest(gradient) * max(x.shape[2:])
    return size * (1 + largest(spread)), size * largest(x) * x.shape[1] * max(x.shape[2:])


INFINITE_SLOPES = Skip(
    "PyTorch subtracts an image's neighbours before it multiplies, so its infinity may be our infinity less infinity",
    where=lambda *call: (torch.tensor(False), gradients(*call[:-1], (True, True))[1].isinf()),
)


def calls(count):
    """Shapes of the input, lengths of the grid, and settings."""
    modes = range(3 if count == 2 else 2)
    yield (4, 7, *(8, 6, 5)[-count:]), (1, 1, 9)[-count:], (LINEAR, ZEROS, False)
    for number, (mode, padding) in enumerate(itertools.product(modes, range(3))):
        yield (1, 2, *(2, 1 + number % 4, 5)[-count:]), (2, 3, 7)[-count:], (mode, padding, number % 2 == 0)


def large_calls(count):
    for (shape, lengths), settings in zip(
        LARGE[count], [(CUBIC if count == 2 else LINEAR, REFLECTION, True), (LINEAR, ZEROS, False)], strict=True
    ):
        yield shape, lengths, settings


def forward(shape, lengths, settings):
    return moderate(*shape), points(shape[0], *lengths, len(lengths)), *settings


def backward(shape, lengths, settings, mask=(True, True)):
    return moderate(*shape[:2], *lengths), *forward(shape, lengths, settings), mask


def not_finite(count, *settings):
    grid = [[value, *[0.25] * (count - 1)] for value in (nan, inf, -inf, 0.5)]
    return tensor(1, 2, *[3] * count), literal(np.reshape(grid, (1, *[1] * (count - 1), 4, count))), *settings


def sampling(name, count):
    shape, lengths, _ = next(calls(count))
    return OpInfo(
        name,
        types=FLOATS,
        samples=briefly(
            *itertools.starmap(forward, calls(count)),
            *(not_finite(count, LINEAR, padding) for padding in (ZEROS, BORDER)),
        ),
        large_samples=[*itertools.starmap(forward, large_calls(count))],
        errors=[
            Error(forward(shape, lengths, (5 - count,)), "ARGUMENT_INVALID", "interpolation_mode is"),
            Error(forward(shape, lengths, (LINEAR, 3)), "ARGUMENT_INVALID", "padding_mode is 3"),
            Error((tensor(*shape), tensor(4, *lengths, 4)), "SHAPE_INVALID", "grid has shape"),
        ],
        reference=sampled,
        tolerance=Tolerance(ulps=1, float64_ulps=32, float64_scale=lambda x, *_: largest(x) * max(x.shape[2:])),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys(range(2, 2 + count), "SHAPE_INVALID"),
    )


def differentiating(name, count):
    masks = itertools.cycle([(True, True)] * 4 + [(True, False)])
    shape, lengths, settings = next(calls(count))
    return OpInfo(
        name,
        types=FLOATS,
        samples=briefly(
            *(backward(*call, mask) for call, mask in zip(calls(count), masks, strict=False)),
            backward((1, 2, *shape[2:]), lengths, settings, (False, True)),
        ),
        large_samples=[*itertools.starmap(backward, large_calls(count))],
        errors=[Error((tensor(3), *backward(shape, lengths, settings)[1:]), "SHAPE_INVALID", "grad_output has shape")],
        reference=gradients,
        tolerance=Tolerance(ulps=1, float64_ulps=32, float64_scale=term_sizes),
        skips=[ZERO_SUM, *[INFINITE_SLOPES] * (count == 2)],
        refuses_rank_0="SHAPE_INVALID",
    )


def transformed(theta, size, aligns=False):
    return torch.affine_grid_generator(theta.double(), size, aligns).to(theta.dtype)


CASES = [
    sampling("GridSampler2D", 2),
    sampling("GridSampler3D", 3),
    differentiating("GridSampler2DBackward", 2),
    differentiating("GridSampler3DBackward", 3),
    OpInfo(
        "AffineGrid",
        types=FLOATS,
        samples=[
            (tensor(5, 2, 3), (5, 1, 4, 6)),
            (tensor(2, 3, 4), (2, 7, 2, 1, 4), True),
            (tensor(1, 2, 3), (1, 1, 1, 2)),
        ],
        large_samples=[(tensor(2, 2, 3), (2, 1, 150, 170), True), (tensor(2, 3, 4), (2, 1, 40, 50, 44))],
        errors=[Error((tensor(1, 2, 3), (1, 2, 3)), "ARGUMENT_INVALID", "size is (1, 2, 3)")],
        reference=transformed,
        tolerance=Tolerance(ulps=1, float64_ulps=8, float64_scale=lambda theta, *_: largest(theta)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys(range(3), "SHAPE_INVALID"),
    ),
]
