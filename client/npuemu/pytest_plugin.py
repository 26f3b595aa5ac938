"""Gives pytest the `npu` fixture: one server for the run, and a fresh session for each test."""

from __future__ import annotations

from collections.abc import Iterator

import pytest

import npuemu


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("npuemu")
    group.addoption("--npu-address", metavar="HOST:PORT", help="use this npuemu server, not a private one")
    group.addoption("--npu-memory", metavar="SIZE", default="1GiB", help="the private server's memory (1GiB)")


@pytest.fixture(scope="session")
def npu_address(pytestconfig: pytest.Config) -> Iterator[str]:
    """The address of this run's npuemu server, which starts when a test first needs it."""
    if address := pytestconfig.getoption("--npu-address"):
        yield address
        return
    with npuemu.local(memory=pytestconfig.getoption("--npu-memory")) as device:
        yield device.address


@pytest.fixture
def npu(npu_address: str) -> Iterator[npuemu.Device]:
    """An npuemu.Device with a session of its own, closed after the test."""
    with npuemu.connect(npu_address) as device:
        yield device
