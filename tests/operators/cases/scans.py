"""Running totals, products and extremes."""

import numpy as np

from harness.dtypes import COMPLEX, FLOATS, NUMBERS, REALS
from harness.opinfo import EXACT, ZERO_SUM, Error, OpInfo, Sample, Skip, Tolerance, X, tensor
from harness.pytorch import torch
from operators.cases.reductions import NOT_FINITE, near_one, of_magnitudes

COMPLEX_ZERO = Skip(
    "a part of a complex product is a sum, whose zero has a sign that depends on how it is rounded",
    where=lambda x, *_: torch.tensor(x.is_complex()),
    only_zero_sign=True,
)


def cumsum(x, dim, dtype=None):
    return x.cumsum(dim, dtype=dtype)


def running_extreme(name, reference):
    return OpInfo(
        name,
        types=REALS,
        samples=[(tensor(3, 40, 5), 1), (X, -1), (tensor(), 0), Sample((X, 0), types=["float32"], out_dtype="int32")],
        large_samples=[(tensor(300, 401), 0), Sample((tensor(2, 270_001), 1), types=["float32"])],
        reference=lambda x, dim: tuple(reference(x, dim)),
        tolerance=EXACT,
        refuses_rank_0="ARGUMENT_INVALID",
    )


CASES = [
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
    OpInfo(
        "Cumprod",
        types=[*REALS, *COMPLEX],
        samples=[
            (tensor(3, 6, 5), 1),
            (tensor(), 0),
            Sample((near_one(2, 40), -1, np.dtype("float64")), types=FLOATS),
            Sample((tensor(9), 0, np.dtype("int16")), types=["int8"]),
        ],
        errors=[Error((X, 0.5), "ARGUMENT_INVALID", "dim is 0.5; allowed: an integer")],
        large_samples=[(near_one(300, 401), 0), Sample((near_one(2, 270_001), 1), types=["float32"])],
        reference=lambda x, dim, dtype=None: x.cumprod(dim, dtype=dtype),
        tolerance=Tolerance(ulps=2, float64_ulps=64),
        skips=[NOT_FINITE, COMPLEX_ZERO],
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    running_extreme("Cummax", torch.cummax),
    running_extreme("Cummin", torch.cummin),
]
