"""Matrix products."""

import math

from harness.dtypes import COMPLEX, FLOATS, NUMBERS
from harness.opinfo import BITS, ZERO_SUM, Error, Input, OpInfo, Sample, Tolerance, literal, tensor
from harness.pytorch import torch


def product(left, right):
    dtype = torch.promote_types(left.dtype, right.dtype)
    return left.to(dtype) @ right.to(dtype)


def matrix_product(name, shapes, large_shapes, more_samples=(), more_large_samples=(), types=FLOATS):
    return OpInfo(
        name,
        types=types,
        samples=[*((tensor(*left), tensor(*right)) for left, right in shapes), *more_samples],
        large_samples=[*((tensor(*left), tensor(*right)) for left, right in large_shapes), *more_large_samples],
        errors=[Error((tensor(*shapes[0][0][:-1], 99), tensor(*shapes[0][1])), "SHAPE_INVALID", "inner length")],
        reference=product,
        tolerance=Tolerance(ulps=32, scale=lambda left, right: left.abs() @ right.abs()),
        skips=[ZERO_SUM],
        mixes_types=True,
        out_types=types,
        refuses_rank_0="SHAPE_INVALID",
    )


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


def add_product(addend, left, right, beta=1, alpha=1):
    dtype = torch.promote_types(addend.dtype, torch.promote_types(left.dtype, right.dtype))
    scaled = alpha * (left.to(dtype) @ right.to(dtype))
    return scaled + beta * addend.to(dtype) if beta else scaled


def added_term_sizes(addend, left, right, beta=1, alpha=1):
    return add_product(addend.abs(), left.abs(), right.abs(), abs(beta), abs(alpha))


CASES = [
    matrix_product(
        "Matmul",
        [
            ((2, 5, 3, 7), (5, 7, 4)),
            ((2, 1, 3, 4), (5, 4, 2)),
            ((4,), (4,)),
            ((4,), (2, 4, 3)),
            ((2, 3, 4), (4,)),
            ((9, 33), (33, 17)),
        ],
        [((2, 70, 70), (70, 300)), ((2, 130, 170), (170, 600))],
    ),
    matrix_product(
        "Mm",
        [((3, 77), (77, 5)), ((17, 9), (9, 35))],
        [((70, 70), (70, 300)), ((260, 170), (170, 600)), ((1, 300), (300, 2000))],
        # A few float32 rows by float16 weights, which is how a language model makes a token.
        more_samples=[Sample((tensor(3, 77), tensor(77, 5, dtype="float16")), types=["float32"])],
        more_large_samples=[
            Sample((tensor(3, 277), tensor(277, columns, dtype="float16")), types=["float32"])
            for columns in (5, 500, 4001)
        ],
    ),
    matrix_product(
        "BatchMatMul",
        [((4, 2, 7), (4, 7, 3)), ((1, 2, 3), (4, 3, 2))],
        [((3, 64, 70), (3, 70, 100)), ((5, 130, 70), (5, 70, 300))],
    ),
    matrix_product(
        "Mv",
        [((5, 37), (37,))],
        [((3000, 70), (70,)), ((7000, 170), (170,))],
        more_samples=[Sample((tensor(5, 7), tensor(7, dtype="complex64")), types=["float16", "float64"])],
        types=[*FLOATS, *COMPLEX],
    ),
    OpInfo(
        "Ger",
        types=NUMBERS,
        samples=[(tensor(5), tensor(37)), (tensor(1), tensor(3))],
        large_samples=[(tensor(300), tensor(401)), (tensor(700), tensor(901))],
        reference=torch.outer,
        tolerance=Tolerance(ulps=1),
        mixes_types=True,
        out_types=NUMBERS,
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
    OpInfo(
        "Addmm",
        types=FLOATS,
        samples=[
            (tensor(3, 5), tensor(3, 37), tensor(37, 5), 0.5, -0.25),
            (tensor(35), tensor(17, 9), tensor(9, 35)),
            (tensor(), tensor(2, 0), tensor(0, 3), 2, 3),
            (literal([[math.nan], [math.inf]]), tensor(2, 4), tensor(4, 3), 0, 1),
        ],
        large_samples=[
            (tensor(300), tensor(70, 70), tensor(70, 300)),
            (tensor(260, 1), tensor(260, 170), tensor(170, 600), 2, 0.5),
        ],
        errors=[
            Error((tensor(5), tensor(3, 4), tensor(6, 5)), "SHAPE_INVALID", "inner length"),
            Error((tensor(3), tensor(3, 4), tensor(4, 5)), "SHAPE_INVALID", "self has shape (3,)"),
        ],
        reference=add_product,
        tolerance=Tolerance(ulps=32, scale=added_term_sizes),
        skips=[ZERO_SUM],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
    ),
]
