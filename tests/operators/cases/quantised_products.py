"""Products of quantised matrices."""

import math

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import BITS, ZERO_SUM, Error, Input, OpInfo, Sample, Tolerance, tensor
from harness.pytorch import torch
from operators.cases.quantisation import rounded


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


def scales(*shape, dtype):
    """Small enough that most int8 results are within their bounds."""

    def make(rng, shape):
        values = rng.uniform(-0.3, 0.3, shape).astype(np.float32)
        if "int" not in dtype:
            return values
        return values.view(np.uint32).astype(np.int64) + rng.integers(-20, 20, shape) % 512 * 2**37 + 2**46

    return Input(shape, [dtype], make)


def rescaled(sums, bias, scale, token_scale=None, offset=None):
    """From exact sums, in the type that the scale implies."""
    if bias is not None and not bias.is_floating_point():
        sums, bias = sums + bias, None
    if scale is None:
        return sums.int()
    is_packed = not scale.is_floating_point()
    if is_packed:
        bits = scale.view(torch.int64)
        scale, packed_offset = bits.int().view(torch.float32), bits // 2**37 % 512
        offset = packed_offset.where(packed_offset < 256, packed_offset - 512) if offset is None else offset
    results = sums.double() * scale.double() * (1 if token_scale is None else token_scale.double()[..., None])
    results = results + (0 if bias is None else bias.double()) + (0 if offset is None else offset.double())
    return rounded(results) if is_packed else results.to(torch.float16 if scale.dtype is torch.float32 else scale.dtype)


def integer_product(x1, x2, x1_scale, x2_scale, x2_offset=None, bias=None, transpose_x1=False, transpose_x2=False):
    sums = ((x1.mT if transpose_x1 else x1).double() @ (x2.mT if transpose_x2 else x2).double()).long()
    if x1_scale is not None and x1_scale.numel() == sums.shape[:-1].numel():
        x1_scale = x1_scale.reshape(sums.shape[:-1])
    return rescaled(sums, bias, x2_scale, x1_scale, x2_offset)


def integer_sample(x1=(3, 7), x2=(7, 5), x1_scale=None, scale="float32", **named):
    token_scale = x1_scale and tensor(*x1_scale, dtype="float32")
    columns = x2[-2 if named.get("transpose_x2") else -1]
    return Sample((tensor(*x1), tensor(*x2), token_scale, scales(columns, dtype=scale)), named=named)


CASES = [
    OpInfo(
        "QuantMatmulV5",
        types=["int8"],
        samples=[
            integer_sample((2, 3, 37), (37, 5), (3,), bias=tensor(5, dtype="int32")),
            integer_sample((2, 3, 7), (2, 7, 5), (6,), "bfloat16", bias=tensor(2, 1, 5, dtype="bfloat16")),
            integer_sample((7, 3), (5, 7), transpose_x1=True, transpose_x2=True, bias=tensor(5, dtype="float16")),
            integer_sample(bias=tensor(1, 5, dtype="float32")),
            integer_sample(scale="int64"),
            integer_sample(scale="uint64", x2_offset=tensor(5, dtype="float32")),
        ],
        large_samples=[
            integer_sample((70, 70), (70, 1500), (70,), "bfloat16"),
            integer_sample((2, 30, 17_001), (17_001, 9), scale="int64"),
        ],
        errors=[
            Error(integer_sample(x2=(6, 5)), "SHAPE_INVALID", "inner length"),
            Error(integer_sample(x1_scale=(4,)), "SHAPE_INVALID", "x1_scale has shape (4,)"),
            Error(integer_sample(group_size=32), "NOT_SUPPORTED", "group_size"),
            Error(integer_sample(y_scale=tensor(5, dtype="int64")), "NOT_SUPPORTED", "y_scale"),
            Error(integer_sample(x1_offset=tensor(3, dtype="float32")), "NOT_SUPPORTED", "x1_offset"),
            Error(integer_sample(y_offset=tensor(5, dtype="float32")), "NOT_SUPPORTED", "y_offset"),
        ],
        reference=integer_product,
        tolerance=Tolerance(ulps=1),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
    ),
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
