"""The gradients of the normalisation layers."""

import math

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, OpInfo, Skip, Tolerance, X, tensor
from harness.pytorch import torch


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


def infinite_terms(sizes_of):
    def has_infinite_terms(*inputs):
        """Or ones that may overflow even float64."""
        inputs = [x.double() if isinstance(x, torch.Tensor) else x for x in inputs]
        is_anywhere = any(x.isinf().any() for x in inputs if isinstance(x, torch.Tensor))
        return tuple((size > 1e300) | (size.isnan() & is_anywhere) for size in sizes_of(*inputs))

    return Skip("how infinite terms are grouped decides on NaN or infinity", where=has_infinite_terms)


def layer_norm_gradient_call(rows, shape, mask=(True, True, True), *, is_affine=True, statistics_type=None):
    x, statistic = tensor(*rows, *shape), tensor(*rows, *[1] * len(shape), dtype=statistics_type)
    vector = tensor(*shape) if is_affine else None
    return x, x, shape, statistic, statistic, vector, vector, mask


def rms_norm_gradients(gradient, x, rstd, gamma):
    """By the definition. PyTorch's own is only for accelerators."""
    axes = tuple(range(-gamma.ndim, 0))
    rstd = rstd.double().reshape(*x.shape[: -gamma.ndim], *[1] * gamma.ndim)
    scaled = gradient.double() * gamma
    of_input = scaled * rstd - x * rstd**3 * (scaled * x).mean(axes, True)
    of_gamma = (x * rstd * gradient).sum_to_size(gamma.shape)
    return of_input.to(x.dtype), of_gamma.to(torch.promote_types(gamma.dtype, torch.float32))


def rms_norm_gradient_sizes(gradient, x, rstd, gamma):
    return layer_norm_gradient_sizes(gradient, x, gamma.shape, torch.zeros_like(rstd), rstd, gamma, None, None)[:2]


def rms_norm_gradient_call(rows, shape, statistics_type=None):
    x = tensor(*rows, *shape)
    return x, x, tensor(*rows, *[1] * len(shape), dtype=statistics_type), tensor(*shape)


def group_norm_gradients(gradient, x, mean, rstd, weight, batch, channels, area, groups, mask):
    """By what autograd calls."""
    weight = torch.ones(channels, dtype=x.dtype) if weight is None else weight
    wide = [t.double().contiguous() for t in (gradient, x, mean, rstd, weight)]
    results = torch.ops.aten.native_group_norm_backward(*wide, batch, channels, area, groups, [True] * 3)
    return chosen([result.to(like.dtype) for result, like in zip(results, (x, weight, weight), strict=True)], mask)


def group_norm_gradient_sizes(gradient, x, mean, rstd, weight, batch, channels, area, groups, mask):
    shape = (batch, groups, channels // groups, area)
    scales = None if weight is None else weight.reshape(groups, -1, 1)
    gradient, values = gradient.reshape(shape), x.reshape(shape)
    of_input = layer_norm_gradient_sizes(gradient, values, shape[2:], mean, rstd, scales, None, mask)[0]
    terms = gradient.abs() * (values.abs() + mean.abs()[..., None, None]) * rstd.abs()[..., None, None]
    return of_input.reshape(x.shape), terms.sum((0, 3)).flatten(), gradient.abs().sum((0, 3)).flatten()


def group_norm_gradient_call(shape, groups, mask=(True, True, True), *, is_affine=True):
    x, statistic, weight = tensor(*shape), tensor(shape[0], groups), tensor(shape[1]) if is_affine else None
    return x, x, statistic, statistic, weight, *shape[:2], math.prod(shape[2:]), groups, mask


def group_norm_edge(shape, groups):
    names = "grad_output", "self", "mean", "rstd", "weight", "batch", "channels", "area", "groups", "output_mask"
    return dict(zip(names, group_norm_gradient_call(shape, groups), strict=True))


CASES = [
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
        skips=[ZERO_SUM, infinite_terms(layer_norm_gradient_sizes)],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "RmsNormGrad",
        types=FLOATS,
        samples=[
            rms_norm_gradient_call((4,), (3, 5)),
            rms_norm_gradient_call((2, 3), (70,), "float32"),
            rms_norm_gradient_call((), (7,)),
        ],
        large_samples=[rms_norm_gradient_call((300,), (401,)), rms_norm_gradient_call((4, 170), (768,))],
        errors=[Error((X, X, tensor(4), tensor(5)), "SHAPE_INVALID", "rstd has shape (4,)")],
        reference=rms_norm_gradients,
        tolerance=Tolerance(ulps=4, float64_ulps=256, float64_scale=rms_norm_gradient_sizes),
        skips=[ZERO_SUM, infinite_terms(rms_norm_gradient_sizes)],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={1: "SHAPE_INVALID", 2: "SHAPE_INVALID"},
    ),
    OpInfo(
        "GroupNormBackward",
        types=FLOATS,
        samples=[
            group_norm_gradient_call((3, 6, 5), 2),
            group_norm_gradient_call((2, 6), 3, (True, False, False), is_affine=False),
            group_norm_gradient_call((2, 4, 3, 2), 4, (False, False, True)),
            group_norm_gradient_call((0, 4, 3), 2),
        ],
        large_samples=[group_norm_gradient_call((5, 12, 50, 41), 4), group_norm_gradient_call((26, 4, 5001), 2)],
        errors=[Error(group_norm_gradient_call((2, 6), 4), "ARGUMENT_INVALID", "groups is 4")],
        edges=[group_norm_edge((1, 2, 1 << 22), 1), group_norm_edge((1 << 12, 1 << 10), 1 << 10)],
        reference=group_norm_gradients,
        tolerance=Tolerance(ulps=4, float64_ulps=256, float64_scale=group_norm_gradient_sizes),
        skips=[ZERO_SUM, infinite_terms(group_norm_gradient_sizes)],
        mixes_types=True,
        out_types=FLOATS,
        refuses_rank_0="SHAPE_INVALID",
        # The lengths that are given no longer fit.
        refuses_empty=dict.fromkeys(range(3), "ARGUMENT_INVALID"),
    ),
]
