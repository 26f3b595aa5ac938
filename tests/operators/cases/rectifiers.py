"""Activations that are made of straight pieces."""

import math
from dataclasses import replace

from harness.dtypes import FLOATS, NUMBERS
from harness.opinfo import EXACT, TIED_ZEROS, ZERO_SUM, Error, OpInfo, Sample, Skip, Tolerance, X, elementwise, tensor
from harness.pytorch import functional, torch
from operators.cases.activations import GRADIENT_TOLERANCE, aten, unvectorised
from operators.cases.random import fractions


def hardsigmoid(x):
    return functional.hardsigmoid(x) if x.is_floating_point() else (x >= 3).to(x.dtype)


def hardtanh(x, low, high):
    return x.clamp(low, high) if x.is_floating_point() else x.clamp(int(low), int(high))


def hardsigmoid_gradient(grad_output, x):
    """PyTorch's own takes its sixth from float32."""
    gradient = aten.hardsigmoid_backward(grad_output, x)
    return gradient * (1 / 6 / torch.tensor(1 / 6, dtype=torch.float32).item())


def is_refused_by_pytorch(lambd):
    return not 0 <= lambd < math.inf


def softshrink(x, lambd):
    return x if is_refused_by_pytorch(lambd) else functional.softshrink(x, lambd)


def older_hardswish_gradient(grad_output, x):
    """It differs only at the corners."""
    gradient = aten.hardswish_backward(grad_output, x)
    return torch.where(x.abs() == 3, (grad_output * (x / 3 + 0.5)).to(gradient.dtype), gradient)


def prelu(x, weight):
    return functional.prelu(x.double(), weight.double().ravel()).to(x.dtype)


def prelu_gradients(grad_output, x, weight):
    leaves = x.double().requires_grad_(), weight.double().requires_grad_()
    grad_input, grad_weight = torch.autograd.grad(prelu(*leaves), leaves, grad_output.double())
    return grad_input.to(x.dtype), grad_weight.to(weight.dtype)


def prelu_term_sizes(grad_output, x, weight):
    return torch.zeros(()), prelu_gradients(grad_output.abs(), x, weight)[1]


def rrelu(x, noise, lower, upper, training, seed, offset=0):
    if not training:
        return functional.leaky_relu(x, (lower + upper) / 2), noise
    drawn = torch.from_numpy(fractions(seed, offset, x.shape)) * (upper - lower) + lower
    slopes = torch.where(x <= 0, drawn, 1)
    return (x * slopes).to(x.dtype), slopes.to(noise.dtype)


PRELU_CALLS = [
    (X, tensor(3)),
    (X, tensor(1, 3, 1)),
    (tensor(6, 5), tensor(1)),
    (tensor(6, 5), tensor(5)),
    (tensor(7), tensor()),
]
LARGE_PRELU_CALLS = [(tensor(10, 101, 99), tensor(101)), (tensor(3, 2, 90_001), tensor(1))]
NOISE = replace(X, types=FLOATS)
RRELU = {
    "types": FLOATS,
    "samples": [(X, NOISE, 0.125, 0.375, True, 7, 12), (X, NOISE, 0.125, 0.375, False, 7)],
    "large_samples": [(x, x, 0.125, 0.5, True, 1, 10) for x in (tensor(200, 101), tensor(301, 401))],
    "errors": [Error((X, tensor(4), 0.125, 0.375, True, 7), "SHAPE_INVALID", "noise has shape (4,)")],
    "tolerance": Tolerance(ulps=2),
}

CASES = [
    elementwise(
        "Relu",
        "InplaceRelu",
        types=NUMBERS,
        reference=torch.relu,
        tolerance=EXACT,
        skips=[replace(TIED_ZEROS, where=lambda x: x == 0)],
    ),
    elementwise(
        "Threshold",
        "InplaceThreshold",
        types=NUMBERS,
        samples=[(X, 1, 7), Sample((X, -0.75, 0.3), types=FLOATS)],
        errors=[Error(Sample((X, 1, 300), types=["int8"]), "ARGUMENT_INVALID", "value is 300")],
        reference=functional.threshold,
        tolerance=EXACT,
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
    elementwise("Hardshrink", types=FLOATS, samples=[(X, 0.5), (X, 2)], reference=aten.hardshrink, tolerance=EXACT),
    elementwise(
        "Softshrink",
        types=FLOATS,
        samples=[(X, 0.5), (X, 2)],
        reference=softshrink,
        skips=[
            Skip("PyTorch has no result", where=lambda x, lambd: torch.tensor(is_refused_by_pytorch(lambd))),
            Skip("the sign of PyTorch's zero depends on its vector code", only_zero_sign=True),
        ],
        tolerance=Tolerance(ulps=1, scale=lambda x, lambd: x),
    ),
    # For the gradients, what autograd calls: it cannot be given integers, or a result.
    elementwise(
        "ThresholdBackward",
        types=NUMBERS,
        samples=[(X, X, 1), (X, X, 0), Sample((X, X, -0.75), types=FLOATS)],
        errors=[Error(Sample((X, X, 300), types=["int8"]), "ARGUMENT_INVALID", "threshold is 300")],
        reference=torch.ops.aten.threshold_backward,
        tolerance=EXACT,
    ),
    elementwise("HardsigmoidBackward", types=FLOATS, samples=[(X, X)], reference=hardsigmoid_gradient),
    *(
        elementwise(
            name, types=FLOATS, samples=[(X, X)], reference=unvectorised(reference), tolerance=GRADIENT_TOLERANCE
        )
        for name, reference in [
            ("HardswishBackward", older_hardswish_gradient),
            ("HardswishBackwardV2", aten.hardswish_backward),
        ]
    ),
    elementwise(
        "HardtanhBackward",
        types=FLOATS,
        samples=[(X, X, -1, 2.5), (X, X, 0, 6)],
        reference=unvectorised(aten.hardtanh_backward),
        tolerance=EXACT,
    ),
    *(
        elementwise(
            name, types=FLOATS, samples=[(X, X, 0.5), (X, X, 2)], reference=unvectorised(reference), tolerance=EXACT
        )
        for name, reference in [
            ("HardshrinkBackward", aten.hardshrink_backward),
            ("SoftshrinkBackward", aten.softshrink_backward),
        ]
    ),
    elementwise(
        "LeakyReluBackward",
        types=FLOATS,
        samples=[(X, X, 0.01, False), (X, X, -2, False), (X, X, 0.25, True)],
        errors=[Error((X, X, -2, True), "VALUE_INVALID", "negative_slope is -2")],
        reference=aten.leaky_relu_backward,
        tolerance=Tolerance(ulps=2),
        out_types=FLOATS,
    ),
    OpInfo(
        "Prelu",
        types=FLOATS,
        samples=PRELU_CALLS,
        large_samples=LARGE_PRELU_CALLS,
        errors=[Error((X, tensor(5)), "SHAPE_INVALID", "an axis of 3")],
        reference=prelu,
        tolerance=Tolerance(ulps=1),
        mixes_types=True,
    ),
    OpInfo(
        "PreluBackward",
        types=FLOATS,
        samples=[(x, x, weight) for x, weight in PRELU_CALLS],
        large_samples=[(x, x, weight) for x, weight in LARGE_PRELU_CALLS],
        errors=[Error((tensor(5), X, tensor(3)), "SHAPE_INVALID", "grad_output has shape (5,)")],
        reference=prelu_gradients,
        tolerance=Tolerance(ulps=2, float64_ulps=64, scale=prelu_term_sizes),
        skips=[ZERO_SUM],
    ),
    OpInfo("RReluWithNoise", reference=lambda *inputs: rrelu(*inputs)[::-1], allows_aliasing=True, **RRELU),
    OpInfo("InplaceRReluWithNoise", reference=rrelu, **RRELU),
]
