"""Operators whose data decides how long their result is."""

import numpy as np

from harness.dtypes import INTEGERS
from harness.opinfo import BITS, Error, OpInfo, literal, mask, tensor


def flags(*shape, share):
    return mask(*shape, share=share, types=["bool", "uint8"])


def selected(x, keeps):
    x, keeps = np.broadcast_arrays(x, keeps)
    return x.ravel()[np.flatnonzero(keeps)]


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
]
