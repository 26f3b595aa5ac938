"""Jobs of several ranks, started as their users start them."""

import socket
import subprocess
import sys
from pathlib import Path

import pytest
from programs.trainer import train
from support import NPUEMU, error
from transformers import GPT2LMHeadModel

BIN, PROGRAMS = Path(sys.executable).parent, Path(__file__).with_name("programs")


def launch(*command, size, flags=()):
    words = NPUEMU, "exec", f"--devices={size}", "--memory=1GiB", *flags, "--", *command
    return subprocess.run(words, capture_output=True, text=True, timeout=600)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def torchrun(size, *parts, flags=()):
    place = "--master-addr=127.0.0.1", f"--master-port={free_port()}"
    command = BIN / "torchrun", f"--nproc-per-node={size}", *place, PROGRAMS / "parallel.py", *parts
    return launch(*command, size=size, flags=flags)


@pytest.fixture(autouse=True)
def _on_loopback(monkeypatch):
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    monkeypatch.delenv("NPUEMU_ADDRESS")


@pytest.mark.parametrize(("size", "flags"), [(2, ["--sanitize"]), (4, [])])
def test_parallel_training_matches_one_cpu_process_and_collectives_match_gloo(size, flags):
    parts = "ddp", "sharded", "tensor_parallel", "calls", "graph"
    result = torchrun(size, *parts, flags=flags)
    assert result.returncode == 0, result.stderr
    errors = dict(line.split() for line in result.stdout.splitlines() if line.startswith(parts))
    print(errors)
    assert tuple(errors) == parts
    assert max(map(float, errors.values())) < 1e-5


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("disagree", ["rank 0 called AllReduce(4 x float32, sum)", "rank 1 called AllReduce(5 x float32, sum)"]),
        ("die", ["rank 1 (device 1) has ended"]),
    ],
)
def test_a_mistake_ends_the_job_with_its_message(mistake, words):
    result = torchrun(2, mistake)
    assert result.returncode
    assert all(line in result.stderr for line in words), result.stderr


def test_accelerate_launches_a_trainer_on_two(tmp_path):
    options = "--num_processes=2", "--multi_gpu", "--main_process_ip=127.0.0.1", f"--main_process_port={free_port()}"
    result = launch(BIN / "accelerate", "launch", *options, PROGRAMS / "trainer.py", tmp_path, size=2)
    assert result.returncode == 0, result.stderr
    found, expected = GPT2LMHeadModel.from_pretrained(tmp_path), train(tmp_path / "cpu", use_cpu=True).model
    assert max(map(error, found.parameters(), expected.parameters())) < 1e-3
