"""Vector operations that LLVM will not find by itself. Any processor runs them, unless they say otherwise."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils

from npuemu_server.backends.cpu.kernels.primitives import Pointer, intrinsic
from npuemu_server.backends.cpu.target import Target

HAS_AVX2 = Target.of_host().has_avx2
VECTOR_BYTES = 32
# The elements in a `compress`, and along each side of a `transpose`.
GROUP = 8

_I8, _I32, _I64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_BYTES = ir.VectorType(_I8, VECTOR_BYTES)


def _procedure(emit: Callable[..., None], *parameters: Any) -> Any:
    def codegen(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        emit(builder, *arguments)
        return context.get_dummy_value()

    return numba.void(*parameters), codegen


def _lanes(pointer: Any, count: int) -> Any:
    """A vector of plain bits, as wide as the pointer's elements."""
    return ir.VectorType(ir.IntType(pointer.dtype.bitwidth), count)


def _load(builder: Any, pointer: Pointer, kind: Any) -> Any:
    return builder.load(builder.bitcast(pointer, kind.as_pointer()), align=1)


def _store(builder: Any, pointer: Pointer, value: Any, align: int = 1) -> Any:
    return builder.store(value, builder.bitcast(pointer, value.type.as_pointer()), align=align)


def _shuffle(builder: Any, first: Any, second: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.Constant(ir.VectorType(_I32, len(order)), order))


def _call(builder: Any, name: str, *arguments: Any) -> Any:
    kind = ir.FunctionType(arguments[0].type, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


@intrinsic
def copy_vector(_: Any, result: Any, source: Any) -> Any:
    return _procedure(lambda builder, to, of: _store(builder, to, _load(builder, of, _BYTES)), result, source)


@intrinsic
def stream_vector(_: Any, result: Any, source: Any) -> Any:
    """Copies a vector past the cache, to an aligned address. Others see it only after a `fence`."""

    def emit(builder: Any, to: Pointer, of: Pointer) -> None:
        store = _store(builder, to, _load(builder, of, _BYTES), VECTOR_BYTES)
        store.set_metadata("nontemporal", builder.module.add_metadata([_I32(1)]))

    return _procedure(emit, result, source)


@intrinsic
def fence(_: Any) -> Any:
    return _procedure(lambda builder: builder.fence("seq_cst"))


@intrinsic
def splat_vector(_: Any, result: Any, source: Any) -> Any:
    """Fills a vector at `result` with the one element at `source`."""

    def emit(builder: Any, to: Pointer, of: Pointer) -> None:
        one = _load(builder, of, _lanes(source, 1))
        _store(builder, to, _shuffle(builder, one, one, [0] * (8 * VECTOR_BYTES // source.dtype.bitwidth)))

    return _procedure(emit, result, source)


@intrinsic
def prefetch(_: Any, pointer: Any) -> Any:
    """A hint, which is harmless at any address."""

    def emit(builder: Any, place: Pointer) -> None:
        kind = ir.FunctionType(ir.VoidType(), [_I8.as_pointer(), _I32, _I32, _I32])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(hint, [builder.bitcast(place, _I8.as_pointer()), _I32(0), _I32(3), _I32(1)])

    return _procedure(emit, pointer)


@intrinsic
def transpose(_: Any, result: Any, result_pitch: Any, source: Any, source_pitch: Any) -> Any:
    """Turns one square of GROUP by GROUP elements."""
    half = GROUP // 2
    low, high = ([lane // 2 + start + lane % 2 * GROUP for lane in range(GROUP)] for start in (0, half))

    def emit(builder: Any, to: Pointer, to_pitch: Any, of: Pointer, of_pitch: Any) -> None:
        def line(pointer: Pointer, pitch: Any, number: int) -> Pointer:
            return builder.gep(pointer, [builder.mul(pitch, _I64(number))])

        lines = [_load(builder, line(of, of_pitch, number), _lanes(source, GROUP)) for number in range(GROUP)]
        for _ in range(GROUP.bit_length() - 1):
            lines = [_shuffle(builder, lines[i], lines[i + half], side) for i in range(half) for side in (low, high)]
        for number, vector in enumerate(lines):
            _store(builder, line(to, to_pitch, number), vector)

    return _procedure(emit, result, numba.int64, source, numba.int64)


@intrinsic
def compress(_: Any, result: Any, source: Any, flags: Any) -> Any:
    """Writes GROUP elements, with those that have a non-zero flag first, and returns how many those are."""
    size = source.dtype.bitwidth // 8
    orders = [sorted(range(GROUP), key=lambda lane: not chosen >> lane & 1) for chosen in range(1 << GROUP)]
    shuffles_bytes = HAS_AVX2 and size == 2
    if shuffles_bytes:
        orders = [[2 * lane + byte for lane in order for byte in (0, 1)] for order in orders]
    flag_lanes, order_lanes = ir.VectorType(_I8, GROUP), ir.VectorType(_I8, len(orders[0]))

    def permute(builder: Any, of: Pointer, order: Any) -> Any:
        if shuffles_bytes:
            return _call(builder, "llvm.x86.ssse3.pshuf.b.128", _load(builder, of, order_lanes), order)
        values = packed = _load(builder, of, _lanes(source, GROUP))
        if HAS_AVX2 and size == 4:
            return _call(builder, "llvm.x86.avx2.permd", values, builder.zext(order, values.type))
        for lane in map(_I32, range(GROUP)):
            value = builder.extract_element(values, builder.extract_element(order, lane))
            packed = builder.insert_element(packed, value, lane)
        return packed

    def codegen(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        to, of, flag_bytes = arguments
        is_set = builder.icmp_unsigned("!=", _load(builder, flag_bytes, flag_lanes), ir.Constant(flag_lanes, None))
        chosen = builder.zext(builder.bitcast(is_set, ir.IntType(GROUP)), _I64)
        table = context.insert_const_bytes(builder.module, bytes(lane for order in orders for lane in order))
        order = _load(builder, builder.gep(table, [builder.mul(chosen, _I64(order_lanes.count))]), order_lanes)
        _store(builder, to, permute(builder, of, order))
        return builder.ctpop(chosen)

    return numba.int64(result, source, flags), codegen


@intrinsic
def widen_half(_: Any, bits: Any) -> Any:
    """A float16's bits as a float32. Only where HAS_AVX2: elsewhere LLVM calls a helper that we lack."""

    def codegen(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.fpext(builder.bitcast(arguments[0], ir.HalfType()), ir.FloatType())

    return numba.float32(numba.uint16), codegen


@intrinsic
def narrow_to_half(_: Any, value: Any) -> Any:
    """The reverse of `widen_half`."""

    def codegen(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(builder.fptrunc(arguments[0], ir.HalfType()), ir.IntType(16))

    return numba.uint16(numba.float32), codegen
