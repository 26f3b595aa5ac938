"""Operators that repeat a whole tensor, or each of its elements."""

from dataclasses import replace

from harness.dtypes import ALL_TYPES, COMPLEX, FLOATS
from harness.opinfo import BITS, EXACT, ZERO_SUM, Error, OpInfo, Sample, Tolerance, X, index, literal, tensor
from harness.pytorch import torch

MEDIUM = tensor(300, 401)


def counts(*values):
    return replace(literal(values), types=["int64", "int32"])


def around_two(length):
    """Uneven counts whose mean is 2, for a length that 4 divides."""
    return counts(*[1, 3, 0, 4] * (length // 4))


def repeated(x, repeats, dim, size):
    """PyTorch's own would change the payload of a half-precision NaN, so it repeats the positions."""
    positions = torch.arange(x.shape[dim]).repeat_interleave(repeats, output_size=size)
    return x[(*[slice(None)] * (dim % x.ndim), positions)]


def flat_and_repeated(x, repeats, size):
    return repeated(x.ravel(), repeats, 0, size)


def gradient(grad, repeats, dim):
    """Autograd's. Where one count is for all, the samples make it 2."""
    if grad.is_complex():  # PyTorch multiplies by a complex 1, which spreads NaN from one part to the other
        return torch.complex(gradient(grad.real, repeats, dim), gradient(grad.imag, repeats, dim))
    shape = list(grad.shape)
    shape[dim] = repeats.numel() if repeats.numel() != 1 else shape[dim] // 2
    x = torch.zeros(shape, dtype=grad.dtype, requires_grad=True)
    return torch.autograd.grad(x.repeat_interleave(repeats, dim), x, grad)[0]


CASES = [
    OpInfo(
        "Repeat",
        types=ALL_TYPES,
        samples=[(tensor(2, 3), (2, 1, 3)), (tensor(2, 3), (2, 0, 1))],
        large_samples=[(tensor(30, 41), (11, 10)), (MEDIUM, (2, 3))],
        errors=[Error((X, (2,)), "ARGUMENT_INVALID", "repeats is (2,)")],
        reference=torch.Tensor.repeat,
        tolerance=BITS,
    ),
    OpInfo(
        "RepeatInterleaveIntWithDim",
        types=ALL_TYPES,
        samples=[(tensor(2, 3), 2, 0, 4), (X, 3, -1, 15), (X, 0, 1, 0)],
        large_samples=[(tensor(100, 401), 3, -1, 1203), (MEDIUM, 5, 0, 1500)],
        edges=[{"self": tensor(2), "repeats": 1 << 23, "dim": 0, "output_size": 1 << 24}],
        reference=lambda x, repeats, dim, size: x.repeat_interleave(repeats, dim, output_size=size),
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
        # `output_size` no longer fits.
        refuses_empty={0: "ARGUMENT_INVALID"},
    ),
    OpInfo(
        "RepeatInterleaveInt",
        types=ALL_TYPES,
        samples=[(tensor(2, 3), 2, 12), (tensor(), 3, 3), (X, 0, 0)],
        large_samples=[(tensor(100, 401), 3, 120_300), (MEDIUM, 5, 601_500)],
        edges=[{"self": tensor(2), "repeats": 1 << 23, "output_size": 1 << 24}],
        reference=flat_and_repeated,
        tolerance=BITS,
        # `output_size` no longer fits.
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={0: "ARGUMENT_INVALID", 1: "ARGUMENT_INVALID"},
    ),
    OpInfo(
        "RepeatInterleave",
        types=ALL_TYPES,
        samples=[
            (tensor(2, 3), index(6, lowest=2, below=3), 12),
            (tensor(2, 2), around_two(4), 8),
            (X, counts(2), 120),
            (tensor(), literal(3, "int64"), 3),
        ],
        large_samples=[(tensor(100, 400), around_two(40_000), 80_000), (MEDIUM, counts(5), 601_500)],
        edges=[{"self": tensor(1 << 22), "repeats": index(1 << 22, below=1), "output_size": 1 << 22}],
        reference=flat_and_repeated,
        tolerance=BITS,
        refuses_rank_0="VALUE_INVALID",
        refuses_empty={0: "SHAPE_INVALID", 1: "SHAPE_INVALID"},
    ),
    OpInfo(
        "RepeatInterleaveWithDim",
        types=ALL_TYPES,
        samples=[
            (X, index(3, lowest=2, below=3), 1, 6),
            (X, around_two(4), 0, 8),
            (X, counts(2), -1, 10),
            (X, counts(0), 0, 0),
        ],
        large_samples=[(tensor(100, 401), around_two(100), 0, 200), (tensor(700, 400), around_two(400), 1, 800)],
        errors=[
            Error((X, counts(1, -1, 2), 1, 2), "VALUE_INVALID", "repeats[1] is -1"),
            Error(
                (X, counts(1, 1, 2), 1, 5), "VALUE_INVALID", "the sum of repeats is 4; allowed: the repeated length, 5"
            ),
            Error((X, counts(1, 1), 1, 2), "SHAPE_INVALID", "repeats has shape (2,)"),
        ],
        reference=repeated,
        tolerance=BITS,
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "SHAPE_INVALID"},
    ),
    OpInfo(
        "RepeatInterleaveTensor",
        types=["int64", "int32"],
        samples=[(index(3, lowest=2, below=3), 6), (around_two(8), 16), (counts(), 0)],
        large_samples=[(around_two(50_000), 100_000), (counts(1, 500_000, 7), 500_008)],
        reference=lambda repeats, size: torch.repeat_interleave(repeats.long(), output_size=size),
        tolerance=EXACT,
        out_types=["int64", "int32"],
        refuses_rank_0="VALUE_INVALID",
        refuses_empty={0: "SHAPE_INVALID"},
    ),
    OpInfo(
        "RepeatInterleaveGrad",
        types=[*FLOATS, *COMPLEX],
        samples=[
            (tensor(3, 8, 5), index(4, lowest=2, below=3), 1),
            (tensor(8, 3), around_two(4), 0),
            Sample((tensor(3, 6), counts(2), -1), needs_outputs=True),
        ],
        large_samples=[(tensor(200, 401), around_two(100), 0), (tensor(700, 800), around_two(400), 1)],
        errors=[Error((X, counts(1, 1), 0), "VALUE_INVALID", "the sum of repeats is 2")],
        reference=gradient,
        tolerance=Tolerance(ulps=4, scale=lambda grad, *rest: gradient(grad.abs(), *rest)),
        skips=[ZERO_SUM],
        refuses_rank_0="ARGUMENT_INVALID",
        refuses_empty={1: "VALUE_INVALID"},
    ),
]
