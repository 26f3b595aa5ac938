"""The one plan of every reduction."""

from __future__ import annotations

from math import prod

from npuemu_common.types import DType, Shape
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import working_type
from npuemu_server.steps import View, ceil_div

_RUN_ELEMENTS = 1 << 18


def reduced_output(plan: Planner, source: View, name: str, dims: Shape, keeps: bool, dtype: DType) -> tuple[View, View]:
    """The output with only the axes that stay, and the source with those first. No `dims` means all."""
    rank = max(source.rank, 1)
    axes = plan.axes(name, dims, rank) if dims else range(rank)
    kept = tuple(length for axis, length in enumerate(source.shape) if axis not in axes)
    shape = tuple(1 if axis in axes else length for axis, length in enumerate(source.shape)) if keeps else kept
    # llama.cpp takes a total in a tensor of shape (1,).
    out = plan.output("out", shape, dtype, exactly=True, ignores_ones=not shape)
    return out.with_ones(kept), source.moved([axis for axis in axes if source.rank], to_front=False)


def reduce(
    plan: Planner, kind: str, out: View, source: View, dtype: DType, *, power: float = 1, scale: float = 1
) -> None:
    """Over the axes that `source` has beyond `out`'s: `(scale * kind(x ** power)) ** (1 / power)`.

    Long rows go through the workspace in runs, so that they can be shared among workers.
    """
    dtype, first_power = working_type(dtype), power
    while prod(source.shape[out.rank :]) > _RUN_ELEMENTS and out.size:
        last, length = source.rank - 1, source.shape[-1]
        partial = plan.scratch((*source.shape[:-1], ceil_div(length, _RUN_ELEMENTS)), dtype)
        for start, count, size in arrays.blocks(length, _RUN_ELEMENTS):
            results, runs = (
                partial.narrow(last, start // _RUN_ELEMENTS, count),
                source.blocked(last, start, count, size),
            )
            arrays.apply(plan, "reduce", results.rank, results, runs, kind, dtype, first_power, 1, 1)
        source, first_power = partial.reshape(*source.shape[:-1]) if length <= _RUN_ELEMENTS else partial, 1
    arrays.apply(plan, "reduce", out.rank, out, source, kind, dtype, first_power, scale, power)
