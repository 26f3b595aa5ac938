"""Operator arguments, from their messages to plain values. Both APIs share this."""

from __future__ import annotations

from typing import Any

from npuemu.v1 import commands_pb2, types_pb2
from npuemu_common.errors import Reason, quoted
from npuemu_common.layout import row_major_strides
from npuemu_common.signature import ARRAY_KINDS, Kind, tensors_of
from npuemu_common.types import WIRE_SHIFT, Format, TensorSpec, dtype_code
from npuemu_server.limits import MAX_RANK, check_length
from npuemu_server.ops import operators
from npuemu_server.ops.framework.declaration import Declared, Operator
from npuemu_server.ops.framework.plan import Plan
from npuemu_server.ops.framework.planner import Planner


def planner_from_command(request: commands_pb2.PlanRequest, *, relaxed_types: bool) -> Planner:
    operator = operators().get(request.operator)
    if operator is None:
        raise Reason.NOT_SUPPORTED.error(
            f"this server has no operator {quoted(request.operator)}; `npuemu ops` lists those that it has"
        )
    if len(request.arguments) > len(operator.parameters):
        raise Reason.ARGUMENT_INVALID.error(
            f"{operator.name}: {len(request.arguments)} arguments came; allowed: {len(operator.parameters)}"
        )
    values = {}
    for parameter, argument in zip(operator.parameters, request.arguments, strict=False):
        field = argument.WhichOneof("value")
        if field is None:
            continue
        if field != parameter.kind.value:
            raise Reason.ARGUMENT_INVALID.error(
                f"{operator.name}: {parameter.name} came as {field}; allowed: {parameter.kind.value}"
            )
        values[parameter.name] = _value(operator, parameter, getattr(argument, field))
    return Planner(operator, values, relaxed_types=relaxed_types)


def planner_from_fields(operator: Operator, request: Any, *, relaxed_types: bool) -> Planner:
    """From the operator's own request message, which has a field for each parameter."""
    values = {
        parameter.name: _value(operator, parameter, getattr(request, parameter.name))
        for parameter in operator.parameters
        if request.HasField(parameter.name)
    }
    return Planner(operator, values, relaxed_types=relaxed_types)


def places_from_fields(operator: Operator, request: Any) -> list[tuple[int, int]]:
    """Each tensor's address and offset, in the plan's order."""
    fields = [getattr(request, p.name) if request.HasField(p.name) else None for p in operator.parameters]
    arguments = [field.tensors if isinstance(field, types_pb2.TensorList) else field for field in fields]
    return [(tensor.address, tensor.offset) for tensor in tensors_of(operator.parameters, arguments).values()]


def output_messages(plan: Plan) -> list[dict[str, Any]]:
    return [
        {"argument": name, "dtype": dtype_code(view.dtype) + WIRE_SHIFT, "shape": view.shape}
        for name, view in plan.outputs.items()
    ]


def _value(operator: Operator, parameter: Declared, field: Any) -> object:
    subject = f"{operator.name}: {parameter.name}"
    if parameter.kind is Kind.TENSOR:
        return _spec(subject, field)
    if parameter.kind is Kind.TENSOR_LIST:
        check_length(subject, len(field.tensors))
        return [_spec(f"{subject}[{i}]", tensor) for i, tensor in enumerate(field.tensors)]
    if parameter.kind in ARRAY_KINDS:
        check_length(subject, len(field.values))
        return tuple(field.values)
    if parameter.kind is Kind.SCALAR:
        return _number(field)
    if parameter.kind is Kind.SCALAR_LIST:
        check_length(subject, len(field.scalars))
        numbers = tuple(map(_number, field.scalars))
        if None in numbers:
            raise Reason.ARGUMENT_MISSING.error(f"{subject}[{numbers.index(None)}] is missing, and is required")
        return numbers
    if parameter.kind is Kind.STRING:
        check_length(subject, len(field))
    return field - WIRE_SHIFT if parameter.kind is Kind.DTYPE else field


def _number(scalar: types_pb2.Scalar) -> complex | None:
    chosen = scalar.WhichOneof("value")
    if chosen == "complex":
        return complex(scalar.complex.real, scalar.complex.imaginary)
    return getattr(scalar, chosen) if chosen else None


def _spec(subject: str, tensor: types_pb2.Tensor) -> TensorSpec:
    check_length(f"{subject}'s shape", len(tensor.shape), MAX_RANK)
    check_length(f"{subject}'s strides", len(tensor.strides), MAX_RANK)
    shape = tuple(tensor.shape)
    label = tensor.format - WIRE_SHIFT if tensor.format else Format.ND
    return TensorSpec(tensor.dtype - WIRE_SHIFT, shape, tuple(tensor.strides) or row_major_strides(shape), label)
