"""Operators that have an index for each element that they move."""

from harness.dtypes import ALL_TYPES, COMPLEX, REALS
from harness.opinfo import BITS, EXACT, Error, OpInfo, Sample, X, index, literal, tensor
from harness.pytorch import torch


def gather(x, dim, positions):
    """PyTorch's own would change the payload of a half-precision NaN, so it gathers the elements' numbers."""
    numbers = torch.arange(x.numel()).reshape(x.shape)
    return x.ravel()[numbers.gather(dim, positions.long())]


def scatter(x, dim, positions, source, reduce=0):
    """On one thread, PyTorch applies the values in their order."""
    if not reduce:
        return x.scatter(dim, positions.long(), source)
    working = torch.float32 if x.dtype in (torch.float16, torch.bfloat16) else x.dtype
    start, values = x.to(working), source.to(working)
    if reduce == 1:
        return start.scatter_add(dim, positions.long(), values).to(x.dtype)
    return start.scatter_reduce(dim, positions.long(), values, "prod").to(x.dtype)


def at(*rows):
    return literal(rows, "int64")


CASES = [
    OpInfo(
        "Gather",
        types=ALL_TYPES,
        samples=[
            (X, 1, index(4, 7, 5, below=3)),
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
        types=[*REALS, *COMPLEX],
        samples=[
            (X, 1, index(4, 3, 5, below=3), X),
            (X, -1, index(2, 3, 9, below=5), tensor(3, 3, 10), 1),
            Sample((X, 0, index(6, 2, 5, below=4), tensor(6, 2, 5), 2), types=REALS),
            (X, 0, index(0, below=4), tensor(2)),
            (tensor(), 0, index(below=1), tensor()),
            (tensor(), -1, index(3, below=1), tensor(4), 1),
        ],
        large_samples=[
            (tensor(300, 50), 1, index(300, 401, below=50), tensor(300, 401), 1),
            # Every tile has every position, and the last must win.
            Sample((tensor(20, 401), 0, index(1300, 401, below=20), tensor(1300, 401)), types=["float32"]),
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
    ),
]
