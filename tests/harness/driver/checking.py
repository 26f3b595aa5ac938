"""Runs calls and gathers what is wrong with them."""

from collections import defaultdict

from harness.driver.comparison import failures_of, report
from harness.driver.runner import Runner


def failures(calls, runner_for):
    """`runner_for` chooses a call's Runner. Each gets its calls together, in their order."""
    found, by_runner = [], defaultdict(list)
    for call in calls:
        try:
            _ = call.expected
        except (RuntimeError, IndexError, ValueError) as error:
            found.append(f"{call}\n    the reference has no answer, and the cases state no refusal: {error}")
        else:
            by_runner[runner_for(call)].append(call)
    for runner, its_calls in by_runner.items():
        for call, outcome in zip(its_calls, runner.run(its_calls), strict=True):
            found += failures_of(call, outcome)
    return found


def check(api, calls):
    """Through this one API, whichever the calls name."""
    calls = list(calls)
    assert calls
    with Runner(api) as runner:
        report(failures(calls, lambda _: runner))
