"""Quotients and remainders of elements, with broadcasting."""

import functools
import math
from dataclasses import replace

import numpy as np

from harness.dtypes import INTEGERS, REALS
from harness.opinfo import EXACT, Error, Sample, Skip, Tolerance, X, elementwise, tensor
from harness.pytorch import torch
from operators.cases.arithmetic import FUSED, ROUNDED_TWICE, WITH_COMPLEX, has_tiny_part
from operators.cases.foreach import UNEQUAL, foreach
from operators.cases.unary import unvectorised


def for_any_integers(function):
    """Defined for all integers. PyTorch refuses bools and a divisor of 0, and the processor traps on `lowest / -1`."""

    def reference(x, other):
        dtype = torch.result_type(x, other)
        if dtype.is_floating_point:
            return function(unvectorised(x), unvectorised(other))  # else NaN where the quotient overflows
        x, other = (torch.as_tensor(operand).to(dtype).long() for operand in (x, other))
        # Turning both signs changes no quotient, and a remainder of 0 stays 0.
        is_minus_one = other == -1
        result = function(torch.where(is_minus_one, -x, x), torch.where(is_minus_one | (other == 0), 1, other))
        return torch.where(other == 0, 0, result).to(dtype)

    return reference


def divide(x, other, mode=0):
    if mode == 0:
        return x / other
    return for_any_integers(functools.partial(torch.div, rounding_mode="trunc" if mode == 1 else "floor"))(x, other)


def gcd(x, other):
    """PyTorch has none for bools, and its own may be negative for a type's lowest number."""
    dtype = torch.result_type(x, other)
    x, other = torch.broadcast_tensors(x.to(dtype), other.to(dtype))
    divisors = list(map(math.gcd, x.ravel().tolist(), other.ravel().tolist()))
    return torch.from_numpy(np.array(divisors, np.uint64).view(np.int64)).to(dtype).reshape(x.shape)


def whole_division(name, in_place, function, *samples, **fields):
    return elementwise(
        name,
        in_place,
        types=REALS,
        samples=samples,
        reference=for_any_integers(function),
        tolerance=Tolerance(ulps=1),
        **fields,
    )


FUSED_QUOTIENT = Skip(FUSED, where=lambda x, other, mode=0: has_tiny_part(x, other), only_zero_sign=True)
SOME_REALS = ["float32", "float16", "int64"]
BY_TENSOR = [(X, X)]
BY_SCALAR = [(X, 3), Sample((X, -0.75), types=SOME_REALS), Sample((X, -2), types=["int32"])]
TOO_LARGE = Error(Sample((X, 256), types=["uint8"]), "ARGUMENT_INVALID", "other is 256")

DIV = elementwise(
    "Div",
    "InplaceDiv",
    types=WITH_COMPLEX,
    samples=BY_TENSOR,
    reference=divide,
    tolerance=replace(ROUNDED_TWICE, float64_ulps=4),  # a complex quotient is rounded more often
    skips=[FUSED_QUOTIENT],
)
DIVS = replace(DIV, name="Divs", in_place="InplaceDivs", samples=[(X, 3), (X, -0.3)])

CASES = [
    DIV,
    DIVS,
    foreach("ForeachDivList", DIV, UNEQUAL, UNEQUAL),
    foreach("ForeachDivScalarV2", DIVS, UNEQUAL, 3),
    foreach(
        "ForeachDivScalarList",
        DIVS,
        UNEQUAL,
        [3, -0.3, 7.5],
        samples=[Sample(([X, tensor(7, dtype="int8"), tensor(0), tensor(9)], [0, 300, 1, -0.0]), types=SOME_REALS)],
        errors=[
            Error(([], []), "ARGUMENT_INVALID", "x is empty"),
            Error(([X, X], [2]), "ARGUMENT_INVALID", "scalars has 1 members"),
            Error(([X], [2, 3]), "ARGUMENT_INVALID", "scalars has 2 members"),
        ],
        mixes_types=True,
    ),
    replace(
        DIV,
        name="DivMod",
        in_place="InplaceDivMod",
        samples=[(X, X), Sample((X, X, 1), types=REALS), Sample((X, X, 2), types=SOME_REALS)],
        errors=[
            Error((X, X, 3), "ARGUMENT_INVALID", "mode is 3"),
            Error(Sample((X, X, 1), types=["complex64"]), "DTYPE_UNSUPPORTED", "real types, for mode 1"),
        ],
    ),
    replace(
        DIV,
        name="DivMods",
        in_place="InplaceDivMods",
        samples=[(X, 3), *(Sample((X, other, mode), types=SOME_REALS) for other, mode in [(-2, 1), (0.75, 2)])],
    ),
    whole_division("FloorDivide", "InplaceFloorDivide", torch.floor_divide, *BY_TENSOR),
    whole_division("FloorDivides", "InplaceFloorDivides", torch.floor_divide, *BY_SCALAR, errors=[TOO_LARGE]),
    whole_division("FmodTensor", "InplaceFmodTensor", torch.fmod, *BY_TENSOR),
    whole_division("FmodScalar", "InplaceFmodScalar", torch.fmod, *BY_SCALAR),
    whole_division(
        "RemainderTensorTensor", "InplaceRemainderTensorTensor", torch.remainder, *BY_TENSOR, out_types=WITH_COMPLEX
    ),
    whole_division(
        "RemainderTensorScalar", "InplaceRemainderTensorScalar", torch.remainder, *BY_SCALAR, out_types=WITH_COMPLEX
    ),
    whole_division("RemainderScalarTensor", None, torch.remainder, (7, X), Sample((-2.5, X), types=SOME_REALS)),
    elementwise("Gcd", types=[*INTEGERS, "bool"], samples=BY_TENSOR, reference=gcd, tolerance=EXACT),
]
