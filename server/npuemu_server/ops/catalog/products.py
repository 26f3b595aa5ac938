"""Matrix products."""

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    CUBE_MATH_TYPE,
    FLOATS,
    LONGEST_INNER_AXIS,
    MULTIPLIES_PER_OPERATION,
    NUMBERS,
    OPERATIONS_PER_ELEMENT,
    TILE,
    Array,
    DType,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Scalar,
    Split,
    Tile,
    View,
    apply,
    attribute,
    ceil_div,
    dtypes,
    for_blas,
    in_place,
    indexed,
    kernel,
    operator,
    output,
    promote,
    scalar,
    tensor,
    unsupported,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.declaration import Declared, Types

_OUT = output("The product. Another float type will do.", FLOATS)


def _matrix(doc: str, types: Types = FLOATS) -> Declared:
    return tensor(doc, types, takes_weight_format=True)


@kernel
def multiply_matrices(out: Array, left: Array, right: Array, dtype: DType, row: Row) -> None:
    out[...] = row.sum(for_blas(left, dtype) @ for_blas(right, dtype))


def _multiply(plan: Planner, self: View, other: View, name: str) -> None:
    left = self.expand(0, 1) if self.rank == 1 else self
    right = other.expand(1, 1) if other.rank == 1 else other
    (rows, inner), columns = left.shape[-2:], right.shape[-1]
    if inner != right.shape[-2]:
        came = f"self has shape {self.shape} and {name} has shape {other.shape}"
        raise plan.refusal(Reason.SHAPE_INVALID, came, "the same inner length")
    batch = plan.broadcast_batch(**{"self": left, name: right})
    dtype = promote(left, right)
    # A vector's axis of length 1 is left out of the result.
    shape = batch + self.shape[-2:-1] + (other.shape[-1:] if other.rank > 1 else ())
    out = plan.output("out", shape, dtype).with_ones((*batch, rows, columns))
    left, right = left.broadcast_to((*batch, rows, inner)), right.broadcast_to((*batch, inner, columns))
    leading = range(len(batch))
    plan.run(
        multiply_matrices,
        out.shape,
        out=out,
        left=Split(left, (*leading, len(batch), None, len(batch) + 1)),
        right=Split(right, (*leading, None, len(batch) + 1, len(batch))),
        dtype=working_type(dtype),
        row=Rows((inner,), longest=LONGEST_INNER_AXIS),
        element_bytes=working_type(dtype).itemsize,
        operations=out.size * (inner + 1) // MULTIPLIES_PER_OPERATION + left.size + right.size,
    )


@operator(
    "Matmul",
    self=_matrix("At least one axis."),
    mat2=_matrix("Its leading axes broadcast with `self`'s."),
    out=_OUT,
    cube_math_type=CUBE_MATH_TYPE,
)
def matmul(plan: Planner, self: View, mat2: View) -> None:
    """Multiplies matrices or vectors, as NumPy's matmul does. The two may differ in type."""
    plan.require_rank("self", self, 1, 8)
    plan.require_rank("mat2", mat2, 1, 8)
    _multiply(plan, self, mat2, "mat2")


@operator(
    "Mm",
    self=_matrix("With shape `(M, K)`."),
    mat2=_matrix("With shape `(K, N)`."),
    out=_OUT,
    cube_math_type=CUBE_MATH_TYPE,
)
def mm(plan: Planner, self: View, mat2: View) -> None:
    """Multiplies two matrices."""
    plan.require_rank("self", self, 2, 2)
    plan.require_rank("mat2", mat2, 2, 2)
    _multiply(plan, self, mat2, "mat2")


@kernel
def add_product(
    out: Array, addend: Array, left: Array, right: Array, beta: float, alpha: float, dtype: DType, row: Row
) -> None:
    result = row.sum(for_blas(left, dtype) @ for_blas(right, dtype))
    if alpha != 1:
        result *= alpha
    if beta != 0:
        result += upcast(addend, dtype) if beta == 1 else beta * upcast(addend, dtype)
    out[...] = result


@operator(
    "Addmm",
    self=tensor("It broadcasts to `(M, N)`.", FLOATS),
    mat1=_matrix("With shape `(M, K)`."),
    mat2=_matrix("With shape `(K, N)`."),
    beta=scalar("Scales `self`. With 0, not even a NaN in `self` reaches the result.", default=1),
    alpha=scalar("Scales the product.", default=1),
    out=output("The results. Another float type will do.", FLOATS),
    cube_math_type=CUBE_MATH_TYPE,
)
def addmm(plan: Planner, self: View, mat1: View, mat2: View, beta: Scalar, alpha: Scalar) -> None:
    """Computes `beta * self + alpha * (mat1 @ mat2)`."""
    plan.require_rank("mat1", mat1, 2, 2)
    plan.require_rank("mat2", mat2, 2, 2)
    (rows, inner), columns = mat1.shape, mat2.shape[1]
    if inner != mat2.shape[0]:
        came = f"mat1 has shape {mat1.shape} and mat2 has shape {mat2.shape}"
        raise plan.refusal(Reason.SHAPE_INVALID, came, "the same inner length")
    addend = plan.require_broadcast("self", self, (rows, columns))
    dtype = promote(addend, mat1, mat2)
    plan.run(
        add_product,
        addend.shape,
        out=plan.output("out", addend.shape, dtype),
        addend=addend,
        left=Split(mat1, (0, None, 1)),
        right=Split(mat2, (None, 1, 0)),
        beta=beta,
        alpha=alpha,
        dtype=working_type(dtype),
        row=Rows((inner,), longest=LONGEST_INNER_AXIS),
        element_bytes=working_type(dtype).itemsize,
        operations=addend.size * (inner // MULTIPLIES_PER_OPERATION + 2) + mat1.size + mat2.size,
    )


@operator(
    "BatchMatMul",
    self=_matrix("With shape `(B, M, K)`."),
    mat2=_matrix("With shape `(B, K, N)`."),
    out=_OUT,
    cube_math_type=CUBE_MATH_TYPE,
)
def batch_matmul(plan: Planner, self: View, mat2: View) -> None:
    """Multiplies two batches of matrices. Either `B` may be 1."""
    plan.require_rank("self", self, 3, 3)
    plan.require_rank("mat2", mat2, 3, 3)
    _multiply(plan, self, mat2, "mat2")


@operator(
    "Mv",
    self=_matrix("With shape `(M, K)`.", FLOATS + COMPLEX),
    vec=tensor("With `K` elements.", FLOATS + COMPLEX),
    out=output("The product. A type of the same category or a higher one will do.", FLOATS + COMPLEX),
    cube_math_type=CUBE_MATH_TYPE,
)
def mv(plan: Planner, self: View, vec: View) -> None:
    """Multiplies a matrix by a vector."""
    plan.require_rank("self", self, 2, 2)
    plan.require_rank("vec", vec, 1, 1)
    _multiply(plan, self, vec, "vec")


@operator(
    "Ger", self=tensor("A vector.", NUMBERS), vec2=tensor("Another.", NUMBERS), out=output("The product.", NUMBERS)
)
def ger(plan: Planner, self: View, vec2: View) -> None:
    """Computes the outer product."""
    plan.require_rank("self", self, 1, 1)
    plan.require_rank("vec2", vec2, 1, 1)
    dtype = promote(self, vec2)
    apply(plan, np.multiply, plan.output("out", self.shape + vec2.shape, dtype), dtype, self.expand(1, 1), vec2)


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
    weight=_matrix(
        "int8 with shape `(K, N)`; or uint8 with shape `(K / 2, N)`, whose bytes each hold two 4-bit integers, the low "
        "one first. In C, that is ACL_INT4 with a stride of 1 along `K`.",
        dtypes("int8 uint8"),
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
