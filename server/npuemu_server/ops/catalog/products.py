"""Matrix products, and a solver."""

import itertools
from collections.abc import Iterator

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.declaration import (
    CUBE_MATH_TYPE,
    Declared,
    attribute,
    dtypes,
    in_place,
    operator,
    output,
    tensor,
)
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import FLOAT32, FLOATS, NUMBERS, promote, working_type
from npuemu_server.steps import View

_Blocks = tuple[int, int, int]

_BLOCK_ROWS, _BLOCK_COLUMNS = 64, 256
# Up to this many rows, reading float16 weights where they are beats converting them for BLAS.
_FEW_ROWS = 8

_OUT = output("out", "The product. Another float type will do.", FLOATS)


def _matrix(name: str, doc: str) -> Declared:
    return tensor(name, doc, FLOATS, takes_weight_format=True)


def _tiles(rows: int, inner: int, columns: int) -> Iterator[tuple[_Blocks, _Blocks]]:
    height, width = (arrays.block_size(wanted, inner) for wanted in (_BLOCK_ROWS, _BLOCK_COLUMNS))
    return itertools.product(arrays.blocks(rows, height), arrays.blocks(columns, width))


def _cut(view: View, rows: _Blocks, columns: _Blocks, by: str) -> View:
    """A matrix as a grid of blocks. It is cut `by` its rows, its columns or both, and repeated along the other."""
    axis = view.rank - 2
    view = view.blocked(axis + 1, *columns) if "columns" in by else view.expand(axis + 1, columns[1])
    view = view.blocked(axis, *rows) if "rows" in by else view.expand(axis, rows[1])
    return view.permute([*range(axis), axis, axis + 2, axis + 1, axis + 3])


def _multiply(plan: Planner, left: View, right: View, name: str) -> None:
    a, b = left.expand(0, 1) if left.rank == 1 else left, right.expand(1, 1) if right.rank == 1 else right
    (rows, inner), columns = a.shape[-2:], b.shape[-1]
    if inner != b.shape[-2]:
        came = f"self has shape {left.shape} and {name} has shape {right.shape}"
        raise plan.refusal(Reason.SHAPE_INVALID, came, "the same inner length")
    leading = {f"{key}'s batch": v.restride(v.shape[:-2], v.strides[:-2]) for key, v in (("self", a), (name, b))}
    batch, dtype = plan.broadcast(**leading), promote(a, b)
    shape = batch + (rows,) * (left.rank > 1) + (columns,) * (right.rank > 1)
    out = plan.output("out", shape, dtype).with_ones((*batch, rows, columns))
    if not batch and rows <= _FEW_ROWS and out.size and _suits_dot_rows(out, a, b):
        plan.step("dot_rows", a, b, out, units=columns, operations=rows * b.size)
        return
    a, b = a.broadcast_to((*batch, rows, inner)), b.broadcast_to((*batch, inner, columns))
    for cut in _tiles(rows, inner, columns):
        result, first, second = _cut(out, *cut, "rows and columns"), _cut(a, *cut, "rows"), _cut(b, *cut, "columns")
        cost = result.size * (inner + 1) // arrays.BLAS_SPEED + first.size + second.size
        arrays.apply(plan, "matmul", out.rank, result, first, second, working_type(dtype), operations=cost)


def _suits_dot_rows(out: View, a: View, b: View) -> bool:
    return a.dtype == out.dtype == FLOAT32 and b.dtype == np.float16 and a.strides[1] == b.strides[0] == 1


@operator(
    "Matmul",
    _matrix("self", "At least one axis."),
    _matrix("mat2", "Its leading axes broadcast with `self`'s."),
    _OUT,
    CUBE_MATH_TYPE,
)
def matmul(plan: Planner, self: View, mat2: View, cube_math_type: int) -> None:
    """Multiplies matrices or vectors, as NumPy's matmul does. The two may differ in type."""
    plan.require_rank("self", self, 1, 8)
    plan.require_rank("mat2", mat2, 1, 8)
    _multiply(plan, self, mat2, "mat2")


@operator("Mm", _matrix("self", "With shape `(M, K)`."), _matrix("mat2", "With shape `(K, N)`."), _OUT, CUBE_MATH_TYPE)
def mm(plan: Planner, self: View, mat2: View, cube_math_type: int) -> None:
    """Multiplies two matrices."""
    plan.require_rank("self", self, 2, 2)
    plan.require_rank("mat2", mat2, 2, 2)
    _multiply(plan, self, mat2, "mat2")


@operator(
    "BatchMatMul",
    _matrix("self", "With shape `(B, M, K)`."),
    _matrix("mat2", "With shape `(B, K, N)`."),
    _OUT,
    CUBE_MATH_TYPE,
)
def batch_matmul(plan: Planner, self: View, mat2: View, cube_math_type: int) -> None:
    """Multiplies two batches of matrices. Either `B` may be 1."""
    plan.require_rank("self", self, 3, 3)
    plan.require_rank("mat2", mat2, 3, 3)
    _multiply(plan, self, mat2, "mat2")


@operator(
    "Mv", _matrix("self", "With shape `(M, K)`."), tensor("vec", "With `K` elements.", FLOATS), _OUT, CUBE_MATH_TYPE
)
def mv(plan: Planner, self: View, vec: View, cube_math_type: int) -> None:
    """Multiplies a matrix by a vector."""
    plan.require_rank("self", self, 2, 2)
    plan.require_rank("vec", vec, 1, 1)
    _multiply(plan, self, vec, "vec")


@operator(
    "Ger",
    tensor("self", "A vector.", NUMBERS),
    tensor("vec2", "Another.", NUMBERS),
    output("out", "The product.", NUMBERS),
)
def ger(plan: Planner, self: View, vec2: View) -> None:
    """Computes the outer product."""
    plan.require_rank("self", self, 1, 1)
    plan.require_rank("vec2", vec2, 1, 1)
    dtype = promote(self, vec2)
    arrays.pointwise(plan, "mul", plan.output("out", self.shape + vec2.shape, dtype), dtype, self.expand(1, 1), vec2)


@operator("TransMatmulWeight", in_place("weight_ref", "The matrix.", FLOATS + dtypes("int8")))
def trans_matmul_weight(plan: Planner, weight_ref: View) -> None:
    """Makes a weight ready to be labelled FRACTAL_NZ.

    It moves no bytes: here the products take that label and follow the strides.
    """
    plan.require_rank("weight_ref", weight_ref, 2, 3)


@operator(
    "WeightQuantBatchMatmulV2",
    tensor("self", "With shape `(M, K)`.", FLOATS),
    tensor(
        "weight",
        "int8 with shape `(K, N)`; or uint8 with shape `(K / 2, N)`, whose bytes each hold two 4-bit integers, the low "
        "one first. In C, that is ACL_INT4 with a stride of 1 along `K`.",
        dtypes("int8 uint8"),
        takes_weight_format=True,
    ),
    tensor("antiquant_scale", "It broadcasts to `(K / antiquant_group_size, N)`.", FLOATS),
    tensor(
        "antiquant_offset",
        "Added to the weights before they are scaled. It broadcasts likewise.",
        FLOATS,
        optional=True,
    ),
    tensor("quant_scale", "Not supported.", FLOATS, optional=True),
    tensor("quant_offset", "Not supported.", FLOATS, optional=True),
    tensor("bias", "It broadcasts to the result.", FLOATS, optional=True),
    attribute(
        "antiquant_group_size",
        "How many of `K` share a scale. It divides `K`; 0 is all.",
        Kind.INT,
        default=0,
        c_type="int",
    ),
    output("out", "The product.", like="self"),
)
def weight_quant_batch_matmul_v2(
    plan: Planner,
    self: View,
    weight: View,
    scale: View,
    offset: View | None,
    quant_scale: View | None,
    quant_offset: View | None,
    bias: View | None,
    group: int,
) -> None:
    """Multiplies by a matrix of small integers and their scales."""
    plan.require_unused(quant_scale=quant_scale, quant_offset=quant_offset)
    plan.require_rank("self", self, 2, 2)
    plan.require_rank("weight", weight, 2, 2)
    (rows, inner), columns = self.shape, weight.shape[1]
    if not inner or weight.shape[0] * (2 if weight.dtype == np.uint8 else 1) != inner:
        raise plan.refusal(
            Reason.SHAPE_INVALID, f"weight has shape {weight.shape}", f"{inner} integers a column, and not 0"
        )
    if inner % (plan.at_least("antiquant_group_size", group, 0) or inner):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"antiquant_group_size is {group}", f"0, or a divisor of {inner}")
    out, groups = plan.output("out", (rows, columns)), (inner // (group or inner), columns)
    by_column = [weight, plan.require_broadcast("antiquant_scale", scale, groups)]
    shifts, added = (
        offset and plan.require_broadcast("antiquant_offset", offset, groups),
        bias and plan.require_broadcast("bias", bias, out.shape),
    )
    for cut in _tiles(rows, inner, columns):
        result, tables = _cut(out, *cut, "rows and columns"), [_cut(view, *cut, "columns") for view in by_column]
        extras = shifts and _cut(shifts, *cut, "columns"), added and _cut(added, *cut, "rows and columns")
        cost = result.size * inner // arrays.BLAS_SPEED + 8 * tables[0].size
        arrays.apply(plan, "quantised_matmul", 2, result, _cut(self, *cut, "rows"), *tables, *extras, operations=cost)


@operator(
    "TriangularSolve",
    tensor("self", "The right-hand sides, with shape `(..., N, K)`.", dtypes("float32 float64")),
    tensor("a", "The matrices, with shape `(..., N, N)`. Their leading axes broadcast.", dtypes("float32 float64")),
    attribute("upper", "Whether the upper triangle is read, and not the lower.", Kind.BOOL, default=True),
    attribute("transpose", "Whether to solve for the transposes.", Kind.BOOL, default=False),
    attribute("unitriangular", "Whether the diagonal is taken to be 1.", Kind.BOOL, default=False),
    output("out", "The solutions.", like="self"),
    output("a_copy", "`a`, broadcast.", like="a"),
)
def triangular_solve(plan: Planner, self: View, a: View, upper: bool, transpose: bool, unitriangular: bool) -> None:
    """Solves `a @ x = self`, by substitution."""
    plan.require_rank("self", self, 2, 8)
    plan.require_like("a", a, (*a.shape[:-2], self.shape[-2], self.shape[-2]), self.dtype)
    batch = plan.broadcast(
        **{f"{key}'s batch": v.restride(v.shape[:-2], v.strides[:-2]) for key, v in (("self", self), ("a", a))}
    )
    sides, matrices = self.broadcast_to(batch + self.shape[-2:]), a.broadcast_to(batch + a.shape[-2:])
    out = plan.output("out", sides.shape)
    plan.copy(matrices, plan.output("a_copy", matrices.shape))
    if transpose:
        matrices = matrices.moved([len(batch)], to_front=False)
    for part in arrays.blocks(out.shape[-1], _BLOCK_COLUMNS):
        result, right = (
            view.blocked(len(batch) + 1, *part).moved([len(batch), len(batch) + 2], to_front=False)
            for view in (out, sides)
        )
        left = matrices.expand(len(batch), part[1])
        cost = left.size * part[2] + 1000 * result.size // part[2]
        arrays.apply(
            plan, "substitute", len(batch) + 1, result, left, right, upper != transpose, unitriangular, operations=cost
        )
