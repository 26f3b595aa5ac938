"""Logic on the bits of integers, with broadcasting. A bool is one bit."""

from npuemu_server.ops.framework import COMPLEX, WIDE_UNSIGNED, Elements, Gives, dtypes, elementwise, scalar

_SHIFTED = dtypes("int8 int16 int32 int64 uint8 bool")
_TYPES = _SHIFTED + WIDE_UNSIGNED
_BITS = scalar("An integer or a bool.", may_wrap=True)


@elementwise(
    "BitwiseAndTensor",
    self=_TYPES,
    other=_TYPES,
    gives=Gives.INTEGER,
    in_place="InplaceBitwiseAndTensor",
    const=["self_ref"],
)
@elementwise(
    "BitwiseAndScalar",
    self=_TYPES,
    other=_BITS,
    gives=Gives.INTEGER,
    in_place="InplaceBitwiseAndScalar",
    const=["self_ref"],
)
def bitwise_and(self: Elements, other: Elements) -> Elements:
    """Computes `self & other`."""
    return self & other


@elementwise(
    "BitwiseOrTensor",
    self=_TYPES,
    other=_TYPES,
    gives=Gives.INTEGER,
    more_result_types=COMPLEX,
    in_place="InplaceBitwiseOrTensor",
)
@elementwise(
    "BitwiseOrScalar",
    self=_TYPES,
    other=_BITS,
    gives=Gives.INTEGER,
    more_result_types=COMPLEX,
    in_place="InplaceBitwiseOrScalar",
)
def bitwise_or(self: Elements, other: Elements) -> Elements:
    """Computes `self | other`."""
    return self | other


@elementwise(
    "BitwiseXorTensor",
    self=_TYPES,
    other=_TYPES,
    gives=Gives.INTEGER,
    more_result_types=COMPLEX,
    in_place="InplaceBitwiseXorTensor",
)
@elementwise(
    "BitwiseXorScalar",
    self=_TYPES,
    other=_BITS,
    gives=Gives.INTEGER,
    more_result_types=COMPLEX,
    in_place="InplaceBitwiseXorScalar",
)
def bitwise_xor(self: Elements, other: Elements) -> Elements:
    """Computes `self ^ other`."""
    return self ^ other


@elementwise("BitwiseNot", self=_TYPES)
def bitwise_not(self: Elements) -> Elements:
    """Flips every bit of an integer, and negates a bool."""
    return ~self


@elementwise("LeftShift", self=_SHIFTED, other=_SHIFTED, gives=Gives.INTEGER)
@elementwise("LeftShifts", self=_SHIFTED, other=scalar("An integer."), gives=Gives.INTEGER)
def left_shift(self: Elements, other: Elements) -> Elements:
    """Computes `self << other`. A shift that is negative, or as wide as the type, gives 0."""
    return self & ~other if self.dtype.kind == "b" else self << other


@elementwise("RightShift", self=_SHIFTED, other=_SHIFTED, gives=Gives.INTEGER)
def right_shift(self: Elements, other: Elements) -> Elements:
    """Computes `self >> other`. A shift that is negative, or as wide as the type, leaves only the sign: 0 or -1."""
    return self >> other
