"""Gives pytest the `npu` fixture: one server for the run, and a fresh session for each test."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

import pytest

import npuemu


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("npuemu")
    group.addoption("--npu-address", metavar="HOST:PORT", help="use this npuemu server, not a private one")
    group.addoption("--npu-memory", metavar="SIZE", default="1GiB", help="the private server's memory (1GiB)")


@pytest.fixture(scope="session")
def npu_connect(pytestconfig: pytest.Config) -> Iterator[Callable[..., npuemu.Device]]:
    """Opens sessions on this run's npuemu server, which starts when a test first needs it."""
    if address := pytestconfig.getoption("--npu-address"):
        yield partial(npuemu.connect, address)
        return
    with npuemu.local(memory=pytestconfig.getoption("--npu-memory")) as owner:
        yield partial(npuemu.connect, owner.address, token=owner.token, tls=False)


@pytest.fixture
def npu(npu_connect: Callable[..., npuemu.Device]) -> Iterator[npuemu.Device]:
    """An npuemu.Device with a session of its own, closed after the test."""
    with npu_connect() as device:
        yield device
