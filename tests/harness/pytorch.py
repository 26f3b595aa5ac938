"""PyTorch or, where it is not installed, a stand-in that skips whichever test calls it."""

import numpy as np
import pytest

from harness.dtypes import ALL_TYPES


class _Missing:
    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_, **__):
        pytest.skip("needs PyTorch")


try:
    import torch
except ModuleNotFoundError:
    torch = _Missing()
else:
    torch.set_num_threads(1)  # the servers need the other cores

functional = torch.nn.functional

TORCH_TYPES = {np.dtype(name): getattr(torch, name) for name in ALL_TYPES}
NUMPY_TYPES = {theirs: ours for ours, theirs in TORCH_TYPES.items()}


def to_torch(array):
    """A copy, with the same bits."""
    if array.dtype == "bfloat16":
        return torch.from_numpy(array.view(np.int16).copy()).view(torch.bfloat16)
    return torch.from_numpy(array.copy())


def to_numpy(tensor):
    if tensor.dtype is torch.bfloat16:
        return tensor.view(torch.int16).numpy().view("bfloat16")
    return tensor.numpy()


def can_cast(source, target):
    return source == target or torch.can_cast(TORCH_TYPES[source], TORCH_TYPES[target])
