"""Batches of matrices: their checks and views, and LAPACK at any size.

One call on a large matrix would hold a worker for seconds, and take as much host memory as the matrix does. So such a
matrix is copied to the workspace, in double precision, and worked on in stages that each take one block of it.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from math import prod
from typing import Any

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.types import Array, DType, Shape
from npuemu_server.ops.framework.planner import Planner, indexed
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.rows import Rows
from npuemu_server.steps import TILE, Kernel, Split, Tile
from npuemu_server.views import View

# A block has whole columns, so this is also the most rows.
BLOCK_ELEMENTS = 1 << 18
BLOCK_WIDTH = 64
_MOST_ELEMENTS_AT_ONCE, _MOST_MULTIPLIES_AT_ONCE = 1 << 16, 1 << 21
# For a step's estimate. Each matrix may need a call of its own, and each element is copied several times.
_OPERATIONS_PER_MATRIX, _OPERATIONS_PER_ELEMENT = 20_000, 32


def in_double(dtype: DType) -> DType:
    return np.dtype(np.complex128 if dtype.kind == "c" else np.float64)


def adjoint(matrices: Array) -> Array:
    return matrices.mT.conj()


def transposed(matrices: View) -> View:
    return matrices.moved([matrices.rank - 2], to_front=False)


def diagonal(matrices: View) -> View:
    shape, strides = matrices.shape, matrices.strides
    return matrices.restride((*shape[:-2], min(shape[-2:])), (*strides[:-2], sum(strides[-2:])))


def require_inner_length(plan: Planner, **factors: View) -> None:
    left, right = factors.values()
    if left.shape[-1] != right.shape[-2 if right.rank > 1 else 0]:
        came = " and ".join(f"{name} has shape {view.shape}" for name, view in factors.items())
        raise plan.refusal(Reason.SHAPE_INVALID, came, "the same inner length")


def split_factors(left: View, right: View, batch: Shape) -> tuple[Split, Split]:
    """For a step over (...batch, row, column), whose rows are the inner axis."""
    leading, first, second = range(len(batch)), len(batch), len(batch) + 1
    return (
        Split(left.broadcast_to(batch + left.shape[-2:]), (*leading, first, None, second)),
        Split(right.broadcast_to(batch + right.shape[-2:]), (*leading, None, second, first)),
    )


def require_square(plan: Planner, name: str, matrices: View) -> None:
    plan.require_rank(name, matrices, 2, 8)
    if matrices.shape[-1] != matrices.shape[-2]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {matrices.shape}", "square matrices")


def require_short_columns(plan: Planner, name: str, matrices: View, length: int) -> None:
    if length > BLOCK_ELEMENTS:
        allowed = f"at most {BLOCK_ELEMENTS} in place of {length}"
        raise plan.refusal(Reason.LIMIT_EXCEEDED, f"{name} has shape {matrices.shape}", allowed)


def fits_one_call(rows: int, columns: int) -> bool:
    elements = rows * columns
    return elements <= _MOST_ELEMENTS_AT_ONCE and elements * min(rows, columns) <= _MOST_MULTIPLIES_AT_ONCE


def block_width(rows: int) -> int:
    return min(BLOCK_ELEMENTS // max(rows, 1), BLOCK_WIDTH)


def working_copy(plan: Planner, matrices: View) -> View:
    copy = plan.scratch(matrices.shape, in_double(matrices.dtype))
    plan.copy(matrices, copy)
    return copy


def call_lapack(function: Callable[..., Any], matrices: Array, *others: Array) -> list[Array]:
    """The results of a function of `numpy.linalg`, in double precision.

    They are NaN for a matrix that it refuses, or that is not finite, on which LAPACK might never end.
    """
    batch, identity = matrices.shape[:-2], np.eye(*matrices.shape[-2:])
    stacks = [np.array(x, in_double(x.dtype)).reshape(prod(batch), *x.shape[-2:]) for x in (matrices, *others)]
    is_refused = ~np.isfinite(stacks[0]).all((1, 2))
    stacks[0][is_refused] = identity
    try:
        given = function(*stacks)
    except np.linalg.LinAlgError:
        # NumPy does not say which it was.
        is_refused |= [_is_refused(function, *members) for members in zip(*stacks, strict=True)]
        stacks[0][is_refused] = identity
        given = function(*stacks)
    results = given if isinstance(given, tuple) else (given,)
    for result in results:
        result[is_refused] = np.nan
    return [result.reshape(batch + result.shape[1:]) for result in results]


def _is_refused(function: Callable[..., Any], *matrices: Array) -> bool:
    try:
        function(*matrices)
    except np.linalg.LinAlgError:
        return True
    return False


def run_on_each(plan: Planner, kernel: Kernel, batch: Shape, *arguments: Any, elements: int, depth: int) -> None:
    """Adds a step over a batch, which for each matrix spends about `depth` operations on each of so many elements."""
    plan.run(kernel, batch, *_by_matrix(batch, arguments), operations=prod(batch) * _operations(elements, depth))


def run_in_stages(
    plan: Planner, kernel: Kernel, batch: Shape, stages: tuple[int, int], *arguments: Any, elements: int, depth: int
) -> None:
    """Likewise, for each stage of two nested loops. The kernel also gets a Row, and a Tile for `stages_of`."""
    operations = prod(batch + stages) * _operations(elements, depth)
    one_at_a_time = Rows(stages, totals=0, longest=1)
    plan.run(kernel, batch, *_by_matrix(batch, arguments), one_at_a_time, TILE, operations=operations)


def stages_of(tile: Tile) -> Iterator[tuple[int, int]]:
    return itertools.product(tile.ranges[-2], tile.ranges[-1])


def block(number: int, width: int) -> slice:
    return slice(number * width, (number + 1) * width)


def _by_matrix(batch: Shape, arguments: tuple[Any, ...]) -> list[Any]:
    return [indexed(x, *range(len(batch))) if isinstance(x, View) else x for x in arguments]


def _operations(elements: int, depth: int) -> int:
    return _OPERATIONS_PER_MATRIX + elements * (_OPERATIONS_PER_ELEMENT + depth)


@kernel
def keep_upper_triangle(out: Array, source: Array, tile: Tile) -> None:
    out[...] = np.triu(source, tile.ranges[-2].start - tile.ranges[-1].start)


def copy_upper_triangle(plan: Planner, source: View, out: View) -> None:
    """From as many of the source's rows as `out` has, with zeros below the diagonal."""
    plan.run(keep_upper_triangle, out.shape, out, source.narrow(out.rank - 2, 0, out.shape[-2]), TILE)
