"""Sets of types, by name. They repeat the product's on purpose: a test compares the two."""

import ml_dtypes
import numpy as np

HALVES = ["float16", "bfloat16"]
FLOATS = ["float32", *HALVES, "float64"]
INTEGERS = ["int8", "int16", "int32", "int64", "uint8"]
WIDE_UNSIGNED = ["uint16", "uint32", "uint64"]
COMPLEX = ["complex64", "complex128"]
NUMBERS = [*FLOATS, *INTEGERS]
REALS = [*NUMBERS, "bool"]
ALL_TYPES = [*REALS, *WIDE_UNSIGNED, *COMPLEX]

# NumPy's own does not know bfloat16.
finfo = ml_dtypes.finfo

_FLOAT_DTYPES = {np.dtype(name) for name in FLOATS}


def is_float(dtype):
    return np.dtype(dtype) in _FLOAT_DTYPES


def is_complex(dtype):
    return np.dtype(dtype).kind == "c"
