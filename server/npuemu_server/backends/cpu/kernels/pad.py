from npuemu_server.backends.cpu.kernels.toolkit import (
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
)


@kernel
def pad_edges(element: ElementType, _: ElementType) -> Body:
    """A unit is one element of the result, so a tile may begin and end within a row."""

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        width, padded, left = length(call, 0, 1), length(call, 1, 1), attribute(call, 0)
        for row in range(begin // padded, ceil_div(end, padded)):
            source = advance(data(call, 0, element), row * width)
            result = advance(data(call, 1, element), row * padded)
            start, stop = max(begin - row * padded, 0), min(end - row * padded, padded)
            first, last = source[0], source[width - 1]
            for j in range(start, min(left, stop)):
                result[j] = first
            for j in range(max(left, start), min(left + width, stop)):
                result[j] = source[j - left]
            for j in range(max(left + width, start), stop):
                result[j] = last
        return False

    return body
