"""Random fills, each against its documented function of the generator. test_random.py judges their distributions."""

import math
from dataclasses import replace

import numpy as np

from harness.dtypes import COMPLEX, FLOATS, INTEGERS, NUMBERS, REALS, finfo, is_complex, is_float
from harness.opinfo import EXACT, Error, OpInfo, Sample, Tolerance, X, literal, tensor
from harness.pytorch import torch

SMALL, LARGE = tensor(200, 101), tensor(301, 401)
SIGNED = [dtype for dtype in NUMBERS if dtype != "uint8"]


def wide_product(factor, words):
    """The high and the low 64 bits."""
    factor_high, factor_low = divmod(factor, 2**32)
    high, low = words >> 32, words & 0xFFFFFFFF
    middle = high * factor_low + (low * factor_low >> 32)
    carried = low * factor_high + (middle & 0xFFFFFFFF)
    return high * factor_high + (middle >> 32) + (carried >> 32), words * factor


def philox(seed, offset, shape):
    """Philox4x64 with ten rounds, keyed by the seed and the offset, over the counts from 1."""
    size = math.prod(shape)
    a = np.arange(1, size // 4 + 2, dtype=np.uint64)
    b = c = d = np.zeros_like(a)
    for turn in range(10):
        keys = (seed + turn * 0x9E3779B97F4A7C15) % 2**64, (offset + turn * 0xBB67AE8584CAA73B) % 2**64
        (a_high, a_low), (c_high, c_low) = wide_product(0xD2E7470EE14C6C93, a), wide_product(0xCA5A826395121157, c)
        a, b, c, d = c_high ^ b ^ keys[0], c_low, a_high ^ d ^ keys[1], a_low
    return np.stack([a, b, c, d], -1).ravel()[:size].reshape(shape)


def fractions(seed, offset, shape):
    return np.asarray((philox(seed, offset, shape) // 2**12 * 2 + 1) / 2**53)


def kept_below(values, high, dtype):
    rounded = np.asarray(values).astype(dtype)
    if not is_float(dtype):
        return rounded
    return np.where(rounded.astype(np.float64) >= high, np.nextafter(rounded, np.array(-np.inf, dtype)), rounded)


def uniform(x, low, high, seed, offset=0):
    if is_complex(x.dtype):
        return uniform(np.empty((*x.shape, 2), finfo(x.dtype).dtype), low, high, seed, offset).view(x.dtype)[..., 0]
    if low == high:
        return np.full_like(x, low)
    return kept_below(fractions(seed, offset, x.shape) * (high - low) + low, high, x.dtype)


def integers(x, low, high, seed, offset=0):
    values = [low + word % (high - low) for word in philox(seed, offset, (x.size,)).tolist()]
    return kept_below(np.array(values, np.int64).reshape(x.shape), high, x.dtype)


def normal(x, mean, std, seed, offset=0):
    if x.is_complex():
        return torch.view_as_complex(normal(torch.view_as_real(x), mean, std / math.sqrt(2), seed, offset))
    return (torch.special.ndtri(torch.from_numpy(fractions(seed, offset, x.shape))) * std + mean).to(x.dtype)


def normal_of_tensors(mean, std, seed, offset=0):
    like = mean + std
    return normal(like, *(x.double() if torch.is_tensor(x) else x for x in (mean, std)), seed, offset)


def deviations(*shape):
    return tensor(*shape, then=lambda x, rng: np.where(np.isnan(x), 1, abs(x)))


def bernoulli(x, prob, seed, offset=0):
    return np.asarray(fractions(seed, offset, x.shape) < np.asarray(prob, np.float64)).astype(x.dtype)


def chances(*shape, dtype=None):
    return tensor(*shape, dtype=dtype, then=lambda x, rng: rng.integers(0, 9, x.shape) / 8)


NORMAL_TOLERANCE = Tolerance(ulps=4, float64_ulps=16, scale=lambda mean, *_: torch.as_tensor(mean))
NORMAL_OF_TENSORS = {
    "types": FLOATS,
    "reference": normal_of_tensors,
    "tolerance": NORMAL_TOLERANCE,
    "out_types": FLOATS,
    "allows_aliasing": True,
}

CASES = [
    OpInfo(
        "InplaceUniform",
        types=REALS + COMPLEX,
        samples=[
            (X, 0.0, 1.25, 7, 12),
            (X, 1.0, 1.0, 7),
            Sample((X, -100.0, 128.0, -1, 2**63 - 1), types=SIGNED),
            # Half of these would round to the bound.
            Sample((X, 255.0, 256.0, 3), types=["bfloat16"]),
        ],
        large_samples=[(SMALL, 0.0, 1.0, 1, 10), (LARGE, 0.5, 2.0, 1, 20)],
        errors=[
            Error((X, 2.0, 1.0, 7), "VALUE_INVALID", "high is 1.0"),
            Error((X, 0.0, math.inf, 7), "VALUE_INVALID", "high is inf"),
            Error(Sample((X, 0.0, 1e5, 7), types=["float16"]), "VALUE_INVALID", "float16"),
            Error(Sample((X, -1.0, 1.0, 7), types=["uint8"]), "ARGUMENT_INVALID", "low is -1.0"),
        ],
        numpy_reference=uniform,
        tolerance=EXACT,
    ),
    OpInfo(
        "InplaceRandom",
        types=REALS,
        samples=[
            (X, 0, 2, 7, 12),
            Sample((X, -128, 128, -1), types=SIGNED),
            Sample((X, 1020, 1024, 3), types=["bfloat16"]),
            Sample((X, -(2**63), 2**63 - 1, 5), types=["int64"]),
        ],
        large_samples=[(SMALL, 0, 2, 1, 10), Sample((LARGE, 3, 100, 1, 20), types=["int64"])],
        errors=[
            Error((X, 3, 3, 7), "VALUE_INVALID", "high is 3"),
            Error(Sample((X, 0, 257, 7), types=["uint8"]), "VALUE_INVALID", "high is 257"),
            Error(Sample((X, 0, 3, 7), types=["bool"]), "VALUE_INVALID", "high is 3"),
            Error(Sample((X, -(2**40), 0, 7), types=INTEGERS), "ARGUMENT_INVALID", "low is"),
        ],
        numpy_reference=integers,
        tolerance=EXACT,
    ),
    OpInfo(
        "InplaceNormal",
        types=FLOATS + COMPLEX,
        samples=[(X, 1.5, 0.25, 7, 12), (X, 0.0, 1.0, -1), (X, 3.0, 0.0, 7)],
        large_samples=[(SMALL, 0.0, 1.0, 1, 10), (LARGE, -2.0, 3.0, 1, 20)],
        errors=[Error((X, 0.0, -1.0, 7), "VALUE_INVALID", "std is -1.0")],
        reference=normal,
        tolerance=replace(NORMAL_TOLERANCE, scale=lambda x, mean, *_: torch.tensor(mean)),
    ),
    OpInfo(
        "NormalFloatFloat",
        types=FLOATS + COMPLEX,
        samples=[(1.5, 0.25, 7, 12, X), (3.0, 0.0, -1, 0, X)],
        large_samples=[(0.0, 1.0, 1, 10, SMALL), (-2.0, 3.0, 1, 20, LARGE)],
        errors=[Error((0.0, -1.0, 7, 0, X), "VALUE_INVALID", "std is -1.0")],
        reference=lambda mean, std, seed, offset, out: normal(out, mean, std, seed, offset),
        tolerance=NORMAL_TOLERANCE,
    ),
    OpInfo(
        "NormalTensorFloat",
        samples=[(X, 0.25, 7, 12), (X, 0.0, -1)],
        large_samples=[(SMALL, 1.0, 1, 10), (LARGE, 3.0, 1, 20)],
        errors=[Error((X, math.nan, 7), "VALUE_INVALID", "std is nan")],
        **NORMAL_OF_TENSORS,
    ),
    OpInfo(
        "NormalFloatTensor",
        samples=[(1.5, deviations(*X.shape), 7, 12)],
        large_samples=[(0.0, deviations(*SMALL.shape), 1, 10), (-2.0, deviations(*LARGE.shape), 1, 20)],
        errors=[Error((0.0, literal([1, -2]), 7), "VALUE_INVALID", "std[1] is -2.0")],
        **NORMAL_OF_TENSORS,
    ),
    OpInfo(
        "NormalTensorTensor",
        samples=[(X, deviations(*X.shape), 7, 12), (tensor(4, 1), deviations(3), -1)],
        large_samples=[(SMALL, deviations(101), 1, 10), (LARGE, deviations(*LARGE.shape), 1, 20)],
        errors=[
            Error((X, literal([[1], [0], [-2]]), 7), "VALUE_INVALID", "std[2, 0] is -2.0"),
            Error((X, deviations(2), 7), "SHAPE_INVALID", "std has shape (2,)"),
        ],
        mixes_types=True,
        **NORMAL_OF_TENSORS,
    ),
    OpInfo(
        "InplaceBernoulli",
        types=REALS,
        samples=[(X, 0.25, 7, 12), (X, 0, 7), (X, 1, 7)],
        large_samples=[(SMALL, 0.5, 1, 10), (LARGE, 0.9, 1, 20)],
        errors=[Error((X, prob, 7), "VALUE_INVALID", f"prob is {prob}") for prob in (-0.1, 1.5, math.nan)],
        numpy_reference=bernoulli,
        tolerance=EXACT,
    ),
    OpInfo(
        "InplaceBernoulliTensor",
        types=REALS,
        samples=[
            (X, chances(*X.shape, dtype="float32"), 7, 12),
            Sample((X, chances(*X.shape), 7), types=FLOATS),
            (X, chances(3, 1, dtype="float16"), 7),
        ],
        large_samples=[(SMALL, chances(101, dtype="float32"), 1), (LARGE, chances(301, 401, dtype="float32"), 1)],
        errors=[
            Error((X, literal([[0], [1.5], [1]]), 7), "VALUE_INVALID", "prob[1, 0] is 1.5"),
            Error((tensor(5), chances(2, 5), 7), "SHAPE_INVALID", "prob has shape (2, 5)"),
        ],
        numpy_reference=bernoulli,
        tolerance=EXACT,
    ),
]
