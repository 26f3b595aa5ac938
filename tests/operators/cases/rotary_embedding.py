"""Rotary position embedding, and its gradients."""

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Tolerance, tensor
from harness.pytorch import torch


def turned(x, mode):
    if mode:
        return torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)
    first, second = x.tensor_split(2, -1)
    return torch.cat([-second, first], -1)


def rotate(x, cos, sin, mode=0):
    return (x * cos + turned(x, mode) * sin).to(x.dtype)


def rotate_v2(x, cos, sin, mode=0, matrix=None):
    if matrix is None:
        return rotate(x, cos, sin, mode)
    wide = torch.promote_types(x.dtype, matrix.dtype)
    return (x * cos + x.to(wide) @ matrix.to(wide) * sin).to(x.dtype)


def rotate_v2_sizes(x, cos, sin, mode=0, matrix=None):
    return x * cos if matrix is None else rotate_v2(x.abs(), cos.abs(), sin.abs(), mode, matrix.abs())


def gradients(gradient, cos, sin, x=None, mode=0):
    wide = torch.promote_types(gradient.dtype, torch.float32)
    leaves = [each.to(wide, copy=True).requires_grad_() for each in (gradient if x is None else x, cos, sin)]
    for_x, for_cos, for_sin = torch.autograd.grad(rotate(*leaves, mode), leaves, gradient.to(wide))
    return for_x.to(gradient.dtype), *((None, None) if x is None else (for_cos.to(cos.dtype), for_sin.to(sin.dtype)))


def gradient_sizes(gradient, cos, sin, x=None, mode=0):
    if x is None:
        return gradient * cos
    for_cos, for_sin = (gradient * x).abs(), (gradient * turned(x, mode)).abs()
    return gradient * cos, for_cos.sum_to_size(cos.shape), for_sin.sum_to_size(sin.shape)


CASES = [
    OpInfo(
        "RotaryPositionEmbedding",
        types=FLOATS,
        samples=[(tensor(5, 3, 64), tensor(5, 1, 64), tensor(5, 1, 64), 1), (tensor(2, 3, 6), tensor(6), tensor(3, 6))],
        large_samples=[
            (tensor(601, 3, 64), tensor(601, 1, 64), tensor(601, 1, 64), 1),
            (tensor(601, 8, 128), tensor(601, 1, 128), tensor(601, 1, 128), 0),
        ],
        errors=[
            Error((tensor(3), tensor(3), tensor(3)), "SHAPE_INVALID", "even"),
            Error((tensor(4), tensor(4), tensor(4), 2), "ARGUMENT_INVALID", "mode is 2"),
        ],
        reference=rotate,
        tolerance=Tolerance(ulps=2, scale=lambda x, cos, *_: x * cos),
        mixes_types=True,
        allows_aliasing=True,
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "RotaryPositionEmbeddingV2",
        types=FLOATS,
        samples=[
            (tensor(5, 3, 8), tensor(5, 1, 8), tensor(5, 1, 8), 0, tensor(8, 8)),
            (tensor(6), tensor(6), tensor(1), 1, tensor(6, 6)),
            (tensor(2, 3, 6), tensor(6), tensor(3, 6), 1),
        ],
        large_samples=[
            (tensor(301, 3, 32), tensor(301, 1, 32), tensor(32), 0, tensor(32, 32)),
            (tensor(601, 3, 64), tensor(601, 1, 64), tensor(601, 1, 64), 1),
        ],
        errors=[Error((tensor(4), tensor(4), tensor(4), 0, tensor(4, 2)), "SHAPE_INVALID", "rotate has shape (4, 2)")],
        reference=rotate_v2,
        tolerance=Tolerance(ulps=4, scale=rotate_v2_sizes),
        skips=[ZERO_SUM],
        mixes_types=True,
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "RotaryPositionEmbeddingGrad",
        types=FLOATS,
        samples=[
            (tensor(5, 3, 8), tensor(5, 1, 8), tensor(5, 1, 8), tensor(5, 3, 8), 1),
            (tensor(2, 3, 6), tensor(6), tensor(3, 1), tensor(2, 3, 6)),
            (tensor(2, 6), tensor(2, 6), tensor(6)),
        ],
        large_samples=[
            (tensor(301, 5, 64), tensor(301, 1, 64), tensor(64), tensor(301, 5, 64), 1),
            (tensor(601, 7, 128), tensor(601, 1, 128), tensor(601, 1, 128)),
        ],
        errors=[
            Error((tensor(3), tensor(3), tensor(3)), "SHAPE_INVALID", "grad_output has shape (3,)"),
            Error((tensor(2, 4), tensor(4), tensor(4), tensor(4)), "SHAPE_INVALID", "self has shape (4,)"),
        ],
        reference=gradients,
        tolerance=Tolerance(ulps=2, scale=gradient_sizes),
        skips=[ZERO_SUM],
        mixes_types=True,
        refuses_rank_0="SHAPE_INVALID",
    ),
]
