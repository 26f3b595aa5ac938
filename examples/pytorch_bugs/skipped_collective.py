"""One rank skips a collective, and waits in another group. Run it with torchrun, on two devices."""

import os
import sys

import torch
import torch.distributed as dist

import torch_npu  # noqa: F401

fixed = "--fixed" in sys.argv
torch.npu.set_device(rank := int(os.environ["RANK"]))
dist.init_process_group("hccl")
replicas = dist.new_group([0, 1])
loss, weights = torch.ones(1, device="npu"), torch.ones(8, device="npu")
for step in range(2):
    is_logging = step == 0 or rank == 0
    if is_logging or fixed:
        dist.all_reduce(loss)
    dist.broadcast(weights, 0, group=replicas)
    torch.npu.synchronize()
dist.destroy_process_group()
