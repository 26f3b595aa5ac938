"""`make test-image`. BASE_IMAGE names another base, and ENGINE chooses between docker and podman."""

import contextlib
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import trustme

import npuemu
from harness.apis import PythonApi, memory_held
from harness.driver import schedule
from harness.driver.checking import check
from harness.driver.maker import NAMES, Maker
from harness.edges import edges, running
from harness.messages import HEADER_OPERATORS
from harness.processes import free_port, npuemu_command, run_python, wait_until

ROOT = Path(__file__).parents[2]
IMAGE = "localhost/npuemu-test"

pytestmark = pytest.mark.timeout(1200)


@pytest.fixture(scope="module")
def engine():
    for name in [os.environ["ENGINE"]] if "ENGINE" in os.environ else ["docker", "podman"]:
        if shutil.which(name) and subprocess.run([name, "info"], capture_output=True).returncode == 0:
            break
    else:
        pytest.fail("neither Docker nor Podman is running here")

    def run(*words):
        return subprocess.run([name, *words], cwd=ROOT, capture_output=True, text=True)

    base = [f"--build-arg=BASE_IMAGE={os.environ['BASE_IMAGE']}"] if "BASE_IMAGE" in os.environ else []
    # Podman's own format has no place for a health check.
    build = run("build", *base, *["--format=docker"] * (name == "podman"), "-f", "docker/Dockerfile", "-t", IMAGE, ".")
    assert build.returncode == 0, build.stdout + build.stderr
    return run


@contextlib.contextmanager
def container(engine, *options, config_in=None):
    """Started as the manual says, but on a free port of loopback."""
    manual = (ROOT / "docs/deployment.md").read_text("utf-8").replace("\\\n", "")
    insecure, secure = re.findall(r"docker run (.*) npuemu\n", manual)
    documented = secure.replace("$PWD", str(config_in)) if config_in else insecure
    address = f"127.0.0.1:{free_port()}"
    flags = shlex.split(re.sub(r"-p \S+", f"-p {address}:50051", documented.replace("--rm", "--detach")))
    started = engine("run", *flags, *options, IMAGE)
    assert started.returncode == 0, started.stderr
    name = started.stdout.strip()
    try:
        wait_until(lambda: "listening on" in engine("logs", name).stdout or not state(engine, name)["Running"])
        yield name, address
    finally:
        engine("rm", "--force", name)


def state(engine, name):
    return json.loads(engine("inspect", name).stdout)[0]["State"]


def log(engine, name):
    return [json.loads(line) for line in engine("logs", name).stderr.splitlines()]


@pytest.mark.parametrize("options", [[], ["--env=NUMBA_CPU_NAME=generic"]], ids=["this processor", "any processor"])
def test_every_operator_and_type_runs_with_no_compiler(engine, options):
    with container(engine, *options) as (name, address), PythonApi(address) as api:
        for operator in NAMES:
            maker = Maker(operator)
            check(api, [*schedule.every_api_and_layout(maker), *schedule.every_sample_and_type(maker)])
        for operator in HEADER_OPERATORS:
            check(api, schedule.large(Maker(operator)))
        assert [record["message"].split()[0] for record in log(engine, name)] == ["serving"]


def test_the_readmes_example(engine):
    example = re.search("```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)[1]
    with container(engine) as (_, address):
        result = run_python(example.replace("npuemu.local()", "npuemu.connect()"), NPUEMU_ADDRESS=address)
    assert result.stdout == "[0, 0]\n[4.0, 1.5]\n"


def test_the_manuals_server_for_a_network_wants_tls_and_a_token(engine, tmp_path):
    (config := tmp_path / "config").mkdir()
    (config / "tenants.toml").write_text('[tenants.ci]\ntokens = ["letmein"]')
    (authority := trustme.CA()).cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    issued = authority.issue_cert("127.0.0.1")
    issued.cert_chain_pems[0].write_to_path(config / "server.pem")
    issued.private_key_pem.write_to_path(config / "server.key")
    with container(engine, config_in=tmp_path) as (_, address):
        with npuemu.connect(address, token="letmein", ca=ca) as device:
            assert device.ones(3).sum().item() == 3
        with pytest.raises(npuemu.SessionError, match="token"):
            npuemu.connect(address, ca=ca)


def test_it_is_not_root_has_a_health_check_and_drains_on_sigterm(engine):
    with container(engine, "--env=NPUEMU_GRACE_SECONDS=600") as (name, address):
        assert engine("exec", name, "id", "-u").stdout == "65532\n"
        kind, check = json.loads(engine("inspect", name).stdout)[0]["Config"]["Healthcheck"]["Test"]
        assert (kind, engine("exec", name, "sh", "-c", check).returncode) == ("CMD-SHELL", 0)
        with npuemu.connect(address) as device:
            engine("kill", "--signal=TERM", name)
            wait_until(lambda: npuemu_command("health", "--address", address).returncode)
            assert engine("exec", name, "sh", "-c", check).returncode == 1
            assert device.tensor([7]).numpy() == 7
        assert engine("wait", name).stdout == "0\n"
        assert [record["message"] for record in log(engine, name)[1:]] == ["draining", "stopped"]


def test_memory_and_workers_follow_the_limits(engine):
    with container(engine, "--memory=1g", "--cpus=1") as (name, address), npuemu.connect(address) as device:
        assert log(engine, name)[0]["workers"] == 1
        assert device.memory_info().total == 800 << 20


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("sanitize", [False, True])
def test_a_full_device_takes_every_edge_within_the_limit(engine, sanitize):
    with container(engine, "--memory=1g", "--memory-swap=1g") as (name, address):
        with npuemu.connect(address) as device:
            size = device.memory_info().total
            device.empty(size, np.uint8).memset(1)
            device.synchronize()
        room = size - 4096  # for rounding, and the sanitizer's token workspace
        for edge in (edge for operator in NAMES for edge in edges(operator, room)):
            wait_until(lambda: memory_held(address) == 0)
            with running(address, edge, sanitize=sanitize):
                pass
        assert state(engine, name)["Running"]


def test_a_device_larger_than_the_limit_is_refused(engine):
    with container(engine, "--memory=1g", "--env=NPUEMU_MEMORY=2GiB") as (name, _):
        assert engine("wait", name).stdout == "1\n"
        (record,) = log(engine, name)
        assert "more than the container's limit of 1073741824" in record["message"]
