"""The gradients of resizing."""

from functools import partial
from math import prod

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Tolerance, tensor
from harness.pytorch import torch
from operators.cases.resampling import LARGE_RESIZES, briefly, largest_finite, moderate, resize, resizes


def gradient_of(name, gradient, size, shape, *settings):
    x = torch.zeros(shape, dtype=torch.float64, requires_grad=True)
    return torch.autograd.grad(resize(name, x, size, *settings), x, gradient.double())[0].to(gradient.dtype)


def term_sizes(gradient, size, shape, *_):
    return largest_finite(gradient) * prod(
        max(after / before, 1) for before, after in zip(shape[2:], size, strict=True)
    )


def position_error(gradient, size, shape, *_):
    return term_sizes(gradient, size, shape) * max(shape[2:]) / 4


def call(shape, size, *settings):
    return moderate(*shape[:2], *size), size, shape, *settings


def edge(shape, size):
    return dict(zip(["grad_output", "output_size", "input_size"], call(shape, size), strict=True))


def spreading(name, count, torch_name):
    aligns, ones = "Nearest" not in name, (1,) * (count - 1)
    return OpInfo(
        name,
        types=FLOATS,
        samples=briefly(*(call(shape, size, *rest) for shape, size, rest in resizes(count, aligns=aligns))),
        large_samples=[call(shape, size, *[False] * aligns) for shape, size in LARGE_RESIZES[count]],
        edges=[
            edge((1, 1, *ones, 1 << 22), (*ones, 1)),
            edge((1, 1, *ones, 1), (*ones, 1 << 22)),
            edge((1 << 10, 1 << 10, *ones, 3), (*ones, 2)),
        ],
        errors=[
            Error((tensor(1, 1, *ones, 3), (*ones, 3), (1, 1, *ones, 0)), "ARGUMENT_INVALID", "input_size is (1, 1,"),
            Error((tensor(1, 1, *ones, 3), (*ones, 4), (1, 1, *ones, 2)), "SHAPE_INVALID", "grad_output has shape"),
        ],
        reference=partial(gradient_of, torch_name),
        tolerance=Tolerance(ulps=4, float64_ulps=16, scale=term_sizes, float64_scale=position_error),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys(range(2 + count), "SHAPE_INVALID"),
    )


CASES = [
    spreading("UpsampleNearest1dBackward", 1, "upsample_nearest1d"),
    spreading("UpsampleNearest2dBackward", 2, "upsample_nearest2d"),
    spreading("UpsampleNearest3dBackward", 3, "upsample_nearest3d"),
    spreading("UpsampleNearestExact1dBackward", 1, "_upsample_nearest_exact1d"),
    spreading("UpsampleNearestExact2dBackward", 2, "_upsample_nearest_exact2d"),
    spreading("UpsampleNearestExact3dBackward", 3, "_upsample_nearest_exact3d"),
    spreading("UpsampleLinear1dBackward", 1, "upsample_linear1d"),
    spreading("UpsampleBilinear2dBackward", 2, "upsample_bilinear2d"),
    spreading("UpsampleBilinear2dBackwardV2", 2, "upsample_bilinear2d"),
    spreading("UpsampleTrilinear3dBackward", 3, "upsample_trilinear3d"),
    spreading("UpsampleBicubic2dBackward", 2, "upsample_bicubic2d"),
    spreading("UpsampleBilinear2dAABackward", 2, "_upsample_bilinear2d_aa"),
    spreading("UpsampleBicubic2dAAGrad", 2, "_upsample_bicubic2d_aa"),
]
