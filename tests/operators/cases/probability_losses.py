"""Losses that compare probabilities."""

import math

import numpy as np

from harness.opinfo import Error, Skip, literal, tensor
from harness.pytorch import functional, torch
from operators.cases.regression_losses import MEAN, NONE, REDUCTIONS, SUM, gradient_case, loss_case, reduced


def probabilities(*shape):
    """A fifth of them are 0 or 1."""
    return tensor(*shape, then=lambda x, rng: np.clip(rng.uniform(-0.125, 1.125, x.shape), 0, 1))


def factors(*shape):
    return tensor(*shape, then=lambda x, rng: rng.uniform(0.5, 3, x.shape))


def two_probabilities(shape, target_shape, reduction):
    weight = None if reduction == SUM else factors(shape[-1])
    return probabilities(*shape), probabilities(*target_shape), weight, reduction


def logits(shape, target_shape, reduction):
    weight = None if reduction == SUM else factors(*shape)
    pos_weight = None if reduction == NONE else factors(shape[-1])
    return tensor(*shape), probabilities(*target_shape), weight, pos_weight, reduction


def distributions(shape, target_shape, reduction):
    is_log = reduction == SUM
    return tensor(*shape), tensor(*target_shape) if is_log else probabilities(*target_shape), reduction, is_log


def cross_entropy(x, y, weight, reduction):
    return functional.binary_cross_entropy(x, y, weight, reduction=REDUCTIONS[reduction])


def logistic(x, y, weight, pos_weight, reduction):
    return functional.binary_cross_entropy_with_logits(
        x, y, weight, pos_weight=pos_weight, reduction=REDUCTIONS[reduction]
    )


def logistic_size(x, y, weight, pos_weight, reduction):
    return logistic(x.abs(), 0 * y, weight, pos_weight, reduction) * (1 if pos_weight is None else 3)


def logistic_slope_size(x, y, weight, pos_weight, reduction):
    return (1 + y * (1 if pos_weight is None else pos_weight)) * (1 if weight is None else weight)


def divergence(x, y, reduction, log_target):
    return reduced(functional.kl_div(x, y, reduction="none", log_target=log_target), reduction)


def divergence_size(x, y, reduction, log_target):
    sizes = y.exp() * (y - x).abs() if log_target else y.xlogy(y).abs() + (y * x).abs()
    return reduced(sizes, reduction)


def target_slope_size(x, y, reduction, log_target):
    return y.exp() * ((y - x).abs() + 1) if log_target else y.log().abs() + 1 + x.abs()


EXTREME_GRADIENT = Skip(
    "autograd multiplies each term by it first, and so adds infinities of both signs, or rounds to subnormals",
    where=lambda gradient, *_: (gradient.isinf() | (gradient.abs() < torch.finfo(gradient.dtype).tiny)).any(),
)

CASES = [
    loss_case(
        "BinaryCrossEntropy",
        cross_entropy,
        two_probabilities,
        errors=[
            Error((literal([0, 1.5]), probabilities(2), None, MEAN), "VALUE_INVALID", "self[1] is 1.5"),
            Error((probabilities(2), literal([math.nan, 1]), None, NONE), "VALUE_INVALID", "target[0] is nan"),
        ],
    ),
    gradient_case("BinaryCrossEntropyBackward", cross_entropy, two_probabilities),
    loss_case("BinaryCrossEntropyWithLogits", logistic, logits, size=logistic_size),
    gradient_case("BinaryCrossEntropyWithLogitsBackward", logistic, logits, size=logistic_slope_size),
    loss_case("KlDiv", divergence, distributions, size=divergence_size),
    gradient_case("KlDivBackward", divergence, distributions),
    gradient_case(
        "KlDivTargetBackward", divergence, distributions, of=1, size=target_slope_size, skips=[EXTREME_GRADIENT]
    ),
]
