"""A stretch of positions along some of a view's axes, as runs of evenly spaced elements.

Two of those describe a matrix in memory, whatever axes its rows and its columns count through.
"""

from npuemu_server.backends.cpu.encoding import LONGEST_SIDE
from npuemu_server.backends.cpu.kernels.primitives import Call, Pointer, length, native, offset_of, stride

# Its first words. An offset and a length follow for each run.
RUNS, STEP, POSITIONS, _FIRST_RUN = range(4)
RUNS_WORDS = _FIRST_RUN + 2 * LONGEST_SIDE


@native
def begin_runs(runs: Pointer, step: int) -> None:
    runs[RUNS], runs[STEP], runs[POSITIONS] = 0, step, 0


@native
def run_at(runs: Pointer, number: int) -> tuple[int, int]:
    return runs[_FIRST_RUN + 2 * number], runs[_FIRST_RUN + 2 * number + 1]


@native
def add_run(runs: Pointer, offset: int, count: int) -> None:
    runs[_FIRST_RUN + 2 * runs[RUNS]], runs[_FIRST_RUN + 2 * runs[RUNS] + 1] = offset, count
    runs[RUNS] += 1
    runs[POSITIONS] += count


def _find_runs(runs: Pointer, call: Call, view: int, first_axis: int, end_axis: int, start: int, count: int) -> Pointer:
    last = end_axis - 1
    longest, step = length(call, view, last), stride(call, view, last)
    begin_runs(runs, step)
    outer, inner = divmod(start, longest)
    follows = 0
    while count:
        offset, some = offset_of(call, view, first_axis, last, outer) + inner * step, min(count, longest - inner)
        if runs[RUNS] and offset == follows:
            runs[_FIRST_RUN + 2 * runs[RUNS] - 1] += some
            runs[POSITIONS] += some
        else:
            add_run(runs, offset, some)
        outer, inner, count, follows = outer + 1, 0, count - some, offset + some * step
    return runs


find_runs = native(_find_runs, inline=False)
