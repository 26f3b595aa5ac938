"""The examples in the docs are run as they are written."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from harness.processes import run_python
from npuemu_server.settings import TenantConfig
from npuemu_server.tenants_file import read_tenants

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def run_shell(script, address, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"NPUEMU_ADDRESS": address, "PATH": path}
    return subprocess.check_output(["sh", "-ec", script], cwd=folder, env=environment, text=True)


def test_the_readmes_python():
    assert run_python(blocks("README.md", "python")[0]).stdout == "[4.  1.5]\n[0 0]\n"


@pytest.mark.parametrize("page", ["multi-card", "graphs", "virtual-memory"])
def test_a_pages_python_prints_what_its_comment_says(page):
    (source,) = blocks(f"docs/{page}.md", "python")
    assert run_python(source).stdout == source.rpartition("# ")[2]


def test_the_readmes_commands(npu_address, tmp_path):
    assert run_shell(blocks("README.md", "sh")[1], npu_address, tmp_path).startswith("[0, 1]\n")
    assert np.load(tmp_path / "y.npy").tolist() == [4, 1.5]


def test_the_demo():
    result = run_python((ROOT / "examples/demo.py").read_text())
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines()[-1] in blocks("README.md", "text")[0]


@pytest.mark.skipif(not shutil.which("grpcurl"), reason="needs grpcurl")
def test_a_take_with_grpcurl(npu_address, tmp_path):
    assert '"data": "AACAQAAAwD8="' in run_shell(blocks("docs/wire.md", "sh")[0], npu_address, tmp_path)


def test_every_guarantee_names_a_test_that_exists():
    rows = [line for line in (ROOT / "docs/guarantees.md").read_text("utf-8").splitlines() if line.endswith(".py) |")]
    assert rows
    for row in rows:
        name, path = re.search(r"\[`(\w+)`\]\(\.\./(.+)\)", row).groups()
        assert f"def {name}(" in (ROOT / path).read_text("utf-8")


def test_the_tenants_file_example(tmp_path):
    (path := tmp_path / "tenants.toml").write_text(blocks("docs/sharing.md", "toml")[0])
    assert read_tenants(path, TenantConfig())["ci"].config.quota.memory == 4 << 30
