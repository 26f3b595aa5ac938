"""Operators that pad, or crop."""

import numpy as np

from npuemu_server.ops.framework import (
    ANY,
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
    attribute,
    dtypes,
    indexed,
    kernel,
    operator,
    output,
    scalar,
    tensor,
)
from npuemu_server.overlap import same_elements

_TWO_LENGTHS = attribute("Two lengths, left and right. A negative one crops.", Kind.INT_ARRAY)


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


def _padded_rows(plan: Planner, self: View, padding: Shape) -> View:
    if len(padding) != 2:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"padding has {len(padding)} values", "2, left and right")
    width = self.shape[-1] + sum(padding)
    if width < 1:
        came = f"padding {padding} makes self's width of {self.shape[-1]} into {width}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, "an output width of at least 1")
    if min(padding) < 0:
        plan.reads_in_part(self)
    return plan.output("out", (*self.shape[:-1], width))


@operator("ReflectionPad1d", self=tensor("The values.", ANY), padding=_TWO_LENGTHS, out=OUT_LIKE_SELF)
def reflection_pad1d(plan: Planner, self: View, padding: Shape) -> None:
    """Pads the last axis with its mirror image, about its edge elements. Each length is less than the width."""
    plan.require_rank("self", self, 2, 3)
    axis, width = self.rank - 1, self.shape[-1]
    if max(padding, default=0) >= width:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"padding is {padding[:3]}", f"two lengths of at most {width - 1}")
    out = _padded_rows(plan, self, padding)
    left_mirror, right_mirror = self.narrow(axis, 1, width - 1).flip(axis), self.narrow(axis, 0, width - 1).flip(axis)
    left = padding[0]
    for source, place in (left_mirror, left - (width - 1)), (self, left), (right_mirror, left + width):
        start, stop = max(place, 0), min(place + source.shape[-1], out.shape[-1])
        if start < stop:
            plan.copy(source.narrow(axis, start - place, stop - start), out.narrow(axis, start, stop - start))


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
    out = _padded_rows(plan, self, padding)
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
