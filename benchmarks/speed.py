"""`make bench`: every speed target, as a ratio to a peer that ran on the same cores in the same run."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer


def main(
    parts: Annotated[list[str] | None, typer.Argument(help="Run only the parts with these names.")] = None,
    chart: Annotated[
        Path | None, typer.Option(help="Draw the models' and their operators' results in this file.")
    ] = None,
) -> None:
    # Imported here, since each helper process imports this module again and needs none of them.
    from benchmarks import (
        calls,
        kernels,
        launches,
        layers,
        models,
        multicard,
        releases,
        sanitizer,
        simulation,
        transfers,
    )
    from benchmarks.chart import draw
    from benchmarks.support import hardware

    everything: list[Callable[[], object]] = [
        models.torch_models,
        models.first_run,
        layers.model_operators,
        kernels.large_operators,
        calls.small_operators,
        calls.c_launches,
        launches.changing_scalars,
        launches.long_lists,
        releases.beside_the_release,
        multicard.all_reduce,
        multicard.graph_replay,
        calls.many_clients,
        calls.start_up,
        transfers.transfers,
        transfers.huge_transfers,
        layers.model_operators_ten_times_larger,
        kernels.ten_times_larger,
        models.sanitized_training,
        sanitizer.sanitizer_cost,
        sanitizer.sanitizer_growth,
        simulation.a_million_simulated_launches,
        simulation.calibrated_prediction,
    ]
    by_name = {part.__name__: part for part in everything}
    if unknown := set(parts or ()) - by_name.keys():
        raise typer.BadParameter(f"there is no {', '.join(unknown)}; allowed: {', '.join(by_name)}")
    if chart and parts and not {"torch_models", "model_operators"} <= set(parts):
        raise typer.BadParameter("the chart needs the parts torch_models and model_operators")
    print(hardware())
    results: dict[str, Any] = {name: by_name[name]() for name in parts or by_name}
    if chart:
        draw(results["torch_models"], results["model_operators"], chart)


if __name__ == "__main__":
    typer.run(main)
