"""The reference pages for operators and errors."""

from __future__ import annotations

from collections.abc import Iterable

from npuemu_common.errors import Reason
from npuemu_server.codegen import NOTICE
from npuemu_server.ops.framework.declaration import Operator


def operator_page(operators: Iterable[Operator]) -> str:
    lines = [
        f"<!-- {NOTICE} -->",
        "# Operator reference",
        "",
        "Parameters are in the C order. Each entry says whether its types are a header's or ours.",
        "[Operators](operators.md) has the rules that they all share.",
    ]
    for operator in operators:
        name = operator.python_name
        lines += [
            f"\n## {operator.name}\n\n{operator.doc}\n",
            f"`ops.{name}` · `aclnn.{name}_get_workspace_size` and `aclnn.{name}` · "
            f"`npuemu.v1.{operator.name}Service`\n",
            f"Its types are {'those of its C header' if operator.has_types_of_header else 'our own choice'}.\n",
            "| Parameter | Kind | Types | Meaning |\n| --- | --- | --- | --- |",
            *(f"| `{p.name}` | {p.kind_name} | {p.type_list} | {p.doc} |" for p in operator.parameters),
        ]
    return "\n".join(lines) + "\n"


def error_page() -> str:
    lines = [
        f"<!-- {NOTICE} -->",
        "# Errors",
        "",
        "Every error has an ACL code, a reason and a message. Reasons are stable and messages are not, so match on",
        "the reason. In Python, each exception is an `npuemu.AclError` with `.code`, `.reason` and `.message`.",
        "",
        "| Reason | ACL code | gRPC code | Python exception | Meaning |\n| --- | --- | --- | --- | --- |",
        *(f"| `{r.name}` | {r.code} | {r.grpc_code} | `{r.exception.__name__}` | {r.meaning} |" for r in Reason),
    ]
    return "\n".join(lines) + "\n"
