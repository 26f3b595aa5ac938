"""Softmax, and what is built on it."""

import math

from harness.dtypes import FLOATS
from harness.opinfo import Error, OpInfo, Tolerance, literal, tensor
from harness.pytorch import torch

ALONG = [
    (tensor(3, 40, 5), 1),
    (tensor(4, 7), -1),
    (tensor(), 0),
    (literal([[100, 0], [1000, 999], [-1000, -1001], [-math.inf, 0], [-math.inf, -math.inf]]), 1),
]
LARGE_ALONG = [(tensor(300, 401), -1), (tensor(6, 20_001), -1), (tensor(20_000, 31), 0)]


def along_rows(function):
    """Along any other axis, PyTorch's own sum drifts."""
    return lambda x, dim: function(x.movedim(dim, -1).contiguous(), -1).movedim(-1, dim)


def softmax_scale(x, dim):
    """exp magnifies the rounding of its argument."""
    return x.softmax(dim) * (1 + x.amax(dim, True) - x) if x.numel() else x


def cross_entropy(logits, labels):
    return -(labels * logits.log_softmax(1)).sum(1), logits.softmax(1) - labels


def cross_entropy_scale(logits, labels):
    return (labels.abs() * (1 - logits.log_softmax(1))).sum(1), softmax_scale(logits, 1) + labels.abs()


CASES = [
    OpInfo(
        "Softmax",
        types=FLOATS,
        samples=ALONG,
        large_samples=LARGE_ALONG,
        reference=along_rows(torch.softmax),
        tolerance=Tolerance(ulps=4, float64_ulps=256, scale=softmax_scale),
        out_types=FLOATS,
        widens=True,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "LogSoftmax",
        types=FLOATS,
        samples=ALONG,
        large_samples=LARGE_ALONG,
        reference=along_rows(torch.log_softmax),
        # The sum is at least 1, so its logarithm is off by some ulps of that.
        tolerance=Tolerance(ulps=4, float64_ulps=256, scale=lambda x, _: torch.ones_like(x)),
        out_types=FLOATS,
        widens=True,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "SoftmaxCrossEntropyWithLogits",
        types=FLOATS,
        samples=[(tensor(5, 41), tensor(5, 41)), (literal([[100, 0], [0, 1000]]), literal([[0.25, 0.75], [1, 0]]))],
        large_samples=[(tensor(200, 401), tensor(200, 401)), (tensor(31, 20_000), tensor(31, 20_000))],
        errors=[
            Error((tensor(2, 3), tensor(3, 2)), "SHAPE_INVALID", "labels has shape (3, 2)"),
            Error((tensor(2, 3), tensor(2, 3, dtype="float16")), "DTYPE_UNSUPPORTED", "labels has type float16"),
        ],
        reference=cross_entropy,
        tolerance=Tolerance(ulps=4, float64_ulps=256, scale=cross_entropy_scale),
        refuses_rank_0="SHAPE_INVALID",
    ),
]
