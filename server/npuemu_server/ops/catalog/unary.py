"""Functions of one element, and activations."""

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.declaration import attribute, operator, output, scalar, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.pointwise import as_bool, family_member
from npuemu_server.ops.framework.promotion import FLOATS, NUMBERS, REALS, as_float
from npuemu_server.steps import View

_REAL, _NUMBER, _FLOAT = (tensor("self", "The values.", types) for types in (REALS, NUMBERS, FLOATS))

_FUNCTIONS = {
    "Acos": "the arc cosine",
    "Asin": "the arc sine",
    "Atan": "the arc tangent",
    "Cos": "the cosine",
    "Cosh": "the hyperbolic cosine",
    "Erf": "the error function",
    "Exp": "the exponential",
    "Expm1": "`exp(x) - 1`",
    "Log": "the natural logarithm",
    "Log10": "the logarithm to base 10",
    "Log1p": "`log(1 + x)`",
    "Log2": "the logarithm to base 2",
    "Reciprocal": "`1 / x`",
    "Rsqrt": "`1 / sqrt(x)`",
    "Sigmoid": "`1 / (1 + exp(-x))`",
    "Sin": "the sine",
    "Sinh": "the hyperbolic sine",
    "Sqrt": "the square root",
    "Tan": "the tangent",
    "Tanh": "the hyperbolic tangent",
}
_OF_THE_SAME_TYPE = {
    "Ceil": "Rounds up.",
    "Floor": "Rounds down.",
    "Round": "Rounds to the nearest whole number, and ties to the even one.",
    "Trunc": "Rounds towards zero.",
    "Neg": "Negates each element.",
    "Relu": "Computes `max(x, 0)`.",
}


def _activation(name: str, formula: str, text: str, *scalars: str, has_in_place: bool = True) -> object:
    coefficients = [scalar(coefficient, "As in the formula.") for coefficient in scalars]
    return family_member(name, formula, f"Computes `{text}`.", _FLOAT, *coefficients, has_in_place=has_in_place)


OPERATORS = [
    *(
        family_member(n, n.lower(), f"Computes {text} of each element.", _REAL, gives=as_float)
        for n, text in _FUNCTIONS.items()
    ),
    *(family_member(name, name.lower(), doc, _NUMBER) for name, doc in _OF_THE_SAME_TYPE.items()),
    family_member("Abs", "abs", "Takes each element's magnitude.", _REAL, has_in_place=False),
    family_member("Sign", "sign", "Gives -1, 0 or 1 by each element's sign, and 0 for NaN.", _REAL, has_in_place=False),
    family_member("LogicalNot", "logical_not", "Tells which elements are zero.", _REAL, gives=as_bool),
    family_member(
        "Threshold",
        "threshold",
        "Replaces each element that is at most `threshold` with `value`.",
        _NUMBER,
        scalar("threshold", "The highest that is replaced."),
        scalar("value", "What replaces it."),
    ),
    _activation(
        "Elu", "elu", "scale * (x if x > 0 else alpha * expm1(input_scale * x))", "alpha", "scale", "input_scale"
    ),
    _activation("Gelu", "gelu", "x * (1 + erf(x / sqrt(2))) / 2", has_in_place=False),
    _activation("Hardsigmoid", "hardsigmoid", "clamp(x / 6 + 1 / 2, 0, 1)"),
    _activation("Hardswish", "hardswish", "x * hardsigmoid(x)"),
    _activation("Hardtanh", "clamp", "clamp(x, min_value, max_value)", "min_value", "max_value"),
    _activation("LeakyRelu", "leaky_relu", "x if x > 0 else negative_slope * x", "negative_slope"),
    _activation("Mish", "mish", "x * tanh(log1p(exp(x)))"),
    _activation("Silu", "silu", "x * sigmoid(x)", has_in_place=False),
    _activation(
        "Softplus",
        "softplus",
        "x if beta * x > threshold else log1p(exp(beta * x)) / beta",
        "beta",
        "threshold",
        has_in_place=False,
    ),
]

_APPROXIMATE = attribute("approximate", "0 for the exact GELU, or 1 for its form with tanh.", Kind.INT, default=0)
_HALVED = attribute("dim", "The axis to cut in two.", Kind.INT, default=-1)
_OUT = output("out", "The results.", like="self")


def _gelu(plan: Planner, approximate: int) -> str:
    if approximate not in (0, 1):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"approximate is {approximate}", "0 or 1")
    return "gelu_tanh" if approximate else "gelu"


def _halves(plan: Planner, self: View, dim: int) -> tuple[View, View]:
    axis = plan.axis("dim", dim, self.rank)
    half, is_odd = divmod(self.shape[axis], 2)
    if is_odd:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "an even length along dim")
    return self.narrow(axis, 0, half), self.narrow(axis, half, half)


@operator("GeluV2", _FLOAT, _APPROXIMATE, _OUT, allows_aliasing=True)
def gelu_v2(plan: Planner, self: View, approximate: int) -> None:
    """Computes GELU, exactly or with tanh."""
    arrays.pointwise(plan, _gelu(plan, approximate), plan.output("out", self.shape), self.dtype, self)


@operator("SwiGlu", _FLOAT, _HALVED, _OUT)
def swi_glu(plan: Planner, self: View, dim: int) -> None:
    """Cuts an axis in two, and computes `silu(first) * second`."""
    first, second = _halves(plan, self, dim)
    arrays.pointwise(plan, "swiglu", plan.output("out", first.shape), self.dtype, first, second)


@operator(
    "GeGluV3",
    _FLOAT,
    _HALVED,
    _APPROXIMATE,
    attribute("activate_left", "Whether GELU takes the first half, and not the second.", Kind.BOOL, default=False),
    _OUT,
    output("out_gelu", "The GELU by itself.", like="self"),
    header="geglu",
)
def geglu_v3(plan: Planner, self: View, dim: int, approximate: int, activate_left: bool) -> None:
    """Cuts an axis in two, and multiplies one half by the other's GELU."""
    gate, other = _halves(plan, self, dim)[:: 1 if activate_left else -1]
    activated = plan.output("out_gelu", gate.shape)
    arrays.pointwise(plan, _gelu(plan, approximate), activated, self.dtype, gate)
    arrays.pointwise(plan, "mul", plan.output("out", gate.shape), self.dtype, activated, other)
