"""Pooling."""

import math

from harness.dtypes import FLOATS
from harness.opinfo import EXACT, TIED_ZEROS, ZERO_SUM, Error, OpInfo, Tolerance, tensor
from harness.pytorch import functional

IMAGES = tensor(2, 3, 7, 8)
NO_ROOM = {2: "SHAPE_INVALID", 3: "SHAPE_INVALID"}


def by_channel(pool, x, *settings):
    """PyTorch takes no images without channels."""
    return pool(x.flatten(0, -3)[:, None], *settings)[:, 0].unflatten(0, x.shape[:-2])


def max_pool(x, kernel, stride, auto_pad, pads, dilation, ceil_mode=0):
    if len(pads) == 4:
        top, left, bottom, right = pads
        x, pads = functional.pad(x, (left, right, top, bottom), value=-math.inf), ()
    return by_channel(functional.max_pool2d, x, kernel, stride or 1, pads or 0, dilation or 1, bool(ceil_mode))


def average_pool(x, kernel, stride, padding, ceil_mode=False, counts_padding=True, divisor=0):
    return by_channel(functional.avg_pool2d, x, kernel, stride, padding, ceil_mode, counts_padding, divisor or None)


CASES = [
    OpInfo(
        "MaxPool",
        types=FLOATS,
        samples=[
            (IMAGES, (3, 2), (2,), 0, (1, 1), (1, 2), 1),
            (tensor(1, 2, 2), (3,), (2,), 0, (0,), (1,), 1),
            (tensor(2, 7, 8), (3, 4), (), 0, (1, 0, 0, 2), ()),
        ],
        large_samples=[
            (tensor(2, 3, 100, 101), (2, 2), (1, 1), 0, (0, 0, 0, 0), (1, 1), 0),
            (tensor(2, 5, 200, 301), (3,), (2,), 0, (1,), (1,), 1),
        ],
        errors=[
            Error((IMAGES, (2,), (1,), 1, (), ()), "NOT_SUPPORTED", "auto_pad"),
            Error((IMAGES, (2,), (1,), 0, (2,), ()), "ARGUMENT_INVALID", "half"),
        ],
        reference=max_pool,
        tolerance=EXACT,
        skips=[TIED_ZEROS],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=NO_ROOM,
    ),
    OpInfo(
        "AvgPool2d",
        types=FLOATS,
        samples=[
            (IMAGES, (3, 4), (2, 3), (1, 2)),
            *(
                (tensor(2, 7, 8), (3, 4), (2, 3), (1, 2), *flags)
                for flags in [(False, False), (True, False), (True, True)]
            ),
            (tensor(2, 7, 8), (2,), (), (0,), False, True, 3),
        ],
        large_samples=[
            (tensor(2, 3, 200, 101), (2,), (), (0,), False, True, 3),
            (tensor(2, 5, 200, 301), (3,), (2,), (1,), True, False),
        ],
        reference=average_pool,
        tolerance=Tolerance(ulps=4, scale=lambda x, *rest: average_pool(x.abs(), *rest)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=NO_ROOM,
    ),
]
