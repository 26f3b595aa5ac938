"""Dropout in two halves: drawing a mask, and applying it.

A mask has a bit for each element in row-major order, from each byte's lowest bit up. A 1 keeps its element.
"""

import math
from typing import Any

import numpy as np

from npuemu_server.limits import check_shape
from npuemu_server.ops.catalog.random import (
    OFFSET,
    OPERATIONS_PER_DRAW,
    SEED,
    KeyPart,
    numpy_random,
    probability_check,
    random_fractions,
)
from npuemu_server.ops.framework import (
    FLOATS,
    OUT_LIKE_SELF,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Report,
    Scalar,
    Shape,
    Tile,
    View,
    attribute,
    ceil_div,
    dtypes,
    ignored,
    indexed,
    kernel,
    operator,
    output,
    scalar,
    tensor,
    upcast,
)

_BLOCK_BYTES = 16
_PROB = scalar("The chance that an element is dropped. Outside 0 to 1, it is a fault.", Kind.FLOAT)


@kernel
@numpy_random.needed_by
def draw_dropout_mask(out: Array, prob: float, seed: int, offset: int, tile: Tile) -> Report | None:
    if not 0 <= prob <= 1:
        return 0, prob
    is_kept = random_fractions(seed, offset, 8 * tile.first, 8 * out.size) >= prob
    out[...] = np.packbits(is_kept, bitorder="little")
    return None


MASK_INPUTS: dict[str, Any] = {
    "shape": attribute("The shape of the tensor that the mask is for.", Kind.INT_ARRAY),
    "prob": _PROB,
}
MASK_OUTPUTS: dict[str, Any] = {
    "prob_data_type": ignored("`prob` is never rounded.", Kind.DTYPE, optional=True),
    "out": output(
        "One axis of whole 16-byte blocks, with at least a bit for each element. All is written.", dtypes("uint8")
    ),
}


@operator("DropoutGenMaskV2", **MASK_INPUTS, seed=SEED, offset=OFFSET, **MASK_OUTPUTS, header="dropout_gen_mask")
def dropout_gen_mask_v2(plan: Planner, shape: Shape, prob: Scalar, seed: KeyPart, offset: KeyPart) -> None:
    """Draws a mask for DropoutDoMask.

    It has a bit for each element in row-major order, from each byte's lowest bit up. A 1 keeps its element.
    """
    check_shape("DropoutGenMaskV2: shape", shape)
    blocks = ceil_div(math.prod(shape), 8 * _BLOCK_BYTES)
    if given := plan.given_output("out"):
        blocks = max(blocks, given.size // _BLOCK_BYTES)
    out = plan.output("out", (blocks * _BLOCK_BYTES,))
    operations = OPERATIONS_PER_DRAW * 8 * out.size
    plan.run(
        draw_dropout_mask, out.shape, out, prob, seed, offset, TILE, operations=operations, report=probability_check()
    )


def _flags(mask: Array, first: int, count: int) -> Array:
    if mask.dtype.kind == "b":
        return mask[first : first + count]
    first_byte, skipped = divmod(first, 8)
    its_bytes = mask[first_byte : first_byte + ceil_div(skipped + count, 8)]
    return np.unpackbits(its_bytes, bitorder="little")[skipped : skipped + count]


@kernel
def drop_by_mask(out: Array, x: Array, mask: Array, prob: float, tile: Tile) -> Report | None:
    if not 0 <= prob <= 1:
        return 0, prob
    out[...] = upcast(x) * _flags(mask, tile.first, out.size) * (1 / (1 - prob) if prob < 1 else 0)
    return None


@operator(
    "DropoutDoMask",
    self=tensor("The values, or their gradient.", FLOATS),
    mask=tensor(
        "From DropoutGenMaskV2, with at least a bit for each element; or bools, of `self`'s shape.",
        dtypes("uint8 bool"),
    ),
    prob=_PROB,
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
)
def dropout_do_mask(plan: Planner, self: View, mask: View, prob: Scalar) -> None:
    """Multiplies each element by its bit of a mask and by `1 / (1 - prob)`, or by 0 if `prob` is 1.

    It is also its own gradient.
    """
    if mask.dtype.kind == "b":
        plan.require_like("mask", mask, self.shape)
    elif mask.size < (needed := ceil_div(self.size, 8)):
        raise plan.refusal(Reason.SHAPE_INVALID, f"mask has shape {mask.shape}", f"at least {needed} elements")
    values, bits = plan.contiguous(self).flat(), indexed(plan.contiguous(mask).flat())
    with plan.contiguous_result(plan.output("out", self.shape)) as out:
        plan.run(drop_by_mask, values.shape, out.flat(), values, bits, prob, TILE, report=probability_check())
