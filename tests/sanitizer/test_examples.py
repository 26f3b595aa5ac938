import contextlib
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import npuemu

ROOT = Path(__file__).parents[2]
EXPECTED = {
    "buffer_overrun": ("BUFFER_OVERRUN", "at least 32 bytes"),
    "double_free": ("DOUBLE_FREE", "it was freed at"),
    "executor_destroyed_twice": ("EXECUTOR_MISUSED", "launched or destroyed at"),
    "hardware_limit": ("HARDWARE_LIMIT", "Cat refused uint64"),
    "leak": ("LEAK", "4096 bytes"),
    "masked_select_tail": ("UNWRITTEN_READ", "wrote only 3 of out's 8"),
    "missing_workspace": ("WORKSPACE_MISSING", "given 0 bytes"),
    "read_before_sync": ("DATA_RACE", "on the host"),
    "read_write_race": ("DATA_RACE", "read-write"),
    "shape_read_early": ("SHAPE_READ_EARLY", "MaskedSelect decides it"),
    "shared_workspace": ("DATA_RACE", "writes workspace"),
    "unwritten_read": ("UNWRITTEN_READ", "from byte 16"),
    "use_after_free": ("USE_AFTER_FREE", "it was freed at"),
    "wait_before_record": ("EVENT_MISUSED", "never recorded"),
    "workspace_freed_early": ("FREED_IN_USE", "synchronise the default stream"),
    "write_read_race": ("DATA_RACE", "write-read"),
    "write_write_race": ("DATA_RACE", "bytes 12 to 31"),
}


def test_every_example_is_checked():
    assert sorted(path.stem for path in (ROOT / "examples/bugs").glob("[a-z]*.py")) == sorted(EXPECTED)


@pytest.mark.parametrize("name", EXPECTED)
@pytest.mark.parametrize("runs", [5, pytest.param(100, marks=pytest.mark.exhaustive)])
@pytest.mark.slow
def test_a_bug_is_caught_on_every_run_and_its_fix_is_clean(npu_connect, monkeypatch, name, runs):
    monkeypatch.setattr("gc.collect", lambda: 0)  # these make no cycles, and pytest's heap is slow to search
    program, (reason, words) = runpy.run_path(ROOT / f"examples/bugs/{name}.py")["program"], EXPECTED[name]
    sanitizer = npuemu.Sanitizer(leaks=name == "leak")
    for _ in range(runs):
        is_warning = reason in ("FREED_IN_USE", "HARDWARE_LIMIT")
        heard = pytest.warns(npuemu.SanitizerWarning) if is_warning else pytest.raises(npuemu.SanitizerError)
        with contextlib.closing(npu_connect(sanitize=sanitizer)) as device, heard:
            program(device, fixed=False)
        (finding,) = device.findings
        assert finding.reason == reason
        assert words in finding.message
        assert re.search(rf"{name}\.py:\d+", finding.message)
    with npu_connect(sanitize=sanitizer) as device:
        program(device, fixed=True)
    assert device.findings == []


def test_the_examples_run_as_a_program():
    printed = subprocess.check_output([sys.executable, "examples/bugs", "write_read_race"], cwd=ROOT, text=True)
    assert "write-read race" in printed
    assert printed.endswith("fixed:\nclean\n")
