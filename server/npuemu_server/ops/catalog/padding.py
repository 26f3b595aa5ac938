"""Operators that pad, or crop."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    COMPLEX,
    FLOATS,
    OUT_LIKE_SELF,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Scalar,
    Shape,
    Tile,
    View,
    apply,
    attribute,
    dtypes,
    indexed,
    kernel,
    operator,
    output,
    scalar,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.reduction import Reduction, reduce
from npuemu_server.ops.framework.windows import images, require_area, volumes
from npuemu_server.overlap import same_elements

_ROWS = tensor("With shape `(N, C, W)` or `(C, W)`.", ANY)
_TWO_LENGTHS = attribute("Two lengths, left and right. A negative one crops.", Kind.INT_ARRAY)
_FOUR_LENGTHS = attribute("Four lengths: left, right, top and bottom. A negative one crops.", Kind.INT_ARRAY)
_SIX_LENGTHS = attribute("Six lengths: left, right, top, bottom, front and back. A negative one crops.", Kind.INT_ARRAY)
_GRAD_OUTPUT = tensor("The gradient with respect to the padded tensor.", FLOATS + COMPLEX)
_UNPADDED = tensor("What was padded. Only its shape and type matter.", FLOATS + COMPLEX)
_GRAD_INPUT = output("The gradient with respect to `self`.", like="self")


@operator(
    "ConstantPadNd",
    self=tensor("The values.", ANY),
    pad=attribute("Lengths before and after, from the last axis back. A negative one crops.", Kind.INT_ARRAY),
    value=scalar("What to pad with.", default=0),
    out=OUT_LIKE_SELF,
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
    plan.require_fits(value, self.dtype)
    plan.pad(self, plan.output("out", shape), before, value)


class _Edge(Enum):
    REFLECT = auto()
    REPLICATE = auto()


class _Margins(NamedTuple):
    axis: int
    before: int
    after: int


def _padded_shape(plan: Planner, self: View, padding: Shape, count: int, edge: _Edge) -> Shape:
    plan.require_rank("self", self, count + 1, count + 2)
    if len(padding) != 2 * count:
        allowed = "2, left and right" if count == 1 else f"{2 * count}, two for each padded axis"
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"padding has {len(padding)} values", allowed)
    if edge is _Edge.REPLICATE:
        require_area(plan, self, count)
    shape = list(self.shape)
    for number, name in enumerate(("width", "height", "depth")[:count]):
        length, pair = shape[-1 - number], padding[2 * number : 2 * number + 2]
        if edge is _Edge.REFLECT and max(pair) >= length:
            allowed = f"two lengths of at most {length - 1}, for the {name}"
            raise plan.refusal(Reason.ARGUMENT_INVALID, f"padding is {padding}", allowed)
        shape[-1 - number] = padded = length + sum(pair)
        if padded < 1:
            came = f"padding {padding} makes self's {name} of {length} into {padded}"
            raise plan.refusal(Reason.ARGUMENT_INVALID, came, f"an output {name} of at least 1")
    return tuple(shape)


def _margins(self: View, padding: Shape, edge: _Edge) -> list[_Margins]:
    margins = []
    for number, (before, after) in enumerate(zip(padding[::2], padding[1::2], strict=True)):
        axis = self.rank - 1 - number
        if edge is _Edge.REPLICATE:
            # A crop that passes the far edge only shortens the other margin, whose elements are all alike.
            excess_before, excess_after = (max(-margin - self.shape[axis], 0) for margin in (before, after))
            before, after = before + excess_before - excess_after, after + excess_after - excess_before
        margins.append(_Margins(axis, before, after))
    return margins


def _margin_source(view: View, axis: int, length: int, edge: _Edge, *, is_before: bool) -> View:
    """What a margin of this length, which is positive, holds."""
    last = view.shape[axis] - 1
    if edge is _Edge.REPLICATE:
        return view.narrow(axis, 0 if is_before else last, length, 0)
    return view.narrow(axis, length if is_before else last - 1, length, -1)


def _pad(plan: Planner, self: View, padding: Shape, count: int, edge: _Edge) -> None:
    """Each axis has up to three stretches, and each combination of stretches is one copy."""
    out = plan.output("out", _padded_shape(plan, self, padding, count, edge))
    if min(padding) < 0:
        plan.reads_in_part(self)
    blocks = [(self, out)]
    for axis, before, after in _margins(self, padding, edge):
        split_blocks = []
        for source, target in blocks:
            stretches = [(source, before)]
            if before > 0:
                stretches.append((_margin_source(source, axis, before, edge, is_before=True), 0))
            if after > 0:
                stretches.append(
                    (_margin_source(source, axis, after, edge, is_before=False), before + self.shape[axis])
                )
            for stretch, place in stretches:
                start, stop = max(place, 0), min(place + stretch.shape[axis], out.shape[axis])
                if (length := stop - start) > 0:
                    split_blocks.append(
                        (stretch.narrow(axis, start - place, length), target.narrow(axis, start, length))
                    )
        blocks = split_blocks
    for source, target in blocks:
        plan.copy(source, target)


def _add_margin(plan: Planner, inner: View, margin: View, axis: int, edge: _Edge, *, is_before: bool) -> None:
    """Adds each of a margin's gradients to that of the element which it was copied from."""
    length = margin.shape[axis]
    if not length:
        return
    if edge is _Edge.REPLICATE and length > 1:
        rows = margin.moved([axis], to_front=False)
        totals = plan.scratch(rows.shape[:-1], inner.dtype)
        reduce(plan, Reduction(np.add), totals, rows, inner.dtype)
        margin, length = totals.expand(axis, 1), 1
    target = _margin_source(inner, axis, length, edge, is_before=is_before)
    apply(plan, np.add, target, inner.dtype, target, margin)


def _pad_backward(plan: Planner, grad_output: View, self: View, padding: Shape, count: int, edge: _Edge) -> None:
    """It restores what was cropped, as zeros, and then folds the margins inwards, an axis at a time."""
    plan.require_like("grad_output", grad_output, _padded_shape(plan, self, padding, count, edge), self.dtype)
    plan.touches_only(self)
    out = plan.output("grad_input", self.shape)
    margins = sorted(_margins(self, padding, edge))
    uncropped = tuple(max(before, 0) + self.shape[axis] + max(after, 0) for axis, before, after in margins)
    totals = plan.scratch(self.shape[:-count] + uncropped, working_type(self.dtype))
    plan.pad(grad_output, totals, [max(-before, 0) for _, before, _ in margins], 0)
    for axis, before, after in margins:
        start, length = max(before, 0), self.shape[axis]
        inner = totals.narrow(axis, start, length)
        _add_margin(plan, inner, totals.narrow(axis, 0, start), axis, edge, is_before=True)
        _add_margin(plan, inner, totals.narrow(axis, start + length, max(after, 0)), axis, edge, is_before=False)
        totals = inner
    plan.copy(totals, out)


@operator("ReflectionPad1d", self=_ROWS, padding=_TWO_LENGTHS, out=OUT_LIKE_SELF)
def reflection_pad1d(plan: Planner, self: View, padding: Shape) -> None:
    """Pads the last axis with its mirror image, about its edge elements. Each length is less than the width."""
    _pad(plan, self, padding, 1, _Edge.REFLECT)


@operator("ReflectionPad2d", self=images(ANY), padding=_FOUR_LENGTHS, out=OUT_LIKE_SELF)
def reflection_pad2d(plan: Planner, self: View, padding: Shape) -> None:
    """Pads the last two axes with their mirror images, about their edges. Each length is less than its axis's."""
    _pad(plan, self, padding, 2, _Edge.REFLECT)


@operator("ReflectionPad3d", self=volumes(ANY), padding=_SIX_LENGTHS, out=OUT_LIKE_SELF)
def reflection_pad3d(plan: Planner, self: View, padding: Shape) -> None:
    """Pads the last three axes with their mirror images, about their edges. Each length is less than its axis's."""
    _pad(plan, self, padding, 3, _Edge.REFLECT)


@kernel
def repeat_edges(out: Array, rows: Array, left: int, tile: Tile) -> None:
    out[...] = rows[:, np.clip(tile.positions(1) - left, 0, rows.shape[1] - 1)]


@operator(
    "ReplicationPad1d",
    self=tensor(
        "The rows, with shape `(C, W)` or `(N, C, W)`.",
        dtypes("float16 float32 float64 int8 int16 int32 int64 uint8 complex64 complex128"),
        relaxed=ANY,
    ),
    padding=_TWO_LENGTHS,
    out=output("The padded rows, `W + left + right` wide.", like="self"),
    allows_aliasing=True,
    has_types_of_header=True,
)
def replication_pad1d(plan: Planner, self: View, padding: Shape) -> None:
    """Pads the last axis by repeating its edge elements.

    `out[..., j] = self[..., clamp(j - left, 0, W - 1)]`.
    The output must be at least 1 wide. `N` may be 0; `C` and `W` may not.
    """
    if self.rank not in (2, 3) or 0 in self.shape[-2:]:
        allowed = "(C, W) or (N, C, W), with C and W at least 1"
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", allowed)
    out = plan.output("out", _padded_shape(plan, self, padding, 1, _Edge.REPLICATE))
    if min(padding) < 0:
        plan.reads_in_part(self)
    if out.size == 0:
        return
    # If out can be self, a row that shifts would overwrite what it has yet to read.
    source = plan.staged(self) if same_elements(self, out) else plan.contiguous(self)
    width, padded = self.shape[-1], out.shape[-1]
    rows = self.size // width
    with plan.contiguous_result(out) as result:
        plan.run(
            repeat_edges,
            (rows, padded),
            out=result.reshape(rows, padded).raw(),
            rows=indexed(source.reshape(rows, width).raw(), 0),
            left=min(max(padding[0], -width), padded),
            tile=TILE,
            bytes_moved=2 * out.nbytes,
            operations=0,
        )


@operator("ReplicationPad2d", self=images(ANY), padding=_FOUR_LENGTHS, out=OUT_LIKE_SELF)
def replication_pad2d(plan: Planner, self: View, padding: Shape) -> None:
    """Pads the last two axes by repeating their edge elements."""
    _pad(plan, self, padding, 2, _Edge.REPLICATE)


@operator("ReplicationPad3d", self=volumes(ANY), padding=_SIX_LENGTHS, out=OUT_LIKE_SELF)
def replication_pad3d(plan: Planner, self: View, padding: Shape) -> None:
    """Pads the last three axes by repeating their edge elements."""
    _pad(plan, self, padding, 3, _Edge.REPLICATE)


@operator(
    "ReflectionPad1dBackward", grad_output=_GRAD_OUTPUT, self=_UNPADDED, padding=_TWO_LENGTHS, grad_input=_GRAD_INPUT
)
def reflection_pad1d_backward(plan: Planner, grad_output: View, self: View, padding: Shape) -> None:
    """The gradient of ReflectionPad1d."""
    _pad_backward(plan, grad_output, self, padding, 1, _Edge.REFLECT)


@operator(
    "ReflectionPad2dBackward",
    grad_output=_GRAD_OUTPUT,
    self=_UNPADDED,
    padding=_FOUR_LENGTHS,
    grad_input=_GRAD_INPUT,
    header="pad2d_backward",
)
def reflection_pad2d_backward(plan: Planner, grad_output: View, self: View, padding: Shape) -> None:
    """The gradient of ReflectionPad2d."""
    _pad_backward(plan, grad_output, self, padding, 2, _Edge.REFLECT)


@operator(
    "ReflectionPad3dBackward", grad_output=_GRAD_OUTPUT, self=_UNPADDED, padding=_SIX_LENGTHS, grad_input=_GRAD_INPUT
)
def reflection_pad3d_backward(plan: Planner, grad_output: View, self: View, padding: Shape) -> None:
    """The gradient of ReflectionPad3d."""
    _pad_backward(plan, grad_output, self, padding, 3, _Edge.REFLECT)


@operator(
    "ReplicationPad1dBackward", grad_output=_GRAD_OUTPUT, self=_UNPADDED, padding=_TWO_LENGTHS, grad_input=_GRAD_INPUT
)
def replication_pad1d_backward(plan: Planner, grad_output: View, self: View, padding: Shape) -> None:
    """The gradient of ReplicationPad1d."""
    _pad_backward(plan, grad_output, self, padding, 1, _Edge.REPLICATE)


@operator(
    "ReplicationPad2dBackward",
    grad_output=_GRAD_OUTPUT,
    self=_UNPADDED,
    padding=_FOUR_LENGTHS,
    grad_input=_GRAD_INPUT,
    header="pad2d_backward",
)
def replication_pad2d_backward(plan: Planner, grad_output: View, self: View, padding: Shape) -> None:
    """The gradient of ReplicationPad2d."""
    _pad_backward(plan, grad_output, self, padding, 2, _Edge.REPLICATE)


@operator(
    "ReplicationPad3dBackward", grad_output=_GRAD_OUTPUT, self=_UNPADDED, padding=_SIX_LENGTHS, grad_input=_GRAD_INPUT
)
def replication_pad3d_backward(plan: Planner, grad_output: View, self: View, padding: Shape) -> None:
    """The gradient of ReplicationPad3d."""
    _pad_backward(plan, grad_output, self, padding, 3, _Edge.REPLICATE)
