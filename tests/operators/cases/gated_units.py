"""The gated units."""

from dataclasses import replace

from harness.dtypes import FLOATS
from harness.opinfo import Error, OpInfo, Tolerance, tensor
from harness.pytorch import functional, torch
from operators.cases.activations import SUBNORMAL_EXP, gelu, has_subnormal_exp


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


def glu_gradient_sizes(grad_output, x, dim):
    """`1 - sigmoid` cancels."""
    return torch.cat([torch.zeros_like(grad_output), grad_output * x.tensor_split(2, dim)[0]], dim)


CASES = [
    OpInfo(
        "Glu",
        types=FLOATS,
        samples=[(tensor(3, 5, 14), -1), (tensor(4, 3), 0), (tensor(70),)],
        large_samples=[(tensor(300, 402), -1), (tensor(1000, 601), 0)],
        errors=[Error((tensor(4, 3), 1), "SHAPE_INVALID", "even")],
        reference=functional.glu,
        tolerance=Tolerance(ulps=4),
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "GluBackward",
        types=FLOATS,
        samples=[(tensor(3, 5, 7), tensor(3, 5, 14), -1), (tensor(2, 3), tensor(4, 3), 0)],
        large_samples=[(tensor(300, 201), tensor(300, 402), -1), (tensor(500, 601), tensor(1000, 601), 0)],
        errors=[Error((tensor(4, 3), tensor(4, 3), 0), "SHAPE_INVALID", "grad_output has shape (4, 3)")],
        reference=torch.ops.aten.glu_backward,
        tolerance=Tolerance(ulps=4, scale=glu_gradient_sizes),
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={2: "SHAPE_INVALID"},
    ),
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
]
