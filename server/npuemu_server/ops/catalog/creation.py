"""Operators that fill, count and convert."""

import math

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    FLOAT32,
    INT64,
    NUMBERS,
    TILE,
    Array,
    Category,
    DType,
    Kind,
    Number,
    Planner,
    Reason,
    Scalar,
    Tile,
    View,
    attribute,
    category,
    in_place,
    kernel,
    operator,
    output,
    scalar,
    tensor,
)

_TARGET = in_place("What is overwritten.", ANY)


@operator("InplaceFillScalar", self_ref=_TARGET, value=scalar("It is converted to the tensor's type."))
def inplace_fill_scalar(plan: Planner, self_ref: View, value: Scalar) -> None:
    """Sets every element."""
    plan.require_fits(value, self_ref.dtype)
    plan.fill(plan.overwritten(self_ref), value)


@operator("InplaceZero", self_ref=_TARGET)
def inplace_zero(plan: Planner, self_ref: View) -> None:
    """Sets every element to 0."""
    plan.fill(plan.overwritten(self_ref), 0)


@operator("InplaceOne", self_ref=_TARGET, header="ones", const=["self_ref"])
def inplace_one(plan: Planner, self_ref: View) -> None:
    """Sets every element to 1."""
    plan.fill(plan.overwritten(self_ref), 1)


def _convert(plan: Planner, name: str, source: View, out: View) -> None:
    if category(source.dtype) is Category.COMPLEX and category(out.dtype) is not Category.COMPLEX:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"{name} has type {source.dtype}", f"a real one, for {out.dtype}")
    plan.copy(source, out)


@operator("InplaceCopy", self_ref=_TARGET, src=tensor("It broadcasts to `self_ref`.", ANY), allows_aliasing=True)
def inplace_copy(plan: Planner, self_ref: View, src: View) -> None:
    """Copies a tensor, and converts it as Cast does."""
    plan.require_broadcast("src", src, self_ref.shape)
    _convert(plan, "src", src, plan.overwritten(self_ref))


@operator(
    "Cast",
    self=tensor("The values.", ANY),
    dtype=attribute("The result's type.", Kind.DTYPE),
    out=output("The results.", ANY),
    allows_aliasing=True,
)
def cast(plan: Planner, self: View, dtype: DType) -> None:
    """Converts each element.

    A float becomes an integer by rounding towards zero; one that is out of range gives an unspecified value.
    """
    _convert(plan, "self", self, plan.output("out", self.shape, dtype, exactly=True))


@kernel
def count_by_step(out: Array, start: Number, step: Number, tile: Tile) -> None:
    out[...] = start + tile.positions(0) * step


@operator(
    "Arange",
    start=attribute("The first value.", Kind.SCALAR),
    end=attribute("The bound, which is left out.", Kind.SCALAR),
    step=attribute("It is not 0, and leads from `start` towards `end`.", Kind.SCALAR, default=1),
    out=output(
        "One axis of `ceil((end - start) / step)` elements, worked out in float64 or in float32. "
        "Axes of length 1 may be added.",
        NUMBERS,
    ),
)
def arange(plan: Planner, start: Number, end: Number, step: Number) -> None:
    """Counts from a start by a step."""
    if not step or not 0 <= (end - start) / step < 1 << 62 or not math.isfinite(step):
        came = f"start, end and step are {start}, {end} and {step}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, "finite numbers, with a step that leads towards the end")
    is_whole = not any(isinstance(number, float) for number in (start, end, step))
    count = int(-((start - end) // step)) if is_whole else math.ceil((end - start) / step)
    dtype = INT64 if is_whole else FLOAT32
    if given := plan.given_output("out"):
        dtype = given.dtype
        if not is_whole and given.size == _count_in_float32(start, end, step):
            count = given.size
    out = plan.output("out", (count,), dtype, ignores_ones=True)
    plan.run(count_by_step, out.shape, out, start, step, TILE)


def _count_in_float32(start: Number, end: Number, step: Number) -> float:
    with np.errstate(all="ignore"):
        return float(np.ceil((np.float32(end) - np.float32(start)) / np.float32(step)))
