"""`make bench`: every speed target, as a ratio to a peer that ran on the same cores in the same run."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer


def main(
    parts: Annotated[list[str] | None, typer.Argument(help="Run only the parts with these names.")] = None,
    chart: Annotated[Path | None, typer.Option(help="Draw the large operators' results in this file.")] = None,
) -> None:
    # Imported here, since each helper process imports this module again and needs none of them.
    from benchmarks import calls, kernels, launches, releases, sanitizer, simulation, transfers
    from benchmarks.chart import draw
    from benchmarks.support import hardware

    def large_operators() -> None:
        speedups = kernels.large_operators()
        if chart:
            draw(speedups, chart)

    everything = [
        large_operators,
        calls.small_operators,
        calls.c_launches,
        launches.changing_scalars,
        launches.long_lists,
        releases.beside_the_release,
        calls.many_clients,
        calls.start_up,
        transfers.transfers,
    ]
    everything += [
        transfers.huge_transfers,
        kernels.ten_times_larger,
        sanitizer.sanitizer_cost,
        sanitizer.sanitizer_growth,
    ]
    everything += [simulation.a_million_simulated_launches, simulation.calibrated_prediction]
    by_name = {part.__name__: part for part in everything}
    if unknown := set(parts or ()) - by_name.keys():
        raise typer.BadParameter(f"there is no {', '.join(unknown)}; allowed: {', '.join(by_name)}")
    print(hardware())
    for name in parts or by_name:
        by_name[name]()


if __name__ == "__main__":
    typer.run(main)
