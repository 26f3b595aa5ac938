"""Operators that rearrange."""

from harness.dtypes import ALL_TYPES, REALS
from harness.opinfo import BITS, Error, OpInfo, Sample, X, tensor
from harness.pytorch import torch

MEDIUM, LARGE = tensor(300, 401), tensor(700, 901)


def triangle(name, in_place, reference):
    return OpInfo(
        name,
        in_place,
        types=ALL_TYPES,
        samples=[(X, -1), (tensor(3, 3), 9), (tensor(5, 2), -9), (tensor(4, 7),)],
        large_samples=[(MEDIUM, 5), (tensor(3, 400, 501), -7)],
        errors=[Error((tensor(3),), "SHAPE_INVALID", "has shape (3,)")],
        reference=reference,
        tolerance=BITS,
        allows_aliasing=True,
        refuses_rank_0="SHAPE_INVALID",
    )


CASES = [
    OpInfo(
        "Permute",
        types=ALL_TYPES,
        samples=[(X, (1, -1, 0)), (tensor(), ()), (tensor(2, 1, 2, 1, 2, 3, 2, 2), (7, 0, 5, 1, 3, 2, 6, 4))],
        large_samples=[(MEDIUM, (1, 0)), (tensor(70, 90, 101), (2, 0, 1))],
        errors=[Error((X, (0, 1, 1)), "ARGUMENT_INVALID", "no axis twice")],
        reference=torch.permute,
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Flip",
        types=ALL_TYPES,
        samples=[(X, (0, -1)), (tensor(), ()), (tensor(), (0,)), (tensor(), (-1,)), (tensor(67), (0,))],
        large_samples=[(MEDIUM, (1,)), (LARGE, (0, 1))],
        errors=[Error((X, (3,)), "ARGUMENT_INVALID", "dims[0] is 3")],
        reference=torch.flip,
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Slice",
        types=ALL_TYPES,
        samples=[(tensor(3, 9), -1, -7, 99, 3), (tensor(5), 0, 4, 2, 1), (X, 0, 1, 3)],
        large_samples=[(tensor(900, 401), 0, 1, 800, 2), (LARGE, 1, 3, -2, 1)],
        errors=[Error((X, 0, 0, 2, 0), "ARGUMENT_INVALID", "step is 0")],
        reference=torch.ops.aten.slice,
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Cat",
        types=ALL_TYPES,
        samples=[
            ([tensor(2, 3, 5), tensor(2, 4, 5), tensor(2, 1, 5)], 1),
            ([tensor(7)], 0),
            Sample(([tensor(2, 3), tensor(2, 0), tensor(2, 1, dtype="bool")], -1), types=REALS),
            # One of shape (0,) is passed over, but for its type.
            ([tensor(0), tensor(2, 3), tensor(0), tensor(2, 1)], 1),
            ([tensor(0), tensor(0)], 0),
            Sample(([tensor(2, 3), tensor(0, dtype="float64")], -1), types=["float32", "int8"]),
        ],
        large_samples=[([MEDIUM, tensor(7, 401)], 0), ([LARGE, tensor(700, 3)], 1)],
        errors=[
            Error(([tensor(2, 3), tensor(3, 3)], 1), "SHAPE_INVALID", "tensors[1] has shape (3, 3)"),
            Error(([tensor(0), tensor(2, 3), tensor(0, 0)], 1), "SHAPE_INVALID", "tensors[2] has shape (0, 0)"),
        ],
        reference=torch.cat,
        tolerance=BITS,
        mixes_types=True,
        out_types=ALL_TYPES,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Roll",
        types=ALL_TYPES,
        samples=[(X, (-7, 2), (2, 0)), (tensor(3, 4), (5,), ()), (tensor(3, 4), (1, 2), (1, -1)), (tensor(), (1,), ())],
        large_samples=[(MEDIUM, (-7, 1000), (1, 0)), (LARGE, (1234,), ())],
        errors=[Error((X, (1,), (0, 1)), "ARGUMENT_INVALID", "shifts has 1")],
        edges=[{"self": tensor(*[length] * 8), "shifts": (1,) * 8, "dims": tuple(range(8))} for length in (2, 7)],
        reference=torch.roll,
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    triangle("Tril", "InplaceTril", torch.tril),
    triangle("Triu", "InplaceTriu", torch.triu),
    OpInfo(
        "Stack",
        types=ALL_TYPES,
        samples=[
            ([tensor(2, 5), tensor(2, 5), tensor(2, 5)], -1),
            ([X, X], 1),
            ([tensor(7)],),
            ([tensor(), tensor(), tensor()], 0),
        ],
        large_samples=[([MEDIUM], 1), ([MEDIUM] * 5, -1)],
        errors=[
            Error(([tensor(2, 3), tensor(1, 3)], 0), "SHAPE_INVALID", "tensors[1] has shape (1, 3)"),
            Error(([X], 4), "ARGUMENT_INVALID", "dim is 4"),
            Error(([tensor(*[1] * 8)], 0), "SHAPE_INVALID", "rank 0 to 8"),
        ],
        reference=torch.stack,
        tolerance=BITS,
        mixes_types=True,
        out_types=ALL_TYPES,
    ),
    OpInfo(
        "ChunkCat",
        types=ALL_TYPES,
        samples=[
            ([tensor(2, 7, 5), tensor(2, 6), tensor(2, 1, 4, 2)], 1, 3),
            ([tensor(2, 5), tensor(2, 8)], -1, 4),
            ([tensor(5)], 0, 1),
        ],
        large_samples=[([MEDIUM, tensor(7)], 0, 8), ([LARGE], 1, 2)],
        errors=[
            Error(([tensor(2, 3), tensor(3, 3)], 1, 2), "SHAPE_INVALID", "tensors[1] has shape (3, 3)"),
            Error(([tensor(2, 3), tensor(2, 3, 1)], -1, 2), "SHAPE_INVALID", "tensors[1] has shape (2, 3, 1)"),
            Error(([X], 0, 0), "ARGUMENT_INVALID", "num_chunks is 0"),
        ],
        reference=torch.ops.aten._chunk_cat,  # noqa: SLF001
        tolerance=BITS,
        out_types=ALL_TYPES,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty=dict.fromkeys(range(3), "SHAPE_INVALID"),
    ),
    OpInfo(
        "SplitWithSize",
        types=ALL_TYPES,
        samples=[(X, (2, 0, 3), -1), (X, (4,), 0)],
        large_samples=[(MEDIUM, (1, 299), 0), (LARGE, (500, 401), 1)],
        errors=[Error((X, sizes, 0), "ARGUMENT_INVALID", "split_size is") for sizes in [(1, 2), (5, -1)]],
        reference=torch.split_with_sizes_copy,
        tolerance=BITS,
        out_types=ALL_TYPES,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={2: "ARGUMENT_INVALID"},
    ),
]
