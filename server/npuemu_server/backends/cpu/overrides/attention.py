"""Attention, for inference and for training."""

from __future__ import annotations

import struct
from math import prod
from typing import Any

import numpy as np

from npuemu_server.backends.cpu.axes import even_part
from npuemu_server.backends.cpu.encoding import (
    DEEPEST_HEAD,
    KEYS_AT_ONCE,
    MOST_QUERIES,
    MOST_SCORES,
    AttentionView,
    CompiledCall,
)
from npuemu_server.backends.cpu.overrides.products import are_narrow_floats, packer
from npuemu_server.backends.cpu.overrides.registry import override
from npuemu_server.backends.cpu.target import LANES
from npuemu_server.rows import Pieces
from npuemu_server.steps import Tile, Value
from npuemu_server.views import View, ceil_div

_ROW_MULTIPLE = 6
# With more, a block of keys would hold its worker too long.
_MOST_QUERIES_FOR_A_KEY = 1 << 15
_EVERY_KEY = 1 << 62
_MULTIPLIES_PER_COST, _COST_OF_A_SCORE = 4, 12
_OUTPUTS = AttentionView.OUT, AttentionView.OUT_VALUE


def _is_compiled(query: View, key: View, value: View, shift: View | None = None) -> bool:
    """The same for both of a gradient's steps, since the second relies on getting the first's very scores."""
    fits = max(key.shape[4], value.shape[4]) <= DEEPEST_HEAD and _queries_in_a_block(key) > 0
    return fits and are_narrow_floats(query, key, value, shift)


def _queries_in_a_block(key: View) -> int:
    return min(MOST_SCORES // (key.shape[3] + 3 * LANES) // _ROW_MULTIPLE * _ROW_MULTIPLE, MOST_QUERIES)


def _call(kernel: str, products: int, rules: Any, scale: Value, **named: View | None) -> CompiledCall:
    """`rules` are the window and dropout's boost. The views are named as in AttentionView."""
    window, boost = rules
    given = [named.get(role.name.lower()) for role in AttentionView]
    query, key = given[AttentionView.QUERY], given[AttentionView.KEY]
    assert query
    assert key
    views = [_as_flags(view) if view and view.dtype.itemsize == 1 else view or query for view in given]
    heads, queries, keys = prod(query.shape[:2]), prod(query.shape[2:4]), key.shape[3]
    if kernel == "attend":
        length, block = queries, even_part(queries, _queries_in_a_block(key), _ROW_MULTIPLE)
    else:
        length, block = keys, even_part(keys, KEYS_AT_ONCE // 2, 4 * LANES)
    (boost_bits,) = struct.unpack("q", struct.pack("d", boost))
    item_sizes = [view.dtype.itemsize if view else 0 for view in given]
    for_each_score = products * key.shape[4] // _MULTIPLIES_PER_COST + _COST_OF_A_SCORE
    routines = [packer(view, "unpack" if role in _OUTPUTS else "pack") for role, view in enumerate(views)]
    return CompiledCall(
        (kernel,),
        views,
        units=heads * ceil_div(length, block),
        attributes=(*item_sizes, block, *(window or (-_EVERY_KEY, _EVERY_KEY)), boost_bits),
        routines=[*routines, ("multiply",)],
        values=[scale],
        cost=heads * max(queries, _ROW_MULTIPLE) * keys * for_each_score + 2 * (query.nbytes + key.nbytes),
    )


@override
def attend(
    out: View,
    sums: View | None,
    query: View,
    key: View,
    value: View,
    shift: View | None,
    mask: View | None,
    window: Any,
    scale: Value,
    row: Pieces,
    tile: Tile,
) -> CompiledCall | None:
    if not _is_compiled(query, key, value, shift):
        return None
    views = {"query": query, "key": key, "value": value, "shift": shift, "hidden": mask}
    return _call("attend", 2, (window, 1), scale, out=out, log_totals=sums, **views)


@override
def attend_with_dropout(
    out: View,
    peaks: View,
    totals: View,
    query: View,
    key: View,
    value: View,
    shift: View | None,
    hidden: View | None,
    kept: View | None,
    rules: Any,
    scale: Value,
    row: Pieces,
    tile: Tile,
) -> CompiledCall | None:
    # The compiled kernel would add a shift after it has scaled the scores.
    if shift or not _is_compiled(query, key, value):
        return None
    views = {"query": query, "key": key, "value": value, "hidden": hidden, "kept": kept}
    return _call("attend", 2, rules, scale, out=out, peaks=peaks, totals=totals, **views)


def _for_a_gradient(
    statistics: View, gradient: View, query: View, key: View, value: View, hidden: View | None, kept: View | None
) -> dict[str, View | None] | None:
    if not _is_compiled(query, key, value) or prod(query.shape[2:4]) > _MOST_QUERIES_FOR_A_KEY:
        return None
    views = {"gradient": gradient, "query": query, "key": key, "value": value, "hidden": hidden, "kept": kept}
    return views | {name: statistics.narrow(4, i, 1) for i, name in enumerate(("peaks", "totals", "statistics"))}


@override
def query_gradients(
    grad_query: View,
    statistics: View,
    gradient: View,
    query: View,
    key: View,
    value: View,
    shift: View | None,
    hidden: View | None,
    kept: View | None,
    rules: Any,
    scale: Value,
    row: Pieces,
    tile: Tile,
) -> CompiledCall | None:
    views = None if shift else _for_a_gradient(statistics, gradient, query, key, value, hidden, kept)
    return _call("attend", 3, rules, scale, out=grad_query, **views) if views else None


@override
def key_gradients(
    grad_key: View,
    grad_value: View,
    statistics: View,
    gradient: View,
    query: View,
    key: View,
    value: View,
    shift: View | None,
    hidden: View | None,
    kept: View | None,
    rules: Any,
    scale: Value,
    row: Pieces,
    tile: Tile,
) -> CompiledCall | None:
    views = None if shift else _for_a_gradient(statistics, gradient, query, key, value, hidden, kept)
    return _call("attend_to_keys", 4, rules, scale, out=grad_key, out_value=grad_value, **views) if views else None


def _as_flags(view: View) -> View:
    """For bytes of which it only matters whether they are 0."""
    return View(view.slot, np.dtype(bool), view.shape, view.strides, view.byte_offset)
