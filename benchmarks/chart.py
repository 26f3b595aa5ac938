"""The picture in docs/performance.md."""

from __future__ import annotations

from pathlib import Path
from statistics import geometric_mean

from matplotlib.figure import Figure

from benchmarks.layers import DTYPES, Timing
from benchmarks.models import ModelSpeed

_BAR = 0.27


def draw(models: list[ModelSpeed], operators: list[Timing], path: Path) -> None:
    families = list(dict.fromkeys(timing.family for timing in operators))
    figure = Figure(figsize=(8, 7.5), layout="constrained")
    upper, lower = figure.subplots(2, sharex=True, height_ratios=[len(models), 2 * len(families)])
    bars = upper.barh([model.label for model in models], [model.ratio for model in models], 2 * _BAR)
    upper.bar_label(bars, fmt="%.2f", padding=2, fontsize=8)
    upper.set_title("Models through torch_npu, in float32")
    for place, dtype in enumerate(DTYPES):
        means = [
            geometric_mean(t.ratio for t in operators if (t.family, t.dtype) == (name, dtype)) for name in families
        ]
        bars = lower.barh([row + (place - 1) * _BAR for row in range(len(families))], means, _BAR, label=dtype)
        lower.bar_label(bars, fmt="%.2f", padding=2, fontsize=8)
    lower.set_yticks(range(len(families)), families)
    lower.set_title("Their operators through the client: each family's geometric mean")
    lower.set_xlabel("Speed, where PyTorch on the same cores is 1")
    lower.legend()
    for axes in upper, lower:
        axes.invert_yaxis()
        axes.axvline(1, color="black", linewidth=0.8)
        axes.margins(x=0.08)
    figure.savefig(path, dpi=100)
