"""Single recurrent layers, as torch_npu calls them through aclop."""

from collections.abc import Sequence
from typing import Any

from npuemu_server.ops.framework import FLOATS, Kind, Planner, Reason, Shape, View, attribute, operator, output, tensor
from npuemu_server.ops.framework.declaration import Declared
from npuemu_server.ops.framework.recurrence import (
    GRU,
    LSTM,
    Cell,
    Layer,
    Trace,
    Weights,
    differentiate_layer,
    member,
    run_layer,
)

_DIRECTIONS = {"UNIDIRECTIONAL": False, "REDIRECTIONAL": True}
_SEQUENCES = {
    "y": "outputs",
    "h": "hidden states",
    "c": "cell states",
    "i": "input gates",
    "j": "candidates",
    "f": "forget gates",
    "o": "output gates",
    "tanh_c": "tanh of the cell states",
    "z": "update gates",
    "r": "reset gates",
    "n": "candidates",
    "h_n": "candidates' hidden parts",
    "dy": "outputs' gradients",
}
_LSTM_SAVED = "i", "j", "f", "o", "tanh_c"

_X = tensor(
    "With shape `(T, B, I)`. Here and in the other tensors, a first axis of length 1 may be left out or added.", FLOATS
)
_W = tensor(
    "With shape `(I + H, 4 * H)`: the input's weights, and then the hidden state's. The gates are i, f, j and o.",
    FLOATS,
)
_BIAS = tensor("One for each column of the weights.", FLOATS, optional=True)
_MASK = tensor(
    "With shape `(T, B, H)`. Where a row starts with 0, that sequence keeps its states and gives zeros.",
    FLOATS,
    optional=True,
)
_DIRECTION = attribute(
    "UNIDIRECTIONAL, or REDIRECTIONAL to start from the last step.", Kind.STRING, default="UNIDIRECTIONAL"
)


def _state(doc: str) -> Declared:
    return tensor(f"The {doc}, with shape `(B, H)`.", FLOATS)


def _weights(gates: int) -> dict[str, Any]:
    return {
        "w_x": tensor(f"The input's weights, with shape `(I, {gates} * H)` and the gates in PyTorch's order.", FLOATS),
        "w_h": tensor(f"The hidden state's, with shape `(H, {gates} * H)`.", FLOATS),
    }


def _sequences(*names: str) -> dict[str, Any]:
    return {name: tensor(f"The {_SEQUENCES[name]}, with shape `(T, B, H)`.", FLOATS) for name in names}


def _results(*names: str) -> dict[str, Any]:
    return {name: output(f"The {_SEQUENCES[name]}, with shape `(T, B, H)`.", like="x") for name in names}


def _gradients(**subjects: str) -> dict[str, Any]:
    return {name: output(f"The gradient of {subject}.", like="x") for name, subject in subjects.items()}


_INIT_H, _INIT_C = _state("initial hidden state"), _state("initial cell state")
_DH, _DC = _state("gradient of the final hidden state"), _state("gradient of the final cell state")
_LSTM_RESULTS = _results("y", "h", "c", *_LSTM_SAVED)
_LSTM_HISTORY: dict[str, Any] = {
    "init_h": _INIT_H,
    "init_c": _INIT_C,
    **_sequences("h", "c", "dy"),
    "dh": _DH,
    "dc": _DC,
    **_sequences(*_LSTM_SAVED),
}
_LSTM_GRADIENTS = _gradients(db="the bias", dx="`x`", dh_prev="`init_h`", dc_prev="`init_c`")


def _shaped(plan: Planner, shape: Shape, **views: View) -> list[View]:
    for name, view in views.items():
        if view.shape != (1, *shape) and (1, *view.shape) != shape:
            plan.require_like(name, view, shape)
    return [view.with_ones(shape) for view in views.values()]


def _in_steps(plan: Planner, x: View) -> View:
    plan.require_rank("x", x, 2, 3)
    if x.rank == 3 and not x.shape[0]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"x has shape {x.shape}", "at least one time step")
    return x if x.rank == 3 else x.expand(0, 1)


def _as_weights(w_x: View, w_h: View, *biases: View | None) -> Weights:
    return Weights(w_x.permute([1, 0]), w_h.permute([1, 0]), *biases)


def _halves(w: View, features: int) -> tuple[View, View]:
    return w.narrow(0, 0, features), w.narrow(0, features, w.shape[0] - features)


def _layer(
    plan: Planner, cell: Cell, x: View, w_x: View, w_h: View, biases: dict[str, View | None], **initial: View
) -> Layer:
    x = _in_steps(plan, x)
    plan.require_rank("w_h", w_h, 2, 2)
    hidden = w_h.shape[0]
    plan.require_like("w_h", w_h, (hidden, cell.gates * hidden))
    plan.require_like("w_x", w_x, (x.shape[2], cell.gates * hidden))
    for name, bias in biases.items():
        plan.require_like(name, bias, (cell.gates * hidden,))
    return Layer(cell, x, _as_weights(w_x, w_h, *biases.values()), _shaped(plan, (x.shape[1], hidden), **initial))


def _masked_lstm(
    plan: Planner, x: View, w: View, b: View | None, mask: View | None, direction: str, **initial: View
) -> Layer:
    features = _in_steps(plan, x).shape[2]
    plan.require_rank("w", w, 2, 2)
    hidden = w.shape[1] // LSTM.gates
    plan.require_like("w", w, (features + hidden, LSTM.gates * hidden))
    if direction not in _DIRECTIONS:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"direction is {direction[:40]!r}", " or ".join(_DIRECTIONS))
    layer = _layer(plan, LSTM, x, *_halves(w, features), {"b": b}, **initial)
    plan.require_like("seq_length", mask, layer.shape)
    active = member(mask.moved([2], to_front=True), 0) if mask and hidden else None
    return layer._replace(active=active, is_reversed=_DIRECTIONS[direction])


def _run(plan: Planner, layer: Layer, names: Sequence[str], saved_order: Sequence[str]) -> None:
    """The outputs' `names` start with those of `y` and the states."""
    outputs = {name: plan.output(name, layer.shape) for name in names}
    trace = run_layer(plan, layer, outputs["y"])
    states = names[1 : 1 + layer.cell.states]
    for name, sequence in zip((*states, *saved_order), (*trace.states, *trace.saved), strict=True):
        plan.copy(sequence, outputs[name])


def _differentiate(
    plan: Planner, layer: Layer, x: View, d_weights: Weights, finals: dict[str, View], **sequences: View
) -> None:
    """The `sequences` are `dy`, the states, and what was saved."""
    count, state_shape = layer.cell.states, layer.shape[1:]
    dy, *traced = _shaped(plan, layer.shape, **sequences)
    out = plan.output("dx", x.shape)
    dx = differentiate_layer(
        plan,
        layer,
        Trace(traced[:count], traced[count:]),
        dy=dy,
        d_final=_shaped(plan, state_shape, **finals),
        d_weights=d_weights,
        d_initial=[plan.output(f"{name}_prev", state_shape, ignores_ones=True) for name in finals],
    )
    plan.copy(dx, out.with_ones(dx.shape))


@operator(
    "DynamicRNN",
    x=_X,
    w=_W,
    b=_BIAS,
    seq_length=_MASK,
    init_h=_INIT_H,
    init_c=_INIT_C,
    direction=_DIRECTION,
    **_LSTM_RESULTS,
)
def dynamic_rnn(
    plan: Planner, x: View, w: View, b: View | None, seq_length: View | None, init_h: View, init_c: View, direction: str
) -> None:
    """One direction of an LSTM layer, which torch_npu calls through aclop."""
    layer = _masked_lstm(plan, x, w, b, seq_length, direction, init_h=init_h, init_c=init_c)
    _run(plan, layer, [*_LSTM_RESULTS], _LSTM_SAVED)


@operator(
    "DynamicRNNGrad",
    x=_X,
    w=_W,
    **_LSTM_HISTORY,
    seq_length=_MASK,
    direction=_DIRECTION,
    **_gradients(dw="`w`"),
    **_LSTM_GRADIENTS,
)
def dynamic_rnn_grad(
    plan: Planner,
    x: View,
    w: View,
    init_h: View,
    init_c: View,
    h: View,
    c: View,
    dy: View,
    dh: View,
    dc: View,
    i: View,
    j: View,
    f: View,
    o: View,
    tanh_c: View,
    seq_length: View | None,
    direction: str,
) -> None:
    """The gradients of DynamicRNN, which torch_npu calls through aclop."""
    layer = _masked_lstm(plan, x, w, None, seq_length, direction, init_h=init_h, init_c=init_c)
    d_weights = _as_weights(*_halves(plan.output("dw", w.shape), x.shape[-1]), plan.output("db", w.shape[1:]))
    _differentiate(plan, layer, x, d_weights, {"dh": dh, "dc": dc}, dy=dy, h=h, c=c, i=i, j=j, f=f, o=o, tanh_c=tanh_c)


@operator("DynamicRNNV2", x=_X, **_weights(4), b=_BIAS, init_h=_INIT_H, init_c=_INIT_C, **_LSTM_RESULTS)
def dynamic_rnn_v2(plan: Planner, x: View, w_x: View, w_h: View, b: View | None, init_h: View, init_c: View) -> None:
    """An LSTM layer with its two weights apart, which torch_npu calls through aclop for LSTMCell."""
    _run(plan, _layer(plan, LSTM, x, w_x, w_h, {"b": b}, init_h=init_h, init_c=init_c), [*_LSTM_RESULTS], _LSTM_SAVED)


@operator(
    "DynamicRNNV2Grad",
    x=_X,
    **_weights(4),
    **_LSTM_HISTORY,
    **_gradients(dw_x="`w_x`", dw_h="`w_h`"),
    **_LSTM_GRADIENTS,
)
def dynamic_rnn_v2_grad(
    plan: Planner,
    x: View,
    w_x: View,
    w_h: View,
    init_h: View,
    init_c: View,
    h: View,
    c: View,
    dy: View,
    dh: View,
    dc: View,
    i: View,
    j: View,
    f: View,
    o: View,
    tanh_c: View,
) -> None:
    """The gradients of DynamicRNNV2, which torch_npu calls through aclop."""
    layer = _layer(plan, LSTM, x, w_x, w_h, {}, init_h=init_h, init_c=init_c)
    d_weights = _as_weights(
        plan.output("dw_x", w_x.shape), plan.output("dw_h", w_h.shape), plan.output("db", w_h.shape[1:])
    )
    _differentiate(plan, layer, x, d_weights, {"dh": dh, "dc": dc}, dy=dy, h=h, c=c, i=i, j=j, f=f, o=o, tanh_c=tanh_c)


@operator(
    "DynamicGRUV2",
    x=_X,
    **_weights(3),
    b_x=_BIAS,
    b_h=_BIAS,
    init_h=_INIT_H,
    **_results("y", "h", "z", "r", "n", "h_n"),
)
def dynamic_gru_v2(
    plan: Planner, x: View, w_x: View, w_h: View, b_x: View | None, b_h: View | None, init_h: View
) -> None:
    """A GRU layer, which torch_npu calls through aclop for bfloat16."""
    layer = _layer(plan, GRU, x, w_x, w_h, {"b_x": b_x, "b_h": b_h}, init_h=init_h)
    _run(plan, layer, ["y", "h", "z", "r", "n", "h_n"], ["r", "z", "n", "h_n"])


@operator(
    "DynamicGRUV2Grad",
    x=_X,
    **_weights(3),
    init_h=_INIT_H,
    **_sequences("h", "dy"),
    dh=_DH,
    **_sequences("z", "r", "n", "h_n"),
    **_gradients(dw_x="`w_x`", dw_h="`w_h`", db_x="`b_x`", db_h="`b_h`", dx="`x`", dh_prev="`init_h`"),
)
def dynamic_gru_v2_grad(
    plan: Planner,
    x: View,
    w_x: View,
    w_h: View,
    init_h: View,
    h: View,
    dy: View,
    dh: View,
    z: View,
    r: View,
    n: View,
    h_n: View,
) -> None:
    """The gradients of DynamicGRUV2, which torch_npu calls through aclop."""
    layer = _layer(plan, GRU, x, w_x, w_h, {}, init_h=init_h)
    matrices = plan.output("dw_x", w_x.shape), plan.output("dw_h", w_h.shape)
    d_weights = _as_weights(*matrices, plan.output("db_x", w_h.shape[1:]), plan.output("db_h", w_h.shape[1:]))
    _differentiate(plan, layer, x, d_weights, {"dh": dh}, dy=dy, h=h, r=r, z=z, n=n, h_n=h_n)
