"""Comparisons, logic, and choice between elements."""

from harness.dtypes import FLOATS, INTEGERS, REALS
from harness.opinfo import EXACT, Error, Sample, X, elementwise, mask
from harness.pytorch import torch


def with_tensor(name, in_place, reference):
    return elementwise(name, in_place, types=REALS, samples=[(X, X)], reference=reference, tolerance=EXACT)


def with_scalar(name, in_place, compare):
    def reference(x, other):
        # Integers are documented to compare exactly, where PyTorch wraps a scalar that the type cannot hold.
        return compare(x.long() if isinstance(other, int) and not x.is_floating_point() else x, other)

    samples = [(X, 1), (X, 0.5), Sample((X, 1e-4), types=FLOATS), Sample((X, 257), types=INTEGERS)]
    return elementwise(name, in_place, types=REALS, samples=samples, reference=reference, tolerance=EXACT)


CASES = [
    with_tensor("EqTensor", "InplaceEqTensor", torch.eq),
    with_tensor("NeTensor", "InplaceNeTensor", torch.ne),
    with_tensor("LtTensor", "InplaceLtTensor", torch.lt),
    with_tensor("LeTensor", "InplaceLeTensor", torch.le),
    with_tensor("GtTensor", "InplaceGtTensor", torch.gt),
    with_tensor("GeTensor", "InplaceGeTensor", torch.ge),
    with_scalar("EqScalar", "InplaceEqScalar", torch.eq),
    with_scalar("NeScalar", "InplaceNeScalar", torch.ne),
    with_scalar("LtScalar", "InplaceLtScalar", torch.lt),
    with_scalar("LeScalar", "InplaceLeScalar", torch.le),
    with_scalar("GtScalar", "InplaceGtScalar", torch.gt),
    with_scalar("GeScalar", "InplaceGeScalar", torch.ge),
    with_tensor("LogicalAnd", "InplaceLogicalAnd", torch.logical_and),
    with_tensor("LogicalOr", "InplaceLogicalOr", torch.logical_or),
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
        types=REALS,
        samples=[(X, mask(*X.shape), 1), Sample((X, mask(5), -0.3), types=FLOATS)],
        errors=[Error(Sample((X, mask(5), 300), types=["int8"]), "ARGUMENT_INVALID", "value is 300")],
        reference=torch.masked_fill,
        tolerance=EXACT,
    ),
]
