"""`npuemu ops`."""

from __future__ import annotations

from typing import Annotated

import typer

from npuemu_server.cli.display import plain_console
from npuemu_server.cli.options import find_operator
from npuemu_server.ops import operators
from npuemu_server.ops.framework.declaration import Operator


def list_ops(
    name: Annotated[str | None, typer.Argument(help="An operator to describe in full.")] = None,
) -> None:
    """List the operators, with their signatures and types."""
    # Imported here, to keep `serve` quick to start.
    from rich.table import Table

    console = plain_console()
    if name is None:
        table = Table("Operator", "Types", box=None, pad_edge=False)
        for operator in operators().values():
            table.add_row(_signature(operator), operator.parameters[0].type_list)
    else:
        operator = find_operator(name)
        console.print(f"{_signature(operator)}, from aclnn{operator.name}", style="bold")
        console.print(f"\n{operator.doc}\n")
        table = Table("Parameter", "Kind", "Types", "Meaning", box=None, pad_edge=False)
        for parameter in operator.parameters:
            table.add_row(parameter.name, parameter.kind_name, parameter.type_list, parameter.doc)
    console.print(table)


def _signature(operator: Operator) -> str:
    return f"{operator.python_name}({', '.join(parameter.name for parameter in operator.parameters)})"
