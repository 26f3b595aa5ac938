"""Draws each policy's run over time: who had the device, who waited, and who held its memory."""

from __future__ import annotations

from typing import IO, Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from npuemu_common.errors import printable
from npuemu_server.simulation.scenario import Scenario
from npuemu_server.simulation.study import SAMPLES, Outcome

_MAX_IN_LEGEND = 20
_SHORTEST_WAIT = 1e-6


def draw(scenario: Scenario, outcomes: list[Outcome], file: IO[bytes], kind: str) -> None:
    # A tenant's name is no formula, and the same run must give the same bytes.
    with matplotlib.rc_context({"text.parse_math": False, "svg.hashsalt": "npuemu"}):
        figure = Figure(figsize=(14, 1 + 2.5 * len(outcomes)), layout="constrained")
        rows = figure.subplots(len(outcomes), 3, sharex=True, sharey="col", squeeze=False)
        colours = [f"C{index % 10}" for index in range(len(scenario.tenants))]
        for row, outcome in zip(rows, outcomes, strict=True):
            _draw_row(scenario, outcome, row, colours)
        titles = "Share of the device", "Longest wait of the jobs that ended", "Memory"
        for top, bottom, title in zip(rows[0], rows[-1], titles, strict=True):
            top.set_title(title)
            bottom.set_xlabel("seconds")
        handles = [Patch(color=colour) for colour in colours[:_MAX_IN_LEGEND]]
        labels = [printable(name)[:40] for name in list(scenario.tenants)[:_MAX_IN_LEGEND]]
        marks = [Line2D([], [], color="black", linewidth=1), Line2D([], [], color="grey", marker="x", linestyle="")]
        labels += ["largest free block", "out of memory"]
        figure.legend([*handles, *marks], labels, loc="outside lower center", ncols=8, frameon=False)
        figure.savefig(file, format=kind, dpi=100, metadata={"Date": None} if kind == "svg" else None)


def _draw_row(scenario: Scenario, outcome: Outcome, row: Any, colours: list[str]) -> None:
    shares, waits, memory = row
    times = np.arange(1, SAMPLES + 1) * scenario.duration / SAMPLES
    busy, longest, shortages, held = np.array(list(outcome.samples.values()), float).transpose(2, 0, 1)
    shares.stackplot(times, 100 * busy / times[0] / scenario.device.slots, colors=colours)
    shares.set(ylabel=f"{outcome.policy}\n%", ylim=(0, 100), xlim=(0, scenario.duration))
    unit, unit_name = (1 << 30, "GiB") if scenario.device.memory >= 2 << 30 else (1 << 20, "MiB")
    size = scenario.device.memory / unit
    memory.stackplot(times, held / unit, colors=colours, alpha=0.7)
    memory.plot(times, np.divide(outcome.largest_free_blocks, unit), color="black", linewidth=1)
    memory.set(ylabel=unit_name, ylim=(0, size * 1.08))
    for colour, tenant_waits, counts in zip(colours, longest, shortages, strict=True):
        waits.plot(times, np.maximum(tenant_waits, _SHORTEST_WAIT) * 1000, ".", color=colour, markersize=4)
        memory.plot(times[counts > 0], [size * 1.04] * np.count_nonzero(counts), "x", color=colour, markersize=4)
    waits.set(ylabel="ms", yscale="log")
    waits.yaxis.set_major_formatter("{x:g}")
    waits.yaxis.set_minor_formatter("")
    waits.grid(alpha=0.3)
