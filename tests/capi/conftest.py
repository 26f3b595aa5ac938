import pytest

from harness.c_api import CApi


@pytest.fixture
def c(toolkit, npu_address, monkeypatch):
    monkeypatch.setenv("NPUEMU_ADDRESS", npu_address)
    with CApi(toolkit) as api:
        yield api
