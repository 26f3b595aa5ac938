"""Every operator against its reference, through the three APIs."""

import contextlib

import pytest

from harness.apis import GrpcApi, PythonApi
from harness.c_api import CApi
from harness.driver import schedule
from harness.driver.checking import failures
from harness.driver.comparison import report
from harness.driver.layouts import LAYOUTS
from harness.driver.maker import NAMES, THOROUGH, Maker
from harness.driver.runner import Runner


def names_where(condition):
    return [name for name in THOROUGH if condition(Maker(name))]


@pytest.fixture(scope="module")
def runner_for(npu_address, toolkit, pytestconfig):
    """Chooses a call's session. Half of the layouts are sanitized, but not in C, which has one session a process."""
    always = pytestconfig.getoption("--sanitize")
    with contextlib.ExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setenv("NPUEMU_ADDRESS", npu_address)
        patch.setenv("NPUEMU_SANITIZE", str(int(always)))

        def start(api):
            return stack.enter_context(Runner(stack.enter_context(api)))

        runners = {
            "python": [start(PythonApi(npu_address, sanitize=sanitize)) for sanitize in (always, True)],
            "grpc": [start(GrpcApi(npu_address, sanitize=sanitize)) for sanitize in (always, True)],
            "c": [start(CApi(toolkit))] * 2,
        }
        yield lambda call: runners[call.api][LAYOUTS.index(call.layout) % 2]


@pytest.fixture
def check(name, runner_for):
    def check(*schedules):
        maker = Maker(name)
        calls = [call for make_calls in schedules for call in make_calls(maker)]
        assert calls
        report(failures(calls, runner_for))

    return check


@pytest.mark.parametrize("name", [name for name in NAMES if name not in THOROUGH])
def test_each_api(check):
    """The others' samples are in test_ops.py."""
    check(schedule.every_api)


@pytest.mark.parametrize("name", THOROUGH)
def test_samples(check):
    check(schedule.every_api_and_layout, schedule.every_sample_and_type, schedule.rank_0_and_empty)


@pytest.mark.parametrize("name", [name for name in NAMES if schedule.default_scalars(Maker(name))])
def test_scalars_left_out(check):
    check(schedule.scalars_left_out)


@pytest.mark.parametrize("name", THOROUGH)
def test_special_values(check):
    check(schedule.special_values)


@pytest.mark.parametrize("name", names_where(schedule.has_mixed_types))
def test_mixed_types(check):
    check(schedule.mixed_types)


@pytest.mark.parametrize("name", names_where(lambda maker: maker.info.out_types and maker.operator.outputs))
def test_other_output_types(check):
    check(schedule.other_output_types)


@pytest.mark.parametrize("name", names_where(schedule.has_aliasing))
def test_aliasing(check):
    check(schedule.aliasing)


def have_different_results(calls):
    return len({b"".join(result.tobytes() for result in call.expected.values()) for call in calls}) == len(calls)


@pytest.mark.parametrize("name", names_where(schedule.scalar_parameters))
def test_the_same_call_with_other_scalars(name, runner_for):
    """The calls are queued together, and then again in reverse, so that each has the addresses that another had."""
    found = []
    for parameter, lists in schedule.other_scalars(Maker(name)):
        assert any(map(have_different_results, lists)), f"a stale {parameter} would not show in its first sample"
        for calls in lists:
            found += failures(calls, runner_for) + failures(calls[::-1], runner_for)
    report(found)
