"""Phase one on the client: from Python arguments to the server's plan, asked for once for each signature."""

from __future__ import annotations

import functools
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from npuemu._api.tensor import Tensor
from npuemu._transport.connection import Connection
from npuemu_common.errors import Reason, ResourceError
from npuemu_common.layout import row_major_spec
from npuemu_common.signature import ARRAY_KINDS, Kind, Parameter, Signature
from npuemu_common.types import WIRE_SHIFT, TensorSpec, dtype_code
from npuemu_common.values import as_bool, as_float, as_int, as_ints, as_scalar, as_tuple, invalid

if TYPE_CHECKING:
    from npuemu._api.device import Device
    from npuemu.v1.commands_pb2 import PlanResponse

_CACHED_PLANS = 1024
# Looking an enum's member up is slow, in the loop that every launch runs.
_TENSOR = Kind.TENSOR

# For each parameter, all that the plan depends on.
Key: TypeAlias = tuple[Hashable, ...]


class Plan:
    """The server keeps its plan for as long as the cache or an executor keeps this."""

    def __init__(self, connection: Connection, response: PlanResponse) -> None:
        connection.send_when_collected(self, drop_plan={"plan": response.plan})
        self.handle = response.plan
        self.workspace_size = response.workspace_size
        self.workspace_is_token = response.workspace_is_token
        self.outputs = {
            output.argument: row_major_spec(output.dtype - WIRE_SHIFT, tuple(output.shape))
            for output in response.outputs
        }


def plan_cache(connection: Connection) -> Callable[[Signature, Key], Plan]:
    @functools.lru_cache(_CACHED_PLANS)
    def plan(signature: Signature, key: Key) -> Plan:
        arguments = [_message(p.kind, value) for p, value in zip(signature.parameters, key, strict=True)]
        request = {"operator": signature.name, "arguments": arguments}

        def ask() -> Plan:
            return connection.submit(lambda reply: Plan(connection, reply.plan), plan=request).result()

        try:
            return ask()
        except ResourceError:
            plan.cache_clear()  # the quota may be smaller than this cache
        return ask()

    return plan


def describe(
    signature: Signature, arguments: Sequence[Any], device: Device | None = None
) -> tuple[Key, dict[str, Tensor], Device]:
    """The arguments' key, their tensors by name and in order, and the device that holds those."""
    key: list[Hashable] = []
    tensors: dict[str, Tensor] = {}
    for parameter, value in zip(signature.parameters, arguments, strict=True):
        if value is None:
            key.append(None)
        elif parameter.kind is _TENSOR:
            if type(value) is not Tensor or (device is not None and value._device is not device):
                Tensor._checked(f"{signature.name}: {parameter.name}", value, device)
            tensors[parameter.name], device = value, value._device
            key.append(value._spec)
        elif parameter.kind is Kind.TENSOR_LIST:
            members = as_tuple(f"{signature.name}: {parameter.name}", value)
            for i, member in enumerate(members):
                name = f"{parameter.name}[{i}]"
                tensors[name] = Tensor._checked(f"{signature.name}: {name}", member, device)
                device = member._device
            key.append(tuple(member._spec for member in members))
        else:
            key.append(_attribute(f"{signature.name}: {parameter.name}", parameter.kind, value))
    if device is None:
        raise missing(signature, signature.parameters[0])
    return tuple(key), tensors, device


def planned_specs(signature: Signature, key: tuple[Any, ...]) -> list[TensorSpec]:
    """The key's tensors, in order."""
    specs: list[TensorSpec] = []
    for parameter, value in zip(signature.parameters, key, strict=True):
        if value is not None and parameter.kind in (Kind.TENSOR, Kind.TENSOR_LIST):
            specs += [value] if parameter.kind is Kind.TENSOR else value
    return specs


def missing(signature: Signature, parameter: Parameter) -> Exception:
    return Reason.ARGUMENT_MISSING.error(f"{signature.name}: {parameter.name} is missing, and is required")


def _attribute(subject: str, kind: Kind, value: Any) -> Hashable:
    match kind:
        case Kind.INT:
            return as_int(subject, value)
        case Kind.BOOL:
            return as_bool(subject, value)
        case Kind.FLOAT:
            # As text, -0.0 differs from 0.0 and NaN equals itself.
            return as_float(subject, value).hex()
        case Kind.SCALAR:
            # With its field, since 1, 1.0 and True are equal and give different plans.
            number = as_scalar(subject, value)
            return (
                (Kind.FLOAT, number.hex())
                if isinstance(number, float)
                else (Kind.BOOL if isinstance(number, bool) else Kind.INT, number)
            )
        case Kind.DTYPE:
            return dtype_code(value) + WIRE_SHIFT
        case Kind.STRING:
            if not isinstance(value, str) or value != value.encode(errors="replace").decode():
                raise invalid(subject, value, "a string of Unicode characters")
            return value
        case Kind.INT_ARRAY:
            return as_ints(subject, value)
        case _:
            items = as_tuple(subject, value)
            return tuple(_attribute(f"{subject}[{i}]", ARRAY_KINDS[kind], item) for i, item in enumerate(items))


def _message(kind: Kind, value: Any) -> dict[str, Any]:
    return {} if value is None else {kind.value: _field(kind, value)}


def _field(kind: Kind, value: Any) -> Any:
    if kind is Kind.TENSOR:
        dtype, shape, strides, label = value
        return {"dtype": dtype + WIRE_SHIFT, "shape": shape, "strides": strides, "format": label + WIRE_SHIFT}
    if kind is Kind.TENSOR_LIST:
        return {"tensors": [_field(Kind.TENSOR, spec) for spec in value]}
    if kind is Kind.SCALAR:
        return _message(*value)
    if kind in ARRAY_KINDS:
        return {"values": [_field(ARRAY_KINDS[kind], item) for item in value]}
    return float.fromhex(value) if kind is Kind.FLOAT else value
