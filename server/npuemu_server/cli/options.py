"""Parsers for values that several commands take."""

from __future__ import annotations

import difflib
from typing import Annotated

import typer

from npuemu_common.errors import quoted
from npuemu_common.sizes import parse_size
from npuemu_server.cli.errors import CommandError, say
from npuemu_server.device.memory.allocator import ALIGNMENT
from npuemu_server.ops import folded, operator_called, operators
from npuemu_server.ops.framework.declaration import Operator

Address = Annotated[str | None, typer.Option(metavar="HOST:PORT", help="The server.", show_default="$NPUEMU_ADDRESS")]


def memory_size(text: str) -> int:
    try:
        size = parse_size(str(text))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    if size < ALIGNMENT:
        raise typer.BadParameter(f"{quoted(text)} is {size} bytes; allowed: at least {ALIGNMENT}")
    return size


ServerAddress = Annotated[
    str | None, typer.Option(envvar="NPUEMU_ADDRESS", metavar="HOST:PORT", help="Use this server, not a private one.")
]
PrivateMemory = Annotated[
    int | None,
    typer.Option(
        envvar="NPUEMU_MEMORY",
        parser=memory_size,
        metavar="SIZE",
        help="The private server's memory.",
        show_default="half of this machine's",
    ),
]


def warn_of_unused(address: str | None, **is_given: bool) -> None:
    """Of options that only a private server heeds. The address may be in a variable that the user has forgotten."""
    if address and (flags := [f"--{name}" for name, given in is_given.items() if given]):
        say(f"ignoring {' and '.join(flags)}, since --address or NPUEMU_ADDRESS names the server at {quoted(address)}")


def find_operator(name: str) -> Operator:
    if found := operator_called(name):
        return found
    python_names = {folded(operator.name): operator.python_name for operator in operators().values()}
    nearest = difflib.get_close_matches(folded(name).removeprefix("aclnn"), python_names, n=1)
    hint = f"did you mean {python_names[nearest[0]]}?" if nearest else "`npuemu ops` lists them"
    raise CommandError(f"there is no operator {quoted(name)}; {hint}")
