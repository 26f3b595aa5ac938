"""Normalisation layers."""

from dataclasses import replace

from harness.dtypes import FLOATS
from harness.opinfo import Error, OpInfo, Sample, Tolerance, X, literal, tensor
from harness.pytorch import torch


def widened(x):
    return x.to(torch.promote_types(x.dtype, torch.float32))


def normalised(x, rank, weight, bias, eps, centres=True):
    """Over the last `rank` axes: the result, the mean and the rstd. PyTorch's own take few mixes of types."""
    wide, axes = widened(x), tuple(range(-rank, 0))
    mean = wide.mean(axes, True) if centres else torch.zeros_like(wide.sum(axes, True))
    rstd = ((wide - mean).square().mean(axes, True) + eps).rsqrt()
    out = (wide - mean) * rstd
    if weight is not None:
        out = out * weight
    if bias is not None:
        out = out + bias
    return out.to(x.dtype), mean, rstd


def term_sizes(x, rank, weight, bias, eps):
    """A centred value is as good as the deviation is, and no worse for a large mean."""
    centred, mean, rstd = normalised(x, rank, None, None, eps)
    scaled = (centred.abs() + 1) * (1 if weight is None else weight.abs())
    return scaled + (0 if bias is None else bias.abs()), mean.abs() + x.abs().mean(tuple(range(-rank, 0)), True), rstd


def mean_sizes(x, rank, weight, bias, eps):
    """Even in float64 the mean is rounded, and each centred value inherits that."""
    _, mean, rstd = normalised(x, rank, None, None, eps)
    return (mean * rstd * (1 if weight is None else weight)).expand_as(x), mean, rstd


def by_layer(function):
    return lambda x, shape, weight=None, bias=None, eps=1e-5: function(x, len(shape), weight, bias, eps)


def by_group(function):
    def grouped(x, weight, bias, batch, channels, area, groups, eps=1e-5):
        weight, bias = (None if t is None else t.reshape(groups, -1, 1) for t in (weight, bias))
        out, mean, rstd = function(x.reshape(batch, groups, channels // groups, area), 2, weight, bias, eps)
        return out.reshape(x.shape), mean.reshape(batch, groups), rstd.reshape(batch, groups)

    return grouped


def rms_norm(x, gamma, eps=1e-5):
    out, _, rstd = normalised(x, gamma.ndim, gamma, None, eps, centres=False)
    return out, rstd


def add_rms_norm(x, other, gamma, eps=1e-5):
    return *rms_norm(x + other, gamma, eps), x + other


LAYER_NORM = OpInfo(
    "LayerNorm",
    types=FLOATS,
    samples=[
        (X, (3, 5), tensor(3, 5), tensor(3, 5), 0.1),
        (tensor(6, 70), (70,)),
        Sample((tensor(6, 7), (7,), None, tensor(7)), without=["mean", "rstd"]),
        Sample((literal([1000000.1] * 3), (3,)), types=["float32"]),
    ],
    large_samples=[
        (tensor(300, 401), (401,), tensor(401), tensor(401), 1e-5),
        (tensor(6, 20_001), (20_001,)),
        (tensor(64, 10_001), (10_001,), None, None, 1e-5),
    ],
    errors=[Error((X, (5,), tensor(3)), "SHAPE_INVALID", "weight has shape (3,)")],
    reference=by_layer(normalised),
    tolerance=Tolerance(ulps=4, float64_ulps=256, scale=by_layer(term_sizes), float64_scale=by_layer(mean_sizes)),
    mixes_types=True,
    out_types=FLOATS,
    allows_aliasing=True,
    refuses_rank_0="SHAPE_INVALID",
    refuses_empty={1: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
)

CASES = [
    LAYER_NORM,
    replace(
        LAYER_NORM, name="FastLayerNorm", samples=LAYER_NORM.samples[:1], large_samples=LAYER_NORM.large_samples[::2]
    ),
    OpInfo(
        "RmsNorm",
        types=FLOATS,
        samples=[(X, tensor(3, 5), 0.1), (tensor(6, 70), tensor(70)), (tensor(7), tensor(7))],
        large_samples=[(tensor(6, 20_001), tensor(20_001), 1e-5), (tensor(64, 10_001), tensor(10_001), 1e-5)],
        reference=rms_norm,
        tolerance=Tolerance(ulps=4, float64_ulps=256),
        mixes_types=True,
        out_types=FLOATS,
        allows_aliasing=True,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "AddRmsNorm",
        types=FLOATS,
        samples=[
            (X, X, tensor(3, 5), 0.1),
            (tensor(7), tensor(7), tensor(7)),
            (tensor(6, 70), tensor(6, 70), tensor(70, dtype="float32")),
        ],
        large_samples=[
            (tensor(200, 401), tensor(200, 401), tensor(401), 1e-5),
            (tensor(50, 10_001), tensor(50, 10_001), tensor(10_001), 1e-5),
        ],
        errors=[Error((X, tensor(5), tensor(5)), "SHAPE_INVALID", "other has shape (5,)")],
        reference=add_rms_norm,
        # `total` may be normalised as it is stored.
        tolerance=Tolerance(ulps=4, float64_ulps=256, half_ulps=1),
        out_types=FLOATS,
        allows_aliasing=True,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "GroupNorm",
        types=FLOATS,
        samples=[
            (tensor(3, 6, 5), tensor(6), tensor(6), 3, 6, 5, 2, 0.1),
            (tensor(2, 6), None, None, 2, 6, 1, 2),
            (tensor(0, 4, 3), None, tensor(4), 0, 4, 3, 4),
        ],
        large_samples=[
            (tensor(5, 12, 50, 41), tensor(12), tensor(12), 5, 12, 2050, 4, 1e-5),
            (tensor(30, 4, 5001), None, None, 30, 4, 5001, 2, 1e-5),
        ],
        errors=[Error((tensor(2, 6), None, None, 2, 6, 1, 4), "ARGUMENT_INVALID", "groups is 4")],
        edges=[
            {"self": tensor(1, 2, 1 << 23), "batch": 1, "channels": 2, "area": 1 << 23, "groups": 1},
            {"self": tensor(1 << 12, 1 << 10), "batch": 1 << 12, "channels": 1 << 10, "area": 1, "groups": 1 << 10},
        ],
        reference=by_group(normalised),
        tolerance=Tolerance(ulps=4, float64_ulps=256, scale=by_group(term_sizes), float64_scale=by_group(mean_sizes)),
        mixes_types=True,
        out_types=FLOATS,
        allows_aliasing=True,
        refuses_rank_0="SHAPE_INVALID",
        # The lengths that are given no longer fit.
        refuses_empty=dict.fromkeys(range(3), "ARGUMENT_INVALID"),
    ),
]
