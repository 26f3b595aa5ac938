"""Arrays of ordinary and of awkward values. Each kind is a function of a random generator, a shape and a type."""

import itertools
import math

import numpy as np

from harness.dtypes import finfo, is_float


def converted(values, dtype):
    with np.errstate(all="ignore"):
        return np.asarray(values).astype(dtype)


def specials(dtype):
    """The values at which an operator is most likely to go wrong."""
    dtype = np.dtype(dtype)
    if dtype.kind == "b":
        return np.array([False, True])
    if dtype.kind in "iu":
        limits = np.iinfo(dtype)
        # The last two are the first that float32 and float64 cannot hold.
        near = [limits.min, limits.min + 1, limits.max - 1, limits.max, -7, -2, -1, 0, 1, 2, 3, 2**24 + 1, 2**53 + 1]
        return np.array(sorted({n for n in near if limits.min <= n <= limits.max}), dtype)
    if dtype.kind == "c":
        parts = specials(finfo(dtype).dtype)
        # C99 has a rule for each pair of these.
        corners = [0.0, -0.0, 2, -2, np.inf, -np.inf, np.nan]
        pairs = [*zip(parts, np.roll(parts, 5), strict=True), *itertools.product(corners, repeat=2)]
        return np.array(pairs, parts.dtype).view(dtype).ravel()
    limits = finfo(dtype)
    edges = [limits.smallest_subnormal, limits.tiny - limits.smallest_subnormal, limits.tiny, limits.max]
    # Beside a tie, the last number with a fraction, and where exp overflows in each type.
    awkward = [0.5 - limits.eps / 4, 1 / limits.eps - 0.5, 12, 100, 750, 1000000.1]
    sizes = np.array([0, np.inf, np.nan, *edges, 1e-4, 0.5, 1, 2, 2.5, 3, *awkward], np.float64)
    return converted(np.concatenate([sizes, -sizes]), dtype)


def random(rng, shape, dtype, domain=None):
    """Floats use every bit of their precision."""
    dtype = np.dtype(dtype)
    if dtype.kind == "b":
        return np.asarray(rng.random(shape) < 0.5)
    if dtype.kind in "iu":
        return converted(rng.integers(0 if dtype.kind == "u" else -9, 10, shape), dtype)
    if dtype.kind == "c":
        return converted(rng.uniform(-4, 4, shape) + 1j * rng.uniform(-4, 4, shape), dtype)
    return converted(rng.uniform(*domain or (-4, 4), shape), dtype)


def ties(rng, shape, dtype):
    return converted(rng.integers(-12, 13, shape) / 4, dtype) if is_float(dtype) else random(rng, shape, dtype)


def bits(rng, shape, dtype):
    """Any bit pattern: NaN payloads, subnormals and all."""
    if np.dtype(dtype).kind == "b":
        return random(rng, shape, dtype)
    count = math.prod(shape) * np.dtype(dtype).itemsize
    return rng.integers(0, 256, count, np.uint8).view(dtype).reshape(shape)


def bits_and_specials(rng, shape, dtype):
    return np.where(rng.random(shape) < 0.3, rng.choice(specials(dtype), shape), bits(rng, shape, dtype))


def integer_extremes(rng, shape, dtype):
    return np.asarray(rng.choice(specials(dtype), shape), dtype)


def many_magnitudes(rng, shape, dtype):
    return converted(rng.choice([-1, 1], shape) * 10 ** rng.uniform(-6, 3, shape), dtype)


def large_magnitudes(rng, shape, dtype):
    """Enough for exp to overflow."""
    reach = 1000 if np.dtype(dtype) == np.float64 else 120
    return converted(rng.uniform(-reach, reach, shape), dtype)


def large_mean(rng, shape, dtype):
    mean = {"float16": 1000.1, "bfloat16": 100.1}.get(np.dtype(dtype).name, 1000000.1)
    return converted(mean + rng.uniform(-4, 4, shape), dtype)


def signed_zeros(rng, shape, dtype):
    return converted(rng.choice([0.0, -0.0, -0.0, -1.5], shape), dtype)


def subnormals(rng, shape, dtype):
    return converted(rng.uniform(-1, 1, shape) * float(finfo(dtype).tiny), dtype)


def _sprinkled(rng, shape, dtype, chosen, one_in):
    """Few enough that some rows and windows have none, and still say something."""
    values = random(rng, shape, dtype)
    count = min(len(chosen) + values.size // one_in, values.size)
    values.flat[rng.choice(values.size, count, replace=False)] = np.resize(chosen, count)
    return values


def some_nans(rng, shape, dtype):
    return _sprinkled(rng, shape, dtype, [np.nan, -np.nan], 40)


def some_infinities(rng, shape, dtype):
    return _sprinkled(rng, shape, dtype, [np.inf, -np.inf], 20)


def one_extreme(rng, shape, dtype):
    """With two, whether a sum overflows would depend on its order."""
    return _sprinkled(rng, shape, dtype, [rng.choice([-1, 1]) * float(finfo(dtype).max)], 2**62)


SPECIAL_FLOATS = [some_nans, some_infinities, signed_zeros, subnormals, one_extreme, large_magnitudes, large_mean]
OF_FLOATS = [*SPECIAL_FLOATS, many_magnitudes]


def in_both_parts(kind, rng, shape, dtype):
    """Complex numbers, from a kind that makes floats."""
    return kind(rng, (*shape, 2), finfo(dtype).dtype).view(dtype).reshape(shape)
