"""Convolution, and its windows by themselves."""

import math

from harness.dtypes import FLOATS
from harness.opinfo import BITS, ZERO_SUM, Error, OpInfo, Skip, Tolerance, literal, tensor
from harness.pytorch import functional, torch


def convolve(x, weight, bias, *settings):
    dtype = torch.promote_types(x.dtype, weight.dtype)
    # In float64, where PyTorch uses its plain loops on every processor.
    wide = [None if tensor is None else tensor.double() for tensor in (x, weight, bias)]
    return torch.convolution(*wide, *settings).to(dtype)


def term_sizes(x, weight, bias, *settings):
    return convolve(x.abs(), weight.abs(), None if bias is None else bias.abs(), *settings)


def has_bad_weight_on_padding(x, weight, bias, stride, padding, dilation, transposed, *rest):
    is_bad = (~weight.isfinite()).double()
    if transposed:
        return torch.tensor(False)
    met = convolve(torch.ones_like(x), is_bad, None, stride, padding, dilation, transposed, *rest)
    return met < is_bad.sum(tuple(range(1, weight.ndim))).reshape(-1, *[1] * (weight.ndim - 2))


def unfold(x, *settings):
    """A channel at a time, since PyTorch takes no images without channels."""
    columns = functional.unfold(x.flatten(0, -3)[:, None], *settings)
    return columns.unflatten(0, x.shape[:-2]).flatten(-3, -2)


CASES = [
    OpInfo(
        "Convolution",
        types=FLOATS,
        samples=[
            (tensor(5, 4, 9), tensor(6, 2, 3), tensor(6), (2,), (1,), (2,), False, (0,), 2),
            (tensor(2, 4, 5, 4), tensor(4, 3, 3, 2), tensor(6), (2, 3), (1, 2), (1, 2), True, (1, 2), 2),
            (tensor(1, 1, 3, 4, 5), tensor(1, 1, 3, 1, 2), None, (1,), (0,), (1,), False, (0,), 1),
            (tensor(2, 3, 6, 7), tensor(5, 3, 3, 3), None, (1, 2), (1, 0), (1,), False, (0,), 1),
            (literal([[[1, 2]]]), literal([[[math.inf, 1]]]), None, (2,), (0,), (1,), True, (0,), 1),
        ],
        large_samples=[
            (tensor(2, 5, 60, 61), tensor(7, 5, 3, 3), None, (1, 1), (1, 1), (1, 1), False, (0, 0), 1),
            (tensor(2, 8, 50, 51), tensor(70, 8, 3, 3), tensor(70), (1,), (0,), (1,), False, (0,), 1),
            (tensor(2, 6, 40, 41), tensor(6, 5, 3, 3), tensor(5), (2,), (1,), (1,), True, (1,), 1),
        ],
        errors=[
            Error(
                (tensor(1, 4, 9), tensor(6, 3, 3), None, (1,), (0,), (1,), False, (0,), 2),
                "SHAPE_INVALID",
                "weight has shape (6, 3, 3)",
            )
        ],
        reference=convolve,
        tolerance=Tolerance(ulps=32, scale=term_sizes),
        skips=[ZERO_SUM, Skip("padding may be passed over, or multiplied", where=has_bad_weight_on_padding)],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "Im2col",
        types=FLOATS,
        samples=[
            (tensor(2, 3, 7, 8), (3, 2), (1, 2), (1, 0), (2, 1)),
            (tensor(2, 7, 8), (2, 2), (1, 1), (0, 0), (1, 1)),
        ],
        large_samples=[
            (tensor(2, 3, 100, 101), (2, 2), (1, 1), (0, 0), (1, 1)),
            (tensor(2, 4, 100, 101), (3, 3), (1, 1), (1, 1), (1, 1)),
        ],
        reference=unfold,
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={2: "SHAPE_INVALID", 3: "SHAPE_INVALID"},
    ),
]
