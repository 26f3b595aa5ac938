import json
import os
import shutil
import subprocess
import urllib.request

import numpy as np
import pytest
from prometheus_client.parser import text_string_to_metric_families

from harness.apis import GrpcApi, raises
from harness.holding import held
from harness.processes import NPUEMU, free_port, npuemu_command, server, wait_until
from harness.tenants import tenant_server
from npuemu import __version__, connect, ops
from npuemu._transport.identity import identity_of

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """Alice has run three Fracs and made one mistake, and Bob has left a hole in the second device."""
    metrics = f"127.0.0.1:{free_port()}"
    flags = "--memory=4MiB", "--devices=2", f"--metrics-listen={metrics}"
    tenants = {"root": "admin = true", "alice": 'quota.memory = "1MiB"', "bob": ""}
    with tenant_server(tmp_path_factory.mktemp("monitoring"), *flags, **tenants) as process:
        process.metrics = metrics
        alice, bob = process.connect("alice"), process.connect("bob", device=1)
        x = alice.tensor(np.ones(1024, np.float32))
        for _ in range(3):
            ops.inplace_frac(x)
        x.numpy()
        with raises(207001, "MEMORY_QUOTA_EXCEEDED"):
            alice.malloc(2 << 20)
        hole, _pin = bob.malloc(1 << 20), bob.malloc(1 << 20)
        hole.free()
        yield process


def smi(process, tenant, *flags):
    environment = os.environ | {"NPUEMU_TOKEN": f"{tenant}-token"}
    return npuemu_command("smi", "--address", process.address, "--interval=0.05", *flags, env=environment)


def test_an_admin_sees_everyone(shared):
    status = json.loads(smi(shared, "root", "--json").stdout)
    rows = [(s["tenant"], s["device"], s["memory_used"], s["launches"]) for s in status["sessions"]]
    assert rows == [("alice", 0, 4096, 3), ("bob", 1, 1 << 20, 0)]
    assert [device["fragmentation"] for device in status["devices"]] == [0, pytest.approx(1 / 3)]
    assert "33%" in smi(shared, "root").stdout


def test_a_tenant_sees_only_its_own(shared):
    status = json.loads(smi(shared, "alice", "--json").stdout)
    assert [session["tenant"] for session in status["sessions"]] == ["alice"]
    assert [(d["memory_used"], d["memory_total"]) for d in status["devices"]] == [(4096, 1 << 20), (0, 1 << 20)]
    assert [device["launches"] for device in json.loads(smi(shared, "bob", "--json").stdout)["devices"]] == [0, 0]
    assert "UNAUTHENTICATED" in smi(shared, "nobody").stderr


def test_only_an_admin_can_end_a_session(shared):
    victim = shared.connect("bob")
    number = max(session["session"] for session in json.loads(smi(shared, "bob", "--json").stdout)["sessions"])
    assert "PERMISSION_DENIED" in smi(shared, "alice", "--end", number).stderr
    victim.memory_info()
    assert smi(shared, "root", "--end", number).returncode == 0
    with raises(107002, "SESSION_LOST", "an admin ended it"):
        victim.memory_info()
    assert f"no session {number}" in smi(shared, "root", "--end", number).stderr


def test_watching_shows_a_queue_and_then_its_work(shared):
    command = [*NPUEMU, "smi", "--address", shared.address, "--interval=0.05", "--watch", "--json"]
    environment = os.environ | {"NPUEMU_TOKEN": "root-token"}
    with shared.connect("root") as device, subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as watch:
        try:
            rows = (row for line in watch.stdout for row in json.loads(line)["sessions"] if row["tenant"] == "root")
            x = device.tensor(np.ones(4, np.float32))
            with held(device.default_stream):
                for _ in range(50):
                    ops.inplace_frac(x)
                assert any(row["queued_commands"] == 51 for row in rows)
            row = next(row for row in rows if row["launches"])
            assert row["launches_per_second"] > 0
            assert row["busy_share"] > 0
        finally:
            watch.kill()


def test_a_session_shows_its_client_program_and_age_as_plain_text(shared):
    hostile = "\x1b[2J[red]\n" + "x" * 1000
    with GrpcApi(shared.address, "bob-token"), GrpcApi(shared.address, "bob-token", client=hostile, program=hostile):
        rows = json.loads(smi(shared, "bob", "--json").stdout)["sessions"]
        table = smi(shared, "bob").stdout
    python, *_, stock, claimed = sorted(rows, key=lambda row: row["session"])
    by_age = [row["age_seconds"] for row in (claimed, stock, python)]
    assert 0 < by_age[0] < by_age[1] < by_age[2]
    assert (python["client"], python["pid"]) == (f"npuemu-python/{__version__}", os.getpid())
    assert python["program"]
    assert python["peer"].startswith("127.0.0.1:")
    assert (stock["client"].partition("/")[0], stock["program"], stock["pid"]) == ("grpc-python", "", None)
    assert claimed["program"] == claimed["client"] == r"\x1b[2J[red]\n".ljust(80, "x")
    assert r"\x1b[2J[red]\n" in table
    assert python["client"] in table


@pytest.mark.parametrize(
    ("command", "program"),
    [
        ("/home/me/bin/llama-cli --key secret", "llama-cli"),
        ("python3.11 -u -X dev /home/me/train.py secret", "train.py"),
        ("python -m pytest secret", "pytest"),
        ("python -umpytest secret", "pytest"),
        ("python -c secret", "python"),
        ("python - secret", "python"),
        ("caf\udce9", r"caf\udce9"),
        ("", ""),
    ],
)
def test_a_programs_name_has_no_folder_or_argument(command, program):
    assert identity_of("python", command.split(), 1).program == program


def scrape(address):
    """Gives a function that finds one sample's value."""
    text = DIRECT.open(f"http://{address}/metrics").read().decode()
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]

    def value(name, **labels):
        (found,) = [s.value for s in samples if s.name == f"npuemu_{name}" and labels.items() <= s.labels.items()]
        return found

    return value


def test_metrics(shared):
    value = scrape(shared.metrics)
    assert value("launches_total", tenant="alice", operator="InplaceFrac") == 3
    assert value("queue_seconds_count", tenant="alice") == value("run_seconds_count", tenant="alice") == 3
    assert value("errors_total", tenant="alice", reason="MEMORY_QUOTA_EXCEEDED") == 1
    moved = [value("moved_bytes_total", tenant="alice", direction=way) for way in ("to_device", "within", "to_host")]
    assert moved == [4096, 3 * 2 * 4096, 4096]
    assert value("memory_used_bytes", tenant="bob", device="1") == 1 << 20
    assert value("memory_largest_free_block_bytes", device="1") == 2 << 20


def test_metrics_have_errors_and_quota_use_by_tenant(shared):
    with GrpcApi(shared.address, "bob-token") as bob:
        bob.call("CreateStream")
        with raises(207001, "OUT_OF_MEMORY"):
            bob.malloc(1 << 30)
        with raises(507033, "UNAUTHENTICATED"):
            shared.connect("nobody")
        value = scrape(shared.metrics)
    assert value("errors_total", tenant="bob", reason="OUT_OF_MEMORY") == 1
    assert value("errors_total", tenant="", reason="UNAUTHENTICATED") >= 1
    assert [value("quota_used", tenant="alice", quota="memory", device=index) for index in "01"] == [4096, 0]
    assert value("quota_limit", tenant="alice", quota="memory", device="0") == 1 << 20
    assert [value(name, tenant="bob", quota="streams") for name in ("quota_used", "quota_limit")] == [1, 1024]
    assert value("quota_used", tenant="alice", quota="plan_memory") > 0


def test_with_no_tenants_file_quota_use_is_the_fullest_sessions():
    metrics = f"127.0.0.1:{free_port()}"
    with server(f"--metrics-listen={metrics}") as process, connect(process.address) as a, connect(process.address) as b:
        _held = a.malloc(1024), b.malloc(4096)
        value = scrape(metrics)
    assert [value("quota_used", tenant="default", quota=kind) for kind in ("memory", "sessions")] == [4096, 2]


@pytest.mark.skipif(not shutil.which("prometheus"), reason="needs Prometheus")
def test_a_real_prometheus_scrapes_them(shared, tmp_path):
    job = {"job_name": "npuemu", "scrape_interval": "1s", "static_configs": [{"targets": [shared.metrics]}]}
    (configuration := tmp_path / "prometheus.yml").write_text(json.dumps({"scrape_configs": [job]}))
    address = f"127.0.0.1:{free_port()}"
    flags = f"--config.file={configuration}", f"--storage.tsdb.path={tmp_path}", f"--web.listen-address={address}"

    def launches():
        try:
            answer = DIRECT.open(f"http://{address}/api/v1/query?query=npuemu_launches_total%7Btenant=%22alice%22%7D")
        except OSError:
            return []
        return [row["value"][1] for row in json.load(answer)["data"]["result"]]

    with subprocess.Popen(["prometheus", *flags]) as prometheus:
        try:
            wait_until(launches)
            assert launches() == ["3"]
        finally:
            prometheus.kill()
