"""The numbers that travel with a launch."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from typing import NamedTuple

from npuemu_common.types import Number

_FORMATS = {bool: "?7x", int: "q", float: "d"}


def value_layout(kinds: Iterable[type]) -> struct.Struct:
    """How a launch carries values of these kinds: eight little-endian bytes each."""
    return struct.Struct("<" + "".join(_FORMATS[kind] for kind in kinds))


class ValueBounds(NamedTuple):
    """What a plan allows of one value, which its kernel converts to an integer type."""

    position: int
    lowest: int
    highest: int
    must_be_whole: bool

    def allows(self, value: Number) -> bool:
        """A float counts as rounded towards zero."""
        return self.lowest - 1 < value < self.highest + 1 and not (self.must_be_whole and value % 1)
