"""Stacks of LSTM and GRU layers, and their gradients."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from npuemu_server.ops.framework import (
    BOOL,
    FLOATS,
    INDICES,
    TILE,
    Array,
    Kind,
    Planner,
    Reason,
    Shape,
    Tile,
    View,
    attribute,
    ignored,
    kernel,
    operator,
    output,
    output_list,
    tensor,
    tensor_list,
    unsupported,
    working_type,
)
from npuemu_server.ops.framework.declaration import Declared
from npuemu_server.ops.framework.recurrence import (
    GRU,
    LSTM,
    Cell,
    Layer,
    Trace,
    Weights,
    at_last_step,
    differentiate_layer,
    member,
    run_layer,
)

# Each adds some dozens of steps to a plan.
_MAX_LAYERS = 64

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
    "num_layers": attribute(f"From 1 to {_MAX_LAYERS}.", Kind.INT, default=1),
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


@kernel
def mark_active(out: Array, batch_sizes: Array, tile: Tile) -> None:
    out[...] = tile.positions(1) < batch_sizes


@dataclass
class _Stack:
    """A call's layers. Each direction of each has a number, which is its place in the lists and the states."""

    plan: Planner
    cell: Cell
    source: View
    params: Sequence[View]
    initial: dict[str, View | None]
    batch_sizes: View | None
    has_biases: bool
    num_layers: int
    bidirectional: bool
    batch_first: bool

    def __post_init__(self) -> None:
        self.directions = 2 if self.bidirectional else 1
        self.count = self.directions * self.num_layers
        self.hidden = self._checked_hidden_size()
        self.x = self._checked_input()
        self.steps, self.batch, _ = self.x.shape
        self.state_shape = self.count, self.batch, self.hidden
        self.trace_shape = self.steps, self.batch, self.hidden
        self._check_params()
        for name, state in self.initial.items():
            self.plan.require_like(name, state, self.state_shape)
        self.active = None
        if self.batch_sizes:
            self.active = self.plan.scratch((self.steps, self.batch), BOOL)
            self.plan.run(mark_active, self.active.shape, self.active, self.batch_sizes.expand(1, self.batch), TILE)

    @property
    def output_shape(self) -> Shape:
        lengths = (self.batch, self.steps) if self._swaps_axes else (self.steps, self.batch)
        return *lengths, self.directions * self.hidden

    def time_first(self, view: View) -> View:
        """For the input, the output and their gradients."""
        if view.rank == 2:
            return view.blocked(0, 0, self.steps, self.batch)
        return view.permute([1, 0, 2]) if self._swaps_axes else view

    def numbers(self, depth: int) -> range:
        return range(depth * self.directions, (depth + 1) * self.directions)

    def weights(self, params: Sequence[View], number: int) -> Weights:
        return Weights(*params[number * self._params_each : (number + 1) * self._params_each])

    def layer(self, number: int, x: View) -> Layer:
        initial = [state and member(state, number) for state in self.initial.values()]
        return Layer(
            self.cell, x, self.weights(self.params, number), initial, self.active, number % self.directions > 0
        )

    def room_for_outputs(self) -> View:
        return self.plan.scratch((self.steps, self.batch, self.directions * self.hidden), working_type(self.x.dtype))

    def share(self, outputs: View, number: int) -> View:
        """One direction's part of a layer's outputs."""
        return outputs.narrow(2, number % self.directions * self.hidden, self.hidden)

    @property
    def _swaps_axes(self) -> bool:
        return self.batch_first and not self.batch_sizes

    @property
    def _params_each(self) -> int:
        return 4 if self.has_biases else 2

    def _checked_hidden_size(self) -> int:
        plan = self.plan
        if plan.at_least("num_layers", self.num_layers, 1) > _MAX_LAYERS:
            raise plan.refusal(Reason.LIMIT_EXCEEDED, f"num_layers is {self.num_layers}", f"at most {_MAX_LAYERS}")
        _require_count(plan, "params", self.params, self.count * self._params_each)
        plan.require_rank("params[1]", self.params[1], 2, 2)
        return self.params[1].shape[1]

    def _checked_input(self) -> View:
        plan, source = self.plan, self.source
        rank = 2 if self.batch_sizes else 3
        plan.require_rank("input", source, rank, rank)
        if self.batch_sizes:
            plan.require_rank("batch_sizes", self.batch_sizes, 1, 1)
            steps = self.batch_sizes.size
            if not steps or source.shape[0] % steps:
                came = f"input has shape {source.shape} and batch_sizes has {steps} steps"
                raise plan.refusal(Reason.SHAPE_INVALID, came, "as many rows for each of at least one step")
            return source.blocked(0, 0, steps, source.shape[0] // steps)
        x = self.time_first(source)
        if not x.shape[0]:
            raise plan.refusal(Reason.SHAPE_INVALID, f"input has shape {source.shape}", "at least one time step")
        return x

    def _check_params(self) -> None:
        width = self.cell.gates * self.hidden
        for place, view in enumerate(self.params):
            number, role = divmod(place, self._params_each)
            features = self.x.shape[2] if number < self.directions else self.directions * self.hidden
            shapes = (width, features), (width, self.hidden), (width,), (width,)
            self.plan.require_like(f"params[{place}]", view, shapes[role])


def _require_count(plan: Planner, name: str, views: Sequence[View], count: int) -> None:
    if len(views) != count:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name} has {len(views)} tensors", str(count))


def _lstm_states(plan: Planner, hx: Sequence[View] | None) -> dict[str, View | None]:
    if hx:
        _require_count(plan, "hx", hx, 2)
    return {f"hx[{number}]": hx[number] if hx else None for number in range(2)}


def _in_listed_order(trace: Trace) -> list[View]:
    """The states follow four of what is saved."""
    return [*trace.saved[:4], *trace.states, *trace.saved[4:]]


def _run(stack: _Stack, dropout: float, train: bool, final_names: Sequence[str], trace_names: Sequence[str]) -> None:
    plan, x = stack.plan, stack.x
    if dropout and train and stack.num_layers > 1:
        raise plan.refusal(Reason.NOT_SUPPORTED, f"dropout is {dropout}", "0, since the call has no seed")
    out = stack.time_first(plan.output("output", stack.output_shape))
    finals = [plan.output(name, stack.state_shape) for name in final_names]
    lists: dict[int, list[View]] = {}
    for place, name in enumerate(trace_names):
        if train and plan.wants(name):
            lists[place] = plan.output_list(name, [stack.trace_shape] * stack.count, [x.dtype] * stack.count)
        else:
            plan.leave_out(name)
    for depth in range(stack.num_layers):
        y = out if depth == stack.num_layers - 1 else stack.room_for_outputs()
        for number in stack.numbers(depth):
            layer = stack.layer(number, x)
            trace = run_layer(plan, layer, stack.share(y, number))
            for states, final in zip(trace.states, finals, strict=True):
                plan.copy(at_last_step(layer, states), member(final, number))
            for place, views in lists.items():
                plan.copy(_in_listed_order(trace)[place], views[number])
        x = y


def _differentiate(
    stack: _Stack,
    grad_y: View | None,
    d_finals: dict[str, View | None],
    lists: dict[str, Sequence[View]],
    initial_names: Sequence[str],
) -> None:
    plan, last_state = stack.plan, 4 + stack.cell.states
    plan.require_like("grad_y", grad_y, stack.output_shape)
    for name, view in d_finals.items():
        plan.require_like(name, view, stack.state_shape)
    for name, views in lists.items():
        _require_count(plan, name, views, stack.count)
        for number, view in enumerate(views):
            plan.require_like(f"{name}[{number}]", view, stack.trace_shape)
    traces = [Trace(each[4:last_state], each[:4] + each[last_state:]) for each in zip(*lists.values(), strict=True)]
    grad_input = plan.output("grad_input", stack.source.shape)
    d_initials = [plan.output(name, stack.state_shape) for name in initial_names]
    d_params = plan.output_list("grad_params", [p.shape for p in stack.params], [p.dtype for p in stack.params])
    dy = grad_y and stack.time_first(grad_y)
    for depth in reversed(range(stack.num_layers)):
        x, dx = stack.room_for_outputs() if depth else stack.x, None
        for number in stack.numbers(depth - 1) if depth else ():
            plan.copy(traces[number].states[0], stack.share(x, number))
        for number in stack.numbers(depth):
            dx = differentiate_layer(
                plan,
                stack.layer(number, x),
                traces[number],
                dy=dy and stack.share(dy, number),
                d_final=[view and member(view, number) for view in d_finals.values()],
                d_weights=stack.weights(d_params, number),
                d_initial=[member(view, number) for view in d_initials],
                other_dx=dx,
            )
        dy = dx
    assert dy
    plan.copy(dy, stack.time_first(grad_input))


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
    _run(
        _Stack(plan, LSTM, input, params, _lstm_states(plan, hx), *layout), dropout, train, ["hy", "cy"], [*_LSTM_TRACE]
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
    stack = _Stack(plan, LSTM, input, params, _lstm_states(plan, hx), *layout)
    lists: dict[str, Sequence[View]] = dict(zip(_LSTM_TRACE, (i, j, f, o, h, c, tanh_c), strict=True))
    _differentiate(stack, grad_y, {"grad_hy": grad_hy, "grad_cy": grad_cy}, lists, ["grad_hx", "grad_cx"])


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
    _run(_Stack(plan, GRU, input, params, {"hx": hx}, *layout), dropout, train, ["hy"], [*_GRU_TRACE])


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
    stack = _Stack(
        plan, GRU, input, params, {"hx": hx}, batch_sizes, has_biases, num_layers, bidirectional, batch_first
    )
    lists: dict[str, Sequence[View]] = dict(zip(_GRU_TRACE, (r, z, n, h_n, h), strict=True))
    _differentiate(stack, grad_y, {"grad_hy": grad_hy}, lists, ["grad_hx"])
