"""Normalisation layers."""

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Sample, Skip, Tolerance, X, literal, tensor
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


def chosen(results, mask):
    return tuple(result if is_wanted else None for result, is_wanted in zip(results, mask, strict=True))


def layer_norm_gradients(gradient, x, shape, mean, rstd, weight, bias, mask):
    """By what autograd calls. It takes any values for the mean and the rstd, as the driver's are."""
    ones = torch.ones(shape, dtype=x.dtype)
    weight, bias = (ones if vector is None else vector for vector in (weight, bias))
    wide = [t.double() for t in (gradient, x, mean, rstd, weight, bias)]
    results = torch.ops.aten.native_layer_norm_backward(*wide[:2], shape, *wide[2:], [True] * 3)
    return chosen([result.to(like.dtype) for result, like in zip(results, (x, weight, bias), strict=True)], mask)


def layer_norm_gradient_sizes(gradient, x, shape, mean, rstd, weight, bias, mask):
    rows = (*x.shape[: -len(shape)], *[1] * len(shape))
    axes, mean, rstd = tuple(range(-len(shape), 0)), mean.reshape(rows), rstd.reshape(rows).abs()
    values, scaled = (x.abs() + mean.abs()) * rstd, (gradient if weight is None else gradient * weight).abs()
    of_input = rstd * (scaled + scaled.mean(axes, True) + values * (scaled * values).mean(axes, True))
    return of_input, (gradient.abs() * values).sum_to_size(shape), gradient.abs().sum_to_size(shape)


def has_infinite_terms(*inputs):
    """Or ones that may overflow even float64."""
    inputs = [x.double() if isinstance(x, torch.Tensor) else x for x in inputs]
    is_anywhere = any(x.isinf().any() for x in inputs if isinstance(x, torch.Tensor))
    return tuple((size > 1e300) | (size.isnan() & is_anywhere) for size in layer_norm_gradient_sizes(*inputs))


def layer_norm_gradient_call(rows, shape, mask=(True, True, True), *, is_affine=True, statistics_type=None):
    x, statistic = tensor(*rows, *shape), tensor(*rows, *[1] * len(shape), dtype=statistics_type)
    vector = tensor(*shape) if is_affine else None
    return x, x, shape, statistic, statistic, vector, vector, mask


CASES = [
    OpInfo(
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
    OpInfo(
        "LayerNormBackward",
        types=FLOATS,
        samples=[
            layer_norm_gradient_call((4,), (3, 5)),
            layer_norm_gradient_call((2, 3), (70,), (True, False, False), is_affine=False, statistics_type="float32"),
            layer_norm_gradient_call((), (7,), (False, True, True)),
        ],
        large_samples=[layer_norm_gradient_call((300,), (401,)), layer_norm_gradient_call((4, 170), (768,))],
        errors=[
            Error((X, X, (5,), tensor(4), tensor(4, 3), None, None, (True,) * 3), "SHAPE_INVALID", "mean has shape"),
            Error(layer_norm_gradient_call((4,), (5,), (True,)), "ARGUMENT_INVALID", "output_mask"),
        ],
        reference=layer_norm_gradients,
        tolerance=Tolerance(ulps=4, float64_ulps=256, float64_scale=layer_norm_gradient_sizes),
        skips=[ZERO_SUM, Skip("how infinite terms are grouped decides on NaN or infinity", where=has_infinite_terms)],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
]
