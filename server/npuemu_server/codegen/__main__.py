"""Writes the generated files of the checkout in the current folder, or checks that they are up to date."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from npuemu_server.codegen import proto, reference, wrappers
from npuemu_server.codegen.lock import LOCK_FILE, LockError, lock_text, updated_lock
from npuemu_server.ops import operators

OPERATORS_PROTO = Path("protos/npuemu/v1/operators.proto")
# A short handwritten module stands in for this output of protoc.
OPERATORS_GRPC = Path("client/npuemu/v1/operators_pb2_grpc.py")


def generated_files(protoc_python: Path) -> dict[Path, str]:
    declared = list(operators().values())
    lock = updated_lock(declared)
    modules = {
        Path("client/npuemu/_operators.py"): wrappers.signatures_module(declared),
        Path("client/npuemu/aclnn.py"): wrappers.aclnn_module(declared),
        Path("client/npuemu/ops.py"): wrappers.ops_module(declared),
    }
    services = proto.operators_proto(declared, lock)
    return {
        LOCK_FILE: lock_text(lock),
        OPERATORS_PROTO: services,
        **reference.operator_pages(declared),
        Path("docs/errors.md"): reference.error_page(),
        **{path: _tidy(path, source) for path, source in modules.items()},
        **_stubs(protoc_python, services),
    }


def _tidy(path: Path, source: str) -> str:
    for step in (["format"], ["check", "--fix-only", "--select=F401,I,RUF022"], ["format"]):
        command = [sys.executable, "-m", "ruff", *step, "--quiet", f"--stdin-filename={path}"]
        source = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout
    return source


def _stubs(protoc_python: Path, services: str) -> dict[Path, str]:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        shutil.copytree("protos", root / "protos")
        (root / OPERATORS_PROTO).write_text(services)
        (root / "client").mkdir()
        outputs = [f"--{kind}_out=client" for kind in ("python", "pyi", "grpc_python")]
        sources = sorted(path.relative_to(root) for path in root.rglob("*.proto"))
        command: list[str | Path] = [
            protoc_python.absolute(),
            "-m",
            "grpc_tools.protoc",
            "-Iprotos",
            *outputs,
        ]
        subprocess.run([*command, *sources], cwd=root, check=True)
        stubs = {path.relative_to(root): path.read_text() for path in (root / "client").rglob("*_pb2*")}
    del stubs[OPERATORS_GRPC]
    # protoc renames __init__'s own self only if a field of that name comes first.
    return {path: re.sub(r"__init__\(self(?=, .*, self:)", "__init__(self_", text) for path, text in stubs.items()}


def main(
    protoc_python: Annotated[Path, typer.Argument(help="A Python that has the pinned grpcio-tools.")],
    check: Annotated[bool, typer.Option(help="Write nothing, and fail if a file is stale.")] = False,
) -> None:
    try:
        files = generated_files(protoc_python)
    except LockError as error:
        sys.exit(str(error))
    stale = [path for path, text in files.items() if not path.exists() or path.read_text("utf-8") != text]
    left_over = [path for path in reference.TOPICS_FOLDER.glob("*.md") if path not in files]
    if check and (stale or left_over):
        sys.exit(f"Stale, so run `make generate`: {', '.join(map(str, stale + left_over))}")
    reference.TOPICS_FOLDER.mkdir(exist_ok=True)
    for path in left_over:
        path.unlink()
    for path in stale:
        path.write_text(files[path], "utf-8")


if __name__ == "__main__":
    typer.run(main)
