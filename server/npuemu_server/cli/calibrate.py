"""`npuemu calibrate`."""

from __future__ import annotations

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

import npuemu
from npuemu_server.cli.files import replacing
from npuemu_server.cli.options import Address


def calibrate(
    address: Address = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Save the profile, and do not print it.")
    ] = None,
    seconds: Annotated[float, typer.Option(min=0.1, max=3600, help="About how long to measure for.")] = 10,
) -> None:
    """Measure an idle server, and give a profile for `npuemu simulate --profile`."""
    from npuemu_server.cli import calibration

    with (
        replacing(output) if output else nullcontext(sys.stdout.buffer) as file,
        npuemu.connect(address, sanitize=False, launch_blocking=False) as device,
    ):
        profile = calibration.calibrate(device, seconds)
        lines = [
            f"# Fitted to an npuemu server, whose measurements it misses by at most {profile.worst_error:.0%}.",
            "# It says nothing of Ascend hardware.",
            "[device]",
            f"memory = {device.memory_info().total}",
            "slots = 1",
            f"launch_cost = {max(profile.launch_cost, 1e-9):.3e}",
            f"bandwidth = {1 / max(profile.seconds_per_byte, 1e-18):.3e}",
        ]
        if profile.seconds_per_operation:
            lines.append(f"operations_per_second = {1 / profile.seconds_per_operation:.3e}")
        file.write("".join(f"{line}\n" for line in lines).encode())
