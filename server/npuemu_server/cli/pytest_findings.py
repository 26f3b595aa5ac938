"""The pytest plugin that fails a test for its findings, under `npuemu exec`.

It is copied to where the program's own Python finds it. That may be older than ours, and may not have npuemu.
"""

from __future__ import annotations

import contextlib
import ctypes
import json
import os
import sys
from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest

_FINDINGS_FILE = os.environ.get("NPUEMU_FINDINGS_TALLY")
# This process's agent and children inherit it, and so tell their findings from those of other workers.
_JUDGE = os.environ["NPUEMU_FINDINGS_JUDGE"] = str(os.getpid())

_bytes_read = 0


@pytest.hookimpl(hookwrapper=True, trylast=True)
def pytest_runtest_makereport() -> Generator[None, Any, None]:
    report = (yield).get_result()
    _await_findings()
    if not (messages := _new_errors()):
        return
    if report.failed:
        report.sections.append(("npuemu", messages))
    else:
        report.outcome, report.longrepr = "failed", messages
        vars(report).pop("wasxfail", None)


def _await_findings() -> None:
    if client := sys.modules.get("npuemu._transport.connection"):
        client.end_test()
    with contextlib.suppress(OSError, AttributeError):  # the program has not loaded it
        ctypes.CDLL("libascendcl.so", os.RTLD_NOLOAD).npuemuEndTest()


def _new_errors() -> str:
    global _bytes_read
    if not _FINDINGS_FILE:
        return ""
    with Path(_FINDINGS_FILE).open("rb") as file:
        file.seek(_bytes_read)
        lines = [line for line in file if line.endswith(b"\n")]
    _bytes_read += sum(map(len, lines))
    entries = map(json.loads, lines)
    return "\n".join(entry["finding"]["message"] for entry in entries if entry["fails"] and entry["judge"] == _JUDGE)
