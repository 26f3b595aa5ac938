"""The gradients of a convolution."""

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Tolerance, tensor
from harness.pytorch import functional, torch


def gradients(gradient, x, weight, bias_sizes, stride, padding, dilation, transposed, output_padding, groups, mask):
    # In float64, where PyTorch uses its plain loops on every processor.
    leaves = [t.double().requires_grad_() for t in (x, weight, torch.zeros(gradient.shape[1]))]
    if weight.numel():
        out = torch.convolution(*leaves, stride, padding, dilation, transposed, output_padding, groups)
        results = torch.autograd.grad(out, leaves, gradient.double())
    else:
        results = map(torch.zeros_like, leaves)  # PyTorch takes no empty weight
    return tuple(
        result.to(like.dtype) if is_wanted else None
        for result, like, is_wanted in zip(results, (x, weight, gradient), mask, strict=True)
    )


def term_sizes(gradient, x, weight, *settings):
    return gradients(gradient.abs(), x.abs(), weight.abs(), *settings)


def call(gradient, x, weight, stride=(1,), padding=(0,), dilation=(1,), *, output_padding=None, groups=1, mask="xwb"):
    """It is transposed if it has an output padding."""
    tensors, flags = (tensor(*shape) for shape in (gradient, x, weight)), tuple(name in mask for name in "xwb")
    return (
        *tensors,
        gradient[1:2],
        stride,
        padding,
        dilation,
        bool(output_padding),
        output_padding or (0,),
        groups,
        flags,
    )


def sequence_gradients(gradient, x, weight, bias, pad=0):
    leaves = [t.double().requires_grad_() for t in (x, weight, bias)]
    # Padded beforehand, so that an infinite gradient meets the padding's zeros, as it does in any other convolution.
    out = torch.conv_tbc(functional.pad(leaves[0], (0, 0, 0, 0, pad, pad)), *leaves[1:])
    results = torch.autograd.grad(out, leaves, gradient.double())
    return tuple(result.to(like.dtype) for result, like in zip(results, (x, weight, bias), strict=True))


def sequence_term_sizes(gradient, x, weight, *rest):
    return sequence_gradients(gradient.abs(), x.abs(), weight.abs(), *rest)


def sequence_call(time, batch, channels, outputs, window, pad):
    gradient = tensor(time + 2 * pad - window + 1, batch, outputs)
    return gradient, tensor(time, batch, channels), tensor(window, channels, outputs), tensor(outputs), pad


def plain(images, channels, outputs, side, window):
    """The arguments for square images and filters, with no padding."""
    return {
        "grad_output": tensor(images, outputs, side - window + 1, side - window + 1),
        "self": tensor(images, channels, side, side),
        "weight": tensor(outputs, channels, window, window),
        "stride": (1,),
        "padding": (0,),
        "dilation": (1,),
        "transposed": False,
        "output_padding": (0,),
        "groups": 1,
        "output_mask": (True,) * 3,
    }


CASES = [
    OpInfo(
        "ConvolutionBackward",
        types=FLOATS,
        samples=[
            call((5, 6, 7), (5, 4, 15), (6, 2, 3), (2,), (1,), (2,), groups=2),
            call((2, 6, 10, 10), (2, 4, 5, 4), (4, 3, 3, 2), (2, 3), (1, 2), (1, 2), output_padding=(1, 2), groups=2),
            call((1, 1, 1, 4, 4), (1, 1, 3, 4, 5), (1, 1, 3, 1, 2), mask="xw"),
            # The last row and column of the input are in no window.
            call((3, 9, 2, 2), (3, 3, 6, 6), (9, 3, 3, 3), (2, 2), mask="xb"),
            call((3, 9, 2, 2), (3, 3, 4, 4), (9, 3, 1, 1), (2, 2), mask="w"),
            call((2, 3, 5, 5), (2, 3, 5, 5), (3, 1, 3, 3), padding=(1,), groups=3),
            # An output padding as long as the stride makes room for one more window than there are inputs.
            call((2, 3, 9), (2, 2, 4), (2, 3, 3), dilation=(2,), output_padding=(1,)),
        ],
        large_samples=[
            call((4, 70, 7, 7), (4, 90, 7, 7), (70, 90, 3, 3), padding=(1, 1)),
            call((2, 16, 48, 48), (2, 3, 96, 96), (16, 3, 7, 7), (2, 2), (3, 3)),
            call((2, 5, 80, 82), (2, 6, 40, 41), (6, 5, 3, 3), (2,), (1,), output_padding=(1,)),
        ],
        errors=[Error(call((1, 6, 8), (1, 4, 9), (6, 4, 3)), "SHAPE_INVALID", "grad_output has shape (1, 6, 8)")],
        edges=[
            plain(images, channels, outputs, side, window)
            for images, channels, outputs, side, window in [
                (1, 1, 1, 4096, 3),
                (1, 1, 1, 2048, 1024),
                (1, 1, 1, 2048, 2048),
                (1 << 20, 2, 2, 2, 1),
                (1, 1 << 20, 2, 2, 1),
                (1, 2, 1 << 20, 2, 1),
                (8, 1024, 1024, 14, 3),
            ]
        ],
        reference=gradients,
        tolerance=Tolerance(ulps=32, scale=term_sizes),
        skips=[ZERO_SUM],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "ConvTbcBackward",
        types=FLOATS,
        samples=[sequence_call(9, 2, 4, 5, 3, 2), sequence_call(3, 1, 2, 1, 3, 0)],
        large_samples=[sequence_call(500, 8, 24, 25, 3, 1), sequence_call(700, 9, 10, 80, 5, 0)],
        reference=sequence_gradients,
        tolerance=Tolerance(ulps=32, scale=sequence_term_sizes),
        skips=[ZERO_SUM],
        mixes_types=True,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "SHAPE_INVALID"},
    ),
]
