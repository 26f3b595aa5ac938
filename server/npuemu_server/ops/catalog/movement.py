"""Operators that rearrange. Most are a view of their input and a copy."""

from collections import Counter
from itertools import accumulate
from math import prod

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
    DIM,
    OUT_LIKE_SELF,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Shape,
    Tile,
    View,
    attribute,
    ceil_div,
    kernel,
    operator,
    output,
    output_list,
    promote,
    tensor,
    tensor_list,
)

_SELF = tensor("The values.", ANY)
_DIMS = attribute("The axes. A negative one counts from the end.", Kind.INT_ARRAY)
_DIAGONAL = attribute("The last that is kept: 0 is the main one, and those above it are positive.", Kind.INT, default=0)
# Each axis doubles the number of copies.
_ROLLS_AT_ONCE = 4


@operator("Permute", self=_SELF, dims=attribute("Each axis once, in its new order.", Kind.INT_ARRAY), out=OUT_LIKE_SELF)
def permute(plan: Planner, self: View, dims: Shape) -> None:
    """Reorders the axes."""
    if len(dims) != self.rank:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"dims has {len(dims)} values", f"{self.rank}, one an axis")
    turned = self.permute(plan.axes("dims", dims, self.rank))
    plan.copy(turned, plan.output("out", turned.shape))


@operator("Flip", self=_SELF, dims=_DIMS, out=OUT_LIKE_SELF)
def flip(plan: Planner, self: View, dims: Shape) -> None:
    """Reverses along some axes."""
    flipped = self.at_least_1d()
    for axis in plan.axes("dims", dims, flipped.rank):
        flipped = flipped.flip(axis)
    plan.copy(flipped, plan.output("out", self.shape).at_least_1d())


@operator(
    "Slice",
    self=_SELF,
    dim=DIM,
    start=attribute("As in a Python slice.", Kind.INT),
    end=attribute("As in a Python slice.", Kind.INT),
    step=attribute("At least 1.", Kind.INT, default=1),
    out=OUT_LIKE_SELF,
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
    tensors=tensor_list("At least one, alike but for `dim`. Any of shape `(0,)` is passed over.", ANY),
    dim=DIM,
    out=output("Of their promoted type.", ANY),
)
def cat(plan: Planner, tensors: list[View], dim: int) -> None:
    """Joins tensors along an axis."""
    parts = {index: view for index, view in enumerate(tensors) if view.shape != (0,)}
    if not parts:
        plan.output("out", (0,), promote(*tensors))
        return
    first = next(iter(parts.values()))
    axis = plan.axis("dim", dim, first.rank)
    head, tail = first.shape[:axis], first.shape[axis + 1 :]
    for index, part in parts.items():
        if part.rank != first.rank or (part.shape[:axis], part.shape[axis + 1 :]) != (head, tail):
            came = f"tensors[{index}] has shape {part.shape}"
            raise plan.refusal(Reason.SHAPE_INVALID, came, f"{first.shape}, but for its length along dim")
    out = plan.output("out", (*head, sum(part.shape[axis] for part in parts.values()), *tail), promote(*tensors))
    start = 0
    for part in parts.values():
        plan.copy(part, out.narrow(axis, start, part.shape[axis]))
        start += part.shape[axis]


@operator(
    "Stack",
    tensors=tensor_list("At least one, all of one shape.", ANY),
    dim=attribute("The new axis. A negative one counts from the end of the result's.", Kind.INT, default=0),
    out=output("Of their promoted type.", ANY),
)
def stack(plan: Planner, tensors: list[View], dim: int) -> None:
    """Joins tensors along a new axis."""
    shape = tensors[0].shape
    axis = plan.axis("dim", dim, len(shape) + 1)
    out = plan.output("out", (*shape[:axis], len(tensors), *shape[axis:]), promote(*tensors))
    for index, part in enumerate(tensors):
        plan.require_like(f"tensors[{index}]", part, shape)
        plan.copy(part.expand(axis, 1), out.narrow(axis, index, 1))


@operator(
    "ChunkCat",
    tensors=tensor_list("At least one. None is empty, and they are alike in the axes before `dim`.", ANY),
    dim=attribute("The axis to cut. If it is negative, the tensors must have one rank.", Kind.INT),
    num_chunks=attribute("How many chunks each tensor is cut into.", Kind.INT),
    out=output("With the axes before `dim`, one for the chunks, and one for their elements.", ANY),
)
def chunk_cat(plan: Planner, tensors: list[View], dim: int, num_chunks: int) -> None:
    """Cuts each tensor into equal chunks, padded with zeros, and joins the flattened chunks that have one number."""
    axis = plan.axis("dim", dim, tensors[0].rank)
    head = tensors[0].shape[:axis]
    for index, part in enumerate(tensors):
        has_rank = part.rank == tensors[0].rank if dim < 0 else part.rank > axis
        if not (has_rank and part.size and part.shape[:axis] == head):
            allowed = f"one that is not empty, and has {head} before dim"
            raise plan.refusal(Reason.SHAPE_INVALID, f"tensors[{index}] has shape {part.shape}", allowed)
    plan.at_least("num_chunks", num_chunks, 1)
    chunk_shapes = [(ceil_div(part.shape[axis], num_chunks), *part.shape[axis + 1 :]) for part in tensors]
    out = plan.output("out", (*head, num_chunks, sum(map(prod, chunk_shapes))), promote(*tensors))
    start = 0
    for part, shape in zip(tensors, chunk_shapes, strict=True):
        chunks = out.narrow(axis + 1, start, prod(shape))
        for inner, length in enumerate(shape[:-1], axis + 1):
            chunks = chunks.blocked(inner, 0, length, chunks.shape[inner] // length)
        whole, rest = divmod(part.shape[axis], shape[0])
        plan.copy(part.blocked(axis, 0, whole, shape[0]), chunks.narrow(axis, 0, whole))
        plan.fill(chunks.narrow(axis, whole, num_chunks - whole), 0)
        last = chunks.narrow(axis, whole, 1).narrow(axis + 1, 0, rest)
        plan.copy(part.blocked(axis, whole * shape[0], 1, rest), last)
        start += prod(shape)


@operator(
    "SplitWithSize",
    self=_SELF,
    split_size=attribute("Each part's length along `dim`. They add up to `self`'s.", Kind.INT_ARRAY),
    dim=DIM,
    out=output_list("A tensor for each part.", ANY),
)
def split_with_size(plan: Planner, self: View, split_size: Shape, dim: int) -> None:
    """Copies consecutive ranges along an axis."""
    axis = plan.axis("dim", dim, self.rank)
    if min(split_size, default=-1) < 0 or sum(split_size) != self.shape[axis]:
        allowed = f"lengths of 0 or more that add up to {self.shape[axis]}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"split_size is {split_size[:9]}", allowed)
    parts = [self.narrow(axis, end - n, n) for n, end in zip(split_size, accumulate(split_size), strict=True)]
    outs = plan.output_list("out", [part.shape for part in parts], [self.dtype] * len(parts))
    for part, out in zip(parts, outs, strict=True):
        plan.copy(part, out)


@operator(
    "Roll", self=_SELF, shifts=attribute("One for each of `dims`.", Kind.INT_ARRAY), dims=_DIMS, out=OUT_LIKE_SELF
)
def roll(plan: Planner, self: View, shifts: Shape, dims: Shape) -> None:
    """Shifts along axes, and wraps around. With no axes, it rolls the flattened tensor by one shift."""
    if len(shifts) != max(len(dims), 1):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"shifts has {len(shifts)} values", str(max(len(dims), 1)))
    # An axis may be named twice.
    by_axis = Counter[int]()
    for index, dim in enumerate(dims):
        by_axis[plan.axis(f"dims[{index}]", dim, self.rank)] += shifts[index]
    out = plan.output("out", self.shape)
    if moves := list(by_axis.items()):
        if len(moves) > _ROLLS_AT_ONCE:
            halfway = plan.scratch(self.shape, self.dtype)
            _roll(plan, self, halfway, moves[_ROLLS_AT_ONCE:])
            self = halfway
        _roll(plan, self, out, moves[:_ROLLS_AT_ONCE])
    else:
        with plan.contiguous_result(out) as result:
            _roll(plan, plan.contiguous(self).flat(), result.flat(), [(0, shifts[0])])


def _roll(plan: Planner, source: View, out: View, moves: list[tuple[int, int]]) -> None:
    if not moves or not source.size:
        plan.copy(source, out)
        return
    (axis, shift), *others = moves
    length = source.shape[axis]
    shift %= length
    _roll(plan, source.narrow(axis, 0, length - shift), out.narrow(axis, shift, length - shift), others)
    _roll(plan, source.narrow(axis, length - shift, shift), out.narrow(axis, 0, shift), others)


@kernel
def keep_triangle(out: Array, x: Array, diagonal: int, is_upper: bool, tile: Tile) -> None:
    rows, columns = tile.ranges[-2:]
    # Only the columns that the diagonal crosses need a choice for each element.
    first, end = (max(row + diagonal - columns.start, 0) for row in (rows.start, rows.stop))
    left, crossed, right = np.s_[..., :first], np.s_[..., first:end], np.s_[..., end:]
    kept, dropped = (right, left) if is_upper else (left, right)
    distance = tile.positions(x.ndim - 1)[crossed] - tile.positions(x.ndim - 2)
    is_kept = distance >= diagonal if is_upper else distance <= diagonal
    out[crossed] = np.where(is_kept, x[crossed], np.zeros((), x.dtype))
    out[kept], out[dropped] = x[kept], 0


def _triangle(plan: Planner, self: View, diagonal: int, *, is_upper: bool) -> None:
    plan.require_rank("self", self, 2, 8)
    out = plan.output("out", self.shape)
    plan.run(keep_triangle, out.shape, out.raw(), self.raw(), diagonal, is_upper, TILE)


@operator(
    "Tril",
    self=_SELF,
    diagonal=_DIAGONAL,
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
    in_place="InplaceTril",
    const=["self_ref"],
)
def tril(plan: Planner, self: View, diagonal: int) -> None:
    """Zeroes what is above a diagonal of the last two axes."""
    _triangle(plan, self, diagonal, is_upper=False)


@operator("Triu", self=_SELF, diagonal=_DIAGONAL, out=OUT_LIKE_SELF, allows_aliasing=True, in_place="InplaceTriu")
def triu(plan: Planner, self: View, diagonal: int) -> None:
    """Zeroes what is below a diagonal of the last two axes."""
    _triangle(plan, self, diagonal, is_upper=True)
