"""One declaration, and `make generate`, give an operator with every kind of parameter each API.

The docs' own examples are added beside it, and must pass the operator tests.
"""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.processes import run_python

ROOT = Path(__file__).parent.parent
PROTOC_PYTHON = ROOT / ".venv-protoc/bin/python"

DECLARATION = '''
from npuemu_server.ops.framework import Kind, Reason, attribute, dtypes, operator, output, tensor, tensor_list

@operator(
    "Probe",
    tensors=tensor_list("Some.", dtypes("int64")),
    instead=tensor("Perhaps.", dtypes("int64"), optional=True),
    scale=attribute("A number.", Kind.FLOAT),
    mode=attribute("A word.", Kind.STRING),
    dtype=attribute("A type.", Kind.DTYPE),
    weights=attribute("Numbers.", Kind.FLOAT_ARRAY),
    flags=attribute("Truths.", Kind.BOOL_ARRAY),
    last=output("The last.", dtypes("int64")),
    first=output("The first.", dtypes("int64"), optional=True),
)
def probe(plan, tensors, instead, scale, mode, dtype, weights, flags):
    """Copies the ends of a list."""
    if (scale, mode, dtype, weights, flags) != (0.5, "é", "float16", (1.5, 2.0), (True, False)):
        raise plan.refusal(Reason.ARGUMENT_INVALID, "an attribute changed on its way", "no change")
    last = instead or tensors[-1]
    plan.copy(last, plan.output("last", last.shape))
    if plan.wants("first"):
        plan.copy(tensors[0], plan.output("first", tensors[0].shape))
'''

PROGRAM = """
import npuemu, numpy
from harness.apis import GrpcApi

with npuemu.local() as device, GrpcApi(device.address, device.token) as api:
    attributes = 0.5, "é", "float16", [1.5, 2], [True, False]
    last, first = npuemu.ops.probe([[1], [2, 3]], None, *attributes, device=device)
    print(last.numpy(), first.numpy())
    _, absent = npuemu.ops.probe([first], [4, 5], *attributes, last=last)
    print(last.numpy(), absent)

    out = api.put([0])
    size, executor = api.phase_one(
        "Probe", tensors=[api.put([n]) for n in (6, 7)], scale=0.5, mode="é",
        dtype=numpy.dtype("float16"), weights=[1.5, 2], flags=[True, False], last=out,
    )
    api.phase_two("Probe", 0, size, executor)
    api.synchronize()
    print(api.get(out))
"""


@pytest.mark.skipif(not (PROTOC_PYTHON.exists() and importlib.util.find_spec("ruff")), reason="needs `make generate`")
@pytest.mark.slow
def test_a_declaration_is_all_that_it_takes(tmp_path):
    for folder in ("common", "client", "server", "protos", "docs", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "server/npuemu_server/ops/catalog/probe.py").write_text(DECLARATION, "utf-8")
    formulas, plan, cases = re.findall(
        "```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL
    )
    assert len(formulas.splitlines()) < 15
    (tmp_path / "server/npuemu_server/ops/catalog/softsign.py").write_text(formulas)
    (tmp_path / "server/npuemu_server/ops/catalog/counting.py").write_text(plan)
    (tmp_path / "tests/operators/cases/softsign.py").write_text(cases)
    path = os.pathsep.join(
        map(str, [tmp_path / "common", tmp_path / "client", tmp_path / "server", tmp_path / "tests"])
    )

    def generate(*flags):
        command = [sys.executable, "-m", "npuemu_server.codegen", PROTOC_PYTHON, *flags]
        return subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}, capture_output=True)

    stale = generate("--check")
    assert stale.returncode == 1
    assert b"client/npuemu/ops.py" in stale.stderr
    assert generate().returncode == 0
    result = run_python(PROGRAM, PYTHONPATH=path)
    assert result.stdout == "[2 3] [1]\n[4 5] None\n[7]\n", result.stderr
    assert "## Probe" in (tmp_path / "docs/reference/probe.md").read_text("utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:xdist", "tests/operators"]
    tests = subprocess.run(
        [*command, "-k", "test_samples or test_special_values or test_the_cases_cover or worker_needs"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": path, "TEST_OPERATORS": "*Softsign* CountAbove"},
        capture_output=True,
        text=True,
    )
    assert "16 passed" in tests.stdout, tests.stdout
