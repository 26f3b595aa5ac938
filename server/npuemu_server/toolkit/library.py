"""Compiles the library: the bridge, and a stub for each function that the headers declare."""

from __future__ import annotations

import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from npuemu_common.errors import quoted
from npuemu_server.settings import SettingsError

_PROTOTYPE = re.compile(r"^((?:const )?\w+ \**)([aA]cl\w+)\(([^)]*)\);", re.MULTILINE)
_CLIENT_PACKAGES = ("npuemu", "npuemu_common", "grpc", "numpy", "ml_dtypes", "google.protobuf")
_UNSIGNED = re.compile(r"\*|\b(uint\d+_t|size_t|aclrt(Stream|Event|Context|DrvMemHandle))\b")


def compile_library(headers: dict[str, str], include_folder: Path, name: str) -> bytes:
    if sys.platform != "linux":
        raise SettingsError("the C libraries can be built only on Linux")
    compiler = _compiler()
    source = "".join(
        [
            "#define _GNU_SOURCE\n",
            *(f"#define NPUEMU_{key} {value}\n" for key, value in _python_facts().items()),
            *(f'#include "{header}"\n' for header in headers),
            Path(__file__).with_name("bridge.c").read_text("utf-8"),
            *(_stub(*prototype) for text in headers.values() for prototype in _PROTOTYPE.findall(text)),
        ]
    )
    (include_folder / "library.c").write_text(source, "utf-8")
    # An interpreter cannot be unloaded, so neither can we.
    flags = "-shared", "-fPIC", "-O2", "-pthread", f"-Wl,-soname,{name}", "-Wl,-z,nodelete", "-o", name
    built = subprocess.run(
        [*compiler, *flags, "library.c", "-ldl"], cwd=include_folder, capture_output=True, check=False
    )
    if built.returncode:
        words = built.stderr.decode(errors="replace").strip()
        raise SettingsError(f"the C compiler {quoted(compiler[0])} failed, with: {quoted(words, 600)}")
    return (include_folder / name).read_bytes()


def _compiler() -> list[str]:
    chosen = shlex.split(os.environ.get("CC", ""))
    for command in [chosen] if chosen else [["cc"], ["gcc"], ["clang"]]:
        if path := shutil.which(command[0]):
            return [str(Path(path).absolute()), *command[1:]]
    missing = f"CC is {quoted(chosen[0])}, which is not there" if chosen else "none of cc, gcc and clang is on the PATH"
    raise SettingsError(f"the toolkit needs a C compiler, and {missing}; install one, or name it in CC")


def _python_facts() -> dict[str, str]:
    # Where the process has a Python of its own, these go after that one's packages.
    folders = [
        str(Path(spec.origin).parents[package.count(".") + 1])
        for package in _CLIENT_PACKAGES
        if (spec := importlib.util.find_spec(package)) and spec.origin
    ]
    bootstrap = f"import signal, sys; sys.path += [p for p in {list(dict.fromkeys(folders))!a} if p not in sys.path]"
    return {
        "LIBPYTHON": _c_text(os.fsencode(_shared_libpython())),
        "PYTHON": 'L"' + "".join(f"\\x{ord(character):x}" for character in sys.executable) + '"',
        "PYTHON_VERSION": f'"{sysconfig.get_python_version()}"',
        "BOOTSTRAP": _c_text(bootstrap.encode()),
    }


def _shared_libpython() -> Path:
    """A Python that was linked statically may still have one beside it."""
    version = sysconfig.get_config_var("LDVERSION")
    folders = Path(sys.base_prefix, "lib"), Path(sysconfig.get_config_var("LIBDIR") or "")
    for folder in (*folders, folders[1] / (sysconfig.get_config_var("MULTIARCH") or "")):
        for suffix in (".so.1.0", ".so"):
            if (path := folder / f"libpython{version}{suffix}").is_file():
                return path
    raise SettingsError(
        f"the toolkit needs a shared libpython{version}, and this Python has none; install it (on Debian, "
        f"libpython{version}), or use a Python that was built with --enable-shared"
    )


def _c_text(text: bytes) -> str:
    return '"' + "".join(f"\\{byte:03o}" for byte in text) + '"'


def _stub(returned: str, name: str, parameters: str) -> str:
    letters, values = "K", ["CALLER"]
    for parameter in [] if parameters == "void" else parameters.split(","):
        is_real = re.fullmatch(r"\s*(float|double) \w+", parameter)
        letter, cast = (
            ("d", "double")
            if is_real
            else ("K", "unsigned long long")
            if _UNSIGNED.search(parameter)
            else ("L", "long long")
        )
        letters += letter
        values.append(f"({cast}){parameter.replace('*', ' ').split()[-1]}")
    endings = {
        "aclError ": "STATUS(r)",
        "aclnnStatus ": "STATUS(r)",
        "const char *": "TEXT(r)",
        "float ": "(float)r.real",
    }
    return (
        f"{returned}{name}({parameters}) {{\n"
        f'    static Entry entry = {{"{name}", "({letters})", {int(returned == "float ")}, NULL}};\n'
        f"    Result r = call(&entry, {', '.join(values)});\n"
        f"    return {endings.get(returned, f'({returned})r.integer')};\n}}\n"
    )
