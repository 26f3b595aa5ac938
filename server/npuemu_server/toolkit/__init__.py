"""Lays out the headers and libraries that Ascend build files and programs expect."""

from __future__ import annotations

import fcntl
import hashlib
import os
import shlex
from collections.abc import Mapping
from pathlib import Path

from npuemu_common.errors import quoted
from npuemu_server.ops import operators
from npuemu_server.settings import SettingsError, default_cache_dir
from npuemu_server.toolkit.headers import operator_headers
from npuemu_server.toolkit.library import LIBRARY, compile_library, library_sources

__all__ = ["LIBRARY", "cached_toolkit", "lay_out", "with_toolkit"]

# One library has every call, so that whichever a program links or opens, it finds them all and shares one state.
_OTHER_NAMES = (
    "libnnopbase.so",
    "libopapi.so",
    "libacl_op_compiler.so",
    "libacl_tdt_channel.so",
    "libge_runner.so",
    "libgraph.so",
    "libhccl.so",
    "libhcomm.so",
)
# torch_npu only checks that these exist.
_EMPTY_FOLDERS = ("compiler", "opp", "runtime")
# Each names this folder of the toolkit.
_VARIABLES = {"ASCEND_TOOLKIT_HOME": "", "ASCEND_HOME_PATH": "", "ASCEND_CUSTOM_PATH": "", "ASCEND_OPP_PATH": "opp"}
_MARK = ".npuemu-toolkit"
_SCRIPT = "set_env.sh"


def lay_out(folder: Path) -> None:
    folder = folder.resolve()
    if ":" in str(folder):
        raise SettingsError(f"{quoted(str(folder), 300)} has a colon, which a library path cannot; choose another")
    if folder.exists() and not (folder / _MARK).exists() and (folder.is_file() or any(folder.iterdir())):
        raise SettingsError(
            f"{quoted(str(folder), 300)} holds something else; allowed: a new or empty folder, or a toolkit"
        )
    headers = _headers()
    # It is built first, so that a failure leaves an old toolkit as it was.
    library = compile_library(headers | library_sources(list(operators().values())))
    files = {f"include/{name}": text.encode() for name, text in headers.items()}
    _write(folder, {_MARK: b"", f"lib64/{LIBRARY}": library, **files})
    for name in _OTHER_NAMES:
        (folder / "lib64" / name).unlink(missing_ok=True)
        (folder / "lib64" / name).symlink_to(LIBRARY)
    for name in _EMPTY_FOLDERS:
        (folder / name).mkdir(exist_ok=True)
    _write(folder, {_SCRIPT: _script(folder)})  # last, since it shows that the rest is there


def cached_toolkit() -> Path:
    """This installation's toolkit, which is built when it is first needed."""
    content = repr([_headers(), library_sources(list(operators().values())), os.environ.get("CC")])
    toolkits = Path(os.environ.get("NPUEMU_CACHE_DIR") or default_cache_dir()).absolute() / "toolkits"
    folder = toolkits / hashlib.sha256(content.encode()).hexdigest()[:16]
    if not (folder / _SCRIPT).exists():
        toolkits.mkdir(parents=True, exist_ok=True)
        with (toolkits / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (folder / _SCRIPT).exists():
                lay_out(folder)
    return folder


def with_toolkit(environment: Mapping[str, str], folder: Path) -> dict[str, str]:
    """The environment as the toolkit's script would leave it."""
    search_path = filter(None, [str(folder / "lib64"), environment.get("LD_LIBRARY_PATH")])
    variables = {name: str(folder / part) for name, part in _VARIABLES.items()}
    return {**environment, **variables, "LD_LIBRARY_PATH": ":".join(search_path)}


def _headers() -> dict[str, str]:
    shipped = Path(__file__).with_name("include")
    headers = {str(path.relative_to(shipped)): path.read_text("utf-8") for path in sorted(shipped.rglob("*.h"))}
    return headers | operator_headers(list(operators().values()))


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != content:  # or every program would be compiled again
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)  # a running program keeps the old library
            path.write_bytes(content)


def _script(folder: Path) -> bytes:
    lines = [
        "# Source this file, to build and run programs against npuemu.",
        *(f"export {name}={shlex.quote(str(folder / part))}" for name, part in _VARIABLES.items()),
        'export LD_LIBRARY_PATH="$ASCEND_TOOLKIT_HOME/lib64${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"',
    ]
    return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")
