"""Losses of a distance, and what the cases of all element-wise losses are made with."""

import functools
from dataclasses import replace

from harness.dtypes import COMPLEX, FLOATS, NUMBERS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Skip, Tolerance, X, tensor
from harness.pytorch import functional, torch

NONE, MEAN, SUM = range(3)
REDUCTIONS = "none", "mean", "sum"


def alike(*inputs):
    """The tensors among them with one shape and type, as PyTorch's losses want."""
    tensors = [x for x in inputs if torch.is_tensor(x)]
    dtype = functools.reduce(torch.promote_types, [x.dtype for x in tensors if x.ndim] or [x.dtype for x in tensors])
    shape = torch.broadcast_shapes(*(x.shape for x in tensors))
    return [x.to(dtype).expand(shape) if torch.is_tensor(x) else x for x in inputs]


def reduced(losses, reduction):
    return losses if reduction == NONE else losses.mean() if reduction == MEAN else losses.sum()


def loss_calls(make):
    """`make` takes a shape for `self`, one for `target` and a reduction. Gives small calls, and large ones."""
    shapes = [(X.shape, X.shape, MEAN), (X.shape, (3, 1), NONE), ((3, 1), X.shape, SUM)]
    large_shapes = [((300, 401), (401,), NONE), ((700, 751), (700, 751), MEAN)]
    return [make(*each) for each in shapes], [make(*each) for each in large_shapes]


def loss_case(name, reference, make, *, size=None, ulps=4, errors=(), more_samples=(), **fields):
    """`size` is like `reference`, but with every term that may cancel made positive."""
    samples, large_samples = loss_calls(make)
    usual = {
        "types": FLOATS,
        "samples": [*samples, *more_samples],
        "large_samples": large_samples,
        "errors": [
            Error(make((4,), (3,), MEAN), "SHAPE_INVALID", "target has shape (3,)"),
            Error(make((4,), (4,), 3), "ARGUMENT_INVALID", "reduction is 3"),
            *errors,
        ],
        "reference": lambda *inputs: reference(*alike(*inputs)),
        "tolerance": Tolerance(ulps=ulps, float64_ulps=64, scale=size and (lambda *inputs: size(*alike(*inputs)))),
        "skips": [ZERO_SUM],
        "out_types": FLOATS,
    }
    return OpInfo(name, **usual | fields)


def gradient_case(name, loss, make, *, of=0, size=None, skips=(), **fields):
    """Its reference is autograd of `loss`. `size` gives that of each derivative's terms, from the loss's inputs."""

    def with_gradient(shape, target_shape, reduction):
        return tensor(*shape if reduction == NONE else ()), *make(shape, target_shape, reduction)

    def through_autograd(function, gradient, *inputs):
        leaves = [x.double() if torch.is_tensor(x) else x for x in inputs]
        result = function(*alike(*leaves[:of], leaves[of].requires_grad_(), *leaves[of + 1 :]))
        return torch.autograd.grad(result, leaves[of], gradient.double())[0].to(inputs[of].dtype)

    def scale(gradient, *inputs):
        def weighted(*inputs):
            reduction = next(x for x in inputs if type(x) is int)
            return reduced(inputs[of] * (size or slope_size)(*inputs).detach(), reduction)

        def slope_size(*inputs):
            total = loss(*(SUM if type(x) is int else x for x in inputs))
            return torch.autograd.grad(total, inputs[of])[0].abs()

        return through_autograd(weighted, gradient.abs(), *inputs)

    def meets_the_largest_float(*inputs):
        marks = torch.broadcast_tensors(*(x.abs() == torch.finfo(x.dtype).max for x in inputs if torch.is_tensor(x)))
        return sum(marks).sum_to_size(inputs[1 + of].shape) > 0

    overflow = Skip("whether a product overflows depends on the order of its factors", where=meets_the_largest_float)
    reference = functools.partial(through_autograd, loss)
    case = loss_case(name, None, with_gradient, tolerance=Tolerance(ulps=4, float64_ulps=64, scale=scale), **fields)
    return replace(case, reference=reference, skips=[ZERO_SUM, overflow, *skips])


def pair(shape, target_shape, reduction):
    return tensor(*shape), tensor(*target_shape), reduction


def pair_with_beta(*call):
    return *pair(*call), 1.5


def mse(x, y, reduction):
    return functional.mse_loss(x, y, reduction=REDUCTIONS[reduction])


def l1(x, y, reduction):
    if x.is_complex():
        # PyTorch's own subtraction multiplies by 1 first, which turns an infinity into NaN.
        x, y = torch.complex(x.real - y.real, x.imag - y.imag).abs(), torch.zeros_like(x.real)
    if reduction == MEAN and not (x.is_floating_point() or x.is_complex()):
        return (x - y).abs().to(torch.get_default_dtype()).mean()
    return functional.l1_loss(x, y, reduction=REDUCTIONS[reduction])


def smooth_l1(x, y, reduction, beta):
    return functional.smooth_l1_loss(x, y, reduction=REDUCTIONS[reduction], beta=beta)


CASES = [
    loss_case("MseLoss", mse, pair, mixes_types=True),
    gradient_case("MseLossBackward", mse, pair),
    loss_case("L1Loss", l1, pair, types=NUMBERS + COMPLEX, out_types=NUMBERS + COMPLEX),
    gradient_case("L1LossBackward", l1, pair),
    loss_case("SmoothL1Loss", smooth_l1, pair_with_beta, more_samples=[(X, X, NONE, 0.0)]),
    gradient_case("SmoothL1LossBackward", smooth_l1, pair_with_beta, more_samples=[(X, X, X, NONE, 0.0)]),
]
