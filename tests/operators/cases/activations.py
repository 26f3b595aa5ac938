"""Smooth activations."""

import math
from dataclasses import replace

from harness.dtypes import COMPLEX, FLOATS, REALS
from harness.opinfo import Error, Skip, Tolerance, X, elementwise, tensor
from harness.pytorch import functional, torch

aten = torch.ops.aten


def gelu(x, approximate=0):
    return functional.gelu(x, approximate="tanh" if approximate else "none")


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


def unvectorised(function):
    """Where its vector code treats NaN otherwise than its plain loop does, which is the one that gaps make it take."""

    def call(*inputs):
        dtype = torch.result_type(*filter(torch.is_tensor, inputs))
        shape = torch.broadcast_shapes(*(x.shape for x in inputs if torch.is_tensor(x)))
        return function(
            *(torch.stack([x.to(dtype).expand(shape)] * 2, -1)[..., 0] if torch.is_tensor(x) else x for x in inputs)
        )

    return call


def tanh_gelu_term_size(grad_output, x, approximate):
    """`1 - tanh ** 2` cancels, and is multiplied by a cubic."""
    return (grad_output * (1 + x.abs().clamp(max=8) ** 3 / 8)).nan_to_num()


def celu(x, alpha):
    """PyTorch's own refuses an `alpha` of 0, and is otherwise this."""
    return aten.elu(x, alpha, 1, 1 / alpha if alpha else math.copysign(math.inf, alpha))


def gelu_gradient(grad_output, x, approximate="none"):
    return gradient_of(lambda x: functional.gelu(x, approximate=approximate))(grad_output, x)


SUBNORMAL_EXP = Skip("exp(x) is subnormal, so it has lost digits that the result has room for", where=has_subnormal_exp)
TANH_SATURATES = "PyTorch's tanh rounds to -1, so its slope is 0 where ours is merely tiny"
COMPLEX_PRODUCT = [
    Skip("which part of a product overflows depends on how it is multiplied", only_not_finite=True),
    Skip("and so does the sign of a zero part", where=lambda x, _: torch.tensor(x.is_complex()), only_zero_sign=True),
]
# Below 0, `1 + erf` cancels, in PyTorch too.
GELU_TOLERANCE = Tolerance(ulps=4, scale=lambda x, *_: x)
# Each of these gradients is a sum of terms near 1, which may cancel.
GRADIENT_TOLERANCE = Tolerance(ulps=4, scale=lambda grad_output, *_: grad_output)

CASES = [
    elementwise("Sigmoid", "InplaceSigmoid", types=REALS + COMPLEX, reference=torch.sigmoid),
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
    elementwise("Celu", "InplaceCelu", types=FLOATS, samples=[(X, 0.7), (X, -2)], reference=celu),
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
    elementwise("Mish", "InplaceMish", types=FLOATS, reference=functional.mish, skips=[SUBNORMAL_EXP]),
    elementwise("Silu", types=FLOATS + COMPLEX, reference=functional.silu, skips=[SUBNORMAL_EXP]),
    elementwise("Softplus", types=FLOATS, samples=[(X, 2.0, 3), (X, 1, 20)], reference=functional.softplus),
    elementwise("LogSigmoid", types=FLOATS, reference=functional.logsigmoid),
    elementwise("LogSigmoidForward", types=FLOATS, reference=lambda x: (functional.logsigmoid(x), None), out_types=()),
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
    elementwise(
        "GeluBackwardV2",
        types=FLOATS,
        samples=[(X, X, "tanh"), (X, X, "none")],
        errors=[Error((X, X, "erf"), "ARGUMENT_INVALID", "approximate is 'erf'")],
        reference=gelu_gradient,
        tolerance=Tolerance(ulps=4, scale=tanh_gelu_term_size),
        skips=[
            Skip(TANH_SATURATES, where=lambda grad_output, x, _: x < -4, only_zero_sign=True),
            Skip(TANH_SATURATES, where=lambda grad_output, x, _: (x < -4) & grad_output.isinf()),
        ],
        out_types=FLOATS,
    ),
    elementwise(
        "MishBackward",
        types=FLOATS,
        samples=[(X, X)],
        reference=gradient_of(functional.mish),
        tolerance=Tolerance(ulps=16, scale=lambda grad_output, *_: grad_output),
    ),
    elementwise(
        "LogSigmoidBackward",
        types=FLOATS,
        samples=[(X, X), *((X, X, tensor(*X.shape, dtype=dtype)) for dtype in FLOATS)],
        reference=lambda grad_output, x, buffer=None: gradient_of(functional.logsigmoid)(grad_output, x),
        tolerance=GRADIENT_TOLERANCE,
        out_types=FLOATS,
    ),
    elementwise(
        "SoftplusBackward", types=FLOATS, samples=[(X, X, 2.0, 3), (X, X, 1, 20)], reference=aten.softplus_backward
    ),
    # For these, what autograd calls: it cannot be given a result.
    elementwise(
        "EluBackward",
        types=FLOATS,
        samples=[(X, 0.75, 2, 1.25, False, X), (X, 0.75, 2, 1.25, True, X)],
        errors=[Error((X, -0.5, 1, 1, True, X), "VALUE_INVALID", "alpha is -0.5")],
        reference=unvectorised(aten.elu_backward),
        skips=[replace(SUBNORMAL_EXP, where=lambda *inputs: has_subnormal_exp(inputs[5] * inputs[3]))],
        out_types=FLOATS,
    ),
    elementwise(
        "SigmoidBackward",
        types=FLOATS + COMPLEX,
        samples=[(X, X)],
        reference=aten.sigmoid_backward,
        domain=(0, 1),
        skips=COMPLEX_PRODUCT,
    ),
    elementwise(
        "TanhBackward",
        types=FLOATS + COMPLEX,
        samples=[(X, X)],
        reference=aten.tanh_backward,
        tolerance=GRADIENT_TOLERANCE,
        domain=(-1, 1),
        skips=COMPLEX_PRODUCT,
    ),
]
