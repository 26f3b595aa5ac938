"""Sorting along an axis."""

import numpy as np

from npuemu_server.ops.framework import (
    DIM,
    REALS,
    Array,
    Kind,
    Planner,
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
    # A copy, since NumPy's sorts trust that their input keeps still.
    keys = np.array(x if x.dtype.kind in "biu" else upcast(x))
    if descending:
        positions = keys.shape[-1] - 1 - np.argsort(keys[..., ::-1], stable=True)[..., ::-1]
    else:
        positions = np.argsort(keys, stable=True)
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
