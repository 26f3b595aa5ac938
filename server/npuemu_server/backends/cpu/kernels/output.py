"""Writing runs of results. A large result goes past the cache, which spares reading each line only to replace it."""

from collections.abc import Callable

import numpy as np

from npuemu_server.backends.cpu.kernels.primitives import (
    Call,
    ElementType,
    Pointer,
    advance,
    as_number,
    length,
    native,
    rank,
)
from npuemu_server.backends.cpu.kernels.vectors import VECTOR_BYTES, stream_vector

LINE_BYTES = 64
# A result of this size would not stay in the cache for its next reader anyway.
_LARGE_BYTES = 8 << 20


def output_tools(element: ElementType) -> tuple[Callable[[Call, int], bool], Callable[..., None]]:
    """`is_large(call, view)`, and `put(result, source, count, streams)`. After streaming, a kernel must `fence`."""
    item_size = np.dtype(element).itemsize
    lanes, line = VECTOR_BYTES // item_size, LINE_BYTES // item_size

    @native
    def is_large(call: Call, view: int) -> bool:
        size = item_size
        for axis in range(rank(call, view)):
            size *= length(call, view, axis)
        return size >= _LARGE_BYTES

    @native
    def copy(result: Pointer, source: Pointer, count: int) -> None:
        for i in range(count):
            result[i] = source[i]

    @native
    def put(result: Pointer, source: Pointer, count: int, streams: bool) -> None:
        done = 0
        if streams and count >= 4 * line:
            done = -as_number(result) % LINE_BYTES // item_size
            copy(result, source, done)
            while done + line <= count:
                stream_vector(advance(result, done), advance(source, done))
                stream_vector(advance(result, done + lanes), advance(source, done + lanes))
                done += line
        copy(advance(result, done), advance(source, done), count - done)

    return is_large, put
