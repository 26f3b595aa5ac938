"""Average pooling."""

from functools import partial

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Tolerance, tensor
from harness.pytorch import functional, torch

FLAGS = [(False, False), (True, False), (True, True)]


def average_pool(count, x, kernel, stride, padding, ceil_mode=False, counts_padding=True, divisor=0):
    """A channel at a time, since PyTorch takes none without channels. Nor does it take volumes in half precision."""
    pool = functional.avg_pool2d if count == 2 else functional.avg_pool3d
    channels = x.flatten(0, -count - 1)[:, None].to(torch.float64 if x.is_floating_point() else x.dtype)
    out = pool(channels, kernel, stride, padding, ceil_mode, counts_padding, divisor or None)
    return out[:, 0].unflatten(0, x.shape[:-count]).to(x.dtype)


def gradient(count, grad_output, x, *settings):
    leaf = torch.zeros_like(x, requires_grad=True)
    return torch.autograd.grad(average_pool(count, leaf, *settings), leaf, grad_output)[0]


def on_sizes(function):
    return lambda x, *rest: function(x.abs(), *rest)


def one_channel_backward(count, side, window):
    return {
        "grad_output": tensor(1, *[side - window + 1] * count),
        "self": tensor(1, *[side] * count),
        "kernel_size": (window,),
        "stride": (1,),
        "padding": (0,),
    }


def pooling(name, count, **fields):
    reference = partial(average_pool, count)
    return OpInfo(
        name,
        types=[*FLOATS, "int64"],
        reference=reference,
        tolerance=Tolerance(ulps=4, scale=on_sizes(reference)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys(range(2, 2 + count), "SHAPE_INVALID"),
        **fields,
    )


def backward(name, count, **fields):
    reference = partial(gradient, count)
    return OpInfo(
        name,
        types=FLOATS,
        reference=reference,
        tolerance=Tolerance(ulps=4, scale=on_sizes(reference)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=dict.fromkeys(range(2, 2 + count), "SHAPE_INVALID"),
        **fields,
    )


CASES = [
    pooling(
        "AvgPool2d",
        2,
        samples=[
            (tensor(2, 3, 7, 8), (3, 4), (2, 3), (1, 2)),
            *((tensor(2, 7, 8), (3, 4), (2, 3), (1, 2), *flags) for flags in FLAGS),
            (tensor(2, 7, 8), (2,), (), (0,), False, True, 3),
        ],
        large_samples=[
            (tensor(2, 3, 200, 101), (2,), (), (0,), False, True, 3),
            (tensor(2, 5, 200, 301), (3,), (2,), (1,), True, False),
        ],
    ),
    backward(
        "AvgPool2dBackward",
        2,
        samples=[
            (tensor(2, 3, 5, 4), tensor(2, 3, 9, 8), (3, 2), (2,), (1, 0)),
            *((tensor(2, 4, 4), tensor(2, 7, 9), (3, 4), (2, 3), (1, 2), *flags) for flags in FLAGS[:1]),
            *((tensor(2, 5, 3), tensor(2, 8, 8), (3, 4), (2, 3), (1, 1), *flags) for flags in FLAGS[1:]),
            (tensor(2, 3, 4), tensor(2, 7, 8), (2,), (), (0,), False, True, -3),
            (tensor(3, 1, 2), tensor(3, 7, 8), (7,), (1,), (0,)),
        ],
        large_samples=[
            (tensor(2, 3, 100, 50), tensor(2, 3, 200, 101), (2,), (), (0,)),
            (tensor(2, 5, 101, 151), tensor(2, 5, 200, 301), (3,), (2,), (1,), True, False),
        ],
        errors=[Error((tensor(2, 3, 3), tensor(2, 7, 8), (2,), (), (0,)), "SHAPE_INVALID", "grad_output has shape")],
        edges=[one_channel_backward(2, *lengths) for lengths in [(2048, 2), (2048, 2048), (2048, 1024)]],
    ),
    pooling(
        "AvgPool3d",
        3,
        samples=[
            (tensor(2, 3, 5, 7, 8), (2, 3, 4), (1, 2, 3), (0, 1, 2)),
            *((tensor(2, 4, 7, 8), (3, 3, 4), (2, 2, 3), (1,), *flags) for flags in FLAGS[1:]),
            (tensor(2, 4, 5, 6), (2,), (), (0,), False, True, -3),
        ],
        large_samples=[
            (tensor(2, 3, 20, 30, 31), (2,), (), (0,)),
            (tensor(5, 40, 50, 51), (3,), (2,), (1,), True, False),
        ],
    ),
    backward(
        "AvgPool3dBackward",
        3,
        samples=[
            (tensor(2, 3, 6, 5, 4), tensor(2, 3, 7, 9, 8), (2, 3, 2), (1, 2, 2), (0, 1, 0)),
            (tensor(2, 3, 4, 3), tensor(2, 4, 7, 8), (3, 3, 4), (2, 2, 3), (1,), True, False),
        ],
        large_samples=[
            (tensor(2, 3, 10, 15, 15), tensor(2, 3, 20, 30, 31), (2,), (), (0,)),
            (tensor(5, 21, 26, 26), tensor(5, 40, 50, 51), (3,), (2,), (1,), True, False),
        ],
        edges=[one_channel_backward(3, *lengths) for lengths in [(160, 2), (160, 160), (160, 80)]],
    ),
]
