"""Each operator's gRPC service."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

from npuemu_server.codegen import NOTICE
from npuemu_server.codegen.kinds import SPELLINGS, described
from npuemu_server.codegen.lock import Lock, LockedOperator
from npuemu_server.ops.framework.declaration import Declared, Operator


def operators_proto(operators: Iterable[Operator], lock: Lock) -> str:
    header = f'// {NOTICE}\n\nsyntax = "proto3";\n\npackage npuemu.v1;\n\nimport "npuemu/v1/types.proto";\n'
    return "\n".join([header, *(_service(operator, lock[operator.name]) for operator in operators)])


def _comment(text: str, indent: str = "") -> str:
    prefix = f"{indent}// "
    paragraphs = [
        textwrap.fill(part, 110, initial_indent=prefix, subsequent_indent=prefix) for part in text.split("\n\n")
    ]
    return f"\n{indent}//\n".join(paragraphs)


def _field(parameter: Declared, number: int) -> str:
    return f"{_comment(described(parameter), '  ')}\n  {SPELLINGS[parameter.kind].proto} {parameter.name} = {number};"


def _service(operator: Operator, locked: LockedOperator) -> str:
    service = f"{operator.name}Service"
    fields = "\n".join(
        _field(parameter, locked.parameters[parameter.name].field_number) for parameter in operator.parameters
    )
    return f"""\
{_comment(operator.doc)}
service {service} {{
  // Phase one. With the outputs left out, it describes them and makes no executor.
  rpc GetWorkspaceSize({service}GetWorkspaceSizeRequest) returns ({service}GetWorkspaceSizeResponse);
  // Phase two. It queues the work and spends the executor, unless that is repeatable.
  rpc Execute({service}ExecuteRequest) returns ({service}ExecuteResponse);
}}

message {service}GetWorkspaceSizeRequest {{
{fields}
}}

message {service}GetWorkspaceSizeResponse {{
  uint64 workspace_size = 1;
  uint64 executor = 2;
  repeated Output outputs = 3;
}}

message {service}ExecuteRequest {{
  uint64 workspace = 1;
  uint64 workspace_size = 2;
  uint64 executor = 3;
  uint64 stream = 4;
}}

message {service}ExecuteResponse {{}}
"""
