"""Elementary functions of float32 vectors, each within a few units in the last place.

Their polynomials are fitted here, as the compiler starts.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial

from npuemu_server.backends.cpu.kernels.lanes import (
    Vector,
    any_lane,
    bits_as,
    convert,
    first_lane,
    magnitude,
    multiply_add,
    negated,
    of_one,
    of_two,
    sqrt,
    swapped,
    where,
    with_sign_of,
)
from npuemu_server.backends.cpu.kernels.primitives import native

_LN2 = math.log(2)
# With so few bits, its multiples are exact.
_LN2_HIGH = round(_LN2 * 4096) / 4096
_LN2_LOW = _LN2 - _LN2_HIGH
# Adding this rounds to a whole number, and leaves that in the low bits.
_ROUNDER = 1.5 * 2**23
_WIDE_ROUNDER = 1.5 * 2**52
_MANTISSA_BITS, _BIAS = 23, 127
_SQRT_HALF_BITS = int(np.float32(math.sqrt(0.5)).view(np.int32))
_PI_HIGH = round(math.pi * 2**30) / 2**30
_PI_LOW = math.pi - _PI_HIGH + math.sin(math.pi)
_LARGE_ANGLE = 1e6
# From here on, erfc is 0 in float32.
_ERFC_END = 10.1
_HIGHEST_WHOLE_POWER = 8

_library_sin, _library_cos, _library_power = of_one("sin"), of_one("cos"), of_two("pow")


def _fitted(function: Callable[[float], float], low: float, high: float, degree: int) -> Callable[[Vector], Vector]:
    series = Chebyshev.interpolate(np.vectorize(function), degree, [low, high]).convert(kind=Polynomial)
    highest, *others = (float(coefficient) for coefficient in reversed(series.coef))
    second, rest = others[0], tuple(others[1:])

    @native
    def polynomial(x: Vector) -> Vector:
        total = multiply_add(x, highest, second)
        for coefficient in rest:
            total = multiply_add(total, x, coefficient)
        return total

    return polynomial


_exp_curve = _fitted(lambda r: (math.expm1(r) - r) / r**2, -_LN2 / 2, _LN2 / 2, 5)
_log_curve = _fitted(lambda z: (2 * math.atanh(z**0.5) / z**0.5 - 2) / z, 0, 0.03, 3)
_tanh_curve = _fitted(lambda z: (math.tanh(z**0.5) / z**0.5 - 1) / z, 0, 0.625**2, 5)
_erf_curve = _fitted(lambda z: math.erf(z**0.5) / z**0.5 - 1, 0, 1, 6)
_sin_curve = _fitted(lambda z: math.sin(z**0.5) / z**0.5, 0, (math.pi / 2) ** 2, 5)


def _scaled_erfc(q: float) -> float:
    x = 2 * (1 + q) / (1 - q)
    return math.erfc(x) * math.exp(x * x) * (x + 2)


# Over q = (x - 2) / (x + 2).
_erfc_curve = _fitted(_scaled_erfc, -1, (_ERFC_END - 2) / (_ERFC_END + 2), 9)


@native
def maximum(x: Vector, y: Vector) -> Vector:
    """Or any NaN."""
    return where(x != x, x, where(x > y, x, y))


@native
def minimum(x: Vector, y: Vector) -> Vector:
    return where(x != x, x, where(x < y, x, y))


@native
def add(x: Vector, y: Vector) -> Vector:
    return x + y


def across_lanes(combine: Callable[[Vector, Vector], Vector]) -> Callable[[Vector], Any]:
    @native
    def total(x: Vector) -> Any:
        x = combine(x, swapped(x, 8))
        x = combine(x, swapped(x, 4))
        x = combine(x, swapped(x, 2))
        return first_lane(combine(x, swapped(x, 1)))

    return total


@native
def _power_of_two(n: Vector) -> Vector:
    return bits_as((n + _BIAS) << _MANTISSA_BITS, np.float32)


@native
def _exp_parts(x: Vector, tail: Vector) -> tuple[Vector, Vector]:
    """`n` and `f`, where `exp(x + tail)` is `2**n * (1 + f)`."""
    rounded = multiply_add(x, 1 / _LN2, _ROUNDER)
    n = rounded - _ROUNDER
    r = multiply_add(n, -_LN2_LOW, multiply_add(n, -_LN2_HIGH, x)) + tail
    return (bits_as(rounded, np.int32) << 16) >> 16, multiply_add(r * r, _exp_curve(r), r)


@native
def _exp_with_tail(x: Vector, tail: Vector) -> Vector:
    # Arithmetic that underflows is slow, and every masked score would.
    vanishes = x < -104
    n, fraction = _exp_parts(where(vanishes, 0, where(x > 89, 89, x)), tail)
    half = n >> 1
    return where(vanishes, 0, (fraction + 1) * _power_of_two(half) * _power_of_two(n - half))


@native
def exp(x: Vector) -> Vector:
    return _exp_with_tail(x, -0.0)


@native
def expm1(x: Vector) -> Vector:
    n, fraction = _exp_parts(where(x < -18, -18, where(x > 89, 89, x)), -0.0)
    half_scale = _power_of_two(n - 1)
    return where(magnitude(x) < 2.0**-30, x, 2 * multiply_add(fraction, half_scale, half_scale - 0.5))


@native
def log(x: Vector) -> Vector:
    is_subnormal = x < 2.0**-126
    bits = bits_as(where(is_subnormal, x * 2.0**_MANTISSA_BITS, x), np.int32)
    exponent = (bits - _SQRT_HALF_BITS) >> _MANTISSA_BITS
    f = bits_as(bits - (exponent << _MANTISSA_BITS), np.float32) - 1
    n = convert(where(is_subnormal, exponent - _MANTISSA_BITS, exponent), np.float32)
    s, half_square = f / (f + 2), 0.5 * f * f
    small_terms = multiply_add(s, multiply_add(s * s, _log_curve(s * s), half_square), n * _LN2_LOW) - half_square
    result = multiply_add(n, _LN2_HIGH, f + small_terms)
    return where((x > 0) & (x < math.inf), result, where(x == 0, -math.inf, where(x < 0, math.nan, x)))


@native
def log1p(x: Vector) -> Vector:
    rounded = x + 1
    lost = where((rounded > 0) & (rounded < 2.0**24), (x - (rounded - 1)) / rounded, 0)
    return where(x == 0, x, log(rounded) + lost)


@native
def tanh(x: Vector) -> Vector:
    size = magnitude(x)
    near_zero = multiply_add(size * (x * x), _tanh_curve(x * x), size)
    return with_sign_of(where(size < 0.625, near_zero, 1 - 2 / (exp(2 * where(size > 10, 10, size)) + 1)), x)


@native
def erfc(x: Vector) -> Vector:
    size = magnitude(x)
    size = where(size > 2 * _ERFC_END, 2 * _ERFC_END, size)
    # The square's rounding would be magnified by the exponential, so it is made in two parts, of which one is exact.
    high = bits_as(bits_as(size, np.int32) & -4096, np.float32)
    bell = _exp_with_tail(negated(high * high), (high - size) * (high + size))
    inverse = 1 / (size + 2)
    tail = bell * (inverse * _erfc_curve((size - 2) * inverse))
    return where(x < 0, 2 - tail, where(x == 0, 1, tail))


@native
def erf(x: Vector) -> Vector:
    size = magnitude(x)
    return with_sign_of(where(size < 1, multiply_add(size, _erf_curve(x * x), size), 1 - erfc(size)), x)


@native
def _shifted_sin(x: Vector, half_turns: float) -> Vector:
    wide = convert(x, np.float64)
    rounded = multiply_add(wide, 1 / math.pi, half_turns) + _WIDE_ROUNDER
    turns = rounded - _WIDE_ROUNDER - half_turns
    r = multiply_add(turns, -_PI_LOW, multiply_add(turns, -_PI_HIGH, wide))
    sign = bits_as(rounded, np.int64) << 63
    return convert(bits_as(bits_as(r * _sin_curve(r * r), np.int64) ^ sign, np.float64), np.float32)


@native
def sin(x: Vector) -> Vector:
    result, is_large = where(x == 0, x, _shifted_sin(x, 0.0)), magnitude(x) > _LARGE_ANGLE
    return where(is_large, _library_sin(x), result) if any_lane(is_large) else result


@native
def cos(x: Vector) -> Vector:
    result, is_large = _shifted_sin(x, 0.5), magnitude(x) > _LARGE_ANGLE
    return where(is_large, _library_cos(x), result) if any_lane(is_large) else result


@native
def power(x: Vector, y: Vector) -> Vector:
    return _library_power(x, y)


@native
def power_by_scalar(x: Vector, y: Vector) -> Vector:
    """Every lane has the same exponent. As in PyTorch, 0.5 means a square root, which differs at -0.0 and -inf."""
    exponent = first_lane(y)
    if exponent == 0.5:
        return sqrt(x)
    if exponent == 2:
        return x * x
    if not (1 <= abs(exponent) <= _HIGHEST_WHOLE_POWER and exponent == int(exponent)):
        return _library_power(x, y)
    base = product = convert(x, np.float64)
    for _ in range(1, int(abs(exponent))):
        product = product * base
    return convert(product if exponent > 0 else 1 / product, np.float32)
