"""A sum is gathered in memory that nothing has cleared. Run it with --separate-tensors."""

import sys

import torch

import torch_npu  # noqa: F401

fixed = "--fixed" in sys.argv
total = (torch.zeros if fixed else torch.empty)(8, device="npu")
total += 1
print(total.sum().item())
