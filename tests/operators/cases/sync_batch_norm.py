"""Batch normalisation in steps. PyTorch has these only for accelerators, so the references are their definitions."""

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, Input, OpInfo, Tolerance, literal, tensor
from harness.pytorch import torch
from operators.cases.batch_norm import by_channel, channel_means

SMALL, LARGE = [(4, 3, 5), (7, 2), (2, 3, 2, 4)], [(5, 12, 50, 41), (4, 40, 56, 56)]


def widened(result, x):
    return result.to(torch.promote_types(x.dtype, torch.float32))


def channel_sums(x):
    return x.sum((0, *range(2, x.ndim)))


def statistics(x, eps=1e-5):
    mean = channel_means(x.double())
    variance = channel_means((x - by_channel(mean, x)).square())
    return widened(mean, x), widened(torch.where(variance + eps == 0, 0, (variance + eps).rsqrt()), x)


def statistic_sizes(x, eps=1e-5):
    return channel_means(x.abs()), statistics(x, eps)[1]


def merged(x, means, invstds, running_mean, running_var, momentum, eps, counts):
    present = counts != 0
    means, invstds, counts = means[present].double(), invstds[present].double(), counts[present].double()[:, None]
    total = counts.sum()
    mean = (means * counts).sum(0) / total
    variance = ((invstds**-2 - eps + (means - mean).square()) * counts).sum(0) / total
    updated = [
        None if old is None else ((1 - momentum) * old.double() + momentum * new).to(old.dtype)
        for old, new in [(running_mean, mean), (running_var, variance * total / (total - 1))]
    ]
    return *updated, widened(mean, x), widened((variance + eps).rsqrt(), x)


def merged_sizes(x, means, invstds, running_mean, running_var, momentum, eps, counts):
    old_mean, old_var = (0 if old is None else old.abs() for old in (running_mean, running_var))
    size = means.abs().sum(0)
    invstd = merged(x, means, invstds, None, None, momentum, eps, counts)[-1]
    # Taking `eps` away and adding it again leaves its rounding.
    return size + old_mean, (invstds**-2).sum(0) + eps + old_var, size, invstd + eps * invstd**3


def counts(devices):
    return Input((devices,), [*FLOATS, "int32", "int64"], lambda rng, shape: rng.integers(2, 50, shape))


def merge_call(devices, channels):
    parts, running = tensor(devices, channels), tensor(channels)
    return tensor(2, channels), parts, parts, running, running, 0.2, 0.001, counts(devices)


def normalised(x, weight, bias, mean, invstd):
    out = (x - by_channel(mean, x)) * by_channel(invstd, x) * by_channel(weight, x, 1) + by_channel(bias, x, -0.0)
    return out.to(x.dtype)


def normalised_sizes(x, weight, bias, mean, invstd):
    return normalised(x, weight, None, mean, invstd).abs() + by_channel(bias, x, 0).abs()


def normalise_call(shape):
    return tensor(*shape), *[tensor(shape[1])] * 4


def sums(gradient, x, mean, invstd, weight, input_g, weight_g, bias_g):
    total, products = channel_sums(gradient.double()), channel_sums(gradient * (x - by_channel(mean, x)))
    like = mean if weight is None else weight
    results = total.to(mean.dtype), products.to(mean.dtype), (products * invstd).to(like.dtype), total.to(like.dtype)
    return tuple(
        result if flag else None for result, flag in zip(results, (input_g, input_g, weight_g, bias_g), strict=True)
    )


def sum_sizes(gradient, x, mean, invstd, *rest):
    return sums(gradient.abs(), x.abs(), -mean.abs(), invstd.abs(), None, True, True, True)


def sums_call(shape, flags=(True, True, True)):
    return *[tensor(*shape)] * 2, *[tensor(shape[1])] * 3, *flags


def input_gradient(gradient, x, mean, invstd, weight, sum_dy, sum_dy_xmu, counter):
    """In float32 where the inputs are, so that it overflows where that does."""
    vectors = mean, invstd, weight, sum_dy, sum_dy_xmu
    mean, invstd, weight, sum_dy, sum_dy_xmu = (widened(by_channel(vector, x, 1), x) for vector in vectors)
    total = counter.double().sum().item()
    centred = gradient - sum_dy / total - (x - mean) * (invstd.square() * sum_dy_xmu / total)
    return (centred * (invstd * weight)).to(x.dtype)


def input_gradient_sizes(gradient, x, mean, invstd, weight, sum_dy, sum_dy_xmu, counter):
    sizes = gradient.abs(), x.abs(), -mean.abs(), invstd, weight, -sum_dy.abs(), -sum_dy_xmu.abs()
    return input_gradient(*sizes, counter).abs()


def input_gradient_call(shape, *, is_affine=True):
    vector = tensor(shape[1])
    return *[tensor(*shape)] * 2, vector, vector, vector if is_affine else None, vector, vector, counts(6)


CASES = [
    OpInfo(
        "BatchNormStats",
        types=FLOATS,
        samples=[(tensor(*SMALL[0]), 0.1), (tensor(*SMALL[2]),), (literal([[1, 2], [1, 4]]), 0.0)],
        large_samples=[(tensor(*shape),) for shape in LARGE],
        reference=statistics,
        tolerance=Tolerance(ulps=2, float64_ulps=256, float64_scale=statistic_sizes),
        skips=[ZERO_SUM],
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={0: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "BatchNormGatherStatsWithCounts",
        types=FLOATS,
        samples=[
            merge_call(3, 5),
            (tensor(2, 4), tensor(3, 4), tensor(3, 4), None, None, 0.1, 0.001, literal([5, 0, 2], "int64")),
        ],
        large_samples=[merge_call(8, 12_001), merge_call(64, 8001)],
        errors=[
            Error(
                (tensor(2, 4), tensor(3, 4), tensor(3, 4), None, None, 0.1, 0.1, counts(2)), "SHAPE_INVALID", "mean has"
            )
        ],
        reference=merged,
        tolerance=Tolerance(ulps=2, float64_ulps=256, float64_scale=merged_sizes),
        skips=[ZERO_SUM],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "BatchNormElemt",
        types=FLOATS,
        samples=[normalise_call(SMALL[0]), (tensor(7, 2), None, None, tensor(2), tensor(2))],
        large_samples=[normalise_call(shape) for shape in LARGE],
        errors=[Error((tensor(7, 2), None, None, tensor(7), tensor(2)), "SHAPE_INVALID", "mean has shape (7,)")],
        idle_scalars=["eps"],
        reference=normalised,
        tolerance=Tolerance(ulps=4, scale=normalised_sizes),
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "BatchNormReduceBackward",
        types=FLOATS,
        samples=[
            sums_call(SMALL[0]),
            sums_call(SMALL[1], (True, False, False)),
            sums_call(SMALL[2], (False, True, True)),
        ],
        large_samples=[sums_call(shape) for shape in LARGE],
        reference=sums,
        tolerance=Tolerance(ulps=2, float64_ulps=256, float64_scale=sum_sizes),
        skips=[ZERO_SUM],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
    ),
    OpInfo(
        "BatchNormElemtBackward",
        types=FLOATS,
        samples=[input_gradient_call(SMALL[0]), input_gradient_call(SMALL[1], is_affine=False)],
        large_samples=[input_gradient_call(shape) for shape in LARGE],
        reference=input_gradient,
        tolerance=Tolerance(ulps=8, scale=input_gradient_sizes),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
    ),
]
