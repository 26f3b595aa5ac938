"""Reading what users hold on the host."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from npuemu_common.errors import AclError, Reason, quoted
from npuemu_common.types import Array, dtype_code, dtype_of


def host_array(subject: str, data: Any, dtype: DTypeLike | None = None) -> Array:
    """An array of a type that the device has, in any byte order and layout. It copies only if it must."""
    wanted = None if dtype is None else dtype_of(dtype_code(dtype))
    if data is None:
        raise Reason.ARGUMENT_MISSING.error(f"{subject} is missing, and is required")
    try:
        array = np.asarray(_readable(data), wanted)
    except AclError:
        raise
    except (TypeError, ValueError, OverflowError, RuntimeError, BufferError) as error:
        raise Reason.ARGUMENT_INVALID.error(
            f"{subject} cannot be read as an array ({quoted(str(error), 200)}); allowed: what NumPy or DLPack reads"
        ) from error
    try:
        dtype_code(array.dtype)
    except AclError as error:
        raise Reason.DTYPE_UNSUPPORTED.error(f"{subject}: {error.message}") from None
    return array


def _readable(data: Any) -> Any:
    torch = sys.modules.get("torch")
    if torch and isinstance(data, torch.Tensor):
        # DLPack alone would refuse gradients and lazy conjugates, and NumPy has no bfloat16 of its own.
        plain = data.detach().cpu().resolve_conj().resolve_neg()
        if plain.dtype is torch.bfloat16:
            return plain.view(torch.int16).numpy().view(dtype_of(dtype_code("bfloat16")))
        return plain.numpy()
    if hasattr(data, "__dlpack__") and not hasattr(data, "__array__"):
        return np.from_dlpack(data)
    return data
