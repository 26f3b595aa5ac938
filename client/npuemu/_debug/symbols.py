"""From an address in a C program's code to its file and line."""

from __future__ import annotations

import contextlib
import functools
import os
import re
import subprocess
from pathlib import Path

from npuemu_common.errors import printable

_ELF_TYPE_OFFSET = 16
_FIXED_ADDRESS_EXECUTABLE = 2

_process = os.getpid()


def use_process(pid: int) -> None:
    """Says whose code the addresses are in."""
    global _process
    _process = pid


def process_id() -> int:
    return _process


def command_line() -> list[str]:
    return _process_file("cmdline").removesuffix("\0").split("\0")


def memory_map() -> str:
    return _process_file("maps")


def _process_file(name: str) -> str:
    """Empty if the process has ended, or hides it."""
    with contextlib.suppress(OSError):
        return os.fsdecode(Path(f"/proc/{_process}/{name}").read_bytes())
    return ""


def native_site(address: int) -> str:
    """Cheap to make for every call. Only one that is in a finding gets looked up."""
    return f"<code {address:#x}>"


def with_source_lines(text: str) -> str:
    return re.sub(r"<code (0x[0-9a-f]+)>", lambda match: printable(_source_line(int(match[1], 16))), text)


@functools.cache
def _source_line(return_address: int) -> str:
    address = return_address - 1  # within the call itself
    bases: dict[str, int] = {}
    for line in memory_map().splitlines():
        span, *_, path = line.split(maxsplit=5)
        low, high = (int(end, 16) for end in span.split("-"))
        base = bases.setdefault(path, low)
        if low <= address < high and path.startswith("/"):
            return _look_up(path, address if _has_fixed_addresses(path) else address - base)
    return f"{address:#x}"


def _has_fixed_addresses(binary: str) -> bool:
    with contextlib.suppress(OSError), Path(binary).open("rb") as file:
        file.seek(_ELF_TYPE_OFFSET)
        return int.from_bytes(file.read(2), "little") == _FIXED_ADDRESS_EXECUTABLE
    return False


def _look_up(binary: str, offset: int) -> str:
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        answer = subprocess.run(
            ["addr2line", "-e", binary, f"{offset:#x}"], capture_output=True, timeout=60, check=True
        )
        if match := re.match(r"[^?].*:[1-9]\d*", os.fsdecode(answer.stdout)):
            return match[0]
    return f"{binary}+{offset:#x}"
