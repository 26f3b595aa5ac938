"""Distances between rows, their gradients, and the two halves of a norm."""

from math import inf

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Tolerance, X, literal, tensor
from harness.pytorch import torch
from operators.cases.resampling import moderate

ORDERS = [0.0, 0.5, 1.0, 3.0, inf]
# A difference is rounded, and a power multiplies its error.
OF_NORMS = Tolerance(ulps=4, float64_ulps=64)
# Rows with ties, and one distance of 0; and their distances for an infinite order.
ROWS, OTHER_ROWS, LARGEST_DIFFERENCES = [[1, 2, 3], [0, -1, 5]], [[1, 2, 3], [3, 0, 3]], [[0, 2], [3, 3]]


def across(x1, x2, p=2.0):
    return torch.cdist(x1.double(), x2.double(), p, "donot_use_mm_for_euclid_dist").to(x1.dtype)


def pulled(grad, x1, x2, distances, p):
    x1, x2 = (x.expand(*grad.shape[:-2], *x.shape[-2:]) for x in (x1, x2))
    grad, first, second, distances = (x.double().contiguous() for x in (grad, x1, x2, distances))
    return torch.ops.aten._cdist_backward(grad, first, second, p, distances).to(x1.dtype)  # noqa: SLF001


def pulls(grad, x1, x2, distances, p):
    """The terms of CdistGrad's sum, each from two points on a line."""
    one_by_one = (x.reshape(-1, 1, 1) for x in (grad, x1, x2, distances))
    return pulled(*one_by_one, inf if p == -1 else p).reshape(grad.shape)


def summed_pulls(grad, *others):
    return pulls(grad.double(), *(x.double() for x in others[:3]), others[3]).sum(-2).to(grad.dtype)


def pull_sizes(grad, x1, x2, distances, p):
    operands = grad[..., None], x1[..., None, :], x2[..., None, :, :], distances[..., None]
    return pulls(*torch.broadcast_tensors(*operands), p).abs().sum(-2)


def lengths(*shape):
    return tensor(*shape, then=lambda values, _: np.clip(np.abs(np.nan_to_num(values)), 0, 4) + 8)


def backward(batch, rows, others, length, p):
    x1, x2 = moderate(*batch, rows, length), moderate(*batch[1:], others, length)
    return moderate(*batch, rows, others), x1, x2, lengths(*batch, rows, others), p


def broadcast_backward(shape, p):
    return moderate(*shape), moderate(*shape), moderate(*shape), lengths(*shape), p


def powers_summed(x, p, axes=(), keepdim=False):
    wide = x.double()
    return (wide.abs() ** p if p else (wide != 0).double()).sum(axes, keepdim).to(x.dtype)


CASES = [
    OpInfo(
        "Cdist",
        types=FLOATS,
        samples=[(X, tensor(2, 1, 6, 5), 2.0), *((moderate(3, 4), moderate(2, 4), p) for p in ORDERS)],
        large_samples=[(tensor(300, 9), tensor(330, 9)), (tensor(2, 3, 100_000), tensor(4, 100_000), 1.0)],
        errors=[
            Error((X, tensor(3, 4)), "SHAPE_INVALID", "x2 has shape (3, 4)"),
            Error((X, X, -1.0), "ARGUMENT_INVALID", "p is -1"),
        ],
        reference=across,
        tolerance=Tolerance(ulps=4, float64_ulps=256),
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "Pdist",
        types=FLOATS,
        samples=[(tensor(6, 5), 2.0), (tensor(1, 3),), *((moderate(4, 3), p) for p in ORDERS)],
        large_samples=[(tensor(450, 9),), (tensor(5, 100_001), 1.0)],
        errors=[Error((tensor(2, 2), -1.0), "ARGUMENT_INVALID", "p is -1")],
        reference=lambda x, p=2.0: torch.pdist(x.double(), p).to(x.dtype) if len(x) else x.new_empty(0),
        tolerance=Tolerance(ulps=4, float64_ulps=256),
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "CdistBackward",
        types=FLOATS,
        samples=[
            backward((2,), 4, 3, 5, 3.0),
            *(backward((), 2, 3, 4, p) for p in (0.0, 0.5, 1.0, 2.0)),
            *((tensor(2, 2), *map(literal, (ROWS, OTHER_ROWS, LARGEST_DIFFERENCES)), p) for p in (0.5, 2.0, inf)),
        ],
        large_samples=[backward((), 3000, 7, 33, 2.0), backward((2,), 3, 20_000, 13, 1.0)],
        errors=[Error((tensor(9), *backward((), 2, 3, 4, 2.0)[1:]), "SHAPE_INVALID", "grad has shape (9,)")],
        reference=pulled,
        tolerance=Tolerance(ulps=8, float64_ulps=64, scale=pull_sizes),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "CdistGrad",
        types=FLOATS,
        samples=[
            broadcast_backward((2, 4, 3, 5), 2.0),
            broadcast_backward((2, 3, 4), 1.0),
            (tensor(1, 2, 2), *map(literal, ([[[1, 2], [1, 2]]], [[[3, 1], [0, 7]]], [[[2, 2], [5, 5]]])), -1.0),
        ],
        large_samples=[broadcast_backward((300, 10, 33), 2.0), broadcast_backward((3, 20_000, 9), 1.0)],
        errors=[Error((X, X, tensor(3), X), "SHAPE_INVALID", "x2 has shape (3,)")],
        reference=summed_pulls,
        tolerance=Tolerance(ulps=8, float64_ulps=64, scale=lambda *arguments: pulls(*arguments).abs().sum(-2)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "LpNormReduceV2",
        types=FLOATS,
        samples=[(X, 0.5), (X, -1.0, (0, -1), True), (X, 0.0, (1,))],
        large_samples=[(tensor(300, 401), 0.5, (0,)), (tensor(700, 901), 1.5)],
        errors=[Error((X, inf), "ARGUMENT_INVALID", "p is inf")],
        reference=powers_summed,
        tolerance=OF_NORMS,
    ),
    OpInfo(
        "LpNormUpdateV2",
        types=FLOATS,
        samples=[(X, 0.5), (lengths(7), -1.5), (tensor(3), 0.0)],
        large_samples=[(tensor(300, 401), 0.5), (lengths(700, 901), 1.5)],
        errors=[Error((X, inf), "ARGUMENT_INVALID", "p is inf")],
        reference=lambda x, p: (x.double() ** (1 / p)).to(x.dtype) if p else x,
        tolerance=OF_NORMS,
        allows_aliasing=True,
    ),
]
