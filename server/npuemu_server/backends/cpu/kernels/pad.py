import numpy as np

from npuemu_server.backends.cpu.kernels.output import output_tools
from npuemu_server.backends.cpu.kernels.primitives import (
    RAW,
    Body,
    Call,
    ElementType,
    advance,
    attribute,
    ceil_div,
    data,
    kernel,
    length,
    native,
    stack,
)
from npuemu_server.backends.cpu.kernels.vectors import VECTOR_BYTES, copy_vector, fence, splat_vector

_NARROW_BYTES = 1024
_BATCH_BYTES = 4096


@kernel(RAW, 0)
def pad_edges(element: ElementType, _: ElementType) -> Body:
    """A unit is one element of the result, so a tile may begin and end within a row."""
    is_large, put = output_tools(element)
    lanes, narrow, batch = (size // np.dtype(element).itemsize for size in (VECTOR_BYTES, _NARROW_BYTES, _BATCH_BYTES))
    batch_room = batch + lanes

    @native
    def part_of_row(call: Call, row: int, start: int, stop: int, streams: bool) -> None:
        width, left = length(call, 0, 1), attribute(call, 0)
        source = advance(data(call, 0, element), row * width)
        result = advance(data(call, 1, element), row * length(call, 1, 1))
        first, last = source[0], source[width - 1]
        inner_start, inner_stop = min(max(left, start), stop), min(max(left + width, start), stop)
        for j in range(start, inner_start):
            result[j] = first
        put(advance(result, inner_start), advance(source, inner_start - left), inner_stop - inner_start, streams)
        for j in range(inner_stop, stop):
            result[j] = last

    @native
    def narrow_rows(call: Call, row: int, rows: int, streams: bool) -> None:
        """Builds rows on the stack in whole vectors. What each part writes too far, the next overwrites."""
        width, padded, left = length(call, 0, 1), length(call, 1, 1), attribute(call, 0)
        inner_start, inner_stop = max(left, 0), min(left + width, padded)
        built = stack(element, batch_room)
        for i in range(rows):
            source, result = advance(data(call, 0, element), (row + i) * width), advance(built, i * padded)
            j = 0
            while j < inner_start:
                splat_vector(advance(result, j), source)
                j += lanes
            j = inner_start
            while j < inner_stop:
                copy_vector(advance(result, j), advance(source, j - left))
                j += lanes
            j = inner_stop
            while j < padded:
                splat_vector(advance(result, j), advance(source, width - 1))
                j += lanes
        put(advance(data(call, 1, element), row * padded), built, rows * padded, streams)

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        padded, streams = length(call, 1, 1), is_large(call, 1)
        # Whole vectors read past a row's end, so the source's last rows go the other way.
        batchable = min(end // padded, length(call, 0, 0) - ceil_div(lanes, length(call, 0, 1)))
        row = begin // padded
        while row * padded < end:
            if padded <= narrow and begin <= row * padded and row < batchable:
                rows = min(batch // padded, batchable - row)
                narrow_rows(call, row, rows, streams)
                row += rows
            else:
                part_of_row(call, row, max(begin - row * padded, 0), min(end - row * padded, padded), streams)
                row += 1
        fence()
        return False

    return body
