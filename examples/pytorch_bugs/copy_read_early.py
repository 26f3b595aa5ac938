"""A non-blocking copy to the host is read at once."""

import sys

import torch

import torch_npu  # noqa: F401

fixed = "--fixed" in sys.argv
loss = torch.ones(3, device="npu").sum().to("cpu", non_blocking=True)
if fixed:
    torch.npu.current_stream().synchronize()
print(loss.item())
