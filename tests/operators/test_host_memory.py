"""What any operator may take outside the device: for a worker's turn, and for its plan."""

import gc
import tracemalloc
from math import prod

import pytest

from harness.driver.maker import THOROUGH
from harness.edges import edges, sample_plans
from harness.turns import sampled_turns
from npuemu_server.backends.cpu import CpuBackend, fusion
from npuemu_server.device.tasks.launch import PreparedPlan
from npuemu_server.ops import kernels
from npuemu_server.ops.framework.planner import make_plan

MIB = 1 << 20
TAKES_ONLY_SINGLE_VALUES = {"AmpUpdateScale"}


def peak_bytes(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", THOROUGH)
def test_a_worker_needs_little_at_the_edges_of_the_limits(name):
    found = list(edges(name, 1024 * MIB, in_pairs=False))
    largest = max(prod(operand.view.shape) for edge in found for operand in edge.plan.operands)
    assert largest >= 1 << 18 or name in TAKES_ONLY_SINGLE_VALUES, "no sample stretches; give the case some `edges`"
    for edge in found:
        for runner, turn in sampled_turns(edge):
            assert peak_bytes(turn) <= 32 * MIB, f"{runner.name} in {edge}"


class NoCode:
    """A library, and each of its kernels, for runners that will not run."""

    address, holding_gil, releasing_gil = 0, None, None

    def kernel(self, variant):
        return self

    def loading(self):
        return None


@pytest.mark.parametrize("name", THOROUGH)
@pytest.mark.parametrize("overridden", [None, kernels()], ids=["portable", "compiled"])
def test_a_plan_counts_for_what_it_takes(name, overridden):
    backend, copies = CpuBackend(MIB, NoCode(), overridden), 8
    plan = max(sample_plans(name), key=lambda plan: plan.host_bytes)

    def prepare():
        fresh = make_plan(plan.operator, plan.given, relaxed_types=True)
        return PreparedPlan(fresh, backend, map(backend.prepare, fresh.steps), is_sanitized=False)

    def excess():
        tracemalloc.start()
        kept = [prepare() for _ in range(copies)]
        fusion._program.cache_clear()  # noqa: SLF001  (the whole server's, with a bound of its own)
        gc.collect(1)
        taken = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return taken - sum(each.host_bytes for each in kept)

    # A first use, another thread or one of Python's own tables may add to any one reading.
    assert any(excess() <= 0 for _ in range(4))
