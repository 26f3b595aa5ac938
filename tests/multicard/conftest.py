import signal

import pytest

from harness.c_api import CApi
from harness.processes import server


@pytest.fixture(scope="session")
def cards():
    """The address of a server with eight devices. It must log nothing."""
    with server("--devices=8", "--memory=128MiB") as process:
        yield process.address
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""


@pytest.fixture
def c(toolkit, cards, monkeypatch):
    monkeypatch.setenv("NPUEMU_ADDRESS", cards)
    with CApi(toolkit) as api:
        yield api
