"""Groups of rows whose sizes are on the device, as a mixture of experts has for its tokens."""

from __future__ import annotations

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.types import Array, Shape
from npuemu_server.limits import MAX_LIST_LENGTH
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import INT64
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.steps import Report, ValueCheck
from npuemu_server.views import View


@kernel
def find_group_ends(ends: Array, groups: Array, are_sizes: bool, length: int, expected: Shape | None) -> Report | None:
    given = np.array(groups, np.int64)
    bounded = np.clip(given, -1, length + 1)  # so that nothing overflows
    found = np.cumsum(bounded) if are_sizes else bounded
    ends[...] = found
    is_bad = (np.diff(found, prepend=0) < 0) | (found > length) if expected is None else found != expected
    first = int(is_bad.argmax())
    return (first, int(given[first])) if is_bad[first] else None


def group_ends(
    plan: Planner, name: str, groups: View, length: int, *, are_sizes: bool = False, expected: Shape | None = None
) -> View:
    """Adds a step that faults at a bad group, and gives where each ends. A kernel reads that with `confined_ends`.

    `expected` is where they must end, if the tensors' shapes have settled that.
    """
    plan.require_rank(name, groups, 1, 1)
    if not 0 < groups.size <= MAX_LIST_LENGTH:
        reason = Reason.LIMIT_EXCEEDED if groups.size else Reason.SHAPE_INVALID
        raise plan.refusal(reason, f"{name} has shape {groups.shape}", f"1 to {MAX_LIST_LENGTH} groups")
    if expected is not None:
        allowed = "groups that agree with the tensors' shapes"
    elif are_sizes:
        allowed = f"sizes of 0 or more that add up to at most {length}"
    else:
        allowed = f"ends from 0 to {length} that never fall"
    ends, check = plan.scratch(groups.shape, INT64), ValueCheck(Reason.VALUE_INVALID, name, groups.shape, allowed)
    plan.run(find_group_ends, (), ends, groups, are_sizes, length, expected, report=check)
    return ends


def confined_ends(ends: Array, length: int) -> Array:
    """A copy that is in order and in range, even if the workspace was rewritten after the check."""
    return np.maximum.accumulate(np.clip(ends, 0, length))


def group_of_each(ends: Array, positions: range) -> Array:
    """Those beyond the last end count as the last group's."""
    return np.searchsorted(ends[:-1], np.arange(positions.start, positions.stop), "right")
