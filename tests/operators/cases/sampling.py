"""Random positions, each against a plain function of the generator. test_random.py judges their distributions."""

import math

import numpy as np

from harness.dtypes import FLOATS, NUMBERS
from harness.opinfo import EXACT, Error, OpInfo, Sample, literal, tensor
from operators.cases.random import fractions, philox


def permutation(n, seed, offset=0):
    return np.array(sorted(range(n), key=philox(seed, offset, (n,)).tolist().__getitem__), np.int64)


def multinomial(x, count, replacement, seed, offset=0):
    x = x.astype(np.float64)
    if replacement or count == 1:
        shares = (x / x.sum(-1, keepdims=True)).cumsum(-1)
        return (shares[..., None, :] <= fractions(seed, offset, (*x.shape[:-1], count, 1))).sum(-1)
    return np.argsort(x / np.log(fractions(seed, offset, x.shape)), stable=True)[..., :count]


def weights(*shape):
    """About half are 0, but never a row's last."""

    def make_valid(x, rng):
        x = np.where(x > 0.01, np.minimum(x, 1000), 0)
        x.flat[shape[-1] - 1 :: shape[-1]] = 1
        return x

    return tensor(*shape, then=make_valid)


CASES = [
    OpInfo(
        "Randperm",
        # It has no input tensor.
        types=["int64"],
        samples=[(100, 7, 12), (0, 7), (1, 7), Sample((257, -1), out_dtype="bfloat16")],
        large_samples=[(10_000, 1, 10), (50_001, 1, 20)],
        errors=[Error((-1, 7), "ARGUMENT_INVALID", "n is -1")],
        numpy_reference=permutation,
        tolerance=EXACT,
        out_types=NUMBERS,
    ),
    OpInfo(
        "Multinomial",
        types=FLOATS,
        samples=[
            (weights(3, 11), 20, True, 7, 12),
            (weights(3, 11), 11, False, 7),
            (weights(70), 5, False, -1),
            (weights(2, 70), 1, False, 7),
        ],
        large_samples=[(weights(101, 301), 7, True, 1, 10), (weights(101, 401), 9, False, 1, 20)],
        errors=[
            Error((weights(5), 6, False, 7), "ARGUMENT_INVALID", "numsamples is 6"),
            Error((weights(5), 0, True, 7), "ARGUMENT_INVALID", "numsamples is 0"),
            Error((weights(2, 2, 5), 1, True, 7), "SHAPE_INVALID", "rank 1 to 2"),
            Error((literal([[1, 2], [0, 0]]), 1, True, 7), "VALUE_INVALID", "self[1, 0] is 0.0"),
            *(
                Error((literal([1, 2, bad]), 2, False, 7), "VALUE_INVALID", f"self[2] is {bad}")
                for bad in (-0.5, math.inf, math.nan)
            ),
        ],
        numpy_reference=multinomial,
        tolerance=EXACT,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
]
