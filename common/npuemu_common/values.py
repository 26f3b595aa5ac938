"""Checks on the plain values that users pass."""

from __future__ import annotations

import math
import numbers
import operator
from typing import Any

import numpy as np

from npuemu_common.errors import AclError, Reason, quoted
from npuemu_common.types import Shape

_INT64_LIMIT = 1 << 63
_LONGEST_TIMEOUT_MS = (1 << 32) - 1


def invalid(subject: str, value: object, allowed: str) -> AclError:
    if value is None:
        return Reason.ARGUMENT_MISSING.error(f"{subject} is missing; allowed: {allowed}")
    plain = isinstance(value, numbers.Number | str | bytes | tuple | list)
    came = quoted(value) if plain else f"of type {type(value).__name__}"
    return Reason.ARGUMENT_INVALID.error(f"{subject} is {came}; allowed: {allowed}")


def as_int(subject: str, value: Any, lowest: int = -_INT64_LIMIT, highest: int = _INT64_LIMIT - 1) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise invalid(subject, value, "an integer") from None
    if not lowest <= number <= highest:
        shown = number if number.bit_length() < 128 else f"a number of {number.bit_length()} bits"
        raise Reason.ARGUMENT_INVALID.error(f"{subject} is {shown}; allowed: {lowest} to {highest}")
    return number


def as_float(subject: str, value: Any) -> float:
    if not isinstance(value, numbers.Real):
        raise invalid(subject, value, "a real number")
    try:
        return float(value)
    except OverflowError:
        raise Reason.ARGUMENT_INVALID.error(f"{subject} is too large; allowed: what a float64 holds") from None


def as_bool(subject: str, value: Any) -> bool:
    if not isinstance(value, int | np.integer | np.bool_) or value not in (0, 1):
        raise invalid(subject, value, "True or False")
    return bool(value)


def as_scalar(subject: str, value: Any) -> Any:
    """A bool, an int, a float or a complex."""
    if type(value) is float:
        return value
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, int | np.integer):
        return as_int(subject, value)
    if isinstance(value, complex | np.complexfloating):
        return complex(value)
    if isinstance(value, np.generic) and value.dtype.name == "bfloat16":
        return float(value)
    return as_float(subject, value)


def as_tuple(subject: str, values: Any) -> tuple[Any, ...]:
    if not isinstance(values, tuple | list | range) and not (isinstance(values, np.ndarray) and values.ndim):
        raise invalid(subject, values, "a sequence")
    return tuple(values)


def as_ints(subject: str, values: Any, lowest: int = -_INT64_LIMIT) -> Shape:
    """A lone integer stands for a sequence of one, as in NumPy's shapes."""
    items = (values,) if isinstance(values, int | np.integer) else as_tuple(subject, values)
    return tuple(as_int(f"{subject}[{i}]", item, lowest) for i, item in enumerate(items))


def as_timeout_ms(seconds: float | None) -> int | None:
    if seconds is None:
        return None
    if not as_float("timeout", seconds) >= 0:
        raise invalid("timeout", seconds, "0 or more seconds, or None")
    return None if seconds * 1000 > _LONGEST_TIMEOUT_MS else math.ceil(seconds * 1000)
