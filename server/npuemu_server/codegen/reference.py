"""The reference pages for operators and errors."""

from __future__ import annotations

import inspect
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from npuemu_common.errors import Reason
from npuemu_server.codegen import NOTICE
from npuemu_server.ops.framework.declaration import Operator
from npuemu_server.ops.pytorch_names import operators_by_pytorch_name, pytorch_names

TOPICS_FOLDER = Path("docs/reference")
_SPELLINGS = {"ctc": "CTC", "linalg": "Linear systems", "rnn": "RNN", "swiglu": "SwiGLU"}


def operator_pages(operators: Sequence[Operator]) -> dict[Path, str]:
    topics = defaultdict(list)
    for operator in sorted(operators, key=lambda operator: operator.topic):
        topics[operator.topic].append(operator)
    return {
        Path("docs/operator-reference.md"): _contents_page(topics),
        Path("docs/pytorch-names.md"): _pytorch_page({operator.name: operator for operator in operators}),
        **{TOPICS_FOLDER / _file_name(topic): _topic_page(topic, members) for topic, members in topics.items()},
    }


def _file_name(topic: str) -> str:
    return f"{topic.rpartition('.')[2].replace('_', '-')}.md"


def _title(topic: str) -> str:
    words = topic.rpartition(".")[2].capitalize().split("_")
    return " ".join(_SPELLINGS.get(word.lower(), word) for word in words)


def _summary(topic: str) -> str:
    """The first line of a topic's docstring is for users, and the rest for its maintainers."""
    return (inspect.getdoc(sys.modules[topic]) or "").partition("\n")[0]


def _link(operator: Operator) -> str:
    return f"[{operator.name}]({TOPICS_FOLDER.name}/{_file_name(operator.topic)}#{operator.name.lower()})"


def _page(title: str, *lines: str) -> str:
    return "\n".join([f"<!-- {NOTICE} -->", f"# {title}", "", *lines]) + "\n"


def _contents_page(topics: dict[str, list[Operator]]) -> str:
    return _page(
        "Operator reference",
        f"There are {sum(map(len, topics.values()))} operators, which share [some rules](operators.md).",
        "To find one, use the [index of PyTorch's names](pytorch-names.md), or search with `npuemu ops NAME`.",
        "",
        "| Topic | Operators |\n| --- | --- |",
        *(
            f"| [{_title(topic)}]({TOPICS_FOLDER.name}/{_file_name(topic)}) | {', '.join(x.name for x in members)} |"
            for topic, members in topics.items()
        ),
    )


def _pytorch_page(operators: dict[str, Operator]) -> str:
    functions = sorted(operators_by_pytorch_name().items(), key=lambda entry: entry[0].lower())
    return _page(
        "Operators by PyTorch's name",
        "Each function stands for its method, its in-place form, its module and its gradient too. PyTorch makes other",
        "functions out of these, and torch_npu runs [some](pytorch.md#operators) on the CPU.",
        "",
        "| PyTorch | Operators |\n| --- | --- |",
        *(f"| `{function}` | {', '.join(_link(operators[name]) for name in names)} |" for function, names in functions),
    )


def _topic_page(topic: str, operators: Sequence[Operator]) -> str:
    return _page(
        _title(topic),
        f"{_summary(topic)}\n",
        "Parameters are in the C order. Types are our own choice, unless an entry says that they are its header's.",
        "[All topics](../operator-reference.md) · [Shared rules](../operators.md)",
        *map(_entry, operators),
    )


def _entry(operator: Operator) -> str:
    name = operator.python_name
    lines = [
        f"\n## {operator.name}\n\n{operator.doc}\n",
        f"In C: `aclnn{operator.name}GetWorkspaceSize` and `aclnn{operator.name}`, from `{operator.header_path}`.\n",
        f"`ops.{name}` · `aclnn.{name}_get_workspace_size` and `aclnn.{name}` · `npuemu.v1.{operator.name}Service`\n",
    ]
    if functions := pytorch_names(operator.name):
        lines.append(f"In PyTorch: {', '.join(f'`{function}`' for function in functions)}.\n")
    if operator.allows_aliasing and operator.outputs:
        inputs = operator.allows_aliasing
        whose = " or ".join(f"`{name}`" for name in inputs) if isinstance(inputs, tuple) else "an input"
        lines.append(f"An output may be exactly the same view as {whose}.\n")
    if operator.has_types_of_header:
        lines.append("Its types are those of its C header.\n")
    lines.append("| Parameter | Kind | Types | Meaning |\n| --- | --- | --- | --- |")
    lines += [f"| `{p.name}` | {p.kind_name} | {p.type_list} | {p.doc} |" for p in operator.parameters]
    return "\n".join(lines)


def error_page() -> str:
    return _page(
        "Errors",
        "Every error has an ACL code, a reason and a message. Reasons are stable and messages are not, so match on",
        "the reason. In Python, each exception is an `npuemu.AclError` with `.code`, `.reason` and `.message`.",
        "",
        "| Reason | ACL code | gRPC code | Python exception | Meaning |\n| --- | --- | --- | --- | --- |",
        *(f"| `{r.name}` | {r.code} | {r.grpc_code} | `{r.exception.__name__}` | {r.meaning} |" for r in Reason),
    )
