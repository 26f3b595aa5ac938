"""Logic on bits."""

from harness.dtypes import ALL_TYPES, INTEGERS, WIDE_UNSIGNED
from harness.opinfo import EXACT, Error, Sample, X, elementwise, tensor
from harness.pytorch import torch

TYPES = [*INTEGERS, "bool", *WIDE_UNSIGNED]
NO_COMMON_TYPE = Error(
    Sample((X, tensor(5, dtype="int8")), types=["uint64"]), "DTYPE_UNSUPPORTED", "other has type int8"
)
NOT_AN_INTEGER = Error(Sample((X, 0.5), types=["int32"]), "DTYPE_UNSUPPORTED", "other")


def flipped(x):
    """PyTorch has no `~` for its wide unsigned types."""
    return x ^ torch.tensor(-1).to(x.dtype)


def of_two(name, reference, **fields):
    """With a tensor and with a scalar, each also in place."""
    forms = {"Tensor": ([(X, X)], NO_COMMON_TYPE), "Scalar": ([(X, 6), (X, -3), (X, True)], NOT_AN_INTEGER)}
    return [
        elementwise(
            name + form,
            f"Inplace{name}{form}",
            types=TYPES,
            samples=samples,
            errors=[error],
            reference=reference,
            tolerance=EXACT,
            **fields,
        )
        for form, (samples, error) in forms.items()
    ]


CASES = [
    *of_two("BitwiseAnd", torch.bitwise_and),
    *of_two("BitwiseOr", torch.bitwise_or, out_types=ALL_TYPES),
    elementwise("BitwiseNot", types=TYPES, reference=flipped, tolerance=EXACT),
]
