"""Lines of a tensor's elements, to and from the floats that kernels work on."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from npuemu_server.backends.cpu.kernels.lanes import (
    Vector,
    bits_as,
    convert,
    even_lanes,
    load,
    load_some,
    magnitude,
    narrow_to_halves,
    splat,
    store,
    where,
    widen_halves,
    with_sign_of,
)
from npuemu_server.backends.cpu.kernels.primitives import ElementType, Pointer, native, stack
from npuemu_server.backends.cpu.kernels.vectors import HAS_AVX2
from npuemu_server.backends.cpu.target import LANES

FLOATS = "float32 float16 bfloat16"
_STRIDED_AT_ONCE = 256


class Format(NamedTuple):
    """How a type's elements are kept in memory, and what they are worked on as."""

    stored: ElementType
    working: ElementType
    widen: Callable[[Vector], Vector]
    narrow: Callable[[Vector], Vector]


@native
def _same(x: Vector) -> Vector:
    return x


@native
def _widen_float16(bits: Vector) -> Vector:
    wide = convert(bits, np.int32)
    shifted = (wide & 0x7FFF) << 13
    finite = bits_as(shifted, np.float32) * 2.0**112
    size = where((wide & 0x7C00) == 0x7C00, bits_as(shifted | 0x7F800000, np.float32), finite)
    return with_sign_of(size, bits_as(wide << 16, np.float32))


@native
def _narrow_to_float16(x: Vector) -> Vector:
    size = magnitude(x)
    bits = bits_as(size, np.int32)
    normal = (bits - (112 << 23) + 0xFFF + ((bits >> 13) & 1)) >> 13
    # A half has its last place where the smallest float16 is.
    subnormal = bits_as(size + 0.5, np.int32) - 0x3F000000
    result = where(size < 2.0**-14, subnormal, where(size >= 2.0**16, 0x7C00, where(size != size, 0x7E00, normal)))
    return convert(result | ((bits_as(x, np.int32) >> 16) & 0x8000), np.uint16)


@native
def _widen_bfloat16(bits: Vector) -> Vector:
    return bits_as(convert(bits, np.int32) << 16, np.float32)


@native
def _narrow_to_bfloat16(x: Vector) -> Vector:
    bits = bits_as(x, np.int32)
    return convert(where(x != x, bits | 0x400000, bits + 0x7FFF + ((bits >> 16) & 1)) >> 16, np.uint16)


@native
def _widen_integer(x: Vector) -> Vector:
    return convert(x, np.float64)


@native
def _widen_flag(byte: Vector) -> Vector:
    return convert(byte != 0, np.float32)


@native
def _narrow_to_flag(x: Vector) -> Vector:
    return convert(x != 0, np.uint8)


_FORMATS = {
    "float64": Format(np.float64, np.float64, _same, _same),
    "float32": Format(np.float32, np.float32, _same, _same),
    "float16": Format(
        np.uint16, np.float32, *((widen_halves, narrow_to_halves) if HAS_AVX2 else (_widen_float16, _narrow_to_float16))
    ),
    "bfloat16": Format(np.uint16, np.float32, _widen_bfloat16, _narrow_to_bfloat16),
    "int32": Format(np.int32, np.float64, _widen_integer, _same),
    "int64": Format(np.int64, np.float64, _widen_integer, _same),
    "bool": Format(np.uint8, np.float32, _widen_flag, _narrow_to_flag),
}


def format_of(element: ElementType) -> Format:
    return _FORMATS[np.dtype(element).name]


@functools.cache
def line_reader(element: ElementType) -> Callable[..., None]:
    """`read(to, source, count, step)`, which writes whole vectors, so `to` needs room for up to one more."""
    stored, _, widen, _ = format_of(element)

    @native
    def read(to: Pointer, source: Pointer, count: int, step: int) -> None:
        if step == 1:
            whole = count & -LANES
            for i in range(0, whole, LANES):
                store(to, i, widen(load(source, i)))
            if whole < count:
                store(to, whole, widen(load_some(source, whole, count - whole)))
        elif step == 0:
            repeated = widen(splat(source[0], stored))
            for i in range(0, count, LANES):
                store(to, i, repeated)
        elif step == 2:
            for i in range(0, count, LANES):
                left = min(2 * (count - i) - 1, 2 * LANES)
                pair = load_some(source, 2 * i, left), load_some(source, 2 * i + LANES, left - LANES)
                store(to, i, widen(even_lanes(*pair)))
        else:
            gathered: Any = stack(stored, _STRIDED_AT_ONCE)
            for first in range(0, count, _STRIDED_AT_ONCE):
                some = min(count - first, _STRIDED_AT_ONCE)
                for i in range(some):
                    gathered[i] = source[(first + i) * step]
                for i in range(0, some, LANES):
                    store(to, first + i, widen(load_some(gathered, i, some - i)))

    return read


@functools.cache
def line_writer(element: ElementType) -> Callable[..., None]:
    """`write(to, source, count, step)`, which reads whole vectors."""
    stored, _, _, narrow = format_of(element)

    @native
    def write(to: Pointer, source: Pointer, count: int, step: int) -> None:
        if step == 1 and count >= LANES:
            for i in range(0, count - LANES, LANES):
                store(to, i, narrow(load(source, i)))
            # Writing some twice is quicker than a masked store.
            store(to, count - LANES, narrow(load(source, count - LANES)))
        else:
            narrowed: Any = stack(stored, LANES)
            for first in range(0, count, LANES):
                store(narrowed, 0, narrow(load(source, first)))
                for i in range(min(count - first, LANES)):
                    to[(first + i) * step] = narrowed[i]

    return write
