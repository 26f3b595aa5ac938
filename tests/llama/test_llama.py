"""`make test-llama`: llama.cpp's Ascend back end, against its own test suite and on a real model."""

import csv
import json
import os
import re
import subprocess
import tomllib
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from harness.processes import NPUEMU, npuemu_command, server

KNOWN = tomllib.loads(Path(__file__).with_name("known_failures.toml").read_text("utf-8"))["failures"]
PROMPTS = [
    "The capital of France is",
    "def fibonacci(n):",
    "Once upon a time, in a village by the sea,",
    "<|im_start|>user\nWhy is the sky blue?<|im_end|>\n<|im_start|>assistant\n",
    "Three rules for writing good tests:\n1.",
]
TOKENS = 40
CASES_IN_A_PROCESS = 250
# Each of the pool's buffers is then an allocation of its own, so an overrun is a fault.
PLAINLY = {"GGML_CANN_ACL_GRAPH": "off", "GGML_CANN_MEM_POOL": "leg"}
USERS_OF_TABLES = "RmsNorm", "RepeatInterleaveIntWithDim", "RotaryPositionEmbedding"
NO_REFERENCE = "not supported [CPU]"

pytestmark = pytest.mark.timeout(7200)


@pytest.fixture
def environment(request):
    with server("--memory=12GiB", f"--devices={getattr(request, 'param', 1)}", stderr=None) as process:
        # An abort would otherwise start a debugger, for seconds.
        yield os.environ | {"NPUEMU_ADDRESS": process.address, "GGML_NO_BACKTRACE": "1"}


def run(*command, environment):
    return subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace", check=False)


def verdicts(backend_ops, cases, environment):
    """Each case, with its verdict and words. An error aborts the process, so another takes the cases that are left."""
    while cases:
        batch, cases = cases[:CASES_IN_A_PROCESS], cases[CASES_IN_A_PROCESS:]
        result = run(
            "stdbuf", "-oL", backend_ops, "test", "-b", "CANN0", "-o", ",".join(batch), environment=environment
        )
        lines = re.findall(
            rf"^(.*?) +(\w+\(\S*\)): .*?(OK|FAIL|{re.escape(NO_REFERENCE)})", result.stdout, re.MULTILINE
        )
        # The suite has some cases twice, and a failure of either counts.
        reached = {case: (verdict, words) for words, case, verdict in sorted(lines, key=lambda line: line[2] == "FAIL")}
        yield from ((case, *reached[case]) for case in batch if case in reached)
        if unreached := [case for case in batch if case not in reached]:
            errors = re.findall(r"CANN error.*|.*GGML_ASSERT.*", result.stderr)
            yield unreached[0], "FAIL", " ".join(errors) or result.stderr[-300:]
            cases = unreached[1:] + cases


def test_every_supported_case_passes_but_for_the_known_failures(backend_ops, environment):
    environment |= PLAINLY
    listing = run(backend_ops, "support", "-b", "CANN0", "--output", "csv", environment=environment).stdout
    supported = defaultdict(dict)
    for row in csv.DictReader(listing.splitlines()):
        if row["supported"] == "1":
            supported[row["op_name"]][f"{row['op_name']}({row['op_params']})"] = None
    chosen = os.environ.get("LLAMA_OPERATORS", "").split()
    counts, causes, unknown = Counter(), Counter(), []
    for name in chosen or sorted(supported):
        for case, verdict, words in verdicts(backend_ops, list(supported[name]), environment):
            counts[verdict] += 1
            if verdict != "FAIL":
                continue
            line = f"{case} {words}"
            if entry := next((entry for entry in KNOWN if re.search(entry["matches"], line)), None):
                causes[entry["cause"]] += 1
            else:
                unknown.append(line)
                print(line, flush=True)
        print(f"{name}: {len(supported[name])} cases", flush=True)
    print(f"Of {counts.total()} cases, {counts['OK']} pass and {counts[NO_REFERENCE]} have no reference.")
    print(*(f"{count} fail: {cause}" for cause, count in causes.most_common()), sep="\n")
    assert counts
    assert unknown == []
    if not chosen:
        assert counts["FAIL"] < 0.05 * (counts["OK"] + counts["FAIL"])


@pytest.mark.parametrize(
    ("environment", "settings"),
    [(1, {}), (2, {}), (1, PLAINLY)],
    ids=["graphs and virtual memory", "the same on two devices", "neither"],
    indirect=["environment"],
)
def test_a_real_model_agrees_with_the_cpu_back_end(generate, model, environment, settings):
    result = run(generate, model, str(TOKENS), *PROMPTS, environment=environment | settings)
    assert result.returncode == 0, result.stderr[-2000:]
    figures, text = result.stdout.split("\n", 1)
    agreed, host_speed, device_speed = map(float, figures.split())
    devices = json.loads(npuemu_command("smi", "--json", env=environment).stdout)["devices"]
    launches = [device["launches"] for device in devices]
    count = len(PROMPTS) * TOKENS
    print(f"{agreed:.0f} of {count} choices agree, at {device_speed:.1f} tokens a second against {host_speed:.1f}")
    print(f"{launches} launches gave: {text!r}")
    assert re.findall(r"offloaded (\d+)/(\d+) layers", result.stderr)[-1] == ("31", "31")
    assert min(launches) > 300 * count / len(devices)
    assert ("use vmm pool" in result.stderr) == (not settings)
    assert "Paris" in text
    assert agreed >= 0.98 * count


@pytest.mark.parametrize(("environment", "graphs"), [(1, "on"), (2, "off")], indirect=["environment"])
def test_the_model_under_the_sanitizer(generate, model, environment, graphs):
    """Its one mistake is that a graph outlives the scratch tables that each prompt replaces."""
    command = "exec", "--sanitize", "--address", environment["NPUEMU_ADDRESS"], "--", generate, model, str(TOKENS)
    result = run(*NPUEMU, *command, *PROMPTS, environment=environment | {"GGML_CANN_ACL_GRAPH": graphs})
    findings = re.findall(r"^npuemu: .*\[ACL \d+ (\w+)\]\n  (\w+)", result.stderr, re.MULTILINE)
    print(Counter(findings))
    expected = {("USE_AFTER_FREE", name) for name in USERS_OF_TABLES if graphs == "on"}
    assert (result.returncode, set(findings)) == (66 if expected else 0, expected), result.stderr[-2000:]
