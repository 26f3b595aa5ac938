"""Puts calls through `npuemu.ops`, which makes the outputs itself."""

import re
from pathlib import Path

import npuemu
from harness.driver import schedule
from harness.driver.call import replaced
from harness.driver.comparison import report
from harness.driver.layouts import CONTIGUOUS
from harness.driver.maker import Maker, as_sample
from harness.driver.runner import Outcome

ERRORS_PAGE = (Path(__file__).parents[3] / "docs/errors.md").read_text("utf-8")
CODES = {reason: int(code) for reason, code in re.findall(r"\| `(\w+)` \| (\d+) \|", ERRORS_PAGE)}


def uploaded(device, call):
    return replaced(call.inputs, {name: device.tensor(array) for name, array in call.arrays.items()})


def run(device, operator, inputs):
    """Gives the results by parameter, or the error."""
    # An optional input that comes before a required one has no default.
    inputs = {parameter.name: None for parameter in operator.inputs if parameter.optional} | inputs
    try:
        results = getattr(npuemu.ops, operator.python_name)(**inputs, device=device)
        device.synchronize()
    except npuemu.AclError as error:
        return Outcome(error=error)
    names = [parameter.name for parameter in operator.results]
    return Outcome(dict(zip(names, results if len(names) > 1 else [results], strict=True)))


def check_errors(device, name):
    maker, found = Maker(name), []
    for expected in schedule.errors(maker):
        sample = as_sample(expected.sample)
        call = maker.call(sample, maker.types_of(sample)[0], layout=CONTIGUOUS, api="ops")
        error = run(device, maker.operator, uploaded(device, call)).error
        is_right = error and (error.code, error.reason) == (CODES[expected.reason], expected.reason)
        if not is_right or f"{name}: " not in error.message or expected.words not in error.message:
            found.append(f"{call}\n    it gave {error or 'no error'}, not {expected.reason} with {expected.words!r}")
    report(found)
