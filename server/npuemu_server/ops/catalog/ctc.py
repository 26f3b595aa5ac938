"""Connectionist temporal classification: the loss of a sequence whose labels' times are not known.

A target of `S` labels has `2 * S + 1` states: its labels, with a blank before, between and after them. At each time a
path stays, moves on by one state, or skips the blank between two different labels. Sums over paths are kept as float64
logarithms.
"""

from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from npuemu_server.ops.framework import (
    INDICES,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Report,
    Row,
    Rows,
    Shape,
    Tile,
    ValueCheck,
    View,
    attribute,
    dtypes,
    ignored,
    indexed,
    kernel,
    operator,
    output,
    tensor,
)

_TYPES = dtypes("float32 float64")
_SEQUENCES: dict[str, Any] = {
    "log_probs": tensor("Log-probabilities, with shape `(T, N, C)`: time, batch and class.", _TYPES),
    "targets": tensor(
        "The labels: a padded row for each sequence, or all on one axis. One that is no class is a fault.",
        INDICES + dtypes("bool float16 float32"),
    ),
    "input_lengths": attribute("How many of the times each sequence has.", Kind.INT_ARRAY),
    "target_lengths": attribute("How many labels each has.", Kind.INT_ARRAY),
}
_BLANK = attribute("The class that stands for no label.", Kind.INT, default=0)

_FLOAT64 = np.dtype(np.float64)
_MOST_LABELS = 8191
# One turn takes at most so many times, and so many of one sequence's states and classes over all of them.
_TIMES_IN_A_TURN, _ELEMENTS_IN_A_TURN = 32, 1 << 14
_OPERATIONS_PER_STATE, _OPERATIONS_PER_CLASS = 400, 100


class Lengths(NamedTuple):
    """For each sequence."""

    times: Shape
    labels: Shape
    # Where its first label is, counting through `targets` in row-major order.
    starts: Shape

    @property
    def states(self) -> int:
        return 2 * max(self.labels, default=0) + 1


class Lattice(NamedTuple):
    """A tile's sequences. Each array has a row for each."""

    # Each state's class, and whether the sequence has that state.
    classes: Array
    has_state: Array
    last_state: Array
    time_count: Array


def _lattice(
    targets: Array, lengths: Lengths, blank: int, class_count: int, tile: Tile
) -> tuple[Lattice, Report | None]:
    """The labels are a copy, since the session can rewrite them between our check and our use."""
    batch = tile.ranges[0]
    times, counts, starts = (np.array(each[batch.start : batch.stop], np.int64)[:, None] for each in lengths)
    states = np.arange(lengths.states)
    rows, places = np.nonzero(np.arange(len(states) // 2) < counts)
    positions = starts[rows, 0] + places
    labels = (targets[positions] if targets.ndim == 1 else targets[rows + batch.start, places]).astype(np.int64)
    classes = np.full((len(batch), len(states)), blank)
    classes[rows, 2 * places + 1] = labels
    bad = np.flatnonzero((labels < 0) | (labels >= class_count))
    report = (int(positions[bad[0]]), int(labels[bad[0]])) if bad.size else None
    return Lattice(classes, states <= 2 * counts, 2 * counts, times), report


def _emissions(log_probs: Array, lattice: Lattice) -> Array:
    """The log-probability of each state's class, by sequence, time and state."""
    return np.take_along_axis(log_probs, lattice.classes[:, None], -1).astype(np.float64)


def _path_sums(emissions: Array, lattice: Lattice, times: Array, is_first_piece: bool, row: Row) -> tuple[Array, Array]:
    """The sum over all paths to each state at each time, and the latest of those.

    `times` counts from each sequence's start. Outside a sequence the sums are of nothing, and the latest stay.
    """
    count, states = lattice.classes.shape
    carried = row.carry((count, states), _FLOAT64)
    # Two states that no path reaches come first, so that every state has two before it.
    padded = np.full((count, states + 2), -np.inf)
    latest = padded[:, 2:]
    if is_first_piece:
        latest[:, 0] = 0
    else:
        latest[...] = carried
    may_skip = np.zeros((count, states), bool)
    may_skip[:, 2:] = lattice.classes[:, 2:] != lattice.classes[:, :-2]
    is_live = ((times >= 0) & (times < lattice.time_count))[..., None] & lattice.has_state[:, None]
    is_live[..., 2:] &= times[..., None] > 0
    sums = np.full(emissions.shape, -np.inf)
    for time in np.flatnonzero(is_live[..., 0].any(0)):
        arriving = np.logaddexp(latest, padded[:, 1:-1])
        np.logaddexp(arriving, padded[:, :-2], out=arriving, where=may_skip)
        np.add(arriving, emissions[:, time], out=sums[:, time], where=is_live[:, time])
        np.copyto(latest, sums[:, time], where=is_live[:, time])
    carried[...] = latest
    return sums, padded


@kernel
def sum_paths_forwards(
    loss: Array, log_alpha: Array, log_probs: Array, targets: Array, lengths: Lengths, blank: int, row: Row, tile: Tile
) -> Report | None:
    lattice, report = _lattice(targets, lengths, blank, log_probs.shape[-1], tile)
    if report:
        return report
    times = tile.positions(1)[None]
    log_alpha[...], padded = _path_sums(_emissions(log_probs, lattice), lattice, times, not tile.ranges[1].start, row)
    loss[...] = -np.logaddexp.reduce(np.take_along_axis(padded, lattice.last_state + np.array([1, 2]), -1), -1)
    return None


@kernel
def sum_paths_backwards(
    out: Array,
    gradient: Array,
    loss: Array,
    log_alpha: Array,
    log_probs: Array,
    targets: Array,
    lengths: Lengths,
    blank: int,
    zero_infinity: bool,
    row: Row,
    tile: Tile,
) -> Report | None:
    """Its tensors come with time reversed. Reversing the states too makes the recursion the forward one."""
    lattice, report = _lattice(targets, lengths, blank, out.shape[-1], tile)
    if report:
        return report
    mirrored = np.maximum(lattice.last_state - np.arange(lengths.states), 0)
    lattice = lattice._replace(classes=np.take_along_axis(lattice.classes, mirrored, -1))
    times = tile.positions(1) - (tile.domain[1] - lattice.time_count)
    emissions = _emissions(log_probs, lattice)
    log_beta, _ = _path_sums(emissions, lattice, times, not tile.ranges[1].start, row)

    losses, logs = loss.astype(np.float64)[:, None, None], log_probs.astype(np.float64)
    shares = np.exp(np.take_along_axis(log_alpha, mirrored[:, None], -1) + log_beta + losses - emissions)
    bins = np.arange(0, out.size, out.shape[-1]).reshape(*out.shape[:2], 1) + lattice.classes[:, None]
    by_class = np.bincount(bins.ravel(), np.where(lattice.has_state[:, None], shares, 0).ravel(), out.size)
    # A share of nothing is 0 / 0, whether or not the class is in the target.
    slopes = np.where(losses - logs < np.inf, np.exp(logs) - by_class.reshape(out.shape), np.nan)
    counts = (times >= 0)[..., None] & ~(zero_infinity & (losses == np.inf))
    out[...] = np.where(counts, slopes * gradient[:, None, None], 0)
    return None


def _require_lengths(plan: Planner, name: str, lengths: Shape, count: int, most: int) -> None:
    if len(lengths) != count:
        raise plan.refusal(
            Reason.SHAPE_INVALID, f"{name} has {len(lengths)} entries", f"{count}, one for each sequence"
        )
    for index, length in enumerate(lengths):
        if not 0 <= length <= most:
            raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name}[{index}] is {length}", f"0 to {most}")


def _checked_lengths(plan: Planner, log_probs: View, targets: View, times: Shape, labels: Shape, blank: int) -> Lengths:
    plan.require_rank("log_probs", log_probs, 3, 3)
    plan.require_rank("targets", targets, 1, 2)
    time_count, count, classes = log_probs.shape
    if not 0 <= blank < classes:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"blank is {blank}", f"a class in [0, {classes})")
    _require_lengths(plan, "input_lengths", times, count, time_count)
    _require_lengths(plan, "target_lengths", labels, count, targets.shape[-1])
    if (longest := max(labels, default=0)) > _MOST_LABELS:
        raise plan.refusal(Reason.LIMIT_EXCEEDED, f"target_lengths has {longest}", f"at most {_MOST_LABELS}")
    plan.require_like("targets", targets, (count, targets.shape[1]) if targets.rank == 2 else (sum(labels),))
    plan.reads_in_part(log_probs)
    plan.reads_in_part(targets)
    widths = (targets.shape[1],) * count if targets.rank == 2 else labels
    return Lengths(times, labels, tuple(accumulate(widths, initial=0))[:-1])


def _states_of(plan: Planner, log_alpha: View, log_probs: View, lengths: Lengths) -> View:
    """Without its padding."""
    time_count, count, _ = log_probs.shape
    width = log_alpha.shape[-1] if log_alpha.rank == 3 else 0
    plan.require_like("log_alpha", log_alpha, (count, time_count, max(width, lengths.states)))
    return log_alpha.narrow(2, 0, lengths.states)


def _shared_arguments(
    log_probs: View, targets: View, lengths: Lengths, blank: int, classes_used: int
) -> dict[str, Any]:
    """For a step that takes each sequence a few times at once, and works on so many of each time's classes."""
    time_count, count, classes = log_probs.shape
    longest = min(max(_ELEMENTS_IN_A_TURN // (lengths.states + classes_used), 1), _TIMES_IN_A_TURN)
    for_each_time = _OPERATIONS_PER_STATE * lengths.states + _OPERATIONS_PER_CLASS * classes_used
    return {
        "targets": indexed(targets),
        "lengths": lengths,
        "blank": blank,
        "row": Rows((time_count,), totals=0, writes_along=True, width=lengths.states, longest=longest),
        "tile": TILE,
        "operations": count * max(time_count, 1) * for_each_time,
        "report": ValueCheck(Reason.INDEX_OUT_OF_RANGE, "targets", targets.shape, f"a class in [0, {classes})"),
    }


@operator(
    "CtcLoss",
    **_SEQUENCES,
    blank=_BLANK,
    zero_infinity=ignored("the gradient needs to see an infinite loss.", Kind.BOOL, default=False),
    neg_log_likelihood=output("Each sequence's loss.", like="log_probs"),
    log_alpha=output(
        "For the gradient: shape `(N, T, 2 * S + 1)` for the longest target, or wider. What no path reaches is -inf.",
        like="log_probs",
    ),
)
def ctc_loss(
    plan: Planner, log_probs: View, targets: View, input_lengths: Shape, target_lengths: Shape, blank: int
) -> None:
    """Computes `-log` of each target's probability, summed over all of its alignments in time.

    A target that does not fit in its times has an infinite loss. A target may have at most 8,191 labels.
    """
    lengths = _checked_lengths(plan, log_probs, targets, input_lengths, target_lengths, blank)
    time_count, count, _ = log_probs.shape
    loss, given = plan.output("neg_log_likelihood", (count,)), plan.given_output("log_alpha")
    width = max(given.shape[-1] if given and given.rank == 3 else 0, lengths.states)
    log_alpha = plan.output("log_alpha", (count, time_count, width))
    plan.fill(log_alpha.narrow(2, lengths.states, width - lengths.states), -np.inf)
    plan.run(
        sum_paths_forwards,
        (count,),
        loss=loss,
        log_alpha=log_alpha.narrow(2, 0, lengths.states),
        log_probs=indexed(log_probs.permute([1, 0, 2]), 0, 1),
        **_shared_arguments(log_probs, targets, lengths, blank, classes_used=0),
    )


@operator(
    "CtcLossBackward",
    grad_output=tensor("The gradient with respect to each sequence's loss.", _TYPES),
    **_SEQUENCES,
    neg_log_likelihood=tensor("As CtcLoss gave it.", _TYPES),
    log_alpha=tensor("As CtcLoss gave it.", _TYPES),
    blank=_BLANK,
    zero_infinity=attribute("Whether an infinite loss has a gradient of 0, and not NaN.", Kind.BOOL, default=False),
    out=output("The gradient. It is 0 after a sequence's end.", like="log_probs"),
)
def ctc_loss_backward(
    plan: Planner,
    grad_output: View,
    log_probs: View,
    targets: View,
    input_lengths: Shape,
    target_lengths: Shape,
    neg_log_likelihood: View,
    log_alpha: View,
    blank: int,
    zero_infinity: bool,
) -> None:
    """The gradient of CtcLoss. As in PyTorch, it is with respect to logits whose LogSoftmax is `log_probs`.

    That also serves for `log_probs`, once it has passed through LogSoftmaxBackward. It is NaN where one is -inf.
    """
    lengths = _checked_lengths(plan, log_probs, targets, input_lengths, target_lengths, blank)
    _, count, classes = log_probs.shape
    plan.require_like("neg_log_likelihood", neg_log_likelihood, (count,))
    states = _states_of(plan, log_alpha, log_probs, lengths)
    plan.reads_in_part(log_alpha)
    plan.run(
        sum_paths_backwards,
        (count,),
        out=plan.output("out", log_probs.shape).permute([1, 0, 2]).flip(1),
        gradient=plan.require_broadcast("grad_output", grad_output, (count,)),
        loss=neg_log_likelihood,
        log_alpha=states.flip(1),
        log_probs=log_probs.permute([1, 0, 2]).flip(1),
        zero_infinity=zero_infinity,
        **_shared_arguments(log_probs, targets, lengths, blank, classes_used=classes),
    )
