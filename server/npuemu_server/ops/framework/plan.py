"""What phase one makes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any, NamedTuple

from npuemu_common.errors import Reason
from npuemu_common.launch_values import ValueBounds
from npuemu_common.types import Number
from npuemu_server.ops.framework.declaration import Operator
from npuemu_server.steps import Split, Step
from npuemu_server.views import Operand, View

_PLAN_BYTES, _OPERAND_BYTES, _STEP_BYTES, _VIEW_BYTES, _AXIS_BYTES, _NUMBER_BYTES = 1500, 400, 1400, 400, 70, 60


class ValueLimit(NamedTuple):
    """A value's bounds, with the words to refuse it in."""

    bounds: ValueBounds
    subject: str
    allowed: str

    def check(self, values: Sequence[Number]) -> None:
        if not self.bounds.allows(value := values[self.bounds.position]):
            raise Reason.ARGUMENT_INVALID.error(f"{self.subject} is {value}; allowed: {self.allowed}")


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    """The steps of one operator for one set of types, shapes, strides and attributes, at any addresses and values."""

    operator: Operator
    # One for each tensor, in the C header's order.
    operands: tuple[Operand, ...]
    workspace: Operand
    steps: tuple[Step, ...]
    # By name, which for a list's member is such as "out[2]".
    outputs: dict[str, View]
    outputs_inferred: bool
    # The arguments that it was made from, and those of them that a launch may replace.
    given: dict[str, Any]
    values: tuple[Number, ...]
    limits: tuple[ValueLimit, ...]

    @property
    def host_bytes(self) -> int:
        """About the most memory that it takes once a back end has prepared it."""
        views = [operand.view for operand in self.operands]
        views += [x.view for step in self.steps for x in step.arguments if type(x) is Split]
        numbers = sum(len(x) for x in self.given.values() if type(x) is tuple) + len(self.limits) * 6
        return (
            _PLAN_BYTES
            + _OPERAND_BYTES * len(self.operands)
            + _STEP_BYTES * len(self.steps)
            + sum(_VIEW_BYTES + _AXIS_BYTES * len(view.shape) for view in views)
            + _NUMBER_BYTES * (numbers + 3 * len(self.values))
        )

    @property
    def has_work(self) -> bool:
        return any(prod(step.domain) for step in self.steps)
