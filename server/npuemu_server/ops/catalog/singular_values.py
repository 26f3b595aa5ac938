"""The singular value decomposition."""

from functools import partial
from math import isqrt

import numpy as np

from npuemu_server.ops.catalog.products import multiply
from npuemu_server.ops.framework import (
    COMPLEX,
    INT64,
    Array,
    Elements,
    Kind,
    Planner,
    Row,
    Tile,
    View,
    apply,
    attribute,
    ceil_div,
    dtypes,
    householder,
    indexed,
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
    diagonal,
    fits_one_call,
    in_double,
    require_short_columns,
    run_in_stages,
    run_on_each,
    stages_of,
    transposed,
)
from npuemu_server.ops.framework.output_masks import wanted_output
from npuemu_server.ops.framework.positions import confined
from npuemu_server.ops.framework.reduction import Reduction, norm_of_order, reduce

_REALS = dtypes("float32 float64")
_FLOAT64 = np.dtype(np.float64)
# About ten are usual.
_MOST_SWEEPS = 40
# By the size of a real number: how far a row may reach along a longer one, as a share of the largest singular value.
_TOLERANCES = {4: 2.0**-28, 8: 2.0**-44}
# Of an eigendecomposition, as a share of the largest eigenvalue.
_EIGEN_ERROR = 2.0**-48
_OPERATIONS_PER_MULTIPLY = 16
# The places in a matrix's progress.
_LONGEST_ROW, _SWEEPS_THAT_ROTATED = range(2)


@kernel
def decompose_at_once(values: Array, left: Array | None, right: Array | None, matrices: Array, is_full: bool) -> None:
    if left is None or right is None:
        (values[...],) = call_lapack(np.linalg.svdvals, matrices)
    else:
        left[...], values[...], rows = call_lapack(partial(np.linalg.svd, full_matrices=is_full), matrices)
        right[...] = adjoint(rows)


def _pair_of_blocks(number: int, blocks: int) -> tuple[int, int]:
    """In the order (0, 1), (0, 2), ..., (1, 2), ..."""
    later_pairs = blocks * (blocks - 1) // 2 - 1 - number
    later_firsts = (isqrt(8 * later_pairs + 1) - 1) // 2
    return blocks - 2 - later_firsts, blocks - 1 - (later_pairs - later_firsts * (later_firsts + 1) // 2)


def _rotation(pair: Array, progress: Array, tolerance: float) -> Array | None:
    """What makes these rows orthogonal, with the longest first. None if they are orthogonal already."""
    gram = pair @ adjoint(pair)
    lengths = np.sqrt(gram.diagonal().real)
    progress[_LONGEST_ROW] = max(progress[_LONGEST_ROW], lengths.max())
    reach = tolerance * progress[_LONGEST_ROW]
    if not (np.triu(abs(gram), 1) > reach * np.maximum.outer(lengths, lengths)).any():
        return None
    # The Gram matrix is the quicker way, but it has squared the short rows' share of the error.
    if _EIGEN_ERROR * lengths.max() ** 2 <= reach * max(lengths.min(), reach):
        return adjoint(call_lapack(np.linalg.eigh, gram)[1][:, ::-1])
    (triangle,) = call_lapack(partial(np.linalg.qr, mode="r"), adjoint(pair))
    return call_lapack(np.linalg.svd, triangle)[2]


@kernel
def orthogonalise_rows(
    matrices: Array, progress: Array, width: int, blocks: int, tolerance: float, row: Row, tile: Tile
) -> None:
    """One-sided Jacobi: each sweep rotates each pair of blocks of rows, until a sweep finds nothing to do."""
    for sweep, number in stages_of(tile):
        for index in np.ndindex(matrices.shape[:-2]):
            if sweep > progress[index][_SWEEPS_THAT_ROTATED]:
                continue
            first, second = (matrices[index][block(place, width)] for place in _pair_of_blocks(number, blocks))
            pair = np.concatenate([first, second])
            if (rotation := _rotation(pair, progress[index], tolerance)) is not None:
                first[...], second[...] = np.split(np.ascontiguousarray(rotation) @ pair, [len(first)])
                progress[index][_SWEEPS_THAT_ROTATED] = sweep + 1


@kernel
def rank_lengths(values: Array, order: Array, lengths: Array, scale: Array, progress: Array) -> None:
    copy = np.array(lengths)
    order[...] = found = np.argsort(-copy, kind="stable")
    is_sound = np.isfinite(scale) & (progress[..., _SWEEPS_THAT_ROTATED] < _MOST_SWEEPS)
    values[...] = np.take_along_axis(copy, found, -1) * np.where(is_sound, scale, np.nan)[..., None]


@kernel
def conjugate_rows_in_order(out: Array, rows: Array, order: Array) -> None:
    batch = np.indices(order.shape, sparse=True)[:-1]
    out[...] = rows[*batch, confined(order, rows.shape[-2])].conj()


def _with_sign(vectors: Elements, length: Elements) -> Elements:
    return vectors * np.where(length == 0, 1, np.sign(length))


def _parts(matrices: View) -> View:
    """A working copy as real numbers, with two columns for each complex one."""
    columns = matrices.shape[-1] * matrices.dtype.itemsize // _FLOAT64.itemsize
    count = matrices.nbytes // _FLOAT64.itemsize
    return View(matrices.slot, _FLOAT64, (count,), (1,), matrices.byte_offset).reshape(*matrices.shape[:-1], columns)


def _normalise(plan: Planner, matrices: View) -> View:
    """Divides each by its largest number, which it gives, so that no square overflows."""
    parts, scale = _parts(matrices), plan.scratch(matrices.shape[:-2], _FLOAT64)
    largest = Reduction(np.maximum, np.abs, partial(np.maximum, np.finfo(_FLOAT64).tiny))
    reduce(plan, largest, scale, parts, _FLOAT64)
    apply(plan, np.divide, parts, _FLOAT64, parts, scale.reshape(*scale.shape, 1, 1))
    return scale


def _orthogonalise(plan: Planner, rows: View, tolerance: float) -> View:
    """Gives each matrix's progress."""
    batch, length = rows.shape[:-2], rows.shape[-1]
    progress, width = plan.scratch((*batch, 2), _FLOAT64), max(block_width(2 * length), 1)
    plan.fill(progress, 0)
    blocks = max(ceil_div(length, width), 2)
    stages, arguments = (_MOST_SWEEPS, blocks * (blocks - 1) // 2), (rows, progress, width, blocks, tolerance)
    run_in_stages(plan, orthogonalise_rows, batch, stages, *arguments, elements=2 * width * length, depth=4 * width)
    return progress


def _decompose_in_stages(plan: Planner, values: View, left: View | None, right: View | None, self: View) -> None:
    """Once the rows of a tall matrix's R are orthogonal, they are the right singular vectors, times the values."""
    is_wide, batch, count = self.shape[-2] < self.shape[-1], self.shape[:-2], values.shape[-1]
    tall = plan.scratch((*batch, max(self.shape[-2:]), count), in_double(self.dtype))
    if is_wide:
        apply(plan, np.conjugate, tall, tall.dtype, transposed(self))
        left, right = right, left
    else:
        plan.copy(self, tall)
    scale = _normalise(plan, tall)
    work, rows = plan.staged(tall) if left else tall, plan.scratch((*batch, count, count), tall.dtype)
    copy_upper_triangle(plan, householder.factor(plan, work).packed, rows)
    progress = _orthogonalise(plan, rows, _TOLERANCES[values.dtype.itemsize])
    lengths, order = plan.scratch(values.shape, _FLOAT64), plan.scratch(values.shape, INT64)
    reduce(plan, norm_of_order(2), lengths, _parts(rows), _FLOAT64)
    run_on_each(plan, rank_lengths, batch, values, order, lengths, scale, progress, elements=count, depth=0)
    if not (left and right):
        return
    # Dividing by a small singular value would magnify errors, so each side's vectors are the Q of their multiples.
    multiples, leading = plan.scratch(rows.shape, rows.dtype), range(len(batch))
    plan.run(conjugate_rows_in_order, order.shape, transposed(multiples), indexed(rows, *leading), order)
    right_vectors = householder.form_q(plan, householder.factor(plan, multiples), count)
    multiply(plan, work, tall, right_vectors)
    plan.copy(householder.form_q(plan, householder.factor(plan, work), left.shape[-1]), left)
    apply(plan, _with_sign, right, work.dtype, right_vectors, diagonal(work).expand(len(batch), 1))


@operator(
    "Svd",
    self=tensor("With shape `(..., M, N)`. Each is at most 262,144, and `K` is the lesser.", _REALS + COMPLEX),
    full_matrices=attribute("Whether `u_out` and `v_out` are square.", Kind.BOOL, default=True),
    compute_uv=attribute("Whether they are written at all.", Kind.BOOL, default=True),
    s_out=output("The singular values, from the largest down, with shape `(..., K)` and `self`'s precision.", _REALS),
    u_out=output("The left singular vectors, with shape `(..., M, K)` or square.", like="self", optional=True),
    v_out=output("The right ones, also as columns, with shape `(..., N, K)` or square.", like="self", optional=True),
)
def svd(plan: Planner, self: View, full_matrices: bool, compute_uv: bool) -> None:
    """Finds the singular values and vectors, so that `self` is `u @ diag(s) @ v.mH`.

    The vectors are unique only up to their signs, and less than that where values repeat. A matrix that is not finite
    gives NaN. One larger than about 128 by 128 takes Jacobi's method, which is several times slower than LAPACK's.
    """
    plan.require_rank("self", self, 2, 8)
    batch, (rows, columns) = self.shape[:-2], self.shape[-2:]
    count, longest = sorted((rows, columns))
    require_short_columns(plan, "self", self, longest)
    values = plan.output("s_out", (*batch, count), np.finfo(self.dtype).dtype, exactly=True)
    left, right = (
        wanted_output(plan, name, (*batch, n, n if full_matrices else count), self.dtype, is_wanted=compute_uv)
        for name, n in (("u_out", rows), ("v_out", columns))
    )
    widest = longest if compute_uv and full_matrices else count
    if not count:
        for square in filter(None, (left, right)):
            plan.fill(square, 0)
            plan.fill(diagonal(square), 1)
    elif fits_one_call(longest, widest):
        arguments, depth = (values, left, right, self, full_matrices), _OPERATIONS_PER_MULTIPLY * count
        run_on_each(plan, decompose_at_once, batch, *arguments, elements=longest * widest, depth=depth)
    else:
        _decompose_in_stages(plan, values, left, right, self)
