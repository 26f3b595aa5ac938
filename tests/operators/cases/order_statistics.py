"""Medians, and other elements of a given rank."""

import math

from harness.dtypes import FLOATS, NUMBERS
from harness.opinfo import (
    EXACT,
    TIED_ZEROS,
    Error,
    OpInfo,
    Sample,
    X,
    literal,
    tensor,
)
from harness.pytorch import torch
from operators.cases.reductions import (
    ALONG,
    LARGE_ALONG,
)


def kthvalue(x, k, dim=-1, keepdim=False):
    """PyTorch's own does not say which of a tie it takes."""
    results = x.sort(dim=dim, stable=True)
    if not x.ndim:
        return tuple(results)
    return tuple(result.narrow(dim, k - 1, 1) if keepdim else result.select(dim, k - 1) for result in results)


def nanmedian(x, dim, keepdim=False):
    """Nor which of a row of NaNs."""
    values, positions = x.nanmedian(dim, keepdim)
    return values, torch.where(values.isnan(), 0, positions)


def of_all(name, reference):
    return OpInfo(
        name,
        types=NUMBERS,
        samples=[(X,), (tensor(67),), Sample((literal([math.nan] * 2),), types=FLOATS)],
        large_samples=[Sample((tensor(*shape),), types=["float32"]) for shape in [(300, 401), (2, 135_001)]],
        # PyTorch converts NaN to an integer.
        reference=lambda x: reference(x) if x.numel() or x.is_floating_point() else x.new_zeros(()),
        tolerance=EXACT,
        skips=[TIED_ZEROS],
    )


def along(name, reference, **fields):
    usual = {
        "samples": [*ALONG, Sample((literal([[math.nan] * 3, [1, math.nan, 0]]), 1), types=FLOATS)],
        "large_samples": [LARGE_ALONG[0], Sample(LARGE_ALONG[1], types=["float16"])],
    }
    return OpInfo(
        name,
        types=NUMBERS,
        reference=reference,
        tolerance=EXACT,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
        **usual | fields,
    )


CASES = [
    along(
        "Kthvalue",
        kthvalue,
        samples=[(tensor(4, 9, 5), 3, 1, True), (tensor(2, 70), 70), (X, 1, 0), (tensor(), 1)],
        large_samples=[(tensor(300, 401), 7, 0), Sample((tensor(2, 270_001), 270_000), types=["float16"])],
        errors=[Error((X, k), "ARGUMENT_INVALID", f"k is {k}; allowed: 1 to 5") for k in (0, 6)],
    ),
    of_all("Median", torch.median),
    of_all("NanMedian", torch.nanmedian),
    along("MedianDim", lambda *inputs: tuple(torch.median(*inputs))),
    along("NanMedianDim", nanmedian),
]
