"""The one plan of a stack of recurrent layers, and of its gradient."""

from collections.abc import Sequence
from dataclasses import dataclass

from npuemu_common.errors import Reason
from npuemu_common.types import Array, Shape
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import BOOL, working_type
from npuemu_server.ops.framework.recurrence import (
    Cell,
    Layer,
    Trace,
    Weights,
    at_last_step,
    differentiate_layer,
    member,
    run_layer,
)
from npuemu_server.ops.framework.registry import kernel
from npuemu_server.steps import TILE, Tile
from npuemu_server.views import View

# Each adds some dozens of steps to a plan.
MAX_LAYERS = 64


@kernel
def mark_active(out: Array, batch_sizes: Array, tile: Tile) -> None:
    out[...] = tile.positions(1) < batch_sizes


@dataclass
class Stack:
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
        if plan.at_least("num_layers", self.num_layers, 1) > MAX_LAYERS:
            raise plan.refusal(Reason.LIMIT_EXCEEDED, f"num_layers is {self.num_layers}", f"at most {MAX_LAYERS}")
        require_count(plan, "params", self.params, self.count * self._params_each)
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


def require_count(plan: Planner, name: str, views: Sequence[View], count: int) -> None:
    if len(views) != count:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name} has {len(views)} tensors", str(count))


def _in_listed_order(trace: Trace) -> list[View]:
    """The states follow four of what is saved."""
    return [*trace.saved[:4], *trace.states, *trace.saved[4:]]


def run_stack(
    stack: Stack, dropout: float, train: bool, final_names: Sequence[str], trace_names: Sequence[str]
) -> None:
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


def differentiate_stack(
    stack: Stack,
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
        require_count(plan, name, views, stack.count)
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
