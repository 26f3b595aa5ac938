"""Reductions of each tensor in a list."""

import math

from harness.dtypes import FLOATS
from harness.opinfo import Error, OpInfo, Tolerance, X, tensor
from harness.pytorch import torch

UNEQUAL = [X, tensor(7), tensor()]


def norms(tensors, order=2):
    """In float64, as is documented: PyTorch's own powers would overflow float32."""
    return [torch.linalg.vector_norm(x.double(), order).to(x.dtype) for x in tensors]


CASES = [
    OpInfo(
        "ForeachNorm",
        types=FLOATS,
        samples=[
            (UNEQUAL, 2),
            ([tensor(0), X, tensor(9, dtype="float16")],),
            *((UNEQUAL, order) for order in (1, 0, 2.5, math.inf, -math.inf)),
        ],
        large_samples=[([tensor(300, 401), tensor(5)], 1), ([tensor(3), tensor(700, 901)], 2)],
        errors=[
            Error(([], 2), "ARGUMENT_INVALID", "x is empty"),
            Error(([X, tensor(0)], math.inf), "SHAPE_INVALID", "x[1] has shape (0,)"),
        ],
        reference=norms,
        tolerance=Tolerance(ulps=2, float64_ulps=256),
        out_types=FLOATS,
    )
]
