"""Operators whose data decides how long their result is."""

import math

import numpy as np

from harness.dtypes import COMPLEX, FLOATS, INTEGERS, REALS
from harness.opinfo import BITS, EXACT, Error, OpInfo, Sample, literal, mask, tensor


def flags(*shape, share):
    return mask(*shape, share=share, types=["bool", "uint8"])


def selected(x, keeps):
    x, keeps = np.broadcast_arrays(x, keeps)
    return x.ravel()[np.flatnonzero(keeps)]


def sparse(*shape, share):
    return tensor(*shape, then=lambda values, rng: np.where(rng.random(values.shape) < share, values, 0))


def positions(x):
    with np.errstate(invalid="ignore"):
        return np.argwhere(x.astype(bool))


def nonzero(name, reference):
    return OpInfo(
        name,
        types=[*REALS, *COMPLEX],
        samples=[
            (sparse(4, 3, 5, share=0.5),),
            (tensor(67),),
            (literal(np.zeros((5, 7))),),
            (literal(0),),
            (literal(1),),
            Sample((literal([0.0, math.nan, -0.0, -math.inf, 1]),), types=[*FLOATS, *COMPLEX]),
            Sample((literal([0, 1j, 1, complex(-0.0, -0.0), complex(0, math.nan)]),), types=COMPLEX),
        ],
        # It counts by blocks of 16,384. Here they are exactly filled, and then mostly without a find.
        large_samples=[
            (sparse(3, 2, 16_384, share=0.5),),
            Sample((sparse(700, 901, share=0.00001),), types=["float32"]),
            Sample((sparse(700, 901, share=0.9),), types=["int8"]),
        ],
        numpy_reference=reference,
        tolerance=EXACT,
    )


CASES = [
    OpInfo(
        "MaskedSelect",
        types=["float32", "float16", "float64", *INTEGERS, "bool"],
        samples=[
            (tensor(5, 7), flags(5, 7, share=0.5)),
            (tensor(), flags(share=1)),
            (tensor(5, 7), flags(5, 7, share=0)),
            (tensor(5, 7), flags(5, 7, share=1)),
            (tensor(3, 1, 9), flags(4, 1, share=0.6)),
            (tensor(40, 9), flags(9, share=0.5)),
        ],
        large_samples=[
            (tensor(300, 401), flags(300, 401, share=0.5)),
            *((tensor(700, 901), flags(700, 901, share=share)) for share in (0.00001, 0.5, 0.99)),
        ],
        errors=[Error((tensor(2), literal([1, 2], "uint8")), "MASK_VALUE_INVALID", "mask[1] is 2")],
        numpy_reference=selected,
        tolerance=BITS,
    ),
    nonzero("Nonzero", positions),
    nonzero("NonzeroV2", lambda x: positions(x).T),
]
