"""Runs a small convolutional network through `ops`, and checks it against PyTorch, which this needs."""

import numpy as np
import torch
from torch import nn

import npuemu
from npuemu import ops

torch.manual_seed(0)
convolution, norm, linear = nn.Conv2d(1, 8, 3, padding=1), nn.LayerNorm(8 * 14 * 14), nn.Linear(8 * 14 * 14, 10)
network = nn.Sequential(convolution, nn.ReLU(), nn.MaxPool2d(2), nn.Flatten(), norm, linear, nn.Softmax(1))
images = torch.rand(4, 1, 28, 28)

with npuemu.local() as dev:
    x = ops.convolution(dev.tensor(images), convolution.weight, convolution.bias, [1], [1], [1], False, [0])
    x = ops.max_pool(ops.relu(x), [2], [2], 0, [0], [1])
    x, _, _ = ops.layer_norm(x.reshape(4, -1), norm.normalized_shape, norm.weight, norm.bias)
    x = ops.add(ops.mm(x, dev.tensor(linear.weight).T), linear.bias)
    probabilities = ops.softmax(x, 1).numpy()

np.testing.assert_allclose(probabilities, network(images).detach(), rtol=1e-4)
print("It matches PyTorch, and picks classes", probabilities.argmax(1))
