"""The kinds of collective and of reduction, with the wire's numbers."""

from enum import IntEnum

MAX_RANKS = 64
# Of sends and receives that are queued together.
MAX_MESSAGES = 256


class Collective(IntEnum):
    ALL_REDUCE = 1
    REDUCE = 2
    BROADCAST = 3
    ALL_GATHER = 4
    REDUCE_SCATTER = 5
    SCATTER = 6
    ALL_TO_ALL = 7
    ALL_TO_ALL_V = 8
    BARRIER = 9

    @property
    def title(self) -> str:
        return self.name.title().replace("_", "")


class Reduction(IntEnum):
    SUM = 1
    PRODUCT = 2
    MAX = 3
    MIN = 4
