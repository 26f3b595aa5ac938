"""Between floats and the small integers that stand for them."""

from __future__ import annotations

import numpy as np

from npuemu_common.types import Array, DType
from npuemu_server.ops.framework.declaration import dtypes
from npuemu_server.ops.framework.promotion import is_inexact

# A packed scale has a float32 in its low bits, and an offset in the nine bits from this one up.
PACKED = dtypes("int64 uint64")
OFFSET_SHIFT, OFFSET_MASK, LOWEST_OFFSET = 37, 0x1FF, -256
SCALES = dtypes("float32 bfloat16") + PACKED
# It holds any sum of products of int8 exactly, and BLAS multiplies it.
EXACT_SUMS = np.dtype(np.float64)


def store_rounded(out: Array, values: Array) -> None:
    """An integer is rounded half to even, and stops at its type's bounds. NaN gives 0."""
    if not is_inexact(out.dtype):
        limits = np.iinfo(out.dtype)
        # float32 cannot hold int32's bounds.
        exact = values if out.itemsize == 1 else values.astype(np.float64)
        values = np.where(np.isnan(exact), 0, np.clip(np.rint(exact), limits.min, limits.max))
    out[...] = values


def dequantised(
    sums: Array, bias: Array | None, scale: Array | None, token_scale: Array | None, offset: Array | None = None
) -> Array:
    """An integer bias is added before the scales, and a float one after. An offset replaces a packed scale's."""
    if bias is not None and not is_inexact(bias.dtype):
        sums, bias = sums + bias, None
    if scale is not None and not is_inexact(scale.dtype):
        bits = scale.astype(np.int64)
        scale = bits.astype(np.uint32).view(np.float32)
        if offset is None:
            offset = (((bits >> OFFSET_SHIFT) - LOWEST_OFFSET) & OFFSET_MASK) + LOWEST_OFFSET
    for factor in scale, token_scale:
        if factor is not None:
            sums = sums * factor.astype(sums.dtype)
    for term in bias, offset:
        if term is not None:
            sums = sums + term.astype(sums.dtype)
    return sums


def dequantised_type(scale: DType) -> DType:
    """A result's type, where the caller does not choose one."""
    if not is_inexact(scale):
        return np.dtype(np.int8)
    return np.dtype(np.float16) if scale == np.float32 else scale
