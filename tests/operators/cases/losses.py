"""The negative log-likelihood."""

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, Input, OpInfo, Tolerance, literal, tensor
from harness.pytorch import torch

NONE, MEAN, SUM = range(3)
IGNORED = -100


def classes(*shape, below, types=("int64", "int32", "uint8")):
    return Input(shape, types, lambda rng, shape: rng.integers(0, below, shape))


def partly_ignored(*shape, below):
    def make(rng, shape):
        return np.where(rng.random(shape) < 0.3, IGNORED, rng.integers(0, below, shape))

    return Input(shape, ["int64", "int32"], make)


def wide(x):
    return None if x is None else x.double()


def loss(x, target, weight, reduction, ignore_index):
    results = torch.ops.aten.nll_loss_forward(wide(x), target.long(), wide(weight), reduction, ignore_index)
    return tuple(result.to(x.dtype) for result in results)


def loss_sizes(x, target, weight, reduction, ignore_index):
    """A mean's weights may cancel too."""
    sizes = None if weight is None else weight.abs()
    total, weights = loss(x.abs(), target, sizes, SUM if reduction else NONE, ignore_index)
    if reduction != MEAN:
        return total, weights
    divisor = loss(x, target, weight, SUM, ignore_index)[1]
    return total * weights / divisor.square(), weights


def loss_gradient(gradient, x, target, weight, reduction, ignore_index, total_weight):
    """By what autograd calls. It takes any total weight, as the driver's is."""
    inputs = wide(gradient), wide(x), target.long(), wide(weight), reduction, ignore_index, wide(total_weight)
    return torch.ops.aten.nll_loss_backward(*inputs).to(x.dtype)


def with_gradient(call):
    x, _, _, reduction, _ = call
    return tensor(*x.shape[:-1] if reduction == NONE else ()), *call, tensor()


CALLS = [
    (tensor(9, 5), classes(9, below=5), tensor(5), MEAN, 2),
    (tensor(9, 5), partly_ignored(9, below=5), None, MEAN, IGNORED),
    (tensor(9, 5), partly_ignored(9, below=5), tensor(5), NONE, IGNORED),
    (tensor(9, 5), classes(9, below=5), tensor(5), SUM, IGNORED),
    (tensor(5), classes(below=5), tensor(5), NONE, IGNORED),
    (tensor(2, 3), literal([1, 1], "int64"), None, MEAN, 1),
]
LARGE_CALLS = [
    (tensor(300, 401), partly_ignored(300, below=401), tensor(401), NONE, IGNORED),
    (tensor(270_000, 2), partly_ignored(270_000, below=2), None, MEAN, IGNORED),
]
MISTAKES = [
    ((tensor(2, 3), literal([0, 3], "int64"), None, MEAN, IGNORED), "INDEX_OUT_OF_RANGE", "target[1] is 3"),
    ((tensor(2, 3), literal([-1, 0], "int32"), None, SUM, IGNORED), "INDEX_OUT_OF_RANGE", "target[0] is -1"),
    ((tensor(2, 3), classes(3, below=3), None, MEAN, IGNORED), "SHAPE_INVALID", "target has shape (3,)"),
    ((tensor(2, 3), classes(2, below=3), tensor(2), MEAN, IGNORED), "SHAPE_INVALID", "weight has shape (2,)"),
    ((tensor(2, 3), classes(2, below=3), None, 3, IGNORED), "ARGUMENT_INVALID", "reduction is 3"),
]

CASES = [
    OpInfo(
        "NLLLoss",
        types=FLOATS,
        samples=CALLS,
        large_samples=LARGE_CALLS,
        errors=[Error(*mistake) for mistake in MISTAKES],
        reference=loss,
        tolerance=Tolerance(ulps=2, float64_ulps=256, float64_scale=loss_sizes),
        skips=[ZERO_SUM],
        mixes_types=True,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "INDEX_OUT_OF_RANGE"},
    ),
    OpInfo(
        "NLLLossBackward",
        types=FLOATS,
        samples=[with_gradient(call) for call in CALLS],
        large_samples=[with_gradient(call) for call in LARGE_CALLS],
        errors=[Error(with_gradient(call), reason, words) for call, reason, words in MISTAKES],
        reference=loss_gradient,
        tolerance=Tolerance(ulps=2),
        mixes_types=True,
        refuses_rank_0="SHAPE_INVALID",
    ),
]
