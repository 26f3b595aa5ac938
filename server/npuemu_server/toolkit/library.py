"""Compiles the library: the sources in native/, with the operators' entry points and this installation's facts."""

from __future__ import annotations

import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from npuemu_common.chips import CHIPS, DEFAULT_CHIP
from npuemu_common.errors import Reason, quoted
from npuemu_common.protocol import FINDINGS_STATUS
from npuemu_common.types import DTYPE_NAMES, dtype_of
from npuemu_server.ops.framework.declaration import Operator
from npuemu_server.settings import SettingsError
from npuemu_server.toolkit.entry_points import entry_points

LIBRARY = "libascendcl.so"
_ENTRY_POINTS = "operators.c"
_FOR_DEBUGGERS = "printing.c"

_CLIENT_PACKAGES = ("npuemu", "npuemu_common", "grpc", "numpy", "ml_dtypes", "google.protobuf")
# The library waits for the first process, which ends at once. Its child keeps only the standard files and the socket.
_BOOTSTRAP = """import os, sys
if os.fork():
    os._exit(0)
os.closerange(4, os.sysconf("SC_OPEN_MAX"))
sys.path[:0] = [folder for folder in {folders!a} if folder not in sys.path]
from npuemu._agent.serving import main
main()
"""
_FLAGS = ("-std=gnu11", "-D_GNU_SOURCE", "-fPIC", "-pthread", "-fvisibility=hidden", "-I.")
# Our calls to ourselves stay here, even beside an older toolkit's library; and our thread must never be unloaded.
_LINKER_FLAGS = (f"-Wl,-soname,{LIBRARY}", "-Wl,-Bsymbolic", "-Wl,-z,nodelete", "-ldl", "-lm")


def library_sources(operators: Sequence[Operator]) -> dict[str, str]:
    native = Path(__file__).with_name("native")
    sources = {path.name: path.read_text("utf-8") for path in sorted(native.glob("*.[ch]"))}
    return sources | {"configuration.h": _configuration(), _ENTRY_POINTS: entry_points(operators)}


def compile_library(files: Mapping[str, str]) -> bytes:
    """`files` are the sources and the headers that they include, by name."""
    if sys.platform != "linux":
        raise SettingsError("the C libraries can be built only on Linux")
    compiler = _compiler()
    with tempfile.TemporaryDirectory() as scratch:
        for name, text in files.items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_text(text, "utf-8")
        sources = [name for name in files if name.endswith(".c")]
        # The entry points only pass their arguments on, and optimising so many would double the time.
        rest = [name for name in sources if name not in (_ENTRY_POINTS, _FOR_DEBUGGERS)]
        batches = ["-O0", _ENTRY_POINTS], ["-O1", *rest], ["-O0", "-g", _FOR_DEBUGGERS]
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda batch: _run(compiler, [*_FLAGS, "-c", *batch], scratch), batches))
        objects = [f"{name.removesuffix('.c')}.o" for name in sources]
        _run(compiler, ["-shared", "-pthread", *objects, *_LINKER_FLAGS, "-o", LIBRARY], scratch)
        return Path(scratch, LIBRARY).read_bytes()


def _run(compiler: list[str], arguments: list[str], folder: str) -> None:
    built = subprocess.run([*compiler, *arguments], cwd=folder, capture_output=True, check=False)
    if built.returncode:
        words = built.stderr.decode(errors="replace").strip()
        raise SettingsError(f"the C compiler {quoted(compiler[0])} failed, with: {quoted(words, 600)}")


def _compiler() -> list[str]:
    chosen = shlex.split(os.environ.get("CC", ""))
    for command in [chosen] if chosen else [["cc"], ["gcc"], ["clang"]]:
        if path := shutil.which(command[0]):
            return [str(Path(path).absolute()), *command[1:]]
    missing = f"CC is {quoted(chosen[0])}, which is not there" if chosen else "none of cc, gcc and clang is on the PATH"
    raise SettingsError(f"the toolkit needs a C compiler, and {missing}; install one, or name it in CC")


def _configuration() -> str:
    # The agent's Python ignores PYTHONPATH and the user's own packages, which is where these may be.
    folders = [
        str(Path(spec.origin).parents[package.count(".") + 1])
        for package in _CLIENT_PACKAGES
        if (spec := importlib.util.find_spec(package)) and spec.origin
    ]
    definitions = {
        "AGENT_PYTHON": _c_text(os.fsencode(sys.executable)),
        "AGENT_BOOTSTRAP": _c_text(_BOOTSTRAP.format(folders=list(dict.fromkeys(folders))).encode()),
        "CHIPS": ", ".join(f'"{chip}"' for chip in CHIPS),
        "DEFAULT_CHIP": f'"{DEFAULT_CHIP}"',
        "FINDINGS_STATUS": FINDINGS_STATUS,
        "ITEM_SIZES": ", ".join(f"[{code}] = {dtype_of(code).itemsize}" for code in DTYPE_NAMES),
        **{f"REASON_{reason.name}": f'{reason.code}, "{reason.name}"' for reason in Reason},
    }
    return "".join(f"#define {name} {value}\n" for name, value in definitions.items())


def _c_text(text: bytes) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in text) + '"'
