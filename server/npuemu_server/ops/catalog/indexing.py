"""Operators that pick or overwrite along one axis. An index that is negative or too large is a fault."""

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import Shape
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.declaration import attribute, in_place, operator, output, scalar, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import ANY, INDICES, Scalar
from npuemu_server.steps import ValueCheck, View

_SELF, _TARGET = tensor("self", "The source.", ANY), in_place("self_ref", "What is partly overwritten.", ANY)
_DIM = attribute("dim", "The axis. A negative one counts from the end.", Kind.INT)
_POSITIONS = "Positions along `dim`, from 0. Any other is a fault."
_VECTOR = tensor("index", _POSITIONS, INDICES, max_rank=1)
_OUT = output("out", "The parts that were picked.", like="self")


def _index(plan: Planner, kernel: str, table: View, axis: int, name: str, index: View, parts: View) -> None:
    """`parts` has the index's axes where `table` has the one that it indexes."""
    table = table.raw().moved([axis], to_front=True)
    parts = parts.raw().moved(range(axis, axis + index.rank), to_front=True)
    check = ValueCheck(
        Reason.INDEX_OUT_OF_RANGE,
        name,
        index.shape,
        f"0 to {table.shape[0] - 1}" if table.shape[0] else "none, on an empty axis",
    )
    arrays.apply(plan, kernel, index.rank, parts, index, table, whole=table, report=check)


def _gather(plan: Planner, source: View, dim: int, name: str, index: View) -> None:
    axis = plan.axis("dim", dim, source.rank)
    out = plan.output("out", source.shape[:axis] + index.shape + source.shape[axis + 1 :])
    plan.reads_in_part(source)
    _index(plan, "pick", source, axis, name, index, out)


@operator("GatherV2", _SELF, _DIM, tensor("index", _POSITIONS, INDICES), _OUT)
def gather_v2(plan: Planner, self: View, dim: int, index: View) -> None:
    """Picks along an axis, which the index's own axes replace."""
    _gather(plan, self, dim, "index", index)


@operator("IndexSelect", _SELF, _DIM, _VECTOR, _OUT)
def index_select(plan: Planner, self: View, dim: int, index: View) -> None:
    """Picks along an axis."""
    _gather(plan, self, dim, "index", index.broadcast_to((index.size,)))


@operator(
    "Embedding",
    tensor("weight", "The table, with a row for each index.", ANY),
    tensor("indices", "Rows, from 0. Any other is a fault.", INDICES),
    output("out", "A row for each of `indices`.", like="weight"),
)
def embedding(plan: Planner, weight: View, indices: View) -> None:
    """Looks rows up in a table."""
    plan.require_rank("weight", weight, 2, 2)
    _gather(plan, weight, 0, "indices", indices)


@operator("InplaceIndexCopy", _TARGET, _DIM, _VECTOR, tensor("source", "A part for each index.", ANY))
def inplace_index_copy(plan: Planner, self_ref: View, dim: int, index: View, source: View) -> None:
    """Overwrites parts along an axis. Where an index repeats, any of its parts may win."""
    axis = plan.axis("dim", dim, self_ref.rank)
    plan.require_like(
        "source", source, (*self_ref.shape[:axis], index.size, *self_ref.shape[axis + 1 :]), self_ref.dtype
    )
    _index(
        plan,
        "place",
        plan.overwritten(self_ref, in_part=True),
        axis,
        "index",
        index.broadcast_to((index.size,)),
        source,
    )


@operator(
    "InplaceIndexFillTensor",
    _TARGET,
    _DIM,
    attribute("index", "Positions along `dim`. A negative one counts from the end.", Kind.INT_ARRAY),
    scalar("value", "What to fill them with."),
)
def inplace_index_fill_tensor(plan: Planner, self_ref: View, dim: int, index: Shape, value: Scalar) -> None:
    """Fills parts along an axis."""
    axis = plan.axis("dim", dim, self_ref.rank)
    positions = sorted({plan.axis("an index", position, self_ref.shape[axis]) for position in index})
    parts = [self_ref.narrow(axis, position, 1) for position in positions]
    plan.touches_only(plan.overwritten(self_ref, in_part=True), *parts)
    for part in parts:
        arrays.fill(plan, part, plan.held("value", value, part.dtype))
