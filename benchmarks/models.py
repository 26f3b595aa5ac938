"""Whole programs under `npuemu exec`: published models through torch_npu, and the README's first run."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.support import MIB, medians, report, timed

_CHECKOUT = Path(__file__).parents[1]
# Without -P, the benchmarks' own modules would hide PyTorch's and transformers'.
_PYTHON = str(_CHECKOUT / ".venv-torch/bin/python"), "-P"
_EXEC = sys.executable, "-m", "npuemu_server", "exec", "--memory=8GiB"
_LABELS = {
    "distilgpt2": "distilgpt2, a training step",
    "resnet50": "ResNet-50, a training step",
    "prefill": "SmolLM2, prefill",
    "decode": "SmolLM2, decoding",
}


class ModelSpeed(NamedTuple):
    label: str
    ratio: float


def _run(program: Path, *arguments: str, **variables: str) -> subprocess.CompletedProcess[str]:
    command = [*_EXEC, "--", *_PYTHON, str(program), *arguments]
    result = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return result


def torch_models() -> list[ModelSpeed]:
    speeds = []
    for name, label in _LABELS.items():
        found = json.loads(_run(Path(__file__).with_name("torch_models.py"), name).stdout)
        ours, theirs, tokens = found["npu"], found["cpu"], found["tokens"]
        figure = f"{theirs / ours:.2f}x the CPU ({ours:.2f} s against {theirs:.2f} s"
        if tokens:
            figure += f"; {tokens / ours:.1f} tokens a second against {tokens / theirs:.1f}"
        report(label, f"{figure})", "0.5x", theirs / ours >= 0.5)
        speeds.append(ModelSpeed(label, theirs / ours))
        if "peak" in found:
            share = found["peak"] / found["tensors"] - 1
            figure = f"{share:.1%} on top of {found['tensors'] / MIB:.0f} MiB"
            report(f"{label}, workspaces at its peak", figure, "at most 50%", share <= 0.5)
    return speeds


def _step(trainer: subprocess.Popen[bytes]) -> None:
    assert trainer.stdin
    assert trainer.stdout
    trainer.stdin.write(b"\n")
    assert trainer.stdout.readline()


def sanitized_training() -> None:
    """Two programs, each with a server of its own, take steps in turns."""
    program = str(Path(__file__).with_name("torch_models.py"))
    for name in ("distilgpt2", "resnet50"):
        with ExitStack() as stack:
            steps = {}
            for side, flags in {"plain": [], "sanitized": ["--sanitize"]}.items():
                command = [*_EXEC, *flags, "--", *_PYTHON, program, name, "--steps"]
                trainer = subprocess.Popen(
                    command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
                )
                steps[side] = partial(_step, stack.enter_context(trainer))
            seconds = medians(steps, 7)
        assert trainer.returncode == 0, "it has findings"
        ratio = seconds["sanitized"] / seconds["plain"]
        figure = f"{ratio:.2f}x ({seconds['sanitized']:.2f} s against {seconds['plain']:.2f} s)"
        report(f"{_LABELS[name]} under the sanitizer", figure, "at most 1.5x", ratio <= 1.5)


def first_run() -> None:
    with tempfile.TemporaryDirectory() as cache:

        def train(*, is_first: bool) -> None:
            result = _run(_CHECKOUT / "examples/train.py", NPUEMU_CACHE_DIR=cache)
            assert ("compiling" in result.stderr) == is_first

        cold, warm = timed(partial(train, is_first=True)), timed(partial(train, is_first=False))
    figure = f"{cold - warm:.0f} s more than a warm one's {warm:.0f} s"
    report("the training example with an empty cache", figure, "at most 45 s", cold - warm <= 45)
