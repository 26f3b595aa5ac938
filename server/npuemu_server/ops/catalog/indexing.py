"""Operators that pick by index. An index that is out of range is a fault."""

from npuemu_server.limits import MAX_RANK
from npuemu_server.ops.framework import (
    ANY,
    DIM,
    INDICES,
    TILE,
    Array,
    Kernel,
    Planner,
    Reason,
    Report,
    Split,
    Tile,
    View,
    dtypes,
    indexed,
    kernel,
    operator,
    output,
    tensor,
)
from npuemu_server.ops.framework.positions import checked_copy, range_check

_SELF = tensor("The source.", ANY)
_POSITIONS = "Positions along `dim`, from 0. Any other is a fault."
INDEX_VECTOR = tensor(_POSITIONS, INDICES, max_rank=1)
_OUT = output("The parts that were picked.", like="self")
# What a read at a random place moves.
_CACHE_LINE_BYTES = 64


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


def move_parts(plan: Planner, mover: Kernel, table: View, axis: int, name: str, index: View, parts: View) -> None:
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


def pick_along(plan: Planner, source: View, dim: int, name: str, index: View) -> None:
    """Fills the output `out`. The index's own axes replace the one that it indexes."""
    table = source.at_least_1d()
    axis = plan.axis("dim", dim, table.rank)
    shape = table.shape[:axis] + index.shape + table.shape[axis + 1 :]
    if source.rank == 0 and index.shape == (1,):
        out = plan.output("out", (), ignores_ones=True).reshape(1)
    else:
        out = plan.output("out", shape)
    plan.reads_in_part(source)
    move_parts(plan, gather_parts, table, axis, name, index, out)


@operator("GatherV2", self=_SELF, dim=DIM, index=tensor(_POSITIONS, INDICES), out=_OUT)
def gather_v2(plan: Planner, self: View, dim: int, index: View) -> None:
    """Picks along an axis, which the index's own axes replace."""
    pick_along(plan, self, dim, "index", index)


@operator("IndexSelect", self=_SELF, dim=DIM, index=INDEX_VECTOR, out=_OUT)
def index_select(plan: Planner, self: View, dim: int, index: View) -> None:
    """Picks along an axis."""
    pick_along(plan, self, dim, "index", index.at_least_1d())
