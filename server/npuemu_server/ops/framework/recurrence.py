"""One direction of one recurrent layer, and its gradient.

All that does not depend on the step before is a matrix product over the whole sequence. The rest is one in-order step
whose domain counts blocks, time step by time step, so that neither a plan nor a tile grows with the sequence.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.types import Array, DType
from npuemu_server.ops.framework.arrays import for_blas, upcast
from npuemu_server.ops.framework.planner import LONGEST_INNER_AXIS, MULTIPLIES_PER_OPERATION, Planner, indexed
from npuemu_server.ops.framework.promotion import working_type
from npuemu_server.ops.framework.reduction import Reduction, reduce
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.rows import Row, Rows
from npuemu_server.steps import TILE, Kernel, Split, Tile
from npuemu_server.views import View, ceil_div

_MAX_HIDDEN_SIZE = 1 << 14
_BLOCK_ROWS, _BLOCK_WEIGHTS = 64, 1 << 18
_OPERATIONS_PER_BLOCK, _OPERATIONS_PER_GATE = 500_000, 64

_Arrays: TypeAlias = Sequence[Array] | Array


class Cell(NamedTuple):
    gates: int
    # The first state is the hidden one, which is also the output.
    states: int
    saved: int
    # From the input's and the hidden state's parts of each gate, and the states, to the next states and what is saved.
    advance: Callable[[Array, Array, Array], tuple[_Arrays, _Arrays]]
    # From the next states' gradients, the states and what was saved, to the gradients of those three arguments.
    differentiate: Callable[[Array, Array, Array], tuple[_Arrays, _Arrays, _Arrays]]


def _sigmoid(x: Array) -> Array:
    result: Array = 1 / (1 + np.exp(-x))
    return result


def _advance_lstm(from_input: Array, from_hidden: Array, states: Array) -> tuple[_Arrays, _Arrays]:
    gates = from_input + from_hidden
    (i, f), j, o = _sigmoid(gates[:2]), np.tanh(gates[2]), _sigmoid(gates[3])
    c = f * states[1] + i * j
    tanh_c = np.tanh(c)
    return (o * tanh_c, c), (i, j, f, o, tanh_c)


def _differentiate_lstm(gradients: Array, states: Array, saved: Array) -> tuple[_Arrays, _Arrays, _Arrays]:
    (dh, dc), (i, j, f, o, tanh_c) = gradients, saved
    dc = dc + dh * o * (1 - tanh_c * tanh_c)
    gates = dc * j * i * (1 - i), dc * states[1] * f * (1 - f), dc * i * (1 - j * j), dh * tanh_c * o * (1 - o)
    return gates, gates, (np.zeros_like(dh), dc * f)


def _advance_gru(from_input: Array, from_hidden: Array, states: Array) -> tuple[_Arrays, _Arrays]:
    r, z = _sigmoid(from_input[:2] + from_hidden[:2])
    n = np.tanh(from_input[2] + r * from_hidden[2])
    return ((states[0] - n) * z + n,), (r, z, n, from_hidden[2])


def _differentiate_gru(gradients: Array, states: Array, saved: Array) -> tuple[_Arrays, _Arrays, _Arrays]:
    (dh,), (r, z, n, hidden_n) = gradients, saved
    dn = dh * (1 - z) * (1 - n * n)
    dr, dz = dn * hidden_n * r * (1 - r), dh * (states[0] - n) * z * (1 - z)
    return (dr, dz, dn), (dr, dz, dn * r), (dh * z,)


# The gates are in PyTorch's order. An LSTM saves i, j, f, o and tanh(c); a GRU r, z, n and n's hidden part.
LSTM = Cell(gates=4, states=2, saved=5, advance=_advance_lstm, differentiate=_differentiate_lstm)
GRU = Cell(gates=3, states=1, saved=4, advance=_advance_gru, differentiate=_differentiate_gru)


class Weights(NamedTuple):
    """A layer's parameters, or their gradients, in PyTorch's order and shapes."""

    input: View
    hidden: View
    input_bias: View | None = None
    hidden_bias: View | None = None


class Layer(NamedTuple):
    cell: Cell
    # With shape (T, B, I).
    x: View
    weights: Weights
    # Each state before the first step, with shape (B, H). None is zeros.
    initial: Sequence[View | None]
    # With shape (T, B). At a 0 the sequence is left out: its states stay, and all else is 0.
    active: View | None = None
    is_reversed: bool = False

    @property
    def shape(self) -> tuple[int, int, int]:
        """That of its output."""
        return self.x.shape[0], self.x.shape[1], self.weights.hidden.shape[1]

    @property
    def dtype(self) -> DType:
        return working_type(self.x.dtype)


class Trace(NamedTuple):
    """What a layer leaves for its gradient. Each has the output's shape."""

    # After each step.
    states: Sequence[View]
    saved: Sequence[View]


def member(view: View, position: int) -> View:
    """`view[position]`."""
    return view.narrow(0, position, 1).restride(view.shape[1:], view.strides[1:])


def at_last_step(layer: Layer, sequence: View) -> View:
    return member(sequence, 0 if layer.is_reversed else sequence.shape[0] - 1)


class _Blocks(NamedTuple):
    """How a time step is cut: into so many sequences, by so many of their hidden units."""

    batch: int
    hidden: int
    rows: int
    columns: int

    @property
    def in_a_step(self) -> int:
        return ceil_div(self.batch, self.rows) * ceil_div(self.hidden, self.columns)

    def among(self, tile: Tile) -> Iterator[tuple[int, slice, slice]]:
        for number in tile.ranges[0]:
            step, block = divmod(number, self.in_a_step)
            column, row = divmod(block, ceil_div(self.batch, self.rows))
            yield (
                step,
                slice(row * self.rows, (row + 1) * self.rows),
                slice(column * self.columns, (column + 1) * self.columns),
            )


@kernel
def project_sequence(out: Array, addend: Array | None, left: Array, right: Array, dtype: DType, row: Row) -> None:
    product = row.sum(for_blas(left, dtype) @ for_blas(right, dtype))
    out[...] = product if addend is None else product + upcast(addend, dtype)


@kernel
def keep_active(out: Array, source: Array, active: Array) -> None:
    out[...] = np.where(active != 0, upcast(source), 0)


@kernel
def advance_states(
    states: Array,
    saved: Array,
    gates: Array,
    weights: Array,
    bias: Array,
    active: Array | None,
    cell: Cell,
    blocks: _Blocks,
    tile: Tile,
) -> None:
    for step, rows, columns in blocks.among(tile):
        before = states[:, step, rows, columns]
        from_hidden = states[0, step, rows] @ weights[:, columns].swapaxes(1, 2) + bias[:, None, columns]
        after, to_save = cell.advance(gates[step, rows, :, columns].swapaxes(0, 1), from_hidden, before)
        if active is not None:
            is_active = active[step, rows, None] != 0
            after, to_save = np.where(is_active, after, before), np.where(is_active, to_save, 0)
        states[:, step + 1, rows, columns], saved[:, step, rows, columns] = after, to_save


@kernel
def pass_gradients_back(
    carried: Array,
    d_gates: Array,
    dy: Array,
    states: Array,
    saved: Array,
    weights: Array,
    active: Array | None,
    cell: Cell,
    blocks: _Blocks,
    tile: Tile,
) -> None:
    """Its steps are the layer's, from the last. `d_gates` has the input's parts, and then the hidden state's."""
    for step, rows, columns in blocks.among(tile):
        arriving = carried[:, rows, columns].copy()
        if step:
            arriving[0] += d_gates[1, step - 1, rows].reshape(-1, len(weights)) @ weights[:, columns]
        gradients = arriving.copy()
        gradients[0] += upcast(dy[step, rows, columns])
        *both_parts, passed_on = cell.differentiate(
            gradients, states[:, step, rows, columns], saved[:, step, rows, columns]
        )
        parts = np.array(both_parts)
        if active is not None:
            is_active = active[step, rows, None] != 0
            parts, passed_on = np.where(is_active, parts, 0), np.where(is_active, passed_on, arriving)
        d_gates[:, step, rows, :, columns], carried[:, rows, columns] = parts.swapaxes(1, 2), passed_on


def _project(plan: Planner, out: View, left: View, right: View, dtype: DType, addend: View | None = None) -> None:
    """`out = addend + left @ right`."""
    inner = right.shape[0]
    plan.run(
        project_sequence,
        out.shape,
        *(out, addend and addend.broadcast_to(out.shape), Split(left, (0, None, 1)), Split(right, (None, 1, 0))),
        *(dtype, Rows((inner,), longest=LONGEST_INNER_AXIS)),
        element_bytes=2 * dtype.itemsize,
        operations=out.size * (inner // MULTIPLIES_PER_OPERATION + 2) + left.size + right.size,
    )


def _transposed(matrix: View) -> View:
    return matrix.permute([1, 0])


def _put(plan: Planner, source: View | None, out: View, active: View | None = None) -> View:
    """Copies, with zeros for None and for what is not active."""
    if not source:
        plan.fill(out, 0)
    elif active:
        plan.run_elementwise(keep_active, out, source, active.expand(2, 1))
    else:
        plan.copy(source, out)
    return out


def _staged(plan: Planner, layer: Layer, source: View, active: View | None = None) -> View:
    """Row-major, and in the working type."""
    if source.is_row_major and source.dtype == layer.dtype and not active:
        return source
    return _put(plan, source, plan.scratch(source.shape, layer.dtype), active)


def _in_time(view: View, axis: int, is_reversed: bool) -> Split:
    return indexed(view.flip(axis) if is_reversed else view)


def _timeline(plan: Planner, layer: Layer) -> tuple[View, View, View]:
    """Room for the states, with the initial ones in place; and its parts that come before and after each step."""
    steps, batch, hidden = layer.shape
    if hidden > _MAX_HIDDEN_SIZE:
        raise plan.refusal(Reason.LIMIT_EXCEEDED, f"the hidden size is {hidden}", f"at most {_MAX_HIDDEN_SIZE}")
    states = plan.scratch((layer.cell.states, steps + 1, batch, hidden), layer.dtype)
    for number, initial in enumerate(layer.initial):
        _put(plan, initial, member(member(states, number), steps if layer.is_reversed else 0))
    earlier, later = states.narrow(1, 0, steps), states.narrow(1, 1, steps)
    return (states, later, earlier) if layer.is_reversed else (states, earlier, later)


def _run_blocks(plan: Planner, body: Kernel, layer: Layer, *arguments: Split | None) -> None:
    (steps, batch, hidden), gates = layer.shape, layer.cell.gates
    if batch and hidden:
        rows, columns = min(batch, _BLOCK_ROWS), min(hidden, _BLOCK_WEIGHTS // (gates * hidden))
        blocks = _Blocks(batch, hidden, rows, columns)
        # With few rows, reading the weights takes longer than multiplying by them.
        per_gate = rows * _OPERATIONS_PER_GATE + hidden * (rows // MULTIPLIES_PER_OPERATION + 4)
        count = steps * blocks.in_a_step
        operations = count * (_OPERATIONS_PER_BLOCK + gates * columns * per_gate)
        plan.run(body, (count,), *arguments, layer.cell, blocks, TILE, operations=operations, in_order=True)


def run_layer(plan: Planner, layer: Layer, y: View) -> Trace:
    """Writes the outputs to `y`. The trace is in the workspace."""
    cell, weights, dtype = layer.cell, layer.weights, layer.dtype
    steps, batch, hidden = layer.shape
    states, _, after = _timeline(plan, layer)
    x = _staged(plan, layer, layer.x).reshape(steps * batch, layer.x.shape[2])
    gates = plan.scratch((steps * batch, cell.gates * hidden), dtype)
    _project(plan, gates, x, _transposed(weights.input), dtype, weights.input_bias)
    bias = _put(plan, weights.hidden_bias, plan.scratch(gates.shape[1:], dtype))
    saved = plan.scratch((cell.saved, *layer.shape), dtype)
    _run_blocks(
        plan,
        advance_states,
        layer,
        _in_time(states, 1, layer.is_reversed),
        _in_time(saved, 1, layer.is_reversed),
        _in_time(gates.reshape(steps, batch, cell.gates, hidden), 0, layer.is_reversed),
        indexed(_staged(plan, layer, weights.hidden).reshape(cell.gates, hidden, hidden)),
        indexed(bias.reshape(cell.gates, hidden)),
        _in_time(layer.active, 0, layer.is_reversed) if layer.active else None,
    )
    _put(plan, member(after, 0), y, layer.active)
    return Trace([member(after, n) for n in range(cell.states)], [member(saved, n) for n in range(cell.saved)])


def differentiate_layer(
    plan: Planner,
    layer: Layer,
    trace: Trace,
    *,
    dy: View | None,
    d_final: Sequence[View | None],
    d_weights: Weights,
    d_initial: Sequence[View],
    other_dx: View | None = None,
) -> View:
    """From the gradients of the outputs and the final states, where None is zeros, to those of weights and states.

    Gives that of `x`, in the workspace. It is added to `other_dx`, the other direction's.
    """
    cell, weights, dtype = layer.cell, layer.weights, layer.dtype
    (steps, batch, hidden), is_flipped = layer.shape, not layer.is_reversed
    _, before, after = _timeline(plan, layer)
    saved = plan.scratch((cell.saved, *layer.shape), dtype)
    carried = plan.scratch((cell.states, batch, hidden), dtype)
    for sources, room in (trace.states, after), (trace.saved, saved), (d_final, carried):
        for number, source in enumerate(sources):
            _put(plan, source, member(room, number))
    d_gates = plan.scratch((2, steps, batch, cell.gates, hidden), dtype)
    _run_blocks(
        plan,
        pass_gradients_back,
        layer,
        indexed(carried),
        _in_time(d_gates, 1, is_flipped),
        _in_time(dy or _put(plan, None, plan.scratch((), dtype)).broadcast_to(layer.shape), 0, is_flipped),
        _in_time(before, 1, is_flipped),
        _in_time(saved, 1, is_flipped),
        indexed(_staged(plan, layer, weights.hidden)),
        _in_time(layer.active, 0, is_flipped) if layer.active else None,
    )
    positions, width = steps * batch, cell.gates * hidden
    d_input, d_hidden = (member(d_gates, part).reshape(positions, width) for part in range(2))
    at_first_step = d_hidden.narrow(0, positions - batch if layer.is_reversed else 0, batch)
    _project(plan, d_initial[0], at_first_step, weights.hidden, dtype, member(carried, 0))
    for number in range(1, cell.states):
        plan.copy(member(carried, number), d_initial[number])
    x = _staged(plan, layer, layer.x, layer.active).reshape(positions, layer.x.shape[2])
    _project(plan, d_weights.input, _transposed(d_input), x, dtype)
    _project(plan, d_weights.hidden, _transposed(d_hidden), member(before, 0).reshape(positions, hidden), dtype)
    for d_bias, part in (d_weights.input_bias, d_input), (d_weights.hidden_bias, d_hidden):
        if d_bias:
            reduce(plan, Reduction(np.add), d_bias, _transposed(part), dtype)
    dx = plan.scratch(x.shape, dtype)
    _project(plan, dx, d_input, weights.input, dtype, other_dx and other_dx.reshape(*x.shape))
    return dx.reshape(*layer.x.shape)
