"""Operators that pick by position."""

from harness.dtypes import ALL_TYPES
from harness.opinfo import BITS, Error, OpInfo, X, index, literal, tensor
from harness.pytorch import torch


def gather(x, dim, positions):
    if not x.ndim and positions.shape == (1,):
        return x.index_select(dim, positions)
    x = torch.atleast_1d(x)
    dim %= x.ndim
    return x.index_select(dim, positions.ravel()).reshape((*x.shape[:dim], *positions.shape, *x.shape[dim + 1 :]))


def at(*positions):
    return literal(positions, "int64")


CASES = [
    OpInfo(
        "Take",
        types=[dtype for dtype in ALL_TYPES if dtype != "bfloat16"],
        samples=[
            # These positions exist at rank 0 too.
            (tensor(4, 5), index(3, 7, lowest=-1, below=1)),
            (tensor(4, 5), index(3, 7, lowest=-20, below=20)),
            (tensor(4, 5), index(lowest=-20, below=20)),
            (tensor(), index(2, lowest=-1, below=1)),
            (tensor(0), index(0, 2, below=1)),
            (tensor(*[2] * 10), index(3, 4, 5, lowest=-1024, below=1024)),
        ],
        large_samples=[
            (tensor(600, 500), index(300, 401, lowest=-300_000, below=300_000)),
            (tensor(60, 500), index(100, 201, lowest=-30_000, below=30_000)),
        ],
        errors=[Error((tensor(3), at(0, 3)), "INDEX_OUT_OF_RANGE", "index[1] is 3")],
        numpy_reference=lambda x, positions: x.ravel()[positions.ravel()].reshape(positions.shape),
        tolerance=BITS,
        refuses_empty={0: "SHAPE_INVALID", 1: "SHAPE_INVALID"},
    ),
    OpInfo(
        "GatherV2",
        types=ALL_TYPES,
        samples=[
            (tensor(2, 5, 3), -2, index(4, 6, below=5)),
            (tensor(2, 5, 3), 1, index(below=5)),
            (tensor(7), 0, index(0, 2, below=7)),
            *((tensor(), -1, index(*shape, below=1)) for shape in [(), (1,), (2, 3)]),
        ],
        large_samples=[
            (tensor(50, 401), 0, index(30, 10, below=50)),
            (tensor(700, 50), 1, index(901, below=50)),
        ],
        errors=[Error((X, 0, at(0, -1)), "INDEX_OUT_OF_RANGE", "index[1] is -1")],
        reference=gather,
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "INDEX_OUT_OF_RANGE"},
    ),
    OpInfo(
        "IndexSelect",
        types=ALL_TYPES,
        samples=[
            (tensor(2, 5, 3), 1, index(7, below=5)),
            (tensor(2, 5), 1, index(0, below=5)),
            (tensor(2, 5), -1, index(below=5)),
            (tensor(), 0, index(1, below=1)),
            (tensor(), -1, index(below=1)),
        ],
        large_samples=[(tensor(401, 50), 1, index(300, below=50)), (tensor(50, 901), 0, index(700, below=50))],
        errors=[
            Error((X, 0, at(4)), "INDEX_OUT_OF_RANGE", "index[0] is 4"),
            Error((tensor(), 0, at(1)), "INDEX_OUT_OF_RANGE", "index[0] is 1"),
        ],
        reference=torch.index_select,
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "INDEX_OUT_OF_RANGE"},
    ),
]
