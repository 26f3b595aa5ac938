"""The Cholesky and QR decompositions."""

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    FLOATS,
    Array,
    Kind,
    Planner,
    Row,
    Tile,
    View,
    attribute,
    ceil_div,
    dtypes,
    householder,
    kernel,
    operator,
    output,
    tensor,
)
from npuemu_server.ops.framework.matrices import (
    adjoint,
    block,
    block_width,
    call_lapack,
    copy_upper_triangle,
    require_short_columns,
    require_square,
    run_in_stages,
    stages_of,
    transposed,
    working_copy,
)
from npuemu_server.ops.framework.output_masks import wanted_output

_REDUCED, _COMPLETE, _ONLY_R = range(3)


@kernel
def factor_positive_definite(matrices: Array, width: int, row: Row, tile: Tile) -> None:
    """Replaces each block of the lower triangle, column by column."""
    for column_block, row_block in stages_of(tile):
        if row_block < column_block:
            continue
        rows, columns, done = block(row_block, width), block(column_block, width), slice(column_block * width)
        rest = matrices[..., rows, columns] - matrices[..., rows, done] @ adjoint(matrices[..., columns, done])
        if row_block == column_block:
            (matrices[..., rows, columns],) = call_lapack(np.linalg.cholesky, np.tril(rest))
        else:
            (solved,) = call_lapack(np.linalg.solve, matrices[..., columns, columns], adjoint(rest))
            matrices[..., rows, columns] = adjoint(solved)


@operator(
    "LinalgCholesky",
    self=tensor("Positive definite matrices, with shape `(..., N, N)`.", dtypes("float32 float64") + COMPLEX),
    upper=attribute("Whether the upper triangle is read and given, and not the lower.", Kind.BOOL, default=False),
    out=output("The factors, with zeros in the other triangle.", like="self"),
)
def linalg_cholesky(plan: Planner, self: View, upper: bool) -> None:
    """Finds the lower triangle `L` for which `L @ L.mH` is `self`, or with `upper`, `L.mH`.

    Where PyTorch raises, since a matrix is not positive definite or not finite, the last element of its factor is NaN,
    as others may be.
    """
    require_square(plan, "self", self)
    batch, length = self.shape[:-2], self.shape[-1]
    require_short_columns(plan, "self", self, length)
    out, lower = plan.output("out", self.shape), working_copy(plan, transposed(self) if upper else self)
    width = block_width(length)
    blocks, depth = ceil_div(length, width), min(width, length)
    stages = blocks, blocks
    run_in_stages(plan, factor_positive_definite, batch, stages, lower, width, elements=length * depth, depth=depth)
    copy_upper_triangle(plan, transposed(lower), out if upper else transposed(out))


@operator(
    "LinalgQr",
    self=tensor("With shape `(..., M, N)`. `M` is at most 262,144.", FLOATS + COMPLEX),
    mode=attribute(
        "0 makes `K` the lesser of `M` and `N`, and 1 makes it `M`. 2 is 0 without `q`.", Kind.INT, default=0
    ),
    q=output("Orthonormal columns, with shape `(..., M, K)`.", like="self", optional=True),
    r=output("Upper triangles, with shape `(..., K, N)`.", like="self"),
)
def linalg_qr(plan: Planner, self: View, mode: int) -> None:
    """Finds `q` and `r` whose product is `self`, by Householder reflections.

    The signs are LAPACK's. A matrix that is not finite has NaN in its results.
    """
    plan.require_rank("self", self, 2, 8)
    plan.require_one_of("mode", mode, _REDUCED, _COMPLETE, _ONLY_R)
    batch, (rows, columns) = self.shape[:-2], self.shape[-2:]
    require_short_columns(plan, "self", self, rows)
    inner = rows if mode == _COMPLETE else min(rows, columns)
    factors = householder.factor(plan, working_copy(plan, self))
    if q := wanted_output(plan, "q", (*batch, rows, inner), self.dtype, is_wanted=mode != _ONLY_R):
        plan.copy(householder.form_q(plan, factors, inner), q)
    copy_upper_triangle(plan, factors.packed, plan.output("r", (*batch, inner, columns)))
