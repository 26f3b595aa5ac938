"""What the server and its compiled kernels agree on: a call, and the words that describe it."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple, TypeAlias

from npuemu_server.steps import Value
from npuemu_server.views import View

# A function in `kernels`, which only the compiler's process imports, and then the types that it is built for.
Variant: TypeAlias = tuple[str, ...]

# A frame has a word for a report's position and one for its value, then each view's address, and then the values.
FIRST_ADDRESS = 2

# A program is its geometry, and then sections: each a kind, a count, and that many instructions. A count of 0 ends it.
FIRST_SECTION = 5
ONCE, ONE_BLOCK, BY_ROW, SPREAD, BY_BLOCK = range(5)
# The number of its routine, a result, and its operands.
INSTRUCTION_WORDS = 9
MOST_VIEWS = 16
REGISTER_BYTES = 512 << 10

# Of the matrices that kernels keep on their stack.
LONGEST_SIDE = 512
MOST_TILE_ROWS = 384
PLANE_ROOM = 8192
DEEPEST_HEAD = KEYS_AT_ONCE = 256
# In a block of attention's scores.
MOST_QUERIES = 132
MOST_SCORES = 1 << 17


class AttentionView(IntEnum):
    QUERY = 0
    KEY = auto()
    VALUE = auto()
    SHIFT = auto()
    HIDDEN = auto()
    KEPT = auto()
    GRADIENT = auto()
    OUT = auto()
    OUT_VALUE = auto()
    PEAKS = auto()
    TOTALS = auto()
    LOG_TOTALS = auto()
    STATISTICS = auto()


class CompiledCall(NamedTuple):
    kernel: Variant
    views: Sequence[View]
    # Pieces of work that may run in any order.
    units: int
    attributes: Sequence[int] = ()
    # What the kernel calls, by their places here. They are compiled apart, so that it serves every type.
    routines: Sequence[Variant] = ()
    values: Sequence[Value] = ()
    # The calls that a unit takes, one after another. They are numbered like units.
    turns: int = 1
    # Where the step's own estimate, which is for NumPy, is far out.
    cost: int | None = None


def typed(kernel: str, views: Sequence[View], units: int, *attributes: int) -> CompiledCall:
    """For a kernel that is built for each of its views' types."""
    return CompiledCall((kernel, *(view.dtype.name for view in views)), views, units, attributes)


def encode(call: CompiledCall, routines: Sequence[int]) -> bytes:
    """A table of where each record starts, and the records: the routines' addresses, the attributes, and the views."""
    records = [routines, call.attributes, *((view.rank, *view.shape, *view.strides) for view in call.views)]
    words = array("q", [0] * len(records))
    for index, record in enumerate(records):
        words[index] = len(words)
        words.extend(record)
    return words.tobytes()
