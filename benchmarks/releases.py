"""Small launches and start-up, beside the latest release's. Each side runs its own client and its own server."""

from __future__ import annotations

import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks.support import medians, report

RELEASE = Path(__file__).parent.parent / "tests/compatibility/release.tar.xz"
ROUNDS = 21

# It answers each name of a loop that it reads, once it has run that.
_LAUNCHER = """
import sys, numpy, npuemu
from npuemu import aclnn, ops

device = npuemu.local()
x, out = device.tensor(numpy.full(16, 1.5, "f4")), device.empty(16, "f4")
loops = {
    "Frac": (lambda: aclnn.frac(None, *aclnn.frac_get_workspace_size(x, out)), 0.5),
    "Add": (lambda: aclnn.add(None, *aclnn.add_get_workspace_size(x, x, 2.0, out)), 4.5),
    "ops.muls": (lambda: ops.muls(x, 2.0, out=out), 3),
}
for line in sys.stdin:
    launch, expected = loops[line.strip()]
    for _ in range(10_000):
        launch()
    assert (out.numpy() == expected).all()
    print(flush=True)
"""
_STARTS = {
    "`import npuemu`": "import npuemu",
    "`npuemu serve` to its first line": (
        "import subprocess as s, sys; p = s.Popen([sys.executable, '-P', '-m', 'npuemu_server', 'serve', "
        "'--listen=127.0.0.1:0', '--log-level=error'], stdout=s.PIPE); assert p.stdout.readline(); p.kill()"
    ),
    "`local()` to first result": "import npuemu as n; assert n.ops.frac(n.local().tensor([1.5], 'f4')).numpy() == 0.5",
}


def _launch(launcher: subprocess.Popen[bytes], loop: str) -> None:
    assert launcher.stdin
    assert launcher.stdout
    launcher.stdin.write(f"{loop}\n".encode())
    assert launcher.stdout.readline()


def _report(what: str, seconds: dict[str, float]) -> None:
    ratio = seconds["today"] / seconds["release"]
    report(what, f"{ratio:.2f}x the release's time ({seconds['today'] * 1e3:.0f} ms)", "at most 1x", ratio <= 1)


def beside_the_release() -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        with tarfile.open(RELEASE) as archive:
            archive.extractall(folder, filter="data")
        path = os.pathsep.join(str(package) for package in Path(folder).iterdir())
        sides = {"today": dict(os.environ), "release": os.environ | {"PYTHONPATH": path}}
        for name, program in _STARTS.items():
            start = partial(subprocess.run, [sys.executable, "-P", "-c", program], check=True)
            _report(name, medians({side: partial(start, env=env) for side, env in sides.items()}, ROUNDS))
        launchers = {
            side: stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-P", "-c", _LAUNCHER],
                    bufsize=0,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=env,
                )
            )
            for side, env in sides.items()
        }
        for loop in ("Frac", "Add", "ops.muls"):
            contestants = {side: partial(_launch, launcher, loop) for side, launcher in launchers.items()}
            _report(f"10,000 small launches, {loop}", medians(contestants, ROUNDS))
