"""Operators that fill, count and convert."""

import math

import numpy as np

from harness.dtypes import ALL_TYPES, COMPLEX, FLOATS, NUMBERS, REALS, WIDE_UNSIGNED
from harness.opinfo import EXACT, Error, OpInfo, Sample, Skip, Tolerance, X, elementwise, literal, tensor
from harness.pytorch import torch

NOT_COMPLEX = [*REALS, *WIDE_UNSIGNED]
# Halfway between two float16s or two bfloat16s, the even one wins.
TIES = literal([1 + 2**-11, 1 + 3 * 2**-11, 1 + 2**-8, 1 + 3 * 2**-8, 65519, 65520, 2**-25, 3 * 2**-25])


def is_out_of_range(source, dtype):
    if not source.is_floating_point() or dtype.is_floating_point or dtype.is_complex or dtype is torch.bool:
        return torch.tensor(False)
    whole, limits = source.double().trunc(), torch.iinfo(dtype)
    return ~((whole >= float(limits.min)) & (whole < float(limits.max + 1)))


OUT_OF_RANGE = "a float that an integer type cannot hold is documented to give any value"

CASES = [
    elementwise(
        "InplaceFillScalar",
        types=ALL_TYPES,
        samples=[(X, 3), (X, 2.7), (X, True), Sample((X, 2**53 + 1), types=["int64", "uint64"])],
        errors=[Error(Sample((X, math.inf), types=["int8"]), "ARGUMENT_INVALID", "value is inf")],
        reference=lambda x, value: torch.full(x.shape, value, dtype=x.dtype),
        tolerance=EXACT,
    ),
    elementwise("InplaceZero", types=ALL_TYPES, reference=torch.zeros_like, tolerance=EXACT),
    elementwise("InplaceOne", types=ALL_TYPES, reference=torch.ones_like, tolerance=EXACT),
    OpInfo(
        "InplaceCopy",
        types=ALL_TYPES,
        samples=[
            (X, X),
            (tensor(3, 4), tensor(4)),
            (tensor(3, 4), tensor(3, 1, dtype="int16")),
            (tensor(3, 4), tensor(3, 4, dtype="float32")),
            Sample((tensor(3, 4, dtype="float32"), tensor(3, 4)), types=NOT_COMPLEX),
        ],
        large_samples=[(tensor(300, 401), tensor(300, 401, dtype="uint8")), (tensor(700, 901), tensor(700, 901))],
        errors=[
            Error((tensor(3), tensor(2, 3)), "SHAPE_INVALID", "src has shape (2, 3)"),
            Error((tensor(3), tensor(3, dtype="complex64")), "DTYPE_UNSUPPORTED", "src has type complex64"),
        ],
        reference=torch.Tensor.copy_,
        tolerance=EXACT,
        skips=[Skip(OUT_OF_RANGE, where=lambda x, source: is_out_of_range(source, x.dtype))],
        mixes_types=True,
    ),
    OpInfo(
        "Cast",
        types=ALL_TYPES,
        samples=[
            (X, np.dtype("complex128")),
            (X, np.dtype("complex64")),
            *(Sample((tensor(3, 23), np.dtype(dtype)), types=NOT_COMPLEX) for dtype in NOT_COMPLEX),
            Sample((TIES, np.dtype("float16")), types=["float32", "float64"]),
            Sample((TIES, np.dtype("bfloat16")), types=["float32", "float64"]),
        ],
        large_samples=[
            Sample((tensor(300, 401), np.dtype("float64")), types=["float16", "int32"]),
            Sample((tensor(700, 901), np.dtype("bfloat16")), types=["float32"]),
            Sample((tensor(300, 401), np.dtype("float16")), types=["float32"]),
        ],
        errors=[Error(Sample((X, np.dtype("float32")), types=COMPLEX), "DTYPE_UNSUPPORTED", "self has type complex64")],
        reference=torch.Tensor.to,
        tolerance=EXACT,
        skips=[Skip(OUT_OF_RANGE, where=is_out_of_range)],
        allows_aliasing=True,
    ),
    OpInfo(
        "Arange",
        # It has no input tensor: its scalars' types decide the result's.
        types=["int64"],
        samples=[
            (2, 101, 3),
            (0, 0, 1),
            (7, -3, -4),
            (0, 5),
            (2**62, 2**62 + 7, 3),
            (0.5, 3, 0.25),
            (-1, 1.05, 0.1),
            *(Sample((0.1, 3, 0.3), out_dtype=dtype) for dtype in FLOATS),
        ],
        large_samples=[(0, 300_000, 3), (0.1, 70_000, 0.1)],
        errors=[
            Error((0, 5, 0), "ARGUMENT_INVALID"),
            Error((0, 5, -1), "ARGUMENT_INVALID"),
            Error((0, math.inf, 1), "ARGUMENT_INVALID"),
            Error((math.nan, 1, 1), "ARGUMENT_INVALID"),
        ],
        reference=torch.arange,
        tolerance=Tolerance(ulps=1, float64_scale=lambda start, *_: torch.tensor(start)),
        out_types=NUMBERS,
    ),
]
