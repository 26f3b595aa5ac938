"""Rounding, and the fraction that it leaves."""

import numpy as np

from harness.dtypes import INTEGERS, NUMBERS
from harness.opinfo import EXACT, Error, Sample, X, elementwise, literal
from harness.pytorch import torch
from operators.cases.foreach import UNEQUAL, foreach


def fractional_part(x):
    if x.dtype.kind != "f":
        return np.zeros_like(x)
    with np.errstate(invalid="ignore"):
        wide = x.astype(np.float64)
        return (wide - np.trunc(wide)).astype(x.dtype)


def round_decimals(x, decimals=0):
    """PyTorch has it only for floats. Python's is exact for integers."""
    if x.is_floating_point():
        return torch.round(x, decimals=decimals)
    fits = 10**-decimals <= torch.iinfo(x.dtype).max
    wrapped = [round(n, decimals) % 2**64 if fits else 0 for n in x.ravel().tolist()]
    return torch.from_numpy(np.array(wrapped, np.uint64).view(np.int64)).to(x.dtype).reshape(x.shape)


def round_off(x, mode):
    return {1: torch.round, 2: torch.floor, 3: torch.ceil, 5: torch.trunc, 7: lambda x: x - x.trunc()}[mode](x)


CASES = [
    elementwise("Ceil", "InplaceCeil", types=NUMBERS, reference=torch.ceil, tolerance=EXACT),
    elementwise("Floor", "InplaceFloor", types=NUMBERS, reference=torch.floor, tolerance=EXACT),
    elementwise("Round", "InplaceRound", types=NUMBERS, reference=torch.round, tolerance=EXACT),
    elementwise("Trunc", "InplaceTrunc", types=NUMBERS, reference=torch.trunc, tolerance=EXACT),
    elementwise(
        "RoundDecimals",
        "InplaceRoundDecimals",
        types=NUMBERS,
        samples=[
            (X, 1),
            (X, -1),
            Sample((X, 400), types=["float32", "int8"]),
            Sample((X, -3), types=["float64", "int8", "int64"]),
            Sample((literal([5, 15, 25, 26, 104, 105, 115]), -1), types=INTEGERS),
        ],
        reference=round_decimals,
        tolerance=EXACT,
    ),
    foreach(
        "ForeachRoundOffNumberV2",
        elementwise("Round", types=NUMBERS, reference=round_off, tolerance=EXACT),
        UNEQUAL,
        2,
        samples=[Sample(([X], mode), types=["float16"]) for mode in (1, 3, 5, 7)],
        errors=[Error(([X], 4), "ARGUMENT_INVALID", "round_mode is 4")],
    ),
    elementwise(
        "Frac",
        "InplaceFrac",
        types=["float32", "float16", *INTEGERS],
        numpy_reference=fractional_part,
        tolerance=EXACT,
        out_types=(),
    ),
]
