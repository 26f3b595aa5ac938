"""The client's typed functions, as source that Ruff then tidies."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from npuemu_common.signature import Kind, Role
from npuemu_server.codegen import NOTICE
from npuemu_server.codegen.kinds import SPELLINGS, described
from npuemu_server.ops.framework.declaration import Declared, Operator
from npuemu_server.ops.pytorch_names import operators_by_pytorch_name

_IMPORTS = """
from __future__ import annotations

import builtins
from collections.abc import Sequence
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike, DTypeLike

from npuemu import _operators
from npuemu._api.device import Device
from npuemu._api.eager import run as _run
from npuemu._api.executor import Executor, Workspace, phase_one as _phase_one, phase_two as _phase_two
from npuemu._api.hints import no_such_operator as _no_such_operator, with_keyword_hints as _with_keyword_hints
from npuemu._api.streams import Stream
from npuemu._api.tensor import Tensor
"""
_UNKNOWN_NAMES = """

_BY_PYTORCH_NAME = {table}

# Type checkers must not see this, or they would accept any name.
if not TYPE_CHECKING:

    def __getattr__(name):
        raise _no_such_operator(name, __all__, _BY_PYTORCH_NAME)
"""


def signatures_module(operators: Sequence[Operator]) -> str:
    lines = [
        f'# {NOTICE}\n"""Each operator\'s parameters."""\n',
        "from npuemu_common.signature import Kind, Parameter, Role, Signature\n",
    ]
    for operator in operators:
        parameters = "".join(f"{_parameter(parameter)}, " for parameter in operator.parameters)
        lines.append(f"{operator.python_name.upper()} = Signature({operator.name!r}, ({parameters}))")
    return "\n".join(lines)


def aclnn_module(operators: Sequence[Operator]) -> str:
    names = [operator.python_name + suffix for operator in operators for suffix in ("", "_get_workspace_size")]
    return _module("Operators in two phases, with the C interface's arguments in its order.", names) + "".join(
        map(_two_phases, operators)
    )


def ops_module(operators: Sequence[Operator]) -> str:
    names = [operator.python_name for operator in operators]
    functions = ["\n\n@_with_keyword_hints\n" + _one_call(operator).lstrip() for operator in operators]
    head = _module("Operators in one call, with outputs and workspace managed.", names)
    return head + "".join(functions) + _UNKNOWN_NAMES.format(table=_by_pytorch_name(operators))


def _by_pytorch_name(operators: Sequence[Operator]) -> dict[str, list[str]]:
    """For the functions whose names are not ours too, without the operators of their gradients."""
    ours = {operator.name: operator.python_name for operator in operators}
    table: dict[str, list[str]] = {}
    for function, names in operators_by_pytorch_name().items():
        name = function.rpartition(".")[2]
        if name not in ours.values() and not name.startswith("_"):
            forward = [ours[each] for each in names if not each.endswith(("Backward", "Grad"))]
            table[name] = sorted({*table.get(name, ()), *forward}, key=lambda each: (each.startswith("inplace"), each))
    return table


def _module(doc: str, names: list[str]) -> str:
    return f'# {NOTICE}\n"""{doc}"""\n{_IMPORTS}\n__all__ = {sorted(names)}\n'


def _parameter(parameter: Declared) -> str:
    fields = [repr(parameter.name), str(parameter.kind)]
    if parameter.role is not Role.INPUT:
        fields.append(str(parameter.role))
    fields += [f"{flag}=True" for flag in ("optional", "sized_by_data", "at_launch") if getattr(parameter, flag)]
    return f"Parameter({', '.join(fields)})"


def _function(name: str, parameters: list[str], returns: str, doc: str, arguments: dict[str, str], body: str) -> str:
    entries = [
        textwrap.fill(f"{argument}: {text}", 100, initial_indent=" " * 4, subsequent_indent=" " * 8)
        for argument, text in arguments.items()
    ]
    docstring = "\n".join([f'"""{doc}', "", "Args:", *entries, '"""'])
    return f"\n\ndef {name}({', '.join(parameters)}) -> {returns}:\n" + textwrap.indent(
        f"{docstring}\n{body}\n", " " * 4
    )


def _call_arguments(operator: Operator) -> tuple[str, str]:
    return f"_operators.{operator.python_name.upper()}", ", ".join(p.name for p in operator.parameters)


def _annotation(operator: Operator, parameter: Declared, spelling: str) -> str:
    if operator.takes_complex(parameter):
        spelling = spelling.replace("float", "builtins.complex")  # an operator has the plain name
    return f"{spelling} | None" if parameter.optional else spelling


def _two_phases(operator: Operator) -> str:
    signature, names = _call_arguments(operator)
    phase_one = f"{operator.python_name}_get_workspace_size"
    return _function(
        phase_one,
        [f"{p.name}: {_annotation(operator, p, SPELLINGS[p.kind].python)}" for p in operator.parameters],
        "tuple[int, Executor]",
        f"Phase one of {operator.name}: returns a workspace size and an executor.\n\n{operator.doc}",
        {parameter.name: described(parameter) for parameter in operator.parameters},
        f"return _phase_one({signature}, {names})",
    ) + _function(
        operator.python_name,
        ["workspace: Workspace", "workspace_size: int", "executor: Executor", "stream: Stream | None = None"],
        "None",
        f"Phase two of {operator.name}: queues the work. A later sync raises any fault.",
        {
            "workspace": "Device memory of `workspace_size` bytes, or None if that is 0.",
            "workspace_size": "At least the size from phase one.",
            "executor": f"From `{phase_one}`.",
            "stream": "Where to queue the work. None is the default stream.",
        },
        f"_phase_two({signature}, workspace, workspace_size, executor, stream)",
    )


def _result_type(parameter: Declared) -> str:
    return ("Tensor" if parameter.kind is Kind.TENSOR else "list[Tensor]") + (" | None" if parameter.optional else "")


def _one_call(operator: Operator) -> str:
    signature, names = _call_arguments(operator)
    # Python lets a parameter have a default only if all after it do.
    parameters: list[str] = []
    may_default = True
    for parameter in reversed(operator.inputs):
        may_default = may_default and (parameter.optional or parameter.default is not None)
        annotation = _annotation(operator, parameter, SPELLINGS[parameter.kind].eager)
        parameters.insert(0, f"{parameter.name}: {annotation}" + (f" = {parameter.default!r}" if may_default else ""))
    parameters += [
        "*",
        *(f"{parameter.name}: {SPELLINGS[parameter.kind].python} | None = None" for parameter in operator.outputs),
    ]
    parameters += ["device: Device | None = None", "stream: Stream | None = None"]
    arguments = {parameter.name: described(parameter) for parameter in operator.parameters}
    for parameter in operator.outputs:
        arguments[parameter.name] += (
            " By default, a new tensor." if parameter.kind is Kind.TENSOR else " By default, new tensors."
        )
    arguments["device"] = "Where to put host arrays. By default, where the other arguments are."
    arguments["stream"] = "By default, that of the enclosing `with stream:`, or else the default stream."
    doc = operator.doc
    if any(parameter.sized_by_data for parameter in operator.outputs):
        doc += "\nThis call synchronises the stream, to learn that shape."
    results = [_result_type(parameter) for parameter in operator.results]
    returns = results[0] if len(results) == 1 else f"tuple[{', '.join(results)}]"
    picks = ", ".join(f"results[{i}]" for i in range(len(results)))
    call = f"_run({signature}, device, stream, {names})"
    body = f"result: {returns} = {call}[0]\nreturn result" if len(results) == 1 else f"results = {call}\nreturn {picks}"
    return _function(operator.python_name, parameters, returns, doc, arguments, body)
