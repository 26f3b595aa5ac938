"""The same call gives the same bits, whatever the workers, the neighbours and the sanitizer."""

import contextlib

import pytest

from harness.apis import PythonApi
from harness.driver import schedule
from harness.driver.comparison import differing_bits, report
from harness.driver.maker import NAMES, Maker
from harness.driver.runner import Runner
from harness.processes import server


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
            "with one worker": PythonApi(one),
            "with three workers and the sanitizer": PythonApi(several, sanitize=True),
            "with four workers and a neighbour": BesideNeighbour(shared, stack.enter_context(PythonApi(shared))),
        }
        yield {setting: stack.enter_context(Runner(stack.enter_context(api))) for setting, api in apis.items()}


@pytest.mark.parametrize("name", NAMES)
def test_same_bits(runners, name):
    found = []
    for call in schedule.large(Maker(name)):
        if call.refusals:
            continue
        outcomes = {setting: runner.run([call])[0] for setting, runner in runners.items()}
        baseline, first = next(iter(outcomes.items()))
        for setting, outcome in outcomes.items():
            problems = [outcome.error] if outcome.error else outcome.problems
            for result, values in first.results.items():
                other = outcome.results.get(result, values)
                if other.shape != values.shape:
                    problems.append(f"{result} has another shape than {baseline}")
                elif count := differing_bits(other, values).sum():
                    problems.append(f"{count} of {values.size} in {result} are not as {baseline}")
            found += [f"{call}\n    {setting}: {problem}" for problem in problems]
    report(found)
