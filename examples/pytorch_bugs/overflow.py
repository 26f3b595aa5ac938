"""A LayerNorm squares in float16, and overflows, though the logits stay finite. Run it with --check-numerics."""

import sys

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import torch_npu  # noqa: F401

fixed = "--fixed" in sys.argv


class LayerNorm(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, original: torch.nn.LayerNorm) -> None:
        super().__init__()
        self.weight, self.bias = original.weight, original.bias

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        centred = x - x.mean(-1, keepdim=True)
        centred = centred.float() if fixed else centred
        variance = (centred * centred).mean(-1, keepdim=True)
        return (centred / (variance + 1e-5).sqrt()).to(x.dtype) * self.weight + self.bias


model = AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2", dtype=torch.float16)
for name, module in list(model.named_modules()):
    if isinstance(module, torch.nn.LayerNorm):
        model.set_submodule(name, LayerNorm(module))
tokenizer = AutoTokenizer.from_pretrained("distilbert/distilgpt2")
tokens = tokenizer("The capital of France is", return_tensors="pt").input_ids
logits = model.to("npu")(tokens.to("npu")).logits
print("finite:", logits.isfinite().all().item(), "next word:", tokenizer.decode(logits[0, -1].argmax()))
