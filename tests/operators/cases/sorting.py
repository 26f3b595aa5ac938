"""Sorting."""

from harness.dtypes import REALS
from harness.opinfo import EXACT, Error, OpInfo, tensor


def sort(x, stable=True, dim=-1, descending=False):
    return tuple(x.sort(dim=dim, descending=descending, stable=True))


def topk(x, k, dim=-1, largest=True, *_):
    """PyTorch's own does not say which of a tie it keeps."""
    results = sort(x, True, dim, largest)
    return tuple(result.narrow(dim, 0, k) for result in results) if x.ndim else results


CASES = [
    OpInfo(
        "Argsort",
        types=REALS,
        samples=[(tensor(3, 40, 5), 1, True), (tensor(2, 70),), (tensor(9, 2), 0, False), (tensor(), 0, True)],
        large_samples=[(tensor(200, 401), -1, False), (tensor(31, 14_000), 0, True)],
        reference=lambda x, *rest: sort(x, True, *rest)[1],
        tolerance=EXACT,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    OpInfo(
        "Sort",
        types=REALS,
        samples=[(tensor(3, 40, 5), True, 1, True), (tensor(2, 70),), (tensor(40, 2), False, 0), (tensor(), True, 0)],
        large_samples=[(tensor(200, 401), True, -1, False), (tensor(31, 14_000), True, 0, True)],
        reference=sort,
        tolerance=EXACT,
        refuses_rank_0="ARGUMENT_INVALID",
    ),
    *(
        OpInfo(
            name,
            types=REALS,
            samples=[
                (tensor(3, 40, 5), 7, 1, True, True, *policy),
                (tensor(2, 70), 70),
                (tensor(40, 2), 3, 0, False, False),
                (tensor(2, 5), 0),
                (tensor(), 1, 0),
            ],
            large_samples=[(tensor(200, 401), 50, -1, False), (tensor(31, 14_000), 2, 0)],
            errors=[Error((tensor(2, 5), k), "ARGUMENT_INVALID", f"k is {k}; allowed: 0 to 5") for k in (-1, 6)],
            reference=topk,
            tolerance=EXACT,
            refuses_rank_0="ARGUMENT_INVALID",
            refuses_empty={1: "ARGUMENT_INVALID"},
        )
        for name, policy in (("Topk", ()), ("TopkV2", (1,)))
    ),
]
