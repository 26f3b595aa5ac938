"""Stacks of LSTM and GRU layers, and their gradients."""

from collections.abc import Sequence
from typing import Any

from npuemu_server.ops.framework import (
    FLOATS,
    INDICES,
    Kind,
    Planner,
    View,
    attribute,
    ignored,
    operator,
    output,
    output_list,
    tensor,
    tensor_list,
    unsupported,
)
from npuemu_server.ops.framework.declaration import Declared
from npuemu_server.ops.framework.recurrence import GRU, LSTM
from npuemu_server.ops.framework.recurrent_stack import MAX_LAYERS, Stack, differentiate_stack, require_count, run_stack

_INPUT = tensor(
    "With shape `(T, B, I)`; with `batch_first`, `(B, T, I)`; and with `batch_sizes`, `(T * B, I)`, padded.",
    FLOATS,
)
_PARAMS = tensor_list(
    "For each of each layer's `D` directions: PyTorch's `weight_ih`, `weight_hh` and any `bias_ih` and `bias_hh`.",
    FLOATS,
)
_STATE_SHAPE = "`(D * num_layers, B, H)`"
_LSTM_STATES = tensor_list(
    f"The initial hidden and cell states, each {_STATE_SHAPE}. By default, zeros.", FLOATS, optional=True
)
_GRU_STATE = tensor(f"The initial state, with shape {_STATE_SHAPE}. By default, zeros.", FLOATS, optional=True)
_LAYERS: dict[str, Any] = {
    "batch_sizes": tensor(
        "For each time step, how many sequences have it. The others keep their states there, and give zeros.",
        INDICES,
        optional=True,
    ),
    "has_biases": attribute("Whether `params` has biases.", Kind.BOOL, default=True),
    "num_layers": attribute(f"From 1 to {MAX_LAYERS}.", Kind.INT, default=1),
}
_TRAINING: dict[str, Any] = {
    "dropout": attribute("Not supported: in training, with several layers, it must be 0.", Kind.FLOAT, default=0.0),
    "train": attribute("Whether to write the lists, which the gradient needs.", Kind.BOOL, default=False),
}
_LAYOUT: dict[str, Any] = {
    "bidirectional": attribute("Whether each layer also runs backwards, which makes `D` 2.", Kind.BOOL, default=False),
    "batch_first": attribute("Whether `B` comes before `T`, unless there are `batch_sizes`.", Kind.BOOL, default=False),
}
_OUTPUT = output("The last layer's outputs: `(T, B, D * H)`, or `(B, T, D * H)` with `batch_first`.", like="input")
_GRAD_Y = tensor("The gradient of `output`. By default, zeros.", FLOATS, optional=True)
_GRAD_INPUT = output("The gradient of `input`.", like="input")
_GRAD_PARAMS = output_list("The gradients of `params`.", FLOATS)

_LSTM_TRACE = {
    "i": "input gates",
    "j": "candidates",
    "f": "forget gates",
    "o": "output gates",
    "h": "hidden states",
    "c": "cell states",
    "tanh_c": "tanh of the cell states",
}
_GRU_TRACE = {
    "r": "reset gates",
    "z": "update gates",
    "n": "candidates",
    "h_n": "candidates' hidden parts",
    "h": "states",
}


def _traced_outputs(trace: dict[str, str]) -> dict[str, Any]:
    doc = "In training, the {} of each layer and direction, each `(T, B, H)`."
    return {name: output_list(doc.format(what), FLOATS, optional=True) for name, what in trace.items()}


def _traced_inputs(trace: dict[str, str]) -> dict[str, Any]:
    return {name: tensor_list(f"The {what}, from the forward pass.", FLOATS) for name, what in trace.items()}


def _final_gradient(name: str) -> Declared:
    return tensor(f"The gradient of `{name}`. By default, zeros.", FLOATS, optional=True)


def _lstm_states(plan: Planner, hx: Sequence[View] | None) -> dict[str, View | None]:
    if hx:
        require_count(plan, "hx", hx, 2)
    return {f"hx[{number}]": hx[number] if hx else None for number in range(2)}


@operator(
    "LSTM",
    input=_INPUT,
    params=_PARAMS,
    hx=_LSTM_STATES,
    **_LAYERS,
    **_TRAINING,
    **_LAYOUT,
    output=_OUTPUT,
    hy=output("The final hidden states.", like="input"),
    cy=output("The final cell states.", like="input"),
    **_traced_outputs(_LSTM_TRACE),
)
def lstm(
    plan: Planner,
    input: View,
    params: list[View],
    hx: list[View] | None,
    batch_sizes: View | None,
    has_biases: bool,
    num_layers: int,
    dropout: float,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> None:
    """Runs layers of long short-term memory over a batch of sequences."""
    layout = batch_sizes, has_biases, num_layers, bidirectional, batch_first
    run_stack(
        Stack(plan, LSTM, input, params, _lstm_states(plan, hx), *layout), dropout, train, ["hy", "cy"], [*_LSTM_TRACE]
    )


@operator(
    "LstmBackward",
    input=_INPUT,
    hx=_LSTM_STATES,
    params=_PARAMS,
    grad_y=_GRAD_Y,
    grad_hy=_final_gradient("hy"),
    grad_cy=_final_gradient("cy"),
    **_traced_inputs(_LSTM_TRACE),
    **_LAYERS,
    dropout=ignored("the forward pass drops nothing.", Kind.FLOAT, default=0.0),
    train=ignored("only training has a gradient.", Kind.BOOL, default=True),
    **_LAYOUT,
    output_mask=unsupported(Kind.BOOL_ARRAY),
    grad_input=_GRAD_INPUT,
    grad_hx=output("The gradient of the initial hidden states.", like="input"),
    grad_cx=output("The gradient of the initial cell states.", like="input"),
    grad_params=_GRAD_PARAMS,
)
def lstm_backward(
    plan: Planner,
    input: View,
    hx: list[View] | None,
    params: list[View],
    grad_y: View | None,
    grad_hy: View | None,
    grad_cy: View | None,
    i: list[View],
    j: list[View],
    f: list[View],
    o: list[View],
    h: list[View],
    c: list[View],
    tanh_c: list[View],
    batch_sizes: View | None,
    has_biases: bool,
    num_layers: int,
    bidirectional: bool,
    batch_first: bool,
) -> None:
    """The gradients of LSTM."""
    layout = batch_sizes, has_biases, num_layers, bidirectional, batch_first
    stack = Stack(plan, LSTM, input, params, _lstm_states(plan, hx), *layout)
    lists: dict[str, Sequence[View]] = dict(zip(_LSTM_TRACE, (i, j, f, o, h, c, tanh_c), strict=True))
    differentiate_stack(stack, grad_y, {"grad_hy": grad_hy, "grad_cy": grad_cy}, lists, ["grad_hx", "grad_cx"])


@operator(
    "GRU",
    input=_INPUT,
    params=_PARAMS,
    hx=_GRU_STATE,
    **_LAYERS,
    **_TRAINING,
    **_LAYOUT,
    output=_OUTPUT,
    hy=output("The final states.", like="input"),
    **_traced_outputs(_GRU_TRACE),
)
def gru(
    plan: Planner,
    input: View,
    params: list[View],
    hx: View | None,
    batch_sizes: View | None,
    has_biases: bool,
    num_layers: int,
    dropout: float,
    train: bool,
    bidirectional: bool,
    batch_first: bool,
) -> None:
    """Runs layers of gated recurrent units over a batch of sequences."""
    layout = batch_sizes, has_biases, num_layers, bidirectional, batch_first
    run_stack(Stack(plan, GRU, input, params, {"hx": hx}, *layout), dropout, train, ["hy"], [*_GRU_TRACE])


@operator(
    "GRUBackward",
    input=_INPUT,
    params=_PARAMS,
    hx=_GRU_STATE,
    grad_y=_GRAD_Y,
    grad_hy=_final_gradient("hy"),
    **_traced_inputs(_GRU_TRACE),
    **_LAYERS,
    **_LAYOUT,
    grad_input=_GRAD_INPUT,
    grad_hx=output("The gradient of the initial states.", like="input"),
    grad_params=_GRAD_PARAMS,
)
def gru_backward(
    plan: Planner,
    input: View,
    params: list[View],
    hx: View | None,
    grad_y: View | None,
    grad_hy: View | None,
    r: list[View],
    z: list[View],
    n: list[View],
    h_n: list[View],
    h: list[View],
    batch_sizes: View | None,
    has_biases: bool,
    num_layers: int,
    bidirectional: bool,
    batch_first: bool,
) -> None:
    """The gradients of GRU."""
    stack = Stack(plan, GRU, input, params, {"hx": hx}, batch_sizes, has_biases, num_layers, bidirectional, batch_first)
    lists: dict[str, Sequence[View]] = dict(zip(_GRU_TRACE, (r, z, n, h_n, h), strict=True))
    differentiate_stack(stack, grad_y, {"grad_hy": grad_hy}, lists, ["grad_hx"])
