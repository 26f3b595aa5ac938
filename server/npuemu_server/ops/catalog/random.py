"""Operators that fill a tensor with random numbers, and the generator that all random operators share.

A seed and an offset are together the key of a Philox sequence, so that even neighbouring offsets share no numbers.
Each element takes the word at its own row-major position, whatever the tensor's strides and tiles.
"""

import math
from typing import Any, TypeAlias

import numpy as np

from npuemu_server.libraries import Library, special
from npuemu_server.ops.framework import (
    COMPLEX,
    FLOATS,
    REALS,
    TILE,
    Array,
    DType,
    Kernel,
    Kind,
    Number,
    Planner,
    Reason,
    Report,
    Scalar,
    Shape,
    Split,
    Tile,
    ValueCheck,
    View,
    in_place,
    is_inexact,
    kernel,
    operator,
    output,
    promote,
    scalar,
    tensor,
)

numpy_random = Library("numpy.random")

SEED = scalar("With `offset`, it decides the numbers.", Kind.INT)
OFFSET = scalar("Any two offsets give independent numbers.", Kind.INT, default=0)
OPERATIONS_PER_DRAW = 64
# A seed or an offset: one that travels with the launch, or one element on the device.
KeyPart: TypeAlias = Scalar | Split

_WORD_VALUES = 1 << 64
_WORDS_PER_COUNT = 4
_TARGET = in_place("What is overwritten.", REALS)
_NORMAL_TARGET = in_place(
    "What is overwritten. Each part of a complex number has the mean, and half the variance.", FLOATS + COMPLEX
)
_MEAN = scalar("The mean.", Kind.FLOAT, c_type="float")
_STD = scalar("The standard deviation. A negative one is a fault.", Kind.FLOAT, c_type="float")
_MEANS = tensor("The means.", FLOATS)
_STDS = tensor("The standard deviations. A negative one is a fault.", FLOATS)
_DRAWN = output("The numbers drawn. Another float type will do.", FLOATS)


def random_words(seed: int, offset: int, first: int, count: int) -> Array:
    """A stretch of the sequence, as uint64."""
    key = np.array([int(seed) % _WORD_VALUES, int(offset) % _WORD_VALUES], np.uint64)
    counter, skipped = divmod(first, _WORDS_PER_COUNT)
    words: Array = numpy_random.Philox(key=key, counter=counter).random_raw(skipped + count)
    return words[skipped:]


def random_fractions(seed: int, offset: int, first: int, count: int) -> Array:
    """The same stretch as float64, spread evenly between 0 and 1, and never either."""
    return ((random_words(seed, offset, first, count) >> 12) + 0.5) * 2.0**-52


def probability_check(shape: Shape = (), broadcast_shape: Shape | None = None) -> ValueCheck:
    return ValueCheck(Reason.VALUE_INVALID, "prob", shape, "0 to 1", broadcast_shape)


def fill_at_random(
    plan: Planner, draw: Kernel, target: View, *arguments: Any, report: ValueCheck | None = None
) -> None:
    """Runs a kernel that takes the target as one axis, then the arguments, and then its tile."""
    with plan.contiguous_result(target) as out:
        operations = OPERATIONS_PER_DRAW * out.size
        plan.run(draw, (out.size,), out.flat(), *arguments, TILE, operations=operations, report=report)


def _parts(view: View) -> View:
    """A complex tensor as a real one, with a last axis for its two parts."""
    if view.dtype.kind != "c":
        return view
    strides = tuple(2 * stride for stride in view.strides)
    return View(view.slot, np.finfo(view.dtype).dtype, (*view.shape, 2), (*strides, 1), view.byte_offset)


def _highest_bound(dtype: DType) -> Number:
    """The most that `high` may be, given that it is itself left out."""
    if dtype.kind == "b":
        return 2
    if dtype.kind in "iu":
        return int(np.iinfo(dtype).max) + 1
    return float(np.nextafter(np.array(np.inf, dtype), np.array(0, dtype)))


def _store_below(out: Array, values: Array, low: Number, high: Number) -> None:
    """Rounding to a float type must not reach `high`, unless `low` does."""
    highest = np.array(float(high)).astype(out.dtype)
    if float(highest) >= high:
        highest = np.nextafter(highest, np.array(-np.inf, out.dtype))
    out[...] = np.minimum(values, max(float(highest), low))


@kernel
@numpy_random.needed_by
def draw_uniform(out: Array, low: float, high: float, seed: int, offset: int, tile: Tile) -> Report | None:
    limit = _highest_bound(out.dtype)
    if not (-limit <= low <= high <= limit and math.isfinite(high - low)):
        return 0, high
    values = low + (high - low) * random_fractions(seed, offset, tile.first, out.size)
    if is_inexact(out.dtype):
        _store_below(out, values, low, high)
    else:
        out[...] = values
    return None


UNIFORM: dict[str, Any] = {
    "self_ref": in_place(_TARGET.doc, REALS + COMPLEX),
    "low": scalar("The lowest value.", Kind.FLOAT),
    "high": scalar("The bound, which is left out unless it equals `low`.", Kind.FLOAT),
}


@operator(
    "InplaceUniform",
    **UNIFORM,
    seed=scalar(SEED.doc, Kind.INT, c_type="uint64_t"),
    offset=scalar(OFFSET.doc, Kind.INT, default=0, c_type="uint64_t"),
    const=["self_ref"],
)
def inplace_uniform(plan: Planner, self_ref: View, low: Scalar, high: Scalar, seed: KeyPart, offset: KeyPart) -> None:
    """Draws each element evenly from a range. For a type that is no float, it is then converted as Cast does.

    Each part of a complex number is drawn so. A range that is reversed, or that the type cannot hold, is a fault.
    """
    plan.require_fits(low, self_ref.dtype)
    check = ValueCheck(Reason.VALUE_INVALID, "high", (), f"at least low, in a range that {self_ref.dtype} holds")
    fill_at_random(plan, draw_uniform, _parts(plan.overwritten(self_ref)), low, high, seed, offset, report=check)


@kernel
@numpy_random.needed_by
def draw_integers(out: Array, low: int, high: int, seed: int, offset: int, tile: Tile) -> Report | None:
    limit = _highest_bound(out.dtype)
    if not (0 if out.dtype.kind == "b" else -limit) <= low < high <= limit:
        return 0, high
    # In uint64, since the range may be wider than int64's largest.
    above_low = random_words(seed, offset, tile.first, out.size) % (high - low)
    values = (above_low + low % _WORD_VALUES).view(np.int64)
    if is_inexact(out.dtype):
        _store_below(out, values.astype(np.float64), low, high)
    else:
        out[...] = values
    return None


INTEGERS: dict[str, Any] = {
    "self_ref": _TARGET,
    "low": scalar("The lowest value.", Kind.INT),
    "high": scalar("The bound, which is left out.", Kind.INT),
}


@operator("InplaceRandom", **INTEGERS, seed=SEED, offset=OFFSET, const=["self_ref"])
def inplace_random(plan: Planner, self_ref: View, low: Scalar, high: Scalar, seed: KeyPart, offset: KeyPart) -> None:
    """Draws each element from the whole numbers in a range, as the remainder of 64 random bits.

    A range that is empty, or that the type cannot hold, is a fault.
    """
    plan.require_fits(low, self_ref.dtype)
    check = ValueCheck(Reason.VALUE_INVALID, "high", (), f"above low, in a range that {self_ref.dtype} holds")
    fill_at_random(plan, draw_integers, plan.overwritten(self_ref), low, high, seed, offset, report=check)


@kernel
@numpy_random.needed_by
@special.needed_by
def draw_normal(
    out: Array, mean: Array | float, std: Array | float, scale: float, seed: int, offset: int, tile: Tile
) -> Report | None:
    means, deviations = np.array(mean, np.float64), np.array(std, np.float64)
    bad = np.flatnonzero(~(deviations >= 0))
    if bad.size:
        return tile.first + int(bad[0]), float(deviations.flat[bad[0]])
    out[...] = means + deviations * scale * special.ndtri(random_fractions(seed, offset, tile.first, out.size))
    return None


def _fill_normal(
    plan: Planner, out: View, mean: View | Scalar, std: View | Scalar, seed: KeyPart, offset: KeyPart
) -> None:
    check = ValueCheck(Reason.VALUE_INVALID, "std", std.shape if isinstance(std, View) else (), "0 or more", out.shape)
    moments = [plan.contiguous(x.broadcast_to(out.shape)).flat() if isinstance(x, View) else x for x in (mean, std)]
    scale = math.sqrt(0.5) if out.dtype.kind == "c" else 1.0
    fill_at_random(plan, draw_normal, _parts(out), *moments, scale, seed, offset, report=check)


NORMAL: dict[str, Any] = {"self_ref": _NORMAL_TARGET, "mean": _MEAN, "std": _STD}


@operator("InplaceNormal", **NORMAL, seed=SEED, offset=OFFSET, const=["self_ref"])
def inplace_normal(plan: Planner, self_ref: View, mean: Scalar, std: Scalar, seed: KeyPart, offset: KeyPart) -> None:
    """Draws each element from a normal distribution."""
    _fill_normal(plan, plan.overwritten(self_ref), mean, std, seed, offset)


@operator(
    "NormalFloatFloat",
    mean=_MEAN,
    std=_STD,
    seed=SEED,
    offset=scalar(OFFSET.doc, Kind.INT),
    out=_NORMAL_TARGET,
    header="normal_out",
)
def normal_float_float(plan: Planner, mean: Scalar, std: Scalar, seed: Scalar, offset: Scalar, out: View) -> None:
    """InplaceNormal, with its tensor last."""
    _fill_normal(plan, plan.overwritten(out), mean, std, seed, offset)


@operator(
    "NormalTensorFloat",
    mean=_MEANS,
    std=_STD,
    seed=SEED,
    offset=OFFSET,
    out=_DRAWN,
    header="normal_out",
    allows_aliasing=True,
)
def normal_tensor_float(plan: Planner, mean: View, std: Scalar, seed: Scalar, offset: Scalar) -> None:
    """Draws each element from a normal distribution with a mean of its own."""
    _fill_normal(plan, plan.output("out", mean.shape, mean.dtype), mean, std, seed, offset)


@operator(
    "NormalFloatTensor",
    mean=_MEAN,
    std=_STDS,
    seed=SEED,
    offset=OFFSET,
    out=_DRAWN,
    header="normal_out",
    allows_aliasing=True,
)
def normal_float_tensor(plan: Planner, mean: Scalar, std: View, seed: Scalar, offset: Scalar) -> None:
    """Draws each element from a normal distribution with a standard deviation of its own."""
    _fill_normal(plan, plan.output("out", std.shape, std.dtype), mean, std, seed, offset)


@operator(
    "NormalTensorTensor",
    mean=_MEANS,
    std=_STDS,
    seed=SEED,
    offset=OFFSET,
    out=_DRAWN,
    header="normal_out",
    allows_aliasing=True,
)
def normal_tensor_tensor(plan: Planner, mean: View, std: View, seed: Scalar, offset: Scalar) -> None:
    """Draws each element from a normal distribution of its own. `mean` and `std` broadcast."""
    out = plan.output("out", plan.broadcast(mean=mean, std=std), promote(mean, std))
    _fill_normal(plan, out, mean, std, seed, offset)


@kernel
@numpy_random.needed_by
def draw_bernoulli(out: Array, prob: Array | Number, seed: int, offset: int, tile: Tile) -> Report | None:
    chances = np.array(prob, np.float64)
    bad = np.flatnonzero(~((chances >= 0) & (chances <= 1)))
    if bad.size:
        return tile.first + int(bad[0]), float(chances.flat[bad[0]])
    out[...] = random_fractions(seed, offset, tile.first, out.size) < chances
    return None


@operator(
    "InplaceBernoulli",
    self_ref=_TARGET,
    prob=scalar("The chance of a 1. Outside 0 to 1, it is a fault."),
    seed=SEED,
    offset=OFFSET,
    const=["self_ref"],
)
def inplace_bernoulli(plan: Planner, self_ref: View, prob: Scalar, seed: Scalar, offset: Scalar) -> None:
    """Sets each element to 1 or 0, by chance."""
    fill_at_random(plan, draw_bernoulli, plan.overwritten(self_ref), prob, seed, offset, report=probability_check())


@operator(
    "InplaceBernoulliTensor",
    self_ref=_TARGET,
    prob=tensor("The chances of a 1, which broadcast to `self_ref`. One outside 0 to 1 is a fault.", FLOATS),
    seed=SEED,
    offset=OFFSET,
    header="bernoulli",
    const=["self_ref"],
    allows_aliasing=True,
)
def inplace_bernoulli_tensor(plan: Planner, self_ref: View, prob: View, seed: Scalar, offset: Scalar) -> None:
    """Sets each element to 1 or 0, by a chance of its own."""
    chances = plan.contiguous(plan.require_broadcast("prob", prob, self_ref.shape)).flat()
    check = probability_check(prob.shape, self_ref.shape)
    fill_at_random(plan, draw_bernoulli, plan.overwritten(self_ref), chances, seed, offset, report=check)
