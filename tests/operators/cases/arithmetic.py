"""Arithmetic between elements, with broadcasting."""

import functools
import itertools
from dataclasses import replace

import numpy as np

from harness.dtypes import COMPLEX, FLOATS, INTEGERS, NUMBERS, REALS
from harness.opinfo import EXACT, TIED_ZEROS, Error, OpInfo, Sample, Skip, Tolerance, X, elementwise, literal, tensor
from harness.pytorch import torch


def add(x, other, alpha=1):
    return torch.add(x, other, alpha=alpha)


def subtract(x, other, alpha=1):
    return torch.sub(x, other, alpha=alpha)


def addcmul(x, first, second, value=1):
    return torch.addcmul(x, first, second, value=value)


def addcdiv(x, first, second, value=1):
    """PyTorch refuses to divide two integers here."""
    dtype = total([x, first, second]).dtype
    if dtype.is_floating_point:
        return torch.addcdiv(x, first if first.is_floating_point() else first.to(dtype), second, value=value)
    operands = torch.broadcast_tensors(x, first, second)
    triples = zip(*(operand.ravel().tolist() for operand in operands), strict=True)
    sums = [(term + value * whole_quotient(top, bottom)) % 2**64 for term, top, bottom in triples]
    return torch.from_numpy(np.array(sums, np.uint64).view(np.int64)).reshape(operands[0].shape)


def whole_quotient(top, bottom):
    size = abs(top) // abs(bottom) if bottom else 0
    return size if (top < 0) == (bottom < 0) else -size


def power(base, exponent):
    """PyTorch has no power of two bools."""
    if torch.result_type(base, exponent) is torch.bool:
        return base | ~torch.as_tensor(exponent)
    return torch.pow(base, exponent)


def power_scale(base, exponent):
    """A complex power is `exp(exponent * log(base))`, and exp magnifies the rounding of its argument."""
    result = power(base, exponent)
    if not result.is_complex():
        return result
    return result.abs() * (1 + (exponent * base.to(result.dtype).log()).abs())


def add_lists(firsts, seconds, alpha=1):
    return [add(x, other, alpha) for x, other in zip(firsts, seconds, strict=True)]


def divide_list(tensors, scalars):
    return [x / scalar for x, scalar in zip(tensors, scalars, strict=True)]


def for_each(function):
    """From a function of tensors and then a scalar, to one of lists and then a scalar."""
    return lambda *inputs: [function(*members, inputs[-1]) for members in zip(*inputs[:-1], strict=True)]


def subtract_from(x, other, alpha=1):
    return torch.rsub(x, other, alpha=alpha)


def lerp(x, end, weight):
    """PyTorch wants both in one type."""
    dtype = torch.result_type(x, end)
    return torch.lerp(x.to(dtype), end.to(dtype), weight)


def lerp_scale(x, end, weight):
    return (x.abs() + end.abs()) * max(abs(weight), 1)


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
def has_shortcut(base, exponent):
    """Where NumPy or PyTorch does not go by `exp(exponent * log(base))`."""
    is_small_and_whole = (exponent == exponent.real.round()) & (exponent.abs() < 100)
    return (base == 0) | (exponent == 0.5) | is_small_and_whole


@of_complex_operands
def has_shortcut_out_of_range(base, exponent):
    makes_zero = exponent.isfinite() & (exponent.real > 0) & (exponent.imag * base.angle()).isfinite()
    is_no_number = ~base.isfinite() | ((base == 0) & ~makes_zero)
    overflows = (base.abs() ** exponent.real.abs()).isinf() | (base.abs() ** exponent.real).isinf()
    return has_shortcut(base, exponent) & (is_no_number | overflows)


FUSED_PARTS = "NumPy fuses the products within a complex one on some processors, and then one cannot leave the range"
COMPLEX_PRODUCT_SKIPS = [
    Skip(FUSED_PARTS, where=has_product_out_of_range, only_zero_sign=True),
    Skip(FUSED_PARTS, where=has_product_out_of_range, only_not_finite=True),
]
SHORTCUT = "C99 leaves a complex power's special values open, and NumPy and PyTorch take different shortcuts"
COMPLEX_POWER_SKIPS = [
    Skip(SHORTCUT, where=has_shortcut, only_zero_sign=True),
    Skip(SHORTCUT, where=has_shortcut_out_of_range),
]
FUSED = "PyTorch fuses the product with the sum on some processors, and then it cannot overflow or underflow"
FUSED_SUM = Skip(FUSED, where=lambda x, other, alpha=1: out_of_range(other, alpha))
LERP_ZEROS = Skip("PyTorch's vector and scalar code give a zero different signs", only_zero_sign=True)
BOTH_ZERO = replace(TIED_ZEROS, where=lambda x, other: (x == 0) & (other == 0))
# Where the terms cancel, they are of a size, so the first will do for both.
SUM_TOLERANCE = Tolerance(ulps=2, scale=lambda x, *_: x)
ROUNDED_TWICE = Tolerance(ulps=2)
MISMATCHED = Error((tensor(2, 3), tensor(4)), "SHAPE_INVALID", "broadcast")
WRAPS_AT_RANK_0 = Sample((literal(2**31 - 1), literal(2**32 + 5, "int64")), types=["int32"])
TENSOR_SUMS = [(X, X, 2), (X, X), Sample((X, X, -0.3), types=FLOATS), WRAPS_AT_RANK_0]
SCALAR_SUMS = [(X, 3, 2), (X, 0.1), Sample((X, 1.7, -0.3), types=FLOATS), Sample((X, 300), types=INTEGERS)]
FRACTIONAL_ALPHA = Error(Sample((X, X, 0.5), types=["int32"]), "ARGUMENT_INVALID", "alpha is 0.5")
WITH_COMPLEX = [*REALS, *COMPLEX]
COMPLEX_BY_REAL = [Sample((X, tensor(5, dtype=dtype)), types=COMPLEX) for dtype in ("float64", "float16", "int32")]
REAL_BY_COMPLEX = Sample((X, tensor(dtype="complex64")), types=["float32", "float64", "int8"])
POWER_TOLERANCE = Tolerance(ulps=4, scale=power_scale)
UNEQUAL = [X, tensor(7), tensor()]
LARGE_LISTS = [[tensor(300, 401), tensor(5)], [tensor(3), tensor(700, 901)]]


def with_lists(name, lists, scalars, **fields):
    """A foreach operator of so many lists and a scalar."""
    return OpInfo(
        name,
        samples=[
            (*[UNEQUAL] * lists, scalars[0]),
            *(Sample((*[[X, tensor(0)]] * lists, scalar), types=FLOATS) for scalar in scalars[1:]),
        ],
        large_samples=[(*[tensors] * lists, scalars[0]) for tensors in LARGE_LISTS],
        out_types=REALS,
        allows_aliasing=True,
        **fields,
    )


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
    elementwise(
        "Mul",
        "InplaceMul",
        types=WITH_COMPLEX,
        samples=[(X, X), *COMPLEX_BY_REAL, REAL_BY_COMPLEX],
        reference=torch.mul,
        skips=COMPLEX_PRODUCT_SKIPS,
        tolerance=ROUNDED_TWICE,
    ),
    elementwise(
        "Muls",
        "InplaceMuls",
        types=WITH_COMPLEX,
        samples=[(X, 3), (X, -0.3), (X, True)],
        reference=torch.mul,
        skips=COMPLEX_PRODUCT_SKIPS,
        tolerance=ROUNDED_TWICE,
    ),
    elementwise("Div", "InplaceDiv", types=REALS, samples=[(X, X)], reference=torch.div, tolerance=ROUNDED_TWICE),
    elementwise(
        "Divs", "InplaceDivs", types=REALS, samples=[(X, 3), (X, -0.3)], reference=torch.div, tolerance=ROUNDED_TWICE
    ),
    elementwise(
        "PowTensorTensor",
        "InplacePowTensorTensor",
        types=WITH_COMPLEX,
        samples=[(X, X), *COMPLEX_BY_REAL],
        reference=power,
        tolerance=POWER_TOLERANCE,
        skips=COMPLEX_POWER_SKIPS,
        domain=(0, 4),
    ),
    elementwise(
        "PowTensorScalar",
        "InplacePowTensorScalar",
        types=WITH_COMPLEX,
        samples=[
            (X, 3),
            (X, 2),
            (X, 0.5),
            *(Sample((X, exponent), types=[*FLOATS, *COMPLEX]) for exponent in (-1, 1.75)),
            *(Sample((X, exponent), types=["bool"]) for exponent in (False, True)),
        ],
        errors=[Error(Sample((X, 300), types=["int8"]), "ARGUMENT_INVALID", "exponent is 300")],
        reference=power,
        tolerance=POWER_TOLERANCE,
        skips=COMPLEX_POWER_SKIPS,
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
        types=[*FLOATS, "int64"],
        samples=[(X, X, X, 3), Sample((X, X, X, 0.3), types=FLOATS), (X, X, X)],
        errors=[Error(Sample((X, X, X, 0.5), types=["int64"]), "ARGUMENT_INVALID", "value is 0.5")],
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
    OpInfo(
        "ForeachAddListV2",
        types=NUMBERS,
        samples=[
            (UNEQUAL, UNEQUAL, 2),
            Sample(([X], [X], -0.3), types=FLOATS),
            ([X, tensor(7, dtype="int8"), tensor(0)], [tensor(*X.shape, dtype="float32"), tensor(7), tensor(0)]),
        ],
        large_samples=[(tensors, tensors, 3) for tensors in LARGE_LISTS],
        errors=[
            Error(([], []), "ARGUMENT_INVALID", "x1 is empty"),
            Error(([X, X], [X]), "ARGUMENT_INVALID", "x2 has 1 members"),
            Error(([X], [X, X]), "ARGUMENT_INVALID", "x2 has 2 members"),
            # These would broadcast.
            Error(([X, X], [X, tensor(5)]), "SHAPE_INVALID", "x2[1] has shape (5,)"),
            Error(([X, tensor(2, dtype="int32")], [X, tensor(2, dtype="int32")], 0.5), "ARGUMENT_INVALID", "alpha is"),
        ],
        reference=add_lists,
        tolerance=SUM_TOLERANCE,
        mixes_types=True,
        out_types=REALS,
        allows_aliasing=True,
    ),
    OpInfo(
        "ForeachDivScalarList",
        types=REALS,
        samples=[(UNEQUAL, [3, -0.3, 7.5]), ([X, tensor(7, dtype="int8"), tensor(0), tensor(9)], [0, 300, 1, -0.0])],
        large_samples=[(tensors, [3, -0.3]) for tensors in LARGE_LISTS],
        errors=[
            Error(([], []), "ARGUMENT_INVALID", "x is empty"),
            Error(([X, X], [2]), "ARGUMENT_INVALID", "scalars has 1 members"),
            Error(([X], [2, 3]), "ARGUMENT_INVALID", "scalars has 2 members"),
        ],
        reference=divide_list,
        tolerance=ROUNDED_TWICE,
        mixes_types=True,
        out_types=REALS,
        allows_aliasing=True,
    ),
    with_lists(
        "ForeachAddScalarV2", 1, [3, 1e-8, -0.3], types=NUMBERS, reference=for_each(add), tolerance=SUM_TOLERANCE
    ),
    with_lists(
        "ForeachMulScalarV2", 1, [3, 0.999, 0], types=NUMBERS, reference=for_each(torch.mul), tolerance=ROUNDED_TWICE
    ),
    with_lists(
        "ForeachAddcmulScalarV2",
        3,
        [3, 0.001],
        types=NUMBERS,
        errors=[
            Error(([X], [X], [X, X], 1), "ARGUMENT_INVALID", "x3 has 2 members"),
            Error(Sample(([X], [X], [X], 0.5), types=["int32"]), "ARGUMENT_INVALID", "scalar is 0.5"),
        ],
        reference=for_each(addcmul),
        tolerance=Tolerance(ulps=4, scale=lambda tensors, *_: tensors),
    ),
    with_lists(
        "ForeachLerpScalar",
        2,
        [0.1, 0.9, 1],
        types=FLOATS,
        errors=[Error(([X], [tensor(5)], 0.1), "SHAPE_INVALID", "x2[0] has shape (5,)")],
        reference=for_each(lerp),
        skips=[LERP_ZEROS],
        tolerance=Tolerance(ulps=2, scale=for_each(lerp_scale)),
    ),
    elementwise(
        "Lerps",
        "InplaceLerps",
        types=FLOATS,
        samples=[(X, X, 0.1), (X, X, 0.9), (X, X, 1), (X, X, -2)],
        reference=lerp,
        skips=[LERP_ZEROS],
        tolerance=Tolerance(ulps=2, scale=lerp_scale),
    ),
    elementwise(
        "Rsubs",
        types=NUMBERS,
        samples=SCALAR_SUMS,
        errors=[Error(Sample((X, 1, 0.5), types=["int32"]), "ARGUMENT_INVALID", "alpha is 0.5")],
        reference=subtract_from,
        skips=[Skip(FUSED, where=lambda x, other, alpha=1: out_of_range(x, alpha))],
        tolerance=Tolerance(ulps=2, scale=lambda x, other, alpha=1: torch.tensor(other)),
    ),
]
