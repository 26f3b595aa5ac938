"""Counting into bins."""

import math

from harness.dtypes import INTEGERS, NUMBERS, REALS
from harness.opinfo import (
    EXACT,
    Error,
    Input,
    OpInfo,
    Sample,
    Tolerance,
    X,
    index,
    literal,
    tensor,
)
from harness.pytorch import torch
from operators.cases.reductions import (
    magnitudes,
)


def bins(length, below, types=()):
    return Input((length,), types, index(below=below).make)


def bincount(x, weights=None, minlength=0):
    totals = torch.bincount(x, weights, minlength)
    # With no elements, PyTorch forgets the weights' type.
    return totals if weights is None else totals.to(weights.dtype if weights.dtype is torch.float32 else torch.float64)


def histc(x, count=100, low=0, high=0):
    """In the type that we work in: PyTorch has none for integers, and counts half precision in that."""
    wide = x.double() if x.dtype is torch.float64 or not x.is_floating_point() else x.float()
    return wide.histc(count, low, high).to(x.dtype)


CASES = [
    OpInfo(
        "Bincount",
        types=REALS,
        samples=[
            (bins(40, 7, INTEGERS), tensor(40), 9),
            Sample((bins(40, 7), None, 7), types=INTEGERS),
            Sample((bins(40, 100), None, 3), types=["int64"], needs_outputs=True),
            Sample((bins(40, 7), None, 7), types=["int64"], out_dtype="int32"),
        ],
        large_samples=[
            (bins(120_000, 100, INTEGERS), tensor(120_000), 100),
            Sample((bins(540_001, 70_000), None, 70_000), types=["int32"]),
        ],
        errors=[
            *(Error((literal([0, n], "int64"), None, 3), "INDEX_OUT_OF_RANGE", f"self[1] is {n}") for n in (-1, 3)),
            Error((bins(4, 2, INTEGERS), None, -1), "ARGUMENT_INVALID", "minlength is -1"),
            Error((bins(4, 2, INTEGERS), tensor(5), 2), "SHAPE_INVALID", "weights has shape (5,)"),
        ],
        reference=bincount,
        tolerance=Tolerance(
            ulps=2, scale=lambda x, weights, n: bincount(x, weights if weights is None else magnitudes(weights), n)
        ),
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "Histc",
        types=NUMBERS,
        samples=[
            (X, 7, -2, 3),
            (tensor(70), 10, -2.5, 2.5),
            (literal([1, 9, 4, 4, 2]), 4),
            (literal([3, 3]), 5, 1, 1),
            Sample((X, 3, 0, 4), types=["int64"], out_dtype="int32"),
        ],
        large_samples=[
            Sample((tensor(300, 401),), types=["float32"]),
            Sample((tensor(540_001), 999, -3, 3), types=["float64"]),
        ],
        errors=[
            Error((X, 0), "ARGUMENT_INVALID", "bins is 0"),
            *(Error((X, 3, 2, high), "ARGUMENT_INVALID", f"min is 2 and max is {high}") for high in (1, math.inf)),
            *(Error((literal([1, x]),), "VALUE_INVALID", f"the range is {x}") for x in (math.nan, math.inf)),
        ],
        reference=histc,
        tolerance=EXACT,
    ),
]
