"""What a process under `npuemu exec` tells it of its findings, as lines of JSON in one file, and of a refusal."""

from __future__ import annotations

import contextlib
import fcntl
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from npuemu_common.protocol import FINDINGS_STATUS, FINDINGS_VARIABLE, JUDGE_VARIABLE, REFUSALS_VARIABLE

_has_failed = False


def is_under_exec() -> bool:
    return bool(os.environ.get(FINDINGS_VARIABLE))


def record(finding: Mapping[str, Any], *, fails_process: bool) -> None:
    global _has_failed
    if path := os.environ.get(FINDINGS_VARIABLE):
        _has_failed |= fails_process
        entry = {"finding": finding, "fails": fails_process, "judge": os.environ.get(JUDGE_VARIABLE)}
        with contextlib.suppress(OSError), Path(path).open("ab", buffering=0) as file:
            file.write(f"{json.dumps(entry)}\n".encode())


def record_refusal(cause: str) -> None:
    """Says why this process has no device. With no cause, it has one."""
    if folder := os.environ.get(REFUSALS_VARIABLE):
        with contextlib.suppress(OSError):
            Path(folder, str(os.getpid())).write_text(cause, "utf-8")


def has_failed() -> bool:
    """Whether it went on after an error, so that only its exit status can still tell of that."""
    return _has_failed


def hold_exec_up() -> None:
    """`exec` then waits for this process to end, though its program has."""
    if path := os.environ.get(FINDINGS_VARIABLE):
        with contextlib.suppress(OSError):
            fcntl.flock(os.open(path, os.O_RDONLY), fcntl.LOCK_SH)


def fail_python_at_exit() -> None:
    """For a test runner that sees only statuses. Python has no hook that can change one, but C has."""
    if _has_failed and os.environ.get(JUDGE_VARIABLE) not in (str(os.getpid()), str(os.getppid())):
        import ctypes

        libc = ctypes.CDLL(None)
        libc["__cxa_atexit"](libc["_exit"], ctypes.c_void_p(FINDINGS_STATUS), None)
