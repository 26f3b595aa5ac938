"""Attention and its gradients, on blocks of scores that never leave the stack.

Views that follow the queries have the axes (batch, key head, head within its group, query, depth), and a block's rows
count through the third and fourth. Scores have the key last. Keys and values have (batch, key head, 1, key, depth).
"""

import math
from typing import Any

import numpy as np

from npuemu_server.backends.cpu.encoding import (
    DEEPEST_HEAD,
    KEYS_AT_ONCE,
    MOST_QUERIES,
    MOST_SCORES,
    AttentionView,
)
from npuemu_server.backends.cpu.kernels.functions import across_lanes, add, exp, maximum
from npuemu_server.backends.cpu.kernels.lanes import (
    Vector,
    any_lane,
    convert,
    lane_numbers,
    load,
    splat,
    store,
    where,
)
from npuemu_server.backends.cpu.kernels.matrices import ROW_MULTIPLE, clear, clear_spare_rows, pitch_for
from npuemu_server.backends.cpu.kernels.primitives import (
    Body,
    Call,
    Pointer,
    address,
    advance,
    attribute,
    attributes,
    ceil_div,
    data,
    invoke,
    kernel,
    launch_value,
    length,
    native,
    offset_of,
    reinterpret,
    routine_at,
    size_of,
    stack,
    stride,
)
from npuemu_server.backends.cpu.kernels.runs import RUNS_WORDS, find_runs
from npuemu_server.backends.cpu.target import LANES

QUERY, KEY, VALUE, SHIFT, HIDDEN, KEPT, GRADIENT, OUT, OUT_VALUE, PEAKS, TOTALS, LOG_TOTALS, STATISTICS = map(
    int, AttentionView
)
# The first attributes are each view's bytes for an element, or 0 if it is absent. It has the routine of its number.
_VIEWS = len(AttentionView)
_BLOCK, _LOWEST, _HIGHEST, _BOOST = range(_VIEWS, _VIEWS + 4)

_VECTORS = (KEYS_AT_ONCE + ROW_MULTIPLE) * (DEEPEST_HEAD + 3 * LANES)
_SCORES = MOST_SCORES + MOST_QUERIES * 3 * LANES
_LOWEST_FLOAT = float(np.finfo(np.float32).min)
# Hidden keys at the end are left out in whole multiples of this.
_KEY_MULTIPLE = 64

_sum_of_lanes, _max_of_lanes = across_lanes(add), across_lanes(maximum)
# A literal argument would have Numba compile a function once more.
_any_int: Any = np.int64


def _move_block(
    call: Call,
    view: int,
    head: int,
    matrix: Pointer,
    pitch: int,
    row: int,
    rows: int,
    column: int,
    columns: int,
    turns: int,
) -> None:
    row_runs, column_runs = stack(np.int64, RUNS_WORDS), stack(np.int64, RUNS_WORDS)
    find_runs(row_runs, call, view, 2, 4, row, rows)
    find_runs(column_runs, call, view, 4, 5, column, columns)
    start = address(call, view) + offset_of(call, view, 0, 2, head) * attribute(call, view)
    if turns:
        row_runs, column_runs = column_runs, row_runs
    invoke(routine_at(call, view), matrix, pitch, start, row_runs, column_runs)


_move = native(_move_block, inline=False)


@native
def _move_vectors(call: Call, view: int, head: int, matrix: Pointer, first: int, count: int) -> int:
    """Packs or unpacks some queries' or keys' vectors, and gives the matrix's pitch."""
    depth = length(call, view, 4)
    _move(call, view, head, matrix, pitch_for(depth), first, count, _any_int(0), depth, _any_int(0))
    clear_spare_rows(matrix, pitch_for(depth), count)
    return pitch_for(depth)


@native
def _pack_turned(call: Call, view: int, head: int, matrix: Pointer, first: int, count: int) -> None:
    """With a column for each key."""
    _move(call, view, head, matrix, pitch_for(count), first, count, _any_int(0), length(call, view, 4), _any_int(1))


@native
def _pack_scores(call: Call, view: int, head: int, matrix: Pointer, block: tuple[int, int, int, int, int]) -> None:
    """`block` is the first query and their count, the first key and their count, and a pitch."""
    query, queries, key, keys, pitch = block
    for done in range(0, keys if attribute(call, view) else 0, KEYS_AT_ONCE):
        some = min(keys - done, KEYS_AT_ONCE)
        _move(call, view, head, advance(matrix, done), pitch, query, queries, key + done, some, _any_int(0))


@native
def _multiply(
    call: Call,
    out: tuple[Pointer, int],
    left: tuple[Pointer, int, int],
    right: tuple[Pointer, int],
    sizes: tuple[int, int, int],
    adds: bool,
) -> None:
    invoke(routine_at(call, _VIEWS), *out, *left, *right, *sizes, adds)


def _with_each_key(
    call: Call, view: int, head: int, out: Pointer, vectors: Pointer, block: tuple[int, int, int, int, int]
) -> None:
    """The products of a vector for each query with the view's for each key."""
    (_, queries, _, keys, pitch), depth, turned = block, length(call, view, 4), stack(np.float32, _VECTORS)
    for key in range(0, keys, KEYS_AT_ONCE):
        some = min(keys - key, KEYS_AT_ONCE)
        _pack_turned(call, view, head, turned, key, some)
        left, right = (vectors, pitch_for(depth), 1), (turned, pitch_for(some))
        _multiply(call, (advance(out, key), pitch), left, right, (queries, some, depth), False)


def _over_keys(
    call: Call, view: int, head: int, out: Pointer, weights: Pointer, block: tuple[int, int, int, int, int]
) -> None:
    """For each query, the weighted sum of the view's vectors."""
    (_, queries, _, keys, pitch), depth, vectors = block, length(call, view, 4), stack(np.float32, _VECTORS)
    for key in range(0, keys, KEYS_AT_ONCE):
        some = min(keys - key, KEYS_AT_ONCE)
        right = vectors, _move_vectors(call, view, head, vectors, key, some)
        left = advance(weights, key), pitch, 1
        _multiply(call, (out, pitch_for(depth)), left, right, (queries, depth, some), key > 0)


_products, _mixtures = native(_with_each_key, inline=False), native(_over_keys, inline=False)


@native
def _visible_range(call: Call, row: int, key: int, keys: int) -> tuple[int, int]:
    """The window of a row's query, within a block's keys."""
    own = row % length(call, QUERY, 3) - key
    return min(max(own + attribute(call, _LOWEST), 0), keys), max(min(own + attribute(call, _HIGHEST) + 1, keys), 0)


@native
def _keys_in_use(call: Call, shifts: Pointer, hidden: Pointer, block: tuple[int, int, int, int, int]) -> int:
    """How many come before those that no query of the block sees. A cache is mostly empty, and a causal mask half."""
    query, queries, key, keys, pitch = block
    used = shifted = 0
    for row in range(queries):
        end = _visible_range(call, query + row, key, keys)[1]
        while attribute(call, HIDDEN) and end > used:
            last = (end - 1) & -LANES
            if any_lane((load(hidden, row * pitch + last) == 0) & (lane_numbers() < end - last)):
                break
            end = last
        used, end = max(used, end), keys
        while attribute(call, SHIFT) and end > shifted and shifts[row * pitch + end - 1] == -math.inf:
            end -= 1
        shifted = max(shifted, end)
    return min(ceil_div(used, _KEY_MULTIPLE) * _KEY_MULTIPLE, shifted or keys)


@native
def _masked(
    call: Call, scores: Pointer, shifts: Pointer, hidden: Pointer, i: int, within: Vector, scale: float
) -> Vector:
    scaled = load(scores, i) * scale
    if attribute(call, SHIFT):
        scaled = scaled + load(shifts, i)
    if attribute(call, HIDDEN):
        within = within & (load(hidden, i) == 0)
    return where(within, scaled, -math.inf)


@native
def _mask_row(
    call: Call, scores: Pointer, shifts: Pointer, hidden: Pointer, row: int, block: tuple[int, int, int, int, int]
) -> float:
    """Scales, shifts and hides a row's scores, and gives the largest."""
    query, _, key, keys, pitch = block
    first, end = _visible_range(call, query + row, key, keys)
    peak, scale = splat(-math.inf, np.float32), launch_value(call, _VIEWS, 0)
    for i in range(0, keys, LANES):
        within = (lane_numbers() >= first - i) & (lane_numbers() < end - i)
        masked = _masked(call, scores, shifts, hidden, row * pitch + i, within, scale)
        store(scores, row * pitch + i, masked)
        peak = maximum(peak, masked)
    largest: float = _max_of_lanes(peak)
    return largest


@native
def _finite(peak: float) -> float:
    return _LOWEST_FLOAT if peak < _LOWEST_FLOAT else peak


@native
def _divisor(total: float) -> float:
    """A total is less than 1 only if its row is all hidden."""
    return 1.0 if total < 1 else total


@native
def _to_powers(scores: Pointer, keys: int, peak: float) -> Any:
    """In place, and gives their sum."""
    total = splat(0, np.float64)
    for i in range(0, keys, LANES):
        powers = exp(load(scores, i) - _finite(peak))
        store(scores, i, powers)
        total = total + convert(powers, np.float64)
    return np.float32(_sum_of_lanes(total))


@native
def _scale_row(line: Pointer, count: int, factor: float) -> None:
    for i in range(0, count, LANES):
        store(line, i, load(line, i) * factor)


@native
def _boost(call: Call) -> float:
    boost: float = reinterpret(attributes(call)[_BOOST], np.float64)
    return boost


@native
def _dropped(call: Call, values: Vector, kept: Pointer, i: int) -> Vector:
    return values * load(kept, i) * _boost(call) if attribute(call, KEPT) else values


@native
def _numbers_of(call: Call, view: int, head: int, row: int) -> Pointer:
    """A query's, in a float32 view."""
    return advance(data(call, view, np.float32), offset_of(call, view, 0, 2, head) + offset_of(call, view, 2, 4, row))


@native
def _note(call: Call, view: int, head: int, row: int, number: float) -> None:
    if attribute(call, view):
        numbers = _numbers_of(call, view, head, row)
        for i in range(length(call, view, 4)):
            numbers[i * stride(call, view, 4)] = number


@kernel()
def attend() -> Body:
    """A unit is a block of one key head's queries. Given a gradient, it makes the queries' in place of the result."""

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        scores, extras, flags = stack(np.float32, _SCORES), stack(np.float32, _SCORES), stack(np.float32, _SCORES)
        vectors, totals = stack(np.float32, _VECTORS), stack(np.float32, MOST_QUERIES)
        all_queries, all_keys, most = size_of(call, QUERY, 2, 4), length(call, KEY, 3), attribute(call, _BLOCK)
        pitch, is_backward = pitch_for(all_keys), attribute(call, GRADIENT) != 0
        for unit in range(begin, end):
            head, number = divmod(unit, ceil_div(all_queries, most))
            query, queries = number * most, min(most, all_queries - number * most)
            block = query, queries, _any_int(0), all_keys, pitch
            _pack_scores(call, SHIFT, head, extras, block)
            _pack_scores(call, HIDDEN, head, flags, block)
            keys = max(_keys_in_use(call, extras, flags, block), 1)
            block = query, queries, _any_int(0), keys, pitch
            _move_vectors(call, QUERY, head, vectors, query, queries)
            _products(call, _any_int(KEY), head, scores, vectors, block)
            for row in range(queries):
                peak = _mask_row(call, scores, extras, flags, row, block)
                totals[row] = total = _to_powers(advance(scores, row * pitch), keys, peak)
                _note(call, PEAKS, head, query + row, peak)
                _note(call, TOTALS, head, query + row, total)
                if attribute(call, LOG_TOTALS):
                    _note(call, LOG_TOTALS, head, query + row, _finite(peak) + math.log(total))
            _pack_scores(call, KEPT, head, flags, block)
            if is_backward:
                _move_vectors(call, GRADIENT, head, vectors, query, queries)
                _products(call, _any_int(VALUE), head, extras, vectors, block)
            for row in range(queries):
                line = row * pitch
                if is_backward:
                    mean = _to_slopes(
                        call, advance(scores, line), advance(extras, line), advance(flags, line), keys, totals[row]
                    )
                    _note(call, STATISTICS, head, query + row, mean)
                elif attribute(call, KEPT):
                    for i in range(line, line + keys, LANES):
                        store(scores, i, load(scores, i) * load(flags, i))
            _mixtures(call, _any_int(KEY if is_backward else VALUE), head, vectors, scores, block)
            depth = length(call, OUT, 4)
            for row in range(queries):
                factor = launch_value(call, _VIEWS, 0) if is_backward else _boost(call) / _divisor(totals[row])
                _scale_row(advance(vectors, row * pitch_for(depth)), depth, factor)
            _move_vectors(call, OUT, head, vectors, query, queries)
        return False

    return body


@native
def _to_slopes(call: Call, powers: Pointer, slopes: Pointer, kept: Pointer, keys: int, total: float) -> Any:
    """Replaces a row's powers with its scores' gradients, from its weights'. Gives their mean."""
    weighted = splat(0, np.float64)
    for i in range(0, keys, LANES):
        weights, dropped = load(powers, i) / _divisor(total), _dropped(call, load(slopes, i), kept, i)
        store(powers, i, weights)
        store(slopes, i, dropped)
        weighted = weighted + convert(where(lane_numbers() < keys - i, weights * dropped, 0), np.float64)
    mean = np.float32(_sum_of_lanes(weighted))
    for i in range(0, keys, LANES):
        store(powers, i, (load(slopes, i) - mean) * load(powers, i))
    return mean


@kernel()
def attend_to_keys() -> Body:
    """A unit is a block of one head's keys. It makes their gradients and the values', from what `attend` noted."""

    @native
    def body(call: Call, begin: int, end: int) -> bool:
        scores, slopes, flags = stack(np.float32, _VECTORS), stack(np.float32, _VECTORS), stack(np.float32, _VECTORS)
        turned_keys, turned_values = stack(np.float32, _VECTORS), stack(np.float32, _VECTORS)
        for_keys, for_values = stack(np.float32, _VECTORS), stack(np.float32, _VECTORS)
        own, gradients = stack(np.float32, _VECTORS), stack(np.float32, _VECTORS)
        all_queries, all_keys, most = size_of(call, QUERY, 2, 4), length(call, KEY, 3), attribute(call, _BLOCK)
        depth, value_depth = length(call, KEY, 4), length(call, VALUE, 4)
        own_pitch, gradient_pitch = pitch_for(depth), pitch_for(value_depth)
        for unit in range(begin, end):
            head, number = divmod(unit, ceil_div(all_keys, most))
            key, keys = number * most, min(most, all_keys - number * most)
            pitch = pitch_for(keys)
            _pack_turned(call, KEY, head, turned_keys, key, keys)
            _pack_turned(call, VALUE, head, turned_values, key, keys)
            clear(for_keys, own_pitch, 0, keys + ROW_MULTIPLE)
            clear(for_values, gradient_pitch, 0, keys + ROW_MULTIPLE)
            for query in range(0, all_queries, MOST_QUERIES):
                queries = min(all_queries - query, MOST_QUERIES)
                block = query, queries, key, keys, pitch
                _pack_scores(call, HIDDEN, head, flags, block)
                if all_queries > MOST_QUERIES and not _keys_in_use(call, flags, flags, block):
                    continue
                _move_vectors(call, QUERY, head, own, query, queries)
                _move_vectors(call, GRADIENT, head, gradients, query, queries)
                _multiply(
                    call, (scores, pitch), (own, own_pitch, 1), (turned_keys, pitch), (queries, keys, depth), False
                )
                left, sizes = (gradients, gradient_pitch, 1), (queries, keys, value_depth)
                _multiply(call, (slopes, pitch), left, (turned_values, pitch), sizes, False)
                for row in range(queries):
                    _mask_row(call, scores, flags, flags, row, block)
                _pack_scores(call, KEPT, head, flags, block)
                for row in range(queries):
                    peak, total = (
                        _numbers_of(call, PEAKS, head, query + row)[0],
                        _numbers_of(call, TOTALS, head, query + row)[0],
                    )
                    mean = _numbers_of(call, STATISTICS, head, query + row)[0]
                    for i in range(row * pitch, row * pitch + keys, LANES):
                        weights = exp(load(scores, i) - _finite(peak)) / _divisor(total)
                        store(slopes, i, (_dropped(call, load(slopes, i), flags, i) - mean) * weights)
                        store(scores, i, _dropped(call, weights, flags, i))
                _multiply(
                    call, (for_keys, own_pitch), (slopes, 1, pitch), (own, own_pitch), (keys, depth, queries), True
                )
                right, sizes = (gradients, gradient_pitch), (keys, value_depth, queries)
                _multiply(call, (for_values, gradient_pitch), (scores, 1, pitch), right, sizes, True)
            _scale_row(for_keys, keys * own_pitch, launch_value(call, _VIEWS, 0))
            _move_vectors(call, OUT, head, for_keys, key, keys)
            _move_vectors(call, OUT_VALUE, head, for_values, key, keys)
        return False

    return body
