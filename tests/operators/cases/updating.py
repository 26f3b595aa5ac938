"""Operators that overwrite, or add to, the parts that positions or a mask name."""

import math
from dataclasses import replace

from harness.dtypes import ALL_TYPES, COMPLEX, FLOATS, NUMBERS, REALS
from harness.opinfo import (
    BITS,
    EXACT,
    Error,
    OpInfo,
    Sample,
    X,
    distinct_index,
    index,
    literal,
    mask,
    tensor,
)
from harness.pytorch import torch


def index_copy(x, dim, positions, source):
    """PyTorch does not say which part wins where a position repeats, so it gets only the last."""
    last = {position: place for place, position in enumerate(positions.ravel().tolist())}
    if len(last) < positions.numel():
        positions, source = torch.tensor(list(last)), source.index_select(dim, torch.tensor(list(last.values())))
    return x.index_copy(dim, positions.long(), source)


def in_working_type(function):
    """Half precision is added up in float32, where PyTorch on the CPU rounds each sum."""

    def widened(value):
        return value.float() if torch.is_tensor(value) and value.dtype in (torch.float16, torch.bfloat16) else value

    return lambda x, *rest: function(widened(x), *map(widened, rest)).to(x.dtype)


def index_add(x, dim, positions, source, alpha=1):
    """PyTorch's own `alpha` may be fused with the sum, which rounds differently."""
    if x.is_complex():  # PyTorch multiplies by a complex 1, which spreads NaN from one part to the other
        return torch.complex(
            index_add(x.real, dim, positions, source.real), index_add(x.imag, dim, positions, source.imag)
        )
    return x.index_add(dim, positions.long(), source if alpha == 1 else source * torch.tensor(alpha).to(x.dtype))


def index_fill(x, dim, positions, value):
    return x.index_fill(dim, torch.as_tensor(positions).long(), value)


def put(x, positions, source, accumulate=False):
    return x.put(positions.long(), source, accumulate)


def masked_scatter(x, flags, source):
    """PyTorch's own would change the payload of a half-precision NaN, so it scatters the elements' numbers."""
    numbers = torch.arange(x.numel() + source.numel())
    chosen = numbers[: x.numel()].reshape(x.shape).masked_scatter(flags.bool(), numbers[x.numel() :])
    return torch.cat([x.ravel(), source.ravel()])[chosen.ravel()].reshape(x.shape)


def at(*positions):
    return literal(positions, "int64")


FLAG_TYPES = ("bool", "uint8")
INDEX_COPY = OpInfo(
    "InplaceIndexCopy",
    types=ALL_TYPES,
    samples=[
        (tensor(2, 5, 4), 1, distinct_index(3, below=5), tensor(2, 3, 4)),
        (tensor(7), -1, distinct_index(0, below=7), tensor(0)),
        (tensor(3, 2), 0, index(9, below=3), tensor(9, 2)),
        (tensor(), 0, index(1, below=1), tensor()),
        (tensor(), -1, index(below=1), tensor(1)),
    ],
    large_samples=[
        (tensor(900, 401), 0, distinct_index(300, below=900), tensor(300, 401)),
        (tensor(700, 901), 1, distinct_index(800, below=901), tensor(700, 800)),
        # Every tile has every position, and the last must win.
        Sample((tensor(20, 401), 0, index(1500, below=20), tensor(1500, 401)), types=["float32"]),
        Sample((tensor(50), 0, index(400_000, below=50), tensor(400_000)), types=["float32"]),
    ],
    errors=[
        Error((tensor(2, 5), 1, at(5), tensor(2, 1)), "INDEX_OUT_OF_RANGE", "index[0] is 5"),
        Error((tensor(2, 5), 1, at(0), tensor(2, 2)), "SHAPE_INVALID", "source has shape (2, 2)"),
        Error((tensor(2), 0, at(0), tensor(1, dtype="int32")), "DTYPE_UNSUPPORTED", "source has type int32"),
    ],
    reference=index_copy,
    tolerance=BITS,
    refuses_rank_0="ARGUMENT_INVALID",
    refuses_empty={1: "INDEX_OUT_OF_RANGE"},
)

CASES = [
    INDEX_COPY,
    replace(
        INDEX_COPY,
        name="IndexCopy",
        samples=[*INDEX_COPY.samples, (X, 0, distinct_index(4, below=4), X)],
        large_samples=INDEX_COPY.large_samples[:2],
        allows_aliasing=True,
    ),
    OpInfo(
        "IndexAdd",
        types=[*REALS, *COMPLEX],
        samples=[
            (tensor(2, 5, 4), 1, index(7, below=5), tensor(2, 7, 4)),
            Sample((X, -3, index(4, below=4), X, -2), types=NUMBERS),
            Sample((tensor(3), 0, index(below=3), tensor(1), 0.25), types=FLOATS),
            (tensor(), 0, index(1, below=1), tensor()),
        ],
        large_samples=[
            (tensor(20, 401), 0, index(300, below=20), tensor(300, 401)),
            (tensor(700, 50), 1, index(801, below=50), tensor(700, 801)),
        ],
        errors=[
            Error((tensor(2), 0, at(0, -1), tensor(2)), "INDEX_OUT_OF_RANGE", "index[1] is -1"),
            Error((tensor(2, 5), 1, at(0), tensor(2, 2)), "SHAPE_INVALID", "source has shape (2, 2)"),
            Error(Sample((tensor(2), 0, at(0), tensor(1), 0.5), types=["int32"]), "ARGUMENT_INVALID", "alpha is 0.5"),
            Error((tensor(2), 0, at(0), tensor(1), 2j), "ARGUMENT_INVALID", "alpha is complex"),
        ],
        reference=in_working_type(index_add),
        tolerance=EXACT,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "INDEX_OUT_OF_RANGE"},
    ),
    OpInfo(
        "IndexFill",
        "InplaceIndexFill",
        types=ALL_TYPES,
        samples=[
            (X, 2, index(2, lowest=-5, below=5), 0),
            (X, 0, index(0, below=4), 1),
            (tensor(), -1, index(lowest=-1, below=1), 1),
            Sample((tensor(7), 0, index(2, below=7), -0.1), types=FLOATS),
        ],
        large_samples=[
            (tensor(300, 401), 0, index(250, below=300), 0),
            (tensor(700, 901), 1, index(800, below=901), 2),
        ],
        errors=[
            Error((X, 0, at(0, -5), 1), "INDEX_OUT_OF_RANGE", "index[1] is -5; allowed: -4 to 3"),
            Error(Sample((X, 0, at(0), 128), types=["int8"]), "ARGUMENT_INVALID", "value is 128"),
        ],
        reference=index_fill,
        tolerance=BITS,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={2: "INDEX_OUT_OF_RANGE"},
    ),
    OpInfo(
        "IndexFillTensor",
        "InplaceIndexFillTensor",
        types=ALL_TYPES,
        samples=[
            (X, 2, (4, -5, 4), 1),
            (X, 0, (), 1),
            (tensor(), 0, (0,), 1),
            (tensor(), -1, (-1,), 1),
            *(Sample((tensor(7), 0, (2,), value), types=FLOATS) for value in (0.1, -0.0, -math.inf)),
        ],
        large_samples=[(tensor(3, 100_000), 0, (1,), 0), (tensor(400_000, 2), 1, (0,), 2)],
        errors=[Error((X, 0, (4,), 1), "ARGUMENT_INVALID", "is 4")],
        edges=[
            {first: tensor(rows, 2048), "dim": 1, "index": tuple(range(0, 2048, 2)), "value": 1}
            for rows in (8, 8192)
            for first in ("self", "self_ref")
        ],
        reference=index_fill,
        tolerance=BITS,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={2: "ARGUMENT_INVALID"},
    ),
    OpInfo(
        "InplacePut",
        types=[*REALS, *COMPLEX],
        samples=[
            # These positions exist at rank 0 too.
            (tensor(4, 5), index(3, 7, lowest=-1, below=1), tensor(7, 3)),
            (tensor(4, 5), index(3, 7, lowest=-20, below=20), tensor(21), True),
            (tensor(4, 5), index(6, below=20), tensor(2, 3)),
            (tensor(4, 5), index(0, below=20), tensor(0, 2)),
        ],
        large_samples=[
            (tensor(30, 50), index(300, 401, below=1500), tensor(300, 401), True),
            (tensor(600, 500), index(500_001, below=300_000), tensor(500_001)),
        ],
        errors=[
            Error((tensor(2, 3), at(0, 6), tensor(2)), "INDEX_OUT_OF_RANGE", "index[1] is 6"),
            Error((tensor(2, 3), at(0), tensor(2)), "SHAPE_INVALID", "source has shape (2,)"),
            Error((tensor(2), at(0), tensor(1, dtype="int32")), "DTYPE_UNSUPPORTED", "source has type int32"),
        ],
        reference=in_working_type(put),
        tolerance=EXACT,
        refuses_empty={0: "INDEX_OUT_OF_RANGE", 1: "INDEX_OUT_OF_RANGE"},
    ),
    OpInfo(
        "InplaceMaskedScatter",
        types=ALL_TYPES,
        samples=[
            (X, mask(3, 5, types=FLAG_TYPES), tensor(6, 10)),
            (tensor(2, 3), literal([[1], [0]], "bool"), tensor(3)),
            (tensor(2), mask(2, share=0), tensor(0)),
        ],
        large_samples=[
            (tensor(300, 401), mask(300, 1), tensor(300, 401)),
            (tensor(700, 901), mask(700, 901), tensor(400_000)),
        ],
        errors=[
            Error((tensor(2, 3), mask(3, share=1), tensor(5)), "MASK_VALUE_INVALID", "is 6; allowed: at most the 5"),
            Error((tensor(3), mask(2, 3), tensor(6)), "SHAPE_INVALID", "mask has shape (2, 3)"),
            Error((tensor(2), mask(2), tensor(2, dtype="int32")), "DTYPE_UNSUPPORTED", "source has type int32"),
        ],
        reference=masked_scatter,
        tolerance=BITS,
    ),
]
