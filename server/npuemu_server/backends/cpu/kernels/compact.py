"""Selection by mask, in three steps: count each block, add up the counts, then move the elements."""

import numpy as np

from npuemu_server.backends.cpu.kernels.output import output_tools
from npuemu_server.backends.cpu.kernels.primitives import (
    Body,
    Call,
    ElementType,
    advance,
    attribute,
    data,
    kernel,
    length,
    load_once,
    native,
    report,
    stack,
    stride,
)
from npuemu_server.backends.cpu.kernels.vectors import GROUP, compress, fence

MAX_BLOCK = 16_384


@kernel("bool uint8", "int64")
def count_flags(flag_type: ElementType, _: ElementType) -> Body:
    """A unit is a block. Reports the first uint8 flag above 1."""
    largest = 255 if flag_type is np.bool_ else 1

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        counts, block = data(call, 1, np.int64), attribute(call, 0)
        for unit in range(begin, end):
            flags = advance(data(call, 0, np.uint8), unit * block)
            size = min(block, length(call, 0, 0) - unit * block)
            count, seen = np.int32(0), np.uint8(0)
            for i in range(size):
                count = np.int32(count + (flags[i] != 0))
                seen = np.uint8(seen | flags[i])
            if seen > largest:
                for i in range(size):
                    if flags[i] > largest:
                        return report(call, unit * block + i, flags[i])
            counts[unit] = count
        return False

    return body


@kernel("int64")
def scan(_: ElementType) -> Body:
    """Turns counts into running totals."""

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        counts, total = data(call, 0, np.int64), 0
        for i in range(length(call, 0, 0)):
            total += counts[i]
            counts[i] = total
        return False

    return body


@kernel("uint8 uint16 uint32 uint64", "uint8", "int64", 0)
def compact(element: ElementType, *_: ElementType) -> Body:
    """A unit is a block. No branch depends on a single flag. The last tile reports the total."""
    is_large, put = output_tools(element)

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        values, flags = data(call, 0, element), data(call, 1, np.uint8)
        ends, result = data(call, 2, np.int64), data(call, 3, element)
        block, size, step = min(attribute(call, 0), MAX_BLOCK), length(call, 0, 0), stride(call, 3, 0)
        chosen, streams = stack(element, MAX_BLOCK), is_large(call, 3)
        for unit in range(begin, end):
            slot = min(max(load_once(ends, unit - 1), 0), size) if unit else 0
            room = min(max(load_once(ends, unit), 0), size) - slot
            if room <= 0:
                continue
            count, start, stop = 0, unit * block, min((unit + 1) * block, size)
            last_group = stop - (stop - start) % GROUP
            for position in range(start, last_group, GROUP):
                count += compress(advance(chosen, count), advance(values, position), advance(flags, position))
            for position in range(last_group, stop):
                chosen[count] = values[position]
                count += flags[position] != 0
            if step == 1:
                put(advance(result, slot), chosen, min(count, room), streams)
            else:
                for i in range(min(count, room)):
                    result[(slot + i) * step] = chosen[i]
        fence()
        if end < length(call, 2, 0):
            return False
        return report(call, 0, min(max(load_once(ends, end - 1), 0), size) if end else 0)

    return body
