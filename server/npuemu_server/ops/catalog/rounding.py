"""Rounding, and the fraction that it leaves."""

import numpy as np

from npuemu_server.ops.framework import (
    NUMBERS,
    Array,
    Elements,
    Kind,
    Number,
    Planner,
    Reason,
    View,
    apply,
    attribute,
    dtypes,
    elementwise,
    in_place,
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
    tensor_list,
)
from npuemu_server.ops.framework.formulas import Formula, plan_foreach, result_list, results

_FRAC_TYPES = dtypes("float16 float32 uint8 int8 int16 int32 int64")
# A higher power of 10 is no different: it is infinite as a float, and more than any integer.
_MOST_DECIMALS = 400


@elementwise("Ceil", self=NUMBERS, in_place="InplaceCeil")
def ceil(self: Elements) -> Elements:
    """Rounds up."""
    return np.ceil(self) if self.dtype.kind == "f" else self


@elementwise("Floor", self=NUMBERS, in_place="InplaceFloor")
def floor(self: Elements) -> Elements:
    """Rounds down."""
    return np.floor(self) if self.dtype.kind == "f" else self


@elementwise("Round", self=NUMBERS, in_place="InplaceRound", const=["self_ref"])
def round_(self: Elements) -> Elements:
    """Rounds to the nearest whole number, and ties to the even one."""
    return np.rint(self) if self.dtype.kind == "f" else self


@elementwise("Trunc", self=NUMBERS, in_place="InplaceTrunc")
def trunc(self: Elements) -> Elements:
    """Rounds towards zero."""
    return np.trunc(self) if self.dtype.kind == "f" else self


def _to_fractions(x: Elements, parts: Elements) -> Elements:
    return np.rint(x * parts) / parts


def _to_multiples(x: Elements, step: Elements) -> Elements:
    if x.dtype.kind == "f":
        return np.rint(x / step) * step
    steps, rest = np.divmod(x, step)
    goes_up = np.where(steps & 1, rest >= step - rest, rest > step - rest)
    return (steps + goes_up) * step


@operator(
    "RoundDecimals",
    self=tensor("The values.", NUMBERS),
    decimals=attribute("The digits to keep after the point. -2 rounds to hundreds.", Kind.INT, default=0),
    out=results(),
    in_place="InplaceRoundDecimals",
    allows_aliasing=True,
    header="round",
)
def round_decimals(plan: Planner, self: View, decimals: int) -> None:
    """Rounds to a number of decimal digits, and ties to the even one.

    A float is scaled, rounded and scaled back, so it may overflow. An integer is rounded exactly and wraps around, or
    becomes 0 if its type cannot hold `10 ** -decimals`.
    """
    out, digits = plan.output("out", self.shape, self.dtype), min(abs(decimals), _MOST_DECIMALS)
    if is_inexact(self.dtype):
        apply(plan, _to_multiples if decimals < 0 else _to_fractions, out, self.dtype, self, float(f"1e{digits}"))
    elif decimals >= 0:
        plan.copy(self, out)
    elif 10**digits <= np.iinfo(self.dtype).max:
        apply(plan, _to_multiples, out, self.dtype, self, 10**digits)
    else:
        plan.fill(out, 0)


def _fraction(x: Elements) -> Elements:
    return x - trunc(x)


_ROUNDINGS: dict[Number, Formula] = {1: round_, 2: floor, 3: ceil, 5: trunc, 7: _fraction}


@operator(
    "ForeachRoundOffNumberV2",
    x=tensor_list("At least one.", NUMBERS),
    round_mode=attribute("1 for Round, 2 for Floor, 3 for Ceil, 5 for Trunc, or 7 for Frac.", Kind.SCALAR),
    out=result_list(),
    allows_aliasing=True,
)
def foreach_round_off_number_v2(plan: Planner, x: list[View], round_mode: Number) -> None:
    """Rounds each member of a list, or takes its fractional part."""
    if round_mode not in _ROUNDINGS:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"round_mode is {round_mode}", "1, 2, 3, 5 or 7")
    plan_foreach(plan, _ROUNDINGS[round_mode], x=x)


@kernel
def fractional_part(out: Array, x: Array) -> None:
    out[...] = x - np.trunc(x) if x.dtype.kind not in "iu" else 0


def _plan_frac(plan: Planner, source: View, out: View) -> None:
    plan.run_elementwise(fractional_part, out, source, bytes_moved=2 * out.nbytes, operations=out.size)


@operator(
    "Frac",
    input=tensor("The values.", _FRAC_TYPES, relaxed=dtypes("bfloat16")),
    out=output("The fractional parts, in `input`'s shape.", like="input"),
    allows_aliasing=True,
    has_types_of_header=True,
)
def frac(plan: Planner, input: View) -> None:
    """Takes the fractional part of each element: `x - trunc(x)`.

    Infinities and NaN give NaN, whole numbers give +0.0, and integers give 0.
    """
    _plan_frac(plan, input, plan.output("out", input.shape))


@operator(
    "InplaceFrac",
    input_ref=in_place("The values, which the results replace.", _FRAC_TYPES, relaxed=dtypes("bfloat16")),
    has_types_of_header=True,
)
def inplace_frac(plan: Planner, input_ref: View) -> None:
    """Replaces each element with its fractional part, as Frac computes it."""
    _plan_frac(plan, input_ref, input_ref)
