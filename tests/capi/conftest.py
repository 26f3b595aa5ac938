import shutil
import sys

import pytest

from harness.c_door import CDoor
from harness.processes import npuemu_command


@pytest.fixture(scope="session")
def toolkit(tmp_path_factory):
    if sys.platform != "linux" or not shutil.which("c++"):
        pytest.skip("needs Linux, and compilers for C and C++")
    folder = tmp_path_factory.mktemp("capi") / "tool kit's é"
    assert npuemu_command("toolkit", folder).stderr == ""
    return folder


@pytest.fixture
def c(toolkit, npu_address, monkeypatch):
    monkeypatch.setenv("NPUEMU_ADDRESS", npu_address)
    with CDoor(toolkit) as door:
        yield door
