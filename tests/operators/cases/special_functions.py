"""The error functions, and the logit."""

from harness.dtypes import FLOATS, REALS
from harness.opinfo import Sample, Skip, Tolerance, X, elementwise
from harness.pytorch import torch
from operators.cases.unary import function, unvectorised, with_foreach


def erfc_scale(x):
    """SciPy's takes erf from 1 below 1, and from there on rounds the `x * x` of `exp(-x * x)`."""
    return torch.where(x.double().abs() < 1, 1, x.erfc() * x.double().square() / 2)


def logit(x, eps=-1.0):
    return torch.logit(x, None if eps < 0 else eps)


def logit_grad(x, grad_output, eps=-1.0):
    dtype = torch.result_type(x, grad_output)
    return torch.ops.aten.logit_backward(grad_output.to(dtype), unvectorised(x.to(dtype)), None if eps < 0 else eps)


UNDERFLOW = Skip(
    "as is documented, what would be subnormal in float64 may be 0", where=lambda x: (x > 26.6) & (x < 27.3)
)

CASES = [
    *with_foreach(function("Erf", torch.erf, types=REALS)),
    *with_foreach(
        function(
            "Erfc", torch.erfc, types=REALS, tolerance=Tolerance(ulps=4, float64_scale=erfc_scale), skips=[UNDERFLOW]
        )
    ),
    function("Erfinv", torch.erfinv, types=REALS, domain=(-1, 1)),
    elementwise(
        "Logit",
        types=REALS,
        samples=[(X, 0.125), Sample((X,), types=FLOATS), Sample((X, 0.75), types=["float32"])],
        reference=logit,
        # A logarithm near 0 is no more exact than the quotient that it is taken of.
        tolerance=Tolerance(ulps=4, scale=lambda *_: torch.tensor(1)),
        domain=(0, 1),
    ),
    elementwise("LogitGrad", types=FLOATS, samples=[(X, X, 0.125), (X, X)], reference=logit_grad, domain=(0, 1)),
]
