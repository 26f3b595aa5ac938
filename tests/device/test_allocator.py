"""The allocator and the record of who had what, against a list with one entry for each unit."""

from itertools import groupby

from hypothesis import given, settings
from hypothesis import strategies as st

from npuemu_server.device.memory.allocator import Allocator
from npuemu_server.device.memory.last_owners import LastOwnerMap

UNITS = 40


def holes(taken):
    """(length, start) for each run of free units."""
    runs = [list(run) for is_taken, run in groupby(range(UNITS), taken.__getitem__) if not is_taken]
    return [(len(run), run[0]) for run in runs]


@settings(max_examples=300)
@given(st.lists(st.tuples(st.booleans(), st.integers(1, 12 * 512)), min_size=20, max_size=80))
def test_is_best_fit_and_coalesces(actions):
    allocator, taken, live = Allocator(UNITS * 512 + 100), [False] * UNITS, []
    for is_free, number in actions:
        if is_free and live:
            start, size, units = live.pop(number % len(live))
            allocator.free(start * 512, size)
            taken[start : start + units] = [False] * units
        else:
            units = (number + 511) // 512
            _, start = min((hole for hole in holes(taken) if hole[0] >= units), default=(0, None))
            assert allocator.allocate(number) == (None if start is None else start * 512)
            if start is not None:
                taken[start : start + units] = [True] * units
                live.append((start, number, units))
        assert allocator.free_bytes == taken.count(False) * 512
        assert allocator.largest_free_block == max(holes(taken), default=(0,))[0] * 512


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, UNITS - 1), st.integers(1, 12), st.integers(1, 3)), min_size=10))
def test_residue_finds_exactly_what_others_have_had(claims):
    residue, owners = LastOwnerMap(), [None] * (UNITS + 12)
    for start, length, owner in claims:
        others = [unit for unit in range(start, start + length) if owners[unit] not in (None, owner)]
        assert residue.foreign(start, start + length, owner) == ((others[0], others[-1] + 1) if others else None)
        residue.claim(start, start + length, owner)
        owners[start : start + length] = [owner] * length
