"""Sums, products, bounds and blends of elements, with broadcasting."""

import functools
import itertools
from dataclasses import replace

import numpy as np

from harness.dtypes import COMPLEX, FLOATS, INTEGERS, NUMBERS, REALS
from harness.opinfo import EXACT, TIED_ZEROS, Error, Sample, Skip, Tolerance, X, elementwise, index, literal, tensor
from harness.pytorch import torch
from operators.cases.foreach import UNEQUAL, foreach


def add(x, other, alpha=1):
    return torch.add(x, other, alpha=alpha)


def subtract(x, other, alpha=1):
    return torch.sub(x, other, alpha=alpha)


def addcmul(x, first, second, value=1):
    """PyTorch has none for bools alone."""
    if total([x, first, second]).dtype is torch.bool:
        return x | (first & second & bool(value))
    return torch.addcmul(x, first, second, value=value)


def with_tensor_of_scales(name, form):
    """A foreach operator of three lists, and a tensor with a scale for each member."""
    lists = [UNEQUAL] * 3
    info = foreach(name, form, *lists, index(3, lowest=1, below=9))
    return replace(
        info,
        samples=[
            *info.samples,
            *(
                Sample((*[[literal([4, -2])] * 2] * 3, literal([2, 0], dtype)), types=["complex64"])
                for dtype in WITH_COMPLEX
            ),
        ],
        errors=[
            Error((*lists, tensor(2)), "SHAPE_INVALID", "scalars has shape (2,)"),
            Error((*lists, tensor(3, dtype="complex64")), "DTYPE_UNSUPPORTED", "scalars has type complex64"),
        ],
        reference=lambda *inputs: info.reference(*inputs[:3], [int(n.real) for n in inputs[3].tolist()]),
        skips=[],
        tolerance=Tolerance(ulps=4, scale=lambda tensors, *_: tensors),
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    )


def addcdiv(x, first, second, value=1):
    """PyTorch refuses to divide two integers here."""
    dtype = total([x, first, second]).dtype
    if dtype is not torch.int64:
        return torch.addcdiv(x, first.to(dtype) if first.dtype is torch.int64 else first, second, value=value)
    operands = torch.broadcast_tensors(x, first, second)
    triples = zip(*(operand.ravel().tolist() for operand in operands), strict=True)
    sums = [(term + value * whole_quotient(top, bottom)) % 2**64 for term, top, bottom in triples]
    return torch.from_numpy(np.array(sums, np.uint64).view(np.int64)).reshape(operands[0].shape)


def whole_quotient(top, bottom):
    size = abs(top) // abs(bottom) if bottom else 0
    return size if (top < 0) == (bottom < 0) else -size


def subtract_from(x, other, alpha=1):
    return torch.rsub(x, other, alpha=alpha)


def lerp(x, end, weight):
    """PyTorch wants all in one type."""
    dtype = total([operand for operand in (x, end, weight) if torch.is_tensor(operand)]).dtype
    weight = weight.to(dtype) if torch.is_tensor(weight) else weight
    return torch.lerp(x.to(dtype), end.to(dtype), weight)


def lerp_scale(x, end, weight):
    """From the end, the step is `weight - 1` times the distance."""
    weight = torch.as_tensor(weight)
    return (x.abs() + end.abs()) * torch.maximum(weight.abs(), (weight - 1).abs()).clamp(min=1)


def clamp(x, low=None, high=None):
    """PyTorch has none for bools alone, and promotes tensor bounds only if all have axes."""
    bounds = [bound for bound in (low, high) if bound is not None]
    if not all(map(torch.is_tensor, bounds)):
        return torch.clamp(x, low, high)
    dtype = total([x, *bounds]).dtype
    wide = torch.uint8 if dtype is torch.bool else dtype
    return torch.clamp(*(None if operand is None else operand.to(wide) for operand in (x, low, high))).to(dtype)


def has_tied_zeros(x, low=None, high=None):
    zeros = [torch.as_tensor(operand == 0).int() for operand in (x, low, high) if operand is not None]
    return sum(zeros) > 1


def total(tensors):
    """All are promoted together, as they would not be in pairs."""
    with_axes = [tensor for tensor in tensors if tensor.ndim]
    return functools.reduce(torch.add, with_axes + [tensor for tensor in tensors if not tensor.ndim])


def out_of_range(*factors):
    """Where finite factors that are not 0 make a product that overflows or underflows."""
    if any(torch.as_tensor(factor).is_complex() for factor in factors):
        return torch.tensor(False)
    dtype = torch.float64 if factors[0].dtype is torch.float64 else torch.float32
    factors = [torch.as_tensor(factor, dtype=dtype) for factor in factors]
    product = functools.reduce(torch.mul, factors)
    are_ordinary = functools.reduce(torch.logical_and, [factor.isfinite() & (factor != 0) for factor in factors])
    return are_ordinary & (product.isinf() | (product == 0))


def has_step_out_of_range(x, end, weight):
    weight = torch.as_tensor(weight)
    return out_of_range(end - x, torch.where(weight.abs() < 0.5, weight, weight - 1))


def of_complex_operands(condition):
    """A skip's `where`, which holds for no real result."""

    def where(*operands):
        dtype = torch.result_type(*operands)
        if not dtype.is_complex:
            return torch.tensor(False)
        return condition(*(torch.as_tensor(operand, dtype=dtype) for operand in operands))

    return where


@of_complex_operands
def has_product_out_of_range(x, other):
    pairs = itertools.product((x.real, x.imag), (other.real, other.imag))
    return functools.reduce(torch.logical_or, itertools.starmap(out_of_range, pairs))


@of_complex_operands
def has_tiny_part(x, other):
    parts = [x.real, x.imag, other.real, other.imag]
    return functools.reduce(torch.logical_or, [(part != 0) & (part.abs() < 1e-37) for part in parts])


FUSED_PARTS = "NumPy fuses the products within a complex one on some processors, and then one cannot leave the range"
COMPLEX_PRODUCT_SKIPS = [
    Skip(FUSED_PARTS, where=has_product_out_of_range, only_zero_sign=True),
    Skip(FUSED_PARTS, where=has_product_out_of_range, only_not_finite=True),
]
FUSED = "PyTorch fuses the product with the sum on some processors, and then it cannot overflow or underflow"
FUSED_SUM = Skip(FUSED, where=lambda x, other, alpha=1: out_of_range(other, alpha))
LERP_ZEROS = Skip("PyTorch's vector and scalar code give a zero different signs", only_zero_sign=True)
FUSED_LERP = Skip(FUSED, where=has_step_out_of_range)
FUSED_COMPLEX_LERP = Skip(
    FUSED_PARTS,
    where=lambda x, end, weight: has_product_out_of_range(x, weight) | has_product_out_of_range(end, weight),
    only_not_finite=True,
)
BOTH_ZERO = replace(TIED_ZEROS, where=lambda x, other: (x == 0) & (other == 0))
# Where the terms cancel, they are of a size, so the first will do for both.
SUM_TOLERANCE = Tolerance(ulps=2, scale=lambda x, *_: x)
ROUNDED_TWICE = Tolerance(ulps=2)
MISMATCHED = Error((tensor(2, 3), tensor(4)), "SHAPE_INVALID", "broadcast")
WRAPS_AT_RANK_0 = Sample((literal(2**31 - 1), literal(2**32 + 5, "int64")), types=["int32"])
TENSOR_SUMS = [(X, X, 2), (X, X), Sample((X, X, -0.3), types=FLOATS), WRAPS_AT_RANK_0]
BY_COMPLEX_SCALAR = Sample((X, 2 - 0.5j), types=["complex64", "float32"])
SCALAR_SUMS = [
    (X, 3, 2),
    BY_COMPLEX_SCALAR,
    (X, 0.1),
    Sample((X, 1.7, -0.3), types=FLOATS),
    Sample((X, 300), types=INTEGERS),
]
FRACTIONAL_ALPHA = Error(Sample((X, X, 0.5), types=["int32"]), "ARGUMENT_INVALID", "alpha is 0.5")
WITH_COMPLEX = [*REALS, *COMPLEX]
COMPLEX_BY_REAL = [Sample((X, tensor(5, dtype=dtype)), types=COMPLEX) for dtype in ("float64", "float16", "int32")]
REAL_BY_COMPLEX = Sample((X, tensor(dtype="complex64")), types=["float32", "float64", "int8"])
NOT_BOOL = [*NUMBERS, *COMPLEX]
INEXACT = [*FLOATS, *COMPLEX]
TIED_BOUNDS = replace(TIED_ZEROS, where=has_tied_zeros)
LERP_TOLERANCE = Tolerance(ulps=2, scale=lerp_scale)

ADD = elementwise(
    "Add",
    "InplaceAdd",
    types=WITH_COMPLEX,
    samples=TENSOR_SUMS,
    errors=[MISMATCHED, FRACTIONAL_ALPHA],
    reference=add,
    tolerance=SUM_TOLERANCE,
    skips=[FUSED_SUM],
)
ADDS = elementwise(
    "Adds", "InplaceAdds", types=WITH_COMPLEX, samples=SCALAR_SUMS, reference=add, tolerance=SUM_TOLERANCE
)
SUB = replace(ADD, name="Sub", in_place="InplaceSub", types=NOT_BOOL, reference=subtract)
SUBS = replace(ADDS, name="Subs", in_place="InplaceSubs", types=NOT_BOOL, reference=subtract)
MUL = elementwise(
    "Mul",
    "InplaceMul",
    types=WITH_COMPLEX,
    samples=[(X, X), *COMPLEX_BY_REAL, REAL_BY_COMPLEX],
    reference=torch.mul,
    skips=COMPLEX_PRODUCT_SKIPS,
    tolerance=ROUNDED_TWICE,
)
MULS = replace(MUL, name="Muls", in_place="InplaceMuls", samples=[(X, 3), (X, -0.3), (X, True), BY_COMPLEX_SCALAR])
MAXIMUM = elementwise(
    "Maximum", types=REALS, samples=[(X, X)], reference=torch.maximum, skips=[BOTH_ZERO], tolerance=EXACT
)
MINIMUM = replace(MAXIMUM, name="Minimum", reference=torch.minimum)
CLAMP_MIN = replace(MAXIMUM, name="ClampMin", samples=[(X, 1), (X, -0.3)], reference=torch.clamp_min)
CLAMP_MAX = replace(CLAMP_MIN, name="ClampMax", in_place="InplaceClampMax", reference=torch.clamp_max)
ADDCMUL = elementwise(
    "Addcmul",
    "InplaceAddcmul",
    types=WITH_COMPLEX,
    samples=[(X, X, X, 3), Sample((X, X, X, 0.3), types=FLOATS), Sample((X, X, X), types=["float32", "int64"])],
    reference=addcmul,
    skips=[
        Skip(FUSED, where=lambda x, first, second, value=1: out_of_range(first, value, second)),
        Skip(
            FUSED_PARTS,
            where=lambda x, first, second, value=1: has_product_out_of_range(value * first, second),
            only_not_finite=True,
        ),
    ],
    tolerance=Tolerance(ulps=4, scale=lambda x, first, second, value=1: value * first * second),
)
ADDCDIV = elementwise(
    "Addcdiv",
    "InplaceAddcdiv",
    types=[*FLOATS, "int64", *COMPLEX],
    samples=[(X, X, X, 3), Sample((X, X, X, 0.3), types=FLOATS), Sample((X, X, X), types=["float32", "int64"])],
    errors=[Error(Sample((X, X, X, 0.5), types=["int64"]), "ARGUMENT_INVALID", "value is 0.5")],
    reference=addcdiv,
    skips=[Skip(FUSED, where=lambda x, first, second, value=1: has_tiny_part(first, second), only_zero_sign=True)],
    tolerance=Tolerance(ulps=4, scale=lambda x, first, second, value=1: value * first / second),
)
LERP = elementwise(
    "Lerp",
    "InplaceLerp",
    types=INEXACT,
    samples=[(X, X, X)],
    reference=lerp,
    skips=[LERP_ZEROS, FUSED_LERP, FUSED_COMPLEX_LERP],
    tolerance=LERP_TOLERANCE,
)
LERPS = replace(
    LERP,
    name="Lerps",
    in_place="InplaceLerps",
    samples=[(X, X, 0.1), *(Sample((X, X, weight), types=FLOATS) for weight in (0.9, 1, -2))],
)

CASES = [
    ADD,
    ADDS,
    foreach(
        "ForeachAddListV2",
        ADD,
        UNEQUAL,
        UNEQUAL,
        2,
        samples=[
            Sample(([X], [X], -0.3), types=FLOATS),
            Sample(
                ([X, tensor(7, dtype="int8"), tensor(0)], [tensor(*X.shape, dtype="float32"), tensor(7), tensor(0)]),
                types=NUMBERS,
            ),
        ],
        errors=[
            Error(([], []), "ARGUMENT_INVALID", "x1 is empty"),
            Error(([X, X], [X]), "ARGUMENT_INVALID", "x2 has 1 members"),
            Error(([X], [X, X]), "ARGUMENT_INVALID", "x2 has 2 members"),
            # These would broadcast.
            Error(([X, X], [X, tensor(5)]), "SHAPE_INVALID", "x2[1] has shape (5,)"),
            Error(([X, tensor(2, dtype="int32")], [X, tensor(2, dtype="int32")], 0.5), "ARGUMENT_INVALID", "alpha is"),
        ],
        mixes_types=True,
    ),
    foreach("ForeachAddScalarV2", ADDS, UNEQUAL, 3, samples=[Sample(([X, tensor(0)], 1e-8), types=FLOATS)]),
    foreach("ForeachAddScalarList", ADDS, UNEQUAL, [3, -0.25, 300]),
    SUB,
    SUBS,
    foreach("ForeachSubListV2", SUB, UNEQUAL, UNEQUAL, 2),
    foreach("ForeachSubScalarV2", SUBS, UNEQUAL, 3),
    foreach("ForeachSubScalarList", SUBS, UNEQUAL, [3, -0.25, 300]),
    elementwise(
        "Rsub",
        types=NOT_BOOL,
        samples=[(X, X, 2), Sample((X, X), types=["float32"])],
        reference=subtract_from,
        skips=[Skip(FUSED, where=lambda x, other, alpha=1: out_of_range(x, alpha))],
        tolerance=Tolerance(ulps=2, scale=lambda x, other, alpha=1: other),
    ),
    elementwise(
        "Rsubs",
        types=NOT_BOOL,
        samples=SCALAR_SUMS,
        errors=[Error(Sample((X, 1, 0.5), types=["int32"]), "ARGUMENT_INVALID", "alpha is 0.5")],
        reference=subtract_from,
        skips=[Skip(FUSED, where=lambda x, other, alpha=1: out_of_range(x, alpha))],
        tolerance=Tolerance(ulps=2, scale=lambda x, other, alpha=1: torch.tensor(other)),
    ),
    MUL,
    MULS,
    foreach("ForeachMulList", MUL, UNEQUAL, UNEQUAL),
    foreach("ForeachMulScalarV2", MULS, UNEQUAL, 3, samples=[Sample(([X, tensor(0)], 0.999), types=FLOATS)]),
    foreach("ForeachMulScalarList", MULS, UNEQUAL, [3, -0.3, 0]),
    MAXIMUM,
    foreach("ForeachMaximumList", MAXIMUM, UNEQUAL, UNEQUAL),
    foreach("ForeachMaximumScalarV2", CLAMP_MIN, UNEQUAL, 1),
    foreach("ForeachMaximumScalarList", CLAMP_MIN, UNEQUAL, [1, -0.3, 2]),
    MINIMUM,
    foreach("ForeachMinimumList", MINIMUM, UNEQUAL, UNEQUAL),
    foreach("ForeachMinimumScalarV2", CLAMP_MAX, UNEQUAL, 1),
    foreach("ForeachMinimumScalarList", CLAMP_MAX, UNEQUAL, [1, -0.3, 2]),
    elementwise(
        "Clamp",
        types=REALS,
        samples=[(X, 1, 3), (X, None, 1), (X, 0.3, None), (X, 3, 1)],
        errors=[Error(Sample((X, 0, 128), types=["int8"]), "ARGUMENT_INVALID", "max_value is 128")],
        reference=torch.clamp,
        skips=[replace(TIED_ZEROS, where=lambda x, low, high: (x == 0) & (0 in (low, high)))],
        tolerance=EXACT,
    ),
    elementwise(
        "ClampTensor",
        types=REALS,
        samples=[(X, X, X), *(Sample(inputs, types=["float32", "int64"]) for inputs in [(X, None, X), (X, X, None)])],
        reference=clamp,
        skips=[TIED_BOUNDS],
        tolerance=EXACT,
    ),
    CLAMP_MIN,
    replace(MAXIMUM, name="ClampMinTensor", in_place="InplaceClampMinTensor", reference=torch.clamp_min),
    CLAMP_MAX,
    replace(MINIMUM, name="ClampMaxTensor", in_place="InplaceClampMaxTensor", reference=torch.clamp_max),
    ADDCMUL,
    foreach(
        "ForeachAddcmulScalarV2",
        ADDCMUL,
        *[UNEQUAL] * 3,
        3,
        samples=[Sample((*[[X, tensor(0)]] * 3, 0.001), types=FLOATS)],
        errors=[
            Error(([X], [X], [X, X], 1), "ARGUMENT_INVALID", "x3 has 2 members"),
            Error(Sample(([X], [X], [X], 0.5), types=["int32"]), "ARGUMENT_INVALID", "scalar is 0.5"),
        ],
    ),
    with_tensor_of_scales("ForeachAddcmulScalarList", ADDCMUL),
    ADDCDIV,
    foreach("ForeachAddcdivScalarV2", ADDCDIV, *[UNEQUAL] * 3, 3),
    with_tensor_of_scales("ForeachAddcdivScalarList", ADDCDIV),
    LERP,
    LERPS,
    foreach("ForeachLerpList", LERP, *[UNEQUAL] * 3),
    foreach(
        "ForeachLerpScalar",
        LERPS,
        UNEQUAL,
        UNEQUAL,
        0.1,
        samples=[Sample(([X], [X], weight), types=["bfloat16"]) for weight in (0.9, 1)],
        errors=[Error(([X], [tensor(5)], 0.1), "SHAPE_INVALID", "x2[0] has shape (5,)")],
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
