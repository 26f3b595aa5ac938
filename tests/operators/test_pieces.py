"""Rows in pieces, and sorts in runs. This server cuts them so short that the small samples need it."""

import pytest

from harness.apis import PythonApi
from harness.driver import schedule
from harness.driver.checking import check
from harness.driver.maker import THOROUGH, Maker
from harness.driver.through_ops import check_errors
from harness.edges import sample_plans
from harness.processes import python_command, server

SERVER = """
from dataclasses import replace
from math import prod
from npuemu_server.__main__ import main
from npuemu_server.backends.cpu import tiling
from npuemu_server.ops.catalog import sorting
from npuemu_server.ops.framework.planner import Planner

cut = Planner._cut
# About a third, so that there is a middle piece and the last is often shorter.
Planner._cut = lambda self, rows, *rest: cut(self, replace(rows, longest=max(prod(rows.shape) // 3, 1)), *rest)
sorting._RUN_LENGTH = 3
tiling._TINY_COST = tiling._SHORT_COST = 0
tiling._FEWEST_TILES = 3
main()
"""


def has_rows(name):
    steps = [step for plan in sample_plans(name) for step in plan.steps]
    return any(step.pieces or step.kernel.name == "sort_rows" for step in steps)


@pytest.fixture(scope="module")
def api():
    command = python_command(SERVER)
    with (
        server("--memory=256MiB", "--workers=2", stderr=None, command=command) as process,
        PythonApi(process.address) as api,
    ):
        yield api


@pytest.mark.parametrize("name", [name for name in THOROUGH if has_rows(name)])
def test_results_and_errors(api, name):
    maker = Maker(name)
    # Whether a sum overflows on its way depends on its order.
    special = [call for call in schedule.special_values(maker) if call.dtype == "float32" and not call.may_overflow]
    check(api, [*schedule.every_sample_and_type(maker), *schedule.rank_0_and_empty(maker), *special])
    check_errors(api.device, name)
