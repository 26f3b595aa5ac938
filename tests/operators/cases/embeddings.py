"""Tables with a row for each token or class."""

import math

from harness.dtypes import ALL_TYPES, FLOATS
from harness.opinfo import (
    BITS,
    ZERO_SUM,
    Error,
    OpInfo,
    Tolerance,
    index,
    literal,
    tensor,
)
from harness.pytorch import functional, torch


def embedding_gradient(grad, positions, rows, padding=-1, by_frequency=False):
    """Autograd's, for which a padding row that the table lacks is none."""
    table = torch.zeros(rows, grad.shape[-1], dtype=grad.dtype, requires_grad=True)
    padding = padding if 0 <= padding < rows else None
    looked_up = functional.embedding(positions, table, padding, scale_grad_by_freq=by_frequency)
    return torch.autograd.grad(looked_up, table, grad.reshape(looked_up.shape))[0]


def renormed(table, positions, max_norm, order=2.0):
    return torch.embedding_renorm_(table.clone(), positions.long() % max(len(table), 1), max_norm, order)


def one_hot(classes, count, on, off, axis=-1):
    marks = functional.one_hot(classes.long(), count).movedim(-1, axis)
    return torch.cat([off.ravel(), on.ravel()])[marks]


def at(*positions):
    return literal(positions, "int64")


CASES = [
    OpInfo(
        "Embedding",
        types=ALL_TYPES,
        samples=[(tensor(5, 3), index(2, 4, below=5)), (tensor(5, 3), index(below=5))],
        large_samples=[(tensor(50, 401), index(300, below=50)), (tensor(50, 901), index(7, 100, below=50))],
        errors=[Error((tensor(5, 3), at(5)), "INDEX_OUT_OF_RANGE", "indices[0] is 5")],
        reference=lambda weight, positions: weight[positions.ravel()].reshape(*positions.shape, weight.shape[1]),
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
        "EmbeddingRenorm",
        types=FLOATS,
        samples=[
            (tensor(7, 3), index(2, 4, lowest=-7, below=7), 3.0),
            (tensor(5, 3), index(below=5), 1.5, 1.0),
            (tensor(5, 3), index(9, below=5), 3.0, math.inf),
        ],
        large_samples=[(tensor(300, 401), index(250, below=300), 46.0), (tensor(2, 300_001), index(2, below=2), 1.0)],
        errors=[Error((tensor(5, 3), at(0, 5), 1.0), "INDEX_OUT_OF_RANGE", "indices[1] is 5")],
        reference=renormed,
        tolerance=Tolerance(ulps=4, float64_ulps=256),
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "INDEX_OUT_OF_RANGE"},
    ),
    OpInfo(
        "OneHot",
        types=ALL_TYPES,
        samples=[(index(2, 3, below=5), 5, tensor(1), tensor(1)), (index(2, 3, below=4), 4, tensor(), tensor(), 1)],
        large_samples=[
            (index(300, below=401), 401, tensor(), tensor()),
            (index(70, 90, below=99), 99, tensor(), tensor(), 0),
        ],
        errors=[
            Error((at(0, 5), 5, tensor(), tensor()), "INDEX_OUT_OF_RANGE", "self[1] is 5"),
            Error((at(-1), 5, tensor(), tensor()), "INDEX_OUT_OF_RANGE", "self[0] is -1"),
            Error((at(0), 5, tensor(2), tensor()), "SHAPE_INVALID", "on_value has shape (2,)"),
            Error((at(0), 5, tensor(), tensor(dtype="int8")), "DTYPE_UNSUPPORTED", "off_value has type int8"),
        ],
        reference=one_hot,
        tolerance=BITS,
    ),
]
