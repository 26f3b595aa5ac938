"""An operator's arguments, taken apart into what its plan depends on and what only its launch does."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from npuemu_common.signature import ARRAY_KINDS, Kind, Signature
from npuemu_common.types import WIRE_SHIFT, Number, TensorSpec, dtype_code
from npuemu_common.values import as_bool, as_float, as_int, as_ints, as_scalar, as_tuple, invalid

# For each parameter, all that the plan depends on. Of a value that travels with the launch, that is only its type.
Key: TypeAlias = tuple[Any, ...]

# Looking an enum's member up is slow, in the loop that every launch runs.
_TENSOR, _TENSOR_LIST = Kind.TENSOR, Kind.TENSOR_LIST

_NUMBER_READERS: dict[Kind, Callable[[str, Any], Number]] = {
    Kind.SCALAR: as_scalar,
    Kind.FLOAT: as_float,
    Kind.INT: as_int,
    Kind.BOOL: as_bool,
}
_NUMBER_FIELDS = {bool: Kind.BOOL.value, int: Kind.INT.value, float: Kind.FLOAT.value}


def take_apart(
    signature: Signature, arguments: Sequence[Any], spec_of: Callable[[Any], TensorSpec]
) -> tuple[Key, dict[str, Any], list[Number]]:
    """The key, the tensors by name in the order of a launch's addresses, and the launch's values.

    A tensor is anything that `spec_of` can describe.
    """
    key: list[object] = []
    tensors: dict[str, Any] = {}
    values: list[Number] = []
    for parameter, argument in zip(signature.parameters, arguments, strict=True):
        kind = parameter.kind
        if argument is None:
            key.append(None)
        elif kind is _TENSOR:
            tensors[parameter.name] = argument
            key.append(spec_of(argument))
        elif kind is _TENSOR_LIST:
            tensors.update(parameter.members(argument))
            key.append(tuple(map(spec_of, argument)))
        elif not parameter.at_launch:
            key.append(_attribute(f"{signature.name}: {parameter.name}", kind, argument))
        elif kind is Kind.SCALAR_LIST:
            members = parameter.members(as_tuple(f"{signature.name}: {parameter.name}", argument))
            numbers = [as_scalar(f"{signature.name}: {name}", member) for name, member in members]
            values += numbers
            key.append(tuple(map(type, numbers)))
        else:
            values.append(number := _NUMBER_READERS[kind](f"{signature.name}: {parameter.name}", argument))
            key.append(type(number))
    return tuple(key), tensors, values


def argument_messages(signature: Signature, key: Key, values: Sequence[Number]) -> list[dict[str, Any]]:
    """The reverse of `take_apart`, as the wire has it."""
    numbers = iter(values)
    messages: list[dict[str, Any]] = []
    for parameter, entry in zip(signature.parameters, key, strict=True):
        kind = parameter.kind
        if entry is None:
            messages.append({})
        else:
            messages.append(
                {kind.value: _value_field(kind, entry, numbers) if parameter.at_launch else _field(kind, entry)}
            )
    return messages


def _attribute(subject: str, kind: Kind, value: Any) -> object:
    match kind:
        case Kind.INT | Kind.BOOL:
            return _NUMBER_READERS[kind](subject, value)
        case Kind.FLOAT:
            # As text, -0.0 differs from 0.0 and NaN equals itself.
            return as_float(subject, value).hex()
        case Kind.SCALAR:
            # With its type, since 1, 1.0 and True are equal and give different plans.
            number = as_scalar(subject, value)
            return type(number), number.hex() if isinstance(number, float) else number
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


def _scalar_field(number: complex) -> dict[str, Any]:
    if type(number) is complex:
        return {"complex": {"real": number.real, "imaginary": number.imag}}
    return {_NUMBER_FIELDS[type(number)]: number}


def _value_field(kind: Kind, entry: Any, numbers: Iterator[Number]) -> Any:
    if kind is Kind.SCALAR_LIST:
        return {"scalars": [_scalar_field(next(numbers)) for _ in entry]}
    return _scalar_field(next(numbers)) if kind is Kind.SCALAR else next(numbers)


def _field(kind: Kind, entry: Any) -> Any:
    if kind is Kind.TENSOR:
        dtype, shape, strides, label = entry
        return {"dtype": dtype + WIRE_SHIFT, "shape": shape, "strides": strides, "format": label + WIRE_SHIFT}
    if kind is Kind.TENSOR_LIST:
        return {"tensors": [_field(Kind.TENSOR, spec) for spec in entry]}
    if kind is Kind.SCALAR:
        number_type, number = entry
        return _scalar_field(float.fromhex(number) if number_type is float else number)
    if kind in ARRAY_KINDS:
        return {"values": [_field(ARRAY_KINDS[kind], item) for item in entry]}
    return float.fromhex(entry) if kind is Kind.FLOAT else entry
