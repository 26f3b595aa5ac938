"""Reductions, and running totals."""

import math

import numpy as np

from harness.dtypes import COMPLEX, FLOATS, INTEGERS, NUMBERS, REALS
from harness.opinfo import EXACT, TIED_ZEROS, ZERO_SUM, Error, OpInfo, Sample, Tolerance, X, tensor
from harness.pytorch import torch

OVER = [(X, (0, -1), True), (X, (1,), False), (tensor(3, 70), (1,), False), (X,), (tensor(), (0,), False)]
LARGE_OVER = [(tensor(300, 401), (0,), False), (tensor(300, 401), (1,), True), (tensor(2, 300_001), (), False)]
TWICE = Error((X, (1, -2)), "ARGUMENT_INVALID", "no axis twice")


def reduce_sum(x, dims=(), keepdim=False, dtype=None):
    return x.sum(dims, keepdim, dtype=dtype)


def mean(x, dims=(), keepdim=False, dtype=None):
    return x.mean(dims, keepdim, dtype=dtype)


def cumsum(x, dim, dtype=None):
    return x.cumsum(dim, dtype=dtype)


def norm(x, p, dims=(), keepdim=False):
    return torch.linalg.vector_norm(x, p, dims or None, keepdim)


def magnitudes(x):
    return x.abs() if x.is_complex() else x.double().abs()


def of_magnitudes(reference):
    return Tolerance(ulps=2, float64_ulps=256, scale=lambda x, *rest: reference(magnitudes(x), *rest))


def first_maximum(x, dim, keepdim=False):
    return np.argmax(x, dim, keepdims=keepdim) if x.ndim else np.zeros((), np.int64)


def late_winners(values, rng):
    """They tie across tiles."""
    values.flat[rng.integers(0, values.size, 3)] = 99
    return values


def extreme(name, reference):
    return OpInfo(
        name,
        types=REALS,
        samples=OVER,
        large_samples=LARGE_OVER,
        errors=[TWICE],
        reference=reference,
        skips=[TIED_ZEROS],
        tolerance=EXACT,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={0: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    )


def extreme_of_all(name, reference):
    return OpInfo(
        name,
        types=REALS,
        samples=[(X,), (tensor(67),)],
        large_samples=[(tensor(300, 401),), (tensor(2, 300_001),)],
        reference=reference,
        skips=[TIED_ZEROS],
        tolerance=EXACT,
        refuses_empty=dict.fromkeys(range(3), "SHAPE_INVALID"),
    )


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


def vector_norm(x, order=2, dims=(), keepdim=False, dtype=None):
    return torch.linalg.vector_norm(x, order, dims or None, keepdim, dtype=dtype)


CASES = [
    OpInfo(
        "ReduceSum",
        types=REALS,
        samples=[
            *OVER,
            (X, (1,), False, np.dtype("float64")),
            *(Sample((X, (1,), False, np.dtype(dtype)), types=[dtype, "int8"]) for dtype in NUMBERS),
        ],
        large_samples=LARGE_OVER,
        errors=[TWICE, Error((X, (), False, np.dtype("bool")), "DTYPE_UNSUPPORTED", "bool")],
        reference=reduce_sum,
        tolerance=of_magnitudes(reduce_sum),
        skips=[ZERO_SUM],
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Mean",
        types=REALS,
        samples=[
            (X, (0, -1), True, np.dtype("float64")),
            *(Sample(inputs, types=FLOATS) for inputs in OVER),
            *(Sample((X, (1,), False, np.dtype(dtype)), types=[dtype, "int8"]) for dtype in FLOATS),
        ],
        large_samples=[Sample(inputs, types=["float32", "float16", "float64"]) for inputs in LARGE_OVER],
        errors=[TWICE, Error(Sample((X,), types=INTEGERS), "DTYPE_UNSUPPORTED", "int64")],
        reference=mean,
        tolerance=of_magnitudes(mean),
        skips=[ZERO_SUM],
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    extreme("Amax", torch.amax),
    extreme("Amin", torch.amin),
    extreme_of_all("Max", torch.max),
    extreme_of_all("Min", torch.min),
    verdict("All", torch.all, usual=True),
    verdict("Any", torch.any, usual=False),
    OpInfo(
        "LinalgVectorNorm",
        types=FLOATS,
        samples=[
            (X, 2.0, (0, -1), True),
            *((X, order, (1,)) for order in (0, 1, 2.5, -1, math.inf, -math.inf)),
            (X,),
            (X, 2, (1,), False, np.dtype("float64")),
            Sample((X, 2, (), False, np.dtype("float32")), types=["float16", "bfloat16"]),
        ],
        large_samples=[(tensor(300, 401), 1, (0,)), (tensor(2, 300_001), 2)],
        errors=[
            *(Error((tensor(2, 0), order, (1,)), "SHAPE_INVALID", "at least one element") for order in (-1, math.inf)),
            Error((X, 2, (), False, np.dtype("float16")), "DTYPE_UNSUPPORTED", "float32, or a wider one"),
        ],
        reference=vector_norm,
        tolerance=Tolerance(ulps=4, float64_ulps=256),
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Norm",
        types=FLOATS,
        samples=[
            (X, 2, (0, -1), True),
            *((X, p, (1,), False) for p in (0, 1, 2.5, -1, math.inf, -math.inf)),
            (X, 2),
        ],
        large_samples=[
            (tensor(300, 401), 1, (0,), False),
            Sample((tensor(300_001), 2), types=["float16"], out_dtype="float64"),
            (tensor(2, 300_001), 2, (1,), False),
        ],
        errors=[Error((tensor(2, 0), math.inf, (1,)), "SHAPE_INVALID", "at least one element")],
        reference=norm,
        tolerance=Tolerance(ulps=4, float64_ulps=256),
        out_types=FLOATS,
        widens=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "ArgMax",
        types=["float32", "float16"],
        samples=[
            *((tensor(4, 9, 5), dim, dim == 0) for dim in (1, 0, 2, -1)),
            *((tensor(*shape), dim) for shape in [(), (1,), (90,)] for dim in (0, -1)),
            *(Sample((tensor(3, 600), dim), out_dtype="int32") for dim in (0, 1)),
        ],
        large_samples=[
            (tensor(300, 401), 0),
            *(Sample((tensor(1_300_001, then=late_winners), 0), out_dtype=dtype) for dtype in ("int64", "int32")),
            *((tensor(*shape, then=late_winners), dim) for shape in [(600, 1500), (300_000, 3)] for dim in (0, 1)),
            *(Sample((tensor(3, 700, 400, then=late_winners), dim), out_dtype="int32") for dim in (0, 1, 2)),
        ],
        edges=[{"self": tensor(1 << 24, dtype=dtype), "dim": 0} for dtype in ("int64", "bfloat16")],
        numpy_reference=first_maximum,
        tolerance=EXACT,
        out_types=["int64", "int32"],
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
    OpInfo(
        "Cumsum",
        types=[*REALS, *COMPLEX],
        samples=[
            (tensor(3, 40, 5), 1),
            (tensor(), 0),
            Sample((X, -1, np.dtype("float64")), types=REALS),
            Sample((X, -1, np.dtype("complex128")), types=["complex64", "float32"]),
            *(Sample((tensor(9), 0, np.dtype(dtype)), types=[dtype, "int8"]) for dtype in [*NUMBERS, "complex64"]),
        ],
        errors=[Error(Sample((X, 0, np.dtype("float64")), types=COMPLEX), "DTYPE_UNSUPPORTED", "a complex one")],
        large_samples=[(tensor(300, 401), -1), (tensor(700, 901), 0)],
        reference=cumsum,
        tolerance=of_magnitudes(cumsum),
        skips=[ZERO_SUM],
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
]
