import copy
import os
import subprocess
import sys
import textwrap

import torch

import torch_npu  # noqa: F401

NPUEMU = os.environ["TEST_NPUEMU"]


def error(found, expected):
    """The largest difference, over the largest value."""
    found, expected = found.detach().cpu().double(), expected.detach().double()
    assert found.shape == expected.shape
    return float((found - expected).abs().max() / expected.abs().max().clamp_min(1e-30))


def gradient_error(model, reference):
    """Of all the gradients as one vector, since some are zero but for rounding."""
    pairs = [(a.grad, b.grad) for a, b in zip(model.parameters(), reference.parameters(), strict=True)]
    assert all((found is None) == (expected is None) for found, expected in pairs)
    found, expected = (
        torch.cat([g.cpu().flatten() for g in side if g is not None]) for side in zip(*pairs, strict=True)
    )
    return error(found, expected)


def on_npu(model):
    return copy.deepcopy(model).to("npu")


def run(source, **environment):
    """What a program of its own prints. A hang fails the test."""
    command = sys.executable, "-c", "import torch, torch_npu\n" + textwrap.dedent(source)
    result = subprocess.run(command, capture_output=True, text=True, timeout=240, env=os.environ | environment)
    assert result.returncode == 0, result.stderr
    return result.stdout
