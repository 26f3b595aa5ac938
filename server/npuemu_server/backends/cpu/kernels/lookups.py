"""Kernels that move whole rows of a table by index: an embedding, its gradient, and a cache's update."""

import numpy as np

from npuemu_server.backends.cpu.kernels.lanes import convert, load, load_some, splat, store, store_some
from npuemu_server.backends.cpu.kernels.lines import FLOATS, format_of
from npuemu_server.backends.cpu.kernels.primitives import (
    Body,
    Call,
    ElementType,
    Pointer,
    advance,
    attribute,
    data,
    kernel,
    length,
    load_once,
    native,
    offset_of,
    rank,
    report,
    stack,
    stride,
)
from npuemu_server.backends.cpu.target import LANES

_COLUMNS_AT_ONCE = 1024


@kernel("uint8", "int32 int64", "uint8")
def move_rows(_: ElementType, index_type: ElementType, __: ElementType) -> Body:
    """Between parts and a table, as bytes; to the table if the attribute is set. A unit is one index."""
    parts_view, index_view, table_view = range(3)

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        index_rank, size = rank(call, index_view), length(call, table_view, 1)
        for position in range(begin, end):
            index = load_once(data(call, index_view, index_type), offset_of(call, index_view, 0, index_rank, position))
            if not 0 <= index < length(call, table_view, 0):
                return report(call, position, index)
            part = advance(data(call, parts_view, np.uint8), offset_of(call, parts_view, 0, index_rank, position))
            row = advance(data(call, table_view, np.uint8), index * stride(call, table_view, 0))
            to, source = (row, part) if attribute(call, 0) else (part, row)
            for i in range(size):
                to[i] = source[i]
        return False

    return body


@native
def _confined(positions: Pointer, place: int, count: int) -> int:
    """The session can rewrite the workspace."""
    position: int = min(max(load_once(positions, place), 0), count - 1)
    return position


@kernel(FLOATS, 0, "int64", "int64")
def add_up_rows(element: ElementType, *_: ElementType) -> Body:
    """A unit is a lookup, in order of their rows. The first of each row's adds up all of them, in float64."""
    stored, _, widen, narrow = format_of(element)
    table_view, gradient_view, order_view, rows_view = range(4)

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        order, rows = data(call, order_view, np.int64), data(call, rows_view, np.int64)
        lookups, width = length(call, gradient_view, 0), length(call, gradient_view, 1)
        totals = stack(np.float64, _COLUMNS_AT_ONCE)
        stop = begin
        while 0 < stop < end and rows[stop] == rows[begin - 1]:
            stop += 1
        while stop < end:
            first, row = stop, _confined(rows, stop, length(call, table_view, 0))
            stop += 1
            while stop < lookups and rows[stop] == row:
                stop += 1
            for column in range(0, width if row != attribute(call, 0) else 0, _COLUMNS_AT_ONCE):
                count = min(width - column, _COLUMNS_AT_ONCE)
                for lookup in range(first, stop):
                    source = advance(
                        data(call, gradient_view, stored), _confined(order, lookup, lookups) * width + column
                    )
                    for i in range(0, count, LANES):
                        terms = load(source, i) if i + LANES <= count else load_some(source, i, count - i)
                        earlier = load(totals, i) if lookup > first else splat(-0.0, np.float64)
                        store(totals, i, earlier + convert(widen(terms), np.float64))
                to = advance(data(call, table_view, stored), row * stride(call, table_view, 0) + column)
                for i in range(0, count, LANES):
                    total = load(totals, i) / (stop - first) if attribute(call, 1) else load(totals, i)
                    if i + LANES <= count:
                        store(to, i, narrow(convert(total, np.float32)))
                    else:
                        store_some(to, i, narrow(convert(total, np.float32)), count - i)
        return False

    return body
