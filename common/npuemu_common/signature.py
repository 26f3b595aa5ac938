"""What both sides know of an operator: its parameters, and the rules of phase two."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import Any

from npuemu_common.errors import Reason


class Kind(Enum):
    """What a parameter holds. Each value is its field in the wire's Argument message."""

    TENSOR = "tensor"
    TENSOR_LIST = "tensor_list"
    SCALAR = "scalar"
    SCALAR_LIST = "scalar_list"
    INT = "integer"
    FLOAT = "real"
    BOOL = "flag"
    STRING = "text"
    DTYPE = "dtype"
    INT_ARRAY = "int_array"
    FLOAT_ARRAY = "float_array"
    BOOL_ARRAY = "bool_array"


TENSOR_KINDS = (Kind.TENSOR, Kind.TENSOR_LIST)
ARRAY_KINDS = {Kind.INT_ARRAY: Kind.INT, Kind.FLOAT_ARRAY: Kind.FLOAT, Kind.BOOL_ARRAY: Kind.BOOL}
# For each kind that is a sequence, its members' kind.
MEMBER_KINDS = {Kind.TENSOR_LIST: Kind.TENSOR, Kind.SCALAR_LIST: Kind.SCALAR, **ARRAY_KINDS}


class Role(Enum):
    INPUT = "input"
    OUTPUT = "output"
    IN_PLACE = "input and output"


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind
    role: Role = Role.INPUT
    optional: bool = False
    # An output whose shape is known only once the operator has run.
    sized_by_data: bool = False
    # A number, or a list of them, that travels with each launch. The plan knows only whether it is bool, int or float.
    at_launch: bool = False

    def members(self, argument: Any) -> list[tuple[str, Any]]:
        """What an argument holds, with the names that messages and rebinding use: nothing, itself, or a list's."""
        if argument is None:
            return []
        if self.kind in MEMBER_KINDS:
            return [(f"{self.name}[{index}]", member) for index, member in enumerate(argument)]
        return [(self.name, argument)]


def tensors_of(parameters: Sequence[Parameter], arguments: Iterable[Any]) -> dict[str, Any]:
    """A call's tensors by name, in the order of a launch's addresses."""
    pairs = zip(parameters, arguments, strict=True)
    return dict(member for p, argument in pairs if p.kind in TENSOR_KINDS for member in p.members(argument))


@dataclass(frozen=True, eq=False)
class Signature:
    name: str
    parameters: tuple[Parameter, ...]

    @cached_property
    def required_outputs(self) -> list[int]:
        return [slot for slot, p in enumerate(self.parameters) if p.role is Role.OUTPUT and not p.optional]

    @cached_property
    def tensor_parameters(self) -> list[tuple[int, Parameter]]:
        """Each with its place among all of the parameters."""
        return [(slot, p) for slot, p in enumerate(self.parameters) if p.kind in TENSOR_KINDS]

    @cached_property
    def results(self) -> list[tuple[int, Parameter]]:
        return [(slot, p) for slot, p in self.tensor_parameters if p.role is not Role.INPUT]

    @cached_property
    def outputs_come_last(self) -> bool:
        is_output = [parameter.role is Role.OUTPUT for _, parameter in self.tensor_parameters]
        return is_output == sorted(is_output)

    @cached_property
    def sized_by_data(self) -> list[str]:
        return [parameter.name for parameter in self.parameters if parameter.sized_by_data]


def check_launch(operator: str, needed: int, workspace: int, workspace_size: int) -> None:
    """Refuses a launch whose workspace cannot be what phase one asked for."""
    if workspace_size < needed:
        raise Reason.WORKSPACE_TOO_SMALL.error(
            f"{operator}: workspace_size is {workspace_size}; allowed: at least the {needed} bytes "
            "that phase one reported"
        )
    if needed and not workspace:
        raise Reason.ARGUMENT_MISSING.error(
            f"{operator}: workspace is missing; allowed: device memory of {needed} bytes"
        )


def check_operator(operator: str, planned_for: str) -> None:
    if operator != planned_for:
        raise Reason.EXECUTOR_INVALID.error(
            f"{operator}: executor was made for {planned_for}; allowed: one from {operator}'s own phase one"
        )
