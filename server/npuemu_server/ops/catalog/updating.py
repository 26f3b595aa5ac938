"""Operators that overwrite, or add to, the parts that a list of positions or a mask names."""

from math import prod

import numpy as np

from npuemu_server.limits import MAX_ELEMENTS
from npuemu_server.ops.catalog.indexing import INDEX_VECTOR, move_parts, scatter_parts
from npuemu_server.ops.framework import (
    ANY,
    COMPLEX,
    DIM,
    INDICES,
    INT64,
    OPERATIONS_PER_ELEMENT,
    OUT_LIKE_SELF,
    REALS,
    TILE,
    Array,
    Kind,
    Number,
    Planner,
    Reason,
    Report,
    Row,
    Rows,
    Scalar,
    Shape,
    Tile,
    ValueCheck,
    View,
    attribute,
    dtypes,
    in_place,
    indexed,
    kernel,
    operator,
    output,
    scalar,
    tensor,
)
from npuemu_server.ops.framework.positions import resolved
from npuemu_server.ops.framework.updates import apart_from, constant, put_parts, updating

_START = tensor("The values to start from.", ANY)
_TARGET = in_place("What is partly overwritten.", ANY)
_PARTS = tensor("A part for each index.", ANY)
_FILL = scalar("What to fill them with.")
_FROM_EITHER_END = "A negative one counts from the end, and one that is out of range is a fault."
_MOST_FLAGS = 1 << 16


def _parts_along(plan: Planner, target: View, dim: int, index: View, source: View) -> tuple[int, View]:
    """The axis, and the source, which must have a part of the target for each index."""
    table = target.at_least_1d()
    axis = plan.axis("dim", dim, table.rank)
    shape = (*table.shape[:axis], index.size, *table.shape[axis + 1 :])
    parts = source.at_least_1d() if shape == (1,) else source
    plan.require_like("source", parts, shape, table.dtype)
    return axis, parts


def _axis_first(view: View, axis: int) -> View:
    return view.at_least_1d().moved([axis], to_front=True)


def _copy_parts(plan: Planner, start: View, out: View, dim: int, index: View, source: View) -> None:
    axis, parts = _parts_along(plan, start, dim, index, source)
    with updating(plan, start, out, None) as table:
        move_parts(plan, scatter_parts, table.at_least_1d(), axis, "index", index.at_least_1d(), parts)


@operator("InplaceIndexCopy", self_ref=_TARGET, dim=DIM, index=INDEX_VECTOR, source=_PARTS)
def inplace_index_copy(plan: Planner, self_ref: View, dim: int, index: View, source: View) -> None:
    """Overwrites parts along an axis. Where an index repeats, the last of its parts wins."""
    _copy_parts(plan, self_ref, self_ref, dim, index, source)


@operator(
    "IndexCopy",
    self_ref=tensor("The values to start from. It is only read.", ANY, c_type="aclTensor *"),
    dim=DIM,
    index=INDEX_VECTOR,
    source=_PARTS,
    out_ref=output("The results.", like="self_ref"),
    allows_aliasing=True,
)
def index_copy(plan: Planner, self_ref: View, dim: int, index: View, source: View) -> None:
    """Copies a tensor, and overwrites parts of the copy as InplaceIndexCopy does."""
    out = plan.output("out_ref", self_ref.shape)
    _copy_parts(plan, self_ref, out, dim, apart_from(plan, out, index), apart_from(plan, out, source))


@operator(
    "IndexAdd",
    self=tensor("The values to start from.", REALS + COMPLEX),
    dim=DIM,
    index=INDEX_VECTOR,
    source=tensor("A part for each index.", REALS + COMPLEX),
    alpha=scalar("What each part is multiplied by.", default=1),
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
)
def index_add(plan: Planner, self: View, dim: int, index: View, source: View, alpha: Scalar) -> None:
    """Copies `self`, and adds parts to it along an axis. Where an index repeats, its parts are added in their order."""
    axis, parts = _parts_along(plan, self, dim, index, source)
    plan.require_whole(alpha, self.dtype)
    out = plan.output("out", self.shape)
    positions = resolved(plan, "index", index, out.at_least_1d().shape[axis])
    parts = apart_from(plan, out, source, parts)
    with updating(plan, self, out, np.add) as table:
        put_parts(plan, _axis_first(table, axis), [positions], _axis_first(parts, axis), np.add, scale=alpha)


@operator(
    "IndexFill",
    self=_START,
    dim=DIM,
    index=tensor(f"Positions along `dim`. {_FROM_EITHER_END}", INDICES, max_rank=1),
    value=_FILL,
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
    in_place="InplaceIndexFill",
)
def index_fill(plan: Planner, self: View, dim: int, index: View, value: Scalar) -> None:
    """Copies `self`, and fills parts of it along an axis."""
    axis, out = plan.axis("dim", dim, max(self.rank, 1)), plan.output("out", self.shape)
    length, *part_shape = _axis_first(out, axis).shape
    positions = resolved(plan, "index", index, length, may_be_negative=True)
    parts = constant(plan, value, self.dtype).broadcast_to((index.size, *part_shape))
    with updating(plan, self, out, None) as table:
        put_parts(plan, _axis_first(table, axis), [positions], parts, None)


@kernel
def fill_parts(table: Array, positions: Array, value: Number, tile: Tile) -> None:
    table[positions[tile.ranges[0].start : tile.ranges[0].stop]] = np.asarray(value)


@operator(
    "IndexFillTensor",
    self=_START,
    dim=DIM,
    index=attribute("Positions along `dim`. A negative one counts from the end.", Kind.INT_ARRAY),
    value=_FILL,
    out=OUT_LIKE_SELF,
    allows_aliasing=True,
    in_place="InplaceIndexFillTensor",
)
def index_fill_tensor(plan: Planner, self: View, dim: int, index: Shape, value: Scalar) -> None:
    """IndexFill, with positions that the host gives."""
    axis, out = plan.axis("dim", dim, max(self.rank, 1)), plan.output("out", self.shape)
    length, *part_shape = _axis_first(out, axis).shape
    positions = np.array(sorted({plan.axis("an index", position, length) for position in index}), INT64)
    plan.require_fits(value, self.dtype)
    if out == self:
        plan.touches_only_along(plan.overwritten(out, in_part=True), axis, positions)
    domain = (len(positions), *part_shape)
    moved, operations = prod(domain) * self.dtype.itemsize, OPERATIONS_PER_ELEMENT * prod(domain)
    with updating(plan, self, out, None) as table:
        whole = indexed(_axis_first(table, axis), None, *range(1, len(domain)))
        plan.run(fill_parts, domain, whole, positions, value, TILE, bytes_moved=moved, operations=operations)


@operator(
    "InplacePut",
    self_ref=in_place("What is updated, as if flattened in row-major order.", REALS + COMPLEX),
    index=tensor(f"Positions in the flattened tensor. {_FROM_EITHER_END}", INDICES),
    source=tensor("A value for each index, in `self_ref`'s type and in any shape.", REALS + COMPLEX),
    accumulate=attribute("Whether to add each value to its element, or else replace that.", Kind.BOOL, default=False),
)
def inplace_put(plan: Planner, self_ref: View, index: View, source: View, accumulate: bool) -> None:
    """Puts values at flat positions, in their order. So the last to replace an element wins."""
    plan.require_like("source", source, source.shape, self_ref.dtype)
    if source.size != index.size:
        allowed = f"{index.size} elements, as index has"
        raise plan.refusal(Reason.SHAPE_INVALID, f"source has shape {source.shape}", allowed)
    positions = resolved(plan, "index", index, self_ref.size, may_be_negative=True).flat()
    combine = np.add if accumulate else None
    with plan.contiguous_result(self_ref) as result, updating(plan, self_ref, result, combine) as table:
        put_parts(plan, table.flat(), [positions], plan.contiguous(source).flat(), combine)


@kernel
def spread_under_mask(out: Array, mask: Array, source: Array, row: Row) -> Report | None:
    """Reports how many flags are set in all, if the source has too few values."""
    used, chosen = row.carry((), INT64), mask != 0
    # The session can rewrite the workspace, so no count is trusted.
    start = max(int(used), 0)
    used[...] = stop = min(start + int(np.count_nonzero(chosen)), MAX_ELEMENTS)
    if stop <= len(source):
        out[chosen] = source[start:stop]
    return (0, stop) if row.is_last_piece and stop > len(source) else None


@operator(
    "InplaceMaskedScatter",
    self_ref=_TARGET,
    mask=tensor("Which elements. It broadcasts to `self_ref`, and any value but 0 is true.", dtypes("bool uint8")),
    source=tensor("The values, in `self_ref`'s type and in any shape. Too few are a fault.", ANY),
)
def inplace_masked_scatter(plan: Planner, self_ref: View, mask: View, source: View) -> None:
    """Overwrites the elements where a mask is true with the first of `source`'s, both in row-major order."""
    flags = plan.require_broadcast("mask", mask, self_ref.shape).at_least_1d()
    plan.require_like("source", source, source.shape, self_ref.dtype)
    out = plan.overwritten(self_ref, in_part=True).at_least_1d()
    plan.reads_in_part(source)
    if not out.size:
        return
    allowed = f"at most the {source.size} that source has"
    check = ValueCheck(Reason.MASK_VALUE_INVALID, "the count of true elements in mask", (), allowed)
    values = indexed(plan.contiguous(source).flat().raw())
    rows = Rows(out.shape, totals=0, width=1, longest=_MOST_FLAGS)
    plan.run(spread_under_mask, (), out.raw(), flags.raw(), values, rows, report=check)
