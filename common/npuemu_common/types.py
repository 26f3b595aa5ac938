"""Element types and format labels, with their ACL numbers."""

from __future__ import annotations

import functools
import os
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from npuemu_common.errors import Reason, quoted

DType: TypeAlias = np.dtype[Any]
Array: TypeAlias = NDArray[Any]
Shape: TypeAlias = tuple[int, ...]
Number: TypeAlias = bool | int | float
File: TypeAlias = str | os.PathLike[str]

DTYPE_NAMES = {
    0: "float32",
    1: "float16",
    2: "int8",
    3: "int32",
    4: "uint8",
    6: "int16",
    7: "uint16",
    8: "uint32",
    9: "int64",
    10: "uint64",
    11: "float64",
    12: "bool",
    16: "complex64",
    17: "complex128",
    27: "bfloat16",
}
DTYPE_CODES = {name: code for code, name in DTYPE_NAMES.items()}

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
        return f"{DTYPE_NAMES[self.dtype]} {self.shape} with strides {self.strides} in {Format(self.format).name}"


@functools.cache
def dtype_of(code: int) -> DType:
    name = DTYPE_NAMES[code]
    if name == "bfloat16":
        # Imported only when it is needed, since that takes longer than all our other imports together.
        import ml_dtypes

        bfloat16: DType = np.dtype(ml_dtypes.bfloat16)
        return bfloat16
    return np.dtype(name)


def dtype_code(dtype: DTypeLike) -> int:
    """The ACL number of anything that NumPy reads as one of the device's types, in any byte order; or PyTorch's."""
    if type(dtype).__module__ == "torch":
        dtype = str(dtype).removeprefix("torch.")
    try:
        name = dtype if isinstance(dtype, str) and dtype in DTYPE_CODES else np.dtype(dtype).name
        return DTYPE_CODES[name]
    # NumPy reads the shapes in a text such as "f4,(2,)f4" with Python's parser, and lets its SyntaxError through.
    except (TypeError, ValueError, KeyError, OverflowError, SyntaxError):
        shown = quoted(str(dtype) if isinstance(dtype, np.dtype) else dtype)
        allowed = ", ".join(sorted(DTYPE_CODES))
        raise Reason.DTYPE_UNSUPPORTED.error(f"the device has no type {shown}; allowed: {allowed}") from None
