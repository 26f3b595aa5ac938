"""The NumPy bodies that compiled kernels override, which the usual server never runs."""

import itertools

import pytest

from harness.apis import Descriptor, PythonApi
from harness.driver import schedule
from harness.driver.call import members, replaced
from harness.driver.checking import check
from harness.driver.maker import Maker
from harness.driver.runner import Placement
from harness.driver.through_ops import check_errors
from harness.processes import server
from npuemu_common.layout import row_major_spec
from npuemu_common.types import dtype_code
from npuemu_server.backends.cpu.overrides import overrides_for
from npuemu_server.ops import kernels
from npuemu_server.ops.framework.planner import make_plan

OVERRIDDEN = ["Take", "MaskedSelect", "Nonzero", "Frac", "ReplicationPad1d", "Permute", "Mm", "ArgMax"]


def calls_of(name):
    maker = Maker(name)
    yield from schedule.every_sample_and_type(maker)
    yield from schedule.rank_0_and_empty(maker)
    yield from schedule.special_values(maker)
    yield from schedule.large(maker)


def steps_of(call):
    arguments = Placement(call).arguments(address=0)
    specs = {
        name: row_major_spec(dtype_code(tensor.dtype), tensor.shape)._replace(strides=tensor.strides)
        for name, tensor in members(arguments, Descriptor).items()
    }
    return make_plan(call.operator, replaced(arguments, specs)).steps


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("kernels")


@pytest.fixture(scope="module")
def portable(cache, pytestconfig):
    with (
        server("--memory=512MiB", "--no-compiled-kernels", f"--cache-dir={cache}", stderr=None) as process,
        PythonApi(process.address, sanitize=pytestconfig.getoption("--sanitize")) as api,
    ):
        yield api


@pytest.mark.parametrize("name", OVERRIDDEN)
@pytest.mark.slow
def test_results_and_errors_with_nothing_compiled(portable, cache, name):
    check(portable, calls_of(name))
    check_errors(portable.device, name)
    # A kernel is stored before it first runs.
    assert not list(cache.iterdir())


def test_those_calls_reach_every_override():
    unreached = overrides_for(kernels())
    for call in itertools.chain.from_iterable(map(calls_of, OVERRIDDEN)):
        for step in steps_of(call):
            if step.kernel in unreached and unreached[step.kernel](step):
                del unreached[step.kernel]
        if not unreached:
            break
    assert [kernel.name for kernel in unreached] == []
