"""What kernels are written with: raw pointers, and access to their step."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import numba
from numba import extending
from numba.core import cgutils

Pointer: TypeAlias = Any
# A NumPy scalar class, such as np.float32.
ElementType: TypeAlias = Any
Function = TypeVar("Function", bound=Callable[..., Any])


class Call(NamedTuple):
    # Two words for a report, then each view's address.
    frame: Pointer
    # The step's attributes and its views' shapes and strides, as `runners` encodes them.
    words: Pointer


# Runs units [begin, end), and returns whether it made a report.
Body: TypeAlias = Callable[[Call, int, int], bool]

Builder = TypeVar("Builder", bound=Callable[..., Body])

# The types in which data is moved as mere bits.
RAW = "uint8 uint16 uint32 uint64 complex128"

# By a kernel's name, then its views' types.
KERNELS: dict[tuple[str, ...], Callable[..., Body]] = {}


def kernel(*views: str | int) -> Callable[[Builder], Builder]:
    """Registers, under its own name, a function from each view's element type to a kernel body.

    For each view, give the types that it may have, or the number of an earlier view whose type it shares. Only
    those variants exist, so that all can be compiled ahead of time.
    """
    variants: list[tuple[str, ...]] = [()]
    for view in views:
        variants = [(*v, name) for v in variants for name in ([v[view]] if isinstance(view, int) else view.split())]

    def register(build: Builder) -> Builder:
        KERNELS.update({(build.__name__, *types): build for types in variants})
        return build

    return register


def native(function: Function) -> Function:
    options = {"error_model": "numpy", "forceinline": True, "no_cpython_wrapper": True}
    return cast(Function, numba.njit(function, **options))


def intrinsic(typer: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], extending.intrinsic(prefer_literal=True)(typer))


@intrinsic
def _pointer(_: Any, address: Any, element: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(signature.return_type))

    return numba.types.CPointer(element.instance_type)(numba.int64, element), emit


@intrinsic
def as_number(_: Any, pointer: Any) -> Any:
    """The pointer as a number."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ptrtoint(arguments[0], context.get_value_type(numba.int64))

    return numba.int64(pointer), emit


@intrinsic
def advance(_: Any, pointer: Any, count: Any) -> Any:
    """The pointer `count` elements further on."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.gep(arguments[0], [arguments[1]])

    return pointer(pointer, numba.int64), emit


@intrinsic
def load_once(_: Any, pointer: Any, index: Any) -> Any:
    """`pointer[index]`, in a way that the optimiser may not repeat."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        place = builder.gep(arguments[0], [arguments[1]])
        return builder.load_atomic(place, "unordered", pointer.dtype.bitwidth // 8)

    return pointer.dtype(pointer, numba.int64), emit


@intrinsic
def stack(_: Any, element: Any, count: Any) -> Any:
    """Room on the stack for a constant `count` of elements."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return cgutils.alloca_once(builder, context.get_data_type(element.instance_type), count.literal_value)

    return numba.types.CPointer(element.instance_type)(element, count), emit


@intrinsic
def reinterpret(_: Any, value: Any, element: Any) -> Any:
    """The same bits as another type of the same size."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(signature.return_type))

    return element.instance_type(value, element), emit


@native
def address(call: Call, view: int) -> int:
    start: int = call.frame[2 + view]
    return start


@native
def data(call: Call, view: int, element: ElementType) -> Pointer:
    return _pointer(address(call, view), element)


@native
def _word(call: Call, record: int, index: int) -> int:
    word: int = call.words[call.words[record] + index]
    return word


@native
def attribute(call: Call, index: int) -> int:
    return _word(call, 0, index)


@native
def rank(call: Call, view: int) -> int:
    return _word(call, 1 + view, 0)


@native
def length(call: Call, view: int, axis: int) -> int:
    return _word(call, 1 + view, 1 + axis)


@native
def stride(call: Call, view: int, axis: int) -> int:
    return _word(call, 1 + view, 1 + rank(call, view) + axis)


@native
def report(call: Call, position: int, value: int) -> bool:
    call.frame[0] = position
    call.frame[1] = value
    return True


@native
def ceil_div(dividend: int, divisor: int) -> int:
    return (dividend + divisor - 1) // divisor
