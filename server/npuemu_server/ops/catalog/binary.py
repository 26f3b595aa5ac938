"""Arithmetic, comparison and choice between elements, with broadcasting."""

from npuemu_server.ops.framework.declaration import dtypes, scalar, tensor
from npuemu_server.ops.framework.pointwise import as_bool, family_member
from npuemu_server.ops.framework.promotion import FLOATS, NUMBERS, REALS, as_float

_SELF, _OTHER = tensor("self", "The values.", REALS), tensor("other", "It broadcasts with `self`.", REALS)
_NUMBER, _OTHER_NUMBER = tensor("self", "The values.", NUMBERS), tensor("other", _OTHER.doc, NUMBERS)
_SCALAR, _ALPHA = scalar("other", "A number."), scalar("alpha", "Scales `other`.", default=1)
_EXPONENTS = tensor("exponent", "The powers.", NUMBERS)
_LOW, _HIGH = scalar("min_value", "The lowest result."), scalar("max_value", "The highest result.")
_POWER = "Raises `self` to `exponent`. A negative power of an integer is rounded towards zero."
_COMPARISONS = {"Eq": "==", "Ne": "!=", "Lt": "<", "Le": "<=", "Gt": ">", "Ge": ">="}
_THREE = (
    *(tensor(name, "The three broadcast.", FLOATS) for name in ("self", "tensor1", "tensor2")),
    scalar("value", "The scale.", default=1),
)

OPERATORS = [
    *(
        [
            family_member(f"Add{s}", "add", "Computes `self + alpha * other`.", _SELF, other, _ALPHA, header="add"),
            family_member(f"Sub{s}", "sub", "Computes `self - alpha * other`.", _NUMBER, number, _ALPHA, header="sub"),
            family_member(f"Mul{s}", "mul", "Computes `self * other`.", _SELF, other, header="mul"),
            family_member(
                f"Div{s}", "div", "Computes `self / other`, as a float.", _SELF, other, gives=as_float, header="div"
            ),
        ]
        for s, other, number in (("", _OTHER, _OTHER_NUMBER), ("s", _SCALAR, _SCALAR))
    ),
    *(
        family_member(name + kind, name.lower(), f"Tells where `self {sign} other`.", _SELF, other, gives=as_bool)
        for name, sign in _COMPARISONS.items()
        for kind, other in (("Tensor", _OTHER), ("Scalar", _SCALAR))
    ),
    family_member("LogicalAnd", "logical_and", "Tells where both are not zero.", _SELF, _OTHER, gives=as_bool),
    family_member("LogicalOr", "logical_or", "Tells where either is not zero.", _SELF, _OTHER, gives=as_bool),
    family_member("Maximum", "maximum", "Takes the larger, or any NaN.", _SELF, _OTHER, has_in_place=False),
    family_member("Minimum", "minimum", "Takes the smaller, or any NaN.", _SELF, _OTHER, has_in_place=False),
    family_member("PowTensorTensor", "pow", _POWER, _NUMBER, _EXPONENTS),
    family_member("PowTensorScalar", "pow", _POWER, _NUMBER, scalar("exponent", "The power."), header="pow"),
    family_member("PowScalarTensor", "pow", _POWER, scalar("self", "The base."), _EXPONENTS, header="pow"),
    family_member(
        "Clamp",
        "clamp",
        "Holds each element within bounds, of which either may be left out.",
        _NUMBER,
        scalar("min_value", _LOW.doc, optional=True),
        scalar("max_value", _HIGH.doc, optional=True),
        has_in_place=False,
    ),
    family_member(
        "ClampMin", "maximum", "Raises what is below a bound.", _NUMBER, _LOW, header="clamp", has_in_place=False
    ),
    family_member("ClampMax", "minimum", "Lowers what is above a bound.", _NUMBER, _HIGH, header="clamp"),
    family_member("Addcmul", "addcmul", "Computes `self + value * tensor1 * tensor2`.", *_THREE),
    family_member("Addcdiv", "addcdiv", "Computes `self + value * tensor1 / tensor2`.", *_THREE),
    family_member(
        "SWhere",
        "where",
        "Takes `self` where a condition holds, and `other` elsewhere.",
        tensor("condition", "The three broadcast.", dtypes("bool uint8")),
        _SELF,
        _OTHER,
        has_in_place=False,
    ),
    family_member(
        "MaskedFillScalar",
        "masked_fill",
        "Replaces the elements where a mask is true.",
        _SELF,
        tensor("mask", _OTHER.doc, dtypes("bool")),
        scalar("value", "What replaces them."),
    )[1],
]
