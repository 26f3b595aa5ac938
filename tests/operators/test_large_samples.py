"""Large calls are right, and give the same bits whatever the workers, the neighbours and the sanitizer."""

import contextlib
from dataclasses import replace

import pytest

from harness.apis import PythonApi
from harness.driver import schedule
from harness.driver.comparison import differing_bits, failures_of, report
from harness.driver.maker import THOROUGH, Maker
from harness.driver.runner import Runner
from harness.processes import server

BASELINE = "with one worker"


class BesideNeighbour(PythonApi):
    """Another session takes a turn just before each launch, which makes the server count as shared."""

    def __init__(self, address, neighbour):
        super().__init__(address)
        self._neighbour = neighbour.device
        self._its_byte = neighbour.device.empty(1, "uint8")

    def phase_two(self, *arguments):
        self._its_byte.memset(0, self._neighbour.default_stream)
        self._neighbour.synchronize()
        super().phase_two(*arguments)


@pytest.fixture(scope="module")
def runners():
    """Each has a server of its own, since a session is alone only if no other has had a turn lately."""
    with contextlib.ExitStack() as stack:
        one, several, shared = (
            stack.enter_context(server("--memory=512MiB", f"--workers={workers}", stderr=None)).address
            for workers in (1, 3, 4)
        )
        apis = {
            BASELINE: PythonApi(one),
            "with three workers and the sanitizer": PythonApi(several, sanitize=True),
            "with four workers and a neighbour": BesideNeighbour(shared, stack.enter_context(PythonApi(shared))),
        }
        yield {setting: stack.enter_context(Runner(stack.enter_context(api))) for setting, api in apis.items()}


def differences(outcome, first):
    problems = [outcome.error] if outcome.error else outcome.problems
    for result, values in first.results.items():
        other = outcome.results.get(result, values)
        if other.shape != values.shape:
            problems.append(f"{result} has another shape than {BASELINE}")
        elif count := differing_bits(other, values).sum():
            problems.append(f"{count} of {values.size} in {result} are not as {BASELINE}")
    return problems


@pytest.mark.parametrize("name", THOROUGH)
@pytest.mark.slow
def test_the_references_results_and_the_same_bits(runners, name):
    found = []
    others = [setting for setting in runners if setting != BASELINE]
    calls = [replace(call, api="python") for call in schedule.large(Maker(name))]
    assert calls
    for call in calls:
        (first,) = runners[BASELINE].run([call])
        found += failures_of(call, first)
        if call.refusals:
            continue
        for setting in others:
            (outcome,) = runners[setting].run([call])
            found += [f"{call}\n    {setting}: {problem}" for problem in differences(outcome, first)]
    report(found)
