"""How attention's tensors are laid out, divided into sequences, and windowed.

A layout names a tensor's axes: B for the batch, N for heads, S for positions and D for depth. H is the heads and their
depth in one axis, and T the positions of all sequences, packed end to end.

Kernels take the axes (batch, key head, head within its group, position, depth), or for scores the query's position and
then the key's. Keys and values have one head in each group.
"""

from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from npuemu_common.errors import Reason, quoted
from npuemu_common.types import Array, Shape
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.steps import Split
from npuemu_server.views import View

# A window that reaches this far has no end.
NO_WINDOW = 65_535
_NO_LIMIT = 1 << 62

# A kernel's temporaries: it holds up to three arrays of scores at once.
SCORES = [range(5)] * 3
MOST_KEYS = 1 << 16


class Window(NamedTuple):
    """A query sees the keys whose position less its own is within these."""

    lowest: int
    highest: int

    def hides(self, queries: range, keys: range) -> Array:
        """For each pair of these positions."""
        own, others = np.arange(queries.start, queries.stop)[:, None], np.arange(keys.start, keys.stop)
        return (others < own + self.lowest) | (others > own + self.highest)


class Segment(NamedTuple):
    """What one step serves: sequences that have their queries and keys at the same positions."""

    sequences: range
    queries: range
    keys: range

    def of_queries(self, view: View) -> View:
        return self.of_batch(view).narrow(3, self.queries.start, len(self.queries))

    def of_keys(self, view: View) -> View:
        return self.of_batch(view).narrow(3, self.keys.start, len(self.keys))

    def of_scores(self, view: View) -> View:
        """Each sequence's start at the corner, even if it is packed."""
        return self.of_batch(view).narrow(3, 0, len(self.queries)).narrow(4, 0, len(self.keys))

    def of_batch(self, view: View) -> View:
        """Packed sequences all lie in a batch of one."""
        return view if view.shape[0] == 1 else view.narrow(0, self.sequences.start, len(self.sequences))


class Sparsity(NamedTuple):
    """Which keys a query sees, by their positions alone."""

    mode: int
    pre_tokens: int
    next_tokens: int

    def window(self, segment: Segment) -> Window | None:
        before, after = (
            _NO_LIMIT if count >= NO_WINDOW else max(count, -_NO_LIMIT) for count in (self.pre_tokens, self.next_tokens)
        )
        earlier_keys = len(segment.keys) - len(segment.queries)
        match self.mode:
            case 0 if min(before, after) < _NO_LIMIT:
                return Window(-before, after)
            case 2:
                return Window(-_NO_LIMIT, 0)
            case 3:
                return Window(-_NO_LIMIT, earlier_keys)
            case 4:
                return Window(earlier_keys - before, earlier_keys + after)
        return None


EVERY_KEY = Sparsity(1, NO_WINDOW, NO_WINDOW)


def require_layout(plan: Planner, layout: str, allowed: Collection[str]) -> None:
    if layout not in allowed:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"input_layout is {quoted(layout)}", ", ".join(allowed))


def head_count(plan: Planner, name: str, given: int | None, query: View, layout: str) -> int:
    """It may be left out where the heads are an axis."""
    plan.require_rank("query", query, len(layout), len(layout))
    if given is None and "H" in layout:
        raise plan.refusal(Reason.ARGUMENT_MISSING, f"{name} is missing", f"a number, for {layout}")
    return query.shape[layout.index("N")] if given is None else plan.at_least(name, given, 1)


def _heads_first(view: View, layout: str, heads: int) -> View:
    """With the axes BNSD."""
    if "H" in layout:
        view = view.blocked(2, 0, heads, view.shape[2] // heads)
    axes = layout.replace("H", "ND").replace("T", "S")
    if "B" not in axes:
        view, axes = view.expand(0, 1), f"B{axes}"
    return view.permute([axes.index(axis) for axis in "BNSD"])


class Heads:
    """A call's query, key and value, checked, and with the kernels' axes."""

    def __init__(
        self,
        plan: Planner,
        query: View,
        key: View,
        value: View,
        layout: str,
        count: int,
        key_count: int | None = None,
        cache_layout: str | None = None,
    ) -> None:
        """`count` is from `head_count`; the key's may follow from the shapes. A cache has blocks for a batch."""
        self._layout, self._key_layout = layout, cache_layout or layout
        self.count, self.is_packed = count, "T" in layout
        for name, view in ("key", key), ("value", value):
            plan.require_rank(name, view, len(self._key_layout), len(self._key_layout))
        came = f"query, key and value have the shapes {query.shape}, {key.shape} and {value.shape}"
        for_keys = "a divisor of that" if key_count is None else f"{key_count} (which must divide that)"
        allowed = f"{count} query heads, {for_keys} for key and value, and lengths that agree"
        misfit = plan.refusal(Reason.SHAPE_INVALID, came, allowed)

        if count < 1 or ("H" in layout and (query.shape[2] % count or not query.shape[2])):
            raise misfit
        self.batch, query_count, self.queries, depth = _heads_first(query, layout, count).shape
        if key_count is None:
            key_count = key.shape[2] // depth if "H" in layout else key.shape[layout.index("N")]
        if query_count != count or key_count < 1 or count % key_count:
            raise misfit
        if "H" in self._key_layout and (key.shape[2] % key_count or value.shape[2] % key_count):
            raise misfit
        self._key_count = key_count
        key_shape, value_shape = (_heads_first(view, self._key_layout, key_count).shape for view in (key, value))
        self.keys, self.value_depth = value_shape[2:]
        key_batch = key_shape[0] if cache_layout else self.batch
        if key_shape != (key_batch, key_count, self.keys, depth) or value_shape[:2] != key_shape[:2]:
            raise misfit
        self.query, self.key, self.value = self.like_query(query), self.like_key(key), self.like_key(value)

    def result_shape(self, layout: str | None = None, depth: int | None = None) -> Shape:
        """By default in the query's layout, with the value's depth."""
        depth = self.value_depth if depth is None else depth
        lengths = {"B": self.batch, "N": self.count, "S": self.queries, "T": self.queries, "D": depth}
        return tuple(self.count * depth if axis == "H" else lengths[axis] for axis in layout or self._layout)

    def grouped(self, view: View) -> View:
        """From (batch, head, ...)."""
        return view.blocked(1, 0, self._key_count, view.shape[1] // self._key_count)

    def like_query(self, view: View, layout: str | None = None) -> View:
        return self.grouped(_heads_first(view, layout or self._layout, self.count))

    def like_key(self, view: View) -> View:
        return self.grouped(_heads_first(view, self._key_layout, self._key_count))


class Sequences:
    """A call's segments, from where each sequence has its queries and keys. A list of one serves them all."""

    def __init__(self, heads: Heads, queries: Sequence[range], keys: Sequence[range]) -> None:
        count = len(queries) if heads.is_packed else heads.batch
        if len(queries) == len(keys) == 1:
            every = [Segment(range(count), queries[0], keys[0])]
        else:
            every = [Segment(range(i, i + 1), queries[i % len(queries)], keys[i % len(keys)]) for i in range(count)]
        # Those that have any scores.
        self.segments = [segment for segment in every if all(segment)]
        # A shape that holds the longest's scores for each.
        self.scores: Shape = count, heads.count, max(map(len, queries)), max(map(len, keys))
        used_queries = sum(len(segment.sequences) * len(segment.queries) for segment in self.segments)
        used_keys = sum(len(segment.sequences) * len(segment.keys) for segment in self.segments)
        self.has_idle_queries = used_queries < heads.batch * heads.queries
        self.has_idle_keys = used_keys < heads.batch * heads.keys


def packed_ranges(plan: Planner, name: str, ends: Shape | None, total: int, count: int | None = None) -> list[range]:
    """From the running totals of `count` sequences' lengths. Zeros at the end stand for empty sequences."""
    if not ends:
        raise plan.refusal(Reason.ARGUMENT_MISSING, f"{name} is missing", "where each packed sequence ends")
    if count is not None and len(ends) != count:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name} has {len(ends)} entries", f"{count}, as for the queries")
    used = list(ends)
    while used and not used[-1]:
        used.pop()
    for i, (start, end) in enumerate(pairwise([0, *used])):
        if not start <= end <= total:
            raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name}[{i}] is {end}", f"a running total, {start} to {total}")
    return [range(start, end) for start, end in pairwise([0, *used])] + [range(0)] * (len(ends) - len(used))


def padded_ranges(plan: Planner, name: str, lengths: Shape | None, longest: int, count: int) -> list[range]:
    """From the lengths of `count` sequences, or one for them all. Any more are passed over."""
    if not lengths:
        return [range(longest)]
    if 1 < len(lengths) < count:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name} has {len(lengths)} entries", f"1, or at least {count}")
    for i, length in enumerate(lengths[:count]):
        if not 0 <= length <= longest:
            raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name}[{i}] is {length}", f"0 to {longest}")
    return [range(length) for length in lengths[:count] or (0,)]


def for_each_score(plan: Planner, name: str, view: View, scores: Shape) -> View:
    """Broadcasts a mask or a shift, whose last two axes may be padded beyond the scores'."""
    used = view
    for axis in range(max(view.rank - 2, 0), view.rank):
        used = used.narrow(axis, 0, min(view.shape[axis], scores[axis - view.rank]))
    if used.shape != view.shape:
        plan.touches_only(view, used)
    return plan.require_broadcast(name, used, scores)


def for_all_keys(view: View) -> Split:
    """For what has a row for each query."""
    return Split(view, (0, 1, 2, 3))


def for_all_queries(view: View) -> Split:
    """For what has a row for each key."""
    return Split(view, (0, 1, None, None, 3))
