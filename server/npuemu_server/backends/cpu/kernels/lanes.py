"""Vectors of LANES numbers, as a Numba type. LLVM cuts them to the processor's own width.

Python's operators work on them lane by lane, and a plain number stands for a vector of it in the other's type.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numba
from llvmlite import ir
from numba import extending
from numba.core import cgutils, types

from npuemu_server.backends.cpu.kernels.primitives import Pointer, advance, as_number, intrinsic, native
from npuemu_server.backends.cpu.target import LANES

Vector: TypeAlias = Any

_I32, _I64 = ir.IntType(32), ir.IntType(64)
_PAGE_BYTES = 4096
_ARITHMETIC = {
    operator.add: ("fadd", "add"),
    operator.sub: ("fsub", "sub"),
    operator.mul: ("fmul", "mul"),
    operator.truediv: ("fdiv", None),
    operator.and_: (None, "and_"),
    operator.or_: (None, "or_"),
    operator.xor: (None, "xor"),
    operator.lshift: (None, "shl"),
    operator.rshift: (None, "ashr"),
}
_COMPARISONS = {
    operator.lt: "<",
    operator.le: "<=",
    operator.gt: ">",
    operator.ge: ">=",
    operator.eq: "==",
    operator.ne: "!=",
}


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any, lanes: int = LANES) -> None:
        self.element = element
        self.lanes = lanes
        self.is_float = isinstance(element, types.Float)
        super().__init__(f"vector of {lanes} {element}")

    @property
    def llvm(self) -> Any:
        if self.is_float:
            return ir.VectorType(ir.FloatType() if self.element.bitwidth == 32 else ir.DoubleType(), self.lanes)
        return ir.VectorType(ir.IntType(getattr(self.element, "bitwidth", 1)), self.lanes)


extending.register_model(VectorType)(lambda manager, kind: extending.models.PrimitiveModel(manager, kind, kind.llvm))


def _name_of(kind: Any) -> str:
    """As in the names of LLVM's intrinsics."""
    return f"v{kind.count}{kind.element.intrinsic_name}"


def call_llvm(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}"), arguments)


def shuffled(builder: Any, first: Any, second: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(_I32, len(order)), order))


def repeated(builder: Any, number: Any, count: int = LANES) -> Any:
    one = builder.insert_element(ir.Constant(ir.VectorType(number.type, 1), None), number, _I32(0))
    return shuffled(builder, one, one, [0] * count)


def _vector_among(kinds: Any) -> VectorType | None:
    return next((kind for kind in kinds if isinstance(kind, VectorType)), None)


def _as_vectors(context: Any, builder: Any, kinds: Any, values: Any) -> list[Any]:
    wanted = _vector_among(kinds)
    assert wanted
    return [
        value if kind == wanted else repeated(builder, context.cast(builder, value, kind, wanted.element), wanted.lanes)
        for kind, value in zip(kinds, values, strict=True)
    ]


def _define_operator(function: Any, emit: Callable[..., Any], result: Any = None) -> None:
    def typer(left: Any, right: Any) -> Any:
        kind = _vector_among((left, right))
        return kind and VectorType(result or kind.element, kind.lanes)

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kinds = signature.args
        return emit(builder, function, _vector_among(kinds), *_as_vectors(context, builder, kinds, arguments))

    extending.type_callable(function)(lambda _: typer)
    for pair in (VectorType, VectorType), (VectorType, types.Number), (types.Number, VectorType):
        extending.lower_builtin(function, *pair)(lower)


def _calculate(builder: Any, function: Any, kind: VectorType, left: Any, right: Any) -> Any:
    for_floats, for_integers = _ARITHMETIC[function]
    return getattr(builder, str(for_floats if kind.is_float else for_integers))(left, right)


def _compare(builder: Any, function: Any, kind: VectorType, left: Any, right: Any) -> Any:
    for_floats = builder.fcmp_unordered if function is operator.ne else builder.fcmp_ordered
    return (for_floats if kind.is_float else builder.icmp_signed)(_COMPARISONS[function], left, right)


for _function in _ARITHMETIC:
    _define_operator(_function, _calculate)
for _function in _COMPARISONS:
    _define_operator(_function, _compare, types.boolean)


def _lane_by_lane(name: str, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.return_type.llvm
    return call_llvm(
        builder, f"{name}.{_name_of(kind)}", kind, *_as_vectors(context, builder, signature.args, arguments)
    )


def of_one(name: str) -> Callable[..., Vector]:
    """One of LLVM's functions of a float. Where the processor lacks it, the C library's is called for each lane."""
    return intrinsic(lambda _, x: (x(x), lambda *call: _lane_by_lane(name, *call)))


def of_two(name: str) -> Callable[..., Vector]:
    return intrinsic(lambda _, x, y: (_vector_among((x, y))(x, y), lambda *call: _lane_by_lane(name, *call)))  # type: ignore[misc]


magnitude, sqrt, with_sign_of = of_one("fabs"), of_one("sqrt"), of_two("copysign")


@intrinsic
def multiply_add(_: Any, x: Any, y: Any, z: Any) -> Any:
    """`x * y + z`, with one rounding where the processor can."""
    return _vector_among((x, y, z))(x, y, z), lambda *call: _lane_by_lane("fmuladd", *call)  # type: ignore[misc]


@intrinsic
def negated(_: Any, x: Any) -> Any:
    return x(x), lambda context, builder, signature, arguments: builder.fneg(arguments[0])


@intrinsic
def where(_: Any, mask: Any, chosen: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(arguments[0], *_as_vectors(context, builder, signature.args[1:], arguments[1:]))

    return _vector_among((chosen, other))(mask, chosen, other), emit  # type: ignore[misc]


@intrinsic
def any_lane(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.icmp_unsigned(
            "!=", builder.bitcast(arguments[0], ir.IntType(mask.lanes)), ir.IntType(mask.lanes)(0)
        )

    return types.boolean(mask), emit


@intrinsic
def splat(_: Any, number: Any, element: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return repeated(builder, context.cast(builder, arguments[0], number, element.instance_type))

    return VectorType(element.instance_type)(number, element), emit


@intrinsic
def lane_numbers(_: Any) -> Any:
    kind = VectorType(numba.int32)
    return kind(), lambda *_: ir.Constant(kind.llvm, list(range(LANES)))


@intrinsic
def first_lane(_: Any, x: Any) -> Any:
    return x.element(x), lambda context, builder, signature, arguments: builder.extract_element(arguments[0], _I32(0))


@intrinsic
def swapped(_: Any, x: Any, distance: Any) -> Any:
    """With each lane and the one a constant power of two away from it exchanged."""
    order = [lane ^ distance.literal_value for lane in range(LANES)]
    return x(x, distance), lambda context, builder, signature, given: shuffled(builder, given[0], given[0], order)


@intrinsic
def even_lanes(_: Any, first: Any, second: Any) -> Any:
    order = list(range(0, 2 * LANES, 2))
    return first(first, second), lambda context, builder, signature, given: shuffled(builder, given[0], given[1], order)


@intrinsic
def interleaved(_: Any, evens: Any, odds: Any) -> Any:
    """Their first halves."""
    order = [lane // 2 + lane % 2 * LANES for lane in range(LANES)]
    return evens(evens, odds), lambda context, builder, signature, given: shuffled(builder, given[0], given[1], order)


@intrinsic
def convert(_: Any, x: Any, element: Any) -> Any:
    """To the nearest value of another type. Integers lose their high bits, and a float must fit an integer."""
    result = VectorType(element.instance_type, x.lanes)
    if result == x:
        return x(x, element), lambda context, builder, signature, given: given[0]
    is_wider = result.element.bitwidth > getattr(x.element, "bitwidth", 1)
    is_signed = getattr(x.element, "signed", False)
    if x.is_float:
        cast = ("fpext" if is_wider else "fptrunc") if result.is_float else "fptosi"
    elif result.is_float:
        cast = "sitofp" if is_signed else "uitofp"
    else:
        cast = ("sext" if is_signed else "zext") if is_wider else "trunc"
    return result(x, element), lambda context, builder, signature, given: getattr(builder, cast)(given[0], result.llvm)


@intrinsic
def bits_as(_: Any, x: Any, element: Any) -> Any:
    result = VectorType(element.instance_type, x.lanes)
    return result(x, element), lambda context, builder, signature, given: builder.bitcast(given[0], result.llvm)


@intrinsic
def widen_halves(_: Any, bits: Any) -> Any:
    """float16's bits as float32. Only for a processor that can: elsewhere LLVM calls a helper that we lack."""
    result, halves = VectorType(numba.float32, bits.lanes), ir.VectorType(ir.HalfType(), bits.lanes)
    return result(bits), lambda _, builder, __, given: builder.fpext(builder.bitcast(given[0], halves), result.llvm)


@intrinsic
def narrow_to_halves(_: Any, x: Any) -> Any:
    """The reverse of `widen_halves`."""
    result, halves = VectorType(numba.uint16, x.lanes), ir.VectorType(ir.HalfType(), x.lanes)
    return result(x), lambda _, builder, __, given: builder.bitcast(builder.fptrunc(given[0], halves), result.llvm)


def vector_at(builder: Any, pointer: Any, index: Any, kind: Any) -> Any:
    return builder.bitcast(builder.gep(pointer, [index]), kind.as_pointer())


def _first_lanes(builder: Any, count: Any) -> Any:
    numbers = ir.Constant(ir.VectorType(_I32, LANES), list(range(LANES)))
    return builder.icmp_signed("<", numbers, repeated(builder, builder.trunc(count, _I32)))


def loader(lanes: int) -> Callable[[Any, int], Vector]:
    def typer(_: Any, pointer: Any, index: Any) -> Any:
        result = VectorType(pointer.dtype, lanes)

        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return builder.load(vector_at(builder, arguments[0], arguments[1], result.llvm), align=1)

        return result(pointer, numba.int64), emit

    return intrinsic(typer)


load = loader(LANES)


@intrinsic
def store(_: Any, pointer: Any, index: Any, x: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], vector_at(builder, arguments[0], arguments[1], x.llvm), align=1)
        return context.get_dummy_value()

    return numba.void(pointer, numba.int64, VectorType(pointer.dtype, x.lanes)), emit


@intrinsic
def stream(_: Any, pointer: Any, index: Any, x: Any) -> Any:
    """Stores past the cache, where the address is a multiple of the vector's size. Others see it after a `fence`."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        place = vector_at(builder, arguments[0], arguments[1], x.llvm)
        stored = builder.store(arguments[2], place, align=min(LANES * x.element.bitwidth // 8, 64))
        stored.set_metadata("nontemporal", builder.module.add_metadata([_I32(1)]))
        return context.get_dummy_value()

    return numba.void(pointer, numba.int64, VectorType(pointer.dtype)), emit


@intrinsic
def _masked_load(_: Any, pointer: Any, index: Any, count: Any) -> Any:
    kind = VectorType(pointer.dtype).llvm

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        place, mask = vector_at(builder, arguments[0], arguments[1], kind), _first_lanes(builder, arguments[2])
        return call_llvm(
            builder, f"masked.load.{_name_of(kind)}.p0", kind, place, _I32(1), mask, ir.Constant(kind, None)
        )

    return VectorType(pointer.dtype)(pointer, numba.int64, numba.int64), emit


@native
def load_some(pointer: Pointer, index: int, count: int) -> Vector:
    """Zeros follow the first `count`, and no page beyond theirs is touched.

    Few processors have a masked load for narrow types, so that is only for the end of a page.
    """
    first = advance(pointer, index)
    if count > 0 and as_number(first) // _PAGE_BYTES == (as_number(advance(first, LANES)) - 1) // _PAGE_BYTES:
        return where(lane_numbers() < min(count, LANES), load(first, 0), 0)
    return _masked_load(first, 0, count)


@intrinsic
def store_some(_: Any, pointer: Any, index: Any, x: Any, count: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        place, mask = vector_at(builder, arguments[0], arguments[1], x.llvm), _first_lanes(builder, arguments[3])
        call_llvm(builder, f"masked.store.{_name_of(x.llvm)}.p0", ir.VoidType(), arguments[2], place, _I32(1), mask)
        return context.get_dummy_value()

    return numba.void(pointer, numba.int64, VectorType(pointer.dtype), numba.int64), emit
