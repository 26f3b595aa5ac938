"""Element types and format labels, with their ACL numbers."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

import ml_dtypes
import numpy as np
from numpy.typing import DTypeLike, NDArray

from npuemu._errors import Reason, quoted

DType: TypeAlias = np.dtype[Any]
Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = tuple[int, ...]

DTYPES: dict[int, DType] = {
    0: np.dtype(np.float32),
    1: np.dtype(np.float16),
    2: np.dtype(np.int8),
    3: np.dtype(np.int32),
    4: np.dtype(np.uint8),
    6: np.dtype(np.int16),
    7: np.dtype(np.uint16),
    8: np.dtype(np.uint32),
    9: np.dtype(np.int64),
    10: np.dtype(np.uint64),
    11: np.dtype(np.float64),
    12: np.dtype(np.bool_),
    16: np.dtype(np.complex64),
    17: np.dtype(np.complex128),
    27: np.dtype(ml_dtypes.bfloat16),
}
DTYPE_CODES: dict[DType, int] = {dtype: code for code, dtype in DTYPES.items()}

# Protobuf keeps 0 for "unspecified", so the wire's enums are ACL's shifted up.
WIRE_SHIFT = 1


class Format(IntEnum):
    """A tensor's format label, with the values of ``aclFormat``."""

    NCHW = 0
    NHWC = 1
    ND = 2
    NC1HWC0 = 3
    FRACTAL_Z = 4
    NC1HWC0_C04 = 12
    HWCN = 16
    NDHWC = 27
    FRACTAL_NZ = 29
    NCDHW = 30
    NDC1HWC0 = 32
    FRACTAL_Z_3D = 33
    NC = 35
    NCL = 47


class TensorSpec(NamedTuple):
    """All that phase one may know of a tensor. Type and format are ACL numbers, not yet checked."""

    dtype: int
    shape: Shape
    strides: Shape
    format: int

    def __str__(self) -> str:
        return f"{DTYPES[self.dtype]} {self.shape} with strides {self.strides} in {Format(self.format).name}"


def device_dtype(dtype: DTypeLike) -> DType:
    """The device's type for anything that NumPy reads as one, whatever its byte order."""
    try:
        wanted = np.dtype(dtype)
    except (TypeError, ValueError):
        shown = quoted(dtype)
    else:
        code = DTYPE_CODES.get(wanted if wanted.isnative else wanted.newbyteorder("="))
        if code is not None:
            return DTYPES[code]
        shown = quoted(str(wanted))
    allowed = ", ".join(sorted(map(str, DTYPE_CODES)))
    raise Reason.DTYPE_UNSUPPORTED.error(f"the device has no type {shown}; allowed: {allowed}")
