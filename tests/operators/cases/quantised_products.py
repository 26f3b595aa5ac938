"""Products of quantised matrices."""

import math

from harness.dtypes import FLOATS
from harness.opinfo import BITS, ZERO_SUM, Error, Input, OpInfo, Tolerance, tensor
from harness.pytorch import torch


def weights(*shape, dtype):
    return Input(shape, [dtype], lambda rng, shape: rng.integers(0, 256, shape))


def unpacked(weight):
    if weight.dtype is torch.int8:
        return weight
    nibbles = torch.stack([weight % 16, weight // 16], 1).flatten(0, 1).long()
    return torch.where(nibbles > 7, nibbles - 16, nibbles)


def dequantised(x, weight, scale, offset, group):
    integers = unpacked(weight).to(x.dtype)
    rows, groups = len(integers), math.ceil(len(integers) / (group or len(integers)))

    def by_row(table):
        return table.to(x.dtype).expand(groups, integers.shape[1]).repeat_interleave(group or rows, 0)[:rows]

    return (integers if offset is None else integers + by_row(offset)) * by_row(scale)


def quantised_product(x, weight, scale, offset=None, quant_scale=None, quant_offset=None, bias=None, group=0):
    result = x @ dequantised(x, weight, scale, offset, group)
    return result if bias is None else result + bias.to(x.dtype)


def quantised_scale(x, weight, scale, offset=None, quant_scale=None, quant_offset=None, bias=None, group=0):
    return x.abs() @ dequantised(x, weight, scale, offset, group).abs()


CASES = [
    OpInfo(
        "TransMatmulWeight",
        types=[*FLOATS, "int8"],
        samples=[(tensor(3, 4),), (tensor(2, 3, 4),)],
        large_samples=[(tensor(300, 401),), (tensor(700, 901),)],
        numpy_reference=lambda weight: weight,
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "WeightQuantBatchMatmulV2",
        types=FLOATS,
        samples=[
            (tensor(2, 6), weights(6, 5, dtype="int8"), tensor(5), tensor(5), None, None, tensor(5), 0),
            (tensor(3, 32), weights(16, 5, dtype="uint8"), tensor(4, 5), None, None, None, None, 8),
            (tensor(1, 12), weights(12, 7, dtype="int8"), tensor(3, 7), tensor(3, 7), None, None, None, 4),
            # The last group is partial. In the second, one also ends within a byte.
            (tensor(2, 11), weights(11, 7, dtype="int8"), tensor(3, 7), tensor(3, 7), None, None, None, 4),
            (tensor(2, 12), weights(6, 7, dtype="uint8"), tensor(3, 7), tensor(3, 7), None, None, None, 5),
        ],
        large_samples=[
            (tensor(70, 64), weights(32, 300, dtype="uint8"), tensor(4, 300), None, None, None, None, 16),
            (tensor(130, 160), weights(160, 1100, dtype="int8"), tensor(1100)),
        ],
        errors=[
            Error(
                (tensor(2, 11), weights(11, 7, dtype="int8"), tensor(2, 7), None, None, None, None, 4),
                "SHAPE_INVALID",
                "antiquant_scale has shape (2, 7)",
            ),
            Error((tensor(2, 6), weights(6, 5, dtype="int8"), tensor(5), None, tensor(5)), "NOT_SUPPORTED"),
            Error((tensor(2, 6), weights(6, 5, dtype="int8"), tensor(5), None, None, tensor(5)), "NOT_SUPPORTED"),
        ],
        reference=quantised_product,
        tolerance=Tolerance(ulps=32, scale=quantised_scale),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
]
