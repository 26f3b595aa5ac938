"""Indexing by a list of tensors."""

from harness.dtypes import ALL_TYPES, COMPLEX, REALS
from harness.opinfo import BITS, EXACT, Error, OpInfo, Sample, X, distinct_index, index, literal, mask, tensor
from harness.pytorch import torch

# Here the type tells the reference which is meant. The operator goes by its output's shape.
PLACEHOLDER, EMPTY = tensor(0, dtype="int64"), tensor(0, dtype="int32")
# IndexPutImpl has no output to go by, and never takes this type for an empty index.
GAP = tensor(0, dtype="bool")
FEW_TYPES = ["float32", "int8"]


def picked(x, indices):
    return torch.ops.aten.index(x, [None if i.shape == (0,) and i.dtype == torch.int64 else i for i in indices])


def put(x, indices, values, accumulate=False):
    """Half precision is added up in float32, where PyTorch on the CPU rounds each sum."""
    working = torch.float32 if x.dtype in (torch.float16, torch.bfloat16) else x.dtype
    indices = [None if i.shape == (0,) and i.dtype == torch.bool else i for i in indices]
    return torch.ops.aten.index_put(x.to(working), indices, values.to(working), accumulate).to(x.dtype)


def both_ways(indices, *shape):
    """Replacing and adding."""
    return [
        Sample((X, indices, tensor(*shape), adds), types=[dtype])
        for adds, dtype in [(False, "int8"), (True, "float16")]
    ]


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
    OpInfo(
        "IndexPutImpl",
        types=[*REALS, *COMPLEX],
        samples=[
            (X, [within(4, 2, 1), within(3, 7)], tensor(7, 5), True),
            (X, [distinct_index(3, below=4)], tensor(3, 1, 5)),
            (X, [mask(4, 3)], tensor(5)),
            (X, [GAP, mask(3)], tensor(4, 1, 1), True),
            *both_ways([within(4), within(3), within(5)]),
            *both_ways([GAP, within(3, 6)], 4, 6, 5),
            *both_ways([within(4, 6), GAP, within(5, 2, 1)], 6, 3),
            *both_ways([GAP, EMPTY], 5),
            *both_ways([EMPTY, within(3, 1)], 5),
            *both_ways([mask(4, 3, 5)]),
            # The values, or another index, say how many elements of a mask are true.
            *both_ways([GAP, flags(1, 0, 1)], 2, 5),
            *both_ways([flags(1, 0, 1, 1), GAP, within(5, 3)]),
            *both_ways([flags(0, 0, 1, 0), at(2, 0)], 2, 1),
            # Nothing but the masks does.
            *both_ways([flags(1, 0, 0, 1), flags(1, 0, 1)], 5),
            *both_ways([flags(0, 0, 1, 0), GAP, mask(5)], 3),
            *both_ways([mask(4, 3), at(-1)]),
            *both_ways([mask(4, share=0), flags(0, 1, 0)]),
        ],
        large_samples=[
            (tensor(50, 401), [within(50, 300)], tensor(300, 401), True),
            (tensor(700, 901), [mask(700, 901)], tensor()),
            Sample((tensor(600, 401, 2), [mask(600, 401), at(1)], tensor()), types=["float32"]),
            # Every tile has every position, and the last must win.
            Sample((tensor(50), [within(50, 400_000)], tensor(400_000)), types=["float32"]),
        ],
        errors=[
            Error((X, [at(0, 4)], tensor()), "INDEX_OUT_OF_RANGE", "indices[0][1] is 4; allowed: -4 to 3"),
            Error((X, [at(0, 1)], tensor(3, 3, 5)), "SHAPE_INVALID", "values has shape (3, 3, 5)"),
            Error((X, [at(0)], tensor(dtype="int32")), "DTYPE_UNSUPPORTED", "values has type int32"),
            Error((X, [flags(1, 0, 0, 0)], tensor(2, 1, 1)), "MASK_VALUE_INVALID", "indices[0] is 1; allowed: 2"),
            Error((X, [flags(1, 0, 0, 1), flags(1, 1, 1)], tensor()), "MASK_VALUE_INVALID", "indices[1] is 3"),
        ],
        edges=[{"self_ref": tensor(1 << 22, 2), "indices": [mask(1 << 22), mask(2)], "values": tensor()}],
        reference=put,
        tolerance=EXACT,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "INDEX_OUT_OF_RANGE", 1: "INDEX_OUT_OF_RANGE"},
    ),
]
