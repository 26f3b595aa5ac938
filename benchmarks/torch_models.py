"""Published models through torch_npu, beside the same process's CPU. It runs under `npuemu exec`, with torch-npu."""

from __future__ import annotations

import copy
import ctypes
import json
import sys
from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import Any, TypeAlias

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from transformers import AutoModelForCausalLM, AutoModelForImageClassification

import torch_npu  # noqa: F401

ROUNDS = 5
PROMPT_TOKENS, NEW_TOKENS = 256, 16
_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4

# Given a device, it makes a function that does the work once, and returns its seconds and a result to compare.
Work: TypeAlias = Callable[[str], Callable[[], tuple[float, Any]]]


def _training(model: Any, batch: dict[str, Any]) -> Work:
    def on(device: str) -> Callable[[], tuple[float, Any]]:
        own = copy.deepcopy(model).to(device).train()
        inputs = {name: tensor.to(device) for name, tensor in batch.items()}
        optimizer = torch.optim.AdamW(own.parameters(), lr=1e-5)

        def step() -> tuple[float, Any]:
            began = perf_counter()
            optimizer.zero_grad()
            loss = own(**inputs).loss
            loss.backward()
            optimizer.step()
            loss = loss.detach().cpu()
            return perf_counter() - began, loss

        return step

    return on


def distilgpt2() -> Work:
    """Without dropout, so that the two sides' losses can be compared."""
    no_dropout = {"attn_pdrop": 0, "embd_pdrop": 0, "resid_pdrop": 0}
    model = AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2", dtype=torch.float32, **no_dropout)
    tokens = torch.randint(model.config.vocab_size, (4, 128))
    return _training(model, {"input_ids": tokens, "labels": tokens})


def resnet50() -> Work:
    model = AutoModelForImageClassification.from_pretrained("microsoft/resnet-50", dtype=torch.float32)
    return _training(model, {"pixel_values": torch.randn(8, 3, 224, 224), "labels": torch.arange(8)})


def _generation(prompt_tokens: int, new_tokens: int) -> Work:
    """It times the new tokens, or if there are none the prompt."""
    model = AutoModelForCausalLM.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct", dtype=torch.float32).eval()
    prompt = torch.randint(model.config.vocab_size, (1, prompt_tokens))

    def on(device: str) -> Callable[[], tuple[float, Any]]:
        own, inputs = copy.deepcopy(model).to(device).requires_grad_(False), prompt.to(device)

        def generate() -> tuple[float, Any]:
            began = perf_counter()
            output = own(inputs, logits_to_keep=1)
            logits = output.logits.cpu()
            if new_tokens:
                began = perf_counter()
            for _ in range(new_tokens):
                output = own(logits.argmax(-1).to(device), past_key_values=output.past_key_values)
                logits = output.logits.cpu()
            return perf_counter() - began, logits

        return generate

    return on


WORKS: dict[str, Callable[[], Work]] = {
    "distilgpt2": distilgpt2,
    "resnet50": resnet50,
    "prefill": lambda: _generation(PROMPT_TOKENS, 0),
    "decode": lambda: _generation(32, NEW_TOKENS),
}
TOKENS = {"distilgpt2": 4 * 128, "prefill": PROMPT_TOKENS, "decode": NEW_TOKENS}
TRAINED = "distilgpt2", "resnet50"


class _TensorsPeak(TorchDispatchMode):  # type: ignore[misc]
    """The most device memory in use between operators, when no workspace is."""

    size = 0

    def __torch_dispatch__(self, function: Any, types: Any, arguments: Any = (), options: Any = None) -> Any:
        result = function(*arguments, **options or {})
        self.size = max(self.size, torch.npu.memory_allocated())
        return result


def _peaks(step: Callable[[], object]) -> dict[str, int]:
    torch.npu.reset_peak_memory_stats()
    with _TensorsPeak() as tensors:
        step()
    return {"tensors": tensors.size, "peak": torch.npu.max_memory_allocated()}


def race(name: str) -> dict[str, float]:
    torch.manual_seed(0)
    work = WORKS[name]()
    sides = {device: work(device) for device in ("cpu", "npu")}
    seconds: dict[str, list[float]] = {device: [] for device in sides}
    for _ in range(2 + ROUNDS):
        results = {}
        for device, run in sides.items():
            taken, results[device] = run()
            seconds[device].append(taken)
        torch.testing.assert_close(results["npu"], results["cpu"], rtol=5e-3, atol=1e-3)
    found = {device: median(taken[2:]) for device, taken in seconds.items()} | {"tokens": TOKENS.get(name, 0)}
    return found | _peaks(sides["npu"]) if name in TRAINED else found


if __name__ == "__main__":
    # glibc then reuses what PyTorch frees, so that the CPU pays for no page faults.
    ctypes.CDLL(None).mallopt(_M_MMAP_MAX, 0)
    ctypes.CDLL(None).mallopt(_M_TRIM_THRESHOLD, -1)
    if "--steps" in sys.argv:
        torch.manual_seed(0)
        step = WORKS[sys.argv[1]]()("npu")
        for _ in sys.stdin:
            print(float(step()[1]), flush=True)
    else:
        print(json.dumps(race(sys.argv[1])))
