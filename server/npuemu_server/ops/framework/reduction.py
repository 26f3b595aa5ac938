"""The one plan of every reduction."""

from __future__ import annotations

from collections.abc import Callable
from math import isinf, prod
from typing import Any, NamedTuple

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import Array, DType, Number, Shape
from npuemu_server.ops.framework.arrays import accumulator, store, upcast
from npuemu_server.ops.framework.declaration import attribute
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import INT64, Category, category, is_inexact, working_type
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.views import View, ceil_div

DIMS = attribute("The axes to reduce, or all if it is empty.", Kind.INT_ARRAY, default=())
KEEP_DIMS = attribute("Whether they stay, with length 1.", Kind.BOOL, default=False)
KEEP_DIM = attribute("Whether the reduced axis stays, with length 1.", Kind.BOOL, default=False)
RESULT_TYPE = attribute(
    "The result's type, in which it is worked out. If it is left out, a float's own, or else int64.",
    Kind.DTYPE,
    optional=True,
)

_RUN_ELEMENTS = 1 << 18


class Reduction(NamedTuple):
    """`after(combine.reduce(before(x)))`."""

    combine: np.ufunc
    before: Callable[[Array], Any] | None = None
    after: Callable[[Array], Any] | None = None


def average(count: int) -> Reduction:
    return Reduction(np.add, after=lambda total: total / count)


def norm_of_order(order: Number) -> Reduction:
    if isinf(order):
        return Reduction(np.maximum if order > 0 else np.minimum, before=np.abs)
    if order == 0:
        return Reduction(np.add, before=lambda x: x != 0)
    return Reduction(np.add, lambda x: np.abs(x, dtype=np.float64) ** order, lambda total: total ** (1 / order))


class ReducedAxes(NamedTuple):
    # The source, with the axes that stay before those that go.
    source: View
    # The lengths of those that stay, and the output's shape.
    kept: Shape
    shape: Shape

    @property
    def row(self) -> Shape:
        """The lengths of those that go."""
        return self.source.shape[len(self.kept) :]


def reduced_axes(plan: Planner, source: View, dims: Shape, keepdim: bool, name: str = "dims") -> ReducedAxes:
    """No `dims` means all."""
    rank = max(source.rank, 1)
    axes = plan.axes(name, dims, rank) if dims else range(rank)
    kept = tuple(length for axis, length in enumerate(source.shape) if axis not in axes)
    shape = tuple(1 if axis in axes else length for axis, length in enumerate(source.shape)) if keepdim else kept
    return ReducedAxes(source.moved(axes if source.rank else [], to_front=False), kept, shape)


def reduced_axis(plan: Planner, source: View, dim: int, keepdim: bool) -> ReducedAxes:
    """Likewise for one axis, which rank 0 is given."""
    axes = reduced_axes(plan, source, (plan.axis("dim", dim, max(source.rank, 1)),), keepdim)
    return axes._replace(source=axes.source.at_least_1d())


def require_elements(plan: Planner, self: View, axes: ReducedAxes, name: str = "dims") -> None:
    if 0 in axes.row:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", f"at least one element along {name}")


def reduced_output(
    plan: Planner, name: str, axes: ReducedAxes, dtype: DType | None = None, *, exactly: bool = True
) -> View:
    """With only the axes that stay."""
    # llama.cpp takes a total in a tensor of shape (1,).
    return plan.output(name, axes.shape, dtype, exactly=exactly, ignores_ones=not axes.shape).with_ones(axes.kept)


def require_positions_fit(plan: Planner, name: str, positions: View, length: int) -> None:
    if length - 1 > np.iinfo(positions.dtype).max:
        came = f"{name} has type {positions.dtype}, which cannot index {length} elements"
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, came, "int64")


def result_type(plan: Planner, self: View, dtype: DType | None, allowed: tuple[str, ...]) -> DType:
    """What a RESULT_TYPE comes to."""
    if dtype is None:
        dtype = self.dtype if is_inexact(self.dtype) else INT64
    if dtype.name not in allowed:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"dtype is {dtype}", ", ".join(allowed))
    if category(self.dtype) is Category.COMPLEX and category(dtype) is not Category.COMPLEX:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"dtype is {dtype}", f"a complex one, for {self.dtype}")
    return dtype


def magnitude_type(dtype: DType) -> DType:
    return np.finfo(dtype).dtype if category(dtype) is Category.COMPLEX else dtype


@kernel
def reduce_last_axes(out: Array, x: Array, dtype: DType, reduction: Reduction) -> None:
    values = upcast(x, dtype)
    if reduction.before:
        values = reduction.before(values)
    result = reduction.combine.reduce(values, tuple(range(out.ndim, x.ndim)), _combined_type(reduction, dtype).type)
    store(out, reduction.after(result) if reduction.after else result)


def reduce(plan: Planner, reduction: Reduction, out: View, source: View, dtype: DType) -> None:
    """Over the axes that `source` has beyond `out`'s, with its elements taken as `dtype`.

    Long rows go through the workspace in runs, so that they can be shared among workers.
    """
    dtype = working_type(dtype)
    while prod(source.shape[out.rank :]) > _RUN_ELEMENTS and out.size:
        last, length = source.rank - 1, source.shape[-1]
        partials = plan.scratch((*source.shape[:-1], ceil_div(length, _RUN_ELEMENTS)), _combined_type(reduction, dtype))
        count, rest = divmod(length, _RUN_ELEMENTS)
        for first, runs, size in (0, count, _RUN_ELEMENTS), (count, min(rest, 1), rest):
            results, parts = partials.narrow(last, first, runs), source.blocked(last, first * _RUN_ELEMENTS, runs, size)
            plan.run(reduce_last_axes, results.shape, results, parts, dtype, reduction._replace(after=None))
        source = partials.reshape(*source.shape[:-1]) if length <= _RUN_ELEMENTS else partials
        dtype, reduction = partials.dtype, reduction._replace(before=None)
    plan.run(reduce_last_axes, out.shape, out, source, dtype, reduction)


def along_axis(plan: Planner, dim: int, *views: View) -> list[View]:
    """Views of one shape, with the axis `dim` last. Rank 0 counts as one axis of length 1."""
    axis = plan.axis("dim", dim, max(views[0].rank, 1))
    return [view.at_least_1d().moved([axis], to_front=False) for view in views]


def _combined_type(reduction: Reduction, dtype: DType) -> DType:
    return accumulator(dtype) if reduction.combine in (np.add, np.multiply) else dtype
