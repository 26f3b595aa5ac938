"""Pooling to a given size."""

from functools import partial

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Tolerance, tensor
from harness.pytorch import functional, torch
from operators.cases import pooling_indices
from operators.cases.pooling_indices import by_channel, gradient_call, no_room

IMAGES = [
    (tensor(2, 3, 7, 8), (4, 5)),
    (tensor(2, 6, 8), (3, 2)),
    (tensor(2, 3, 5), (7, 1)),
    (tensor(2, 3, 5), (0, 2)),
]
LARGE_IMAGES = [(tensor(2, 3, 120, 140), (60, 7)), (tensor(2, 5, 200, 301), (70, 9))]
VOLUMES = [(tensor(2, 3, 5, 7, 8), (4, 9, 6)), (tensor(2, 4, 6, 5), (2, 3, 1))]
LARGE_VOLUMES = [(tensor(2, 3, 20, 30, 32), (1, 1, 1)), (tensor(5, 40, 50, 51), (7, 20, 9))]


def average(count, x, lengths):
    pool = functional.adaptive_avg_pool2d if count == 2 else functional.adaptive_avg_pool3d
    channels = x.flatten(0, -count - 1)[:, None].double()
    return pool(channels, lengths)[:, 0].unflatten(0, x.shape[:-count]).to(x.dtype)


def average_gradient(count, gradient, x):
    leaf = torch.zeros_like(x, requires_grad=True)
    if not gradient.numel():
        return leaf.detach()  # PyTorch takes no empty gradient
    return torch.autograd.grad(average(count, leaf, gradient.shape[-count:]), leaf, gradient)[0]


def largest(count, x, lengths):
    pool = functional.adaptive_max_pool2d_with_indices if count == 2 else functional.adaptive_max_pool3d_with_indices
    return by_channel(pool, count, x, lengths)


def average_calls(samples):
    return [(tensor(*x.shape[: -len(lengths)], *lengths), x) for x, lengths in samples]


def max_calls(samples):
    return [gradient_call(x.shape, lengths) for x, lengths in samples]


def averaging(name, reference, **fields):
    tolerance = Tolerance(ulps=4, float64_ulps=64, scale=lambda x, other: reference(x.abs(), other))
    usual = {"types": FLOATS, "skips": [ZERO_SUM], "refuses_rank_0": "SHAPE_INVALID"}
    return OpInfo(name, reference=reference, tolerance=tolerance, **usual, **fields)


CASES = [
    averaging(
        "AdaptiveAvgPool2d",
        partial(average, 2),
        samples=IMAGES,
        large_samples=LARGE_IMAGES,
        errors=[Error((tensor(2, 3, 4), (-1, 2)), "ARGUMENT_INVALID", "output_size is (-1, 2)")],
        refuses_empty=no_room(2),
    ),
    averaging(
        "AdaptiveAvgPool2dBackward",
        partial(average_gradient, 2),
        samples=average_calls(IMAGES),
        large_samples=average_calls(LARGE_IMAGES),
        errors=[Error((tensor(3, 2, 2), tensor(2, 3, 4)), "SHAPE_INVALID", "grad_output has shape (3, 2, 2)")],
    ),
    averaging(
        "AdaptiveAvgPool3d", partial(average, 3), samples=VOLUMES, large_samples=LARGE_VOLUMES, refuses_empty=no_room(3)
    ),
    averaging(
        "AdaptiveAvgPool3dBackward",
        partial(average_gradient, 3),
        samples=average_calls(VOLUMES),
        large_samples=average_calls(LARGE_VOLUMES),
    ),
    pooling_indices.pooling(
        "AdaptiveMaxPool2d", 2, types=FLOATS, samples=IMAGES, large_samples=LARGE_IMAGES, reference=partial(largest, 2)
    ),
    pooling_indices.backward(
        "AdaptiveMaxPool2dBackward",
        2,
        samples=max_calls(IMAGES),
        large_samples=max_calls(LARGE_IMAGES),
        refuses_empty={},
    ),
    pooling_indices.pooling(
        "AdaptiveMaxPool3d",
        3,
        types=FLOATS,
        samples=VOLUMES,
        large_samples=LARGE_VOLUMES,
        reference=partial(largest, 3),
    ),
    pooling_indices.backward(
        "AdaptiveMaxPool3dBackward",
        3,
        samples=max_calls(VOLUMES),
        large_samples=max_calls(LARGE_VOLUMES),
        refuses_empty={},
    ),
]
