"""Kernels that are mostly BLAS."""

from __future__ import annotations

from math import prod

import numpy as np

from npuemu_common.types import Array, DType
from npuemu_server.backends.cpu.arrays.toolkit import distinct, kernel, wide


def _for_blas(matrices: Array, dtype: DType | None = None) -> Array:
    """NumPy falls back to a slow loop where neither of a matrix's axes is contiguous."""
    matrices = wide(distinct(matrices, -2), dtype)
    steps = sorted(matrices.strides[-2:])
    return matrices if steps[0] == matrices.itemsize < steps[1] else np.ascontiguousarray(matrices)


@kernel
def matmul(out: Array, left: Array, right: Array, dtype: DType) -> None:
    out[...] = _for_blas(left, dtype) @ _for_blas(right, dtype)


@kernel
def quantised_matmul(
    out: Array, x: Array, weight: Array, scale: Array, offset: Array | None, bias: Array | None
) -> None:
    rows, integers = _for_blas(x), distinct(weight, 2).swapaxes(2, 3).view(np.int8)
    if weight.dtype == np.uint8:
        integers = np.stack([integers << 4 >> 4, integers >> 4], -1)
    groups = integers.astype(rows.dtype).reshape(*integers.shape[:3], scale.shape[2], -1)
    if offset is not None:
        groups = groups + wide(distinct(offset, 2)).swapaxes(2, 3)[..., None]
    groups = groups * wide(distinct(scale, 2)).swapaxes(2, 3)[..., None]
    product = rows @ groups.reshape(*groups.shape[:3], -1).swapaxes(2, 3)
    out[...] = product if bias is None else product + wide(bias)


@kernel
def convolve(out: Array, windows: Array, filters: Array, bias: Array | None, dtype: DType) -> None:
    batch_rank = out.ndim - 1
    depth, once = prod(windows.shape[batch_rank:]), distinct(filters, batch_rank)
    matrices = np.ascontiguousarray(once, dtype).reshape(*once.shape[: batch_rank - 1], out.shape[-1], depth)
    product = np.ascontiguousarray(windows, dtype).reshape(*out.shape[:-1], depth) @ matrices.swapaxes(-1, -2)
    out[...] = product if bias is None else product + wide(bias)


@kernel
def attend(
    out: Array,
    query: Array,
    shift: Array | None,
    mask: Array | None,
    sums: Array | None,
    key: Array,
    value: Array,
    scale: float,
) -> None:
    if shift is not None:
        # A cache is mostly empty and shifted to minus infinity, and converting that part would be most of the work.
        shift = wide(distinct(shift, -1))
        is_used = (shift != -np.inf).any(tuple(range(shift.ndim - 1)))
        used = len(is_used) - int(is_used[::-1].argmax())
        key, value, shift = key[..., :used, :], value[..., :used, :], shift[..., :used]
        mask = None if mask is None else mask[..., :used]
    scores = _for_blas(query) @ _for_blas(key).swapaxes(-1, -2) * scale
    if shift is not None:
        scores = scores + shift
    if mask is not None:
        scores = np.where(mask, -np.inf, scores)
    peak = np.maximum(scores.max(-1, keepdims=True), np.finfo(scores.dtype).min)
    weights = np.exp(scores - peak)
    total = weights.sum(-1, keepdims=True)
    out[...] = weights @ _for_blas(value) / np.maximum(total, 1)  # it is less only if every score was left out
    if sums is not None:
        sums[...] = peak + np.log(total)


@kernel
def substitute(out: Array, matrices: Array, sides: Array, is_upper: bool, has_unit_diagonal: bool) -> None:
    if is_upper:
        out, matrices, sides = out[..., ::-1, :], matrices[..., ::-1, ::-1], sides[..., ::-1, :]
    solved = np.array(sides, order="C")
    for row in range(solved.shape[-2]):
        solved[..., row : row + 1, :] -= np.ascontiguousarray(matrices[..., row : row + 1, :row]) @ solved[..., :row, :]
        if not has_unit_diagonal:
            solved[..., row, :] /= matrices[..., row, row, None]
    out[...] = solved
