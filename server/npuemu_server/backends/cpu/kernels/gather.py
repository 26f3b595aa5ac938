from npuemu_server.backends.cpu.kernels.primitives import (
    RAW,
    Body,
    Call,
    ElementType,
    advance,
    data,
    kernel,
    length,
    load_once,
    native,
    report,
)
from npuemu_server.backends.cpu.kernels.vectors import prefetch

_LOOKAHEAD = 32


@kernel(RAW, "int32 int64", 0)
def gather(element: ElementType, index_type: ElementType, _: ElementType) -> Body:
    """A unit is one index. Reports the first that is out of range."""

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        source, indices, result = data(call, 0, element), data(call, 1, index_type), data(call, 2, element)
        count = length(call, 0, 0)
        for position in range(begin, end):
            if position + _LOOKAHEAD < end:
                prefetch(advance(source, indices[position + _LOOKAHEAD]))
            index = load_once(indices, position)
            wrapped = index + count if index < 0 else index
            if not 0 <= wrapped < count:
                return report(call, position, index)
            result[position] = source[wrapped]
        return False

    return body
