"""The kernels of attention with dropout, and of its gradients. Their axes are as `attention_layout` describes."""

from typing import NamedTuple

import numpy as np

from npuemu_common.types import Array
from npuemu_server.ops.framework.arrays import for_blas, unbroadcast, upcast
from npuemu_server.ops.framework.attention_layout import Window
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.rows import Row
from npuemu_server.steps import Tile


class Rules(NamedTuple):
    """What a plan settles for all of a segment's kernels."""

    window: Window | None
    # What dropout multiplies the weights that it keeps by.
    boost: float


def _product(left: Array, right: Array) -> Array:
    """Even where both repeat, each repeat gets elements of its own, to be changed in place."""
    product: Array = np.broadcast_to(for_blas(left), left.shape) @ for_blas(right)
    return product


def _over_queries(weights: Array, vectors: Array) -> Array:
    """For each key, the weighted sum of a vector for each query of its whole group."""
    left, right = (x.reshape(*x.shape[:2], 1, x.shape[2] * x.shape[3], x.shape[4]) for x in (weights, vectors))
    return _product(left.mT, right)


def _scores(
    query: Array,
    key: Array,
    shift: Array | None,
    hidden: Array | None,
    window: Window | None,
    scale: float,
    rows: range,
    columns: range,
) -> Array:
    scores = _product(query, key.mT)
    if shift is not None:
        scores += upcast(shift)
    scores *= scale
    if hidden is not None:
        np.copyto(scores, -np.inf, where=hidden != 0)
    if window:
        np.copyto(scores, -np.inf, where=window.hides(rows, columns))
    return scores


def _to_powers(scores: Array, peak: Array) -> Array:
    """In place. A row that is all hidden gives zeros."""
    scores -= np.maximum(peak, np.finfo(scores.dtype).min)
    np.exp(scores, out=scores)
    return scores


def _divisor(total: Array) -> Array:
    """A total is less than 1 only if its row is all hidden."""
    return np.maximum(total, 1)


def _drop(values: Array, kept: Array | None, boost: float) -> Array:
    """In place."""
    if kept is not None:
        values *= kept
        values *= boost
    return values


@kernel
def unpack_bits(bits: Array, packed: Array) -> None:
    bits[...] = np.unpackbits(packed, bitorder="little").reshape(bits.shape)


@kernel
def attend_with_dropout(
    out: Array,
    peaks: Array,
    totals: Array,
    query: Array,
    key: Array,
    value: Array,
    shift: Array | None,
    hidden: Array | None,
    kept: Array | None,
    rules: Rules,
    scale: float,
    row: Row,
    tile: Tile,
) -> None:
    """Over (batch, key head, head within its group, query), with rows of keys."""
    scores = _scores(query, key, shift, hidden, rules.window, scale, *tile.ranges[3:])
    peak = row.max(scores.max(-1, keepdims=True))
    powers = _to_powers(scores, peak)
    total = powers.sum(-1, keepdims=True)
    if kept is not None:
        powers *= kept
    total, mixture = row.combine(np.add, total, _product(powers, value))
    out[...] = mixture * (rules.boost / _divisor(total))
    peaks[...], totals[...] = peak, total


@kernel
def query_gradients(
    grad_query: Array,
    statistics: Array,
    gradient: Array,
    query: Array,
    key: Array,
    value: Array,
    shift: Array | None,
    hidden: Array | None,
    kept: Array | None,
    rules: Rules,
    scale: float,
    row: Row,
    tile: Tile,
) -> None:
    """Over the same axes. It leaves what `key_gradients` needs of each row."""
    scores = _scores(query, key, shift, hidden, rules.window, scale, *tile.ranges[3:])
    peak = row.max(scores.max(-1, keepdims=True))
    weights = _to_powers(scores, peak)
    total = row.sum(weights.sum(-1, keepdims=True))
    weights /= _divisor(total)
    slopes = _drop(_product(gradient, value.mT), kept, rules.boost)
    mean_slope = row.sum(np.vecdot(weights, slopes)[..., None])
    slopes -= mean_slope
    slopes *= weights
    grad_query[...] = row.sum(_product(slopes, key)) * scale
    statistics[...] = np.concatenate([peak, total, mean_slope], -1)


def _weights_and_slopes(
    scores: Array, statistics: Array, gradient: Array, value: Array, kept: Array | None, boost: float
) -> tuple[Array, Array]:
    """For any block of scores, which it overwrites: their weights before dropout, and their gradients."""
    peak, total, mean_slope = np.split(statistics, 3, -1)
    # A product of another shape may round a score to above its row's peak.
    weights = _to_powers(np.minimum(scores, peak, out=scores), peak)
    weights /= _divisor(total)
    slopes = _drop(_product(gradient, value.mT), kept, boost)
    slopes -= mean_slope
    slopes *= weights
    return weights, slopes


@kernel
def key_gradients(
    grad_key: Array,
    grad_value: Array,
    statistics: Array,
    gradient: Array,
    query: Array,
    key: Array,
    value: Array,
    shift: Array | None,
    hidden: Array | None,
    kept: Array | None,
    rules: Rules,
    scale: float,
    row: Row,
    tile: Tile,
) -> None:
    """Over (batch, key head, key), with rows of (head within its group, query).

    It makes the weights again, so that no two tiles add to the same element.
    """
    scores = _scores(query, key, shift, hidden, rules.window, scale, tile.ranges[4], tile.ranges[2])
    weights, slopes = _weights_and_slopes(scores, statistics, gradient, value, kept, rules.boost)
    for_keys, for_values = row.combine(
        np.add, _over_queries(slopes, query), _over_queries(_drop(weights, kept, rules.boost), gradient)
    )
    grad_key[...], grad_value[...] = for_keys * scale, for_values


@kernel
def add_shift_gradients(
    grad_shift: Array,
    statistics: Array,
    gradient: Array,
    query: Array,
    key: Array,
    value: Array,
    shift: Array,
    hidden: Array | None,
    kept: Array | None,
    rules: Rules,
    scale: float,
    tile: Tile,
) -> None:
    """Over the scores. `grad_shift` repeats as `shift` does, so tiles may add to the same element."""
    scores = _scores(query, key, shift, hidden, rules.window, scale, *tile.ranges[3:])
    _, slopes = _weights_and_slopes(scores, statistics, gradient, value, kept, rules.boost)
    totals = unbroadcast(grad_shift)
    repeated = tuple(axis for axis, length in enumerate(totals.shape) if length == 1)
    totals += slopes.sum(repeated, np.float64, keepdims=True) * scale
