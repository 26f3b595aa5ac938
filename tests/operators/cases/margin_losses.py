"""Losses with a margin."""

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import Error, Input, OpInfo, Tolerance, literal, tensor
from harness.pytorch import functional, torch
from operators.cases.regression_losses import MEAN, NONE, SUM, gradient_case, loss_case, reduced


def scores_and_signs(shape, target_shape, reduction):
    return tensor(*shape), tensor(*target_shape, then=lambda x, rng: rng.choice([-1, 1], x.shape)), reduction


def soft_margin(x, y, reduction):
    """PyTorch's `soft_margin_loss` is this, but for overflowing."""
    return reduced(functional.softplus(-x * y, threshold=50), reduction)


def lists(*shape):
    """With repeats, and with classes after a list's end."""

    def make(rng, shape):
        return np.where(rng.random(shape) < 0.25, -1, rng.integers(0, max(shape[-1:], default=1) or 1, shape))

    return Input(shape, ["int64", "int32"], make)


def multilabel_margin(x, target, reduction):
    loss, is_target = torch.ops.aten.multilabel_margin_loss_forward(x.double(), target.long(), NONE)
    return reduced(loss, reduction).to(x.dtype), is_target.to(x.dtype)


def margin_size(x, target, reduction):
    """Each term is a difference of scores."""
    with_terms_of_1, _ = multilabel_margin(torch.zeros_like(x), target, reduction)
    return with_terms_of_1 * (1 + x.nan_to_num(0, 0, 0).abs().mean()), torch.zeros(())


CASES = [
    loss_case("SoftMarginLoss", soft_margin, scores_and_signs),
    gradient_case("SoftMarginLossBackward", soft_margin, scores_and_signs),
    OpInfo(
        "MultilabelMarginLoss",
        types=FLOATS,
        samples=[
            (tensor(4, 7), lists(4, 7), MEAN),
            (tensor(4, 7), lists(4, 7), NONE),
            (tensor(5), literal([4, 0, 0, 2, 1], "int64"), SUM),
        ],
        large_samples=[(tensor(1000, 31), lists(1000, 31), NONE), (tensor(3, 1201), lists(3, 1201), MEAN)],
        errors=[
            Error((tensor(2, 2), literal([[0, 1], [2, 0]], "int64"), MEAN), "INDEX_OUT_OF_RANGE", "target[1, 0] is 2"),
            Error((tensor(2), literal([-1, -2], "int32"), MEAN), "INDEX_OUT_OF_RANGE", "target[1] is -2"),
            Error((tensor(2, 3), lists(3), MEAN), "SHAPE_INVALID", "target has shape (3,)"),
        ],
        reference=multilabel_margin,
        tolerance=Tolerance(ulps=4, float64_ulps=64, scale=margin_size),
        refuses_empty={1: "SHAPE_INVALID"},
    ),
]
