"""A call as plain data, as traces and scenarios hold it."""

from __future__ import annotations

import contextlib
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from npuemu_common.errors import Reason, quoted
from npuemu_common.layout import row_major_spec, row_major_strides
from npuemu_common.signature import MEMBER_KINDS, Kind
from npuemu_common.types import DTYPE_NAMES, Number, TensorSpec, dtype_code
from npuemu_common.values import as_bool, as_float, as_int, as_ints, as_scalar, as_tuple, invalid
from npuemu_server.limits import MAX_RANK, check_length
from npuemu_server.ops import folded, operators
from npuemu_server.ops.framework.plan import Plan
from npuemu_server.ops.framework.planner import make_plan

_NUMBER = r"\d(?:_?\d){0,20}"
_LIST = rf"\[\s*((?:{_NUMBER}\s*,\s*)*(?:{_NUMBER}\s*)?)\]\s*"
_TENSOR = re.compile(rf"\s*(\w+)\s*{_LIST}(?:strides\s*{_LIST})?", re.ASCII)


def describe(plan: Plan, values: Sequence[Number]) -> dict[str, Any]:
    """With a launch's own values, in place of those that the plan was made with."""
    call, numbers = {"operator": plan.operator.python_name}, iter(values)
    for parameter in plan.operator.parameters:
        argument = plan.given.get(parameter.name)
        if argument is None:
            continue
        if parameter.at_launch:
            argument = [next(numbers) for _ in argument] if parameter.kind in MEMBER_KINDS else next(numbers)
        call[parameter.name] = _plain(parameter.kind, argument)
    return call


def plan_described(call: Mapping[str, Any]) -> Plan:
    """The reverse of `describe`, for data that may be anything."""
    name = call.get("operator")
    operator = next((found for found in operators().values() if folded(found.name) == folded(str(name))), None)
    if operator is None:
        raise invalid("operator", name, "one that `npuemu ops` lists")
    kinds = {parameter.name: parameter.kind for parameter in operator.parameters}
    if unknown := [key for key in call if key != "operator" and key not in kinds]:
        raise Reason.ARGUMENT_INVALID.error(
            f"{operator.name} has no argument {quoted(unknown[0])}; allowed: {', '.join(kinds)}"
        )
    given = {key: _value(f"{operator.name}: {key}", kinds[key], call[key]) for key in kinds if key in call}
    # A trace may come from a session with relaxed types.
    return make_plan(operator, given, relaxed_types=True)


def _plain(kind: Kind, value: Any) -> Any:
    if kind is Kind.TENSOR:
        strides = "" if value.strides == row_major_strides(value.shape) else f" strides {list(value.strides)}"
        return f"{DTYPE_NAMES[value.dtype]}{list(value.shape)}{strides}"
    if kind in MEMBER_KINDS:
        return [_plain(MEMBER_KINDS[kind], item) for item in value]
    if isinstance(value, complex) or (isinstance(value, float) and not math.isfinite(value)):
        return str(value)  # JSON has no number for it
    return DTYPE_NAMES[value] if kind is Kind.DTYPE else value


def _value(subject: str, kind: Kind, value: Any) -> Any:
    match kind:
        case Kind.TENSOR:
            return _spec(subject, value)
        case Kind.INT:
            return as_int(subject, value)
        case Kind.BOOL:
            return as_bool(subject, value)
        case Kind.FLOAT:
            return float(value) if value in ("inf", "-inf", "nan") else as_float(subject, value)
        case Kind.SCALAR:
            with contextlib.suppress(ValueError):
                value = complex(value) if isinstance(value, str) and "j" in value else value
            return float(value) if value in ("inf", "-inf", "nan") else as_scalar(subject, value)
        case Kind.DTYPE:
            return dtype_code(str(value))
        case Kind.STRING:
            return str(value)
        case _:
            return tuple(_value(subject, MEMBER_KINDS[kind], item) for item in as_tuple(subject, value))


def _spec(subject: str, text: Any) -> TensorSpec:
    match = _TENSOR.fullmatch(text) if isinstance(text, str) else None
    if not match:
        raise invalid(subject, text, 'such as "float32[4, 8]" or "float32[4, 8] strides [1, 4]"')
    shape, strides = ([int(n) for n in re.findall(_NUMBER, part)] for part in match.groups("")[1:])
    check_length(f"{subject}'s shape", len(shape), MAX_RANK)
    spec = row_major_spec(dtype_code(match[1]), as_ints(f"{subject}'s shape", shape))
    return spec._replace(strides=as_ints(f"{subject}'s strides", strides)) if strides else spec
