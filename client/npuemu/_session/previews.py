"""A tensor's values as NumPy would print them. Only those that are shown are read."""

from __future__ import annotations

from math import prod

import numpy as np

from npuemu._transport.connection import Connection
from npuemu_common.types import Array, DType, Shape

_WHOLE_UP_TO = 1000
_EDGE = 3
_MAX_SHOWN = 8192


def preview(
    connection: Connection,
    address: int,
    dtype: DType,
    shape: Shape,
    strides: Shape,
    prefix: str = "",
    seconds: float = -1,
) -> str:
    """It waits for the work that writes the tensor, but to the sanitizer that orders nothing. -1 is for ever."""
    is_cut = [prod(shape) > _WHOLE_UP_TO and length > 2 * _EDGE for length in shape]
    if prod(2 * _EDGE if cut else length for length, cut in zip(shape, is_cut, strict=True)) > _MAX_SHOWN:
        return "..."
    # An axis that is cut becomes two: its ends, and the places in each.
    axes = [
        [(2, (length - _EDGE) * stride), (_EDGE, stride)] if cut else [(length, stride)]
        for length, stride, cut in zip(shape, strides, is_cut, strict=True)
    ]
    shown = _read(connection, address, dtype, [axis for parts in axes for axis in parts], seconds)
    if shown is None:
        return "<its work is still queued>"
    shown = shown.reshape([prod(length for length, _ in parts) for parts in axes])
    for axis in np.flatnonzero(is_cut):
        shown = np.take(shown, [*range(_EDGE + 1), *range(_EDGE, 2 * _EDGE)], int(axis))  # NumPy hides the middle one
    if dtype.kind == "V":
        shown = shown.astype(np.float32)  # or bfloat16's columns would not line up
    threshold = 0 if any(is_cut) else _MAX_SHOWN
    return np.array2string(shown, separator=", ", prefix=prefix, threshold=threshold, edgeitems=_EDGE)


def _read(
    connection: Connection, address: int, dtype: DType, axes: list[tuple[int, int]], seconds: float
) -> Array | None:
    shape = [length for length, _ in axes]
    if 0 in shape:
        return np.empty(shape, dtype)
    first = address + sum((length - 1) * min(stride, 0) for length, stride in axes) * dtype.itemsize
    layout = {"item_size": dtype.itemsize, "shape": shape, "strides": [abs(stride) for _, stride in axes]}
    size = prod(shape) * dtype.itemsize
    request = {"address": max(first, 0), "size": size, "layout": layout, "after_writes": True, "peeks": True}
    if not (promise := connection.submit(lambda reply: reply.read.data, read=request)).wait(seconds):
        return None
    data = promise.result()
    reversed_axes = tuple(axis for axis, (_, stride) in enumerate(axes) if stride < 0)
    return np.flip(np.frombuffer(data, dtype).reshape(shape), reversed_axes)
