import copy

import pytest
import torch
from support import run
from torch import nn
from transformers import LlamaConfig, LlamaForCausalLM, StaticCache


@torch.no_grad()
def test_a_replayed_decoding_step_equals_eager():
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 4, "num_key_value_heads": 2}
    model = LlamaForCausalLM(LlamaConfig(vocab_size=99, num_hidden_layers=2, **sizes)).npu().eval()
    prompt = torch.randint(99, (1, 5)).npu()

    def decode(is_captured):
        cache = StaticCache(model.config, max_cache_len=32)
        token, position = model(prompt, past_key_values=cache).logits[:, -1:].argmax(-1), torch.tensor([[5]]).npu()
        logits = torch.empty(1, 1, 99, device="npu")

        def step():
            seen = torch.arange(32, device="npu").view(1, 1, 1, 32) <= position
            logits.copy_(model(token, attention_mask=seen, position_ids=position, past_key_values=cache).logits)
            token.copy_(logits.argmax(-1))
            position.add_(1)

        if is_captured:
            with torch.npu.graph(graph := torch.npu.NPUGraph()):
                step()
            step = graph.replay
        return torch.cat([(step(), logits.cpu())[1] for _ in range(12)])

    replayed, eager = decode(True), decode(False)
    assert torch.equal(replayed, eager)
    assert not torch.equal(eager[0], eager[-1])


@pytest.mark.parametrize(
    "make_optimizer",
    [lambda p: torch.optim.SGD(p, 0.1, momentum=0.9), lambda p: torch.optim.AdamW(p, 0.01, capturable=True)],
    ids=["SGD", "AdamW"],
)
def test_a_replayed_training_step_with_dropout_equals_eager(make_optimizer):
    torch.manual_seed(0)
    first = nn.Sequential(nn.Linear(8, 64), nn.GELU(), nn.Dropout(0.3), nn.LayerNorm(64), nn.Linear(64, 3)).npu()
    batches = torch.randn(6, 16, 8)

    def train(is_captured):
        model, x, y = copy.deepcopy(first), torch.zeros(16, 8, device="npu"), torch.arange(16, device="npu") % 3
        optimizer = make_optimizer(model.parameters())

        def step():
            optimizer.zero_grad()
            nn.functional.cross_entropy(model(x + torch.randn_like(x)), y).backward()
            optimizer.step()

        torch.manual_seed(1)
        step()
        if is_captured:
            with torch.npu.graph(graph := torch.npu.NPUGraph()):
                step()
            step = graph.replay
        torch.manual_seed(2)
        for batch in batches:
            x.copy_(batch)
            step()
        return nn.utils.parameters_to_vector(model.parameters()).cpu()

    assert torch.equal(train(True), train(False))


def test_a_wait_during_a_capture_says_so():
    source = """
        x = torch.ones(3, device="npu")
        try:
            with torch.npu.graph(torch.npu.NPUGraph()):
                (x + 1).sum().item()
        except RuntimeError as failure:
            print(failure, failure.__context__)
    """
    assert "during a capture" in run(source)


def test_expandable_segments():
    source = """
        torch.npu.init()
        free = torch.npu.mem_get_info()[0]
        tensors = [torch.full((size << 20,), float(size), device="npu") for size in (3, 7, 11, 6)]
        del tensors[1:3]
        torch.npu.empty_cache()
        tensors.append(torch.full((30 << 20,), 30.0, device="npu"))
        print([x.mean().item() for x in tensors], all(part["is_expandable"] for part in torch.npu.memory_snapshot()))
        del tensors
        torch.npu.empty_cache()
        print(torch.npu.mem_get_info()[0] >= free - (4 << 20))
    """
    assert run(source, PYTORCH_NPU_ALLOC_CONF="expandable_segments:True") == "[3.0, 6.0, 30.0] True\nTrue\n"
