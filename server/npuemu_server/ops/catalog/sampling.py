"""Operators that draw positions at random."""

from typing import Any

import numpy as np

from npuemu_server.ops.catalog.random import (
    OFFSET,
    OPERATIONS_PER_DRAW,
    SEED,
    KeyPart,
    numpy_random,
    random_fractions,
    random_words,
)
from npuemu_server.ops.catalog.sorting import run_sort
from npuemu_server.ops.framework import (
    FLOATS,
    TILE,
    Array,
    DType,
    Kind,
    Planner,
    Reason,
    Report,
    Row,
    Rows,
    Scalar,
    Tile,
    ValueCheck,
    View,
    attribute,
    dtypes,
    indexed,
    kernel,
    operator,
    output,
    tensor,
)

_OPERATIONS_PER_SEARCH = 4 * OPERATIONS_PER_DRAW
_OPERATIONS_PER_ROW = 2000
_WORD, _FLOAT64 = np.dtype(np.uint64), np.dtype(np.float64)
# The bits that each float type has for whole numbers.
_DIGITS = {"float16": 11, "bfloat16": 8, "float32": 24, "float64": 53}


def _highest_position(dtype: DType) -> int:
    return 1 << _DIGITS[dtype.name] if dtype.name in _DIGITS else int(np.iinfo(dtype).max)


@kernel
@numpy_random.needed_by
def draw_words(out: Array, seed: int, offset: int, tile: Tile) -> None:
    out[...] = random_words(seed, offset, tile.first, out.size)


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
    words = plan.scratch((n,), _WORD)
    plan.run(draw_words, (n,), words, seed, offset, TILE, operations=OPERATIONS_PER_DRAW * n)
    run_sort(plan, words, out)


def _checked_weights(rows: Array, row: Row, tile: Tile) -> tuple[Array, Array, Report | None]:
    """A copy, since the session can rewrite them between our check and our use; and each row's largest."""
    weights = np.array(rows, np.float64)
    peaks = row.max(np.abs(weights).max(-1, keepdims=True))
    bad = np.flatnonzero(~np.isfinite(weights) | (weights < 0) | (peaks == 0))
    if not bad.size:
        return weights, peaks, None
    index, place = divmod(int(bad[0]), weights.shape[1])
    return weights, peaks, (tile.first + index * tile.domain[1] + place, float(weights[index, place]))


@kernel
def add_up_weights(totals: Array, rows: Array, row: Row, tile: Tile) -> Report | None:
    weights, peaks, report = _checked_weights(rows, row, tile)
    # Scaled, so that no total overflows.
    weights /= peaks
    before = row.carry(peaks.shape, peaks.dtype)
    weights[:, :1] += before
    totals[...] = np.cumsum(weights, -1)
    before[...] = totals[:, -1:]
    return report


@kernel
@numpy_random.needed_by
def draw_with_replacement(out: Array, totals: Array, seed: int, offset: int, tile: Tile) -> None:
    fractions = random_fractions(seed, offset, tile.first, out.size).reshape(out.shape)
    for index, marks in enumerate(fractions * totals[:, -1:]):
        out[index] = totals[index].searchsorted(marks, "right")


@kernel
@numpy_random.needed_by
def draw_waiting_times(times: Array, rows: Array, seed: int, offset: int, row: Row, tile: Tile) -> Report | None:
    """A race: each position waits an exponential time whose rate is its weight. As logarithms, no time overflows."""
    weights, _, report = _checked_weights(rows, row, tile)
    length = tile.domain[1]
    if rows.shape[1] == length:
        fractions = random_fractions(seed, offset, tile.first, rows.size).reshape(rows.shape)
    else:
        starts = range(tile.first, tile.first + len(rows) * length, length)
        fractions = np.stack([random_fractions(seed, offset, start, rows.shape[1]) for start in starts])
    times[...] = np.log(-np.log(fractions)) - np.log(weights)
    return report


WEIGHTED: dict[str, Any] = {
    "self": tensor("One row of weights, or a matrix of rows. They need not add up to 1.", FLOATS),
    "numsamples": attribute("How many to draw from each row.", Kind.INT),
    "replacement": attribute("Whether a position may be drawn again.", Kind.BOOL),
}
POSITIONS = output("The positions, in the order drawn.", dtypes("int64"))


@operator("Multinomial", **WEIGHTED, seed=SEED, offset=OFFSET, out=POSITIONS)
def multinomial(plan: Planner, self: View, numsamples: int, replacement: bool, seed: KeyPart, offset: KeyPart) -> None:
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
    check = ValueCheck(Reason.VALUE_INVALID, "self", self.shape, "finite weights of 0 or more, not all 0 in a row")
    batch, numbers = rows.shape[:1], plan.scratch(rows.shape, _FLOAT64)
    along, operations = Rows((length,), writes_along=True, width=2), 2 * OPERATIONS_PER_DRAW * rows.size
    # A single draw, as for a model's next token, needs no sort.
    if replacement or numsamples == 1:
        plan.run(add_up_weights, batch, numbers, rows, along, TILE, operations=operations, report=check)
        operations = _OPERATIONS_PER_SEARCH * out.size + _OPERATIONS_PER_ROW * batch[0]
        plan.run(draw_with_replacement, out.shape, out, indexed(numbers, 0), seed, offset, TILE, operations=operations)
    else:
        plan.run(
            draw_waiting_times, batch, numbers, rows, seed, offset, along, TILE, operations=operations, report=check
        )
        run_sort(plan, numbers, out)
