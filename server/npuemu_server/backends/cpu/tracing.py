"""Stand-ins for arrays, which record what a function of NumPy does with them."""

from __future__ import annotations

import math
from collections.abc import Callable
from enum import IntEnum
from typing import Any

import numpy as np

from npuemu_common.types import DType
from npuemu_server import libraries
from npuemu_server.backends.cpu.encoding import Variant
from npuemu_server.backends.cpu.expressions import Expression, product_plus

FLOAT32, FLOAT64, BOOL = np.dtype(np.float32), np.dtype(np.float64), np.dtype(bool)
HALVES = "float16", "bfloat16"

# The instructions that are named as NumPy's functions are.
ARITHMETIC = "add", "subtract", "multiply", "divide", "maximum", "minimum", "power", "negative", "absolute", "sqrt"
COMPARISONS = "less", "less_equal", "equal", "not_equal"
FLOAT32_FUNCTIONS = "exp", "expm1", "log", "log1p", "tanh", "sin", "cos", "floor", "ceil", "trunc", "rint"

_DERIVED: dict[str, Callable[..., Any]] = {
    "greater": lambda x, y: np.less(y, x),
    "greater_equal": lambda x, y: np.less_equal(y, x),
    "reciprocal": lambda x: 1 / x,
    "square": lambda x: x * x,
    "isnan": lambda x: x != x,
    "isfinite": lambda x: abs(x) < math.inf,
    "logical_not": lambda x: x == 0,
    "logical_and": lambda x, y: np.where(x, y != 0, x != 0),
    "logical_or": lambda x, y: np.where(x, x != 0, y != 0),
}
_IDENTITIES = {"add": 0.0, "maximum": -math.inf, "minimum": math.inf}


class UntraceableError(Exception):
    """The function does something that there is no instruction for, so it is left to NumPy."""


class Level(IntEnum):
    """How often a value changes."""

    CALL = 0
    ROW = 1
    ELEMENT = 2


class Traced(np.lib.mixins.NDArrayOperatorsMixin):
    """The result of one instruction. A bool is kept as a float32 that is 0 or 1."""

    __hash__ = object.__hash__

    def __init__(
        self,
        operation: str,
        dtype: DType,
        *operands: Traced,
        level: Level = Level.CALL,
        detail: Any = None,
        is_number: bool = False,
    ) -> None:
        self.operation = operation
        self.dtype = dtype
        self.operands = operands
        self.level: Level = max([level, *(operand.level for operand in operands)])
        # How many totals of its row must be known before it, each depending on the last.
        self.stage: int = max([0, *(operand.stage for operand in operands)])
        # A constant's number, a value's word in the frame, a view's `Place`, or its routine's unusual types.
        self.detail = detail
        # Whether, like a Python float, it takes the type of an array that it meets.
        self.is_number = is_number
        # What was assigned to it, if it stands for a view.
        self.assigned: Traced | None = None
        # What it starts from, if it is a total.
        self.identity: Traced | None = None
        self._conversions: dict[DType, Traced] = {}

    @property
    def held_as(self) -> DType:
        return FLOAT64 if self.dtype == FLOAT64 else FLOAT32

    def astype(self, wanted: Any) -> Traced:
        dtype = np.dtype(wanted)
        if dtype == self.dtype and not self.is_number:
            return self
        if dtype not in self._conversions:
            self._conversions[dtype] = self._converted(dtype)
        return self._conversions[dtype]

    def _converted(self, dtype: DType) -> Traced:
        if dtype.name in HALVES:
            return Traced(f"round_to_{dtype.name}", FLOAT32, self.astype(FLOAT32))
        if dtype not in (FLOAT32, FLOAT64):
            raise UntraceableError
        if self.operation in ("constant", "value"):
            return Traced(self.operation, dtype, detail=self.detail)
        return Traced("same" if dtype == self.held_as else "convert", dtype, self)

    def __setitem__(self, key: Any, value: Any) -> None:
        assert key is ...
        self.assigned = _traced(value)

    def __bool__(self) -> bool:
        raise UntraceableError

    def __getattr__(self, name: str) -> Any:
        raise UntraceableError

    def __array__(self, *_: Any, **__: Any) -> Any:
        raise UntraceableError

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        if function is np.clip and len(arguments) == 3 and not options:
            return np.minimum(np.maximum(*arguments[:2]), arguments[2])
        if function is not np.where or len(arguments) != 3:
            raise UntraceableError
        condition, *choices = map(_traced, arguments)
        flags = condition if condition.held_as == FLOAT32 else condition != 0
        if all(choice.dtype == BOOL for choice in choices):
            return Traced("where", BOOL, flags, *choices)
        dtype = _common_type(choices)
        return Traced("where", dtype, flags, *(choice.astype(dtype) for choice in choices))

    def __array_ufunc__(self, function: Any, method: str, *given: Any, **options: Any) -> Any:
        if method != "__call__" or set(options) - {"dtype"}:
            raise UntraceableError
        name, operands = function.__name__, [_traced(x) for x in given]
        if name in _DERIVED:
            return _DERIVED[name](*operands)
        dtype = np.dtype(options["dtype"]) if options else _common_type(operands)
        converted = [operand.astype(dtype) for operand in operands]
        if name in COMPARISONS:
            return Traced(name, BOOL, *converted)
        if all(operand.dtype == BOOL for operand in operands):
            raise UntraceableError
        if name == "power":
            return _power(*converted)
        if dtype == FLOAT32 and (shortcut := _shortcut(name, *converted)) is not None:
            return shortcut
        if name not in ARITHMETIC and (name not in FLOAT32_FUNCTIONS or dtype != FLOAT32):
            raise UntraceableError
        return Traced(name, dtype, *converted, is_number=all(operand.is_number for operand in operands))


def _total(operation: str, dtype: DType, identity: float, *operands: Traced, detail: Variant = ()) -> Traced:
    total = Traced(operation, dtype, *operands, detail=detail)
    total.level, total.stage, total.identity = Level.ROW, total.stage + 1, _traced(identity).astype(dtype)
    return total


class TracedRow:
    """Stands for a `Row`. It takes elements, not partial totals, and adds them up in float64."""

    def reduce(self, how: np.ufunc, x: Traced) -> Traced:
        if how.__name__ not in _IDENTITIES:
            raise UntraceableError
        dtype = FLOAT64 if how is np.add else x.held_as
        return _total(how.__name__, dtype, _IDENTITIES[how.__name__], x, detail=(x.held_as.name,))

    def sum(self, x: Traced) -> Traced:
        return self.reduce(np.add, x)

    def max(self, x: Traced) -> Traced:
        return self.reduce(np.maximum, x)


def evaluate(expression: Expression, *given: Any) -> Traced:
    """As one instruction, unless an operand is too wide for that."""
    operands, name = [_traced(x) for x in given], expression.function.__name__
    pairs = list(zip(operands, map(np.dtype, expression.operands), strict=True))
    if any(x.held_as.itemsize > dtype.itemsize and not x.is_number for x, dtype in pairs):
        result: Traced = expression.function(*(x.astype(FLOAT64) for x in operands))
        return TracedRow().sum(result) if expression.result == "sum" else result
    converted = [x.astype(dtype) for x, dtype in pairs]
    if expression.result == "sum":
        return _total(name, FLOAT64, 0.0, *converted)
    return Traced(name, np.dtype(expression.result), *converted, detail=())


def _traced(x: Any) -> Traced:
    if isinstance(x, Traced):
        return x
    if not isinstance(x, int | float):
        raise UntraceableError
    return Traced("constant", FLOAT64, detail=float(x), is_number=True)


def _common_type(operands: list[Traced]) -> DType:
    arrays = [operand for operand in operands if not operand.is_number] or operands
    return FLOAT64 if any(operand.dtype == FLOAT64 for operand in arrays) else FLOAT32


def _shortcut(name: str, *operands: Traced) -> Traced | None:
    """A quicker way to the same bits."""
    last = operands[-1]
    if name == "divide" and last.operation == "constant" and last.detail in (2, -2):
        halved: Traced = operands[0] * (1 / last.detail)
        return halved
    if name == "add":
        for product, term in operands, operands[::-1]:
            if product.operation == "multiply" and product.level >= term.level:
                return evaluate(product_plus, *product.operands, term)
    return None


def _power(base: Traced, exponent: Traced) -> Traced:
    if exponent.operation == "constant" and exponent.detail in (0.5, 1, 2):
        result: Any = np.sqrt(base) if exponent.detail == 0.5 else base if exponent.detail == 1 else base * base
        return _traced(result)
    is_scalar = exponent.operation in ("constant", "value") and base.dtype == FLOAT32
    return Traced("power_by_scalar" if is_scalar else "power", base.dtype, base, exponent)


def _of_float32(name: str, x: Traced) -> Traced:
    if x.dtype != FLOAT32:
        raise UntraceableError
    return Traced(name, FLOAT32, x)


libraries.erf.register(Traced, lambda x: _of_float32("erf", x))
libraries.erfc.register(Traced, lambda x: _of_float32("erfc", x))
