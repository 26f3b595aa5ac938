"""`npuemu simulate`."""

from __future__ import annotations

import importlib.util
import json
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from npuemu_common.errors import printable, quoted
from npuemu_server.cli.display import plain_console, seconds_text, size_text, table
from npuemu_server.cli.errors import CommandError
from npuemu_server.cli.files import replacing
from npuemu_server.settings import PolicyName

_PICTURE_KINDS = ("png", "svg")


def simulate(
    path: Annotated[Path, typer.Argument(metavar="SCENARIO.toml")],
    policy: Annotated[
        list[str] | None, typer.Option(help="fifo, fair or priority; it may be repeated.", show_default="all three")
    ] = None,
    profile: Annotated[Path | None, typer.Option(help="Take the device from `npuemu calibrate`'s file.")] = None,
    seed: Annotated[int | None, typer.Option(help="In place of the scenario's.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    plot: Annotated[Path | None, typer.Option(help="Draw the timeline and memory, as .png or .svg.")] = None,
) -> None:
    """Play a scenario of tenants on one device, in virtual time."""
    from npuemu_server.simulation import study
    from npuemu_server.simulation.scenario import read_scenario

    policies, kind = _policies(policy), _picture_kind(plot) if plot else ""
    scenario = read_scenario(path, profile)
    scenario.seed = scenario.seed if seed is None else seed
    jobs = study.prepare_jobs(scenario, path.parent)
    with replacing(plot) if plot else nullcontext() as file:
        outcomes = [study.simulate(scenario, jobs, name) for name in policies]
        if file:
            from npuemu_server.simulation.picture import draw

            draw(scenario, outcomes, file, kind)
    summaries: dict[str, Any] = {outcome.policy: outcome.summary for outcome in outcomes}
    if as_json:
        print(json.dumps({"seed": scenario.seed, "seconds": scenario.duration, "policies": summaries}, indent=2))
    else:
        _show(summaries)


def _policies(given: list[str] | None) -> list[PolicyName]:
    known: dict[str, PolicyName] = {name: name for name in get_args(PolicyName)}
    names = [name.strip().lower() for text in given or known for name in text.split(",")]
    if unknown := [name for name in names if name not in known]:
        raise typer.BadParameter(f"--policy is {quoted(unknown[0])}; allowed: {', '.join(known)}")
    return [known[name] for name in dict.fromkeys(names)]


def _picture_kind(path: Path) -> str:
    if (kind := path.suffix.lower().removeprefix(".")) not in _PICTURE_KINDS:
        raise typer.BadParameter(f"--plot is {quoted(str(path), 300)}; allowed: a name that ends in .png or .svg")
    if not importlib.util.find_spec("matplotlib"):
        raise CommandError("--plot needs matplotlib, which npuemu's `plot` extra installs")
    return kind


def _show(summaries: dict[str, Any]) -> None:
    tenants = table(
        "Tenant", "Policy", "Jobs/s", "Share", "Wait p50", "Wait p99", "Unfinished", "Peak", "Out of memory"
    )
    for name in next(iter(summaries.values()))["tenants"]:
        for index, (policy, summary) in enumerate(summaries.items()):
            row = summary["tenants"][name]
            label = printable(name) + (f" x{row['count']}" if row["count"] > 1 else "")
            tenants.add_row(
                "" if index else label,
                policy,
                f"{row['jobs_per_second']:,.1f}",
                f"{row['device_share']:.1%}",
                *(seconds_text(row["wait_seconds"][rank]) for rank in ("p50", "p99")),
                f"{row['unfinished_jobs']:,}",
                size_text(row["peak_memory"]),
                ", ".join(f"{count:,} {cause}" for cause, count in row["out_of_memory"].items() if count) or "0",
            )
    policies = table("Policy", "Utilisation", "Fairness")
    for policy, summary in summaries.items():
        fairness = "-" if summary["fairness"] is None else f"{summary['fairness']:.3f}"
        policies.add_row(policy, f"{summary['utilisation']:.0%}", fairness)
    console = plain_console()
    for part in (tenants, "", policies):
        console.print(part)
