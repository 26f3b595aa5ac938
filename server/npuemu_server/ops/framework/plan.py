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
from npuemu_server.steps import Step
from npuemu_server.views import Operand, View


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
    def has_work(self) -> bool:
        return any(prod(step.domain) for step in self.steps)
