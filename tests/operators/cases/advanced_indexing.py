"""Indexing by a list of tensors."""

from harness.dtypes import ALL_TYPES
from harness.opinfo import BITS, Error, OpInfo, Sample, X, index, literal, mask, tensor
from harness.pytorch import torch

# Here the type tells the reference which is meant. The operator goes by its output's shape.
PLACEHOLDER, EMPTY = tensor(0, dtype="int64"), tensor(0, dtype="int32")
FEW_TYPES = ["float32", "int8"]


def picked(x, indices):
    return torch.ops.aten.index(x, [None if i.shape == (0,) and i.dtype == torch.int64 else i for i in indices])


def within(length, *shape):
    return index(*shape, lowest=-length, below=length)


def with_out(x, *indices):
    return Sample((x, list(indices)), types=FEW_TYPES, needs_outputs=True)


def at(*positions):
    return literal(positions, "int64")


def flags(*values):
    return literal(values, "bool")


CASES = [
    OpInfo(
        "Index",
        types=ALL_TYPES,
        samples=[
            (X, [within(4, 2, 1), within(3, 7)]),
            *(
                Sample((x, indices), types=FEW_TYPES)
                for x, indices in [
                    (X, [within(4)]),
                    (X, [within(4), within(3), within(5)]),
                    (X, [PLACEHOLDER, within(3, 2, 6)]),
                    (X, [PLACEHOLDER, within(3, 6), within(5, 2, 1)]),
                    (X, [PLACEHOLDER, EMPTY]),
                    (X, [within(4, 0, 2)]),
                    # The indexed axes are not adjacent.
                    (X, [within(4, 6), PLACEHOLDER, within(5, 2, 6)]),
                    (tensor(2, 3, 4, 5), [PLACEHOLDER, within(3, 6), PLACEHOLDER, within(5)]),
                ]
            ),
            with_out(X, within(4, 6), PLACEHOLDER),
            with_out(X, EMPTY, EMPTY),
            with_out(X, EMPTY, PLACEHOLDER, within(5, 1)),
            with_out(X, PLACEHOLDER, EMPTY, within(5)),
            with_out(X, mask(4)),
            with_out(X, mask(4, 3, 5)),
            with_out(X, mask(4, 3, share=0)),
            with_out(X, PLACEHOLDER, mask(3, 5)),
            with_out(X, mask(4, 3), within(5, 2, 1)),
            with_out(X, flags(1, 0, 1, 1), PLACEHOLDER, within(5, 3)),
            # A mask with one true element broadcasts.
            with_out(X, flags(0, 0, 1, 0), within(3, 6)),
            with_out(X, flags(0, 0, 1, 0), flags(1, 0, 1)),
        ],
        large_samples=[
            (tensor(50, 60), [within(50, 300, 1), within(60, 401)]),
            (tensor(700, 50), [PLACEHOLDER, within(50, 901)]),
            Sample((tensor(2, 300_001), [within(2, 1)]), types=["float32"]),
            Sample((tensor(300, 401), [mask(300, 401)]), types=["float32"], needs_outputs=True),
        ],
        errors=[
            Error((X, [at(0, 4)]), "INDEX_OUT_OF_RANGE", "indices[0][1] is 4; allowed: -4 to 3"),
            Error((X, [at(0), PLACEHOLDER, at(0, -6)]), "INDEX_OUT_OF_RANGE", "indices[2][1] is -6"),
            Error((X, [at(0, 1), at(0, 1, 2)]), "SHAPE_INVALID", "shapes that broadcast"),
            Error((X, [at(0)] * 4), "SHAPE_INVALID", "indices covers 4 axes"),
            Error((X, [flags(1, 0)]), "SHAPE_INVALID", "indices[0] has shape (2,)"),
            Error((X, [mask()]), "SHAPE_INVALID", "indices[0] has shape ()"),
            Error((X, [mask(4)]), "ARGUMENT_MISSING", "out is missing"),
        ],
        edges=[
            {"self": tensor(1 << 24), "indices": [mask(1 << 24)], "out": tensor(1 << 18)},
            {"self": tensor(*[8] * 8), "indices": [mask(*[8] * 8)], "out": tensor(1 << 18)},
        ],
        reference=picked,
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "INDEX_OUT_OF_RANGE", 1: "INDEX_OUT_OF_RANGE"},
    ),
]
