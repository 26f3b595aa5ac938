"""Operators that pick or overwrite by position."""

import math

from harness.dtypes import ALL_TYPES, FLOATS
from harness.opinfo import BITS, ZERO_SUM, Error, OpInfo, Sample, Tolerance, X, distinct_index, index, literal, tensor
from harness.pytorch import functional, torch


def gather(x, dim, positions):
    if not x.ndim and positions.shape == (1,):
        return x.index_select(dim, positions)
    x = torch.atleast_1d(x)
    dim %= x.ndim
    return x.index_select(dim, positions.ravel()).reshape((*x.shape[:dim], *positions.shape, *x.shape[dim + 1 :]))


def index_copy(x, dim, positions, source):
    """PyTorch does not say which part wins where a position repeats, so it gets only the last."""
    last = {position: place for place, position in enumerate(positions.ravel().tolist())}
    if len(last) < positions.numel():
        positions, source = torch.tensor(list(last)), source.index_select(dim, torch.tensor(list(last.values())))
    return x.index_copy(dim, positions.long(), source)


def embedding_gradient(grad, positions, rows, padding=-1, by_frequency=False):
    """Autograd's, for which a padding row that the table lacks is none."""
    table = torch.zeros(rows, grad.shape[-1], dtype=grad.dtype, requires_grad=True)
    padding = padding if 0 <= padding < rows else None
    looked_up = functional.embedding(positions, table, padding, scale_grad_by_freq=by_frequency)
    return torch.autograd.grad(looked_up, table, grad.reshape(looked_up.shape))[0]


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
    OpInfo(
        "Embedding",
        types=ALL_TYPES,
        samples=[(tensor(5, 3), index(2, 4, below=5)), (tensor(5, 3), index(below=5))],
        large_samples=[(tensor(50, 401), index(300, below=50)), (tensor(50, 901), index(7, 100, below=50))],
        errors=[Error((tensor(5, 3), at(5)), "INDEX_OUT_OF_RANGE", "indices[0] is 5")],
        reference=lambda weight, positions: gather(weight, 0, positions),
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "INDEX_OUT_OF_RANGE"},
    ),
    OpInfo(
        "EmbeddingDenseBackward",
        types=FLOATS,
        samples=[
            (tensor(4, 3, 5), index(4, 3, below=7), 7, 2, False),
            (tensor(40, 3), index(40, below=5), 6, 6, True),
            (tensor(6, 3), index(2, 3, below=2), 2, 0, True),
            (tensor(3), index(below=5), 5, 5),
            (tensor(2, 3), literal([1, 1], "int32"), 2, 1),
        ],
        large_samples=[
            (tensor(300, 401), index(300, below=900), 900, 0),
            (tensor(70, 100, 80), index(70, 100, below=3), 3, 3, True),
        ],
        errors=[
            Error((tensor(2, 3), at(0, 5), 5), "INDEX_OUT_OF_RANGE", "indices[1] is 5"),
            Error((tensor(2, 3), at(0, -1), 5), "INDEX_OUT_OF_RANGE", "indices[1] is -1"),
            Error((tensor(2, 3), at(0), 5), "SHAPE_INVALID", "grad has shape (2, 3)"),
            Error((tensor(1, 3), at(0), -1), "ARGUMENT_INVALID", "num_weights is -1"),
        ],
        reference=embedding_gradient,
        tolerance=Tolerance(ulps=2, float64_ulps=256, scale=lambda grad, *rest: embedding_gradient(grad.abs(), *rest)),
        skips=[ZERO_SUM],
        out_types=FLOATS,
        widens=True,
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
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
    ),
    OpInfo(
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
            {"self_ref": tensor(rows, 2048), "dim": 1, "index": tuple(range(0, 2048, 2)), "value": 1}
            for rows in (8, 8192)
        ],
        reference=lambda x, dim, positions, value: x.index_fill(dim, torch.tensor(positions).long(), value),
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={2: "ARGUMENT_INVALID"},
    ),
]
