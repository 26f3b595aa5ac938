"""Resizing images."""

from harness.dtypes import REALS
from harness.opinfo import BITS, Error, OpInfo, tensor
from harness.pytorch import functional, torch


def nearest(x, size):
    """PyTorch takes few types, so it resizes an image of positions."""
    height, width = x.shape[2:]
    positions = torch.arange(height * width, dtype=torch.float64).reshape(1, 1, height, width)
    return x.flatten(2)[..., functional.interpolate(positions, size)[0, 0].long()]


CASES = [
    OpInfo(
        "UpsampleNearest2d",
        types=REALS,
        samples=[(tensor(4, 2, 8, 3), (2, 7)), (tensor(1, 1, 3, 5), (6, 10)), (tensor(1, 2, 7, 5), (7, 5))],
        large_samples=[(tensor(2, 3, 50, 51), (200, 102)), (tensor(2, 3, 150, 101), (300, 404))],
        errors=[Error((tensor(1, 1, 2, 2), (0, 2)), "ARGUMENT_INVALID", "output_size is (0, 2)")],
        reference=nearest,
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={2: "SHAPE_INVALID", 3: "SHAPE_INVALID"},
    ),
]
