"""Small models trained on the device and on the CPU, from the same start."""

import copy
from functools import partial
from pathlib import Path

import pytest
import torch
from support import error, gradient_error, on_npu, run
from torch import nn

STEPS = 20


class Transformer(nn.Module):
    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(10, 16)
        self.norms = nn.ModuleList(nn.LayerNorm(16) for _ in range(2))
        # A key's bias has no gradient but rounding, which Adam would magnify.
        self.projections = nn.Linear(16, 48, bias=False)
        self.feed_forward = nn.Sequential(nn.Linear(16, 32), nn.GELU(), nn.Linear(32, 16))
        self.head = nn.Linear(16, 10)

    def forward(self, tokens):
        x = self.embedding(tokens)
        query, key, value = self.projections(self.norms[0](x)).unflatten(-1, (3, 2, 8)).permute(2, 0, 3, 1, 4)
        x = x + nn.functional.scaled_dot_product_attention(query, key, value, is_causal=True).transpose(1, 2).flatten(2)
        return self.head(x + self.feed_forward(self.norms[1](x))).flatten(0, 1)


def transformer():
    tokens = torch.randint(10, (4, 9))
    return Transformer(), tokens, tokens.roll(1, 1).flatten()


def cnn():
    layers = [
        *(nn.Conv2d(3, 6, 3, padding=1, bias=False), nn.BatchNorm2d(6), nn.ReLU(), nn.MaxPool2d(2)),
        *(nn.Conv2d(6, 8, 3, stride=2, groups=2), nn.SiLU(), nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(8, 4)),
    ]
    return nn.Sequential(*layers), torch.randn(8, 3, 12, 12), torch.randint(4, (8,))


@pytest.fixture(params=[transformer, cnn])
def task(request):
    torch.manual_seed(0)
    return request.param()


def train(model, inputs, labels, make_optimizer, half=None):
    device = next(model.parameters()).device
    optimizer, losses = make_optimizer(model.parameters()), []
    scaler = torch.amp.GradScaler(device.type, init_scale=1024, growth_interval=8, enabled=half is torch.float16)
    for _ in range(STEPS):
        optimizer.zero_grad()
        with torch.autocast(device.type, half, enabled=half is not None):
            loss = nn.functional.cross_entropy(model(inputs.to(device)), labels.to(device))
        scaler.scale(loss).backward()
        scaler.unscale_(optimizer)
        nn.utils.clip_grad_norm_(model.parameters(), 0.2)
        scaler.step(optimizer)
        scaler.update()
        losses.append(loss.item())
    assert losses[-1] < losses[0]
    assert scaler.get_scale() == (4096 if half is torch.float16 else 1)
    return torch.tensor(losses)


SGD = partial(torch.optim.SGD, lr=0.1, momentum=0.9, weight_decay=0.01)
ADAMW = partial(torch.optim.AdamW, lr=0.005)


@pytest.mark.parametrize(
    ("optimizer", "options"),
    [
        pytest.param(SGD, {}, id="SGD"),
        pytest.param(SGD, {"foreach": False}, id="SGD-single"),
        pytest.param(ADAMW, {"foreach": False}, id="AdamW-single"),
        pytest.param(ADAMW, {"foreach": True}, id="AdamW-foreach"),
        pytest.param(ADAMW, {"fused": True}, id="AdamW-fused"),
    ],
)
def test_training_follows_the_cpu(task, optimizer, options):
    reference, *batch = task
    model = on_npu(reference)
    assert error(train(model, *batch, partial(optimizer, **options)), train(reference, *batch, optimizer)) < 1e-5
    assert gradient_error(model, reference) < 1e-3
    assert max(map(error, model.state_dict().values(), reference.state_dict().values())) < 1e-3


@pytest.mark.parametrize("half", [torch.float16, torch.bfloat16])
def test_autocast_follows_the_cpu(task, half):
    reference, *batch = task
    losses = train(on_npu(reference), *batch, ADAMW, half)
    assert 0 < error(losses, train(copy.deepcopy(reference), *batch, ADAMW)) < 4 * torch.finfo(half).eps


def test_the_scaler_skips_a_step_that_overflows():
    weight = torch.ones(3, device="npu", requires_grad=True)
    optimizer, scaler = torch.optim.SGD([weight], 1), torch.amp.GradScaler("npu", init_scale=1 << 20)
    scaler.scale(weight.half().sum().float()).backward()
    scaler.step(optimizer)
    scaler.update()
    assert (weight.tolist(), scaler.get_scale()) == ([1, 1, 1], 1 << 19)


def test_the_example():
    printed = run(f"import runpy; runpy.run_path({str(Path(__file__).parents[2] / 'examples/train.py')!r})")
    first, *_, last = (float(line.split()[-1]) for line in printed.splitlines())
    assert last < first / 10
