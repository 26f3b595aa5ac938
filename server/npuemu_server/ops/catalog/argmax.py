from math import prod

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_server.ops.framework.declaration import attribute, dtypes, operator, output, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.steps import View, ceil_div

COLUMN_BLOCK = 1024
UNIT_ELEMENTS = 1 << 19


@operator(
    "ArgMax",
    tensor("self", "The values.", dtypes("float16 float32")),
    attribute("dim", "The axis to reduce. A negative one counts from the end.", Kind.INT),
    attribute("keepdim", "Whether the reduced axis stays, with length 1.", Kind.BOOL, default=False),
    output("out", "The positions along `dim`.", dtypes("int64 int32")),
    has_types_of_header=True,
)
def argmax(plan: Planner, self: View, dim: int, keepdim: bool) -> None:
    """Finds the position of the largest element along an axis.

    The first maximum wins, the first NaN beats everything, and -0.0 ties with 0.0.
    Rank 0 takes `dim` 0 or -1 and gives 0. The reduced axis must not be empty, though others may be.
    An int32 `out` allows an axis of at most 2^31 elements.
    """
    source = self if self.rank else self.reshape(1)
    if not -source.rank <= dim < source.rank:
        allowed = f"{-source.rank} to {source.rank - 1} for self's shape {self.shape}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"dim is {dim}", allowed)
    axis = dim % source.rank
    length = source.shape[axis]
    if length == 0:
        came = f"self has shape {self.shape}, which is empty along dim {dim}"
        raise plan.refusal(Reason.SHAPE_INVALID, came, "at least one element along dim")
    kept = (*source.shape[:axis], 1, *source.shape[axis + 1 :])
    out = plan.output("out", kept if keepdim and self.rank else kept[:axis] + kept[axis + 1 :])
    if length - 1 > np.iinfo(out.dtype).max:
        came = f"out has type {out.dtype}, which cannot index {length} elements"
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, came, "int64")
    if out.size == 0:
        return
    if out.rank < source.rank:
        out = out.restride(kept, (*out.strides[:axis], 0, *out.strides[axis:]))
    if source.is_dense:
        # Reducing in memory order spares a transposed input its copy.
        order = source.memory_order
        source, out, axis = source.permute(order), out.permute(order), order.index(axis)
    _reduce(plan, plan.contiguous(source), axis, out)


def _reduce(plan: Planner, source: View, axis: int, out: View) -> None:
    outer, length, inner = prod(source.shape[:axis]), source.shape[axis], prod(source.shape[axis + 1 :])
    columns = min(inner, COLUMN_BLOCK)
    # A long axis is cut into runs, so that no unit is long; a second step picks among their winners.
    run = UNIT_ELEMENTS // columns
    runs = ceil_div(length, run)
    with plan.contiguous_result(out) as result:
        result = result.reshape(outer, 1, inner)
        winners = result if runs == 1 else plan.scratch((outer, runs, inner), np.dtype(np.int64))
        plan.step(
            "argmax",
            source.reshape(outer, length, inner),
            winners,
            units=outer * runs * ceil_div(inner, columns),
            operations=source.size,
            attributes=(run, columns),
        )
        if runs > 1:
            plan.step("argmax_merge", winners, result, units=outer * inner, attributes=(run,))
