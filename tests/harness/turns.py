"""Runs a few of an edge's turns in this process, as a worker would. All of them could take years."""

from functools import partial

from npuemu_server.backends.cpu import CpuBackend
from npuemu_server.views import View


def sampled_turns(edge):
    """For each step, the first tile's first turn in each pass and its very last, as (runner, function)."""
    backend = CpuBackend(edge.starts[-1] + 1, library=None, kernels=None)
    starts = [backend.origin + start for start in edge.starts]
    for start, data in edge.contents():
        backend.write(View.of_bytes(0, data.size), backend.origin + start, 0, data)
    seen = set()
    for step in edge.plan.steps:
        if (likeness := (step.kernel, step.domain, step.bytes_moved)) in seen:
            continue
        seen.add(likeness)
        runner = backend.prepare(step)
        while loading := runner.loading():
            loading.result()
        pieces = step.pieces.count if step.pieces else 1
        for turn in sorted({*range(0, runner.turns, pieces), runner.turns - 1}):
            yield runner, partial(runner.run, starts[:-1], edge.plan.values, 0, turn)
