"""Variances and standard deviations."""

import warnings

from harness.dtypes import COMPLEX, FLOATS
from harness.opinfo import ZERO_SUM, OpInfo, Sample, Tolerance, X, tensor
from harness.pytorch import torch
from operators.cases.reductions import NOT_FINITE, TWICE, magnitudes


def spread(name, function, *, has_mean):
    def reference(x, dims=(), correction=1, keepdim=False):
        # PyTorch's one pass loses digits to a large mean.
        centred = x - x.mean(dims, keepdim=True)
        with warnings.catch_warnings(action="ignore"):  # of too few elements
            result = function(centred, dims or None, correction=correction, keepdim=keepdim)
        return (result, x.mean(dims, keepdim)) if has_mean else result

    def scale(x, dims=(), _=1, keepdim=False):
        sizes = magnitudes(x).mean(dims, keepdim)
        return (torch.zeros_like(sizes), sizes) if has_mean else torch.zeros_like(sizes)

    return OpInfo(
        name,
        types=[*FLOATS, *COMPLEX],
        samples=[
            (X, (0, -1), 1, True),
            (tensor(3, 70), (1,), 0),
            (X, (), -2),
            Sample((X, (1,), 7), types=FLOATS),
            (tensor(), (0,), 0),
        ],
        large_samples=[(tensor(300, 401), (0,)), (tensor(2, 270_001),)],
        errors=[TWICE],
        reference=reference,
        tolerance=Tolerance(ulps=2, float64_ulps=256, scale=scale),
        skips=[ZERO_SUM, NOT_FINITE],
        refuses_rank_0="ARGUMENT_INVALID",
    )


CASES = [
    spread("VarCorrection", torch.var, has_mean=False),
    spread("VarMean", torch.var, has_mean=True),
    spread("Std", torch.std, has_mean=False),
    spread("StdMeanCorrection", torch.std, has_mean=True),
]
