"""Operators that pick or overwrite by index. An index that is out of range is a fault."""

from math import prod

import numpy as np

from npuemu_server.limits import MAX_RANK
from npuemu_server.ops.catalog.sorting import run_sort
from npuemu_server.ops.framework import (
    ANY,
    DIM,
    FLOATS,
    INDICES,
    INT64,
    OPERATIONS_PER_ELEMENT,
    TILE,
    Array,
    Kernel,
    Kind,
    Number,
    Planner,
    Reason,
    Report,
    Row,
    Rows,
    Scalar,
    Shape,
    Split,
    Tile,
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
from npuemu_server.ops.framework.positions import checked_copy, confined, range_check, resolved

_SELF = tensor("The source.", ANY)
_TARGET = in_place("What is partly overwritten.", ANY)
_POSITIONS = "Positions along `dim`, from 0. Any other is a fault."
_VECTOR = tensor(_POSITIONS, INDICES, max_rank=1)
_OUT = output("The parts that were picked.", like="self")
# What a read at a random place moves.
_CACHE_LINE_BYTES = 64
# So that a tile has enough columns to use the cache lines that it reads.
_MOST_LOOKUPS = 4096


@kernel
def take_elements(out: Array, index: Array, source: Array, tile: Tile) -> Report | None:
    positions, report = checked_copy(index, -len(source), len(source), tile)
    if not report:
        out[...] = source[positions]
    return report


@operator(
    "Take",
    self=tensor(
        "The source, read as if flattened in row-major order.",
        dtypes("float16 float32 float64 int8 int16 int32 int64 uint8 uint16 uint32 uint64 complex64 complex128 bool"),
        relaxed=ANY,
        max_rank=MAX_RANK,
    ),
    index=tensor("Positions in the flattened source.", INDICES),
    out=output("The elements taken, in `index`'s shape.", like="self"),
    has_types_of_header=True,
)
def take(plan: Planner, self: View, index: View) -> None:
    """Gathers elements by flat position: `out[i] = flat(self)[index[i]]`.

    For `n` elements, indices in `[-n, n)` are valid. Any other is a fault, never clamped or wrapped.
    Values move bit for bit. An empty `self` allows only an empty `index`.
    """
    out = plan.output("out", index.shape)
    if index.size == 0:
        return
    if self.size == 0:
        came = f"self has the empty shape {self.shape} while index has shape {index.shape}"
        raise plan.refusal(Reason.SHAPE_INVALID, came, "a non-empty self, or an empty index")
    plan.reads_in_part(self)
    source, positions = plan.contiguous(self), plan.contiguous(index)
    with plan.contiguous_result(out) as result:
        plan.run(
            take_elements,
            (index.size,),
            out=result.flat().raw(),
            index=positions.flat(),
            source=indexed(source.flat().raw()),
            tile=TILE,
            bytes_moved=index.nbytes + index.size * _CACHE_LINE_BYTES + out.nbytes,
            operations=0,
            report=range_check("index", index, -self.size, self.size),
        )


@kernel
def gather_parts(parts: Array, index: Array, table: Array, tile: Tile) -> Report | None:
    positions, report = checked_copy(index, 0, len(table), tile.leading(index.ndim))
    if not report:
        parts[...] = table[positions]
    return report


@kernel
def scatter_parts(parts: Array, index: Array, table: Array, tile: Tile) -> Report | None:
    positions, report = checked_copy(index, 0, len(table), tile.leading(index.ndim))
    if not report:
        table[positions] = parts
    return report


def _by_index(plan: Planner, mover: Kernel, table: View, axis: int, name: str, index: View, parts: View) -> None:
    """`parts` has the index's axes where `table` has the one that it indexes."""
    table = table.raw().moved([axis], to_front=True)
    parts = parts.raw().moved(range(axis, axis + index.rank), to_front=True)
    check = range_check(name, index, 0, table.shape[0])
    # Indices are checked even if their parts are empty.
    rest = range(1, table.rank if parts.size else 1)
    plan.run(
        mover,
        parts.shape[: index.rank + len(rest)],
        parts=parts,
        index=Split(index, tuple(range(index.rank))),
        table=indexed(table, *[None] * index.rank, *rest),
        tile=TILE,
        in_order=mover is scatter_parts,
        report=check,
    )


def _gather(plan: Planner, source: View, dim: int, name: str, index: View) -> None:
    table = source.at_least_1d()
    axis = plan.axis("dim", dim, table.rank)
    shape = table.shape[:axis] + index.shape + table.shape[axis + 1 :]
    if source.rank == 0 and index.shape == (1,):
        out = plan.output("out", (), ignores_ones=True).reshape(1)
    else:
        out = plan.output("out", shape)
    plan.reads_in_part(source)
    _by_index(plan, gather_parts, table, axis, name, index, out)


@operator("GatherV2", self=_SELF, dim=DIM, index=tensor(_POSITIONS, INDICES), out=_OUT)
def gather_v2(plan: Planner, self: View, dim: int, index: View) -> None:
    """Picks along an axis, which the index's own axes replace."""
    _gather(plan, self, dim, "index", index)


@operator("IndexSelect", self=_SELF, dim=DIM, index=_VECTOR, out=_OUT)
def index_select(plan: Planner, self: View, dim: int, index: View) -> None:
    """Picks along an axis."""
    _gather(plan, self, dim, "index", index.at_least_1d())


@operator(
    "Embedding",
    weight=tensor("The table, with a row for each index.", ANY),
    indices=tensor("Rows, from 0. Any other is a fault.", INDICES),
    out=output("A row for each of `indices`.", like="weight"),
    const=["out"],
)
def embedding(plan: Planner, weight: View, indices: View) -> None:
    """Looks rows up in a table."""
    plan.require_rank("weight", weight, 2, 2)
    _gather(plan, weight, 0, "indices", indices)


@kernel
def add_up_rows(
    table: Array, grad: Array, order: Array, sorted_rows: Array, padding: int, by_frequency: bool, row: Row, tile: Tile
) -> None:
    """Over columns, with the lookups in order of their rows. It writes only the rows that were looked up."""
    piece = tile.ranges[1]
    rows = confined(sorted_rows[piece.start : piece.stop], len(table))
    starts = np.flatnonzero(np.diff(rows, prepend=-1))
    used, totals = rows[starts], np.add.reduceat(grad[confined(order, len(grad))].astype(np.float64), starts)
    unfinished = row.carry(totals.shape[1:], totals.dtype)
    if piece.start and sorted_rows[piece.start - 1] == used[0]:
        totals[0] += unfinished
    unfinished[...] = totals[-1]
    if by_frequency:
        totals /= (sorted_rows.searchsorted(used, "right") - sorted_rows.searchsorted(used))[:, None]
    table[used[used != padding]] = totals[used != padding]


@operator(
    "EmbeddingDenseBackward",
    grad=tensor("The gradient of Embedding's result, with a row for each of `indices`.", FLOATS),
    indices=tensor("The rows that were looked up, from 0. Any other is a fault.", INDICES),
    num_weights=attribute("How many rows the table has.", Kind.INT, c_type="uint64_t"),
    padding_idx=attribute("A row whose gradient stays 0, or -1 for none.", Kind.INT, default=-1, c_type="uint64_t"),
    scale_grad_by_freq=attribute("Whether each row is divided by its number of lookups.", Kind.BOOL, default=False),
    out=output("The table's gradient, in `grad`'s type or a wider one.", FLOATS),
    const=["out"],
)
def embedding_dense_backward(
    plan: Planner, grad: View, indices: View, num_weights: int, padding_idx: int, scale_grad_by_freq: bool
) -> None:
    """The gradient of Embedding's table. Each row is the sum over its lookups, which is made in float64."""
    if not grad.rank or prod(grad.shape[:-1]) != indices.size:
        allowed = f"a row for each of the {indices.size} indices"
        raise plan.refusal(Reason.SHAPE_INVALID, f"grad has shape {grad.shape}", allowed)
    width = grad.shape[-1]
    out = plan.widened_output("out", (plan.at_least("num_weights", num_weights, 0), width), grad.dtype)
    plan.fill(out, 0)
    if not indices.size:
        return
    positions = resolved(plan, "indices", indices, num_weights).flat()
    order, sorted_rows = plan.scratch(positions.shape, INT64), plan.scratch(positions.shape, INT64)
    run_sort(plan, positions, order, sorted_rows)
    plan.run(
        add_up_rows,
        (width,),
        table=indexed(out, 1),
        grad=indexed(plan.contiguous(grad).reshape(indices.size, width), 1),
        order=Split(order, (None, 0)),
        sorted_rows=indexed(sorted_rows),
        padding=padding_idx,
        by_frequency=scale_grad_by_freq,
        row=Rows(order.shape, totals=0, width=1, longest=_MOST_LOOKUPS),
        tile=TILE,
        bytes_moved=2 * grad.nbytes,
        operations=4 * OPERATIONS_PER_ELEMENT * grad.size,
        temporaries=[(0, 1), (0, 1)],
    )


@operator("InplaceIndexCopy", self_ref=_TARGET, dim=DIM, index=_VECTOR, source=tensor("A part for each index.", ANY))
def inplace_index_copy(plan: Planner, self_ref: View, dim: int, index: View, source: View) -> None:
    """Overwrites parts along an axis. Where an index repeats, the last of its parts wins."""
    table = plan.overwritten(self_ref, in_part=True).at_least_1d()
    axis = plan.axis("dim", dim, table.rank)
    shape = (*table.shape[:axis], index.size, *table.shape[axis + 1 :])
    parts = source.at_least_1d() if shape == (1,) else source
    plan.require_like("source", parts, shape, table.dtype)
    _by_index(plan, scatter_parts, table, axis, "index", index.at_least_1d(), parts)


@kernel
def fill_parts(table: Array, positions: Array, value: Number, tile: Tile) -> None:
    table[positions[tile.ranges[0].start : tile.ranges[0].stop]] = np.asarray(value)


@operator(
    "InplaceIndexFillTensor",
    self_ref=_TARGET,
    dim=DIM,
    index=attribute("Positions along `dim`. A negative one counts from the end.", Kind.INT_ARRAY),
    value=scalar("What to fill them with."),
)
def inplace_index_fill_tensor(plan: Planner, self_ref: View, dim: int, index: Shape, value: Scalar) -> None:
    """Fills parts along an axis."""
    table = plan.overwritten(self_ref, in_part=True).at_least_1d()
    axis = plan.axis("dim", dim, table.rank)
    positions = np.array(sorted({plan.axis("an index", position, table.shape[axis]) for position in index}), INT64)
    plan.touches_only_along(self_ref, axis, positions)
    plan.require_fits(value, table.dtype)
    table = table.moved([axis], to_front=True)
    domain = (len(positions), *table.shape[1:])
    whole = indexed(table, None, *range(1, table.rank))
    moved, operations = prod(domain) * table.dtype.itemsize, OPERATIONS_PER_ELEMENT * prod(domain)
    plan.run(fill_parts, domain, whole, positions, value, TILE, bytes_moved=moved, operations=operations)
