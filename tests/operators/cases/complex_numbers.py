"""Complex numbers from real ones, and their angles."""

from harness.dtypes import COMPLEX, FLOATS, REALS
from harness.opinfo import EXACT, X, elementwise
from harness.pytorch import torch


def in_one_type(function):
    """PyTorch wants that, and has a complex type of its own for half precision."""

    def reference(first, second):
        dtype = torch.promote_types(torch.result_type(first, second), torch.float32)
        return function(first.to(dtype), second.to(dtype))

    return reference


def from_two(name, function, **fields):
    return elementwise(
        name, types=FLOATS, samples=[(X, X)], reference=in_one_type(function), out_types=COMPLEX, **fields
    )


CASES = [
    from_two("Complex", torch.complex, tolerance=EXACT),
    from_two("Polar", torch.polar),
    elementwise("AngleV2", types=[*REALS, *COMPLEX], reference=torch.angle),
]
