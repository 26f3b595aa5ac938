"""Powers and logarithms of two elements, with broadcasting."""

from dataclasses import replace

from harness.dtypes import COMPLEX, FLOATS, REALS
from harness.opinfo import Error, Sample, Skip, Tolerance, X, elementwise, literal
from harness.pytorch import torch
from harness.values import specials
from operators.cases.arithmetic import COMPLEX_BY_REAL, WITH_COMPLEX, of_complex_operands
from operators.cases.foreach import UNEQUAL, foreach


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
    return result.abs() * (1 + (exponent * torch.as_tensor(base, dtype=result.dtype).log()).abs())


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


def of_floats(function):
    """PyTorch refuses integers here."""

    def with_floats(x, other):
        dtype = torch.result_type(x, other)
        dtype = dtype if dtype.is_floating_point or dtype.is_complex else torch.get_default_dtype()
        return function(x.to(dtype), other.to(dtype))

    return with_floats


SHORTCUT = "C99 leaves a complex power's special values open, and NumPy and PyTorch take different shortcuts"
COMPLEX_POWER_SKIPS = [
    Skip(SHORTCUT, where=has_shortcut, only_zero_sign=True),
    Skip(SHORTCUT, where=has_shortcut_out_of_range),
]
# It is no square root, which would differ at -0.0 and -inf.
HALF_AS_A_TENSOR = [
    Sample((literal(specials("float32")), literal(exponent)), types=FLOATS) for exponent in (0.5, [0.5])
]
# A logarithm near 0 is no more exact than the sum that it is taken of.
LOG_SUM_TOLERANCE = Tolerance(ulps=4, scale=lambda x, other: torch.tensor(1))

POWER = elementwise(
    "PowTensorTensor",
    "InplacePowTensorTensor",
    types=WITH_COMPLEX,
    samples=[(X, X), *COMPLEX_BY_REAL, *HALF_AS_A_TENSOR],
    reference=power,
    tolerance=Tolerance(ulps=4, scale=power_scale),
    skips=COMPLEX_POWER_SKIPS,
    domain=(0, 4),
)
POWER_BY_SCALAR = replace(
    POWER,
    name="PowTensorScalar",
    in_place="InplacePowTensorScalar",
    samples=[
        (X, 3),
        (X, 2),
        (X, 0.5),
        *(Sample((X, exponent), types=[*FLOATS, *COMPLEX]) for exponent in (-1, 1.75)),
        *(Sample((X, exponent), types=["bool"]) for exponent in (False, True)),
    ],
    errors=[Error(Sample((X, 300), types=["int8"]), "ARGUMENT_INVALID", "exponent is 300")],
    domain=None,
)
POWER_OF_SCALAR = replace(POWER, name="PowScalarTensor", in_place=None, samples=[(2, X), (1.5, X)], domain=None)

CASES = [
    POWER,
    foreach("ForeachPowList", POWER, UNEQUAL, UNEQUAL),
    POWER_BY_SCALAR,
    foreach("ForeachPowScalarV2", POWER_BY_SCALAR, UNEQUAL, 3),
    foreach(
        "ForeachPowScalarList",
        POWER_BY_SCALAR,
        UNEQUAL,
        [3, 2, 1],
        samples=[Sample(([X, X], [0.5, -1.75]), types=["float32"])],
    ),
    POWER_OF_SCALAR,
    foreach("ForeachPowScalarAndTensor", POWER_OF_SCALAR, 2, UNEQUAL),
    elementwise(
        "XLogYTensor", "InplaceXLogYTensor", types=REALS, samples=[(X, X)], reference=torch.xlogy, domain=(0, 8)
    ),
    elementwise(
        "XLogYScalarOther",
        "InplaceXLogYScalarOther",
        types=REALS,
        samples=[(X, 3), Sample((X, 0.25), types=["float32", "int64"])],
        reference=torch.xlogy,
    ),
    elementwise(
        "XLogYScalarSelf",
        types=REALS,
        samples=[(3, X), Sample((0.25, X), types=["float32", "int64"])],
        reference=torch.xlogy,
        domain=(0, 8),
    ),
    elementwise(
        "LogAddExp",
        types=WITH_COMPLEX,
        samples=[(X, X)],
        reference=of_floats(torch.logaddexp),
        tolerance=LOG_SUM_TOLERANCE,
    ),
    elementwise(
        "LogAddExp2", types=REALS, samples=[(X, X)], reference=of_floats(torch.logaddexp2), tolerance=LOG_SUM_TOLERANCE
    ),
]
