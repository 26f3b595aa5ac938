"""Distances between rows, their gradients, and the two halves of a norm."""

from math import inf, isfinite

import numpy as np

from npuemu_server.ops.framework import (
    FLOATS,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Shape,
    Split,
    Tile,
    View,
    attribute,
    ignored,
    indexed,
    kernel,
    operator,
    output,
    tensor,
    upcast,
)
from npuemu_server.ops.framework.reduction import norm_of_order, reduce, reduced_axes

_FINITE_ORDER = attribute("The norm's order, which must be finite.", Kind.FLOAT, default=2.0, c_type="float")
_ORDER = attribute(
    "The norm's order, from 0, which counts the elements that differ, to infinity.",
    Kind.FLOAT,
    default=2.0,
    c_type="float",
)
_OPERATIONS_PER_DIFFERENCE = 24
_OPERATIONS_PER_POWER = 256
_BYTES_PER_DIFFERENCE = 48
_MOST_DIFFERENCES = 1 << 14


def _require_order(plan: Planner, p: float) -> None:
    if not p >= 0:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"p is {p}", "at least 0")


def _operations(p: float, differences: int) -> int:
    return differences * (_OPERATIONS_PER_DIFFERENCE if p in (0, 1, 2, inf) else _OPERATIONS_PER_POWER)


def _norms(differences: Array, p: float, larger: np.ufunc, row: Row) -> Array:
    if p == 2:
        wide = differences.astype(np.float64)
        return np.asarray(np.sqrt(row.sum(np.einsum("...i,...i", wide, wide))))
    sizes = np.abs(differences)
    if p == inf:
        return row.combine(larger, larger.reduce(sizes, -1, initial=0))[0]
    if p in (0, 1):
        return row.sum((sizes if p else np.sign(sizes)).sum(-1, np.float64))
    return np.asarray(row.sum((sizes.astype(np.float64) ** p).sum(-1)) ** (1 / p))


@kernel
def measure_across(out: Array, first: Array, second: Array, p: float, row: Row) -> None:
    out[...] = _norms(upcast(first)[..., None, :] - upcast(second)[..., None, :, :], p, np.fmax, row)


def _in_one_batch(plan: Planner, x1: View, x2: View) -> tuple[Shape, View, View]:
    plan.require_rank("x1", x1, 2, 8)
    plan.require_rank("x2", x2, 2, 8)
    plan.require_like("x2", x2, (*x2.shape[:-1], x1.shape[-1]), x1.dtype)
    batch = plan.broadcast_batch(x1=x1, x2=x2)
    return batch, x1.broadcast_to(batch + x1.shape[-2:]), x2.broadcast_to(batch + x2.shape[-2:])


_X1 = tensor("With shape `(..., P, M)`.", FLOATS)
_X2 = tensor("With shape `(..., R, M)`, in `x1`'s type. The leading axes broadcast with `x1`'s.", FLOATS)


@operator(
    "Cdist",
    x1=_X1,
    x2=_X2,
    p=_ORDER,
    mode=ignored("distances always come from differences, and never from a matrix product.", Kind.INT, default=0),
    out=output("With shape `(..., P, R)`.", like="x1"),
)
def cdist(plan: Planner, x1: View, x2: View, p: float) -> None:
    """Computes the distance from each row of `x1` to each row of `x2`. With an infinite `p`, a NaN is passed over."""
    _require_order(plan, p)
    batch, x1, x2 = _in_one_batch(plan, x1, x2)
    out = plan.output("out", (*batch, x1.shape[-2], x2.shape[-2]))
    leading, rows, length = range(len(batch)), len(batch), x1.shape[-1]
    plan.run(
        measure_across,
        out.shape,
        out=out,
        first=Split(x1, (*leading, rows, None, rows + 1)),
        second=Split(x2, (*leading, None, rows, rows + 1)),
        p=p,
        row=Rows((length,), longest=_MOST_DIFFERENCES),
        operations=_operations(p, out.size * (length + 2)),
        temporaries=[range(out.rank + 1)],
        element_bytes=_BYTES_PER_DIFFERENCE,
    )


@kernel
def measure_pairs(out: Array, points: Array, p: float, tile: Tile, row: Row) -> None:
    # Counted from the end, the pairs of the last `later + 1` rows come to a triangular number.
    from_end = tile.domain[0] - 1 - np.arange(tile.ranges[0].start, tile.ranges[0].stop)
    later = ((np.sqrt(8 * from_end + 1) - 1) / 2).astype(np.int64)
    first, second = -2 - later, -1 - (from_end - later * (later + 1) // 2)
    out[...] = _norms(upcast(points[first]) - upcast(points[second]), p, np.maximum, row)


@operator(
    "Pdist",
    self=tensor("With shape `(N, M)`.", FLOATS),
    p=_ORDER,
    out=output("The `N * (N - 1) / 2` distances: row 0's to each later row, then row 1's, and so on.", like="self"),
)
def pdist(plan: Planner, self: View, p: float) -> None:
    """Computes the distance between each pair of rows."""
    _require_order(plan, p)
    plan.require_rank("self", self, 2, 2)
    count, length = self.shape
    out = plan.output("out", (count * (count - 1) // 2,))
    plan.run(
        measure_pairs,
        out.shape,
        *(out, indexed(self, None, 1), p, TILE, Rows((length,), longest=_MOST_DIFFERENCES)),
        operations=_operations(p, out.size * (length + 8)),
        temporaries=[(0,), (0, 1)],
        element_bytes=_BYTES_PER_DIFFERENCE,
    )


@kernel
def pull_along_distances(
    out: Array, gradient: Array, first: Array, second: Array, distances: Array, p: float, row: Row
) -> None:
    differences = upcast(first) - upcast(second)
    slopes = np.sign(differences, dtype=np.float64)
    if p == inf:
        slopes *= np.abs(differences).astype(distances.dtype) == distances
    elif p != 1:
        shares = differences / distances.astype(np.float64)
        slopes = shares if p == 2 else slopes * np.abs(shares) ** (p - 1)
        slopes = np.where((upcast(distances) == 0) | ((differences == 0) & (p < 1)), 0, slopes)
    out[...] = row.sum((upcast(gradient) * slopes).sum(tuple(range(out.ndim, slopes.ndim))))


def _pull(plan: Planner, out: View, p: float, *operands: View) -> None:
    """The operands all have `out`'s axes, and then those to sum over."""
    if p == 0:
        plan.fill(out, 0)
        return
    rows = Rows(operands[0].shape[out.rank :], longest=_MOST_DIFFERENCES)
    operations = 2 * _operations(p, operands[0].size + out.size)
    plan.run(pull_along_distances, out.shape, out, *operands, p, rows, operations=operations)


@operator(
    "CdistBackward",
    grad=tensor("The gradient of the distances.", FLOATS),
    x1=_X1,
    x2=_X2,
    cdist=tensor("The distances, with shape `(..., P, R)`.", FLOATS),
    p=_ORDER,
    out=output("With shape `(..., P, M)`, where the leading axes are the broadcast ones.", like="x1"),
)
def cdist_backward(plan: Planner, grad: View, x1: View, x2: View, cdist: View, p: float) -> None:
    """The gradient of Cdist with respect to `x1`. A distance of 0 passes on none."""
    _require_order(plan, p)
    batch, x1, x2 = _in_one_batch(plan, x1, x2)
    (rows, length), others, axis = x1.shape[-2:], x2.shape[-2], len(batch)
    plan.require_like("grad", grad, (*batch, rows, others))
    plan.require_like("cdist", cdist, grad.shape)
    first, second = x1.expand(axis + 2, others), x2.moved([axis], to_front=False).expand(axis, rows)
    grad, cdist = (view.expand(axis + 1, length) for view in (grad, cdist))
    _pull(plan, plan.output("out", x1.shape), p, grad, first, second, cdist)


@operator(
    "CdistGrad",
    grad=tensor("The gradient of the distances. It and the next three are broadcast to `(..., P, R, M)`.", FLOATS),
    x1=tensor("The rows that the gradient is for.", FLOATS),
    x2=tensor("The other rows.", FLOATS),
    cdist=tensor("The distances.", FLOATS),
    p=attribute("The norm's order. -1 stands for infinity.", Kind.FLOAT, default=2.0, c_type="float"),
    y=output("With shape `(..., P, M)`. Leading axes that it lacks, or has with length 1, are summed over.", like="x1"),
)
def cdist_grad(plan: Planner, grad: View, x1: View, x2: View, cdist: View, p: float) -> None:
    """CdistBackward, as torch_npu calls it through aclop."""
    p = inf if p == -1 else p
    _require_order(plan, p)
    plan.require_rank("grad", grad, 3, 8)
    for name, view in ("x1", x1), ("x2", x2), ("cdist", cdist):
        plan.require_like(name, view, grad.shape)
    whole = grad.shape[:-2] + grad.shape[-1:]
    given = plan.given_output("y")
    if given:
        plan.require_broadcast("y", given, whole)
    out = plan.output("y", given.shape if given else whole)
    out = out.with_ones((1,) * (len(whole) - out.rank) + out.shape)
    summed = [axis for axis, length in enumerate(out.shape) if length != whole[axis]]
    kept = tuple(length for axis, length in enumerate(out.shape) if axis not in summed)
    operands = (view.moved([grad.rank - 2], to_front=False) for view in (grad, x1, x2, cdist))
    _pull(plan, out.with_ones(kept), p, *(view.moved([*summed, grad.rank - 1], to_front=False) for view in operands))


def _require_finite(plan: Planner, p: float) -> None:
    if not isfinite(p):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"p is {p}", "a finite number")


@operator(
    "LpNormReduceV2",
    x=tensor("The values.", FLOATS),
    p=_FINITE_ORDER,
    axes=attribute("The axes to sum over. None means all.", Kind.INT_ARRAY, default=()),
    keepdim=attribute("Whether they stay, with length 1.", Kind.BOOL, default=False),
    y=output("The sums.", like="x"),
)
def lp_norm_reduce_v2(plan: Planner, x: View, p: float, axes: Shape, keepdim: bool) -> None:
    """Sums `abs(x) ** p`, or with `p` 0 counts what is not 0. torch_npu calls it through aclop for unusual norms."""
    _require_finite(plan, p)
    source, kept, shape = reduced_axes(plan, x, axes, keepdim, "axes")
    out = plan.output("y", shape, ignores_ones=True).with_ones(kept)
    reduce(plan, norm_of_order(p)._replace(after=None), out, source, x.dtype)


@kernel
def take_roots(out: Array, sums: Array, p: float) -> None:
    out[...] = sums.astype(np.float64) ** (1 / p if p else 1)


@operator(
    "LpNormUpdateV2",
    x=tensor("The sums.", FLOATS),
    p=_FINITE_ORDER,
    y=output("The norms.", like="x"),
    allows_aliasing=True,
)
def lp_norm_update_v2(plan: Planner, x: View, p: float) -> None:
    """Computes `x ** (1 / p)`, or with `p` 0 copies. torch_npu calls it through aclop after LpNormReduceV2."""
    _require_finite(plan, p)
    plan.run_elementwise(take_roots, plan.output("y", x.shape), x, p, operations=_OPERATIONS_PER_POWER * x.size)
