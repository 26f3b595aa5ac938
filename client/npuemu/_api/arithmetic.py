"""Python's operators on tensors. NumPy decides each result's type, or refuses it, and our operators compute it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

import numpy as np

import npuemu
from npuemu._api.host import host_array
from npuemu._api.owned import Owned
from npuemu._api.strides import assign, readable
from npuemu_common.types import Array, DType

if TYPE_CHECKING:
    from npuemu._api.tensor import Tensor

_OPERATORS: dict[np.ufunc, str] = {
    np.add: "add",
    np.subtract: "sub",
    np.multiply: "mul",
    np.true_divide: "div",
    np.floor_divide: "floor_divide",
    np.remainder: "remainder_tensor_tensor",
    np.power: "pow_tensor_tensor",
    np.matmul: "matmul",
    np.negative: "neg",
    np.absolute: "abs",
    np.bitwise_and: "bitwise_and_tensor",
    np.bitwise_or: "bitwise_or_tensor",
    np.bitwise_xor: "bitwise_xor_tensor",
    np.invert: "bitwise_not",
    np.equal: "eq_tensor",
    np.not_equal: "ne_tensor",
    np.less: "lt_tensor",
    np.less_equal: "le_tensor",
    np.greater: "gt_tensor",
    np.greater_equal: "ge_tensor",
}
_COMPARISONS = np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal
# The operators of these take no unsigned type beyond uint8, and int64 gives the same bits for the first five.
_WRAPPING = np.add, np.subtract, np.multiply, np.negative, np.matmul
_DIVIDING = np.floor_divide, np.remainder, np.power, np.absolute
_NUMBERS = bool, int, float, complex


def compute(function: np.ufunc, owner: Tensor, *given: Any) -> Tensor:
    operands = [_operand(owner, value) for value in given]
    if function in _COMPARISONS and (answer := _beyond_range(function, operands)) is not None:
        return owner.device.full(owner.shape, answer)
    *loop, result = _types(function, operands)
    if loop[0] != loop[-1]:
        return _compare_signed_with_unsigned(function, owner, operands)
    working = _working_type(function, loop[0])
    converted = [_converted(value, loop[0], working) for value in operands]
    computed: Tensor = getattr(npuemu.ops, _OPERATORS[function])(*converted, device=owner.device)
    return computed if computed.dtype == result else computed.astype(result)


def _operand(owner: Tensor, value: Any) -> Any:
    if isinstance(value, Owned):
        return type(owner)._checked("an operand", value, owner.device)
    return value if type(value) in _NUMBERS else host_array("an operand", value)


def _types(function: np.ufunc, operands: list[Any]) -> tuple[DType, ...]:
    """Of the operands as NumPy would convert them, and of the result."""
    kinds = [np.dtype(bool) if type(x) is bool else type(x) if type(x) in _NUMBERS else x.dtype for x in operands]
    bfloat16 = [kind for kind in kinds if isinstance(kind, np.dtype) and kind.kind == "V"]
    if not bfloat16:
        return function.resolve_dtypes((*kinds, None))
    # It follows float16's rules, and the two together give float32.
    has_float16 = any(isinstance(kind, np.dtype) and kind == np.float16 for kind in kinds)
    stand_in = np.dtype(np.float32 if has_float16 else np.float16)
    resolved = function.resolve_dtypes((*(stand_in if kind is bfloat16[0] else kind for kind in kinds), None))
    return tuple(bfloat16[0] if dtype == np.float16 else dtype for dtype in resolved)


def _working_type(function: np.ufunc, dtype: DType) -> DType:
    is_unsigned = dtype.kind == "u" and dtype.itemsize > 1
    if (is_unsigned and function in _WRAPPING) or (dtype.kind == "b" and function is np.matmul):
        return np.dtype(np.int64)
    return np.dtype(np.int64) if is_unsigned and dtype.itemsize < 8 and function in _DIVIDING else dtype


def _converted(value: Any, dtype: DType, working: DType) -> Tensor | Array:
    if not isinstance(value, Owned):
        return np.asarray(value, dtype).astype(working)  # a Python integer that does not fit raises, as in NumPy
    tensor = cast("Tensor", value)
    return readable(tensor) if tensor.dtype == working else tensor.astype(working)


def _beyond_range(function: np.ufunc, operands: list[Any]) -> bool | None:
    """The one answer for every element, where an integer is compared with a type that cannot hold it."""
    first, second = operands
    if type(second) is int and first.dtype.kind in "iu":
        limits = np.iinfo(first.dtype)
        if not limits.min <= second <= limits.max:
            return bool(function(np.zeros((), first.dtype), second))
    return None


def _compare_signed_with_unsigned(function: np.ufunc, owner: Tensor, operands: list[Any]) -> Tensor:
    """No type holds both int64 and uint64."""
    tensors = [x if isinstance(x, Owned) else owner.device.tensor(x) for x in operands]
    first, second = cast("list[Tensor]", tensors)
    is_negative = (first if first.dtype.kind == "i" else second) < 0
    as_unsigned = compute(function, owner, first.astype(np.uint64), second.astype(np.uint64))
    if_negative = function(-1, 0) if first.dtype.kind == "i" else function(0, -1)
    return as_unsigned | is_negative if if_negative else as_unsigned & ~is_negative


def _is_operand(value: object) -> bool:
    return isinstance(value, (*_NUMBERS, list, tuple)) or hasattr(value, "__array__")


def _forward(function: np.ufunc) -> Callable[[Any, Any], Tensor]:
    return lambda self, other: compute(function, self, self, other) if _is_operand(other) else NotImplemented


def _reflected(function: np.ufunc) -> Callable[[Any, Any], Tensor]:
    return lambda self, other: compute(function, self, other, self) if _is_operand(other) else NotImplemented


def _unary(function: np.ufunc) -> Callable[[Any], Tensor]:
    return lambda self: compute(function, self, self)


def _in_place(function: np.ufunc) -> Callable[[Any, Any], Tensor]:
    def update(self: Tensor, other: Any) -> Tensor:
        result = compute(function, self, self, other)
        have, got = (np.dtype(np.float16) if dtype.kind == "V" else dtype for dtype in (self.dtype, result.dtype))
        if not np.can_cast(got, have, "same_kind"):
            raise TypeError(f"{function.__name__} gives {result.dtype}, which a tensor of {self.dtype} cannot take")
        if result.shape != self.shape:
            raise ValueError(f"{function.__name__} gives shape {result.shape}, in place of a tensor's {self.shape}")
        assign(self, result)
        return self

    return update


class Arithmetic:
    __add__, __radd__, __iadd__ = _forward(np.add), _reflected(np.add), _in_place(np.add)
    __sub__, __rsub__, __isub__ = _forward(np.subtract), _reflected(np.subtract), _in_place(np.subtract)
    __mul__, __rmul__, __imul__ = _forward(np.multiply), _reflected(np.multiply), _in_place(np.multiply)
    __truediv__, __rtruediv__ = _forward(np.true_divide), _reflected(np.true_divide)
    __itruediv__ = _in_place(np.true_divide)
    __floordiv__, __rfloordiv__ = _forward(np.floor_divide), _reflected(np.floor_divide)
    __ifloordiv__ = _in_place(np.floor_divide)
    __mod__, __rmod__, __imod__ = _forward(np.remainder), _reflected(np.remainder), _in_place(np.remainder)
    __pow__, __rpow__, __ipow__ = _forward(np.power), _reflected(np.power), _in_place(np.power)
    __matmul__, __rmatmul__, __imatmul__ = _forward(np.matmul), _reflected(np.matmul), _in_place(np.matmul)
    __and__, __rand__, __iand__ = _forward(np.bitwise_and), _reflected(np.bitwise_and), _in_place(np.bitwise_and)
    __or__, __ror__, __ior__ = _forward(np.bitwise_or), _reflected(np.bitwise_or), _in_place(np.bitwise_or)
    __xor__, __rxor__, __ixor__ = _forward(np.bitwise_xor), _reflected(np.bitwise_xor), _in_place(np.bitwise_xor)
    __neg__, __abs__, __invert__ = _unary(np.negative), _unary(np.absolute), _unary(np.invert)
    __lt__, __le__ = _forward(np.less), _forward(np.less_equal)
    __gt__, __ge__ = _forward(np.greater), _forward(np.greater_equal)
    __eq__ = _forward(np.equal)  # type: ignore[assignment]
    __ne__ = _forward(np.not_equal)  # type: ignore[assignment]
    __hash__ = object.__hash__
