"""Products of quantised matrices."""

from math import prod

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
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
    unbroadcast,
    unsupported,
    upcast,
)
from npuemu_server.ops.framework.matrices import require_inner_length, split_factors, transposed
from npuemu_server.ops.framework.quantised import (
    EXACT_SUMS,
    PACKED,
    SCALES,
    dequantised,
    dequantised_type,
    store_rounded,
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


@kernel
def multiply_integers(
    out: Array,
    left: Array,
    right: Array,
    bias: Array | None,
    scale: Array | None,
    token_scale: Array | None,
    offset: Array | None,
    row: Row,
) -> None:
    sums = row.sum(for_blas(left, EXACT_SUMS) @ for_blas(right, EXACT_SUMS))
    terms = [None if x is None else unbroadcast(x) for x in (bias, scale, token_scale, offset)]
    store_rounded(out, dequantised(sums, *terms))


_INT8, _FLOAT32 = dtypes("int8"), dtypes("float32")
_ONLY_EMPTY = tensor("Not supported, unless its shape is `(0,)`.", _FLOAT32, optional=True, has_placeholders=True)


@operator(
    "QuantMatmulV5",
    x1=tensor("With shape `(..., M, K)`.", _INT8),
    x2=tensor("With shape `(..., K, N)`. The leading axes broadcast.", _INT8, takes_weight_format=True),
    x1_scale=tensor(
        "A scale for each token. It broadcasts to `(..., M)`, or is that flattened.", _FLOAT32, optional=True
    ),
    x2_scale=tensor("It broadcasts to `(1, N)`. An integer is packed, as by TransQuantParamV2.", SCALES),
    y_scale=unsupported(Kind.TENSOR, PACKED),
    x1_offset=_ONLY_EMPTY,
    x2_offset=tensor("It broadcasts to `(1, N)`, and replaces a packed scale's offset.", _FLOAT32, optional=True),
    y_offset=_ONLY_EMPTY,
    bias=tensor("It broadcasts to the result.", dtypes("int32 float32 float16 bfloat16"), optional=True),
    transpose_x1=attribute("Whether `x1`'s last two axes are the other way round.", Kind.BOOL, default=False),
    transpose_x2=attribute("Likewise, for `x2`.", Kind.BOOL, default=False),
    group_size=unsupported(Kind.INT),
    out=output(
        "The results. By default, int8 for a packed scale, float16 for a float32 one, and otherwise bfloat16.",
        dtypes("int8 int32 float16 bfloat16 float32"),
    ),
)
def quant_matmul_v5(
    plan: Planner,
    x1: View,
    x2: View,
    x1_scale: View | None,
    x2_scale: View,
    x1_offset: View | None,
    x2_offset: View | None,
    y_offset: View | None,
    bias: View | None,
    transpose_x1: bool,
    transpose_x2: bool,
) -> None:
    """Computes `(x1 @ x2 + bias) * x2_scale * x1_scale + x2_offset`, with an exact product.

    A float `bias` is added after the scales. An int8 result is rounded, and stops at its bounds. An int32 result is
    just `x1 @ x2 + bias`: `x2_scale` is then required but not applied, and the other scale and the offset are refused.
    """
    for name, view in ("x1_offset", x1_offset), ("y_offset", y_offset):
        if view and view.size:
            raise plan.refusal(Reason.NOT_SUPPORTED, f"{name} is given, and is not supported", "none, or an empty one")
    plan.require_rank("x1", x1, 2, 8)
    plan.require_rank("x2", x2, 2, 8)
    left, right = transposed(x1) if transpose_x1 else x1, transposed(x2) if transpose_x2 else x2
    require_inner_length(plan, x1=left, x2=right)
    batch, (rows, inner), columns = plan.broadcast_batch(x1=left, x2=right), left.shape[-2:], right.shape[-1]
    given = plan.given_output("out")
    out = plan.output("out", (*batch, rows, columns), given.dtype if given else dequantised_type(x2_scale.dtype))
    is_scaled = out.dtype != np.int32
    if not is_scaled:
        float_bias = bias if bias and is_inexact(bias.dtype) else None
        for name, view in ("x1_scale", x1_scale), ("x2_offset", x2_offset), ("a float bias", float_bias):
            if view:
                raise plan.refusal(Reason.NOT_SUPPORTED, f"{name} is given", "none, with an int32 out")

    def by_column(name: str, view: View) -> View:
        return plan.require_broadcast(name, view, (1, columns)).broadcast_to(out.shape)

    def by_token(view: View) -> View:
        tokens = out.shape[:-1]
        if view.shape == (prod(tokens),):
            view = plan.contiguous(view).reshape(*tokens)
        return plan.require_broadcast("x1_scale", view, tokens).expand(len(tokens), columns)

    scale, factors = by_column("x2_scale", x2_scale), split_factors(left, right, batch)
    plan.run(
        multiply_integers,
        out.shape,
        out,
        *factors,
        bias=bias and plan.require_broadcast("bias", bias, out.shape),
        scale=scale if is_scaled else None,
        token_scale=x1_scale and by_token(x1_scale),
        offset=x2_offset and by_column("x2_offset", x2_offset),
        row=Rows((inner,), longest=LONGEST_INNER_AXIS),
        operations=out.size * (inner // MULTIPLIES_PER_OPERATION + 4 * OPERATIONS_PER_ELEMENT) + x1.size + x2.size,
    )
