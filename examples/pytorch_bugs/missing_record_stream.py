"""A tensor is dropped while a side stream reads it, and the allocator hands its memory out again."""

import sys

import torch

import torch_npu  # noqa: F401

fixed = "--fixed" in sys.argv
side = torch.npu.Stream()
x = torch.ones(64, 64, device="npu")
side.wait_stream(torch.npu.current_stream())
with torch.npu.stream(side):
    total = x.sum()
if fixed:
    x.record_stream(side)
del x
y = torch.zeros(64, 64, device="npu")
torch.npu.synchronize()
print(total.item())
