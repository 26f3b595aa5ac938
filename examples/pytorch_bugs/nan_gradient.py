"""The square root of zero is fine, and its gradient is not. Run it with --check-numerics."""

import sys

import torch

import torch_npu  # noqa: F401

fixed = "--fixed" in sys.argv
x = torch.zeros(4, device="npu", requires_grad=True)
length = (x.square().sum() + (1e-12 if fixed else 0)).sqrt()
length.backward()
print(x.grad.tolist())
