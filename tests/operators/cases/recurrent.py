"""Stacks of LSTM and GRU layers, and their gradients. tests/torch_npu compares them with PyTorch's own layers."""

from collections import defaultdict
from functools import partial

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Sample, Tolerance, index, tensor
from harness.pytorch import functional, torch

# What each kind of layer records, in the order of its operators' lists, and which of those are its states.
RECORDED = {"LSTM": ["i", "j", "f", "o", "h", "c", "tanh_c"], "GRU": ["r", "z", "n", "h_n", "h"]}
STATES = {"LSTM": ["h", "c"], "GRU": ["h"]}
GATES = {"LSTM": 4, "GRU": 3}


def bounded(*shape, bound=1, keeps_nans=False):
    """Larger values would make the steps magnify rounding. Autograd's masks let a NaN through, so few may have one."""
    return tensor(*shape, then=lambda x, _: bound * np.clip((x if keeps_nans else np.nan_to_num(x)) / 4, -1, 1))


def weight(*shape):
    return bounded(*shape, bound=max(shape) ** -0.5)


def activated(recorded, name, function, x):
    """A value that was recorded stands in for the function's, and the derivative is taken there."""
    if name not in recorded:
        return function(x) if function else x
    y = recorded[name]
    slope = {torch.sigmoid: y * (1 - y), torch.tanh: 1 - y * y, None: 1}[function]
    return y + slope * (x - x.detach())


def lstm_step(activate, from_input, from_hidden, h, c):
    i, f, j, o = (from_input + from_hidden).tensor_split(4, 1)
    i, f, o = (activate(name, torch.sigmoid, gate) for name, gate in zip("ifo", (i, f, o), strict=True))
    j = activate("j", torch.tanh, j)
    c = f * c + i * j
    tanh_c = activate("tanh_c", torch.tanh, c)
    return {"i": i, "j": j, "f": f, "o": o, "h": o * tanh_c, "c": c, "tanh_c": tanh_c}


def gru_step(activate, from_input, from_hidden, h):
    (x_r, x_z, x_n), (h_r, h_z, h_n) = from_input.tensor_split(3, 1), from_hidden.tensor_split(3, 1)
    r, z = activate("r", torch.sigmoid, x_r + h_r), activate("z", torch.sigmoid, x_z + h_z)
    h_n = activate("h_n", None, h_n)
    n = activate("n", torch.tanh, x_n + r * h_n)
    return {"r": r, "z": z, "n": n, "h_n": h_n, "h": (1 - z) * n + z * h}


def layer(kind, x, weights, states, *, active=None, is_reversed=False, recorded=None):
    """Gives its sequences by name, with the outputs as `y`, and its final states."""
    w_input, w_hidden, b_input, b_hidden = *weights, *[None] * (4 - len(weights))
    found, states = defaultdict(list), dict(zip(STATES[kind], states, strict=True))
    for t in reversed(range(len(x))) if is_reversed else range(len(x)):
        activate = partial(activated, {name: values[t] for name, values in (recorded or {}).items()})
        parts = functional.linear(x[t], w_input, b_input), functional.linear(states["h"], w_hidden, b_hidden)
        step = (lstm_step if kind == "LSTM" else gru_step)(activate, *parts, *states.values())
        is_active = torch.tensor(True) if active is None else active[t, :, None]
        step = {name: value.where(is_active, states.get(name, 0)) for name, value in step.items()}
        states = {name: activate(name, None, step[name]) for name in states}
        for name, value in (step | {"y": states["h"].where(is_active, 0)}).items():
            found[name].append(value)
    return {name: torch.stack(values[::-1] if is_reversed else values) for name, values in found.items()}, [
        *states.values()
    ]


def stack(kind, x, params, states, batch_sizes, has_biases, num_layers, bidirectional, batch_first, lists=None):
    """Gives the output, the final states, and each layer's sequences."""
    active, directions, each = None, 1 + bidirectional, 4 if has_biases else 2
    if batch_sizes is not None:
        x, batch_first = x.unflatten(0, (len(batch_sizes), -1)), False
        active = torch.arange(x.shape[1]) < batch_sizes[:, None]
    x = x.transpose(0, 1) if batch_first else x
    sequences, finals = [], []
    for number in range(num_layers * directions):
        its_sequences, its_finals = layer(
            kind,
            x,
            params[number * each : (number + 1) * each],
            [state[number] for state in states],
            active=active,
            is_reversed=number % directions == 1,
            recorded=lists and {name: views[number] for name, views in lists.items()},
        )
        sequences.append(its_sequences)
        finals.append(its_finals)
        if number % directions == directions - 1:
            x = torch.cat([its["y"] for its in sequences[-directions:]], 2)
    return x.transpose(0, 1) if batch_first else x, [torch.stack(side) for side in zip(*finals, strict=True)], sequences


def mapped(function, value):
    if isinstance(value, list | tuple):
        return type(value)(mapped(function, member) for member in value)
    return function(value) if isinstance(value, torch.Tensor) and value.is_floating_point() else value


def in_float64(reference):
    """The reference's tensors are leaves in float64, and its results get the first one's type."""

    def widened(*arguments, **named):
        dtype = next(iter([*arguments, *named.values()])).dtype
        arguments, values = mapped(lambda x: x.detach().double().requires_grad_(), (arguments, [*named.values()]))
        return mapped(lambda x: x.detach().to(dtype), reference(*arguments, **dict(zip(named, values, strict=True))))

    return widened


def gradients(results, upstream, leaves):
    total = sum((result * each).sum() for result, each in zip(results, upstream, strict=True) if each is not None)
    return torch.autograd.grad(total, leaves, materialize_grads=True)


def initial_states(kind, input, params, hx, batch_sizes, num_layers, bidirectional, batch_first):
    if hx is not None:
        return hx if kind == "LSTM" else [hx]
    batch = input.shape[0 if batch_first else 1] if batch_sizes is None else len(input) // len(batch_sizes)
    shape = num_layers * (1 + bidirectional), batch, params[1].shape[1]
    return [input.new_zeros(shape).requires_grad_() for _ in STATES[kind]]


def forward(kind, input, params, hx, batch_sizes, has_biases, num_layers, dropout, train, bidirectional, batch_first):
    layout = num_layers, bidirectional, batch_first
    states = initial_states(kind, input, params, hx, batch_sizes, *layout)
    y, finals, sequences = stack(kind, input, params, states, batch_sizes, has_biases, *layout)
    return y, *finals, *([each[name] for each in sequences] if train else None for name in RECORDED[kind])


def backward(
    kind, input, *, params, hx, grad_y, batch_sizes, has_biases, num_layers, bidirectional, batch_first, **rest
):
    layout, lists = (num_layers, bidirectional, batch_first), {name: rest[name] for name in RECORDED[kind]}
    states = initial_states(kind, input, params, hx, batch_sizes, *layout)
    y, finals, _ = stack(kind, input, params, states, batch_sizes, has_biases, *layout, lists)
    upstream = [grad_y, *(rest[f"grad_{name}y"] for name in STATES[kind])]
    found = gradients([y, *finals], upstream, [input, *states, *params])
    return *found[: 1 + len(states)], list(found[1 + len(states) :])


def arguments(kind, steps, batch, features, hidden, *, layers=1, directions=1, biases=True, form="", is_backward=False):
    """By name. The form may be "batch first", "packed", or "bare", which leaves out what it can."""
    count, width = layers * directions, GATES[kind] * hidden
    params = []
    for number in range(count):
        params += [weight(width, features if number < directions else directions * hidden), weight(width, hidden)]
        params += [bounded(width)] * 2 * biases
    lengths = (batch, steps) if form == "batch first" else (steps, batch)
    state = None if form == "bare" else bounded(count, batch, hidden)
    named = {
        "input": bounded(*[steps * batch] if form == "packed" else lengths, features, keeps_nans=not is_backward),
        "params": params,
        "hx": [state, state] if state and kind == "LSTM" else state,
        "batch_sizes": index(steps, below=batch + 1) if form == "packed" else None,
        "has_biases": biases,
        "num_layers": layers,
        "bidirectional": directions == 2,
        "batch_first": form == "batch first",
    }
    if not is_backward:
        return named | {"dropout": 0.0, "train": form != "bare"}
    named["grad_y"] = bounded(*lengths, directions * hidden) if form != "batch first" else None
    named |= {f"grad_{name}y": state for name in STATES[kind]}
    return named | {name: [bounded(steps, batch, hidden)] * count for name in RECORDED[kind]}


def as_sample(named):
    return Sample((named["input"],), named={name: value for name, value in named.items() if name != "input"})


def near(reference):
    """Terms cancel, so each result is judged by its largest element."""

    def sizes(*arguments, **named):
        return mapped(
            lambda x: functional.pad(x.abs().nan_to_num().flatten(), (0, 1), value=1).max(),
            reference(*arguments, **named),
        )

    return {"reference": reference, "tolerance": Tolerance(ulps=32, scale=sizes), "skips": [ZERO_SUM]}


def recurrent(name, kind, *, is_backward):
    call = partial(arguments, kind, is_backward=is_backward)
    first = call(3, 2, 6, 5)
    errors = [
        Error(as_sample(first | {"num_layers": 2}), "ARGUMENT_INVALID", "params has 4 tensors"),
        Error(as_sample(first | {"num_layers": 65}), "LIMIT_EXCEEDED", "num_layers is 65"),
        Error(as_sample(first | {"input": tensor(3, 2, 7)}), "SHAPE_INVALID", "params[0] has shape"),
        Error(as_sample(first | {"input": tensor(7, 6), "batch_sizes": index(3, below=2)}), "SHAPE_INVALID", "3 steps"),
    ]
    if not is_backward:
        errors.append(
            Error(as_sample(call(3, 2, 6, 5, layers=2) | {"dropout": 0.5}), "NOT_SUPPORTED", "dropout is 0.5")
        )
    samples = [
        first,
        call(2, 3, 2, 2, layers=2, directions=2, biases=False, form="batch first"),
        call(3, 2, 4, 3, directions=2, form="packed"),
        call(2, 1, 1, 2, layers=2, form="bare"),
    ]
    return OpInfo(
        name,
        types=FLOATS,
        samples=[*map(as_sample, samples)],
        large_samples=[as_sample(call(40, 70, 9, 10, directions=2, form="packed")), as_sample(call(2, 3, 20, 350))],
        edges=[call(2, 100, 8, 2048)],
        errors=errors,
        **near(in_float64(partial(backward if is_backward else forward, kind))),
        idle_scalars=["dropout"],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "SHAPE_INVALID"},
    )


CASES = [
    recurrent("LSTM", "LSTM", is_backward=False),
    recurrent("LstmBackward", "LSTM", is_backward=True),
    recurrent("GRU", "GRU", is_backward=False),
    recurrent("GRUBackward", "GRU", is_backward=True),
]
