"""Single recurrent layers, as torch_npu calls them through aclop."""

from harness.dtypes import FLOATS
from harness.opinfo import Error, OpInfo, Sample, mask, tensor
from operators.cases.recurrent import bounded, gradients, in_float64, layer, near, weight

LSTM_RESULTS, GRU_RESULTS = ["y", "h", "c", "i", "j", "f", "o", "tanh_c"], ["y", "h", "z", "r", "n", "h_n"]
# Time steps, sequences, features and hidden units.
SMALL, LARGE, EDGE = (3, 2, 6, 5), [(40, 70, 9, 10), (2, 3, 20, 350)], (2, 100, 8, 2048)


def run(x, *, w=None, w_x=None, w_h=None, init_h, init_c=None, seq_length=None, direction=None, **rest):
    """For any of the six operators, by what it is given. Gives the sequences, and the final states."""
    if w is not None:
        w_x, w_h = w.tensor_split([x.shape[-1]])
    biases = [rest.pop(name) for name in ("b", "b_x", "b_h") if name in rest]
    return layer(
        "GRU" if init_c is None else "LSTM",
        x.reshape(1, *x.shape) if x.ndim == 2 else x,
        [w_x.T, w_h.T, *biases],
        [state.reshape(state.shape[-2:]) for state in (init_h, init_c) if state is not None],
        active=None if seq_length is None else seq_length[..., 0] != 0,
        is_reversed=direction == "REDIRECTIONAL",
        recorded=rest,
    )


def forward(x, **named):
    sequences, _ = run(x, **named)
    return tuple(sequences[name] for name in (LSTM_RESULTS if "init_c" in named else GRU_RESULTS))


def backward(x, *, dy, dh, dc=None, **named):
    weights = [named[name] for name in ("w", "w_x", "w_h") if name in named]
    # A bias has a gradient whatever its value.
    biases = {
        name: x.new_zeros(weights[0].shape[1]).requires_grad_() for name in (["b_x", "b_h"] if dc is None else ["b"])
    }
    sequences, finals = run(x, **named, **biases)
    states = [named[name] for name in ("init_h", "init_c") if name in named]
    return gradients(
        [sequences["y"], *finals], [dy, dh, dc][: 1 + len(finals)], [*weights, *biases.values(), x, *states]
    )


def arguments(name, steps, batch, features, hidden):
    is_gru, is_backward = "GRU" in name, name.endswith("Grad")
    width, state, sequence = (3 if is_gru else 4) * hidden, bounded(batch, hidden), bounded(steps, batch, hidden)
    named = {"x": bounded(steps, batch, features, keeps_nans=not is_backward)}
    if "V2" in name:
        named |= {"w_x": weight(features, width), "w_h": weight(hidden, width)}
    else:
        named |= {"w": weight(features + hidden, width), "seq_length": None}
    named |= dict.fromkeys(["init_h"] if is_gru else ["init_h", "init_c"], state)
    if not is_backward:
        return named | dict.fromkeys(["b_x", "b_h"] if is_gru else ["b"], bounded(width))
    named |= dict.fromkeys(["dh"] if is_gru else ["dh", "dc"], state)
    return named | dict.fromkeys(["dy", *(GRU_RESULTS if is_gru else LSTM_RESULTS)[1:]], sequence)


def single_layer(name):
    def call(sizes, **changes):
        named = arguments(name, *sizes) | changes
        return Sample((named.pop("x"),), named=named)

    samples = [call(SMALL), call((1, 2, 3, 4), x=bounded(2, 3))]
    errors = [Error(call(SMALL, init_h=tensor(2, 6)), "SHAPE_INVALID", "init_h has shape (2, 6)")]
    if "V2" not in name:
        samples.append(call((4, 3, 2, 2), seq_length=mask(4, 3, 2, share=0.7, types=()), direction="REDIRECTIONAL"))
        errors.append(Error(call(SMALL, direction="UP"), "ARGUMENT_INVALID", "direction is 'UP'"))
    return OpInfo(
        name,
        types=FLOATS,
        samples=samples,
        large_samples=[*map(call, LARGE)],
        edges=[arguments(name, *EDGE)],
        errors=errors,
        **near(in_float64(backward if name.endswith("Grad") else forward)),
        refuses_rank_0="SHAPE_INVALID",
        # The one matrix of weights has a row for each feature.
        refuses_empty=dict.fromkeys([0] if "V2" in name else [0, 2], "SHAPE_INVALID"),
    )


CASES = [
    single_layer("DynamicRNN"),
    single_layer("DynamicRNNGrad"),
    single_layer("DynamicRNNV2"),
    single_layer("DynamicRNNV2Grad"),
    single_layer("DynamicGRUV2"),
    single_layer("DynamicGRUV2Grad"),
]
