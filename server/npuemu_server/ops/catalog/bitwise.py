"""Logic on the bits of integers, with broadcasting. A bool is one bit."""

from npuemu_server.ops.framework import COMPLEX, WIDE_UNSIGNED, Elements, Gives, dtypes, elementwise

_TYPES = dtypes("int8 int16 int32 int64 uint8 bool") + WIDE_UNSIGNED


@elementwise("BitwiseAndTensor", self=_TYPES, other=_TYPES, gives=Gives.INTEGER)
def bitwise_and(self: Elements, other: Elements) -> Elements:
    """Computes `self & other`."""
    return self & other


@elementwise("BitwiseOrTensor", self=_TYPES, other=_TYPES, gives=Gives.INTEGER, more_result_types=COMPLEX)
def bitwise_or(self: Elements, other: Elements) -> Elements:
    """Computes `self | other`."""
    return self | other


@elementwise("BitwiseNot", self=_TYPES)
def bitwise_not(self: Elements) -> Elements:
    """Flips every bit of an integer, and negates a bool."""
    return ~self
