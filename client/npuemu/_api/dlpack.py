"""Handing a host array over through DLPack."""

from __future__ import annotations

import ctypes
from typing import Any

import numpy as np

from npuemu_common.types import Array

ON_THE_HOST = 1, 0
_BFLOAT = 4
# For each name of a capsule, where its structure has the code of the element type.
_TYPE_CODE_OFFSETS = {b"dltensor": 20, b"dltensor_versioned": 52}


def export(array: Array, **options: Any) -> Any:
    if array.dtype.kind != "V":
        return array.__dlpack__(**options)
    # NumPy cannot export bfloat16, which differs from uint16 in that code alone.
    capsule = array.view(np.uint16).__dlpack__(**options)
    name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
    pointer_of = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
        ("PyCapsule_GetPointer", ctypes.pythonapi)
    )
    name = name_of(capsule)
    ctypes.c_uint8.from_address(pointer_of(capsule, name) + _TYPE_CODE_OFFSETS[name]).value = _BFLOAT
    return capsule
