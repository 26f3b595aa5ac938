"""Gives pytest the `npu` fixture: one server for the run, and a fresh, sanitized session for each test."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

import pytest

import npuemu
from npuemu._debug.options import sanitizer_from_environment


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("npuemu")
    group.addoption("--npu-address", metavar="HOST:PORT", help="use this npuemu server, not a private one")
    group.addoption("--npu-memory", metavar="SIZE", default="1GiB", help="the private server's memory (1GiB)")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "npu(**keywords): open the npu fixture with these keywords of npuemu.connect")


@pytest.fixture(scope="session")
def npu_connect(pytestconfig: pytest.Config) -> Iterator[Callable[..., npuemu.Device]]:
    """Opens sessions on this run's npuemu server, which starts when a test first needs it."""
    connect = partial(npuemu.connect, sanitize=sanitizer_from_environment(default="1") or False)
    if address := pytestconfig.getoption("--npu-address"):
        yield partial(connect, address)
        return
    with npuemu.local(memory=pytestconfig.getoption("--npu-memory"), sanitize=False) as owner:
        yield partial(connect, owner.address, token=owner.token, tls=False)


@pytest.fixture
def npu(npu_connect: Callable[..., npuemu.Device], request: pytest.FixtureRequest) -> Iterator[npuemu.Device]:
    """An npuemu.Device with a session of its own, closed after the test."""
    marker = request.node.get_closest_marker("npu")
    with npu_connect(**marker.kwargs if marker else {}) as device:
        yield device
