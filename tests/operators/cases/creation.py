"""Operators that fill, count and convert."""

import math
import warnings

import numpy as np

from harness.dtypes import ALL_TYPES, FLOATS, NUMBERS
from harness.opinfo import BITS, EXACT, Error, OpInfo, Sample, Skip, Tolerance, X, elementwise, literal, tensor
from harness.pytorch import torch

# Halfway between two float16s or two bfloat16s, the even one wins.
TIES = literal([1 + 2**-11, 1 + 3 * 2**-11, 1 + 2**-8, 1 + 3 * 2**-8, 65519, 65520, 2**-25, 3 * 2**-25])


def cast(source, dtype):
    with warnings.catch_warnings(action="ignore"):  # that an imaginary part is lost
        return source.to(dtype)


def copy(x, source):
    return cast(source, x.dtype).expand(x.shape)


def inclusive_range(*bounds):
    with warnings.catch_warnings(action="ignore"):  # that it is deprecated
        return torch.range(*bounds)


def in_other_types(*inputs):
    return [Sample(inputs, out_dtype=dtype) for dtype in ("float16", "bfloat16", "complex64")]


def is_out_of_range(source, dtype):
    source = source.real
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
            (tensor(3, 4, dtype="float32"), tensor(3, 4)),
        ],
        large_samples=[(tensor(300, 401), tensor(300, 401, dtype="uint8")), (tensor(700, 901), tensor(700, 901))],
        errors=[
            Error((tensor(3), tensor(2, 3)), "SHAPE_INVALID", "src has shape (2, 3)"),
        ],
        reference=copy,
        tolerance=EXACT,
        skips=[Skip(OUT_OF_RANGE, where=lambda x, source: is_out_of_range(source, x.dtype))],
        mixes_types=True,
    ),
    OpInfo(
        "Cast",
        types=ALL_TYPES,
        samples=[
            (X, np.dtype("complex128")),
            *((tensor(3, 23), np.dtype(dtype)) for dtype in ALL_TYPES if dtype != "complex128"),
            Sample((TIES, np.dtype("float16")), types=["float32", "float64"]),
            Sample((TIES, np.dtype("bfloat16")), types=["float32", "float64"]),
        ],
        large_samples=[
            Sample((tensor(300, 401), np.dtype("float64")), types=["float16", "int32"]),
            Sample((tensor(700, 901), np.dtype("bfloat16")), types=["float32"]),
            Sample((tensor(300, 401), np.dtype("float16")), types=["float32"]),
        ],
        reference=cast,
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
    OpInfo(
        "InplaceFillTensor",
        types=ALL_TYPES,
        samples=[
            (X, tensor()),
            (tensor(), tensor()),
            (X, tensor(1, 1, dtype="uint8")),
            (tensor(3, dtype="float32"), tensor(1)),
        ],
        large_samples=[(tensor(300, 401), tensor()), (tensor(700, 901), tensor(dtype="bool"))],
        errors=[Error((X, tensor(2)), "SHAPE_INVALID", "value has shape (2,)")],
        reference=lambda x, value: copy(x, value.reshape(())),
        tolerance=EXACT,
    ),
    OpInfo(
        "InplaceFillDiagonal",
        types=ALL_TYPES,
        samples=[
            (tensor(7, 3), 0),
            (tensor(10, 3), 1, True),
            (tensor(8, 3), 1, True),
            (tensor(2, 5), 1, True),
            Sample((tensor(3, 3, 3), -0.1, True), types=FLOATS),
        ],
        large_samples=[(tensor(300, 401), 1), (tensor(300_000, 2), 1, True)],
        errors=[Error((X, 1), "SHAPE_INVALID", "self_ref has shape (4, 3, 5)")],
        reference=torch.Tensor.fill_diagonal_,
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
    ),
    # As with Arange, the type here stands for no tensor. The driver lets no float result go to an integer output, so
    # test_indexing.py has those.
    OpInfo(
        "Eye",
        types=["int64"],
        samples=[(3, 5), (4, 2), (0, 3), *in_other_types(2, 3)],
        large_samples=[(300, 401), (901, 700)],
        errors=[Error((2, -1), "ARGUMENT_INVALID", "m is -1")],
        reference=torch.eye,
        tolerance=EXACT,
    ),
    OpInfo(
        "Range",
        types=["int64"],
        samples=[
            (2, 100, 3),
            Sample((0.1, 3, 0.3), out_dtype="float16"),
            (0, 0, 1),
            (7, -3, -4),
            (0, 5),
            (0.5, 3, 0.25),
            (-1, 1.05, 0.1),
        ],
        large_samples=[(0, 300_000, 3), (0.1, 70_000, 0.1)],
        errors=[Error((0, 5, step), "ARGUMENT_INVALID", "start, end and step") for step in (0, -1, math.nan)],
        reference=inclusive_range,
        tolerance=Tolerance(ulps=1, float64_scale=lambda start, *_: torch.tensor(start)),
    ),
    OpInfo(
        "Linspace",
        types=["int64"],
        samples=[
            (2, 26, 7),
            (0.1, -3.5, 10),
            (4, 4, 3),
            (1.5, 9, 1),
            (0, 1, 0),
            (1j, 2, 5),
            *in_other_types(0.1, 3, 5),
        ],
        large_samples=[(0, 1, 100_000), (-7.5, 70_000, 600_001)],
        errors=[Error((0, 1, -1), "ARGUMENT_INVALID", "steps is -1")],
        reference=torch.linspace,
        tolerance=Tolerance(ulps=1, float64_scale=lambda start, end, _: torch.tensor(abs(start) + abs(end))),
    ),
    OpInfo(
        "LogSpace",
        types=["int64"],
        samples=[
            (0, 6, 7, 2.0),
            (0.1, -3.5, 10),
            (1.5, 9, 1, 0.5),
            (1, 3, 3, -2.0),
            (0, 1, 0),
            *in_other_types(0.1, 3, 5),
        ],
        large_samples=[(0, 1, 100_000), (-7.5, 70, 600_001, 2.0)],
        errors=[Error((0, 1, -1), "ARGUMENT_INVALID", "steps is -1")],
        reference=torch.logspace,
        tolerance=Tolerance(ulps=1, float64_ulps=16),
    ),
]
