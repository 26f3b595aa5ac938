"""The QR decomposition, in the workspace and a block of columns at a time, as LAPACK's geqrf and orgqr make it."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

import numpy as np

from npuemu_common.types import Array
from npuemu_server.ops.framework.matrices import (
    BLOCK_ELEMENTS,
    BLOCK_WIDTH,
    adjoint,
    block,
    block_width,
    call_lapack,
    diagonal,
    run_in_stages,
    stages_of,
)
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.rows import Row
from npuemu_server.steps import Tile
from npuemu_server.views import View, ceil_div


class Householder(NamedTuple):
    """Q is the product of `I - V @ T @ adjoint(V)` over the panels, which are the blocks on the diagonal."""

    # R, with each panel's V below the diagonal.
    packed: View
    # Each panel's T, with the shape (..., panel, row, column).
    triangles: View
    width: int


def _reflectors(packed: Array, panel: int, width: int) -> Array:
    columns = packed[..., panel * width :, block(panel, width)]
    count = min(columns.shape[-2:])
    vectors = np.array(columns[..., :count])
    vectors[..., :count, :] = np.tril(vectors[..., :count, :], -1) + np.eye(count)
    return vectors


def _reflect(columns: Array, vectors: Array, triangle: Array) -> None:
    count = vectors.shape[-1]
    columns -= vectors @ (triangle[..., :count, :count] @ (adjoint(vectors) @ columns))


@kernel
def reflect_to_triangle(packed: Array, triangles: Array, width: int, row: Row, tile: Tile) -> None:
    for panel, number in stages_of(tile):
        columns, triangle = packed[..., panel * width :, block(number, width)], triangles[..., panel, :, :]
        if number == panel:
            factored, scales = call_lapack(partial(np.linalg.qr, mode="raw"), columns)
            columns[...] = factored.mT
            vectors, count = _reflectors(packed, panel, width), scales.shape[-1]
            # T's inverse is the strict upper triangle of this Gram matrix, with 1 / scales on its diagonal.
            scaled_inverse = scales[..., None] * np.triu(adjoint(vectors) @ vectors, 1) + np.eye(count)
            triangle[...] = 0
            (triangle[..., :count, :count],) = call_lapack(
                np.linalg.solve, scaled_inverse, scales[..., None] * np.eye(count)
            )
        elif number > panel:
            _reflect(columns, _reflectors(packed, panel, width), adjoint(triangle))


@kernel
def reflect_identity(q: Array, packed: Array, triangles: Array, width: int, row: Row, tile: Tile) -> None:
    for panels_done, number in stages_of(tile):
        panel = triangles.shape[-3] - 1 - panels_done
        if number >= panel:
            columns = q[..., panel * width :, block(number, width)]
            _reflect(columns, _reflectors(packed, panel, width), triangles[..., panel, :, :])


def factor(plan: Planner, matrices: View) -> Householder:
    """Overwrites the matrices, which are a working copy."""
    batch, (rows, columns) = matrices.shape[:-2], matrices.shape[-2:]
    # A few rows are a single panel, so their blocks may be wide.
    width = block_width(rows) if rows > BLOCK_WIDTH else BLOCK_ELEMENTS // max(rows, 1)
    panels, count = ceil_div(min(rows, columns), width), min(width, rows, columns)
    factors = Householder(matrices, plan.scratch((*batch, panels, count, count), matrices.dtype), width)
    stages, elements = (panels, ceil_div(columns, width)), rows * min(width, columns)
    run_in_stages(plan, reflect_to_triangle, batch, stages, *factors, elements=elements, depth=count)
    return factors


def form_q(plan: Planner, factors: Householder, columns: int) -> View:
    """Its first columns, in the workspace."""
    batch, rows, width = factors.packed.shape[:-2], factors.packed.shape[-2], factors.width
    q = plan.scratch((*batch, rows, columns), factors.packed.dtype)
    plan.fill(q, 0)
    plan.fill(diagonal(q), 1)
    panels, _, count = factors.triangles.shape[-3:]
    stages = panels, ceil_div(columns, width)
    run_in_stages(plan, reflect_identity, batch, stages, q, *factors, elements=rows * min(width, columns), depth=count)
    return q
