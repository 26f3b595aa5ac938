"""The picture in docs/performance.md."""

from __future__ import annotations

from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.kernels import Speedup


def draw(speedups: list[Speedup], path: Path) -> None:
    names = list(dict.fromkeys(f"{speedup.operator}, {speedup.label}" for speedup in speedups))
    figure = Figure(figsize=(8, 6), layout="constrained")
    axes = figure.subplots()
    for shift, dtype in ((-0.2, "float32"), (0.2, "float16")):
        ratios = [speedup.ratio for speedup in speedups if speedup.dtype == dtype]
        # Bars grow from parity, so a loss points left.
        bars = axes.barh([row + shift for row in range(len(names))], [r - 1 for r in ratios], 0.4, 1, label=dtype)
        axes.bar_label(bars, [f"{ratio:.1f}" for ratio in ratios], padding=2, fontsize=8)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log")
    ticks = [0.5, 1, 2, 5, 10, 20]
    axes.set_xticks(ticks, [f"{tick}x" for tick in ticks])
    axes.set_xlim(0.4, 1.4 * max(speedup.ratio for speedup in speedups))
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.set_xlabel("Speed beside the faster of in-process NumPy and PyTorch")
    axes.set_title("A remote operator on 16 Mi elements, launch to sync")
    axes.legend()
    figure.savefig(path, dpi=100)
