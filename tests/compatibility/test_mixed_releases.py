"""The release's client, server, binaries and toolkit each work with the rest of the checkout."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from harness.processes import server

HERE = Path(__file__).parent
C_OUTPUT = """\
Ascend910B3 1.5
muls: -6 6
muls: -9 9
layer_norm: -0.75 0.75
layer_norm: -0.6 0.6
cat: -3 3 5 7
mul: 9 9
rebound: -15 21
wrong shape: 161002, explained
null: 161001
masked_select: 7
"""


def output_of(*command, **environment):
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=150)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_the_released_client_with_this_server(released, npu_address):
    assert output_of(sys.executable, HERE / "client_program.py", npu_address, **released) == "done\n"


def test_this_client_with_the_released_server(released):
    with server("--memory=256MiB", stderr=None, **released) as process:
        assert output_of(sys.executable, HERE / "client_program.py", process.address) == "done\n"


@pytest.fixture(scope="module")
def run_released_binary(released_toolkit, npu_address, tmp_path_factory):
    binary = tmp_path_factory.mktemp("binary") / "program"
    # It has no rpath, so LD_LIBRARY_PATH alone chooses its libraries.
    paths = f"-I{released_toolkit}/include", f"-L{released_toolkit}/lib64"
    output_of("cc", HERE / "program.c", *paths, "-lascendcl", "-lnnopbase", "-lopapi", "-o", binary)
    return lambda toolkit: output_of(binary, LD_LIBRARY_PATH=str(toolkit / "lib64"), NPUEMU_ADDRESS=npu_address)


def test_a_released_binary_with_these_libraries(run_released_binary, toolkit):
    assert run_released_binary(toolkit) == C_OUTPUT


def test_a_released_toolkit_on_these_packages(run_released_binary, released_toolkit):
    assert run_released_binary(released_toolkit) == C_OUTPUT
