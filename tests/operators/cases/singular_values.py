"""The singular value decomposition."""

from harness.dtypes import COMPLEX
from harness.opinfo import ZERO_SUM, OpInfo, Skip, Tolerance, tensor
from harness.pytorch import torch
from operators.cases.linalg import is_finite, on_finite, one


def svd(matrices, full_matrices=True, compute_uv=True):
    u, s, vh = on_finite(lambda x: torch.linalg.svd(x, full_matrices), matrices)
    s = s.where(is_finite(matrices)[..., 0], torch.nan)
    return (s, u, vh.mH.resolve_conj()) if compute_uv else (s, None, None)


def is_largest_float(matrices, *_):
    values = svd(matrices, False)[0]
    return values > 0.999 * torch.finfo(values.dtype).max, torch.tensor(False), torch.tensor(False)


CASES = [
    OpInfo(
        "Svd",
        types=["float32", "float64", *COMPLEX],
        samples=[(tensor(2, 5, 3), True, True), (tensor(3, 7), False), (tensor(4, 4), False, False)],
        large_samples=[(tensor(2, 140, 150), False), (tensor(500, 9, 12), True, False)],
        reference=svd,
        tolerance=Tolerance(ulps=1, float64_ulps=64, scale=lambda x, *_: (svd(x, False)[0][..., :1], one(), one())),
        skips=[
            ZERO_SUM,
            Skip("whether the largest float overflows depends on its last bit", where=is_largest_float),
            Skip(
                "the vectors are not unique, so test_decompositions.py multiplies them out instead",
                where=lambda *_: (torch.tensor(False), torch.tensor(True), torch.tensor(True)),
            ),
        ],
        refuses_rank_0="SHAPE_INVALID",
    ),
]
