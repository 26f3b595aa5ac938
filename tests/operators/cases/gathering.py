"""Operators that have an index for each element that they move."""

from dataclasses import replace

from harness.dtypes import ALL_TYPES, COMPLEX, FLOATS, NUMBERS, REALS
from harness.opinfo import BITS, EXACT, TIED_ZEROS, Error, OpInfo, Sample, X, index, literal, tensor
from harness.pytorch import torch


def gather(x, dim, positions):
    """PyTorch's own would change the payload of a half-precision NaN, so it gathers the elements' numbers."""
    numbers = torch.arange(x.numel()).reshape(x.shape)
    return x.ravel()[numbers.gather(dim, positions.long())]


def scatter(x, dim, positions, source, reduction=0, include_self=True):
    """On one thread, PyTorch applies the values in their order."""
    if not reduction:
        return x.scatter(dim, positions.long(), source)
    working = torch.float32 if x.dtype in (torch.float16, torch.bfloat16) else x.dtype
    how = {1: "sum", 2: "prod", 3: "amax", 4: "amin", 5: "mean"}[reduction]
    reduced = x.to(working).scatter_reduce(dim, positions.long(), source.to(working), how, include_self=include_self)
    return reduced.to(x.dtype)


def scatter_value(x, dim, positions, value, reduce=0):
    return scatter(x, dim, positions, torch.full(positions.shape, value, dtype=x.dtype), reduce)


def at(*rows):
    return literal(rows, "int64")


def any_index(*shape, below):
    return replace(index(*shape, below=below), types=["int64", "int32", "uint8"])


OWN_POSITIONS = tensor(4, 3, 5, then=lambda x, _: abs(x) % 3)
# Several values meet in some elements, and none reaches others.
MEETING = X, 0, index(6, 2, 5, below=4), tensor(6, 2, 5)
MEDIUM = tensor(300, 50), 1, index(300, 401, below=50), tensor(300, 401)
LARGE = tensor(20, 401), 0, index(1300, 401, below=20), tensor(1300, 401)

CASES = [
    OpInfo(
        "Gather",
        types=ALL_TYPES,
        samples=[
            (X, 1, any_index(4, 7, 5, below=3)),
            (X, -1, index(2, 3, 9, below=5)),
            (X, 0, index(1, 2, 4, below=4)),
            (X, 0, index(0, below=4)),
            (tensor(5), 0, index(below=5)),
            *((tensor(), -1, index(*shape, below=1)) for shape in [(), (3,)]),
        ],
        large_samples=[
            (tensor(300, 50), 1, index(300, 401, below=50)),
            (tensor(50, 905), 0, index(600, 901, below=50)),
        ],
        errors=[
            Error((tensor(2, 3), 1, at([0, 1], [3, 0])), "INDEX_OUT_OF_RANGE", "index[1, 0] is 3; allowed: 0 to 2"),
            Error((tensor(3), 0, at(-1)), "INDEX_OUT_OF_RANGE", "index[0] is -1"),
            Error((tensor(2, 3), 1, at([0], [0], [0])), "SHAPE_INVALID", "index has shape (3, 1)"),
            Error((tensor(2, 3), 1, at(0, 0)), "SHAPE_INVALID", "index has shape (2,)"),
        ],
        reference=gather,
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "INDEX_OUT_OF_RANGE"},
    ),
    OpInfo(
        "Scatter",
        "InplaceScatter",
        types=[*REALS, *COMPLEX],
        samples=[
            (X, 1, any_index(4, 2, 5, below=3), X),
            # The target could be the index itself.
            Sample((OWN_POSITIONS, 1, replace(OWN_POSITIONS, types=["int64"]), X), types=["int64"]),
            (X, -1, index(2, 3, 9, below=5), tensor(3, 3, 10), 1),
            Sample((*MEETING, 2), types=REALS),
            (X, 0, index(0, below=4), tensor(2)),
            (tensor(), 0, index(below=1), tensor()),
            (tensor(), -1, index(3, below=1), tensor(4), 1),
        ],
        large_samples=[
            (*MEDIUM, 1),
            # Every tile has every position, and the last must win.
            Sample(LARGE, types=["float32"]),
        ],
        errors=[
            Error((tensor(2, 3), 1, at([0], [3]), tensor(2, 1)), "INDEX_OUT_OF_RANGE", "index[1, 0] is 3"),
            Error((tensor(3), 0, at(-1), tensor(1), 1), "INDEX_OUT_OF_RANGE", "index[0] is -1"),
            Error((tensor(3), 0, at(0, 1), tensor(1)), "SHAPE_INVALID", "src's shape (1,)"),
            Error((tensor(1, 3), 1, at([0], [0]), tensor(2, 1)), "SHAPE_INVALID", "self's shape (1, 3)"),
            Error((tensor(3), 0, at(0), tensor(1, dtype="int32")), "DTYPE_UNSUPPORTED", "src has type int32"),
            Error((tensor(3), 0, at(0), tensor(1), 3), "ARGUMENT_INVALID", "reduce is 3; allowed: 0, 1 or 2"),
        ],
        reference=scatter,
        tolerance=EXACT,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
    OpInfo(
        "ScatterValue",
        "InplaceScatterValue",
        types=[*REALS, *COMPLEX],
        samples=[
            (X, 1, any_index(4, 3, 5, below=3), 0),
            (*MEETING[:3], 3, 1),
            Sample((*MEETING[:3], -0.1, 2), types=FLOATS),
            (tensor(), -1, index(3, below=1), True),
        ],
        large_samples=[(*MEDIUM[:3], 3, 1), Sample((*LARGE[:3], 3), types=["float32"])],
        errors=[
            Error((tensor(3), 0, at(3), 1), "INDEX_OUT_OF_RANGE", "index[0] is 3"),
            Error((tensor(3), 0, at(0), 1, 3), "ARGUMENT_INVALID", "reduce is 3"),
            Error(Sample((tensor(3), 0, at(0), 128), types=["int8"]), "ARGUMENT_INVALID", "value is 128"),
        ],
        reference=scatter_value,
        tolerance=EXACT,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "ScatterAdd",
        types=[*REALS, *COMPLEX],
        samples=[(X, 1, any_index(4, 3, 5, below=3), X), (tensor(), 0, index(below=1), tensor())],
        large_samples=[MEDIUM, Sample(LARGE, types=["float32"])],
        errors=[Error((tensor(3), 0, at(3), tensor(1)), "INDEX_OUT_OF_RANGE", "index[0] is 3")],
        reference=lambda *inputs: scatter(*inputs, 1),
        tolerance=EXACT,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "ScatterReduce",
        "InplaceScatterReduce",
        types=[*REALS, *COMPLEX],
        samples=[
            (X, 1, any_index(4, 2, 5, below=3), X, 1, False),
            *(Sample((*MEETING, how, False), types=REALS) for how in (2, 3, 4)),
            *(Sample((*MEETING, how), types=["float32", "int8"]) for how in (0, 3, 5)),
            Sample((*MEETING, 5, False), types=NUMBERS),
            Sample((tensor(), 0, index(3, below=1), tensor(3), 5), types=["float32", "int8"]),
        ],
        large_samples=[Sample((*MEDIUM, 5), types=["float16"]), Sample((*LARGE, 3, False), types=["float32"])],
        errors=[
            Error((tensor(3), 0, at(3), tensor(1), 3, False), "INDEX_OUT_OF_RANGE", "index[0] is 3"),
            Error((*MEETING, 6), "ARGUMENT_INVALID", "reduction is 6"),
            Error(Sample((*MEETING, 3), types=COMPLEX), "DTYPE_UNSUPPORTED", "type complex64"),
            Error(Sample((*MEETING, 5), types=["bool"]), "DTYPE_UNSUPPORTED", "type bool"),
        ],
        reference=scatter,
        tolerance=EXACT,
        skips=[TIED_ZEROS],
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
]
