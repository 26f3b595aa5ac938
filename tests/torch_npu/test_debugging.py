"""The examples of mistakes, and the manual's reports of them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import NPUEMU
from test_distributed import free_port

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples/pytorch_bugs"
MANUAL = (ROOT / "docs/debugging.md").read_text("utf-8")
# Starting PyTorch is slow, so one process runs several.
DRIVER = """
import runpy, sys, torch
for name in sys.argv[1:]:
    for sys.argv in [name, "--fixed"], [name]:
        print("==", *sys.argv, file=sys.stderr, flush=True)
        runpy.run_path(f"{name}.py")
        torch.npu.synchronize()
"""


def execute(*words):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("NPUEMU_SANITIZE")}
    environment["GLOO_SOCKET_IFNAME"] = "lo"
    result = subprocess.run([NPUEMU, "exec", *words], cwd=EXAMPLES, capture_output=True, text=True, env=environment)
    result.stderr = re.sub(r" +called from <string>.*\n", "", result.stderr.replace(f"{EXAMPLES}/", ""))
    return result


def reports(text):
    return re.findall(r"^npuemu: (.*\[ACL .*(?:\n  .*)*)", text, re.MULTILINE)


def run_examples(flags, names):
    """Each one's first report. Mended, it must have none."""
    result = execute(*flags, "--", sys.executable, "-c", DRIVER, *names)
    assert result.returncode == 66, result.stderr
    found = list(map(reports, re.split(r"^== .*\n", result.stderr, flags=re.MULTILINE)[1:]))
    assert list(map(bool, found)) == [False, True] * len(names), result.stderr
    return [each[0] for each in found[1::2]]


def test_mistakes_are_found_with_the_caching_allocator_on():
    names = "missing_wait", "missing_record_stream", "copy_read_early", "pinned_batch_refilled", "nan_gradient"
    race, reuse, early, refilled, gradient = run_examples(["--sanitize", "--check-numerics"], names)
    for page in (MANUAL, (ROOT / "README.md").read_text("utf-8")):
        assert re.sub(r"stream \d+", "", race) in re.sub(r"stream \d+", "", page)
    assert re.search(r"ReduceSum reads .*stream.py:14\n  InplaceZero writes .*stream.py:18\n.*\n.*record_stream", reuse)
    assert re.search(r"uses byte 0 at copy_read_early.py:13\n.* queued at copy_read_early.py:10", early)
    assert re.search(r"source was changed.*\n.* queued at pinned_batch_refilled.py:13", refilled)
    assert gradient in MANUAL


def test_separate_tensors_show_reads_of_empty_memory_and_overruns():
    unwritten, overrun = run_examples(["--separate-tensors"], ["empty_read", "shrunken_storage"])
    assert re.search(r"never written.*\n.* at empty_read.py:11\n.* made at empty_read.py:10", unwritten)
    assert "needs 100 elements, and its storage shape has 99, at shrunken_storage.py:13" in overrun


def test_a_skipped_collective_is_traced_to_both_ranks_lines():
    place = "--master-addr=127.0.0.1", f"--master-port={free_port()}"
    torchrun = Path(sys.executable).with_name("torchrun"), "--nproc-per-node=2", *place, "skipped_collective.py"
    printed = execute("--sanitize", "--", *torchrun).stderr
    walk = MANUAL.partition("the ranks wait for each other")[2].partition("```")[0]
    for line in re.findall(r"on rank .*", walk):
        assert re.sub(r"communicator \d+", "", line) in re.sub(r"communicator \d+", "", printed)
    assert re.findall(r"skipped_collective.py:(\d+)", walk) == ["20", "19"]


@pytest.mark.large
def test_an_overflow_behind_finite_logits_is_traced_to_its_multiply():
    result = execute("--check-numerics", "--", sys.executable, "overflow.py")
    assert (result.returncode, result.stdout[:12]) == (66, "finite: True")
    (report,) = reports(result.stderr)
    assert re.sub(r"[\d.e+]+", "", report) in re.sub(r"[\d.e+]+", "", MANUAL)
    line = int(re.search(r"^Mul turned .*\n.* at overflow.py:(\d+)", report)[1])
    assert "centred * centred" in (EXAMPLES / "overflow.py").read_text().splitlines()[line - 1]
    assert execute("--check-numerics", "--", sys.executable, "overflow.py", "--fixed").returncode == 0
