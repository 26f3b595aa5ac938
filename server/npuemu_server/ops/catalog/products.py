"""Matrix products."""

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    CUBE_MATH_TYPE,
    INT64,
    LONGEST_INNER_AXIS,
    MULTIPLIES_PER_OPERATION,
    NUMBERS,
    REALS,
    Array,
    DType,
    Elements,
    Kind,
    Number,
    Planner,
    Reason,
    Row,
    Rows,
    Scalar,
    Shape,
    View,
    apply,
    attribute,
    for_blas,
    is_inexact,
    kernel,
    operator,
    output,
    promote,
    scalar,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.declaration import Declared
from npuemu_server.ops.framework.matrices import diagonal, require_inner_length, split_factors
from npuemu_server.ops.framework.reduction import Reduction, reduce

_TYPES = NUMBERS + COMPLEX
_WITH_BOOL = REALS + COMPLEX
_RESULTS = "The results. A type of the same category or a higher one will do."
_OUT = output(_RESULTS, _TYPES)
_BETA = scalar("Scales `self`. With 0, not even a NaN in `self` reaches the result.", default=1)
_ALPHA = scalar("Scales the product. For integer results, it and `beta` lose their fractions.", default=1)
# NumPy multiplies integers in a plain loop.
_OPERATIONS_PER_INTEGER_MULTIPLY = 4


def _matrix(doc: str) -> Declared:
    return tensor(doc, _TYPES, takes_weight_format=True)


def _operations(multiplies: int, dtype: DType) -> int:
    if is_inexact(dtype):
        return multiplies // MULTIPLIES_PER_OPERATION
    return multiplies * _OPERATIONS_PER_INTEGER_MULTIPLY


@kernel
def multiply_matrices(out: Array, left: Array, right: Array, dtype: DType, row: Row) -> None:
    out[...] = row.sum(for_blas(left, dtype) @ for_blas(right, dtype))


def multiply(plan: Planner, out: View, left: View, right: View) -> None:
    """Adds a step for `out = left @ right`, whose leading axes broadcast."""
    dtype, inner = working_type(promote(left, right)), left.shape[-1]
    factors = split_factors(left, right, out.shape[:-2])
    plan.run(
        multiply_matrices,
        out.shape,
        out,
        *factors,
        dtype=dtype,
        row=Rows((inner,), longest=LONGEST_INNER_AXIS),
        element_bytes=dtype.itemsize,
        operations=_operations(out.size * (inner + 1), dtype) + sum(factor.view.size for factor in factors),
    )


def _product(plan: Planner, self: View, other: View, name: str) -> None:
    require_inner_length(plan, **{"self": self, name: other})
    left = self.expand(0, 1) if self.rank == 1 else self
    right = other.expand(1, 1) if other.rank == 1 else other
    batch = plan.broadcast_batch(**{"self": left, name: right})
    # A vector's axis of length 1 is left out of the result.
    shape = batch + self.shape[-2:-1] + (other.shape[-1:] if other.rank > 1 else ())
    out = plan.output("out", shape, promote(left, right), ignores_ones=not shape)
    multiply(plan, out.with_ones((*batch, left.shape[-2], right.shape[-1])), left, right)


@operator(
    "Matmul",
    self=_matrix("At least one axis."),
    mat2=_matrix("Its leading axes broadcast with `self`'s."),
    out=_OUT,
    cube_math_type=CUBE_MATH_TYPE,
)
def matmul(plan: Planner, self: View, mat2: View) -> None:
    """Multiplies matrices or vectors, as NumPy's matmul does. The two may differ in type. Integers wrap around."""
    plan.require_rank("self", self, 1, 8)
    plan.require_rank("mat2", mat2, 1, 8)
    _product(plan, self, mat2, "mat2")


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
    _product(plan, self, mat2, "mat2")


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
    _product(plan, self, mat2, "mat2")


@operator(
    "Mv",
    self=_matrix("With shape `(M, K)`."),
    vec=tensor("With `K` elements.", _TYPES),
    out=_OUT,
    cube_math_type=CUBE_MATH_TYPE,
)
def mv(plan: Planner, self: View, vec: View) -> None:
    """Multiplies a matrix by a vector."""
    plan.require_rank("self", self, 2, 2)
    plan.require_rank("vec", vec, 1, 1)
    _product(plan, self, vec, "vec")


@operator("Dot", self=tensor("A vector.", _TYPES), tensor=tensor("Another, as long.", _TYPES), out=_OUT)
def dot(plan: Planner, self: View, tensor: View) -> None:
    """Computes the inner product. Neither vector is conjugated."""
    plan.require_rank("self", self, 1, 1)
    plan.require_rank("tensor", tensor, 1, 1)
    _product(plan, self, tensor, "tensor")


@operator(
    "Ger", self=tensor("A vector.", _WITH_BOOL), vec2=tensor("Another.", _WITH_BOOL), out=output(_RESULTS, _WITH_BOOL)
)
def ger(plan: Planner, self: View, vec2: View) -> None:
    """Computes the outer product."""
    plan.require_rank("self", self, 1, 1)
    plan.require_rank("vec2", vec2, 1, 1)
    dtype = promote(self, vec2)
    apply(plan, np.multiply, plan.output("out", self.shape + vec2.shape, dtype), dtype, self.expand(1, 1), vec2)


@kernel
def add_product(
    out: Array, addend: Array, left: Array, right: Array, beta: Number, alpha: Number, dtype: DType, row: Row
) -> None:
    result = row.sum(for_blas(left, dtype) @ for_blas(right, dtype))
    if alpha != 1:
        result *= np.array(alpha).astype(dtype)
    if beta != 0:
        terms = upcast(addend, dtype) if beta == 1 else np.array(beta).astype(dtype) * upcast(addend, dtype)
        # Where both factors repeat along the batch, the product does not have that axis's length.
        result = np.add(result, terms, out=result if result.shape == terms.shape else None)
    out[...] = result


def _addend_and_out(plan: Planner, self: View, shape: Shape, *factors: View) -> tuple[View, View]:
    addend = plan.require_broadcast("self", self, shape)
    return addend, plan.output("out", shape, promote(addend, *factors))


def _add_product(plan: Planner, addend: View, out: View, left: View, right: View, beta: Scalar, alpha: Scalar) -> None:
    dtype, inner = working_type(promote(addend, left, right)), left.shape[-1]
    factors = split_factors(left, right, out.shape[:-2])
    plan.run(
        add_product,
        out.shape,
        out,
        addend,
        *factors,
        beta=beta,
        alpha=alpha,
        dtype=dtype,
        row=Rows((inner,), longest=LONGEST_INNER_AXIS),
        element_bytes=dtype.itemsize,
        operations=_operations(out.size * inner, dtype) + 2 * out.size + sum(factor.view.size for factor in factors),
    )


@operator(
    "Addmm",
    self=tensor("It broadcasts to `(M, N)`.", _TYPES),
    mat1=_matrix("With shape `(M, K)`."),
    mat2=_matrix("With shape `(K, N)`."),
    beta=_BETA,
    alpha=_ALPHA,
    out=_OUT,
    cube_math_type=CUBE_MATH_TYPE,
    in_place="InplaceAddmm",
    const=["self_ref"],
    allows_aliasing=("self",),
)
def addmm(plan: Planner, self: View, mat1: View, mat2: View, beta: Scalar, alpha: Scalar) -> None:
    """Computes `beta * self + alpha * (mat1 @ mat2)`."""
    plan.require_rank("mat1", mat1, 2, 2)
    plan.require_rank("mat2", mat2, 2, 2)
    require_inner_length(plan, mat1=mat1, mat2=mat2)
    addend, out = _addend_and_out(plan, self, (mat1.shape[0], mat2.shape[1]), mat1, mat2)
    _add_product(plan, addend, out, mat1, mat2, beta, alpha)


@operator(
    "Addmv",
    self=tensor("It broadcasts to `(M,)`.", _TYPES),
    mat=_matrix("With shape `(M, K)`."),
    vec=tensor("With `K` elements.", _TYPES),
    alpha=_ALPHA,
    beta=_BETA,
    out=_OUT,
    cube_math_type=CUBE_MATH_TYPE,
    allows_aliasing=("self",),
)
def addmv(plan: Planner, self: View, mat: View, vec: View, alpha: Scalar, beta: Scalar) -> None:
    """Computes `beta * self + alpha * (mat @ vec)`. Here `alpha` comes before `beta`."""
    plan.require_rank("mat", mat, 2, 2)
    plan.require_rank("vec", vec, 1, 1)
    require_inner_length(plan, mat=mat, vec=vec)
    addend, out = _addend_and_out(plan, self, mat.shape[:1], mat, vec)
    _add_product(plan, addend.expand(1, 1), out.expand(1, 1), mat, vec.expand(1, 1), beta, alpha)


@operator(
    "Addr",
    self=tensor("It broadcasts to `(M, N)`.", _WITH_BOOL),
    vec1=tensor("With `M` elements.", _WITH_BOOL),
    vec2=tensor("With `N` elements.", _WITH_BOOL),
    beta=_BETA,
    alpha=_ALPHA,
    out=output(_RESULTS, _WITH_BOOL),
    in_place="InplaceAddr",
    allows_aliasing=("self",),
)
def addr(plan: Planner, self: View, vec1: View, vec2: View, beta: Scalar, alpha: Scalar) -> None:
    """Computes `beta * self + alpha * outer(vec1, vec2)`. For bools, a sum is "or" and a product is "and"."""
    plan.require_rank("vec1", vec1, 1, 1)
    plan.require_rank("vec2", vec2, 1, 1)
    addend, out = _addend_and_out(plan, self, vec1.shape + vec2.shape, vec1, vec2)
    _add_product(plan, addend, out, vec1.expand(1, 1), vec2.expand(0, 1), beta, alpha)


def _batch_of(plan: Planner, batch1: View, batch2: View) -> Shape:
    plan.require_rank("batch1", batch1, 3, 3)
    plan.require_rank("batch2", batch2, 3, 3)
    require_inner_length(plan, batch1=batch1, batch2=batch2)
    return plan.broadcast_batch(batch1=batch1, batch2=batch2)


@operator(
    "Baddbmm",
    self=tensor("It broadcasts to `(B, M, N)`.", _TYPES),
    batch1=_matrix("With shape `(B, M, K)`."),
    batch2=_matrix("With shape `(B, K, N)`. Either `B` may be 1."),
    beta=_BETA,
    alpha=_ALPHA,
    out=_OUT,
    cube_math_type=CUBE_MATH_TYPE,
    allows_aliasing=("self",),
)
def baddbmm(plan: Planner, self: View, batch1: View, batch2: View, beta: Scalar, alpha: Scalar) -> None:
    """Computes `beta * self + alpha * (batch1 @ batch2)`."""
    shape = (*_batch_of(plan, batch1, batch2), batch1.shape[1], batch2.shape[2])
    addend, out = _addend_and_out(plan, self, shape, batch1, batch2)
    _add_product(plan, addend, out, batch1, batch2, beta, alpha)


@operator(
    "Addbmm",
    self=tensor("It broadcasts to `(M, N)`.", _TYPES),
    batch1=_matrix("With shape `(B, M, K)`."),
    batch2=_matrix("With shape `(B, K, N)`. Either `B` may be 1."),
    beta=_BETA,
    alpha=_ALPHA,
    out=_OUT,
    cube_math_type=CUBE_MATH_TYPE,
    allows_aliasing=("self",),
)
def addbmm(plan: Planner, self: View, batch1: View, batch2: View, beta: Scalar, alpha: Scalar) -> None:
    """Computes `beta * self + alpha * (batch1 @ batch2).sum(0)`."""
    (count,), (rows, inner), columns = _batch_of(plan, batch1, batch2), batch1.shape[1:], batch2.shape[2]
    addend, out = _addend_and_out(plan, self, (rows, columns), batch1, batch2)
    # It is one product, whose inner axis runs through the whole batch.
    left = plan.contiguous(batch1.broadcast_to((count, rows, inner)).permute([1, 0, 2])).reshape(rows, count * inner)
    right = plan.contiguous(batch2.broadcast_to((count, inner, columns))).reshape(count * inner, columns)
    _add_product(plan, addend, out, left, right, beta, alpha)


def _difference_of_products(a: Elements, b: Elements, c: Elements, d: Elements) -> Elements:
    return a * b - c * d


@operator(
    "LinalgCross",
    self=tensor("The vectors.", _TYPES),
    other=tensor("It broadcasts with `self`.", _TYPES),
    dim=attribute("The axis of length 3. A negative one counts from the end.", Kind.INT, default=-1),
    out=_OUT,
)
def linalg_cross(plan: Planner, self: View, other: View, dim: int) -> None:
    """Computes cross products."""
    plan.require_rank("self", self, 1, 8)
    shape, dtype = plan.broadcast(self=self, other=other), promote(self, other)
    axis = plan.axis("dim", dim, len(shape))
    for name, view in ("self", self), ("other", other):
        if view.rank < len(shape) - axis or view.shape[axis - len(shape)] != 3:
            raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", f"a length of 3 along dim {dim}")
    out = plan.output("out", shape, dtype)
    x, y = ([view.broadcast_to(shape).narrow(axis, i, 1) for i in range(3)] for view in (self, other))
    for i, j, k in (0, 1, 2), (1, 2, 0), (2, 0, 1):
        apply(plan, _difference_of_products, out.narrow(axis, i, 1), dtype, x[j], y[k], x[k], y[j])


@operator(
    "Trace",
    self=tensor("A matrix, which need not be square.", _WITH_BOOL),
    out=output("The sum, in int64 for integers and bools. A type of that category or a higher one will do.", _TYPES),
)
def trace(plan: Planner, self: View) -> None:
    """Adds up the diagonal."""
    plan.require_rank("self", self, 2, 2)
    plan.touches_only(self, diagonal(self))
    dtype = self.dtype if is_inexact(self.dtype) else INT64
    reduce(plan, Reduction(np.add), plan.output("out", (), dtype, ignores_ones=True), diagonal(self), dtype)
