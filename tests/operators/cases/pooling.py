"""Max pooling of images."""

import math

from harness.dtypes import FLOATS, NUMBERS
from harness.opinfo import EXACT, TIED_ZEROS, ZERO_SUM, Error, Input, OpInfo, Sample, Tolerance, literal, tensor
from harness.pytorch import functional, torch

IMAGES = tensor(2, 3, 7, 8)
NO_ROOM = {2: "SHAPE_INVALID", 3: "SHAPE_INVALID"}


def by_channel(pool, x, *settings):
    """PyTorch takes no images without channels."""
    return pool(x.flatten(0, -3)[:, None], *settings)[:, 0].unflatten(0, x.shape[:-2])


def max_pool(x, kernel, stride, auto_pad, pads, dilation, ceil_mode=0):
    if len(pads) == 4:
        top, left, bottom, right = pads
        x, pads = functional.pad(x, (left, right, top, bottom), value=-math.inf), ()
    return by_channel(functional.max_pool2d, x, kernel, stride or 1, pads or 0, dilation or 1, bool(ceil_mode))


def pairs(kernel, stride, padding, dilation):
    return [torch.tensor(values).expand(2) for values in (kernel, stride or kernel, padding, dilation)]


def places_in_windows(width, counts, *settings):
    """For each position within a window, and each window, its index in the flattened image; or -1 beside the image."""
    rows, columns = (
        torch.arange(kernel)[:, None] * dilation + torch.arange(count) * stride - padding
        for count, kernel, stride, padding, dilation in zip(counts, *pairs(*settings), strict=True)
    )
    rows, columns = rows[:, None, :, None], columns[None, :, None, :]
    return torch.where((columns >= 0) & (columns < width), rows * width + columns, -1).flatten(2).flatten(0, 1)


def max_pool_with_mask(x, kernel, stride, padding, dilation, ceil_mode=False):
    images = x.flatten(0, -3)[:, None]
    out, indices = functional.max_pool2d_with_indices(images, kernel, stride, padding, dilation, ceil_mode)
    marks = indices.flatten(2) == places_in_windows(x.shape[-1], out.shape[2:], kernel, stride, padding, dilation)
    count = marks.shape[-1]
    marks = functional.pad(marks.to(torch.int8), (0, (math.ceil(count / 16) + 1) * 32 - count))
    return out[:, 0].unflatten(0, x.shape[:-2]), marks.unflatten(0, x.shape[:-2])


def max_pool_gradient(gradient, x, marks, *settings):
    """By what autograd calls, with the marks turned back into PyTorch's indices."""
    places = places_in_windows(x.shape[-1], gradient.shape[-2:], *settings[:4])
    indices = (marks[..., : places.shape[1]] * places).sum(-2).reshape(gradient.shape)
    gradient, images, indices = (t.flatten(0, -3)[:, None] for t in (gradient, x, indices))
    return torch.ops.aten.max_pool2d_with_indices_backward(gradient, images, *settings, indices).reshape(x.shape)


def gradient_call(shape, counts, kernel, *settings):
    """Its mask is that of some other images of the same shape."""

    def make_marks(rng, mask_shape):
        if not mask_shape or 0 in mask_shape:
            return rng.random(mask_shape)
        return max_pool_with_mask(torch.from_numpy(rng.random(shape)), kernel, *settings)[1].numpy()

    length = (math.ceil(math.prod(counts) / 16) + 1) * 32
    marks = Input((*shape[:-2], math.prod(kernel), length), ["int8"], make_marks)
    return tensor(*shape[:-2], *counts), tensor(*shape), marks, kernel, *settings


def one_image_backward(side, window):
    count = side - window + 1
    return {
        "grad_output": tensor(1, count, count),
        "self": tensor(1, side, side),
        "indices": tensor(1, window * window, count * count, dtype="int8"),
        "kernel_size": (window,),
        "stride": (1,),
        "padding": (0,),
        "dilation": (1,),
    }


CASES = [
    OpInfo(
        "MaxPool",
        types=FLOATS,
        samples=[
            (IMAGES, (3, 2), (2,), 0, (1, 1), (1, 2), 1),
            (tensor(1, 2, 2), (3,), (2,), 0, (0,), (1,), 1),
            (tensor(2, 7, 8), (3, 4), (), 0, (1, 0, 0, 2), ()),
        ],
        large_samples=[
            (tensor(2, 3, 100, 101), (2, 2), (1, 1), 0, (0, 0, 0, 0), (1, 1), 0),
            (tensor(2, 5, 200, 301), (3,), (2,), 0, (1,), (1,), 1),
        ],
        errors=[
            Error((IMAGES, (2,), (1,), 1, (), ()), "NOT_SUPPORTED", "auto_pad"),
            Error((IMAGES, (2,), (1,), 0, (2,), ()), "ARGUMENT_INVALID", "half"),
        ],
        reference=max_pool,
        tolerance=EXACT,
        skips=[TIED_ZEROS],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=NO_ROOM,
    ),
    OpInfo(
        "MaxPool2dWithMask",
        types=NUMBERS,
        samples=[
            (IMAGES, (3, 2), (2,), (1, 1), (1, 2), True),
            (tensor(2, 7, 8), (2,), (), (0,), (1,)),
            Sample((literal([[[-math.inf] * 3] * 3]), (3, 3), (2, 2), (1, 1), (1, 1), False), types=FLOATS),
            Sample((literal([[[-128] * 3] * 3]), (3, 3), (2, 2), (1, 1), (1, 1), False), types=["int8"]),
        ],
        large_samples=[
            (tensor(2, 5, 100, 101), (2, 2), (2, 2), (0, 0), (1, 1), False),
            (tensor(2, 20, 112, 112), (3, 3), (2, 2), (1, 1), (1, 1), False),
        ],
        errors=[Error((IMAGES, (2,), (1,), (2,), (1,)), "ARGUMENT_INVALID", "half")],
        reference=max_pool_with_mask,
        tolerance=EXACT,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=NO_ROOM,
    ),
    OpInfo(
        "MaxPool2dWithMaskBackward",
        types=FLOATS,
        samples=[
            gradient_call((2, 3, 7, 8), (4, 5), (3, 2), (2,), (1, 1), (1, 2), True),
            gradient_call((2, 7, 8), (3, 4), (2, 2), (), (0,), (1,), False),
        ],
        large_samples=[
            gradient_call((2, 5, 100, 101), (50, 50), (2, 2), (2, 2), (0, 0), (1, 1), False),
            gradient_call((2, 20, 112, 112), (56, 56), (3, 3), (2, 2), (1, 1), (1, 1), False),
        ],
        errors=[
            Error(
                (tensor(2, 3, 4), tensor(2, 7, 8), tensor(2, 4, 11, dtype="int8"), (2,), (), (0,), (1,)),
                "SHAPE_INVALID",
                "indices has shape (2, 4, 11)",
            )
        ],
        edges=[one_image_backward(*lengths) for lengths in [(2048, 2), (2048, 2048), (128, 64), (1024, 1020)]],
        reference=max_pool_gradient,
        tolerance=Tolerance(ulps=4, scale=lambda gradient, *rest: max_pool_gradient(gradient.abs(), *rest)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty=NO_ROOM,
    ),
]
