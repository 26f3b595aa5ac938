"""Each gives what its plain form does for the seed, and the sum of the offsets."""

from dataclasses import replace

import numpy as np

from harness.dtypes import COMPLEX, FLOATS, REALS
from harness.opinfo import EXACT, Error, Input, OpInfo, X, literal
from harness.pytorch import torch
from operators.cases.dropout import drawn_mask
from operators.cases.random import LARGE, NORMAL_TOLERANCE, SMALL, integers, normal, uniform
from operators.cases.sampling import multinomial, weights

KEY = [Input((1,), ["int64"], lambda _, shape, n=n: np.full(shape, n), may_repeat=False) for n in (7, -9)]
TWO_SEEDS = literal([7, 8], "int64"), KEY[1]


def keyed(reference, place):
    """`place` is the seed's, among the arguments."""

    def with_key_on_the_device(*arguments):
        seed, offset, *rest = arguments[place:]
        return reference(*arguments[:place], seed.item(), offset.item() + (rest[0] if rest else 0))

    return with_key_on_the_device


def filling(name, types, *bounds, **fields):
    return OpInfo(
        name,
        types=types,
        samples=[(X, *bounds, *KEY, 12), (X, *bounds, *KEY)],
        large_samples=[(SMALL, *bounds, *KEY, 10), (LARGE, *bounds, *KEY, 20)],
        errors=[Error((X, *bounds, *TWO_SEEDS), "SHAPE_INVALID", "seed_tensor has shape (2,)")],
        **fields,
    )


CASES = [
    filling("InplaceUniformTensor", REALS + COMPLEX, 0.0, 1.25, numpy_reference=keyed(uniform, 3), tolerance=EXACT),
    filling("InplaceRandomTensor", REALS, 0, 2, numpy_reference=keyed(integers, 3), tolerance=EXACT),
    filling(
        "InplaceNormalTensor",
        FLOATS + COMPLEX,
        1.5,
        0.25,
        reference=keyed(normal, 3),
        tolerance=replace(NORMAL_TOLERANCE, scale=lambda x, mean, *_: torch.tensor(mean)),
    ),
    OpInfo(
        "MultinomialTensor",
        types=FLOATS,
        samples=[(weights(3, 11), 20, True, *KEY, 12), (weights(70), 5, False, *KEY)],
        large_samples=[(weights(101, 301), 7, True, *KEY, 10), (weights(101, 401), 9, False, *KEY, 20)],
        numpy_reference=keyed(multinomial, 3),
        tolerance=EXACT,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
    OpInfo(
        "DropoutGenMaskV2Tensor",
        types=["int64"],
        samples=[((4, 3, 11), 0.25, *KEY, 12, np.dtype("float16")), ((128,), 0.5, *KEY)],
        large_samples=[((200, 101), 0.1, *KEY, 10), ((301, 401), 0.5, *KEY, 20)],
        numpy_reference=keyed(drawn_mask, 2),
        tolerance=EXACT,
        refuses_empty={0: "SHAPE_INVALID"},
    ),
]
