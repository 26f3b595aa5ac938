"""Comparisons, logic, and choice between elements."""

import operator

import numpy as np

from harness.dtypes import ALL_TYPES, COMPLEX, FLOATS, INTEGERS, REALS, WIDE_UNSIGNED
from harness.opinfo import EXACT, Error, Sample, X, elementwise, literal, mask, tensor
from harness.pytorch import NUMPY_TYPES, torch

ORDERED = [*REALS, *WIDE_UNSIGNED]
WITH_COMPLEX = [*REALS, *COMPLEX]
# Pairs that are equal once they are wrapped around, or once they are rounded to float64.
UNSIGNED = [0, 2**53, 2**53 + 1, 2**63 - 1, 2**63, 2**64 - 1]
SIGNED = [-(2**63), -1, 0, 2**53, 2**53 + 1, 2**63 - 1]
UNSIGNED_BY_SIGNED = [
    Sample((literal(np.array([UNSIGNED] * 6, np.uint64).T), literal(SIGNED, "int64")), types=["uint64"]),
    Sample((literal([SIGNED] * 6), literal(np.array([UNSIGNED], np.uint64).T, "uint64")), types=["int64"]),
    # At rank 0 a tensor has no say in the promoted type, which cannot hold it.
    Sample((literal(np.array(UNSIGNED, np.uint64)), literal(-1, "int8")), types=WIDE_UNSIGNED),
    Sample((literal(SIGNED), literal(2**64 - 1, "uint64")), types=["int64", "int8"]),
    *(Sample((X, tensor(5, dtype=dtype)), types=WIDE_UNSIGNED) for dtype in ("int8", "uint16", "float32")),
]


def is_wide_unsigned(x):
    return torch.is_tensor(x) and NUMPY_TYPES[x.dtype].name in WIDE_UNSIGNED


def compared(compare, *operands):
    """PyTorch cannot order its wide unsigned types, so Python's integers stand in."""
    if not any(map(is_wide_unsigned, operands)):
        return compare(*operands)
    if any(torch.as_tensor(x).is_floating_point() for x in operands):
        return compare(*(x.float() if is_wide_unsigned(x) else x for x in operands))
    return torch.from_numpy(np.asarray(compare(*(np.asarray(x).astype(object) for x in operands))))


def with_tensor(name, in_place, compare, types):
    def reference(x, other):
        return compared(compare, x, other)

    samples = [(X, X), *UNSIGNED_BY_SIGNED]
    return elementwise(name, in_place, types=types, samples=samples, reference=reference, tolerance=EXACT)


def with_scalar(name, in_place, compare, types):
    def reference(x, other):
        # Integers are documented to compare exactly, where PyTorch wraps a scalar that the type cannot hold.
        is_exact = isinstance(other, int) and NUMPY_TYPES[x.dtype].name in [*INTEGERS, "bool"]
        return compared(compare, x.long() if is_exact else x, other)

    samples = [
        (X, 1),
        (X, 0.5),
        Sample((X, 1e-4), types=FLOATS),
        Sample((X, 257), types=INTEGERS),
        *(Sample((X, other), types=WIDE_UNSIGNED) for other in (-1, 2**53)),
    ]
    if "complex64" in types:
        # Among the special values, 2 is a real part both with and without an imaginary one.
        samples.append(Sample((X, 2), types=COMPLEX))
    return elementwise(name, in_place, types=types, samples=samples, reference=reference, tolerance=EXACT)


def logical(name, in_place, reference):
    return elementwise(name, in_place, types=WITH_COMPLEX, samples=[(X, X)], reference=reference, tolerance=EXACT)


CASES = [
    with_tensor("EqTensor", "InplaceEqTensor", operator.eq, ALL_TYPES),
    with_tensor("NeTensor", "InplaceNeTensor", operator.ne, ALL_TYPES),
    with_tensor("LtTensor", "InplaceLtTensor", operator.lt, ORDERED),
    with_tensor("LeTensor", "InplaceLeTensor", operator.le, ORDERED),
    with_tensor("GtTensor", "InplaceGtTensor", operator.gt, ORDERED),
    with_tensor("GeTensor", "InplaceGeTensor", operator.ge, ORDERED),
    with_scalar("EqScalar", "InplaceEqScalar", operator.eq, ALL_TYPES),
    with_scalar("NeScalar", "InplaceNeScalar", operator.ne, ALL_TYPES),
    with_scalar("LtScalar", "InplaceLtScalar", operator.lt, ORDERED),
    with_scalar("LeScalar", "InplaceLeScalar", operator.le, ORDERED),
    with_scalar("GtScalar", "InplaceGtScalar", operator.gt, ORDERED),
    with_scalar("GeScalar", "InplaceGeScalar", operator.ge, ORDERED),
    logical("LogicalAnd", "InplaceLogicalAnd", torch.logical_and),
    logical("LogicalOr", "InplaceLogicalOr", torch.logical_or),
    elementwise("LogicalNot", "InplaceLogicalNot", types=REALS, reference=torch.logical_not, tolerance=EXACT),
    elementwise(
        "SWhere",
        types=REALS,
        samples=[(mask(*X.shape, types=["bool", "uint8"]), X, X)],
        reference=lambda condition, x, other: torch.where(condition.bool(), x, other),
        tolerance=EXACT,
    ),
    elementwise(
        "InplaceMaskedFillScalar",
        types=WITH_COMPLEX,
        samples=[(X, mask(*X.shape), 1), Sample((X, mask(5), -0.3), types=[*FLOATS, *COMPLEX])],
        errors=[Error(Sample((X, mask(5), 300), types=["int8"]), "ARGUMENT_INVALID", "value is 300")],
        reference=torch.masked_fill,
        tolerance=EXACT,
    ),
    elementwise("IsFinite", types=WITH_COMPLEX, reference=torch.isfinite, tolerance=EXACT),
    elementwise("IsNegInf", types=REALS, reference=torch.isneginf, tolerance=EXACT),
]
