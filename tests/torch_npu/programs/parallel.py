"""One rank of a job. It runs the parts that it is given by name, and rank 0 prints each one's error."""

import contextlib
import copy
import os
import sys

import torch
import torch.distributed as dist
from torch import nn
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor import DTensor
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module

import torch_npu  # noqa: F401

RANK, SIZE = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
STEPS = 5


def trained(model, device, part=0, parts=1):
    """The weights after some steps, each on this part of a batch."""
    # PyTorch's foreach forms take no mix of DTensors and plain ones.
    optimizer = torch.optim.SGD([{"params": p} for p in model.parameters()], 0.3, momentum=0.9)
    generator = torch.Generator().manual_seed(1)
    for _ in range(STEPS):
        x, y = torch.randn(16, 12, generator=generator), torch.randint(6, (16,), generator=generator)
        x, y = (batch.chunk(parts)[part].to(device) for batch in (x, y))
        optimizer.zero_grad()
        nn.functional.cross_entropy(model(x), y).backward()
        optimizer.step()
    whole = [p.full_tensor() if isinstance(p, DTensor) else p for p in model.parameters()]
    return torch.cat([p.detach().cpu().flatten() for p in whole])


def error_beside_one_cpu(distribute, part, parts):
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(12, 32), nn.Tanh(), nn.Linear(32, 10), nn.LayerNorm(10), nn.Linear(10, 6))
    found = trained(distribute(copy.deepcopy(model).npu()), "npu", part, parts)
    return float((found - trained(model, "cpu")).abs().max())


def split_layers(model, mesh):
    return parallelize_module(model, mesh, {"0": ColwiseParallel(), "2": RowwiseParallel()})


def shard(model, mesh=None):
    for module in (model[0], model[2], model):
        fully_shard(module, mesh=mesh)
    return model


def ddp():
    return error_beside_one_cpu(lambda model: nn.parallel.DistributedDataParallel(model, [RANK]), RANK, SIZE)


def sharded():
    return error_beside_one_cpu(shard, RANK, SIZE)


def tensor_parallel():
    return error_beside_one_cpu(lambda model: split_layers(model, init_device_mesh("npu", (SIZE,))), 0, 1)


def every_call(device, group):
    """What each gives this rank."""
    x = (torch.arange(6.0 * SIZE).reshape(SIZE, 6) * (RANK + 1) - 7).to(device)
    after, before, results = (RANK + 1) % SIZE, (RANK - 1) % SIZE, []

    def fresh(like=x):
        results.append(like.clone())
        return results[-1]

    for op in (dist.ReduceOp.SUM, dist.ReduceOp.PRODUCT, dist.ReduceOp.MAX, dist.ReduceOp.MIN):
        dist.all_reduce(fresh(), op, group)
    for dtype in (torch.int64, torch.int32, torch.bfloat16, torch.bool):
        dist.broadcast(fresh(x.to(dtype)), 1, group)
    dist.reduce(fresh() if RANK == 1 else x.clone(), 1, group=group)
    dist.all_gather([fresh() for _ in range(SIZE)], x, group)
    dist.all_gather_into_tensor(fresh(x.repeat(SIZE, 1)), x, group)
    dist.reduce_scatter_tensor(fresh(x[:1]), x, group=group)
    dist.scatter(fresh(x[0]), list(x) if RANK == 0 else None, 0, group)
    dist.gather(x, [fresh() for _ in range(SIZE)] if RANK == 0 else None, 0, group)
    dist.all_to_all_single(fresh(), x, group=group)
    uneven = x.flatten()[: SIZE * (SIZE + 1) // 2]
    received = fresh(x.flatten()[: SIZE * (RANK + 1)])
    dist.all_to_all_single(received, uneven, [RANK + 1] * SIZE, list(range(1, SIZE + 1)), group)
    dist.recv(fresh(), before, group) if RANK % 2 else dist.send(x, after, group)
    ring = [dist.P2POp(dist.isend, x, after, group), dist.P2POp(dist.irecv, fresh(), before, group)]
    for work in dist.batch_isend_irecv(ring):
        work.wait()
    with dist._coalescing_manager(group, x.device) if device == "npu" else contextlib.nullcontext():  # noqa: SLF001
        dist.all_reduce(fresh(), group=group)
        dist.all_reduce(fresh(x[0]), group=group)
    dist.barrier(group)
    return torch.cat([result.cpu().double().flatten() for result in results])


def calls():
    return float((every_call("npu", None) - every_call("cpu", dist.new_group(backend="gloo"))).abs().max())


def graph():
    x, captured = torch.full((5,), RANK + 1.0, device="npu"), torch.npu.NPUGraph()
    dist.all_reduce(x.clone())
    with torch.npu.graph(captured):
        dist.all_reduce(y := x * 2)
        x.copy_(y + 1)
    for _ in range(2):
        captured.replay()
    return float((x.cpu() - ((SIZE * (SIZE + 1) + 1) * 2 * SIZE + 1)).abs().max())


def disagree():
    dist.all_reduce(x := torch.ones(4 + RANK, device="npu"))
    return x.sum().item()


def die():
    dist.barrier()
    if RANK == 1:
        os._exit(0)
    dist.all_reduce(x := torch.ones(4, device="npu"))
    return x.sum().item()


if __name__ == "__main__":
    torch.npu.set_device(RANK)
    dist.init_process_group("hccl")
    for name in sys.argv[1:]:
        errors = [None] * SIZE
        dist.all_gather_object(errors, globals()[name]())
        if RANK == 0:
            print(name, max(errors), flush=True)
    dist.destroy_process_group()
