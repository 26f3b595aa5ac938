"""Dropout's two halves."""

import math

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import EXACT, Error, OpInfo, Tolerance, X, tensor
from harness.pytorch import torch
from operators.cases.random import fractions


def drawn_mask(shape, prob, seed, offset=0, prob_data_type=None):
    bits = fractions(seed, offset, (math.ceil(math.prod(shape) / 128) * 16, 8)) >= prob
    return (bits @ 2 ** np.arange(8)).astype(np.uint8)


def dropped(x, mask, prob):
    """What autograd calls for dropout's gradient."""
    positions = torch.arange(x.numel()).reshape(x.shape)
    is_kept = mask if mask.dtype == torch.bool else (mask.ravel()[positions // 8] >> positions % 8 & 1).bool()
    return torch.ops.aten.native_dropout_backward(x, is_kept, 0 if prob == 1 else 1 / (1 - prob))


def mask(length):
    return tensor(length, dtype="uint8", then=lambda x, rng: rng.integers(0, 256, x.shape))


CASES = [
    OpInfo(
        "DropoutGenMaskV2",
        # It has no input tensor.
        types=["uint8"],
        samples=[
            ((4, 3, 11), 0.25, 7, 12, np.dtype("float16")),
            ((128,), 0.0, 7),
            ((), 1.0, 7),
            ((3, 0), 0.5, 7),
        ],
        large_samples=[((200, 101), 0.1, 1, 10), ((301, 401), 0.5, -1, 20)],
        errors=[
            Error(((3, -1), 0.5, 7), "SHAPE_INVALID", "(3, -1)"),
            Error(((3,), 1.5, 7), "VALUE_INVALID", "prob is 1.5"),
        ],
        numpy_reference=drawn_mask,
        tolerance=EXACT,
    ),
    OpInfo(
        "DropoutDoMask",
        types=FLOATS,
        samples=[
            (X, mask(16), 0.25),
            (tensor(67), mask(9), 0.0),
            (tensor(3, 5), mask(2), 1.0),
            (X, tensor(*X.shape, dtype="bool"), 0.5),
        ],
        large_samples=[(tensor(100, 401), mask(5024), 0.1), (tensor(501, 601), mask(37_648), 0.5)],
        errors=[
            Error((X, mask(7), 0.5), "SHAPE_INVALID", "at least 8 elements"),
            Error((X, tensor(60, dtype="bool"), 0.5), "SHAPE_INVALID", "mask has shape (60,)"),
            Error((X, mask(16), -0.5), "VALUE_INVALID", "prob is -0.5"),
        ],
        edges=[{"self": tensor(1 << 24), "mask": tensor(1 << 21, dtype="uint8"), "prob": 0.5}],
        reference=dropped,
        tolerance=Tolerance(ulps=2),
        allows_aliasing=True,
    ),
]
