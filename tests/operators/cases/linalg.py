"""Solvers, inverses and determinants."""

import numpy as np

from harness.dtypes import COMPLEX, FLOATS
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


def regular(*shape):
    """Well conditioned whatever the driver's values, which show only if they are not finite."""

    def then(values, rng):
        if values.ndim < 2:
            return values
        noise = rng.standard_normal((2, *values.shape))
        noise = noise[0] + 1j * noise[1] if np.iscomplexobj(values) else noise[0]
        left, _, right = np.linalg.svd(noise, full_matrices=False)
        conditioned = left * rng.uniform(0.5, 2, min(values.shape[-2:])) @ right
        return np.where(np.isfinite(values), conditioned, values)

    return tensor(*shape, then=then)


def is_finite(matrices):
    return matrices.isfinite().all(-1, True).all(-2, True)


def on_finite(function, matrices):
    """In at least float32, with the identity in place of a matrix that is not finite."""
    wide = matrices.to(torch.promote_types(matrices.dtype, torch.float32))
    return function(torch.where(is_finite(matrices), wide, torch.eye(*matrices.shape[-2:])))


def inverse(matrices):
    return torch.where(is_finite(matrices), on_finite(torch.linalg.inv, matrices), torch.nan).to(matrices.dtype)


def slogdet(matrices):
    return tuple(x.where(is_finite(matrices)[..., 0, 0], torch.nan) for x in on_finite(torch.linalg.slogdet, matrices))


def one(*_):
    return torch.tensor(1.0)


CASES = [
    OpInfo(
        "Inverse",
        types=[*FLOATS, *COMPLEX],
        samples=[(regular(3, 4, 4),), (regular(1, 1),)],
        large_samples=[(regular(2, 200, 200),), (regular(500, 16, 16),)],
        errors=[Error((tensor(2, 3),), "SHAPE_INVALID", "square")],
        reference=inverse,
        tolerance=Tolerance(ulps=1, float64_ulps=64, scale=one),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "Slogdet",
        types=["float32", "float64", *COMPLEX],
        samples=[(regular(7, 4, 4),), (regular(3, 3),)],
        large_samples=[(regular(4, 150, 150),), (regular(500, 16, 16),)],
        errors=[Error((tensor(2, 3),), "SHAPE_INVALID", "square")],
        reference=slogdet,
        tolerance=Tolerance(ulps=1, float64_ulps=16, scale=lambda x: torch.tensor(float(x.shape[-1]))),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
    ),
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
