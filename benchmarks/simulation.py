"""How well, and how fast, the simulator does beside a live server."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

import npuemu
from benchmarks.sharing import MEASURED_SECONDS, WEIGHTS, batches_completed, tenant_server
from benchmarks.support import MIB, launcher, report, server, timed

_DEVICE = '[device]\nmemory = "4GiB"\nbandwidth = "1TB/s"\nlaunch_cost = "1ms"\n'


def _npuemu(*words: object) -> str:
    return subprocess.check_output([sys.executable, "-m", "npuemu_server", *map(str, words)], text=True)


def _simulate(text: str, *flags: object) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "scenario.toml")).write_text(text)
        return json.loads(_npuemu("simulate", path, "--json", "--policy=fair", *flags))["policies"]["fair"]["tenants"]


def _frac(size: int) -> str:
    return f'operators = [{{ operator = "frac", input = "float32[{size // 4}]" }}]\n'


def a_million_simulated_launches() -> None:
    results: dict[str, Any] = {}
    scenario = f"duration = 1252\n{_DEVICE}[tenants.one]\narrivals.rate = 800\n{_frac(64)}"
    simulated = timed(lambda: results.update(_simulate(scenario)["one"]))
    load, service = 0.8, 0.001
    error = results["wait_seconds"]["mean"] / (load * service / (2 * (1 - load))) - 1
    report(f"mean wait of {results['jobs']:,} jobs beside M/D/1", f"{error:+.1%}", "within 3%", abs(error) <= 0.03)
    with server() as running, npuemu.connect(running.address) as device:
        launch = launcher(device, 64)

        def run() -> None:
            for _ in range(results["jobs"]):
                launch()
            device.synchronize()

        ratio = simulated / timed(run)
    report("their time beside as many live small launches", f"{ratio:.2f}x", "at most 1x", ratio <= 1)


def calibrated_prediction() -> None:
    for label, sizes, batch in [("8, 32 and 48 MiB", (8 * MIB, 32 * MIB, 48 * MIB), 2), ("64 B", (64, 64, 64), 200)]:
        with tempfile.TemporaryDirectory() as folder:
            with server() as running:
                _npuemu("calibrate", "--address", running.address, "-o", profile := Path(folder, "profile.toml"))
            tenants = [
                f"[tenants.{name}]\nweight = {weight}\nstreams = 2\narrivals.think = 0\n{_frac(size)}"
                for (name, weight), size in zip(WEIGHTS.items(), sizes, strict=True)
            ]
            simulated = _simulate(f"duration = {MEASURED_SECONDS}\n{''.join(tenants)}", "--profile", profile)
        with tenant_server() as running:
            live = np.multiply(batches_completed(running, sizes, batch), batch / MEASURED_SECONDS)
        predicted = np.array([simulated[name]["launches_per_second"] for name in WEIGHTS])
        rates = predicted / live - 1
        shares = (predicted / predicted.sum()) / (live / live.sum()) - 1
        figure = (
            f"throughputs off by {', '.join(f'{e:+.0%}' for e in rates)}; shares by {abs(shares).max():.0%} at worst"
        )
        report(
            f"three tenants with {label} operators", figure, "within 25%", abs(np.append(rates, shares)).max() <= 0.25
        )
