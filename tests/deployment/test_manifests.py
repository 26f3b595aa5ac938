"""`make test-manifests`. The API server has no nodes, so it judges the manifests and runs nothing."""

import contextlib
import json
import os
import secrets
import shutil
import subprocess
from pathlib import Path

import pytest
import trustme

from harness.processes import free_port, server, wait_until
from harness.tenants import tenants_toml

ROOT = Path(__file__).parents[2]


@pytest.fixture
def docker_folder(tmp_path):
    folder = shutil.copytree(ROOT / "docker", tmp_path / "docker")
    (folder / "fleet/tenants.toml").write_text(tenants_toml(ci=""))
    return folder


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    folder, token = tmp_path_factory.mktemp("cluster"), secrets.token_hex()
    store, peers, port = f"http://127.0.0.1:{free_port()}", f"http://127.0.0.1:{free_port()}", free_port()
    trustme.CA().private_key_pem.write_to_path(key := folder / "accounts.key")
    (folder / "tokens.csv").write_text(f"{token},admin,1,system:masters\n")
    etcd = ["etcd", f"--data-dir={folder}/etcd", f"--listen-peer-urls={peers}", "--unsafe-no-fsync"]
    etcd += [f"--listen-client-urls={store}", f"--advertise-client-urls={store}"]
    api = [
        "kube-apiserver",
        f"--etcd-servers={store}",
        f"--cert-dir={folder}",
        f"--token-auth-file={folder}/tokens.csv",
    ]
    api += ["--bind-address=127.0.0.1", f"--secure-port={port}", "--advertise-address=127.0.0.1"]
    api += ["--endpoint-reconciler-type=none", "--disable-admission-plugins=ServiceAccount"]
    api += [f"--service-account-{flag}={key}" for flag in ("key-file", "signing-key-file")]
    api += ["--service-account-issuer=test", "--service-cluster-ip-range=10.0.0.0/24"]

    def run(*words, given=None):
        command = ["kubectl", f"--server=https://127.0.0.1:{port}", f"--token={token}", f"--cache-dir={folder}"]
        command += [f"--certificate-authority={folder}/apiserver.crt", f"--kubeconfig={os.devnull}"]
        return subprocess.run([*command, *words], input=given, capture_output=True, text=True)

    with contextlib.ExitStack() as stack, (folder / "log").open("w") as log:
        processes = [stack.enter_context(subprocess.Popen(command, stderr=log)) for command in (etcd, api)]
        for process in processes:
            stack.callback(process.kill)
        wait_until(lambda: any(p.poll() for p in processes) or run("get", "--raw=/readyz").returncode == 0)
        assert not any(process.poll() for process in processes), (folder / "log").read_text()[-2000:]
        yield run


@pytest.mark.parametrize("kustomization", ["fleet", "autoscaling"])
def test_an_api_server_accepts_them_at_the_restricted_level(kubectl, docker_folder, kustomization):
    applied = kubectl("apply", "--validate=strict", "--warnings-as-errors", "-k", docker_folder / kustomization)
    assert applied.returncode == 0, applied.stderr
    # Only a pod itself is held to the enforced level.
    workloads = json.loads(kubectl("get", "statefulsets,deployments", "-n", "npuemu", "-o", "json").stdout)["items"]
    assert len(workloads) == 2
    for workload in workloads:
        pod = {
            "apiVersion": "v1",
            "kind": "Pod",
            "metadata": {"name": "a"},
            "spec": workload["spec"]["template"]["spec"],
        }
        create = "create", "--dry-run=server", "-n", "npuemu", "-f", "-"
        assert kubectl(*create, given=json.dumps(pod)).stderr == ""
        pod["spec"]["securityContext"] = {}
        assert 'violates PodSecurity "restricted' in kubectl(*create, given=json.dumps(pod)).stderr


def test_compose_accepts_its_file_and_the_server_its_settings(docker_folder):
    compose = ["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]
    command = [*compose, "--file", docker_folder / "fleet/compose.yaml", "config", "--format=json"]
    services = json.loads(subprocess.check_output(command))["services"]
    assert "proxy" in services
    del services["proxy"]
    assert [service["command"] for service in services.values()] == [["serve", f"--replica={n}"] for n in services]
    here = {"NPUEMU_TENANTS": str(docker_folder / "fleet/tenants.toml"), "NPUEMU_AGENT_LISTEN": "127.0.0.1:0"}
    with server(**services["npuemu-0"]["environment"] | here) as process:
        assert process.poll() is None
