"""Max pooling with indices, and unpooling."""

import math
from functools import partial

import numpy as np

from harness.dtypes import FLOATS, NUMBERS
from harness.opinfo import BITS, EXACT, ZERO_SUM, Error, OpInfo, Sample, Tolerance, index, literal, tensor
from harness.pytorch import functional, torch

INDICES = ["int32", "int64"]


def by_channel(pool, count, x, *settings):
    """PyTorch takes nothing without channels."""
    results = pool(x.flatten(0, -count - 1)[:, None], *settings)
    return tuple(result[:, 0].unflatten(0, x.shape[:-count]) for result in results)


def max_pool(count, x, *settings):
    pool = functional.max_pool2d_with_indices if count == 2 else functional.max_pool3d_with_indices
    out, indices = by_channel(pool, count, x, *settings)
    # For a window with only padding, PyTorch gives a place that is not in it, or not even in the channel.
    has_elements = by_channel(pool, count, torch.ones(x.shape), *settings)[0] == 1
    return out, torch.where(has_elements, indices, -1)


def spread(count, gradient, x, indices, *settings):
    """Each channel has a place to spare at its start, for -1."""
    totals = torch.zeros((*x.shape[:-count], 1 + x.shape[-count:].numel()), dtype=torch.float64)
    totals.scatter_add_(-1, indices.flatten(-count).long() + 1, gradient.flatten(-count).double())
    return totals[..., 1:].reshape(x.shape).to(x.dtype)


def unpool(x, indices, lengths, *ignored):
    """In NumPy, since on PyTorch's threads any of the values that meet may win."""
    lead = x.shape[: -len(lengths)]
    out = np.zeros((*lead, math.prod(lengths)), x.dtype)
    for place in np.ndindex(x.shape):
        out[*place[: len(lead)], indices[place]] = x[place]
    return out.reshape(*lead, *lengths)


def no_room(count):
    return dict.fromkeys(range(2, 2 + count), "SHAPE_INVALID")


def gradient_call(shape, counts, *settings):
    pooled = (*shape[: -len(counts)], *counts)
    return tensor(*pooled), tensor(*shape), index(*pooled, lowest=-1, below=math.prod(shape[-len(counts) :])), *settings


def unpool_call(shape, lengths, *settings):
    return tensor(*shape), index(*shape, below=math.prod(lengths)), lengths, *settings


def pooling(name, count, **fields):
    usual = {"types": NUMBERS, "reference": partial(max_pool, count), "tolerance": EXACT, "out_types": INDICES}
    return OpInfo(name, refuses_rank_0="SHAPE_INVALID", refuses_empty=no_room(count), **usual | fields)


def backward(name, count, **fields):
    usual = {
        "types": FLOATS,
        "reference": partial(spread, count),
        "tolerance": Tolerance(ulps=4, scale=lambda gradient, *rest: spread(count, gradient.abs(), *rest)),
        "skips": [ZERO_SUM],
        "refuses_empty": no_room(count),
    }
    return OpInfo(name, refuses_rank_0="SHAPE_INVALID", **usual | fields)


def unpooling(name, **fields):
    return OpInfo(name, types=NUMBERS, numpy_reference=unpool, tolerance=BITS, refuses_rank_0="SHAPE_INVALID", **fields)


CASES = [
    pooling(
        "MaxPool2dWithIndices",
        2,
        samples=[
            (tensor(2, 3, 7, 8), (3, 2), (2,), (1, 1), (1, 2), True),
            (tensor(2, 7, 8), (2,), (), (0,), (1,)),
            (tensor(2, 1, 3), (2,), (1,), (1,), (2,)),
            Sample((literal([[[-math.inf] * 3] * 3]), (3,), (2,), (1,), (1,)), types=FLOATS),
        ],
        large_samples=[
            (tensor(2, 5, 100, 101), (2,), (2,), (0,), (1,)),
            (tensor(2, 20, 112, 112), (3,), (2,), (1,), (1,)),
        ],
        errors=[Error((tensor(2, 7, 8), (2,), (1,), (2,), (1,)), "ARGUMENT_INVALID", "half")],
    ),
    backward(
        "MaxPool2dWithIndicesBackward",
        2,
        samples=[
            gradient_call((2, 3, 7, 8), (4, 5), (3, 2), (2,), (1, 1), (1, 2), True),
            gradient_call((2, 7, 8), (3, 4), (2,), (), (0,), (1,)),
        ],
        large_samples=[
            gradient_call((2, 5, 100, 101), (99, 100), (2,), (1,), (0,), (1,)),
            gradient_call((2, 20, 112, 112), (56, 56), (3,), (2,), (1,), (1,)),
        ],
        errors=[
            Error(
                (tensor(1, 1, 2), tensor(1, 2, 4), literal([[[0, 8]]], "int32"), (2,), (), (0,), (1,)),
                "INDEX_OUT_OF_RANGE",
                "indices[0, 0, 1] is 8; allowed: -1 to 7",
            )
        ],
    ),
    pooling(
        "MaxPool3dWithArgmax",
        3,
        samples=[
            (tensor(2, 3, 5, 7, 8), (2, 3, 2), (2,), (0, 1, 1), (1, 1, 2), True),
            (tensor(2, 4, 5, 6), (2,), (), (0,), (1,)),
        ],
        large_samples=[
            (tensor(2, 3, 20, 30, 31), (2,), (), (0,), (1,)),
            (tensor(5, 40, 50, 51), (3,), (3,), (1,), (1,), True),
        ],
    ),
    backward(
        "MaxPool3dWithArgmaxBackward",
        3,
        samples=[
            gradient_call((2, 3, 7, 8, 9), (6, 4, 5), (2, 3, 2), (1, 2, 2), (0, 1, 1), (1,)),
            gradient_call((2, 4, 5, 6), (2, 3, 3), (2,), (), (0,), (1,), True),
        ],
        large_samples=[
            gradient_call((2, 3, 20, 30, 31), (19, 29, 30), (2,), (1,), (0,), (1,)),
            gradient_call((5, 40, 50, 51), (20, 25, 25), (2,), (), (0,), (1,)),
        ],
    ),
    unpooling(
        "MaxUnpool2d",
        samples=[unpool_call((2, 3, 4, 5), (7, 9)), unpool_call((2, 3, 4), (2, 2))],
        large_samples=[unpool_call((2, 300, 201), (100, 101)), unpool_call((2, 10, 60, 61), (160, 161))],
        errors=[
            Error(
                (tensor(1, 1, 2), literal([[[0, -1]]], "int64"), (2, 2)), "INDEX_OUT_OF_RANGE", "indices[0, 0, 1] is -1"
            ),
            Error((tensor(1, 1, 2), index(1, 2, below=4), (2, 2)), "SHAPE_INVALID", "indices has shape (1, 2)"),
        ],
    ),
    unpooling(
        "MaxUnpool3d",
        samples=[unpool_call((2, 3, 4, 5, 6), (5, 7, 9), (2,), (0,)), unpool_call((2, 1, 3, 4), (2, 2, 2))],
        large_samples=[unpool_call((2, 30, 40, 41), (20, 21, 22)), unpool_call((2, 2, 20, 21, 22), (50, 51, 52))],
    ),
]
