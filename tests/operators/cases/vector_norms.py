"""Vector norms."""

import math

import numpy as np

from harness.dtypes import COMPLEX, FLOATS
from harness.opinfo import (
    Error,
    OpInfo,
    Sample,
    Tolerance,
    X,
    tensor,
)
from harness.pytorch import torch
from operators.cases.reductions import (
    NOT_FINITE,
)


def norm(x, p, dims=(), keepdim=False):
    return torch.linalg.vector_norm(x, p, dims or None, keepdim)


def vector_norm(x, order=2, dims=(), keepdim=False, dtype=None):
    return torch.linalg.vector_norm(x, order, dims or None, keepdim, dtype=dtype)


CASES = [
    OpInfo(
        "LinalgVectorNorm",
        types=[*FLOATS, *COMPLEX],
        samples=[
            (X, 2.0, (0, -1), True),
            *((X, order, (1,)) for order in (0, 1, 2.5, -1, math.inf, -math.inf)),
            (X,),
            Sample((X, 2, (1,), False, np.dtype("float64")), types=FLOATS),
            Sample((X, 2, (1,), False, np.dtype("complex128")), types=COMPLEX),
            Sample((X,), types=["complex64"], out_dtype="complex64"),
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
        types=[*FLOATS, *COMPLEX],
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
        out_types=[*FLOATS, *COMPLEX],
        widens=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Renorm",
        "InplaceRenorm",
        types=[*FLOATS, *COMPLEX],
        samples=[(X, 2, 1, 5.0), (X, 1, 0, 30), (X, 0.5, -1, 0), (tensor(9, 2), math.inf, 0, 3.0)],
        large_samples=[(tensor(300, 401), 2, 1, 40), Sample((tensor(2, 270_001), 1, 0, 5.0), types=["float16"])],
        errors=[
            Error((X, 0, 0, 1), "ARGUMENT_INVALID", "p is 0; allowed: above 0"),
            Error((X, 2, 0, -1), "ARGUMENT_INVALID", "max_norm is -1"),
            Error((tensor(3), 2, 0, 1), "SHAPE_INVALID", "rank 2 to 8"),
        ],
        reference=torch.renorm,
        tolerance=Tolerance(ulps=4, float64_ulps=256),
        skips=[NOT_FINITE],
        allows_aliasing=True,
        refuses_rank_0="SHAPE_INVALID",
    ),
]
