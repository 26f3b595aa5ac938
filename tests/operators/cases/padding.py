"""Padding."""

import math

import numpy as np

from harness.dtypes import ALL_TYPES, COMPLEX, FLOATS, INTEGERS
from harness.opinfo import BITS, Error, OpInfo, Sample, X, tensor
from harness.pytorch import torch


def reflected(x, padding):
    """PyTorch's own lacks several types."""
    last = x.shape[-1] - 1
    return x[..., [last - abs(last - abs(j)) for j in range(-padding[0], last + 1 + padding[1])]]


def replicated(x, padding):
    width = x.shape[-1]
    return x[..., np.clip(np.arange(width + sum(padding)) - padding[0], 0, width - 1)]


# Of a width of 5. The last two keep nothing but a part of one mirror image.
CROPS = [(-1, 2), (4, -3), (-2, -2), (-6, 4), (3, -6)]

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
]
