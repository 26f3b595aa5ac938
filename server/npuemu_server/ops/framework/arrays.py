"""What portable kernels are written with."""

from __future__ import annotations

from typing import Any

import numpy as np

from npuemu_common.types import Array, DType


def unbroadcast(array: Array, axes: int | None = None) -> Array:
    """Without the repeats along its first axes that broadcasting would restore."""
    return array[(*(slice(None) if step else slice(1) for step in array.strides[:axes]), ...)]


def upcast(array: Array, dtype: DType | None = None) -> Array:
    """In the given type; by default, a float in at least float32."""
    if dtype is None:
        dtype = array.dtype if array.itemsize > 2 else np.dtype(np.float32)
    if array.dtype == dtype:
        return array
    if 0 not in array.strides:
        return array.astype(dtype)
    once = unbroadcast(array).astype(dtype)
    return once if once.shape == array.shape else np.broadcast_to(once, array.shape)


def accumulator(dtype: DType) -> DType:
    """The type to add up in. NumPy adds pairwise only along a contiguous axis; else a long float32 sum drifts."""
    return np.promote_types(dtype, np.float64) if dtype.kind in "fc" else dtype


def store(out: Array, results: Any) -> None:
    """`out[...] = results` would raise where the result is a lone number that must wrap around."""
    out[...] = np.asarray(results)


def for_blas(matrices: Array, dtype: DType | None = None) -> Array:
    """NumPy falls back to a slow loop where neither of a matrix's axes is contiguous."""
    matrices = upcast(unbroadcast(matrices, -2), dtype)
    steps = sorted(matrices.strides[-2:])
    return matrices if steps[0] == matrices.itemsize < steps[1] else np.ascontiguousarray(matrices)
