"""Batch normalisation."""

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Skip, Tolerance, tensor
from harness.pytorch import torch

ALL = (True, True, True)


def variances(channels, dtype=None):
    return tensor(channels, dtype=dtype, then=lambda values, _: abs(values))


def by_channel(vector, x, default=None):
    return torch.tensor(default) if vector is None else vector.double().reshape(-1, *[1] * (x.ndim - 2))


def channel_means(x):
    return x.mean((0, *range(2, x.ndim)))


def statistics(x, running_mean, running_var, training):
    if not training:
        return running_mean.double(), running_var.double()
    mean = channel_means(x.double())
    return mean, channel_means((x - by_channel(mean, x)).square())


def batch_norm(x, weight, bias, running_mean, running_var, training, momentum=0.1, eps=1e-5):
    """By the definition: PyTorch's own takes few mixes of types, and folds the mean into the shift."""
    mean, variance = statistics(x, running_mean, running_var, training)
    invstd = (variance + eps).rsqrt()
    out = (x - by_channel(mean, x)) * by_channel(invstd, x) * by_channel(weight, x, 1) + by_channel(bias, x, 0)
    if not training:
        return running_mean, running_var, out.to(x.dtype), None, None
    count = len(x) * x.shape[2:].numel()
    updated = [
        None if old is None else ((1 - momentum) * old.double() + momentum * new).to(old.dtype)
        for old, new in [(running_mean, mean), (running_var, variance * count / (count - 1))]
    ]
    wide = torch.promote_types(x.dtype, torch.float32)
    return *updated, out.to(x.dtype), mean.to(wide), invstd.to(wide)


def term_sizes(x, weight, bias, running_mean, running_var, training, momentum=0.1, eps=1e-5):
    mean, variance = statistics(x, running_mean, running_var, training)
    invstd, sizes = (variance + eps).rsqrt(), channel_means(x.abs())
    scaled = (x.abs() + by_channel(sizes + mean.abs(), x)) * by_channel(invstd, x) * by_channel(weight, x, 1).abs()
    old_mean, old_var = (0 if old is None else old.abs() for old in (running_mean, running_var))
    return sizes + old_mean, variance + old_var, scaled + by_channel(bias, x, 0).abs(), sizes, invstd


def gradients(gradient, x, weight, running_mean, running_var, save_mean, save_invstd, training, eps, mask):
    """By what autograd calls. It takes any values for the saved statistics, as the driver's are."""
    weight = torch.ones(x.shape[1], dtype=x.dtype) if weight is None else weight
    if x.numel():
        inputs = gradient, x, weight, running_mean, running_var, save_mean, save_invstd
        wide = [None if t is None else t.double() for t in inputs]
        results = torch.ops.aten.native_batch_norm_backward(*wide, training, eps, ALL)
    else:
        results = x, torch.zeros_like(weight), torch.zeros_like(weight)  # PyTorch divides by the count
    return tuple(
        result.to(like.dtype) if is_wanted else None
        for result, like, is_wanted in zip(results, (x, weight, weight), mask, strict=True)
    )


def gradient_sizes(gradient, x, weight, running_mean, running_var, save_mean, save_invstd, training, eps, mask):
    mean, invstd = (save_mean, save_invstd.abs()) if training else (running_mean, (running_var + eps).rsqrt())
    sizes, values = gradient.abs(), (x.abs() + by_channel(mean, x).abs()) * by_channel(invstd, x)
    plain, weighted = channel_means(sizes), channel_means(sizes * values)
    of_input = sizes + by_channel(plain, x) + values * by_channel(weighted, x) if training else sizes
    count = len(x) * x.shape[2:].numel()
    return of_input * by_channel(invstd, x) * by_channel(weight, x, 1).abs(), weighted * count, plain * count


def has_infinite_terms(*inputs):
    """Or ones that may overflow even float64."""
    inputs = [x.double() if isinstance(x, torch.Tensor) else x for x in inputs]
    is_anywhere = any(x.isinf().any() for x in inputs if isinstance(x, torch.Tensor))
    return tuple((size > 1e300) | (size.isnan() & is_anywhere) for size in gradient_sizes(*inputs))


def call(*shape, training, dtype=None):
    vector = tensor(shape[1], dtype=dtype)
    return tensor(*shape), vector, vector, vector, variances(shape[1], dtype), training, 0.2, 0.1


def gradient_call(*shape, training, mask=ALL, dtype=None):
    x, vector = tensor(*shape), tensor(shape[1], dtype=dtype)
    saved = vector if training else tensor(0)  # as torch_npu gives them
    return x, x, vector, vector, variances(shape[1], dtype), saved, saved, training, 0.1, mask


CASES = [
    OpInfo(
        "BatchNorm",
        types=FLOATS,
        samples=[
            call(4, 3, 5, training=True),
            call(2, 3, 4, 5, training=False),
            call(2, 3, 2, 3, 4, training=True, dtype="float32"),
            (tensor(7, 4), None, None, None, None, True),
        ],
        large_samples=[call(5, 12, 50, 41, training=False), call(4, 40, 56, 56, training=True)],
        errors=[
            Error((tensor(7, 4), None, None, tensor(4), None, False), "ARGUMENT_MISSING", "running_var is missing"),
            Error((tensor(7, 4), tensor(7), None, None, None, True), "SHAPE_INVALID", "weight has shape (7,)"),
        ],
        reference=batch_norm,
        tolerance=Tolerance(ulps=2, float64_ulps=256, float64_scale=term_sizes),
        skips=[ZERO_SUM],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "BatchNormBackward",
        types=FLOATS,
        samples=[
            gradient_call(4, 3, 5, training=False),
            gradient_call(2, 3, 4, 5, training=True),
            gradient_call(2, 3, 2, 3, 4, training=True, mask=(False, True, True), dtype="float32"),
            (tensor(7, 4), tensor(7, 4), None, None, None, tensor(4), tensor(4), True, 0.1, (True, False, False)),
        ],
        large_samples=[gradient_call(5, 12, 50, 41, training=False), gradient_call(4, 40, 56, 56, training=True)],
        errors=[
            Error(
                (tensor(7, 4), tensor(7, 4), None, tensor(4), tensor(4), None, None, True, 0.1, ALL),
                "ARGUMENT_MISSING",
                "save_mean is missing",
            )
        ],
        reference=gradients,
        tolerance=Tolerance(ulps=2, float64_ulps=256, float64_scale=gradient_sizes),
        skips=[ZERO_SUM, Skip("how infinite terms are grouped decides on NaN or infinity", where=has_infinite_terms)],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
    ),
]
