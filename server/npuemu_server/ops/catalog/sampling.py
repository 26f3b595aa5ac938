"""Operators that draw positions at random."""

import numpy as np

from npuemu_server.ops.catalog.random import (
    OFFSET,
    OPERATIONS_PER_DRAW,
    SEED,
    numpy_random,
    random_fractions,
    random_words,
)
from npuemu_server.ops.framework import (
    FLOATS,
    TILE,
    Array,
    DType,
    Kind,
    Planner,
    Reason,
    Report,
    Scalar,
    Tile,
    ValueCheck,
    View,
    attribute,
    dtypes,
    kernel,
    operator,
    output,
    tensor,
)

_OPERATIONS_PER_SORTED_DRAW = 4 * OPERATIONS_PER_DRAW
# The bits that each float type has for whole numbers.
_DIGITS = {"float16": 11, "bfloat16": 8, "float32": 24, "float64": 53}


def _highest_position(dtype: DType) -> int:
    return 1 << _DIGITS[dtype.name] if dtype.name in _DIGITS else int(np.iinfo(dtype).max)


@kernel
@numpy_random.needed_by
def draw_permutation(out: Array, seed: int, offset: int) -> None:
    out[...] = np.argsort(random_words(seed, offset, 0, out.size), stable=True)


@operator(
    "Randperm",
    n=attribute("How many.", Kind.INT),
    seed=SEED,
    offset=OFFSET,
    out=output(
        "One axis of `n` elements, in a type that holds each exactly.", dtypes("int64 int32 int16 int8 uint8") + FLOATS
    ),
)
def randperm(plan: Planner, n: int, seed: Scalar, offset: Scalar) -> None:
    """Puts the numbers from 0 to `n - 1` in a random order."""
    out = plan.output("out", (plan.at_least("n", n, 0),))
    if n - 1 > _highest_position(out.dtype):
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"out has type {out.dtype}", f"one that holds 0 to {n - 1}")
    plan.run(draw_permutation, (), out, seed, offset, operations=_OPERATIONS_PER_SORTED_DRAW * n)


def _checked_weights(rows: Array, tile: Tile) -> tuple[Array, Report | None]:
    """A copy, since the session can rewrite them between our check and our use."""
    weights = np.array(rows, np.float64)
    is_bad = ~np.isfinite(weights) | (weights < 0) | ~weights.any(-1, keepdims=True)
    bad = np.flatnonzero(is_bad)
    return weights, (tile.first * rows.shape[1] + int(bad[0]), float(weights.flat[bad[0]])) if bad.size else None


@kernel
@numpy_random.needed_by
def draw_with_replacement(out: Array, rows: Array, seed: int, offset: int, tile: Tile) -> Report | None:
    weights, report = _checked_weights(rows, tile)
    if report:
        return report
    fractions = random_fractions(seed, offset, tile.first * out.shape[1], out.size).reshape(out.shape)
    # Scaled, so that no total overflows.
    totals = np.cumsum(weights / weights.max(-1, keepdims=True), -1)
    for row, marks in enumerate(fractions * totals[:, -1:]):
        out[row] = totals[row].searchsorted(marks, "right")
    return None


@kernel
@numpy_random.needed_by
def draw_without_replacement(out: Array, rows: Array, seed: int, offset: int, tile: Tile) -> Report | None:
    weights, report = _checked_weights(rows, tile)
    if report:
        return report
    fractions = random_fractions(seed, offset, tile.first * rows.shape[1], rows.size).reshape(rows.shape)
    # A race: each position waits an exponential time whose rate is its weight. As logarithms, no time overflows.
    times = np.log(-np.log(fractions)) - np.log(weights)
    out[...] = np.argsort(times, stable=True)[:, : out.shape[1]]
    return None


@operator(
    "Multinomial",
    self=tensor("One row of weights, or a matrix of rows. They need not add up to 1.", FLOATS),
    numsamples=attribute("How many to draw from each row.", Kind.INT),
    replacement=attribute("Whether a position may be drawn again.", Kind.BOOL),
    seed=SEED,
    offset=OFFSET,
    out=output("The positions, in the order drawn.", dtypes("int64")),
)
def multinomial(plan: Planner, self: View, numsamples: int, replacement: bool, seed: Scalar, offset: Scalar) -> None:
    """Draws positions from each row, with chances in proportion to its weights.

    A weight that is negative or not finite is a fault, and so is a row of zeros. Without replacement, positions of
    weight 0 come once all others have been drawn.
    """
    plan.require_rank("self", self, 1, 2)
    length = self.shape[-1]
    if not length:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "at least one weight in a row")
    plan.at_least("numsamples", numsamples, 1)
    if numsamples > length and not replacement:
        raise plan.refusal(
            Reason.ARGUMENT_INVALID, f"numsamples is {numsamples}", f"1 to {length}, without replacement"
        )
    out = plan.output("out", (*self.shape[:-1], numsamples))
    out, rows = (out, self) if self.rank == 2 else (out.expand(0, 1), self.expand(0, 1))
    plan.run(
        # A single draw, as for a model's next token, needs no sort.
        draw_with_replacement if replacement or numsamples == 1 else draw_without_replacement,
        rows.shape[:1],
        out,
        rows,
        seed,
        offset,
        TILE,
        operations=_OPERATIONS_PER_SORTED_DRAW * (rows.size + out.size),
        report=ValueCheck(Reason.VALUE_INVALID, "self", self.shape, "finite weights of 0 or more, not all 0 in a row"),
    )
