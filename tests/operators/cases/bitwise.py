"""Logic on bits."""

from harness.dtypes import ALL_TYPES, INTEGERS, WIDE_UNSIGNED
from harness.opinfo import EXACT, Error, Sample, X, elementwise, tensor
from harness.pytorch import torch

TYPES = [*INTEGERS, "bool", *WIDE_UNSIGNED]
NO_COMMON_TYPE = Error(
    Sample((X, tensor(5, dtype="int8")), types=["uint64"]), "DTYPE_UNSUPPORTED", "other has type int8"
)


def flipped(x):
    """PyTorch has no `~` for its wide unsigned types."""
    return x ^ torch.tensor(-1).to(x.dtype)


def of_two(name, reference, **fields):
    return elementwise(
        name, types=TYPES, samples=[(X, X)], errors=[NO_COMMON_TYPE], reference=reference, tolerance=EXACT, **fields
    )


CASES = [
    of_two("BitwiseAndTensor", torch.bitwise_and),
    of_two("BitwiseOrTensor", torch.bitwise_or, out_types=ALL_TYPES),
    elementwise("BitwiseNot", types=TYPES, reference=flipped, tolerance=EXACT),
]
