"""What the processes under `npuemu exec` leave for it: findings, traces and refusals."""

from __future__ import annotations

import contextlib
import fcntl
import json
import os
import shutil
import time
from collections import Counter
from pathlib import Path
from typing import Any

from npuemu_common.errors import quoted
from npuemu_common.protocol import FINDINGS_VARIABLE, JUDGE_VARIABLE, REFUSALS_VARIABLE, TRACES_VARIABLE
from npuemu_server.cli.errors import CommandError, say
from npuemu_server.cli.files import replacing
from npuemu_server.cli.sarif import as_sarif

_FINDINGS_FORMAT = 1
_PLUGIN = "npuemu_findings"
# How long an agent that outlives its program is waited for.
_FINDINGS_SECONDS, _TRACE_SECONDS = 10, 120


class Results:
    def __init__(
        self, folder: Path, *, json_file: Path | None, sarif_file: Path | None, trace_file: Path | None
    ) -> None:
        for path in filter(None, (json_file, sarif_file, trace_file)):
            if path.is_dir() or not os.access(path if path.exists() else path.absolute().parent, os.W_OK):
                raise CommandError(f"cannot write {quoted(str(path), 300)}: it is a folder, or has no writable one")
        self._folder = folder
        self._json_file, self._sarif_file, self._trace_file = json_file, sarif_file, trace_file
        (folder / "findings").touch()
        (folder / "traces").mkdir()
        (folder / "refusals").mkdir()

    def ask_for_refusals(self, environment: dict[str, str]) -> None:
        environment[REFUSALS_VARIABLE] = str(self._folder / "refusals")

    def tell_of_refusals(self) -> bool:
        """Returns whether there were any, and no process had a device."""
        causes = {path.read_text("utf-8") for path in (self._folder / "refusals").iterdir()}
        for cause in sorted(filter(None, causes)):
            say(f"PyTorch found no NPU, because of this: {cause}")
        return bool(causes) and "" not in causes

    def ask_for_findings(self, environment: dict[str, str], *, fails_tests: bool) -> None:
        environment |= {FINDINGS_VARIABLE: str(self._folder / "findings"), JUDGE_VARIABLE: str(os.getpid())}
        if fails_tests:
            environment.setdefault("CTEST_OUTPUT_ON_FAILURE", "1")
            search_path = environment.get("PYTHONPATH"), str(self._lay_out_plugin())
            environment["PYTHONPATH"] = os.pathsep.join(filter(None, search_path))

    def ask_for_traces(self, environment: dict[str, str], capacity: int) -> None:
        environment[TRACES_VARIABLE] = f"{capacity}:{self._folder / 'traces'}"

    def collect(self, *, sums_up: bool) -> bool:
        """Writes the files that were asked for. Returns whether there were errors."""
        findings = self._read_findings()
        if self._trace_file:
            self._save_traces(self._trace_file)
        if not sums_up:
            return False
        counts = Counter(finding["severity"] for finding in findings)
        say(f"errors found: {counts['error']}; warnings: {counts['warning']}")
        if self._json_file:
            _write_json(self._json_file, {"format": _FINDINGS_FORMAT, "findings": findings})
        if self._sarif_file:
            _write_json(self._sarif_file, as_sarif(findings, Path.cwd()))
        return counts["error"] > 0

    def _lay_out_plugin(self) -> Path:
        """As an installed package, which pytest finds by itself in any environment."""
        folder = self._folder / "python"
        (metadata := folder / f"{_PLUGIN}-1.dist-info").mkdir(parents=True)
        (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {_PLUGIN}\nVersion: 1\n")
        (metadata / "entry_points.txt").write_text(f"[pytest11]\n{_PLUGIN} = {_PLUGIN}\n")
        shutil.copyfile(Path(__file__).with_name("pytest_findings.py"), folder / f"{_PLUGIN}.py")
        return folder

    def _read_findings(self) -> list[dict[str, Any]]:
        deadline = time.monotonic() + (_TRACE_SECONDS if self._trace_file else _FINDINGS_SECONDS)
        with (self._folder / "findings").open() as file:
            while time.monotonic() < deadline:
                with contextlib.suppress(BlockingIOError):
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                    break
                time.sleep(0.01)
            findings = [json.loads(line)["finding"] for line in file if line.endswith("\n")]
        return list({finding["message"]: finding for finding in findings}.values())

    def _save_traces(self, first: Path) -> None:
        traces = [path for path in sorted((self._folder / "traces").glob("*.json")) if _has_work(path)]
        if not traces:
            say(f"no session saved any work, so {first} is not written")
        for number, trace in enumerate(traces, 1):
            target = first if number == 1 else first.with_name(f"{first.stem}.{number}{first.suffix}")
            with replacing(target) as file, trace.open("rb") as content:
                shutil.copyfileobj(content, file)
            say(f"the trace of device {int(trace.name.partition('-')[0])} is in {target}")


def _has_work(trace: Path) -> bool:
    with trace.open() as lines:
        return any(f'"cat": "{kind}"' in line for line in lines for kind in ("launch", "copy", "collective"))


def _write_json(path: Path, content: object) -> None:
    with replacing(path) as file:
        file.write(f"{json.dumps(content, indent=2)}\n".encode())
