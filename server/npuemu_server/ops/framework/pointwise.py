"""The one plan of every operator that works element by element."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import DType
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.declaration import Declared, Operator, in_place_form, output
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import BOOL, REALS, as_float, is_float, promote
from npuemu_server.steps import View

# These scale or steer a formula, and have no say in its type.
_COEFFICIENTS = ("alpha", "value", "threshold", "condition", "mask")
# Integer sums and products wrap around anyway, and comparisons are exact.
_MAY_WRAP = ("other", "alpha")


def family_member(
    name: str,
    formula: str,
    doc: str,
    *parameters: Declared,
    gives: Callable[[DType], DType] = lambda dtype: dtype,
    header: str | None = None,
    has_in_place: bool = True,
) -> list[Operator]:
    """An operator, and its in-place form. `gives` is its result's type, from its operands' promoted one."""

    def plan(planner: Planner, *values: Any) -> None:
        given = dict(zip((parameter.name for parameter in parameters), values, strict=True))
        shape = planner.broadcast(**{key: value for key, value in given.items() if isinstance(value, View)})
        dtype = promote(*(value for key, value in given.items() if value is not None and key not in _COEFFICIENTS))
        out = planner.output("out", shape, gives(dtype))
        if gives is as_float:
            dtype = as_float(dtype)
        if not is_float(dtype) and isinstance(alpha := given.get("alpha"), float) and not alpha.is_integer():
            raise planner.refusal(Reason.ARGUMENT_INVALID, f"alpha is {alpha}", f"a whole number, for {dtype}")
        for key, value in given.items():
            if isinstance(value, int | float) and key not in _MAY_WRAP:
                planner.held(key, value, dtype)
        if gives is as_bool and is_float(dtype):
            values = tuple(x if isinstance(x, View) else _rounded(x, dtype) for x in values)
        arrays.pointwise(planner, formula, out, dtype, *values, widens=gives is not as_bool)

    python_name = re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()
    result = output("out", "The results. A type of the same category or a higher one will do.", REALS)
    operator = Operator(name, python_name, doc, (*parameters, result), plan, True, header or python_name)
    return [operator, in_place_form(operator)] if has_in_place and parameters[0].kind is Kind.TENSOR else [operator]


def as_bool(_: DType) -> DType:
    return BOOL


def _rounded(value: float, dtype: DType) -> float:
    """So that a float16 0.1 equals the scalar 0.1."""
    with np.errstate(over="ignore"):
        return float(np.array(float(value)).astype(dtype))
