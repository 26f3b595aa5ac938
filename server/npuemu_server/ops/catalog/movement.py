"""Operators that fill, convert and rearrange. Most are a view of their input and a copy."""

import math

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import DType, Shape
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.declaration import (
    attribute,
    in_place,
    in_place_form,
    operator,
    output,
    scalar,
    tensor,
    tensor_list,
)
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import ANY, FLOAT32, INT64, NUMBERS, REALS, Scalar, category, promote
from npuemu_server.steps import View

_SELF, _REAL = tensor("self", "The values.", ANY), tensor("self", "The values.", REALS)
_TARGET = in_place("self_ref", "What is overwritten.", ANY)
_OUT = output("out", "The results.", like="self")
_DIM = attribute("dim", "The axis. A negative one counts from the end.", Kind.INT)
_DIMS = attribute("dims", "The axes. A negative one counts from the end.", Kind.INT_ARRAY)


@operator("InplaceFillScalar", _TARGET, scalar("value", "It is converted to the tensor's type."))
def inplace_fill_scalar(plan: Planner, self_ref: View, value: Scalar) -> None:
    """Sets every element."""
    arrays.fill(plan, plan.overwritten(self_ref), plan.held("value", value, self_ref.dtype))


@operator("InplaceZero", _TARGET)
def inplace_zero(plan: Planner, self_ref: View) -> None:
    """Sets every element to 0."""
    arrays.fill(plan, plan.overwritten(self_ref), 0)


@operator("InplaceOne", _TARGET, header="ones")
def inplace_one(plan: Planner, self_ref: View) -> None:
    """Sets every element to 1."""
    arrays.fill(plan, plan.overwritten(self_ref), 1)


def _convert(plan: Planner, out: View, name: str, source: View) -> None:
    if category(source.dtype) == 3 and category(out.dtype) < 3:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"{name} has type {source.dtype}", f"a real one, for {out.dtype}")
    arrays.assign(plan, out, source)


@operator("InplaceCopy", _TARGET, tensor("src", "It broadcasts to `self_ref`.", ANY), allows_aliasing=True)
def inplace_copy(plan: Planner, self_ref: View, src: View) -> None:
    """Copies a tensor, and converts it as Cast does."""
    plan.require_broadcast("src", src, self_ref.shape)
    _convert(plan, plan.overwritten(self_ref), "src", src)


@operator(
    "Cast",
    _SELF,
    attribute("dtype", "The result's type.", Kind.DTYPE),
    output("out", "The results.", ANY),
    allows_aliasing=True,
)
def cast(plan: Planner, self: View, dtype: DType) -> None:
    """Converts each element.

    A float becomes an integer by rounding towards zero; one that is out of range gives an unspecified value.
    """
    _convert(plan, plan.output("out", self.shape, dtype, exactly=True), "self", self)


@operator(
    "Arange",
    scalar("start", "The first value."),
    scalar("end", "The bound, which is left out."),
    scalar("step", "It is not 0, and leads from `start` towards `end`.", default=1),
    output("out", "One axis of `ceil((end - start) / step)` elements. Axes of length 1 may be added.", NUMBERS),
)
def arange(plan: Planner, start: Scalar, end: Scalar, step: Scalar) -> None:
    """Counts from a start by a step."""
    if not step or not 0 <= (end - start) / step < 1 << 62 or not math.isfinite(step):
        came = f"start, end and step are {start}, {end} and {step}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, "finite numbers, with a step that leads towards the end")
    is_whole = not any(isinstance(number, float) for number in (start, end, step))
    count = -((start - end) // step) if is_whole else math.ceil((end - start) / step)
    given = plan.arguments["out"]
    out = plan.output("out", (int(count),), given.dtype if given else INT64 if is_whole else FLOAT32, ignores_ones=True)
    arrays.apply(plan, "arange", 1, out, start, step, coordinates=(0,))


@operator("Permute", _SELF, attribute("dims", "Each axis once, in its new order.", Kind.INT_ARRAY), _OUT)
def permute(plan: Planner, self: View, dims: Shape) -> None:
    """Reorders the axes."""
    if len(dims) != self.rank:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"dims has {len(dims)} values", f"{self.rank}, one an axis")
    turned = self.permute(plan.axes("dims", dims, self.rank))
    plan.copy(turned, plan.output("out", turned.shape))


@operator("Flip", _SELF, _DIMS, _OUT)
def flip(plan: Planner, self: View, dims: Shape) -> None:
    """Reverses along some axes."""
    for axis in plan.axes("dims", dims, self.rank):
        self = self.flip(axis)
    arrays.assign(plan, plan.output("out", self.shape).raw(), self.raw())


@operator(
    "Slice",
    _SELF,
    _DIM,
    attribute("start", "As in a Python slice.", Kind.INT),
    attribute("end", "As in a Python slice.", Kind.INT),
    attribute("step", "At least 1.", Kind.INT, default=1),
    _OUT,
)
def slice(plan: Planner, self: View, dim: int, start: int, end: int, step: int) -> None:
    """Copies a range along an axis."""
    axis = plan.axis("dim", dim, self.rank)
    chosen = range(self.shape[axis])[start : end : plan.at_least("step", step, 1)]
    part = self.narrow(axis, chosen.start, len(chosen), step if len(chosen) > 1 else 1)
    plan.touches_only(self, part)
    plan.copy(part, plan.output("out", part.shape))


@operator(
    "Cat",
    tensor_list("tensors", "At least one, alike but for `dim`.", ANY),
    _DIM,
    output("out", "Of their promoted type.", ANY),
)
def cat(plan: Planner, tensors: list[View], dim: int) -> None:
    """Joins tensors along an axis."""
    axis = plan.axis("dim", dim, tensors[0].rank)
    head, tail, start = tensors[0].shape[:axis], tensors[0].shape[axis + 1 :], 0
    for index, part in enumerate(tensors):
        if part.rank != tensors[0].rank or (part.shape[:axis], part.shape[axis + 1 :]) != (head, tail):
            came = f"tensors[{index}] has shape {part.shape}"
            raise plan.refusal(Reason.SHAPE_INVALID, came, f"{tensors[0].shape}, but for its length along dim")
    out = plan.output("out", (*head, sum(part.shape[axis] for part in tensors), *tail), promote(*tensors))
    for part in tensors:
        arrays.assign(plan, out.narrow(axis, start, part.shape[axis]), part)
        start += part.shape[axis]


@operator(
    "Repeat",
    _SELF,
    attribute("repeats", "How often along each axis. More than the rank add axes in front.", Kind.INT_ARRAY),
    _OUT,
)
def repeat(plan: Planner, self: View, repeats: Shape) -> None:
    """Tiles a tensor."""
    if not self.rank <= len(repeats) <= 8 or min(repeats, default=0) < 0:
        raise plan.refusal(
            Reason.ARGUMENT_INVALID, f"repeats is {repeats[:9]}", f"{self.rank} to 8 counts of 0 or more"
        )
    self = self.broadcast_to((1,) * (len(repeats) - self.rank) + self.shape)
    out = plan.output("out", tuple(count * length for count, length in zip(repeats, self.shape, strict=True)))
    for axis in reversed(range(self.rank)):
        out, self = out.blocked(axis, 0, repeats[axis], self.shape[axis]), self.expand(axis, repeats[axis])
    plan.copy(self, out)


@operator(
    "RepeatInterleaveIntWithDim",
    _SELF,
    attribute("repeats", "How often.", Kind.INT),
    _DIM,
    attribute("output_size", "The result's length along `dim`.", Kind.INT),
    _OUT,
    header="repeat_interleave",
)
def repeat_interleave_int_with_dim(plan: Planner, self: View, repeats: int, dim: int, output_size: int) -> None:
    """Repeats each element along an axis."""
    axis = plan.axis("dim", dim, self.rank)
    if output_size != (length := self.shape[axis]) * plan.at_least("repeats", repeats, 0):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"output_size is {output_size}", str(length * repeats))
    out = plan.output("out", (*self.shape[:axis], output_size, *self.shape[axis + 1 :]))
    plan.copy(self.expand(axis + 1, repeats), out.blocked(axis, 0, length, repeats))


@operator("Roll", _SELF, attribute("shifts", "One for each of `dims`.", Kind.INT_ARRAY), _DIMS, _OUT)
def roll(plan: Planner, self: View, shifts: Shape, dims: Shape) -> None:
    """Shifts along axes, and wraps around. With no axes, it rolls the flattened tensor by one shift."""
    if len(shifts) != max(len(dims), 1):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"shifts has {len(shifts)} values", str(max(len(dims), 1)))
    axes, out = plan.axes("dims", dims, self.rank), plan.output("out", self.shape)

    def move(source: View, result: View, moves: list[tuple[int, int]]) -> None:
        if not moves or not source.size:
            plan.copy(source, result)
            return
        (axis, shift), length = moves[0], source.shape[moves[0][0]]
        shift %= length
        move(source.narrow(axis, 0, length - shift), result.narrow(axis, shift, length - shift), moves[1:])
        move(source.narrow(axis, length - shift, shift), result.narrow(axis, 0, shift), moves[1:])

    if axes:
        move(self, out, list(zip(axes, shifts, strict=True)))
    else:
        with plan.contiguous_result(out) as result:
            move(plan.contiguous(self).flat(), result.flat(), [(0, shifts[0])])


@operator(
    "ConstantPadNd",
    _SELF,
    attribute("pad", "Lengths before and after, from the last axis back. A negative one crops.", Kind.INT_ARRAY),
    scalar("value", "What to pad with.", default=0),
    _OUT,
)
def constant_pad_nd(plan: Planner, self: View, pad: Shape, value: Scalar) -> None:
    """Pads with a constant."""
    if len(pad) % 2 or len(pad) > 2 * self.rank:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"pad has {len(pad)} values", f"up to {self.rank} pairs")
    before, after = pad[::2][::-1], pad[1::2][::-1]
    kept = self.rank - len(before)
    shape = self.shape[:kept] + tuple(map(sum, zip(self.shape[kept:], before, after, strict=True)))
    if min(pad, default=0) < 0:
        plan.reads_in_part(self)
    arrays.padded(plan, plan.output("out", shape), self, before, plan.held("value", value, self.dtype))


@operator(
    "ReflectionPad1d",
    _SELF,
    attribute("padding", "Left and right, each from 0 to less than the width.", Kind.INT_ARRAY),
    _OUT,
)
def reflection_pad1d(plan: Planner, self: View, padding: Shape) -> None:
    """Pads the last axis with its mirror image, about its edge elements."""
    plan.require_rank("self", self, 2, 3)
    axis, width = self.rank - 1, self.shape[-1]
    if len(padding) != 2 or not 0 <= min(padding) <= max(padding) < width:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"padding is {padding[:3]}", f"two lengths from 0 to {width - 1}")
    left, right = padding
    out, self = plan.output("out", (*self.shape[:-1], left + width + right)).raw(), self.raw()
    arrays.assign(plan, out.narrow(axis, 0, left), self.narrow(axis, 1, left).flip(axis))
    arrays.assign(plan, out.narrow(axis, left, width), self)
    arrays.assign(plan, out.narrow(axis, left + width, right), self.narrow(axis, width - 1 - right, right).flip(axis))


def _triangle(plan: Planner, self: View, diagonal: int, *, is_upper: bool) -> None:
    plan.require_rank("self", self, 2, 8)
    out = plan.output("out", self.shape)
    arrays.apply(plan, "triangle", self.rank, out, self, diagonal, is_upper, coordinates=(self.rank - 2, self.rank - 1))


_DIAGONAL = attribute(
    "diagonal", "The last that is kept: 0 is the main one, and those above it are positive.", Kind.INT, default=0
)


@operator("Tril", _REAL, _DIAGONAL, _OUT, allows_aliasing=True)
def tril(plan: Planner, self: View, diagonal: int) -> None:
    """Zeroes what is above a diagonal of the last two axes."""
    _triangle(plan, self, diagonal, is_upper=False)


@operator("Triu", _REAL, _DIAGONAL, _OUT, allows_aliasing=True)
def triu(plan: Planner, self: View, diagonal: int) -> None:
    """Zeroes what is below a diagonal of the last two axes."""
    _triangle(plan, self, diagonal, is_upper=True)


OPERATORS = [in_place_form(tril), in_place_form(triu)]
