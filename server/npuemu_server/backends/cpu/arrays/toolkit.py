"""What array kernels are written with."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from npuemu_common.types import Array, DType
from npuemu_server.backends import Report

Kernel = TypeVar("Kernel", bound=Callable[..., Report | None])

KERNELS: dict[str, Callable[..., Report | None]] = {}


def kernel(function: Kernel) -> Kernel:
    """Registers it under its own name. It must read all of its inputs before it writes, as `out` may be one."""
    KERNELS[function.__name__] = np.errstate(all="ignore")(function)
    return function


def distinct(array: Array, axes: int | None = None) -> Array:
    """Without the repeats along its first axes that broadcasting would restore."""
    return array[(*(slice(None) if step else slice(1) for step in array.strides[:axes]), ...)]


def wide(array: Array, dtype: DType | None = None) -> Array:
    """In the given type; by default, a float in at least float32."""
    if dtype is None:
        dtype = array.dtype if array.itemsize > 2 else np.dtype(np.float32)
    if array.dtype == dtype:
        return array
    once = distinct(array).astype(dtype)
    return once if once.shape == array.shape else np.broadcast_to(once, array.shape)
