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


def shifted(function):
    """PyTorch shifts no bools, but they are one bit wide."""

    def reference(x, other):
        if torch.result_type(x, other) is torch.bool:
            return (function(x.byte(), other) & 1).bool()
        return function(x, other)

    return reference


def shift(name, function, *samples, **fields):
    return elementwise(
        name, types=[*INTEGERS, "bool"], samples=samples, reference=shifted(function), tolerance=EXACT, **fields
    )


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
    *of_two("BitwiseXor", torch.bitwise_xor, out_types=ALL_TYPES),
    elementwise("BitwiseNot", types=TYPES, reference=flipped, tolerance=EXACT),
    shift("LeftShift", torch.bitwise_left_shift, (X, X)),
    shift("LeftShifts", torch.bitwise_left_shift, (X, 2), (X, 40), (X, True), errors=[NOT_AN_INTEGER]),
    shift("RightShift", torch.bitwise_right_shift, (X, X)),
]
