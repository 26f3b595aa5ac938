"""Distinct elements and slices."""

import math

from harness.dtypes import FLOATS, REALS, WIDE_UNSIGNED
from harness.opinfo import (
    EXACT,
    TIED_ZEROS,
    Error,
    Input,
    OpInfo,
    Sample,
    X,
    literal,
    tensor,
)
from harness.pytorch import torch

TYPES = [*REALS, *WIDE_UNSIGNED]


def few(*shape, kinds=3):
    """So few different values that elements, and even slices, repeat."""
    return Input(shape, make=lambda rng, shape: rng.integers(0, kinds, shape))


def as_asked(results, return_inverse, return_counts):
    values, inverse, counts = results
    nothing = torch.empty(0, dtype=torch.int64)
    return values, inverse if return_inverse else nothing, counts if return_counts else nothing


def unique(x, _=True, return_inverse=False, return_counts=False):
    """PyTorch's own does not say in which order NaNs come."""
    ascending, order = x.flatten().sort(stable=True)
    values, groups, counts = ascending.unique_consecutive(return_inverse=True, return_counts=True)
    inverse = groups[order.argsort()].reshape(x.shape)
    return as_asked((values, inverse, counts), return_inverse, return_counts)


def unique_dim(x, _=True, return_inverse=False, dim=0):
    return as_asked(x.unique(True, True, True, dim), return_inverse, True)


def unique_consecutive(x, return_inverse=False, return_counts=False, dim=1000):
    return as_asked(x.unique_consecutive(True, True, None if dim == 1000 else dim), return_inverse, return_counts)


def large(*samples):
    return [Sample(inputs, types=[dtype]) for inputs, dtype in zip(samples, ["float32", "int16"], strict=True)]


CASES = [
    OpInfo(
        "Unique",
        types=TYPES,
        samples=[(X, True, True), (few(70),)],
        large_samples=large((tensor(300, 401), True, True), (few(270_001),)),
        reference=lambda *inputs: unique(*inputs)[:2],
        tolerance=EXACT,
    ),
    OpInfo(
        "Unique2",
        types=TYPES,
        samples=[(X, True, True, True), (few(70),), (few(2, 9), False, False, True), (few(9), True, True)],
        large_samples=large((tensor(300, 401), True, True, True), (few(270_001, kinds=30_000), True, True, True)),
        reference=unique,
        tolerance=EXACT,
    ),
    OpInfo(
        "UniqueDim",
        types=TYPES,
        samples=[
            (few(2, 40, 3, kinds=2), True, True, 1),
            (few(30, 3), False, True),
            (few(9), True, False, -1),
            (few(5, 20, kinds=2), True, True, -1),
            Sample((literal([[0.5, -1], [-0.0, 2], [-math.inf, 2], [0.5, -2], [0, 2]]), True, True), types=FLOATS),
        ],
        large_samples=large((few(20_000, 3, kinds=30), True, True, 0), (few(9, 17_001, kinds=2), True, True, 1)),
        reference=unique_dim,
        tolerance=EXACT,
        skips=[TIED_ZEROS],
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={0: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "UniqueConsecutive",
        types=TYPES,
        samples=[
            (X, True, True),
            (few(70),),
            (few(30, 2, kinds=2), True, False, 0),
            (few(2, 30, 1, kinds=2), False, True, -2),
        ],
        large_samples=large((few(2, 60_000, kinds=2), True, True, 1), (few(540_001), True, True)),
        errors=[Error((X, False, False, 3), "ARGUMENT_INVALID", "dim is 3")],
        reference=unique_consecutive,
        tolerance=EXACT,
    ),
]
