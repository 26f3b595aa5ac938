"""Sets of types, and PyTorch's rules for mixing them."""

from __future__ import annotations

from enum import IntEnum
from functools import reduce
from typing import TypeAlias

import numpy as np

from npuemu_common.types import DType, Number
from npuemu_server.ops.framework.declaration import dtypes
from npuemu_server.steps import Value
from npuemu_server.views import View

# A launch's own number, or a constant such as a default.
Scalar: TypeAlias = Value | Number

FLOATS = dtypes("float16 bfloat16 float32 float64")
NUMBERS = FLOATS + dtypes("int8 int16 int32 int64 uint8")
REALS = NUMBERS + dtypes("bool")
WIDE_UNSIGNED = dtypes("uint16 uint32 uint64")
COMPLEX = dtypes("complex64 complex128")
ANY = REALS + WIDE_UNSIGNED + COMPLEX
INDICES = dtypes("int32 int64")

BOOL, INT64, FLOAT32 = np.dtype(bool), np.dtype(np.int64), np.dtype(np.float32)
_SCALAR_TYPES: dict[type, DType] = {bool: BOOL, int: INT64, float: FLOAT32, complex: np.dtype(np.complex64)}


class Category(IntEnum):
    """A result may be cast to its own category or a higher one."""

    BOOL = 0
    INTEGER = 1
    FLOAT = 2
    COMPLEX = 3


_CATEGORIES = {"b": Category.BOOL, "i": Category.INTEGER, "u": Category.INTEGER, "c": Category.COMPLEX}


def category(dtype: DType) -> Category:
    return _CATEGORIES.get(dtype.kind, Category.FLOAT)  # NumPy knows bfloat16 only as a kind of its own


def is_inexact(dtype: DType) -> bool:
    return category(dtype) >= Category.FLOAT


def promote(*operands: View | Scalar) -> DType:
    """Tensors with axes decide, then those of rank 0, then scalars, unless a later one is of a higher category."""
    views = [operand for operand in operands if isinstance(operand, View)]
    scalars = [x.kind if isinstance(x, Value) else type(x) for x in operands if not isinstance(x, View)]
    groups = (
        [view.dtype for view in views if view.rank],
        [view.dtype for view in views if not view.rank],
        [_SCALAR_TYPES[kind] for kind in scalars],
    )
    return reduce(_raised_to, (reduce(common_type, group) for group in groups if group))


def working_type(dtype: DType) -> DType:
    """Half precision is computed, and accumulated, in float32."""
    return FLOAT32 if category(dtype) is Category.FLOAT and dtype.itemsize == 2 else dtype


def common_type(first: DType, second: DType) -> DType:
    # A complex type keeps the precision of a float that it meets.
    if category(first) != category(second) and not (is_inexact(first) and is_inexact(second)):
        return max(first, second, key=category)
    return first if first == second else np.promote_types(working_type(first), working_type(second))


def _raised_to(deciding: DType, lesser: DType) -> DType:
    if category(deciding) is Category.FLOAT and category(lesser) is Category.COMPLEX:
        return np.promote_types(working_type(deciding), np.complex64)
    return max(deciding, lesser, key=category)
