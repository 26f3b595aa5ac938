"""A few float32 rows times a float16 matrix, which is most of a language model's work for each token."""

from typing import Any, cast

import numba
import numpy as np

from npuemu_server.backends.cpu.kernels.primitives import (
    Body,
    Call,
    ElementType,
    Pointer,
    advance,
    data,
    kernel,
    length,
    native,
    reinterpret,
    stride,
)
from npuemu_server.backends.cpu.kernels.vectors import HAS_AVX2, widen_half

ROWS, MATRIX, RESULT = 0, 1, 2


@native
def _widen_in_software(bits: Any) -> Any:
    shifted = np.int32(np.int32(bits & 0x7FFF) << 13)
    finite = reinterpret(shifted, np.float32) * np.float32(2.0**112)
    magnitude = finite if bits & 0x7C00 != 0x7C00 else reinterpret(np.int32(shifted | 0x7F800000), np.float32)
    return -magnitude if bits & 0x8000 else magnitude


_widen = widen_half if HAS_AVX2 else _widen_in_software


def _sum_of_products(row: Pointer, column: Pointer, count: int) -> Any:
    total = np.float32(0)
    for i in range(count):
        total += row[i] * _widen(column[i])
    return total


# The sum can be vectorised only if its order is free.
_dot = cast(Any, numba.njit(_sum_of_products, fastmath={"reassoc", "contract"}, no_cpython_wrapper=True))


@kernel("float32", "float16", "float32")
def dot_rows(*_: ElementType) -> Body:
    """A unit is one column of the matrix. Rows and columns are both contiguous."""

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        rows, matrix, result = (
            data(call, ROWS, np.float32),
            data(call, MATRIX, np.uint16),
            data(call, RESULT, np.float32),
        )
        for column in range(begin, end):
            weights = advance(matrix, column * stride(call, MATRIX, 1))
            for row in range(length(call, ROWS, 0)):
                total = _dot(advance(rows, row * stride(call, ROWS, 0)), weights, length(call, ROWS, 1))
                result[row * stride(call, RESULT, 0) + column * stride(call, RESULT, 1)] = total
        return False

    return body
