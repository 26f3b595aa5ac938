"""The examples in the docs are run as they are written."""

import functools
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import typer

from harness.processes import run_python, server
from npuemu_server.cli import app
from npuemu_server.settings import TenantConfig
from npuemu_server.tenants_file import read_tenants

ROOT = Path(__file__).parent.parent
PAGES = [path.relative_to(ROOT) for path in (*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md"))]


def text_of(page):
    return (ROOT / page).read_text("utf-8")


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def run_shell(script, address, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"NPUEMU_ADDRESS": address, "PATH": path}
    return subprocess.check_output(["sh", "-ec", script], cwd=folder, env=environment, text=True)


def test_the_readmes_python():
    assert run_python(blocks("README.md", "python")[0]).stdout == "[0, 0]\n[4.0, 1.5]\n"


@pytest.mark.parametrize("page", ["client", "multi-card", "graphs", "virtual-memory"])
def test_a_pages_python_prints_what_its_comment_says(page):
    source = blocks(f"docs/{page}.md", "python")[0]
    assert run_python(source).stdout == source.rpartition("# ")[2]


def test_the_readmes_commands(npu_address, tmp_path):
    assert run_shell(blocks("README.md", "sh")[1], npu_address, tmp_path).startswith("[0, 1]\n")
    assert np.load(tmp_path / "y.npy").tolist() == [4, 1.5]


def test_the_demo():
    result = run_python((ROOT / "examples/demo.py").read_text())
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines()[-1] in blocks("README.md", "text")[1]


@pytest.mark.skipif(not shutil.which("grpcurl"), reason="needs grpcurl")
def test_a_take_with_grpcurl(npu_address, tmp_path):
    assert '"data": "AACAQAAAwD8="' in run_shell(blocks("docs/wire.md", "sh")[0], npu_address, tmp_path)


def test_the_chinese_readme_has_the_same_commands_and_report():
    english, chinese = (re.findall(r"\| (`.*`) \|\n", text_of(page))[:7] for page in ("README.md", "README.zh-CN.md"))
    assert chinese == english
    assert blocks("README.zh-CN.md", "sh") == blocks("README.md", "sh")
    assert blocks("README.zh-CN.md", "text") == blocks("README.md", "text")[:1]


def test_the_workflows_command_is_the_manuals_and_fails_a_test_that_races(npu_address, tmp_path):
    (command,) = blocks("docs/ci.md", "sh")
    assert f"- run: {command}" in text_of("examples/ci/npuemu.yml")
    (tmp_path / "test_job.py").write_text(
        "def test_race(npu):\n x = npu.empty(1, 'int8')\n x.memset(0, npu.stream()), x.memset(1, npu.stream())"
    )
    with pytest.raises(subprocess.CalledProcessError) as failure:
        run_shell(command, npu_address, tmp_path)
    assert "FAILED test_job.py::test_race" in failure.value.stdout
    assert all("DATA_RACE" in (tmp_path / f"findings.{kind}").read_text() for kind in ("json", "sarif"))


def test_the_manuals_two_runs_differ(npu_address, tmp_path):
    job = "import sys, npuemu; print((npuemu.connect().ones(2) * len(sys.argv)).tolist())"
    (tmp_path / "job.py").write_text(job)
    with pytest.raises(subprocess.CalledProcessError) as failure:
        run_shell(blocks("docs/debugging.md", "sh")[0], npu_address, tmp_path)
    assert re.search(r"the runs first differ at #2 Mul at .*job.py:1", failure.value.stdout)


def test_the_command_lines_examples(npu_address, tmp_path):
    np.save(tmp_path / "x.npy", np.float32([[1.5, -2.25], [3, 4]]))
    script = blocks("docs/command-line.md", "sh")[0].replace("127.0.0.1:50051", npu_address)
    assert run_shell(script, npu_address, tmp_path).split() == ["[[1,", "1,", "1,", "2]]", "[[0],", "[1]]"]


def test_every_command_in_the_docs_has_only_options_that_exist():
    commands = typer.main.get_command(app).commands
    mentions = [
        (page, name, re.findall(r"(?<= )--[\w-]+", words.partition(" -- ")[0]))
        for page in PAGES
        for name, words in re.findall(r"(?:^|`|  )npuemu ([a-z]+)((?:\\\n|[^`\n])*)", text_of(page), re.MULTILINE)
        if name not in ("is", "runs", "stands", "run") and (name in commands or "--" in words)
    ]
    assert len(mentions) > 40
    for page, name, options in mentions:
        known = {flag for parameter in commands[name].params for flag in parameter.opts + parameter.secondary_opts}
        assert set(options) <= known, (page, name)


def anchors(path):
    text = re.sub("```.*?```", "", path.read_text("utf-8"), flags=re.DOTALL)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"^#+ (.*)", text, re.M)}


def test_every_link_within_the_project_leads_somewhere():
    headings, broken = functools.cache(anchors), []
    for page in PAGES:
        text = re.sub("```.*?```|`[^`\n]*`(?!\\])", "", text_of(page), flags=re.DOTALL)
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text):
            path, _, anchor = link.partition("#")
            target = (ROOT / page).parent / path if path else ROOT / page
            if not target.exists() or (anchor and anchor not in headings(target)):
                broken.append(f"{page}: {link}")
    assert broken == []


def test_every_guarantee_names_a_test_that_exists():
    rows = [line for line in (ROOT / "docs/guarantees.md").read_text("utf-8").splitlines() if line.endswith(".py) |")]
    assert rows
    for row in rows:
        name, path = re.search(r"\[`(\w+)`\]\(\.\./(.+)\)", row).groups()
        assert f"def {name}(" in (ROOT / path).read_text("utf-8")


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_the_steps_to_share_a_server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    certify, serve, use = (script.replace("npu.example.com", "localhost") for script in blocks("docs/sharing.md", "sh"))
    Path("tenants.toml").write_text(blocks("docs/sharing.md", "toml")[0])
    Path("train.py").write_text("import npuemu; print(npuemu.connect().memory_info().total >> 30)")
    run_shell(certify, "", tmp_path)
    with server(*serve.replace("\\", "").partition(":50051")[2].split()) as process:
        port = process.address.rpartition(":")[2]
        assert run_shell(use.replace("50051", port), "", tmp_path).startswith("4\nDevice")


def test_the_tenants_file_example(tmp_path):
    (path := tmp_path / "tenants.toml").write_text(blocks("docs/sharing.md", "toml")[0])
    assert read_tenants(path, TenantConfig())["ci"].config.quota.memory == 4 << 30
