"""A tensor is used after its storage has shrunk. Run it with --separate-tensors."""

import sys

import torch

import torch_npu  # noqa: F401

fixed = "--fixed" in sys.argv
x = torch.ones(100, device="npu")
kept = x[:99] if fixed else x
x.untyped_storage().resize_(99 * x.element_size())
print(kept.neg().sum().item())
