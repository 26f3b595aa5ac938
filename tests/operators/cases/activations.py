"""Activations, and the gated units."""

import math
from dataclasses import replace

from harness.dtypes import FLOATS, NUMBERS, REALS
from harness.opinfo import EXACT, TIED_ZEROS, Error, OpInfo, Sample, Skip, Tolerance, X, elementwise, tensor
from harness.pytorch import functional, torch


def gelu(x, approximate=0):
    return functional.gelu(x, approximate="tanh" if approximate else "none")


def hardsigmoid(x):
    return functional.hardsigmoid(x) if x.is_floating_point() else (x >= 3).to(x.dtype)


def hardtanh(x, low, high):
    return x.clamp(low, high) if x.is_floating_point() else x.clamp(int(low), int(high))


def swiglu(x, dim=-1):
    first, second = x.tensor_split(2, dim)
    return functional.silu(first) * second


def gate_and_other(x, dim=-1, approximate=0, activate_left=False):
    left, right = x.tensor_split(2, dim)
    return (left, right) if activate_left else (right, left)


def geglu(x, dim=-1, approximate=0, activate_left=False):
    gate, other = gate_and_other(x, dim, approximate, activate_left)
    return gelu(gate, approximate) * other, gelu(gate, approximate)


def geglu_scale(*inputs):
    gate, other = gate_and_other(*inputs)
    return (gate * other).nan_to_num(), gate


def gradient_of(function):
    def backward(grad_output, x):
        dtype = torch.result_type(grad_output, x)
        grad_output, x = (operand.to(dtype).clone() for operand in torch.broadcast_tensors(grad_output, x))
        return torch.autograd.grad(function(x.requires_grad_()), x, grad_output)[0]

    return backward


def has_subnormal_exp(x):
    limits = torch.finfo(torch.promote_types(x.dtype, torch.float32))
    return (x < math.log(limits.tiny)) & (x > math.log(limits.tiny * limits.eps) - 1)


def is_elu_at_odd_zero(x, alpha, scale, input_scale):
    return (x == 0) & (not 0 < alpha * input_scale < math.inf)


SUBNORMAL_EXP = Skip("exp(x) is subnormal, so it has lost digits that the result has room for", where=has_subnormal_exp)
# Below 0, `1 + erf` cancels, in PyTorch too.
GELU_TOLERANCE = Tolerance(ulps=4, scale=lambda x, *_: x)
# Each of these gradients is a sum of terms near 1, which may cancel.
GRADIENT_TOLERANCE = Tolerance(ulps=4, scale=lambda grad_output, x: grad_output)

CASES = [
    elementwise(
        "Relu",
        "InplaceRelu",
        types=NUMBERS,
        reference=torch.relu,
        tolerance=EXACT,
        skips=[replace(TIED_ZEROS, where=lambda x: x == 0)],
    ),
    elementwise("Sigmoid", "InplaceSigmoid", types=REALS, reference=torch.sigmoid),
    elementwise(
        "Threshold",
        "InplaceThreshold",
        types=NUMBERS,
        samples=[(X, 1, 7), Sample((X, -0.75, 0.3), types=FLOATS)],
        errors=[Error(Sample((X, 1, 300), types=["int8"]), "ARGUMENT_INVALID", "value is 300")],
        reference=functional.threshold,
        tolerance=EXACT,
    ),
    elementwise(
        "Elu",
        "InplaceElu",
        types=FLOATS,
        samples=[(X, 0.7, 2, 1.3), (X, 1, 1, 1)],
        reference=torch.ops.aten.elu,
        skips=[
            Skip(
                "at 0 PyTorch takes the other branch, which shows only with such coefficients", where=is_elu_at_odd_zero
            )
        ],
    ),
    elementwise("Gelu", types=FLOATS, reference=gelu, tolerance=GELU_TOLERANCE),
    elementwise(
        "GeluV2",
        types=FLOATS,
        samples=[(X, 1), (X, 0), (X,)],
        errors=[Error((X, 2), "ARGUMENT_INVALID", "approximate is 2")],
        reference=gelu,
        tolerance=GELU_TOLERANCE,
        out_types=(),
    ),
    elementwise("Hardsigmoid", "InplaceHardsigmoid", types=[*FLOATS, "int32"], reference=hardsigmoid),
    elementwise(
        "Hardswish",
        "InplaceHardswish",
        types=FLOATS,
        reference=functional.hardswish,
        skips=[
            Skip(
                "PyTorch multiplies by 6 first, and overflows",
                where=lambda x: x.isfinite() & (x.double() * 6).isposinf(),
            )
        ],
    ),
    elementwise(
        "Hardtanh",
        "InplaceHardtanh",
        types=NUMBERS,
        samples=[(X, 1, 3.5), Sample((X, -0.7, 1), types=FLOATS), Sample((X, -2.7, 1), types=["int32"]), (X, 2, 1)],
        errors=[Error(Sample((X, -1, 1), types=["uint8"]), "ARGUMENT_INVALID", "min_value is -1")],
        reference=hardtanh,
        skips=[replace(TIED_ZEROS, where=lambda x, low, high: (x == 0) & (0 in (low, high)))],
        tolerance=EXACT,
    ),
    elementwise(
        "LeakyRelu",
        "InplaceLeakyRelu",
        types=FLOATS,
        samples=[(X, 0.01), (X, -2)],
        reference=functional.leaky_relu,
        tolerance=Tolerance(ulps=2),
    ),
    elementwise("Mish", "InplaceMish", types=FLOATS, reference=functional.mish, skips=[SUBNORMAL_EXP]),
    elementwise("Silu", types=FLOATS, reference=functional.silu, skips=[SUBNORMAL_EXP]),
    elementwise("Softplus", types=FLOATS, samples=[(X, 2.0, 3), (X, 1, 20)], reference=functional.softplus),
    OpInfo(
        "SwiGlu",
        types=FLOATS,
        samples=[(tensor(3, 5, 14), -1), (tensor(4, 3), 0), (tensor(70),)],
        large_samples=[(tensor(300, 802), -1), (tensor(1400, 601), 0)],
        errors=[Error((tensor(4, 3), 1), "SHAPE_INVALID", "even")],
        reference=swiglu,
        skips=[replace(SUBNORMAL_EXP, where=lambda x, dim=-1: has_subnormal_exp(x.tensor_split(2, dim)[0]))],
        tolerance=Tolerance(ulps=4),
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "GeGluV3",
        types=FLOATS,
        samples=[(tensor(3, 5, 14), -1, 0, True), (tensor(4, 3), 0, 1, False), (tensor(70),)],
        large_samples=[(tensor(300, 402), -1, 0, True), (tensor(1000, 601), 0, 1, False)],
        errors=[Error((tensor(4, 3), 1), "SHAPE_INVALID", "even")],
        reference=geglu,
        # `out` may be made from `out_gelu` as it is stored.
        tolerance=Tolerance(ulps=4, scale=geglu_scale, half_ulps=0.5),
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    elementwise(
        "GeluBackward", types=FLOATS, samples=[(X, X)], reference=gradient_of(gelu), tolerance=GRADIENT_TOLERANCE
    ),
    elementwise(
        "SiluBackward",
        types=FLOATS,
        samples=[(X, X)],
        reference=gradient_of(functional.silu),
        tolerance=GRADIENT_TOLERANCE,
    ),
    # For these two, what autograd calls: it cannot be given a result of tanh, or integers.
    elementwise(
        "TanhBackward",
        types=FLOATS,
        samples=[(X, X)],
        reference=torch.ops.aten.tanh_backward,
        tolerance=GRADIENT_TOLERANCE,
        domain=(-1, 1),
    ),
    elementwise(
        "ThresholdBackward",
        types=NUMBERS,
        samples=[(X, X, 1), (X, X, 0), Sample((X, X, -0.75), types=FLOATS)],
        errors=[Error(Sample((X, X, 300), types=["int8"]), "ARGUMENT_INVALID", "threshold is 300")],
        reference=torch.ops.aten.threshold_backward,
        tolerance=EXACT,
    ),
]
