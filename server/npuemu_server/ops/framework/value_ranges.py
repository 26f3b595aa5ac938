"""Steps that fault where a tensor, or a launch's number, is outside the range that an operator is defined on."""

from __future__ import annotations

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.types import Array, Number
from npuemu_server.ops.framework.arrays import upcast
from npuemu_server.ops.framework.planner import Planner, indexed
from npuemu_server.ops.framework.promotion import Scalar
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.steps import TILE, Report, Tile, ValueCheck
from npuemu_server.views import View


@kernel
def find_improbable(x: Array, tile: Tile) -> Report | None:
    values = upcast(x)
    bad = np.flatnonzero(~((values >= 0) & (values <= 1)))
    return (tile.first + int(bad[0]), float(values.flat[bad[0]])) if bad.size else None


def check_probabilities(plan: Planner, name: str, view: View) -> None:
    """NaN is a fault too."""
    check = ValueCheck(Reason.VALUE_INVALID, name, view.shape, "0 to 1")
    plan.run(find_improbable, view.shape, view, TILE, report=check)


@kernel
def find_negative_slope(results: Array, slope: Number) -> Report | None:
    return (0, slope) if slope < 0 else None


def check_signs_are_kept(plan: Planner, results: View, name: str, slope: Scalar) -> None:
    """For a gradient that tells each input's sign from an activation's results, which a negative slope would flip."""
    check = ValueCheck(Reason.VALUE_INVALID, name, (), "0 or more, for a gradient from the result")
    plan.run(find_negative_slope, (), indexed(results), slope, bytes_moved=0, operations=1, report=check)
