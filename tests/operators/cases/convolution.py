"""Convolution, and the shuffle of channels."""

import math

from harness.dtypes import ALL_TYPES, FLOATS, NUMBERS
from harness.opinfo import BITS, ZERO_SUM, Error, OpInfo, Sample, Skip, Tolerance, literal, tensor
from harness.pytorch import torch


def convolve(x, weight, bias, *settings):
    dtype = torch.promote_types(x.dtype, weight.dtype)
    if bias is not None and not dtype.is_floating_point:
        dtype = torch.promote_types(dtype, bias.dtype)
    # In the widest types, where PyTorch uses its plain loops on every processor.
    widest = torch.float64 if dtype.is_floating_point else torch.int64
    wide = [None if tensor is None else tensor.to(widest) for tensor in (x, weight, bias)]
    return torch.convolution(*wide, *settings).to(dtype)


def term_sizes(x, weight, bias, *settings):
    return convolve(x.abs(), weight.abs(), None if bias is None else bias.abs(), *settings)


def has_bad_weight_on_padding(x, weight, bias, stride, padding, dilation, transposed, *rest):
    is_bad = (~weight.isfinite()).double()
    if transposed:
        return torch.tensor(False)
    met = convolve(torch.ones_like(x), is_bad, None, stride, padding, dilation, transposed, *rest)
    return met < is_bad.sum(tuple(range(1, weight.ndim))).reshape(-1, *[1] * (weight.ndim - 2))


def depthwise(function):
    def call(x, weight, kernel_size, bias, *settings):
        return function(x, weight, bias, *settings, False, (0,), x.shape[1])

    return call


def time_first(function):
    def call(x, weight, bias, pad=0):
        out = function(x.permute(1, 2, 0), weight.permute(2, 1, 0), bias, (1,), (pad,), (1,), False, (0,), 1)
        return out.permute(2, 0, 1)

    return call


def along_time(x, weight, bias, pad=0):
    return torch.conv_tbc(x.double(), weight.double(), bias.double(), pad).to(
        torch.promote_types(x.dtype, weight.dtype)
    )


def shuffled(x, groups):
    """PyTorch's own lacks several types."""
    channels = x.shape[1]
    return x[:, [channel % groups * (channels // groups) + channel // groups for channel in range(channels)]]


def padding_skip(where):
    return Skip("padding may be passed over, or multiplied", where=where)


CASES = [
    OpInfo(
        "Convolution",
        types=NUMBERS,
        samples=[
            (tensor(5, 4, 9), tensor(6, 2, 3), tensor(6), (2,), (1,), (2,), False, (0,), 2),
            (tensor(2, 4, 5, 4), tensor(4, 3, 3, 2), tensor(6), (2, 3), (1, 2), (1, 2), True, (1, 2), 2),
            (tensor(1, 1, 3, 4, 5), tensor(1, 1, 3, 1, 2), None, (1,), (0,), (1,), False, (0,), 1),
            (tensor(2, 3, 6, 7), tensor(5, 3, 3, 3), None, (1, 2), (1, 0), (1,), False, (0,), 1),
            Sample(
                (literal([[[1, 2]]]), literal([[[math.inf, 1]]]), None, (2,), (0,), (1,), True, (0,), 1), types=FLOATS
            ),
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
        skips=[ZERO_SUM, padding_skip(has_bad_weight_on_padding)],
        mixes_types=True,
        out_types=NUMBERS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "ConvDepthwise2d",
        types=FLOATS,
        samples=[
            (tensor(5, 4, 7, 9), tensor(8, 1, 3, 2), (3, 2), tensor(8), (2, 1), (1, 0), (1, 2)),
            (tensor(1, 3, 5, 5), tensor(3, 1, 3, 3), (3,), None, (1,), (0,), (1,)),
        ],
        large_samples=[
            (tensor(2, 12, 60, 61), tensor(12, 1, 3, 3), (3,), None, (1,), (1,), (1,)),
            (tensor(2, 20, 80, 81), tensor(40, 1, 3, 3), (3,), tensor(40), (1,), (0,), (1,)),
        ],
        errors=[
            Error((tensor(1, 3, 5, 5), tensor(3, 1, 3, 3), (2,), None, (1,), (0,), (1,)), "SHAPE_INVALID", "weight has")
        ],
        reference=depthwise(convolve),
        tolerance=Tolerance(ulps=32, scale=depthwise(term_sizes)),
        skips=[ZERO_SUM, padding_skip(depthwise(has_bad_weight_on_padding))],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys((1, 2, 3), "SHAPE_INVALID"),
    ),
    OpInfo(
        "ConvTbc",
        types=FLOATS,
        samples=[(tensor(9, 2, 4), tensor(3, 4, 5), tensor(5), 2), (tensor(3, 1, 2), tensor(3, 2, 1), tensor(1))],
        large_samples=[
            (tensor(500, 8, 24), tensor(3, 24, 25), tensor(25), 1),
            (tensor(700, 9, 10), tensor(5, 10, 80), tensor(80), 0),
        ],
        errors=[Error((tensor(9, 2, 4), tensor(3, 5, 4), tensor(4)), "SHAPE_INVALID", "weight has shape (3, 5, 4)")],
        reference=along_time,
        tolerance=Tolerance(
            ulps=32, scale=lambda x, weight, bias, pad=0: along_time(x.abs(), weight.abs(), bias.abs(), pad)
        ),
        skips=[ZERO_SUM, padding_skip(time_first(has_bad_weight_on_padding))],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "SHAPE_INVALID"},
    ),
    OpInfo(
        "ChannelShuffle",
        types=ALL_TYPES,
        samples=[(tensor(4, 6, 5), 2), (tensor(1, 12, 2, 3), 3)],
        large_samples=[(tensor(2, 60, 30, 31), 4), (tensor(4, 150, 901), 5)],
        errors=[Error((tensor(4, 6, 5), 4), "ARGUMENT_INVALID", "groups is 4")],
        numpy_reference=shuffled,
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
    ),
]
