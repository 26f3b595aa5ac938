"""A pinned buffer is filled with the next batch while the last one may still be on its way."""

import sys

import torch

import torch_npu  # noqa: F401

fixed = "--fixed" in sys.argv
staging, batches = torch.empty(1024).pin_memory(), []
for step in range(2):
    staging.fill_(step)
    batches.append(staging.to("npu", non_blocking=True))
    if fixed:
        torch.npu.current_stream().synchronize()
print(torch.cat(batches).sum().item())
