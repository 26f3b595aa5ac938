"""Solving linear systems."""

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    Array,
    Kind,
    Planner,
    Split,
    View,
    attribute,
    dtypes,
    kernel,
    operator,
    output,
    tensor,
)

_TYPES = dtypes("float32 float64") + COMPLEX
# For the step's estimate: what it costs to start on a row, however short.
_OPERATIONS_PER_ROW = 1000


@kernel
def solve_by_substitution(out: Array, matrices: Array, sides: Array, is_upper: bool, has_unit_diagonal: bool) -> None:
    if is_upper:
        out, matrices, sides = out[..., ::-1, :], matrices[..., ::-1, ::-1], sides[..., ::-1, :]
    solved = np.array(sides, order="C")
    for row in range(solved.shape[-2]):
        solved[..., row : row + 1, :] -= np.ascontiguousarray(matrices[..., row : row + 1, :row]) @ solved[..., :row, :]
        if not has_unit_diagonal:
            solved[..., row, :] /= matrices[..., row, row, None]
    out[...] = solved


@operator(
    "TriangularSolve",
    self=tensor("The right-hand sides, with shape `(..., N, K)`.", _TYPES),
    a=tensor("The matrices, with shape `(..., N, N)`. Their leading axes broadcast.", _TYPES),
    upper=attribute("Whether the upper triangle is read, and not the lower.", Kind.BOOL, default=True),
    transpose=attribute("Whether to solve for the transposes.", Kind.BOOL, default=False),
    unitriangular=attribute("Whether the diagonal is taken to be 1.", Kind.BOOL, default=False),
    out=output("The solutions.", like="self"),
    a_copy=output("`a`, broadcast.", like="a"),
)
def triangular_solve(plan: Planner, self: View, a: View, upper: bool, transpose: bool, unitriangular: bool) -> None:
    """Solves `a @ x = self`, by substitution."""
    plan.require_rank("self", self, 2, 8)
    rows, columns = self.shape[-2:]
    plan.require_like("a", a, (*a.shape[:-2], rows, rows), self.dtype)
    batch = plan.broadcast_batch(self=self, a=a)
    sides, matrices = self.broadcast_to((*batch, rows, columns)), a.broadcast_to((*batch, rows, rows))
    out = plan.output("out", sides.shape)
    plan.copy(matrices, plan.output("a_copy", matrices.shape))
    if transpose:
        matrices = matrices.moved([len(batch)], to_front=False)
    by_column = (*range(len(batch)), len(batch) + 1)
    plan.run(
        solve_by_substitution,
        (*batch, columns),
        out=Split(out, by_column),
        matrices=Split(matrices, (*range(len(batch)), None)),
        sides=Split(sides, by_column),
        is_upper=upper != transpose,
        has_unit_diagonal=unitriangular,
        operations=matrices.size * columns + _OPERATIONS_PER_ROW * rows,
    )
