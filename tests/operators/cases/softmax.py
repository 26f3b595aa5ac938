"""Softmax, and what is built on it."""

import math

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Skip, Tolerance, literal, tensor
from harness.pytorch import torch

ALONG = [
    (tensor(3, 40, 5), 1),
    (tensor(4, 7), -1),
    (tensor(), 0),
    (literal([[100, 0], [1000, 999], [-1000, -1001], [-math.inf, 0], [-math.inf, -math.inf]]), 1),
]
LARGE_ALONG = [(tensor(300, 401), -1), (tensor(6, 20_001), -1), (tensor(20_000, 31), 0)]


def along_rows(function):
    """Along any other axis, PyTorch's own sum drifts."""
    return lambda x, dim: function(x.movedim(dim, -1).contiguous(), -1).movedim(-1, dim)


def softmax_scale(x, dim):
    """exp magnifies the rounding of its argument."""
    return x.softmax(dim) * (1 + x.amax(dim, True) - x) if x.numel() else x


def cross_entropy(logits, labels):
    return -(labels * logits.log_softmax(1)).sum(1), logits.softmax(1) - labels


def cross_entropy_scale(logits, labels):
    return (labels.abs() * (1 - logits.log_softmax(1))).sum(1), softmax_scale(logits, 1) + labels.abs()


def gradient_of(name, backward, term_sizes, domain):
    """`backward` names what autograd calls. It takes any values for the forward result, as the driver's are."""

    def reference(gradient, result, dim):
        dtype = torch.promote_types(gradient.dtype, result.dtype)
        gradient, result = (x.to(dtype).movedim(dim, -1).contiguous() for x in (gradient, result))
        return getattr(torch.ops.aten, backward)(gradient, result, -1, dtype).movedim(-1, dim)

    def has_overflowing_term(*inputs):
        sizes = term_sizes(*(x.double() for x in inputs[:2]), inputs[2])
        return sizes.isfinite() & (sizes > torch.finfo(torch.promote_types(inputs[0].dtype, torch.float32)).max)

    return OpInfo(
        name,
        types=FLOATS,
        samples=[(tensor(3, 40, 5), tensor(3, 40, 5), 1), (tensor(4, 7), tensor(4, 7), -1), (tensor(), tensor(), 0)],
        large_samples=[(tensor(300, 401), tensor(300, 401), -1), (tensor(20_000, 26), tensor(20_000, 26), 0)],
        errors=[Error((tensor(2, 3), tensor(3, 2), 0), "SHAPE_INVALID", "output has shape (3, 2)")],
        reference=reference,
        tolerance=Tolerance(ulps=8, float64_ulps=256, scale=term_sizes),
        domain=domain,
        skips=[ZERO_SUM, Skip("a term overflows, unless it is fused with its sum", where=has_overflowing_term)],
        mixes_types=True,
        out_types=FLOATS,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
    )


def softmax_gradient_sizes(gradient, result, dim):
    return (gradient.abs() + (gradient * result).abs().sum(dim, True)) * result.abs()


def log_softmax_gradient_sizes(gradient, result, dim):
    return gradient.abs() + result.exp() * gradient.abs().sum(dim, True)


CASES = [
    OpInfo(
        "Softmax",
        types=FLOATS,
        samples=ALONG,
        large_samples=LARGE_ALONG,
        reference=along_rows(torch.softmax),
        tolerance=Tolerance(ulps=4, float64_ulps=256, scale=softmax_scale),
        out_types=FLOATS,
        widens=True,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "LogSoftmax",
        types=FLOATS,
        samples=ALONG,
        large_samples=LARGE_ALONG,
        reference=along_rows(torch.log_softmax),
        # The sum is at least 1, so its logarithm is off by some ulps of that.
        tolerance=Tolerance(ulps=4, float64_ulps=256, scale=lambda x, _: torch.ones_like(x)),
        out_types=FLOATS,
        widens=True,
        allows_aliasing=True,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "SoftmaxCrossEntropyWithLogits",
        types=FLOATS,
        samples=[(tensor(5, 41), tensor(5, 41)), (literal([[100, 0], [0, 1000]]), literal([[0.25, 0.75], [1, 0]]))],
        large_samples=[(tensor(200, 401), tensor(200, 401)), (tensor(31, 20_000), tensor(31, 20_000))],
        errors=[
            Error((tensor(2, 3), tensor(3, 2)), "SHAPE_INVALID", "labels has shape (3, 2)"),
            Error((tensor(2, 3), tensor(2, 3, dtype="float16")), "DTYPE_UNSUPPORTED", "labels has type float16"),
        ],
        reference=cross_entropy,
        tolerance=Tolerance(ulps=4, float64_ulps=256, scale=cross_entropy_scale),
        refuses_rank_0="SHAPE_INVALID",
    ),
    gradient_of("SoftmaxBackward", "_softmax_backward_data", softmax_gradient_sizes, (-1, 1)),
    gradient_of("LogSoftmaxBackward", "_log_softmax_backward_data", log_softmax_gradient_sizes, (-6, 2)),
]
