"""Lookups that are reduced in bags."""

from dataclasses import replace

import numpy as np

from harness.dtypes import FLOATS, INTEGERS
from harness.opinfo import ZERO_SUM, Error, Input, OpInfo, Tolerance, index, literal, tensor
from harness.pytorch import torch


def bagged(table, rows, offsets, _=False, mode=0, sparse=False, weights=None, has_end=False, padding=-1):
    """PyTorch leaves the bags and their sizes out where it does not need them, so they are counted here."""
    rows, offsets = rows.long(), offsets.long()
    options = mode, False, weights, has_end, None if padding < 0 else padding
    out, _, _, winners = torch.embedding_bag(table, rows, offsets, False, *options)
    ends = torch.cat([offsets[1 : len(out)], torch.tensor([len(rows)])])
    bags = torch.arange(len(out)).repeat_interleave(ends - offsets[: len(out)])
    sizes = bags[rows != padding].bincount(minlength=len(out))
    return out, bags, sizes, winners if mode == 2 else sizes


def sum_of_sizes(table, rows, offsets, _=False, mode=0, sparse=False, weights=None, *rest):
    return bagged(table.abs(), rows, offsets, False, mode, False, None if weights is None else weights.abs(), *rest)


def lookups(count, below):
    return replace(index(count, below=below), types=INTEGERS)


def starts(*offsets):
    return replace(literal(offsets), types=INTEGERS)


def at(*positions):
    return literal(positions, "int64")


TABLE, ROWS = tensor(5, 3), lookups(9, 5)

CASES = [
    OpInfo(
        "EmbeddingBag",
        types=FLOATS,
        samples=[
            (TABLE, ROWS, Input((4,), INTEGERS, lambda rng, shape: np.resize([0, 2, 2, 8], shape), may_repeat=False)),
            (TABLE, ROWS, starts(0, 4, 9), False, 0, False, tensor(9), True, 1),
            (TABLE, ROWS, starts(0, 0, 5, 9), False, 1, False, None, False, 2),
            (TABLE, ROWS, starts(0, 1, 1, 7, 9), False, 2, False, None, True, 3),
            (TABLE, lookups(0, 5), starts(0, 0), False, 2),
        ],
        large_samples=[
            (tensor(50, 401), index(300, below=50), at(0, 7, 7, 200), False, 2, False, None, False, 3),
            (tensor(50, 901), index(600, below=50), at(*range(0, 600, 11)), False, 1),
        ],
        errors=[
            Error((TABLE, at(0, 5), at(0)), "INDEX_OUT_OF_RANGE", "indices[1] is 5"),
            Error((TABLE, ROWS, at(1, 2)), "INDEX_OUT_OF_RANGE", "offsets[0] is 1"),
            Error((TABLE, ROWS, at(0, 3, 2)), "INDEX_OUT_OF_RANGE", "offsets[2] is 2"),
            Error((TABLE, ROWS, at(0, 10)), "INDEX_OUT_OF_RANGE", "offsets[1] is 10"),
            Error((TABLE, ROWS, at(0, 8), False, 0, False, None, True), "INDEX_OUT_OF_RANGE", "end at 9"),
            Error((TABLE, ROWS, at(), False, 0, False, None, True), "SHAPE_INVALID", "offsets is empty"),
            Error((TABLE, ROWS, at(0), False, 1, False, tensor(9)), "ARGUMENT_INVALID", "mode is 1"),
            Error((TABLE, ROWS, at(0), False, 0, False, tensor(8)), "SHAPE_INVALID", "per_sample_weights has shape"),
        ],
        reference=bagged,
        tolerance=Tolerance(ulps=8, scale=sum_of_sizes),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "INDEX_OUT_OF_RANGE"},
    ),
]
