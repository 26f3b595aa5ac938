"""Linear systems, inverses and determinants."""

import numpy as np

from npuemu_server.ops.framework import (
    COMPLEX,
    FLOATS,
    TILE,
    Array,
    Kind,
    Planner,
    Row,
    Rows,
    Split,
    Tile,
    View,
    apply,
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
    block,
    call_lapack,
    diagonal,
    fits_one_call,
    require_short_columns,
    require_square,
    run_in_stages,
    run_on_each,
    stages_of,
    transposed,
    working_copy,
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


@kernel
def invert_at_once(out: Array, matrices: Array) -> None:
    (out[...],) = call_lapack(np.linalg.inv, matrices)


@kernel
def solve_upwards(sides: Array, triangles: Array, width: int, row: Row, tile: Tile) -> None:
    """Replaces each block of `sides` with the solution's, from the last rows up."""
    for blocks_done, number in stages_of(tile):
        rows, columns = block(tile.domain[-2] - 1 - blocks_done, width), block(number, width)
        rest = sides[..., rows, columns] - triangles[..., rows, rows.stop :] @ sides[..., rows.stop :, columns]
        (sides[..., rows, columns],) = call_lapack(np.linalg.solve, np.triu(triangles[..., rows, rows]), rest)


@operator(
    "Inverse", self=tensor("With shape `(..., N, N)`.", FLOATS + COMPLEX), out=output("The inverses.", like="self")
)
def inverse(plan: Planner, self: View) -> None:
    """Inverts matrices.

    Where PyTorch raises, since a matrix is singular, its result has NaN, unless rounding hides that. So has the result
    for one that is not finite.
    """
    require_square(plan, "self", self)
    batch, length, out = self.shape[:-2], self.shape[-1], plan.output("out", self.shape)
    if fits_one_call(length, length):
        run_on_each(plan, invert_at_once, batch, out, self, elements=length**2, depth=length)
        return
    require_short_columns(plan, "self", self, length)
    factors = householder.factor(plan, working_copy(plan, self))
    sides, width = plan.scratch(self.shape, factors.packed.dtype), factors.width
    apply(plan, np.conjugate, sides, sides.dtype, transposed(householder.form_q(plan, factors, length)))
    stages = (ceil_div(length, width),) * 2
    run_in_stages(
        plan, solve_upwards, batch, stages, sides, factors.packed, width, elements=length * width, depth=width
    )
    plan.copy(sides, out)


@kernel
def find_determinants(sign: Array, logarithm: Array, matrices: Array) -> None:
    sign[...], logarithm[...] = call_lapack(np.linalg.slogdet, matrices)


@kernel
def multiply_diagonals(sign: Array, logarithm: Array, of_r: Array, scales: Array) -> None:
    """`scales` are the reflections', with two axes."""
    of_reflections = np.where(scales == 0, 1, -(np.sign(scales) ** 2))
    sign[...] = np.sign(of_r).prod(-1) * of_reflections.prod((-2, -1)) + 0
    logarithm[...] = np.log(abs(of_r)).sum(-1)


@operator(
    "Slogdet",
    self=tensor("With shape `(..., N, N)`.", _TYPES),
    sign_out=output("Each determinant over its absolute value, or 0.", like="self"),
    log_out=output("The logarithm of that absolute value. It may be complex, as torch_npu has it.", _TYPES),
)
def slogdet(plan: Planner, self: View) -> None:
    """Finds the signs and logarithms of determinants. A matrix that is not finite gives NaN."""
    require_square(plan, "self", self)
    batch, length = self.shape[:-2], self.shape[-1]
    outs = plan.output("sign_out", batch), plan.output("log_out", batch, np.finfo(self.dtype).dtype)
    if fits_one_call(length, length):
        run_on_each(plan, find_determinants, batch, *outs, self, elements=length**2, depth=length)
        return
    require_short_columns(plan, "self", self, length)
    packed, triangles, _ = householder.factor(plan, working_copy(plan, self))
    run_on_each(plan, multiply_diagonals, batch, *outs, diagonal(packed), diagonal(triangles), elements=length, depth=0)
