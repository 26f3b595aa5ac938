"""What kernels are written with: raw pointers, and access to their step."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import extending
from numba.core import cgutils

from npuemu_server.backends.cpu.encoding import FIRST_ADDRESS, Variant

Pointer: TypeAlias = Any
# A NumPy scalar class, such as np.float32.
ElementType: TypeAlias = Any
Function = TypeVar("Function", bound=Callable[..., Any])


class Call(NamedTuple):
    # What belongs to the launch, and to the step, as `encoding` lays them out.
    frame: Pointer
    words: Pointer


# Runs units [begin, end), and returns whether it made a report.
Body: TypeAlias = Callable[[Call, int, int], bool]

Builder = TypeVar("Builder", bound=Callable[..., Any])

# The types in which data is moved as mere bits.
RAW = "uint8 uint16 uint32 uint64 complex128"

KERNELS: dict[Variant, Callable[..., Body]] = {}
ROUTINES: dict[Variant, Callable[..., Callable[..., None]]] = {}


def kernel(*views: str | int) -> Callable[[Builder], Builder]:
    """Registers, under its own name, a function from each view's element type to a kernel body.

    For each view, give the types that it may have, or the number of an earlier view whose type it shares. Only
    those variants exist, so that all can be compiled ahead of time.
    """
    return _registering(KERNELS, views, None)


def routine(*types: str, name: str | None = None) -> Callable[[Builder], Builder]:
    """Likewise, for a plain function of integers and addresses, which kernels `invoke`."""
    return _registering(ROUTINES, types, name)


def _registering(
    table: dict[Variant, Any], views: Sequence[str | int], name: str | None
) -> Callable[[Builder], Builder]:
    variants: list[Variant] = [()]
    for view in views:
        variants = [(*v, dtype) for v in variants for dtype in ([v[view]] if isinstance(view, int) else view.split())]

    def register(build: Builder) -> Builder:
        table.update({(name or build.__name__, *types): build for types in variants})
        return build

    return register


def native(function: Function, *, inline: bool = True) -> Function:
    """Unlike with `njit`, a call with other constants does not compile it again."""
    options = {"error_model": "numpy", "forceinline": inline, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return cast(Function, extending.register_jitable(**options)(function))


def intrinsic(typer: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], extending.intrinsic(prefer_literal=True)(typer))


@intrinsic
def pointer_to(_: Any, address: Any, element: Any) -> Any:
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
        room = cgutils.alloca_once(builder, context.get_data_type(element.instance_type), count.literal_value)
        room.align = 64
        return room

    return numba.types.CPointer(element.instance_type)(element, count), emit


@intrinsic
def invoke(_: Any, address: Any, *arguments: Any) -> Any:
    """Calls a routine, with integers and pointers."""
    word = ir.IntType(64)

    def emit(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        words = [
            builder.ptrtoint(value, word)
            if isinstance(kind, numba.types.CPointer)
            else context.cast(builder, value, kind, numba.int64)
            for kind, value in zip(arguments, cgutils.unpack_tuple(builder, given[1]), strict=True)
        ]
        builder.call(
            builder.inttoptr(given[0], ir.FunctionType(ir.VoidType(), [word] * len(words)).as_pointer()), words
        )
        return context.get_dummy_value()

    return numba.void(numba.int64, numba.types.StarArgTuple.from_types(arguments)), emit


@intrinsic
def reinterpret(_: Any, value: Any, element: Any) -> Any:
    """The same bits as another type of the same size."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(signature.return_type))

    return element.instance_type(value, element), emit


@native
def address(call: Call, view: int) -> int:
    start: int = call.frame[FIRST_ADDRESS + view]
    return start


@native
def data(call: Call, view: int, element: ElementType) -> Pointer:
    return pointer_to(address(call, view), element)


@native
def _word(call: Call, record: int, index: int) -> int:
    word: int = call.words[call.words[record] + index]
    return word


@native
def routine_at(call: Call, index: int) -> int:
    return _word(call, 0, index)


@native
def attribute(call: Call, index: int) -> int:
    return _word(call, 1, index)


@native
def attributes(call: Call) -> Pointer:
    return advance(call.words, call.words[1])


@native
def launch_value(call: Call, views: int, index: int) -> float:
    value: float = pointer_to(as_number(call.frame), np.float64)[FIRST_ADDRESS + views + index]
    return value


@native
def rank(call: Call, view: int) -> int:
    return _word(call, 2 + view, 0)


@native
def length(call: Call, view: int, axis: int) -> int:
    return _word(call, 2 + view, 1 + axis)


@native
def stride(call: Call, view: int, axis: int) -> int:
    return _word(call, 2 + view, 1 + rank(call, view) + axis)


@native
def size_of(call: Call, view: int, first_axis: int, end_axis: int) -> int:
    size = 1
    for axis in range(first_axis, end_axis):
        size *= length(call, view, axis)
    return size


@native
def offset_of(call: Call, view: int, first_axis: int, end_axis: int, position: int) -> int:
    """Of a position that counts through some axes in row-major order."""
    if first_axis == end_axis:
        return 0
    offset = 0
    for axis in range(end_axis - 1, first_axis, -1):
        position, index = divmod(position, length(call, view, axis))
        offset += index * stride(call, view, axis)
    return offset + position * stride(call, view, first_axis)


@native
def report(call: Call, position: int, value: int) -> bool:
    call.frame[0] = position
    call.frame[1] = value
    return True


@native
def ceil_div(dividend: int, divisor: int) -> int:
    return (dividend + divisor - 1) // divisor
