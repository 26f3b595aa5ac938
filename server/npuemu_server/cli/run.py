"""`npuemu run`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

import npuemu
from npuemu._api.host import host_array
from npuemu_server.cli import npy
from npuemu_server.cli.arguments import parse_arguments
from npuemu_server.cli.errors import CommandError
from npuemu_server.cli.files import replacing
from npuemu_server.cli.literals import array_text
from npuemu_server.cli.options import PrivateMemory, ServerAddress, find_operator, warn_of_unused
from npuemu_server.host import usable_memory

_LONG_TRANSFER_BYTES = 32 << 20


def run(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="OP", help="The operator; `npuemu ops` lists them.")],
    output: Annotated[
        list[Path] | None,
        typer.Option("--output", "--out", "-o", help="Save the result here as .npy, and do not print it."),
    ] = None,
    address: ServerAddress = None,
    device_index: Annotated[int, typer.Option("--device", min=0, help="Which of that server's devices.")] = 0,
    memory: PrivateMemory = None,
) -> None:
    """Run one operator, with `--ARG VALUE` for each of its inputs.

    A tensor is a .npy file or a literal: `npuemu run take --self x.npy --index '[3, 0]' -o y.npy`
    """
    if name.startswith("-"):
        raise CommandError("the operator comes first, as in `npuemu run take --self x.npy --index '[0]'`")
    operator = find_operator(name)
    arguments = parse_arguments(operator, context.args)
    warn_of_unused(address, memory=bool(memory))
    with ExitStack() as stack:
        files = [stack.enter_context(replacing(path)) for path in output or ()]
        device = (
            npuemu.connect(address, device=device_index)
            if address
            else npuemu.local(memory=memory or usable_memory() // 2)
        )
        stack.enter_context(device)
        placed = {key: _place(device, f"{operator.name}: {key}", value) for key, value in arguments.items()}
        results = _tensors_in(getattr(npuemu.ops, operator.python_name)(**placed, device=device))
        if files and len(files) != len(results):
            raise CommandError(f"-o is given {len(files)} times; {operator.name} has {len(results)} to save")
        for index, result in enumerate(results):
            with _progress_bar("Downloading", result.nbytes) as progress:
                array = result.numpy(progress=progress)
            if files:
                npy.save(files[index], array)
            else:
                # Only a person at a terminal is spared the middle of a long result.
                print(array_text(array, whole=not sys.stdout.isatty()), flush=True)


def _tensors_in(returned: Any) -> list[npuemu.Tensor]:
    """An operator may have several results, and each may be a list or be left out."""
    if isinstance(returned, tuple | list):
        return [tensor for member in returned for tensor in _tensors_in(member)]
    return [] if returned is None else [returned]


def _place(device: npuemu.Device, subject: str, value: Any) -> Any:
    if isinstance(value, list):
        return [_place(device, subject, member) for member in value]
    if not isinstance(value, np.ndarray):
        return value
    with _progress_bar("Uploading", value.nbytes) as progress:
        return device.tensor(host_array(subject, value), progress=progress)


@contextmanager
def _progress_bar(label: str, size: int) -> Iterator[Callable[[int, int], None] | None]:
    if size < _LONG_TRANSFER_BYTES or not sys.stderr.isatty():
        yield None
        return
    # Imported here, to keep `serve` quick to start.
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TransferSpeedColumn

    columns = label, BarColumn(), DownloadColumn(binary_units=True), TransferSpeedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=size)
        yield lambda moved, total: bar.update(task, completed=moved, total=total)
