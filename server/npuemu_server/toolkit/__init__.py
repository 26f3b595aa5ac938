"""Lays out the headers and libraries that Ascend build files expect."""

from __future__ import annotations

import shlex
import tempfile
from pathlib import Path

from npuemu_common.errors import quoted
from npuemu_server.ops import operators
from npuemu_server.settings import SettingsError
from npuemu_server.toolkit.headers import operator_headers
from npuemu_server.toolkit.library import compile_library

_LIBRARY = "libascendcl.so"
# One library has every call, so that whichever a program links or opens, it finds them all and shares one state.
_OTHER_NAMES = ("libnnopbase.so", "libopapi.so", "libacl_op_compiler.so")
_MARK = ".npuemu-toolkit"


def lay_out(folder: Path) -> None:
    folder = folder.resolve()
    if ":" in str(folder):
        raise SettingsError(f"{quoted(str(folder), 300)} has a colon, which a library path cannot; choose another")
    if folder.exists() and not (folder / _MARK).exists() and (folder.is_file() or any(folder.iterdir())):
        raise SettingsError(
            f"{quoted(str(folder), 300)} holds something else; allowed: a new or empty folder, or a toolkit"
        )
    shipped = Path(__file__).with_name("include")
    headers = {str(path.relative_to(shipped)): path.read_text("utf-8") for path in sorted(shipped.rglob("*.h"))}
    headers |= operator_headers(list(operators().values()))
    # It is built elsewhere first, so that a failure leaves an old toolkit as it was.
    with tempfile.TemporaryDirectory() as scratch:
        _write(Path(scratch), {name: text.encode() for name, text in headers.items()})
        library = compile_library(headers, Path(scratch), _LIBRARY)
    files = {f"include/{name}": text.encode() for name, text in headers.items()}
    _write(folder, {_MARK: b"", "set_env.sh": _environment(folder), f"lib64/{_LIBRARY}": library, **files})
    for name in _OTHER_NAMES:
        (folder / "lib64" / name).unlink(missing_ok=True)
        (folder / "lib64" / name).symlink_to(_LIBRARY)


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != content:  # or every program would be compiled again
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)  # a running program keeps the old library
            path.write_bytes(content)


def _environment(folder: Path) -> bytes:
    lines = [
        "# Source this file, to build and run programs against npuemu.",
        f"export ASCEND_TOOLKIT_HOME={shlex.quote(str(folder))}",
        'export ASCEND_HOME_PATH="$ASCEND_TOOLKIT_HOME"',
        'export LD_LIBRARY_PATH="$ASCEND_TOOLKIT_HOME/lib64${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"',
    ]
    return "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape")
