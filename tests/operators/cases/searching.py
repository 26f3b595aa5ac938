"""Looking for values."""

import math

import numpy as np

from harness.dtypes import FLOATS, NUMBERS
from harness.opinfo import (
    EXACT,
    Error,
    Input,
    OpInfo,
    Sample,
    X,
    index,
    literal,
    tensor,
)
from harness.pytorch import torch


def ascending(*shape):
    return tensor(*shape, then=lambda values, _: np.sort(values) if values.ndim else values)


def counting(*shape):
    return Input(shape, make=lambda _, shape: np.arange(math.prod(shape)), may_repeat=False)


def search(sequence, x, out_int32=False, right=False, sorter=None):
    return torch.searchsorted(sequence, x, out_int32=out_int32, right=right, sorter=sorter)


def is_in(elements, tests, _=False, invert=False):
    return torch.isin(elements, tests, invert=invert)


SHUFFLED, ORDER = literal([3, 0, 2, 1, 2]), literal([1, 3, 2, 4, 0], "int64")
WHOLE_NUMBERS = counting(2, 3)

CASES = [
    OpInfo(
        "SearchSorted",
        types=NUMBERS,
        samples=[
            (ascending(4, 3, 9), tensor(4, 3, 5)),
            (ascending(16), X, True, True),
            (tensor(7), tensor(), False, True),
            (SHUFFLED, tensor(2, 9), False, False, ORDER),
            (tensor(2, 7), tensor(2, 9), True, True, Input((2, 7), ["int64"], index(below=7).make)),
        ],
        large_samples=[
            (ascending(300, 7), tensor(300, 401)),
            Sample((ascending(9), tensor(2, 270_001), True, True), types=["float32"]),
        ],
        errors=[
            Error((tensor(2, 5), tensor(3, 5)), "SHAPE_INVALID", "self has shape (3, 5)"),
            Error((tensor(4), X, False, False, ORDER), "SHAPE_INVALID", "sorter has shape (5,)"),
            Error((tensor(2), X, False, False, literal([0, 2], "int64")), "INDEX_OUT_OF_RANGE", "sorter[1] is 2"),
        ],
        reference=search,
        tolerance=EXACT,
        mixes_types=True,
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "SearchSorteds",
        types=NUMBERS,
        samples=[(counting(6), 2), (ascending(40), 0.5, True, True), (SHUFFLED, 2, False, True, ORDER)],
        large_samples=[(ascending(120_000), 1), (ascending(540_001), 0.25, False, True)],
        errors=[Error((X, 1), "SHAPE_INVALID", "allowed: rank 1")],
        reference=search,
        tolerance=EXACT,
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "IsInTensorScalar",
        types=NUMBERS,
        samples=[(WHOLE_NUMBERS, 2), (X, 0.5, False, True), Sample((literal([0.1, 1]), 0.1), types=FLOATS)],
        large_samples=[(tensor(300, 401), 1), (tensor(700, 901), 0, True, True)],
        reference=is_in,
        tolerance=EXACT,
    ),
    OpInfo(
        "IsInScalarTensor",
        types=NUMBERS,
        samples=[(5, WHOLE_NUMBERS), (0.5, X, False, True), (2, WHOLE_NUMBERS, True, True)],
        large_samples=[(1, tensor(300, 401)), (0, tensor(700, 901), True, True)],
        reference=is_in,
        tolerance=EXACT,
    ),
]
