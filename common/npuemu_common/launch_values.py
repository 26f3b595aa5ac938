"""The numbers that travel with a launch."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from typing import Any, NamedTuple

from npuemu_common.types import Number

_FORMATS = {bool: "?7x", int: "q", float: "d", complex: "16s"}
_COMPLEX = struct.Struct("<2d")


class _ComplexLayout(struct.Struct):
    """`struct` itself has no format for complex numbers before Python 3.14."""

    def pack(self, *values: Any) -> bytes:
        return super().pack(*(_COMPLEX.pack(x.real, x.imag) if type(x) is complex else x for x in values))

    def unpack(self, encoded: Any, /) -> tuple[Any, ...]:
        return tuple(complex(*_COMPLEX.unpack(x)) if type(x) is bytes else x for x in super().unpack(encoded))


def value_layout(kinds: Iterable[type]) -> struct.Struct:
    """How a launch carries values of these kinds: eight little-endian bytes each, or twice that if complex."""
    formats = [_FORMATS[kind] for kind in kinds]
    return (_ComplexLayout if _FORMATS[complex] in formats else struct.Struct)("<" + "".join(formats))


class ValueBounds(NamedTuple):
    """What a plan allows of one value, which its kernel converts to an integer type."""

    position: int
    lowest: int
    highest: int
    must_be_whole: bool

    def allows(self, value: Number) -> bool:
        """A float counts as rounded towards zero."""
        return self.lowest - 1 < value < self.highest + 1 and not (self.must_be_whole and value % 1)
