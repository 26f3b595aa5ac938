"""Solvers."""

import numpy as np

from harness.dtypes import COMPLEX
from harness.opinfo import ZERO_SUM, Error, OpInfo, Skip, Tolerance, tensor
from harness.pytorch import torch


def matrices(*shape):
    """The diagonal dominates, so that the solution is well conditioned."""
    return tensor(
        *shape, then=lambda values, _: values / (8 * shape[-1]) + np.eye(*values.shape[-2:] or (1,)).squeeze()
    )


def solve(sides, a, upper=True, transpose=False, unitriangular=False):
    matrix = a.mT if transpose else a
    solution = torch.linalg.solve_triangular(matrix, sides, upper=upper != transpose, unitriangular=unitriangular)
    return solution, a.expand(*solution.shape[:-2], -1, -1)


def solution_size(*inputs):
    solution, a = solve(*inputs)
    return solution.abs().nan_to_num(0, 0).amax(-2, True) if solution.numel() else solution, a


CASES = [
    OpInfo(
        "TriangularSolve",
        types=["float32", "float64", *COMPLEX],
        samples=[
            (tensor(2, 4, 3), matrices(4, 4), True, True, False),
            (tensor(4, 1), matrices(3, 4, 4), True, False, True),
            (tensor(9, 5), matrices(9, 9), False, False, False),
            (tensor(9, 5), matrices(9, 9), False, True, True),
            (tensor(5, 2), matrices(5, 5)),
        ],
        large_samples=[
            (tensor(2, 30, 300), matrices(30, 30), False, False, False),
            (tensor(8, 64, 600), matrices(8, 64, 64), True, False, False),
        ],
        errors=[Error((tensor(4, 3), matrices(3, 3)), "SHAPE_INVALID", "a has shape (3, 3)")],
        reference=solve,
        tolerance=Tolerance(ulps=8, scale=solution_size),
        skips=[
            ZERO_SUM,
            Skip(
                "C99 does not say which parts of a complex product or quotient are NaN and which infinite",
                where=lambda *_: (torch.tensor(True), torch.tensor(False)),  # not in `a_copy`
                only_not_finite=True,
            ),
        ],
        refuses_rank_0="SHAPE_INVALID",
    ),
]
