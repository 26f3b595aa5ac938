"""Operators that fill, count and convert."""

import math
from dataclasses import replace

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    COMPLEX,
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
    is_inexact,
    kernel,
    operator,
    output,
    promote,
    scalar,
    tensor,
)

_TARGET = in_place("What is overwritten.", ANY)
_OPERATIONS_PER_POWER = 128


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


def lone_element(plan: Planner, name: str, view: View) -> View:
    """At rank 0."""
    if view.size != 1:
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", "one element")
    return view.with_ones(())


def _convert(plan: Planner, source: View, out: View) -> None:
    if category(source.dtype) is Category.COMPLEX and category(out.dtype) not in (Category.COMPLEX, Category.BOOL):
        source = replace(source, dtype=np.finfo(source.dtype).dtype, strides=tuple(2 * n for n in source.strides))
    plan.copy(source, out)


@operator(
    "InplaceFillTensor",
    self_ref=_TARGET,
    value=tensor("One element, converted as Cast does.", ANY),
    allows_aliasing=True,
)
def inplace_fill_tensor(plan: Planner, self_ref: View, value: View) -> None:
    """Sets every element to a tensor's only one."""
    _convert(plan, lone_element(plan, "value", value), plan.overwritten(self_ref))


def _diagonal(view: View) -> View:
    """Where the positions along all axes are equal."""
    return view.restride((min(view.shape),), (sum(view.strides),))


@operator(
    "InplaceFillDiagonal",
    self_ref=in_place("A matrix, or a tensor whose axes all have one length.", ANY),
    fill_value=scalar("It is converted to the tensor's type."),
    wrap=attribute("Whether a tall matrix's diagonal starts again, a row after each end.", Kind.BOOL, default=False),
)
def inplace_fill_diagonal(plan: Planner, self_ref: View, fill_value: Scalar, wrap: bool) -> None:
    """Sets the elements of the main diagonal."""
    if self_ref.rank < 2 or (self_ref.rank > 2 and len(set(self_ref.shape)) > 1):
        allowed = "two axes, or more of one length"
        raise plan.refusal(Reason.SHAPE_INVALID, f"self_ref has shape {self_ref.shape}", allowed)
    plan.require_fits(fill_value, self_ref.dtype)
    parts = [_diagonal(plan.overwritten(self_ref, in_part=True))]
    if wrap and self_ref.rank == 2:
        period = self_ref.shape[1] + 1
        count, rest = divmod(self_ref.shape[0], period)
        whole = self_ref.restride((count, period - 1), (period * self_ref.strides[0], sum(self_ref.strides)))
        parts = [whole, _diagonal(self_ref.narrow(0, count * period, rest))]
    plan.touches_only(self_ref, *parts)
    for part in parts:
        plan.fill(part, fill_value)


@operator(
    "Eye",
    n=attribute("How many rows.", Kind.INT),
    m=attribute("How many columns.", Kind.INT),
    out=output("The matrix: float32, unless it is given.", ANY),
)
def eye(plan: Planner, n: int, m: int) -> None:
    """Makes a matrix with ones on its main diagonal, and zeros elsewhere."""
    out = plan.output("out", (plan.at_least("n", n, 0), plan.at_least("m", m, 0)), _given_type(plan, FLOAT32))
    plan.fill(out, 0)
    plan.fill(_diagonal(out), 1)


def _given_type(plan: Planner, default: DType) -> DType:
    given = plan.given_output("out")
    return given.dtype if given else default


@operator("InplaceCopy", self_ref=_TARGET, src=tensor("It broadcasts to `self_ref`.", ANY), allows_aliasing=True)
def inplace_copy(plan: Planner, self_ref: View, src: View) -> None:
    """Copies a tensor, and converts it as Cast does."""
    plan.require_broadcast("src", src, self_ref.shape)
    _convert(plan, src, plan.overwritten(self_ref))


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
    A complex number becomes real by losing its imaginary part, but is true if either part is not zero.
    """
    _convert(plan, self, plan.output("out", self.shape, dtype, exactly=True))


@kernel
def count_by_step(out: Array, start: Number, step: Number, tile: Tile) -> None:
    out[...] = start + tile.positions(0) * step


def _require_progress(plan: Planner, start: Number, end: Number, step: Number) -> None:
    if not step or not 0 <= (end - start) / step < 1 << 62 or not math.isfinite(step):
        came = f"start, end and step are {start}, {end} and {step}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, "finite numbers, with a step that leads towards the end")


def _are_whole(*numbers: Number) -> bool:
    return not any(isinstance(number, float) for number in numbers)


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
    """Counts from a start by a step.

    For an integer result, `start` and `step` are first rounded towards zero. Its length may also be what all three
    numbers give when they are rounded so, as with PyTorch's int64.
    """
    _require_progress(plan, start, end, step)
    is_whole = _are_whole(start, end, step)
    count = int(-((start - end) // step)) if is_whole else math.ceil((end - start) / step)
    dtype = INT64 if is_whole else FLOAT32
    if given := plan.given_output("out"):
        dtype = given.dtype
        if not is_whole and given.size == _count_in_float32(start, end, step):
            count = given.size
        if not is_whole and not is_inexact(dtype):
            start, end, step = int(start), int(end), int(step)
            if step and given.size == -((start - end) // step):
                count = given.size
    out = plan.output("out", (count,), dtype, ignores_ones=True)
    plan.run(count_by_step, out.shape, out, start, step, TILE)


def _count_in_float32(start: Number, end: Number, step: Number) -> float:
    with np.errstate(all="ignore"):
        return float(np.ceil((np.float32(end) - np.float32(start)) / np.float32(step)))


@operator(
    "Range",
    start=attribute("The first value.", Kind.SCALAR),
    end=attribute("The bound, which is included if a step lands on it.", Kind.SCALAR),
    step=attribute("It is not 0, and leads from `start` towards `end`.", Kind.SCALAR, default=1),
    out=output("One axis of `floor((end - start) / step) + 1` elements: float32, unless it is given.", NUMBERS),
)
def range(plan: Planner, start: Number, end: Number, step: Number) -> None:
    """Counts from a start by a step, up to an end and including it.

    For an integer result, `start` and `step` are rounded towards zero once the length is known.
    """
    _require_progress(plan, start, end, step)
    count = int((end - start) // step + 1 if _are_whole(start, end, step) else (end - start) / step + 1)
    out = plan.output("out", (count,), _given_type(plan, FLOAT32))
    if not is_inexact(out.dtype):
        start, step = int(start), int(step)
    plan.run(count_by_step, out.shape, out, start, step, TILE)


@kernel
def space_evenly(out: Array, start: Number, end: Number, base: Number | None, tile: Tile) -> None:
    """Each half counts from its own end, so that both ends are exact."""
    (steps,), places, ends = tile.domain, tile.positions(0), np.array([start, end]) + 0.0
    if steps == 1:
        values = ends[:1]
    else:
        first, last = ends if is_inexact(out.dtype) else np.trunc(ends)
        step = (last - first) / (steps - 1)
        values = np.where(places < steps // 2, first + step * places, last - step * (steps - 1 - places))
    # A negative base has complex powers.
    out[...] = values if base is None else np.power(complex(base) if out.dtype.kind == "c" else base, values)


def _space_evenly(plan: Planner, start: Scalar, end: Scalar, steps: int, base: Scalar | None) -> None:
    dtype = promote(start, end)
    if category(dtype) is not Category.COMPLEX:
        dtype = _given_type(plan, FLOAT32)
    out = plan.output("out", (plan.at_least("steps", steps, 0),), dtype)
    if base is None:
        plan.require_fits(start, out.dtype)
        plan.require_fits(end, out.dtype)
    plan.run(space_evenly, out.shape, out, start, end, base, TILE, operations=_OPERATIONS_PER_POWER * steps)


_STEPS = attribute("How many values.", Kind.INT)
_SPACED = output("One axis: float32, or complex64 for a complex end, unless it is given.", NUMBERS + COMPLEX)


@operator("Linspace", start=scalar("The first value."), end=scalar("The last value."), steps=_STEPS, out=_SPACED)
def linspace(plan: Planner, start: Scalar, end: Scalar, steps: int) -> None:
    """Spaces values evenly, in float64. One step gives only `start`.

    For an integer result, the two ends and then each value are rounded towards zero.
    """
    _space_evenly(plan, start, end, steps, None)


@operator(
    "LogSpace",
    start=scalar("The first exponent."),
    end=scalar("The last exponent."),
    steps=_STEPS,
    base=scalar("What is raised.", Kind.FLOAT, default=10.0),
    out=_SPACED,
)
def log_space(plan: Planner, start: Scalar, end: Scalar, steps: int, base: Scalar) -> None:
    """Raises a base to evenly spaced exponents, in float64.

    For an integer result, the two ends and then each power are rounded towards zero.
    """
    _space_evenly(plan, start, end, steps, base)
