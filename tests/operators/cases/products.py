"""Matrix products."""

import functools
import math

from harness.dtypes import COMPLEX, FLOATS, NUMBERS, REALS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Sample, Skip, Tolerance, literal, tensor
from harness.pytorch import torch

TYPES = [*NUMBERS, *COMPLEX]
WITH_BOOL = [*REALS, *COMPLEX]
COMPLEX_NOT_FINITE = Skip(
    "C99 does not say which parts of a complex product are NaN and which infinite", only_not_finite=True
)


def promoted(*tensors):
    dtype = functools.reduce(torch.promote_types, [x.dtype for x in tensors])
    return [x.to(dtype) for x in tensors]


def product(left, right):
    return torch.matmul(*promoted(left, right))


def sizes(*tensors):
    return [x.abs().double() if x.is_complex() else x.double().abs() for x in tensors]


def matrix_product(name, shapes, large_shapes, more_samples=(), more_large_samples=()):
    return OpInfo(
        name,
        types=TYPES,
        samples=[*((tensor(*left), tensor(*right)) for left, right in shapes), *more_samples],
        large_samples=[*((tensor(*left), tensor(*right)) for left, right in large_shapes), *more_large_samples],
        errors=[Error((tensor(*shapes[0][0][:-1], 99), tensor(*shapes[0][1])), "SHAPE_INVALID", "inner length")],
        reference=product,
        tolerance=Tolerance(ulps=32, scale=lambda left, right: product(*sizes(left, right))),
        skips=[ZERO_SUM, COMPLEX_NOT_FINITE],
        mixes_types=True,
        out_types=TYPES,
        refuses_rank_0="SHAPE_INVALID",
    )


def added_product(name, in_place=None, *, multiply=torch.matmul, scalars=("beta", "alpha"), types=TYPES, **fields):
    def reference(addend, left, right, *given):
        addend, left, right = promoted(addend, left, right)
        factors = {"alpha": 1, "beta": 1} | dict(zip(scalars, given, strict=False))
        if not (addend.is_floating_point() or addend.is_complex()):
            factors = {name: torch.tensor(int(factor)).to(addend.dtype) for name, factor in factors.items()}
        scaled = factors["alpha"] * multiply(left, right)
        return scaled + factors["beta"] * addend if factors["beta"] else scaled

    def term_sizes(addend, left, right, *given):
        return reference(*sizes(addend, left, right), *map(abs, given))

    return OpInfo(
        name,
        in_place,
        types=types,
        reference=reference,
        tolerance=Tolerance(ulps=32, scale=term_sizes),
        skips=[ZERO_SUM, COMPLEX_NOT_FINITE],
        mixes_types=True,
        out_types=types,
        refuses_rank_0="SHAPE_INVALID",
        allows_aliasing=True,
        **fields,
    )


def cross(x, y, dim=-1):
    x, y = torch.broadcast_tensors(*promoted(x, y))
    return torch.linalg.cross(x, y, dim=dim)


def cross_term_sizes(x, y, dim=-1):
    x, y = torch.broadcast_tensors(*sizes(x, y))
    return x.roll(1, dim) * y.roll(2, dim) + x.roll(2, dim) * y.roll(1, dim)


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
    ),
    matrix_product("Dot", [((37,), (37,)), ((1,), (1,))], [((100_001,), (100_001,)), ((600_001,), (600_001,))]),
    OpInfo(
        "Ger",
        types=WITH_BOOL,
        samples=[(tensor(5), tensor(37)), (tensor(1), tensor(3))],
        large_samples=[(tensor(300), tensor(401)), (tensor(700), tensor(901))],
        reference=torch.outer,
        tolerance=Tolerance(ulps=1),
        skips=[COMPLEX_NOT_FINITE],
        mixes_types=True,
        out_types=WITH_BOOL,
        refuses_rank_0="SHAPE_INVALID",
    ),
    added_product(
        "Addmm",
        "InplaceAddmm",
        samples=[
            (tensor(3, 5), tensor(3, 37), tensor(37, 5), 1.5, -2.25),
            (tensor(35), tensor(17, 9), tensor(9, 35)),
            Sample((tensor(3, 5), tensor(3, 4), tensor(4, 5), 1 + 2j, -3j), types=COMPLEX),
            (tensor(), tensor(2, 0), tensor(0, 3), 2, 3),
            Sample((literal([[math.nan], [math.inf]]), tensor(2, 4), tensor(4, 1), 0, 1), types=FLOATS),
        ],
        large_samples=[
            (tensor(70, 300), tensor(70, 70), tensor(70, 300)),
            (tensor(260, 1), tensor(260, 170), tensor(170, 600), 2, 0.5),
        ],
        errors=[
            Error((tensor(5), tensor(3, 4), tensor(6, 5)), "SHAPE_INVALID", "inner length"),
            Error((tensor(3), tensor(3, 4), tensor(4, 5)), "SHAPE_INVALID", "has shape (3,)"),
        ],
    ),
    added_product(
        "Addmv",
        scalars=("alpha", "beta"),
        samples=[(tensor(5), tensor(5, 37), tensor(37), 1.5, -2.25), (tensor(1), tensor(4, 4), tensor(4))],
        large_samples=[(tensor(1), tensor(3000, 40), tensor(40)), (tensor(901), tensor(901, 901), tensor(901), 2, 3)],
        errors=[Error((tensor(3), tensor(3, 4), tensor(5)), "SHAPE_INVALID", "inner length")],
    ),
    added_product(
        "Addr",
        "InplaceAddr",
        multiply=torch.outer,
        types=WITH_BOOL,
        samples=[(tensor(5, 19), tensor(5), tensor(19), 1.5, -2.25), (tensor(1, 3), tensor(2), tensor(3), 0, 1)],
        large_samples=[(tensor(401), tensor(300), tensor(401)), (tensor(700, 901), tensor(700), tensor(901), 2, 3)],
        errors=[Error((tensor(3), tensor(3), tensor(4)), "SHAPE_INVALID", "has shape (3,)")],
    ),
    added_product(
        "Baddbmm",
        samples=[
            (tensor(2, 3, 5), tensor(2, 3, 17), tensor(2, 17, 5), 1.5, -2.25),
            (tensor(4), tensor(3, 4, 4), tensor(1, 4, 4)),
        ],
        large_samples=[
            (tensor(300), tensor(5, 70, 20), tensor(5, 20, 300), 0, 1),
            (tensor(3, 1400, 130), tensor(3, 1400, 30), tensor(3, 30, 130), 2, 3),
        ],
        errors=[Error((tensor(5), tensor(2, 3, 4), tensor(3, 4, 5)), "SHAPE_INVALID", "batch2's batch")],
    ),
    added_product(
        "Addbmm",
        multiply=lambda left, right: (left @ right).sum(0, dtype=left.dtype),
        samples=[
            (tensor(3, 5), tensor(2, 3, 17), tensor(2, 17, 5), 1.5, -2.25),
            (tensor(4), tensor(3, 2, 5), tensor(3, 5, 4)),
            # Not floats: an extreme value would be repeated, and whether its sum overflows depends on the order.
            Sample((tensor(4), tensor(1, 2, 5), tensor(3, 5, 4)), types=["int32"]),
        ],
        large_samples=[
            (tensor(300), tensor(5, 70, 60), tensor(5, 60, 300)),
            (tensor(700, 901), tensor(3, 700, 9), tensor(3, 9, 901), 2, 3),
        ],
        errors=[Error((tensor(5), tensor(2, 3, 4), tensor(2, 6, 5)), "SHAPE_INVALID", "inner length")],
    ),
    OpInfo(
        "LinalgCross",
        types=TYPES,
        samples=[(tensor(4, 3, 5), tensor(1, 3, 5), 1), (tensor(3), tensor(2, 3))],
        large_samples=[(tensor(40_001, 3), tensor(3)), (tensor(3, 200_001), tensor(3, 200_001), 0)],
        errors=[
            Error((tensor(2, 3), tensor(2, 1)), "SHAPE_INVALID", "other has shape (2, 1)"),
            Error((tensor(3), tensor(3), 1), "ARGUMENT_INVALID", "dim is 1"),
        ],
        reference=cross,
        tolerance=Tolerance(ulps=4, scale=cross_term_sizes),
        skips=[ZERO_SUM, COMPLEX_NOT_FINITE],
        mixes_types=True,
        out_types=TYPES,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
    OpInfo(
        "Trace",
        types=WITH_BOOL,
        samples=[(tensor(5, 7),), (tensor(9, 2),)],
        large_samples=[(tensor(300, 401),), (tensor(901, 700),)],
        reference=lambda x: x.diagonal().sum(),
        tolerance=Tolerance(ulps=4, scale=lambda x: sizes(x)[0].trace()),
        skips=[ZERO_SUM],
        out_types=TYPES,
        refuses_rank_0="SHAPE_INVALID",
    ),
]
