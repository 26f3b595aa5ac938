"""The gradient of SwiGLU."""

from harness.dtypes import FLOATS
from harness.opinfo import Error, OpInfo, Tolerance, tensor
from harness.pytorch import torch


def gradient_of_swiglu(gradient, x, dim=-1):
    halves = [half.clone().requires_grad_() for half in x.tensor_split(2, dim)]
    return torch.cat(torch.autograd.grad(torch.nn.functional.silu(halves[0]) * halves[1], halves, gradient), dim)


def term_sizes(gradient, x, dim=-1):
    """The slope of SiLU is a sum that passes through 0."""
    gate, other = x.tensor_split(2, dim)
    return torch.cat([gradient * other * gate.sigmoid() * (1 + gate.abs()), torch.zeros_like(gate)], dim)


CASES = [
    OpInfo(
        "SwiGluGrad",
        types=FLOATS,
        samples=[(tensor(4, 3, 5), tensor(4, 3, 10)), (tensor(2, 7), tensor(4, 7), 0)],
        large_samples=[(tensor(300, 201), tensor(300, 402)), (tensor(350, 901), tensor(700, 901), -2)],
        edges=[{"grad_output": tensor(*shape, 1 << 20), "self": tensor(*shape, 1 << 21)} for shape in [(), (8,)]],
        errors=[
            Error((tensor(2), tensor(5)), "SHAPE_INVALID", "an even length"),
            Error((tensor(4), tensor(4)), "SHAPE_INVALID", "grad_output has shape (4,)"),
        ],
        reference=gradient_of_swiglu,
        tolerance=Tolerance(ulps=8, scale=term_sizes),
        refuses_rank_0="ARGUMENT_INVALID",
        # Only the gradient has that length.
        refuses_empty={2: "SHAPE_INVALID"},
    ),
]
