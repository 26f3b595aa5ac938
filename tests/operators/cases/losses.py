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
    forward = torch.ops.aten.nll_loss2d_forward if x.ndim == 4 else torch.ops.aten.nll_loss_forward
    results = forward(wide(x), target.long(), wide(weight), reduction, ignore_index)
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
    backward = torch.ops.aten.nll_loss2d_backward if x.ndim == 4 else torch.ops.aten.nll_loss_backward
    return backward(*inputs).to(x.dtype)


def with_gradient(call):
    _, target, _, reduction, _ = call
    return tensor(*target.shape if reduction == NONE else ()), *call, tensor()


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

PLANES = tensor(3, 5, 2, 4)
CALLS_2D = [
    (PLANES, classes(3, 2, 4, below=5), tensor(5), MEAN, 2),
    (PLANES, partly_ignored(3, 2, 4, below=5), None, NONE, IGNORED),
    (PLANES, partly_ignored(3, 2, 4, below=5), tensor(5), SUM, IGNORED),
]
LARGE_CALLS_2D = [
    (tensor(3, 21, 40, 41), partly_ignored(3, 40, 41, below=21), tensor(21), NONE, IGNORED),
    (tensor(2, 2, 350, 401), partly_ignored(2, 350, 401, below=2), None, MEAN, IGNORED),
]
MISTAKES_2D = [
    (
        (tensor(1, 3, 2, 2), literal([[[0, 1], [3, 2]]], "int64"), None, MEAN, IGNORED),
        "INDEX_OUT_OF_RANGE",
        "target[0, 1, 0] is 3",
    ),
    ((PLANES, classes(3, 4, 2, below=5), None, MEAN, IGNORED), "SHAPE_INVALID", "target has shape (3, 4, 2)"),
    ((tensor(2, 3), classes(2, below=3), None, MEAN, IGNORED), "SHAPE_INVALID", "rank 4"),
]


def loss_and_gradient(name, backward_name, calls, large_calls, mistakes):
    shared = {"types": FLOATS, "mixes_types": True, "refuses_rank_0": "SHAPE_INVALID"}
    forward = OpInfo(
        name,
        samples=calls,
        large_samples=large_calls,
        errors=[Error(*mistake) for mistake in mistakes],
        reference=loss,
        tolerance=Tolerance(ulps=2, float64_ulps=256, float64_scale=loss_sizes),
        skips=[ZERO_SUM],
        refuses_empty={1: "INDEX_OUT_OF_RANGE"},
        **shared,
    )
    backward = OpInfo(
        backward_name,
        samples=[with_gradient(call) for call in calls],
        large_samples=[with_gradient(call) for call in large_calls],
        errors=[Error(with_gradient(call), reason, words) for call, reason, words in mistakes],
        reference=loss_gradient,
        tolerance=Tolerance(ulps=2),
        **shared,
    )
    return forward, backward


CASES = [
    *loss_and_gradient("NLLLoss", "NLLLossBackward", CALLS, LARGE_CALLS, MISTAKES),
    *loss_and_gradient("NLLLoss2d", "NLLLoss2dBackward", CALLS_2D, LARGE_CALLS_2D, MISTAKES_2D),
]
