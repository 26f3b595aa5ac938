"""The largest and smallest elements, and their positions."""

import numpy as np

from harness.dtypes import NUMBERS, REALS
from harness.opinfo import EXACT, TIED_ZEROS, OpInfo, Sample, X, tensor
from harness.pytorch import torch
from operators.cases.reductions import ALONG, LARGE_ALONG, LARGE_OVER, OVER, TWICE


def first_maximum(x, dim, keepdim=False):
    return np.argmax(x, dim, keepdims=keepdim) if x.ndim else np.zeros((), np.int64)


def late_winners(values, rng):
    """They tie across tiles."""
    values.flat[rng.integers(0, values.size, 3)] = 99
    return values


def extreme(name, reference, large_samples=LARGE_OVER):
    return OpInfo(
        name,
        types=REALS,
        samples=OVER,
        large_samples=large_samples,
        errors=[TWICE],
        reference=reference,
        skips=[TIED_ZEROS],
        tolerance=EXACT,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={0: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    )


def extreme_of_all(name, reference):
    return OpInfo(
        name,
        types=REALS,
        samples=[(X,), (tensor(67),)],
        large_samples=[(tensor(300, 401),), (tensor(2, 300_001),)],
        reference=reference,
        skips=[TIED_ZEROS],
        tolerance=EXACT,
        refuses_empty=dict.fromkeys(range(3), "SHAPE_INVALID"),
    )


def extreme_along(name, reference, types=REALS, **fields):
    usual = {
        "samples": [*ALONG, Sample((tensor(3, 40), 1), types=["float32"], out_dtype="int32")],
        "large_samples": [LARGE_ALONG[0], (tensor(2, 270_001, then=late_winners), 1, True)],
    }
    return OpInfo(
        name,
        types=types,
        reference=reference,
        tolerance=EXACT,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
        **usual | fields,
    )


CASES = [
    extreme("Amax", torch.amax),
    extreme("Amin", torch.amin),
    extreme_of_all("Max", torch.max),
    extreme_of_all("Min", torch.min),
    extreme(
        "Aminmax",
        lambda x, *rest: (x.amin(*rest), x.amax(*rest)),
        [Sample(inputs, types=["float32"]) for inputs in LARGE_OVER[::2]],
    ),
    extreme_of_all("AminmaxAll", lambda x: tuple(x.aminmax())),
    extreme_along(
        "AminmaxDim",
        lambda x, dim, keepdim=False: tuple(x.aminmax(dim=dim, keepdim=keepdim)),
        samples=ALONG,
        skips=[TIED_ZEROS],
    ),
    extreme_along("MaxDim", lambda *inputs: tuple(torch.max(*inputs))),
    extreme_along("MinDim", lambda *inputs: tuple(torch.min(*inputs))),
    extreme_along("ArgMin", torch.argmin, NUMBERS),
    OpInfo(
        "ArgMax",
        types=["float32", "float16"],
        samples=[
            *((tensor(4, 9, 5), dim, dim == 0) for dim in (1, 0, 2, -1)),
            *((tensor(*shape), dim) for shape in [(), (1,), (90,)] for dim in (0, -1)),
            *(Sample((tensor(3, 600), dim), out_dtype="int32") for dim in (0, 1)),
        ],
        large_samples=[
            (tensor(300, 401), 0),
            *(Sample((tensor(1_300_001, then=late_winners), 0), out_dtype=dtype) for dtype in ("int64", "int32")),
            *((tensor(*shape, then=late_winners), dim) for shape in [(600, 1500), (300_000, 3)] for dim in (0, 1)),
            *(Sample((tensor(3, 700, 400, then=late_winners), dim), out_dtype="int32") for dim in (0, 1, 2)),
        ],
        edges=[{"self": tensor(1 << 24, dtype=dtype), "dim": 0} for dtype in ("int64", "bfloat16")],
        numpy_reference=first_maximum,
        tolerance=EXACT,
        out_types=["int64", "int32"],
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
]
