"""Sets of types, and PyTorch's rules for mixing them."""

from __future__ import annotations

from functools import reduce
from typing import TypeAlias

import numpy as np

from npuemu_common.types import DType
from npuemu_server.ops.framework.declaration import dtypes
from npuemu_server.steps import View

Scalar: TypeAlias = bool | int | float

FLOATS = dtypes("float16 bfloat16 float32 float64")
NUMBERS = FLOATS + dtypes("int8 int16 int32 int64 uint8")
REALS = NUMBERS + dtypes("bool")
ANY = REALS + dtypes("uint16 uint32 uint64 complex64 complex128")
INDICES = dtypes("int32 int64")

BOOL, INT64, FLOAT32 = np.dtype(bool), np.dtype(np.int64), np.dtype(np.float32)


def category(dtype: DType) -> int:
    """A result may be cast to its own category or a higher one. NumPy knows bfloat16 only as a kind of its own."""
    return {"b": 0, "i": 1, "u": 1, "c": 3}.get(dtype.kind, 2)


def is_float(dtype: DType) -> bool:
    return category(dtype) == 2


def promote(*operands: View | Scalar) -> DType:
    """Tensors with axes decide, then those of rank 0, then scalars, unless a later one is of a higher category."""
    views = [operand for operand in operands if isinstance(operand, View)]
    scalars = [{bool: BOOL, int: INT64, float: FLOAT32}[type(x)] for x in operands if not isinstance(x, View)]
    groups = [view.dtype for view in views if view.rank], [view.dtype for view in views if not view.rank], scalars
    return max((reduce(_common, group) for group in groups if group), key=category)


def as_float(dtype: DType) -> DType:
    return dtype if is_float(dtype) else FLOAT32


def working_type(dtype: DType) -> DType:
    """Half precision is computed, and accumulated, in float32."""
    return FLOAT32 if is_float(dtype) and dtype.itemsize == 2 else dtype


def _common(first: DType, second: DType) -> DType:
    # A complex type keeps the precision of a float that it meets.
    if category(first) != category(second) and min(category(first), category(second)) < 2:
        return max(first, second, key=category)
    return first if first == second else np.promote_types(working_type(first), working_type(second))
