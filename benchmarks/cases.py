"""The large calls that are timed, and how NumPy and PyTorch make each of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import torch

from npuemu_common.types import Array

SIDE = 4096
PADDING = (3, 5)


class Case(NamedTuple):
    operator: str
    label: str
    # The inputs, in order. An array that is not row-major is the transpose of one that is.
    arguments: tuple[Any, ...]


def cases(dtype: str, scale: int = 1) -> Iterator[Case]:
    """On `scale` times 16 Mi elements."""
    rng = np.random.default_rng(0)
    x = (rng.standard_normal((scale * SIDE, SIDE), np.float32) * 100).astype(dtype)
    yield Case("frac", "contiguous", (x,))
    yield Case("frac", "transposed", (x.T,))
    index = rng.integers(0, x.size, x.size // 4)
    yield Case("take", "random", (x, index))
    yield Case("take", "sorted", (x, np.sort(index)))
    yield Case("take", "transposed", (x.T, index))
    yield Case("replication_pad1d", "wide", (x, PADDING))
    yield Case("replication_pad1d", "narrow", (x.reshape(-1, 16), PADDING))
    yield Case("replication_pad1d", "transposed", (x.T, PADDING))
    chance = rng.random(x.shape, np.float32)
    for percent in (1, 50, 99):
        yield Case("masked_select", f"{percent}% true", (x, chance < percent / 100))
    yield Case("masked_select", "transposed", (x.T, (chance < 0.5).reshape(x.T.shape)))
    for dim, label in enumerate(["first axis", "middle axis", "last axis"]):
        yield Case("argmax", label, (x.reshape(-1, 256, 256), dim, False))
    yield Case("argmax", "one long row", (x.ravel(), 0, False))
    yield Case("argmax", "transposed", (x.T, 1, False))


def _numpy_pad(x: Array, padding: tuple[int, int], out: Array) -> Array:
    """Quicker than np.pad, which has no `out`."""
    left, right = padding
    out[:, left:-right], out[:, :left], out[:, -right:] = x, x[:, :1], x[:, -1:]
    return out


NUMPY: dict[str, Callable[..., Any]] = {
    "frac": lambda x, out: np.subtract(x, np.trunc(x, out=out), out=out),
    "take": lambda x, index, out: np.take(x, index, out=out),
    "replication_pad1d": _numpy_pad,
    "masked_select": lambda x, mask, out: x[mask],
    "argmax": lambda x, dim, keepdim, out: np.argmax(x, dim, out=out),
}

TORCH: dict[str, Callable[..., Any]] = {
    "frac": torch.frac,
    "take": torch.take,
    "replication_pad1d": torch.ops.aten.replication_pad1d.out,
    "masked_select": torch.masked_select,
    "argmax": torch.argmax,
}
