import pytest

from harness.c_door import CDoor


@pytest.fixture
def c(toolkit, npu_address, monkeypatch):
    monkeypatch.setenv("NPUEMU_ADDRESS", npu_address)
    with CDoor(toolkit) as door:
        yield door
