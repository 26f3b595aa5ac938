"""`npuemu ops`."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Annotated

import typer

from npuemu_server.cli.display import plain_console
from npuemu_server.cli.options import find_operator
from npuemu_server.ops import folded, operator_called, operators
from npuemu_server.ops.framework.declaration import Operator
from npuemu_server.ops.pytorch_names import operators_by_pytorch_name, pytorch_names


def list_ops(
    name: Annotated[
        str | None, typer.Argument(help="An operator to describe in full, or a part of its name or of PyTorch's.")
    ] = None,
) -> None:
    """List or search the operators, with their signatures and types."""
    if name is None:
        _list(operators().values())
    elif not operator_called(name) and (found := _search(name)):
        _list(found)
    else:
        _describe(find_operator(name))


def _last_word(name: str) -> str:
    """Without the module of `F.gelu` or `aten::gelu`, and the overload of `aten.add.Tensor`."""
    words = re.split(r"\.|::", name.strip().removesuffix("()"))
    return folded(words[words.index("aten") + 1] if "aten" in words[:-1] else words[-1])


def _search(name: str) -> list[Operator]:
    """Those that serve a PyTorch function of this name, or else all with it in either name."""
    if not (wanted := _last_word(name).removeprefix("aclnn")):
        return []
    functions = [(_last_word(function), names) for function, names in operators_by_pytorch_name().items()]
    found = {each for word, names in functions if word == wanted for each in names}
    if not found:
        found = {each for word, names in functions if wanted in word for each in names}
        found |= {each for each in operators() if wanted in folded(each)}
    return [operators()[each] for each in sorted(found)]


def _list(listed: Iterable[Operator]) -> None:
    # Imported here, to keep `serve` quick to start.
    from rich.table import Table

    table = Table("Operator", "PyTorch", "Types", box=None, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    for operator in listed:
        table.add_row(_signature(operator), "\n".join(pytorch_names(operator.name)), operator.parameters[0].type_list)
    plain_console().print(table)


def _describe(operator: Operator) -> None:
    from rich.table import Table

    console = plain_console()
    console.print(f"{_signature(operator)}, from aclnn{operator.name} in {operator.header_path}", style="bold")
    console.print(f"\n{operator.doc}\n")
    table = Table("Parameter", "Kind", "Types", "Meaning", box=None, pad_edge=False)
    for parameter in operator.parameters:
        table.add_row(parameter.name, parameter.kind_name, parameter.type_list, parameter.doc)
    console.print(table)
    for function in pytorch_names(operator.name):
        console.print(f"\n{function} calls {', '.join(operators_by_pytorch_name()[function])}.")


def _signature(operator: Operator) -> str:
    return f"{operator.python_name}({', '.join(parameter.name for parameter in operator.parameters)})"
