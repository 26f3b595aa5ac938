"""Padding."""

import math
from functools import partial

import numpy as np

from harness.dtypes import ALL_TYPES, COMPLEX, FLOATS, INTEGERS
from harness.opinfo import BITS, ZERO_SUM, Error, OpInfo, Sample, Tolerance, X, tensor
from harness.pytorch import torch


def reflected(x, padding):
    """PyTorch's own lacks several types."""
    last = x.shape[-1] - 1
    return x[..., [last - abs(last - abs(j)) for j in range(-padding[0], last + 1 + padding[1])]]


def replicated(x, padding):
    width = x.shape[-1]
    return x[..., np.clip(np.arange(width + sum(padding)) - padding[0], 0, width - 1)]


def along_last_axes(pad_rows, x, padding):
    for number in range(len(padding) // 2):
        x = pad_rows(x.swapaxes(-1, -1 - number), padding[2 * number : 2 * number + 2]).swapaxes(-1, -1 - number)
    return x


def gradient(pad_rows, grad_output, x, padding):
    """Padding the elements' numbers shows where each gradient belongs."""
    numbers = along_last_axes(pad_rows, np.arange(x.numel()).reshape(x.shape), padding)
    totals = x.new_zeros(x.numel()).scatter_add(0, torch.from_numpy(numbers.flatten()), grad_output.flatten())
    return totals.reshape(x.shape)


def term_sizes(pad_rows, grad_output, x, padding):
    """A complex term's finite part counts even if the other is not finite."""
    return gradient(pad_rows, grad_output.nan_to_num(0, 0, 0).abs(), x.abs(), padding)


def gradient_call(x, padding):
    margins = [sum(padding[start : start + 2]) for start in range(0, len(padding), 2)]
    return tensor(*np.add(x.shape, [0] * (len(x.shape) - len(margins)) + margins[::-1]).tolist()), x, padding


def forward(name, pad_rows, samples, large_samples, reason, **fields):
    """`reason` is that for refusing an empty axis among those that are padded."""
    return OpInfo(
        name,
        types=ALL_TYPES,
        samples=samples,
        large_samples=large_samples,
        numpy_reference=partial(along_last_axes, pad_rows),
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys(range(2, len(samples[0][0].shape)), reason),
        **fields,
    )


def backward(name, pad_rows, samples, large_samples, **fields):
    return OpInfo(
        name,
        types=[*FLOATS, *COMPLEX],
        samples=[gradient_call(*sample) for sample in samples],
        large_samples=[gradient_call(*sample) for sample in large_samples],
        reference=partial(gradient, pad_rows),
        tolerance=Tolerance(ulps=4, scale=partial(term_sizes, pad_rows)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys(range(2, len(samples[0][0].shape)), "SHAPE_INVALID"),
        **fields,
    )


# Of a width of 5. The last two keep nothing but a part of one mirror image.
CROPS = [(-1, 2), (4, -3), (-2, -2), (-6, 4), (3, -6)]

ROWS = [(X, (4, 2)), (X, (4, -3)), (X, (-6, 4))]
LARGE_ROWS = [(tensor(300, 401), (0, 40)), (tensor(600, 801), (50, 3))]
IMAGES = [(tensor(2, 3, 4, 5), (3, 2, 1, 3)), (tensor(2, 5, 5), (-1, 2, 3, -6))]
LARGE_IMAGES = [(tensor(2, 5, 100, 101), (1, 1, 1, 1)), (tensor(3, 400, 401), (-3, 20, 30, 2))]
VOLUMES = [(tensor(2, 3, 4, 5, 6), (3, 2, 1, 3, 2, 1)), (tensor(2, 3, 5, 4), (0, 1, -6, 4, 2, -1))]
LARGE_VOLUMES = [(tensor(2, 2, 20, 30, 41), (1,) * 6), (tensor(2, 60, 61, 62), (-3, 9, 4, 2, 0, 5))]
# Margins that are longer than their axis, and crops that pass its far edge.
BEYOND = (7, 0, -9, 8, 10, -9)

CASES = [
    OpInfo(
        "ConstantPadNd",
        types=ALL_TYPES,
        samples=[
            (X, (1, 2, 3, 0), 1),
            (tensor(4, 5), (-2, 1, 3, -1), 1),
            (tensor(2, 3), (), 0),
            (tensor(), ()),
            *(Sample((tensor(2, 3), (1, 1), value), types=FLOATS) for value in (0.1, -0.0, -math.inf)),
        ],
        large_samples=[(tensor(300, 401), (1, 2), 1), (tensor(700, 901), (-3, 40, 200, 1), 2)],
        errors=[
            Error((X, (1,)), "ARGUMENT_INVALID", "pad has 1"),
            Error(Sample((X, (1, 1), math.nan), types=["int8"]), "ARGUMENT_INVALID", "value is nan"),
        ],
        reference=torch.constant_pad_nd,
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "ReflectionPad1d",
        types=ALL_TYPES,
        samples=[(X, (3, 2)), (tensor(2, 1), (0, 0)), (tensor(3, 40), (39, 1)), *((X, padding) for padding in CROPS)],
        large_samples=[(tensor(300, 401), (0, 400)), (tensor(700, 901), (500, 3))],
        errors=[
            Error((X, (5, 0)), "ARGUMENT_INVALID", "padding is (5, 0)"),
            Error((X, (-2, -3)), "ARGUMENT_INVALID", "at least 1"),
        ],
        numpy_reference=reflected,
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={2: "ARGUMENT_INVALID"},
    ),
    OpInfo(
        "ReplicationPad1d",
        types=["float32", "float16", "float64", *INTEGERS, *COMPLEX],
        samples=[
            (tensor(2, 3, 5), (-2, 2)),
            (tensor(1, 1), (3, 4)),
            (tensor(3, 40), (2, 35)),
            (tensor(2, 3, 5), (0, 0)),
            (tensor(3, 5), (-7, 4)),
            (tensor(3, 5), (9, -8)),
            (tensor(9, 11, 1), (40, 0)),
            (tensor(50, 37), (-36, 1)),
        ],
        large_samples=[
            (tensor(1, 400_000), (70_000, 90_000)),
            (tensor(300, 200, 7), (2, 3)),
            (tensor(500, 900), (-3, 40)),
            (tensor(300, 401), (5, -5)),
        ],
        numpy_reference=replicated,
        tolerance=BITS,
        allows_aliasing=True,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    forward(
        "ReflectionPad2d",
        reflected,
        IMAGES,
        LARGE_IMAGES,
        "ARGUMENT_INVALID",
        errors=[
            Error((X, (0, 0, 3, 0)), "ARGUMENT_INVALID", "at most 2, for the height"),
            Error((X, (1, 1)), "ARGUMENT_INVALID", "padding has 2 values"),
        ],
    ),
    forward("ReflectionPad3d", reflected, VOLUMES, LARGE_VOLUMES, "ARGUMENT_INVALID"),
    forward("ReplicationPad2d", replicated, [*IMAGES, (X, BEYOND[2:])], LARGE_IMAGES, "SHAPE_INVALID"),
    forward("ReplicationPad3d", replicated, [*VOLUMES, (tensor(2, 1, 3, 1), BEYOND)], LARGE_VOLUMES, "SHAPE_INVALID"),
    backward(
        "ReflectionPad1dBackward",
        reflected,
        ROWS,
        LARGE_ROWS,
        errors=[Error((X, X, (1, 0)), "SHAPE_INVALID", "grad_output has shape (4, 3, 5)")],
    ),
    backward("ReflectionPad2dBackward", reflected, IMAGES, LARGE_IMAGES),
    backward("ReflectionPad3dBackward", reflected, VOLUMES, LARGE_VOLUMES),
    backward("ReplicationPad1dBackward", replicated, [*ROWS, (X, (9, -8))], LARGE_ROWS),
    backward("ReplicationPad2dBackward", replicated, IMAGES, LARGE_IMAGES),
    backward("ReplicationPad3dBackward", replicated, [*VOLUMES, (tensor(2, 1, 3, 1), BEYOND)], LARGE_VOLUMES),
]
