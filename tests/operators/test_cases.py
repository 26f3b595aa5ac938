"""The cases against the declarations, so that nothing that is declared goes untested."""

import itertools
from collections import defaultdict

import pytest

from harness.driver import schedule
from harness.driver.call import parameter_of
from harness.driver.layouts import LAYOUTS
from harness.driver.maker import APIS, NAMES, Maker, as_sample
from harness.opinfo import cases
from npuemu_server.ops import operators


def test_every_declared_operator_has_cases():
    assert sorted(cases()) == sorted(operators())


@pytest.mark.parametrize("name", NAMES)
def test_the_cases_cover_the_declaration(name):
    maker = Maker(name)
    operator, info = maker.operator, maker.info
    calls = [*schedule.every_api_and_layout(maker), *schedule.every_sample_and_type(maker)]
    assert {(call.api, call.layout) for call in calls} == set(itertools.product(APIS, LAYOUTS))

    used = defaultdict(set)
    for call in calls:
        for member, array in call.arrays.items():
            used[parameter_of(member)].add(array.dtype.name)
    refused = {
        parameter_of(member)
        for error in info.errors
        if error.reason == "NOT_SUPPORTED"
        for member in maker.tensors_of(as_sample(error.sample))
    }
    for parameter in operator.inputs:
        is_unsupported = parameter.name in refused and parameter.name not in used
        if parameter.kind.name in ("TENSOR", "TENSOR_LIST") and not is_unsupported:
            assert used[parameter.name] == set(parameter.types), parameter.name
    for parameter in operator.outputs:
        if parameter.types and info.out_types:
            assert set(info.out_types) == set(parameter.types), parameter.name

    if operator.outputs:
        assert info.allows_aliasing == bool(operator.allows_aliasing)
    assert info.is_elementwise or len(info.large_samples) >= 2
