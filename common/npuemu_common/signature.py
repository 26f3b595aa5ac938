"""What both sides know of an operator: its parameters, and the rules of phase two."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from npuemu_common.errors import Reason


class Kind(Enum):
    """What a parameter holds. Each value is its field in the wire's Argument message."""

    TENSOR = "tensor"
    TENSOR_LIST = "tensor_list"
    SCALAR = "scalar"
    INT = "integer"
    FLOAT = "real"
    BOOL = "flag"
    STRING = "text"
    DTYPE = "dtype"
    INT_ARRAY = "int_array"
    FLOAT_ARRAY = "float_array"
    BOOL_ARRAY = "bool_array"


ARRAY_KINDS = {Kind.INT_ARRAY: Kind.INT, Kind.FLOAT_ARRAY: Kind.FLOAT, Kind.BOOL_ARRAY: Kind.BOOL}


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
    # An output whose length is known only once the operator has run.
    sized_by_data: bool = False


@dataclass(frozen=True, eq=False)
class Signature:
    name: str
    parameters: tuple[Parameter, ...]

    @cached_property
    def required_outputs(self) -> list[int]:
        return [slot for slot, p in enumerate(self.parameters) if p.role is Role.OUTPUT and not p.optional]

    @cached_property
    def outputs_come_last(self) -> bool:
        is_output = [p.role is Role.OUTPUT for p in self.parameters if p.kind in (Kind.TENSOR, Kind.TENSOR_LIST)]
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
