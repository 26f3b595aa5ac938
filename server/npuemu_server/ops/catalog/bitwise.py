"""Logic on the bits of integers, with broadcasting. A bool is one bit."""

from npuemu_server.ops.framework import COMPLEX, WIDE_UNSIGNED, Elements, Gives, dtypes, elementwise, scalar

_TYPES = dtypes("int8 int16 int32 int64 uint8 bool") + WIDE_UNSIGNED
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


@elementwise("BitwiseNot", self=_TYPES)
def bitwise_not(self: Elements) -> Elements:
    """Flips every bit of an integer, and negates a bool."""
    return ~self
