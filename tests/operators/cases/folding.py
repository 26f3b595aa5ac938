"""Windows side by side, and their sums."""

from harness.dtypes import COMPLEX, FLOATS
from harness.opinfo import BITS, ZERO_SUM, Error, OpInfo, Tolerance, tensor
from harness.pytorch import functional, torch

TYPES = [*FLOATS, *COMPLEX, "bool"]


def unfold(x, *settings):
    """A channel at a time, since PyTorch takes no images without channels."""
    columns = functional.unfold(x.flatten(0, -3)[:, None], *settings)
    return columns.unflatten(0, x.shape[:-2]).flatten(-3, -2)


def fold(columns, lengths, kernel, *settings):
    if not columns.shape[-2]:
        return columns.new_zeros((*columns.shape[:-1], *lengths))  # PyTorch takes no images without channels
    return functional.fold(columns, lengths, kernel, *settings)


def unfold_gradient(gradient, shape, dim, size, step):
    leaf = torch.zeros(shape, dtype=gradient.dtype, requires_grad=True)
    return torch.autograd.grad(leaf.unfold(dim, size, step), leaf, gradient)[0]


def on_sizes(function):
    """A complex term's finite part counts even if the other is not finite."""
    return Tolerance(ulps=4, scale=lambda x, *rest: function(x.nan_to_num(0, 0, 0).abs(), *rest))


def one_channel(side, window):
    return {
        "grad_output": tensor(window**2, (side - window + 1) ** 2),
        "input_size": (side,),
        "kernel_size": (window,),
        "dilation": (1,),
        "padding": (0,),
        "stride": (1,),
    }


def one_row(length, size):
    return {"grad_output": tensor(length - size + 1, size), "input_sizes": (length,), "dim": 0, "size": size, "step": 1}


CASES = [
    OpInfo(
        "Im2col",
        types=TYPES,
        samples=[
            (tensor(2, 3, 7, 8), (3, 2), (1, 2), (1, 0), (2, 1)),
            (tensor(2, 7, 8), (2, 2), (1, 1), (0, 0), (1, 1)),
        ],
        large_samples=[
            (tensor(2, 3, 100, 101), (2, 2), (1, 1), (0, 0), (1, 1)),
            (tensor(2, 4, 100, 101), (3, 3), (1, 1), (1, 1), (1, 1)),
        ],
        reference=unfold,
        tolerance=BITS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={2: "SHAPE_INVALID", 3: "SHAPE_INVALID"},
    ),
    OpInfo(
        "Im2colBackward",
        types=TYPES,
        samples=[
            (tensor(2, 18, 24), (7, 8), (3, 2), (1, 2), (1, 0), (2, 1)),
            (tensor(8, 12), (7, 8), (2, 2), (1, 1), (0, 0), (2, 2)),
            (tensor(1, 20, 6), (8, 7), (4, 5), (2, 1), (0, 1), (1, 2)),
        ],
        large_samples=[
            (tensor(2, 12, 9900), (100, 101), (2, 2), (1, 1), (0, 0), (1, 1)),
            (tensor(2, 36, 10_100), (100, 101), (3, 3), (1, 1), (1, 1), (1, 1)),
        ],
        errors=[
            Error((tensor(9, 12), (7, 8), (2,), (1,), (0,), (2,)), "SHAPE_INVALID", "grad_output has shape (9, 12)"),
            Error((tensor(9, 1), (2, 8), (3,), (1,), (0,), (1,)), "ARGUMENT_INVALID", "input_size is (2, 8)"),
        ],
        edges=[one_channel(*lengths) for lengths in [(2048, 2), (2048, 2048), (128, 64)]],
        reference=fold,
        tolerance=on_sizes(fold),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "UnfoldGrad",
        types=[*FLOATS, *COMPLEX],
        samples=[
            (tensor(2, 4, 5, 3), (2, 10, 5), 1, 3, 2),
            (tensor(3, 2, 7), (3, 9), -1, 7, 2),
            (tensor(3, 2), (9,), 0, 2, 3),
            (tensor(3, 2, 0), (5, 2), 0, 0, 2),
            (tensor(1), (), 0, 1, 1),
        ],
        large_samples=[(tensor(2, 123, 400), (2, 20_000), 1, 400, 160), (tensor(299, 601, 3), (301, 601), 0, 3, 1)],
        errors=[
            Error((tensor(1, 4), (3,), 0, 4, 1), "ARGUMENT_INVALID", "size is 4"),
            Error((tensor(1, 2), (3,), 0, 2, 0), "ARGUMENT_INVALID", "step is 0"),
        ],
        edges=[one_row(*lengths) for lengths in [(1 << 22, 2), (1 << 22, 1 << 22), (1 << 13, 1 << 12)]],
        reference=unfold_gradient,
        tolerance=on_sizes(unfold_gradient),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys(range(4), "SHAPE_INVALID"),
    ),
]
