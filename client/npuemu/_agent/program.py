"""What the system tells of the program that the agent serves."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path

_process = os.getpid()


def use_process(pid: int) -> None:
    global _process
    _process = pid


def process_id() -> int:
    return _process


def command_line() -> list[str]:
    return _process_file("cmdline").removesuffix("\0").split("\0")


def is_pytorch() -> bool:
    return "/libtorch_npu.so" in _process_file("maps")


def _process_file(name: str) -> str:
    """Empty if the process has ended, or hides it."""
    with contextlib.suppress(OSError):
        return os.fsdecode(Path(f"/proc/{_process}/{name}").read_bytes())
    return ""
