"""Trains a small network on "npu". Run it with `npuemu exec -- python train.py`."""

import torch
from torch import nn

import torch_npu  # noqa: F401

torch.manual_seed(0)
points = torch.randn(256, 2).to("npu")
is_inside = (points.norm(dim=1) < 1).long()

model = nn.Sequential(nn.Linear(2, 32), nn.Tanh(), nn.Linear(32, 2)).to("npu")
optimizer = torch.optim.AdamW(model.parameters(), lr=0.05)
for step in range(101):
    optimizer.zero_grad()
    loss = nn.functional.cross_entropy(model(points), is_inside)
    loss.backward()
    optimizer.step()
    if step % 20 == 0:
        print(f"step {step} on {loss.device}: loss {loss.item():.4f}")
