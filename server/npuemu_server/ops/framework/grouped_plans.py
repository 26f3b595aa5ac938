"""The plans and kernels of products in groups."""

from __future__ import annotations

from itertools import accumulate, pairwise
from math import prod
from typing import NamedTuple

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.types import Array, DType, Shape
from npuemu_server.ops.framework.arrays import for_blas, upcast
from npuemu_server.ops.framework.groups import confined_ends, group_of_each
from npuemu_server.ops.framework.matrices import require_inner_length
from npuemu_server.ops.framework.planner import (
    LONGEST_INNER_AXIS,
    MULTIPLIES_PER_OPERATION,
    OPERATIONS_PER_ELEMENT,
    Planner,
    indexed,
)
from npuemu_server.ops.framework.promotion import FLOAT32, is_inexact
from npuemu_server.ops.framework.quantised import EXACT_SUMS, dequantised, dequantised_type, store_rounded
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.rows import Row, Rows
from npuemu_server.steps import TILE, Split, Tile
from npuemu_server.views import View

# Each group has only a part of the inner axis, so a tile needs many rows and columns for its calls to be worthwhile.
_LONGEST_GROUPED_AXIS = 1 << 11


class Operands(NamedTuple):
    """A call's lists. Those that it leaves out are None."""

    x: list[View]
    weight: list[View]
    bias: list[View] | None
    scale: list[View] | None
    antiquant_scale: list[View] | None
    antiquant_offset: list[View] | None
    per_token_scale: list[View] | None

    @property
    def given(self) -> dict[str, list[View]]:
        return {name: views for name, views in self._asdict().items() if views}


def _sum_type(dtype: DType) -> DType:
    """BLAS adds up a small group's terms one after another, and a float32 result would show the drift."""
    return FLOAT32 if dtype.itemsize == 2 else EXACT_SUMS


@kernel
def multiply_groups_of_rows(
    out: Array,
    x: Array,
    ends: Array | None,
    bias: Array | None,
    scale: Array | None,
    weight_offset: Array | None,
    token_scale: Array | None,
    first_weight: Array,
    row: Row,
    tile: Tile,
    *stacks: Array,
) -> None:
    """The weights are one stack, or a stack for each group. `first_weight` shows the back end what each costs."""
    rows = tile.ranges[0]
    ends = np.array(tile.domain[:1]) if ends is None else confined_ends(ends, tile.domain[0])
    bounds = np.clip(np.append(0, ends) - rows.start, 0, len(rows))
    left = for_blas(x, _sum_type(x.dtype))
    sums = np.zeros(out.shape, left.dtype)
    for group in np.flatnonzero(np.diff(bounds)):
        weight = for_blas(stacks[group][0] if len(stacks) > 1 else stacks[0][group], left.dtype)
        if weight_offset is not None:
            weight = weight + upcast(weight_offset[group])
        part = slice(bounds[group], bounds[group + 1])
        np.matmul(left[part], weight, out=sums[part])
    sums, groups = row.sum(sums), group_of_each(ends, rows)
    bias, scale = (None if table is None else table[groups] for table in (bias, scale))
    results = dequantised(sums, bias, scale, None if token_scale is None else token_scale[:, None])
    results[bounds[-1] :] = 0
    store_rounded(out, results)


@kernel
def multiply_groups_of_terms(out: Array, left: Array, right: Array, ends: Array, row: Row, tile: Tile) -> None:
    """A group may go on from one piece of the inner axis to the next."""
    piece, dtype = tile.ranges[2], _sum_type(left.dtype)
    left, right = for_blas(left, dtype), for_blas(right, dtype)
    bounds = np.append(0, confined_ends(ends, tile.domain[2])) - piece.start
    unfinished = row.carry(out.shape[1:], np.dtype(np.float64))
    if not piece.start:
        out[np.diff(bounds) == 0] = 0
    for group in np.flatnonzero(np.diff(np.clip(bounds, 0, len(piece)))):
        start, stop = bounds[group : group + 2]
        sums = left[:, max(start, 0) : stop] @ right[max(start, 0) : stop]
        if start < 0:
            sums = sums + unfinished
        (out[group] if stop <= len(piece) else unfinished)[...] = sums


def require_count(plan: Planner, name: str, views: list[View], count: int) -> None:
    if len(views) != count:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name} has {len(views)} tensors", str(count))


def _result_type(plan: Planner, operands: Operands) -> DType:
    """Checks that the operands make one of the plain, quantised and weight-only forms."""
    for name, views in operands.given.items():
        for index, view in enumerate(views):
            plan.require_like(f"{name}[{index}]", view, view.shape, views[0].dtype)
    x, weight = operands.x[0], operands.weight[0]
    if not is_inexact(x.dtype):
        plan.require_like("weight[0]", weight, weight.shape, x.dtype)
        takes = ["scale", "per_token_scale"] if operands.scale else []
    elif is_inexact(weight.dtype):
        takes = []
    elif operands.antiquant_scale:
        takes = ["antiquant_scale", "antiquant_offset"]
    else:
        raise plan.refusal(Reason.ARGUMENT_MISSING, "antiquant_scale is missing", "that only if weight is as x")
    for name in operands.given:
        if name not in ("x", "weight", "bias", *takes):
            form = f"{x.dtype} x and {weight.dtype} weight{'' if operands.scale else ', and no scale'}"
            raise plan.refusal(Reason.NOT_SUPPORTED, f"{name} is given", f"none, with {form}")
    if operands.bias and is_inexact(x.dtype) and not is_inexact(operands.bias[0].dtype):
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, "bias[0] has type int32", f"a float type, with {x.dtype} x")
    if is_inexact(x.dtype):
        return x.dtype
    return dequantised_type(operands.scale[0].dtype) if operands.scale else np.dtype(np.int32)


def given_outs(plan: Planner) -> list[View]:
    given = plan.given_output("out")
    return given if isinstance(given, list) else []


def _outs(plan: Planner, operands: Operands, shapes: list[Shape]) -> list[View]:
    dtype, given = _result_type(plan, operands), given_outs(plan)
    if operands.scale and given:
        if any(view.dtype == np.int32 for view in given):
            raise plan.refusal(Reason.NOT_SUPPORTED, "scale is given", "none, with an int32 out")
        dtype = np.dtype(np.int8)  # which lets any type do
    return plan.output_list("out", shapes, [dtype] * len(shapes))


def _table(plan: Planner, name: str, views: list[View] | None, shape: Shape) -> Split | None:
    """With a row for each group."""
    if not views:
        return None
    if len(views) == 1:
        return indexed(plan.require_broadcast(name, views[0], shape), None, 1)
    require_count(plan, name, views, shape[0])
    table = plan.scratch(shape, views[0].dtype)
    for index, view in enumerate(views):
        plan.copy(plan.require_broadcast(f"{name}[{index}]", view, shape[1:]), table.narrow(0, index, 1))
    return indexed(table, None, 1)


def _multiply_rows(plan: Planner, out: View, operands: Operands, ends: View | None) -> None:
    """Of one matrix, by the weights. Without `ends`, all of its rows are one group."""
    (x,), stacks = operands.x, [view if view.rank == 3 else view.expand(0, 1) for view in operands.weight]
    (rows, inner), columns, groups = x.shape, out.shape[1], ends.size if ends else 1
    first_weight = stacks[0].narrow(0, 0, 1).with_ones((inner, columns))
    scale_name = "scale" if operands.scale else "antiquant_scale"
    token_scale = operands.per_token_scale[0] if operands.per_token_scale else None
    plan.run(
        multiply_groups_of_rows,
        out.shape,
        out,
        Split(x, (0, None, 1)),
        ends and indexed(ends),
        _table(plan, "bias", operands.bias, (groups, columns)),
        _table(plan, scale_name, operands.given.get(scale_name), (groups, columns)),
        _table(plan, "antiquant_offset", operands.antiquant_offset, (groups, columns)),
        token_scale and Split(plan.require_broadcast("per_token_scale", token_scale, (rows,)), (0,)),
        Split(first_weight, (None, 1, 0)),
        Rows((inner,), longest=LONGEST_INNER_AXIS),
        TILE,
        *(indexed(stack, None, 2, 1) for stack in stacks),
        temporaries=[(0, 1)] * 3,
        operations=out.size * (inner // MULTIPLIES_PER_OPERATION + 4 * OPERATIONS_PER_ELEMENT)
        + OPERATIONS_PER_ELEMENT * min(groups, rows) * first_weight.size,
    )


def multiply_apart(plan: Planner, operands: Operands, is_joined: bool) -> None:
    """Each member of `x` by its own weight."""
    for name, views in operands.given.items():
        require_count(plan, name, views, len(operands.weight))
    for index, (x, weight) in enumerate(zip(operands.x, operands.weight, strict=True)):
        plan.require_rank(f"x[{index}]", x, 2, 2 if is_joined else 8)
        plan.require_rank(f"weight[{index}]", weight, 2, 2)
        require_inner_length(plan, **{f"x[{index}]": x, f"weight[{index}]": weight})
        if is_joined:
            plan.require_like(f"weight[{index}]", weight, (x.shape[1], operands.weight[0].shape[1]))
    shapes = [(*x.shape[:-1], weight.shape[1]) for x, weight in zip(operands.x, operands.weight, strict=True)]
    if is_joined:
        sizes = [shape[0] for shape in shapes]
        outs = _parts(_outs(plan, operands, [(sum(sizes), shapes[0][1])])[0], 0, sizes)
    else:
        outs = _outs(plan, operands, shapes)
    for index, out in enumerate(outs):
        one = operands._replace(**{name: [views[index]] for name, views in operands.given.items()})
        if out.rank == 2:
            _multiply_rows(plan, out, one, None)
            continue
        rows = prod(out.shape[:-1])
        flat = one._replace(x=[plan.contiguous(one.x[0]).reshape(rows, one.x[0].shape[-1])])
        with plan.contiguous_result(out) as result:
            _multiply_rows(plan, result.reshape(rows, out.shape[-1]), flat, None)


def _parts(view: View, axis: int, sizes: list[int]) -> list[View]:
    return [view.narrow(axis, start, stop - start) for start, stop in pairwise(accumulate(sizes, initial=0))]


def cut_into_groups(plan: Planner, operands: Operands, axis: int, sizes: list[int], source: str) -> Operands:
    """With a member of `x` for each group, where it had one for all."""
    (x,), token_scale = operands.x, operands.per_token_scale
    plan.require_rank("x[0]", x, 2, 2)
    if min(sizes) < 0 or sum(sizes) != x.shape[axis]:
        came = f"{source} gives groups of {tuple(sizes[:9])}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, f"sizes of 0 or more that add up to {x.shape[axis]}")
    if token_scale and len(token_scale) == 1 and not axis:
        token_scale = _parts(plan.require_broadcast("per_token_scale", token_scale[0], x.shape[:1]), 0, sizes)
    return operands._replace(x=_parts(x, axis, sizes), per_token_scale=token_scale)


def multiply_by_rows(plan: Planner, operands: Operands, ends: View) -> None:
    (x,), first = operands.x, operands.weight[0]
    plan.require_rank("weight[0]", first, 2, 3)
    require_inner_length(plan, **{"x[0]": x, "weight[0]": first})
    require_count(plan, "weight", operands.weight, 1 if first.rank == 3 else ends.size)
    for index, weight in enumerate(operands.weight):
        plan.require_like(f"weight[{index}]", weight, (ends.size, *first.shape[1:]) if first.rank == 3 else first.shape)
    if operands.per_token_scale:
        require_count(plan, "per_token_scale", operands.per_token_scale, 1)
    _multiply_rows(plan, _outs(plan, operands, [(x.shape[0], first.shape[-1])])[0], operands, ends)


def multiply_by_terms(plan: Planner, operands: Operands, ends: View) -> None:
    for name, views in operands.given.items():
        if name not in ("x", "weight") or not is_inexact(views[0].dtype):
            came = f"{name}[0] is given, as {views[0].dtype}"
            raise plan.refusal(Reason.NOT_SUPPORTED, came, "only float x and weight, for groups along K")
    (x,), (weight,) = operands.x, operands.weight
    plan.require_rank("weight[0]", weight, 2, 2)
    require_inner_length(plan, **{"x[0]": x, "weight[0]": weight})
    (rows, inner), columns = x.shape, weight.shape[1]
    (out,) = _outs(plan, operands, [(ends.size, rows, columns)])
    plan.run(
        multiply_groups_of_terms,
        (rows, columns),
        out=Split(out, (1, 2)),
        left=Split(x, (0, None, 1)),
        right=Split(weight, (None, 1, 0)),
        ends=indexed(ends),
        row=Rows((inner,), totals=0, width=1, longest=_LONGEST_GROUPED_AXIS),
        tile=TILE,
        operations=rows * columns * inner // MULTIPLIES_PER_OPERATION + OPERATIONS_PER_ELEMENT * out.size,
    )
