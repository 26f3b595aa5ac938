"""Sums, means and products."""

import math

import numpy as np

from harness.dtypes import COMPLEX, FLOATS, INTEGERS, REALS
from harness.opinfo import (
    EXACT,
    ZERO_SUM,
    Error,
    OpInfo,
    Sample,
    Skip,
    Tolerance,
    X,
    literal,
    tensor,
)
from harness.pytorch import torch

OVER = [(X, (0, -1), True), (X, (1,), False), (tensor(3, 70), (1,), False), (X,), (tensor(), (0,), False)]
LARGE_OVER = [(tensor(300, 401), (0,), False), (tensor(300, 401), (1,), True), (tensor(2, 300_001), (), False)]
TWICE = Error((X, (1, -2)), "ARGUMENT_INVALID", "no axis twice")
ALONG = [(tensor(4, 9, 5), 1, True), (X, 0, False), (tensor(2, 70), -1), (tensor(), 0, True)]
LARGE_ALONG = [(tensor(300, 401), 0), (tensor(2, 270_001), 1, True)]
NOT_FINITE = Skip("which part of a complex result is NaN depends on the order of the work", only_not_finite=True)


def reduce_sum(x, dims=(), keepdim=False, dtype=None):
    return x.sum(dims, keepdim, dtype=dtype)


def mean(x, dims=(), keepdim=False, dtype=None):
    return x.mean(dims, keepdim, dtype=dtype)


def nansum(x, dims=(), keepdim=False, dtype=None):
    return torch.where(x.isnan(), torch.zeros_like(x), x).sum(dims, keepdim, dtype=dtype)


def prod(x, dtype=None):
    return x.prod(dtype=dtype)


def prod_dim(x, dim, keepdim=False, dtype=None):
    return x.prod(dim, keepdim, dtype=dtype)


def log_sum_exp(x, dims=(), keepdim=False):
    return x.logsumexp(dims or tuple(range(max(x.ndim, 1))), keepdim)


def near_one(*shape):
    """So that a long product stays in range."""
    return tensor(*shape, then=lambda values, _: np.where(values.real < 0, -1, 1) * np.exp(values / 1000))


def magnitudes(x):
    return x.abs() if x.is_complex() else x.double().abs()


def of_magnitudes(reference):
    return Tolerance(ulps=2, float64_ulps=256, scale=lambda x, *rest: reference(magnitudes(x), *rest))


def verdict(name, reference, usual):
    """Nearly every element is the `usual` one, or all results would be alike."""

    def flags(*shape, exceptions):
        def then(values, rng):
            is_true = np.full(values.shape, usual)
            if values.size:
                is_true.flat[rng.integers(0, values.size, exceptions)] = not usual
            return np.where(is_true, np.where(values == 0, 1, values), 0)

        return tensor(*shape, then=then)

    return OpInfo(
        name,
        types=[*REALS, *COMPLEX],
        samples=[
            (flags(4, 3, 5, exceptions=2), (0, -1), True),
            (flags(4, 3, 5, exceptions=9), (1,), False),
            *((flags(3, 70, exceptions=count),) for count in (0, 1)),
            (tensor(), (0,), False),
            Sample((flags(4, 9, exceptions=2), (1,)), types=["bool", "float32"], out_dtype="uint8"),
        ],
        large_samples=[(flags(300, 401, exceptions=200), (0,)), (flags(2, 300_001, exceptions=1), (1,))],
        errors=[TWICE],
        reference=lambda x, dim=(), keepdim=False: reference(x, dim or None, keepdim),
        tolerance=EXACT,
        refuses_rank_0="ARGUMENT_INVALID",
    )


CASES = [
    OpInfo(
        "ReduceSum",
        types=[*REALS, *COMPLEX],
        samples=[
            *OVER,
            Sample((X, (1,), False, np.dtype("float64")), types=REALS),
            *(Sample((X, (1,), False, np.dtype(dtype)), types=[dtype, "int8"]) for dtype in [*REALS, "complex64"]),
        ],
        large_samples=LARGE_OVER,
        errors=[TWICE, Error((X, (), False, np.dtype("uint16")), "DTYPE_UNSUPPORTED", "uint16")],
        reference=reduce_sum,
        tolerance=of_magnitudes(reduce_sum),
        skips=[ZERO_SUM],
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "ReduceNansum",
        types=REALS,
        samples=[
            *OVER[:3],
            (tensor(),),
            (X, (), False, np.dtype("float64")),
            Sample((literal([1.5, math.nan, 2]), (), False, np.dtype("int32")), types=FLOATS),
        ],
        large_samples=LARGE_OVER[::2],
        errors=[TWICE],
        reference=nansum,
        tolerance=of_magnitudes(nansum),
        skips=[ZERO_SUM],
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Mean",
        types=[*REALS, *COMPLEX],
        samples=[
            (X, (0, -1), True, np.dtype("complex128")),
            *(Sample(inputs, types=[*FLOATS, *COMPLEX]) for inputs in OVER),
            *(Sample((X, (1,), False, np.dtype(dtype)), types=[dtype, "int8"]) for dtype in FLOATS),
        ],
        large_samples=[Sample(inputs, types=["float32", "float16", "float64"]) for inputs in LARGE_OVER],
        errors=[TWICE, Error(Sample((X,), types=INTEGERS), "DTYPE_UNSUPPORTED", "int64")],
        reference=mean,
        tolerance=of_magnitudes(mean),
        skips=[ZERO_SUM, NOT_FINITE],
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Prod",
        types=[*REALS, *COMPLEX],
        samples=[
            (tensor(2, 3),),
            Sample((near_one(4, 3, 5), np.dtype("float64")), types=FLOATS),
            *(Sample((tensor(3), np.dtype(dtype)), types=["int8"]) for dtype in ("int16", "bool")),
        ],
        large_samples=[Sample((near_one(*shape),), types=["float32"]) for shape in [(300, 401), (2, 270_001)]],
        reference=prod,
        tolerance=Tolerance(ulps=2, float64_ulps=32),
        skips=[NOT_FINITE],
    ),
    OpInfo(
        "ProdDim",
        types=[*REALS, *COMPLEX],
        samples=[(X, 1, True), (X, -1), (tensor(), 0), Sample((X, 0, False, np.dtype("float64")), types=REALS)],
        large_samples=[(near_one(300, 401), 0), Sample((near_one(2, 270_001), 1), types=["float32"])],
        reference=prod_dim,
        tolerance=Tolerance(ulps=2, float64_ulps=64),
        skips=[NOT_FINITE],
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "LogSumExp",
        types=[*REALS, *COMPLEX],
        samples=[
            Sample(OVER[0]),
            *(Sample(inputs, types=FLOATS) for inputs in OVER[1:]),
            Sample((literal([[-math.inf] * 2, [math.inf] * 2]), (1,)), types=FLOATS),
        ],
        large_samples=[Sample(inputs, types=["float32"]) for inputs in LARGE_OVER[::2]],
        errors=[TWICE],
        reference=log_sum_exp,
        # The largest element may cancel with the logarithm.
        tolerance=Tolerance(ulps=8, scale=lambda x, *rest: log_sum_exp(magnitudes(x), *rest)),
        skips=[ZERO_SUM, NOT_FINITE],
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    verdict("All", torch.all, usual=True),
    verdict("Any", torch.any, usual=False),
]
