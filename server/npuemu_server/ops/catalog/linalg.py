"""Solving linear systems."""

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    TILE,
    Array,
    Kind,
    Planner,
    Row,
    Rows,
    Split,
    Tile,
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
def solve_by_substitution(
    solved: Array, matrices: Array, sides: Array, has_unit_diagonal: bool, row: Row, tile: Tile
) -> None:
    """Over (...matrix, column), for lower triangles. A piece has some of the equations, and all of `solved`."""
    start, stop = tile.ranges[-1].start, tile.ranges[-1].stop
    rest = np.array(sides, order="C")
    if start:
        rest -= np.ascontiguousarray(matrices[..., :start]) @ np.ascontiguousarray(solved[..., :start, :])
    for i in range(stop - start):
        rest[..., i : i + 1, :] -= np.ascontiguousarray(matrices[..., i : i + 1, start : start + i]) @ rest[..., :i, :]
        if not has_unit_diagonal:
            rest[..., i, :] /= matrices[..., i, start + i, None]
    solved[..., start:stop, :] = rest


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
    first, second = len(batch), len(batch) + 1
    if upper != transpose:
        out, matrices, sides = out.flip(first), matrices.flip(first).flip(second), sides.flip(first)
    plan.run(
        solve_by_substitution,
        (*batch, columns),
        solved=Split(out, (*range(first), second)),
        matrices=Split(matrices, (*range(first), None, first)),
        sides=Split(sides, (*range(first), second, first)),
        has_unit_diagonal=unitriangular,
        row=Rows((rows,), totals=0),
        tile=TILE,
        operations=matrices.size * columns + _OPERATIONS_PER_ROW * rows,
    )
