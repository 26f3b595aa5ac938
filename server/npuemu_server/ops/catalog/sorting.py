"""Sorting along an axis."""

import numpy as np

from npuemu_server.ops.framework import (
    DIM,
    REALS,
    Array,
    Kind,
    Planner,
    Reason,
    View,
    attribute,
    dtypes,
    ignored,
    kernel,
    operator,
    output,
    tensor,
    upcast,
)
from npuemu_server.ops.framework.reduction import along_axis

_SELF = tensor("The values.", REALS)
_LAST_DIM = attribute(DIM.doc, Kind.INT, default=-1)
_DESCENDING = attribute("Whether the largest comes first.", Kind.BOOL, default=False)


@kernel
def sort_rows(order: Array, values: Array | None, x: Array, descending: bool) -> None:
    """Keeps as many of each row as `order` has room for."""
    # A copy, since NumPy's sorts trust that their input keeps still.
    keys = np.array(x if x.dtype.kind in "biu" else upcast(x))
    if descending:
        positions = keys.shape[-1] - 1 - np.argsort(keys[..., ::-1], stable=True)[..., ::-1]
    else:
        positions = np.argsort(keys, stable=True)
    positions = positions[..., : order.shape[-1]]
    order[...] = positions
    if values is not None:
        values[...] = np.take_along_axis(x, positions, -1)


@operator(
    "Argsort",
    self=_SELF,
    dim=_LAST_DIM,
    descending=_DESCENDING,
    out=output("The positions along `dim`.", dtypes("int64")),
)
def argsort(plan: Planner, self: View, dim: int, descending: bool) -> None:
    """Gives the order that would sort an axis. It is stable, and NaN is the largest."""
    order, rows = along_axis(plan, dim, plan.output("out", self.shape), self)
    plan.run(sort_rows, rows.shape[:-1], order, None, rows, descending)


@operator(
    "Sort",
    self=_SELF,
    stable=ignored("it always is.", Kind.BOOL, default=True),
    dim=_LAST_DIM,
    descending=_DESCENDING,
    values=output("The sorted values.", like="self"),
    indices=output("Where each came from.", dtypes("int64")),
)
def sort(plan: Planner, self: View, dim: int, descending: bool) -> None:
    """Sorts along an axis, as Argsort does."""
    outputs = plan.output("indices", self.shape), plan.output("values", self.shape)
    order, values, rows = along_axis(plan, dim, *outputs, self)
    plan.run(sort_rows, rows.shape[:-1], order, values, rows, descending)


@operator(
    "TopkV2",
    self=_SELF,
    k=attribute("How many to keep, up to the length along `dim`. At rank 0 it is 1.", Kind.INT),
    dim=_LAST_DIM,
    largest=attribute("Whether to keep the largest, or else the smallest.", Kind.BOOL, default=True),
    sorted=ignored("they always are.", Kind.BOOL, default=True),
    sort_policy=ignored("ties always keep their order.", Kind.INT, default=0),
    values_out=output("The values that were kept, from the most extreme on.", like="self"),
    indices_out=output("Where each came from.", dtypes("int64")),
)
def topk_v2(plan: Planner, self: View, k: int, dim: int, largest: bool) -> None:
    """Keeps the first `k` of what Sort gives along an axis. So the earlier of a tie wins, and NaN is the largest."""
    axis = plan.axis("dim", dim, max(self.rank, 1))
    fewest, most = (0, self.shape[axis]) if self.rank else (1, 1)
    if not fewest <= k <= most:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"k is {k}", f"{fewest} to {most}, for self's shape {self.shape}")
    shape = tuple(k if other == axis else length for other, length in enumerate(self.shape))
    outputs = plan.output("indices_out", shape), plan.output("values_out", shape)
    order, values, rows = along_axis(plan, dim, *outputs, self)
    if k:
        plan.run(sort_rows, rows.shape[:-1], order, values, rows, largest)
