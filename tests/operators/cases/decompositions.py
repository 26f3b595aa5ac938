"""The Cholesky and QR decompositions. test_decompositions.py has awkward matrices, and those that are not finite."""

import numpy as np

from harness.dtypes import COMPLEX, FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Skip, Tolerance, tensor
from harness.pytorch import torch
from operators.cases.linalg import is_finite, on_finite, one, regular

NOT_FINITE = Skip("which elements a NaN reaches depends on the order of work", where=lambda x, *_: ~is_finite(x))


def positive_definite(*shape):
    """Each triangle is that of another such matrix, so that reading the wrong one shows."""

    def then(values, rng):
        if values.ndim < 2:
            return values
        length = values.shape[-1]
        unrelated = regular(*values.shape).then(values, rng) / (2 * np.sqrt(length))
        return np.where(np.eye(length, dtype=bool), 2 + unrelated.real, unrelated)

    return tensor(*shape, then=then)


def cholesky(matrices, upper=False):
    return on_finite(lambda x: torch.linalg.cholesky(x, upper=upper), matrices)


def qr(matrices, mode=0):
    q, r = on_finite(lambda x: torch.linalg.qr(x, ["reduced", "complete", "r"][mode]), matrices)
    return None if mode == 2 else q.to(matrices.dtype), r.to(matrices.dtype)


CASES = [
    OpInfo(
        "LinalgCholesky",
        types=["float32", "float64", *COMPLEX],
        samples=[(positive_definite(3, 5, 5), True), (positive_definite(4, 4),)],
        large_samples=[(positive_definite(2, 200, 200), True), (positive_definite(500, 16, 16),)],
        errors=[Error((tensor(2, 3),), "SHAPE_INVALID", "square")],
        reference=cholesky,
        tolerance=Tolerance(ulps=1, float64_ulps=16, scale=one),
        skips=[ZERO_SUM, NOT_FINITE],
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "LinalgQr",
        types=[*FLOATS, *COMPLEX],
        samples=[(regular(2, 5, 3), 0), (regular(6, 4), 1), (regular(3, 7),), (regular(5, 4), 2)],
        large_samples=[(regular(2, 200, 140), 1), (regular(100, 700),), (regular(500, 16, 12),)],
        errors=[Error((tensor(2, 3), 3), "ARGUMENT_INVALID", "mode is 3")],
        reference=qr,
        tolerance=Tolerance(ulps=1, float64_ulps=64, scale=one),
        skips=[ZERO_SUM, NOT_FINITE],
        refuses_rank_0="SHAPE_INVALID",
    ),
]
