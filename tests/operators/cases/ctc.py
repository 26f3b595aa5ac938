"""Connectionist temporal classification. test_training.py feeds the loss to its gradient."""

import math

import numpy as np

from harness.opinfo import ZERO_SUM, Error, Input, OpInfo, Tolerance, literal, tensor
from harness.pytorch import torch

TYPES = ["float32", "float64"]


def logs(*shape):
    """No probability is above 1, and none is so small that a sum of logarithms overflows."""
    return tensor(*shape, then=lambda x, rng: np.where(np.isinf(x), -np.inf, -np.minimum(abs(x), 30)))


def labels(*shape, lowest=1, below, types=("int64", "int32", "float32", "float16")):
    return Input(shape, types, lambda rng, shape: rng.integers(lowest, below, shape))


def loss(log_probs, targets, input_lengths, target_lengths, blank=0, zero_infinity=False):
    losses, log_alpha = torch.ops.aten._ctc_loss(log_probs, targets.long(), input_lengths, target_lengths, blank)  # noqa: SLF001
    for sequence, (times, count) in enumerate(zip(input_lengths, target_lengths, strict=True)):
        # PyTorch leaves these unwritten.
        log_alpha[sequence, times:] = log_alpha[sequence, :, 2 * count + 1 :] = -math.inf
    return losses, log_alpha


def loss_gradient(gradient, log_probs, targets, *rest):
    """By what autograd calls. It takes any saved tensors, as the driver's are."""
    return torch.ops.aten._ctc_loss_backward(gradient, log_probs, targets.long(), *rest)  # noqa: SLF001


def term_sizes(gradient, log_probs, *rest):
    """The result is a difference, and an error in an exponent grows with the exponent's size."""
    probabilities = log_probs.exp() * gradient.abs()[:, None]
    return probabilities + loss_gradient(gradient, log_probs, *rest).abs()


def with_saved(call, zero_infinity=False):
    log_probs, targets, input_lengths, target_lengths, blank = call
    times, count, _ = log_probs.shape

    def some_infinite(x, rng):
        return np.where(zero_infinity & (rng.random(x.shape) < 0.25), np.inf, rng.uniform(0, 4, x.shape))

    losses = tensor(count, then=some_infinite)
    log_alpha = tensor(count, times, 2 * max(target_lengths) + 1, then=lambda x, rng: rng.uniform(-9, 0, x.shape))
    return tensor(count), log_probs, targets, input_lengths, target_lengths, losses, log_alpha, blank, zero_infinity


CALLS = [
    (logs(9, 4, 5), labels(4, 3, below=5), (9, 7, 2, 6), (3, 0, 3, 2), 0),
    (logs(40, 3, 4), labels(9, lowest=0, below=3), (40, 0, 33), (7, 0, 2), 3),
    (logs(6, 2, 3), labels(2, 3, lowest=0, below=2, types=["bool"]), (6, 0), (3, 1), 2),
]
LARGE_CALLS = [
    (logs(70, 40, 30), labels(40, 20, below=30), (70, 51) * 20, (20, 7) * 20, 0),
    (logs(100, 3, 1701), labels(90, below=1701), (100, 64, 99), (40, 20, 30), 0),
]
SCORES = logs(4, 2, 3)
MISTAKES = [
    ((SCORES, literal([[1, 9], [1, 3]], "int64"), (4, 4), (1, 2), 0), "INDEX_OUT_OF_RANGE", "targets[1, 1] is 3"),
    ((SCORES, literal([1, 2, -1], "int32"), (4, 4), (1, 2), 0), "INDEX_OUT_OF_RANGE", "targets[2] is -1"),
    ((SCORES, labels(4, below=3), (4, 4), (1, 2), 0), "SHAPE_INVALID", "targets has shape (4,)"),
    ((SCORES, labels(2, 2, below=3), (4, 5), (1, 2), 0), "ARGUMENT_INVALID", "input_lengths[1] is 5"),
    ((SCORES, labels(2, 2, below=3), (4, 4), (3, 2), 0), "ARGUMENT_INVALID", "target_lengths[0] is 3"),
    ((SCORES, labels(2, 2, below=3), (4,), (1, 2), 0), "SHAPE_INVALID", "input_lengths has 1 entries"),
    ((SCORES, labels(2, 2, below=3), (4, 4), (1, 2), 3), "ARGUMENT_INVALID", "blank is 3"),
    ((SCORES, labels(8192, below=3), (4, 4), (0, 8192), 0), "LIMIT_EXCEEDED", "at most 8191"),
]
EDGES = [
    (logs(64, 8, 2), labels(8, 8191, below=2), (64,) * 8, (8191,) * 8, 0),
    (logs(4, 2, 1 << 18), labels(2, 2, below=2), (4, 4), (2, 2), 0),
    (logs(512, 1024, 2), labels(1024, 1, below=2), (512,) * 1024, (1,) * 1024, 0),
]
INPUTS = "log_probs", "targets", "input_lengths", "target_lengths"

CASES = [
    OpInfo(
        "CtcLoss",
        types=TYPES,
        samples=CALLS,
        large_samples=LARGE_CALLS,
        edges=[dict(zip(INPUTS, call, strict=False)) for call in EDGES],
        errors=[Error(*mistake) for mistake in MISTAKES],
        reference=loss,
        # Terms of both signs may cancel, where the probabilities add up to more than 1.
        tolerance=Tolerance(ulps=1, float64_ulps=64, float64_scale=lambda *_: torch.tensor(1.0)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "ARGUMENT_INVALID", 1: "SHAPE_INVALID", 2: "ARGUMENT_INVALID"},
    ),
    OpInfo(
        "CtcLossBackward",
        types=TYPES,
        samples=[with_saved(CALLS[0], zero_infinity=True), *map(with_saved, CALLS[1:])],
        large_samples=[with_saved(call) for call in LARGE_CALLS],
        edges=[
            dict(zip(("grad_output", *INPUTS, "neg_log_likelihood", "log_alpha"), with_saved(call), strict=False))
            for call in EDGES
        ],
        errors=[Error(with_saved(call), reason, words) for call, reason, words in MISTAKES],
        reference=loss_gradient,
        tolerance=Tolerance(ulps=1, float64_ulps=512, scale=term_sizes),
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "SHAPE_INVALID"},
    ),
]
