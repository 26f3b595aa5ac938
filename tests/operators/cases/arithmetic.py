"""Arithmetic between elements, with broadcasting."""

import functools
from dataclasses import replace

from harness.dtypes import FLOATS, INTEGERS, NUMBERS, REALS
from harness.opinfo import EXACT, TIED_ZEROS, Error, Sample, Skip, Tolerance, X, elementwise, literal, tensor
from harness.pytorch import torch


def add(x, other, alpha=1):
    return torch.add(x, other, alpha=alpha)


def subtract(x, other, alpha=1):
    return torch.sub(x, other, alpha=alpha)


def addcmul(x, first, second, value=1):
    return torch.addcmul(x, first, second, value=value)


def addcdiv(x, first, second, value=1):
    return torch.addcdiv(x, first, second, value=value)


def total(tensors):
    """All are promoted together, as they would not be in pairs."""
    with_axes = [tensor for tensor in tensors if tensor.ndim]
    return functools.reduce(torch.add, with_axes + [tensor for tensor in tensors if not tensor.ndim])


def out_of_range(*factors):
    """Where finite factors that are not 0 make a product that overflows or underflows."""
    dtype = torch.float64 if factors[0].dtype is torch.float64 else torch.float32
    factors = [torch.as_tensor(factor, dtype=dtype) for factor in factors]
    product = functools.reduce(torch.mul, factors)
    are_ordinary = functools.reduce(torch.logical_and, [factor.isfinite() & (factor != 0) for factor in factors])
    return are_ordinary & (product.isinf() | (product == 0))


FUSED = "PyTorch fuses the product with the sum on some processors, and then it cannot overflow or underflow"
FUSED_SUM = Skip(FUSED, where=lambda x, other, alpha=1: out_of_range(other, alpha))
BOTH_ZERO = replace(TIED_ZEROS, where=lambda x, other: (x == 0) & (other == 0))
# Where the terms cancel, they are of a size, so the first will do for both.
SUM_TOLERANCE = Tolerance(ulps=2, scale=lambda x, *_: x)
ROUNDED_TWICE = Tolerance(ulps=2)
MISMATCHED = Error((tensor(2, 3), tensor(4)), "SHAPE_INVALID", "broadcast")
WRAPS_AT_RANK_0 = Sample((literal(2**31 - 1), literal(2**32 + 5, "int64")), types=["int32"])
TENSOR_SUMS = [(X, X, 2), (X, X), Sample((X, X, -0.3), types=FLOATS), WRAPS_AT_RANK_0]
SCALAR_SUMS = [(X, 3, 2), (X, 0.1), Sample((X, 1.7, -0.3), types=FLOATS), Sample((X, 300), types=INTEGERS)]
FRACTIONAL_ALPHA = Error(Sample((X, X, 0.5), types=["int32"]), "ARGUMENT_INVALID", "alpha is 0.5")

CASES = [
    elementwise(
        "Add",
        "InplaceAdd",
        types=REALS,
        samples=TENSOR_SUMS,
        errors=[MISMATCHED, FRACTIONAL_ALPHA],
        reference=add,
        tolerance=SUM_TOLERANCE,
        skips=[FUSED_SUM],
    ),
    elementwise("Adds", "InplaceAdds", types=REALS, samples=SCALAR_SUMS, reference=add, tolerance=SUM_TOLERANCE),
    elementwise(
        "Sub",
        "InplaceSub",
        types=NUMBERS,
        samples=TENSOR_SUMS,
        errors=[MISMATCHED, FRACTIONAL_ALPHA],
        reference=subtract,
        tolerance=SUM_TOLERANCE,
        skips=[FUSED_SUM],
    ),
    elementwise("Subs", "InplaceSubs", types=NUMBERS, samples=SCALAR_SUMS, reference=subtract, tolerance=SUM_TOLERANCE),
    elementwise("Mul", "InplaceMul", types=REALS, samples=[(X, X)], reference=torch.mul, tolerance=ROUNDED_TWICE),
    elementwise(
        "Muls",
        "InplaceMuls",
        types=REALS,
        samples=[(X, 3), (X, -0.3), (X, True)],
        reference=torch.mul,
        tolerance=ROUNDED_TWICE,
    ),
    elementwise("Div", "InplaceDiv", types=REALS, samples=[(X, X)], reference=torch.div, tolerance=ROUNDED_TWICE),
    elementwise(
        "Divs", "InplaceDivs", types=REALS, samples=[(X, 3), (X, -0.3)], reference=torch.div, tolerance=ROUNDED_TWICE
    ),
    elementwise(
        "PowTensorTensor", "InplacePowTensorTensor", types=NUMBERS, samples=[(X, X)], reference=torch.pow, domain=(0, 4)
    ),
    elementwise(
        "PowTensorScalar",
        "InplacePowTensorScalar",
        types=NUMBERS,
        samples=[(X, 3), (X, 2), (X, 0.5), Sample((X, -1), types=FLOATS), Sample((X, 1.75), types=FLOATS)],
        errors=[Error(Sample((X, 300), types=["int8"]), "ARGUMENT_INVALID", "exponent is 300")],
        reference=torch.pow,
    ),
    elementwise("PowScalarTensor", types=NUMBERS, samples=[(2, X), (1.5, X)], reference=torch.pow),
    elementwise(
        "Clamp",
        types=NUMBERS,
        samples=[(X, 1, 3), (X, None, 1), (X, 0.3, None), (X, 3, 1)],
        errors=[Error(Sample((X, 0, 128), types=["int8"]), "ARGUMENT_INVALID", "max_value is 128")],
        reference=torch.clamp,
        skips=[replace(TIED_ZEROS, where=lambda x, low, high: (x == 0) & (0 in (low, high)))],
        tolerance=EXACT,
    ),
    elementwise(
        "ClampMin",
        types=NUMBERS,
        samples=[(X, 1), (X, -0.3)],
        reference=torch.clamp_min,
        skips=[BOTH_ZERO],
        tolerance=EXACT,
    ),
    elementwise(
        "ClampMax",
        "InplaceClampMax",
        types=NUMBERS,
        samples=[(X, 1), (X, -0.3)],
        reference=torch.clamp_max,
        skips=[BOTH_ZERO],
        tolerance=EXACT,
    ),
    elementwise("Maximum", types=REALS, samples=[(X, X)], reference=torch.maximum, skips=[BOTH_ZERO], tolerance=EXACT),
    elementwise("Minimum", types=REALS, samples=[(X, X)], reference=torch.minimum, skips=[BOTH_ZERO], tolerance=EXACT),
    elementwise(
        "Addcmul",
        "InplaceAddcmul",
        types=FLOATS,
        samples=[(X, X, X, 0.3), (X, X, X)],
        reference=addcmul,
        skips=[Skip(FUSED, where=lambda x, first, second, value=1: out_of_range(first, value, second))],
        tolerance=Tolerance(ulps=4, scale=lambda x, *_: x),
    ),
    elementwise(
        "Addcdiv",
        "InplaceAddcdiv",
        types=FLOATS,
        samples=[(X, X, X, 0.3), (X, X, X)],
        reference=addcdiv,
        tolerance=Tolerance(ulps=4, scale=lambda x, *_: x),
    ),
    elementwise(
        "Sum",
        types=NUMBERS,
        samples=[([X, X, X],), ([X],), ([X, X],)],
        errors=[Error(([],), "ARGUMENT_INVALID", "tensors is empty")],
        reference=total,
        tolerance=Tolerance(ulps=2, scale=lambda tensors: total([tensor.double().abs() for tensor in tensors])),
        out_types=NUMBERS,
        allows_aliasing=False,
    ),
]
