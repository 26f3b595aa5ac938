import gc
import os
import shutil
import sys
from functools import partial

import hypothesis
import pytest

import npuemu
from harness.apis import GrpcApi, PythonApi
from harness.c_api import PREAMBLE, build
from harness.processes import npuemu_command, server

pytest_plugins = ["pytester"]

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # or every full collection would search all of PyTorch


@pytest.fixture(scope="session", autouse=True)
def _own_environment(pytestconfig):
    """Keeps the developer's settings out of the tests, and the tests' kernels out of the developer's cache."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith("NPUEMU_"):
                patch.delenv(name)
        patch.setenv("NPUEMU_CACHE_DIR", str(pytestconfig.cache.mkdir("kernels")))
        patch.setenv("NPUEMU_LOG_LEVEL", "warning")
        yield


@pytest.fixture(scope="session")
def npu_address(pytestconfig):
    """One server with no token, which the `npu` fixture uses too."""
    command = [pytestconfig.getoption("--server-python"), "-m", "npuemu_server"]
    # A fixture's unary session sends no pings, and may lie idle while other tests run.
    flags = ["--no-compiled-kernels"] if pytestconfig.getoption("--no-compiled-kernels") else []
    with server("--memory=1GiB", "--lease-seconds=86400", *flags, stderr=None, command=command) as process:
        yield process.address


@pytest.fixture(scope="session")
def npu_connect(npu_address):
    return partial(npuemu.connect, npu_address)


@pytest.fixture
def unary(npu_address):
    with GrpcApi(npu_address) as api:
        yield api


def pytest_addoption(parser):
    parser.addoption("--sanitize", action="store_true", help="open the operator tests' sessions with the sanitizer")
    parser.addoption("--server-python", default=sys.executable, help="run the tests' shared server with this Python")
    parser.addoption("--no-compiled-kernels", action="store_true", help="have the shared server run only NumPy")


@pytest.fixture(params=[PythonApi, GrpcApi], ids=["python", "grpc"])
def api(request, npu_address):
    with request.param(npu_address, sanitize=request.config.getoption("--sanitize")) as api:
        yield api


@pytest.fixture(scope="session")
def generic_address():
    """A server whose kernels may use no vector extensions."""
    with server("--memory=1GiB", "--lease-seconds=86400", stderr=None, NUMBA_CPU_NAME="generic") as process:
        yield process.address


@pytest.fixture(scope="session", params=["npu", pytest.param("generic", marks=pytest.mark.slow)])
def any_processor(request):
    """A session on the usual server, and on the generic one."""
    with PythonApi(request.getfixturevalue(f"{request.param}_address")) as api:
        yield api


@pytest.fixture(scope="session")
def toolkit(tmp_path_factory):
    if sys.platform != "linux" or not shutil.which("c++"):
        pytest.skip("needs Linux, and compilers for C and C++")
    folder = tmp_path_factory.mktemp("capi") / "tool kit's é"
    assert npuemu_command("toolkit", folder).stderr == ""
    return folder


@pytest.fixture
def program(toolkit, tmp_path, npu_address, monkeypatch):
    monkeypatch.setenv("NPUEMU_ADDRESS", npu_address)

    def compiled(source, *flags):
        (path := tmp_path / "program.cpp").write_text(PREAMBLE + source)
        return build(toolkit, path, tmp_path / "program", *flags)

    return compiled
