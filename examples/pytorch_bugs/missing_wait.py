"""A side stream reads a result that nothing has made it wait for."""

import sys

import torch

import torch_npu  # noqa: F401

fixed = "--fixed" in sys.argv
side = torch.npu.Stream()
x = torch.ones(64, 64, device="npu")
y = x @ x
if fixed:
    side.wait_stream(torch.npu.current_stream())
with torch.npu.stream(side):
    total = y.sum()
torch.npu.synchronize()
print(total.item())
