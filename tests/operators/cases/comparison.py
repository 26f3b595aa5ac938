"""Comparisons, logic, and choice between elements."""

import operator

import numpy as np

from harness.dtypes import ALL_TYPES, COMPLEX, FLOATS, INTEGERS, REALS, WIDE_UNSIGNED
from harness.opinfo import EXACT, Error, OpInfo, Sample, X, elementwise, literal, mask, tensor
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


def equal(x, other):
    return torch.tensor(x.shape == other.shape and bool(compared(operator.eq, x, other).all()))


def is_close(x, other, rtol=1e-5, atol=1e-8, equal_nan=False):
    """PyTorch wants one type, and would work in half precision."""
    dtype = torch.result_type(x, other)
    working = torch.promote_types(dtype, torch.float32) if dtype.is_floating_point else dtype
    x, other = x.to(dtype).to(working), other.to(dtype).to(working)
    if rtol >= 0 and atol >= 0:
        return torch.isclose(x, other, rtol, atol, equal_nan)
    return x == other  # it refuses a tolerance that is NaN or -inf, within which there is nothing


def with_every_non_number(values, _):
    values.flat[:3] = [np.nan, np.inf, -np.inf][: values.size]
    return values


def ones_but_for(last, *shape):
    values = np.ones(shape)
    values.flat[-1] = last
    return literal(values)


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
    logical("LogicalXor", None, torch.logical_xor),
    elementwise("LogicalNot", "InplaceLogicalNot", types=WITH_COMPLEX, reference=torch.logical_not, tolerance=EXACT),
    elementwise(
        "SWhere",
        types=WITH_COMPLEX,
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
    elementwise(
        "InplaceMaskedFillTensor",
        types=WITH_COMPLEX,
        samples=[(X, mask(*X.shape), tensor()), Sample((X, mask(5), tensor(dtype="int64")), types=["float16", "bool"])],
        errors=[Error((X, mask(5), tensor(dtype="complex64")), "DTYPE_UNSUPPORTED", "value has type complex64")],
        reference=lambda x, mask, value: torch.where(mask, value.to(x.dtype), x),
        tolerance=EXACT,
        mixes_types=False,
    ),
    elementwise(
        "NanToNum",
        "InplaceNanToNum",
        types=WITH_COMPLEX,
        samples=[
            (tensor(4, 3, 5, then=with_every_non_number), 0.5, 7.0, -3.0),
            Sample((X, 0.0, 2.0**127, -1.0), types=[*FLOATS, *COMPLEX, "int8"]),
        ],
        reference=torch.nan_to_num,
        tolerance=EXACT,
        out_types=(),
    ),
    OpInfo(
        "Equal",
        types=ALL_TYPES,
        samples=[
            Sample((X, X), types=["float32"]),
            (literal([0, 1, 1]), literal([0, 1, 1])),
            Sample((literal([[1], [1]]), literal([1, 1])), types=["float32"]),
            Sample((literal([0.0, 2]), literal([-0.0, 2], "float16")), types=["float32", "int8"]),
            Sample((literal([1, np.nan]), literal([1, np.nan])), types=["float32"]),
            Sample((literal([2**53 + 1]), literal([2**53], "uint64")), types=["int64"]),
        ],
        large_samples=[
            Sample((ones_but_for(1, 300, 401), ones_but_for(1, 300, 401)), types=["float16"]),
            Sample((ones_but_for(1, 700, 801), ones_but_for(2, 700, 801)), types=["float32"]),
        ],
        reference=equal,
        tolerance=EXACT,
    ),
    elementwise(
        "IsClose",
        types=WITH_COMPLEX,
        samples=[
            (X, X, 0.25, 0.5),
            *(Sample(inputs, types=["float32", "int64"]) for inputs in [(X, X), (X, X, 0.0, 0.0, True)]),
        ],
        reference=is_close,
        tolerance=EXACT,
        out_types=["bool"],
    ),
    elementwise("Signbit", types=REALS, reference=torch.signbit, tolerance=EXACT),
    elementwise("IsPosInf", types=REALS, reference=torch.isposinf, tolerance=EXACT),
    elementwise("IsFinite", types=WITH_COMPLEX, reference=torch.isfinite, tolerance=EXACT),
    elementwise("IsNegInf", types=REALS, reference=torch.isneginf, tolerance=EXACT),
]
