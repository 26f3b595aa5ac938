"""Sorting."""

from harness.dtypes import REALS
from harness.opinfo import EXACT, OpInfo, tensor


def sort(x, stable=True, dim=-1, descending=False):
    return tuple(x.sort(dim=dim, descending=descending, stable=True))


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
]
