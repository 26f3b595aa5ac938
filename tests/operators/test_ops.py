"""Every operator through `npuemu.ops`, which makes the outputs itself."""

import math
from dataclasses import replace

import numpy as np
import pytest

import npuemu
from harness.driver import schedule
from harness.driver.call import mapped, members
from harness.driver.comparison import failures_of, report
from harness.driver.layouts import CONTIGUOUS
from harness.driver.maker import NAMES, THOROUGH, Maker
from harness.driver.through_ops import CODES, check_errors, run, uploaded


@pytest.fixture(scope="module")
def device(npu_address, pytestconfig):
    with npuemu.connect(npu_address, sanitize=pytestconfig.getoption("--sanitize")) as device:
        yield device


@pytest.mark.parametrize("name", NAMES)
def test_ops_gives_the_outputs_their_types_and_shapes(device, name):
    maker, found = Maker(name), []
    samples = [sample for sample in maker.samples if not (sample.out_dtype or sample.without or sample.needs_outputs)]
    types = maker.info.types if maker.operator.outputs and name in THOROUGH else maker.info.types[:1]
    calls = [maker.call(samples[0], dtype, layout=CONTIGUOUS, api="ops") for dtype in types]
    for turn, sample in enumerate(samples[1:]):
        choices = maker.types_of(sample)[: None if name in THOROUGH else 1]
        calls.append(maker.call(sample, choices[turn % len(choices)], layout=CONTIGUOUS, api="ops"))
    if schedule.has_mixed_types(maker) and maker.operator.outputs and name in THOROUGH:
        calls += [replace(call, api="ops", layout=CONTIGUOUS) for call in schedule.mixed_types(maker)][::3]
    for call in calls:
        outcome = run(device, maker.operator, uploaded(device, call))
        given = {name: list(value) if isinstance(value, tuple) else value for name, value in outcome.results.items()}
        outcome.results = {name: tensor.numpy() for name, tensor in members(given, npuemu.Tensor).items()}
        if not outcome.error and outcome.results.keys() != call.expected.keys():
            found.append(f"{call}\n    it gave {list(outcome.results)}, not {list(call.expected)}")
        else:
            found += failures_of(call, outcome)
    report(found)


@pytest.mark.parametrize("name", [name for name in NAMES if any(schedule.errors(Maker(name)))])
def test_error_samples(device, name):
    check_errors(device, name)


def changes_of(value):
    if isinstance(value, npuemu.Tensor):
        if not value.ndim:
            return [value[None]]
        return [value[None][:0], value[..., :0], value[..., :1], value.as_strided((), ())]
    if isinstance(value, list):
        return [[], value[:-1], value + value[:1], *([*value[:-1], change] for change in changes_of(value[-1]))]
    if isinstance(value, tuple):
        return [(), (*value, 1), *((n,) * len(value) for n in (0, -3, 2**62))]
    if isinstance(value, float):
        return [0, -3, 2**62, math.nan]
    if isinstance(value, int):
        return [0, -3, 2**62]
    return [np.dtype("bool"), np.dtype("complex64")] if isinstance(value, np.dtype) else []


@pytest.mark.parametrize("name", THOROUGH)
def test_a_changed_argument_gets_a_result_or_a_documented_error(device, name):
    """Never INTERNAL, which would be a plan or a kernel that trusted it."""
    maker, found = Maker(name), []
    call = maker.call(maker.samples[0], maker.info.types[0], layout=CONTIGUOUS, api="ops")
    defaults = {parameter.name: parameter.default for parameter in maker.operator.inputs}
    inputs = defaults | uploaded(device, call)
    for parameter in inputs:
        for turn in range(len(changes_of(inputs[parameter]))):
            change = changes_of(inputs[parameter])[turn]
            error = run(device, maker.operator, inputs | {parameter: change}).error
            if not error:
                continue
            if error.reason == "INTERNAL" or CODES.get(error.reason) != error.code:
                found.append(f"{call}\n    with {parameter} = {mapped(str, change)} it gave {error}")
            if isinstance(error, npuemu.StreamFaultError):
                inputs = defaults | uploaded(device, call)  # a fault leaves a tensor in place unwritten
    report(found)
