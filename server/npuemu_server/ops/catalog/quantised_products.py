"""Products of quantised matrices."""

import numpy as np

from npuemu_server.ops.framework import (
    FLOATS,
    LONGEST_INNER_AXIS,
    MULTIPLIES_PER_OPERATION,
    OPERATIONS_PER_ELEMENT,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Split,
    Tile,
    View,
    attribute,
    ceil_div,
    dtypes,
    for_blas,
    in_place,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    unsupported,
    upcast,
)


@operator("TransMatmulWeight", weight_ref=in_place("The matrix.", (*FLOATS, "int8")))
def trans_matmul_weight(plan: Planner, weight_ref: View) -> None:
    """Makes a weight ready to be labelled FRACTAL_NZ.

    It moves no bytes: here the products take that label and follow the strides.
    """
    plan.require_rank("weight_ref", weight_ref, 2, 3)


@kernel
def multiply_by_quantised(
    out: Array,
    x: Array,
    weight: Array,
    scale: Array,
    offset: Array | None,
    bias: Array | None,
    group_size: int,
    row: Row,
    tile: Tile,
) -> None:
    """Its rows count the weights' bytes, and `x` has a last axis for the integers in one."""
    rows, integers = for_blas(x.reshape(len(x), -1)), weight.T.view(np.int8)
    if weight.dtype == np.uint8:
        integers = np.stack([integers << 4 >> 4, integers >> 4], -1).reshape(len(integers), -1)
    columns, inner = integers.shape
    start = tile.ranges[2].start * x.shape[2]
    used = slice(start // group_size, ceil_div(start + inner, group_size))
    # Partial groups at either end are filled out with weights that are then left unused.
    length = min(group_size, inner)
    unused = length - min(group_size - start % group_size, inner)
    groups = np.zeros((columns, used.stop - used.start, length), rows.dtype)
    weights = groups.reshape(columns, -1)[:, unused : unused + inner]
    weights[...] = integers
    if offset is not None:
        groups += upcast(offset[used]).T[..., None]
    groups *= upcast(scale[used]).T[..., None]
    product = row.sum(rows @ weights.T)
    out[...] = product if bias is None else product + upcast(bias)


@operator(
    "WeightQuantBatchMatmulV2",
    self=tensor("With shape `(M, K)`.", FLOATS),
    weight=tensor(
        "int8 with shape `(K, N)`; or uint8 with shape `(K / 2, N)`, whose bytes each hold two 4-bit integers, the low "
        "one first. In C, that is ACL_INT4 with a stride of 1 along `K`.",
        dtypes("int8 uint8"),
        takes_weight_format=True,
    ),
    antiquant_scale=tensor("It broadcasts to `(ceil(K / antiquant_group_size), N)`.", FLOATS),
    antiquant_offset=tensor(
        "Added to the weights before they are scaled. It broadcasts likewise.", FLOATS, optional=True
    ),
    quant_scale=unsupported(Kind.TENSOR, FLOATS),
    quant_offset=unsupported(Kind.TENSOR, FLOATS),
    bias=tensor("It broadcasts to the result.", FLOATS, optional=True),
    antiquant_group_size=attribute(
        "How many of `K` share a scale, though the last group may have fewer. 0 is all.",
        Kind.INT,
        default=0,
        c_type="int",
    ),
    out=output("The product.", like="self"),
    const=["out"],
)
def weight_quant_batch_matmul_v2(
    plan: Planner,
    self: View,
    weight: View,
    antiquant_scale: View,
    antiquant_offset: View | None,
    bias: View | None,
    antiquant_group_size: int,
) -> None:
    """Multiplies by a matrix of small integers and their scales."""
    plan.require_rank("self", self, 2, 2)
    plan.require_rank("weight", weight, 2, 2)
    (rows, inner), columns = self.shape, weight.shape[1]
    if not inner or weight.shape[0] * (2 if weight.dtype == np.uint8 else 1) != inner:
        allowed = f"{inner} integers a column, and not 0"
        raise plan.refusal(Reason.SHAPE_INVALID, f"weight has shape {weight.shape}", allowed)
    group_size = min(plan.at_least("antiquant_group_size", antiquant_group_size, 0) or inner, inner)
    out = plan.output("out", (rows, columns))

    def by_group(name: str, view: View) -> Split:
        return indexed(plan.require_broadcast(name, view, (ceil_div(inner, group_size), columns)), None, 1)

    plan.run(
        multiply_by_quantised,
        out.shape,
        out=out,
        x=Split(self.blocked(1, 0, weight.shape[0], inner // weight.shape[0]), (0, None, 1)),
        weight=Split(weight, (None, 1, 0)),
        scale=by_group("antiquant_scale", antiquant_scale),
        offset=antiquant_offset and by_group("antiquant_offset", antiquant_offset),
        bias=bias and plan.require_broadcast("bias", bias, out.shape),
        group_size=group_size,
        row=Rows(weight.shape[:1], longest=LONGEST_INNER_AXIS),
        tile=TILE,
        operations=out.size * inner // MULTIPLIES_PER_OPERATION + OPERATIONS_PER_ELEMENT * weight.size,
    )
