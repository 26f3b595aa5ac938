"""Many architectures, each small and random, match the CPU in their loss and in every gradient."""

import copy

import pytest
import torch
import transformers
from architectures import ARCHITECTURES
from support import error, on_npu
from torch import nn
from torch.nn import functional
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence


def fault_of_torch_npu(cause, raises=AssertionError):
    return pytest.mark.xfail(reason=f"torch_npu {cause}", raises=raises, strict=True)


FAILURES = {"siglip": fault_of_torch_npu("sends GELU's tanh form to the exact operator")}


def converted(batch, convert):
    return {name: convert(value) if isinstance(value, torch.Tensor) else value for name, value in batch.items()}


def weighted_mean(*outputs):
    """A loss to which each element matters in its own way."""
    return sum((x * torch.linspace(0.5, 2, x.numel()).reshape(x.shape).to(x)).float().square().mean() for x in outputs)


def assert_matches_the_cpu(reference, batch, loss_of, *, bound=2e-4):
    """Each parameter's gradient is judged by its own size, unless it is so small that it may be only rounding."""
    model = on_npu(reference)
    expected, found = loss_of(reference, batch), loss_of(model, converted(batch, torch.Tensor.npu))
    expected.backward()
    found.backward()
    assert error(found, expected) < bound / 10
    theirs, ours = (
        {name: p.grad for name, p in side.named_parameters() if p.grad is not None} for side in (reference, model)
    )
    assert ours.keys() == theirs.keys()
    floor = 1e-3 * max(gradient.abs().max() for gradient in theirs.values())
    assert floor > 0
    errors = {
        name: float((ours[name].cpu() - gradient).abs().max() / gradient.abs().max().clamp_min(floor))
        for name, gradient in theirs.items()
    }
    print(f"loss {error(found, expected):.1e}; gradients {max(errors.values()):.1e}")
    assert not {name: size for name, size in errors.items() if not size < bound}


def build(name):
    """With no dropout, but with batch norm as in training."""
    architecture = ARCHITECTURES[name]
    torch.manual_seed(0)
    kind = getattr(transformers, architecture.model)
    model = kind(kind.config_class(**copy.deepcopy(architecture.configuration))).eval()
    for module in model.modules():
        if isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d):
            module.train()
    return model, architecture.batch()


def own_loss(model, batch):
    outputs = model(**batch)
    return outputs["loss"] if "loss" in outputs else weighted_mean(outputs[0])


@pytest.mark.parametrize("name", [pytest.param(name, marks=FAILURES.get(name, ())) for name in ARCHITECTURES])
def test_hugging_face(name):
    assert_matches_the_cpu(*build(name), own_loss)


def test_siglip_differs_only_in_its_gelu():
    model, batch = build("siglip")
    for module in model.modules():
        if hasattr(module, "activation_fn"):
            module.activation_fn = nn.GELU()
    assert_matches_the_cpu(model, batch, own_loss)


def sequence_batch(layers, batch_axis=1):
    torch.manual_seed(0)
    count = layers.num_layers * (1 + layers.bidirectional)
    # As parameters, these have their gradients compared too.
    inputs = {
        "x": torch.randn(6, 3, 5).movedim(1, batch_axis),
        "h": torch.randn(count, 3, 7),
        "c": torch.randn(count, 3, 7),
    }
    return nn.ModuleDict(
        {"layers": layers, "inputs": nn.ParameterDict({name: x.contiguous() for name, x in inputs.items()})}
    )


def run_layers(model, x):
    h, c = model.inputs["h"], model.inputs["c"]
    if isinstance(model.layers, nn.LSTM):
        y, finals = model.layers(x, (h, c))
        return y, *finals
    return model.layers(x, h)


LAYOUTS = {
    "one layer": {},
    "batch first": {"batch_first": True},
    "three layers": {"num_layers": 3},
    "bidirectional": {"bidirectional": True},
    "both": {"num_layers": 2, "bidirectional": True, "batch_first": True},
    "no bias": {"bias": False},
    "two layers with no bias": {"num_layers": 2, "bias": False},
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("kind", [nn.LSTM, nn.GRU, nn.RNN])
def test_recurrent_layers(kind, layout):
    torch.manual_seed(1)
    layers = kind(5, 7, **LAYOUTS[layout])
    reference = sequence_batch(layers, 0 if layers.batch_first else 1)
    with torch.no_grad():
        model = on_npu(reference).eval()
        for found, expected in zip(*(run_layers(side, side.inputs["x"]) for side in (model, reference)), strict=True):
            assert error(found, expected) < 1e-5
    assert_matches_the_cpu(
        reference, {}, lambda model, _: weighted_mean(*run_layers(model, model.inputs["x"])), bound=2e-5
    )


def pack_by_hand(x):
    """torch_npu's packed data keeps its padding. This makes that without its faulty gradient of packing."""
    packed = pack_padded_sequence(x, [6, 4, 1])
    return packed._replace(data=x.flatten(0, 1)) if x.is_npu else packed


def pack_unsorted(x):
    return pack_padded_sequence(x, [4, 6, 1], enforce_sorted=False)


def pack_constants(x):
    return pack_unsorted(x.detach())


def assert_packed_sequences_match(kind, layout, pack, *, uses_reverse_finals=False):
    def loss_of(model, _):
        y, *finals = run_layers(model, pack(model.inputs["x"]))
        if model.layers.bidirectional and not uses_reverse_finals:
            finals = [part for final in finals for part in (final[::2], final[1::2].detach())]
        return weighted_mean(pad_packed_sequence(y)[0], *finals)

    torch.manual_seed(1)
    assert_matches_the_cpu(sequence_batch(kind(5, 7, **layout)), {}, loss_of, bound=2e-5)


@pytest.mark.parametrize("pack", [pack_by_hand, pack_constants])
@pytest.mark.parametrize("bidirectional", [False, True])
@pytest.mark.parametrize("num_layers", [1, 2])
def test_an_lstm_on_packed_sequences(num_layers, bidirectional, pack):
    assert_packed_sequences_match(nn.LSTM, {"num_layers": num_layers, "bidirectional": bidirectional}, pack)


@fault_of_torch_npu("keeps the padding when it packs, but takes the gradient of packing as if it did not")
def test_the_gradient_of_packing():
    assert_packed_sequences_match(nn.LSTM, {}, pack_unsorted)


@fault_of_torch_npu("drops the gradient of a packed reverse direction's final states")
def test_the_final_states_of_a_packed_bidirectional_lstm():
    assert_packed_sequences_match(nn.LSTM, {"bidirectional": True}, pack_constants, uses_reverse_finals=True)


@fault_of_torch_npu(
    "keeps the padding when it packs, and then runs PyTorch's own loop, which expects none", RuntimeError
)
def test_a_gru_on_packed_sequences():
    assert_packed_sequences_match(nn.GRU, {}, pack_constants)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize("kind", [nn.LSTM, nn.GRU])
def test_recurrent_layers_in_half_precision(kind, dtype):
    def loss_of(model, _):
        model.to(dtype if model.inputs["x"].is_npu else torch.float32)
        return weighted_mean(*run_layers(model, model.inputs["x"]))

    torch.manual_seed(1)
    assert_matches_the_cpu(sequence_batch(kind(5, 7)), {}, loss_of, bound=10 * torch.finfo(dtype).eps)


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize("kind", [nn.LSTMCell, nn.GRUCell, nn.RNNCell])
def test_recurrent_cells(kind, bias):
    def loss_of(cell, batch):
        state = None
        for x in batch["x"]:
            state = cell(x, state)
        return weighted_mean(*state) if kind is nn.LSTMCell else weighted_mean(state)

    torch.manual_seed(0)
    assert_matches_the_cpu(kind(5, 7, bias), {"x": torch.randn(3, 2, 5)}, loss_of, bound=2e-5)


class UNet(nn.Module):
    """One level goes up by a transposed convolution, and the other by interpolation."""

    def __init__(self):
        super().__init__()
        channels = (3, 4), (4, 8), (8, 16), (16, 8), (12, 4)
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.Conv2d(before, after, 3, padding=1, bias=False), nn.BatchNorm2d(after), nn.ReLU())
            for before, after in channels
        )
        self.up, self.head = nn.ConvTranspose2d(16, 8, 2, stride=2), nn.Conv2d(4, 3, 1)

    def forward(self, images):
        top = self.blocks[0](images)
        middle = self.blocks[1](functional.max_pool2d(top, 2))
        bottom = self.blocks[2](functional.max_pool2d(middle, 2))
        middle = self.blocks[3](torch.cat([middle, self.up(bottom)], 1))
        enlarged = functional.interpolate(middle, scale_factor=2, mode="bilinear")
        return self.head(self.blocks[4](torch.cat([top, enlarged], 1)))


def test_a_u_net():
    torch.manual_seed(0)
    batch = {"images": torch.randn(2, 3, 16, 20), "labels": torch.randint(0, 3, (2, 16, 20))}
    assert_matches_the_cpu(
        UNet(), batch, lambda model, its: functional.cross_entropy(model(its["images"]), its["labels"])
    )
